"""The buttons of the dark stage that a lesson is shown on, and names to go in its sentences."""

from collections.abc import Callable

from PySide6.QtGui import QKeyEvent

from gui import icons
from gui.widgets.basics import Button

_LONGEST_NAME = 24


class StageButton(Button):
    def __init__(
        self, text: str, action: Callable[[], object], icon: str = "", big: bool = False
    ) -> None:
        super().__init__(text, action, "stage", icon=icon, big=big)
        self.setProperty("worded", True)


class GoldButton(Button):
    """The one obvious thing to do next."""

    def __init__(self, text: str, action: Callable[[], object], icon: str) -> None:
        super().__init__(text, action, "stage", icon=icon, big=True)
        self.setProperty("gold", True)

    def set_icon(self, name: str) -> None:
        self.setIcon(icons.icon(name, "on_gold"))


class LeadButton(GoldButton):
    """Leaves its keys to the view, which counts a doubled one once."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()


def shorten(name: str) -> str:
    """Return a name that leaves room for the sentence around it."""
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
