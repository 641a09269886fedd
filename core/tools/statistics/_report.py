"""The tables and the working of a summary, the same in the window, the terminal and a file."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from decimal import MAX_PREC, Context, Decimal, localcontext
from fractions import Fraction
from typing import NamedTuple

from core import formats
from core.errors import UserError
from core.i18n import Translator
from core.reading.numbers import excerpt, read_number
from core.tools.statistics._selection import WHY, Selection, some
from core.tools.statistics.summary import Figure, Summary, quotient
from core.tools.statistics.wording import NAMES, equals, figure, figures, value, working

_ = Translator("statistics")

MOST_WORKED = 100
"""The longest list whose every term is written out."""

_DIGITS = 6
_MOST_NAMES, _MOST_MODES = 3, 5


class Working(NamedTuple):
    mean: list[str]
    deviations: list[list[str]]
    """Rows of x, x − mean and its square, and a last row of sums; none for a long list."""
    variance: list[str]
    median: str


def read_pass_mark(text: str, point: str | None) -> Decimal | None:
    if not text.strip():
        return None
    try:
        return read_number(text.strip().removesuffix("%"), point).value
    except UserError as error:
        raise UserError(_("Pass mark: {problem}", problem=error)) from error


def passed(summary: Summary, mark: Decimal) -> int:
    """Count the values that reach the mark."""
    return summary.n - bisect_left(summary.ascending, mark)


def passed_share(summary: Summary, mark: Decimal) -> str:
    share = _percent(passed(summary, mark), summary.n)
    return _("of {n} ({percent})", n=formats.listed(summary.n), percent=share)


def pairs(summary: Summary, names: Sequence[str], mark: Decimal | None) -> list[tuple[str, str]]:
    """Return each figure under its title, with who has the lowest and the highest."""
    from_names = dict(zip(("min", "max"), map(few, holders(summary, names)), strict=True))
    lines = []
    for key, text in figures(summary).items():
        who = from_names.get(key)
        lines.append((NAMES[key](), f"{text} ({who})" if who else text))
        if key == "median":
            lines.append((_("Mode"), modes(summary)))
    if mark is not None:
        count = f"{formats.listed(passed(summary, mark))} {passed_share(summary, mark)}"
        lines.append((_("Passed, with {mark} or more", mark=value(mark)), count))
    return lines


def modes(summary: Summary) -> str:
    found = summary.frequencies.modes
    listed = "; ".join(map(value, found[:_MOST_MODES])) + "; …" * (len(found) > _MOST_MODES)
    return listed or _("none")


def holders(summary: Summary, names: Sequence[str]) -> tuple[list[str], list[str]]:
    """Return all who have the lowest value, and the highest. `names` are in ascending order."""
    values = summary.ascending
    lowest, highest = bisect_right(values, values[0]), bisect_left(values, values[-1])
    return list(filter(None, names[:lowest])), list(filter(None, names[highest:]))


def few(names: list[str]) -> str:
    return some(list(map(excerpt, names[:_MOST_NAMES])), len(names))


def frequency_headers() -> list[str]:
    return [_("Value"), _("Absolute"), _("Relative"), _("Cumulative"), _("Cumulative %")]


def frequency_row(summary: Summary, index: int) -> list[str]:
    """Return a row of the frequency table; the one after the last value has the totals."""
    n = summary.n
    if index == len(summary.frequencies):
        return [_("Total"), formats.listed(n), "1", "", ""]
    each = summary.frequencies.at(index)
    return [
        value(each.value),
        formats.listed(each.size),
        figure(quotient(Decimal(each.size), n, 20), 3),
        formats.listed(each.cumulative),
        _percent(each.cumulative, n),
    ]


def spreadsheet_rows(
    summary: Summary, selection: Selection, mark: Decimal | None
) -> Iterator[Sequence[object]]:
    """Yield the modes, who passed, what was left out and the frequencies, as cells of a file."""
    commonest: Sequence[object] = summary.frequencies.modes[:MOST_WORKED]
    yield _("Mode"), *(commonest or [_("none")])
    if mark is not None:
        yield _("Passed, with {mark} or more", mark=value(mark)), passed(summary, mark)
    if selection.out:
        yield from ((), (_("Row"), _("Name"), _("Cell"), _("Why it is out")))
        for entry in selection.left_out():
            yield *entry[:3], WHY[entry.reason]() if entry.reason else ""
    yield from ((), frequency_headers())
    n = summary.n
    for each in summary.frequencies:
        share, so_far = (
            quotient(Decimal(part), n, _DIGITS) for part in (each.size, 100 * each.cumulative)
        )
        yield each.value, each.size, share.value, each.cumulative, so_far.value


def deviation_headers() -> list[str]:
    return ["x", _("x − mean"), _("(x − mean)²")]


def work_out(summary: Summary) -> Working:
    n, count = summary.n, formats.listed(summary.n)
    digits = max(_DIGITS, summary.shared_digits + 4)
    formulas = [f"{value(summary.total)} ÷ {count} {equals(figure(summary.mean, digits))}"]
    squares = _brief(summary.squared_deviations)
    if n <= MOST_WORKED:
        terms = (f"({value(x)})" if x < 0 else value(x) for x in summary.ascending)
        formulas.insert(0, f"({' + '.join(terms)}) ÷ {count}")
    lines = []
    for title, divisor, deviation in (
        (_("For the whole group, divide by n:"), n, summary.population_sd),
        (_("For a sample of a larger group, divide by n − 1:"), n - 1, summary.sample_sd),
    ):
        if deviation:
            with localcontext(Context(prec=MAX_PREC)):
                result = quotient(summary.squared_deviations.value, divisor, 20)
            exact = result.exact and summary.squared_deviations.exact
            variance = _brief(Figure(result.value, exact))
            division = f"{squares.removeprefix('≈ ')} ÷ {formats.listed(divisor)}"
            root = f"√{variance.removeprefix('≈ ')} {equals(figure(deviation, _DIGITS))}"
            lines += [
                title,
                _("variance = {formula}", formula=f"{division} {equals(variance)}"),
                _("standard deviation = {formula}", formula=root),
            ]
    return Working(
        [
            _("Add the values and divide by how many there are:"),
            *(_("mean = {formula}", formula=each) for each in formulas),
        ],
        _deviations(summary, squares) if n <= MOST_WORKED else [],
        lines,
        working(summary)[1],
    )


def about_deviations(summary: Summary) -> str:
    if summary.n <= MOST_WORKED:
        return _("Subtract the mean from each value, square the result, and add up the squares:")
    return _(
        "The squared distances from the mean add up to {sum}. "
        "Each one is shown for lists of up to {most} values.",
        sum=_brief(summary.squared_deviations),
        most=MOST_WORKED,
    )


def _deviations(summary: Summary, squares: str) -> list[list[str]]:
    rows = []
    n = summary.n
    with localcontext(Context(prec=MAX_PREC)):
        for x in summary.ascending:
            gap = n * x - summary.total  # n times the distance, so still exact
            distance, square = quotient(gap, n, 20), quotient(gap * gap, n * n, 20)
            rows.append([value(x), _brief(distance), _brief(square)])
    return [*rows, [f"Σ = {value(summary.total)}", "Σ = 0", f"Σ {equals(squares)}"]]


def _brief(result: Figure) -> str:
    """Write a step whole if it ends soon, so that a pupil's own sums agree with it."""
    whole = figure(result, 10)
    if not whole.startswith("≈"):
        return whole
    # Four decimals line up in a column; a very small value needs more to show at all.
    return figure(result, max(3, min(result.value.adjusted() + 5, 10)))


def _percent(part: int, whole: int) -> str:
    return formats.percent(Fraction(part, whole), 1 if part * 100 % whole else 0)
