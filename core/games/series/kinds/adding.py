"""Series that go from term to term by adding."""

from collections.abc import Collection, Sequence
from itertools import accumulate

from core.games.series.explanation import Explanation, differences, notes, plain, signed, steps
from core.games.series.fitting import either, solve
from core.games.series.series import Kind, Shown
from core.i18n import Translator
from core.play.dice import Dice

_ = Translator("series")


class _EqualSteps(Kind):
    @classmethod
    def answers(cls, shown: Shown) -> Collection[int]:
        return solve(shown, lambda terms: steps(terms, 2))

    def explain(self) -> Explanation:
        step = self.terms[1] - self.terms[0]
        return Explanation(
            _("Add {n} each time.", n=step) if step > 0 else _("Take away {n} each time.", n=-step),
            _("Look at the jump from each number to the next. Here it is always the same."),
            [differences(self.terms)],
        )


class Counting(_EqualSteps):
    id = "counting"
    difficulty = 1

    @classmethod
    def draw(cls, dice: Dice) -> Sequence[int]:
        first, step = dice.between(0, 15), dice.choice((1, 1, 2, 2, 3, 10))
        return [first + step * n for n in range(6)]


class Countdown(_EqualSteps):
    id = "countdown"
    difficulty = 1

    @classmethod
    def draw(cls, dice: Dice) -> Sequence[int]:
        last, step = dice.between(0, 12), dice.choice((1, 1, 2, 2, 10))
        return [last + step * n for n in range(5, -1, -1)]


class TimesTable(_EqualSteps):
    id = "times-table"
    difficulty = 1

    @classmethod
    def draw(cls, dice: Dice) -> Sequence[int]:
        first, table = dice.between(1, 5), dice.choice((2, 3, 4, 5, 10))
        return [table * n for n in range(first, first + 6)]

    def explain(self) -> Explanation:
        rule = _("It is the {n} times table: add {n} each time.", n=self.terms[1] - self.terms[0])
        return super().explain()._replace(rule=rule)


class Arithmetic(_EqualSteps):
    id = "arithmetic"
    difficulty = 2

    @classmethod
    def draw(cls, dice: Dice) -> Sequence[int]:
        first, step = dice.between(1, 50), dice.between(4, 15) * dice.choice((1, -1))
        return [first + step * n for n in range(6)]


