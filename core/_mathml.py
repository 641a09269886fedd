"""Reads a user's LaTeX or MathML into a tree of known elements and harmless attributes.

The tree is built afresh, so nothing of the source reaches it but what is listed here.
"""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from html.entities import html5
from xml.etree.ElementTree import Element, ParseError, tostring

TOKENS = ("mi", "mn", "mo", "mtext")
OPENING, CLOSING = frozenset("([{⟨⌊⌈"), frozenset(")]}⟩⌋⌉")
RELATIONS = frozenset("=≠<>≤≥⩽⩾≈≃≅≡∼∝∈∉∋⊂⊃⊆⊇→←↔⇒⇐⇔⟶⟹⟺↦⇌⊥∥≪≫∣")
BINARY = frozenset("+−±∓×·÷∪∩∧∨∘∗⊕⊗∖")
SIGNS = frozenset("+−±∓")

_ARITY = {"mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "munder": 2, "mover": 2}
_ARITY |= {"msubsup": 3, "munderover": 3}
_ROWS = ("math", "mrow", "mstyle", "mpadded", "msqrt", "mphantom", "menclose", "mtd")
_LISTS = ("mtable", "mtr", "mmultiscripts", "mprescripts", "none")
_FLAG, _LENGTH = "true|false", r"0|-?\d?\.?\d{1,4}(?<!\d\d)(?:em|ex)|-?\d?\.\d{1,4}(?:em|ex)"
_LINES = r"(?:(?:none|solid|dashed) ?){1,20}"
_ATTRIBUTES = {
    "accent": _FLAG,
    "accentunder": _FLAG,
    "stretchy": _FLAG,
    "displaystyle": _FLAG,
    "movablelimits": _FLAG,
    "form": "prefix|infix|postfix",
    "columnalign": r"(?:(?:left|center|right) ?){1,20}",
    "columnlines": _LINES,
    "rowlines": _LINES,
    "notation": r"(?:(?:(?:rounded)?box|circle|top|bottom|left|right|[a-z]{2,12}strike) ?){1,4}",
    "linethickness": "0(?:pt|px|em)?",
    "minsize": _LENGTH,
    "maxsize": _LENGTH,
}
_STYLES = ("normal", "bold", "italic", "bold-italic")
_ALPHABETS = {"double-struck": "DOUBLE-STRUCK", "script": "SCRIPT", "fraktur": "FRAKTUR"}
_SAME_SIGN = str.maketrans({"-": "−", "⋅": "·", "*": "∗", "'": "′", "’": "′", "∶": ":", "⧵": "∖"})
_INVISIBLE = "[\x00-\x1f\x7f-\x9f\u200b-\u200f\u202a-\u202e\u2061-\u2069\ud800-\udfff\ufffe\uffff]"
_DEEPEST, _LONGEST_PIECE = 30, 12


def _plain_columns(array: re.Match[str]) -> str:
    """Keep only the alignment of an array's columns: latex2mathml shows the rest in a cell."""
    columns = re.sub(r"\*\{(\d\d?)\}\{([lcr|]+)\}", lambda run: run[2] * int(run[1]), array[2])
    columns = re.sub(r"[^lcr|]", "", re.sub(r"\{[^{}]*\}", "", re.sub(r"[pmb]\{", "l{", columns)))
    return f"{array[1]}{{{columns or 'c'}}}"


_REWRITES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"(?<!\\)%", r"\\%"),  # a teacher means per cent; LaTeX would drop the rest of the line
    (r"\\\\\[[\d.]+[a-z]{2}\]", r"\\\\"),
    (r"(?<=\d),(?=\d|\\(?:overline|bar|wide|hat|overset|stackrel))", "{,}"),
    (r"[\u00a0\u2009\u202f]", r"\\,"),
    (r"\\(sen|senh|arcsen|tg|arctg|cotg|cosec|mcd|mcm)(?![A-Za-z])", r"\\operatorname{\1}"),
    (r"\\(begin|end)\s*\{(?:aligned|align|eqnarray\*?)\}", r"\\\1{align*}"),
    (r"\\(begin|end)\s*\{gather(?:ed|\*)?\}", r"\\\1{matrix}"),
    (r"\\(begin|end)\s*\{tabular\}", r"\\\1{array}"),
    (r"(\\begin\s*\{array\})\s*\{((?:[^{}]|\{[^{}]*+\})*+)\}", _plain_columns),
    (r"\\(?:math(?:bin|rel|op|ord|open|close|punct)|ensuremath|nonumber|hfill)(?![A-Za-z])", " "),
    (r"\\label\s*\{[^{}]*+\}", ""),
    (r"\\(?:nice|s)frac(?![A-Za-z])", r"\\frac"),
    (r"\\(?:wideparen|overarc)(?![A-Za-z])", r"\\overset{\\frown}"),
    (r"\\([NZQRC])(?![A-Za-z])", r"\\mathbb{\1}"),
    (r"\\ohm(?![A-Za-z])", "Ω"),
    (r"\\(?:begin|end)\s*\{equation\*?\}", ""),
    (r"(\\(?:begin|end|operatorname|text[a-z]*|mbox|math[a-z]+))\s+\{", r"\1{"),
    (r"\\(?:euro|EUR)(?![A-Za-z])", "€"),
    (r"\\(?:text)?degree(?![A-Za-z])", "°"),
    (r"\\lt(?![A-Za-z])", "<"),
    (r"\\gt(?![A-Za-z])", ">"),
)
_REWRITERS = [(re.compile(pattern), replacement) for pattern, replacement in _REWRITES]
_ESCAPE = re.compile(r"&#x(\w+);|\\([%$&#_{}])")
_DEFINES = r"\\(?:(?:re)?new(?:command|environment)|def(?![A-Za-z])|DeclareMathOperator)"


