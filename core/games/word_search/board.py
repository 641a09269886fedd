"""A grid in the making, which refuses any letter that would spell a watched word by accident.

Cells are numbered row after row, with a wall at the end of each row, so a direction is one number:
the *step* from a cell to the next. The grid is held twice. As bytes, it reads a line in one slice.
As *bitboards*, integers with a bit for each cell, it finds every place where a word fits or already
stands with one shift and one AND for each letter, whatever the size of the grid.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from core.games.word_search._obscenities import indexed
from core.games.word_search.puzzle import Cell
from core.play.dice import Dice

WALL, EMPTY = 0, 1
ENCODING = "latin-1"
"""One byte for each letter, Ñ and Ç included."""

Spot = tuple[int, int]
"""A word's first cell and its step."""


def bitboard(cells: bytes | bytearray, value: int) -> int:
    """Return an integer whose bit `i` is set where ``cells[i] == value``."""
    digits = b"0" * value + b"1" + b"0" * (255 - value)
    return int(cells.translate(digits)[::-1] or b"0", 2)


def random_bit(bits: int, dice: Dice) -> int:
    """Return the position of one of the set bits, each as likely."""
    skip, position, width = dice.below(bits.bit_count()), 0, bits.bit_length()
    while width > 1:
        half = width // 2
        low = bits & ((1 << half) - 1)
        if skip < (count := low.bit_count()):
            bits, width = low, half
        else:
            bits, width, skip, position = bits >> half, width - half, skip - count, position + half
    return position


