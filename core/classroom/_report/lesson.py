"""One lesson's results, by pupil and by question."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from core.classroom import _rows
from core.classroom._classes import Classes
from core.classroom._plan import Plan, Sets
from core.classroom._state import Seat, State, labelled, numbered
from core.errors import UserError
from core.i18n import Translator
from core.play.names import name_key
from core.progress import Progress
from core.puzzles import Answer, Numbers, Puzzle, Shape, Shown, find_kind
from core.reading.text import fold
from core.storage.store import Store

_ = Translator("lesson-report")


class Outcome(Enum):
    RIGHT = auto()
    WRONG = auto()
    PASSED = auto()
    """The pupil said "I don't know"."""
    UNANSWERED = auto()
    ABSENT = auto()


class Score(NamedTuple):
    right: int = 0
    asked: int = 0
    """What was asked in a pupil's absence is not counted."""

    @property
    def share(self) -> Fraction | None:
        return Fraction(self.right, self.asked) if self.asked else None

    @classmethod
    def total(cls, scores: Iterable["Score"]) -> "Score":
        return cls(*map(sum, zip(*scores, strict=True)))


class Row(NamedTuple):
    """A pupil or a team."""

    name: str
    """No two rows have the same."""
    pupil_id: int | None
    seat: Seat | None
    """None for a pupil on the class list who never joined."""
    outcomes: tuple[Outcome, ...]
    score: Score


@dataclass
class Question:
    """One puzzle, and how those who got it did."""

    level: int
    number: int
    """From 0. Each level has another puzzle under the same number."""
    puzzle: Puzzle
    shown: Shown
    outcomes: Counter[Outcome] = field(default_factory=Counter)
    wrong: list[tuple[Answer, int]] = field(default_factory=list)
    """Each wrong answer with how many gave it, the commonest first."""
    faced: int = 0
    """How many it was put to. At their own pace, a pupil who ran out of time did not face it."""

    @property
    def missed(self) -> int:
        return self.faced - self.outcomes[Outcome.RIGHT]

    @property
    def answer(self) -> Answer:
        return find_kind(self.puzzle.kind).right_answer(self.puzzle)


class Report:
    """A lesson as it stands in the store. Raises `UserError` if it is gone or damaged."""

    def __init__(self, store: Store, lesson_id: int, progress: Progress | None = None) -> None:
        progress = progress or Progress()
        heading, _address, self._sets, state = _rows.load(store, lesson_id, 0)
        self.plan, self.class_id = heading.plan, heading.class_id
        self.started_at, self.over = heading.started_at, heading.over
        self.class_name = class_name(store, self.class_id)
        self.count = state.count
        self.asked = _asked(state)
        """How many of the `count` questions the report has: those that the lesson got through."""
        roll = {} if self.plan.mode == "teams" else class_list(store, self.class_id)
        self.rows: list[Row] = []
        for name, pupil_id, seat in _members(state, roll):
            progress.check()
            outcomes = tuple(_outcome(self.plan, seat, number) for number in range(self.asked))
            asked = self.asked - outcomes.count(Outcome.ABSENT)
            score = Score(outcomes.count(Outcome.RIGHT), asked)
            self.rows.append(Row(name, pupil_id, seat, outcomes, score))
        self.score = Score.total(row.score for row in self.rows)
        self.levels = sorted({seat.level for seat in state.seats.values()})
        self.questions: dict[tuple[int, int], Question] = {}
        """By level and number."""
        try:
            for question in self._questions():
                progress.check()
                self.questions[question.level, question.number] = question
        except (TypeError, ValueError, LookupError) as error:
            raise UserError(_("An answer in this lesson is damaged.")) from error

    def missed(self, least: Fraction = Fraction(0)) -> list[Question]:
        """Return the questions that at least this share missed, the most missed first."""
        found = [q for q in self.questions.values() if q.missed and q.missed >= least * q.faced]
        return sorted(found, key=lambda q: (-q.missed, q.faced, q.number, q.level))

    def again(self, questions: Sequence[Question]) -> tuple[Plan, Sets]:
        """Return a lesson of these questions, in their order.

        Every level's set must be as long, so a shorter one is filled up with its other puzzles,
        those that were got right least often first.
        """
        count = max(Counter(question.level for question in questions).values())
        right = Counter({place: q.outcomes[Outcome.RIGHT] for place, q in self.questions.items()})
        sets = {}
        for level, puzzles in self._sets.items():
            wanted = [question.number for question in questions if question.level == level]
            others = [
                number for _n, number in sorted((right[level, n], n) for n in range(self.count))
            ]
            sets[level] = [puzzles[number] for number in dict.fromkeys(wanted + others)][:count]
        title = self.plan.title if self.plan.again else _("Again: {title}", title=self.plan.title)
        return replace(self.plan, title=title, again=True), sets

    def _questions(self) -> Iterator[Question]:
        for level in self.levels:
            seated = [(r.seat, r.outcomes) for r in self.rows if r.seat and r.seat.level == level]
            for number, puzzle in enumerate(self._sets[level][: self.asked]):
                shown = find_kind(puzzle.kind).show(puzzle)
                counts = Counter(outcomes[number] for _seat, outcomes in seated)
                wrong = (
                    s.marks[number].answer for s, got in seated if got[number] is Outcome.WRONG
                )
                unreached = counts[Outcome.UNANSWERED] if self.plan.mode == "pace" else 0
                faced = len(seated) - counts[Outcome.ABSENT] - unreached
                yield Question(
                    level, number, puzzle, shown, counts, _commonest(shown.shape, wrong), faced
                )


