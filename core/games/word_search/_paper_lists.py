"""Draws what is under a grid: its words, or their clues."""

import math
from dataclasses import replace

from core.games.word_search import wording
from core.games.word_search._paper_grid import GAP
from core.games.word_search.puzzle import Placement, Puzzle
from core.i18n import Translator
from core.printing import _layout
from core.printing.pen import BLACK, Pen

_ = Translator("printing")

CLUES_NOTE = _.later("Work out each word from its clue. Its number of letters is in brackets.")
_LEADING = 1.55


def labels(puzzle: Puzzle, placed: bool) -> list[str]:
    """Return the words, each after the number of its clue and, if `placed`, before its start."""
    return [
        f"{number}. " * bool(puzzle.clues)
        + word.word.upper()
        + f" ({word.row + 1}, {word.col + 1})" * placed
        for number, word in enumerate(puzzle.words, 1)
    ]


def list_height(pen: Pen, puzzle: Puzzle, size: float, solved: bool) -> float:
    if puzzle.clues and not solved:
        return sum(line.height for line in _clue_rows(pen, puzzle, size))
    return math.ceil(len(puzzle.words) / _columns(pen, puzzle, size, solved)) * size * _LEADING


def _clue_rows(pen: Pen, puzzle: Puzzle, size: float) -> list[_layout.Layout]:
    """Lay out the numbered clues, two abreast if all are short."""
    hang = size * (1 + 0.6 * len(str(len(puzzle.words))))
    texts = [wording.listed(puzzle, number) for number in range(len(puzzle.words))]
    cells = []
    for number, text in enumerate(texts, 1):
        label = _layout.passage(f"{number}.", size, pen.width, bold=True)
        clue = _layout.passage(text, size, pen.width - hang)
        cells.append(_layout.aligned([(hang - label.width - size * 0.4, label), (hang, clue)]))
    step = (pen.width + GAP) / 2
    down = len(cells) if any(c.width > step - GAP for c in cells) else math.ceil(len(cells) / 2)
    rows = (
        _layout.aligned([(place * step, cell) for place, cell in enumerate(cells[line::down])])
        for line in range(down)
    )
    return [replace(line, height=line.height + size * 0.25) for line in rows]


def draw_clues(pen: Pen, puzzle: Puzzle, size: float) -> None:
    for line in _clue_rows(pen, puzzle, size):
        pen.need(line.height)
        line.draw(pen, pen.left, pen.y)
        pen.y += line.height


def _columns(pen: Pen, puzzle: Puzzle, size: float, solved: bool) -> int:
    widest = max(pen.measure(label, size) for label in labels(puzzle, solved))
    # The few widest words may be set a little smaller, if that gains a column.
    return max(1, min(int(pen.width / (widest * 0.9 + size * 1.6)), int(56 / size)))


def draw_list(pen: Pen, puzzle: Puzzle, size: float, solved: bool) -> None:
    """List the words down columns: each with a box to tick, or in a key its place and direction."""
    columns, leading = _columns(pen, puzzle, size, solved), size * _LEADING
    width, mark = pen.width / columns, size * 0.75
    words = list(zip(puzzle.words, labels(puzzle, solved), strict=True))
    while words:
        pen.need(leading * min(6, math.ceil(len(words) / columns)))
        lines = min(math.ceil(len(words) / columns), int((pen.bottom - pen.y + 0.1) / leading))
        for index, (word, label) in enumerate(words[: lines * columns]):
            column, line = divmod(index, lines)
            x, baseline = pen.left + column * width, pen.y + line * leading + size
            if solved:
                _arrow(pen, x + mark / 2, baseline - mark / 2, word, mark / 2)
            else:
                pen.box(x, baseline - mark, mark, mark, 1.5, thickness=0.6)
            pen.text(x + size * 1.2, baseline, label, size, fit=width - size * 1.5)
        del words[: lines * columns]
        pen.y += lines * leading


def _arrow(pen: Pen, x: float, y: float, word: Placement, reach: float) -> None:
    angle = math.atan2(word.d_row, word.d_col)
    tip = x + reach * math.cos(angle), y + reach * math.sin(angle)
    for turn, length in ((0.0, 2 * reach), (0.6, reach), (-0.6, reach)):
        tail = tip[0] - length * math.cos(angle + turn), tip[1] - length * math.sin(angle + turn)
        pen.line(*tip, *tail, 0.8, BLACK)
