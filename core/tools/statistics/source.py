"""From text or a workbook to the columns that could be summarised."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from core import formats
from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.reading.numbers import decimal_point, excerpt, is_number
from core.reading.tables import Number, Sheet, is_workbook, read_tables
from core.reading.text import MEGABYTE, decode, fold, read_bytes
from core.tools.statistics import _gathering, _labels, _table, layout, rows
from core.tools.statistics._cells import Cells as Cells
from core.tools.statistics._marks import is_mark
from core.tools.statistics._typed_lists import (
    NAMED,
    alternates,
    read_alternating,
    unmarked,
    without_sentences,
)
from core.tools.statistics.layout import LIST, SAMPLE, SPACES

_ = Translator("statistics")

MAX_BYTES = 64 * MEGABYTE
MAX_VALUES = 2_000_000
ALL = "all"
REPEATED = "AxB"
"""Stands for the letter of a frequency table's values, each as many times as it occurs."""
_MAX_REPEATED = 100_000
_MAX_SEPARATORS = 20_000_000
_MAX_COLUMNS = 500


@dataclass(frozen=True)
class Column:
    heading: str
    letter: str
    """As a spreadsheet names it, or `ALL` for every cell together."""
    cells: Callable[[], Cells]
    sheet: str = ""
    likely: bool = True
    """False for text, and for a column that only counts the rows."""
    nearby: str | None = None
    """The decimal separator that the rest of the table suggests."""
    left_out: tuple[int, ...] = ()
    """The rows of totals and closing notes."""
    first_line: int = 0
    """Where the data begins, if there is anything above it."""
    every_cell: Callable[[], Cells] | None = None
    """Like `cells`, with the names and with the rows that are not data."""
    aliases: tuple[str, ...] = ()
    """What else it is called, under two rows of headings."""
    titles: str = ""
    """All that is written above the data."""
    in_a_table: bool = False
    """False for a typed list, where a dash may be a bullet."""
    marker: str = ""
    """The first of the bullets or list numbers that were taken off the lines."""
    counts: str = ""
    """The heading of the frequencies beside it, if any."""

    @property
    def key(self) -> str:
        """What tells it from the others, when the same data is read again."""
        return f"{self.sheet}!{self.letter}"

    def name(self) -> str:
        if self.letter == ALL:
            name = _("All the numbers")
        else:
            name = excerpt(self.heading) or _("Column {letter}", letter=self.letter)
        return f"{excerpt(self.sheet)} · {name}" if self.sheet else name


def read_file(
    path: Path | str, point: str | None, progress: Progress, wanted: str | None = None
) -> list[Column]:
    """Return the columns of a text file or a workbook. `point` is the user's decimal separator."""
    return read_data(read_bytes(path, MAX_BYTES), point, progress, wanted, typed=False)


def read_data(
    data: bytes, point: str | None, progress: Progress, wanted: str | None, typed: bool
) -> list[Column]:
    if not is_workbook(data):
        return read_text(decode(data), point, progress, wanted, typed)
    sheets = read_tables(data, None, progress)
    found = [_columns(sheet, wanted, False, named=len(sheets) > 1) for sheet in sheets]
    return [column for columns in found for column in columns]


def read_text(
    text: str, point: str | None, progress: Progress, wanted: str | None = None, typed: bool = True
) -> list[Column]:
    """Return the columns of text. If it was `typed`, a grid with no headings is one list."""
    if text.count("\n") > 2 * MAX_VALUES or sum(map(text.count, "\t;, |")) > _MAX_SEPARATORS:
        raise too_many()
    if text.startswith("[") and text.rstrip().endswith("]"):
        text = text.rstrip()[1:-1]  # a list as a program prints it
    if len(text) < 2000:
        text = without_sentences(text)
    sample = layout.sample_of(layout.lines_of(text))
    if not sample:
        return []
    text, marker = unmarked(text, sample)
    if marker and not (sample := layout.sample_of(layout.lines_of(text))):
        return []
    if alternates(sample):
        columns = _columns(read_alternating(text), wanted, typed)
    elif layout.is_one_column(sample, point):
        lines = layout.lone_cells_of(text)
        texts = list(filter(None, lines))
        numbers = (
            range(1, len(texts) + 1)
            if len(texts) == len(lines)
            else [number for number, line in enumerate(lines, 1) if line]
        )
        columns = [_lone_column(texts, numbers, wanted)]
    else:
        sheet = layout.split(text, sample, point, progress)
        columns = _columns(sheet, wanted, typed, quoted='"' in text)
    return [replace(column, marker=marker) for column in columns]


