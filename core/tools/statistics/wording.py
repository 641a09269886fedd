"""A summary in words, the same in the window and in the terminal."""

from collections.abc import Iterable, Iterator, Sequence
from decimal import MAX_PREC, ROUND_HALF_UP, Context, Decimal

from core import formats
from core.i18n import Translator
from core.progress import Progress
from core.tools.statistics.sample import Sample
from core.tools.statistics.summary import Bin, Figure, Summary
from core.writing import csv_bytes

_ = Translator("statistics")

SHOWN_DIGITS = 15
NAMES = {
    "n": _.later("Values (n)"),
    "min": _.later("Minimum"),
    "max": _.later("Maximum"),
    "mean": _.later("Mean"),
    "median": _.later("Median"),
    "sample_sd": _.later("Sample standard deviation (n − 1)"),
    "population_sd": _.later("Population standard deviation (n)"),
    "q1": _.later("First quartile"),
    "q3": _.later("Third quartile"),
    "sum": _.later("Sum"),
}
_EXACT = Context(prec=MAX_PREC)


def value(number: Decimal) -> str:
    """Write all of a value's digits, with an exponent only where it saves many zeros.

    Every value here stands among others, so none has a thousands separator.
    """
    number = _EXACT.normalize(number)
    power = number.adjusted()
    if power >= -12 and int(number.as_tuple().exponent) <= 15:
        return formats.listed(number)
    return f"{formats.number(_EXACT.scaleb(number, -power))}e{formats.number(power)}"


def figure(result: Figure, digits: int = SHOWN_DIGITS) -> str:
    """Write a result, marked if it is rounded."""
    whole_digits = min(result.value.adjusted() + 1, SHOWN_DIGITS)
    shown = Context(prec=max(digits, whole_digits), rounding=ROUND_HALF_UP).plus(result.value)
    return value(shown) if result.exact and shown == result.value else f"≈ {value(shown)}"


def figures(summary: Summary, digits: int = SHOWN_DIGITS) -> dict[str, str]:
    """Return each statistic under its key in `NAMES`; the mean and deviations to so many digits."""
    exact = {key: value(result.value) for key, result in summary.figures().items() if result}
    sample_sd = figure(summary.sample_sd, digits) if summary.sample_sd else _("needs two values")
    rounded = {
        "mean": _mean(summary, digits),
        "sample_sd": sample_sd,
        "population_sd": figure(summary.population_sd, digits),
    }
    return {key: rounded.get(key) or exact[key] for key in NAMES}


def as_csv(
    summary: Summary,
    progress: Progress,
    names: Sequence[str] = (),
    more: Iterable[Sequence[object]] = (),
) -> bytes:
    """Return the figures, `more` rows, and then the values in both orders, for a spreadsheet.

    `names` go with the values in ascending order.
    """

    def rows() -> Iterator[Sequence[object]]:
        for key, result in summary.figures().items():
            yield NAMES[key](), result.value if result else ""
        for row in more:
            progress.check()
            yield row
        yield ()
        up, down = _("Ascending"), _("Descending")
        yield (_("Name"), up, _("Name"), down) if names else (up, down)
        for index, pair in enumerate(zip(summary.ascending, summary.ascending[::-1], strict=True)):
            if not index % 4096:
                progress.report(index, summary.n)
            yield (names[index], pair[0], names[-1 - index], pair[1]) if names else pair

    return csv_bytes(rows())


def working(summary: Summary) -> list[str]:
    """Return how the mean, the median and the deviations come about."""
    n = summary.n
    count, squares = formats.listed(n), figure(summary.squared_deviations)
    middle = summary.ascending[(n - 1) // 2 : n // 2 + 1]
    lines = [
        _(
            "The mean is the sum divided by n: {sum} ÷ {n} {result}.",
            sum=value(summary.total),
            n=count,
            result=equals(_mean(summary)),
        ),
        _("The median is the middle value in order: {value}.", value=value(middle[0]))
        if n % 2
        else _(
            "The median is halfway between the two middle values, {low} and {high}.",
            low=value(middle[0]),
            high=value(middle[1]),
        ),
        _("The squared distances from the mean add up to {sum}.", sum=squares),
    ]

    def root(divisor: int, result: Figure) -> str:
        inside = f"{squares.removeprefix('≈ ')} ÷ {formats.listed(divisor)}"
        return f"√({inside}) {equals(figure(result))}"

    if summary.sample_sd:
        lines.append(
            _(
                "For a sample of a larger group, divide by n − 1: {formula}.",
                formula=root(n - 1, summary.sample_sd),
            )
        )
    lines.append(
        _("For the whole group, divide by n: {formula}.", formula=root(n, summary.population_sd))
    )
    return lines


def bin_name(each: Bin) -> str:
    return _("{start} to under {end}", start=value(each.start), end=value(each.end))


def bin_label(each: Bin) -> str:
    """Name a bin in little room, as an interval that leaves its end out."""
    return f"[{value(each.start)}; {value(each.end)})"


def count_read(sample: Sample) -> str:
    n = len(sample.values)
    return _.plural("{n} number was read.", "{n} numbers were read.", n, n=formats.number(n))


def count_left_out(sample: Sample) -> str:
    n = sample.problem_count
    return _.plural("{n} cell was left out.", "{n} cells were left out.", n, n=formats.number(n))


def box_description(summary: Summary) -> str:
    box = summary.box
    sentence = _(
        "The middle half of the values lies between {low} and {high}.",
        low=value(box.q1),
        high=value(box.q3),
    )
    if not box.outlier_count:
        return sentence
    outliers = _.plural(
        "{n} value lies unusually far from the rest.",
        "{n} values lie unusually far from the rest.",
        box.outlier_count,
        n=formats.number(box.outlier_count),
    )
    return f"{sentence} {outliers}"


def problems(sample: Sample, most: int) -> list[str]:
    """Return the first problems, and how many more there are."""
    return _first(sample.problems[:most], sample.problem_count)


def faults(sample: Sample, most: int) -> list[str]:
    """Like `problems`, less the cells that only say that there is no mark."""
    return _first(sample.faults[:most], sample.problem_count - sample.absent_count)


def _first(shown: list[str], count: int) -> list[str]:
    if more := count - len(shown):
        shown.append(
            _.plural(
                "{n} more cell could not be read.",
                "{n} more cells could not be read.",
                more,
                n=formats.number(more),
            )
        )
    return shown


def _mean(summary: Summary, digits: int = SHOWN_DIGITS) -> str:
    # Values that differ only in their last digits need a mean that shows those.
    return figure(summary.mean, max(digits, summary.shared_digits + 4))


def equals(written: str) -> str:
    return written if written.startswith("≈") else f"= {written}"
