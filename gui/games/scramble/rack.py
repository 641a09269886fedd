"""The shuffled letters, and which of them the answer so far has taken."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF, Qt

from gui.widgets.tiles import Tile, TileRow

_GAP = 0.12  # of a tile's side
_MOST_IN_A_LINE = 14


class LetterRow(TileRow):
    """Tiles to click, which go on to a second line when a user's word is very long."""

    def __init__(self, tallest: int, captions: bool = False) -> None:
        super().__init__(tallest=tallest, shortest=56, captions=captions)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.level_with: LetterRow = self
        """The row whose tiles these stand in line with, and so must be no larger than."""

    def _largest_side(self) -> float:
        return min(super()._largest_side(), self.level_with._room)

    def tile_area(self, index: int) -> QRectF:
        if len(self.tiles) <= _MOST_IN_A_LINE:
            return super().tile_area(index)
        across = ceil(len(self.tiles) / 2)
        step = min(self.width() / across, self.height() / 2)
        line, place = divmod(index, across)
        left = (self.width() - across * step) / 2 + place * step
        top = self.height() / 2 + (line - 1) * step
        margin = step * _GAP / 2
        return QRectF(left, top, step, step).adjusted(margin, margin, -margin, -margin)


class Rack(LetterRow):
    """The letters to choose from. One that the answer uses leaves its hollow behind."""

    def __init__(self) -> None:
        super().__init__(tallest=170)
        self.letters = ""
        self.taken: list[int | None] = []
        """For each letter of the answer, the tile that it took, if one was free."""

    def lay(self, letters: str) -> None:
        self.letters, self.taken = letters, []

    def follow(self, answer: Sequence[str], clicked: int | None = None) -> None:
        """Take a tile for each letter. Among equal ones, those already taken or `clicked` go."""
        wanted = [index for index in (*self.taken, clicked) if index is not None]
        free = wanted + [index for index in range(len(self.letters)) if index not in wanted]
        self.taken = []
        for letter in answer:
            index = next((index for index in free if self.letters[index] == letter), None)
            self.taken.append(index)
            if index is not None:
                free.remove(index)
        self.set_tiles(
            Tile(letter, "pink", "empty" if index in self.taken else "solid")
            for index, letter in enumerate(self.letters)
        )
