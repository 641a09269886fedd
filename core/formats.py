"""Numbers, times and dates as the interface's language and the computer's region write them.

Whole numbers and clocks are on every page, so they do without Babel, which is imported on demand.
"""

from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING

from core._region import number_settings
from core.i18n import language, system_language

if TYPE_CHECKING:
    from datetime import date, datetime

MINUS = "\N{MINUS SIGN}"


def separators() -> tuple[str, str]:
    """Return the thousands separator and the decimal separator."""
    return _separators(language())


@cache
def _separators(code: str) -> tuple[str, str]:
    own_language, mark = number_settings()
    # Any other language keeps its usual mark, which scripts that give --lang rely on.
    if not mark or code not in (own_language, system_language()):
        mark = "." if code == "en" else ","
    return ("," if mark == "." else "."), mark


def number(value: int | float | Decimal | Fraction, places: int | None = None) -> str:
    """Write a number with thousands separators, rounded half up to `places` decimals if given."""
    with localcontext(rounding=ROUND_HALF_UP):
        if isinstance(value, Fraction):
            value = Decimal(value.numerator) / value.denominator
        exact = Decimal(str(value)) if isinstance(value, float) else Decimal(value)
        text = format(exact, "z,f" if places is None else f"z,.{places}f")
    thousands, point = separators()
    return text.translate({ord(","): thousands, ord("."): point, ord("-"): MINUS})


def listed(value: int | Decimal) -> str:
    """Write a number that stands among others: a term, a clue, a divisor, a sorted value.

    It has no thousands separator, because ``3.072`` there reads as a decimal and ``3,072`` as two
    numbers.
    """
    return format(Decimal(value), "zf").replace(".", separators()[1]).replace("-", MINUS)


def percent(share: float | Decimal | Fraction, places: int = 0) -> str:
    """Write a share from 0 to 1 as a percentage."""
    space = "" if language() == "en" else "\N{NO-BREAK SPACE}"
    return f"{number(share * 100, places)}{space}%"


def clock(milliseconds: int) -> str:
    """Write a duration as a clock shows it: ``1:07`` or ``1:02:07``."""
    minutes, rest = divmod(max(0, milliseconds) // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"


def seconds(milliseconds: int | float, places: int = 1) -> str:
    """Write a duration in seconds: ``7.4 s``."""
    return f"{number(Decimal(round(milliseconds)) / 1000, places)}\N{NO-BREAK SPACE}s"


def day(value: "date", length: str = "medium") -> str:
    """Write a date; `length` is ``short``, ``medium``, ``long`` or ``full``."""
    from babel.dates import format_date

    return format_date(value, length, locale=language())


def moment(value: "datetime") -> str:
    """Write a date with its hour and minute."""
    return f"{day(value.date())}, {value:%H:%M}"
