"""A glossary as it is typed: a word and its definition on each line, or one under the other."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from statistics import fmean
from typing import NamedTuple

from core.reading.sheet import Sheet
from core.reading.text import fold
from core.words import columns
from core.words._glossary.cards import (
    LONGEST_DEFINITION,
    MOST_PARTS,
    SAMPLE,
    Card,
    Glossary,
    Reading,
    definition,
    is_phrase,
    plain,
    size,
    term,
)

_DASH = "[-‐‑‒–—―−]"
_MARK = re.compile(
    r"\([^()]*\)"  # matched only to be passed over
    rf"|(?P<mark>[:：]+(?!//)=?|=+>?|-+>|[→⇒]|\t|\.{_DASH}|\.{{3,}}(?= ?\w)"
    rf"|(?P<dash> {_DASH}+|{_DASH}+ |--+|[‒–—―]))"
)
_TERM = r"^([\w·']+(?: [\w·']+){0,2})"
_WEAK_MARKS = (
    re.compile(r"^([\w·']+)-(\w[^:–—=\t]*)$"),  # «root-takes in water», and not «x-ray»
    re.compile(_TERM + r" \(([^()]+)\)\.?$"),
    re.compile(_TERM + r"(?:\. | {2,})(\w[^:–—=\t]*)$"),
)
_TOPIC = re.compile(rf":| = | {_DASH} ")
_BOLD_FIRST = re.compile(r"(\*\*|__)([^*_]+)\1 +(?=[^\W_]|[¿¡])")
_TITLE = re.compile(
    r"(?:tema|topic|theme|title|titulo|titol|unidad|unitat|unit|nombre|nom|name|fecha|data|date"
    r"|curso?|glosario|glossari|glossary|vocabulari[o]?|vocabulary|palabras|paraules|words)\b.*"
)
_HEADINGS = re.compile(r"definicion?|definition|significa(?:do|t)|meaning")
_UNFINISHED = re.compile(
    r"(?:,|\b(?:de|del|la|el|los|las|les|els|un|una|y|i|o|que|en|con|amb|por|per|para|a|al"
    r"|of|the|an|and|or|that|which))$"
)
_TITLES = 3
_WRAPPED = 55
"""Characters from which a line may have been broken at the margin."""


class _Line(NamedTuple):
    number: int
    text: str
    """Without its bullet or Markdown."""
    head: str
    tail: str
    """What stands before and after the line's first mark; both empty if it has none."""
    dashed: bool
    indented: bool
    titled: bool
    bulleted: bool

    @property
    def short(self) -> bool:
        """Whether it is no more than an entry."""
        return not self.tail and size(self.text) <= MOST_PARTS

    @property
    def defines(self) -> bool:
        return bool(self.tail) and size(self.head) <= MOST_PARTS and not self.titled


def from_lines(numbered: Sequence[tuple[int, str]], reading: Reading | None) -> Glossary | None:
    """Return the cards of some lines; None if no line has a mark that parts a word from more."""
    numbered = _with_colons(numbered)
    sample = list(islice(_lines(numbered), SAMPLE))
    told = reading is Reading.GLOSSARY  # then «tema: asunto» is an entry, and not the title
    body = [
        line
        for n, line in enumerate(sample)
        if n >= _TITLES or not _names_the_list(line) or (told and size(line.head) == 1)
    ]
    marked = [line for line in body if line.tail and not line.titled]
    # A mark within a table's later cell is part of that cell.
    pairs = [line for line in marked if line.defines and not _has_cells(line)]
    backwards = [x for x in marked if size(x.tail) <= 2 < size(x.head) and not _has_cells(x)]
    lone = [line for line in body if line.short and not line.titled]
    under = (below for above, below in pairwise(body) if above.short and "," not in above.text)
    below = [line for line in under if size(line.text) > 3 and not _is_list(line.text)]
    stacked = len(below) if sum(not line.defines for line in below) > 1 else 0
    rows = sum(map(_has_cells, body))
    if stacked > max(len(pairs), len(lone) / 2, rows):
        if reading is Reading.WORDS:
            return Glossary(reading, True)
        return Glossary(Reading.GLOSSARY, stacked > 2, _stacked(_lines(numbered)))
    commas = sum(", " in (line.head or line.text) for line in body if not line.indented)
    rows += commas if commas == len(body) > 1 else commas // 2
    if rows > len(pairs) + len(backwards) or not (pairs or backwards or (reading and marked)):
        return None
    found, sure = (reading, True) if reading else _judge(pairs, backwards, lone)
    if found is Reading.WORDS:
        return Glossary(found, sure)
    loose = reading is not None or len(lone) > len(pairs) + len(backwards)
    lines = _lines(numbered, last=found is Reading.REVERSED)
    return Glossary(found, sure, _cards(lines, loose))


