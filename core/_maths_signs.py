"""Writes a tree from `core._mathml` in one line of ordinary signs, with the brackets it needs."""

import re
from enum import Enum, auto
from typing import NamedTuple
from xml.etree.ElementTree import Element

from core._mathml import BINARY, CLOSING, OPENING, RELATIONS, TOKENS

_RAISED = dict(zip("0123456789+−n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ", strict=True))
_RAISED |= {"∘": "°"} | {mark: mark for mark in "′″‴°†"}
_LOWERED = dict(zip("0123456789+−", "₀₁₂₃₄₅₆₇₈₉₊₋", strict=True))
_ACCENTS = {
    sign: mark
    for mark, signs in {
        "\u0304": "¯‾―_−\u0304\u0305",
        "\u0302": "^ˆ\u0302",
        "\u0303": "~˜∼\u0303",
        "\u20d7": "→⇀\u20d7",
        "\u0307": "˙.\u0307",
        "\u0308": "¨\u0308",
        "\u0311": "⏜⌢",
    }.items()
    for sign in signs
}
_BRACES = ("⏞", "⏟", "︷", "︸")
_ROOTS = {"2": "√", "3": "∛", "4": "∜"}
_LARGE = frozenset("∑∏∫∬∭∮⋃⋂")
_SCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ₀₁₂₃₄₅₆₇₈₉′″"
_FUNCTIONS = re.compile(r"(?:arc)?(?:sin|sen|cos|tan|tg|cot|sec|csc)h?|log|ln|exp|lim|det|max|min")
_OPERATORS = RELATIONS | BINARY | {"/"}
_NUMBER = re.compile(r"[\d.,]+")
_SPACE_AT_BRACKET = re.compile(r"(?<=[(\[{⟨]) +| +(?=[)\]}⟩,;])")


class _Kind(Enum):
    ATOM = auto()
    """A number, a letter, or anything in brackets."""
    SCRIPTED = auto()
    """x², which can be under a root or a bar as it is, but not under another exponent."""
    OPEN = auto()
    """e^x, whose exponent would swallow a letter that followed."""
    PRODUCT = auto()
    ROOT = auto()
    FRACTION = auto()
    FUNCTION = auto()
    SIGN = auto()
    SPACE = auto()
    SUM = auto()


_SELF_CONTAINED = (_Kind.ATOM, _Kind.SIGN, _Kind.SCRIPTED)


class _Term(NamedTuple):
    text: str
    kind: _Kind


def write(formula: Element) -> str:
    return " ".join(_term(formula).text.split())


def _term(element: Element) -> _Term:
    tag = element.tag
    if tag in TOKENS:
        return _token(element)
    if tag in ("mspace", "mphantom"):
        return _Term("" if element.get("width", "1")[0] == "-" else " ", _Kind.SPACE)
    if tag == "mtable":
        rows = (_cells(row) for row in element)
        return _Term("; ".join(filter(None, rows)), _Kind.SUM)
    if tag == "mmultiscripts":
        return _multiscripts(element)
    terms = [_term(child) for child in element]
    if tag == "mfrac":
        if element.get("linethickness"):
            return _Term(f"{terms[0].text}, {terms[1].text}", _Kind.SUM)
        return _fraction(*terms)
    if tag in ("msqrt", "mroot"):
        inside, index = (terms[0], terms[1].text) if tag == "mroot" else (_row(terms), "2")
        sign = _ROOTS.get(index) or f"{_small(index, _RAISED) or f'[{index}]'}√"
        return _Term(sign + _within(inside, _Kind.ATOM), _Kind.ROOT)
    if tag in ("msub", "munder"):
        return _scripted(terms[0], terms[1], None, tag)
    if tag in ("msup", "mover"):
        return _scripted(terms[0], None, terms[1], tag)
    if tag in ("msubsup", "munderover"):
        return _scripted(terms[0], terms[1], terms[2], tag)
    if "strike" in element.get("notation", ""):
        return _marked(_row(terms), "\u0336")
    if element.get("notation") == "top":
        return _marked(_row(terms), "\u0305")
    for place, child in enumerate(element[1:], 1):
        opening = terms[place - 1].text
        if opening == "(" and child.get("linethickness"):  # a binomial coefficient
            terms[place - 1] = _Term("C(", _Kind.ATOM)
        elif opening == "{" and child.tag == "mtable" and terms[-1].text != "}":
            terms[place] = _Term(terms[place].text + "}", _Kind.ATOM)
    return _row(terms)


