"""The statistics themselves. Sums are exact, so only the last division and root are rounded.

The work is done a block at a time: one long call into C would freeze the window from any thread.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import MAX_PREC, ROUND_FLOOR, Context, Decimal, localcontext
from functools import cached_property
from itertools import pairwise
from operator import mul
from typing import NamedTuple

from core.progress import Progress
from core.tools.statistics._frequencies import Frequencies

DIGITS = 20
"""Significant digits of a result that does not end."""

_EXACT = Context(prec=MAX_PREC)
_BLOCK = 8192
_MOST_BINS = 20
_MOST_OUTLIERS = 200
_QUARTER = Decimal("0.25")


class Figure(NamedTuple):
    value: Decimal
    exact: bool = True


class Bin(NamedTuple):
    """The values from `start` up to, but not including, `end`."""

    start: Decimal
    end: Decimal
    size: int


class Box(NamedTuple):
    """A box plot. Whiskers reach the last values within 1.5 boxes of the box."""

    low: Decimal
    q1: Decimal
    median: Decimal
    q3: Decimal
    high: Decimal
    outlier_count: int
    outliers: list[Decimal]
    """Enough of the values beyond the whiskers to draw, the furthest included."""


@dataclass(frozen=True)
class Summary:
    ascending: list[Decimal]
    total: Decimal
    mean: Figure
    squared_deviations: Figure
    """The sum of the squared distances from the mean."""
    sample_sd: Figure | None
    """None for a single value."""
    population_sd: Figure
    box: Box
    histogram: list[Bin]
    shared_digits: int
    """How many leading digits all the values share. The mean has that many more than `DIGITS`."""

    @property
    def n(self) -> int:
        return len(self.ascending)

    @cached_property
    def frequencies(self) -> Frequencies:
        return Frequencies(self.ascending)

    def figures(self) -> dict[str, Figure | None]:
        """Return the statistics under the names that JSON output gives them."""
        return {
            "n": Figure(Decimal(self.n)),
            "min": Figure(self.ascending[0]),
            "max": Figure(self.ascending[-1]),
            "mean": self.mean,
            "median": Figure(self.box.median),
            "sample_sd": self.sample_sd,
            "population_sd": self.population_sd,
            "q1": Figure(self.box.q1),
            "q3": Figure(self.box.q3),
            "sum": Figure(self.total),
        }


def summarise(values: Sequence[Decimal], progress: Progress | None = None) -> Summary:
    """Summarise one value or more."""
    progress = progress or Progress()
    n = len(values)
    total = squares = Decimal(0)
    runs = []
    with localcontext(_EXACT):
        for start in range(0, n, _BLOCK):
            progress.report(start, 2 * n)
            block = values[start : start + _BLOCK]
            total += sum(block)
            squares += sum(map(mul, block, block))
            runs.append(sorted(block))
        ascending = _merge(runs, n, progress)
        spread = n * squares - total * total  # this would cancel to noise in floating point
        width = ascending[-1] - ascending[0]
        shared = max(0, ascending[-1].adjusted() - width.adjusted()) if width else 0
        return Summary(
            ascending=ascending,
            total=total,
            mean=quotient(total, n, DIGITS + shared) if width else Figure(ascending[0]),
            squared_deviations=quotient(spread, n, DIGITS),
            sample_sd=_root(spread, n * (n - 1)) if n > 1 else None,
            population_sd=_root(spread, n * n),
            box=_box(ascending),
            histogram=_histogram(ascending),
            shared_digits=shared,
        )


def _merge(runs: list[list[Decimal]], n: int, progress: Progress) -> list[Decimal]:
    """Merge sorted runs, taking from all of them one range of values at a time."""
    marks = sorted(value for run in runs for value in run[255::256])
    ascending: list[Decimal] = []
    taken = [0] * len(runs)
    for limit in (*marks[31::32], Decimal("Infinity")):
        progress.report(n + len(ascending), 2 * n)
        piece = []
        for index, run in enumerate(runs):
            end = bisect_right(run, limit, taken[index])
            piece += run[taken[index] : end]
            taken[index] = end
        piece.sort()
        ascending += piece
    return ascending


def quotient(dividend: Decimal, divisor: int, digits: int) -> Figure:
    value = Context(prec=digits).divide(dividend, divisor)
    return Figure(value, value * divisor == dividend)


def _root(dividend: Decimal, divisor: int) -> Figure:
    value = Context(prec=DIGITS).sqrt(quotient(dividend, divisor, 3 * DIGITS).value)
    return Figure(value, value * value * divisor == dividend)


def _quartile(ascending: list[Decimal], which: int) -> Decimal:
    """Interpolate between neighbours, as a spreadsheet's QUARTILE does."""
    index, quarters = divmod((len(ascending) - 1) * which, 4)
    below = ascending[index]
    return below + (ascending[index + 1] - below) * quarters * _QUARTER if quarters else below


def _box(ascending: list[Decimal]) -> Box:
    q1, median, q3 = (_quartile(ascending, which) for which in (1, 2, 3))
    reach = (q3 - q1) * Decimal("1.5")
    first, end = bisect_left(ascending, q1 - reach), bisect_right(ascending, q3 + reach)
    outliers = []
    for beyond in (ascending[:first], ascending[end:][::-1]):
        outliers += beyond[:: 1 + 2 * len(beyond) // _MOST_OUTLIERS]
    low, high = min(ascending[first], q1), max(ascending[end - 1], q3)
    return Box(low, q1, median, q3, high, first + len(ascending) - end, outliers)


def _histogram(ascending: list[Decimal]) -> list[Bin]:
    """Count the values in bins of a round width, about as many as Sturges' rule asks for."""
    lowest, highest = ascending[0], ascending[-1]
    span = highest - lowest or Decimal(1)
    most = min(len(ascending).bit_length() + 4, _MOST_BINS)
    widths = (
        Decimal(step).scaleb(span.adjusted() + power) for power in (-1, 0, 1) for step in (1, 2, 5)
    )
    width = next(width for width in widths if width * (most - 1) >= span)
    some = ascending[:: 1 + len(ascending) // 500]
    if width < 1 and all(value == value.to_integral_value() for value in some):
        width = Decimal(1)  # narrower bins would leave gaps between whole numbers
    edges = [(lowest / width).to_integral_value(ROUND_FLOOR) * width]
    while edges[-1] <= highest:
        edges.append(edges[-1] + width)
    return [
        Bin(start, end, bisect_left(ascending, end) - bisect_left(ascending, start))
        for start, end in pairwise(edges)
    ]
