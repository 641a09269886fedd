"""Files that Ingenio writes for the user: whole or not at all, and safe in a spreadsheet."""

import csv
import io
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from decimal import Decimal
from pathlib import Path

from core import formats
from core._region import number_settings
from core.errors import UserError
from core.i18n import Translator
from core.reading.text import os_reason

_ = Translator("files")

_FORMULA = re.compile(r"'*[=+\-@\t\r]")


@contextmanager
def replacing(path: Path | str) -> Iterator[Path]:
    """Yield a scratch path that takes the place of `path` only if the block succeeds."""
    target = Path(os.path.realpath(path))
    scratch = target.parent / f".ingenio-{os.urandom(6).hex()}.part"
    try:
        yield scratch
        os.replace(scratch, target)
    except OSError as error:
        raise UserError(
            _("Cannot write “{name}”: {reason}.", name=path, reason=os_reason(error))
        ) from error
    finally:
        with suppress(OSError):
            scratch.unlink()


def write_bytes(path: Path | str, data: bytes) -> None:
    """Write a file, or raise `UserError` and leave any older file as it was."""
    with replacing(path) as scratch:
        scratch.write_bytes(data)


def defuse(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    return "'" + text if _FORMULA.match(text) else text


def undefuse(text: str) -> str:
    """Undo `defuse`."""
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def csv_bytes(rows: Iterable[Sequence[object]]) -> bytes:
    """Return CSV that a spreadsheet on this computer opens with a double click.

    That takes a byte order mark, and semicolons where the decimal separator is a comma. A
    spreadsheet goes by the regional settings, whatever the interface's language.
    """
    point = number_settings()[1] or formats.separators()[1]

    def cell(value: object) -> object:
        if isinstance(value, str):
            return defuse(value)
        return str(value).replace(".", point) if isinstance(value, float | Decimal) else value

    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if point == "," else ",")
    writer.writerows([cell(value) for value in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")
