"""From one column's cells to its values, with everything that the user should know about them."""

import re
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import compress, count, islice
from operator import not_

from core import formats
from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.reading.number_column import read_column
from core.reading.numbers import excerpt, is_number
from core.reading.tables import Number
from core.tools.statistics import _labels, _marks
from core.tools.statistics._cells import Reason
from core.tools.statistics._marks import Dash, Slash
from core.tools.statistics._selection import NO_MARK, Choices, Selection
from core.tools.statistics.rows import is_decoration
from core.tools.statistics.source import ALL, MAX_VALUES, REPEATED, Cells, Column, too_many

_ = Translator("statistics")

MAX_DIGITS = 308
"""Of a value, and of its power of ten: as much as a spreadsheet can hold."""
MAX_NAMED = 20_000
"""Names are sorted with the values in one call, which for more would hold up the window."""
_MOST_PROBLEMS = 1000
_SAMPLE = 300
_SPACED = re.compile(r"\d \d")


@dataclass(frozen=True)
class Sample:
    values: list[Decimal]
    problems: list[str]
    """A sentence for each of the first cells that could not be read, naming its row."""
    problem_count: int
    notes: list[str]
    """How the column was read."""
    cautions: list[str]
    """The notes that tell of a guess, which should not go unseen."""
    cells: Cells
    assumed_point: str | None
    """The decimal separator, if it mattered and only the language could decide it."""
    selection: Selection = field(default_factory=lambda: Selection(Cells([], [])))
    """Every cell of the column, and why each that does not count was left out."""
    names: list[str] = field(default_factory=list)
    """The names in ascending order of their values, if there are any."""
    absent_count: int = 0
    """How many of the problems only say that there is no mark, as NP does. They come last."""
    dash: Dash | None = None
    slash: Slash | None = None
    """How "- 7" and "7/10" were read, where they could have been read the other way."""

    @property
    def faults(self) -> list[str]:
        """The problems that the user has to correct or agree to skip."""
        return self.problems[: self.problem_count - self.absent_count]


def read(
    column: Column, point: str | None, progress: Progress, choices: Choices | None = None
) -> Sample:
    """Read a column. `point` is the decimal separator, if the user chose one."""
    choices = choices or Choices()
    cells = (column.every_cell or column.cells)()
    if len(cells.texts) - cells.texts.count("") > MAX_VALUES:
        raise too_many()
    selection, typed = _select(cells, choices)
    dash = _take_off_bullets(typed, column, choices.dash)
    numbers = read_column(typed, point, nearby=column.nearby, progress=progress)
    others = {index: str(typed[index]) for index in numbers.rejected}
    named = _has_names(cells)
    rewritten = _marks.rewrite(others, choices.slash, named, len(numbers.values), point, progress)
    if rewritten.cells:
        for index, cell in rewritten.cells.items():
            typed[index] = cell
        numbers = read_column(typed, point, nearby=column.nearby, progress=progress)
    _check_sizes(cells, numbers.values)
    for index in numbers.rejected:
        progress.check()
        selection.found[index] = selection.out[index] = _why_unread(column, cells, index)
    counted = cells.without(cells.aside.keys() & selection.out.keys())
    faults, absent = (
        [index for index in numbers.rejected if selection.out[index] is reason]
        for reason in (Reason.UNREADABLE, Reason.ABSENT)
    )
    cautions = [selection.briefly(), *_doubts(selection), *_about_dashes(selection, dash)]
    cautions += rewritten.notes + numbers.notes() + _guesses(column, counted)
    cautions = list(filter(None, cautions))
    notes = _routine_notes(column, selection, named and len(numbers.values) > MAX_NAMED)
    return Sample(
        numbers.values,
        _not_numbers(cells, faults) + _overlong(cells) + _not_numbers(cells, absent),
        len(faults) + len(cells.overlong) + len(absent),
        notes + cautions,
        cautions,
        counted,
        numbers.point if numbers.example and numbers.basis == "language" else None,
        selection,
        _in_order(selection, numbers.values) if named else [],
        len(absent),
        dash,
        rewritten.slash,
    )


