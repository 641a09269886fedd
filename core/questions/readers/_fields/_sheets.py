"""From a sheet to a grid: finding its header, and passing over what is not a question."""

import re
from collections import Counter
from itertools import islice, pairwise
from typing import NamedTuple

from core.i18n import Translator
from core.questions.readers._fields import _names
from core.questions.readers._fields._grid import Grid
from core.questions.report import Report
from core.reading.tables import Sheet, read_delimited

_ = Translator("question-tables")

NEEDED = 4
"""Cells in the shortest row of the documented table."""
WIDEST = 200
"""Columns to the right of these are not looked at."""
COMPLETE = 6
"""The score of a header that names a question, its answers and the right one."""

_HEADER_ROWS = 100
_FILLER = re.compile(r"[\d.\-:]*")
_NAME = re.compile(r"(?!\d+$)[\w#.º]{1,30}(?: \w{1,30}){0,2}|")
_TRAITS = (re.compile(r"\w|\d+"), re.compile(r"(?s).*[?¿].*"))
_RULE = re.compile(r"[-:]*")


class Header(NamedTuple):
    """The row of a sheet that looks most like a header."""

    score: int
    at: int
    cells: list[str]


def find_header(sheet: Sheet) -> Header | None:
    """Return the row that names most of what a question needs."""
    best = None
    for at, row in enumerate(islice(sheet.rows, _HEADER_ROWS)):
        cells = row[:WIDEST]
        score = _score(cells)
        if score and _has_flags(cells):
            continue
        if at and 2 <= score < COMPLETE:
            # A header of two rows, as where "Answers" spans "A" to "D".
            above = sheet.rows[at - 1][:WIDEST]
            both = [
                (cells[n] if n < len(cells) else "") or (above[n] if n < len(above) else "")
                for n in range(max(len(cells), len(above)))
            ]
            if _score(both) > score:
                cells, score = both, _score(both)
        if score > (best.score if best else 0) and score >= (3 if at > 2 else 2):
            best = Header(score, at, cells)
            if score == COMPLETE:
                break
    return best


def _score(cells: list[str]) -> int:
    if len(cells) < 2:
        return 0
    names = [_names.read(cell) for cell in cells]
    kinds = Counter(name.kind for name in names)
    text = 2 if kinds["text"] else 1 if kinds["title"] else 0
    key = 2 if kinds["correct"] or kinds["answer"] else 0
    places = {name.place for name in names if name.kind == "option"}
    answers = 2 * bool(
        len(places) > 1
        or kinds["options"]
        or kinds["wrong"]
        or kinds["choice"]
        or _names.series(names)
    )
    # A question whose answers are 1, 2, 3 or "Correcto" and "Incorrecto" is no header.
    if not kinds["text"] and any(len(cell) > 40 or cell.endswith("?") for cell in cells):
        return 0
    if not text and not key and not any(" " in name.words for name in names if name.place):
        return 2 * bool(_names.series(names))
    return text + key + answers


def _has_flags(cells: list[str]) -> bool:
    """Tell a question with "correct" or "incorrect" after each answer from a header."""
    flags = [at for at, cell in enumerate(cells) if cell.lower() in ("correct", "incorrect")]
    return len(flags) > 1 and all(after - before == 2 for before, after in pairwise(flags))


def _unknown_header(rows: list[list[str]]) -> Header | None:
    """Return a first row of short names, in whatever language, that is unlike the rows under it."""
    if len(rows) < 3 or len(rows[0]) < usual_width(rows)[0]:
        return None
    first = rows[0][:WIDEST]
    if len(set(first)) < len(first) or not all(map(_NAME.fullmatch, first)):
        return None
    alike = [
        bool(trait.fullmatch(heading))
        for at, heading in enumerate(first)
        if (cells := [row[at] for row in rows[1:50] if at < len(row)])
        for trait in _TRAITS
        if sum(bool(trait.fullmatch(cell)) for cell in cells) >= 0.8 * len(cells)
    ]
    return Header(0, 0, first) if alike and not any(alike) else None


def unpacked(sheet: Sheet) -> Sheet:
    """Split rows that are each one cell, as when CSV is pasted into a spreadsheet's column A."""
    if not sheet.rows or any(len(cells) > 1 for cells in sheet.rows):
        return sheet
    inner = read_delimited("\n".join(cells[0].replace("\n", " ") for cells in sheet.rows))
    lines = [sheet.lines[line - 1] for line in inner.lines]
    if not inner.rows:
        return sheet
    return Sheet(sheet.name, rows=inner.rows, lines=lines, delimiter=sheet.delimiter)


def usual_width(rows: list[list[str]]) -> tuple[int, int]:
    """Return the commonest length of the first rows that have several cells, and how many do."""
    widths = Counter(min(len(row), WIDEST) for row in rows[:200] if len(row) > 1)
    return max(widths.items(), key=lambda pair: pair[::-1], default=(0, 0))


def to_grid(sheet: Sheet, header: Header | None, name: str = "") -> Grid:
    """Return the rows that may be questions."""
    header = header or _unknown_header(sheet.rows)
    start = header.at if header else 0
    width = usual_width(sheet.rows[start + bool(header) :])[0]
    headings = list(header.cells) if header else []
    if not header and sheet.from_workbook:
        width = min(max(map(len, sheet.rows)), WIDEST)
    if not header or header.score < COMPLETE or _names.spans(headings[-1]):
        headings += [""] * (width - len(headings))
    width = len(headings)
    grid = Grid(headings, line=sheet.lines[start], sheet=name, pictures=sheet.pictures)
    grid.from_workbook, grid.as_shown = sheet.from_workbook, sheet.as_shown
    grid.underlined = sheet.underlined
    titles = sheet.rows[start] if header else None
    for at, (line, cells) in enumerate(sheet):
        if cells == titles or (cells[-1][0] in "-:" and all(map(_RULE.fullmatch, cells))):
            continue
        # Above the header is a title, unless sorting the sheet has put questions there.
        if at < start and (sum(map(bool, cells)) < NEEDED or _score(cells) > 1):
            continue
        if not header and not grid.rows and len(cells) < min(width, 3):
            continue
        grid.rows.append(cells if len(cells) >= width else cells + [""] * (width - len(cells)))
        grid.lines.append(line)
    return grid


def note_stray(row: list[str], line: int, sheet: str, report: Report) -> None:
    """Tell of a row with nothing in the question's columns, unless a template numbered it."""
    if not all(map(_FILLER.fullmatch, row)):
        reason = _("This row has nothing in the question's columns.")
        report.note(line, reason, " ".join(row), sheet)
