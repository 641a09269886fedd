"""The working for a gcd or an lcm, as a school textbook sets it out."""

from collections import deque
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from core.i18n import Translator
from core.tools.calculator.answer import abridged
from core.tools.factoring._common import Comparison, Goal, whole
from core.tools.factoring._digits import from_digits, to_digits
from core.tools.factoring.wording import _power

_ = Translator("factor")

_FIRST_DIVISIONS, _LAST_DIVISIONS = 20, 4
_LONGEST = 40


class Cell(NamedTuple):
    text: str
    """A power of its column's prime; empty if the prime does not divide the number."""
    taken: bool
    """Whether it is the one that goes into the result."""


class Row(NamedTuple):
    name: str
    cells: tuple[Cell, ...]

    def product(self) -> str:
        return " × ".join(cell.text for cell in self.cells if cell.text) or "1"


class Working(NamedTuple):
    title: str
    value: str
    answer: str
    """``gcd(12, 18) = 6``, with long numbers abridged."""
    rule: str
    rows: tuple[Row, ...]
    """Each number's primes lined up, and last the result's. Empty for Euclid's way."""
    sums: tuple[str, ...]
    remark: str = ""

    def table(self) -> list[str]:
        """Return the numbers' rows, to be shown in a fixed-width font."""
        rows = self.rows[:-1]
        left = max((len(row.name) for row in rows), default=0)
        columns = zip(*(row.cells for row in rows), strict=True)
        widths = [max(len(cell.text) for cell in column) for column in columns]
        lines = []
        for row in rows:
            line = ""
            for cell, width in zip(row.cells, widths, strict=True):
                sign = " × " if cell.text and line.strip() else "   "
                line += sign + cell.text.ljust(width)
            lines.append(f"{row.name:>{left}} = {line[3:].rstrip() or 1}")
        return lines

    def lines(self) -> list[str]:
        table = [*self.table(), ""] if self.rows else []
        in_full = ["", self.value] if len(self.value) > _LONGEST else []
        return [*table, self.rule, *self.sums, *filter(None, [self.remark]), *in_full]


def working(found: Comparison, goal: Goal) -> Working:
    title = _("Greatest common divisor") if goal == "gcd" else _("Least common multiple")
    value = found.gcd if goal == "gcd" else found.lcm
    asked = _applied(goal, *(number.digits for number in found.numbers))
    answer = f"{asked} = {abridged(value, _LONGEST)}"
    if not found.factors:
        rule = _(
            "These numbers are too large to line up their primes, so this is Euclid's way: divide, "
            "then divide the divisor by the remainder, until nothing is left. The last divisor is "
            "the gcd."
        )
        if goal == "lcm":
            rule += " " + _("The lcm of two numbers is their product divided by their gcd.")
        closing = [answer] if found.numbers[2:] else []
        return Working(title, value, answer, rule, (), (*_euclid(found, goal), *closing))
    if goal == "gcd":
        rule = _("Take the primes that are in every number, each with its lowest exponent.")
    else:
        rule = _("Take all the primes, common or not, each with its highest exponent.")
    exponents = found.exponents(goal)
    product = " × ".join(_power(prime, n) for prime, n in exponents.items() if n) or "1"
    multiplied = [_multiplied(exponents)] if len(value) <= _LONGEST else []
    stages = dict.fromkeys([asked, product, *multiplied, abridged(value, _LONGEST)])
    rows = (*_rows(found, exponents), Row(_name(goal), _cells(exponents, exponents)))
    return Working(title, value, answer, rule, rows, (" = ".join(stages),), _remark(found, goal))


def _name(goal: Goal) -> str:
    return _("gcd") if goal == "gcd" else _("lcm")


def _applied(goal: Goal, *numbers: str) -> str:
    return f"{_name(goal)}({', '.join(abridged(number, _LONGEST) for number in numbers)})"


def _multiplied(exponents: Mapping[str, int]) -> str:
    """Return the product with each power worked out: ``4 × 9``."""
    return (
        " × ".join(to_digits(from_digits(prime) ** n) for prime, n in exponents.items() if n) or "1"
    )


def _rows(found: Comparison, exponents: Mapping[str, int]) -> Iterator[Row]:
    """Each power of the result is marked once, in the first number that has it."""
    wanted = dict(exponents)
    for factors in found.factors:
        own = dict.fromkeys(exponents, 0) | dict(factors.powers)
        yield Row(abridged(factors.number.digits, _LONGEST), _cells(own, wanted))
        wanted = {prime: n for prime, n in wanted.items() if n != own[prime]}


def _cells(own: Mapping[str, int], wanted: Mapping[str, int]) -> tuple[Cell, ...]:
    return tuple(
        Cell(_power(prime, n), n == wanted.get(prime)) if n else Cell("", False)
        for prime, n in own.items()
    )


def _remark(found: Comparison, goal: Goal) -> str:
    if goal == "gcd" and found.gcd == "1":
        return _("No prime is in every number, so the gcd is 1: the numbers are coprime.")
    if goal == "lcm" and len(found.numbers) == 2:
        a, b = map(whole, found.numbers)
        left = " × ".join(abridged(each, _LONGEST) for each in (found.gcd, found.lcm))
        sums = f"{left} = {_short(a)} × {_short(b)} = {_short(a * b)}"
        return _("To check, the gcd times the lcm is the numbers' product:") + "\n" + sums
    return ""


def _euclid(found: Comparison, goal: Goal) -> Iterator[str]:
    """Take the numbers two at a time: the result so far, and the next."""
    so_far, *others = map(whole, found.numbers)
    for number in others:
        divisions = _divisions(max(so_far, number), min(so_far, number))
        first, skipped = list(islice(divisions, _FIRST_DIVISIONS)), 0
        last: deque[tuple[int, ...]] = deque(maxlen=_LAST_DIVISIONS)
        for division in divisions:
            skipped += len(last) == last.maxlen
            last.append(division)
        yield from map(_division, first)
        if skipped:
            yield _.plural("… and {n} more division …", "… and {n} more divisions …", skipped)
        yield from map(_division, last)
        gcd, pair = (last or first)[-1][1], (_short(so_far), _short(number))
        yield f"{_applied('gcd', *pair)} = {_short(gcd)}"
        so_far = gcd if goal == "gcd" else so_far // gcd * number
        if goal == "lcm":
            quotient = f"{pair[0]} × {pair[1]} ÷ {_short(gcd)}"
            yield f"{_applied('lcm', *pair)} = {quotient} = {_short(so_far)}"


def _divisions(dividend: int, divisor: int) -> Iterator[tuple[int, ...]]:
    while divisor:
        quotient, remainder = divmod(dividend, divisor)
        yield dividend, divisor, quotient, remainder
        dividend, divisor = divisor, remainder


def _division(parts: tuple[int, ...]) -> str:
    return "{} = {} × {} + {}".format(*map(_short, parts))


def _short(number: int) -> str:
    return abridged(to_digits(number), _LONGEST)
