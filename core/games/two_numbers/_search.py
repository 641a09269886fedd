"""Finds every pair that fits some clues.

Any two of a pair's four results fix the pair. So trying two clues as two operations finds all the
pairs that fit, in a time that does not depend on the highest number.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations, permutations
from math import isqrt

from core.games.two_numbers.puzzles import Operation, Pair, Puzzle

Reading = Mapping[Operation, int]
"""Two clues, each taken as the result of an operation."""


def nearest(reading: Reading) -> Pair:
    """Return the two numbers that a reading leads to, with the smaller one rounded down."""
    match reading:
        case {Operation.DIFFERENCE: difference, Operation.SUM: total}:
            smaller = (total - difference) // 2
        case {Operation.DIFFERENCE: difference, Operation.QUOTIENT: quotient}:
            smaller = difference // (quotient - 1)
        case {Operation.SUM: total, Operation.QUOTIENT: quotient}:
            smaller = total // (quotient + 1)
        case {Operation.PRODUCT: product, Operation.QUOTIENT: quotient}:
            smaller = isqrt(product // quotient)
        case {Operation.PRODUCT: product, Operation.DIFFERENCE: difference}:
            smaller = (isqrt(difference**2 + 4 * product) - difference) // 2
        case _:
            total, product = reading[Operation.SUM], reading[Operation.PRODUCT]
            smaller = (total - isqrt(max(0, total**2 - 4 * product))) // 2
            smaller -= smaller * (total - smaller) > product
    if Operation.QUOTIENT in reading:
        return smaller * reading[Operation.QUOTIENT], smaller
    if Operation.DIFFERENCE in reading:
        return smaller + reading[Operation.DIFFERENCE], smaller
    return reading[Operation.SUM] - smaller, smaller


def exact(reading: Reading) -> Pair | None:
    """Return the two whole numbers that give a reading, whether or not one divides the other."""
    puzzle = Puzzle(*(pair := nearest(reading)))
    fits = puzzle.smaller > 0 and all(puzzle.value(each) == reading[each] for each in reading)
    return pair if fits else None


def fits(pair: Pair, clues: Sequence[int]) -> bool:
    """Return whether a pair gives all of up to four clues, or gives nothing but clues of more."""
    results = set(Puzzle(*pair).clues)
    return results >= set(clues) if len(clues) <= len(Operation) else results <= set(clues)


def fitting(clues: Sequence[int], highest: int) -> set[Pair]:
    """Return the divisible pairs that fit clues above 1, those with a 1 or equal numbers too."""
    values = sorted(set(clues))
    if len(clues) > len(Operation):  # the sum and the difference are then among the clues
        readings = [
            {Operation.DIFFERENCE: low, Operation.SUM: high}
            for low, high in combinations(values, 2)
        ]
    else:  # every clue is a result, so any two will do
        readings = [dict(zip(two, values, strict=False)) for two in permutations(Operation, 2)]
    return {
        pair
        for pair in map(exact, readings)
        if pair and pair[0] <= highest and pair[0] % pair[1] == 0 and fits(pair, clues)
    }
