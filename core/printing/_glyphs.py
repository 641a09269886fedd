"""Which font prints each character, and what is printed for one that neither font has."""

import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from typing import TYPE_CHECKING

import resources
from core.reading.text import normalize

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

# In a folder of its own, because the window loads every font beside Nunito at launch.
_FALLBACK = ("print", "DejaVuSans.ttf")


def main_font(bold: bool) -> "TTFont":
    return _load("Nunito-ExtraBold.ttf" if bold else "Nunito-Medium.ttf")


def printable(text: str) -> str:
    """Return the text with a substitute for each character that would be an empty box."""
    return "".join(_substitute(character)[0] for character in normalize("NFC", text))


def unprintable(text: str) -> list[str]:
    """Return the characters that `printable` leaves out or turns into a question mark."""
    return [character for character in normalize("NFC", text) if _substitute(character)[1]]


def runs(text: str, bold: bool) -> list[tuple["TTFont", str]]:
    """Split the `printable` text where its font changes."""
    return [
        (main_font(bold) if in_main else _load(*_FALLBACK), "".join(run))
        for in_main, run in groupby(printable(text), _in_main_font)
    ]


def text_width(text: str, size: float, bold: bool) -> float:
    return _ems(text, bold) * size


@lru_cache(maxsize=4096)
def _ems(text: str, bold: bool) -> float:
    return sum(float(font.stringWidth(run, 1)) for font, run in runs(text, bold))


@cache
def _load(*path: str) -> "TTFont":
    from reportlab.pdfbase.pdfmetrics import registerFont
    from reportlab.pdfbase.ttfonts import TTFont

    file = resources.path("fonts", *path)
    font = TTFont(file.stem, str(file))
    registerFont(font)
    return font


@cache
def _in_main_font(character: str) -> bool:
    return ord(character) in main_font(False).face.charToGlyph


def _has_glyph(character: str) -> bool:
    # ReportLab would write Arabic and Hebrew from left to right, and the text that it stores for
    # copying and screen readers is wrong past U+FFFF.
    if unicodedata.bidirectional(character) in ("R", "AL") or ord(character) > 0xFFFF:
        return False
    return _in_main_font(character) or ord(character) in _load(*_FALLBACK).face.charToGlyph


@cache
def _substitute(character: str) -> tuple[str, bool]:
    """Return what is printed for a character, and whether its meaning is lost."""
    kind = unicodedata.category(character)
    if kind == "Cc" or kind.startswith("Z"):
        return " ", False
    if kind == "Cf" or "\ufe00" <= character <= "\ufe0f":  # the latter choose an emoji's style
        return "", False
    if _has_glyph(character):
        return character, False
    plain = unicodedata.normalize("NFKD", character)
    if all(map(_has_glyph, plain)):
        return "^" * unicodedata.decomposition(character).startswith("<super>") + plain, False
    return "" if kind in ("So", "Sk", "Mn", "Me") else "?", True  # an emoji is only decoration
