"""Checks of deductions against every number, which share no code with the engine."""

import random
from functools import cache, reduce
from operator import and_

from tests.core.games.picas_fijas import oracle


@cache
def _placed(length):
    """For each digit and place, the numbers that have it there, as the bits of an integer."""
    numbers = oracle.everything(length)
    columns = ["".join(number[place] for number in numbers) for place in range(length)]
    return [
        [
            int(column.translate({48 + d: "01"[d == digit] for d in range(10)}), 2)
            for column in columns
        ]
        for digit in range(10)
    ]


def allowed(length, leading_zero=False):
    every = sum(places[0] for places in _placed(length))
    return every if leading_zero else every & ~_placed(length)[0][0]


def having(length, fact):
    digit, place, holds = fact
    places = _placed(length)[digit]
    numbers = sum(places) if place is None else places[place]
    return numbers if holds else ~numbers


@cache
def giving(clue):
    length = len(clue.guess)

    def exactly(count, sets):
        tallies = [-1] + [0] * length
        for each in sets:
            tallies = [
                t & ~each | (tallies[n - 1] & each if n else 0) for n, t in enumerate(tallies)
            ]
        return tallies[count]

    digits = list(map(int, clue.guess))
    present = [having(length, (digit, None, True)) for digit in digits]
    placed = [having(length, (digit, place, True)) for place, digit in enumerate(digits)]
    return exactly(clue.fijas, placed) & exactly(clue.fijas + clue.picas, present)


def left(length, clues=(), facts=(), leading_zero=False):
    sets = [*map(giving, clues), *(having(length, fact) for fact in facts)]
    return reduce(and_, sets, allowed(length, leading_zero))


def follows(length, fact, clues=(), facts=(), leading_zero=False):
    """Whether `fact` must hold; for None, whether the clues and facts contradict one another."""
    numbers = left(length, clues, facts, leading_zero)
    return not (numbers & ~having(length, fact) if fact else numbers)


def proved(length, clues, leading_zero=False):
    """The digits that are in, out or placed in every number that fits."""
    numbers = left(length, clues, (), leading_zero)
    facts = [(digit, None, holds) for digit in range(10) for holds in (True, False)]
    facts += [(digit, place, True) for digit in range(10) for place in range(length)]
    return {fact for fact in facts if not numbers & ~having(length, fact)}


def check_json(steps, clues, leading_zero=False, known=None):
    """Check steps as `picas explain` prints them, and return their facts by id."""
    length, inside, known = len(clues[0].guess), known is not None, dict(known or {})
    for step in steps:
        assert step["id"] not in known
        fact = step["fact"] and (
            step["fact"]["digit"],
            step["fact"]["place"],
            step["fact"]["holds"],
        )
        assert (fact is None) == (inside and step is steps[-1])
        if "suppose" in step:
            assert not inside
            opposite = (*fact[:2], not fact[2])
            check_json(step["suppose"], clues, leading_zero, {**known, step["id"]: opposite})
        else:
            assert len(step["clues"]) <= 2
            read, used = [clues[i] for i in step["clues"]], [known[i] for i in step["uses"]]
            assert follows(length, fact, read, used, leading_zero), step
        known[step["id"]] = fact
    return known


def positions(length, count, leading_zero=False):
    """Seeded secrets, each with the clues of a player who changes a few digits at a time."""
    rng = random.Random(length)
    for _ in range(count):
        secret = "0"
        while secret == "0" or (secret[0] == "0" and not leading_zero):
            secret = "".join(rng.sample("0123456789", length))
        digits, clues = rng.sample("0123456789", 10), []
        for _ in range(rng.randint(1, length + 3)):
            for _ in range(rng.choice([1, 2, 3, 9])):
                i, j = rng.randrange(length), rng.randrange(10)
                digits[i], digits[j] = digits[j], digits[i]
            clues.append(oracle.clue(secret, "".join(digits[:length])))
        yield secret, clues
