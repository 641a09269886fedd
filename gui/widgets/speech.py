"""What screen readers need: to reach with Tab what is only shown, and to be told what changes."""

import sys
from functools import cache
from typing import TypeVar

from PySide6 import QtGui
from PySide6.QtCore import QEvent, QObject, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from gui import theme

W = TypeVar("W", bound=QWidget)


def readable(widget: W, name: str | None = None) -> W:
    """Make a widget that only shows something a stop for Tab, with a ring while it has the focus.

    Its accessible name is what is read out. Pass it, or set it whenever the content changes.
    With an empty `name`, Tab passes it by.
    """
    if name is not None:
        widget.setAccessibleName(name)
    widget.setFocusPolicy(Qt.FocusPolicy.NoFocus if name == "" else Qt.FocusPolicy.TabFocus)
    widget.installEventFilter(_ringer())
    return widget


def readable_whole(widget: W) -> W:
    """Like `readable`, named by the labels within it. For content that does not change."""
    labels = [widget] if isinstance(widget, QLabel) else widget.findChildren(QLabel)
    return readable(widget, sentences(*(label.text() for label in labels)))


def sentences(*parts: str) -> str:
    """Join texts so that a voice pauses between them."""
    said = [part.strip() for part in parts if part.strip()]
    return " ".join([*(p if p[-1] in ".!?:…" else f"{p}." for p in said[:-1]), *said[-1:]])


def reader_is_on() -> bool:
    """Return whether a screen reader is following the window."""
    return QtGui.QAccessible.isActive()  # looked up here: PySide6 takes milliseconds to make it


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say `text`."""
    if not (text and reader_is_on()):
        return
    if sys.platform == "linux":
        _describer().add(text)
    else:
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(widget, text))


class _Describer(QObject):
    """Speaks by changing the focused control's description, as Orca 43 ignores announcements."""

    def __init__(self) -> None:
        super().__init__()
        self._texts: list[str] = []
        # All that one move has to say goes out together, once the focus has settled.
        self._timer = QTimer(self, singleShot=True, interval=80)
        self._timer.timeout.connect(self._speak)

    def add(self, text: str) -> None:
        if text not in self._texts:
            self._texts.append(text)
        self._timer.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut and isinstance(watched, QWidget):
            watched.removeEventFilter(self)
            watched.setAccessibleDescription(watched.property("own_description"))
            watched.setProperty("own_description", None)
        return False

    def _speak(self) -> None:
        text, self._texts = sentences(*self._texts), []
        if focused := QApplication.focusWidget():
            if focused.property("own_description") is None:
                focused.setProperty("own_description", focused.accessibleDescription())
                focused.installEventFilter(self)
            # A description that does not change is not spoken, so a repeat gains a space.
            focused.setAccessibleDescription(text + " " * (text == focused.accessibleDescription()))


class _Ring(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            # Dashes over a solid line of the opposite colour show on any background.
            for colour, line in (
                ("surface", Qt.PenStyle.SolidLine),
                ("text", Qt.PenStyle.DashLine),
            ):
                painter.setPen(QPen(theme.colour(colour), 2, line))
                painter.drawRoundedRect(area, 8, 8)


class _Ringer(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _RING_EVENTS and isinstance(watched, QWidget):
            ring = watched.findChild(_Ring, options=Qt.FindChildOption.FindDirectChildrenOnly)
            if ring or watched.hasFocus():
                ring = ring or _Ring(watched)
                ring.setGeometry(watched.rect())
                ring.setVisible(watched.hasFocus())
        return False


_RING_EVENTS = (QEvent.Type.FocusIn, QEvent.Type.FocusOut, QEvent.Type.Resize)
_describer, _ringer = cache(_Describer), cache(_Ringer)
