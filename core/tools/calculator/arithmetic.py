"""The calculator's operations: exact on fractions, and refused before they grow too large."""

import math
import operator
from collections.abc import Callable
from decimal import Decimal

from core.errors import UserError
from core.i18n import Translator
from core.tools.big_numbers import arb, fmpq, fmpz
from core.tools.calculator import reals
from core.tools.calculator.limits import (
    ADDING,
    MAX_BITS,
    MULTIPLYING,
    PRINTING,
    REDUCING,
    Effort,
    too_large,
)
from core.tools.calculator.reals import Real, Value

_ = Translator("calculator")

_EXACT: dict[str, Callable[[fmpq, fmpq], fmpq]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
}
_MAX_ROOT_INDEX = 4096  # beyond it, a logarithm is quicker than a root


class Arithmetic:
    """Each operation returns its result, or raises `UserError` saying why it has none."""

    def __init__(self, effort: Effort) -> None:
        self._effort = effort

    def number(self, written: Decimal) -> fmpq:
        # Through text, because Python takes quadratic time to make an int of a Decimal.
        whole, _point, decimals = format(written, "f").partition(".")
        self._effort.spend(4 * len(whole + decimals), REDUCING if decimals else PRINTING)
        return fmpq(fmpz(whole + decimals), fmpz(10) ** len(decimals))

    def apply(self, operation: str, values: list[Value]) -> Value:
        first, last = values[0], values[-1]
        match operation:
            case "negate":
                return self._negated(first)
            case "abs":
                return self._negated(first) if self._sign(first) < 0 else first
            case "!":
                return self._factorial(first)
            case "gcd" | "lcm":
                return self._common(operation, values)
            case "mod":
                return self._remainder(first, last)
            case "^":
                return self._power(first, last)
            case "sqrt" | "cbrt":
                return self._power(first, fmpq(1, 2 if operation == "sqrt" else 3))
            case "root":
                if self._sign(last) == 0:
                    raise UserError(_("The index of a root cannot be zero."))
                return self._power(first, self._combine("/", fmpq(1), last))
        return self._combine(operation, first, last)

    def _sign(self, value: Value) -> int:
        return reals.sign(value, self._effort)

    def _negated(self, value: Value) -> Value:
        return self._combine("*", value, fmpq(-1))

    def _combine(self, operation: str, a: Value, b: Value) -> Value:
        if operation == "/" and self._sign(b) == 0:
            raise _by_zero()
        if isinstance(a, fmpq) and isinstance(b, fmpq):
            sizes = a.height_bits(), b.height_bits()
            if a.q > 1 or b.q > 1 or operation == "/":
                self._effort.spend(min(sizes), REDUCING)
            self._effort.spend(sum(sizes), ADDING if min(sizes) < 1024 else MULTIPLYING)
            return _checked(_EXACT[operation](a, b))
        if isinstance(a, Real) and isinstance(b, Real):
            return reals.simplified(Real(operation, a, b), self._effort)
        if _equals(b, 0):
            return b if operation == "*" else a
        if _equals(a, 0):
            return self._negated(b) if operation == "-" else b if operation == "+" else a
        self._effort.spend(0, ADDING)
        return Real(operation, a, b)

    def _remainder(self, a: Value, b: Value) -> Value:
        """Take the sign of the divisor, so that -7 mod 3 is 2."""
        quotient = self._combine("/", a, b)
        if isinstance(quotient, fmpq):
            self._effort.spend(quotient.height_bits(), PRINTING)
            whole: fmpz | None = quotient.floor()
        else:
            balls = reals.balls(quotient, reals.ROUGH, self._effort)
            floors = (ball.floor() for ball in balls if ball.rad() < 1)
            whole = next((floor.unique_fmpz() for floor in floors if floor.is_exact()), None)
        if whole is None:
            raise reals.undecided()
        return self._combine("-", a, self._combine("*", b, fmpq(whole)))

    def _factorial(self, value: Value) -> fmpq:
        if not (isinstance(value, fmpq) and value.q == 1 and value >= 0):
            raise UserError(_("Only whole numbers from 0 up have a factorial."))
        n = int(min(value.p, fmpz(MAX_BITS)))
        bits = math.lgamma(n + 1) / math.log(2)
        if bits > MAX_BITS:
            raise too_large()
        self._effort.spend(bits, MULTIPLYING)
        return fmpq(fmpz.fac_ui(n))  # type: ignore[arg-type]  # the stub omits @staticmethod

    def _common(self, operation: str, values: list[Value]) -> fmpq:
        result = fmpz(0 if operation == "gcd" else 1)
        for value in values:
            if not (isinstance(value, fmpq) and value.q == 1):
                raise UserError(_("Only whole numbers have common divisors and multiples."))
            self._effort.spend(result.bit_length() + value.height_bits(), REDUCING)
            result = result.gcd(value.p) if operation == "gcd" else result.lcm(value.p)
            _checked(fmpq(result))
        return fmpq(result)

    def _power(self, base: Value, exponent: Value) -> Value:
        if _equals(exponent, 0) or _equals(base, 1):
            return fmpq(1)
        sign = self._sign(base)
        if sign == 0:
            if self._sign(exponent) < 0:
                raise _by_zero()
            return base
        if sign < 0:
            if isinstance(exponent, Real) or exponent.q % 2 == 0:
                raise UserError(_("With a negative number, this has no real result."))
            size = self._power(self._negated(base), exponent)
            return self._negated(size) if exponent.p % 2 else size
        if isinstance(exponent, fmpq):
            root = self._root(base, exponent.q)
            if root is not None:
                return self._whole_power(root, exponent.p)
        return self._inexact_power(base, exponent)

    def _root(self, radicand: Value, index: fmpz) -> "Value | None":
        """Return None for an irrational root whose index is too high to take it as a root."""
        if index == 1:
            return radicand
        if isinstance(radicand, fmpq) and index <= radicand.height_bits():
            self._effort.spend(radicand.height_bits(), PRINTING)
            top, bottom = radicand.p.root(int(index)), radicand.q.root(int(index))
            if top**index == radicand.p and bottom**index == radicand.q:
                return fmpq(top, bottom)
        return Real("root", radicand, fmpq(index)) if index <= _MAX_ROOT_INDEX else None

    def _whole_power(self, base: Value, exponent: fmpz) -> Value:
        if exponent < 0:
            return self._combine("/", fmpq(1), self._whole_power(base, -exponent))
        if exponent == 1:
            return base
        if isinstance(base, fmpq):
            bits = math.log2(int(max(base.p, base.q))) * int(min(exponent, fmpz(MAX_BITS + 1)))
            if bits > MAX_BITS:  # (1 + 1/10^9)^(10^9) is small, though its fraction is not
                return self._inexact_power(base, fmpq(exponent))
            self._effort.spend(bits, MULTIPLYING)
            return base**exponent
        if base.operation == "root":
            radicand, index = base.operands
            if isinstance(radicand, fmpq) and isinstance(index, fmpq) and exponent % index.p == 0:
                return self._whole_power(radicand, exponent // index.p)
        return reals.simplified(self._inexact_power(base, fmpq(exponent)), self._effort)

    def _inexact_power(self, base: Value, exponent: Value) -> Real:
        # Its size is found first: FLINT would go on to compute a power of any size.
        for ball in reals.balls(Real("*", Real("log", base), exponent), reals.ROUGH, self._effort):
            bits = abs(ball / arb.const_log2())
            if bits < MAX_BITS:
                return Real("^", base, exponent)
            if bits > MAX_BITS:
                break
        raise too_large()


def _equals(value: Value, number: int) -> bool:
    return isinstance(value, fmpq) and value == number


def _checked(value: fmpq) -> fmpq:
    if value.height_bits() > MAX_BITS:
        raise too_large()
    return value


def _by_zero() -> UserError:
    return UserError(_("You cannot divide by zero."))