def likely(columns: list[Column]) -> list[Column]:
    """Return the columns that the user most probably means."""
    return [column for column in columns if column.likely] or columns


def choose(columns: list[Column], wanted: str | None, sheet: str | None = None) -> Column:
    """Return the column with that heading, letter or position, or the only likely one."""
    if not columns:
        raise UserError(_("There are no numbers to summarise."))
    if sheet is not None:
        chosen = [column for column in columns if fold(column.sheet) in (fold(sheet), "")]
        if not chosen:
            raise UserError(_("There is no sheet called “{name}”.", name=excerpt(sheet)))
        columns = chosen
    found = likely(columns) if wanted is None else _named(columns, wanted)
    if len(found) == 1:
        return found[0]
    names = "; ".join(f"{column.name()} ({column.letter})" for column in (found or columns)[:30])
    if not found:
        name = excerpt(wanted or "")
        problem = _(
            "There is no column “{name}”. The columns are: {names}.", name=name, names=names
        )
    elif len({column.sheet for column in found}) > 1:
        problem = _("Choose with --sheet and --column among: {names}.", names=names)
    else:
        problem = _("Choose with --column among: {names}.", names=names)
    raise UserError(problem)


def too_many() -> UserError:
    most = formats.number(MAX_VALUES)
    return UserError(_("There is too much data: the limit is {most} values.", most=most))


def _named(columns: list[Column], wanted: str) -> list[Column]:
    def key(name: str) -> str:
        return fold(name.replace("_", " ").replace("-", " ").replace(" · ", " "))

    position = _letter(int(wanted) - 1) if wanted.isdecimal() and len(wanted) < 4 else None
    return (
        [column for column in columns if column.heading == wanted]
        or [column for column in columns if key(column.heading) == key(wanted)]
        or [column for column in columns if key(wanted) in map(key, filter(None, column.aliases))]
        or [column for column in columns if column.letter.lower() == wanted.lower()]
        or [column for column in columns if column.letter == position]
        # Canvas adds "(1234)" to a heading, and Moodle "Quiz:" and "(Real)".
        or [column for column in columns if f" {key(wanted)} (" in f" {key(column.heading)}"]
    )


