"""The one form to which plain text, Markdown and Word are brought: lines with their marks."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple, Self

INVISIBLE = "\u200b"
"""Google Docs leaves it after every automatic number of a PDF."""

_RULE = re.compile(r"([-=_*~#—─═])(?: ?\1){2,}+")
_CODE = re.compile(r"[=;{}]")


class Span(NamedTuple):
    """``bold``, ``italic``, ``underline``, ``struck``, ``highlight`` or ``colour VALUE``."""

    start: int
    end: int
    style: str


@dataclass(slots=True)
class Line:
    """Automatic numbers and bullets are written into the text, and tabs part a table's cells."""

    number: int
    text: str
    indent: int = 0
    gap: bool = False
    """Whether an empty line comes before it."""
    ruled: bool = False
    """Whether a line across the page does."""
    heading: int = 0
    """Its level, from 1."""
    code: bool = False
    row: tuple[str, ...] = ()
    """Its cells, if it is a row of a table."""
    aside: bool = False
    """Whether it is folded away, inside ``<details>``."""
    spans: tuple[Span, ...] = ()
    pictures: tuple[Callable[[], bytes], ...] = ()
    dropped: tuple[str, ...] = ()
    """A sentence for each thing in it that cannot be shown."""

    def cut(self, start: int, end: int | None = None) -> Self:
        """Return a part, trimmed. Pictures go with the part that reaches the end."""
        piece = self.text[start:end]
        start += len(piece) - len(piece.lstrip())
        piece = piece.strip()
        if not (self.spans or self.pictures or self.dropped):
            return type(self)(
                self.number, piece, self.indent, self.gap, self.ruled, self.heading, self.code,
                self.row, self.aside,
            )  # fmt: skip
        spans = tuple(
            Span(max(span.start - start, 0), min(span.end - start, len(piece)), span.style)
            for span in self.spans
            if span.end > start and span.start < start + len(piece)
        )
        if end is None:
            return replace(self, text=piece, spans=spans)
        return replace(self, text=piece, spans=spans, pictures=(), dropped=())

    def shares(self) -> dict[str, float]:
        """Return how much of the text, spaces apart, each style covers."""
        if not self.spans:
            return {}
        covered: dict[str, set[int]] = {}
        for start, end, style in self.spans:
            covered.setdefault(style, set()).update(range(start, end))
        inked = {place for place, sign in enumerate(self.text) if not sign.isspace()}
        return {style: len(places & inked) / (len(inked) or 1) for style, places in covered.items()}


def styled(number: int, pieces: Iterable[tuple[str, Iterable[str]]]) -> Line:
    """Return the untrimmed line made of some texts, each with its styles."""
    texts, spans, place = [], [], 0
    for text, styles in pieces:
        if text.strip():
            spans += [Span(place, place + len(text), style) for style in styles]
        texts.append(text)
        place += len(text)
    return Line(number, "".join(texts), spans=tuple(spans))


def row_of(number: int, cells: Sequence[Line]) -> Line:
    """Return a table's row as one line."""
    spans, place = [], 0
    for cell in cells:
        spans += [Span(start + place, end + place, style) for start, end, style in cell.spans]
        place += len(cell.text) + 1
    return Line(
        number,
        "\t".join(cell.text for cell in cells),
        row=tuple(cell.text for cell in cells),
        spans=tuple(spans),
        pictures=tuple(picture for cell in cells for picture in cell.pictures),
        dropped=tuple(sentence for cell in cells for sentence in cell.dropped),
    )


def filled(lines: Iterable[Line]) -> list[Line]:
    """Trim the lines, and turn empty ones and rules into the `gap` and `ruled` of the next."""
    kept: list[Line] = []
    gap, ruled = True, False
    for line in lines:
        if not line.code:
            line.text = line.text.replace("\xa0", " ")
        text = line.text.strip()
        if not (text or line.pictures or line.dropped):
            gap = True
        elif not line.code and _RULE.fullmatch(text):
            gap = ruled = True
        else:
            if len(text) < len(line.text) and not line.code:
                margin = line.text[: len(line.text) - len(line.text.lstrip())]
                line.indent += 0 if line.row else len(margin.expandtabs(4))
                line = line.cut(0)
            line.gap, line.ruled = gap or line.gap, ruled
            kept.append(line)
            gap = ruled = False
    return kept


def plain(text: str) -> list[Line]:
    return filled(Line(number, line) for number, line in enumerate(text.split("\n"), 1))


def join(lines: Sequence[Line]) -> str:
    """Return the text of some lines, with wrapped sentences made whole and code left as it is."""
    lines = [line for line in lines if line.text]
    if len(lines) < 2:
        return lines[0].text if lines else ""
    margin = min(line.indent for line in lines[1:])
    parts = [lines[0].text]
    for before, line in pairwise(lines):
        if _wraps(before, line):
            parts += " ", line.text
        else:
            text = line.text.replace("\t", " | ") if line.row else line.text
            parts += "\n", " " * (line.indent - margin), text
    return "".join(parts)


def _wraps(before: Line, line: Line) -> bool:
    if line.gap or line.code or before.code or line.row or before.text[-1] in ".?!:":
        return False
    if "¿" in before.text and "?" not in before.text:
        return True
    is_prose = before.text.count(" ") > 2 and not _CODE.search(before.text + line.text)
    return is_prose and (line.text[0].islower() or runs_on(before))


def runs_on(line: Line) -> bool:
    """Return whether a line is long, and stops in the middle of a sentence."""
    last = line.text.rpartition(" ")[2]
    return len(line.text) > 60 and (last.endswith(",") or (len(last) < 4 and last.islower()))
