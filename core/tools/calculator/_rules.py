"""How school does one operation on numbers and fractions, a line at a time.

Each rule takes a node whose parts are all values, and returns what replaces it on the next line.
"""

import math
from fractions import Fraction
from typing import NamedTuple

from core.i18n import Translator
from core.tools.calculator import _repeating
from core.tools.calculator._tree import Node, number, operation
from core.tools.calculator._writing import Writer
from core.tools.calculator.limits import MAX_WORKING_DIGITS
from core.tools.calculator.tokens import Token

_ = Translator("calculator")

_LIMIT = 10**MAX_WORKING_DIGITS
_MOST_FACTORS = 6
_NO_BREAK = "\N{NO-BREAK SPACE}"


class OutOfReach(Exception):
    """The working would need an irrational number, or a number or a page that is too long."""


class Step(NamedTuple):
    result: Node
    reason: str


def is_fraction(node: Node) -> bool:
    if node.kind != "/":
        return False
    return all(part.is_whole for part in node.parts) and node.parts[1].number > 0


def is_value(node: Node) -> bool:
    return node.kind == "number" or is_fraction(node)


def value(node: Node) -> Fraction:
    return Fraction(*terms(node))


def terms(node: Node) -> tuple[int, int]:
    """Return the numerator and denominator as written: 2/4 has 2 and 4, and 0.25 has 25 and 100."""
    if node.kind == "/":
        return int(node.parts[0].number), int(node.parts[1].number)
    bottom = 10 ** len(format(node.number, "f").partition(".")[2].rstrip("0"))
    return int(Fraction(node.number) * bottom), bottom


def fraction(top: int, bottom: int) -> Node:
    if max(abs(top), bottom) >= _LIMIT:
        raise OutOfReach
    return number(top) if bottom == 1 else operation("/", number(top), number(bottom))


def decimal(exact: Fraction) -> Node:
    """Write a value as a decimal if that ends, and else as a fraction."""
    lowest = fraction(*exact.as_integer_ratio())
    written = _repeating.expansion(exact)
    return written if written and written.kind == "number" else lowest


