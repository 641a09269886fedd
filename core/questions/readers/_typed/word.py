"""A Word document as lines, numbered by paragraph."""

import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from io import BytesIO
from typing import Any

from core import formats
from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.questions.readers._typed import equations, word_styles
from core.questions.readers._typed.lines import INVISIBLE, Line, filled, row_of, styled
from core.questions.readers._typed.markdown import NO_MEDIA
from core.questions.readers._typed.word_styles import Styles, W, value
from core.reading import images
from core.reading.small_print import lowered, raised
from core.reading.text import MEGABYTE

_ = Translator("typed-tests")

UNPACKED_LIMIT = 200 * MEGABYTE
TEXT_LIMIT = 30 * MEGABYTE
"""Of the parts that are not pictures or other media: parsed XML takes many times its size."""
MOST_PARTS = 10_000

_RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
_SKIPPED = {"pPr", "rPr", "del", "moveFrom", "Fallback", "instrText", "sdtPr"}
_CHARACTERS = {"tab": "\t", "noBreakHyphen": "-"}
_GREEK = dict(zip("abgdelmpqrstwDSW", "αβγδελμπθρστωΔΣΩ", strict=True)) | dict(
    zip("£³¹±´¸®°¥Ö×-+=", "≤≥≠±×÷→°∞√·−+=", strict=True)
)
_NO_EQUATION = _.later("An equation or object in it could not be read, and was left out.")


def read(data: bytes, progress: Progress) -> list[Line]:
    import docx
    from docx.opc.constants import RELATIONSHIP_TYPE

    try:
        _check_size(data)
        document = docx.Document(BytesIO(data))
        part: Any = document.part
        lists = [
            r.target_part for r in part.rels.values() if r.reltype == RELATIONSHIP_TYPE.NUMBERING
        ]
        styles = Styles(document.styles.element, lists[0].element if lists else None)
        return filled(_Reader(part, styles, progress).blocks(document.element.body))
    # lxml's error for broken XML is a SyntaxError, and a part of the wrong kind lacks attributes.
    except (
        zipfile.BadZipFile, zlib.error, EOFError, OSError, KeyError, ValueError, SyntaxError,
        AttributeError, TypeError, RuntimeError,
    ) as error:  # fmt: skip
        raise UserError(
            _("The Word document is damaged. Open it and save it again as .docx.")
        ) from error


def _check_size(data: bytes) -> None:
    with zipfile.ZipFile(BytesIO(data)) as archive:
        parts = archive.infolist()
    text = sum(
        part.file_size for part in parts if part.filename.lower().endswith((".xml", ".rels"))
    )
    unpacked = sum(part.file_size for part in parts)
    if len(parts) > MOST_PARTS or text > TEXT_LIMIT or unpacked > UNPACKED_LIMIT:
        raise UserError(
            _(
                "The Word document is too large: the limits are {size} MB once unpacked, {text} MB "
                "of them text, and {count} parts. Split it into several files.",
                size=UNPACKED_LIMIT // MEGABYTE,
                text=TEXT_LIMIT // MEGABYTE,
                count=formats.number(MOST_PARTS),
            )
        )


def _name(node: Any) -> str:
    return str(node.tag).rpartition("}")[2]


def _children(node: Any, *names: str) -> Iterator[Any]:
    """Yield the children with these names, also from inside content controls and insertions."""
    for child in node:
        if _name(child) in names:
            yield child
        elif _name(child) in ("sdt", "sdtContent", "customXml", "ins"):
            yield from _children(child, *names)


@dataclass
class _Part:
    """A paragraph up to a line break."""

    pieces: list[tuple[str, frozenset[str]]] = field(default_factory=list)
    pictures: list[Callable[[], bytes]] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)

    def line(self, number: int) -> Line:
        line = styled(number, self.pieces)
        line.pictures, line.dropped = tuple(self.pictures), tuple(self.dropped)
        return line


