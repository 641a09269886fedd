"""A word search on paper. A grid too large to read on one page is printed in parts."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from core.games.word_search import wording
from core.games.word_search._class_set import ClassSet
from core.games.word_search._class_set import seed_of_sheet as seed_of_sheet
from core.games.word_search._paper_grid import CAPTION, GAP, PADDING, RULER, draw_grid
from core.games.word_search._paper_keys import key_pages
from core.games.word_search._paper_lists import (
    CLUES_NOTE,
    draw_clues,
    draw_list,
    list_height,
)
from core.games.word_search.dealing import code_for
from core.games.word_search.puzzle import Puzzle
from core.games.word_search.vocabulary import Vocabulary
from core.i18n import Translator
from core.printing._page import Part
from core.printing.document import write_pdf
from core.printing.job import PrintJob
from core.printing.pen import DARK, Pen
from core.progress import Progress

_ = Translator("word-search")

_LARGEST_CELL, _SMALLEST_CELL = 40.0, 8.3
_LIST_SIZES = (12.0, 10.5, 9.0, 8.0)
_LONG_LIST = 120
_DEALING_SHARE = 0.7


@dataclass(frozen=True)
class PuzzleSheet:
    """A `core.printing.document.Sheet`: the grid with its word list."""

    puzzle: Puzzle
    instructions: str
    footer: str = field(default="", compare=False)

    def draw(self, pen: Pen, solved: bool) -> None:
        puzzle = self.puzzle
        width = pen.width - 2 * PADDING - solved * RULER
        height = pen.bottom - pen.y - 2 * PADDING - solved * RULER
        cell = min(_LARGEST_CELL, width / puzzle.cols, height / puzzle.rows)
        size = _LIST_SIZES[-1 if len(puzzle.words) > _LONG_LIST else 1]
        for smaller in _LIST_SIZES:  # the list shares the page if the grid stays easy to read
            listed = list_height(pen, puzzle, smaller, solved)
            shrunk = min(cell, (height - GAP - listed) / puzzle.rows)
            if shrunk >= min(cell, smaller * 1.7):
                cell, size = shrunk, smaller
                break
        if cell >= _SMALLEST_CELL - solved * 0.3:
            draw_grid(pen, puzzle, range(puzzle.rows), range(puzzle.cols), cell, solved, solved)
        else:
            _draw_in_parts(pen, puzzle, solved)
        pen.y += GAP
        if puzzle.clues and not solved:
            draw_clues(pen, puzzle, size)
        else:
            draw_list(pen, puzzle, size, solved)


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

    The first is the one that `seed` deals, unless a game has dealt it already. The others are
    chosen to be as hard.
    """
    puzzles = ClassSet(vocabulary, options, seed, first)
    return list(print_class_set(path, job, puzzles, progress).values())


def print_class_set(
    path: Path | str, job: PrintJob, puzzles: ClassSet, progress: Progress | None = None
) -> dict[int, Puzzle]:
    """Write a job's sheets and return their puzzles, by seed."""
    progress = progress or Progress()
    chosen = puzzles.choose(job.sheets, Part(progress, 0, _DEALING_SHARE))
    sheets = []
    for seed, puzzle in chosen.items():
        code = code_for(puzzles.vocabulary, puzzles.options, seed)
        instructions = wording.instructions(puzzle, puzzles.options["directions"])
        heading = f"{wording.subject(puzzles.options)} {instructions}".strip()
        heading += f" {CLUES_NOTE()}" if puzzle.clues else ""
        sheets.append(PuzzleSheet(puzzle, heading, wording.code_note(code)))
    drawing = Part(progress, _DEALING_SHARE, 1)
    write_pdf(
        path,
        job,
        lambda index: sheets[index % len(sheets)],
        drawing,
        lambda pen: key_pages(pen, list(chosen.values())),
    )
    return chosen


def _draw_in_parts(pen: Pen, puzzle: Puzzle, solved: bool) -> None:
    width = pen.width - 2 * PADDING - RULER
    height = pen.bottom - pen.y - 2 * PADDING - RULER - CAPTION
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
        pen.y += CAPTION
        draw_grid(pen, puzzle, rows, cols, cell, solved, ruled=True)


def _split(count: int, room: float) -> list[range]:
    """Cut rows or columns into the fewest even runs that each fit in `room`."""
    length = math.ceil(count / math.ceil(count / int(room / _SMALLEST_CELL)))
    return [range(start, min(count, start + length)) for start in range(0, count, length)]
