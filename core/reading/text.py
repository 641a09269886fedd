"""From a user's file or bytes to clean text."""

import codecs
import errno
import io
import os
import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import groupby, islice
from os import PathLike
from typing import AnyStr, Literal, NamedTuple

from core import formats
from core.errors import UserError
from core.i18n import Phrase, Translator

_ = Translator("files")

MEGABYTE = 1_000_000
_PIECE = 65_536
_MOST_ACCENTS = 30
"""On one letter. Unicode's Stream-Safe Text Format (UAX #15) allows no more."""
_MAYBE_ACCENT = "[^\0-\u02ff]"
_LATIN_ACCENT = re.compile("[\u0300-\u0327]")
# Latin-1 takes any bytes, so the library never goes on to guess, as it does badly on short files.
_USUAL = ("utf-8", "cp1252", "iso8859-1")

ENCODINGS: dict[str, Phrase] = {
    "utf-8": lambda: "Unicode (UTF-8)",
    "cp1252": _.later("Windows, Western Europe (1252)"),
    "mac-roman": _.later("Macintosh (Mac Roman)"),
    "cp850": _.later("MS-DOS, Western Europe (CP850)"),
    "cp437": _.later("MS-DOS, United States (CP437)"),
    "iso8859-1": lambda: "Latin-1 (ISO 8859-1)",
    "iso8859-15": _.later("Latin-9, with the euro sign (ISO 8859-15)"),
    "utf-16-le": lambda: "Unicode (UTF-16 LE)",
    "utf-16-be": lambda: "Unicode (UTF-16 BE)",
}
"""The encodings to offer a user, by the names that `decode` takes and `decoded` gives."""


class Decoded(NamedTuple):
    text: str
    encoding: str
    """Python's own name for the codec that was used."""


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


def read_bytes(path: PathLike[str] | str, limit: int | Callable[[bytes], int]) -> bytes:
    """Return a file's bytes, or raise `UserError` if it is unreadable or over `limit` bytes.

    `limit` may be a function of the file's first bytes.
    """
    try:
        with io.BufferedReader(io.FileIO(path), _PIECE) as file:
            limit = limit if isinstance(limit, int) else limit(file.peek())
            size = os.fstat(file.fileno()).st_size  # 0 for a pipe
            data = b"" if size > limit else file.read(limit + 1)
    except OSError as error:
        raise UserError(
            _("Cannot read “{name}”: {reason}.", name=path, reason=os_reason(error))
        ) from error
    if max(size, len(data)) > limit:
        megabytes = formats.number(limit / MEGABYTE, 1 if limit % MEGABYTE else 0)
        raise UserError(
            _("“{name}” is too large: the limit is {size} MB.", name=path, size=megabytes)
        )
    return data


def clean(text: str) -> str:
    """Return text in NFC with ``\\n`` line ends, and no byte order mark or DOS end mark."""
    return "".join(map(_clean_piece, pieces(text, "\n"))).rstrip("\x1a")


def decode(data: bytes, encoding: str | None = None) -> str:
    """Return `clean` text from UTF-8, marked UTF-16 or Windows-1252, or from the `encoding` named.

    Raises `UserError` for bytes that are not text.
    """
    return clean(decoded(data, encoding).text)


def decoded(data: bytes, encoding: str | None = None) -> Decoded:
    """Like `decode`, and also say which encoding it was. The text is not yet `clean`."""
    wanted = codec_name(encoding) if encoding else ""
    if data in (b"", codecs.BOM_UTF8):  # the library logs a warning for an empty text
        return Decoded("", wanted or "utf-8")
    from bs4 import UnicodeDammit

    found = UnicodeDammit(data, user_encodings=[wanted, *_USUAL] if wanted else _USUAL)
    used = codec_name(found.original_encoding or "")
    if wanted and wanted not in (used, used.removesuffix("-le").removesuffix("-be")):
        raise UserError(_("The file cannot be read as {encoding} text.", encoding=encoding))
    text = (found.unicode_markup or "").rstrip("\0")
    if "\0" in text:
        raise UserError(
            _("This is not a text file, or it is UTF-16 with no byte order mark: save it as UTF-8.")
        )
    return Decoded(text, used)


def codec_name(encoding: str) -> str:
    """Return Python's own name for an encoding, or raise `UserError` if there is no such one."""
    try:
        return codecs.lookup(encoding).name.removesuffix("-sig")
    except (LookupError, ValueError) as error:
        names = ", ".join(ENCODINGS)
        message = _("“{name}” is not an encoding. Try one of {names}.", name=encoding, names=names)
        raise UserError(message) from error


def encoding_name(encoding: str) -> str:
    """Return what to call an encoding in front of a user."""
    return ENCODINGS[encoding]() if encoding in ENCODINGS else encoding.upper()


def read_text(path: PathLike[str] | str, limit: int) -> str:
    """Return the decoded text of a file of at most `limit` bytes."""
    return decode(read_bytes(path, limit))


def fold(text: str) -> str:
    """Return text without case, accents or extra spaces, to match names and headings."""
    letters = normalize("NFKD", text.casefold())
    letters = _LATIN_ACCENT.sub("", letters)  # several times faster, and enough for most texts
    if not letters.isascii():
        letters = "".join(c for c in letters if not unicodedata.combining(c))
    return " ".join(letters.split())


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