class _Reader:
    def __init__(self, part: Any, styles: Styles, progress: Progress) -> None:
        self.part, self.styles, self.progress = part, styles, progress
        self.number = 0
        self.picture = cache(self._picture)

    def _picture(self, relation: str) -> bytes:
        found = self.part.rels.get(relation)
        if found is None or found.is_external:
            raise UserError(_("Its picture is only a link, and was left out."))
        return images.scaled(found.target_part.blob)

    def blocks(self, parent: Any) -> Iterator[Line]:
        for node in _children(parent, "p", "tbl"):
            yield from self.paragraph(node) if _name(node) == "p" else self.table(node)

    def table(self, table: Any) -> Iterator[Line]:
        for row in _children(table, "tr"):
            cells = [self.cell(cell) for cell in _children(row, "tc")]
            if any(len(cell) > 1 for cell in cells):
                if len(cells[0]) == 1 and len(cells[0][0].text) < 5 and cells[1]:
                    # The first column holds the question's number.
                    label = cells.pop(0)[0]
                    cells[0][0] = row_of(label.number, [label, cells[0][0]])
                yield from (line for cell in cells for line in cell)
            elif any(cells):
                lines = [cell[0] if cell else Line(0, "") for cell in cells]
                number = next(line.number for line in lines if line.number)
                yield row_of(number, lines) if len(lines) > 1 else lines[0]

    def cell(self, cell: Any) -> list[Line]:
        lines = filled(self.blocks(cell))
        shaded = word_styles.formatting(cell.find(W + "tcPr")).get("shd")
        for line in lines:
            line.gap = False
            if shaded:
                line.spans += styled(0, [(line.text, [shaded])]).spans
        return lines

    def paragraph(self, node: Any) -> Iterator[Line]:
        self.progress.check()
        self.number += 1
        number, properties = self.number, node.find(W + "pPr")
        style = value(properties, "pStyle")
        inherited = self.styles.formatting(style) | word_styles.formatting(properties)
        parts = [_Part()]
        boxes: list[Any] = []
        self.content(node, inherited, parts, boxes)
        label = self.styles.label(properties)
        if label and any(part.pieces or part.pictures or part.dropped for part in parts):
            parts[0].pieces.insert(0, (label + " ", frozenset()))
        indent = None if properties is None else properties.find(W + "ind")
        left = "" if indent is None else indent.get(W + "left", "")
        for part in parts:
            line = part.line(number)
            line.heading = self.styles.heading(style)
            line.indent = int(left) // 180 if left.isdecimal() and not label else 0
            yield line
        for box in boxes:
            yield from self.blocks(box)

    def content(
        self, parent: Any, style: dict[str, str], parts: list[_Part], boxes: list[Any]
    ) -> None:
        for node in parent:
            name, part = _name(node), parts[-1]
            if name == "t" or name in _CHARACTERS:
                _write(part, _CHARACTERS.get(name) or node.text or "", style)
            elif name == "r":
                own = node.find(W + "rPr")
                named = self.styles.formatting(value(own, "rStyle"))
                self.content(node, style | named | word_styles.formatting(own), parts, boxes)
            elif name in ("br", "cr"):
                parts.append(_Part())
            elif name == "sym":
                _write_symbol(part, node, style)
            elif name == "checkBox":
                state = "checked" if node.find(W + "checked") is not None else "default"
                ticked = node.find(W + state) is not None and value(node, state, "1") in (
                    "1",
                    "true",
                )
                _write(part, "☒ " if ticked else "☐ ", {})
            elif name == "oMath":
                _write_equation(part, node, style)
            elif name in ("footnoteReference", "endnoteReference"):
                part.dropped.append(_("Its footnote was left out."))
            elif name == "object":
                part.dropped.append(_NO_EQUATION())
            elif name in ("drawing", "pict"):
                self.drawing(node, part, boxes)
            elif name not in _SKIPPED:
                self.content(node, style, parts, boxes)

    def drawing(self, drawing: Any, part: _Part, boxes: list[Any]) -> None:
        known = False
        waiting = [drawing]
        while waiting:
            node = waiting.pop()
            name = _name(node)
            if name in ("blip", "imagedata"):
                relation = node.get(_RELATION + "embed") or node.get(_RELATION + "id") or ""
                part.pictures.append(partial(self.picture, relation))
            elif name in ("videoFile", "audioFile", "webVideoPr"):
                part.dropped.append(NO_MEDIA())
            elif name == "txbxContent":
                boxes.append(node)
            known |= name in ("blip", "imagedata", "txbxContent")
            known |= any(key.endswith("}hr") for key in node.attrib)  # a line across the page
            if name != "txbxContent":
                waiting += reversed(node)
        if not known:
            part.dropped.append(_("A drawing or chart in it was left out."))


def _write(part: _Part, text: str, style: dict[str, str]) -> None:
    place, text = style.get("vertAlign"), text.replace(INVISIBLE, "")
    if place and text.strip():
        text = raised(text) if place == "superscript" else lowered(text)
    part.pieces.append((text, frozenset(style.values()) - {"", place}))


def _write_symbol(part: _Part, node: Any, style: dict[str, str]) -> None:
    code = int(node.get(W + "char", "0"), 16) & 0xFF
    if node.get(W + "font") == "Symbol":
        sign = _GREEK.get(chr(code), "")
    else:
        sign = word_styles.symbol(chr(0xF000 + code))
    if sign:
        _write(part, sign, style)
    else:
        part.dropped.append(_("A symbol in it could not be read, and was left out."))


def _write_equation(part: _Part, node: Any, style: dict[str, str]) -> None:
    try:
        source = equations.latex(node)
    except equations.UnknownElementError:
        part.dropped.append(_NO_EQUATION())
        return
    run = node.find(f".//{equations.MATHS}r/{W}rPr")
    if source.strip():
        # Every equation is in italics and in a font of its own, so neither is a mark.
        unmarked = dict.fromkeys(("vertAlign", "i", "rFonts", "sz"), "")
        _write(part, rf"\({source}\)", style | word_styles.formatting(run) | unmarked)
