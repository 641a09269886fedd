"""A finished word search: its grid, where each word is, and which words were left out."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Self

Cell = tuple[int, int]
"""A row and a column, counted from 0."""

SIDES = range(4, 101)

_FORWARDS = ((0, 1), (1, 0), (1, 1), (-1, 1))
DIRECTIONS: dict[int, tuple[Cell, ...]] = {
    2: _FORWARDS[:2],
    4: _FORWARDS,
    8: (*_FORWARDS, *((-d_row, -d_col) for d_row, d_col in _FORWARDS)),
}
"""Across and down; those and the diagonals that read from the left; all of them backwards too."""


@dataclass(frozen=True)
class Placement:
    """A hidden word, as it is spelled in the list, and its cells."""

    word: str
    row: int
    col: int
    d_row: int
    d_col: int
    length: int

    @property
    def cells(self) -> list[Cell]:
        return [(self.row + i * self.d_row, self.col + i * self.d_col) for i in range(self.length)]

    @property
    def ends(self) -> tuple[Cell, Cell]:
        last = self.length - 1
        return (self.row, self.col), (self.row + last * self.d_row, self.col + last * self.d_col)


class Why(StrEnum):
    """Why a word is not in the grid."""

    TOO_LONG = "too-long"
    INSIDE_OTHERS = "inside-others"
    """Other words spell it more than once, or only in a direction that is not allowed."""
    NO_ROOM = "no-room"


@dataclass(frozen=True)
class Puzzle:
    """Each word can be read exactly once in the grid, looking in all eight directions."""

    grid: tuple[str, ...]
    """A string for each row, a character for each cell."""
    words: tuple[Placement, ...]
    """In alphabetical order, which says nothing about where they are."""
    unplaced: tuple[tuple[str, Why], ...] = ()
    clues: tuple[str, ...] = ()
    """For each of `words`, what the list shows in its place; empty where it shows the word.

    With clues, `words` are in the order of their clues, which gives no first letter away.
    """

    def clue(self, number: int) -> str:
        """Return the clue that stands for a word of the list, if it has one."""
        return self.clues[number] if self.clues else ""

    @property
    def rows(self) -> int:
        return len(self.grid)

    @property
    def cols(self) -> int:
        return len(self.grid[0])

    @property
    def coverage(self) -> float:
        """The share of cells that are in a word."""
        return len({cell for word in self.words for cell in word.cells}) / (self.rows * self.cols)

    def to_json(self) -> dict[str, Any]:
        return {
            "grid": list(self.grid),
            "words": [dict(vars(word)) for word in self.words],
            "unplaced": [[word, why.value] for word, why in self.unplaced],
            **({"clues": list(self.clues)} if self.clues else {}),
        }

    @classmethod
    def from_json(cls, value: dict[str, Any]) -> Self:
        return cls(
            tuple(value["grid"]),
            tuple(Placement(**word) for word in value["words"]),
            tuple((word, Why(why)) for word, why in value["unplaced"]),
            tuple(value.get("clues", ())),
        )


def line_between(start: Cell, end: Cell) -> list[Cell] | None:
    """Return the cells from one to another, or None if they share no row, column or diagonal."""
    rows, cols = end[0] - start[0], end[1] - start[1]
    if rows and cols and abs(rows) != abs(cols):
        return None
    steps = max(abs(rows), abs(cols))
    d_row, d_col = rows // (steps or 1), cols // (steps or 1)
    return [(start[0] + i * d_row, start[1] + i * d_col) for i in range(steps + 1)]
