"""Which cells of a table hold the words, and how people set words apart within a cell."""

import re
from collections import Counter
from collections.abc import Iterator

from core.reading.sheet import Sheet
from core.reading.text import fold

_HEADING = re.compile(
    r"(?:(?:lista de|llista de) )?(?:palabras?|paraul(?:a|es)|mots?|words?|word list|terminos?"
    r"|termes?|terms?|vocabulari[o]?|vocabulary):?"
)
_TITLE_ROWS = 5
_WIDEST = 100
_SEPARATOR = re.compile(r"[,;|\t\n]")
_AND = re.compile(r" (?:y|e|i|and) ")
_NUMBERING = re.compile(r"\d+[.)]?")
_BULLET = re.compile(r"^(?:\d+(?:\.-|[.)]| ?[-–] )|[a-z]\)|[-–—•*+▪●◦·\uf0b7]|\d+\t)\s*")
WRAPPING = " \xa0\"'“”«»‘’.¡!¿?…`*_"


def is_heading(folded: str) -> bool:
    """Whether a cell, without its case and accents, is one such as «Palabra»."""
    return bool(_HEADING.fullmatch(folded))


def unlisted(text: str) -> str:
    """Return text without its bullet or number."""
    return _BULLET.sub("", text.strip())


def find_heading(sheet: Sheet) -> tuple[int, int] | None:
    """Return the row and column of a heading such as «Palabra», if the table has one."""
    for row, cells in enumerate(sheet.rows[: min(_TITLE_ROWS, len(sheet.rows) - 1)]):
        # Whatever is above a heading is a title, and looks different from a row of the table.
        narrower = all(sum(map(bool, above)) < len(cells) for above in sheet.rows[:row])
        sentences = all(" " in above[0] for above in sheet.rows[:row])
        for column, cell in enumerate(cells[:_WIDEST]):
            if (narrower or sentences) and is_heading(fold(cell)):
                return row, column
    return None


def samples(sheet: Sheet) -> list[str]:
    """Return the first cell of each column; nothing unless the rows line up as a table."""
    widths = Counter(map(len, sheet.rows))
    width, rows = max(widths.items(), key=lambda item: (item[1], item[0]), default=(0, 0))
    heading = find_heading(sheet)
    if heading and len(sheet.rows[heading[0]]) > 1:
        return sheet.rows[heading[0]][:_WIDEST]
    if width < 2 or rows < 2:
        return []
    return next(cells for cells in sheet.rows if len(cells) == width)[:_WIDEST]


def entries(cells: list[str], commas: bool) -> Iterator[str]:
    """Yield the entries in some cells, without bullets, numbering, quotes or a full stop.

    `commas` says that the cells were separated by commas, and so may be a sentence's list.
    """
    if len(cells) > 1 and _NUMBERING.fullmatch(cells[0]):
        cells = cells[1:]
    parts = [part for cell in cells for part in _SEPARATOR.split(cell)]
    if len(parts) > 1 and (commas or "," in cells[-1]):
        parts += _AND.split(parts.pop(), maxsplit=1)  # «perro, gato y vaca»
    for part in parts:
        if entry := unlisted(part).strip(WRAPPING):
            yield entry
