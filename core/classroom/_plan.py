"""What a teacher chooses for a lesson, and the puzzles that are dealt for it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal

from core.errors import UserError
from core.i18n import Translator, language, speaking
from core.play.dice import SEEDS, Dice
from core.progress import Progress
from core.puzzles import Kind, Puzzle, deal_run, find_kind
from core.storage.store import Store

_ = Translator("lessons")

Mode = Literal["teams", "together", "pace"]
Sets = Mapping[int, Sequence[Puzzle]]
"""The puzzles for each level that a lesson has. All the sets are as long."""

MOST_PUZZLES = 200
TEAMS = range(2, 9)


@dataclass(frozen=True)
class Plan:
    """Lessons store ``asdict(plan)``, so the fields are a stored format."""

    mode: Mode
    title: str
    kind: str
    level: int = 3
    """Everyone's level; with `own_levels`, that of a pupil who has none yet."""
    own: str = ""
    """The bank or word list to deal from, as `Kind.with_own` takes it."""
    own_levels: bool = False
    """Whether each pupil gets puzzles at their own level, which only ``pace`` can do."""
    speed: bool = False
    """Whether a quick answer earns more, in ``together``."""
    again: bool = False
    """Whether it repeats what an earlier lesson missed."""
    language: str = field(default_factory=language)
    last_pupil: int = 0
    """The highest id on the class list when it began, if known. Later pupils did not miss it."""

    @property
    def rated(self) -> bool:
        """Whether its answers tell a pupil's level: the puzzles are graded, and new to them."""
        return not (self.own or self.again)


def deal(
    store: Store,
    plan: Plan,
    count: int | None,
    dice: Dice,
    levels: Iterable[int] = (),
    progress: Progress | None = None,
) -> Sets:
    """Deal `count` puzzles at the plan's level and at each of `levels`; fewer where they run out.

    With None, deal the whole of the plan's bank or list, in its own order and at one level.
    It may take seconds. Raises `UserError` past the limit, or if the bank or list is gone.
    """
    progress = progress or Progress()
    kind = find_kind(plan.kind)
    if plan.own:
        kind = kind.with_own(store, plan.own)
    if count is None:
        return {plan.level: _whole(kind, plan, dice, progress)}
    check_count(count)
    sets: dict[int, dict[str, Puzzle]] = {level: {} for level in sorted({plan.level, *levels})}
    with speaking(plan.language):
        for done, (level, puzzles) in enumerate(sets.items()):
            for puzzle in islice(deal_run(kind, Dice(dice.below(SEEDS)), level), count):
                progress.report(done + len(puzzles) / count, len(sets))
                if puzzles.setdefault(kind.identity(puzzle), puzzle) is not puzzle:
                    break
            count = len(puzzles)
    return {level: list(puzzles.values())[:count] for level, puzzles in sets.items()}


def _whole(kind: Kind, plan: Plan, dice: Dice, progress: Progress) -> list[Puzzle]:
    check_count(count := kind.count_own())
    puzzles: list[Puzzle] = []
    with speaking(plan.language):
        for puzzle in kind.deal_own(dice, plan.level):
            progress.report(len(puzzles), count)
            puzzles.append(puzzle)
    return puzzles


def check_count(count: int) -> None:
    """Raise `UserError` unless a lesson can have so many puzzles."""
    if not 1 <= count <= MOST_PUZZLES:
        raise UserError(
            _(
                "A lesson has from 1 to {most} questions, and this has {n}.",
                most=MOST_PUZZLES,
                n=count,
            )
        )
