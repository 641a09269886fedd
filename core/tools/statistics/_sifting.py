"""Which rows of a table are not data: weights, points possible, subtotals, means and the like.

A label alone often settles it. Where it could be a pupil's name, as Máximo and Media can, the
row's place, its list number and whether its value is what the label claims settle it.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

from core import formats
from core.reading.numbers import spelling_of
from core.reading.sheet import Number
from core.tools.statistics import _labels
from core.tools.statistics._cells import Reason
from core.tools.statistics._labels import Label
from core.tools.statistics._marks import is_absent, is_mark, undashed
from core.tools.statistics._table import Roles, cell

_MOST_CHECKED = 1000
"""In a longer table the rows' values are not compared, and labels and places decide alone."""
_MOST_COLUMNS = 4
_EDGE = 15
"""How many rows at each end may be weights or summaries with no word to say so."""


class Sifted(NamedTuple):
    aside: dict[int, Reason]
    doubtful: list[int]


def sift(rows: Sequence[Sequence[str]], roles: Roles) -> Sifted:
    """Return, by index, the rows to leave out, and those that count though they raise a doubt."""
    return _Sieve(rows, roles).run()


def name_of(row: Sequence[str], roles: Roles) -> str:
    """Return a row's name or, if it has none, whatever words it holds."""
    name = " ".join(filter(None, (cell(row, index) for index in roles.names)))
    if name[:1].isalpha() or (name and not is_mark(name)):
        return name
    texts = (text for text in row[:50] if text and not is_mark(text) and not is_absent(text, True))
    return " ".join(texts) or name


