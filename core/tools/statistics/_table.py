"""What each column of a table is for: marks, names, list numbers, or something else."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from core.reading.sheet import Sheet
from core.tools.statistics import _labels
from core.tools.statistics._marks import is_absent, is_mark

_SURVEYED = 100


@dataclass(frozen=True)
class Roles:
    shares: dict[int, float]
    """Each filled column's share of marks."""
    marks: list[int]
    """The columns that the user most probably means."""
    names: list[int]
    identifiers: list[int]
    """List numbers, ID numbers and addresses, which every pupil has and no total does."""


def cell(row: Sequence[str], index: int) -> str:
    return row[index] if index < len(row) else ""


def survey(sample: list[list[str]], headings: list[str], width: int) -> Roles:
    """Work out the columns' roles from the first rows of data."""
    sample = sample[:_SURVEYED]
    plain = [row for row in sample if not _is_labelled(row)]
    sample = plain if len(plain) > 1 else sample
    filled = {
        index: cells
        for index in range(width)
        if (cells := [row[index] for row in sample if cell(row, index)])
    }
    shares = {index: _share(cells) for index, cells in filled.items()}
    enough = min(0.5, max(shares.values(), default=1)) or 1
    texts = [index for index, share in shares.items() if share < enough]
    identifiers = [
        index
        for index, cells in filled.items()
        if _labels.heads_identifiers(cell(headings, index))
        or "@" in cells[0]
        or (
            index == min(filled) and _numbers_rows(cells, cell(headings, index), index + 1 in texts)
        )
    ]
    groups = [index for index in filled if _labels.heads_groups(cell(headings, index))]
    numeric = [index for index in shares if index not in texts]
    marks = [index for index in numeric if index not in identifiers + groups] or numeric
    texts = [index for index in texts if not all(map(is_absent, filled[index]))]
    people = [index for index in texts if _labels.heads_names(cell(headings, index))]
    others = [index for index in texts if index not in identifiers + groups]
    others = others or [index for index in texts if index not in identifiers] or texts
    before = [index for index in others if index < min(marks, default=0)]
    varied = [index for index in before if 2 * len(set(filled[index])) > len(filled[index])]
    names = people or varied or before[-1:] or others[:1]
    return Roles(shares, marks, names[:4], [index for index in identifiers if index not in marks])


def read_headings(sheet: Sheet, main: int) -> tuple[list[list[str]], int]:
    """Return the names of each column, its own first, and the index of the row below them.

    A second row of headings, above or below the `main` one, tells apart columns that it leaves
    blank or names alike.
    """
    own, below = list(sheet.rows[main]), sheet.rows[main + 1 : main + 3]
    start = main + 1
    if len(below) == 2 and _is_second_row(own, below[0], below[1]):
        upper, lower = own, list(below[0])
        start += 1
    elif main and sheet.lines[main - 1] + 1 == sheet.lines[main] and len(sheet.rows[main - 1]) > 1:
        upper, lower = list(sheet.rows[main - 1]), own
    else:
        return [[text] for text in own], start
    width = max(len(upper), len(lower)) if upper is own else len(own)
    enough = all(own[1:]) and len(set(own)) == len(own) == width
    names, span = [], ""
    for index in range(width):
        top, bottom = cell(upper, index), cell(lower, index)
        span = top or (span if bottom and index > 1 else "")  # a merged cell fills only its first
        joined = " · ".join(filter(None, (span, bottom)))
        if _labels.heads_names(bottom) or _labels.heads_names(top):
            joined, span = bottom if _labels.heads_names(bottom) else top, ""
        names.append([cell(own, index) if enough else joined, joined, top, bottom])
    return names, start


def _is_second_row(first: Sequence[str], row: Sequence[str], below: Sequence[str]) -> bool:
    over_marks = [text for index, text in enumerate(row) if is_mark(cell(below, index)) and text]
    if not over_marks or any(is_mark(text) or is_absent(text, True) for text in row):
        return False
    if not any([*first[1:3], *row[1:3]]):
        return True  # a title in the corner of each, as Google Classroom writes them
    names = [text for index, text in enumerate(row) if text and not is_mark(cell(below, index))]
    has_names = any(text and not is_mark(text) for text in below)
    return any(map(_labels.heads_names, names)) or (has_names and not names and not row[0])


def _is_labelled(row: list[str]) -> bool:
    label = _labels.read_label(next(filter(None, row), ""))
    return bool(label and label.whole)


def _share(cells: list[str]) -> float:
    if len(cells) > 1 and cells == [f"{n}." for n in range(1, len(cells) + 1)]:
        return 0  # the marks of a numbered list
    given = [text for text in cells if not is_absent(text, True)]
    return sum(map(is_mark, given)) / len(given) if given else 0


def _numbers_rows(cells: list[str], heading: str, before_text: bool) -> bool:
    """Say whether the first column only counts the rows."""
    numbers = [int(text.rstrip(".")) for text in cells if re.fullmatch(r"[0-9]{1,9}\.?", text)]
    if 2 * len(numbers) <= len(cells):
        return False
    steps = [after - before for before, after in pairwise(numbers) if after != 1]
    headed = _labels.heads_list_numbers(heading)
    if headed and before_text:
        return True
    if numbers[0] > 1 or not steps:
        return False
    if before_text or headed:  # pupils leave, and each group starts again from 1
        return all(0 < step < 4 for step in steps)
    return len(numbers) > 2 and steps == [1] * (len(numbers) - 1)
