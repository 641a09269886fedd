"""How a game ended, and the one rule that keeps that fair.

Whoever had an `Advantage` sets no best by it, and wins no tie by it.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any


class Advantage(StrEnum):
    """What a player had outside the game's own moves. The values are stored with saves."""

    REPEATED = "repeated"
    """Had been dealt this puzzle before, whether or not they finished it."""
    ANSWERS = "answers"
    """Had the answers in view, in an editor or on a printed key."""
    PAUSE = "pause"
    """Could think about the puzzle while the clock was stopped."""


@dataclass(frozen=True)
class Standing:
    """How one seat did."""

    score: int | None
    """What the records compare; None where there is nothing to compare, as when unsolved."""
    time_ms: int
    """This seat's playing time, which ranks equal scores in the records."""
    helped: bool = False
    repeated: bool = False
    paused: bool = False
    """The time leaves out a pause to think, so it beats no equal score."""


@dataclass(frozen=True)
class Result:
    """How a game ended: a standing for each seat, and the winning seat, if any."""

    standings: tuple[Standing, ...]
    winner: int | None = None
    on_time: bool = False
    """The scores were equal, and less time won."""
    by_score: bool = False
    """Places follow the scores, highest first, as they must with more than two seats."""

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place, from 1. Those who tie share the better one."""
        keys = [
            (standing.score or 0) if self.by_score else int(seat == self.winner)
            for seat, standing in enumerate(self.standings)
        ]
        return tuple(1 + sum(other > key for other in keys) for key in keys)


def sole_best(keys: Sequence[Any]) -> int | None:
    """Return the seat with the greatest key; None for a draw or a game with one seat."""
    best = max(keys)
    return keys.index(best) if len(keys) > 1 and keys.count(best) == 1 else None


def leader_of_complete_rounds(points: Sequence[Sequence[int]]) -> int | None:
    """Return who leads, given each seat's points by turn, over the turns that all have had."""
    rounds = min(map(len, points))
    return sole_best([sum(own[:rounds]) for own in points])


def judge(
    result: Result, advantages: Sequence[Collection[Advantage]], against_the_clock: bool
) -> Result:
    """Mark each seat's advantages in a result. A tie won by a marked seat becomes a draw."""

    def marked(standing: Standing, had: Collection[Advantage]) -> Standing:
        paused = Advantage.PAUSE in had
        helped = standing.helped or Advantage.ANSWERS in had or (paused and against_the_clock)
        return replace(standing, helped=helped, repeated=Advantage.REPEATED in had, paused=paused)

    standings = tuple(map(marked, result.standings, advantages))
    if result.on_time and result.winner is not None:
        winner = standings[result.winner]
        if winner.helped or winner.repeated or winner.paused:
            return Result(standings)
    return replace(result, standings=standings)
