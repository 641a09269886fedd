"""One learner's way through a lesson: the question, the answers given and the reply to each."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from core.games.picas_fijas.deduction import Fact, chain_to, facts_text, sentences
from core.games.picas_fijas.lessons._course import Ask, Exercise, Lesson
from core.games.picas_fijas.rules import DIGITS, Clue
from core.i18n import Translator

_ = Translator("picas-coach")

_PLACES = (_.later("1st"), _.later("2nd"), _.later("3rd"), _.later("4th"))


class Reply(NamedTuple):
    right: bool
    text: str
    lit: tuple[int, ...] = ()
    """The clues that the text speaks of."""


class Sitting:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self._begin(0)

    @property
    def exercise(self) -> Exercise:
        return self.lesson.exercises[self.index]

    @property
    def solved(self) -> bool:
        return len(self.found) == len(self._right)

    @property
    def finished(self) -> bool:
        return self.solved and self.index == len(self.lesson.exercises) - 1

    def advance(self) -> None:
        """Go on from a solved exercise that is not the last."""
        self._begin(self.index + 1)

    def question(self) -> str:
        clues, ask, choices = self.exercise
        if ask is Ask.FIJA:
            return _("Which digit of attempt {n} is its fija?", n=len(clues))
        if ask is Ask.PLACE:
            return _("In which place does the {digit} go?", digit=choices[0].digit)
        if ask is Ask.IN:
            return _.plural(
                "Pick the digit that is surely in.",
                "Pick the {n} digits that are surely in.",
                len(self._right),
            )
        return _.plural(
            "Pick the digit that is surely out.",
            "Pick the {n} digits that are surely out.",
            len(self._right),
        )

    def label(self, choice: Fact) -> str:
        if self.exercise.ask is Ask.PLACE and choice.place is not None:
            return _PLACES[choice.place]()
        return str(choice.digit)

    def answer(self, choice: Fact) -> Reply:
        """Take one of the exercise's choices. A wrong one costs nothing, and is told why."""
        if choice in self._right:
            self.found.add(choice)
            if self.solved:
                return self._explained(True, _("Right!"), self._right)
            left = len(self._right) - len(self.found)
            return Reply(True, _.plural("Yes! {n} more to find.", "Yes! {n} more to find.", left))
        if not any(map(choice.true_of, self._fitting)):
            return self._explained(False, _("No."), [choice.opposite])
        example = next(number for number in self._fitting if not choice.true_of(number))
        text = _(
            "Not for sure: {number} fits every clue, and with that secret {facts}.",
            number=example,
            facts=facts_text([choice.opposite]),
        )
        return Reply(False, text)

    def _begin(self, index: int) -> None:
        self.index = index
        self.found: set[Fact] = set()
        self._fitting = _fitting(self.exercise.clues)
        self._right = [c for c in self.exercise.choices if all(map(c.true_of, self._fitting))]

    def _explained(self, right: bool, verdict: str, facts: Sequence[Fact]) -> Reply:
        clues = self.exercise.clues
        steps = chain_to(facts, len(clues[0].guess), clues)
        lit = tuple(sorted({index for step in steps for index in step.clues}))
        return Reply(right, verdict + " " + "\n".join(sentences(steps, clues)), lit)


def _fitting(clues: Sequence[Clue]) -> list[str]:
    """With three or four digits this is quicker than loading NumPy."""
    numbers = map("".join, permutations(DIGITS, len(clues[0].guess)))
    return [n for n in numbers if n[0] != "0" and all(clue.allows(n) for clue in clues)]
