"""Drops the second half of a doubled Enter, which would act on whatever the first half brought up.

Buttons do the same for a double click.
"""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from core.play.stopwatch import Clock
from gui.widgets.basics import ENTER_KEYS

_DOUBLED_MS = 400
_KEYS = (*ENTER_KEYS, Qt.Key.Key_Space)


class DoubledKeys(QObject):
    """After `arm`, ignores Enter or Space if it follows either at once, with no key between.

    A control with the property ``pressed_twice`` gets both.
    """

    def __init__(self, parent: QObject, clock: Clock) -> None:
        super().__init__(parent)
        self._clock = clock
        self._armed = False
        self._pressed_at: int | None = None

    def watch(self, widget: QWidget) -> None:
        """See the keys of a widget's window, which has been shown, before any control does."""
        if window := widget.window().windowHandle():
            window.installEventFilter(self)

    def arm(self) -> None:
        """Say that the last key made a move or changed the screen."""
        self._armed = True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        # While a screen reader listens on Linux, Qt delivers copies of keys with no timestamp.
        before, now = self._pressed_at, event.timestamp() or round(self._clock() * 1000)
        focused = QApplication.focusWidget()
        acts = event.key() in _KEYS and not (focused and focused.property("pressed_twice"))
        if acts and self._armed and before is not None and 0 <= now - before < _DOUBLED_MS:
            return True
        self._armed, self._pressed_at = False, now if acts else None
        return False
