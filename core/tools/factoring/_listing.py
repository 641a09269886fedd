"""Splits typed text into its numbers, where a space or a comma may also lie within one."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from core.errors import UserError
from core.i18n import Translator
from core.reading.numbers import excerpt, is_number
from core.tools.factoring.model import Number

_ = Translator("factor")

APART = "; "
MOST_NUMBERS = 100

_MARKS = (
    r"(?P<open>[(\[{])|(?P<close>[)\]}])|;|(?i:\b(?:y|i|and)\b)"
    r"|,\s++(?=[0-9])|(?<![0-9]),\s|(?<=[0-9]\s),"
)
_DOUBTFUL = r"|,\s"
"""A comma between a number and a sign or a bracket: the calculator reads ``2, (3)`` as 2 × 3."""
_BARE = r"[0-9][0-9.,]*+(?:\s++[0-9][0-9.,]*+)*+"


class Listing(NamedTuple):
    pieces: tuple[str, ...]
    """Each a number or an expression, as typed."""
    other: str = ""
    """The list that was meant, if a space or a comma that was read as part of a number was not."""

    def notes(self, numbers: Iterable[Number] = ()) -> list[str]:
        """Say how each doubtful spelling was read, given the numbers that the pieces came to."""
        said = [note for number in numbers for note in number.notes]
        if self.other:
            said.append(_("If you meant separate numbers, write {list}.", list=excerpt(self.other)))
        return list(dict.fromkeys(said))


class Ambiguous(UserError):
    """Text with two readings. Each of `readings` spells out one that has an answer."""

    def __init__(self, message: str, readings: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.readings = tuple(readings)


def split(text: str) -> Listing:
    """Return the numbers in a text. What can be read as one whole number is read so."""
    chunks = [part for chunk in _chunks(text, _MARKS) for part in _at_spaces(chunk.strip()) if part]
    if len(chunks) > MOST_NUMBERS:
        raise _too_many()
    readings = [_readings(chunk) for chunk in chunks]
    joined = [piece for together, _apart in readings for piece in together]
    parted = [piece for _together, apart in readings for piece in apart]
    if len(joined) > MOST_NUMBERS:
        raise _too_many()
    for chunk, (together, apart) in zip(chunks, readings, strict=True):
        if together == apart:
            continue
        if together != [chunk]:
            raise _two_readings(text, joined, parted)
        if re.fullmatch("[0-9]+,[0-9]+", chunk) and not _is_thousands(chunk):
            message = _(
                "“{text}” could be a decimal or two numbers. Only whole numbers have prime "
                "factors. For two numbers, write {list}.",
                text=excerpt(chunk),
                list=excerpt(APART.join(apart)),
            )
            raise Ambiguous(message, [APART.join(parted)])
    cut = [chunk for chunk in map(str.strip, _chunks(text, _MARKS + _DOUBTFUL)) if chunk]
    parted = max(parted, cut, key=len)
    if len(joined) == 1:  # padded as it was typed, so that the place of a fault in it holds
        joined = [" " * text.find(joined[0]) + joined[0]]
    return Listing(tuple(joined or [""]), APART.join(parted) if parted[len(joined) :] else "")


def split_arguments(words: Sequence[str]) -> Listing:
    """Like `split`, for a command line, where the shell has cut ``1 024`` in two."""
    for before, word in pairwise(words):
        if re.fullmatch("[0-9]{1,3} 0[0-9]{2}", both := f"{before} {word}"):
            raise _two_readings(both, [before + word], [before, str(int(word))])
    return split(APART.join(words))


def _chunks(text: str, marks: str) -> Iterator[str]:
    """Cut at each separator that is outside brackets."""
    start = depth = 0
    for mark in re.finditer(marks, text):
        if mark.lastgroup:
            depth += 1 if mark.lastgroup == "open" else -1
        elif depth <= 0:
            yield text[start : mark.start()]
            start = mark.end()
    yield text[start:]


def _at_spaces(chunk: str) -> list[str]:
    """In ``1,000 2,000`` or ``2,5 10`` the commas lie within numbers, so the spaces do not."""
    mixed = re.fullmatch(_BARE, chunk) and re.search(",[0-9]", chunk) and not is_number(chunk)
    return chunk.split() if mixed else [chunk]


def _readings(chunk: str) -> tuple[list[str], list[str]]:
    """Return a chunk's numbers with every possible group of thousands joined, and with the fewest.

    A group that begins with 0 is no number of its own, so both readings join it.
    """
    if not re.fullmatch(_BARE, chunk):
        return [chunk], [chunk]
    one, spaced = is_number(chunk), " ".join(chunk.split())
    if one and re.search(r"\.|^0|,(0[0-9]*)?$", chunk) and not _is_thousands(chunk):
        return [chunk], [chunk]

    def cut(group: str) -> list[str]:
        number = rf"[1-9][0-9]{{0,2}}(?:(?: {group})+|(?:,{group})+)(?![0-9.])|[^ ,]+"
        return re.findall(number, spaced)

    apart = cut("0[0-9]{2}")
    if one:
        return [chunk], apart if apart[1:] else [chunk]
    return cut("[0-9]{3}"), apart


def _is_thousands(chunk: str) -> bool:
    return bool(re.fullmatch("[1-9][0-9]{0,2}(,[0-9]{3})+", chunk))


def _two_readings(text: str, one: Sequence[str], other: Sequence[str]) -> Ambiguous:
    first, second = (
        APART.join(re.sub("[ ,]", "", each) if is_number(each) else each for each in reading)
        for reading in (one, other)
    )
    message = _(
        "“{text}” could be “{one}” or “{other}”. Write the one that you mean.",
        text=excerpt(text),
        one=excerpt(first),
        other=excerpt(second),
    )
    return Ambiguous(message, [first, second])


def _too_many() -> UserError:
    return UserError(_("The limit is {limit} numbers.", limit=MOST_NUMBERS))
