"""The pictures in an ``.xlsx`` or ``.ods`` workbook, by the row on which each lies.

Call it after `core.reading.workbooks.read_workbook`, which has held the archive to its limits.
"""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from functools import cache
from xml.etree.ElementTree import Element, ParseError

from defusedxml import ElementTree

from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.reading.sheet import Placed
from core.reading.text import MEGABYTE, clean

_ = Translator("tables")

PART_LIMIT = 50 * MEGABYTE
"""Of one XML part that tells where the pictures are."""

_PICTURES = re.compile(r"(?i)(?:^|/)(?:media|pictures|drawings)/.")
_ROW = re.compile(rb'<row r="(\d{1,7})"[^<>]*? ht="(\d{1,4}(?:\.\d+)?)"')
_IN_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,7})"[^<>]*? vm="(\d{1,7})"')
_EMU_PER_POINT, _USUAL_HEIGHT = 12_700, 15.0

_Found = Iterator[tuple[str, int, Placed]]


def find(data: bytes, progress: Progress) -> dict[str, dict[int, list[Placed]]]:
    """Return each sheet's pictures by row, from 1; under 0, those that are tied to no row."""
    found: dict[str, dict[int, list[Placed]]] = {}
    if not data.startswith(b"PK"):
        return found
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if any(map(_PICTURES.search, archive.namelist())):
                book = _Book(archive)
                for sheet, row, placed in (
                    book.ods() if "content.xml" in book.names else book.xlsx()
                ):
                    progress.check()
                    found.setdefault(clean(sheet), {}).setdefault(row, []).append(placed)
    except (ParseError, ValueError, LookupError, zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise UserError(
            _("The workbook's pictures are damaged. Save it again, or as CSV without them.")
        ) from error
    return found


def are_unread(data: bytes) -> bool:
    """Return whether a workbook is an ``.xls`` with a PNG or a JPEG in it."""
    return not data.startswith(b"PK") and bool(
        re.search(rb"\x89PNG\r\n|\xff\xd8\xff[\xe0\xe1]", data)
    )


def _attribute(element: Element | None, name: str) -> str:
    """Return an attribute whatever its namespace, which differs between versions of a format."""
    pairs = element.items() if element is not None else ()
    return next((value for key, value in pairs if key.rpartition("}")[2] == name), "")


class _Book:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self.names = set(archive.namelist())
        self._picture = cache(self._read_picture)
        self._in_cells = cache(self._read_in_cells)

    def _bytes(self, name: str) -> bytes:
        with self._archive.open(name) as part:
            return part.read(self._archive.getinfo(name).file_size)

    def _read_picture(self, name: str) -> bytes | str:
        return self._bytes(name) if name in self.names else name

    def _xml(self, name: str) -> Element:
        if name not in self.names:
            return Element("")
        if self._archive.getinfo(name).file_size > PART_LIMIT:
            raise UserError(
                _(
                    "The workbook is too large for its pictures to be read: the limit is {size} MB "
                    "a part. Split it into several.",
                    size=PART_LIMIT // MEGABYTE,
                )
            )
        root: Element = ElementTree.fromstring(self._bytes(name), forbid_dtd=True)
        return root

    def _links(self, part: str) -> dict[str, str]:
        folder, name = posixpath.split(part)
        links = {}
        for link in self._xml(f"{folder}/_rels/{name}.rels"):
            target = link.get("Target", "")
            if link.get("TargetMode") != "External":
                target = posixpath.normpath(posixpath.join(folder, target)).lstrip("/")
            links[link.get("Id", "")] = target
        return links

    def xlsx(self) -> _Found:
        parts = self._links("xl/workbook.xml")
        seen = set()
        for sheet in self._xml("xl/workbook.xml").iterfind(".//{*}sheet"):
            part, name = parts.get(_attribute(sheet, "id"), ""), sheet.get("name", "")
            if part not in self.names or part in seen:
                continue
            seen.add(part)
            xml = self._bytes(part)
            for letters, row, number in _IN_CELL.findall(xml) if b' vm="' in xml else ():
                if picture := self._in_cells().get(int(number)):
                    column = sum((c - 64) * 26**n for n, c in enumerate(reversed(letters))) - 1
                    yield name, int(row), Placed(column, self._picture(picture))
            for drawing in sorted(set(self._links(part).values()) - seen):
                if "drawings/" in drawing and drawing.endswith(".xml"):
                    seen.add(drawing)
                    heights = {int(row): float(height) for row, height in _ROW.findall(xml)}
                    yield from ((name, *each) for each in self._floating(drawing, heights))

    def _floating(self, drawing: str, heights: dict[int, float]) -> Iterator[tuple[int, Placed]]:
        links = self._links(drawing)
        for anchor in self._xml(drawing):
            row = int(anchor.findtext(".//{*}from/{*}row", "-1")) + 1
            column = int(anchor.findtext(".//{*}from/{*}col", "-1"))
            top = int(anchor.findtext(".//{*}from/{*}rowOff", "0")) / _EMU_PER_POINT
            # A picture dragged by hand often starts at the very foot of the row above its own.
            ends_below = int(anchor.findtext(".//{*}to/{*}row", str(row))) >= row
            if row and ends_below and top > 0.75 * heights.get(row, _USUAL_HEIGHT):
                row += 1
            for blip in anchor.iterfind(".//{*}blip"):
                if target := links.get(_attribute(blip, "embed") or _attribute(blip, "link")):
                    yield row, Placed(column, self._picture(target))

    def _read_in_cells(self) -> dict[int, str]:
        """Return the picture of each ``vm`` number, which Excel reaches through four lists."""
        part = "xl/richData/richValueRel.xml"
        links = self._links(part)
        files = [links.get(_attribute(link, "id"), "") for link in self._xml(part)]
        kinds = [
            [key.get("n") for key in kind]
            for kind in self._xml("xl/richData/rdrichvaluestructure.xml")
        ]
        values = list(self._xml("xl/richData/rdrichvalue.xml"))
        metadata = self._xml("xl/metadata.xml")
        blocks = [int(block.get("i", "")) for block in metadata.iterfind(".//{*}rvb")]
        pictures = {}
        for number, record in enumerate(metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc"), 1):
            value = values[blocks[int(record.get("v", ""))]]
            fields = dict(zip(kinds[int(value.get("s", "0"))], value, strict=False))
            if (local := fields.get("_rvRel:LocalImageIdentifier")) is not None:
                pictures[number] = files[int(local.text or "")]
        return pictures

    def ods(self) -> _Found:
        for table in self._xml("content.xml").iterfind(".//{*}spreadsheet/{*}table"):
            name, number = _attribute(table, "name"), 1
            for source in self._frames(table.find("{*}shapes")):
                yield name, 0, Placed(-1, source)
            for row in table.iterfind(".//{*}table-row"):
                column = 0
                for cell in row:
                    for source in self._frames(cell):
                        yield name, number, Placed(column, source)
                    column += int(_attribute(cell, "number-columns-repeated") or 1)
                number += int(_attribute(row, "number-rows-repeated") or 1)

    def _frames(self, holder: Element | None) -> Iterator[bytes | str]:
        for frame in holder.iterfind(".//{*}frame") if holder is not None else ():
            # A drawing comes with a bitmap of itself, last.
            for image in frame.findall("{*}image")[-1:]:
                yield self._picture(_attribute(image, "href").removeprefix("./"))
