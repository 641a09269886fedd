"""Series made of two others, added together or taking turns."""

from abc import abstractmethod
from collections.abc import Collection, Iterator, Sequence
from typing import ClassVar

from core.games.series import tables
from core.games.series.explanation import Explanation, Mark, Row, notes, steps
from core.games.series.fitting import either, runs, same_ratio, solve
from core.games.series.kinds.adding import Arithmetic, Countdown, Counting, Fibonacci
from core.games.series.kinds.famous import Primes, Squares
from core.games.series.kinds.multiplying import Factorials, Geometric
from core.games.series.series import Kind, Shown
from core.i18n import Translator
from core.play.dice import Dice

_ = Translator("series")


class Interleaved(Kind):
    """Two kinds that take turns, either of them first."""

    strands: ClassVar[tuple[type[Kind], type[Kind]]]
    shortest = 6

    @classmethod
    def draw(cls, dice: Dice) -> Sequence[int]:
        first, second = (kind.draw(dice) for kind in dice.shuffled(cls.strands))
        return [(first, second)[place % 2][place // 2] for place in range(9)]

    @classmethod
    def answers(cls, shown: Shown) -> Collection[int]:
        side = shown.index(None) % 2
        whole = [term for term in shown[1 - side :: 2] if term is not None]
        orders = (cls.strands, cls.strands[::-1])
        return either(*(one.answers(shown[side::2]) for one, other in orders if other.fits(whole)))

    def strand(self, side: int) -> Kind:
        """Return the series of every other term, from place 0 or from place 1."""
        kinds = self.strands
        if not (kinds[0].fits(self.terms[::2]) and kinds[1].fits(self.terms[1::2])):
            kinds = kinds[1], kinds[0]
        return kinds[side](self.terms[side::2], self.gap // 2)

    def explain(self) -> Explanation:
        one, other = self.strand(0).explain(), self.strand(1).explain()
        lines = [
            _("Two series take turns."),
            _("1st, 3rd, 5th term… {rule}", rule=one.rule),
            _("2nd, 4th, 6th term… {rule}", rule=other.rule),
        ]
        return Explanation(
            "\n".join(lines),
            _("When a long series jumps about, read every other number."),
            [self._spread(one.rows[0], 0), self._spread(other.rows[0], 1)],
        )

    @staticmethod
    def _spread(row: Row, side: int) -> Row:
        return [Mark(2 * mark.start + side, 2 * mark.end + side, mark.text) for mark in row]


class UpAndDown(Interleaved):
    id = "up-and-down"
    difficulty = 3
    strands = (Counting, Countdown)


class ArithmeticWithGeometric(Interleaved):
    id = "arithmetic-with-geometric"
    difficulty = 4
    strands = (Arithmetic, Geometric)


class SquaresWithPrimes(Interleaved):
    id = "squares-with-primes"
    difficulty = 5
    strands = (Squares, Primes)


class FactorialsWithFibonacci(Interleaved):
    id = "factorials-with-fibonacci"
    difficulty = 5
    strands = (Factorials, Fibonacci)


class PowersPlusCounting(Kind):
    """n + 2ⁿ, and in general any arithmetic series plus any geometric one."""

    id = "powers-plus-counting"
    difficulty = 5
    shortest = 6

    @classmethod
    def draw(cls, dice: Dice) -> Sequence[int]:
        base, step, first = dice.choice((2, 2, 3)), dice.choice((1, 1, 2, 3, 5)), dice.below(2)
        return [step * n + base**n for n in range(first, first + (8 if base == 2 else 7))]

    @classmethod
    def answers(cls, shown: Shown) -> Collection[int]:
        return solve(shown, lambda terms: same_ratio(steps(terms, 2)))

    def explain(self) -> Explanation:
        bends = steps(self.terms, 2)  # the counting part leaves no trace in these
        base = bends[1] // bends[0]
        powers = [bends[0] // (base - 1) ** 2 * base**n for n in range(len(self.terms))]
        rests = [term - power for term, power in zip(self.terms, powers, strict=True)]
        return Explanation(
            _(
                "Each term is a power of {base} plus a number that goes up by {step}.",
                base=base,
                step=rests[1] - rests[0],
            ),
            _("If the terms nearly double or triple, take away the powers and see what is left."),
            [notes(map("{}+{}".format, powers, rests))],
        )


class _PlusSquares(Kind):
    """A run of squares added, term by term, to a run of another table."""

    @classmethod
    @abstractmethod
    def table(cls) -> Sequence[int]: ...

    @abstractmethod
    def rule(self) -> str: ...

    @classmethod
    def draw(cls, dice: Dice) -> Sequence[int]:
        root, start = dice.between(1, 3), dice.below(3)
        return [(root + n) ** 2 + cls.table()[start + n] for n in range(7)]

    @classmethod
    def answers(cls, shown: Shown) -> Collection[int]:
        gap = shown.index(None)
        return {squares[gap] + others[gap] for squares, others in cls._splits(shown)}

    @classmethod
    def _splits(cls, shown: Shown) -> Iterator[tuple[Sequence[int], Sequence[int]]]:
        smallest = min(term for term in shown if term is not None)
        for root, square in enumerate(tables.raised(2)):
            if square >= smallest:
                return
            rests = [None if t is None else t - (root + n) ** 2 for n, t in enumerate(shown)]
            for run in runs(cls.table(), rests):
                yield [(root + n) ** 2 for n in range(len(shown))], run

    def explain(self) -> Explanation:
        squares, others = next(self._splits(self.terms))
        return Explanation(
            self.rule(),
            _("When nothing else works, take away a series you know, such as the squares."),
            [notes(map("{}+{}".format, squares, others))],
        )


class SquaresPlusPrimes(_PlusSquares):
    id = "squares-plus-primes"
    difficulty = 5

    @classmethod
    def table(cls) -> Sequence[int]:
        return tables.primes()

    def rule(self) -> str:
        return _("Each term is a square plus a prime, both taken in order.")


class SquaresPlusPowers(_PlusSquares):
    id = "squares-plus-powers"
    difficulty = 5

    @classmethod
    def table(cls) -> Sequence[int]:
        return tables.powers_of_two()

    def rule(self) -> str:
        return _("Each term is a square plus a power of 2, both taken in order.")
