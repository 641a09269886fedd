"""Records teams' answers so that each can be taken back."""

from core.classroom import Lesson, Mark
from core.classroom._state import Step
from core.puzzles import Answer


class Scorer:
    """Its methods are jobs for `Service.act`, so each sees what the one before it did.

    Each takes the step that was on the screen, and does nothing if the lesson has left it.
    """

    def __init__(self) -> None:
        self.earlier: dict[Step, list[tuple[int, Mark | None]]] = {}
        """The changes made at each step, the latest last: the team, and its mark before."""
        self.left_at: Step | None = None
        """Where the lesson was, while the teacher looks at an earlier puzzle."""

    def record(self, step: Step, team: int, answer: Answer, lesson: Lesson) -> None:
        """Give a team its answer or, with None, take it away."""
        if step == lesson.state.step:
            self._mark(lesson, team, answer, None)

    def flip(self, step: Step, team: int, lesson: Lesson) -> None:
        """Make a right answer wrong, or any other right."""
        if step == lesson.state.step:
            mark = lesson.state.seats[team].marks.get(step.number)
            self._mark(lesson, team, mark.answer if mark else None, not (mark and mark.right))

    def undo(self, lesson: Lesson) -> None:
        """Take back the latest change made at this step or, if there is none, the step itself."""
        if changes := self.earlier.get(lesson.state.step):
            team, mark = changes[-1]
            lesson.mark_team(team, *(mark[:2] if mark else ()))
            changes.pop()
        else:
            lesson.back()

    def look_back(self, lesson: Lesson) -> None:
        """Go to the answer of the puzzle before, leaving every mark as it is."""
        step = lesson.state.step
        if (number := earlier_number(step)) >= 0:
            while lesson.state.step != ("revealed", number):
                lesson.back()
                self.left_at = self.left_at or step

    def come_back(self, lesson: Lesson) -> None:
        """Return to where the lesson was before `look_back`."""
        if (step := self.left_at) is None:
            return
        reached = Step("revealed", step.number) if step.phase == "over" else step
        while lesson.state.step != reached and lesson.state.step.phase != "over":
            lesson.advance(lesson.state.step)
        if step.phase == "over":  # it may have been ended early
            lesson.end()
        self.left_at = None

    def _mark(self, lesson: Lesson, team: int, answer: Answer, right: bool | None) -> None:
        step = lesson.state.step
        before = lesson.state.seats[team].marks.get(step.number)
        lesson.mark_team(team, answer, right)
        if lesson.state.seats[team].marks.get(step.number) != before:
            self.earlier.setdefault(step, []).append((team, before))


def earlier_number(step: Step) -> int:
    """Return the puzzle before the one in view, or a negative number if there is none."""
    return step.number - (step.phase != "over")