class Cycle(Kind):
    id = "cycle"
    difficulty = 1

    @classmethod
    def draw(cls, dice: Dice) -> Sequence[int]:
        group = dice.sample(range(1, 10), dice.between(2, 3))
        return (group * 4)[: len(group) + 5]

    @classmethod
    def answers(cls, shown: Shown) -> Collection[int]:
        def repeating(size: int) -> Collection[int]:
            return solve(shown, lambda t: [t[n] - t[n - size] for n in range(size, len(t))])

        return either(*map(repeating, range(1, len(shown) // 2 + 1)))

    @property
    def group(self) -> Sequence[int]:
        """The terms that repeat."""
        terms = self.terms
        return next(terms[:size] for size in range(1, len(terms)) if terms[size:] == terms[:-size])

    def explain(self) -> Explanation:
        group = self.group
        different = list(dict.fromkeys(group))
        letters = ["ABCD"[different.index(term)] for term in self.terms]
        return Explanation(
            _("The group {group} repeats.", group=", ".join(map(plain, group))),
            _("When a number comes back, check whether the ones after it come back too."),
            [notes(letters)],
        )


class TwoSteps(Kind):
    id = "two-steps"
    difficulty = 2
    shortest = 6

    @classmethod
    def draw(cls, dice: Dice) -> Sequence[int]:
        one, other = dice.sample(range(1, 8), 2)
        jumps = [one, other * dice.choice((1, -1))] * 3
        return list(accumulate(jumps, initial=dice.between(1, 20)))

    @classmethod
    def answers(cls, shown: Shown) -> Collection[int]:
        return solve(shown, lambda terms: steps(steps(terms)[::2]) + steps(steps(terms)[1::2]))

    def explain(self) -> Explanation:
        one, other = map(signed, steps(self.terms)[:2])
        return Explanation(
            _("Two steps take turns: {one}, then {other}.", one=one, other=other),
            _("Write down the jumps. If they are not all the same, see whether they repeat."),
            [differences(self.terms)],
        )


class SecondDifferences(Kind):
    id = "second-differences"
    difficulty = 3

    @classmethod
    def draw(cls, dice: Dice) -> Sequence[int]:
        first, change = dice.between(1, 9), dice.choice((1, 2, 3, 4, 5, -2, -3))
        jumps = (first + change * n for n in range(6))
        return list(accumulate(jumps, initial=dice.between(1, 20)))

    @classmethod
    def answers(cls, shown: Shown) -> Collection[int]:
        return solve(shown, lambda terms: steps(terms, 3))

    def explain(self) -> Explanation:
        return Explanation(
            _("The jump changes by {change} each time.", change=signed(steps(self.terms, 2)[0])),
            _("If the jumps are not the same, look at the jumps between the jumps."),
            [differences(self.terms), differences(self.terms, 2)],
        )


class ThirdDifferences(Kind):
    id = "third-differences"
    difficulty = 5
    shortest = 6

    @classmethod
    def draw(cls, dice: Dice) -> Sequence[int]:
        terms = [dice.choice((1, 2, 3, 4, 6))] * 4
        for _order in range(3):
            terms = list(accumulate(terms, initial=dice.between(1, 7)))
        return terms

    @classmethod
    def answers(cls, shown: Shown) -> Collection[int]:
        return solve(shown, lambda terms: steps(terms, 4))

    def explain(self) -> Explanation:
        change = signed(steps(self.terms, 3)[0])
        return Explanation(
            _("The third row of jumps is always {change}.", change=change),
            _("Keep taking jumps between jumps until a row stays the same, then work back up."),
            [differences(self.terms, order) for order in (1, 2, 3)],
        )


class Fibonacci(Kind):
    id = "fibonacci"
    difficulty = 3

    @classmethod
    def draw(cls, dice: Dice) -> Sequence[int]:
        if dice.chance(0.5):  # Fibonacci's own numbers
            terms = list(dice.choice(((1, 1), (1, 2), (2, 3), (3, 5), (5, 8))))
        else:
            terms = sorted(dice.between(1, 9) for _term in range(2))
        while len(terms) < 7:
            terms.append(terms[-2] + terms[-1])
        return terms

    @classmethod
    def answers(cls, shown: Shown) -> Collection[int]:
        return solve(shown, lambda t: [t[n] - sum(t[n - 2 : n]) for n in range(2, len(t))])

    def explain(self) -> Explanation:
        return Explanation(
            _("Each term is the sum of the two before it, as in Fibonacci's series."),
            _("When the jumps look like the series itself, add up neighbouring terms."),
            [notes(_sums(self.terms, 2), first=2)],
        )


class Tribonacci(Kind):
    id = "tribonacci"
    difficulty = 4

    @classmethod
    def draw(cls, dice: Dice) -> Sequence[int]:
        terms = sorted(dice.between(1, 5) for _term in range(3))
        while len(terms) < 8:
            terms.append(sum(terms[-3:]))
        return terms

    @classmethod
    def answers(cls, shown: Shown) -> Collection[int]:
        return solve(shown, lambda t: [t[n] - sum(t[n - 3 : n]) for n in range(3, len(t))])

    def explain(self) -> Explanation:
        return Explanation(
            _("Each term is the sum of the three before it."),
            _("If the terms almost double and adding two neighbours falls short, add three."),
            [notes(_sums(self.terms, 3), first=3)],
        )


def _sums(terms: Sequence[int], count: int) -> list[str]:
    return ["+".join(map(plain, terms[n - count : n])) for n in range(count, len(terms))]
