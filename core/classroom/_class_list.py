"""Finds the pupils' names in a class list, as schools export it and teachers type it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from core import formats
from core.classroom._classes import LONGEST_NAME
from core.classroom._list_headings import Role, is_second, role_of, sounds_like_title
from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.reading.tables import Sheet, is_workbook, read_delimited, read_tables
from core.reading.text import MEGABYTE, clean, decode, fold, read_bytes

_ = Translator("classroom")

_LARGEST = 5 * MEGABYTE
MOST_ROWS = 5000
"""A whole school's export, from which one group is picked."""
_MOST_COLUMNS, _LONGEST_CELL, _HEADING_WITHIN = 100, 200, 30
_MOST_GROUPS, _FEW_ROWS = 20, 7

_NUMBERING = re.compile(r"^(?:[-–•*·]\s*|\d{1,3}(?:\s*[-–.)º°]+\s*|\s+))(?=[^\W\d_])")
_MAIL = re.compile(r"[<(]?(?<![^\s<(])[^\s<>()@]+@[^\s<>()]+[>)]?")
_WEB_PAGE = re.compile(r"\s*<(?:!doctype|html|head|meta|table|\?xml)", re.IGNORECASE)
_LETTER = re.compile(r"[^\W\d_]")
_SUM = re.compile(r"(?:total(?:es|s)?|promedio|average)\b|(?:media|mitjana|points possible)$")

Row = list[str]


class Reading(NamedTuple):
    """One way to understand a list."""

    names: list[str]
    left_out: list[str]
    """The rows below any heading that gave no name, and those taken for a title."""


class Part(NamedTuple):
    """A sheet, or one of the groups on it."""

    title: str
    readings: list[Reading]
    """The likeliest first."""
    sure: bool
    """False if the user has to say which reading is right."""


def read_file(path: Path, progress: Progress | None = None) -> list[Part]:
    """Return the lists in a spreadsheet or text file. Raises `UserError` if it has no names."""
    data = read_bytes(path, _LARGEST)
    if is_workbook(data):
        return _parts(read_tables(data, progress=progress))
    if _WEB_PAGE.match(text := decode(data)):
        return _parts(_web_tables(text))
    return read_text(text, progress)


def read_text(text: str, progress: Progress | None = None) -> list[Part]:
    """Like `read_file`, for what is pasted or typed."""
    if len(text) > _LARGEST or text.count("\n") > 10 * MOST_ROWS:
        raise _too_long()
    sheet = read_delimited(text := clean(text), progress=progress)
    if sheet.delimiter == "," and _commas_are_in_names(text, sheet):
        sheet = read_delimited(text, "", progress)
    return _parts([sheet])


def _web_tables(text: str) -> list[Sheet]:
    """Some school systems export a web page, and name it .xls."""
    from selectolax.lexbor import LexborHTMLParser

    if text.count("<tr") + text.count("<TR") > MOST_ROWS:
        raise _too_long()
    sheet = Sheet()
    for line, row in enumerate(LexborHTMLParser(text).css("tr"), 1):
        if not row.css_first("table"):  # one that only holds another table
            cells = row.css("td, th")
            sheet.add(line, [" ".join(cell.text(separator=" ").split()) for cell in cells])
    return [sheet]


def _too_long() -> UserError:
    return UserError(_("A class list can have up to {n} rows.", n=formats.number(MOST_ROWS)))


def _commas_are_in_names(text: str, sheet: Sheet) -> bool:
    """Tell ``García, Ana`` from two columns: a spreadsheet puts no space after the comma."""
    pairs = [row for row in sheet.rows if len(row) > 1]
    spaced = 2 * text.count(", ") > text.count(",") and '"' not in text
    return spaced and all(len(row) == 2 and _LETTER.search(row[0]) for row in pairs)


