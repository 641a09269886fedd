"""A lesson at one moment. Nothing here changes once made, so any thread can read it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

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

    @cached_property
    def held(self) -> dict[str, Seat]:
        """The seats that a browser holds, by `Seat.key_hash`."""
        return {seat.key_hash: seat for seat in self.seats.values() if seat.key_hash}

    @cached_property
    def labels(self) -> dict[int, str]:
        """Each seat's name, with a number after the second and later ones that share it."""
        seen: Counter[str] = Counter()
        labels = {}
        for seat in self.seats.values():
            seen[name := name_key(seat.name)] += 1
            labels[seat.id] = seat.name + f" ({seen[name]})" * (seen[name] > 1)
        return labels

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