def _select(cells: Cells, choices: Choices) -> tuple[Selection, list[str | Decimal]]:
    """Return what counts, and the cells to read, with a blank for each that does not."""
    texts = cells.texts
    found = dict.fromkeys(compress(count(), map(not_, texts)), Reason.EMPTY) if "" in texts else {}
    selection = Selection(cells, found | cells.aside)
    if choices.keep or choices.leave_out:
        for index, text in enumerate(texts):
            if not text[-1:].isdigit() and _marks.is_absent(text, True):
                selection.found.setdefault(index, Reason.ABSENT)
    keep = selection.indexes(choices.keep)
    selection.out = found | cells.aside
    typed: list[str | Decimal] = [*texts]
    if Number in map(type, texts):
        typed = [Decimal(text) if type(text) is Number else text for text in texts]
    for index in keep:
        if selection.found.get(index) in NO_MARK:
            typed[index] = Decimal(0)
        if typed[index] != "":
            selection.out.pop(index, None)
    for index in selection.indexes(choices.leave_out):
        selection.out[index] = selection.found.get(index, Reason.CHOSEN)
    for index in selection.out:
        typed[index] = ""
    return selection, typed


def _take_off_bullets(typed: list[str | Decimal], column: Column, dash: Dash | None) -> Dash | None:
    """Take the dash of "- 7" for a bullet if every number has one, or else for a minus sign."""
    first = [cell for cell in typed[:_SAMPLE] if isinstance(cell, str)]
    # A whole class does not score below zero, and among "- 7" and "- 4" a "-9" has lost its space.
    mostly = 2 * sum(map(_marks.is_dashed, first)) > len(first)
    listed = mostly or _labels.speaks_of_marks(column.titles)
    if not column.in_a_table and listed and _all_negative(first):
        for index, cell in enumerate(typed):
            if isinstance(cell, str) and cell.startswith("-") and not _marks.is_dashed(cell):
                typed[index] = f"- {cell[1:].lstrip()}"
        first = [cell for cell in typed[:_SAMPLE] if isinstance(cell, str)]
    if not any(_marks.is_dashed(cell) and _marks.is_mark(cell) for cell in first):
        return None
    if dash is None:
        texts = (cell for cell in typed if isinstance(cell, str) and not _marks.is_dashed(cell))
        signed = column.in_a_table or _labels.may_be_negative(column.titles)
        twice = any(_marks.undashed(cell).startswith(("-", "−", "+")) for cell in first)
        dash = "minus" if (signed and not twice) or any(map(_marks.is_mark, texts)) else "bullet"
    for index, cell in enumerate(typed):
        if isinstance(cell, str) and _marks.is_dashed(cell):
            typed[index] = "-" * (dash == "minus") + _marks.undashed(cell)
    return dash


def _all_negative(texts: list[str]) -> bool:
    return all(text.startswith("-") for text in texts if text) and sum(map(bool, texts)) > 1


def _has_names(cells: Cells) -> bool:
    first = (index for index in range(min(len(cells.texts), _SAMPLE)) if index not in cells.aside)
    return cells.name is not None and any(map(cells.name, islice(first, 20)))


def _why_unread(column: Column, cells: Cells, index: int) -> Reason:
    text = cells.texts[index]
    if len(text) < 30 and (column.letter != ALL or column.in_a_table or text[0].isalpha()):
        named = not text[-1].isdigit() and bool(cells.name_at(index))
        if _marks.is_absent(text, named) and (named or not is_decoration(text)):
            return Reason.ABSENT
    if text == column.heading:
        return Reason.HEADING
    return Reason.NOTE if is_decoration(text) else Reason.UNREADABLE