def _parts(sheets: Sequence[Sheet]) -> list[Part]:
    if sum(len(sheet.rows) for sheet in sheets) > MOST_ROWS:
        raise _too_long()
    headed: list[Part] = []
    plain: list[Part] = []
    for sheet in sheets:
        rows = [[cell[:_LONGEST_CELL] for cell in row[:_MOST_COLUMNS]] for row in sheet.rows]
        if (start := _heading_row(rows)) is not None:
            # In a single column, what is above the heading may be pupils, so it is reported.
            above = [row[0] for row in rows[:start]] if len(rows[start]) == 1 else []
            parts = _with_heading(sheet.name, rows[start], rows[start + 1 :])
            headed += [_less(part, above) for part in parts]
        elif rows:
            plain.append(_without_heading(sheet.name, rows))
    if found := [part for part in headed + plain if part.readings]:
        return found
    raise UserError(_("No names were found. Write one pupil on each line."))


def _heading_row(rows: Sequence[Row]) -> int | None:
    """A title such as "Pupils" may stand above the heading, so the fullest row wins."""
    scores = {
        index: (len(roles), len(row))
        for index, row in enumerate(rows[:_HEADING_WITHIN])
        if set(roles := [role for cell in row if (role := role_of(cell))]) - {"group"}
    }
    # Of equal rows the first, since a printed list repeats its heading on every page.
    best = max(scores, key=scores.__getitem__, default=None)
    if best is None or (len(rows[best]) == 1 and 2 * sum(len(row) > 1 for row in rows) > len(rows)):
        return None
    return best


def _with_heading(title: str, heading: Row, rows: Sequence[Row]) -> Iterator[Part]:
    found: dict[Role | None, list[int]] = {}
    for index, cell in enumerate(heading):
        if _is_filled(rows, index):
            found.setdefault(role_of(cell), []).append(index)
    given, whole = found.get("given", [])[:1], found.get("whole", [])
    surnames = sorted(found.get("surname", [])[:2], key=lambda index: is_second(heading[index]))
    whole = [index for index in whole if _holds_names(rows, index)]  # not a pupil's number
    if whole and not (given and surnames):
        apart = not any(_join(row, surnames) in _join(row, whole[:1]) for row in rows)
        columns = whole[:1] + surnames * apart
    else:
        columns = given + found.get("middle", [])[:1] + surnames
    notes = [row for row in rows if len(row) == 1 < len(heading) and _has_digits(row)]
    dropped = {tuple(row) for row in (heading, *notes)}
    rows = [row for row in rows if tuple(row) not in dropped]
    groups: dict[str, list[Row]] = {}
    for row in rows:
        if _read([row], columns).names:
            groups.setdefault(" ".join(_cells(row, found.get("group", []))), []).append(row)
    whole_sheet = Part(title, _distinct([_read(rows, columns)]), True)
    if len(groups) > 1:
        for name, members in groups.items():
            if name:
                label = f"{title}: {name}" if title else name
                yield Part(label, _distinct([_read(members, columns)]), True)
        whole_sheet = whole_sheet._replace(title=title or _("All the groups"))
    yield _less(whole_sheet, [row[0] for row in notes])


def _without_heading(title: str, every: Sequence[Row]) -> Part:
    first, end = _between_titles(every)
    rows = every[first:end]
    titles = [" ".join(filter(None, row)) for row in (*every[:first], *every[end:])]
    width = max(map(len, rows), default=0)
    columns = [index for index in range(width) if _holds_names(rows, index)]
    each_cell = _read([[cell] for row in rows for cell in _cells(row, columns)], [0])
    if len(columns) < 2:
        readings, sure = _one_column(rows, columns)
    elif len(rows) == 1 and len(columns) > 2:
        readings, sure = [each_cell, _read(rows, columns)], True
    else:
        some, two = columns[:3], columns[:2]
        orders = [some, some[-1:] + some[:-1], two, two[::-1], *([each] for each in some)]
        readings, sure = [*(_read(rows, order) for order in orders), each_cell], False
    readings = _distinct(readings)
    return _less(Part(title, readings, sure or len(readings) < 2), titles)


def _less(part: Part, left_out: list[str]) -> Part:
    readings = [Reading(each.names, left_out + each.left_out) for each in part.readings]
    return part._replace(readings=readings)


