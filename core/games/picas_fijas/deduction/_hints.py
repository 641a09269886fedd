"""The next thing worth telling a player."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from core.games.picas_fijas.deduction._facts import (
    BIT,
    MAIN,
    Fact,
    bits,
    certain,
    members,
    opposites,
)
from core.games.picas_fijas.deduction._reasoner import Reasoner, needed_for
from core.games.picas_fijas.deduction._rules import Difficulty, Rule, Step
from core.games.picas_fijas.rules import Clue


class Hint(NamedTuple):
    facts: tuple[Fact, ...] = ()
    """What follows, to be added to `told`. Empty if there is nothing new to tell."""
    steps: tuple[Step, ...] = ()
    """Why. Empty in the rare case that only trying every number shows the facts."""
    mistake: Fact | None = None
    """The note that the facts refute."""
    unproved: tuple[Fact, ...] = ()
    """Notes that the clues neither prove nor refute. The right and the wrong ones are both here,
    since telling them apart would give the secret away."""
    solved: bool = False
    """The player already knows where every digit goes."""

    @property
    def clues(self) -> tuple[int, ...]:
        """Where to look: indexes of the clues that the steps read."""
        return tuple(sorted({index for step in self.steps for index in step.clues}))


def next_hint(
    length: int,
    clues: Sequence[Clue],
    notes: Iterable[Fact] = (),
    told: Iterable[Fact] = (),
    *,
    leading_zero: bool = False,
) -> Hint:
    """Return the shortest chain to a mistake in `notes`, or else to something new.

    It builds on the facts in `notes` and `told` that the clues prove, and on no others. Raises
    `ValueError` if no number fits the clues.
    """
    true, noted = certain(length, clues, leading_zero), bits(notes)
    corrections = opposites(noted) & true
    given = (noted | bits(told)) & true
    reasoner = Reasoner(length, clues, leading_zero)
    if corrections:
        # A correction that was told and not heeded is given again, with its reason.
        reasoner.give(members(given & ~corrections))
        return _correction(reasoner, corrections)
    reasoner.give(members(given))
    placed = [f for f in members(reasoner.known) if f.holds and f.place is not None]
    hint = Hint(solved=True) if len(placed) == length else _news(reasoner, true)
    return hint._replace(unproved=tuple(members(noted & ~true)))


def chain_to(facts: Sequence[Fact], length: int, clues: Sequence[Clue]) -> list[Step]:
    """Return a chain from the clues alone to facts that they prove, by the easiest rules that do.

    The secret does not start with 0. A fact that takes more than one supposition is left out.
    """
    reasoner = Reasoner(length, clues, False, Difficulty.ONE_CLUE)
    list(reasoner.deduce())
    if bits(facts) & ~reasoner.known:
        reasoner = Reasoner(length, clues, False)
        for fact in facts:
            _work_towards(reasoner, BIT[fact])
    return _chain(reasoner, [fact for fact in facts if BIT[fact] & reasoner.known])


def _work_towards(reasoner: Reasoner, goals: int) -> None:
    """Take steps until any of the goals is known."""
    steps = reasoner.deduce()
    while not goals & reasoner.known and next(steps, None):
        pass
    if not goals & reasoner.known and (supposition := reasoner.suppose(goals)):
        reasoner.take(supposition)


def _chain(reasoner: Reasoner, facts: Sequence[Fact]) -> list[Step]:
    sources = [reasoner.source(fact) for fact in facts]
    steps = needed_for(sources, reasoner.steps)
    if facts and not steps:
        return [Step(Rule.IMPLIED, (), tuple(facts), tuple(sources))]
    return steps


def _correction(reasoner: Reasoner, corrections: int) -> Hint:
    _work_towards(reasoner, corrections)
    shown = next(members(corrections & reasoner.known or corrections))
    if not BIT[shown] & reasoner.known:
        return Hint((shown,), mistake=shown.opposite)
    steps = _chain(reasoner, [shown])
    return Hint(steps[-1].facts, tuple(steps), shown.opposite)


def _news(reasoner: Reasoner, true: int) -> Hint:
    """A digit in, out or placed; else a place ruled out; else, only then, a supposition."""
    for step in reasoner.deduce():
        if facts := tuple(fact for fact in step.facts if BIT[fact] & MAIN):
            return Hint(facts, tuple(needed_for(facts, reasoner.steps)))
    if reasoner.steps:
        return Hint(reasoner.steps[0].facts, (reasoner.steps[0],))
    hidden = true & MAIN & ~reasoner.known
    if not hidden:
        return Hint()
    supposition = reasoner.suppose(true)
    return (
        Hint(supposition.facts, (supposition,)) if supposition else Hint((next(members(hidden)),))
    )
