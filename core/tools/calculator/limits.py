"""What the calculator refuses, and how it tells cheap work from work that needs a process."""

import math

from core import formats
from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress

_ = Translator("calculator")

MAX_LENGTH = 100_000
"""Characters in an expression."""
MAX_NESTING = 1_000
MAX_DIGITS = 10_000_000
"""Digits in any whole number, numerator or denominator along the way."""
MAX_BITS = math.ceil(MAX_DIGITS * math.log2(10))
DEFAULT_PRECISION, MAX_PRECISION = 30, 1_000_000
"""Significant digits of an inexact result."""
MAX_TYPESET_PARTS = 80
"""Numbers, operations and brackets in an expression that is typeset and worked out in lines."""
MAX_WORKING_LINES, MAX_WORKING_DIGITS = 40, 15
MAX_DECIMALS = 30
"""Decimals up to the end of the first period, in a result that is written as a repeating one."""

# Roughly the nanoseconds that each kind of work takes for each bit of a million-bit number.
ADDING, MULTIPLYING, PRINTING, REDUCING, EXPONENTIATING = 0.2, 5, 20, 100, 600
_NANOSECONDS_A_CALL = 10_000
_MAX_BITS_MADE = 2**32  # FLINT aborts when memory runs out, so stay under half a gigabyte


class ExpressionError(UserError):
    """A fault in the characters from `start` up to `end` of an expression."""

    def __init__(self, message: str, start: int = 0, end: int = 0) -> None:
        super().__init__(message)
        self.start, self.end = start, end


class Unfinished(ExpressionError):
    """An expression that more typing could put right."""


class Ambiguous(ExpressionError):
    """An expression that people read in two ways. `readings` rewrites it for each."""

    def __init__(
        self, message: str, start: int = 0, end: int = 0, readings: tuple[str, ...] = ()
    ) -> None:
        super().__init__(message, start, end)
        self.readings = readings


class TooSlow(Exception):
    """The work would take longer than was allowed."""


class Effort:
    """Is told of each piece of work before it starts, since FLINT cannot be stopped midway."""

    def __init__(self, seconds: float, progress: Progress) -> None:
        self._nanoseconds = seconds * 1e9
        self._progress = progress
        self._bits_made = 0.0

    def spend(self, bits: float, rate: float) -> None:
        """Account for making a number of `bits`; raise `TooSlow` if the allowance runs out."""
        self._progress.check()
        self._nanoseconds -= _NANOSECONDS_A_CALL + bits * rate
        if self._nanoseconds < 0:
            raise TooSlow
        self._bits_made += bits
        if self._bits_made > _MAX_BITS_MADE:
            raise UserError(_("This needs too many huge numbers at once. Do it in parts."))


def too_large() -> UserError:
    """Return the refusal of a number past `MAX_DIGITS`."""
    limit = formats.number(MAX_DIGITS)
    return UserError(_("This would have more than {limit} digits, the limit.", limit=limit))