class Unreadable(Exception):
    """The formula is malformed, nested too deeply, or uses something unknown."""


def from_latex(source: str) -> Element:
    from latex2mathml.converter import convert_to_element

    bare = re.sub(r"\\.", "", source)
    # Macros are refused because a few of them can expand to any size.
    if bare.count("{") != bare.count("}") or re.search(_DEFINES, source):
        raise Unreadable
    for pattern, replacement in _REWRITERS:
        if pattern.search(source):
            source = pattern.sub(replacement, source)
    try:
        formula = convert_to_element(source)
        for element in formula.iter():  # its texts hold character references
            if len(element.text or "") > 1:
                element.text = _ESCAPE.sub(_unescaped, element.text or "")
    except Exception as error:  # its errors have no common base, and some are Python's own
        raise Unreadable from error
    for element in formula.iter():
        if "\\" in (element.text or "")[:-1]:  # it passes an unknown command through
            raise Unreadable
        if element.tag == "mrow" and [child.text for child in element] == [","]:
            element[0].tag = "mn"  # {,} is a decimal comma
    return _reduced(formula, "", 0)


def _unescaped(escape: re.Match[str]) -> str:
    return escape[2] or chr(int(escape[1], 16))


def from_mathml(source: str) -> Element:
    from defusedxml.ElementTree import fromstring

    def numbered(entity: re.Match[str]) -> str:
        return "".join(f"&#{ord(sign)};" for sign in html5.get(entity[1], "")) or entity[0]

    # Cut out of a page, it has lost the page's entities and namespace prefixes.
    source = re.sub(r"(</?)\w+:", r"\1", re.sub(r"&(\w+;)", numbered, source))
    try:
        formula: Element = fromstring(source, forbid_dtd=True)
    except (ParseError, ValueError) as error:
        raise Unreadable from error
    for row in formula.iter():
        row.tag = row.tag.rpartition("}")[2]
    for row in formula.iter():
        for left, comma, right in zip(row, row[1:], row[2:], strict=False):
            if (left.tag, comma.text, right.tag) == ("mn", ",", "mn") and row.tag in _ROWS:
                comma.tag = "mn"  # no space is added, as it may be a decimal comma
    return _reduced(formula, "", 0)


def serialise(formula: Element, display: str) -> str:
    """Return a ``<math>`` whose children end where a line may break: after a sign, unbracketed."""
    math = Element("math", display=display)
    math.append(piece := Element("mrow"))
    parts = list(formula) if formula.tag == "mrow" and not formula.attrib else [formula]
    depth = length = 0
    fenced = any(part.get("stretchy") == "true" for part in parts)  # it grows with its whole row
    for part in parts:
        if length < 0:
            math.append(piece := Element("mrow"))
            length = 0
        piece.append(part)
        depth += (part.text in OPENING) - (part.text in CLOSING)
        length += sum(map(len, part.itertext()))
        if part.get("form") == "infix" and length >= _LONGEST_PIECE and not (depth or fenced):
            length = -1
    return tostring(math, encoding="unicode")


