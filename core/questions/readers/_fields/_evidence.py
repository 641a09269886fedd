"""What the cells of a column look like, from which its role is worked out."""

import re
from collections.abc import Iterable

from core.questions import rules
from core.questions.choices import Role
from core.questions.readers._fields import _cells, _names
from core.questions.readers._fields._grid import Grid, Listed
from core.questions.readers._fields._records import flag
from core.reading.text import fold

_SAMPLE = 300
MOST = 0.8
LETTER = re.compile(r"\(?[A-Ha-h][.)]?")
_DIGIT = re.compile(r"[0-8](?:[.,]0+)?")
_PLACES = re.compile(r"(?i)[0-8][.,]0+|[a-h](?:(?: ?[,;] ?| [yi] )[a-h])+|[0-6](?:(?:, |;)[0-6])+")
_ASKS = re.compile(r"[?¿]|__|(?::|…|\.\.\.)$")


def share(truths: Iterable[object]) -> float:
    counted = [bool(truth) for truth in truths]
    return sum(counted) / len(counted) if counted else 0


def _is_several(cell: str) -> bool:
    return isinstance(cell, Listed) and len(cell.options) > 1


class Evidence:
    """A grid's first rows, and the roles given to its columns so far."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.names = [_names.read(heading) for heading in grid.headings]
        rows = [
            row
            for at, row in enumerate(grid.rows[: 20 * _SAMPLE])
            if at not in grid.broken and len(row) - row.count("") > 1
        ]
        self.rows = rows[:_SAMPLE]
        self.roles: list[Role] = [""] * len(self.names)
        self.doubt = ""
        self.guessed = False

    def _named(self, *kinds: str) -> list[int]:
        return [
            at for at, name in enumerate(self.names) if name.kind in kinds and not self.roles[at]
        ]

    def _free(self) -> list[int]:
        return [at for at in self._named("", "title") if self._cells(at)]

    def _having(self, *roles: Role) -> list[int]:
        return [at for at, role in enumerate(self.roles) if role in roles]

    def _cells(self, at: int) -> list[str]:
        return [row[at] for row in self.rows if row[at]]

    def _wording(self, at: int) -> float:
        """How much a column reads like questions, from 0 to 2."""
        cells = [cell for cell in self._cells(at) if not _is_several(cell)]
        worded = share(cell.count(" ") > 1 for cell in cells) + share(map(_ASKS.search, cells))
        return worded * len(set(cells)) / len(self.rows) if cells else 0

    def _is_series(self, at: int) -> bool:
        return share(cell.isdecimal() for cell in self._cells(at)) > MOST

    def _together(self, one: int, other: int) -> bool:
        return any(row[one] and row[other] for row in self.rows)

    def _length(self, at: int) -> float:
        mark = _cells.separator(cells := self._cells(at))
        return sum(len(_cells.split(cell, mark)) for cell in cells) / max(len(cells), 1)

    def _holds_lists(self, at: int, named: bool) -> bool:
        cells = self._cells(at)
        if not named:
            return share(isinstance(cell, Listed) for cell in cells) > 0.5
        return not cells or self._length(at) > 1.5

    def _answers(self, row: list[str], but: int) -> list[str]:
        answers = [row[at] for at in self._having("option") if at != but]
        for at in self._having("options"):
            answers += [
                option.text for option in _cells.split(row[at], _cells.separator([row[at]]))
            ]
        return answers

    def _repeats(self, at: int) -> float:
        """The share of a column's cells that are one of their row's answers."""
        return share(
            fold(row[at][:500]) in {fold(answer[:500]) for answer in self._answers(row, at)}
            for row in self.rows[:60]
            if row[at]
        )

    def _points(self, at: int) -> float:
        """The share of a column's cells that could name an answer."""
        cells = self._cells(at)
        short = share(
            isinstance(cell, Listed)
            or _names.read(cell).kind == "option"
            or _PLACES.fullmatch(cell)
            or flag(cell) is not None
            for cell in cells
        )
        lettered = share(
            LETTER.fullmatch(cell.partition(" ")[0]) and ")" in cell[:3] for cell in cells
        )
        return max(short, lettered) if short > MOST else max(short, lettered, self._repeats(at))

    def _marks(self, at: int) -> bool:
        cells = [
            cell for cell in self._cells(at) if len(cell) < 2 or rules.read_truth(cell) is None
        ]
        return max(share(map(mark.fullmatch, cells)) for mark in (LETTER, _DIGIT)) > MOST

    def _counts_rows(self, at: int) -> bool:
        cells = self._cells(at)
        return at < self._having("text", "option", "options")[0] and cells == sorted(set(cells))

    def _self_contained(self) -> bool:
        """Whether the questions are true or false, or have their answers in their own cell."""
        texts = (_cells.lettered(cell)[1] for cell in self._cells(self._having("text")[0]))
        keys = (cell for at in self._having("correct", "right") for cell in self._cells(at))
        return share(texts) >= 0.5 or share(rules.read_truth(k) is not None for k in keys) >= 0.5
