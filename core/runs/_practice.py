"""Practice: one player, one puzzle after another, for as long as they like."""

from core.play.game import Refusal, Result, Standing, move
from core.play.options import Option
from core.puzzles import KINDS, LEVELS, Kind, find_kind
from core.runs._run import OWN_LEVEL, OWN_MATERIAL, Reason, Run

MIX = "mix"
"""In place of a kind: every kind in turn."""


def chosen_kinds(name: str) -> list[Kind]:
    """Return the kinds that a value of the ``kind`` option stands for."""
    return [find_kind(each) for each in (KINDS if name == MIX else [name])]


class Practice(Run):
    """A right answer scores its level."""

    id = "practice"
    options = (
        Option("kind", MIX, (MIX, *KINDS)),
        Option("variant", ""),
        # Not ranked: it can change in mid-game, and the points already follow it.
        Option("level", OWN_LEVEL, (OWN_LEVEL, *LEVELS), ranked=False),
        *OWN_MATERIAL,
    )

    def begin(self) -> None:
        if self.seats != 1:
            raise ValueError("practice is for one player")
        self.level: int = self.setup.options["level"]
        """The level of the next puzzle, or `OWN_LEVEL`."""
        self._posed_for = self.level
        super().begin()

    def kind_of(self, number: int) -> str:
        name: str = self.setup.options["kind"]
        return list(KINDS)[number % len(KINDS)] if name == MIX else name

    def level_of(self, seat: int) -> int:
        return self.level

    @property
    def points(self) -> int:
        return sum(attempt.points for attempt in self.attempts)

    @property
    def can_swap(self) -> bool:
        """Whether another level has been chosen since the present puzzle was dealt."""
        return self.level not in (self._posed_for, self.puzzle.level)

    def tally(self) -> Result:
        score = self.points if self.attempts else None
        return Result((Standing(score, self.now, self._helped),))

    def abandon(self) -> None:
        if self.attempts:
            self.finish()

    @move
    def set_level(self, level: int) -> None:
        if level not in (OWN_LEVEL, *LEVELS):
            raise Refusal(Reason.NO_SUCH_LEVEL)
        self.level = level

    @move
    def advance(self) -> None:
        """Go to the next puzzle. One that is unanswered can be left only for another level."""
        if self.attempt is None and not self.can_swap:
            raise Refusal(Reason.UNANSWERED)
        self._pose()
        self._posed_for = self.level

    @move
    def finish(self) -> None:
        """End the game. A puzzle that is unanswered does not count."""
        self._finished = True
