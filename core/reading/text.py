"""From a user's file or bytes to clean text."""

import codecs
import errno
import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby, islice
from os import PathLike
from typing import AnyStr, Literal

from core import formats
from core.errors import UserError
from core.i18n import Translator

_ = Translator("files")

MEGABYTE = 1_000_000
_PIECE = 65_536
_MOST_ACCENTS = 30
"""On one letter. Unicode's Stream-Safe Text Format (UAX #15) allows no more."""
_MAYBE_ACCENT = "[^\0-\u02ff]"
_UTF8_LETTER = rb"[\xc2-\xf4][\x80-\xbf]"
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def os_reason(error: OSError) -> str:
    """Say in the user's language why a file could not be read or written."""
    reasons = {
        errno.ENOENT: _("it or its folder does not exist"),
        errno.EISDIR: _("it is a folder"),
        errno.EACCES: _("permission was denied, or another program has it open"),
        errno.EROFS: _("the disk is read-only"),
        errno.ENOSPC: _("the disk is full"),
    }
    return reasons.get(error.errno or 0) or error.strerror or str(error)


def read_bytes(path: PathLike[str] | str, limit: int) -> bytes:
    """Return a file's bytes, or raise `UserError` if it is unreadable or over `limit` bytes."""
    try:
        with open(path, "rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise UserError(
            _("Cannot read “{name}”: {reason}.", name=path, reason=os_reason(error))
        ) from error
    if len(data) > limit:
        megabytes = formats.number(limit / MEGABYTE, 1 if limit % MEGABYTE else 0)
        raise UserError(
            _("“{name}” is too large: the limit is {size} MB.", name=path, size=megabytes)
        )
    return data


def clean(text: str) -> str:
    """Return text in NFC with ``\\n`` line ends, and no byte order mark or DOS end mark."""
    return "".join(map(_clean_piece, pieces(text, "\n"))).rstrip("\x1a")


def decode(data: bytes, encoding: str | None = None) -> str:
    """Return `clean` text from UTF-8, UTF-16 or Windows-1252, or from the `encoding` named.

    Raises `UserError` for bytes that are not text.
    """
    encoding = encoding or _wide_encoding(data)
    try:
        text = data.decode(encoding) if encoding else _decode_narrow(data)
    except (UnicodeError, LookupError) as error:
        raise UserError(
            _("The file cannot be read as {encoding} text.", encoding=encoding)
        ) from error
    text = text.rstrip("\0")
    if "\0" in text:
        raise UserError(_("This is not a text file."))
    return clean(text)


def read_text(path: PathLike[str] | str, limit: int) -> str:
    """Return the decoded text of a file of at most `limit` bytes."""
    return decode(read_bytes(path, limit))


def fold(text: str) -> str:
    """Return text without case, accents or extra spaces, to match names and headings."""
    letters = normalize("NFKD", text.casefold())
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())


def normalize(form: Literal["NFC", "NFKC", "NFKD"], text: str) -> str:
    """Normalise a user's text, dropping the combining marks on a letter after the 30th.

    `unicodedata` takes quadratic time to sort a run of marks, and no other thread runs meanwhile.
    """
    if len(text) > _MOST_ACCENTS and not text.isascii():
        # The class comes once by itself because `re` then skips ahead to it, several times faster.
        text = re.sub(f"{_MAYBE_ACCENT}{_MAYBE_ACCENT}{{{_MOST_ACCENTS},}}", _cap_accents, text)
    return unicodedata.normalize(form, text)


def pieces(whole: AnyStr, line_end: AnyStr) -> Iterator[AnyStr]:
    """Yield some whole lines at a time: one long call into C would hold up every other thread."""
    start = 0
    while start < len(whole):
        end = whole.find(line_end, start + _PIECE) + 1 or len(whole)
        yield whole[start:end]
        start = end


def _clean_piece(text: str) -> str:
    text = text.replace("\ufeff", "").replace("\r\r\n", "\n").replace("\r\n", "\n")
    return normalize("NFC", text.replace("\r", "\n"))


def _cap_accents(found: re.Match[str]) -> str:
    runs = groupby(found[0], _is_accent)
    return "".join("".join(islice(run, _MOST_ACCENTS if accent else None)) for accent, run in runs)


def _is_accent(character: str) -> bool:
    # A few characters, such as U+0F73, become combining marks only when they are decomposed.
    return unicodedata.combining(unicodedata.normalize("NFKD", character)[0]) != 0


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Latin text in UTF-16 with no mark has a zero in every other byte.
    even, odd = data[:2000:2].count(0), data[1:2000:2].count(0)
    if max(even, odd) * 3 > len(data[:2000]) and min(even, odd) * 10 < max(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _decode_narrow(data: bytes) -> str:
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        data = data.removeprefix(codecs.BOM_UTF8)
    # A file pasted together from two sources can hold both encodings, so a line that looks like
    # UTF-8 is tried as that.
    texts: list[str] = []
    for piece in pieces(data, b"\n"):
        if re.search(_UTF8_LETTER, piece):
            texts += map(_decode_line, piece.splitlines(True))
        else:
            texts.append(piece.decode("cp1252", "replace"))
    return "".join(texts)


def _decode_line(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")
