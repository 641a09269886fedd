"""Repeating decimals: the period of a fraction, and how one is read and written as plain text."""

import re
from decimal import Decimal
from fractions import Fraction

from core import formats
from core.tools.calculator._tree import Node, number
from core.tools.calculator.limits import MAX_DECIMALS

_MAX_SEARCHED = 200


def expansion(value: Fraction) -> Node | None:
    """Return the decimal form by long division, or None if it takes over `MAX_DECIMALS`."""
    whole, rest = divmod(abs(value.numerator), value.denominator)
    decimals, places = "", dict[int, int]()
    while rest and rest not in places:
        if len(decimals) == MAX_DECIMALS:
            return None
        places[rest] = len(decimals)
        digit, rest = divmod(10 * rest, value.denominator)
        decimals += str(digit)
    digits = f"{whole}.{decimals}"
    if not rest:
        return number("-" * (value < 0) + digits)
    size = Node("repeating", number=Decimal(digits), period=len(decimals) - places[rest])
    return Node("negate", (size,)) if value < 0 else size


def split(text: str) -> tuple[str, str, str]:
    """Return the whole part, the decimal mark and all that follows it."""
    found = re.fullmatch(r"(.*)([.,'])(.*)", text.replace("...", "…"))
    assert found
    return found[1], found[2], found[3]


def find_period(decimals: str) -> tuple[str, str] | None:
    """Return the digits before the period and the period, of ``1(6)``, ``1666…`` or ``16̅``."""
    if decimals.endswith("…"):
        return _repeated(decimals[:-1])
    mark = re.search(r"\(|[0-9](?=[^0-9(])", decimals)
    assert mark
    return decimals[: mark.start()], re.sub("[^0-9]", "", decimals[mark.start() :])


def parts(node: Node) -> tuple[str, str]:
    """Return a repeating decimal up to its period, and the period."""
    written = formats.listed(node.number)
    return written[: -node.period], written[-node.period :]


def with_dots(head: str, period: str) -> str:
    """Write it as in ``0.1666…``, with enough periods for it to be read back the same."""
    before = split(head)[2]
    times = 3 if len(period) == 1 else 2
    while times < 4 and _repeated(before + period * times) != (before, period):
        times += 1
    return f"{head}{period * times}…"


def _repeated(decimals: str) -> tuple[str, str] | None:
    """Find the shortest start and period that give these digits, with the period seen twice."""
    if len(decimals) > _MAX_SEARCHED:
        return None
    for end in range(1, len(decimals)):
        for start in reversed(range(end)):
            if end - start <= len(decimals) - end and decimals.startswith(decimals[end:], start):
                return decimals[:start], decimals[start:end]
    return None
