"""Excel and LibreOffice workbooks, read through calamine.

calamine ends the whole process when it cannot allocate what a file asks for. So a zipped workbook
is measured first, and an old ``.xls``, which has no checksums to reveal damage, is read in a
process of its own.
"""

import io
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any

from core import formats
from core.errors import UserError
from core.i18n import Translator
from core.progress import Cancelled, Progress
from core.reading.sheet import Number, Sheet
from core.reading.text import clean

_ = Translator("tables")

_ZIP, _COMPOUND = b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
# An .xlsx file wrapped in encryption, or the record that opens an encrypted .xls file.
_ENCRYPTED = (
    re.escape("EncryptedPackage".encode("utf-16-le"))
    + rb"|(?s:\x09\x08\x10\x00\x00\x06\x05\x00.{12})(?:\x86\x00\x00\x00)?\x2f\x00"
)
_ROWS_PER_REPORT = 1024
_XLS_MEMORY = 2_000_000_000

_DAMAGED = _.later(
    "This is not a workbook that can be read, or it is damaged. Save it as .xlsx, .ods or CSV."
)


def is_workbook(data: bytes) -> bool:
    """Return whether these bytes begin as a workbook does."""
    return data.startswith((_ZIP, _COMPOUND))


def read_workbook(
    data: bytes, progress: Progress | None = None, as_shown: bool = False
) -> list[Sheet]:
    """Return the sheets that hold something, or raise `UserError`.

    Dates are written ``2024-12-31``, times ``09:30`` and truth values ``TRUE`` or ``FALSE``. With
    `as_shown`, a cell is the text that its author sees, such as 50%, 12,50 € or 10²; an ``.xls``
    does not allow that, which `Sheet.as_shown` tells.
    """
    from core.reading.workbook_parts import LOCKED, prepare

    progress = progress or Progress()
    if data.startswith(_COMPOUND):
        if re.search(_ENCRYPTED, data):
            raise UserError(LOCKED())
        return _read_apart(data, progress)
    try:
        return _read(prepare(data, as_shown, progress), progress, as_shown)
    except (UserError, Cancelled, KeyboardInterrupt):
        raise
    except BaseException as error:  # a panic in calamine is not an Exception
        raise UserError(_DAMAGED()) from error


def _read(data: bytes, progress: Progress, as_shown: bool = False) -> list[Sheet]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum

    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    names = [each.name for each in workbook.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    sheets = []
    for done, name in enumerate(names):
        source = workbook.get_sheet_by_name(name, load_merged_cells=False)
        if source.start is None or source.end is None:
            continue
        sheet = Sheet(clean(name), from_workbook=True, as_shown=as_shown)
        margin = [""] * source.start[1]  # calamine starts at row 1, but at the first used column
        for line, values in enumerate(source.iter_rows(), 1):
            if not line % _ROWS_PER_REPORT:
                progress.report(done + line / (source.end[0] + 1), len(names))
            if values.count("") < len(values):
                sheet.add(line, margin + [_WRITERS[type(value)](value) for value in values])
        if sheet.rows:
            sheets.append(sheet)
    return sheets


def _number(value: float) -> Number:
    text = repr(value)
    return Number(format(Decimal(text), "f") if "e" in text else text.removesuffix(".0"))


def _time(value: time) -> str:
    return value.isoformat("seconds" if value.second else "minutes")


def _moment(value: datetime) -> str:
    day = value.date().isoformat()
    return day if value.time() == time() else f"{day} {_time(value.time())}"


_WRITERS: dict[type, Callable[[Any], str]] = {
    str: lambda text: text and clean(text).strip(),
    float: _number,
    int: Number,
    bool: lambda truth: "TRUE" if truth else "FALSE",
    date: date.isoformat,
    datetime: _moment,
    time: _time,
    timedelta: lambda span: formats.clock(round(span.total_seconds()) * 1000),
}


def _read_apart(data: bytes, progress: Progress) -> list[Sheet]:
    from core import worker

    try:
        result = worker.run(_read_or_refuse, data, progress=progress)
    except UserError as error:  # the process died
        raise UserError(_DAMAGED()) from error
    if isinstance(result, UserError):
        raise result
    return result


def _read_or_refuse(data: bytes, progress: Progress) -> list[Sheet] | UserError:
    from core.reading.workbook_parts import check_size

    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # a lower limit is already in force
            resource.setrlimit(resource.RLIMIT_AS, (_XLS_MEMORY, _XLS_MEMORY))
    try:
        sheets = _read(data, progress)
        check_size(sum(len(cell) for sheet in sheets for row in sheet.rows for cell in row))
    except UserError as error:
        return error
    except Exception:
        return UserError(_DAMAGED())
    return sheets
