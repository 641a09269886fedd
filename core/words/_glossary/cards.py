"""What every layout of glossary is brought to, and the tidying of a card's two sides."""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from core.words.columns import WRAPPING, unlisted

LONGEST_DEFINITION = 1000
MOST_PARTS = 4
"""The words that one entry may have."""
SAMPLE = 400
"""The lines by which a layout is judged."""

_HTML = re.compile(
    r"</?(?:b|i|u|p|br|div|span|font|em|strong|img|ul|ol|li|sub|sup|a)(?: [^<>]*)?/?>"
    r"|&(?:[a-zA-Z]{2,8}|#\d{2,5}|#x[\da-fA-F]{2,4});"
)
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_LINK = re.compile(r"!?\[([^\[\]]*)\]\([^()]*\)")
_EMPHASIS = re.compile(r"\*\*|(?<!_)__(?!_)|`|\[sound:[^\[\]]*\]")
_ITALICS = re.compile(r"(?<![\w*])([*_])(?=\w)([^*_]+)\1(?![\w*])")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|(?<= )/[^/ ][^/]*/")
_ORNAMENT = re.compile(r"^(?:[^\w\s(\[]{1,4} +|[IVX]{1,4}[.)] +)")
_OTHER_FORM = re.compile(r", .*|/-?\w{1,2}$| -\w{1,3}$")


class Reading(StrEnum):
    """What a list is taken to be."""

    WORDS = "words"
    GLOSSARY = "glossary"
    REVERSED = "reversed"
    """A glossary with each definition before its word."""


class Card(NamedTuple):
    line: int
    word: str
    definition: str = ""
    heading: bool = False


class Glossary(NamedTuple):
    """`cards` are empty where the `reading` is `Reading.WORDS`."""

    reading: Reading
    sure: bool
    cards: Iterable[Card] = ()
    column: int | None = None
    """In a table, the one with the words."""


def plain(text: str) -> str:
    """Return one line with no HTML, Markdown or sound of a flashcard."""
    text = text[: 8 * LONGEST_DEFINITION]
    if _HTML.search(text):
        from core.questions.readers.markup import to_text

        text = to_text(text)
    return " ".join(_ITALICS.sub(r"\2", _EMPHASIS.sub("", _LINK.sub(r"\1", text))).split())


def term(text: str) -> str:
    """Return the word of a card: «1. **actor, -triz** (n.):» is «actor»."""
    text = _ORNAMENT.sub("", unlisted(plain(text).lstrip("#> ")))
    word = _ASIDE.sub("", text).strip(WRAPPING + ":=-–—")
    if size(word) <= MOST_PARTS:
        word = _OTHER_FORM.sub("", word)
    return " ".join(word.split()) or text


def definition(text: str) -> str:
    text = _CONTROL.sub("", plain(text)).lstrip(": ")
    return text if len(text) <= LONGEST_DEFINITION else text[: LONGEST_DEFINITION - 1] + "…"


def size(text: str) -> int:
    """Count the words, but for those in brackets."""
    return len(_ASIDE.sub("", text).split())


def is_phrase(text: str) -> bool:
    """Whether there are several words, and they are not a name such as Costa Rica."""
    words = text.split()
    name = len(words) <= MOST_PARTS and text.istitle()
    return len(words) > 1 and not name
