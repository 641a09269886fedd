"""The daily five as a row of badges: to come, in play, right or missed."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from core.i18n import Translator
from core.puzzles import find_kind
from gui import icons, theme
from gui.widgets._zoom import magnified
from gui.widgets.speech import readable, sentences

_ = Translator("runs")

_PITCH = 1.22


class Five(QWidget):
    def __init__(self, kinds: Sequence[str], side: int) -> None:
        super().__init__()
        self._kinds, self._side = kinds, side
        self.setFixedSize(round(len(kinds) * side * _PITCH), round(side * 1.16))
        self.show_progress(())

    def show_progress(self, outcomes: Sequence[bool], in_play: bool = False) -> None:
        """Mark those answered, and with `in_play` the one that follows."""
        self.outcomes, self._in_play = list(outcomes), in_play
        words = [_("right") if right else _("missed") for right in outcomes]
        words += [_("to come")] * (len(self._kinds) - len(words))
        titles = (find_kind(kind).title() for kind in self._kinds)
        readable(self, sentences(*(f"{a}: {b}" for a, b in zip(titles, words, strict=True))))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        side, answered = self._side, len(self.outcomes)
        with QPainter(self) as painter:
            magnified(painter, self)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, kind in enumerate(self._kinds):
                area = QRectF(1 + index * side * _PITCH, 1, side, side)
                if index < answered:
                    _paint_answered(painter, area, kind, self.outcomes[index])
                elif index == answered and self._in_play:
                    icons.paint_badge(painter, area, kind, "accent")
                else:
                    _paint_soft(painter, area, kind, "neutral")


def _paint_soft(painter: QPainter, area: QRectF, kind: str, tone: theme.Tone) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour(f"{tone}_soft"))
    painter.drawRoundedRect(area, area.width() * 0.28, area.width() * 0.28)
    margin = area.width() * 0.15
    icons.paint(painter, area.adjusted(margin, margin, -margin, -margin), kind, tone)


def _paint_answered(painter: QPainter, area: QRectF, kind: str, right: bool) -> None:
    tone: theme.Tone = "good" if right else "bad"
    _paint_soft(painter, area, kind, tone)
    side = area.width() * 0.52
    mark = QRectF(area.right() - side * 0.8, area.bottom() - side * 0.8, side, side)
    painter.setPen(QPen(theme.colour("surface"), 1.5))
    painter.setBrush(theme.colour(tone))
    painter.drawEllipse(mark)
    inner = mark.adjusted(side * 0.16, side * 0.16, -side * 0.16, -side * 0.16)
    icons.paint(painter, inner, "tick" if right else "cross", "on_solid")
