"""Makes a tree of an expression's tokens.

This is the shunting-yard algorithm. Nothing recurses, so no input can overflow the stack.
"""

import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal

from core import formats
from core.errors import UserError
from core.i18n import Translator, language
from core.reading.numbers import decimal_point, excerpt, read_number, spelling_of
from core.tools.calculator import _repeating, tokens
from core.tools.calculator._tree import BINARY, POSITIVE, PREFIX, Node, number
from core.tools.calculator.limits import MAX_LENGTH, MAX_NESTING, ExpressionError, Unfinished
from core.tools.calculator.tokens import SEVERAL_ARGUMENTS, SUPERSCRIPTS, Token

_ = Translator("calculator")

SLASHES = "/∕⁄／"
BRACKETS = {"(": ")", "[": "]", "{": "}"}

_FUNCTIONS = ("sqrt", "cbrt", "abs", *SEVERAL_ARGUMENTS)
_NUMBERS = ("number", "mixed", "repeating")
_OPERANDS = (*_NUMBERS, "pi", "ans")
_FROM_SUPERSCRIPT = str.maketrans(SUPERSCRIPTS + ",", "0123456789-.")


def tree_of(expression: str) -> tuple[Node, list[str]]:
    """Return the tree and notes on how numbers were read, or raise at the first fault."""
    if len(expression) > MAX_LENGTH:
        message = _("The limit is {limit} characters.", limit=formats.number(MAX_LENGTH))
        raise ExpressionError(message, MAX_LENGTH, len(expression))
    found = list(tokens.split(expression))
    if not found:
        raise Unfinished(_("Write something to calculate, such as 2^10 or sqrt(2)."))
    point = decimal_point({_voter(token) for token in found if token.kind in _NUMBERS})
    found = list(_without_false_periods(found, point))
    parser = _Parser(point)
    for place, token in enumerate(found):
        parser.take(token, found[place + 1 : place + 5])
    return parser.finish(found[-1]), [*parser.notes, *_lookalikes(expression)]


def _lookalikes(expression: str) -> Iterator[str]:
    """Point out a sign that is an operation here, and part of a number elsewhere."""
    time = r"(?<![0-9.,:])[0-9]{1,2}:[0-5][0-9](?![0-9.,:])"
    if ":" in expression and (found := re.search(f"({time}) *[-+−] *{time}", expression)):
        yield _("“{text}” was read as a division, not as a time.", text=found[1])
    # Older British books raise the decimal point.
    raised = r"(?<![0-9.,·])[0-9]{1,9}·[0-9]{1,9}(?![0-9.,·])"
    if "·" in expression and language() == "en" and (found := re.search(raised, expression)):
        yield _(
            "“{text}” was read as a product. For a decimal, write {decimal}.",
            text=found[0],
            decimal=found[0].replace("·", "."),
        )


def _voter(token: Token) -> str:
    """Return what the token has to say about the decimal separator."""
    return token.text.partition("(")[0].rstrip("….") if token.kind == "repeating" else token.text


def _without_false_periods(found: list[Token], point: str | None) -> Iterator[Token]:
    """Make a product of ``1,500(2)`` where its comma separates thousands."""
    for token in found:
        head, bracket, rest = token.text.partition("(")
        if token.kind == "repeating" and bracket and (spelling := spelling_of(head)):
            mark = _repeating.split(head)[1]
            if mark != "'" and spelling.read(head, point or formats.separators()[1]).point != mark:
                inside = token.start + len(head) + 1
                yield Token("number", head, token.start, inside - 1)
                yield Token("(", "(", inside - 1, inside)
                yield Token("number", rest[:-1], inside, token.end - 1)
                token = Token(")", ")", token.end - 1, token.end)
        yield token


class _Group:
    """An open bracket, and the operators inside it that still wait for their right-hand side."""

    def __init__(self, bracket: Token, function: Token | None) -> None:
        self.bracket, self.function = bracket, function
        self.arguments = 1
        self.waiting: list[tuple[int, str, Token]] = []