def _reduced(source: Element, variant: str, depth: int) -> Element:
    tag = source.tag
    if depth > _DEEPEST:
        raise Unreadable
    variant = source.get("mathvariant", variant)
    if tag in ("semantics", "maction") and len(source):
        return _reduced(source[0], variant, depth + 1)  # the rest says the same again
    kept = {
        name: value
        for name, value in source.attrib.items()
        if name in _ATTRIBUTES and re.fullmatch(_ATTRIBUTES[name], value)
    }
    if tag in (*TOKENS, "ms"):
        return _token(source, variant, kept)
    if tag == "mspace":
        width = "1em" if source.get("linebreak") == "newline" else source.get("width", "0")
        return Element(tag, width=width if re.fullmatch(_LENGTH, width) else "0.2em")
    if any((text or "").strip() for text in (source.text, *(child.tail for child in source))):
        raise Unreadable
    notes = ("annotation", "annotation-xml")
    children = [_reduced(child, variant, depth + 1) for child in source if child.tag not in notes]
    if tag == "mfenced":
        tag, children = "mrow", _fenced(source, children)
    if tag in ("msub", "msup", "msubsup") and len(children) > _ARITY[tag]:
        # latex2mathml leaves the brackets of a matrix or a binomial loose beside their exponent.
        base = _element("mrow", {}, children[: 1 - _ARITY[tag]])
        children = [base, *children[1 - _ARITY[tag] :]]
    if tag in _ROWS:
        children = _row(children)
        if tag in ("math", "mrow", "mstyle", "mpadded"):
            if len(children) == 1 and not kept:
                return children[0]
            tag = "mrow"
    elif tag not in _LISTS and len(children) != _ARITY.get(tag):
        raise Unreadable
    if tag == "mtable" and "right" not in (cell.get("columnalign") for cell in source.iter()):
        kept["columnspacing"] = "0.8em"  # ziamath's own lets "−3 4" read as one number
    return _element(tag, kept, children)


def _element(tag: str, attributes: dict[str, str], children: list[Element]) -> Element:
    element = Element(tag, attributes)
    element.extend(children)
    return element


def _token(source: Element, variant: str, kept: dict[str, str]) -> Element:
    if len(source):
        raise Unreadable
    tag = "mtext" if source.tag == "ms" else source.tag
    text = source.text or ""
    if not text.isprintable():
        text = re.sub(_INVISIBLE, "", re.sub(r"\s+", " ", text))
    if tag == "mtext":
        text = text.replace(" ", "\u00a0")
    else:
        text = text.strip().translate(_SAME_SIGN)
        if text == "∂":
            tag = "mi"  # as an operator, it is set apart from its variable
        if text in RELATIONS or text in BINARY or text in (":", ";"):
            tag = "mo"
    if not text:
        return Element("mrow")
    if variant in _STYLES:
        kept["mathvariant"] = variant
    elif variant in _ALPHABETS:
        text = "".join(_lettered(letter, _ALPHABETS[variant]) for letter in text)
    token = Element(tag, kept)
    token.text = text
    return token


def _lettered(letter: str, alphabet: str) -> str:
    """Return ℝ for R, as browsers and plain text have no other way to show it."""
    name = unicodedata.name(letter, "").replace("LATIN ", "").replace("LETTER ", "")
    for prefix in (f"MATHEMATICAL {alphabet}", alphabet.replace("FRAKTUR", "BLACK-LETTER")):
        with suppress(KeyError):
            return unicodedata.lookup(f"{prefix} {name}")
    return letter


def _fenced(source: Element, children: list[Element]) -> list[Element]:
    def sign(text: str, stretchy: str) -> Element:
        element = Element("mo")
        element.text = text
        return _token(element, "", {"stretchy": stretchy})

    separators = "".join(source.get("separators", ",").split())
    parts = children[:1]
    for place, child in enumerate(children[1:]):
        parts += [sign(separators[place : place + 1] or separators[-1:], "false"), child]
    return [sign(source.get("open", "("), "true"), *parts, sign(source.get("close", ")"), "true")]


def _row(children: list[Element]) -> list[Element]:
    """Join the parts of a number or a negated sign, and tell a minus from a subtraction."""
    row: list[Element] = []
    for child in children:
        last = row[-1] if row else Element("none")
        if child.tag == "mrow" and not len(child):
            continue
        if child.tag == last.tag == "mn" and child.attrib == last.attrib:
            last.text = f"{last.text}{child.text}"
            continue
        if last.text == "⧸" and child.text:  # \not
            child.text = unicodedata.normalize("NFC", f"{child.text}\u0338")
            row.pop()
        if child.tag == "mo" and (child.text in RELATIONS or child.text in BINARY):
            before = next((each for each in reversed(row) if each.tag != "mspace"), None)
            starts = before is None or before.get("form") == "infix"
            starts = starts or (before is not None and before.text in (*OPENING, ",", ";", ":"))
            child.set("form", "prefix" if starts and child.text in SIGNS else "infix")
        row.append(child)
    for place, child in enumerate(row):
        # latex2mathml gives the brackets of a matrix or a binomial a size that does not fit.
        if child.tag == "mtable" or child.get("linethickness"):
            for side in (*row[max(0, place - 1) : place], *row[place + 1 : place + 2]):
                if side.text in (*OPENING, *CLOSING, "|", "‖"):
                    side.attrib = {"stretchy": "true"}
    if len(row) == 1 and row[0].tag == "mo":
        row[0].attrib.pop("form", None)
    return row
