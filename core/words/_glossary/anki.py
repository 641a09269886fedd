"""Anki's "Notes in Plain Text", whose first lines say how it is laid out."""

import re

from core.progress import Progress
from core.reading import tables
from core.words._glossary.cards import Card, Glossary, Reading, definition, term
from core.words._glossary.table import from_table

_SETTING = re.compile(
    r"\s*#(separator|html|tags|columns|notetype|deck|if matches|[a-z ]{3,20} column):(.*)",
    re.IGNORECASE,
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_NOT_FIELDS = ("guid column", "notetype column", "deck column", "tags column")
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}")


def from_anki(
    text: str, reading: Reading | None, column: int | None, progress: Progress | None
) -> tuple[tables.Sheet, Glossary | None] | None:
    """Return the notes' own fields and their cards; None if this is no such export."""
    settings: dict[str, str] = {}
    start = 0
    while setting := _SETTING.match(text, start):
        settings[setting[1].lower()], start = (
            setting[2].rstrip("\t;, ") or setting[2][:1],
            setting.end(),
        )
    if not settings:
        return None
    named = settings.get("separator", "")
    delimiter = _SEPARATORS.get(named.strip().lower(), named if len(named) == 1 else None)
    notes = "\n" * text.count("\n", 0, start) + text[start:]
    if delimiter and delimiter not in notes:  # a spreadsheet has saved it again
        delimiter = None
    others = {settings.get(name, "").strip() for name in _NOT_FIELDS}
    sheet, clozes = tables.Sheet(), []
    for line, cells in tables.read_delimited(notes, delimiter, progress):
        fields = [cell for number, cell in enumerate(cells, 1) if str(number) not in others]
        if fields and (gap := _CLOZE.search(fields[0])):
            clozes.append(Card(line, term(gap[1]), definition(_CLOZE.sub(r"\1", fields[0]))))
        else:
            sheet.add(line, fields)
    found = from_table(sheet, reading, column, known=True)
    if clozes and reading is not Reading.WORDS:
        rest = found.cards if found else (Card(line, term(cells[0])) for line, cells in sheet)
        found = Glossary(Reading.GLOSSARY, True, sorted([*rest, *clozes]))
    return sheet, found
