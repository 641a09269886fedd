"""Screens that take turns in one place."""

from PySide6.QtWidgets import QStackedWidget, QWidget


class Views(QStackedWidget):
    """Shows one of its views, in whatever room the layout has left for it."""

    def __init__(self, *views: QWidget) -> None:
        super().__init__()
        for view in views:
            self.addWidget(view)

    def hasHeightForWidth(self) -> bool:
        # Or each layout above would have the text of every view, hidden or not, wrapped again.
        return False
