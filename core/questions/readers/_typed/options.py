"""Finds the lists among the lines: lettered, bulleted or numbered, on one line or several."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from core.progress import Progress
from core.questions.readers._typed import wording
from core.questions.readers._typed.lines import Line, runs_on

Kind = Literal["letter", "bullet", "number"]

_BOX = r"(?:\[ ?[^\]\s]?\ufe0f? ?\]|\((?: *|[xX*+✓✔•o])\))"
_SIGN = r"[^\w\s¿¡(\[]"
_BEFORE = (
    rf"(?:(?:{_BOX}|{_SIGN}|_++(?:[xX✓]_++)?|[(\[][^\W\d]{{2,10}}[)\]]|(?:[xXo]|OK)(?=\s)"
    r"|[xX](?= ?[A-Ha-h][.)]))\s{0,8}){0,6}?"
)
# P, Q and R open questions and answers, I and V are numbers, O is a bullet and X a tick.
_LETTER = re.compile(
    rf"({_BEFORE})(?:(?i:opci[oó]n?|option) )?([(\[]?)([A-HJ-NS-UWYZa-hj-ns-uwyz])"
    r"(\*?|[^\w\s.,;:()\[\]'’\"-]{1,2}(?=\)\s))"
    r"([. ]?\)(?:\.-|[.:-](?![\d.]))?|\]|\.-|\.(?![A-Za-z]\.)| ?[-–—:](?=\s)|\t)\s*+"
)
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi")
_NUMBER = re.compile(
    rf"({_BEFORE})(?:(?i:opci[oó]n?|option) )?\(?(\d{{1,2}}|(?i:{'|'.join(_ROMAN)})(?=[.)]\s))"
    r"(\.?\)|\.-|\.(?!\d)| ?[-–:](?=\s)|\t)\s*+"
)
_BULLET = re.compile(
    rf"((?:[-*+•] {{0,4}})?{_BOX}|(?:[^\w\s¿¡(\[{{}}\"'«“‘<$€£\\/.…,;:)\]#@`|]\ufe0f?){{1,3}}+"
    r"|o(?=\t))\s*+"
)
_FURTHEST = 40
"""Lines from one option to the next."""


@dataclass(slots=True)
class Option:
    kind: Kind
    label: str
    """Its letter or number, as written."""
    before: str
    """The signs ahead of that, or its bullet."""
    closer: str
    source: Line
    start: int
    """Where its text begins in `source`."""
    opener: str = ""
    more: list[Line] = field(default_factory=list)
    comment: list[Line] = field(default_factory=list)

    @property
    def lines(self) -> list[Line]:
        return [self.source.cut(self.start), *self.more]

    @property
    def text(self) -> str:
        """Its first line, with any marks."""
        return self.source.text[self.start :]

    @property
    def place(self) -> int:
        """What its label counts, from 0."""
        label = self.label.lower()
        if self.kind != "number":
            return ord(label) - ord("a")
        return _ROMAN.index(label) if label in _ROMAN else int(label) - 1

    @property
    def boxed(self) -> bool:
        return any(sign in self.before for sign in "[(☐☑☒□○◯●")


@dataclass(slots=True)
class Run:
    """Two or more items of one list. Whether they are a question's options is decided later."""

    options: list[Option]
    lines: list[Line]

    @property
    def kind(self) -> Kind:
        return self.options[0].kind

    @property
    def sure(self) -> bool:
        """Whether it is of a kind that prose seldom has."""
        first = self.options[0]
        return self.kind == "letter" or first.boxed or first.text[:4] in ("[ ] ", "[x] ", "[X] ")


def option(line: Line) -> Option | None:
    """Return the line as an item of a list, if it can be one."""
    text = line.text
    if line.code or (text[:3].isalpha() and text[:2].lower() not in ("op", "ii")):
        return None
    if found := _LETTER.match(text):
        before, opener, letter, sign, closer = found.groups()
        return Option("letter", letter, before + sign, closer, line, found.end(), opener)
    if line.heading:
        return None
    if found := _NUMBER.match(text):
        return Option("number", found[2], found[1], found[3], line, found.end())
    return _bulleted(line)


def _bulleted(line: Line) -> Option | None:
    text = line.text
    if found := _BULLET.match(text):
        item = Option("bullet", "", found[1], "", line, found.end())
        if item.boxed or not (
            wording.ANSWER.match(text)
            or ((named := wording.FIELD.match(text)) and ":" in named[0])
            or wording.start(line)
        ):
            return item
    return None


def group(lines: list[Line], progress: Progress) -> list[Line | Run]:
    """Return the lines, with those of each list gathered into a `Run`."""
    items = [option(line) for line in lines]
    _spare_initials(items)
    _spare_numbers(items)
    grouped: list[Line | Run] = []
    at = 0
    while at < len(lines):
        progress.check()
        first = items[at]
        run = None
        if first and (first.kind != "number" or first.place in (-1, 0)):
            run = _run(lines, items, at, first)
        grouped.append(run or lines[at])
        at += len(run.lines) if run else 1
    return grouped


def _spare_initials(items: list[Option | None]) -> None:
    """After a bullet, the letter of "A. Machado" or "E. coli" is a label only among others."""
    lettered = [(at, item) for at, item in enumerate(items) if item and item.kind == "letter"]
    for place, (at, item) in enumerate(lettered):
        if item.closer == "." and item.label.isupper() and item.before.endswith(" "):
            in_turn = any(
                other.place == item.place + step and abs(other_at - at) < _FURTHEST
                for step in (-1, 1)
                for other_at, other in lettered[place + step : place + step + 1]
            )
            if not in_turn:
                items[at] = _bulleted(item.source) or item


