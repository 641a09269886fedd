"""Where the sentences come from: the shipped files, or one that the user loads."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import resources
from core.errors import UserError
from core.i18n import Translator, language
from core.reading.text import MEGABYTE, decode, read_bytes
from core.storage.shapes import fits
from core.storage.shelf import Shelf
from core.storage.store import Store
from core.tools.horoscope.forecast import FEWEST_SENTENCES

_ = Translator("horoscope")

LONGEST_SENTENCE = 300

_MOST_NOTES = 5
_BULLET = re.compile(r"(?:[-*•–—]|\d{1,4}[.)]-?)\s+")
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?…])\s+(?=[¿¡«“]?[A-ZÀ-Ý])")
_ENDED = re.compile(r"[.!?…][\"'”»)]*$")
_NUMBER_CELL = re.compile(r"^\d+[;,\t](?![ \d])")
_QUOTED_CELL = re.compile(r'"((?:[^"]|"")*)"')
_CONTROLS = re.compile(r"\x1b\[[\d;]*m|[\x00-\x1f\x7f-\x9f]")
_NOT_PLAIN = ("{\\rtf", "%pdf", "<!doctype", "<html", "<?xml")


@dataclass(frozen=True)
class SentenceFile:
    """Different sentences, in the file's order, and a note on the lines that were left out."""

    sentences: tuple[str, ...]
    notes: tuple[str, ...]


def shipped() -> tuple[str, ...]:
    """Return Ingenio's sentences in the interface's language."""
    lines = resources.path("horoscope", f"{language()}.txt").read_text("utf-8").splitlines()
    return tuple(line for line in lines if not line.startswith("#"))


def read_file(path: Path | str) -> SentenceFile:
    """Read lines, running text or a spreadsheet. Raises `UserError` if there are too few."""
    lines = [
        (number, line)
        for number, raw in _numbered_lines(Path(path))
        if (line := _tidy(raw)) and not line.startswith("#")
    ]
    notes = []
    if sum(bool(_ENDED.search(line)) for _number, line in lines) * 2 > len(lines):
        while not _ENDED.search(lines[0][1]):
            notes.append(_("Line {n} was left out: it looks like a heading.", n=lines.pop(0)[0]))
    found: dict[str, str] = {}
    for number, line in lines:
        running = len(lines) < FEWEST_SENTENCES or len(line) > LONGEST_SENTENCE
        for sentence in _BETWEEN_SENTENCES.split(line) if running else [line]:
            if len(sentence) <= LONGEST_SENTENCE:
                found.setdefault(sentence.casefold(), sentence)
            else:
                too_long = _(
                    "A sentence on line {n} was left out: it has over {limit} characters.",
                    n=number,
                    limit=LONGEST_SENTENCE,
                )
                notes.append(too_long)
    if len(notes) > _MOST_NOTES:
        notes[_MOST_NOTES:] = [_("Others left out: {n}.", n=len(notes) - _MOST_NOTES)]
    if len(found) < FEWEST_SENTENCES:
        cause = _(
            "A horoscope needs {least} different sentences, one a line, and “{name}” has {n}.",
            least=FEWEST_SENTENCES,
            name=Path(path).name,
            n=len(found),
        )
        raise UserError(" ".join([cause, *notes]))
    return SentenceFile(tuple(found.values()), tuple(notes))


def _numbered_lines(path: Path) -> Iterable[tuple[int, str]]:
    """Return a text's lines or, of a spreadsheet, each row's cell in its wordiest column."""
    from core.reading import tables

    data = read_bytes(path, MEGABYTE)
    if tables.is_workbook(data):
        sheets = tables.read_tables(data)
    else:
        text = decode(data)
        if text.lstrip().lower().startswith(_NOT_PLAIN):
            raise UserError(_("Save the sentences as plain text (.txt), one on each line."))
        sheets = [tables.read_delimited(text)] if path.suffix.lower() in (".csv", ".tsv") else []
        # Outside quotes, a comma before a space is a sentence's and parts no columns.
        mark = sheets[0].delimiter if sheets else ""
        if not sheets or (mark and f"{mark} " in _QUOTED_CELL.sub("", text)):
            return enumerate(text.split("\n"), 1)
    lines = []
    for sheet in sheets:
        letters: Counter[int] = Counter()
        for cells in sheet.rows:
            letters.update({column: len(cell) for column, cell in enumerate(cells)})
        for column, _count in letters.most_common(1):
            lines += [(number, cells[column]) for number, cells in sheet if column < len(cells)]
    return lines


def _tidy(line: str) -> str:
    """Take off what a list or a spreadsheet puts around a sentence. Empty if it has no letters."""
    line = _NUMBER_CELL.sub("", line.strip()).strip(";,\t ")
    if quoted := _QUOTED_CELL.fullmatch(line):
        line = quoted[1].replace('""', '"')
    line = " ".join(_CONTROLS.sub(" ", line).split())
    if bullet := _BULLET.match(line):
        line = line[bullet.end() :]
    return line if any(map(str.isalpha, line)) else ""


def _valid(key: str, own: Any) -> bool:
    shaped = fits(own, {"name": str, "sentences": [str]})
    return shaped and len(own["sentences"]) >= FEWEST_SENTENCES


class OwnSentences:
    """The user's sentences, which replace the shipped ones until they are removed."""

    _KEY = "sentences"

    def __init__(self, store: Store) -> None:
        self._shelf = Shelf(store, "horoscope", _valid)

    def current(self) -> tuple[str | None, tuple[str, ...]]:
        """Return the name of the user's file and its sentences, or None and the shipped ones."""
        own = self._shelf.get(self._KEY)
        return (own["name"], tuple(own["sentences"])) if own else (None, shipped())

    def keep(self, name: str, file: SentenceFile) -> None:
        self._shelf.put(self._KEY, {"name": name, "sentences": file.sentences})

    def remove(self) -> None:
        self._shelf.delete(self._KEY)
