"""Reads a number, chooses the method and the process, and returns its prime factors.

Numbers are kept as text, since Python refuses to convert an int of over 4,300 digits.
"""

from collections import Counter
from typing import Literal, NamedTuple

from core import formats
from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.reading.numbers import is_number, read_number
from core.tools.calculator import model as calculator
from core.tools.calculator.answer import Answer
from core.tools.factoring import ladder

_ = Translator("factor")

Method = Literal["auto", "trial", "fast"]
METHODS: tuple[Method, ...] = ("auto", "trial", "fast")

MAX_DIGITS = 10_000
MAX_LADDER_DIGITS = 100
LAST_DIVISOR = 100_000_000
"""Where the ladder gives up. It is enough for every number of up to 16 digits."""

# What takes a few milliseconds, and so needs no process. A terminal has no window to freeze.
_QUICK_DIVISOR = 100_000
_QUICK_DIGITS, _TERMINAL_DIGITS = 28, 45


class Number(NamedTuple):
    digits: str
    notes: tuple[str, ...]
    """How an ambiguous spelling was read."""


class Factors(NamedTuple):
    number: Number
    powers: tuple[tuple[str, int], ...]
    """Each prime with its exponent, in ascending order."""
    method: Method
    """The method that found them, which is never ``auto``."""

    @property
    def is_prime(self) -> bool:
        return [exponent for _prime, exponent in self.powers] == [1]

    def rungs(self) -> list[tuple[int, int | None]]:
        """Return the ladder, if trial division made one: each number with its divisor, then 1."""
        if self.method != "trial" or not self.powers:
            return []
        rungs: list[tuple[int, int | None]] = []
        rest = int(self.number.digits)
        for prime, exponent in self.powers:
            for _time in range(exponent):
                rungs.append((rest, int(prime)))
                rest //= int(prime)
        return [*rungs, (rest, None)]


def factorise(text: str, method: Method = "auto", progress: Progress | None = None) -> Factors:
    """Factor a number, or an expression such as ``2^67 - 1``; or raise `UserError`.

    Long work goes to a process that `progress` can end.
    """
    number = _evaluate(text, progress)
    limit = _QUICK_DIGITS if progress else _TERMINAL_DIGITS
    if found := _quickly(number, method, limit, progress or Progress()):
        return found
    from core import worker

    return worker.run(_slowly, number, method, progress=progress)


def preview(text: str, method: Method, progress: Progress) -> Factors | None:
    """Like `factorise`, for each key typed: return None where that would be long work."""
    number = _evaluate_at_once(text, progress)
    return _quickly(number, method, _QUICK_DIGITS, progress) if number else None


def _evaluate_at_once(text: str, progress: Progress) -> Number | None:
    number = _read(text)
    if number is None and (answer := calculator.preview(text, 1, None, progress)):
        number = _result(answer)
    return number


def _evaluate(text: str, progress: Progress | None) -> Number:
    return _read(text) or _result(calculator.calculate(text, progress=progress))


def _result(answer: Answer) -> Number:
    return _checked(answer.digits.plain() if answer.digits.exact else None, answer.notes)


def _read(text: str) -> Number | None:
    """Return None for text that is not a number, and may be an expression."""
    if not text.strip():
        raise UserError(_("Write a whole number, such as 360."))
    # Brackets group here; they do not mark a debt, as they may in a column of figures.
    if "(" in text or (not is_number(text) and any(map(str.isdigit, text))):
        return None
    reading = read_number(text)
    if reading.ambiguous:  # only a whole number will do, so the separator marks thousands
        reading = max(read_number(text, point) for point in ".,")
    whole = reading.value.to_integral_value()
    notes = (reading.note(),) if reading.ambiguous else ()
    return _checked(format(whole, "f") if whole == reading.value else None, notes)


def _checked(digits: str | None, notes: tuple[str, ...]) -> Number:
    if digits is None or "." in digits:
        raise UserError(_("Only whole numbers have prime factors."))
    if digits.lstrip("-") == "0":
        raise UserError(_("0 has no prime factorisation: every number divides it."))
    if digits.startswith("-"):
        raise UserError(_("Write a positive number. A negative one has the same primes, times −1."))
    if len(digits) > MAX_DIGITS:
        raise UserError(_("The limit is {limit} digits.", limit=formats.number(MAX_DIGITS)))
    return Number(digits, notes)


def _quickly(number: Number, method: Method, limit: int, progress: Progress) -> Factors | None:
    fits_ladder = len(number.digits) <= MAX_LADDER_DIGITS
    if method == "trial" and not fits_ladder:
        message = _(
            "The ladder takes numbers of up to {limit} digits. Use the fast method.",
            limit=MAX_LADDER_DIGITS,
        )
        raise UserError(message)
    found = None
    if method != "fast" and fits_ladder:
        found = _by_ladder(number, _QUICK_DIVISOR, progress)
    return found if found or method == "trial" else _by_flint(number, limit, progress)


def _slowly(number: Number, method: Method, progress: Progress) -> Factors:
    if method == "trial":
        found = _by_ladder(number, LAST_DIVISOR, progress)
    else:
        found = _by_flint(number, None, progress)
    if found is None:
        message = _(
            "The ladder has tried every divisor up to {limit} without finishing. "
            "Use the fast method.",
            limit=formats.number(LAST_DIVISOR),
        )
        raise UserError(message)
    return found


def _by_ladder(number: Number, last_divisor: int, progress: Progress) -> Factors | None:
    primes = ladder.divide(int(number.digits), last_divisor, progress)
    return None if primes is None else _sorted(number, Counter(map(str, primes)), "trial")


def _by_flint(number: Number, quick_digits: int | None, progress: Progress) -> Factors | None:
    from core.tools.factoring import fast

    powers = fast.factors(number.digits, quick_digits, progress)
    return None if powers is None else _sorted(number, powers, "fast")


def _sorted(number: Number, powers: Counter[str], method: Method) -> Factors:
    primes = sorted(powers, key=lambda prime: (len(prime), prime))
    return Factors(number, tuple((prime, powers[prime]) for prime in primes), method)