def _in_order(selection: Selection, values: list[Decimal]) -> list[str]:
    if len(values) > MAX_NAMED:
        return []
    names = selection.names()
    return [names[index] for index in sorted(range(len(values)), key=values.__getitem__)]


def _not_numbers(cells: Cells, indexes: list[int]) -> list[str]:
    return [
        _(
            "Row {row}: “{text}” is not a number.",
            row=cells.lines[index],
            text=excerpt(cells.texts[index]),
        )
        for index in indexes[:_MOST_PROBLEMS]
    ]


def _overlong(cells: Cells) -> list[str]:
    return [
        _(
            "Row {row} has more cells than there are headings: is a decimal comma unquoted?",
            row=line,
        )
        for line in cells.overlong[:_MOST_PROBLEMS]
    ]


def _check_sizes(cells: Cells, values: list[Decimal]) -> None:
    """Refuse a number so long that exact sums, or writing them out, would take minutes."""
    too_long = max(map(len, cells.texts), default=0) > MAX_DIGITS + 20 and any(
        len(text) > MAX_DIGITS + 20 and is_number(text) for text in cells.texts
    )
    powers = set(map(Decimal.adjusted, values))
    if too_long or any(abs(power) > MAX_DIGITS for power in powers):
        raise UserError(
            _(
                "A number is too long: the limit is {most} digits, from 1e−{most} to 1e{most}.",
                most=MAX_DIGITS,
            )
        )


def _routine_notes(column: Column, selection: Selection, too_many_names: bool) -> list[str]:
    notes = []
    if column.first_line:
        notes.append(
            _(
                "{column}: the values start in row {row}.",
                column=column.name(),
                row=column.first_line,
            )
        )
    if empty := sum(reason is Reason.EMPTY for reason in selection.out.values()):
        notes.append(
            _.plural(
                "{n} empty cell was left out.",
                "{n} empty cells were left out.",
                empty,
                n=formats.number(empty),
            )
        )
    if column.marker:
        notes.append(_("“{text}” and the like were read as a list's marks.", text=column.marker))
    if too_many_names:
        most = formats.number(MAX_NAMED)
        notes.append(_("Names are kept beside the values in lists of up to {most}.", most=most))
    return notes


def _doubts(selection: Selection) -> list[str]:
    notes = []
    if kept := [index for index in selection.cells.doubtful if index not in selection.out]:
        names = selection.listed(kept)
        notes.append(_("Counted, though it may be a total or a summary: {names}.", names=names))
    back = sorted(selection.found.keys() - selection.out.keys())
    if zeros := [index for index in back if selection.found[index] in NO_MARK]:
        notes.append(_("Counted as 0: {names}.", names=selection.listed(zeros)))
    return notes


def _about_dashes(selection: Selection, dash: Dash | None) -> list[str]:
    if dash is None:
        return []
    text = excerpt(next(text for text in selection.cells.texts if re.match("[-–—].", text)))
    if dash == "minus":
        return [_("The dash in “{text}” was read as a minus sign.", text=text)]
    return [_("The dash in “{text}” was not read as a minus sign.", text=text)]


def _guesses(column: Column, cells: Cells) -> list[str]:
    notes = []
    if column.letter == ALL and cells.lines and cells.lines[0] != cells.lines[-1]:
        notes.append(_("The numbers of every row and column were taken together."))
    if column.letter == REPEATED:
        name = excerpt(column.counts)
        notes.append(_("Each value was counted as many times as “{name}” says.", name=name))
    elif column.counts:
        notes.append(_("Each row was counted once: the column of frequencies was not applied."))
    first = cells.texts[:_SAMPLE]
    spaced = (text for text in first if _SPACED.search(text) and is_number(text))
    if example := next(spaced, None):
        notes.append(_("“{text}” was read as one number.", text=excerpt(example)))
    shares = [text for text in first if text.endswith("%")]
    if shares and any(is_number(text) and not text.endswith("%") for text in first):
        notes.append(_("Some values are percentages and others are not."))
    return notes
