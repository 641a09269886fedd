"""One seat's side of the game: its secret, attempts, notepad and help."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from core.games.picas_fijas.deduction import Fact
from core.games.picas_fijas.rules import Clue, Rating, rate


class Mark(StrEnum):
    """What a player has noted about a digit, or about a digit in one place."""

    NONE = "none"
    IN = "in"
    OUT = "out"


class Aid(StrEnum):
    """Help that stays on until it is switched off."""

    COUNT = "count"
    WARNING = "warning"


class DigitHint(NamedTuple):
    """Of the `total` numbers still possible, `holding` have this digit."""

    digit: str
    holding: int
    total: int

    @property
    def mark(self) -> Mark:
        """What is certain about the digit."""
        return {0: Mark.OUT, self.total: Mark.IN}.get(self.holding, Mark.NONE)


class HintTaken(NamedTuple):
    """A hint with reasons. The coach works its words out again from the clues and these notes."""

    notes: frozenset[Fact]
    """The notepad when it was asked for."""
    presses: int = 1
    """1 says where to look, 2 what follows and 3 why."""


class Figures(NamedTuple):
    """Turns played, and the picas and fijas that a turn earned on average."""

    turns: int
    picas: Fraction
    fijas: Fraction


def figures(clues: Sequence[Clue]) -> Figures:
    """Return totals over turns, the winning turn included."""
    turns = max(1, len(clues))
    picas, fijas = sum(clue.picas for clue in clues), sum(clue.fijas for clue in clues)
    return Figures(len(clues), Fraction(picas, turns), Fraction(fijas, turns))


@dataclass
class Board:
    limit: int
    secret: str | None = None
    """The number to be found; None until someone has typed or revealed it."""
    clues: list[Clue] = field(default_factory=list)
    marks: dict[str, Mark] = field(default_factory=dict)
    aids: set[Aid] = field(default_factory=set)
    digit_hint: DigitHint | None = None
    guess_hint: str | None = None
    """The hints taken for the coming attempt."""
    helped: bool = False
    stopped: bool = False
    time_ms: int = 0
    places: dict[tuple[str, int], Mark] = field(default_factory=dict)
    """The marks on a digit in a place, counted from 0."""
    hint: HintTaken | None = None
    guided: bool = False
    """Whether this is a first game, in which a guide says what to do."""

    @property
    def notes(self) -> frozenset[Fact]:
        """All that the notepad claims."""
        marks = [*(((digit, None), m) for digit, m in self.marks.items()), *self.places.items()]
        return frozenset(
            Fact(int(digit), place, mark is Mark.IN)
            for (digit, place), mark in marks
            if mark is not Mark.NONE
        )

    def write(self, fact: Fact) -> None:
        """Put a fact in the notepad, and rub out the marks that deny it."""
        for note in self.notes:
            if _denies(fact, note) or _denies(note, fact):
                self._set(note, Mark.NONE)
        self._set(fact, Mark.IN if fact.holds else Mark.OUT)
        if fact.holds:
            self.marks[str(fact.digit)] = Mark.IN

    def _set(self, fact: Fact, mark: Mark) -> None:
        if fact.place is None:
            self.marks[str(fact.digit)] = mark
        else:
            self.places[str(fact.digit), fact.place] = mark

    @property
    def solved_in(self) -> int | None:
        return len(self.clues) if self.clues and self.clues[-1].wins else None

    @property
    def playing(self) -> bool:
        return self.solved_in is None and not self.stopped and len(self.clues) < self.limit

    @property
    def rating(self) -> Rating:
        return rate(self.solved_in, self.limit)


def _denies(fact: Fact, other: Fact) -> bool:
    """Whether `fact` puts a digit in a place, and so leaves no room for `other`."""
    if not fact.holds or fact.place is None:
        return False
    if other.place is None:
        return other == Fact(fact.digit, None, False)
    return other.holds and (other.digit == fact.digit) != (other.place == fact.place)
