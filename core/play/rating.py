"""A player's level in a kind of puzzle: an Elo rating, as Math Garden keeps one.

A rating is on the scale of the levels, and is the level at which the player gets three puzzles in
four right. See Klinkenberg, Straatemeier and van der Maas, Computers & Education 57 (2011).
"""

import math
from typing import NamedTuple

LEVELS = range(1, 11)
"""From a child of six to a keen adult. A level means about the same effort in every kind."""
AIM = 0.75

_STARTS = {"6-8": 1.5, "9-12": 4.0, "13-up": 6.0, "": 2.0}
"""By age band. With none it is low: a hard start would put a child off."""
_SLOPE = 1.0
"""What one level takes from the log odds of a right answer."""
_FIRST_STEP, _LAST_STEP, _SETTLING = 3.4, 0.6, 12
"""A new rating moves fast, to find the player. The step halves every `_SETTLING` answers."""


class Rating(NamedTuple):
    value: float
    answers: int = 0

    @classmethod
    def start(cls, ages: str = "") -> "Rating":
        return cls(_STARTS.get(ages, _STARTS[""]))

    @property
    def level(self) -> int:
        """The level to pose."""
        return min(max(math.ceil(self.value - 0.5), LEVELS[0]), LEVELS[-1])

    def chance(self, level: int) -> float:
        """Return how likely a right answer is at a level."""
        odds = AIM / (1 - AIM) * math.exp(_SLOPE * (self.value - level))
        return odds / (1 + odds)

    def after(self, level: int, right: bool, hinted: bool = False) -> "Rating":
        """Return the rating after an answer. A right one that took a hint leaves it where it is."""
        step = max(_LAST_STEP, _FIRST_STEP / 2 ** (self.answers / _SETTLING))
        moved = self.value + (0 if right and hinted else step * (right - self.chance(level)))
        return Rating(min(max(moved, LEVELS[0] - 1.0), LEVELS[-1] + 1.0), self.answers + 1)