class _Sieve:
    def __init__(self, rows: Sequence[Sequence[str]], roles: Roles) -> None:
        self._rows, self._roles = rows, roles
        self._aside: dict[int, Reason] = {}
        self._doubtful: list[int] = []
        self._labels: dict[int, Label] = {}
        self._uses: Counter[str] = Counter()

    def run(self) -> Sifted:
        count = len(self._rows)
        edges = {*range(min(_EDGE, count)), *range(max(0, count - _EDGE), count)}
        suspects = []
        for index in sorted(edges.union(self._suspects())):
            if label := _labels.read_label(name := self._name(index)):
                self._labels[index] = label
                self._uses[name] += 1
            if label or count <= _MOST_CHECKED or index in edges:
                suspects.append(index)
        for index in suspects:
            if reason := self._judge(index):
                self._aside[index] = reason
        if all(index in self._aside or not self._has_marks(index) for index in range(count)):
            return Sifted({}, [])  # a table of nothing but totals is a list of them
        return Sifted(self._aside, self._doubtful)

    def _suspects(self) -> Iterator[int]:
        if len(self._rows) <= _MOST_CHECKED:
            yield from range(len(self._rows))
            return
        yield from _labels.telling(map(itemgetter(0), self._rows))
        for column in filter(None, self._roles.names):
            yield from _labels.telling(cell(row, column) for row in self._rows)

    def _judge(self, index: int) -> Reason | None:
        name = self._name(index)
        if _labels.is_test_pupil(name):
            return Reason.TEST_PUPIL
        if _labels.heads_names(name) and not self._has_marks(index):
            return Reason.HEADING
        label = self._labels.get(index)
        if label is None:
            return self._judge_unlabelled(index, name)
        if self._uses[name] > max(2, (0.5 if label.sure else 0.4) * len(self._rows)):
            return None  # a category
        at_top = self._is_at_top(index)
        if self._is_weights(index, label) if label.measure == "scale" else self._sums(index, label):
            weights = label.measure == "scale" or (label.measure == "max" and at_top)
            return Reason.WEIGHTS if weights else Reason.SUMMARY
        near_an_end = at_top or self._is_closing(index)
        if label.first_name and not (self._is_ceiling(index) or self._matches(index, label)):
            return None
        if label.sure or (label.whole and near_an_end and not label.faint):
            self._doubt(index)
        return None

    def _is_weights(self, index: int, label: Label) -> bool:
        if label.sure and label.whole:
            return True
        at_top = self._is_at_top(index)
        if self._is_numbered(index) or not (at_top or self._is_closing(index)):
            return False
        if label.whole or self._lacks_number(index) or self._is_odd_percentage(index):
            return True
        return at_top and (label.sure or self._adds_up_to_all(index))

    def _sums(self, index: int, label: Label) -> bool:
        """Say whether a row with the label of a summary is one."""
        if self._is_numbered(index):
            return label.sure and label.whole
        if label.whole and (label.sure or not self._roles.names):
            return True
        closing, follows = self._is_closing(index), self._aside.get(index - 1) is Reason.SUMMARY
        if label.faint:
            return follows and closing
        if label.sure:
            return closing or follows or self._lacks_number(index) or self._matches(index, label)
        if not label.whole:
            if self._lacks_number(index) or (closing and follows):
                return True
            if not self._matches(index, label):
                return False
            # One pupil in ten has the mean of those above by chance.
            if label.measure == "sum" or self._is_finer(index) or self._names_a_group(index):
                return True
            self._doubt(index)
            return False
        if self._lacks_number(index) or (follows and (closing or self._matches(index, label))):
            return True
        at_top = self._is_at_top(index)
        if label.measure == "mean" and self._has_levels:
            return False
        if not self._has_marks(index):
            return not label.first_name
        if label.first_name and closing and self._is_counted_below(index):
            return False
        if (closing or at_top) and self._is_one_word_among_full_names(index):
            return not label.first_name or self._matches(index, label) or self._is_ceiling(index)
        if at_top:
            several = len(self._roles.marks) > 1
            return several and label.measure == "max" and self._is_ceiling(index)
        if closing and (label.measure == "count" or len(self._rows) > _MOST_CHECKED):
            return not label.first_name or self._labels.get(index + 1) is not None
        in_a_block = index + 1 in self._labels or self._uses[self._name(index)] > 1
        alone = not label.first_name and len(self._roles.marks) > 1
        return (closing or in_a_block or alone) and self._matches(index, label, loosely=closing)

    def _judge_unlabelled(self, index: int, name: str) -> Reason | None:
        count = len(self._rows)
        if not (self._roles.names or self._identifiers) or count < 3 or self._is_numbered(index):
            return None
        nameless = not name and self._are_named
        odd = nameless or self._lacks_number(index)
        if index < _EDGE and self._is_at_top(index) and self._has_marks(index):
            if nameless or self._is_odd_percentage(index):
                return Reason.WEIGHTS
            ceiling, whole = self._is_ceiling(index), self._adds_up_to_all(index)
            if (odd and (ceiling or whole)) or (whole and self._towers(index)):
                return Reason.WEIGHTS
            if ceiling and self._towers(index):
                self._doubt(index)
        last = index >= count - _EDGE and self._is_closing(index)
        follows = self._aside.get(index - 1) is Reason.SUMMARY
        if not (odd or last) or not self._has_marks(index):
            return None
        if last and self._is_foot(index, name):
            return Reason.NOTE
        if odd and follows and index >= count - _EDGE:
            return Reason.SUMMARY
        if odd and any(self._matches(index, Label(each, False, True)) for each in ("sum", "mean")):
            if not name or len(self._roles.marks) > 1:
                return Reason.SUMMARY
            self._doubt(index)
        elif nameless or follows or (count > 4 and self._matches(index, Label("sum", False, True))):
            self._doubt(index)
        return None

    def _is_foot(self, index: int, name: str) -> bool:
        """Say whether it is such as "Página 1 de 2" or "Curso 2026", under rows that are not."""
        text = cell(self._rows[index], self._roles.marks[0])
        if _labels.is_page(name):
            return " " in text and not _labels.is_page(self._name(index - 1))
        if not (re.fullmatch(r"20[0-9]{2}(?:/[0-9]+)?", text) and self._columns):
            return False
        titled = _labels.is_title(name) or re.search("[0-9]", name)
        return bool(titled) and all((value or 0) < 500 for value in self._columns[0][:index])

    def _doubt(self, index: int) -> None:
        label = self._labels.get(index)
        suspect = not self._is_numbered(index) or (label and not label.first_name)
        if suspect and self._has_marks(index) and index not in self._doubtful[-1:]:
            self._doubtful.append(index)

    def _name(self, index: int) -> str:
        row = self._rows[index]
        name = name_of(row, self._roles)
        # "Total" may stand in the column of groups or list numbers, and a count beside it.
        label = _labels.read_label(row[0]) if row[0] != name else None
        return row[0] if label and label.sure and label.whole else name

    def _has_marks(self, index: int) -> bool:
        return any(is_mark(cell(self._rows[index], each)) for each in self._roles.marks[:50])

    def _is_at_top(self, index: int) -> bool:
        """Say whether no row of data lies between this one and the headings."""
        for above in range(index - 1, max(-1, index - _EDGE), -1):
            if self._aside.get(above) is Reason.HEADING:
                return True
            if above not in self._aside and self._has_marks(above):
                return False
        return index < _EDGE

    def _is_closing(self, index: int) -> bool:
        """Say whether only summaries and notes follow this row."""
        below = range(index + 1, len(self._rows))
        return len(below) < 2 * _EDGE and all(
            each in self._labels or not self._has_marks(each) or self._lacks_number(each)
            for each in below
        )

    def _is_numbered(self, index: int) -> bool:
        texts = (cell(self._rows[index], each) for each in self._identifiers)
        return any("@" in text or (text and not _labels.read_label(text)) for text in texts)

    def _lacks_number(self, index: int) -> bool:
        return bool(self._identifiers) and not self._is_numbered(index)

    def _is_one_word_among_full_names(self, index: int) -> bool:
        full = sum(" " in name for name in self._names)
        return " " not in self._name(index) and full >= max(2, 0.8 * len(self._names))

    def _is_odd_percentage(self, index: int) -> bool:
        """Say whether this row is in percentages and those below it are not."""
        first, *below = (
            ["%" in text for each in self._roles.marks if is_mark(text := cell(row, each))]
            for row in self._rows[index : index + 4]
        )
        return bool(first) and all(first) and any(below) and not any(map(any, below))

    def _adds_up_to_all(self, index: int) -> bool:
        values = [_value(cell(self._rows[index], each)) for each in self._roles.marks]
        found = [value for value in values if value is not None]
        return len(found) > 1 and sum(found) in (1, 100)

    def _is_counted_below(self, index: int) -> bool:
        """Say whether the closing rows treat this Máximo as a pupil."""
        below = [each for each in range(index + 1, len(self._rows)) if each in self._labels]
        if any(self._labels[each].measure == self._labels[index].measure for each in below):
            return True
        return any(
            self._matches(each, label) and not self._matches(each, label, without=index)
            for each in below[:1]
            if (label := self._labels[each]).measure in ("mean", "sum")
        )

    def _towers(self, index: int) -> bool:
        """Say whether the row is over 10 and all that follow are marks out of 10."""
        return bool(self._columns) and all(
            (column[index] or 0) > 10 and all((value or 0) <= 10 for value in column[index + 1 :])
            for column in self._columns
        )

    def _is_finer(self, index: int) -> bool:
        """Say whether the row has a value with more decimals than any pupil above."""

        def decimals(value: Decimal | None) -> int:
            return -int(value.normalize().as_tuple().exponent) if value else 0

        above = [each for each in range(index) if each not in self._aside]
        return any(
            decimals(column[index]) > max(0, *(decimals(column[each]) for each in above))
            for column in self._columns
        )

    def _names_a_group(self, index: int) -> bool:
        """Say whether the Norte of "Media Norte" is a heading or a cell of its own above."""
        own = _labels.own_words(self._name(index))
        return any(
            _labels.own_words(text) == own
            for above in range(max(0, index - 60), index)
            for place, text in enumerate(self._rows[above][:5])
            if place not in self._roles.names or not self._has_marks(above)
        )

    def _is_ceiling(self, index: int) -> bool:
        """Say whether each value is a round number that no other row passes."""
        pairs = [(column[index], column) for column in self._columns]
        tops = [
            value % 5 == 0 and all(other is None or other <= value for other in column)
            for value, column in pairs
            if value is not None
        ]
        return bool(tops) and all(tops)

    def _matches(self, index: int, label: Label, loosely: bool = False, without: int = -1) -> bool:
        """Say whether the row holds that measure of the rows above it, or of their last group."""
        if not self._columns:
            return False
        above = [each for each in range(index) if each not in self._aside and each != without]
        since = max((each for each in self._aside if above and each < above[-1]), default=-1)
        for group in (above, [each for each in above if each > since]):
            agree = [
                _agrees(value, label.measure, [column[each] for each in group], loosely)
                for column in self._columns
                if (value := column[index]) is not None
            ]
            if agree and all(agree):
                return True
        return False

    @cached_property
    def _columns(self) -> list[list[Decimal | None]]:
        if len(self._rows) > _MOST_CHECKED:
            return []
        marks = self._roles.marks[:_MOST_COLUMNS]
        return [[_value(cell(row, each)) for row in self._rows] for each in marks]

    @cached_property
    def _plain_rows(self) -> list[Sequence[str]]:
        first = range(min(len(self._rows), 100))
        return [self._rows[i] for i in first if i not in self._labels and self._has_marks(i)]

    @cached_property
    def _names(self) -> list[str]:
        return [name_of(row, self._roles) for row in self._plain_rows]

    @cached_property
    def _are_named(self) -> bool:
        """Whether most rows have a name, apart from the ends, where weights and means stand."""
        inner = self._names[1:-1] if len(self._names) > 3 else self._names
        return sum(map(bool, inner)) >= max(2, 0.6 * len(inner))

    @cached_property
    def _has_levels(self) -> bool:
        """Whether the first rows are Alta or Baja, so that Media is a level too."""
        first = filter(None, map(self._labels.get, range(3)))
        return any(label.faint and label.measure in ("max", "min") for label in first)

    @cached_property
    def _identifiers(self) -> list[int]:
        """The columns of list numbers and the like that most rows fill."""
        rows = self._plain_rows
        return [
            column
            for column in self._roles.identifiers
            if column not in self._roles.names
            and sum(bool(cell(row, column)) for row in rows) > 0.6 * len(rows)
        ]


