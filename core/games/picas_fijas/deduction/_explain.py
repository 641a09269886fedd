"""All that follows from a position, as steps and as JSON; or which clues cannot all be true."""

from collections.abc import Iterator, Sequence
from itertools import count

from core.games.picas_fijas.deduction._facts import BIT, MAIN, Fact, bits, certain, members
from core.games.picas_fijas.deduction._reasoner import Reasoner, needed_for
from core.games.picas_fijas.deduction._rules import Difficulty, Rule, Step
from core.games.picas_fijas.rules import Clue

_FEW_SUPPOSITIONS = 2
_SHORT = 25
"""The effort of a supposition of three or four steps."""


def explain(length: int, clues: Sequence[Clue], *, leading_zero: bool = False) -> list[Step]:
    """Return the steps to every digit that can be shown to be in, out or placed, easiest first.

    Raises `ValueError` if no number fits the clues.
    """
    true = certain(length, clues, leading_zero)
    reasoner = Reasoner(length, clues, leading_zero)
    list(reasoner.deduce(easiest_first=True))
    while true & MAIN & ~reasoner.known and (supposition := reasoner.suppose(true)):
        reasoner.take(supposition)
        list(reasoner.deduce(easiest_first=True))
    # "Not in this place" is kept if it takes no supposing and nothing stronger was found.
    stated = [fact for step in reasoner.steps for fact in step.facts if BIT[fact] & MAIN]
    settled = Reasoner(length, (), leading_zero)
    settled.give(stated)
    for step in reasoner.steps:
        if step.inner:
            break
        stated += [fact for fact in step.facts if not BIT[fact] & settled.known]
    steps = []
    for step in needed_for(stated, reasoner.steps):
        steps.append(step)
        for fact in step.facts:
            if fact.holds and Fact(fact.digit) not in stated:
                steps.append(Step(Rule.IMPLIED, (), (Fact(fact.digit),), (fact,), (fact,)))
    return steps


def proved(length: int, clues: Sequence[Clue], *, leading_zero: bool = False) -> tuple[Fact, ...]:
    """Return the digits that the clues prove in, out or placed, with or without a short reason."""
    facts = list(members(certain(length, clues, leading_zero) & MAIN))
    placed = {Fact(fact.digit) for fact in facts if fact.place is not None}
    return tuple(fact for fact in facts if fact not in placed)


def solve(answer: str, clues: Sequence[Clue], hardest: Difficulty) -> list[Step] | None:
    """Return a short chain that places every digit of the one number that fits.

    None if rules up to `hardest` do not get there, with a few short suppositions at most. The
    answer does not start with 0.
    """
    length = len(answer)
    goals = [Fact(int(digit), place) for place, digit in enumerate(answer)]
    absent = [Fact(digit, None, False) for digit in range(10) if str(digit) not in answer]
    wanted, main = bits(goals), bits([*goals, *absent, *(Fact(goal.digit) for goal in goals)])
    reasoner = Reasoner(length, clues, False, hardest)
    list(reasoner.deduce())
    for _ in range(_FEW_SUPPOSITIONS if hardest is Difficulty.SUPPOSITION else 0):
        step = reasoner.suppose(main, _SHORT) if wanted & ~reasoner.known else None
        if step is None:
            break
        reasoner.take(step)
        list(reasoner.deduce())
    return None if wanted & ~reasoner.known else needed_for(goals, reasoner.steps)


def steps_json(steps: Sequence[Step]) -> list[dict[str, object]]:
    """Return the steps as ``ingenio-cli picas explain`` prints them: one for each fact."""
    return list(_numbered(steps, {}, count(1)))


def _numbered(
    steps: Sequence[Step], ids: dict[Fact, int], counter: Iterator[int]
) -> Iterator[dict[str, object]]:
    for step in steps:
        for fact in step.facts or (None,):
            number = next(counter)
            entry: dict[str, object] = {"id": number, "fact": fact._asdict() if fact else None}
            if fact and step.inner:
                inside = {**ids, fact.opposite: number}
                entry["suppose"] = list(_numbered(step.inner, inside, counter))
            else:
                uses = sorted(ids[each] for each in step.uses)
                entry |= {"rule": step.rule.value, "clues": sorted(step.clues), "uses": uses}
            if fact:
                ids[fact] = number
            yield entry


def smallest_conflict(
    length: int, clues: Sequence[Clue], *, leading_zero: bool = False
) -> tuple[int, ...]:
    """Return the indexes of the fewest clues that no number fits; none if one fits them all.

    There may be up to 64 clues.
    """
    import numpy as np  # slow to import

    from core.games.picas_fijas.candidates import fits, possible

    if possible(length, clues, leading_zero=leading_zero).size:
        return ()
    numbers = possible(length, (), leading_zero=leading_zero)
    against = np.zeros(numbers.shape[1], dtype=np.uint64)
    how_many = np.zeros(numbers.shape[1], dtype=np.uint8)
    for index, clue in enumerate(clues):
        misfits = ~fits(numbers, clue)
        against |= misfits.astype(np.uint64) << np.uint64(index)
        how_many += misfits

    def rule_out(
        left: "np.ndarray[tuple[int], np.dtype[np.uint64]]", room: int
    ) -> list[int] | None:
        """Some clue must rule out the first number left, which is the one that fewest clues do."""
        if not left.size:
            return []
        choices = int(left[0] if room > 1 else np.bitwise_and.reduce(left))
        for index in range(len(clues)):
            if choices >> index & 1:
                rest = rule_out(left[left & np.uint64(1 << index) == 0], room - 1)
                if rest is not None:
                    return [index, *rest]
        return None

    against = against[np.argsort(how_many, kind="stable")]
    return next(tuple(sorted(found)) for room in count(1) if (found := rule_out(against, room)))
