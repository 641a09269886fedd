"""What each of the ten levels of single puzzles deals.

The game's kinds must go on drawing what released codes dealt, and some draw only a few rows. Where
a level needs more of them, or easier ones, it draws the terms here and the kind explains them.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import accumulate
from typing import NamedTuple

from core.games.series import _rivals, dealer, tables
from core.games.series.kinds.adding import Cycle
from core.games.series.series import KINDS, LARGEST, Kind
from core.play.dice import Dice

_Draw = Callable[[Dice], Sequence[int]]

_LONG_ROW = 8
"""From this many places on, a player may try every other term alone."""


class _Source(NamedTuple):
    kind: str
    draw: _Draw | None = None
    """None for the kind's own."""
    first_gap: int = 2
    """The earliest place for the gap. A negative one counts from the end."""


def _equal_steps(dice: Dice, sizes: Sequence[int], highest: int, sign: int) -> Sequence[int]:
    step = dice.choice(sizes)
    least = dice.between(0, highest - 5 * step)
    return [least + step * n for n in range(6)][::sign]


def _times_table(dice: Dice, tables: Sequence[int]) -> Sequence[int]:
    table, first = dice.choice(tables), dice.between(1, 7)
    return [table * n for n in range(first, first + 6)]


def _equal_ratios(dice: Dice, ratios: Sequence[int], most: int, sign: int = 1) -> Sequence[int]:
    ratio, first = dice.choice(ratios), dice.between(1, most)
    return [first * ratio**n for n in range(5)][::sign]


def _two_steps(dice: Dice) -> Sequence[int]:
    one, other = dice.sample(range(1, 10), 2)
    jumps = [one, other * dice.choice((1, -1))] * 3
    return list(accumulate(jumps, initial=dice.between(25, 60)))


def _growing_jumps(dice: Dice, changes: Sequence[int]) -> Sequence[int]:
    first, change = dice.between(1, 9), dice.choice(changes)
    return list(accumulate((first + change * n for n in range(6)), initial=dice.between(1, 40)))


def _fibonacci(dice: Dice) -> Sequence[int]:
    terms = sorted(dice.between(1, 15) for _term in range(2))
    while len(terms) < 7:
        terms.append(terms[-2] + terms[-1])
    return terms


def _third_differences(dice: Dice) -> Sequence[int]:
    terms = [dice.between(2, 6)] * 5
    for _order in range(3):
        terms = list(accumulate(terms, initial=dice.between(1, 9)))
    return terms


def _powers_plus_counting(dice: Dice) -> Sequence[int]:
    base, step, start = dice.choice((2, 2, 3)), dice.between(2, 9), dice.between(0, 12)
    first = dice.between(0, 2 if base == 2 else 1)
    return [start + step * n + base ** (first + n) for n in range(8 if base == 2 else 7)]


def _plus_squares(dice: Dice, table: Callable[[], Sequence[int]], starts: int) -> Sequence[int]:
    root, start = dice.between(1, 6), dice.below(starts)
    return [(root + n) ** 2 + table()[start + n] for n in range(8)]


_SOURCES = {
    1: (
        _Source("counting-on", first_gap=1),
        _Source("counting-back", first_gap=1),
        _Source("pattern-of-two"),
    ),
    2: (
        _Source("skipping-on", first_gap=1),
        _Source("skipping-back", first_gap=1),
        _Source("pattern-of-three", first_gap=3),
    ),
    3: (
        _Source("counting", partial(_equal_steps, sizes=(2, 3, 4, 5, 10), highest=99, sign=1)),
        _Source("countdown", partial(_equal_steps, sizes=(2, 3, 4, 5, 10), highest=99, sign=-1)),
        _Source("times-table", partial(_times_table, tables=(3, 4, 6))),
    ),
    4: (
        _Source("arithmetic", partial(_equal_steps, sizes=range(6, 16), highest=200, sign=1)),
        _Source("arithmetic", partial(_equal_steps, sizes=range(6, 16), highest=200, sign=-1)),
        _Source("geometric", partial(_equal_ratios, ratios=(2,), most=25)),
        _Source("dividing", partial(_equal_ratios, ratios=(2,), most=25, sign=-1)),
    ),
    5: (
        _Source("two-steps", _two_steps),
        _Source("second-differences", partial(_growing_jumps, changes=(1, 1, 2))),
        _Source("geometric", partial(_equal_ratios, ratios=(3, 3, 4, 5), most=9)),
        _Source("squares"),
    ),
    6: (
        _Source("second-differences", partial(_growing_jumps, changes=(3, 4, 5, 6, 7))),
        _Source("up-and-down", first_gap=4),
        _Source("fibonacci", _fibonacci),
    ),
    7: (
        _Source("multiply-and-add", first_gap=-2),
        _Source("add-then-multiply", first_gap=4),
        _Source("primes"),
        _Source("cubes"),
        _Source("factorials", first_gap=3),
    ),
    8: (
        _Source("arithmetic-with-geometric", first_gap=4),
        _Source("tribonacci", first_gap=5),
        _Source("prime-steps"),
        _Source("products", first_gap=-2),
    ),
    9: (
        _Source("third-differences", _third_differences, first_gap=-2),
        _Source("squares-with-primes", first_gap=4),
        _Source("factorials-with-fibonacci", first_gap=4),
        _Source("raised-primes"),
    ),
    10: (
        _Source("powers-plus-counting", _powers_plus_counting, first_gap=-3),
        _Source("squares-plus-primes", partial(_plus_squares, table=tables.primes, starts=5), -3),
        _Source(
            "squares-plus-powers", partial(_plus_squares, table=tables.powers_of_two, starts=4), -3
        ),
    ),
}


def deal(dice: Dice, level: int) -> Kind:
    """Return a fair series. Its answer is negative only if a term in view is."""
    source = dice.choice(_SOURCES[level])
    kind = KINDS[source.kind]
    while True:
        terms = tuple((source.draw or kind.draw)(dice))
        gaps = range(len(terms))[source.first_gap :]
        gap = gaps[-1] if dice.chance(0.25) else dice.choice(gaps)
        if _suits(kind, terms, gap):
            return kind(terms, gap)


@lru_cache(maxsize=4096)  # a small level is drawn over and over as it runs out
def _suits(kind: type[Kind], terms: tuple[int, ...], gap: int) -> bool:
    series = kind(terms, gap)
    lone_negative = series.answer < 0 and sum(term < 0 for term in terms) == 1
    if lone_negative or max(map(abs, terms)) > LARGEST or not dealer.is_fair(series):
        return False
    alone = _rivals.strand_alone(series.shown) if len(terms) >= _LONG_ROW else ()
    # A child who sees a pattern does not look at its jumps.
    in_turn = () if issubclass(kind, Cycle) else _rivals.jumps_in_turn(series.shown)
    return all(answer == series.answer for answer in (*alone, *in_turn))
