"""The XML inside an ``.xlsx`` or ``.ods`` file, measured and adjusted before calamine reads it.

calamine allocates the whole rectangle between a sheet's furthest cells, copies a text into every
cell that repeats it, and reads ``#DIV/0!`` as an empty cell. The parts are searched rather than
parsed, which is many times quicker and enough for these things.
"""

import io
import re
import zipfile
from collections.abc import Iterator

from core import formats
from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.reading import workbook_display
from core.reading.text import MEGABYTE

_ = Translator("tables")

UNPACKED_LIMIT = 200 * MEGABYTE
"""Of a workbook's parts, and again of its text with every repetition written out."""
CELL_LIMIT = 10_000_000
"""Cells in the rectangles from A1 to each sheet's last used row and column."""

_CHUNK = MEGABYTE // 4
_CELL_END = re.compile(rb"</(?:\w+:)?(?:c|si|table-cell)>")
_ODS_CONTENT = "content.xml"
_USED_CELL = re.compile(rb' r=["\']([A-Za-z]+)(\d+)["\'][^<>]*+(?<!/)>(?!</)')
_ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)([\s/][^<>]*)?>")
_ODS_REPEAT = re.compile(rb'number-(?:rows|columns)-repeated="(\d+)"')
_ODS_MANY_SPACES = re.compile(rb'text:c="\d{3,}"')
_ODS_ERROR = re.compile(
    rb'office:value-type="\w+" office:(?:string-)?value="0?" calcext:value-type="error"'
)
_SHARED_CELL = re.compile(rb' t=["\']s["\'][^<>]*+>\s*+<(?:\w+:)?v>\s*+(\d{1,9})')
_SHARED_STRING = re.compile(rb"<(?:\w+:)?si\b")

LOCKED = _.later("The workbook has a password. Save a copy without one.")


def prepare(data: bytes, as_shown: bool, progress: Progress) -> bytes:
    """Return the workbook for calamine to read, or raise `UserError` if it is past a limit."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        check_size(sum(member.file_size for member in members))
        parts = {}
        for member in members:
            progress.check()
            # Opening a part checks its name, which if damaged would make it look unwanted.
            with archive.open(member) as part:
                if member.filename.lower().endswith((".xml", ".rels", "mimetype")):
                    parts[member.filename] = part.read(member.file_size)
    if b":encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise UserError(LOCKED())
    (_prepare_ods if _ODS_CONTENT in parts else _prepare_xlsx)(parts, as_shown, progress)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, xml in parts.items():
            archive.writestr(name, xml)
    return packed.getvalue()


def check_size(size: int) -> None:
    """Raise `UserError` if this many bytes are past `UNPACKED_LIMIT`."""
    if size > UNPACKED_LIMIT:
        raise UserError(
            _(
                "The workbook is too large: the limit is {size} MB once unpacked.",
                size=UNPACKED_LIMIT // MEGABYTE,
            )
        )


def _check_cells(cells: int) -> None:
    if cells > CELL_LIMIT:
        raise UserError(
            _(
                "The workbook spreads over more than {count} cells. Look for a stray cell far "
                "below or to the right of the table, or copy the table to a new workbook.",
                count=formats.number(CELL_LIMIT),
            )
        )


def _prepare_xlsx(parts: dict[str, bytes], as_shown: bool, progress: Progress) -> None:
    sheets = [name for name, xml in parts.items() if b"sheetData" in xml]
    cells = sum(_xlsx_cells(parts[name], progress) for name in sheets)
    _check_cells(cells)
    shared = [name for name in parts if name.lower().endswith("sharedstrings.xml")]
    for name in shared:
        strings = (_SHARED_STRING.sub(b"\0", piece) for piece in _pieces(parts[name], progress))
        sizes = list(map(len, b"".join(strings).split(b"\0")[1:]))
        if cells * max(sizes, default=0) > UNPACKED_LIMIT:
            check_size(sum(_shared_size(parts[sheet], sizes, progress) for sheet in sheets))
    for name in sheets:
        parts[name] = parts[name].replace(b' t="e">', b' t="str">')
    if as_shown:
        styles = workbook_display.number_styles(parts.get("xl/styles.xml", b""))
        for name in sheets + shared:
            parts[name] = b"".join(
                workbook_display.show_small_print(workbook_display.show_numbers(piece, styles))
                for piece in _pieces(parts[name], progress)
            )


def _pieces(xml: bytes, progress: Progress) -> Iterator[bytes]:
    """Cut between cells or strings: one search of a whole part would stall the window."""
    start = 0
    while start < len(xml):
        progress.check()
        cut = _CELL_END.search(xml, start + _CHUNK)
        end = cut.end() if cut else len(xml)
        yield xml[start:end]
        start = end


def _xlsx_cells(xml: bytes, progress: Progress) -> int:
    height = width = 0
    for piece in _pieces(xml, progress):
        if used := _USED_CELL.findall(piece):
            height = max(height, max(int(row) for _letters, row in used))
            width = max(width, *map(_column, {letters for letters, _row in used}))
    return height * width


def _shared_size(xml: bytes, sizes: list[int], progress: Progress) -> int:
    used = (int(index) for piece in _pieces(xml, progress) for index in _SHARED_CELL.findall(piece))
    return sum(sizes[index] for index in used if index < len(sizes))


def _column(letters: bytes) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + letter - ord("A") + 1
    return number


def _prepare_ods(parts: dict[str, bytes], as_shown: bool, progress: Progress) -> None:
    content = _ODS_MANY_SPACES.sub(b'text:c="99"', parts[_ODS_CONTENT])
    _check_ods(content, progress)
    content = _ODS_ERROR.sub(b'office:value-type="string"', content)
    if as_shown:
        styles = workbook_display.small_styles(content)
        pieces = _pieces(content, progress)
        content = b"".join(workbook_display.show_ods(piece, styles) for piece in pieces)
    parts[_ODS_CONTENT] = content


def _check_ods(xml: bytes, progress: Progress) -> None:
    cells = height = width = row = column = size = copies = start = 0
    rows = 1
    for tag in _ODS_TAG.finditer(xml):
        size += copies * (tag.start() - start)  # the cell before this tag, as often as it repeats
        copies, start = 0, tag.end()
        kind, attributes = tag.groups(b"")
        repeat = _ODS_REPEAT.search(attributes) if b"repeated" in attributes else None
        count = int(repeat[1]) if repeat else 1
        if kind == b"table":
            cells += height * width
            height = width = row = 0
        elif kind == b"table-row":
            progress.check()
            row, column, rows = row + count, 0, count
        else:
            column += count
            if b"value" in attributes or b"formula" in attributes:
                height, width, copies = row, max(width, column), rows * count
                if b"string-value" in attributes:
                    start = tag.start()
    _check_cells(cells + height * width)
    check_size(size + copies * (len(xml) - start))
