"""Deals fair series, and turns them into what a saved game holds and back."""

from collections import Counter
from collections.abc import Sequence
from typing import TypedDict

import core.games.series.kinds  # noqa: F401  (defining the kinds registers them)
from core.games.series.series import KINDS, LARGEST, Kind, Retired
from core.play.dice import Dice

CODED = frozenset(
    {
        *("counting", "countdown", "times-table", "cycle"),
        *("arithmetic", "two-steps", "powers", "dividing", "squares", "triangular"),
        *("second-differences", "fibonacci", "geometric", "cubes", "primes", "up-and-down"),
        *("tribonacci", "factorials", "multiply-and-add", "add-then-multiply", "products"),
        *("raised-primes", "prime-steps", "arithmetic-with-geometric"),
        *("third-differences", "prime-powers", "powers-plus-counting", "squares-with-primes"),
        *("factorials-with-fibonacci", "squares-plus-primes", "squares-plus-powers"),
    }
)
"""The kinds that codes of generator version 0 deal."""

_CODED_BY_VERSION = (CODED,)
"""A new kind joins a new version, so that codes already shared deal what they did."""

_TRIES = 20
_REMEMBERED = 60
_LEAD_IN = 2
"""The terms that always come before the gap."""


class Saved(TypedDict):
    kind: str
    difficulty: int
    terms: list[int]
    gap: int


def is_fair(series: Kind) -> bool:
    """Return whether no kind, its own included, completes a series with another number."""
    shown = series.shown
    return series.answer in series.answers(shown) and all(
        answer == series.answer
        for kind in KINDS.values()
        if len(shown) >= kind.shortest
        for answer in kind.answers(shown)
    )


def is_coded(kind: Kind | type[Kind], version: int) -> bool:
    """Return whether the challenge codes of a generator version deal a kind."""
    return getattr(kind, "id", None) in _CODED_BY_VERSION[: version + 1][-1]


def deal(
    dice: Dice, level: int, earlier: Sequence[Kind] = (), coded: bool = False, version: int = 0
) -> Kind:
    """Return a fair series of a level that is not among the recent ones, varying the kind.

    Each kind has dice of its own, so a kind that is not picked has no effect on what is dealt.
    """
    salt = dice.below(1 << 53)
    recent = earlier[-_REMEMBERED:]
    seen = {series.terms for series in recent}
    uses = Counter(type(series) for series in recent)
    last = type(recent[-1]) if recent else None
    kinds = [
        (kind, Dice(salt, name))
        for name, kind in KINDS.items()
        if kind.difficulty == level and (not coded or is_coded(kind, version))
    ]
    kinds.sort(key=lambda pair: (pair[0] is last, uses[pair[0]], pair[1].fraction()))
    for kind, own in kinds:
        for _try in range(_TRIES):
            terms = kind.draw(own)
            end = len(terms) - 1
            series = kind(terms, end if own.chance(0.5) else own.between(_LEAD_IN, end - 1))
            if series.terms not in seen and max(map(abs, terms)) <= LARGEST and is_fair(series):
                return series
    raise LookupError(f"no kind deals a fair series of level {level}")


def save(series: Kind) -> Saved:
    return Saved(
        kind=series.id, difficulty=series.difficulty, terms=list(series.terms), gap=series.gap
    )


def restore(saved: Saved) -> Kind:
    """Return a saved series as it was dealt, whatever has become of its kind."""
    kind = KINDS.get(saved["kind"])
    if kind is None or not kind.fits(saved["terms"]):
        kind = Retired
    series = kind(saved["terms"], saved["gap"])
    series.difficulty = saved["difficulty"]
    return series