def _spare_numbers(items: list[Option | None]) -> None:
    """Beside a plain bullet, the number of "- 5 - 10 km" is a part of its answer."""
    for step in (1, -1):
        for at, beside in pairwise(range(len(items))[::step]):
            plain, item = items[at], items[beside]
            if plain and plain.kind == "bullet" and item and item.kind == "number" and item.before:
                is_level = item.source.indent == plain.source.indent
                items[beside] = (is_level and _bulleted(item.source)) or item


def _run(lines: list[Line], items: list[Option | None], start: int, first: Option) -> Run | None:
    if _heads_a_list(items, start):
        return None
    found, at = [first], start
    while following := _next(lines, items, at, found):
        _attach(found[-1], lines[at + 1 : following[0]])
        at = following[0]
        found.append(following[1])
    if len(found) < 2:
        return None
    last, end = found[-1], at + 1
    while end < len(lines) and _carries_on(lines, items, end, found):
        end += 1
    _attach(last, lines[at + 1 : end])
    if first.kind == "letter" and len({item.place for item in found}) == len(found):
        found.sort(key=lambda item: item.place)  # options in columns read a, c, b, d
    return Run(found, lines[start:end])


def _heads_a_list(items: list[Option | None], at: int) -> bool:
    """Return whether an item is itself the question of the list under it."""
    item, below = items[at], items[at + 1] if at + 1 < len(items) else None
    if not item or not below:
        return False
    if item.kind == "letter":  # "E. coli is…"
        return below.kind == "letter" and below.place == 0 and item.closer == "." != below.closer
    if item.kind == "number":
        is_alike = below.closer == item.closer and below.source.indent >= item.source.indent
        return below.kind == "number" and is_alike and below.place == 0 <= item.place
    opens = below.kind == "letter" or below.source.indent > item.source.indent
    return opens and not item.boxed and item.source.text.endswith("?")


def _next(
    lines: list[Line], items: list[Option | None], at: int, found: list[Option]
) -> tuple[int, Option] | None:
    last = found[-1]
    for place in range(at + 1, min(at + _FURTHEST, len(lines))):
        line, item = lines[place], items[place]
        if line.ruled or line.aside != last.source.aside or _heads_a_list(items, place):
            return None
        if item and item.kind == last.kind and item.boxed >= (last.boxed and _under(line, last)):
            return (place, item) if _follows(item, found, adjoins=place == at + 1) else None
        if line.code:
            continue
        if line.heading or wording.start(line) or wording.ANSWER.match(line.text):
            return None
        if last.kind != "letter" and not (
            _is_empty(last) or (_under(line, last) and (not item or last.boxed)) or _wraps(line)
        ):
            return None
        if last.kind == "number" and item:
            return None
    return None


def _follows(item: Option, found: list[Option], adjoins: bool) -> bool:
    last = found[-1]
    if item.kind == "bullet":
        # After an empty line, a list that had none between its items is over.
        spaced = len(found) < 2 or last.source.gap or not adjoins
        return (spaced or not item.source.gap) and (item.boxed or not found[0].boxed or adjoins)
    if item.kind == "number":
        return item.place == last.place + 1 and item.closer == last.closer
    if item.place == last.place + 1:
        return True
    repeats = _is_empty(item) or any(item.text == other.text for other in found[:8])
    if repeats or item.source.gap > last.source.gap:
        return False  # the right one, said again
    return adjoins and 0 < item.place < 8 and found[0].place == 0 and len(found) < 8


def _carries_on(
    lines: list[Line], items: list[Option | None], at: int, found: list[Option]
) -> bool:
    """Return whether a line after a list's last item still belongs to it."""
    line, last, before = lines[at], found[-1], lines[at - 1]
    if line.ruled or line.heading or line.aside != last.source.aside:
        return False
    if line.code:
        had_code = any(more.code for more in found[-2].more)
        return (had_code or _is_empty(last)) and (before.code or before is last.source)
    if wording.start(line) or wording.is_label(line) or wording.KEY_TITLE.match(line.text):
        return False
    if before is last.source and _is_empty(last):
        return True
    if line.gap or len(line.text) < 2 or wording.VERDICT.match(line.text):
        return False
    if item := items[at]:
        return item.kind == "bullet" and _under(line, last) and bool(found[-2].comment)
    below = items[at + 1] if at + 1 < len(items) else None
    if below and (below.kind == "bullet" or below.place == 0) and below.kind == last.kind:
        return False  # it is the next question
    unfinished = len(before.text) > 60 and (before.text[-1].isalpha() or runs_on(before))
    return _under(line, last) or _wraps(line) or (unfinished and not wording.asks(line.text))


def _attach(item: Option, lines: list[Line]) -> None:
    for line in lines:
        opened = any(start.match(line.text) for start in (wording.FIELD, wording.VERDICT, _BULLET))
        remarks = opened or line.gap or line.text.startswith("... ")
        said = item.more or not _is_empty(item)
        is_comment = item.comment or (remarks and said and not line.code and line.text)
        (item.comment if is_comment else item.more).append(line)


def _is_empty(item: Option) -> bool:
    return item.start == len(item.source.text) and not item.source.pictures


def _under(line: Line, item: Option) -> bool:
    return line.indent > item.source.indent


def _wraps(line: Line) -> bool:
    return not line.gap and line.text[:1].islower() and not wording.asks(line.text)
