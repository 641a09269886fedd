"""Readings of a series that no kind deals, and that a player may well find all the same."""

from collections.abc import Collection

from core.games.series.explanation import steps
from core.games.series.fitting import ANYTHING, either, solve
from core.games.series.kinds.adding import Arithmetic, Fibonacci
from core.games.series.kinds.famous import Primes, Squares, Triangular
from core.games.series.kinds.multiplying import Geometric
from core.games.series.series import Kind, Shown

_CYCLES = ((1, 3, 6), (1, 4, 7), (2, 2, 7), (2, 3, 8))
"""The row of jumps, how many of them repeat, and the fewest places in which the repeat shows."""

_JUMPS_IN_TURN = 7
"""The fewest places that show three jumps of each turn."""

_SIMPLE: tuple[type[Kind], ...] = (Arithmetic, Geometric, Fibonacci, Primes, Squares, Triangular)


def repeating_jumps(shown: Shown, twice: bool = False) -> Collection[int]:
    """Return the answers under which a group of jumps, or of jumps between jumps, repeats.

    It is enough for the group to begin again, unless it must come `twice` in full.
    """

    def cycle(order: int, size: int) -> Collection[int]:
        def law(terms: list[int]) -> list[int]:
            jumps = steps(terms, order)
            return [later - jump for jump, later in zip(jumps, jumps[size:], strict=False)]

        found = solve(shown, law)
        return () if found is ANYTHING else found  # a rule that allows any number suggests none

    return either(
        *(
            cycle(order, size)
            for order, size, least in _CYCLES
            if len(shown) >= max(least, order + 2 * size if twice else 0)
        )
    )


def jumps_in_turn(shown: Shown) -> Collection[int]:
    """Return the answers under which every other jump changes evenly: +2, +4, +4, +4, +6, +4."""

    def law(terms: list[int]) -> list[int]:
        jumps = steps(terms, 1)
        return [*steps(jumps[::2], 2), *steps(jumps[1::2], 2)]

    found = solve(shown, law) if len(shown) >= _JUMPS_IN_TURN else ()
    return () if found is ANYTHING else found


def strand_alone(shown: Shown) -> Collection[int]:
    """Return the answers of every other term, read as a simple series whatever lies between."""
    strand = shown[shown.index(None) % 2 :: 2]
    return either(*(kind.answers(strand) for kind in _SIMPLE))
