"""The spread of a class's answers, as bars."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from core import formats, maths_text
from core.classroom._spread import Bar
from core.i18n import Translator
from gui import icons, theme
from gui.arena.canvas import RIGHT, panel, write
from gui.widgets.motion import Motion
from gui.widgets.speech import readable, sentences
from gui.widgets.tiles import Tile, paint_tile

_ = Translator("projector")

_TALLEST, _TALLEST_LETTERED = 0.17, 0.24
"""The most that a bar takes in height, as a share of the width."""


class Bars(QWidget):
    """An option goes by its letter alone, as its text is on the screen already."""

    def __init__(self, bars: Sequence[Bar]) -> None:
        super().__init__()
        self.bars = bars
        self._grow = Motion(self, 500)
        self._counts = [formats.number(bar.pupils) for bar in bars]
        self.setMinimumHeight(22 * len(bars))
        readable(self, sentences(*map(_spoken, bars)))

    def showEvent(self, event: QShowEvent) -> None:
        self._grow.play()

    def paintEvent(self, event: QPaintEvent) -> None:
        tallest = _TALLEST_LETTERED if self.bars[0].letter else _TALLEST
        pitch = min(self.height() / len(self.bars), self.width() * tallest)
        top = (self.height() - pitch * len(self.bars)) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, bar in enumerate(self.bars):
                line = QRectF(1, top + (index + 0.06) * pitch, self.width() - 2, pitch * 0.88)
                self._paint_bar(painter, line, bar, self._counts[index])

    def _paint_bar(self, painter: QPainter, line: QRectF, bar: Bar, count: str) -> None:
        side, size = line.height(), line.height() * 0.58
        badge = QRectF(line.left(), line.top(), side, side)
        tone: theme.Tone = "good" if bar.right else "accent"
        lettered = bool(self.bars[0].letter)
        if bar.letter:
            paint_tile(painter, badge, Tile(bar.letter, tone, "solid" if bar.right else "soft"))
        metrics = QFontMetricsF(theme.font(size, bold=True))
        digits = max(map(metrics.horizontalAdvance, self._counts)) + side * 0.3
        track = line.adjusted(side * 1.15 * lettered, 0, -digits, 0)
        panel(painter, track, side * 0.22, "sunken")
        if bar.pupils:
            share = bar.pupils / max(each.pupils for each in self.bars) * self._grow.value
            filled = QRectF(track.left(), track.top(), max(side / 2, track.width() * share), side)
            if not bar.letter:  # words go over it, so only a strip under them is solid
                panel(painter, filled, side * 0.22, f"{tone}_soft")
                filled.setTop(filled.bottom() - side * 0.18)
            panel(painter, filled, min(side * 0.22, filled.height() / 2), tone)
        words = track.adjusted(side * 0.2, 0, -side * 0.2, -side * 0.14 * (not bar.letter))
        if bar.right:
            tick = QRectF(words.left(), words.center().y() - side * 0.32, *[side * 0.64] * 2)
            icons.paint_badge(painter, tick, "tick", "good")
            words.setLeft(tick.right() + side * 0.2)
        if not bar.letter:
            write(painter, words, maths_text.plain(bar.text), size * 0.9)
        write(painter, line, count, size, "good" if bar.right else "text", RIGHT)


def _spoken(bar: Bar) -> str:
    answer = f"{bar.letter}) " * bool(bar.letter) + maths_text.plain(bar.text)
    said = _.plural("{answer}: {n} pupil", "{answer}: {n} pupils", bar.pupils, answer=answer)
    return _("Right answer. {said}", said=said) if bar.right else said