def class_name(store: Store, class_id: int | None) -> str:
    return next((each.name for each in Classes(store).all() if each.id == class_id), "")


def class_list(store: Store, class_id: int | None) -> dict[int, str]:
    """Return the pupils' names by id. Namesakes are numbered alike in every lesson."""
    return labelled({p.id: p.name for p in Classes(store).pupils(class_id) if p.id})


def _members(
    state: State, roll: Mapping[int, str]
) -> Iterator[tuple[str, int | None, Seat | None]]:
    """Yield the class list in its order, then the others by name; or the teams in theirs."""
    seats = {seat.pupil_id: seat for seat in state.seats.values()}
    for pupil_id, name in roll.items():
        if pupil_id in seats or not 0 < state.plan.last_pupil < pupil_id:
            yield name, pupil_id, seats.get(pupil_id)
    others = [seat for seat in state.seats.values() if seat.pupil_id not in roll]
    if state.plan.mode != "teams":
        others.sort(key=lambda seat: fold(seat.name))
    taken = Counter(map(name_key, roll.values()))
    for seat in others:
        name = _("{name} (guest)", name=seat.name) if roll else seat.name
        yield numbered(name, taken), None, seat


def _asked(state: State) -> int:
    if state.plan.mode == "pace":
        return max((max(seat.marks, default=-1) + 1 for seat in state.seats.values()), default=0)
    # A question that is still being answered is left out, as its solution is not yet due.
    return state.step.number + (state.step.phase in ("revealed", "over"))


def _outcome(plan: Plan, seat: Seat | None, number: int) -> Outcome:
    if seat is None:
        return Outcome.ABSENT
    if (mark := seat.marks.get(number)) is None:
        late = plan.mode == "together" and number < seat.number
        return Outcome.ABSENT if late else Outcome.UNANSWERED
    if mark.right:
        return Outcome.RIGHT
    # A team that the teacher only marked wrong has no answer either.
    return Outcome.PASSED if mark.answer is None and plan.mode != "teams" else Outcome.WRONG


def _commonest(shape: Shape, answers: Iterable[Answer]) -> list[tuple[Answer, int]]:
    """Count equal answers. Of two that are as common, the lower comes first."""
    counts = Counter(_comparable(shape, answer) for answer in answers if answer is not None)
    for answer in counts:
        shape.write(answer)  # raises for one that does not fit the puzzle
    ranked = sorted(counts.items(), key=lambda item: (-item[1], item[0]))
    return [(list(answer) if isinstance(answer, tuple) else answer, n) for answer, n in ranked]


def _comparable(shape: Shape, answer: Answer) -> Answer:
    """Return one form for the same pairs typed in any order."""
    if not isinstance(shape, Numbers):
        return answer
    if shape.group == 1:
        return tuple(answer)
    starts = range(0, len(answer), shape.group)
    groups = (sorted(answer[start : start + shape.group], reverse=True) for start in starts)
    return tuple(value for group in sorted(groups, reverse=True) for value in group)
