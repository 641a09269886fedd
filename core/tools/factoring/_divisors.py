"""A number's divisors, from its prime factors."""

import math
from typing import NamedTuple

from core.i18n import Translator
from core.tools.calculator.answer import abridged
from core.tools.factoring._digits import from_digits, to_digits
from core.tools.factoring.model import Factors

_ = Translator("factor")

MOST_LISTED = 1000
_MOST_PAIRED = 100
_LONGEST_COUNTING = 160


class Divisors(NamedTuple):
    factors: Factors
    total: int
    smallest: tuple[int, ...]
    """In ascending order: all of them, or the first `MOST_LISTED`."""

    def heading(self) -> str:
        number = abridged(self.factors.number.digits, 30)
        total = abridged(to_digits(self.total), 30)
        if self.total > len(self.smallest):
            return _(
                "{number} has {n} divisors. These are the {limit} smallest:",
                number=number,
                n=total,
                limit=MOST_LISTED,
            )
        return _.plural(
            "{number} has {n} divisor:", "{number} has {n} divisors:", self.total, number=number
        )

    def common_heading(self) -> str:
        """The heading where the number is the gcd of others."""
        return _("The common divisors are those of the gcd.") + "\n" + self.heading()

    def text(self, longest: int | None = None) -> str:
        """Return the list, with each divisor abridged to `longest` characters if that is given."""
        texts = map(to_digits, self.smallest)
        return ", ".join(abridged(text, longest or len(text)) for text in texts)

    def counting(self) -> str:
        """Say how they are counted without listing them; or nothing, for 1 and for a prime."""
        if self.total <= 2:
            return ""
        terms = " × ".join(f"({exponent} + 1)" for _prime, exponent in self.factors.powers)
        sums = abridged(f"{terms} = {to_digits(self.total)}", _LONGEST_COUNTING)
        return _("To count them, add 1 to each exponent and multiply:") + "\n" + sums

    def pairs(self) -> list[str]:
        """Return each way to write the number as a product of two, if they are few."""
        half = (self.total + 1) // 2 if self.total <= _MOST_PAIRED else 0
        both = zip(self.smallest[:half], reversed(self.smallest), strict=False)
        return [f"{to_digits(small)} × {to_digits(large)}" for small, large in both]


def divisors(factors: Factors) -> Divisors:
    found = [1]
    for prime, exponent in factors.powers:
        multiples, factor = found, from_digits(prime)
        for _time in range(exponent):
            bound = found[-1] if len(found) == MOST_LISTED else math.inf
            multiples = [each * factor for each in multiples if each * factor < bound]
            if not multiples:
                break
            found = sorted(found + multiples)[:MOST_LISTED]
    total = math.prod(exponent + 1 for _prime, exponent in factors.powers)
    return Divisors(factors, total, tuple(found))
