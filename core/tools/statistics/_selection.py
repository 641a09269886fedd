"""Which cells count: what the reader decided, and what the user changed."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from core import formats
from core.errors import UserError
from core.i18n import Translator
from core.reading.numbers import excerpt
from core.reading.text import fold
from core.tools.statistics._cells import Cells, Key, Reason
from core.tools.statistics._marks import Dash, Slash

_ = Translator("statistics")

WHY = {
    Reason.HEADING: _.later("a heading"),
    Reason.WEIGHTS: _.later("weights or points"),
    Reason.SUMMARY: _.later("a total or a summary"),
    Reason.NOTE: _.later("a note"),
    Reason.TEST_PUPIL: _.later("a test pupil"),
    Reason.ABSENT: _.later("no mark"),
    Reason.EMPTY: _.later("an empty cell"),
    Reason.UNREADABLE: _.later("not a number"),
    Reason.CHOSEN: _.later("your choice"),
}
NO_MARK = (Reason.ABSENT, Reason.EMPTY)
"""A cell like these counts as 0 when it is put back."""

_MOST_NAMED = 4


@dataclass(frozen=True)
class Choices:
    """Where the user overrules the reader. A text is a name, a reason, or rows such as 3,7-9."""

    keep: frozenset[Key | str] = frozenset()
    leave_out: frozenset[Key | str] = frozenset()
    dash: Dash | None = None
    slash: Slash | None = None


class Entry(NamedTuple):
    line: int
    name: str
    text: str
    reason: Reason | None
    """Why it is left out, or None if it counts."""

    def label(self) -> str:
        heading = self.text if self.reason is Reason.HEADING else ""
        return excerpt(heading or self.name or self.text) or _("row {row}", row=self.line)


@dataclass
class Selection:
    cells: Cells
    found: dict[int, Reason] = field(default_factory=dict)
    """By index, what the reader would leave out."""
    out: dict[int, Reason] = field(default_factory=dict)
    """What is left out, after the user's choices."""

    def __len__(self) -> int:
        return len(self.cells.texts)

    def entry(self, index: int) -> Entry:
        cells = self.cells
        return Entry(
            cells.lines[index], cells.name_at(index), cells.texts[index], self.out.get(index)
        )

    def left_out(self) -> Iterator[Entry]:
        return map(self.entry, sorted(self.out))

    def names(self) -> list[str]:
        """Return the name of each cell that counts."""
        return [self.cells.name_at(index) for index in range(len(self)) if index not in self.out]

    def reviewed(self, place: int) -> int:
        """Return the index of the cell at this place, when those in question come first."""
        first = self._in_question
        if place < len(first):
            return first[place]
        place -= len(first)
        return place + bisect_right(range(len(first)), place, key=lambda i: first[i] - i)

    @cached_property
    def _in_question(self) -> list[int]:
        return sorted({*self.found, *self.cells.doubtful})

    def briefly(self) -> str:
        """Name the rows left out that a user might have taken for data."""
        told = self.told
        return _("Left out: {names}.", names=self.listed(told)) if told else ""

    @cached_property
    def told(self) -> list[int]:
        """Return the cells left out, less ruled lines, nameless blanks and what is a problem."""
        texts = self.cells.texts
        return sorted(
            index
            for index, reason in self.out.items()
            if reason is not Reason.UNREADABLE
            and (texts[index] or (reason is Reason.EMPTY and self.cells.name_at(index)))
            and (reason is not Reason.NOTE or texts[index][:1].isalnum())
        )

    def listed(self, indexes: Sequence[int]) -> str:
        return some([self.entry(index).label() for index in indexes[:_MOST_NAMED]], len(indexes))

    def indexes(self, wanted: Iterable[Key | str]) -> set[int]:
        """Return the cells that the user means, or raise `UserError` for a text that finds none."""
        chosen: set[int] = set()
        for each in wanted:
            if isinstance(each, str):
                chosen.update(self._search(each))
            elif (index := self.cells.index(each)) is not None:
                chosen.add(index)
        return chosen

    def _search(self, text: str) -> list[int]:
        if text in list(Reason):
            return [index for index, reason in self.found.items() if reason == text]
        lines, found = self.cells.lines, list[int]()
        if re.fullmatch(r"[0-9]{1,9}(?:[-,][0-9]{1,9})*", text):
            for part in text.split(","):
                ends = list(map(int, part.split("-")))
                rows = range(bisect_left(lines, min(ends)), bisect_right(lines, max(ends)))
                if not rows:
                    raise UserError(_("There is no value in row {row}.", row=part))
                found += rows
            return found
        name = fold(text)
        found = [index for index in range(len(self)) if fold(self.cells.name_at(index)) == name]
        if not (name and found):
            raise UserError(_("No row is called “{name}”.", name=excerpt(text)))
        return found


def some(names: Sequence[str], count: int) -> str:
    """Join the first names of `count`, and say how many more there are."""
    joined = ("; " if any("," in name for name in names) else ", ").join(names)
    if count <= len(names):
        return joined
    return _("{names} and {n} more", names=joined, n=formats.listed(count - len(names)))
