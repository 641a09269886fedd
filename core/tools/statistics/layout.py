"""How text holds its numbers: one to a line, in a typed list, or in a table.

The difficulty is that a comma or a space can part two numbers or belong to one. Each reading is
tried on the first lines, and the one that leaves fewest broken numbers wins.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import dropwhile, islice, repeat
from typing import cast

from core.progress import Progress
from core.reading.numbers import is_number
from core.reading.tables import Sheet, read_delimited
from core.reading.text import pieces
from core.tools.statistics import _typed_lists
from core.tools.statistics._marks import is_absent, is_mark, is_scale

SAMPLE = 300
"""How many lines are looked at to work out the layout and the headings."""

LIST, SPACES = ", ", " "
"""The delimiters of typed lists, which no spreadsheet writes."""

_PIECE = 4000
_SPLITTERS = {LIST: re.compile(r",(?: +|$)"), SPACES: re.compile(r" +(?![ €%°¼-¾])(?<![$₡£] )")}
_ANY_SEPARATOR = re.compile(r",?[ \t;|]+")
_ROUND_LIST = re.compile(r"[1-9]\d\d(?:(?: [1-9]\d\d)+|(?:,[1-9]\d\d){2,})")
_LONE_LIST = re.compile(r"-?\d+(?:(?: [1-9][\d.,]*)+|(?:,[1-9][\d.]*){2,})")
_DIGIT = re.compile("[0-9]")


def lines_of(text: str) -> Iterator[str]:
    """Yield the lines, without splitting more of the text than is asked for."""
    for piece in pieces(text, "\n"):
        yield from piece.removesuffix("\n").split("\n")


def sample_of(lines: Iterable[str]) -> list[str]:
    """Return the first lines that hold something, cut where they are very long."""
    return [
        line if len(line) < 2000 else line[:2000].rstrip("0123456789.-")
        for line in islice(filter(str.strip, lines), SAMPLE)
    ]


def lone_cells(lines: Iterable[str]) -> list[str]:
    """Return each line as one cell, without the quotes or last separator that CSV may add."""
    cells = [line.strip().rstrip(",;") for line in lines]
    return [cell[1:-1].strip() if cell[:1] == '"' == cell[-1] else cell for cell in cells]


def lone_cells_of(text: str) -> list[str]:
    """Like `lone_cells` for all the lines, sparing those that have nothing to be taken off."""
    cells: list[str] = []
    for piece in pieces(text, "\n"):
        lines = piece.removesuffix("\n").split("\n")
        bare = piece.isascii() and not any(mark in piece for mark in (*' \t\r";', ",\n"))
        cells += lines if bare and not piece.endswith(",") else lone_cells(lines)
    return cells


def is_one_column(sample: list[str], point: str | None) -> bool:
    """Say whether each line is one number, after any title. `point` is the user's choice."""
    lines = lone_cells(sample)
    body = list(dropwhile(lambda line: not is_mark(line), lines))
    above = lines[: len(lines) - len(body)]
    numbers = list(filter(is_mark, body))
    if not numbers or 2 * len(numbers) < len(body) - sum(map(is_absent, body)):
        return False
    if any(re.search("(?:;;|,,)$", line) for line in sample) and _has_inner_cells(lines):
        return False  # list numbers with no pupil yet
    if len(above) > len(body) and _typed_lists.is_named(sample):
        return False  # one mark has lost its name
    if any(_is_list(line) for line in lines if not is_mark(line)):
        return False
    if any("\t" in line for line in sample[-len(body) :]):
        return False
    # 100 200 300 is a valid number, but alone or in rows of the same it is surely a list.
    if all(map(_ROUND_LIST.fullmatch, numbers)) or (
        len(numbers) == 1 and _LONE_LIST.fullmatch(numbers[0])
    ):
        return False
    if point == "," or not any("," in line for line in numbers) or _is_quoted(sample):
        return True
    if point == "." and any(re.search(r",(?!\d{3}\b)", line) for line in numbers):
        return False
    # Under the heading x,y the line 1,5 is two cells.
    heading = re.sub(r'"[^"]*"', "x", sample[len(above) - 1]) if above else ""
    commas = max(line.count(",") for line in numbers)
    return len(re.findall(r",[^ ,]", heading)) < commas


