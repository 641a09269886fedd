"""Draws a class's keys several to a page."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from core.games.word_search._paper_grid import CAPTION, GAP, PADDING, RULER, draw_grid
from core.games.word_search._paper_lists import (
    labels,
)
from core.games.word_search.puzzle import Puzzle
from core.printing._page import BODY_TOP, sheet_label
from core.printing.pen import Pen

_SMALLEST_KEY_CELL, _LARGEST_KEY_CELL, _KEY_SIZE, _KEY_LEADING = 11.0, 22.0, 7.5, 9.0
"""The smallest cell has letters of over 7 points."""
_MOST_KEYS_ACROSS, _MOST_KEYS_DOWN = 4, 4
_CROWDED = 0.8


def key_pages(pen: Pen, puzzles: Sequence[Puzzle]) -> list[Callable[[], None]]:
    """Put as many keys on a page as stay legible; none if a key needs a page to itself."""
    rows, cols = puzzles[0].rows, puzzles[0].cols
    # Where nearly every letter is ringed, only its row and column lead to a word.
    ruled = puzzles[0].coverage > _CROWDED
    frame = 2 * PADDING + ruled * RULER
    fitting = []
    for across in range(1, _MOST_KEYS_ACROSS + 1):
        width = (pen.width + GAP) / across - GAP
        if (widest := (width - frame) / cols) < _SMALLEST_KEY_CELL:
            break
        lines = max(len(_key_words(pen, puzzle, width, ruled)) for puzzle in puzzles)
        for down in range(1, _MOST_KEYS_DOWN + 1):
            height = (pen.bottom - BODY_TOP) / down
            spare = height - CAPTION - frame - lines * _KEY_LEADING - GAP
            if (cell := min(widest, spare / rows, _LARGEST_KEY_CELL)) >= _SMALLEST_KEY_CELL:
                pages = math.ceil(len(puzzles) / (across * down))
                fitting.append((pages, -cell, across, down, width, height))
    if not fitting or min(fitting)[0] == len(puzzles):
        return []
    _pages, cell, across, down, width, height = min(fitting)

    def draw(start: int) -> None:
        for place, puzzle in enumerate(puzzles[start : start + across * down]):
            left, pen.y = pen.left + place % across * (width + GAP), BODY_TOP
            pen.y += place // across * height
            label = sheet_label(start + place + 1, len(puzzles))
            pen.text(left, pen.y + 10, label, 10, bold=True, fit=width)
            pen.y += CAPTION
            draw_grid(pen, puzzle, range(rows), range(cols), -cell, True, ruled, left)
            for line in _key_words(pen, puzzle, width, ruled):
                pen.y += _KEY_LEADING
                pen.text(left, pen.y + 2, line, _KEY_SIZE, fit=width)

    return [partial(draw, start) for start in range(0, len(puzzles), across * down)]


def _key_words(pen: Pen, puzzle: Puzzle, width: float, placed: bool) -> list[str]:
    names = [label.replace(" ", "\N{NO-BREAK SPACE}") for label in labels(puzzle, placed)]
    return pen.wrap(", ".join(names), _KEY_SIZE, width)
