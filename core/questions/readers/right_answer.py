"""The cell that names a table's right answer: by its letter, its number or its text."""

import re
from collections.abc import Mapping
from string import ascii_uppercase

from core.i18n import Translator
from core.questions import rules
from core.questions.rules import Unplayable
from core.reading.text import fold

_ = Translator("question-tables")

_PLACE = re.compile(
    r"(?:(?:opci[oó]n?|option|respuesta|resposta|answer|letra|lletra|letter|la) )?"
    r"\(?(?:([a-j])|([1-9])(?:[.,]0+)?)[.)]?"
)
_LETTER_AND_TEXT = re.compile(r"\(?([A-Ja-j])(?:\)|[.:]\s| -\s)\s*(.+)", re.DOTALL)
_AMOUNT = re.compile(r"[$€£₡]? ?([1-6])(?:[.,]0+)?\s?[^\d\s]{0,3}")
_SEVERAL = re.compile(r"[a-j1-9](?:(?:\s*[,;./+&]\s*|\s+(?:(?:y|i|and)\s+)?)[a-j1-9])+")


def find(cell: str, options: Mapping[int, str], by_text: bool = True) -> int:
    """Return the option that a cell names, counting A as 0, or raise `Unplayable`.

    `options` holds only those that are filled in. Readings that disagree are never guessed between.
    """
    if not cell:
        raise Unplayable(rules.NONE_RIGHT())
    place = _place(cell)
    found = matches(cell, options, loosely=place is None) if by_text else []
    if place is not None and place in options:
        if found and place not in found:
            raise Unplayable(disagreement(cell, place, found[0]))
        return place
    if len(found) == 1:
        return found[0]
    shown = rules.excerpt(cell, 30)
    if found:
        raise Unplayable(
            _("The right answer “{answer}” fits several options. Write its letter.", answer=shown)
        )
    if both := _LETTER_AND_TEXT.fullmatch(cell):
        letter = ascii_uppercase.index(both[1].upper())
        if letter in matches(both[2], options, loosely=True):
            return letter
    truths = {rules.read_truth(text): index for index, text in options.items()}
    if truths.keys() == {True, False} and (truth := rules.read_truth(cell)) is not None:
        return truths[truth]
    if _SEVERAL.fullmatch(cell.lower()):
        raise Unplayable(rules.SEVERAL_RIGHT())
    raise Unplayable(unknown(cell))


def unknown(cell: str) -> str:
    """Say that a cell names no option."""
    return _(
        "The right answer “{answer}” is not the letter, number or text of any of its options.",
        answer=rules.excerpt(cell, 30),
    )


def doubt(cell: str, right: int, options: Mapping[int, str]) -> str:
    """Say so if a number was read as a position, but another option is that amount, as 4 € is."""
    if not cell.isdecimal() or options[right] == cell:
        return ""
    for index, text in options.items():
        if index != right and (amount := _AMOUNT.fullmatch(text)) and amount[1] == cell:
            return _(
                "The right answer “{answer}” was read as option {place}, not as “{text}”. Write "
                "its letter to be sure.",
                answer=cell,
                place=ascii_uppercase[right],
                text=text,
            )
    return ""


def spell(index: int, options: Mapping[int, str]) -> str:
    """Return a cell that `find` can read only as this option: its letter, unless that is a text."""
    letter = ascii_uppercase[index]
    # Six spellings, of which the five other options can rule out at most five.
    forms = ("{}", "{})", "({})", "{}.", "option {}", "letter {}")
    spellings = (form.format(letter) for form in forms)
    return next(s for s in spellings if matches(s, options, loosely=False) in ([], [index]))


def _place(cell: str) -> int | None:
    named = _PLACE.fullmatch(cell.lower())
    if not named:
        return None
    return ord(named[1]) - ord("a") if named[1] else int(named[2]) - 1


def matches(cell: str, options: Mapping[int, str], loosely: bool) -> list[int]:
    """Return the options with this text: exactly if any is, since case may be what is asked."""
    for form in (str, str.casefold, fold)[: 2 + loosely]:
        wanted = form(cell)
        if found := [index for index, text in options.items() if form(text) == wanted]:
            return found
    return []


def disagreement(cell: str, place: int, match: int) -> str:
    """Say that a cell is one option's place and another's text."""
    return _(
        "The right answer “{answer}” is ambiguous: as a letter or number it is option {place}, but "
        "it is also the text of option {match}. Write “{place})” or “{match})”.",
        answer=cell,
        place=ascii_uppercase[place],
        match=ascii_uppercase[match],
    )