def _one_column(rows: Sequence[Row], columns: Sequence[int]) -> tuple[list[Reading], bool]:
    """``García López, Ana`` is one pupil, but ``Ana, Luis`` may be two."""
    halves = [[half.strip() for half in _join(row, columns).split(",")] for row in rows]
    pairs = [half for half in halves if len(half) > 1]
    apart = _read([[name] for half in halves for name in half], [0])
    words = [sum(len(pair[side].split()) for pair in pairs) for side in (0, 1)]
    sure = all(len(pair) == 2 for pair in pairs) and (not pairs or words[0] > words[1])
    return [_read(rows, columns), _read(rows, columns, turn=False), apart], sure


def _between_titles(rows: Sequence[Row]) -> tuple[int, int]:
    """Return where the list begins and ends, less the rows at either end that are unlike it."""
    marked, digits = ([test(row) for row in rows] for test in (_is_marked, _has_digits))
    most_marked, most_digits = (2 * sum(each) > len(rows) for each in (marked, digits))

    def is_title(index: int) -> bool:
        alone = len(rows[index]) == 1
        unlike = alone and digits[index] and not most_digits
        if most_marked:  # a pupil added by hand at the end may have no number
            above = not marked[index] and index < len(rows) / 2
            return unlike or above
        return unlike or (alone and sounds_like_title(rows[index][0]))

    kept = [index for index in range(len(rows)) if not is_title(index)]
    return (kept[0], kept[-1] + 1) if kept else (0, len(rows))


def _is_marked(row: Row) -> bool:
    """Return whether a row has a number or an address, as every pupil's has in some lists."""
    return any(_NUMBERING.match(c) or "@" in c or (c and not _LETTER.search(c)) for c in row)


def _has_digits(row: Row) -> bool:
    """Return whether a row has a year or a group in its words. ``Ana 2`` is only a second Ana."""
    return any(re.search(r"\d.|\S\d", _tidy(cell)) for cell in row)


def _is_filled(rows: Sequence[Row], column: int) -> bool:
    return any(_cells(row, [column]) for row in rows)


def _holds_names(rows: Sequence[Row], column: int) -> bool:
    """Names are words and mostly differ, unlike numbers, addresses, marks and groups."""
    cells = [cell for row in rows for cell in _cells(row, [column])]
    if all(len(row) == 1 for row in rows):
        return bool(cells)
    names = [name for name in map(_tidy, cells) if len(name) > 1 and not re.search(r"\d", name)]
    kinds = len(set(map(fold, names)))
    varied = 3 * kinds > len(names) or kinds > _MOST_GROUPS or len(names) < _FEW_ROWS
    return 4 * len(names) >= 3 * len(cells) and 2 * len(names) >= len(rows) and varied


def _cells(row: Row, columns: Iterable[int]) -> list[str]:
    return [row[index] for index in columns if index < len(row) and row[index]]


def _tidy(cell: str) -> str:
    name = " ".join(_MAIL.sub("", _NUMBERING.sub("", cell)).split()).strip(" ,;")
    return name if _LETTER.search(name) else ""


def _join(row: Row, columns: Iterable[int]) -> str:
    return " ".join(filter(None, map(_tidy, _cells(row, columns))))


def _read(rows: Iterable[Row], columns: Sequence[int], turn: bool = True) -> Reading:
    """With `turn`, ``García, Ana`` becomes ``Ana García``."""
    reading = Reading([], [])
    for row in rows:
        name = _join(row, columns)
        if turn and len(columns) == 1 and name.count(",") == 1:
            name = " ".join(half.strip() for half in reversed(name.split(",")))
        if name and len(name) <= LONGEST_NAME and not _is_remark(name):
            reading.names.append(name)
        elif any(map(_LETTER.search, row)):
            reading.left_out.append(" ".join(filter(None, row)))
    return reading


def _is_remark(text: str) -> bool:
    """Return whether it is a total or a note, which may stand in the column of names."""
    return ":" in text or bool(_SUM.match(fold(text)))


def _distinct(readings: Iterable[Reading]) -> list[Reading]:
    kept: dict[tuple[str, ...], Reading] = {}
    for reading in readings:
        if reading.names:
            kept.setdefault(tuple(reading.names), reading)
    return list(kept.values())
