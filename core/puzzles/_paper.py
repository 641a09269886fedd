"""Puzzles on paper: the blocks at the left, boxes for the answer at the right, and a key."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path

from core.i18n import Translator, language
from core.printing.document import write_pdf
from core.printing.job import PAPERS, PrintJob
from core.printing.pen import CAPITAL, DARK, LIGHT, MID, Pen
from core.printing.worksheet import BLANK, Exercise, Worksheet
from core.progress import Progress
from core.puzzles._blocks import Block, ClueRows, Text, Tiles
from core.puzzles._kind import Puzzle, Shown, Solution
from core.puzzles._plain import counts, plain_text, remark_text, shared_task
from core.puzzles._shapes import Answer, Choice, Digits, Numbers, Shape
from core.puzzles._table import find_kind

_ = Translator("puzzles")

_INDENT, _ANSWER_WIDTH = 28.0, 172.0
_TEXT, _TEXT_LINE = 10.5, 14.0
_NOTE, _NOTE_LINE = 9.0, 11.8
_TILE, _CAPTION, _BOX = 30.0, 15.0, 28.0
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
    _items: tuple["_Item", ...] = field(default=(), compare=False, repr=False)

    @classmethod
    def of(
        cls, puzzles: Sequence[Puzzle], footer: str = "", explained: bool = False
    ) -> "PuzzleSheet":
        shown = [find_kind(puzzle.kind).show(puzzle) for puzzle in puzzles]
        task = shared_task(shown)
        instructions = task or _("Solve each puzzle, and write the answer in its boxes.")
        items = tuple(
            _Item(each, _solution(puzzle, explained), int(bool(task)))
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
            pen.need(item.height(pen, solved, pitch) + gap + with_steps * 2 * _NOTE_LINE)
            pen.line(pen.left, pen.y, pen.right, pen.y, grey=LIGHT)
            pen.y += gap / 2
            label = f"{index}."
            pen.text(
                pen.left + _INDENT - 8, pen.y + 11, label, 13, bold=True, align="right", fit=26
            )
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
        texts = [item.shown.shape.write(item.solution.answer) for item in self._items]
        widest = max(pen.measure(text, 12, bold=True) for text in texts) + _INDENT + 8
        across = max(1, min(5, int(pen.width / widest)))
        step = pen.width / across
        for start in range(0, len(texts), across):
            pen.need(20)
            for place, text in enumerate(texts[start : start + across]):
                x, label = pen.left + _INDENT + place * step, f"{start + place + 1}."
                pen.text(x - 8, pen.y + 12, label, 10, grey=DARK, align="right", fit=26)
                pen.text(x, pen.y + 12, text, 12, bold=True, fit=step - _INDENT)
            pen.y += 20
        pen.y += 8


def write_sheets(
    path: Path | str,
    job: PrintJob,
    puzzles: Iterator[Puzzle],
    count: int | None = None,
    progress: Progress | None = None,
    explained: bool = False,
) -> list[Puzzle]:
    """Print `count` of `puzzles` on each sheet, or as many as fill a page. Return those printed."""
    watcher = progress or Progress()

    def watched() -> Iterator[Puzzle]:
        for puzzle in puzzles:
            watcher.check()
            yield puzzle

    supply = watched()
    sample = [] if count else list(islice(supply, _MOST_ON_A_PAGE))
    each = count or _fitting(sample, job.paper)
    supply = chain(sample, supply)

    def deal(_number: int) -> PuzzleSheet:
        chosen = _different(supply, each, exactly=bool(count))
        return PuzzleSheet.of(chosen, _("Level {n}", n=chosen[0].level), explained)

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


def _fitting(puzzles: Sequence[Puzzle], paper: str) -> int:
    """Return how many fill a page and its key, loosely enough for other sheets to hold as many."""
    pen = Pen(PAPERS[paper], "", language())
    items = PuzzleSheet.of(puzzles)._items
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


@dataclass(frozen=True)
class _Item:
    shown: Shown
    solution: Solution
    skipped: int
    """How many of the first blocks the sheet's instructions stand for."""

    def exercise(self) -> Exercise:
        shape = self.shown.shape
        answers = tuple(shape.boxes(self.solution.answer))
        text = plain_text(self.shown.blocks[self.skipped :], shape) + f" {BLANK}" * len(answers)
        return Exercise(text, answers, plain_text(self.solution.blocks[self.skipped :], shape))

    def height(self, pen: Pen, solved: bool, pitch: float) -> float:
        """Return what the puzzle takes, without the key's explanation."""
        words, figures = self._parts(solved)
        above = sum(len(pen.wrap(text, _TEXT, pen.width - _INDENT)) for text in words)
        return above * _TEXT_LINE + 5 * bool(above) + self._below(pen, figures, solved, pitch)

    def draw(self, pen: Pen, solved: bool, pitch: float) -> None:
        words, figures = self._parts(solved)
        left, room = pen.left + _INDENT, pen.width - _INDENT
        for text in words:
            for line in pen.wrap(text, _TEXT, room):
                pen.text(left, pen.y + _TEXT, line, _TEXT, fit=room)
                pen.y += _TEXT_LINE
        pen.y += 5 * bool(words)
        bottom = pen.y + self._below(pen, figures, solved, pitch)
        captioned = bool(figures) and isinstance(figures[0], Tiles) and _has_captions(figures[0])
        answer = self.solution.answer if solved else None
        _draw_answer(pen, pen.y + captioned * _CAPTION, self.shown.shape, answer)
        for block in figures:
            if isinstance(block, Tiles):
                _draw_tiles(pen, block)
            else:
                _draw_clue_rows(pen, block, pitch)
        pen.y = bottom
        if solved and self.solution.steps:
            self._draw_steps(pen)

    def _parts(self, solved: bool) -> tuple[list[str], list[Tiles | ClueRows]]:
        blocks: Sequence[Block] = (self.solution if solved else self.shown).blocks[self.skipped :]
        words = [block.text for block in blocks if isinstance(block, Text)]
        if isinstance(shape := self.shown.shape, Choice):
            words += map(shape.write, range(len(shape.options)))
        return words, [block for block in blocks if isinstance(block, Tiles | ClueRows)]

    def _below(
        self, pen: Pen, figures: Sequence[Tiles | ClueRows], solved: bool, pitch: float
    ) -> float:
        clues = sum(
            _tile_grid(pen, block).height if isinstance(block, Tiles) else len(block.rows) * pitch
            for block in figures
        )
        return max(clues, _BOX + 24 * (not solved and _has_notepad(self.shown.shape)))

    def _draw_steps(self, pen: Pen) -> None:
        pen.y += 4
        left, room = pen.left + _INDENT + 10, pen.width - _INDENT - 10
        for step in self.solution.steps:
            for index, line in enumerate(pen.wrap(remark_text(step), _NOTE, room)):
                pen.need(_NOTE_LINE)
                if not index:
                    pen.text(left - 10, pen.y + _NOTE, "•", _NOTE, grey=DARK)
                pen.text(left, pen.y + _NOTE, line, _NOTE, grey=DARK, fit=room)
                pen.y += _NOTE_LINE


