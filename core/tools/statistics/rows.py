"""Which rows are data, and which are the titles, headings, totals and notes around it."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from core.reading.numbers import is_number, spelling_of
from core.reading.tables import Sheet
from core.reading.text import fold
from core.tools.statistics import _labels
from core.tools.statistics._marks import is_absent, is_mark
from core.tools.statistics._typed_lists import NAMED
from core.tools.statistics.layout import LIST, SAMPLE, SPACES

_MOST_FOOTER_ROWS = 12
_TOTAL = re.compile(
    r"(?:(?:sub|gran |grand )?total(?:es|s)?|suma?|promedio|media|mitjana|average|mean)"
    r"(?: general)?(?:[ :=]+[^a-z]*)?"
)
_FAILED_VALUE = re.compile(
    r"[-+−]?[0-9]\S*|#[^ ]+|-{1,2}|\?+|n/?[ad]|nan|null|none|-?inf(?:inity)?", re.IGNORECASE
)
_ENDS_IN_A_VALUE = re.compile(
    r"(?:\S+ |[~<>≈] ?)(?!(?:19|20)\d\d$)-?[0-9][0-9.,]*|-?[0-9][0-9.,]* \S+"
)
_MISTYPED = r"[0-9]{1,3}(?:[.,']+[0-9]{0,2})?(?:[.,?]+|,? .*[0-9]\)?)?"
_RULE = re.compile(r"[-=_*:+| ]{3,}")


def is_decoration(cell: str) -> bool:
    """Say whether a row that begins so is a comment or a ruled line."""
    return cell.startswith(("# ", "//", "```")) or cell == "#" or bool(_RULE.fullmatch(cell))


def column_start(cells: Sequence[str], wanted: str | None) -> tuple[int | None, int]:
    """Return the index of a lone column's heading, if any, and of its first value."""
    start = next((index for index, cell in enumerate(cells[:SAMPLE]) if is_mark(cell)), 0)
    for index, cell in enumerate(cells[: start + 1]):
        if wanted and fold(cell) == fold(wanted) and (index < start or len(wanted) > 3):
            return index, index + 1
    # Under a heading of its own, 2010 is more likely an amount.
    may_head = not start or re.fullmatch(r"20[23]\d", cells[start])
    if may_head and _is_year_above(cells[start : start + SAMPLE], least=3):
        return start, start + 1
    # A mistyped first value has to be reported, not taken for a heading.
    while start and (
        _FAILED_VALUE.fullmatch(cells[start - 1])
        or (is_absent(cells[start - 1]) and not is_decoration(cells[start - 1]))
        or (start > 1 and _ENDS_IN_A_VALUE.fullmatch(cells[start - 1]))
    ):
        start -= 1
    above = (index for index in reversed(range(start)) if not is_decoration(cells[index]))
    return next(above, None), start


def table_start(sheet: Sheet, wanted: str | None) -> tuple[int | None, int]:
    """Return the index of a table's headings, if any, and of its first row of data.

    `wanted` is a heading that the user named, which may itself be a number such as a year.
    """
    rows = sheet.rows[:SAMPLE]
    numeric = [any(map(is_mark, row[:50])) for row in rows]
    if not any(numeric):
        return None, 0
    widths = Counter(len(row) for row, has in zip(rows, numeric, strict=True) if has)
    width = max(widths, key=lambda size: (widths[size], size))
    if (named := _row_that_heads_names(sheet, numeric, width)) is not None:
        return named, named + 1
    heading, seen = None, 0
    for index, row in enumerate(rows[:-1]):
        filled = sum(map(bool, row))
        fits = len(row) == width if sheet.delimiter == SPACES else len(row) >= width
        if not fits or (is_decoration(row[0]) and row[0] != "#"):  # "#" may head row numbers
            continue
        typed = sheet.delimiter in (LIST, SPACES) and wanted is None  # a list of years is data
        absent = len(row) > 1 and all(is_absent(cell, True) for cell in row[1:])
        if (
            not (numeric[index] or absent or _has_mistyped_mark(row))
            or (not typed and _are_numeric_headings(row, rows[index + 1], wanted))
            or (numeric[index] and not seen and _is_heading_with_numbers(sheet, rows[index:]))
        ):
            # "Mes;2026" is the lower of two rows of headings, but "Ana;2026" below one is data.
            first = not seen and (heading is None or (numeric[index] and _labels.is_title(row[0])))
            if (first or _starts_afresh(sheet, index, seen)) and filled >= min(2, width):
                heading, seen = index, 0
        else:
            seen += 1
    if heading is not None:
        return heading, heading + 1
    start = numeric.index(True)
    while (
        start
        and len(row := rows[start - 1]) > 1
        and (is_absent(row[-1], True) or _has_mistyped_mark(row))
    ):
        start -= 1
    if start and len(rows[start - 1]) > 1 and sheet.delimiter not in (LIST, SPACES):
        return start - 1, start
    return None, start


