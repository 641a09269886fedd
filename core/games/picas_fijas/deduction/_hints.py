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
from core.games.picas_fijas.deduction._rules import Rule, Step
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


def _correction(reasoner: Reasoner, corrections: int) -> Hint:
    steps = reasoner.deduce()
    while not corrections & reasoner.known and next(steps, None):
        pass
    if not corrections & reasoner.known and (supposition := reasoner.suppose(corrections)):
        reasoner.take(supposition)
    shown = next(members(corrections & reasoner.known or corrections))
    if not BIT[shown] & reasoner.known:
        return Hint((shown,), mistake=shown.opposite)
    fact = reasoner.source(shown)
    chain = needed_for([fact], reasoner.steps) or [Step(Rule.IMPLIED, (), (shown,), (fact,))]
    return Hint(chain[-1].facts, tuple(chain), shown.opposite)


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
