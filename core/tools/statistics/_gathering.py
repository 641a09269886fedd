"""From a table's rows to the cells of one column, with their names and what is set aside."""

import re
from collections.abc import Sequence

from core.reading.sheet import Sheet
from core.tools.statistics import _labels, rows
from core.tools.statistics._cells import Cells, Reason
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
        kept: list[Sequence[str]] = []
        lines: list[int] = []
        cells = Cells([], lines)
        if (
            self._headings
            and (title := cell(self._headings, place))[:1].isdigit()
            and is_mark(title)
        ):
            kept.append(self._headings)
            lines.append(self._heading_line)
            cells.aside[0] = Reason.HEADING
        # An unquoted 7,5 in a comma-separated row would otherwise be read as 7.
        widest = self._width if self._sheet.delimiter == "," else 0
        narrowest = max(2, self._width)
        headings, aside, doubtful = self._headings, self._aside, set(self._doubtful)
        noted = doubtful.union(aside)
        for index, (line, row) in enumerate(self._sheet, -self._start):
            if index < 0 or row == headings:
                continue
            if len(row) < narrowest and rows.is_decoration(row[0]):
                continue
            if not row[0] and all(map(rows.is_decoration, filter(None, row))):
                continue  # the rule under a Markdown table's headings
            if index in noted:
                if index in aside:
                    cells.aside[len(kept)] = aside[index]
                elif not 0 < widest < len(row):
                    cells.doubtful.append(len(kept))
            if 0 < widest < len(row) and index not in aside:
                cells.overlong.append(line)
            else:
                kept.append(row)
                lines.append(line)
        cells.texts = [row[place] if place < len(row) else "" for row in kept]
        if cells.aside or set(self._roles.names) - {place}:
            cells.name = lambda index: _tidy(name_of(kept[index], self._roles))
        return cells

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