def data_end(row: Callable[[int], Sequence[str]], lines: Sequence[int], start: int) -> int:
    """Return the index after the last row of data, before any totals and closing notes."""
    end = len(lines)
    labels = {fold(_label(row(index))) for index in range(start, min(end - 4, start + SAMPLE))}
    for index in range(end - 1, max(start, end - _MOST_FOOTER_ROWS), -1):
        label = fold(_label(row(index))[:80])
        if _TOTAL.fullmatch(label) and label not in labels:  # "Media" may be a category
            end = index
        elif any(map(is_number, row(index)[:50])) or _FAILED_VALUE.fullmatch(label):
            break
        elif lines[index] > lines[index - 1] + 1 and " " in label:
            end = index
    return end


def _has_mistyped_mark(row: Sequence[str]) -> bool:
    """Say whether it is such as "Ana;7,,5", which has to be reported and is no heading."""
    mistyped = len(row) == 2 and row[0] and re.fullmatch(_MISTYPED, row[1])
    return bool(mistyped) and not _labels.is_title(row[0])


def _label(row: Sequence[str]) -> str:
    return next(filter(None, row), "")


def _row_that_heads_names(sheet: Sheet, numeric: list[bool], width: int) -> int | None:
    """Return the row that says Alumno or Name above the pupils, whatever else it holds."""
    rows = sheet.rows
    for index, row in enumerate(rows[: min(20, len(rows) - 1)]):
        if sum(len(rows[i]) >= width and numeric[i] for i in range(index)) > 2:
            break
        place = next((i for i, cell in enumerate(row[:10]) if _labels.heads_names(cell)), None)
        if place is None or len(row) < max(2, width - 1) or row[place].endswith(":"):
            continue
        if sheet.delimiter == SPACES and len(row) != width:
            continue
        below = rows[index + 1]
        adjoins = sheet.lines[index + 1] == sheet.lines[index] + 1 or numeric[index + 1]
        if not adjoins or list(below[place : place + 1]) == [row[place]]:
            continue
        if numeric[index] and index and len(rows[index - 1]) >= width and not numeric[index - 1]:
            continue  # "Estudiantes;40" under headings of its own
        if numeric[index + 1] or not below[0] or any(map(_is_of_a_mark_book, below)):
            return index
    return None


def _is_of_a_mark_book(cell: str) -> bool:
    return is_absent(cell, True) or bool(_labels.read_label(cell))


def _is_heading_with_numbers(sheet: Sheet, rows: list[list[str]]) -> bool:
    """Say whether the first row is such as "Mes;2026" or "Examen tema 3", and not data."""

    def label(row: list[str]) -> str:
        return " ".join(cell for cell in row[:50] if not is_mark(cell))

    first, below = rows[0], rows[1:]
    if not (label(first) or (not first[0] and rows[1:] and label(rows[1]))) or len(below) < 2:
        return False
    places = [index for index, cell in enumerate(first[:50]) if is_mark(cell)]
    if all(re.fullmatch("Q[0-9]{1,2}", first[i]) for i in places):  # questions, or quetzals
        return not any(cell.startswith("Q") and is_mark(cell) for cell in below[0])
    if all(_is_year_above([row[i] for row in rows if i < len(row)], least=2) for i in places):
        return True
    if not _labels.is_title(label(first)) or any(_labels.is_title(label(row)) for row in below[:3]):
        return False
    numbers = [first[index] for index in places]
    years = all(re.fullmatch(r"(?:19|20)\d\d(?:/\d+)?", cell) for cell in numbers)
    years &= " " not in label(first) or not any(
        re.fullmatch(r"(?:19|20)\d\d", cell) for cell in below[0]
    )
    counts = len(numbers) > 2 and numbers == [str(n + 1) for n in range(len(numbers))]
    numbered = len(numbers) == 1 and numbers[0].isdigit() and _labels.takes_a_number(label(first))
    return years or counts or (numbered and sheet.delimiter in (SPACES, NAMED))


def _is_year_above(cells: Sequence[str], least: int) -> bool:
    """Say whether the first cell is a recent year, and nothing like the values below it."""
    if not (cells and re.fullmatch(r"19[89]\d|20(?:0[1-9]|[1-4]\d)", cells[0])):
        return False
    sizes = [abs(min(found.meanings.values())) for c in cells[1:] if (found := spelling_of(c))]
    return len(sizes) >= least and (max(sizes) < 500 or min(sizes) > 10_000)


def _starts_afresh(sheet: Sheet, index: int, seen: int) -> bool:
    """Say whether a table begins at this row, after a few lines about it and an empty one."""
    before, line, after = sheet.lines[index - 1 : index + 2]
    return seen <= 3 and line > before + 1 and after == line + 1 and len(sheet.rows) > index + 2


def _are_numeric_headings(row: list[str], below: list[str], wanted: str | None) -> bool:
    def years(cells: list[str]) -> bool:
        numbers = list(filter(is_number, cells[:50]))
        return bool(numbers) and all(re.fullmatch(r"(?:19|20)\d\d", cell) for cell in numbers)

    if wanted and not (wanted.isdigit() and len(wanted) < 4) and len(wanted) > 1:
        return fold(wanted) in map(fold, row[:SAMPLE]) or (years(row) and not years(below))
    return years(row) and not years(below) and len(set(row)) == len(row) > 2
