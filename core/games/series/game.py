"""The controller of a game: it holds the players and the series in front of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from core.games.series import dealer
from core.games.series.series import ALL_LEVELS, LEVELS, Kind
from core.play.fairness import leader_of_complete_rounds
from core.play.game import Game, Refusal, Result, Standing, move
from core.play.options import Option

ADAPTIVE = 0
ENDLESS = 0
LENGTHS = (ENDLESS, 5, 10, 20)
_TOP_CODED_LEVEL = 5
"""Written out, because released codes must not climb further when levels are added."""
_MISSES_TO_GO_BELOW = 3
"""A slip or two must not send an adult to the levels for age six."""


class Reason(Enum):
    ALREADY_ANSWERED = "already-answered"
    NOT_ANSWERED = "not-answered"


@dataclass(frozen=True)
class Attempt:
    series: Kind
    given: int | None
    """None if the player asked to see the answer."""
    points: int
    time_ms: int

    @property
    def right(self) -> bool:
        return self.points > 0


class Player:
    """Starts at 0 points, and at level 1 if the game adapts. It adapts within `levels`."""

    def __init__(self, name: str, levels: Sequence[int] = LEVELS) -> None:
        self.name = name
        self._levels = levels
        self.attempts: list[Attempt] = []

    @property
    def score(self) -> int:
        return sum(attempt.points for attempt in self.attempts)

    @property
    def right(self) -> int:
        return sum(attempt.right for attempt in self.attempts)

    @property
    def time_ms(self) -> int:
        return sum(attempt.time_ms for attempt in self.attempts)

    @property
    def longest_streak(self) -> int:
        longest = streak = 0
        for attempt in self.attempts:
            streak = streak + 1 if attempt.right else 0
            longest = max(longest, streak)
        return longest

    @property
    def level(self) -> int:
        """The level that suits this player now.

        Each right answer goes up one until the first miss, to find the level fast. From then on
        it takes two in a row, which settles where about seven answers in ten are right.
        """
        place = start = self._levels.index(LEVELS[0])
        streak, misses, needed = 0, 0, 1
        for attempt in self.attempts:
            misses = 0 if attempt.right else misses + 1
            if misses:
                falls = place > start or misses >= _MISSES_TO_GO_BELOW
                place, streak, needed = max(place - falls, 0), 0, 2
            elif (streak := streak + 1) == needed:
                place, streak = min(place + 1, len(self._levels) - 1), 0
        return self._levels[place]


class SeriesGame(Game[None]):
    """Each turn is a series to `answer` or `skip`, then its explanation until `advance`."""

    id = "series"
    code_number = 5
    options = (
        Option("level", ADAPTIVE, (ADAPTIVE, *ALL_LEVELS)),
        Option("length", ENDLESS, LENGTHS, changes_answers=False),
    )
    generator_version = 1
    """Version 1 adds the levels for age six."""
    code_options = (
        (Option("level", 0, range(6)), Option("length", 0, (0, 5, 10, 20))),
        (Option("level", 0, range(-2, 6)), Option("length", 0, (0, 5, 10, 20))),
    )
    rules_version = 1
    """From 1 on, a challenge does not adapt to the answers."""

    def begin(self) -> None:
        levels = ALL_LEVELS if self.generator_of(self.setup) else LEVELS
        self.players = [Player(name, levels) for name in self.setup.players]
        self.attempt: Attempt | None = None
        """What was answered to the present series; None while it is open."""
        self._history: list[Kind] = []
        self._finished = False
        self._deal()

    @property
    def series(self) -> Kind:
        return self._history[-1]

    @property
    def player(self) -> Player:
        """The player whose series it is."""
        return self.players[self.turn]

    @property
    def turn(self) -> int:
        return self._seat_of(len(self._history) - 1)

    @property
    def round(self) -> int:
        """Which of the player's series this is, from 1."""
        return (len(self._history) - 1) // self.seats + 1

    @property
    def is_last(self) -> bool:
        """Whether the game ends after the present series."""
        return bool(len(self._history) == self.setup.options["length"] * self.seats)

    @property
    def over(self) -> bool:
        return self._finished

    @property
    def clock_runs(self) -> bool:
        return self.attempt is None

    @property
    def reproducible(self) -> bool:
        return all(
            dealer.is_coded(series, self.generator_of(self.setup))
            and series.difficulty == self._challenge_level(number)
            for number, series in enumerate(self._history)
        )

    @move
    def answer(self, number: int) -> Attempt:
        return self._settle(number)

    @move
    def skip(self) -> Attempt:
        """Give the series up, to see its answer."""
        return self._settle(None)

    @move
    def advance(self) -> None:
        """Go on from an explanation to the next series, or to the end after the last."""
        if self.attempt is None:
            raise Refusal(Reason.NOT_ANSWERED)
        if self.is_last:
            self._finished = True
        else:
            self.attempt = None
            self._deal()

    @move
    def finish(self) -> None:
        """End the game. A series left open counts for nothing."""
        self._finished = True

    def abandon(self) -> None:
        if any(player.attempts for player in self.players):
            self.finish()

    def tally(self) -> Result:
        standings = (
            Standing(player.score if player.attempts else None, player.time_ms)
            for player in self.players
        )
        points = [[attempt.points for attempt in player.attempts] for player in self.players]
        return Result(tuple(standings), leader_of_complete_rounds(points))

    def _seat_of(self, number: int) -> int:
        return (self.first_seat + number) % self.seats

    def _challenge_level(self, number: int) -> int:
        """Return a level that is the same for everyone: the one chosen, or one up each round."""
        return int(self.setup.options["level"] or min(number // self.seats + 1, _TOP_CODED_LEVEL))

    def _deal(self) -> None:
        number, setup = len(self._history), self.setup
        if setup.challenge and self.rules_version >= 1:
            level = self._challenge_level(number)
        else:
            level = setup.options["level"] or self.players[self._seat_of(number)].level
        saved = self.dealt(
            f"series/{number}",
            lambda dice: dealer.save(
                dealer.deal(dice, level, self._history, setup.challenge, self.generator_of(setup))
            ),
        )
        self._history.append(dealer.restore(saved))
        self._dealt_at = self.now

    def _settle(self, given: int | None) -> Attempt:
        if self.attempt is not None:
            raise Refusal(Reason.ALREADY_ANSWERED)
        # Saved like a deal, so that points once earned outlive a change in how a kind grades.
        points = self.dealt(
            f"points/{len(self._history) - 1}",
            lambda _dice: 0 if given is None else self.series.grade(given),
        )
        self.attempt = Attempt(self.series, given, points, self.now - self._dealt_at)
        self.player.attempts.append(self.attempt)
        return self.attempt
