"""A lesson at one moment. Nothing here changes once made, so any thread can read it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple, Self

from core.classroom._plan import Plan
from core.play.names import name_key
from core.puzzles import Answer

Phase = Literal["lobby", "asking", "revealed", "over"]
"""A lesson at each pupil's own pace is ``asking`` until it is ``over``."""

STUCK_SECONDS = 150
"""A puzzle is made to take under two minutes."""
STUCK_MISSES = 3
_PODIUM = 3


class Mark(NamedTuple):
    answer: Answer
    """None for "I don't know", and for a team that the teacher only marked right or wrong."""
    right: bool
    points: int
    time_ms: int


@dataclass(frozen=True)
class Seat:
    """A pupil or a team in one lesson."""

    id: int
    name: str
    level: int
    """Which set of puzzles it gets."""
    pupil_id: int | None = None
    """None for a team, and for a guest who is not on the class list."""
    key_hash: str = field(default="", repr=False)
    """Of the secret in the pupil's browser; empty while no browser holds the seat."""
    number: int = 0
    """The puzzle that it is on, at its own pace; it equals their count after the last. In
    ``together``, the first that it could answer, which tells a latecomer from a silent pupil."""
    since: float = 0
    """When it came to that puzzle, or the lesson was resumed."""
    marks: Mapping[int, Mark] = field(default_factory=dict)
    """By the puzzle's number, from 0."""

    @property
    def right(self) -> int:
        return sum(mark.right for mark in self.marks.values())


class Step(NamedTuple):
    phase: Phase
    number: int


@dataclass(frozen=True)
class State:
    plan: Plan
    count: int
    """How many puzzles each seat gets."""
    step: Step
    asked_at: float = 0
    locked: bool = False
    seats: Mapping[int, Seat] = field(default_factory=dict)
    """By id, in the order of joining."""
    # `reseated` sets these two, so that they are not worked out again for every answer.
    labels: Mapping[int, str] = field(default_factory=dict)
    """Each seat's name, with a number after the second and later ones that share it."""
    holders: Mapping[str, int] = field(default_factory=dict, repr=False)
    """The id of each seat that a browser holds, by `Seat.key_hash`."""

    def number_of(self, seat: Seat) -> int:
        """Return the puzzle that a seat is on."""
        return seat.number if self.plan.mode == "pace" else self.step.number

    def is_due(self, seat: Seat, number: int) -> bool:
        """Return whether a seat may know a puzzle's solution, and so whether it was right."""
        if self.plan.mode == "pace":
            return number in seat.marks
        return number < self.step.number + (self.step.phase in ("revealed", "over"))

    def points(self, seat: Seat) -> int:
        """Return a seat's points, less those that would give a solution away."""
        return sum(mark.points for number, mark in seat.marks.items() if self.is_due(seat, number))

    def has_finished(self, seat: Seat) -> bool:
        return len(seat.marks) >= self.count

    def seat_of(self, key_hash: str) -> Seat | None:
        return self.seats.get(self.holders.get(key_hash, 0))

    def reseated(self, seats: Mapping[int, Seat], roll: Mapping[int, str]) -> Self:
        """Return it with other pupils, names or keys. `roll` is the class list's labels by id."""
        taken = Counter(map(name_key, roll.values()))
        labels = {
            seat.id: roll.get(seat.pupil_id or 0) or numbered(seat.name, taken)
            for seat in seats.values()
        }
        holders = {seat.key_hash: seat.id for seat in seats.values() if seat.key_hash}
        return replace(self, seats=seats, labels=labels, holders=holders)

    @cached_property
    def podium(self) -> dict[int, int]:
        """The place of each seat on the podium, best first. A tie shares a place.

        Whoever comes last is never on it, however few play, unless all are level.
        """
        points = {seat.id: self.points(seat) for seat in self.seats.values()}
        ranked = sorted(points.values(), reverse=True)
        return {
            seat_id: place
            for seat_id in sorted(points, key=lambda seat_id: -points[seat_id])
            if points[seat_id]
            and (points[seat_id] > ranked[-1] or ranked[0] == ranked[-1])
            and (place := ranked.index(points[seat_id]) + 1) <= _PODIUM
        }


def numbered(name: str, taken: Counter[str]) -> str:
    """Return a name, with a number if its `name_key` is `taken`, and take that."""
    label, key = name, name_key(name)
    while name_key(label) in taken:
        taken[key] += 1
        label = f"{name} ({taken[key]})"
    taken[name_key(label)] = 1
    return label


def labelled(names: Mapping[int, str]) -> dict[int, str]:
    """Return a class list with its namesakes numbered, in its order."""
    taken: Counter[str] = Counter()
    return {pupil_id: numbered(name, taken) for pupil_id, name in names.items()}
