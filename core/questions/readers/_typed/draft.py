"""A test as it was found, before anything is made of it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from core.questions.readers._typed import marks, wording
from core.questions.readers._typed.lines import Line
from core.questions.readers._typed.options import Run


@dataclass(slots=True)
class Draft:
    line: int
    category: str
    stem: list[Line]
    number: tuple[int, ...] = ()
    labelled: bool = False
    """Whether a number or a word such as "Question" opens it."""
    named: bool = False
    """Whether that word does."""
    heading: int = 0
    run: Run | None = None
    closed: bool = False
    """Whether its answer or explanation has begun."""
    said: list[str] = field(default_factory=list)
    """What its answer lines, and the key, give as the right answer."""
    hints: list[str] = field(default_factory=list)
    """Lines that may give it or only explain it, such as the first under "Solution"."""
    explanation: list[Line] = field(default_factory=list)
    after: list[Line] = field(default_factory=list)
    """Text under its options that nothing introduces."""
    level: str = ""
    doubts: list[str] = field(default_factory=list)

    @property
    def open(self) -> bool:
        """Whether more text would still be a part of what it asks."""
        return not (self.run or self.closed)

    @property
    def asks(self) -> bool:
        return any(wording.asks(line.text) for line in self.stem[:2] + self.stem[-3:])

    @property
    def is_title(self) -> bool:
        """Whether it is a heading with nothing of a question about it."""
        if not self.heading or self.named or not self.stem or self.said or self.hints:
            return False
        if self.run:
            return not (self.run.sure or self.asks or self.labelled or marks.seen_in(self.run))
        return not wording.asks(self.stem[0].text)


@dataclass(slots=True)
class Entry:
    """What a key says about one question."""

    line: int
    number: tuple[int, ...]
    text: str
    said: str = ""
    """An answer line under it."""
    section: str = ""
    """The title just above it."""
    heading: int = 0
    more: list[Line] = field(default_factory=list)


class Passage(NamedTuple):
    """A text whose first line says that it is for several questions."""

    start: int
    """The count of questions before it."""
    category: str
    lines: list[Line]


@dataclass
class Test:
    drafts: list[Draft] = field(default_factory=list)
    keys: list[tuple[int, list[Entry]]] = field(default_factory=list)
    """Each key, with the count of questions before it."""
    passages: list[Passage] = field(default_factory=list)
    strays: list[list[Line]] = field(default_factory=list)
    """Stretches of text that belong to no question."""
