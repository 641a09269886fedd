"""Several numbers' prime powers in columns, with those that make the result picked out."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from core.tools.factoring import Row
from gui import theme
from gui.tools.factor.ladder import _TONES
from gui.widgets.speech import readable, sentences
from gui.widgets.tiles import Tile, draw_fitted, paint_tile

_LOWEST_ROW, _TALLEST_ROW = 34, 84
# In heights of a row.
_SIGN, _TEXT, _TILE, _RULE = 0.55, 0.52, 0.88, 0.2
_MEASURED = 100


class Lineup(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rows: Sequence[Row] = ()
        self._names = 0.0
        self._columns: list[float] = []

    def set_rows(self, rows: Sequence[Row]) -> None:
        """Show a row for each number, and the last under a line as their result."""
        self.rows = rows
        metrics = QFontMetricsF(theme.font(_MEASURED, bold=True))

        def widest(texts: Sequence[str]) -> float:
            return max(map(metrics.horizontalAdvance, texts), default=0) * _TEXT / _MEASURED

        self._names = widest([row.name for row in rows]) + 0.1
        columns = zip(*([cell.text for cell in row.cells] for row in rows), strict=True)
        self._columns = [max(1.1, widest(texts) + 0.35) for texts in columns] or [1.1]
        lowest = theme.scaled(_LOWEST_ROW)
        self.setMinimumSize(round(self._span() * lowest), round((len(rows) + _RULE) * lowest))
        readable(self, sentences(*(f"{row.name} = {row.product()}" for row in rows)))
        self.update()

    def _span(self) -> float:
        return self._names + sum(self._columns) + _SIGN * len(self._columns)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.rows:
            return
        tall = len(self.rows) + _RULE
        step = min(self.height() / tall, self.width() / self._span(), _TALLEST_ROW)
        left, top = (self.width() - self._span() * step) / 2, (self.height() - tall * step) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, row in enumerate(self.rows):
                y = top + (index + _RULE * (row is self.rows[-1])) * step
                if y + step >= event.rect().top() and y <= event.rect().bottom():
                    self._paint_row(painter, row, QPointF(left, y), step)
            y = top + (len(self.rows) - 1 + _RULE / 2) * step
            painter.setPen(QPen(theme.colour("outline"), 3, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(QPointF(left + 2, y), QPointF(self.width() - left - 2, y))

    def _paint_row(self, painter: QPainter, row: Row, corner: QPointF, step: float) -> None:
        def write(x: float, width: float, text: str) -> None:
            painter.setPen(theme.colour("text"))
            draw_fitted(painter, QRectF(x, corner.y(), width, step), text, step * _TEXT)

        painter.setPen(theme.colour("text"))
        painter.setFont(theme.font(step * _TEXT, bold=True))
        name = QRectF(corner.x(), corner.y(), self._names * step, step)
        flags = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(name, flags | Qt.TextFlag.TextDontClip, row.name)
        x, begun = name.right(), False
        write(x, _SIGN * step, "=")
        for place, (cell, width) in enumerate(zip(row.cells, self._columns, strict=False)):
            if cell.text:
                write(x, _SIGN * step, "×" * begun)
                face = QRectF(x + _SIGN * step, 0, width * step, _TILE * step)
                face.moveTop(corner.y() + (1 - _TILE) * step / 2)
                tone = _TONES[place % len(_TONES)]
                paint_tile(painter, face, Tile(cell.text, tone, "solid" if cell.taken else "plain"))
                begun = True
            x += (_SIGN + width) * step
        if not begun:
            write(name.right() + _SIGN * step, self._columns[0] * step, "1")
