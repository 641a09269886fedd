"""From a table's rows to the cells of one column, with their names and what is set aside."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from operator import itemgetter

from core.reading.sheet import Sheet
from core.tools.statistics import _labels, rows
from core.tools.statistics._cells import Cells, Reason, all_but
from core.tools.statistics._marks import is_absent, is_mark
from core.tools.statistics._sifting import name_of, sift
from core.tools.statistics._table import Roles, cell
from core.tools.statistics._typed_lists import name_and_marks

_LIST_MARK = r"^(?:[-–—•*] *|[0-9]{1,3}(?:\.-|[.)])? +(?=[^\W\d]{2}[^\W\d]*(?:\W|$))(?!ESO))"


def lone(texts: list[str], lines: Sequence[int], headed: bool) -> Cells:
    """Return a column that stands alone. If `headed`, its first cell is a heading like 2026."""
    aside = {0: Reason.HEADING} if headed else {}
    names: dict[int, str] = {}
    end = rows.data_end(lambda index: [texts[index]], lines, 0)
    aside |= {i: Reason.NOTE for i in range(end, len(texts)) if not is_mark(texts[i])}
    for index in list(_labels.telling(texts)):
        name, *marks = name_and_marks(texts[index])
        label = _labels.read_label(name)
        if not label or label.faint or not (label.whole or label.sure) or is_mark(texts[index]):
            continue
        aside[index] = Reason.WEIGHTS if label.measure == "scale" else Reason.SUMMARY
        if marks:
            names[index], texts[index] = name, marks[-1]
        elif _is_alone(texts, index + 1):  # "Media" on one line, and its value on the next
            aside[index + 1], names[index + 1] = aside[index], name
    return Cells(texts, lines, name=(lambda i: names.get(i, "")) if names else None, aside=aside)


def _tidy(name: str) -> str:
    return re.sub(_LIST_MARK, "", name.strip("*: "))


def _is_alone(texts: list[str], index: int) -> bool:
    return [is_mark(text) for text in texts[index : index + 2]] in ([True], [True, False])


class Table:
    """The rows below a table's headings, sifted once for all its columns."""

    def __init__(
        self, sheet: Sheet, heading: int | None, start: int, roles: Roles, width: int
    ) -> None:
        self._sheet, self._start, self._roles = sheet, start, roles
        self._headings = None if heading is None else sheet.rows[heading]
        self._heading_line = 0 if heading is None else sheet.lines[heading]
        self._width = width
        self._aside, self._doubtful = sift(sheet.rows[start:], roles)
        for index in range(rows.data_end(sheet.rows.__getitem__, sheet.lines, start), len(self)):
            if not any(map(is_mark, sheet.rows[index][:50])):
                self._aside.setdefault(index - start, Reason.NOTE)

    def __len__(self) -> int:
        return len(self._sheet.rows)

    def lines_aside(self) -> tuple[int, ...]:
        return tuple(self._sheet.lines[self._start + index] for index in sorted(self._aside))

    def column(self, place: int) -> Cells:
        data, lines = self._sheet.rows[self._start :], self._sheet.lines[self._start :]
        # An unquoted 7,5 in a comma-separated row would otherwise be read as 7.
        widest = self._width if self._sheet.delimiter == "," else 0
        lengths = set(map(len, data))
        dropped = self._not_rows(data, min(lengths, default=0))
        wide = range(len(data)) if 0 < widest < max(lengths, default=0) else ()
        overlong = [
            i for i in wide if len(data[i]) > widest and i not in self._aside and i not in dropped
        ]
        dropped.update(overlong)
        gone = sorted(dropped)
        title = cell(self._headings or (), place)
        above = (
            [self._headings] if self._headings and title[:1].isdigit() and is_mark(title) else []
        )
        kept = above + all_but(data, gone)

        def moved(index: int) -> int:
            return len(above) + index - bisect_left(gone, index)

        cells = Cells(
            [row[place] if place < len(row) else "" for row in kept],
            [self._heading_line] * len(above) + all_but(lines, gone),
            [lines[index] for index in overlong],
            aside={0: Reason.HEADING} if above else {},
            doubtful=[
                moved(i) for i in self._doubtful if i not in dropped and i not in self._aside
            ],
        )
        cells.aside |= {moved(i): why for i, why in self._aside.items() if i not in dropped}
        if cells.aside or set(self._roles.names) - {place}:
            cells.name = lambda index: _tidy(name_of(kept[index], self._roles))
        return cells

    def _not_rows(self, data: list[list[str]], shortest: int) -> set[int]:
        """Find comments, ruled lines and repeated headings."""
        narrowest, headings = max(2, self._width), self._headings
        if shortest >= narrowest and all(map(itemgetter(0), data)) and headings not in data:
            return set()
        return {
            index
            for index, row in enumerate(data)
            if row == headings
            or (len(row) < narrowest and rows.is_decoration(row[0]))
            # The rule under a Markdown table's headings.
            or (not row[0] and all(map(rows.is_decoration, filter(None, row))))
        }

    def repeated(self, values: int, counts: int, most: int) -> Cells | None:
        """Return each value as often as the column of `counts` says, if those are whole numbers."""
        once, times = self.column(values), self.column(counts).texts
        if len(times) != len(once.texts):
            return None
        times = ["1" if index in once.aside else text for index, text in enumerate(times)]
        if not all(re.fullmatch("[0-9]{1,7}", text) for text in times):
            return None
        if sum(map(int, times)) > most:
            return None
        places = [index for index, text in enumerate(times) for _each in range(int(text))]
        return Cells(
            [once.texts[index] for index in places],
            [once.lines[index] for index in places],
            once.overlong,
            aside={bisect_left(places, index): why for index, why in once.aside.items()},
        )

    def together(self) -> Cells:
        """Return every cell of every row, as one list."""
        texts: list[str] = []
        lines: list[int] = []
        names: dict[int, str] = {}
        aside: dict[int, Reason] = {}
        for index, (line, row) in enumerate(self._sheet, -self._start):
            if index < 0 or rows.is_decoration(row[0]):
                continue
            if index in self._aside:
                name = " ".join(text for text in row if text and not is_mark(text))
                for text in list(filter(is_mark, row)) or [""]:
                    aside[len(texts)], names[len(texts)] = self._aside[index], name
                    texts.append(text)
            else:
                texts += filter(None, row)
            lines += [line] * (len(texts) - len(lines))
        name_at = (lambda index: names.get(index, "")) if names else None
        return Cells(texts, lines, name=name_at, aside=aside)

    def across(self, headings: list[str]) -> Cells:
        """Return the one row of a table that has a pupil in each column."""
        row = self._sheet.rows[self._start]
        pairs = [
            (name, text)
            for index, name in enumerate(headings)
            if is_mark(text := cell(row, index)) or is_absent(text, True) or (index and name)
        ]
        aside, doubtful = sift(pairs, Roles({0: 0, 1: 1}, [1], [0], []))
        lines = [self._sheet.lines[self._start]] * len(pairs)
        texts = [text for _name, text in pairs]
        return Cells(texts, lines, [], lambda index: pairs[index][0], aside, doubtful)
