"""Draws a grid, with its words ringed in a key."""

import math

from core.games.word_search.puzzle import Puzzle
from core.printing.pen import BLACK, CAPITAL, DARK, MID, Pen

PADDING, GAP, CAPTION = 3.0, 16.0, 16.0
RULER = 12.0
"""Room for the row and column numbers, which a key has and each part of a large grid."""


def draw_grid(
    pen: Pen,
    puzzle: Puzzle,
    rows: range,
    cols: range,
    cell: float,
    solved: bool,
    ruled: bool,
    edge: float | None = None,
) -> None:
    """Draw from ``pen.y`` down, in the middle of the page or with its frame at a left `edge`."""
    ruler = RULER * ruled
    width, height = len(cols) * cell, len(rows) * cell
    left = pen.left + (pen.width + ruler - width) / 2 if edge is None else edge + ruler + PADDING
    top = pen.y + ruler + PADDING
    frame = (left - PADDING, top - PADDING, width + 2 * PADDING, height + 2 * PADDING)
    pen.box(*frame, 5, thickness=1.1)

    def centre(row: float, col: float) -> tuple[float, float]:
        return left + (col - cols.start + 0.5) * cell, top + (row - rows.start + 0.5) * cell

    if ruled:
        small = min(7.0, cell * 0.52)
        numbers = [str(col + 1) for col in cols]
        pen.spaced(left + cell / 2, top - PADDING - 4, cell, numbers, small, grey=DARK)
        for row in rows:
            baseline = centre(row, 0)[1] + small * CAPITAL / 2
            pen.text(left - PADDING - 3, baseline, str(row + 1), small, grey=DARK, align="right")
    if solved:
        with pen.clipped(*frame):
            for word in puzzle.words:
                first, last = word.ends
                _ring(pen, centre(*first), centre(*last), cell)
    hidden = {place for word in puzzle.words for place in word.cells} if solved else set()
    size = cell * (0.56 if solved else 0.62) + max(0.0, 16 - cell) * 0.22
    for row in rows:
        x, y = centre(row, cols.start)
        for bold in (False, True) if solved else (False,):
            line = [puzzle.grid[row][c] if ((row, c) in hidden) == bold else "" for c in cols]
            grey = MID if solved and not bold else BLACK
            pen.spaced(x, y + size * CAPITAL / 2, cell, line, size, bold=bold, grey=grey)
    pen.y = top + height + PADDING


def _ring(pen: Pen, first: tuple[float, float], last: tuple[float, float], cell: float) -> None:
    thick = cell * 0.8
    length = math.dist(first, last) + thick
    x, y = (first[0] + last[0]) / 2, (first[1] + last[1]) / 2
    angle = math.degrees(math.atan2(last[1] - first[1], last[0] - first[0]))
    box = (x - length / 2, y - thick / 2, length, thick)
    pen.box(*box, thick / 2, thickness=min(0.9, cell / 30), angle=angle)
