"""The base of every page."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from gui.catalog import Entry
from gui.context import Context
from gui.widgets.basics import Elided, Picture, column, press_primary, row


class Page(QWidget):
    """A header with the page's icon and name, above a `body` column for its content.

    Buttons added to `header` line up on the right. While `playing`, the header is one line.
    """

    playing_changed = Signal()

    def __init__(self, context: Context, entry: Entry) -> None:
        super().__init__()
        self.context = context
        self.entry = entry
        self.setAccessibleName(entry.title())
        self.subtitle = Elided(entry.blurb(), "small", tone="muted")
        names = column(Elided(entry.title(), "heading", bold=True), self.subtitle, gap=0)
        self._badge = Picture(entry.icon, badge=None if entry.group == "home" else entry.tone)
        self.header = row(self._badge, gap=4)
        self.header.addSpacing(8)
        self.header.addLayout(names, 1)
        self.body = column()
        self._whole = column(self.header, (self.body, 1))
        self.setLayout(self._whole)
        self._make_room(False)
        self.playing_changed.connect(self._follow_play)

    @property
    def playing(self) -> bool:
        """Whether a board is in view, which should then have the window to itself."""
        return False

    def activate(self) -> None:
        """Take the keyboard focus, on being opened."""
        self.setFocus()

    def snapshot(self) -> Any:
        """Return what the user has entered, to outlast a change of language or theme."""
        return None

    def restore(self, snapshot: Any) -> None:
        """Show again what `snapshot` returned on the page that this one replaces."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Give keys that no widget took to the keypad in view, and Enter to the main action."""
        from gui.widgets.keypad import Keypad

        for keypad in self.findChildren(Keypad):
            if keypad.isVisible() and keypad.isEnabled() and keypad.take_key(event):
                return
        if not press_primary(self, event):
            super().keyPressEvent(event)

    def _follow_play(self) -> None:
        if self.playing != self.subtitle.isHidden():
            self._make_room(self.playing)

    def _make_room(self, playing: bool) -> None:
        side, gap, margins = (32, 4, (10, 4, 10, 8)) if playing else (44, 10, (18, 10, 18, 14))
        self.subtitle.setHidden(playing)
        self._badge.setFixedSize(side, side)
        self._whole.setSpacing(gap)
        self._whole.setContentsMargins(*margins)
