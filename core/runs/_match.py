"""A match: players or teams take turns at one machine, each at their own level."""

from core.play.game import Result, Standing, move, sole_best
from core.play.options import Option
from core.puzzles import KINDS, LEVELS
from core.runs._run import OWN_LEVEL, OWN_MATERIAL, Run

MOST_SEATS = 6
TEAM_LEVEL = 4
"""The level of a team that has chosen none."""


class Match(Run):
    """In a round, each seat gets a puzzle of the same kind. A right answer is one point."""

    id = "match"
    has_hints = False
    options = (
        Option("rounds", 5, range(1, 21)),
        Option("kinds", [], ranked=False),  # in the order of the rounds; empty for all
        Option("level", OWN_LEVEL, (OWN_LEVEL, *LEVELS), ranked=False),  # everyone's
        Option("team_levels", [], ranked=False),  # in the order of `Setup.teams`
        *OWN_MATERIAL,
    )

    def begin(self) -> None:
        options = self.setup.options
        if not 2 <= self.seats <= MOST_SEATS or not set(options["kinds"]) <= KINDS.keys():
            raise ValueError(f"a match is for 2 to {MOST_SEATS} seats, and known kinds")
        self.kinds: list[str] = self.dealt("kinds", lambda _dice: options["kinds"] or list(KINDS))
        self.rounds: int = options["rounds"]
        self.length = self.rounds * self.seats
        self._turns_taken = 0
        super().begin()

    @property
    def waiting(self) -> bool:
        """Whether the machine is being handed over: the puzzle is hidden until `take_turn`."""
        return not self.over and self.attempt is None and self._turns_taken <= len(self.attempts)

    @property
    def clock_runs(self) -> bool:
        return super().clock_runs and not self.waiting

    @property
    def full_rounds(self) -> int:
        """How many rounds every seat has played."""
        return len(self.attempts) // self.seats

    @property
    def round(self) -> int:
        """The round of the puzzle in view, from 1."""
        return (len(self.attempts) - bool(self.attempt)) // self.seats + 1

    def kind_of(self, number: int) -> str:
        return self.kinds[number // self.seats % len(self.kinds)]

    def seat_of(self, number: int) -> int:
        return (self.first_seat + number) % self.seats

    def level_of(self, seat: int) -> int:
        options, teams = self.setup.options, self.setup.teams
        chosen = dict(zip(teams, options["team_levels"], strict=False))
        own = chosen.get(seat, TEAM_LEVEL) if seat in teams else OWN_LEVEL
        return int(options["level"] or own)

    def score(self, seat: int) -> int:
        """Return a seat's points so far; at the end, those that count."""
        counted = self.attempts_of(seat)[: self.full_rounds if self.over else None]
        return sum(attempt.right for attempt in counted)

    def tally(self) -> Result:
        """Only the rounds that every seat has played count."""
        rounds = self.full_rounds
        counted = [self.attempts_of(seat)[:rounds] for seat in range(self.seats)]
        scores = [sum(attempt.right for attempt in own) for own in counted]
        standings = tuple(
            Standing(score if rounds else None, sum(attempt.time_ms for attempt in own))
            for score, own in zip(scores, counted, strict=True)
        )
        return Result(standings, sole_best(scores), by_score=True)

    def abandon(self) -> None:
        if not self.has_next:  # only the podium was left
            self.finish()

    @move
    def take_turn(self) -> None:
        """Say that the next seat is ready, which shows its puzzle and starts its clock."""
        self._require_open()
        self._turns_taken = len(self.attempts) + 1

    @move
    def finish(self) -> None:
        """End the match early."""
        self._finished = True
