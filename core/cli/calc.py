"""``ingenio-cli calc``."""

import sys
from argparse import Namespace

from core.arguments import Parser
from core.cli.output import print_json
from core.errors import UserError
from core.i18n import Translator
from core.tools.calculator.answer import Answer
from core.tools.calculator.limits import DEFAULT_PRECISION, ExpressionError
from core.tools.calculator.model import calculate

_ = Translator("calculator")

_CONTEXT = 35
"""The characters quoted on each side of a fault."""


def configure(parser: Parser) -> None:
    parser.add_argument(
        "expression", nargs="+", metavar="EXPR", help=_("what to calculate, such as 2^100 / 3")
    )
    parser.add_argument(
        "--digits",
        type=int,
        default=DEFAULT_PRECISION,
        metavar="N",
        help=_("significant digits of an inexact result ({n} by default)", n=DEFAULT_PRECISION),
    )
    parser.add_argument("--steps", action="store_true", help=_("show the working"))
    parser.add_json()


def run(args: Namespace) -> None:
    expression = " ".join(args.expression)
    try:
        answer = calculate(expression, args.digits, explain=args.steps and not args.json)
    except ExpressionError as error:
        raise UserError(f"{error}{_pointer(expression, error)}") from None
    for note in answer.notes:
        print(note, file=sys.stderr)
    digits = answer.digits
    if args.json:
        result: dict[str, object] = {"value": digits.plain(), "exact": digits.exact}
        if not digits.exact:
            result["digits"] = len(digits.figures)
        if answer.is_ratio:
            result["fraction"] = answer.ratio()
        print_json(result)
        return
    if args.steps:
        _print_working(expression, answer)
    print(answer.text())


def _print_working(expression: str, answer: Answer) -> None:
    from core.tools.calculator.explanation import explain

    explanation = explain(expression, answer)
    print(f"  {explanation.reading.text}")
    rest = explanation.working[1:]
    width = max((len(maths.text) for maths, _reason in rest), default=0)
    for maths, reason in rest:
        print(f"{maths.text:{width}}   {reason}".replace("\N{NO-BREAK SPACE}", " "))
    if not explanation.working:
        for step in answer.steps:
            print(step)


def _pointer(expression: str, error: ExpressionError) -> str:
    """Return two more lines: the expression around the fault, and carets under it."""
    if error.start == error.end:
        return ""
    first, last = max(0, error.start - _CONTEXT), error.start + _CONTEXT
    before, after = "…" * (first > 0), "…" * (last < len(expression))
    quoted = "".join(c if c.isprintable() else " " for c in expression[first:last])
    carets = " " * (len(before) + error.start - first) + "^" * (min(error.end, last) - error.start)
    return f"\n  {before}{quoted}{after}\n  {carets}"
