"""An expression as a tree. One may be thousands of levels deep, so `walk` does not recurse."""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from core.tools.calculator.tokens import Token

# How tightly each operator binds. "/" is a fraction bar and "÷" a division sign, so 1/2 ÷ 1/4
# divides two fractions; "times" is a product with no sign.
BINARY = {"+": 1, "-": 1, "*": 2, "times": 2, "÷": 2, "mod": 2, "of": 3, "/": 4, "^": 6}
PREFIX = 5  # between × and ^, so that -2^2 is -4 and √4×9 is 18

POSITIVE = "(+"
"""The text of the bracket in (+4), whose sign changes nothing but is written back."""


class Node(NamedTuple):
    kind: str
    """An operator, a function, ``group`` for brackets, or a kind of number:

    - ``mixed`` has a whole number, a numerator and a denominator as its parts, and ``vulgar``
      the last two, written as one sign such as ½.
    - ``repeating`` has every digit up to the end of the first period in `number`.
    """
    parts: tuple["Node", ...] = ()
    number: Decimal = Decimal(0)
    period: int = 0
    """How many of the last decimals repeat."""
    token: Token = Token("", "", 0, 0)
    start: int = 0
    end: int = 0
    """With `start`, the place of all its text; `token` is only its own sign."""
    changed: bool = False
    """Whether the last step of the working wrote it."""

    @property
    def is_whole(self) -> bool:
        return self.kind == "number" and self.number == self.number.to_integral_value()


def number(value: int | str | Decimal) -> Node:
    return Node("number", number=Decimal(value))


def operation(kind: str, *parts: Node) -> Node:
    return Node(kind, parts)


def unsigned(node: Node) -> Node:
    return node.parts[0] if node.kind == "negate" else node


def walk(tree: Node) -> Iterator[Node]:
    """Yield every node, each after its parts."""
    waiting = [(tree, False)]
    while waiting:
        node, opened = waiting.pop()
        if opened or not node.parts:
            yield node
        else:
            waiting += [(node, True), *((part, False) for part in reversed(node.parts))]


def spelled_out(node: Node) -> Node:
    """Write a mixed number, a repeating decimal or a percentage as a fraction."""
    match node.kind:
        case "mixed":
            whole, top, bottom = node.parts
            return operation("/", operation("+", operation("*", whole, bottom), top), bottom)
        case "repeating":
            whole_digits, _point, decimals = format(node.number, "f").partition(".")
            digits = whole_digits + decimals
            top, before = number(digits), number(digits[: -node.period])
            nines = number(("9" * node.period).ljust(len(decimals), "0"))
            return operation("/", operation("-", top, before) if before.number else top, nines)
    return operation("/", node.parts[0], number(100))