def _token(element: Element) -> _Term:
    text = element.text or ""
    if element.tag == "mtext":
        return _Term(text, _Kind.SUM if " " in " ".join(text.split()) else _Kind.ATOM)
    if element.tag == "mn":
        return _Term(text, _Kind.ATOM if _NUMBER.fullmatch(text) else _Kind.PRODUCT)
    named = len(text) > 1 and text[0].isalpha() and element.tag == "mo"
    if named or text in _LARGE or _FUNCTIONS.fullmatch(text):
        return _Term(text, _Kind.FUNCTION)
    if element.get("form") == "infix":
        return _Term(f" {text} ", _Kind.SIGN)
    if text in (",", ";", ":"):
        return _Term(" : " if text == ":" else f"{text} ", _Kind.SIGN)
    return _Term(text, _Kind.SIGN if text in _OPERATORS else _Kind.ATOM)


def _row(terms: list[_Term]) -> _Term:
    solid = [term for term in terms if term.text.strip()]
    if len(solid) == 1:
        return solid[0]
    text, place = "", -1
    for term in terms:
        if not term.text.strip():
            text += term.text
            continue
        place += 1
        before = solid[place - 1] if place else None
        after = solid[place + 1] if place + 1 < len(solid) else None
        text += _placed(term, before, after)
    text = _SPACE_AT_BRACKET.sub("", text)
    return _Term(text, _kind_of(solid))


def _placed(term: _Term, before: _Term | None, after: _Term | None) -> str:
    """Return a term with the brackets or spaces that keep it apart from its neighbours."""
    text, kind = term
    if kind in _SELF_CONTAINED:
        return text
    follows = before is not None and before.kind != _Kind.SIGN and before.text[-1] not in OPENING
    leads = after is not None and after.kind != _Kind.SIGN and after.text[0] not in CLOSING
    left, right = (each.text if each else "" for each in (before, after))
    if left == "/" and kind in (_Kind.PRODUCT, _Kind.SUM) and not text.startswith("\u00a0"):
        return f"({text})"
    if kind == _Kind.FRACTION:
        if left == right == "|" or (not leads and (left[:3] == "lim" or left[:1] in _LARGE)):
            return text
        if left.isdecimal() and re.fullmatch(r"\d+/\d+", text) and not leads:
            return f" {text}"  # a mixed number
        divided = {left.strip(), right.strip()} & {"/", "÷", ":"}
        unit = right.startswith("\u00a0")
        return f"({text})" if follows or divided or (leads and not unit) else text
    if kind == _Kind.ROOT and ((leads and right[0] != "\u00a0") or (follows and text[0] in "[ⁿ")):
        return f"({text})"
    if kind == _Kind.ROOT and follows and text[0] in _SCRIPTS:
        return f" · {text}"  # its index would be read as an exponent
    if kind == _Kind.FUNCTION:
        return " " * follows + text + " " * (leads and (right[0] != "(" or not text.isalpha()))
    if kind == _Kind.OPEN and leads and (right[0] != "(" or "^" in text):
        return f"{text} "
    return text


def _kind_of(terms: list[_Term]) -> _Kind:
    depth, outside = 0, list[_Term]()
    for term in terms:
        if not depth:
            outside.append(term)
        depth += (term.text[-1] in OPENING) - (term.text[:1] in CLOSING)
    bars = [term.text for term in terms if term.text in ("|", "‖")]
    if len(bars) == 2 and [terms[0].text, terms[-1].text] == bars:
        return _Kind.ATOM
    if len(outside) == 1 and not depth:
        return _Kind.ATOM if terms[-1].text in CLOSING else _Kind.SCRIPTED
    loose = (_Kind.SIGN, _Kind.SUM, _Kind.FUNCTION, _Kind.OPEN, _Kind.FRACTION)
    return _Kind.SUM if any(term.kind in loose for term in outside) else _Kind.PRODUCT


