"""Dealing puzzle after puzzle with no repeat while the level has others."""

from collections.abc import Iterator

from core.errors import UserError
from core.i18n import Translator
from core.play.dice import Dice
from core.puzzles._kind import LEVELS, Kind, Puzzle

_ = Translator("puzzles")

_TRIES_FOR_EACH_SEEN = 40
"""If one puzzle is left and all are as likely, it is missed less than once in 10¹⁷ times."""
_TRIES_FOR_BALANCE = 200


def deal_new(kind: Kind, dice: Dice, level: int, variant: str | None, seen: set[str]) -> Puzzle:
    """Return a puzzle whose `Kind.identity` is not in `seen`, or any if the level is used up."""
    if level not in LEVELS:
        raise UserError(_("The level goes from 1 to {n}.", n=LEVELS[-1]))
    if variant is not None and variant not in kind.variants:
        if not kind.variants:
            raise UserError(_("{kind} has no variants.", kind=kind.id))
        raise UserError(
            _(
                "{kind} has no variant called “{name}”. Choose from: {variants}.",
                kind=kind.id,
                name=variant,
                variants=", ".join(kind.variants),
            )
        )
    for tried in range(_TRIES_FOR_EACH_SEEN * (len(seen) + 1)):
        puzzle = kind.deal(dice, level, variant)
        if kind.identity(puzzle) not in seen and (
            tried >= min(_TRIES_FOR_BALANCE, _TRIES_FOR_EACH_SEEN * len(seen))
            or kind.balances(puzzle, seen)
        ):
            break
    return puzzle


def deal_run(kind: Kind, dice: Dice, level: int, variant: str | None = None) -> Iterator[Puzzle]:
    """Yield puzzles without end. None comes again until all of the level's have come."""
    seen: set[str] = set()
    level_size = None  # kept once it is known, as it takes many tries to find that none is left
    while True:
        if len(seen) == level_size:
            seen.clear()
        puzzle = deal_new(kind, dice, level, variant, seen)
        if (identity := kind.identity(puzzle)) in seen:
            level_size = len(seen)
            seen.clear()
        seen.add(identity)
        yield puzzle