class _Parser:
    def __init__(self, point: str | None) -> None:
        self.notes: dict[str, None] = {}
        self._point = point
        self._values: list[Node] = []
        self._groups = [_Group(Token("", "", 0, 0), None)]
        self._function: Token | None = None
        self._wants_operand = True
        self._previous = self._groups[0].bracket

    def take(self, token: Token, following: list[Token]) -> None:
        opens_bar = token.kind == "|" and self._groups[-1].bracket.kind != "|"
        if self._wants_operand:
            self._operand(token, following)
        elif token.kind == "/":
            self._division(token, following)
        elif token.kind in BINARY:
            self._binary(token.kind, token)
        elif token.kind in (*_OPERANDS, *_FUNCTIONS, *BRACKETS, "∜") or opens_bar:
            if token.kind in _NUMBERS and self._previous.kind in _NUMBERS:
                raise _missing_operation(token)
            self._binary("times", token)  # as in 2π and 3(4 + 5)
            self._operand(token, following)
        else:
            self._after_operand(token)
        self._previous = token

    def finish(self, last: Token) -> Node:
        if self._wants_operand:
            message = _("A number is missing after “{text}”.", text=last.text)
            raise Unfinished(message, last.start, last.end)
        if len(self._groups) > 1:
            bracket = self._groups[-1].bracket
            raise Unfinished(_("This bracket is not closed."), bracket.start, bracket.end)
        self._release(0)
        return self._values[0]

    def _operand(self, token: Token, following: list[Token]) -> None:
        after = following[0].kind if following else ""
        if token.kind in _OPERANDS:
            value = self._value(token)
            self._values.append(value._replace(token=token, start=token.start, end=token.end))
            self._wants_operand = False
        elif token.kind in (*BRACKETS, "|"):
            if len(self._groups) > MAX_NESTING:
                limit = formats.number(MAX_NESTING)
                raise _fault(_("Brackets can be nested {limit} deep at most.", limit=limit), token)
            self._groups.append(_Group(token, self._function))
            self._function = None
        elif token.kind == "∜" or (token.kind == "superscript" and after == "sqrt"):
            self._groups[-1].waiting.append((PREFIX, "radical", token))
        elif self._groups[-1].waiting[-1:] == [(PREFIX, "radical", self._previous)] and (
            self._previous.kind == "superscript"
        ):
            pass  # the √ of ³√8
        elif token.kind in _FUNCTIONS and after in BRACKETS:
            self._function = token
        elif token.kind in ("-", "sqrt", "cbrt"):
            kind = "negate" if token.kind == "-" else token.kind
            self._groups[-1].waiting.append((PREFIX, kind, token))
        elif token.kind in _FUNCTIONS and token.kind != "mod":
            message = _("“{text}” needs brackets after it.", text=token.text)
            raise Unfinished(message, token.start, token.end)
        elif token.kind != "+":
            raise _fault(_("A number is missing before “{text}”.", text=excerpt(token.text)), token)
        elif self._previous.kind == "(" and [t.kind for t in following[:2]] == ["number", ")"]:
            self._groups[-1].bracket = self._previous._replace(text=POSITIVE)

    def _after_operand(self, token: Token) -> None:
        group = self._groups[-1]
        if token.kind in ("!", "percent"):
            self._apply(token.kind, 1, token)
        elif token.kind == "!!":
            raise _fault(_("For the factorial of a factorial, write it as in (3!)!"), token)
        elif token.kind == "superscript":
            self._values.append(_raised(token))
            self._apply("^", 2, token)
        elif token.kind == ";":
            if not (group.function and group.function.kind in SEVERAL_ARGUMENTS):
                raise _fault(_("“{text}” has no meaning here.", text=token.text), token)
            self._release(0)
            group.arguments += 1
            self._wants_operand = True
        elif token.kind == BRACKETS.get(group.bracket.kind, group.bracket.kind):
            self._release(0)
            self._groups.pop()
            if group.function:
                self._call(group.function._replace(end=token.end), group.arguments)
            else:
                kind = "abs" if token.kind == "|" else "group"
                self._apply(kind, 1, group.bracket._replace(end=token.end))
        else:
            raise _fault(_("This bracket has no opening bracket to match it."), token)

    def _call(self, function: Token, arguments: int) -> None:
        kind = "sqrt" if function.kind == "root" and arguments == 1 else function.kind
        if kind in ("gcd", "lcm") and arguments < 2:
            message = _("This needs two or more numbers, as in {name}(12; 18).", name=function.text)
            raise _fault(message, function)
        if kind in ("root", "mod") and arguments != 2:
            message = _("This needs two numbers, as in {name}(8; 3).", name=function.text)
            raise _fault(message, function)
        self._apply(kind, arguments, function)

    def _division(self, token: Token, following: list[Token]) -> None:
        """A slash is a fraction bar, unless spaces set it apart from a fraction: ``1/2 / 1/4``."""
        if following and following[0].kind == "mixed" and self._previous.kind == "number":
            top, mixed = self._previous, following[0]
            if top.end == token.start and token.end == mixed.start and mixed.text[0] in "123456789":
                raise _missing_operation(mixed)  # 1/2 1/4
        spaced = following and following[0].start - self._previous.end > 1
        if token.text not in SLASHES or (spaced and _starts_with_fraction(following)):
            self._binary("÷", token)
            return
        self._release(BINARY["/"])
        waiting = self._groups[-1].waiting
        before = waiting[-1][1] if waiting else ""
        # The bar has all of the product over it in 2π/3 and 3 × 4 / 5, but not in 1 / 2 × 4 / 5.
        if before in ("mod", "times") or (
            before == "*" and spaced and self._values[-2].kind != "/"
        ):
            self._release(BINARY["*"])
        self._binary("/", token)

    def _binary(self, kind: str, token: Token) -> None:
        if kind != "^":  # which groups from the right: 2^3^2 is 2^9
            self._release(BINARY[kind])
        self._groups[-1].waiting.append((BINARY[kind], kind, token))
        self._wants_operand = True

    def _release(self, precedence: int) -> None:
        waiting = self._groups[-1].waiting
        while waiting and waiting[-1][0] >= precedence:
            _precedence, kind, token = waiting.pop()
            if kind == "radical":
                self._values.append(_raised(token._replace(text=token.text.replace("∜", "4"))))
                self._apply("root", 2, token)
            else:
                self._apply(kind, 1 + (kind in BINARY), token)

    def _apply(self, kind: str, arity: int, token: Token) -> None:
        parts = tuple(self._values[-arity:])
        start, end = min(token.start, parts[0].start), max(token.end, parts[0].end, parts[-1].end)
        self._values[-arity:] = [Node(kind, parts, token=token, start=start, end=end)]

    def _value(self, token: Token) -> Node:
        match token.kind:
            case "number":
                return number(self._read(token))
            case "mixed":
                apart = re.sub("^[0-9]+", r"\g<0> ", token.text)  # or 2½ would become 21/2
                digits = re.findall("[0-9]+", unicodedata.normalize("NFKC", apart))
                parts = tuple(map(number, digits))
                return Node("mixed" if len(parts) == 3 else "vulgar", parts)
            case "repeating":
                return self._periodic(token)
        return Node(token.kind)

    def _periodic(self, token: Token) -> Node:
        whole, mark, decimals = _repeating.split(token.text)
        if mark in whole:
            raise _fault(_("“{text}” has no meaning here.", text=excerpt(token.text)), token)
        found = _repeating.find_period(decimals)
        if not found:
            raise _fault(_("Before the dots, write the period twice, as in 0.1666…"), token)
        digits = Decimal(f"0{re.sub('[^0-9]', '', whole)}.{''.join(found)}")
        node = Node("repeating", number=digits, period=len(found[1]))
        if re.fullmatch(r"[0-9]+\([1-9][0-9]*\)", decimals):  # it has the look of a product
            note = _(
                "“{text}” was read as {value} To multiply, write ×.",
                text=excerpt(token.text),
                value=excerpt(_repeating.with_dots(whole + mark + found[0], found[1])),
            )
            self.notes[note] = None
        return node

    def _read(self, token: Token) -> Decimal:
        try:
            reading = read_number(token.text, self._point)
        except UserError as error:
            if re.fullmatch("[0-9]+ [0-9]+", token.text):
                message = _("An operation is missing, or the bar of a mixed number such as 2 1/2.")
                raise Unfinished(message, token.start, token.end) from None
            raise _fault(str(error), token) from None
        if reading.ambiguous:
            self.notes[reading.note()] = None
        return reading.value


def _starts_with_fraction(found: list[Token]) -> bool:
    """Say whether they start as ``3/4`` or ``-3/4`` does, with no spaces."""
    found = found[1:] if found[0].kind == "-" else found[:3]
    written = "".join(token.text for token in found)
    if not re.fullmatch(f"[0-9]+[{SLASHES}][0-9]+", written):
        return False
    return found[-1].end - found[0].start == len(written)


def _raised(token: Token) -> Node:
    value = Decimal(token.text.translate(_FROM_SUPERSCRIPT))
    return Node("number", number=value, token=token, start=token.start, end=token.end)


def _missing_operation(token: Token) -> ExpressionError:
    return _fault(_("An operation is missing before this number."), token)


def _fault(message: str, token: Token) -> ExpressionError:
    return ExpressionError(message, token.start, token.end)
