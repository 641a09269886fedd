"""Screens that take turns in one place."""

from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget


class Views(QStackedWidget):
    """Shows one of its views, in whatever room the layout has left for it."""

    def __init__(self, *views: QWidget) -> None:
        super().__init__()
        for view in views:
            self.addWidget(view)

    def show_alone(self, view: QWidget) -> None:
        """Show a view, and keep no room for the others.

        They are not resized while hidden, so they may still ask for the room of a larger window.
        """
        for each in filter(None, map(self.widget, range(self.count()))):
            policy = QSizePolicy.Policy.Preferred if each is view else QSizePolicy.Policy.Ignored
            each.setSizePolicy(policy, policy)
        self.setCurrentWidget(view)

    def hasHeightForWidth(self) -> bool:
        # Or each layout above would have the text of every view, hidden or not, wrapped again.
        return False
