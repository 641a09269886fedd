"""A calculation as school writes it: how it was read, its working and the forms of its result."""

from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from core.i18n import Translator
from core.tools.calculator import _repeating, _rules, _working
from core.tools.calculator._parser import tree_of
from core.tools.calculator._tree import Node, number, operation, unsigned, walk
from core.tools.calculator._writing import Writer
from core.tools.calculator.answer import Answer, Recipe, abridged
from core.tools.calculator.limits import MAX_DECIMALS, MAX_TYPESET_PARTS, MAX_WORKING_DIGITS
from core.typesetting import Maths

_ = Translator("calculator")

_LONGEST_NUMBER = MAX_WORKING_DIGITS + MAX_DECIMALS
_MAX_CHARACTERS, _QUOTED = 1_000, 60


class Line(NamedTuple):
    maths: Maths
    reason: str
    """Why it follows from the line above. The first line has none."""


class Explanation(NamedTuple):
    reading: Maths
    working: tuple[Line, ...]
    """Empty where a number along the way is irrational, or past the limits."""
    forms: Maths | None
    """A short rational result that is not whole: as a fraction, a mixed number and a decimal."""
    remark: str
    """How far the result can be trusted."""


def reading(expression: str) -> Maths:
    """Return how an expression is read, or raise `ExpressionError`. A long one is only quoted."""
    tree = _short_tree(expression)
    return Writer.like(tree).line(tree) if tree else Maths(abridged(expression, _QUOTED))


def explain(expression: str, answer: Answer, previous: Recipe | None = None) -> Explanation:
    """Explain the `answer` that `calculate` gave for this expression."""
    tree = _short_tree(expression)
    writer = Writer.like(tree) if tree else Writer()
    exact = _short_fraction(answer.recipe)
    forms = _forms(exact, writer, tree) if exact is not None else []
    working: list[Line] = []
    if tree and exact is not None:
        with suppress(_rules.OutOfReach):
            steps = _working.steps(tree, _short_fraction(previous), writer)
            last = steps[-1].result if steps else _working.tidied(tree)
            written = {writer.text(tree), writer.text(last)}
            steps += [form for form in forms if writer.text(form.result) not in written]
            working = [Line(writer.line(tree), "")]
            working += [Line(writer.line("=", result), reason) for result, reason in steps]
    return Explanation(
        reading(expression),
        tuple(working),
        _in_a_row([form.result for form in forms], answer, tree, writer),
        _remark(forms, answer),
    )


def _short_tree(expression: str) -> Node | None:
    if len(expression) > _MAX_CHARACTERS:  # so that a window need not wait for the parser
        return None
    tree = tree_of(expression)[0]
    nodes = list(islice(walk(tree), MAX_TYPESET_PARTS + 1))
    longest = max(len(format(node.number, "f")) for node in nodes)
    return tree if len(nodes) <= MAX_TYPESET_PARTS and longest <= _LONGEST_NUMBER else None


def _short_fraction(recipe: Recipe | None) -> Fraction | None:
    if not recipe or recipe[-1][0] != "fraction":
        return None
    top, bottom = recipe[-1][1]
    return Fraction(top, bottom) if max(abs(top), bottom) < 10**MAX_WORKING_DIGITS else None


def _forms(exact: Fraction, writer: Writer, tree: Node | None) -> list[_rules.Step]:
    top, bottom = exact.as_integer_ratio()
    if bottom == 1:
        return []
    forms = [_rules.Step(_rules.fraction(top, bottom), _("As a fraction in lowest terms"))]
    division = writer.text(operation("÷", number(abs(top)), number(bottom)))
    whole, rest = divmod(abs(top), bottom)
    if whole:
        mixed = operation("mixed", *map(number, (whole, rest, bottom)))
        reason = _(
            "As a mixed number: {division} is {whole}, remainder {rest}",
            division=division,
            whole=whole,
            rest=rest,
        )
        reason = _own_remainder(tree, writer) or reason
        forms.append(_rules.Step(operation("negate", mixed) if top < 0 else mixed, reason))
    if decimal := _repeating.expansion(exact):
        forms.append(_rules.Step(decimal, _("As a decimal: {division}", division=division)))
    return forms


def _own_remainder(tree: Node | None, writer: Writer) -> str:
    """Give the remainder of 345 ÷ 12, or a pupil would take that of 115 ÷ 4 for it."""
    if not tree or tree.kind not in ("÷", "/") or not all(part.is_whole for part in tree.parts):
        return ""
    top, bottom = (int(part.number) for part in tree.parts)
    whole, rest = divmod(top, bottom)
    over = operation("/", number(rest), number(bottom))
    lowest = _rules.simplify(over) if bottom < 10**MAX_WORKING_DIGITS else None
    if not lowest:
        return ""
    return _(
        "As a mixed number: {division} is {whole}, remainder {rest}, and {simplified}",
        division=writer.text(operation("÷", *tree.parts)),
        whole=whole,
        rest=rest,
        simplified=_rules.equation(writer, over, lowest.result),
    )


def _in_a_row(forms: list[Node], answer: Answer, tree: Node | None, writer: Writer) -> Maths | None:
    if not forms:
        return None
    kinds = {node.kind for node in walk(tree)} if tree else set()
    if forms[-1].kind == "number" and kinds.isdisjoint(("/", "mixed", "vulgar", "repeating")):
        forms = [forms[-1], *forms[:-1]]  # whoever works in decimals wants the decimal first
    terms: list[Node | str] = [term for form in forms for term in ("=", form)][1:]
    if not any(node.kind in ("number", "repeating") for node in map(unsigned, forms)):
        if answer.digits.length > _LONGEST_NUMBER:
            return None
        terms += ["=" if answer.digits.exact else "≈", number(Decimal(answer.digits.plain()))]
    return writer.line(*terms)


def _remark(forms: list[_rules.Step], answer: Answer) -> str:
    last = unsigned(forms[-1].result) if forms else None
    if not last or last.kind != "repeating":
        return answer.remark()
    period = abridged(_repeating.parts(last)[1], 12)
    return _("Exact: {period} repeats for ever.", period=period)