def rows_on_one_line(text: str) -> Sheet | None:
    """Return the cards of a Quizlet export that has semicolons between them, not new lines."""
    text = text.strip()
    if "\n" in text or ";" not in text:
        return None
    sheet, first = Sheet(), re.search(r"\t| [-–—] |[:=,]", text)
    if first is None:
        return None
    for card in filter(None, text.split(";")):
        sides = [side.strip() for side in card.split(first[0], 1)]
        if len(sides) == 1 and sheet.rows and len(sheet.rows[-1]) > 1:
            sheet.rows[-1][-1] += f"; {sides[0]}"
        else:
            sheet.add(1, sides)
    backs = ["".join(row[1:]) for row in sheet.rows[:SAMPLE]]
    defined = [is_phrase(back) and not _is_list(back) for back in backs]
    return sheet if len(backs) > 1 and all(backs) and fmean(defined) > 0.5 else None


def without_topic(cells: list[str]) -> tuple[str, list[str]]:
    """Part a row such as «Frutas: pera, uva» into its topic, if it has one, and its words."""
    if mark := _TOPIC.search(cells[0]):
        topic, rest = cells[0][: mark.start()], cells[0][mark.end() :]
        # «Castilla - La Mancha, Murcia» has no topic.
        if (mark[0] == ":" or size(rest) == 1) and rest.strip() and (cells[1:] or _is_list(rest)):
            return term(topic), [rest, *cells[1:]]
    return "", cells


def _lines(numbered: Sequence[tuple[int, str]], last: bool = False) -> Iterator[_Line]:
    """With `last`, a line's head is what follows its last mark, and its tail the rest."""
    for number, whole in numbered:
        raw = whole[: 2 * LONGEST_DEFINITION].strip().rstrip(";,\t").strip()
        if raw[:1] == raw[-1:] == '"' and '"' not in raw[1:-1].replace('""', ""):
            raw = raw[1:-1].replace('""', '"')  # a spreadsheet's one column, saved as CSV
        if not any(map(str.isalnum, raw)):
            continue
        bare = raw if raw.startswith("**") else columns.unlisted(raw.lstrip("#> "))
        if bold := _BOLD_FIRST.match(bare):
            bare = f"{bold[2].rstrip(':.-–— ')}: {bare[bold.end() :]}"
        text = columns.unlisted("\t".join(map(plain, bare.split("\t"))))
        found = [mark for mark in _MARK.finditer(text) if mark["mark"] and mark.start()]
        head = tail = ""
        if found and not _is_chain(text, found):
            mark = found[-1 if last else 0]
            head, tail = text[: mark.start()].strip(), text[mark.end() :].strip()
            head, tail = (tail, head) if last else (head, tail)
        dashed, indented = bool(tail and found[0]["dash"]), whole[0].isspace()
        titled = raw.startswith("#") and not (tail and size(tail) > MOST_PARTS)
        yield _Line(number, text, head, tail, dashed, indented, titled, bare != raw and not bold)


def _is_chain(text: str, marks: list[re.Match[str]]) -> bool:
    """Whether dashes only part one word from the next, as in «sol - luna - mar»."""
    alike = all(mark["dash"] == marks[0][0] for mark in marks)
    return len(marks) > 1 and alike and size(text) <= 2 * len(marks) + 1


def _with_colons(numbered: Sequence[tuple[int, str]]) -> Sequence[tuple[int, str]]:
    """Put a colon for a mark that parts a word from its definition only if most lines have it."""
    sample = [columns.unlisted(text[:LONGEST_DEFINITION]) for _number, text in numbered[:SAMPLE]]
    for weak in _WEAK_MARKS:
        found = filter(None, map(weak.fullmatch, sample))
        if sum(size(each[2]) > 2 for each in found) > max(1, len(sample) / 2):
            lines = ((n, columns.unlisted(text[: 2 * LONGEST_DEFINITION])) for n, text in numbered)
            return [(number, weak.sub(r"\1: \2", text)) for number, text in lines]
    return numbered


def _has_cells(line: _Line) -> bool:
    """Whether a table's delimiter comes before any other mark."""
    start = line.head if line.tail else line.text
    return "\t" in line.text or bool(re.search(r"[;|]|,(?! )", start))


