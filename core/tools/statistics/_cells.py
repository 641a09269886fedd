"""What one column holds, and why a row of it may not count."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import pairwise
from typing import TypeVar

T = TypeVar("T")

Key = tuple[int, int]
"""A cell's row, and its place among the cells taken from that row."""


class Reason(StrEnum):
    """The values are what JSON output says."""

    HEADING = "heading"
    WEIGHTS = "weights"
    SUMMARY = "summary"
    NOTE = "note"
    TEST_PUPIL = "test-pupil"
    ABSENT = "absent"
    EMPTY = "empty"
    UNREADABLE = "unreadable"
    CHOSEN = "chosen"


@dataclass
class Cells:
    """What one column holds, with the row of each cell."""

    texts: list[str]
    lines: Sequence[int]
    overlong: list[int] = field(default_factory=list)
    """Rows left out for having more cells than there are headings."""
    name: Callable[[int], str] | None = None
    """Gives the name beside the cell at an index. Names are only put together when asked for."""
    aside: dict[int, Reason] = field(default_factory=dict)
    """By index, the cells of rows that are not data."""
    doubtful: list[int] = field(default_factory=list)
    """The cells that look a little like totals, and count all the same."""

    def name_at(self, index: int) -> str:
        return self.name(index) if self.name else ""

    def key(self, index: int) -> Key:
        line = self.lines[index]
        return line, index - bisect_left(self.lines, line)

    def index(self, key: Key) -> int | None:
        index = bisect_left(self.lines, key[0]) + key[1]
        return index if index < len(self.lines) and self.lines[index] == key[0] else None

    def without(self, indexes: Collection[int]) -> "Cells":
        """Return only the texts and rows of the other cells."""
        if not indexes:
            return Cells(self.texts, self.lines, self.overlong)
        return Cells(all_but(self.texts, indexes), all_but(self.lines, indexes), self.overlong)


def all_but(items: Sequence[T], indexes: Collection[int]) -> list[T]:
    kept: list[T] = []
    for before, after in pairwise([-1, *sorted(indexes), len(items)]):
        kept += items[before + 1 : after]
    return kept
