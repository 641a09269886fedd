"""Splits an expression into numbers, names and signs, each with its place in the text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from core.i18n import Translator
from core.reading.numbers import excerpt
from core.reading.text import fold
from core.tools.calculator._phrases import WORDS, phrase_at
from core.tools.calculator.limits import ExpressionError, Unfinished

_ = Translator("calculator")

SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"
SEVERAL_ARGUMENTS = ("gcd", "lcm", "root", "mod")

_NAMES = {
    **dict.fromkeys(("root", "raiz", "arrel"), "root"),
    **dict.fromkeys(("gcd", "mcd", "hcf", "gcf"), "gcd"),
    **dict.fromkeys(("lcm", "mcm"), "lcm"),
    **{name: name for name in ("sqrt", "cbrt", "abs", "mod", "pi", "ans")},
    **dict.fromkeys(("of", "del", "de"), "of"),
    "x": "*",
}
_AND = ("and", "y", "i")
_SIGNS = {"√": "sqrt", "∛": "cbrt", "π": "pi", "%": "mod", "**": "^", ",": ";", "÷": "/", ".": "*"}
_IN_WORDS = _SIGNS | {"%": "percent", "²": "superscript", "³": "superscript"}

# One character for one, so that places in the text hold.
_SPELLINGS = str.maketrans(
    {chr(wide): chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}
    | dict.fromkeys("−‐‑‒–—➖", "-")
    | dict.fromkeys("×·⋅∙∗✕•✖⨯", "*")
    | dict.fromkeys(":：∶➗", "÷")
    | dict.fromkeys("∕⁄", "/")
    | {"ˆ": "^", "¯": "⁻", "⁾": ")", "➕": "+"}
    | dict.fromkeys("’‘´ʼ", "'")
    | dict.fromkeys("\u00a0\u2007\u2009\u202f\u200b\u200e\u200f\u2060\ufeff\ufe0f", " ")
)
_CURRENCY = r"[$¢£¥\u20a0-\u20c0]"
_LETTERS = r"[Mm]\. ?[Cc]\. ?[DMdm]\.?|[A-Za-zÀ-ÖØ-öø-ÿ_][A-Za-zÀ-ÖØ-öø-ÿ_\u0300-\u036f]*+"
_EXERCISE = r"\s*+(?:[a-z]\)|[0-9]{1,2}\)(?= +[0-9]))"
_JOINT = rf" *+(?:{'|'.join(_AND)}) *+| *+"
_SLASHED = r"[0-9]++ *+/ *+[0-9]++(?![., '][0-9]|[.,'][(…]|[eE][-+]?[0-9])"
_ONE_SIGN = rf"[¼-¾⅐-⅞]|[{SUPERSCRIPTS[:10]}]++/[₀-₉]++"
# A bar, an arc or a dot over a digit.
_OVER = r"[\u0302\u0304\u0305\u0307\u0311\u0361]"
_AFTER_PERCENT = r"\s*+(?:$|[)\]}*/÷+=;^xX]|-\s|(?i:d[ei]|of|p[eo]r|pl|m[aáeéiu]|ti|en))"
_TOKEN = re.compile(
    # 1 000/4 has a thousands separator, so it is no mixed number.
    rf"(?P<mixed>(?![0-9]{{1,3}} [0-9]{{3}} *+/)[0-9]++(?:{_JOINT})(?:{_SLASHED}|{_ONE_SIGN})"
    rf"|{_ONE_SIGN})"
    r"|(?P<repeating>(?:[0-9]{1,3}(?:[., ][0-9]{3})+|[0-9]*+)[.,'][0-9]*+"
    rf"(?:\([0-9]++\)|(?<=[0-9])(?:…|\.{{3}}|(?:{_OVER}[0-9]*+)++)))"
    r"|(?P<dot>(?<=\s)\.(?=\s)|(?<=[)\]}])\.(?=\s*+[(\[{]))"
    rf"|(?P<number>(?:{_CURRENCY} ?)?[.,]?[0-9]++(?:[., '][0-9]++)*+[.,]?"
    rf"(?:[eE][-+]?[0-9]++)?(?: ?{_CURRENCY})?)"
    rf"|(?P<name>{_LETTERS})"
    # Where ^ is a dead key it raises only the next character, so typing 2^10 gives 2¹0.
    rf"|(?P<superscript>(?:⁻?[{SUPERSCRIPTS[:10]}]++|⁻(?=[0-9]))[0-9]*+(?:[.,][0-9]++)?)"
    r"|(?P<raised>⁽)"
    rf"|(?P<percent>%(?={_AFTER_PERCENT}|\s*+-[0-9.,]++ ?%{_AFTER_PERCENT}))"
    r"|(?P<sign>\*\*|!!|[-+*/÷^%!()\[\]{};,√∛∜π|])"
    r"|(?P<end>=[\s¿?_….□]*+$|^\s*+=)"
    r"|(?P<unknown>\S)"
)
_NAME = re.compile("|".join(_NAMES))
_STRUCTURE = rf"({_LETTERS})?\s*+([(⁽\[{{])|{_LETTERS}|\s++|([)\]}};,])"
_THOUSANDS = re.compile(r",[0-9]{3}(?![0-9])")


class Token(NamedTuple):
    kind: str
    """``number``, ``mixed``, ``repeating``, ``superscript``, ``percent``, or the one spelling of a
    name or a sign."""
    text: str
    start: int
    end: int


def split(expression: str) -> Iterator[Token]:
    """Yield the tokens, or raise `ExpressionError` at one that means nothing."""
    text = _mark_separators(expression.translate(_SPELLINGS))
    label = re.match(_EXERCISE, text) if ")" in text else None
    done = label.end() if label else 0
    while found := _TOKEN.search(text, done):
        kind, word, place, done = found.lastgroup, found[0], found.span(), found.end()
        if kind == "name" and (phrase := phrase_at(text, place[0])):
            sign, done = phrase
            if sign:
                yield Token(_IN_WORDS.get(sign, sign), sign, place[0], done)
        elif kind in ("number", "mixed", "repeating", "superscript", "percent"):
            yield Token(kind, word, *place)
        elif kind in ("sign", "dot"):
            yield Token(_SIGNS.get(word, word), expression[slice(*place)], *place)
        elif kind == "raised":
            yield from (Token(sign, word, *place) for sign in "^(")
        elif kind == "name":
            yield from _names(word, *place)
        elif kind == "unknown":
            raise ExpressionError(_("“{text}” has no meaning here.", text=excerpt(word)), *place)


def _names(word: str, start: int, end: int) -> Iterator[Token]:
    """Yield the names in a run of letters, of which ``2xpi`` has two."""
    plain = _plain(word)
    if plain in _AND:
        raise Unfinished(_("A mixed number is written as in 2 1/2, or 2 and 1/2."), start, end)
    if _NAME.sub("", plain):
        message = _(
            "“{text}” is not a name that the calculator knows. It knows sqrt, cbrt, root, gcd, "
            "lcm, mod, abs, pi and ans.",
            text=excerpt(word),
        )
        typing = any(name.startswith(plain) for name in (*_NAMES, *_AND, *WORDS))
        raise (Unfinished if typing else ExpressionError)(message, start, end)
    for name in _NAME.finditer(plain):
        yield Token(_NAMES[name[0]], name[0], start + name.start(), start + name.end())


def _plain(name: str) -> str:
    return fold(name).replace(".", "").replace(" ", "")  # m. c. d.


def _mark_separators(text: str) -> str:
    """Turn into semicolons the commas that separate arguments, and so are not part of a number."""
    if "," not in text:
        return text
    letters = list(text)
    calls: list[tuple[str, list[int]]] = []

    def close() -> None:
        name, marks = calls.pop()
        for place in _separators(text, name, marks):
            letters[place] = ";"

    for found in re.finditer(_STRUCTURE, text):
        name, opening, mark = found.groups("")
        if opening:
            calls.append((_plain(name).rpartition("x")[2], []))
        elif calls and mark in (",", ";"):
            calls[-1][1].append(found.start())
        elif calls and mark:
            close()
    while calls:
        close()
    return "".join(letters)


def _separators(text: str, name: str, marks: list[int]) -> list[int]:
    """Choose among a call's commas: ``gcd(12,18)`` has two arguments, as has ``root(2,25, 2)``."""
    function = _NAMES.get(name)
    if function not in SEVERAL_ARGUMENTS or any(text[place] == ";" for place in marks):
        return []
    spaced = [place for place in marks if text[place + 1 : place + 2].isspace()]
    if spaced and function in ("gcd", "lcm"):  # whole numbers, so no comma is a decimal one
        return [place for place in marks if not _THOUSANDS.match(text, place)]
    if name in ("raiz", "arrel") and len(marks) == 1:
        return spaced  # the index is optional, so raíz(2,25) is a square root
    return spaced or marks
