"""The cells of an ``.xlsx`` or ``.ods`` workbook in which some words are underlined.

Call it after `core.reading.workbooks.read_workbook`, which has held the archive to its limits.
"""

import html
import io
import re
import zipfile
from collections.abc import Iterator

from core.reading.text import clean

_TAG = re.compile(rb"<[^<>]*+>")
_XLSX_UNDERLINE = re.compile(rb'<u(?: val="(?!none)\w+")? ?/?>')
_ODS_UNDERLINE = re.compile(
    rb'style:name="([^"<>]*+)"[^<>]*+>\s*+<style:text-properties[^<>]*? '
    rb'style:text-underline-style="(?!none)'
)
_ODS_SPAN = re.compile(rb'<text:span text:style-name="([^"<>]*+)"')


def find(data: bytes) -> frozenset[str]:
    """Return the text of those cells."""
    if not data.startswith(b"PK"):
        return frozenset()
    cells: list[bytes] = []
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for member in archive.infolist():
            name = member.filename
            if re.fullmatch(r"content\.xml|xl/(?:sharedStrings|worksheets/\w+)\.xml", name):
                with archive.open(member) as part:
                    xml = part.read(member.file_size)
                cells += _ods(xml) if name == "content.xml" else _xlsx(xml)
    texts = (_TAG.sub(b"", cell).decode(errors="replace") for cell in cells)
    return frozenset(clean(html.unescape(text)).strip() for text in texts)


def _xlsx(xml: bytes) -> Iterator[bytes]:
    if _XLSX_UNDERLINE.search(xml):
        strings = re.split(rb"</?(?:si|is)>", xml)[1::2]
        yield from filter(_XLSX_UNDERLINE.search, strings)


def _ods(xml: bytes) -> Iterator[bytes]:
    if styles := set(_ODS_UNDERLINE.findall(xml)):
        for cell in xml.split(b"</table:table-cell>"):
            if styles.intersection(_ODS_SPAN.findall(cell)):
                yield cell.partition(b"<text:p>")[2].replace(b"</text:p>", b"\n")
