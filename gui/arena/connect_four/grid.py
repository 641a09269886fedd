"""The board as something to play on, with the mouse or the keyboard."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPen

from core.arena.bots.coach import Hint, Idea
from core.arena.connect_four import COLUMNS, ROWS
from gui import theme
from gui.arena.board import GridView, paint_disc
from gui.widgets.basics import ENTER_KEYS
from gui.widgets.tiles import draw_fitted

_DROP_KEYS = (*ENTER_KEYS, Qt.Key.Key_Space, Qt.Key.Key_Down)
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_HEAD_ROW = ROWS + 0.08


class PlayGrid(GridView):
    """The next disc waits above a column, among the columns' numbers."""

    picked = Signal(int)
    """A column was chosen, from 1."""

    headroom = 0.85

    def __init__(self) -> None:
        super().__init__()
        self.hint: Hint | None = None
        self._live = False
        self._aim = COLUMNS // 2
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(theme.TOUCH * COLUMNS + 16, theme.TOUCH * COLUMNS + 8)

    def offer(self, live: bool, hint: Hint | None) -> None:
        """Say whether a person is to move, and what hint they have been given."""
        self._live, self.hint = live, hint
        self.setCursor(Qt.CursorShape.PointingHandCursor if live else Qt.CursorShape.ArrowCursor)
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (column := self._column_at(event.position())) is not None:
            self._aim_at(column)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        column = self._column_at(event.position())
        if column is not None and event.button() == Qt.MouseButton.LeftButton:
            self._aim_at(column)
            self.picked.emit(column + 1)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double click would play the friend's disc too."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(event.key()):
            self._aim_at((self._aim + step) % COLUMNS)
        elif event.isAutoRepeat():
            super().keyPressEvent(event)
        elif event.key() in _DROP_KEYS:
            self.picked.emit(self._aim + 1)
        elif event.text().isdecimal():
            if 1 <= (column := int(event.text())) <= COLUMNS:
                self._aim_at(column - 1)
            self.picked.emit(column)
        else:
            super().keyPressEvent(event)

    def paint_over(self, painter: QPainter) -> None:
        pitch, seat = self.pitch, self.seat_of(self.grid.turn)
        for column in range(COLUMNS):
            centre = self.centre(column, _HEAD_ROW)
            area = QRectF(centre.x() - pitch / 2, centre.y() - pitch / 2, pitch, pitch)
            if self._live and column == self._aim:
                paint_disc(painter, centre, pitch * 0.33, seat)
            else:
                painter.setPen(theme.colour("muted"))
                draw_fitted(painter, area, str(column + 1), pitch * 0.36)
        if self.hasFocus():
            painter.setPen(QPen(theme.colour("text"), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            radius = pitch * 0.33 + 3
            painter.drawEllipse(self.centre(self._aim, _HEAD_ROW), radius, radius)
        if self.hint:
            self._paint_hint(painter, self.hint, seat)
        elif self._live and (row := self.grid.height(self._aim)) < ROWS:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour(theme.seat_tone(seat), 0.6))
            painter.drawEllipse(self.centre(self._aim, row), pitch * 0.12, pitch * 0.12)

    def _paint_hint(self, painter: QPainter, hint: Hint, seat: int) -> None:
        """Outline the column to play, and mark each cell that matters with "!"."""
        pitch, column = self.pitch, int(hint.move) - 1
        if hint.idea is not Idea.TOO_LATE:
            landing = column, self.grid.height(column)
            if landing not in hint.cells:
                painter.setOpacity(0.45)
                paint_disc(painter, self.centre(*landing), pitch * 0.3, seat)
                painter.setOpacity(1)
            shaft = QRectF(self.centre(column - 0.5, ROWS - 0.48), self.centre(column + 0.5, -0.52))
            painter.setPen(QPen(theme.colour("on_stage"), pitch * 0.06))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(shaft, pitch / 2, pitch / 2)
        tone = theme.seat_tone(seat ^ hint.theirs)
        for cell in hint.cells:
            centre, radius = self.centre(*cell), pitch * 0.31
            painter.setPen(QPen(theme.colour(tone), pitch * 0.05, Qt.PenStyle.DotLine))
            painter.setBrush(theme.colour(f"{tone}_soft"))
            painter.drawEllipse(centre, radius, radius)
            area = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
            draw_fitted(painter, area, "!", pitch * 0.42)

    def _column_at(self, point: QPointF) -> int | None:
        column = round((point.x() - self.centre(0, 0).x()) / self.pitch)
        return column if 0 <= column < COLUMNS else None

    def _aim_at(self, column: int) -> None:
        if column != self._aim:
            self._aim = column
            self.update()
