"""A team's card: its number, name and score, and its answer to the puzzle in view."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from core import formats
from core.i18n import Translator
from gui import icons, theme
from gui.arena.canvas import CENTRE, panel, write
from gui.widgets.basics import Button
from gui.widgets.motion import Motion
from gui.widgets.speech import sentences
from gui.widgets.tiles import Tile, paint_tile

_ = Translator("projector")

_TONES: tuple[theme.Tone, ...] = (*map(theme.player_tone, range(6)), "accent", "neutral")


class Standing(NamedTuple):
    name: str = ""
    points: int = 0
    answer: str = ""
    right: bool | None = None
    """None until the answer is shown."""
    awaited: bool = False
    """Whether the next answer that is recorded goes to this team."""


class TeamCard(Button):
    def __init__(self, index: int, action: Callable[[], object]) -> None:
        super().__init__("", action)
        self.standing = Standing()
        self._number, self._tone = index + 1, _TONES[index]
        self._points_before = 0
        self._count = Motion(self, 450)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(104)

    def show_standing(self, standing: Standing) -> None:
        if standing == self.standing:
            return
        if standing.points != self.standing.points and self.isVisible():
            self._points_before = self.standing.points
            self._count.play()
        self.standing = standing
        verdict = {None: "", True: _("Right"), False: _("Not right")}[standing.right]
        said = (
            f"{self._number}, {standing.name}",
            _("{n} points", n=formats.number(standing.points)),
            standing.answer and _("Answered {answer}", answer=standing.answer),
            _("Answers now") if standing.awaited else verdict,
        )
        self.setAccessibleName(sentences(*said))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        standing, unit = self.standing, self.height() / 100
        card = QRectF(self.rect()).adjusted(3 * unit, 3 * unit, -3 * unit, -3 * unit)
        inner = card.adjusted(7 * unit, 0, -7 * unit, 0)
        lit = standing.awaited
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = "gold" if lit else "on_stage" if self.underMouse() else self._tone
            fill = self._tone if lit else f"{self._tone}_soft"
            panel(painter, card, 13 * unit, fill, edge, (6 if lit else 2) * unit)
            ink = "on_solid" if lit else "text"
            name = QRectF(inner.left(), 7 * unit, inner.width(), 27 * unit)
            size = min(24 * unit, inner.width() / 5.6)
            write(painter, name, standing.name, size, "on_solid" if lit else self._tone, CENTRE)
            risen = (
                self._points_before + (standing.points - self._points_before) * self._count.value
            )
            score = QRectF(inner.left(), 33 * unit, inner.width(), 30 * unit)
            _paint_score(painter, score, formats.number(round(risen)), ink)
            key = QRectF(inner.left(), 68 * unit, 22 * unit, 22 * unit)
            paint_tile(painter, key, Tile(str(self._number), self._tone, "plain"))
            self._paint_answer(painter, QRectF(inner.left(), 65 * unit, inner.width(), 27 * unit))
            if self.hasFocus():
                painter.setPen(QPen(theme.colour(ink), 2, Qt.PenStyle.DashLine))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(card.adjusted(4, 4, -4, -4), 10 * unit, 10 * unit)

    def _paint_answer(self, painter: QPainter, line: QRectF) -> None:
        standing, side = self.standing, line.height()
        words = line.adjusted(side, 0, -side if line.width() > 6 * side else 0, 0)
        if standing.right is not None:
            badge = QRectF(line.right() - side, line.top(), side, side)
            words.setRight(badge.left() - 2)
            if standing.right:
                icons.paint_badge(painter, badge, "tick", "good")
            else:
                icons.paint_badge(painter, badge, "cross", "bad" if standing.answer else "neutral")
        if text := standing.answer or "?" * standing.awaited:
            panel(painter, words, side * 0.3, "surface")
            write(painter, words, text, side * (0.9 if len(text) == 1 else 0.7), "text", CENTRE)


def _paint_score(painter: QPainter, line: QRectF, points: str, ink: str) -> None:
    """Draw points after a star, so that they are not taken for an answer that is a number."""
    size, star = line.height() * 0.95, line.height() * 0.66
    wide = QFontMetricsF(theme.font(size, bold=True)).horizontalAdvance(points) + 1.2 * star + 1
    left = max(line.left(), line.center().x() - wide / 2)
    icons.paint(painter, QRectF(left, line.center().y() - star * 0.55, star, star), "star", ink)
    line.setLeft(left + 1.2 * star)
    write(painter, line, points, size, ink)
