"""A lesson's report."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gui.context import Context


class ReportView(QWidget):
    again_wanted = Signal(object, object, object)
    closed = Signal()

    def __init__(self, context: Context, lesson_id: int) -> None:
        super().__init__()