def split(text: str, sample: list[str], point: str | None, progress: Progress) -> Sheet:
    """Return the rows and cells of text that is not one column."""
    if len(sample) == 1 and len(text) < 2000 and (pairs := _typed_lists.pairs_in_line(sample[0])):
        return pairs
    if _typed_lists.is_named(sample):
        return _typed_lists.read_named(text, progress)
    start = "\n".join(sample)
    guess = read_delimited(start)
    if guess.delimiter not in ("", ",") or sample[0].lstrip(' "').lower().startswith("sep="):
        return _read(text, guess.delimiter, progress)
    trials = [] if '"' in start else [_split(start, way) for way in (LIST, SPACES)]
    trials = [sheet for sheet in trials if any(map(_is_parted, sheet.rows))]
    commas = [] if point == "," and '"' not in start else [read_delimited(start, ",")]
    if commas and guess.delimiter == "," and _has_headings(commas[0]) and ", " not in sample[-1]:
        trials = commas
    whole = read_delimited(start, "")
    delimiter = max([*trials, *commas, whole], key=_soundness).delimiter
    if delimiter == "," and not guess.delimiter and '"' in start:
        delimiter = ""
    return _read(text, delimiter, progress)


def _read(text: str, delimiter: str, progress: Progress) -> Sheet:
    """Read a piece at a time, and keep the rows as tuples.

    The garbage collector stops watching a tuple of strings. It would search a million lists again
    and again, holding up the window for a third of a second each time.
    """
    rows: list[tuple[str, ...]] = []
    lines: list[int] = []
    start = above = 0
    while start < len(text):
        progress.report(start, len(text))
        end = text.find("\n", start + _PIECE) + 1 or len(text)
        if text.count('"', start, end) % 2:
            end = len(text)  # a quoted cell may go on in the next line
        piece = text[start:end]
        if start and (grid := _grid(piece, delimiter)):  # the first may begin with sep=
            rows += grid
            lines += range(above + 1, above + 1 + len(grid))
        else:
            part = (
                _split(piece, delimiter)
                if delimiter in _SPLITTERS
                else read_delimited(piece, delimiter, Progress(lambda share: progress.check()))
            )
            rows += map(tuple, part.rows)
            lines += map(above.__add__, part.lines)
        start, above = end, above + piece.count("\n")
    return Sheet(delimiter=delimiter, rows=cast("list[list[str]]", rows), lines=lines)


def _grid(piece: str, delimiter: str) -> list[tuple[str, ...]]:
    """Split lines all at once if they are unquoted, as wide as each other and filled to the end."""
    if not delimiter or delimiter in _SPLITTERS or '"' in piece:
        return []
    lines = piece.removesuffix("\n").split("\n")
    counts = set(map(str.count, lines, repeat(delimiter)))
    cells = list(map(str.strip, delimiter.join(lines).split(delimiter)))
    width = len(cells) // len(lines)
    if len(counts) > 1 or not all(cells[width - 1 :: width]):
        return []
    return list(zip(*(cells[index::width] for index in range(width)), strict=True))


def _has_inner_cells(lines: list[str]) -> bool:
    return any(re.search(r"[^\W\d][;,]\"?[0-9]", line) for line in lines)


def _is_quoted(sample: list[str]) -> bool:
    return any(line.startswith('"') and "," in line and is_number(line[1:-1]) for line in sample)


def _is_list(line: str) -> bool:
    return all(map(is_mark, _ANY_SEPARATOR.split(line.strip(";|")))) or bool(
        re.fullmatch(r"[-\d.]++(?:,[-\d.]++){2,}", line)
    )


def _is_parted(row: list[str]) -> bool:
    return len(row) > 1 and any(map(is_mark, row))


def _has_headings(sheet: Sheet) -> bool:
    width = len(sheet.rows[len(sheet.rows) // 2]) if sheet.rows else 0
    return any(len(row) == width > 1 and not any(map(is_mark, row)) for row in sheet.rows[:10])


def _soundness(sheet: Sheet) -> float:
    """Return the share of the cells with digits that are numbers, below any title."""
    rows = dropwhile(lambda row: not any(map(_DIGIT.match, row)), sheet.rows)
    cells = [cell for row in list(rows) or sheet.rows for cell in row if _DIGIT.search(cell)]
    return sum(map(is_mark, cells)) / len(cells) if cells else 0


def _split(text: str, delimiter: str) -> Sheet:
    sheet = Sheet(delimiter=delimiter)
    for number, line in enumerate(text.split("\n"), 1):
        cells = list(map(str.strip, _SPLITTERS[delimiter].split(line.strip())))
        sheet.add(number, _join_mixed(cells) if delimiter == SPACES and "/" in line else cells)
    return sheet


def _join_mixed(cells: list[str]) -> list[str]:
    """Put 2 and 1/2 together again, but not 8 and the mark 7/10."""
    joined: list[str] = []
    for cell in cells:
        found = re.fullmatch("([1-9])/([2-9])", cell)
        proper = found and found[1] < found[2] and not is_scale(int(found[2]))
        if proper and joined and joined[-1].lstrip("-").isdecimal():
            joined[-1] += f" {cell}"
        else:
            joined.append(cell)
    return joined
