"""How much working a series takes, found by a solver that knows no kind and no level.

A move turns a row into others: its jumps, its ratios, every other term... A row is explained once
it repeats, or is a run of primes. The effort is the digits read and written in the shortest such
working, where each move also counts those tried before it.
"""

from functools import cache
from itertools import pairwise
from math import inf
from statistics import mean

from core.play.dice import Dice
from core.puzzles import find_kind
from tests.core.games.series.oracle import table

MOST_MOVES = 3


def digits(row):
    return sum(len(str(abs(term))) for term in row)


def repeats(row):
    return any(row[size:] == row[:-size] for size in (1, 2, 3) if len(row) >= 2 * size)


def is_primes(row):
    primes = table("primes")
    return row[0] in primes and tuple(primes[primes.index(row[0]) :][: len(row)]) == row


def moves(row):
    """Yield the rows that each move leaves to be explained, the commonest moves first."""
    yield [[b - a for a, b in pairwise(row)]]
    for ordered in (row, row[::-1]):
        if all(a and b % a == 0 for a, b in pairwise(ordered)):
            yield [[b // a for a, b in pairwise(ordered)]]
    for name in ("squares", "cubes"):
        if all(term in table(name) for term in row):
            yield [[table(name).index(term) for term in row]]
    if len(row) >= 7:
        yield [row[::2], row[1::2]]
    for count in (2, 3):
        yield [[row[n] - sum(row[n - count : n]) for n in range(count, len(row))]]
    yield [[c - a * b for a, b, c in zip(row, row[1:], row[2:], strict=False)]]
    if len(row) >= 7:
        for root in range(1, 7):
            yield [[term - (root + n) ** 2 for n, term in enumerate(row)]]


@cache
def effort(row, left=MOST_MOVES):
    if repeats(row):
        return digits(row)
    if len(row) > 3 and is_primes(row):
        return 3 * digits(row)  # each is tried for divisors
    least, tried = inf, 0
    for made in moves(row) if left and len(row) > 2 else ():
        least = min(least, tried + sum(effort(tuple(each), left - 1) for each in made))
        tried += sum(map(digits, made))
    return digits(row) + least


def of_puzzle(puzzle):
    return effort(tuple(int(clue or puzzle.answer) for clue in puzzle.clues))


def of_level(level, count):
    kind, dice = find_kind("series"), Dice("effort", level)
    return mean(of_puzzle(kind.deal(dice, level)) for _ in range(count))
