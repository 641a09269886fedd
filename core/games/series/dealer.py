"""Deals fair series, and turns them into what a saved game holds and back."""

from collections import Counter
from collections.abc import Sequence
from typing import TypedDict

from core.games.series import _rivals
from core.games.series.kinds.mixed import Interleaved  # importing the package registers every kind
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

_FOR_AGE_SIX = {
    *("counting-on", "counting-back", "pattern-of-two"),
    *("skipping-on", "skipping-back", "pattern-of-three"),
}
_CODED_BY_VERSION = (CODED, CODED | _FOR_AGE_SIX)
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
    """Return whether no kind, nor any other simple rule, gives a series another answer."""
    return _kinds_agree(series) and _other_rules_agree(series, released=False)


def _other_rules_agree(series: Kind, released: bool) -> bool:
    """A `released` series may be on a printed sheet, so only a well-shown rule changes it."""
    answers = [*_rivals.repeating_jumps(series.shown, twice=released)]
    if isinstance(series, Interleaved):
        answers += _rivals.strand_alone(series.shown)
    return all(answer == series.answer for answer in answers)


def _kinds_agree(series: Kind) -> bool:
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
            new = series.terms not in seen and max(map(abs, terms)) <= LARGEST
            if new and _kinds_agree(series) and (fair := _with_fair_gap(series, version == 0)):
                return fair
    raise LookupError(f"no kind deals a fair series of level {level}")


def _with_fair_gap(series: Kind, released: bool) -> Kind | None:
    """Return the series, with its gap moved if another rule would fill it differently.

    Release 1 dealt such series. Later deals depend on the terms of earlier ones and not on their
    gaps, so moving the gap mends a released code and leaves its other series as they were.
    """
    if _other_rules_agree(series, released):
        return series
    gaps = sorted(range(_LEAD_IN, len(series.terms)), key=lambda gap: abs(gap - series.gap))
    return next(filter(is_fair, (type(series)(series.terms, gap) for gap in gaps)), None)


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
