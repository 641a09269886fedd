"""Dealing puzzle after puzzle with no repeat while the level has others."""

from collections.abc import Iterator, Sequence

from core.errors import UserError
from core.i18n import Translator
from core.play.dice import Dice
from core.play.rating import LEVELS
from core.puzzles._kind import Kind, Puzzle

_ = Translator("puzzles")

_TRIES_FOR_EACH_SEEN = 40
"""If one puzzle is left and all are as likely, it is missed less than once in 10¹⁷ times."""
_RECENT = 9
"""A new puzzle is unlike this many before it, so that the ten of a sheet all differ."""
_TRIES_FOR_EACH_RECENT = 20
"""A small level may have no such puzzle, so after these tries the oldest is left out of account."""


def deal_new(
    kind: Kind, dice: Dice, level: int, variant: str | None, history: Sequence[str]
) -> Puzzle:
    """Return the puzzle to follow `history`: the `Kind.identity` of each one so far, in order."""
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

    def search(seen: set[str]) -> Puzzle | None:
        unseen = None
        for tried in range(
            _TRIES_FOR_EACH_RECENT * _RECENT + _TRIES_FOR_EACH_SEEN * (len(seen) + 1)
        ):
            puzzle = kind.deal(dice, level, variant)
            if kind.identity(puzzle) not in seen:
                unseen, back = puzzle, _RECENT - tried // _TRIES_FOR_EACH_RECENT
                recent = history[-back:] if back > 0 else ()
                if not kind.resembles(puzzle, recent) and kind.balances(puzzle, seen):
                    break
        return unseen

    puzzle = search(_since_used_up(history)) or search(set())
    assert puzzle
    return puzzle


def deal_run(kind: Kind, dice: Dice, level: int, variant: str | None = None) -> Iterator[Puzzle]:
    """Yield puzzles without end. None comes again until all of the level's have come."""
    history: list[str] = []
    while True:
        puzzle = deal_new(kind, dice, level, variant, history)
        history.append(kind.identity(puzzle))
        yield puzzle


def _since_used_up(history: Sequence[str]) -> set[str]:
    """Return the identities dealt since the level last began again."""
    seen: set[str] = set()
    level_size = None  # known from the first repeat, which spares later searches for none left
    for identity in history:
        if identity in seen:
            level_size, seen = len(seen), set()
        seen.add(identity)
        if len(seen) == level_size:
            seen = set()
    return seen
