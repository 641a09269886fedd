"""The greatest common divisor and the least common multiple of several numbers."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from core import formats
from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.reading.numbers import excerpt
from core.tools.factoring import model
from core.tools.factoring._digits import from_digits, to_digits
from core.tools.factoring._listing import Listing
from core.tools.factoring.model import Factors, Number

_ = Translator("factor")

Goal = Literal["gcd", "lcm"]

MOST_DIGITS = 2 * model.MAX_DIGITS
"""Of all the numbers together, which bounds their least common multiple."""
_MOST_PRIMES = 40
"""More cannot be lined up and read."""


class Comparison(NamedTuple):
    numbers: tuple[Number, ...]
    gcd: str
    lcm: str
    factors: tuple[Factors, ...]
    """Of each number; or none, where the working is Euclid's."""

    @property
    def primes(self) -> list[str]:
        return _primes(self.factors)

    def exponents(self, goal: Goal) -> dict[str, int]:
        """Return the exponent that each prime has in the result, which may be 0."""
        powers, pick = [dict(each.powers) for each in self.factors], min if goal == "gcd" else max
        return {prime: pick(each.get(prime, 0) for each in powers) for prime in self.primes}

    def factors_of_gcd(self) -> Factors:
        powers = tuple((prime, n) for prime, n in self.exponents("gcd").items() if n)
        return Factors(Number(self.gcd, ()), powers, "fast")


def read_all(
    listing: Listing, progress: Progress | None = None, at_once: bool = False
) -> list[Number]:
    """Return two or more positive whole numbers, or raise `UserError`.

    With `at_once`, stop short at an expression that would be long work.
    """
    if len(listing.pieces) < 2:
        missing = _("Write two or more numbers, such as 12 and 18.")
        raise UserError(" ".join([missing, *listing.notes()]))
    numbers, digits = [], 0
    for piece in listing.pieces:
        try:
            if not at_once:
                numbers.append(model._evaluate(piece, progress))
            elif number := model._evaluate_at_once(piece, progress or Progress()):
                numbers.append(number)
            else:
                break
        except UserError as error:
            message = _("In “{text}”: {reason}", text=excerpt(piece), reason=error)
            raise UserError(message) from error
        if (digits := digits + len(numbers[-1].digits)) > MOST_DIGITS:
            limit = formats.number(MOST_DIGITS)
            raise UserError(_("The numbers can have up to {limit} digits in all.", limit=limit))
    return numbers


def whole(number: Number) -> int:
    return from_digits(number.digits)


def value_of(numbers: Sequence[Number], goal: Goal) -> str:
    """Return the result alone, which needs no factoring."""
    return to_digits((math.gcd if goal == "gcd" else math.lcm)(*map(whole, numbers)))


def compare(
    numbers: Sequence[Number], factors: Sequence[Factors] = (), progress: Progress | None = None
) -> Comparison:
    """Return both results. Unless `factors` are given, look for them where that is quick."""
    found = list(factors)
    for number in numbers[len(found) :]:
        quick = model._quickly(number, "auto", model._QUICK_DIGITS, progress or Progress())
        if quick is None:
            break
        found.append(quick)
    lined_up = len(found) == len(numbers) and len(_primes(found)) <= _MOST_PRIMES
    gcd, lcm = value_of(numbers, "gcd"), value_of(numbers, "lcm")
    return Comparison(tuple(numbers), gcd, lcm, tuple(found) if lined_up else ())


def _primes(factors: Sequence[Factors]) -> list[str]:
    primes = {prime for each in factors for prime, _exponent in each.powers}
    return sorted(primes, key=lambda prime: (len(prime), prime))