def _within(term: _Term, *bare: _Kind) -> str:
    """Return the term in brackets, unless it is of a kind that needs none."""
    text = term.text.strip()
    return text if term.kind in bare else f"({text})"


def _fraction(top: _Term, bottom: _Term) -> _Term:
    tight = (_Kind.ATOM, _Kind.SCRIPTED)
    above = _within(top, *tight, _Kind.PRODUCT, _Kind.ROOT)
    below = _within(bottom, *tight, _Kind.ROOT)
    if top.kind == _Kind.SUM and re.fullmatch(rf"∂[{_SCRIPTS}]*\w_\w", top.text):
        above = top.text
    differential = re.fullmatch(rf"([∂dΔ]) ?(\w(?:_\w)?[{_SCRIPTS}]*)", bottom.text.strip())
    if differential and above.startswith(differential[1]):
        below = differential[1] + differential[2]
    return _Term(f"{above}/{below}", _Kind.FRACTION)


def _scripted(base: _Term, below: _Term | None, above: _Term | None, tag: str) -> _Term:
    if tag in ("mover", "munder") and (mark := above or below):
        sign = mark.text.strip()
        if sign in _BRACES:
            return base
        if sign in _ACCENTS and base.kind != _Kind.FUNCTION:
            return _marked(base, _ACCENTS[sign] if above else "\u0332")
    kept = base.kind in (_Kind.FUNCTION, _Kind.SIGN)
    bare = kept or not base.text.strip() or (base.kind == _Kind.SCRIPTED and base.text[-1] in "′″")
    text = base.text.strip() if bare else _within(base, _Kind.ATOM)
    low, high = _script(below, _LOWERED, "_"), _script(above, _RAISED, "^")
    if base.kind == _Kind.SIGN:
        return _Term(f" {text}{low}{high} ", base.kind)
    if low.startswith("_") and above and not kept and above.text.strip() in "′″":
        low, high = high, low
    is_open = "^" in high or "_" in low + high
    kind = base.kind if kept else _Kind.OPEN if is_open else _Kind.SCRIPTED
    return _Term(text + low + high, kind)


def _script(term: _Term | None, signs: dict[str, str], marker: str) -> str:
    if term is None or not term.text.strip():
        return ""
    text = re.sub(r" *([^\w\s]) *", r"\1", term.text.strip())
    if small := _small(text, signs):
        return small
    alone = len(text) == 1 or (marker == "_" and text.isalnum())
    return marker + (text if alone else f"({text})")


def _small(text: str, signs: dict[str, str]) -> str:
    return "".join(signs[sign] for sign in text) if set(text) <= signs.keys() else ""


def _marked(term: _Term, mark: str) -> _Term:
    text = term.text.strip()
    if mark == "\u0304" and len(text) > 1:
        mark = "\u0305"  # it joins up into one bar
    if mark in "\u0305\u0332\u0336" or text.isdecimal():
        return _Term("".join(sign + mark for sign in text), term.kind)
    if mark == "\u0302" and len(text) == 3 and text.isupper():  # an angle, marked at its vertex
        return _Term(text[:2] + mark + text[2], _Kind.ATOM)
    return _Term((text if text.isalnum() else _within(term, _Kind.ATOM)) + mark, _Kind.ATOM)


def _cells(row: Element) -> str:
    """Return a row of a table. An equation that was cut into columns to align it is whole again."""
    text = ""
    for cell in filter(None, (_term(cell).text.strip() for cell in row)):
        joined = not text or cell[0] in RELATIONS or text[-1] in (*RELATIONS, ",")
        text += f" {cell}" if joined else f", {cell}"
    return text.strip()


def _multiscripts(element: Element) -> _Term:
    sides, side = ["", ""], 1
    scripts = [(_LOWERED, "_"), (_RAISED, "^")]
    for child in element[1:]:
        if child.tag == "mprescripts":
            side = 0
        else:
            sides[side] += _script(_term(child), *scripts[0])
            scripts.reverse()
    base = _within(_term(element[0]), _Kind.ATOM) if len(element) else ""
    return _Term(sides[0] + " " * sides[0][-1:].isalpha() + base + sides[1], _Kind.OPEN)