class Board:
    """Words are keys in `ENCODING`, of two letters or more."""

    def __init__(self, rows: int, cols: int, directions: Sequence[Cell]) -> None:
        self.rows, self.cols, self.stride = rows, cols, cols + 1
        self.directions = {
            d_row * self.stride + d_col: (d_row, d_col) for d_row, d_col in directions
        }
        self.axes = (1, self.stride, self.stride + 1, self.stride - 1)
        self.cells = bytearray(([EMPTY] * cols + [WALL]) * rows)
        self.placed: dict[bytes, Spot] = {}
        self.uses = dict.fromkeys(self.directions, 0)
        """How many words run along each step."""
        self._free = bitboard(self.cells, EMPTY)
        self._letters: dict[int, int] = defaultdict(int)
        self._watched: dict[bytes, tuple[bytes, ...]] = {}
        """Each watched word, forwards and backwards, under its first two letters."""
        self._forbidden = indexed(())
        self._reach = 2

    @property
    def holes(self) -> int:
        """How many cells are empty."""
        return self._free.bit_count()

    def watch(self, words: Iterable[bytes]) -> None:
        """From now on, let nothing spell these words by accident."""
        for word in words:
            self._reach = max(self._reach, len(word))
            for text in (word, word[::-1]):
                known = self._watched.get(text[:2], ())
                if text not in known:
                    self._watched[text[:2]] = (*known, text)

    def forbid(self, words: tuple[bytes, ...]) -> None:
        """Like `watch`, for one long list that many boards share."""
        self._forbidden = indexed(words)
        self._reach = max(self._reach, self._forbidden.longest)

    def lines(self) -> bytes:
        """Return every row, column and diagonal, with a wall between one and the next."""
        slices = (self.cells[first::axis] for axis in self.axes for first in range(axis))
        return bytes([WALL]).join(slices)

    def readings(self, word: bytes) -> list[Spot]:
        """Return everywhere that a word can be read, in any direction; a palindrome counts once."""
        spots = []
        for axis in self.axes:
            for text in (word,) if word == word[::-1] else (word, word[::-1]):
                starts = self._letters[text[0]]
                for index in range(1, len(text)):
                    if not (starts := starts & self._letters[text[index]] >> index * axis):
                        break
                while starts:
                    start = starts.bit_length() - 1
                    starts ^= 1 << start
                    last = start + (len(word) - 1) * axis
                    spots.append((start, axis) if text is word else (last, -axis))
        return spots

    def holds_part_of(self, word: bytes) -> bool:
        """Whether a placed word can be read within this one, either way round."""
        return any(
            text[start:end] in self.placed
            for text in (word, word[::-1])
            for end in range(2, len(word) + 1)
            for start in range(end - 1)
        )

    def openings(self, word: bytes, step: int) -> list[int]:
        """Return bitboards of where a word can start: anywhere, across one letter, across two..."""
        axis = abs(step)
        fits, crossing = -1, [-1]
        for index, letter in enumerate(word if step > 0 else word[::-1]):
            same = self._letters[letter] >> index * axis
            if not (fits := fits & (same | self._free >> index * axis)):
                return []
            if same & fits:
                crossing = [-1] + [
                    more | fewer & same
                    for fewer, more in zip(crossing, [*crossing[1:], 0], strict=True)
                ]
        shift = 0 if step > 0 else (len(word) - 1) * axis
        return [(fits & bits) << shift for bits in crossing if fits & bits]

    def place(self, word: bytes, spot: Spot) -> bool:
        """Write a word where it fits, unless that would spell a watched word by accident.

        A watched word that is not placed may lie within this one, as SOL does in GIRASOL.
        """
        start, step = spot
        span = range(start, start + len(word) * step, step)
        fresh = [cell for cell in span if self.cells[cell] == EMPTY]
        for cell, letter in zip(span, word, strict=True):
            self.cells[cell] = letter
        # The word itself may not be watched yet: its new letters could spell it a second time.
        if not self._spells_watched(fresh, span):
            self._toggle(fresh)
            if len(self.readings(word)) == 1:
                self.placed[word] = spot
                self.uses[step] += 1
                self.watch([word])
                return True
            self._toggle(fresh)
        for cell in fresh:
            self.cells[cell] = EMPTY
        return False

    def pad(self, letters: dict[int, int]) -> None:
        """Write filler letters by cell, over any earlier filler, with no check."""
        for cell, letter in letters.items():
            self.cells[cell] = letter
        self._letters = defaultdict(int, {v: bitboard(self.cells, v) for v in set(self.cells)})
        self._free = self._letters[EMPTY]

    def repad(self, cell: int, letter: int) -> bool:
        """Change a filler letter, unless that would spell a watched word. `pad` must follow."""
        before, self.cells[cell] = self.cells[cell], letter
        if self._spells_watched([cell], range(0)):
            self.cells[cell] = before
            return False
        return True

    def _toggle(self, cells: Iterable[int]) -> None:
        for cell in cells:
            self._letters[self.cells[cell]] ^= 1 << cell
            self._free ^= 1 << cell

    def _spells_watched(self, fresh: list[int], span: range) -> bool:
        for axis in self.axes:
            along = bool(span) and axis == abs(span.step)
            for cell in fresh:
                for first, text in self._watched_through(cell, axis):
                    within = along and first in span and first + (len(text) - 1) * axis in span
                    if not within or text in self.placed or text[::-1] in self.placed:
                        return True
        return False

    def _watched_through(self, cell: int, axis: int) -> Iterator[tuple[int, bytes]]:
        """Yield each watched text that passes through a cell along an axis, with its first cell."""
        back = min(self._reach - 1, cell // axis)
        origin = cell - back * axis
        line = bytes(self.cells[origin : cell + self._reach * axis : axis])
        forbidden, prefix = self._forbidden.by_prefix, self._forbidden.prefix
        for start in range(back, -1, -1):
            if line[start] <= EMPTY:
                return
            texts = self._watched.get(line[start : start + 2], ())
            texts += forbidden.get(line[start : start + prefix], ())
            if texts and line.startswith(texts, start):
                for text in texts:
                    if start + len(text) > back and line.startswith(text, start):
                        yield origin + start * axis, text
