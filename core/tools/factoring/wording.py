"""What the window and the terminal say about a factorisation."""

import math

from core import formats
from core.i18n import Translator
from core.tools.calculator.tokens import SUPERSCRIPTS
from core.tools.factoring.model import Factors

_ = Translator("factor")

_MOST_DIVISORS_TOLD = 10**18
_RAISED = str.maketrans("0123456789-", SUPERSCRIPTS)


def product(factors: Factors) -> str:
    """Return ``2³ × 3² × 5``, which the calculator can read back."""
    return " × ".join(_power(prime, exponent) for prime, exponent in factors.powers) or "1"


def _power(prime: str, exponent: int) -> str:
    return prime + str(exponent).translate(_RAISED) * (exponent > 1)


def equation(factors: Factors) -> str:
    """Return ``360 = 2³ × 3² × 5``; for 1 or a prime, the number alone."""
    number, powers = factors.number.digits, product(factors)
    return number if number == powers else f"{number} = {powers}"


def explanation(factors: Factors) -> str:
    if not factors.powers:
        return _(
            "1 has no prime factors. It is neither prime nor composite: its only divisor is 1."
        )
    if factors.is_prime:
        return _("It is prime: its only divisors are 1 and itself.")
    divisors = math.prod(exponent + 1 for _prime, exponent in factors.powers)
    if divisors > _MOST_DIVISORS_TOLD:
        return _("It is composite.")
    return _("It is composite, and has {n} divisors.", n=formats.listed(divisors))


def method_note(factors: Factors) -> str:
    """Say how the factors were found, or return an empty string for 1."""
    if not factors.powers:
        return ""
    if factors.method == "fast":
        return _(
            "Small primes were divided out first; elliptic curves and the quadratic sieve split "
            "whatever is left. Every factor has been proved prime."
        )
    root = math.isqrt(int(factors.number.digits))
    if factors.is_prime and root > 1:
        return _(
            "Nothing from 2 to {root} divides it. There is no need to go past its square root, "
            "because a larger divisor would be paired with a smaller one.",
            root=formats.listed(root),
        )
    return _("Divide by the smallest prime that goes in exactly, again and again, until 1 is left.")


def ladder_lines(factors: Factors) -> list[str]:
    """Return the ladder as text, to be shown in a fixed-width font."""
    width = len(factors.number.digits)
    return [f"{rest:>{width}} | {prime or ''}".rstrip() for rest, prime in factors.rungs()]
