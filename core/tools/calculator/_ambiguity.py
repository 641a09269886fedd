"""Finds what people read in two ways, and rewrites the expression for each of them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from core.i18n import Translator
from core.reading.numbers import excerpt
from core.tools.calculator import _repeating
from core.tools.calculator._tree import Node, unsigned, walk
from core.tools.calculator.limits import Ambiguous

_ = Translator("calculator")


class Doubt(NamedTuple):
    """The text from `start` to `end` could stand for `first` or for `second`."""

    start: int
    end: int
    first: str
    second: str
    settled: bool = False
    """Whether the manual promises `first`, so that a program is given it, with a note."""

    def note(self, expression: str) -> str:
        return _("“{text}” was read as {first}, not as {second}.", **self._quoted(expression))

    def error(self, expression: str) -> Ambiguous:
        message = _(
            "“{text}” can be read in two ways: {first} or {second}. Write the one that you mean.",
            **self._quoted(expression),
        )
        before, after = expression[: self.start], expression[self.end :]
        readings = tuple(before + reading + after for reading in (self.first, self.second))
        return Ambiguous(message, self.start, self.end, readings)

    def _quoted(self, expression: str) -> dict[str, str]:
        text = excerpt(expression[self.start : self.end])
        return {"text": text, "first": excerpt(self.first), "second": excerpt(self.second)}


def doubts(expression: str, tree: Node) -> Iterator[Doubt]:
    """Yield them from the innermost out."""
    finder = _Finder(expression)
    checks = {
        "/": finder.slash,
        "÷": finder.division,
        "times": finder.unwritten_product,
        "repeating": finder.period,
        **dict.fromkeys(("^", "!"), finder.raised_mixed_number),
        **dict.fromkeys(("+", "-"), finder.added_percentage),
    }
    for node in walk(tree):
        if node.kind in checks and (doubt := checks[node.kind](node)):
            yield doubt


class _Finder:
    def __init__(self, expression: str) -> None:
        self._expression = expression

    def slash(self, node: Node) -> Doubt | None:
        top, bottom = node.parts
        if not _is_tight(node):
            return None
        if bottom.kind == "percent" and top.is_whole:  # 1/2%
            share = self._bracketed(node, node.start, bottom.parts[0].end)
            return self._doubt(node, share, self._bracketed(node, bottom.start, bottom.end))
        if not bottom.is_whole:
            return None
        if top.kind == "/":
            return self._four_numbers(node)
        while top.kind == "negate":
            top = top.parts[0]
        if top.kind in ("^", "sqrt", "cbrt") and top.parts[-1].end == top.end:
            return self._one_over(node, top)
        thousands = re.fullmatch("([0-9]{1,3}) ([1-9][0-9]{2})", top.token.text)
        if (
            thousands and bottom.token.text.isdigit() and int(thousands[2]) < bottom.number
        ):  # 2 125/1000
            rest = self._expression[top.end : node.end]
            joints = (f" {_('and')} ", "")
            first, second = (joint.join(thousands.groups()) + rest for joint in joints)
            return Doubt(top.start, node.end, first, second)
        return None

    def division(self, node: Node) -> Doubt | None:
        """``6 ÷ 1/2`` and ``1 / 2 ÷ 1 / 4`` divide by a fraction, but ``12 ÷ 4 / 2`` may not."""
        dividend, divisor = node.parts
        if divisor.kind != "/":
            return None
        top = divisor.parts[0]
        if _is_tight(divisor) and _has_whole_terms(divisor):
            return None
        alike = any(test(dividend) and test(divisor) for test in (_is_tight, _has_whole_terms))
        if alike and top.kind != "/":
            return None
        while top.kind == "/":
            top = top.parts[0]
        by_fraction = self._bracketed(node, divisor.start, divisor.end)
        return self._doubt(node, by_fraction, self._bracketed(node, node.start, top.end))

    def unwritten_product(self, node: Node) -> Doubt | None:
        """``6/2(1+2)``"""
        left, right = node.parts
        while left.kind in ("*", "of") or (left.kind == "÷" and left.parts[1].kind == "/"):
            left = left.parts[1]
        if left.kind not in ("/", "÷") or left.parts[1].end != node.parts[0].end:
            return None
        divisor, text = left.parts[1], self._expression
        in_turn = f"{self._text(left)} × {text[left.end : right.end].lstrip()}"
        together = f"{text[left.start : divisor.start]}({text[divisor.start : right.end]})"
        return Doubt(left.start, right.end, in_turn, together, settled=True)

    def period(self, node: Node) -> Doubt | None:
        """``2.5(4)`` is also how a product is written, as are ``3,14(5)²`` and ``0,5(4)(6)``."""
        found = re.fullmatch(r"(.*[0-9])\(([1-9][0-9]*)\)", node.token.text)
        goes_on = self._expression.startswith(tuple("(^²³"), node.end)
        if not found or not (goes_on or _repeating.split(found[1])[1] == "."):
            return None
        head, period = found.groups()
        return self._doubt(node, _repeating.with_dots(head, period), f"{head} × {period}")

    def raised_mixed_number(self, node: Node) -> Doubt | None:
        """``2 1/2^2``"""
        base = node.parts[0]
        found = base.kind == "mixed" and re.fullmatch(r"([0-9]+)\D+([0-9]+ */.*)", base.token.text)
        if not found:
            return None
        added = f"({found[1]} + {found[2]}{self._expression[base.end : node.end]})"
        return self._doubt(node, self._bracketed(node, base.start, base.end), added)

    def added_percentage(self, node: Node) -> Doubt | None:
        left, right = node.parts
        last = left.parts[1] if left.kind in ("+", "-") else left
        shares = [unsigned(part).kind == "percent" for part in (last, right)]
        text = self._expression
        if shares == [False, True] and not (left.is_whole and left.number == 1):  # 80 − 10%
            whole = self._text(left) if last is left else f"({self._text(left)})"
            hundredths = text[node.start : unsigned(right).token.start].rstrip() + "/100"
            return self._doubt(node, f"{self._text(node)} {_('of')} {whole}", hundredths)
        while last.kind in ("*", "÷", "/", "negate"):
            last = last.parts[-1]
        if last.kind == "percent" and not shares[1] and text[last.end - 2].isspace():  # 7 % - 3
            before, after = text[last.start : last.end - 1].rstrip(), text[last.end : node.end]
            return Doubt(last.start, node.end, f"{before}%{after}", f"{before} mod {after.strip()}")
        return None

    def _four_numbers(self, node: Node) -> Doubt | None:
        """``1/2/3/4``"""
        three = node.parts[0]
        two, third = three.parts
        if not (_is_tight(two) and _is_tight(three) and _has_whole_terms(two) and third.is_whole):
            return None
        first, second = self._text(two), self._expression[third.start : node.end]
        in_turn = f"(({first})/{self._text(third)})/{self._text(node.parts[1])}"
        return self._doubt(node, f"({first})/({second})", in_turn)

    def _one_over(self, node: Node, top: Node) -> Doubt | None:
        """Nobody means the first power in ``2^1/2``, or the root of 1 in ``√1/4``."""
        last = top.parts[-1]
        if not (unsigned(last).is_whole and abs(unsigned(last).number) == 1):
            return None
        before, rest = (
            self._expression[top.start : last.start],
            self._expression[top.end : node.end],
        )
        if last.token.kind == "superscript":
            inside = f"{before}^({last.number}{rest})"
        else:
            inside = f"{before}({self._text(last)}{rest})"
        return Doubt(top.start, node.end, inside, f"({self._text(top)}){rest}")

    def _text(self, node: Node) -> str:
        return self._expression[node.start : node.end]

    def _bracketed(self, node: Node, start: int, end: int) -> str:
        text = self._expression
        return f"{text[node.start : start]}({text[start:end]}){text[end : node.end]}"

    def _doubt(self, node: Node, first: str, second: str) -> Doubt:
        return Doubt(node.start, node.end, first, second)


def _is_tight(node: Node) -> bool:
    """Say whether it is a fraction with no space beside its slash."""
    return node.kind == "/" and node.parts[1].start - node.parts[0].end == 1


def _has_whole_terms(node: Node) -> bool:
    return node.kind == "/" and all(unsigned(part).is_whole for part in node.parts)
