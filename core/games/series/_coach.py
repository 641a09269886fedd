"""Hints and explanations for a series posed as a single puzzle.

Each family of rules has a `Coach`. Its hints say what to try, then show that working with ``?``
wherever the gap hides it, and last give the rule. No hint fills the gap.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from math import prod

from core.formats import MINUS
from core.games.series import tables
from core.games.series.explanation import TIMES, plain, signed, times
from core.games.series.kinds import _young, adding, famous, mixed, multiplying
from core.games.series.series import Kind, Shown
from core.i18n import Translator
from core.puzzles import Remark

_ = Translator("series")


class Coach:
    """Reads a series by its jumps, which is where to start with any."""

    def __init__(self, series: Kind) -> None:
        self.series, self.gap, self.answer = series, series.gap, series.answer
        self.before = series.terms[series.gap - 1]

    def hints(self) -> list[Remark]:
        return [Remark(self.first_look()), *self.working(self.series.shown), self.rule()]

    def steps(self) -> list[Remark]:
        return [*self.working(self.series.shown), self.rule(), self.last_step()]

    def first_look(self) -> str:
        return _("Work out the jump from each number to the next. Is it always the same?")

    def working(self, shown: Shown) -> list[Remark]:
        """Return what a player would write down."""
        return [Remark(_("Write down the jumps."), _row(_jumps(shown), signed))]

    def sums(self) -> str:
        """Return the arithmetic that gives the missing term."""
        return f"{plain(self.before)} {_added(self.answer - self.before)} = {plain(self.answer)}"

    def uses(self) -> Iterable[int]:
        """Return the places of the terms that `sums` is made from."""
        return [self.gap - 1]

    def last_step(self) -> Remark:
        text = _("So the missing number is {answer}.", answer=plain(self.answer))
        return Remark(text, self.sums(), (*self.uses(), self.gap))

    def why_not(self, wrong: int) -> Remark:
        text = _(
            "From {before} to {wrong} the jump is {jump}, and here it has to be {needed}.",
            before=plain(self.before),
            wrong=plain(wrong),
            jump=signed(wrong - self.before),
            needed=signed(self.answer - self.before),
        )
        return Remark(text, lit=(self.gap - 1, self.gap))

    def rule(self) -> Remark:
        return Remark(self.series.explain().rule)

    def _rule_gives(self, wrong: int) -> Remark:
        text = _("The rule does not give {wrong} here.", wrong=plain(wrong))
        return Remark(text, self.sums(), (*self.uses(), self.gap))


class _Counting(Coach):
    def first_look(self) -> str:
        return self.series.explain().tip

    def working(self, shown: Shown) -> list[Remark]:
        place = 0 if self.gap > 1 else self.gap + 1
        one, other = self.series.terms[place : place + 2]
        if other > one:
            text = _("From {one} to {other}, it goes up {n}.", one=one, other=other, n=other - one)
        else:
            text = _(
                "From {one} to {other}, it goes down {n}.", one=one, other=other, n=one - other
            )
        return [Remark(text, lit=(place, place + 1))]

    def why_not(self, wrong: int) -> Remark:
        if wrong - self.before == self.before - self.answer:
            text = _("You counted the other way. Look whether the numbers go up or down.")
        else:
            text = _(
                "Count with me. After {before} comes {answer}, not {wrong}.",
                before=self.before,
                answer=self.answer,
                wrong=plain(wrong),
            )
        return Remark(text, _row(self.series.terms[: self.gap + 1]), (self.gap - 1, self.gap))


class _Repeating(Coach):
    def __init__(self, series: adding.Cycle) -> None:
        super().__init__(series)
        self.group = series.group
        size = len(self.group)
        self.twin = self.gap - size if self.gap >= size else self.gap + size

    def first_look(self) -> str:
        return self.series.explain().tip

    def working(self, shown: Shown) -> list[Remark]:
        size = len(self.group)
        start = 0 if self.gap >= size else size
        text = _("Look at these. Can you see them again?")
        return [Remark(text, _row(self.group), tuple(range(start, start + size)))]

    def sums(self) -> str:
        size, terms = len(self.group), self.series.terms
        return " | ".join(_row(terms[at : at + size]) for at in range(0, len(terms), size))

    def uses(self) -> Iterable[int]:
        return [self.twin]

    def why_not(self, wrong: int) -> Remark:
        text = _("With {wrong}, the group would not be the same each time.", wrong=plain(wrong))
        return Remark(text, lit=(self.twin, self.gap))


class _JumpsOfJumps(Coach):
    def working(self, shown: Shown) -> list[Remark]:
        bends = _jumps(_jumps(shown))
        text = _("They are not the same, so write down the jumps between the jumps.")
        rows = [*super().working(shown), Remark(text, _row(bends, signed))]
        if isinstance(self.series, adding.ThirdDifferences):
            rows.append(Remark(_("Those change too. Do it again."), _row(_jumps(bends), signed)))
        return rows

    def sums(self) -> str:
        """Work back up, from the row that stays the same to the terms."""
        rows: list[Shown] = [self.series.terms[: self.gap + 1]]
        for _order in range(3 if isinstance(self.series, adding.ThirdDifferences) else 2):
            rows.append(_jumps(rows[-1]))
        last_two = ([each or 0 for each in row[-2:]] for row in rows[-2::-1])
        return "\n".join(f"{plain(a)} {_added(b - a)} = {plain(b)}" for a, b in last_two)


class _Ratios(Coach):
    def first_look(self) -> str:
        return _("The numbers change too fast for adding. Try multiplying or dividing.")

    def working(self, shown: Shown) -> list[Remark]:
        return [Remark(_("See what turns each number into the next."), _ratios(shown))]

    def sums(self) -> str:
        step = _ratio(self.before, self.answer)
        return f"{plain(self.before)} {step[0]} {step[1:]} = {plain(self.answer)}"

    def why_not(self, wrong: int) -> Remark:
        if wrong == 2 * self.before - self.series.terms[self.gap - 2]:
            text = _("You took the last jump again, but here the jumps change.")
            return Remark(text, _row(_jumps(self.series.terms), signed), (self.gap - 1, self.gap))
        return self._rule_gives(wrong)


class _MultiplyAndAdd(_Ratios):
    def first_look(self) -> str:
        return _("Work out the jumps, and compare each with the one before it.")

    def working(self, shown: Shown) -> list[Remark]:
        jumps = _jumps(shown)
        text = _("The jumps are multiplied. Do the same to a term, and see what is left over.")
        return [*Coach.working(self, shown), Remark(text, _ratios(jumps))]

    def sums(self) -> str:
        a, b, c = self.series.terms[:3]
        factor = (c - b) // (b - a)
        left = f"{plain(self.before)} {TIMES} {factor} {_added(b - a * factor)}"
        return f"{left} = {plain(self.answer)}"


class _AddThenMultiply(_Ratios):
    def first_look(self) -> str:
        return Coach.first_look(self)

    def working(self, shown: Shown) -> list[Remark]:
        return [*Coach.working(self, shown), Remark(self.series.explain().tip)]

    def sums(self) -> str:
        adds = TIMES not in self.series.explain().rows[0][self.gap - 1].text
        return Coach.sums(self) if adds else super().sums()


class _FromNeighbours(Coach):
    """Each term is the sum, or the product, of those before it."""

    def __init__(self, series: Kind) -> None:
        super().__init__(series)
        self.count = 3 if isinstance(series, adding.Tribonacci) else 2
        self.multiplies = isinstance(series, multiplying.Products)

    def first_look(self) -> str:
        return _("Can a number be made from the ones just before it?")

    def working(self, shown: Shown) -> list[Remark]:
        ends = range(self.count, len(shown))
        end = [end for end in ends if None not in shown[end - self.count : end + 1]][-1]
        text = _("Away from the gap, make a number from the ones just before it.")
        return [Remark(text, self._made(end), tuple(range(end - self.count, end + 1)))]

    def sums(self) -> str:
        return self._made(self.gap)

    def uses(self) -> Iterable[int]:
        return range(self.gap - self.count, self.gap)

    def why_not(self, wrong: int) -> Remark:
        return self._rule_gives(wrong)

    def _made(self, place: int) -> str:
        parts = self.series.terms[place - self.count : place]
        sign, made = (f" {TIMES} ", prod(parts)) if self.multiplies else (" + ", sum(parts))
        return f"{sign.join(map(plain, parts))} = {plain(made)}"


class _Noted(Coach):
    """Each term is written another way, which the first row of the explanation holds."""

    def first_look(self) -> str:
        return _("Look at the numbers themselves. Have you met them before?")

    def working(self, shown: Shown) -> list[Remark]:
        places = [place for place, term in enumerate(shown) if term is not None][:3]
        sums = "\n".join(f"{plain(self.series.terms[at])} = {self._note(at)}" for at in places)
        return [Remark(_("Write a few of them another way."), sums, tuple(places))]

    def sums(self) -> str:
        return f"{self._note(self.gap)} = {plain(self.answer)}"

    def uses(self) -> Iterable[int]:
        return ()

    def why_not(self, wrong: int) -> Remark:
        return self._rule_gives(wrong)

    def _note(self, place: int) -> str:
        note = self.series.explain().rows[0][place].text
        return note.replace("+", " + ").replace(TIMES, f" {TIMES} ")


class _Added(_Noted):
    """Two series added together."""

    def first_look(self) -> str:
        return _("Two series have been added together. The jumps between the jumps give one away.")

    def working(self, shown: Shown) -> list[Remark]:
        bends = _row(_jumps(_jumps(shown)), signed)
        if isinstance(self.series, mixed.PowersPlusCounting):
            text = _("The jumps between the jumps are multiplied, so powers are hidden here.")
        else:
            text = _("Squares put +2 into every jump between jumps. Try taking squares away.")
        return [*Coach.working(self, shown), Remark(text, bends), *super().working(shown)]


class _Primes(Coach):
    def first_look(self) -> str:
        return _("Look at the numbers themselves. Have you met them before?")

    def working(self, shown: Shown) -> list[Remark]:
        return [Remark(_("Try to divide each of them by 2, by 3, by 5 and by 7."))]

    def sums(self) -> str:
        between = range(self.before + 1, self.answer)
        return "\n".join(_split(number) for number in between if number % 2)

    def last_step(self) -> Remark:
        text = _("The first prime after {before} is {answer}.", **self._neighbours())
        return replace(super().last_step(), text=text)

    def why_not(self, wrong: int) -> Remark:
        primes = tables.primes()
        if wrong > 1 and primes[bisect_left(primes, wrong)] != wrong:
            return Remark(_("{wrong} is not prime.", wrong=wrong), _split(wrong), (self.gap,))
        text = _("The first prime after {before} is {answer}.", **self._neighbours())
        return Remark(text, lit=(self.gap - 1, self.gap))

    def _neighbours(self) -> dict[str, int]:
        return {"before": self.before, "answer": self.answer}


class _TakingTurns(Coach):
    def __init__(self, series: mixed.Interleaved) -> None:
        super().__init__(series)
        self.side = self.gap % 2
        self.own = coach_for(series.strand(self.side))

    def hints(self) -> list[Remark]:
        return [Remark(self.series.explain().tip), *self.steps()[:-1]]

    def steps(self) -> list[Remark]:
        shown = self.series.shown
        places = tuple(range(self.side, len(shown), 2))
        text = _("Two series take turns. The missing number belongs to this one.")
        rule = replace(self.own.rule(), lit=places)
        last = self._spread(self.own.last_step())
        return [Remark(text, _row(shown[self.side :: 2]), places), rule, last]

    def why_not(self, wrong: int) -> Remark:
        return self._spread(self.own.why_not(wrong))

    def _spread(self, remark: Remark) -> Remark:
        return replace(remark, lit=tuple(2 * place + self.side for place in remark.lit))


def coach_for(series: Kind) -> Coach:
    match series:
        case _young.CountingAloud():
            return _Counting(series)
        case adding.Cycle():
            return _Repeating(series)
        case adding.SecondDifferences() | adding.ThirdDifferences():
            return _JumpsOfJumps(series)
        case multiplying.Geometric() | multiplying.Dividing() | multiplying.Factorials():
            return _Ratios(series)
        case multiplying.MultiplyAndAdd():
            return _MultiplyAndAdd(series)
        case multiplying.AddThenMultiply():
            return _AddThenMultiply(series)
        case adding.Fibonacci() | adding.Tribonacci() | multiplying.Products():
            return _FromNeighbours(series)
        case famous.Squares() | famous.Cubes() | famous.RaisedPrimes():
            return _Noted(series)
        case mixed.PowersPlusCounting() | mixed.SquaresPlusPrimes() | mixed.SquaresPlusPowers():
            return _Added(series)
        case famous.Primes():
            return _Primes(series)
        case mixed.Interleaved():
            return _TakingTurns(series)
    return Coach(series)


def _jumps(row: Shown) -> Shown:
    return [None if a is None or b is None else b - a for a, b in pairwise(row)]


def _row(row: Sequence[int | None], write: Callable[[int], str] = plain) -> str:
    return ", ".join("?" if each is None else write(each) for each in row)


def _ratios(row: Shown) -> str:
    return ", ".join("?" if a is None or b is None else _ratio(a, b) for a, b in pairwise(row))


def _ratio(a: int, b: int) -> str:
    return times(b // a) if b % a == 0 else f"÷{plain(a // b)}"


def _added(jump: int) -> str:
    return f"{MINUS if jump < 0 else '+'} {plain(abs(jump))}"


def _split(number: int) -> str:
    prime = next(prime for prime in tables.primes() if number % prime == 0)
    return f"{plain(number)} = {prime} {TIMES} {plain(number // prime)}"
