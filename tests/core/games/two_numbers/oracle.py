"""Brute force and the best trick by rank, written without the game's own search."""

from collections import Counter
from functools import cache
from itertools import combinations


def results(larger, smaller):
    return {
        "+": larger + smaller,
        "-": larger - smaller,
        "*": larger * smaller,
        "/": larger // smaller,
    }


@cache
def _every_pair(highest):
    """Every divisible pair, those with a 1 or equal numbers too, with the set of its results."""
    return [
        ((larger, smaller), frozenset(results(larger, smaller).values()))
        for smaller in range(1, highest + 1)
        for larger in range(smaller, highest + 1, smaller)
    ]


def solutions(clues, highest):
    """Return the pairs that give all of up to four clues, or nothing but clues of more."""
    shown = set(clues)
    if len(clues) <= 4:
        return [pair for pair, made in _every_pair(highest) if shown <= made]
    return [pair for pair, made in _every_pair(highest) if made <= shown]


def best_trick(dealt):
    """Return the share of (clues, pairs) that the best fixed trick solves.

    A trick takes the clues at two ranks as two operations, which fixes a pair. Finding either of
    two pairs counts as solving, since the clues that are left are a classic puzzle.
    """
    solved = Counter()
    for clues, pairs in dealt:
        ranks = {clue: rank for rank, clue in enumerate(sorted(clues))}
        for pair in pairs:
            known = [(ranks[n], sign) for sign, n in results(*pair).items() if n in ranks]
            solved.update(combinations(known, 2))
    return max(solved.values()) / len(dealt)


def written_digits(steps):
    """Return the digits in the equations of an explanation: a measure of the work in it."""
    lines = [line for step in steps for line in step.sums.split("\n") if "=" in line]
    return sum(character.isdigit() for line in lines if "<" not in line for character in line)
