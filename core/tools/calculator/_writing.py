"""Writes a small tree twice: as MathML, and as text that the calculator reads back the same."""

from typing import NamedTuple

from core import formats
from core.i18n import Translator, language
from core.tools.calculator import _repeating
from core.tools.calculator._parser import BRACKETS
from core.tools.calculator._tree import BINARY, POSITIVE, PREFIX, Node, walk
from core.tools.calculator.tokens import SUPERSCRIPTS
from core.typesetting import Maths

_ = Translator("calculator")

_ATOM = BINARY["^"] + 1
_IN_LINE = ("+", "-", "*", "÷", "mod", "of", "times")
_RAISED = str.maketrans("0123456789", SUPERSCRIPTS[:10])
_GAP = '<mspace width="0.25em"/>'


class Writer(NamedTuple):
    """Keeps to the signs that the user chose."""

    times: str = "×"
    divided: str = "÷"

    @staticmethod
    def like(tree: Node) -> "Writer":
        signs = {node.token.text for node in walk(tree) if node.kind in ("*", "÷")}
        return Writer("·" if signs & set("·⋅∙•.") else "×", ":" if ":" in signs else "÷")

    def line(self, *terms: Node | str) -> Maths:
        """Write expressions and the signs between them, such as ``=``."""
        texts, pieces, sign = [], [], ""
        for term in terms:
            if isinstance(term, str):
                texts.append(term)
                sign = _operator(term)
            else:
                texts.append(self.text(term))
                first, *rest = self._pieces(term)
                pieces += [f"{sign}<mrow>{first}</mrow>" if sign else first, *rest]
                sign = ""
        rows = "".join(f"<mrow>{piece}</mrow>" for piece in pieces)
        return Maths(" ".join(texts), f"<math>{rows}</math>")

    def text(self, node: Node) -> str:
        parts = [
            f"({self.text(part)})" if _needs_brackets(node, place, flat=True) else self.text(part)
            for place, part in enumerate(node.parts)
        ]
        match node.kind:
            case "number":
                return formats.listed(node.number)
            case "repeating":
                head, period = _repeating.parts(node)
                return f"{head}({period})" if "," in head else _repeating.with_dots(head, period)
            case "mixed":  # 2 125/1000 would have a thousands separator
                joint = f" {_('and')} " if len(parts[1]) == 3 else " "
                return f"{parts[0]}{joint}{parts[1]}/{parts[2]}"
            case "/" | "vulgar":
                return "/".join(parts)
            case "^" if parts[1].isdecimal():
                return parts[0] + parts[1].translate(_RAISED)
            case "^":
                return "^".join(parts)
            case "group":
                plus = "+" * (node.token.text == POSITIVE)
                return f"{node.token.kind}{plus}{parts[0]}{BRACKETS[node.token.kind]}"
            case "negate" | "sqrt" | "cbrt":
                return {"negate": formats.MINUS, "sqrt": "√", "cbrt": "∛"}[node.kind] + parts[0]
            case "!" | "percent":
                return parts[0] + node.kind.replace("percent", "%")
            case "abs":
                return f"abs({parts[0]})"
            case "pi" | "ans":
                return node.kind.replace("pi", "π")
            case "gcd" | "lcm" | "root":
                return f"{_name(node.kind)}({'; '.join(parts)})"
        sign = self._sign(node)
        return (f" {sign} " if sign else "").join(parts)

    def _sign(self, node: Node) -> str:
        if node.kind == "times" and _needs_no_sign(*node.parts):
            return ""
        signs = {"*": self.times, "times": self.times, "÷": self.divided, "-": formats.MINUS}
        return _("of") if node.kind == "of" else signs.get(node.kind, node.kind)

    def _pieces(self, node: Node) -> list[str]:
        """Return MathML in parts, between which a line may break."""
        if node.kind not in _IN_LINE:
            pieces = [self._mathml(node)]
        else:
            left, right = (self._part(node, place) for place in (0, 1))
            if sign := self._sign(node):
                pieces = [*left, _operator(sign) + right[0], *right[1:]]
            else:
                pieces = [*left[:-1], left[-1] + right[0], *right[1:]]
        return [f'<mrow class="accent">{p}</mrow>' for p in pieces] if node.changed else pieces

    def _part(self, node: Node, place: int) -> list[str]:
        part = node.parts[place]
        if _needs_brackets(node, place, flat=False):
            return [_fenced("(", self._joined(part), ")")]
        return self._pieces(part)

    def _joined(self, node: Node) -> str:
        return "".join(self._pieces(node))

    def _inner(self, node: Node) -> str:
        """Write what a bar, a radical or a raised place already holds together."""
        inner = self._joined(node.parts[0] if node.kind == "group" else node)
        return inner if node.kind == "number" and node.number >= 0 else f"<mrow>{inner}</mrow>"

    def _mathml(self, node: Node) -> str:
        parts = node.parts
        match node.kind:
            case "number":
                return f"<mn>{formats.listed(node.number)}</mn>"
            case "repeating":
                return _with_period(*_repeating.parts(node))
            case "mixed":
                whole, top, bottom = map(self._inner, parts)
                return f"{whole}<mfrac>{top}{bottom}</mfrac>"
            case "/" | "vulgar":
                size = _size(parts[0])
                sign = f"<mn>{formats.MINUS}</mn>" if size else ""
                return (
                    f"{sign}<mfrac>{self._inner(size or parts[0])}{self._inner(parts[1])}</mfrac>"
                )
            case "^":
                base = "".join(self._part(node, 0))
                return f"<msup><mrow>{base}</mrow>{self._inner(parts[1])}</msup>"
            case "group":
                inside = "<mn>+</mn>" * (node.token.text == POSITIVE) + self._joined(parts[0])
                return _fenced(node.token.kind, inside, BRACKETS[node.token.kind])
            case "abs":
                return _fenced("|", self._joined(parts[0]), "|")
            case "negate":
                return f"<mn>{formats.MINUS}</mn>{''.join(self._part(node, 0))}"
            case "!" | "percent":
                sign = "!" if node.kind == "!" else formats.percent(0)[1:].replace("\xa0", "\u2009")
                return f"{''.join(self._part(node, 0))}<mtext>{sign}</mtext>"
            case "sqrt":
                return f"<msqrt>{self._inner(parts[0])}</msqrt>"
            case "cbrt" | "root":
                index = self._inner(parts[1]) if node.kind == "root" else "<mn>3</mn>"
                return f"<mroot>{self._inner(parts[0])}{index}</mroot>"
            case "gcd" | "lcm":
                listed = f"<mtext>;</mtext>{_GAP}".join(map(self._joined, parts))
                return f"<mtext>{_name(node.kind)}</mtext>{_fenced('(', listed, ')')}"
        return "<mi>π</mi>" if node.kind == "pi" else "<mtext>ans</mtext>"


