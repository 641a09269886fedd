"""Typeset formulas: a widget that shows one, and the drawing for views that paint their own."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer

from core.progress import Progress
from core.typesetting import Maths, Piece, typeset
from gui import theme
from gui.tasks import Task
from gui.widgets.readout import Readout, Side
from gui.widgets.speech import readable

_LEADING, _INDENT = 0.3, 1.0  # in ems
_LEAST_ASCENT, _LEAST_DESCENT = 0.75, 0.2
_SMALLEST, _MARGIN = 11, 4


class _Placed(NamedTuple):
    piece: Piece
    area: QRectF


class Drawing:
    """A typeset formula, which breaks into lines where it has no room."""

    def __init__(self, pieces: Sequence[Piece]) -> None:
        self._pieces = pieces
        self._renderers: dict[bytes, QSvgRenderer] = {}

    def __bool__(self) -> bool:
        """False for a formula that is too large to typeset."""
        return bool(self._pieces)

    def size(self, em: float, width: float) -> QSizeF:
        """Return the room that it takes, with letters of `em` pixels and `width` at most."""
        return self._laid_out(em, width)[1]

    def paint(self, painter: QPainter, area: QRectF, em: float, side: Qt.AlignmentFlag) -> None:
        placed, size = self._laid_out(em, area.width())
        spare = area.width() - size.width()
        share = {Qt.AlignmentFlag.AlignRight: 1.0, Qt.AlignmentFlag.AlignHCenter: 0.5}.get(side, 0)
        left, top = area.left() + spare * share, area.center().y() - size.height() / 2
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for piece, place in placed:
            if piece.svg not in self._renderers:
                self._renderers[piece.svg] = QSvgRenderer(piece.svg)
            self._renderers[piece.svg].render(painter, place.translated(left, top))

    def _laid_out(self, em: float, width: float) -> tuple[list[_Placed], QSizeF]:
        widest = max(piece.width + _INDENT * bool(n) for n, piece in enumerate(self._pieces))
        em = min(em, max(width, 1) / widest)
        rows: list[list[tuple[Piece, float]]] = [[]]
        x = 0.0
        for piece in self._pieces:
            if rows[-1] and (x + piece.width) * em > width + 0.01:
                rows.append([])
                x = _INDENT
            rows[-1].append((piece, x))
            x += piece.width
        placed, y = [], -_LEADING
        for row in rows:
            y += _LEADING + max(_LEAST_ASCENT, *(piece.ascent for piece, _x in row))
            for piece, x in row:
                box = (x, y - piece.ascent, piece.width, piece.ascent + piece.descent)
                placed.append(_Placed(piece, QRectF(*(length * em for length in box))))
            y += max(_LEAST_DESCENT, *(piece.descent for piece, _x in row))
        return placed, QSizeF(max(each.area.right() for each in placed), y * em)


def typesetter(formulas: Sequence[Maths], colour: str) -> Callable[[Progress], list[Drawing]]:
    """Return the work for a `Task` that draws these formulas in a colour of the theme."""
    palette = theme.palette()
    return partial(_drawings, formulas, palette[colour], palette["accent"])


def _drawings(
    formulas: Sequence[Maths], ink: str, accent: str, progress: Progress
) -> list[Drawing]:
    drawings = []
    for maths in formulas:
        progress.check()
        drawings.append(Drawing(typeset(maths.mathml, ink, accent)))
    return drawings


class Formula(Readout):
    """A `Readout` that can also show typeset maths, with letters of `largest` pixels at most."""

    def __init__(self, colour: str = "text", side: Side = "left", largest: int = 32) -> None:
        super().__init__(colour, side=side)
        self._largest = largest
        self._task: Task | None = None
        self.drawing = Drawing(())

    def put(self, text: str, colour: str = "") -> None:
        self.put_maths(Maths(text), colour)

    def put_maths(self, maths: Maths, colour: str = "") -> None:
        """Show a formula, or its text if it has no MathML or is too large."""
        super().put(maths.text, colour)
        readable(self, maths.text)
        if self._task:
            self._task.cancel()
        self._task = None
        if maths.mathml:
            self._task = Task(self, typesetter([maths], self._colour), self._typeset)
        else:
            self.drawing = Drawing(())

    def paintEvent(self, event: QPaintEvent) -> None:
        # The last drawing stays until the next is ready, or each key would flash plain text.
        if em := self._fitting_em():
            with QPainter(self) as painter:
                self.drawing.paint(painter, QRectF(self.rect()), em, self.alignment())
        elif not self._task:
            super().paintEvent(event)

    def _typeset(self, drawings: list[Drawing]) -> None:
        self._task, self.drawing = None, drawings[0]
        self.update()

    def _fitting_em(self) -> int:
        """Return the largest size that fits, or 0 if it would be too small to read."""
        sizes = range(self._largest, _SMALLEST - 1, -1) if self.drawing else ()
        fitting = (
            em
            for em in sizes
            if self.drawing.size(em, self.width()).height() <= self.height() - _MARGIN
        )
        return next(fitting, 0)
