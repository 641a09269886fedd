"""The search for steps: the cheapest chain first, as in Dijkstra's shortest paths."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from heapq import heappop, heappush
from math import inf

from core.games.picas_fijas.deduction._facts import (
    BIT,
    MAIN,
    NO_LEADING_ZERO,
    Fact,
    implied,
    members,
    opposites,
)
from core.games.picas_fijas.deduction._rules import Difficulty, Limit, Rule, Step, limits
from core.games.picas_fijas.rules import Clue

_SIDE_FACT_PENALTY = 2
"""Supposing only to rule a digit out of one place must be this many times shorter to be chosen."""


class Reasoner:
    """What is known so far about one position, and the steps that found it."""

    def __init__(
        self,
        length: int,
        clues: Sequence[Clue],
        leading_zero: bool,
        hardest: Difficulty = Difficulty.TWO_CLUES,
    ) -> None:
        self.length = length
        self.known = 0
        self.steps: list[Step] = []
        self._limits = limits(length, clues, hardest)
        self._source: dict[Fact, Fact] = {}
        """For each known fact, the stated fact that implies it most cheaply."""
        self._chain: dict[Fact, int] = {}
        """For each stated fact, a bit for each unit of effort in the steps behind it. The bits of
        a step that two facts share are the same ones, so a union counts it once."""
        self._effort_spent = 0
        self._free = 0 if leading_zero else BIT[NO_LEADING_ZERO]
        self.give(members(self._free))

    def give(self, facts: Iterable[Fact]) -> None:
        """Take facts as known, with no step behind them."""
        for fact in sorted(facts, key=lambda fact: (self._reach(fact), BIT[fact])):
            self._state(fact, 0)

    def take(self, step: Step) -> None:
        """Add a step that `suppose` found."""
        self.steps.append(step)
        self.give(step.facts)

    def cost(self, fact: Fact) -> int:
        return self._chain[self._source[fact]].bit_count()

    def source(self, fact: Fact) -> Fact:
        return self._source[fact]

    def deduce(self, *, easiest_first: bool = False, within: float = inf) -> Iterator[Step]:
        """Take and yield steps with no supposition, until none is left or one is a contradiction.

        The next is the one with the shortest chain behind it, up to a cost of `within`; or with
        `easiest_first`, the one that is easiest by itself.
        """
        self._drop_spent_limits()
        waiting = [(limit.facts, limit.most, limit) for limit in self._limits]
        queue: list[tuple[tuple[int, int], int, int, Step, Limit]] = []
        queued: set[tuple[Limit, bool]] = set()
        changed = -1
        while True:
            known = self.known
            for limit in [
                limit
                for facts, most, limit in waiting
                if facts & changed and (facts & known).bit_count() >= most
            ]:
                broken = (limit.facts & known).bit_count() > limit.most
                if (limit, broken) in queued or not (broken or self._open(limit)):
                    continue
                queued.add((limit, broken))
                step, behind = self._step(limit, broken)
                effort = limit.effort + len(step.uses)
                cost = behind.bit_count() + effort
                if cost < within:
                    rank = (step.difficulty, effort) if easiest_first else (cost, not broken)
                    heappush(queue, (rank, len(queued), behind, step, limit))
            while queue:
                _rank, _order, behind, step, limit = heappop(queue)
                if len(step.counted) > limit.most:
                    self.steps.append(step)
                    self._effort_spent = behind.bit_count() + limit.effort + len(step.uses)
                    yield step
                    return
                # A limit broken since it was queued is in the queue again, as a contradiction.
                if self._open(limit) and (limit.facts & known).bit_count() == limit.most:
                    break
            else:
                return
            yield self._apply(step, limit, behind)
            changed = self.known & ~known

    def suppose(self, candidates: int, within: float = inf) -> Step | None:
        """Return the shortest supposition that proves one of `candidates`, which must be true."""
        self._drop_spent_limits()
        best, least = None, within
        candidates &= ~self.known
        for penalty, group in ((1, candidates & MAIN), (_SIDE_FACT_PENALTY, candidates & ~MAIN)):
            for fact in members(group):
                trial = self._supposing(fact.opposite)
                steps = list(trial.deduce(within=least / penalty))
                if steps and not steps[-1].facts:
                    best, least = _supposition(fact, steps), trial._effort_spent * penalty
        return best

    def _supposing(self, fact: Fact) -> "Reasoner":
        trial = copy(self)
        trial.steps, trial._effort_spent = [], 0
        trial._source, trial._chain = dict(self._source), dict.fromkeys(self._chain, 0)
        trial._state(fact, 0)
        return trial

    def _reach(self, fact: Fact) -> int:
        return implied(fact, self.length).bit_count()

    def _open(self, limit: Limit) -> int:
        """The facts of a limit that are not known to be true or false."""
        return limit.facts & ~self.known & ~opposites(self.known)

    def _drop_spent_limits(self) -> None:
        not_false = ~opposites(self.known)
        self._limits = [
            limit for limit in self._limits if (limit.facts & not_false).bit_count() > limit.most
        ]

    def _step(self, limit: Limit, broken: bool) -> tuple[Step, int]:
        """Return a step with no facts yet, and the chain behind it."""
        counted = list(members(limit.facts & self.known))
        if broken:
            counted = sorted(sorted(counted, key=self.cost)[: limit.most + 1], key=BIT.__getitem__)
        uses = self._fewest_sources(counted)
        behind = 0
        for fact in uses:
            behind |= self._chain[fact]
        return Step(limit.rule, limit.clues, (), uses, tuple(counted)), behind

    def _fewest_sources(self, counted: Sequence[Fact]) -> tuple[Fact, ...]:
        needed = sum(BIT[fact] for fact in counted) & ~self._free
        sources = {
            source: implied(source, self.length) & needed
            for source in (self._source[fact] for fact in counted if BIT[fact] & needed)
        }
        if sum(sources.values()) != needed:  # some overlap
            for source in sorted(sources, key=self._reach):
                spare = sources.pop(source)
                others = 0
                for covered in sources.values():
                    others |= covered
                if spare & ~others:
                    sources[source] = spare
        return tuple(sorted(sources, key=BIT.__getitem__))

    def _apply(self, step: Step, limit: Limit, behind: int) -> Step:
        effort = limit.effort + len(step.uses)
        chain = behind | (1 << effort) - 1 << self._effort_spent
        self._effort_spent += effort
        facts = []
        for fact in members(opposites(self._open(limit))):
            if not BIT[fact] & self.known:  # an earlier one of these may imply it
                facts.append(fact)
                self._state(fact, chain)
        self.steps.append(step._replace(facts=tuple(facts)))
        return self.steps[-1]

    def _state(self, fact: Fact, chain: int) -> None:
        self._chain[fact] = chain
        follows, cost = implied(fact, self.length), chain.bit_count()
        for each in members(follows):
            if not BIT[each] & self.known or cost <= self.cost(each):
                self._source[each] = fact
        self.known |= follows


def needed_for(goals: Iterable[Fact], steps: Sequence[Step]) -> list[Step]:
    """Return the steps that lead to `goals`, each with only the facts that are wanted of it."""
    wanted, kept = set(goals), []
    for step in reversed(steps):
        facts = tuple(fact for fact in step.facts if fact in wanted)
        if facts or not step.facts:
            kept.append(step._replace(facts=facts))
            wanted.update(step.uses)
    return kept[::-1]


def _supposition(fact: Fact, steps: Sequence[Step]) -> Step:
    inner = needed_for((), steps)
    own = {fact.opposite, *(each for step in inner for each in step.facts)}
    uses = sorted({each for step in inner for each in step.uses} - own, key=BIT.__getitem__)
    clues = sorted({index for step in inner for index in step.clues})
    return Step(Rule.SUPPOSE, tuple(clues), (fact,), tuple(uses), inner=tuple(inner))
