"""Facts about the secret, and sets of them held as the bits of an integer."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from core.games.picas_fijas.rules import LENGTHS, Clue


class Fact(NamedTuple):
    """The digit is in the secret or, with a place counted from 0, it goes there."""

    digit: int
    place: int | None = None
    holds: bool = True
    """False denies it."""

    @property
    def opposite(self) -> "Fact":
        return Fact(self.digit, self.place, not self.holds)

    def true_of(self, number: str) -> bool:
        digits = number if self.place is None else number[self.place]
        return (str(self.digit) in digits) == self.holds


# In the order in which a sentence lists them. Each denial is _HALF bits above its fact.
_FACTS = [
    Fact(digit, place, holds)
    for holds in (True, False)
    for place in (None, *range(max(LENGTHS)))
    for digit in range(10)
]
_HALF = len(_FACTS) // 2
BIT = {fact: 1 << index for index, fact in enumerate(_FACTS)}
NO_LEADING_ZERO = Fact(0, 0, False)


def bits(facts: Iterable[Fact]) -> int:
    return sum({BIT[fact] for fact in facts})


def members(facts: int) -> Iterator[Fact]:
    while facts:
        lowest = facts & -facts
        yield _FACTS[lowest.bit_length() - 1]
        facts ^= lowest


def opposites(facts: int) -> int:
    return facts >> _HALF | (facts & (1 << _HALF) - 1) << _HALF


MAIN = bits(fact for fact in _FACTS if fact.holds or fact.place is None)
"""The facts that a player is after: a digit is in, out or placed."""


@cache
def implied(fact: Fact, length: int) -> int:
    """Return a fact with what goes without saying once it is known."""
    digit, place, holds = fact
    elsewhere = [Fact(digit, other, False) for other in range(length) if other != place]
    if place is None and not holds:
        return bits([fact, *elsewhere])
    if place is not None and holds:
        rivals = [Fact(other, place, False) for other in range(10) if other != digit]
        return bits([fact, Fact(digit), *elsewhere, *rivals])
    return BIT[fact]


def certain(length: int, clues: Sequence[Clue], leading_zero: bool) -> int:
    """Return the facts that are true of every number that fits the clues."""
    from core.games.picas_fijas.candidates import possible  # NumPy is slow to import

    numbers = possible(length, clues, leading_zero=leading_zero)
    if not numbers.size:
        raise ValueError("the clues contradict one another")
    found = []
    for digit in range(10):
        there = numbers == digit
        for place, column in ((None, there.any(axis=0)), *enumerate(there)):
            if column.all() or not column.any():
                found.append(Fact(digit, place, bool(column[0])))
    return bits(found)
