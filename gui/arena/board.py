"""A Connect Four board, painted at any size from a thumbnail to a projector's screen.

One side's discs carry a ring and the other's a diamond, so they differ in more than colour.
"""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.arena.connect_four import COLUMNS, ROWS, Cell, Grid, cells_of
from core.i18n import Translator
from gui import icons, theme
from gui.widgets.motion import Motion

_ = Translator("bots")

# In cells:
_RADIUS = 0.41
_RIM = 0.14


def paint_disc(painter: QPainter, centre: QPointF, radius: float, seat: int) -> None:
    """Draw a disc in a seat's colour and with its mark."""
    face, ink = theme.colour(theme.seat_tone(seat)), theme.colour("on_solid")
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(face.darker(135))
    painter.drawEllipse(centre, radius, radius)
    centre = centre - QPointF(0, radius * 0.05)
    painter.setBrush(face)
    painter.drawEllipse(centre, radius * 0.95, radius * 0.92)
    reach = radius * 0.46
    if seat:
        corners = ((0, -reach), (reach, 0), (0, reach), (-reach, 0))
        pen = QPen(ink, radius * 0.1)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        painter.setBrush(ink)
        painter.drawPolygon(QPolygonF([centre + QPointF(*corner) for corner in corners]))
    else:
        painter.setPen(QPen(ink, radius * 0.16))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(centre, reach, reach)


class DiscIcon(QWidget):
    """One disc, to show beside a name whose it is."""

    def __init__(self, side: int, size: int = 24) -> None:
        super().__init__()
        self._side = side
        self.setFixedSize(size, size)

    def set_side(self, side: int) -> None:
        self._side = side
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_disc(painter, QRectF(self.rect()).center(), self.width() / 2 - 1, self._side)


class GridView(QWidget):
    """Shows a position, as large as its room allows, with the last move and any winning line."""

    headroom = 0.0
    """Rows left free above the board."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.grid = Grid()
        self.first_seat = 0
        """The seat, and so the colour, of the side that opened."""
        self._still = QPixmap()
        self._still_shows: object = None
        self._fall = Motion(self, 300, QEasingCurve.Type.InQuad)
        self.setMinimumSize(70, 60)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(_("Connect Four board"))

    def show_moves(self, moves: str, animate: bool = True) -> None:
        """Show the game after `moves`. If they are one more than before, that disc falls."""
        if moves == self.grid.moves:
            return
        follows = moves[:-1] == self.grid.moves
        self.grid = self.grid.play(moves[-1]) if follows else Grid.after(moves)
        self.setAccessibleDescription(_("Columns played: {moves}", moves=" ".join(moves)))
        if animate and follows and self.isVisible():
            self._fall.play()
        else:
            self._fall.finish()

    def seat_of(self, side: int) -> int:
        return side ^ self.first_seat

    @property
    def pitch(self) -> float:
        """The side of a cell, in pixels."""
        across, down = COLUMNS + 2 * _RIM, ROWS + 2 * _RIM + self.headroom
        return min((self.width() - 2) / across, (self.height() - 2) / down)

    def centre(self, column: float, row: float) -> QPointF:
        """Return the middle of a cell. Row 0 is the lowest."""
        offset = QPointF(column - (COLUMNS - 1) / 2, (ROWS - 1 + self.headroom) / 2 - row)
        return QRectF(self.rect()).center() + offset * self.pitch

    def sizeHint(self) -> QSize:
        return QSize(280, 240)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawPixmap(0, 0, self._still_picture())
            self._paint_last_move(painter)
            self.paint_over(painter)

    def paint_over(self, painter: QPainter) -> None:
        """Draw more on top of the board."""

    def _ring(self, painter: QPainter, cell: Cell) -> None:
        width = max(1.5, self.pitch * 0.07)
        painter.setPen(QPen(theme.colour("gold"), width))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        radius = self.pitch * _RADIUS + width / 2
        painter.drawEllipse(self.centre(*cell), radius, radius)

    @property
    def _landed(self) -> bool:
        return self._fall.value >= 1

    @property
    def _radius(self) -> float:
        return self.pitch * _RADIUS * 0.92  # a gap keeps a disc apart from frame and ring

    def _still_picture(self) -> QPixmap:
        """The board and the discs at rest, kept for as long as they stay the same."""
        ratio = self.devicePixelRatioF()
        shows = (self.size(), ratio, self.grid.moves, self.first_seat, self._landed)
        if shows != self._still_shows:
            self._still, self._still_shows = icons.blank(self.size(), ratio), shows
            with QPainter(self._still) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._paint_frame(painter)
                self._paint_discs(painter)
        return self._still

    def _paint_frame(self, painter: QPainter) -> None:
        pitch, edge = self.pitch, 0.5 + _RIM
        frame = QRectF(self.centre(-edge, ROWS - 1 + edge), self.centre(COLUMNS - 1 + edge, -edge))
        outlined = theme.current() != "light"
        painter.setPen(QPen(theme.colour("border"), 1) if outlined else Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("stage_raised"))
        painter.drawRoundedRect(frame, pitch * 0.36, pitch * 0.36)
        painter.setBrush(theme.colour("window"))
        for column in range(COLUMNS):
            for row in range(ROWS):
                painter.drawEllipse(self.centre(column, row), pitch * _RADIUS, pitch * _RADIUS)

    def _paint_discs(self, painter: QPainter) -> None:
        grid, landed, radius = self.grid, self._landed, self._radius
        winners = {cell for line in grid.winning_lines for cell in line} if landed else set()
        for side, discs in enumerate(grid.discs):
            for cell in cells_of(discs):
                if landed or cell != grid.last_cell:
                    painter.setOpacity(0.55 if winners and cell not in winners else 1)
                    paint_disc(painter, self.centre(*cell), radius, self.seat_of(side))

    def _paint_last_move(self, painter: QPainter) -> None:
        grid, last = self.grid, self.grid.last_cell
        if last is None:
            return
        if not self._landed:
            top = ROWS - 1 + self.headroom
            falling = self.centre(last[0], top + (last[1] - top) * self._fall.value)
            paint_disc(painter, falling, self._radius, self.seat_of(1 - grid.turn))
            return
        lines = grid.winning_lines
        for cell in {cell for line in lines for cell in line} or {last}:
            self._ring(painter, cell)
        for line in lines:
            for colour, width in (("on_gold", 0.15), ("gold", 0.1)):
                pen = QPen(theme.colour(colour), max(1.0, self.pitch * width))
                pen.setCapStyle(Qt.PenCapStyle.RoundCap)
                painter.setPen(pen)
                painter.drawLine(self.centre(*line[0]), self.centre(*line[-1]))