def _value(text: str) -> Decimal | None:
    if type(text) is Number:
        return Decimal(text)
    spelling = spelling_of(undashed(text).partition("/")[0]) if len(text) < 40 else None
    value = spelling.read(text, formats.separators()[1]).value if spelling else None
    return value if value is not None and abs(value.adjusted()) < 20 else None


def _agrees(value: Decimal, measure: str, cells: list[Decimal | None], loosely: bool) -> bool:
    values = sorted(each for each in cells if each is not None)
    n = len(values)
    if n < 2:
        return False
    total = sum(values, Decimal(0))
    if measure in ("max", "min", "mode"):
        counts = Counter(values)
        common = counts[value] == max(counts.values())
        return common if measure == "mode" else value == values[-1 if measure == "max" else 0]
    squares = sum(((each - total / n) ** 2 for each in values), Decimal(0))
    results = {
        "sum": [total],
        "mean": [total / n, total / len(cells)],  # an absent pupil may have counted as 0
        "median": [(values[(n - 1) // 2] + values[n // 2]) / 2],
        "spread": [values[-1] - values[0], (squares / n).sqrt(), (squares / (n - 1)).sqrt()],
    }
    rounding = Decimal(1).scaleb(max(-6, min(0, int(value.as_tuple().exponent)))) / 2
    slack = max(rounding, abs(value) / 20) if loosely else rounding
    return any(abs(value - result) <= slack for result in results.get(measure, ()))