def simplify(node: Node) -> Step | None:
    """Return None for a value that is as simple as it can be."""
    if not is_fraction(node):
        return None
    top, bottom = terms(node)
    if top % bottom == 0:
        return Step(number(top // bottom), _("Divide the numerator by the denominator"))
    if (common := math.gcd(top, bottom)) == 1:
        return None
    reason = _(
        "Simplify: divide both by {n}, the gcd of {a} and {b}", n=common, a=abs(top), b=bottom
    )
    return Step(fraction(top // common, bottom // common), reason)


def as_fraction(node: Node) -> Step:
    return Step(fraction(*terms(node)), _("Write the decimal as a fraction"))


def add_fractions(addends: list[tuple[str, Node]]) -> Step:
    """Add a whole chain at once. Each of the `addends` has the sign that precedes it."""
    signs, pairs = [sign for sign, _part in addends], [terms(part) for _sign, part in addends]
    bottoms = sorted({bottom for _top, bottom in pairs})
    common = math.lcm(*bottoms)
    if len(bottoms) == 1:
        tops = _chain(signs, [number(top) for top, _bottom in pairs])
        reason = _("Same denominator: work on the numerators")
        return Step(operation("/", tops, number(common)), reason)
    if len(listed := [bottom for bottom in bottoms if bottom > 1]) == 1:
        reason = _("Common denominator: write the whole number over {n}", n=common)
    else:
        least = equation(Writer(), operation("lcm", *map(number, listed)), number(common))
        reason = _("Common denominator: {lcm}", lcm=least.replace(" ", _NO_BREAK))
    return Step(
        _chain(signs, [fraction(top * common // low, common) for top, low in pairs]), reason
    )


def _chain(signs: list[str], parts: list[Node]) -> Node:
    chain = parts[0]
    for sign, part in zip(signs[1:], parts[1:], strict=True):
        chain = operation(sign, chain, part)
    return chain


def multiply_fractions(node: Node) -> Step:
    tops, bottoms = zip(*map(terms, node.parts), strict=True)
    top = operation("*", *map(number, tops))
    if not all(map(is_fraction, node.parts)):
        reason = _("Multiply the numerator by the whole number")
        return Step(operation("/", top, number(max(bottoms))), reason)
    reason = _("Multiply the numerators, and the denominators")
    return Step(operation("/", top, operation("*", *map(number, bottoms))), reason)


def divide_fractions(node: Node) -> Step:
    inverse = operation("/", *map(number, terms(_inverse(node.parts[1]))))  # 4/1, to show the turn
    product = operation("*", node.parts[0], inverse)
    return Step(product, _("To divide, multiply by the inverse"))


def _inverse(node: Node) -> Node:
    top, bottom = terms(node)
    return fraction(bottom if top > 0 else -bottom, abs(top))


def power(node: Node, writer: Writer, among_decimals: bool) -> Step:
    base, exponent = node.parts
    times = value(exponent)
    if times < 0:
        flipped = operation("^", _inverse(base), negated(exponent))
        if base.is_whole:
            flipped = operation("/", number(1), operation("^", base, negated(exponent)))
        if among_decimals and value(base) == 10 and exponent.is_whole:  # 3.2 × 10⁻³
            result = exactly(node)
            return Step(result, f"{_('Power')}: {equation(writer, node, flipped, result)}")
        return Step(flipped, _("A negative exponent: take the inverse of the base"))
    if times.denominator > 1:
        root = operation("root", base, number(times.denominator))
        root = operation("sqrt", base) if times.denominator == 2 else root
        raised = root if times.numerator == 1 else operation("^", root, number(times.numerator))
        return Step(raised, _("The denominator of an exponent is the index of a root"))
    if times == 0:
        return Step(number(1), _("A power with exponent 0 is 1"))
    if is_fraction(base) and times > 1:
        raised = operation("/", *(operation("^", part, number(int(times))) for part in base.parts))
        return Step(raised, _("Raise the numerator and the denominator"))
    result = exactly(node)
    if value(base) < 0:
        base = Node("group", (base,), token=Token("(", "(", 0, 0))
    factors = (
        [_chain(["*"] * int(times), [base] * int(times))] if 1 < times <= _MOST_FACTORS else []
    )
    return Step(result, f"{_('Power')}: {equation(writer, node, *factors, result)}")


def check(node: Node, result: Node) -> tuple[Node, Node]:
    """Return the equation that shows a result to be right: for a root, its power."""
    if node.kind in ("sqrt", "cbrt", "root"):
        index = node.parts[1] if node.kind == "root" else number(2 + (node.kind == "cbrt"))
        return operation("^", result, index), node.parts[0]
    if node.kind == "!" and 1 < (last := int(value(node.parts[0]))) <= _MOST_FACTORS:
        return _chain(["*"] * last, [number(factor) for factor in range(last, 0, -1)]), result
    return node, result


def negated(node: Node) -> Node:
    if node.kind == "/":
        return node._replace(parts=(negated(node.parts[0]), node.parts[1]))
    return node._replace(number=node.number.copy_negate() if node.number else node.number)


def equation(writer: Writer, *sides: Node) -> str:
    """Write a calculation for a reason to quote. A line breaks in it only before an equals sign."""
    first, *rest = (writer.text(side).replace(" ", _NO_BREAK) for side in sides)
    return first + "".join(f" ={_NO_BREAK}{side}" for side in rest)


def exactly(node: Node) -> Node:
    """Do an operation in one go. The result is a fraction if one of its numbers was."""
    result = _result(node.kind, [value(part) for part in node.parts])
    if any(map(is_fraction, node.parts)):
        return fraction(*result.as_integer_ratio())
    return decimal(result)


def _result(kind: str, values: list[Fraction]) -> Fraction:
    a, b = values[0], values[-1]
    match kind:
        case "+":
            return a + b
        case "-":
            return a - b
        case "*" | "times" | "of":
            return a * b
        case "/" | "÷":
            return a / b
        case "mod":
            return a % b
        case "negate":
            return -a
        case "abs":
            return abs(a)
        case "gcd" | "lcm":
            return Fraction((math.gcd if kind == "gcd" else math.lcm)(*map(int, values)))
        case "!" if a < 2 * MAX_WORKING_DIGITS:
            return Fraction(math.factorial(int(a)))
        case "^" if abs(b) < 4 * MAX_WORKING_DIGITS or abs(a) in (0, 1):
            return a ** int(b)
        case "sqrt" | "cbrt":
            return _root(a, 2 if kind == "sqrt" else 3)
        case "root" if b.denominator == 1 and 0 < b < 4 * MAX_WORKING_DIGITS:
            return _root(a, int(b))
    raise OutOfReach


def _root(radicand: Fraction, index: int) -> Fraction:
    # A float finds the only candidate among numbers of this size.
    top, bottom = (round(abs(part) ** (1 / index)) for part in radicand.as_integer_ratio())
    root = Fraction(-top if radicand < 0 else top, bottom)
    if root**index != radicand:
        raise OutOfReach
    return root
