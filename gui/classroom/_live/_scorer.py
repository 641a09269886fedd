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

    def _mark(self, lesson: Lesson, team: int, answer: Answer, right: bool | None) -> None:
        step = lesson.state.step
        before = lesson.state.seats[team].marks.get(step.number)
        lesson.mark_team(team, answer, right)
        if lesson.state.seats[team].marks.get(step.number) != before:
            self.earlier.setdefault(step, []).append((team, before))
