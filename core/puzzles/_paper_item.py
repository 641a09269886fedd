"""One puzzle on paper: its blocks, and boxes for the answer."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from core import pictures
from core.printing import _layout
from core.printing.pen import CAPITAL, DARK, LIGHT, MID, Pen
from core.printing.worksheet import BLANK, Exercise
from core.puzzles._blocks import Block, ClueRows, OwnPicture, Picture, Text, Tiles
from core.puzzles._kind import Shown, Solution
from core.puzzles._plain import counts, plain_text
from core.puzzles._shapes import Answer, Choice, Digits, Numbers, Shape, Word

INDENT, _ANSWER_WIDTH = 28.0, 172.0
_TEXT = 10.5
_NOTE, NOTE_LINE = 9.0, 11.8
_TILE, _CAPTION, _BOX = 30.0, 15.0, 28.0
_PICTURE, _PHOTO_SCALE = 64.0, 0.8

B = TypeVar("B", bound=Block)


@dataclass(frozen=True)
class Item:
    shown: Shown
    solution: Solution
    skipped: int
    """How many of the first blocks the sheet's instructions stand for."""
    photos: Callable[[str], bytes]
    """Gives an `OwnPicture` by its hash."""

    def exercise(self) -> Exercise:
        shape = self.shown.shape
        answers = tuple(shape.boxes(self.solution.answer))
        text = plain_text(self.shown.blocks[self.skipped :], shape) + f" {BLANK}" * len(answers)
        return Exercise(text, answers, plain_text(self.solution.blocks[self.skipped :], shape))

    def height(self, pen: Pen, solved: bool, pitch: float) -> float:
        """Return what the puzzle takes, without the key's explanation."""
        text = self._text(pen, solved)
        return text.height + 5 * bool(text.height) + self._below(pen, solved, pitch)

    def draw(self, pen: Pen, solved: bool, pitch: float) -> None:
        shape, left = self.shown.shape, pen.left + INDENT
        text = self._text(pen, solved)
        text.draw(pen, left, pen.y)
        pen.y += text.height + 5 * bool(text.height)
        bottom = pen.y + self._below(pen, solved, pitch)
        for picture in self._blocks(solved, Picture):
            pen.picture(left, pen.y, _PICTURE, pictures.svg(picture.name))
            left += _PICTURE + 16
        answer = self.solution.answer if solved else None
        if isinstance(shape, Word):
            _draw_word(pen, left, shape, answer)
        else:
            captioned = any(map(_has_captions, self._blocks(solved, Tiles)))
            _draw_answer(pen, pen.y + captioned * _CAPTION, shape, answer)
            for tiles in self._blocks(solved, Tiles):
                _draw_tiles(pen, tiles)
            for rows in self._blocks(solved, ClueRows):
                _draw_clue_rows(pen, rows, pitch)
        if isinstance(shape, Choice):
            self._options(pen, solved, shape).draw(pen, left, pen.y)
        pen.y = bottom
        if solved and self.solution.steps:
            self._draw_steps(pen)

    def _blocks(self, solved: bool, wanted: type[B]) -> list[B]:
        blocks = (self.solution if solved else self.shown).blocks[self.skipped :]
        return [block for block in blocks if isinstance(block, wanted)]

    def _text(self, pen: Pen, solved: bool) -> _layout.Layout:
        texts = self._blocks(solved, Text)
        return _layout.stacked(_layout.passage(t.text, _TEXT, pen.width - INDENT) for t in texts)

    def _options(self, pen: Pen, solved: bool, shape: Choice) -> _layout.Layout:
        room = pen.width - INDENT - _BOX - 12
        room -= (_PICTURE + 16) * len(self._blocks(solved, Picture))
        own = self._blocks(solved, OwnPicture)
        photo = _layout.stacked(_layout.photo(self.photos(p.hash), _PHOTO_SCALE) for p in own)
        marked = self.solution.answer if solved else None
        return _layout.options(shape.letters, shape.options, _TEXT, room, photo, marked)

    def _below(self, pen: Pen, solved: bool, pitch: float) -> float:
        shape = self.shown.shape
        if isinstance(shape, Word):
            return _PICTURE  # its letters and their boxes are as tall, picture or no picture
        clues = sum(_tile_grid(pen, tiles).height for tiles in self._blocks(solved, Tiles))
        clues += sum(len(block.rows) * pitch for block in self._blocks(solved, ClueRows))
        if isinstance(shape, Choice):
            clues += self._options(pen, solved, shape).height
        pictured = _PICTURE * bool(self._blocks(solved, Picture))
        return max(clues, pictured, _BOX + 24 * (not solved and _has_notepad(shape)))

    def _draw_steps(self, pen: Pen) -> None:
        pen.y += 4
        left, room = pen.left + INDENT + 10, pen.width - INDENT - 10
        for step in self.solution.steps:
            said = " ".join(filter(None, (step.text, "; ".join(step.sums.splitlines()))))
            for index, line in enumerate(_layout.lines(said, _NOTE, room)):
                pen.need(line.height)
                if not index:
                    pen.text(left - 10, pen.y + line.baseline, "•", _NOTE, grey=DARK)
                line.draw(pen, left, pen.y, DARK)
                pen.y += line.height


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
    room = pen.width - INDENT - _ANSWER_WIDTH - 14
    needs = [
        max(pen.measure(t.text, 14, True) + 12, pen.measure(t.caption, 9)) for t in block.tiles
    ]
    least_across = 5 if len(needs) == 5 else 4  # long numbers shrink, to leave no tile alone
    width = min(max(52.0, *needs), room / least_across - 6)
    if block.one_line:
        width = min(width, room / len(needs) - 6)
    rows = -(-len(needs) // int(room / (width + 6) + 0.01))
    pitch = _TILE + 5 + _CAPTION * _has_captions(block)
    return _Grid(-(-len(needs) // rows), width, pitch, rows * pitch - 5)


def _draw_tiles(pen: Pen, block: Tiles) -> None:
    grid = _tile_grid(pen, block)
    for index, tile in enumerate(block.tiles):
        line, place = divmod(index, grid.across)
        x = pen.left + INDENT + place * (grid.width + 6)
        y = pen.y + (line + 1) * grid.pitch - _TILE - 5
        size = 15 if len(tile.caption) == 1 else 9  # a lone sign is read by the youngest
        pen.text(x + grid.width / 2, y - 4, tile.caption, size, align="centre", fit=grid.width)
        pen.box(x, y, grid.width, _TILE, 8, grey=LIGHT, thickness=2)
        _centred(pen, x, y, grid.width, _TILE, tile.text or "?", 14)
    pen.y += grid.height


def _draw_clue_rows(pen: Pen, block: ClueRows, pitch: float) -> None:
    left, side = pen.left + INDENT, pitch - 3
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


def _draw_word(pen: Pen, left: float, shape: Word, answer: Answer) -> None:
    """Draw the shuffled letters, and under them a box for each."""
    step = min(_TILE + 4, (pen.right - left) / len(shape.letters))
    written = [""] * len(shape.letters) if answer is None else shape.boxes(answer)
    for index, (letter, text) in enumerate(zip(shape.letters, written, strict=True)):
        x, below = left + index * step, pen.y + _PICTURE - _BOX
        pen.box(x, pen.y, step - 4, _TILE, 8, grey=LIGHT, thickness=2)
        _centred(pen, x, pen.y, step - 4, _TILE, letter, 14)
        pen.box(x, below, step - 4, _BOX, 3, grey=0, thickness=1)
        _centred(pen, x, below, step - 4, _BOX, text, 14)


def _draw_answer(pen: Pen, top: float, shape: Shape, answer: Answer) -> None:
    """Draw the boxes, all as wide whatever the answer, and fill them in if there is one."""
    count, group, widest = 1, 1, _BOX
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
