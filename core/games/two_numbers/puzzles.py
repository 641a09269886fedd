"""The puzzles, and dealing them without repeats and evenly between two players."""

from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from core.play.dice import Dice

Pair = tuple[int, int]

_NEAR = 3
"""How many places apart, in order of difficulty, two matched puzzles may be."""


class Operation(Enum):
    SUM = "sum"
    DIFFERENCE = "difference"
    PRODUCT = "product"
    QUOTIENT = "quotient"


class Puzzle(NamedTuple):
    larger: int
    smaller: int
    order: tuple[Operation, ...] = tuple(Operation)
    """Which result each clue is, from left to right."""

    def value(self, operation: Operation) -> int:
        if operation is Operation.SUM:
            return self.larger + self.smaller
        if operation is Operation.DIFFERENCE:
            return self.larger - self.smaller
        if operation is Operation.PRODUCT:
            return self.larger * self.smaller
        return self.larger // self.smaller

    @property
    def pairs(self) -> tuple[Pair, ...]:
        return ((self.larger, self.smaller),)

    @property
    def clues(self) -> tuple[int, ...]:
        return tuple(map(self.value, self.order))


def difficulty(pair: Pair) -> tuple[int, int]:
    """Rank a pair by the work that it takes: the digits of its clues, then its product."""
    larger, smaller = pair
    product = larger * smaller
    return len(f"{larger + smaller}{larger - smaller}{product}{larger // smaller}"), product


def pairs(highest: int) -> list[Pair]:
    """Return every pair up to `highest` in which one number divides the other.

    Equal numbers and pairs with a 1 are left out: their clues give them away.
    """
    return [
        (larger, smaller)
        for smaller in range(2, highest // 2 + 1)
        for larger in range(2 * smaller, highest + 1, smaller)
    ]


@lru_cache(maxsize=1)
def by_difficulty(highest: int) -> Sequence[Pair]:
    return sorted(pairs(highest), key=difficulty)


def deal(dice: Dice, highest: int, rounds: int, players: int) -> list[list[Puzzle]]:
    """Return each player's puzzles. No pair comes twice until all have come once.

    The first player's do not depend on `players`, unless the pairs run short, so that one
    challenge code serves both those who play alone and those who play in twos.
    """
    ranked = by_difficulty(highest)
    used: set[int] = set()

    def take(near: int | None = None) -> int:
        if len(used) == len(ranked):
            used.clear()
        if near is None:
            while (place := dice.below(len(ranked))) in used:
                pass
        else:
            place = _free_neighbour(dice, near, used, len(ranked))
        used.add(place)
        return place

    hands: list[list[Puzzle]] = [[] for _ in range(players)]
    # Where there are pairs to spare, a second hand is dealt even for one player.
    seats = 2 if 2 * rounds <= len(ranked) else players
    for _ in range(rounds):
        places = [take()]
        if seats == 2:
            places.append(take(near=places[0]))
        # Either may be the slightly harder one, so chance decides who gets which.
        puzzles = [
            Puzzle(*ranked[p], tuple(dice.shuffled(Operation))) for p in dice.shuffled(places)
        ]
        for hand, puzzle in zip(hands, puzzles, strict=False):
            hand.append(puzzle)
    return hands


def _free_neighbour(dice: Dice, place: int, used: set[int], count: int) -> int:
    reach = min(_NEAR, 1 + count // 100)
    while True:
        nearby = range(max(0, place - reach), min(count, place + reach + 1))
        if free := [other for other in nearby if other != place and other not in used]:
            return dice.choice(free)
        reach += 1