def _letter(index: int) -> str:
    return "" if index < 0 else _letter(index // 26 - 1) + chr(ord("A") + index % 26)


def _lone_column(
    texts: list[str], lines: Sequence[int], wanted: str | None, letter: str = "A", sheet: str = ""
) -> Column:
    heading, start = rows.column_start(texts, wanted)
    title = "" if heading is None else texts[heading]
    first = start - 1 if is_mark(title) and title != wanted else start
    cells = _gathering.lone(texts[first:], lines[first:], headed=first < start)
    return _column(
        title,
        letter,
        lambda: cells,
        sheet=sheet,
        likely=any(map(is_mark, texts[:SAMPLE])),
        left_out=tuple(cells.lines[index] for index in sorted(cells.aside)),
        first_line=lines[start] if 0 < start < len(lines) else 0,
        titles=" ".join(texts[:start]),
    )


def _column(heading: str, letter: str, every: Callable[[], Cells], **more: Any) -> Column:
    def counted() -> Cells:
        cells = every()
        return cells.without(cells.aside)

    return Column(heading, letter, counted, every_cell=every, **more)


def _columns(
    sheet: Sheet, wanted: str | None, typed: bool, named: bool = False, quoted: bool = False
) -> list[Column]:
    if not sheet.rows:
        return []
    name = sheet.name if named else ""
    width = max(map(len, sheet.rows))
    if all(len(row) == width and not any(row[:-1]) for row in sheet.rows):
        texts = [row[-1] for row in sheet.rows]
        return [_lone_column(texts, sheet.lines, wanted, _letter(width - 1), name)]
    heading, start = rows.table_start(sheet, wanted)
    aliases, start = ([], start) if heading is None else _table.read_headings(sheet, heading)
    headings = [names[0] for names in aliases]
    if headings and sheet.delimiter == ",":
        width = len(headings)  # cells beyond them are the decimals of unquoted numbers
    sample = [row[:_MAX_COLUMNS] for row in sheet.rows[start : start + SAMPLE]]
    roles = _table.survey(sample, headings, min(width, _MAX_COLUMNS))
    if sheet.delimiter == SPACES and not headings:  # each word of a name is a cell
        roles = replace(roles, names=[index for index, share in roles.shares.items() if not share])
    table = _gathering.Table(sheet, heading, start, roles, len(headings))
    make = partial(
        _column,
        sheet=name,
        nearby=_nearby(sheet, sample, bool(headings), quoted),
        left_out=table.lines_aside(),
        first_line=sheet.lines[start] if 0 < start < len(sheet.lines) else 0,
        titles=" ".join(cell for row in sheet.rows[:start] for cell in row[:50]),
        in_a_table=sheet.delimiter not in (NAMED, LIST, SPACES),
    )
    if not any(is_mark(cell) for row in sample for cell in row):
        return [make("", ALL, table.together, likely=False)] if wanted is None else []
    one_row = len(sample) - len(table.lines_aside()) == 1
    if not headings and ((one_row and sheet.delimiter != NAMED) or width > _MAX_COLUMNS):
        return [make("", ALL, table.together)]
    is_list = not headings and 0 not in roles.shares.values()
    is_list &= typed or sheet.delimiter in (LIST, SPACES) or len(set(map(len, sample))) > 1
    across = bool(headings) and len(sample) == 1 and len(roles.marks) > 2
    columns = [
        make(
            _table.cell(headings, index),
            _letter(index),
            partial(table.column, index),
            likely=index in roles.marks and not (is_list or across),
            aliases=tuple(aliases[index]) if index < len(aliases) else (),
        )
        for index in range(min(width, _MAX_COLUMNS))
        if roles.shares.get(index) or _table.cell(headings, index)
    ]
    if (
        len(headings) > 1
        and len(sheet.rows) < SAMPLE
        and roles.shares.get(0)
        and _labels.heads_frequencies(headings[1], headings[0])
    ):
        columns[0] = replace(columns[0], likely=True, counts=headings[1])
        if cells := table.repeated(0, 1, _MAX_REPEATED):
            both = make(" × ".join(headings[:2]), REPEATED, lambda: cells, counts=headings[1])
            return [both, *(replace(column, likely=False) for column in columns)]
    if across:
        return [*columns, make("", ALL, partial(table.across, headings))]
    if headings or len(columns) < 2:
        return columns
    return [*columns, make("", ALL, table.together, likely=is_list)]


def _nearby(sheet: Sheet, sample: list[list[str]], headed: bool, quoted: bool) -> str | None:
    texts = [cell for row in sample for cell in row[:50] if not isinstance(cell, Number)]
    if proven := decimal_point(texts):
        return proven
    if sheet.delimiter == "," and not quoted:
        return "."
    # Spreadsheets separate with semicolons where the comma is taken.
    commas = any("," in text and is_number(text) for text in texts)
    return "," if sheet.delimiter == ";" and headed and commas else None
