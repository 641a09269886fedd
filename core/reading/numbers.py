"""The one reader of numbers as people write them, exact and in any of the three languages.

Most spellings mean one thing wherever they come from: ``1,5``, ``1.234,50 €``, ``−1 200``. Only a
single separator before exactly three digits, as in ``1.234``, can mean two. The rest of the data
decides it, then `formats.separators`, and the result says which so that the user can be told.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from core import formats
from core.errors import UserError
from core.i18n import Translator, language

_ = Translator("numbers")

MAX_EXPONENT = 9999
"""The largest power of ten that may follow an ``e``."""

OTHER_MARK = {".": ",", ",": "."}
_SPELLINGS = str.maketrans(
    dict.fromkeys("−‐‑‒–—", "-")
    | dict.fromkeys("’‘´ʼ", "'")
    | dict.fromkeys("\u00a0\u2007\u2009\u200a\u202f", " ")
)
# These patterns are compiled on first use, which plain digits never come to.
_INVISIBLE = "[\u200b-\u200f\u202a-\u202e\u2060\ufeff]"
_FULL_WIDTH = "[\uff01-\uff5e\uffe0-\uffe6]"
CURRENCY = (
    r"(?:[A-Z]{1,3} ?)?\$U?|[¢£¥\u20a0-\u20c0]|S/\.?|B/\.|Bs\.?|Gs\.?|Q"
    r"|ARS|AUD|BOB|BRL|CAD|CHF|CLP|CNY|COP|CRC|CUP|DOP|EUR|GBP|GTQ|HNL|JPY|MXN|NIO|PAB|PEN|PYG"
    r"|USD|UYU|VES"
)
_NUMBER = (
    rf"(?P<sign>[-+(]?) *+(?:(?P<before>{CURRENCY}) *+)?(?P<inner>[-+(]?) *+"
    r"(?P<digits>[.,]?[0-9]++(?:[., '][0-9]++)*+[.,]?)(?:[eE](?P<exponent>[-+]?[0-9]{1,9}))?"
    rf" *+(?P<close>\)?) *+(?P<after>{CURRENCY}|%)?(?P<end>[-)]?)"
)
_SIGNS = {"": "", "+": "", "-": "-", "()": "-"}
_DIGITS = {
    point: (
        rf"(?P<whole>[1-9][0-9]{{0,2}}"
        rf"(?:(?:[{group}'][0-9]{{3}})++|(?: [0-9]{{3}})++)|[0-9]*+)"
        rf"(?:[{point}](?P<decimals>(?:[0-9]{{3}} )++[0-9]{{1,3}}|[0-9]*+))?"
    )
    for point, group in OTHER_MARK.items()
}
_NO_GROUPS = str.maketrans("", "", "., '")
_APOSTROPHE_POINT = r"[0-9.]+'[0-9]+"


class Reading(NamedTuple):
    """One number, and how it was read."""

    value: Decimal
    text: str
    point: str
    """The decimal separator that it was read with."""
    ambiguous: bool
    """Whether the other separator would have given another value."""

    def note(self) -> str:
        """Say how an ambiguous spelling was read; for any other, return an empty string."""
        return _explain(self.text, self.value, self.point) if self.ambiguous else ""


class Spelling(NamedTuple):
    meanings: dict[str, Decimal]
    """The value under each decimal separator that makes sense of the text."""
    symbol: str

    @property
    def ambiguous(self) -> bool:
        return len(self.meanings) == 2 and self.meanings["."] != self.meanings[","]

    def read(self, text: str, point: str) -> Reading:
        point = point if point in self.meanings else OTHER_MARK[point]
        return Reading(self.meanings[point], text.strip(), point, self.ambiguous)


def read_number(text: str, point: str | None = None) -> Reading:
    """Read one number, or raise `UserError`.

    `point` is the decimal separator for an ambiguous spelling, as from `decimal_point`; by default,
    that of `formats.separators`.
    """
    spelling = spelling_of(text)
    if spelling and spelling.symbol != "%":
        return spelling.read(text, point or formats.separators()[1])
    if not text.strip():
        raise UserError(_("A number is missing."))
    if not spelling and spelling_of(re.sub(r"(?<=[eE])[-+−]?[0-9]+", "0", text)):
        limit = formats.number(MAX_EXPONENT)
        raise UserError(
            _("The exponent in “{text}” is over {limit}.", text=excerpt(text), limit=limit)
        )
    raise UserError(_("“{text}” is not a number.", text=excerpt(text)))


def is_number(text: str) -> bool:
    """Say whether the text is a number or a percentage, as a column may hold."""
    return spelling_of(text) is not None


def decimal_point(texts: Iterable[str]) -> str | None:
    """Return the decimal separator that most of these texts prove, or None if they prove none."""
    spellings = (found.meanings for text in texts if (found := spelling_of(text)))
    return most_proved(Counter(point for only in spellings if len(only) == 1 for point in only))


def plain(value: Decimal) -> str:
    """Write a number as JSON output does: every digit, a point, no exponent, no spare zeros."""
    text = str(value)  # three times as fast as `format`, which tells in a million values
    if "E" in text or not value:
        text = format(value, "zf")
    return text.rstrip("0").removesuffix(".") if "." in text else text


def typed(value: Decimal) -> str:
    """Write a number for a field that the user goes on editing, so with no thousands separator."""
    return plain(value).replace(".", formats.separators()[1])


def excerpt(text: str) -> str:
    """Return text short and printable enough to quote in a message."""
    start = " ".join(text[:200].split())
    shown = "".join(letter if letter.isprintable() else "?" for letter in start[:40])
    return shown + "…" if len(start) > 40 else shown


def most_proved(votes: Counter[str]) -> str | None:
    """Return the decimal separator with more votes, or None for a tie."""
    return None if votes["."] == votes[","] else max(OTHER_MARK, key=votes.__getitem__)


def spelling_of(text: str) -> Spelling | None:
    """Return every value that the text could have, or None if it is not a number."""
    if text.isascii() and text.isdigit():
        return Spelling(dict.fromkeys(OTHER_MARK, Decimal(text)), "")
    if not text.isascii():
        text = re.sub(_INVISIBLE, "", text).translate(_SPELLINGS)
        text = re.sub(_FULL_WIDTH, lambda wide: unicodedata.normalize("NFKC", wide[0]), text)
    # A leading apostrophe is how a spreadsheet keeps a number as text.
    found = re.fullmatch(_NUMBER, text.strip().removeprefix("'"))
    if not found:
        return None
    first, before, inner, digits, exponent, close, after, end = found.groups("")
    sign = _SIGNS.get(first + inner + close + end)
    if sign is None or abs(int(exponent or 0)) > MAX_EXPONENT:
        return None
    if "'" in digits and language() != "en" and re.fullmatch(_APOSTROPHE_POINT, digits):
        digits = digits.replace("'", ",")  # 3'14, as it is written by hand in Spain
    meanings = {}
    for point, pattern in _DIGITS.items():
        if parts := re.fullmatch(pattern, digits):
            whole, decimals = parts.groups("")
            if exponent and not whole.isdigit() and whole:
                continue  # nobody groups thousands before an exponent
            digits_only = f"{whole.translate(_NO_GROUPS)}.{decimals.replace(' ', '')}"
            meanings[point] = Decimal(f"{sign}{digits_only}e{exponent or 0}")
    return Spelling(meanings, before or after) if meanings else None


def _explain(text: str, value: Decimal, point: str) -> str:
    # A comma or a point in the answer would be as ambiguous as the question.
    if value.as_tuple().exponent == 0:
        return _("“{text}” was read as the whole number {value}.", text=text, value=value)
    if point == ",":
        return _("“{text}” was read with a decimal comma.", text=text)
    return _("“{text}” was read with a decimal point.", text=text)
