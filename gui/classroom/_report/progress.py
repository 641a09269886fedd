"""Each pupil of a class over time."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gui.context import Context


class ProgressView(QWidget):
    closed = Signal()

    def __init__(self, context: Context, class_id: int) -> None:
        super().__init__()
