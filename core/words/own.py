"""Users' own words: read from pasted text or a file."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from core import formats
from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.reading import tables
from core.reading.text import MEGABYTE, clean, decode, read_bytes
from core.words import _glossary, columns, hunspell
from core.words._glossary import Card, Glossary, Reading
from core.words._glossary.cards import MOST_PARTS, plain
from core.words._obscene import is_rude
from core.words.letters import key, spelling, stranger

__all__ = [
    "ALL_COLUMNS",
    "LARGEST_FILE",
    "LONGEST_WORD",
    "MOST_ENTRIES",
    "Reading",
    "Rejected",
    "WordList",
    "as_text",
    "read_file",
    "read_text",
]

_ = Translator("words")

LARGEST_FILE = 10 * MEGABYTE
MOST_ENTRIES = 300_000
LONGEST_WORD = 30
ALL_COLUMNS = -1

_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)  # around a list copied from a chat
_LOOSE_DASH = re.compile(r" ?[-‐‑–]+ ?")
_QUOTED = 60
_WHOLE_LANGUAGE = 5000
_ENTRIES_PER_REPORT = 512


@dataclass(frozen=True)
class Rejected:
    """An entry that cannot be played with. `reason` is a translated sentence."""

    line: int
    entry: str
    reason: str

    def __str__(self) -> str:
        return _("Line {line}, “{entry}”: {reason}", **vars(self))


@dataclass
class WordList:
    """What was read: the usable words as they are spelt, in order, and what was left out."""

    words: list[str] = field(default_factory=list)
    rejected: list[Rejected] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)
    """If the source is a table, the first cell of each column, to choose one by."""
    column: int = ALL_COLUMNS
    """The column that the words came from, counted from 0."""
    definitions: dict[str, str] = field(default_factory=dict)
    """By word, for those that have one."""
    reading: Reading | None = None
    """What the source was taken to be; None if it can only be a plain list."""
    unsure: bool = False
    """Whether another `reading` is likely enough for the user to be told."""
    rude: list[str] = field(default_factory=list)
    """Those of `words` that the user should look at. They are kept: a lesson may need them."""


def as_text(found: WordList) -> str:
    """Return a list as it is edited. One with definitions reads back as `Reading.GLOSSARY`."""
    if not found.definitions:
        return "\n".join(found.words)
    # A dash that stands apart within a word would be taken for the start of its definition.
    sides = ((_LOOSE_DASH.sub("-", w), found.definitions.get(w)) for w in found.words)
    return "\n".join(f"{word}: {said}" if said else word for word, said in sides)


def read_text(
    text: str,
    column: int | None = None,
    progress: Progress | None = None,
    reading: Reading | None = None,
) -> WordList:
    """Read pasted words: one a line, separated by commas, a table, a glossary or flashcards.

    With no `column`, the one under a heading such as «Palabra» is read, or else every cell. With no
    `reading`, the content tells whether there are definitions.
    """
    if len(text) > LARGEST_FILE:
        raise _too_many()
    text = _FENCE.sub("", clean(text))
    if hunspell.resembles(text):
        return _read_stems(text, hunspell.Affixes(), progress)
    if column == ALL_COLUMNS:
        reading = Reading.WORDS
    if notes := _glossary.from_anki(text, reading, column, progress):
        sheet, glossary = notes
        if not (glossary and glossary.cards):
            sheet.rows = [list(map(plain, cells)) for cells in sheet.rows]
    elif cards := _glossary.rows_on_one_line(text):
        sheet, glossary = cards, _glossary.from_table(cards, reading, column, known=True)
    else:
        sheet = tables.read_delimited(text, progress=progress)
        lines = (line for line in enumerate(text.split("\n"), 1) if line[1])
        glossary = _find_glossary(sheet, lines, column, reading)
    return _read_sheets([(sheet, glossary)], column, progress)


def read_file(
    path: Path | str,
    column: int | None = None,
    progress: Progress | None = None,
    reading: Reading | None = None,
) -> WordList:
    """Read a text file, a workbook or a Hunspell dictionary. Raises `UserError` if it cannot."""
    path = Path(path)
    if path.suffix.lower() == ".aff":
        dictionary = hunspell.partner(path, ".dic")
        if dictionary is None:
            raise UserError(_("An .aff file holds no words. Load the .dic file that goes with it."))
        path = dictionary
    if path.suffix.lower() == ".dic":
        return _read_stems(*hunspell.read(path, LARGEST_FILE), progress)
    data = read_bytes(path, LARGEST_FILE)
    if tables.is_workbook(data):
        reading = Reading.WORDS if column == ALL_COLUMNS else reading
        sheets = []
        for sheet in tables.read_tables(data, progress=progress):
            lines = ((line, "\t".join(filter(None, cells))) for line, cells in sheet)
            sheets.append((sheet, _find_glossary(sheet, lines, column, reading)))
        return _read_sheets(sheets, column, progress)
    if data.startswith((b"{\\rtf", b"%PDF")):
        raise UserError(_("Words cannot be read from this kind of file. Copy and paste them."))
    return read_text(decode(data), column, progress, reading)


class _Sieve:
    """Sorts entries into a `WordList`."""

    def __init__(self, lines: int, progress: Progress | None) -> None:
        if lines > MOST_ENTRIES:
            raise _too_many()
        self.found = WordList()
        self._lines = lines
        self._progress = progress or Progress()
        self._by_key: dict[str, str] = {}

    def add(self, line: int, entry: str, reason: str | None = None) -> None:
        """Keep an entry, unless there is a `reason` not to or it turns out to have a fault."""
        count = len(self.found.words) + len(self.found.rejected)
        if count >= MOST_ENTRIES:
            raise _too_many()
        if not count % _ENTRIES_PER_REPORT:
            self._progress.report(min(count, self._lines), self._lines)
        word = spelling(entry[: 4 * _QUOTED])
        tiles = key(word)
        if reason := reason or self._fault(word, tiles):
            shown = "".join(c if c.isprintable() else "\ufffd" for c in word[:_QUOTED])
            self.found.rejected.append(Rejected(line, shown + "…" * (len(word) > _QUOTED), reason))
        else:
            self._by_key[tiles] = word
            self.found.words.append(word)

    def add_card(self, card: Card) -> None:
        reason, before = None, len(self.found.words)
        if card.heading:
            reason = _("It is a heading.")
        elif not card.word:
            reason = _("The definition has no word.")
        elif card.word.count(" ") >= MOST_PARTS:
            reason = _("It has more than {n} words.", n=MOST_PARTS)
        self.add(card.line, card.word or card.definition, reason)
        if card.definition and len(self.found.words) > before:
            self.found.definitions[self.found.words[-1]] = card.definition

    def _fault(self, word: str, tiles: str) -> str | None:
        if word.count(" ") >= MOST_PARTS:
            return _("It is a sentence; use commas.")
        if not (tiles.isascii() and tiles.isalpha()) and (odd := stranger(word)):
            shown = odd if odd.isprintable() else f"U+{ord(odd):04X}"
            return _("There is no tile for “{character}”.", character=shown)
        if len(tiles) > LONGEST_WORD:
            return _("It has more than {n} letters.", n=LONGEST_WORD)
        if len(set(tiles)) < 2:
            return _("It needs two different letters.")
        if tiles in self._by_key:
            return _("It repeats “{word}”.", word=self._by_key[tiles])
        return None


def _read_stems(text: str, affixes: hunspell.Affixes, progress: Progress | None) -> WordList:
    sieve = _Sieve(text.count("\n"), progress)
    stems = list(hunspell.stems(text, affixes))
    # A whole language's dictionary is full of place names and acronyms that nobody chose.
    capitals = sum(not stem.islower() for _line, stem, _is_word in stems)
    whole_language = len(stems) > _WHOLE_LANGUAGE and 2 * capitals < len(stems)
    for line, stem, is_word in stems:
        if not is_word:
            sieve.add(line, stem, _("It is marked as not a word."))
        elif whole_language and stem != stem.lower():
            sieve.add(line, stem, _("It is a name or an abbreviation."))
        else:
            sieve.add(line, stem)
    return sieve.found


def _find_glossary(
    sheet: tables.Sheet,
    lines: Iterable[tuple[int, str]],
    column: int | None,
    reading: Reading | None,
) -> Glossary | None:
    if len(sheet.rows) > MOST_ENTRIES:
        raise _too_many()
    in_columns = (column is not None and column >= 0) or _glossary.names_definitions(sheet)
    typed = None if in_columns else _glossary.from_lines([*lines], reading)
    return typed or _glossary.from_table(sheet, reading, column)


def _read_sheets(
    sheets: list[tuple[tables.Sheet, Glossary | None]],
    column: int | None,
    progress: Progress | None,
) -> WordList:
    sieve = _Sieve(sum(len(sheet.rows) for sheet, _found in sheets), progress)
    found = sieve.found
    for sheet, glossary in sheets:
        if glossary and found.reading in (None, Reading.WORDS):
            found.reading, found.unsure = glossary.reading, not glossary.sure
        if glossary is None or glossary.reading is Reading.WORDS:
            _read_cells(sieve, sheet, column)
            continue
        if glossary.column is not None and not found.columns:
            found.columns, found.column = columns.samples(sheet), glossary.column
        for card in glossary.cards:
            sieve.add_card(card)
    if len(found.words) <= _WHOLE_LANGUAGE:
        found.rude = list(filter(is_rude, found.words))
    return found


def _read_cells(sieve: _Sieve, sheet: tables.Sheet, column: int | None) -> None:
    heading_row, heading_column = columns.find_heading(sheet) or (-1, ALL_COLUMNS)
    samples = columns.samples(sheet)
    if samples and not sieve.found.columns:
        sieve.found.columns = samples
        sieve.found.column = heading_column if column is None else column
    chosen = column if column is not None else heading_column if samples else ALL_COLUMNS
    for row, (line, cells) in enumerate(sheet):
        if chosen != ALL_COLUMNS and row >= heading_row:
            cells = cells[chosen : chosen + 1]
        elif row > heading_row:
            topic, cells = _glossary.without_topic(cells)
            if topic:
                sieve.add(line, topic, _("It is a heading."))
        entries = list(columns.entries(cells, sheet.delimiter == ","))
        if len(sheet.rows) == len(entries) == 1 and entries[0].count(" ") > 1:
            entries = list(columns.entries(entries[0].split(), False))  # only spaces between
        for entry in entries:
            sieve.add(line, entry, _("It is a heading.") if row <= heading_row else None)


def _too_many() -> UserError:
    return UserError(_("A list can have up to {n} entries.", n=formats.number(MOST_ENTRIES)))
