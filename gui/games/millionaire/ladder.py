"""The prize ladder, with a counter for each player."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from core import formats
from core.games.millionaire.model import Millionaire
from core.i18n import Translator
from core.storage.profiles import Profile
from gui import icons, theme
from gui.games.millionaire import art
from gui.widgets.face import paint_face
from gui.widgets.motion import Motion

_ = Translator("millionaire")

_LANE = 27
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip


class LadderView(QWidget):
    """The lit rung is the prize at stake. A counter stands on what its player has won."""

    def __init__(
        self, parent: QWidget, game: Millionaire, profiles: Sequence[Profile] = ()
    ) -> None:
        super().__init__(parent)
        names = enumerate(game.setup.players)
        self.profiles = profiles or [Profile(name, "", seat) for seat, name in names]
        self.unit = 1.0
        self._game, self._turn = game, game.turn
        self._motion = Motion(self, 300, QEasingCurve.Type.InOutCubic)
        self.lit, self.counters = self._before = self._state()
        self.setAccessibleName(_("Prize ladder"))
        prizes = (game.ladder.prize(rung + 1) for rung in range(game.ladder.height))
        self.setAccessibleDescription("; ".join(map(formats.number, prizes)))

    def natural_width(self) -> int:
        """Return the width that it needs at a `unit` of 1."""
        return 136 + _LANE * self._game.seats

    def refresh(self) -> None:
        state = self._state()
        if state != (self.lit, self.counters):
            self._before = (self.lit, self.counters)
            self.lit, self.counters = state
            self._motion.play()
        if self._turn != self._game.turn:
            self._turn = self._game.turn
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        lit_before, counters_before = self._before
        lit = self._moving(lit_before, self.lit)
        ladder = self._game.ladder
        shape = (ladder.height, self._game.seats, self.unit, formats.separators())
        rows = [self._row(rung) for rung in range(ladder.height + 1)]
        with QPainter(self) as painter:
            art.stamp(painter, QRectF(self.rect()), ("rails", shape), self._paint_rails)
            for rung, row in enumerate(rows[1:], 1):
                if rung <= self.counters[self._turn] or ladder.is_safe(rung):
                    self._paint_step(painter, row, rung)
            art.paint_plate(painter, self._row(lit), art.GOLD, 8 * self.unit, 1)
            for rung, row in enumerate(rows):
                draw = partial(self._paint_prize, rung=rung, lit=rung == round(lit))
                art.stamp(painter, row, ("prize", shape, draw.keywords), draw)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for seat, (before, now) in enumerate(zip(counters_before, self.counters, strict=True)):
                self._paint_counter(painter, seat, self._moving(before, now))

    def _state(self) -> tuple[int, list[int]]:
        game = self._game
        prizes = [game.ladder.prize(rung) for rung in range(game.ladder.height + 1)]
        counters = [prizes.index(game.prize(seat)) for seat in range(game.seats)]
        return (game.round.rung if game.is_playing(game.turn) else counters[game.turn]), counters

    def _moving(self, before: int, now: int) -> float:
        return before + (now - before) * self._motion.value

    def _row(self, rung: float) -> QRectF:
        """Return the area of a rung, or of a place between two. Rung 0 is the floor."""
        margin, rows = 7 * self.unit, self._game.ladder.height + 1
        pitch = min((self.height() - 2 * margin) / rows, 64 * self.unit)
        height = min(pitch - 1, 34 * self.unit)
        middle = self.height() / 2 + (rows / 2 - rung - 0.5) * pitch
        left = margin + self._game.seats * _LANE * self.unit
        return QRectF(left, round(middle - height / 2), self.width() - margin - left, height)

    def _spot(self, seat: int, rung: float) -> QPointF:
        return QPointF((5 + (seat + 0.5) * _LANE) * self.unit, self._row(rung).center().y())

    def _paint_rails(self, painter: QPainter) -> None:
        height = self._game.ladder.height
        art.paint_panel(painter, QRectF(self.rect()), self.unit)
        painter.setPen(QPen(theme.colour("on_stage_muted", 0.35), 1.5 * self.unit))
        painter.setBrush(theme.colour("stage"))
        for seat in range(self._game.seats):
            painter.drawLine(self._spot(seat, 0), self._spot(seat, height))
            for rung in range(height + 1):
                painter.drawEllipse(self._spot(seat, rung), 2.5 * self.unit, 2.5 * self.unit)

    def _paint_step(self, painter: QPainter, row: QRectF, rung: int) -> None:
        fill = "stage_raised" if rung <= self.counters[self._turn] else "stage"
        edge = "gold" if self._game.ladder.is_safe(rung) else fill
        art.paint_plate(painter, row, art.Look(fill, edge, "", ""), 8 * self.unit, 1)

    def _paint_prize(self, painter: QPainter, rung: int, lit: bool) -> None:
        ladder, unit, row = self._game.ladder, self.unit, self._row(rung)
        special = ladder.is_safe(rung) or rung == ladder.height
        ink = "on_gold" if lit else "gold" if special else "on_stage"
        painter.setPen(theme.colour(ink))
        painter.setFont(theme.font(15 * unit, bold=special or lit))
        prize = formats.number(ladder.prize(rung))
        painter.drawText(row.adjusted(0, 0, -11 * unit, 0), _RIGHT, prize)
        side = 15 * unit
        mark = QRectF(row.left() + 9 * unit, row.center().y() - side / 2, side, side)
        if special:
            icons.paint(painter, mark, "shield" if ladder.is_safe(rung) else "star", ink)
        elif rung:
            painter.setPen(theme.colour("on_gold" if lit else "on_stage_muted"))
            painter.setFont(theme.font(12 * unit, bold=True))
            painter.drawText(
                mark, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, str(rung)
            )

    def _paint_counter(self, painter: QPainter, seat: int, rung: float) -> None:
        face = QRectF(0, 0, _LANE * self.unit, _LANE * self.unit)
        face.moveCenter(self._spot(seat, rung))
        paint_face(painter, face, self.profiles[seat])
