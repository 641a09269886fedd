"""Sheets of puzzles, and their keys."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path

from core import maths_text
from core.i18n import Translator, language
from core.printing.document import write_pdf
from core.printing.job import PAPERS, PrintJob
from core.printing.pen import DARK, LIGHT, Pen
from core.printing.worksheet import Worksheet
from core.progress import Progress
from core.puzzles._kind import Puzzle, Solution
from core.puzzles._paper_item import INDENT, NOTE_LINE, Item
from core.puzzles._plain import shared_task
from core.puzzles._table import find_kind

_ = Translator("puzzles")

_ROW_PITCHES = (21.0, 19.0, 17.0, 15.0)
"""Of clue rows. The first that keeps a sheet on one page is used."""
_LEAST_GAP, _WIDEST_GAP = 16.0, 60.0
_HEAD, _KEY_HEAD = 130.0, 70.0
"""The most that the title takes with the name line and the instructions, and on a key."""
_MOST_ON_A_PAGE = 10


@dataclass(frozen=True)
class PuzzleSheet(Worksheet):
    """A sheet of puzzles. Its `exercises` hold the same puzzles as plain text."""

    puzzles: tuple[Puzzle, ...] = ()
    explained: bool = False
    """Whether the key gives each puzzle's steps, which may take several pages."""
    _items: tuple[Item, ...] = field(default=(), compare=False, repr=False)

    @classmethod
    def of(
        cls,
        puzzles: Sequence[Puzzle],
        footer: str = "",
        explained: bool = False,
        pictures: Callable[[str], bytes] | None = None,
    ) -> "PuzzleSheet":
        shown = [find_kind(puzzle.kind).show(puzzle) for puzzle in puzzles]
        task = shared_task(shown)
        if "\n" in task or maths_text.has_maths(task):
            task = ""  # the instructions are one plain paragraph
        instructions = task or _("Solve each puzzle, and write the answer in its boxes.")
        items = tuple(
            Item(
                each, _solution(puzzle, explained), int(bool(task)), pictures or (lambda _hash: b"")
            )
            for puzzle, each in zip(puzzles, shown, strict=True)
        )
        exercises = tuple(item.exercise() for item in items)
        return cls(instructions, exercises, footer, tuple(puzzles), explained, items)

    def draw(self, pen: Pen, solved: bool) -> None:
        if with_steps := solved and self.explained:
            self._draw_answers(pen)
        pitch, gap = (_ROW_PITCHES[-1], _LEAST_GAP) if with_steps else self._spacing(pen, solved)
        for index, item in enumerate(self._items, 1):
            # The key's explanation may run over the page, but it begins beside its puzzle.
            pen.need(item.height(pen, solved, pitch) + gap + with_steps * 2 * NOTE_LINE)
            pen.line(pen.left, pen.y, pen.right, pen.y, grey=LIGHT)
            pen.y += gap / 2
            label = f"{index}."
            pen.text(pen.left + INDENT - 8, pen.y + 11, label, 13, bold=True, align="right", fit=26)
            item.draw(pen, solved, pitch)
            pen.y += gap / 2

    def _spacing(self, pen: Pen, solved: bool) -> tuple[float, float]:
        """Return the pitch of clue rows and the gap between puzzles that best fill one page."""
        for pitch in _ROW_PITCHES:
            heights = [item.height(pen, solved, pitch) for item in self._items]
            gap = (pen.bottom - pen.y - sum(heights)) / len(heights)
            if gap >= _LEAST_GAP:
                return pitch, min(gap, _WIDEST_GAP)
        return _ROW_PITCHES[0], _LEAST_GAP

    def _draw_answers(self, pen: Pen) -> None:
        """List the answers alone, so that a teacher marks a sheet without turning the page."""
        texts = [maths_text.plain(i.shown.shape.write(i.solution.answer)) for i in self._items]
        widest = max(pen.measure(text, 12, bold=True) for text in texts) + INDENT + 8
        across = max(1, min(5, int(pen.width / widest)))
        step = pen.width / across
        for start in range(0, len(texts), across):
            pen.need(20)
            for place, text in enumerate(texts[start : start + across]):
                x, label = pen.left + INDENT + place * step, f"{start + place + 1}."
                pen.text(x - 8, pen.y + 12, label, 10, grey=DARK, align="right", fit=26)
                pen.text(x, pen.y + 12, text, 12, bold=True, fit=step - INDENT)
            pen.y += 20
        pen.y += 8


def write_sheets(
    path: Path | str,
    job: PrintJob,
    puzzles: Iterator[Puzzle],
    count: int | None = None,
    progress: Progress | None = None,
    explained: bool = False,
    levelled: bool = True,
    pictures: Callable[[str], bytes] | None = None,
) -> list[Puzzle]:
    """Print `count` of `puzzles` on each sheet, or as many as fill a page. Return those printed.

    A sheet names its level if it is `levelled`, which a user's own words and questions are not.
    `pictures` gives the picture of such a question by its hash.
    """
    watcher = progress or Progress()

    def watched() -> Iterator[Puzzle]:
        for puzzle in puzzles:
            watcher.check()
            yield puzzle

    supply = watched()
    sample = [] if count else list(islice(supply, _MOST_ON_A_PAGE))
    each = count or _fitting(sample, job.paper, pictures)
    supply = chain(sample, supply)

    def deal(_number: int) -> PuzzleSheet:
        chosen = _different(supply, each, exactly=bool(count))
        footer = _("Level {n}", n=chosen[0].level) if levelled else ""
        return PuzzleSheet.of(chosen, footer, explained, pictures)

    return [puzzle for sheet in write_pdf(path, job, deal, progress) for puzzle in sheet.puzzles]


def _different(supply: Iterator[Puzzle], count: int, exactly: bool) -> list[Puzzle]:
    """Take a sheet's puzzles, with no repeat even where a small level begins again in mid-sheet.

    If the level has too few, return those, or repeat some if there must be `exactly` so many.
    """
    taken: list[Puzzle] = []
    different: dict[tuple[str, str], Puzzle] = {}
    while len(different) < count and len(taken) < 2 * count:
        taken.append(puzzle := next(supply))
        different.setdefault((puzzle.kind, find_kind(puzzle.kind).identity(puzzle)), puzzle)
    return taken[:count] if exactly and len(different) < count else list(different.values())


def _fitting(puzzles: Sequence[Puzzle], paper: str, pictures: Callable[[str], bytes] | None) -> int:
    """Return how many fill a page and its key, loosely enough for other sheets to hold as many."""
    pen = Pen(PAPERS[paper], "", language())
    items = PuzzleSheet.of(puzzles, pictures=pictures)._items
    pages = max(
        sum(item.height(pen, solved, _ROW_PITCHES[0]) + _LEAST_GAP for item in items)
        / (pen.bottom - pen.y - head)
        for solved, head in ((False, _HEAD), (True, _KEY_HEAD))
    )
    return max(1, min(len(items), int(len(items) / pages)))


def _solution(puzzle: Puzzle, explained: bool) -> Solution:
    kind = find_kind(puzzle.kind)
    if explained:
        return kind.solve(puzzle)
    return Solution(kind.right_answer(puzzle), kind.reveal(puzzle), ())
