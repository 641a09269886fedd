"""A word search on paper. A grid too large to read on one page is printed in parts."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from core.games.word_search import wording
from core.games.word_search.dealing import code_for, deal, dice_for
from core.games.word_search.puzzle import Placement, Puzzle
from core.games.word_search.vocabulary import Vocabulary
from core.i18n import Translator
from core.play.dice import SEEDS
from core.printing.document import write_pdf
from core.printing.job import PrintJob
from core.printing.pen import BLACK, CAPITAL, DARK, MID, Pen
from core.progress import Progress

_ = Translator("word-search")

_LARGEST_CELL, _SMALLEST_CELL = 40.0, 8.3
_LIST_SIZES = (12.0, 10.5, 9.0, 8.0)
_LONG_LIST = 120
_LEADING = 1.55
_PADDING, _GAP, _CAPTION = 3.0, 16.0, 16.0
_RULER = 12.0
"""Room for the row and column numbers, which a key has and each part of a large grid."""


@dataclass(frozen=True)
class PuzzleSheet:
    """A `core.printing.document.Sheet`: the grid with its word list."""

    puzzle: Puzzle
    instructions: str
    footer: str = field(default="", compare=False)

    def draw(self, pen: Pen, solved: bool) -> None:
        puzzle = self.puzzle
        width = pen.width - 2 * _PADDING - solved * _RULER
        height = pen.bottom - pen.y - 2 * _PADDING - solved * _RULER
        cell = min(_LARGEST_CELL, width / puzzle.cols, height / puzzle.rows)
        size = _LIST_SIZES[-1 if len(puzzle.words) > _LONG_LIST else 1]
        for smaller in _LIST_SIZES:  # the list shares the page if the grid stays easy to read
            lines = math.ceil(len(puzzle.words) / _columns(pen, puzzle, smaller, solved))
            shrunk = min(cell, (height - _GAP - lines * smaller * _LEADING) / puzzle.rows)
            if shrunk >= min(cell, smaller * 1.7):
                cell, size = shrunk, smaller
                break
        if cell >= _SMALLEST_CELL - solved * 0.3:
            _draw_grid(pen, puzzle, range(puzzle.rows), range(puzzle.cols), cell, solved, solved)
        else:
            _draw_in_parts(pen, puzzle, solved)
        pen.y += _GAP
        _draw_list(pen, puzzle, size, solved)


def seed_of_sheet(seed: int, index: int) -> int:
    """Return the seed of one sheet of a job."""
    # A long stride, so that the class sets of seeds 1 and 2 have no sheet in common.
    return (seed + index * 1_000_003) % SEEDS if index else seed


def print_puzzles(
    path: Path | str,
    job: PrintJob,
    vocabulary: Vocabulary,
    options: Mapping[str, Any],
    seed: int,
    progress: Progress | None = None,
    first: Puzzle | None = None,
) -> list[Puzzle]:
    """Write a job's sheets and return their puzzles.

    The first is the one that `seed` deals, unless a game has dealt it already.
    """

    def sheet(index: int) -> PuzzleSheet:
        own_seed = seed_of_sheet(seed, index)
        dealt = None if index else first
        puzzle = dealt or deal(vocabulary, options, dice_for(own_seed), progress)
        code = code_for(vocabulary, options, own_seed)
        instructions = wording.instructions(puzzle, options["directions"])
        heading = f"{wording.subject(options)} {instructions}".strip()
        return PuzzleSheet(puzzle, heading, wording.code_note(code))

    return [printed.puzzle for printed in write_pdf(path, job, sheet, progress)]


def _draw_in_parts(pen: Pen, puzzle: Puzzle, solved: bool) -> None:
    width = pen.width - 2 * _PADDING - _RULER
    height = pen.bottom - pen.y - 2 * _PADDING - _RULER - _CAPTION
    bands, strips = _split(puzzle.rows, height), _split(puzzle.cols, width)
    cell = min(width / len(strips[0]), height / len(bands[0]))
    parts = [(rows, cols) for rows in bands for cols in strips]
    for index, (rows, cols) in enumerate(parts):
        if index:
            pen.new_page()
        caption = _(
            "Part {n} of {total}. Join the parts so that the row and column numbers run on.",
            n=index + 1,
            total=len(parts),
        )
        pen.text(pen.left, pen.y + 8, caption, 9, bold=True, grey=DARK, fit=pen.width)
        pen.y += _CAPTION
        _draw_grid(pen, puzzle, rows, cols, cell, solved, ruled=True)


def _split(count: int, room: float) -> list[range]:
    """Cut rows or columns into the fewest even runs that each fit in `room`."""
    length = math.ceil(count / math.ceil(count / int(room / _SMALLEST_CELL)))
    return [range(start, min(count, start + length)) for start in range(0, count, length)]


def _draw_grid(
    pen: Pen, puzzle: Puzzle, rows: range, cols: range, cell: float, solved: bool, ruled: bool
) -> None:
    ruler = _RULER * ruled
    width, height = len(cols) * cell, len(rows) * cell
    left, top = pen.left + (pen.width + ruler - width) / 2, pen.y + ruler + _PADDING
    frame = (left - _PADDING, top - _PADDING, width + 2 * _PADDING, height + 2 * _PADDING)
    pen.box(*frame, 5, thickness=1.1)

    def centre(row: float, col: float) -> tuple[float, float]:
        return left + (col - cols.start + 0.5) * cell, top + (row - rows.start + 0.5) * cell

    if ruled:
        small = min(7.0, cell * 0.52)
        numbers = [str(col + 1) for col in cols]
        pen.spaced(left + cell / 2, top - _PADDING - 4, cell, numbers, small, grey=DARK)
        for row in rows:
            baseline = centre(row, 0)[1] + small * CAPITAL / 2
            pen.text(left - _PADDING - 3, baseline, str(row + 1), small, grey=DARK, align="right")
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
    pen.y = top + height + _PADDING


def _ring(pen: Pen, first: tuple[float, float], last: tuple[float, float], cell: float) -> None:
    thick = cell * 0.8
    length = math.dist(first, last) + thick
    x, y = (first[0] + last[0]) / 2, (first[1] + last[1]) / 2
    angle = math.degrees(math.atan2(last[1] - first[1], last[0] - first[0]))
    box = (x - length / 2, y - thick / 2, length, thick)
    pen.box(*box, thick / 2, thickness=min(0.9, cell / 30), angle=angle)


def _label(word: Placement, solved: bool) -> str:
    return f"{word.word.upper()} ({word.row + 1}, {word.col + 1})" if solved else word.word.upper()


def _columns(pen: Pen, puzzle: Puzzle, size: float, solved: bool) -> int:
    widest = max(pen.measure(_label(word, solved), size) for word in puzzle.words)
    # The few widest words may be set a little smaller, if that gains a column.
    return max(1, min(int(pen.width / (widest * 0.9 + size * 1.6)), int(56 / size)))


def _draw_list(pen: Pen, puzzle: Puzzle, size: float, solved: bool) -> None:
    """List the words down columns: each with a box to tick, or in a key its place and direction."""
    columns, leading = _columns(pen, puzzle, size, solved), size * _LEADING
    width, mark = pen.width / columns, size * 0.75
    words = list(puzzle.words)
    while words:
        pen.need(leading * min(6, math.ceil(len(words) / columns)))
        lines = min(math.ceil(len(words) / columns), int((pen.bottom - pen.y + 0.1) / leading))
        for index, word in enumerate(words[: lines * columns]):
            column, line = divmod(index, lines)
            x, baseline = pen.left + column * width, pen.y + line * leading + size
            if solved:
                _arrow(pen, x + mark / 2, baseline - mark / 2, word, mark / 2)
            else:
                pen.box(x, baseline - mark, mark, mark, 1.5, thickness=0.6)
            pen.text(x + size * 1.2, baseline, _label(word, solved), size, fit=width - size * 1.5)
        del words[: lines * columns]
        pen.y += lines * leading


def _arrow(pen: Pen, x: float, y: float, word: Placement, reach: float) -> None:
    angle = math.atan2(word.d_row, word.d_col)
    tip = x + reach * math.cos(angle), y + reach * math.sin(angle)
    for turn, length in ((0.0, 2 * reach), (0.6, reach), (-0.6, reach)):
        tail = tip[0] - length * math.cos(angle + turn), tip[1] - length * math.sin(angle + turn)
        pen.line(*tip, *tail, 0.8, BLACK)
