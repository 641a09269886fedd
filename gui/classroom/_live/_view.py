"""A lesson under way, in any mode and phase."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gui.context import Context


class LiveView(QWidget):
    report_wanted = Signal()
    left = Signal()
    teams_wanted = Signal()

    def __init__(self, context: Context, service: Any) -> None:
        super().__init__()