def _is_list(text: str) -> bool:
    items = list(columns.entries([text], True))
    return len(items) > 1 and fmean(map(size, items)) <= 1.5 and max(map(size, items)) <= 3


def _names_the_list(line: _Line) -> bool:
    """Whether a line is like «Tema 3: el relieve», or names the two sides."""
    if _HEADINGS.fullmatch(fold(line.tail)):
        return True
    first, *rest = fold(line.head or line.text).split() or [""]
    named = bool(_TITLE.fullmatch(first)) and not _is_list(line.tail)
    return named and (not line.tail or size(line.tail) <= 2 or any(map(str.isdigit, rest)))


def _judge(pairs: list[_Line], backwards: list[_Line], lone: list[_Line]) -> tuple[Reading, bool]:
    """Return how lines with marks read best, and whether that is beyond doubt."""
    if len(backwards) > max(1, len(lone), sum(line not in backwards for line in pairs)):
        return Reading.REVERSED, False
    lists = sum(_is_list(line.tail) for line in pairs)
    if lists and lists >= 0.75 * len(pairs):  # topics, unless they are synonyms
        return Reading.WORDS, False
    phrases = sum(is_phrase(line.tail) for line in pairs)
    if not pairs or (len(lone) > len(pairs) and not phrases and all(x.dashed for x in pairs)):
        return Reading.WORDS, False  # a name such as «Castilla - La Mancha»
    return Reading.GLOSSARY, len(pairs) > max(1, len(lone)) and 2 * phrases >= len(pairs)


def _cards(lines: Iterator[_Line], loose: bool) -> Iterator[Card]:
    """With `loose`, a short line by itself is a word, and not a title or a definition's end."""
    held: _Line | None = None
    more: list[str] = []
    previous: _Line | None = None
    begun = False
    for line in lines:
        follows = previous is not None and line.number == previous.number + 1
        if held and previous and follows and _goes_on(held, previous, line, loose):
            more.append(line.text)
            previous = line
            continue
        if held:
            yield _card(held, more)
        held, more, previous = None, [], line
        title = not begun and _names_the_list(line) and not (loose and size(line.head) < 2)
        if line.titled or title:
            yield Card(line.number, line.text, heading=True)
        elif line.tail or (line.short and line.text.endswith(":")):
            held, begun = line, begun or line.defines
        elif loose or line.bulleted or (follows and line.short):
            words = [line.text] if line.short else []
            if loose and _is_list(line.text):
                words = list(columns.entries([line.text], True))
            for word in words or [line.text]:
                yield Card(line.number, term(word))
        else:
            yield Card(line.number, line.text, heading=line.short)
    if held:
        yield _card(held, more)


def _card(line: _Line, more: list[str]) -> Card:
    said = definition(" ".join([line.tail, *more]))
    return Card(line.number, term(line.head or line.text), said, not said and not line.bulleted)


def _goes_on(held: _Line, previous: _Line, line: _Line, loose: bool) -> bool:
    """Whether a line is more of the definition above it."""
    if line.titled:
        return False
    if not held.tail:  # «Word:» alone, which may also head a section
        return not (line.defines or line.short or _is_list(line.text))
    if line.indented and not held.indented:
        return True
    if line.bulleted or line.defines or line.text.endswith(":"):
        return False
    if line.tail:
        return line.text[0].islower() and not held.head[:1].islower()
    if not line.short:
        return not (loose and _is_list(line.text))
    unfinished = len(previous.text) >= _WRAPPED and previous.text[-1] not in ".!?"
    broken = unfinished or line.text.endswith(".") or _UNFINISHED.search(previous.text)
    return not loose and bool(broken) and line.text[0].islower()


def _stacked(lines: Iterator[_Line]) -> Iterator[Card]:
    """Yield the cards where each word has a line, and its definition the lines below."""
    word: _Line | None = None
    said: list[str] = []
    last = 0
    for line in lines:
        under = word is not None and line.number == last + 1 and not line.titled
        begins = under or (word is not None and word.titled and not line.titled)
        first = begins and not said and is_phrase(line.text) and not line.text.endswith(":")
        ending = under and bool(said) and line.text.endswith(".") and not line.bulleted
        if (line.short or line.titled) and not (first or ending):
            if word:
                yield Card(word.number, term(word.text), definition(" ".join(said)), not said)
            word, said = line, []
        elif word:
            said.append(line.text)
        else:
            yield Card(line.number, line.text)
        last = line.number
    if word:
        yield Card(word.number, term(word.text), definition(" ".join(said)), not said)
