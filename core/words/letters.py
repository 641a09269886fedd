"""From a word, however it was typed, to the letters that are played with.

A word's *key* is its letters in capitals, one character a tile, and two spellings are the same
word when their keys are equal. Accents are forgiven, but Ñ and Ç are letters of their own. The dot
of Catalan's l·l counts as an accent, so it takes two L tiles, as it takes two cells in a crossword.
"""

import re
import unicodedata
from functools import lru_cache

from core.reading.text import normalize

ALPHABET = "ABCÇDEFGHIJKLMNÑOPQRSTUVWXYZ"
"""Every letter that a tile can show."""

_DOTS = "·.•∙⋅‧・･˙"
_GEMINATE = re.compile(f"(?<=[lL])[{_DOTS}](?=[lL])")
# Spaces and marks that join the parts of one entry, and accents typed beside their letter.
_UNPLAYED = " -‐‑–'’‘ʼ·´`¨^"
# Letters that Unicode does not take apart into a plain letter and an accent.
_SPELLED_OUT = {"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "ẞ": "SS"}
_PLAIN = re.compile("[A-Za-z]*")


def spelling(word: str) -> str:
    """Return a word as it should be shown: accents composed, l·l with its proper dot."""
    if not word.isprintable():  # soft hyphens and the like come along with pasted text
        word = "".join(c for c in word if unicodedata.category(c) != "Cf")
    text = normalize("NFC", " ".join(word.split()))
    return _GEMINATE.sub("·", text.replace("ŀ", "l·").replace("Ŀ", "L·"))


def key(word: str) -> str:
    """Return a word's tiles as one string: CAMION for camión, COSTARICA for Costa Rica.

    A character that is no letter stays in the key, so that `stranger` can name it.
    """
    if _PLAIN.fullmatch(word):
        return word.upper()
    return "".join(map(_tile, spelling(word)))


def stranger(word: str) -> str | None:
    """Return the first character of a word that no tile can show, such as a digit, if any."""
    return next((c for c in spelling(word) if _tile(c).strip(ALPHABET)), None)


@lru_cache(maxsize=1024)
def _tile(character: str) -> str:
    """Return the tiles for one character: usually one, none for a hyphen, two for Œ."""
    if character in _UNPLAYED or unicodedata.combining(character):
        return ""
    capital = character.upper()
    if capital in ("Ñ", "Ç"):
        return capital
    if not character.isalpha() or character in "ªº":
        return character
    parts = unicodedata.normalize("NFKD", capital).upper()
    return "".join(_SPELLED_OUT.get(c, c) for c in parts if not unicodedata.combining(c))
