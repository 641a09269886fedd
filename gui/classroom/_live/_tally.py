"""How many have answered the puzzle in view."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.i18n import Translator
from gui.arena.canvas import panel, write
from gui.widgets.speech import announce, readable

_ = Translator("projector")


class Tally(QWidget):
    """It gives no names: with the spread of answers, they could tell who missed."""

    def __init__(self) -> None:
        super().__init__()
        self._share = 0.0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def show_count(self, answered: int, expected: int, away: int) -> None:
        """`away` counts the disconnected, who are not `expected`."""
        complete = 0 < answered == expected
        text = _("Answers: {n} of {total}", n=answered, total=expected)
        if complete:
            text = _("All have answered: {n}", n=answered)
        if away:
            text += " · " + _.plural("{n} disconnected", "{n} disconnected", away)
        if text != self.accessibleName():
            self._share = answered / max(1, expected)
            readable(self, text)
            self.update()
            if complete:
                announce(self, text)

    def sizeHint(self) -> QSize:
        return QSize(200, 48)

    def paintEvent(self, event: QPaintEvent) -> None:
        width, unit = self.width() - 2, self.height() / 100
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ink = "gold" if self._share == 1 else "on_stage"
            write(
                painter, QRectF(4, 0, width - 4, 72 * unit), self.accessibleName(), 56 * unit, ink
            )
            track = QRectF(1, 76 * unit, width, 20 * unit)
            panel(painter, track, 10 * unit, "stage_raised")
            if self._share:
                track.setWidth(max(20 * unit, width * self._share))
                panel(painter, track, 10 * unit, "gold")
