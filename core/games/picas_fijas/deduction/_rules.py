"""The rules of deduction. Each is a limit: at most so many of these facts are true.

Once that many are known, the others are false; one more is a contradiction. "Attempt 1 has two
hits" gives two limits: at most two of its digits are in, and at most the rest are out.
"""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum, StrEnum
from itertools import combinations, permutations
from typing import NamedTuple

from core.games.picas_fijas.deduction._facts import Fact, bits, opposites
from core.games.picas_fijas.rules import Clue


class Difficulty(IntEnum):
    ONE_CLUE = 1
    """Counting within one clue, and the last digit for a place or place for a digit."""
    TWO_CLUES = 2
    SUPPOSITION = 3


class Rule(StrEnum):
    """A hit is a fija or a pica. A missing digit is one of the secret's that a guess lacks."""

    IMPLIED = "implied"
    HITS_FOUND = "hits-found"
    HITS_LEFT = "hits-left"
    MISSING_FOUND = "missing-found"
    MISSING_LEFT = "missing-left"
    FIJAS_FOUND = "fijas-found"
    FIJAS_LEFT = "fijas-left"
    PICAS_FOUND = "picas-found"
    DIGITS_FOUND = "digits-found"
    DIGITS_LEFT = "digits-left"
    LAST_DIGIT = "last-digit"
    LAST_PLACE = "last-place"
    COMPARE_HITS = "compare-hits"
    COMPARE_FIJAS = "compare-fijas"
    MANY_HITS = "many-hits"
    FEW_HITS = "few-hits"
    SUPPOSE = "suppose"


class Step(NamedTuple):
    """One use of a rule."""

    rule: Rule
    clues: tuple[int, ...]
    """Indexes of the clues that it reads."""
    facts: tuple[Fact, ...]
    """What follows; nothing, if it is a contradiction."""
    uses: tuple[Fact, ...] = ()
    """The facts found earlier that it needs."""
    counted: tuple[Fact, ...] = ()
    """What the rule counts: `uses`, or what they imply, as "4 is out" does "4 is not first"."""
    inner: tuple["Step", ...] = ()
    """In a supposition, the way from the opposite of its fact to a contradiction."""

    @property
    def difficulty(self) -> Difficulty:
        if self.inner:
            return Difficulty.SUPPOSITION
        return Difficulty.TWO_CLUES if len(self.clues) == 2 else Difficulty.ONE_CLUE


class Limit(NamedTuple):
    facts: int
    most: int
    rule: Rule
    clues: tuple[int, ...]
    effort: int
    """How hard its sentence is to follow, before the facts that it uses are added."""


def hits(clue: Clue) -> int:
    return clue.fijas + clue.picas


def digits_of(clue: Clue) -> list[int]:
    return [int(digit) for digit in clue.guess]


def limits(length: int, clues: Sequence[Clue], hardest: Difficulty) -> list[Limit]:
    found = list(_of_the_game(length))
    for index, clue in enumerate(clues):
        found += _of_one_clue(index, clue)
    if hardest >= Difficulty.TWO_CLUES:
        found += _of_two_clues(length, clues)
    return found


def _present(digits: Iterable[int]) -> int:
    return bits(map(Fact, digits))


def _as_guessed(clue: Clue) -> int:
    return bits(Fact(digit, place) for place, digit in enumerate(digits_of(clue)))


_ALL = _present(range(10))


def _of_the_game(length: int) -> Iterator[Limit]:
    yield Limit(_ALL, length, Rule.DIGITS_FOUND, (), 2)
    yield Limit(opposites(_ALL), 10 - length, Rule.DIGITS_LEFT, (), 2)
    for digit in range(10):
        nowhere = [Fact(digit), *(Fact(digit, place, False) for place in range(length))]
        yield Limit(bits(nowhere), length, Rule.LAST_PLACE, (), 3)
    for place in range(length):
        empty = bits(Fact(digit, place, False) for digit in range(10))
        yield Limit(empty, 9, Rule.LAST_DIGIT, (), 3)


def _of_one_clue(index: int, clue: Clue) -> Iterator[Limit]:
    length, read = len(clue.guess), (index,)
    tried, placed, missing = _present(digits_of(clue)), _as_guessed(clue), length - hits(clue)
    yield Limit(tried, hits(clue), Rule.HITS_FOUND, read, 2)
    yield Limit(opposites(tried), missing, Rule.HITS_LEFT, read, 2)
    yield Limit(placed, clue.fijas, Rule.FIJAS_FOUND, read, 3)
    yield Limit(opposites(placed), length - clue.fijas, Rule.FIJAS_LEFT, read, 3)
    yield Limit(_ALL ^ tried, missing, Rule.MISSING_FOUND, read, 5)
    yield Limit(opposites(_ALL ^ tried), 10 - length - missing, Rule.MISSING_LEFT, read, 5)
    if clue.fijas:  # with none, counting the hits says as much
        # A pica is two facts, "in" and "not there". No group of one pica too many has them all.
        picas = [bits([Fact(d), Fact(d, place, False)]) for place, d in enumerate(digits_of(clue))]
        for group in combinations(picas, clue.picas + 1):
            yield Limit(sum(group), 2 * clue.picas + 1, Rule.PICAS_FOUND, read, 4 + clue.picas)


def _of_two_clues(length: int, clues: Sequence[Clue]) -> Iterator[Limit]:
    tried = [_present(digits_of(clue)) for clue in clues]
    placed = [_as_guessed(clue) for clue in clues]
    for a, b in permutations(range(len(clues)), 2):
        for rule, old, new, gain in (
            (Rule.COMPARE_HITS, tried[a], tried[b], hits(clues[b]) - hits(clues[a])),
            (Rule.COMPARE_FIJAS, placed[a], placed[b], clues[b].fijas - clues[a].fijas),
        ):
            changes = (old & ~new).bit_count()
            if rule is Rule.COMPARE_FIJAS and changes == 1 and not gain:
                # One place cannot hold both digits, so it holds neither.
                yield Limit(old ^ new, 0, rule, (a, b), 6)
            elif 0 < changes < length:
                # Each old digit that scored and each new one that does not takes one off the gain.
                setbacks = old & ~new | opposites(new & ~old)
                yield Limit(setbacks, changes - gain, rule, (a, b), 4 + 2 * changes)
        if a < b and tried[a] != tried[b]:
            # The two clues' hits, less the digits counted twice, plus those in neither: the length.
            both, neither = tried[a] & tried[b], _ALL & ~(tried[a] | tried[b])
            excess = hits(clues[a]) + hits(clues[b]) - length
            shared = both.bit_count()
            effort = 7 + 2 * shared
            yield Limit(opposites(both) | neither, shared - excess, Rule.MANY_HITS, (a, b), effort)
            most = neither.bit_count() + excess
            yield Limit(both | opposites(neither), most, Rule.FEW_HITS, (a, b), effort)
