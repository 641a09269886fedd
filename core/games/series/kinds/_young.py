"""Series for a child of six: short rows to count along, and patterns, told in a child's words."""

from collections.abc import Sequence

from core.games.series.explanation import Explanation, differences, plain
from core.games.series.kinds.adding import Cycle, _EqualSteps
from core.games.series.series import COUNTING, SKIP_COUNTING
from core.i18n import Translator
from core.play.dice import Dice

_ = Translator("series")

_PLACES = 5
_HIGHEST = {1: 20, 2: 20, 5: 50, 10: 100}
"""How far a child of six counts in each step."""


class CountingAloud(_EqualSteps):
    def explain(self) -> Explanation:
        rules = {
            1: _("Count on: each number is one more."),
            -1: _("Count back: each number is one less."),
            2: _("Count on in twos."),
            -2: _("Count back in twos."),
            5: _("Count on in fives."),
            -5: _("Count back in fives."),
            10: _("Count on in tens."),
            -10: _("Count back in tens."),
        }
        tip = _("Say the numbers out loud. Do they go up or down?")
        return Explanation(rules[self.terms[1] - self.terms[0]], tip, [differences(self.terms)])


class CountingOn(CountingAloud):
    id = "counting-on"
    difficulty = COUNTING

    @classmethod
    def draw(cls, dice: Dice) -> Sequence[int]:
        return _count(dice, 1)


class CountingBack(CountingAloud):
    id = "counting-back"
    difficulty = COUNTING

    @classmethod
    def draw(cls, dice: Dice) -> Sequence[int]:
        return _count(dice, 1)[::-1]


class SkippingOn(CountingAloud):
    id = "skipping-on"
    difficulty = SKIP_COUNTING

    @classmethod
    def draw(cls, dice: Dice) -> Sequence[int]:
        return _count(dice, dice.choice((2, 2, 5, 10)))


class SkippingBack(CountingAloud):
    id = "skipping-back"
    difficulty = SKIP_COUNTING

    @classmethod
    def draw(cls, dice: Dice) -> Sequence[int]:
        return SkippingOn.draw(dice)[::-1]


class _Pattern(Cycle):
    def explain(self) -> Explanation:
        group = ", ".join(map(plain, self.group))
        return Explanation(
            _("{group} comes again and again.", group=group),
            _("Say the numbers out loud, like a song. Which ones come back?"),
            super().explain().rows,
        )


class PatternOfTwo(_Pattern):
    id = "pattern-of-two"
    difficulty = COUNTING

    @classmethod
    def draw(cls, dice: Dice) -> Sequence[int]:
        return (dice.sample(range(1, 10), 2) * 4)[:7]


class PatternOfThree(_Pattern):
    id = "pattern-of-three"
    difficulty = SKIP_COUNTING

    @classmethod
    def draw(cls, dice: Dice) -> Sequence[int]:
        a, b, c = dice.sample(range(1, 10), 3)
        return (dice.choice(([a, a, b], [a, b, b], [a, b, c])) * 3)[:7]


def _count(dice: Dice, step: int) -> Sequence[int]:
    """Return a rising row. Twos may be odd; fives and tens keep to their times table."""
    first = dice.choice(
        range(0, _HIGHEST[step] - step * (_PLACES - 1) + 1, step if step > 2 else 1)
    )
    return [first + step * n for n in range(_PLACES)]