def _name(function: str) -> str:
    return {"gcd": _("gcd"), "lcm": _("lcm"), "root": _("root")}[function]


def _operator(sign: str) -> str:
    if sign.isalpha():
        return f"{_GAP}<mtext>{sign}</mtext>{_GAP}"
    return f'<mo form="infix" lspace="0.22em" rspace="0.25em">{sign}</mo>'


def _fenced(opening: str, inside: str, closing: str) -> str:
    # Only what is taller than a digit needs brackets that stretch.
    tall = str("<mfrac" in inside).lower()
    left, right = (
        f'<mo form="{form}" stretchy="{tall}" lspace="0" rspace="0">{sign}</mo>'
        for form, sign in (("prefix", opening), ("postfix", closing))
    )
    return f"<mrow>{left}{inside}{right}</mrow>"


def _with_period(head: str, period: str) -> str:
    """Schools in Spain and much of South America draw an arc, and the others a bar."""
    if language() != "en" and "," in head:
        over = f'<mover accent="true"><mn>{period}</mn><mo stretchy="true">⏜</mo></mover>'
    else:
        over = f'<menclose notation="top"><mn>{period}</mn></menclose>'
    return f"<mn>{head}</mn>{over}"


def _size(node: Node) -> Node | None:
    """Return a negative number without its sign, and None for anything else."""
    if node.kind == "number" and node.number < 0:
        return node._replace(number=node.number.copy_abs())
    return node.parts[0] if node.kind == "negate" and node.parts[0].kind == "number" else None


def _is_negative(node: Node) -> bool:
    """Say whether it is written with a minus sign in front."""
    while node.kind in (*_IN_LINE, "/"):
        node = node.parts[0]
    return node.kind == "negate" or node.number < 0


def _needs_no_sign(left: Node, right: Node) -> bool:
    """``2(3 + 4)`` and ``2π`` go without one, but not once the bracket has become a number."""
    opening = right.parts[0] if right.kind == "^" else right
    closed = left.kind == "group" or _size(left) or left.is_whole
    if opening.kind == "group":  # after 0,5 it could be a period
        return bool(closed) and (_size(left) or left).number.as_tuple().exponent == 0
    return bool(closed) and opening.kind in ("pi", "sqrt")


def _level(node: Node, flat: bool) -> int:
    """Return how tightly it holds together, on one line or else typeset."""
    if node.kind in ("/", "vulgar"):
        return BINARY["/"] if flat else PREFIX
    if node.kind in ("negate", "sqrt", "cbrt", "root", "mixed", "percent") or node.number < 0:
        return PREFIX
    return BINARY.get(node.kind, _ATOM)


def _needs_brackets(node: Node, place: int, flat: bool) -> bool:
    part = node.parts[place]
    level = _level(part, flat)
    match node.kind:
        case "^" | "!":
            return level < _ATOM or part.kind == "!" == node.kind
        case "sqrt" | "cbrt":
            return level < _ATOM or part.kind == "!"
        case "percent":
            return level < _ATOM and part.kind != "mixed"
        case "/":
            return level < _ATOM and not (place == 0 and _size(part))
        case "negate":
            return level < BINARY["/"] or _is_negative(part)
        case kind if kind not in _IN_LINE:
            return False
    if place == 0:
        return level < BINARY[node.kind]
    if flat and part.kind in ("/", "vulgar") and node.kind in ("÷", "mod"):
        return node.kind == "mod" or _is_negative(part) or not all(p.is_whole for p in part.parts)
    return level <= BINARY[node.kind] or _is_negative(part)
