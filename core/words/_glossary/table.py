"""A glossary in columns: which has the words, and which the definitions."""

import re
from collections.abc import Iterator
from statistics import fmean

from core.reading.sheet import Sheet
from core.reading.text import fold
from core.words import columns
from core.words._glossary.cards import (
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

_DEFINING = re.compile(
    r"(?:definicion?|definitions?|definicion[es]+|significa(?:dos?|ts?)|meanings?|descripcion?"
    r"|description|explicacion?|explanation|pist(?:as?|es)|clues?|hints?|que (?:es|significa))\b.*"
)
_NAMING = re.compile(r"concept[oe]?s?|key ?(?:word|term)s?|vocab|(?:palabra|paraula) cla\w+")
_SIDES = (
    {"front", "back"},
    {"anverso", "reverso"},
    {"anvers", "revers"},
    {"question", "answer"},
    {"pregunta", "respuesta"},
    {"pregunta", "resposta"},
)
_RULE = re.compile(r"[-:= ]*")
_TITLE_ROWS, _WIDEST = 5, 20
_PHRASES, _SENTENCES = 1.6, 3.5
"""Mean words in a cell: from which a column may hold definitions, and from which it surely does."""


def from_table(
    sheet: Sheet, reading: Reading | None, column: int | None, known: bool = False
) -> Glossary | None:
    """Return a table's cards; None if it has no two columns that could be their sides.

    `column` is that of the words, if the user chose one. With `known`, the rows are flashcards.
    """
    top, word, meaning = _headings(sheet)
    body = [row for row in sheet.rows[top + 1 : top + SAMPLE] if sum(map(bool, row)) > 1]
    texts = _texts(body)
    alone = len(body) < 2 and top < 0 and sheet.delimiter == ","  # one line of words
    if len(texts) < 2 or (alone and not (known or reading)):
        return None
    if reading is Reading.WORDS:
        return Glossary(reading, True)
    # Nothing stops a definition that was typed or exported with no quotes from having a comma.
    ragged = sheet.delimiter in (",", ";") and (
        len(sheet.rows[top]) == 2 if top >= 0 else len(set(map(len, body))) > 1
    )
    lengths = {n: fmean(map(size, cells)) for n, cells in texts.items()}
    headed = meaning in texts
    if column is not None:
        word = column
    elif (reading and len(texts) == 2) or reading is Reading.REVERSED:
        first, second = list(texts)[:2]
        word = second if reading is Reading.REVERSED else first
    elif word not in texts:
        word = _words_column({n: texts[n] for n in texts if n != meaning}, lengths, ragged)
    if meaning == word or meaning not in texts:
        others = [n for n in texts if n != word]
        prose = (n for n in others if lengths[n] >= _SENTENCES)
        meaning, headed = next(prose, others[0]), False
    length = lengths[meaning]
    phrases = fmean(map(is_phrase, texts[meaning])) >= 0.5
    longer = length >= lengths.get(word, 0) + 0.75
    least = _PHRASES if len(texts) == 2 and not ragged else _PHRASES + 0.7
    sides = top >= 0 and _has_sides(sheet.rows[top])
    certain = bool(headed or known or sides or reading)
    if not (certain or (phrases and longer and length >= least)):
        return Glossary(Reading.WORDS, top >= 0 or len(texts) > 2 or len(body) < 2)
    found = Reading.GLOSSARY if word < meaning else Reading.REVERSED
    rest = ragged and word < meaning
    cards = _cards(sheet, top, word, meaning, f"{sheet.delimiter} " if rest else "")
    return Glossary(found, certain or length >= _SENTENCES, cards, word)


def names_definitions(sheet: Sheet) -> bool:
    """Whether a table's headings say that it is a glossary."""
    top, _word, meaning = _headings(sheet)
    return meaning >= 0 or (top >= 0 and _has_sides(sheet.rows[top]))


def _headings(sheet: Sheet) -> tuple[int, int, int]:
    """Return the row of the headings and the columns that they name; -1 for what is not there."""
    for row, cells in enumerate(sheet.rows[:_TITLE_ROWS]):
        names = _names(cells)
        short = [(n, name) for n, name in enumerate(names) if size(name) <= 3]
        word = next((n for n, s in short if columns.is_heading(s) or _NAMING.fullmatch(s)), -1)
        meaning = next((n for n, name in short if _DEFINING.fullmatch(name)), -1)
        below = sheet.rows[row + 1 : row + 2]
        ruled = sheet.delimiter == "|" and bool(below) and all(map(_RULE.fullmatch, below[0]))
        # A glossary of grammar may begin by defining «palabra».
        named = max(word, meaning) >= 0 and len(short) == len(names)
        if sum(map(bool, cells)) > 1:
            if ruled or named or _has_sides(cells):
                return row, word, meaning
            if len(cells) >= max(map(len, below), default=0) and sheet.delimiter != "|":
                break
    return -1, -1, -1


def _names(cells: list[str]) -> list[str]:
    return [fold(plain(cell)).strip("¿?: ") for cell in cells[:_WIDEST]]


def _has_sides(cells: list[str]) -> bool:
    return any(sides.issubset(_names(cells)) for sides in _SIDES)


def _texts(rows: list[list[str]]) -> dict[int, list[str]]:
    """Return the cells of each column that has words in half of the rows or more."""
    found = {}
    for n in range(min(_WIDEST, max(map(len, rows), default=0))):
        cells = (plain(row[n]) for row in rows if n < len(row))
        worded = [cell for cell in cells if sum(map(str.isalpha, cell)) > 1]
        if 2 * len(worded) >= len(rows):
            found[n] = worded
    return found


def _words_column(texts: dict[int, list[str]], lengths: dict[int, float], ragged: bool) -> int:
    """The first column of short entries that differ, as those of a topic or a deck do not."""
    varied = [n for n in texts if 3 * len(set(texts[n])) > 2 * len(texts[n])] or list(texts)
    shortest = min(lengths[n] for n in varied)
    if ragged and lengths[varied[0]] <= MOST_PARTS:
        return varied[0]
    return next(n for n in varied if lengths[n] <= max(2, shortest + 1))


def _cards(sheet: Sheet, top: int, word: int, meaning: int, joint: str) -> Iterator[Card]:
    """With a `joint`, the cells after the definition's are the rest of it."""
    begun = top >= 0
    names = _names(sheet.rows[top]) if begun else None
    for row, (line, cells) in enumerate(sheet):
        if all(map(_RULE.fullmatch, cells)):
            continue
        entry, said = ("".join(cells[n : n + 1]) for n in (word, meaning))
        if joint:
            said = joint.join(filter(None, cells[meaning:]))
        again = names is not None and size(said) <= 3 and _names(cells) == names
        prose = len(cells) <= word or (sheet.delimiter == "|" and cells[0] and word)
        if row <= top or again or (prose and not said) or not (said or begun):
            yield Card(line, term(entry or next(filter(None, cells))), heading=True)
        else:
            begun = True
            yield Card(line, term(entry), definition(said), entry.startswith("#"))