@dataclass(frozen=True)
class _Grid:
    across: int
    width: float
    pitch: float
    height: float


def _has_captions(block: Tiles) -> bool:
    return any(tile.caption for tile in block.tiles)


def _has_notepad(shape: Shape) -> bool:
    return isinstance(shape, Digits) and shape.distinct


def _tile_grid(pen: Pen, block: Tiles) -> _Grid:
    """Lay tiles out in as few rows as fit, all about as long."""
    room = pen.width - _INDENT - _ANSWER_WIDTH - 14
    needs = [
        max(pen.measure(t.text, 14, True) + 12, pen.measure(t.caption, 9)) for t in block.tiles
    ]
    lettered = all(len(tile.text) == 1 and not tile.text.isdigit() for tile in block.tiles)
    least_across = 5 if len(needs) == 5 else 4  # long numbers shrink, to leave no tile alone
    width = min(max(_TILE if lettered else 52.0, *needs), room / least_across - 6)
    rows = -(-len(needs) // int(room / (width + 6) + 0.01))
    pitch = _TILE + 5 + _CAPTION * _has_captions(block)
    return _Grid(-(-len(needs) // rows), width, pitch, rows * pitch - 5)


def _draw_tiles(pen: Pen, block: Tiles) -> None:
    grid = _tile_grid(pen, block)
    for index, tile in enumerate(block.tiles):
        line, place = divmod(index, grid.across)
        x = pen.left + _INDENT + place * (grid.width + 6)
        y = pen.y + (line + 1) * grid.pitch - _TILE - 5
        size = 15 if len(tile.caption) == 1 else 9  # a lone sign is read by the youngest
        pen.text(x + grid.width / 2, y - 4, tile.caption, size, align="centre", fit=grid.width)
        pen.box(x, y, grid.width, _TILE, 8, grey=LIGHT, thickness=2)
        _centred(pen, x, y, grid.width, _TILE, tile.text or "?", 14)
    pen.y += grid.height


def _draw_clue_rows(pen: Pen, block: ClueRows, pitch: float) -> None:
    left, side = pen.left + _INDENT, pitch - 3
    for index, row in enumerate(block.rows, 1):
        baseline = pen.y + (side + 10 * CAPITAL) / 2
        pen.text(left + 9, baseline, str(index), 8, grey=DARK, align="right")
        for place, digit in enumerate(row.guess):
            x = left + 15 + place * pitch
            pen.box(x, pen.y, side, side, 4, grey=LIGHT, thickness=1.2)
            _centred(pen, x, pen.y, side, side, digit, side * 0.7)
        x = left + 23 + len(row.guess) * pitch
        for count, text in zip((row.fijas, row.picas), counts(row), strict=True):
            pen.text(x, baseline, text, 10, bold=count > 0, grey=0 if count else DARK)
            x += 44
        pen.y += pitch


def _draw_answer(pen: Pen, top: float, shape: Shape, answer: Answer) -> None:
    """Draw the boxes, all as wide whatever the answer, and fill them in if there is one."""
    count, group, widest = 1, 1, _BOX if isinstance(shape, Choice) else _ANSWER_WIDTH
    if isinstance(shape, Digits):
        count, group, widest = shape.length, shape.length, _BOX
    elif isinstance(shape, Numbers):
        count, group, widest = shape.count, shape.group, 56.0
    spaces = [0, *(3 if index % group else 12 for index in range(1, count))]
    width = min(widest, (_ANSWER_WIDTH - sum(spaces)) / count)
    x = pen.right - count * width - sum(spaces)
    texts = [""] * count if answer is None else shape.boxes(answer)
    for space, text in zip(spaces, texts, strict=True):
        x += space
        pen.box(x, top, width, _BOX, 3, grey=0, thickness=1)
        _centred(pen, x, top, width, _BOX, text, 14)
        x += width
    if answer is None and _has_notepad(shape):
        pen.spaced(pen.right - 148, top + _BOX + 18, 16, "0123456789", 12, grey=MID)


def _centred(
    pen: Pen, x: float, y: float, width: float, height: float, text: str, size: float
) -> None:
    baseline = y + (height + size * CAPITAL) / 2
    pen.text(x + width / 2, baseline, text, size, bold=True, align="centre", fit=width - 4)
