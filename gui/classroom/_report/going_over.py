"""Questions of a report, one at a time and in full, with where a wrong answer fails."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from core.classroom._report import Question, Report, wording
from core.i18n import Translator
from core.puzzles import Answer, Solution, find_kind
from core.storage import pictures
from core.storage.store import Store
from gui.puzzles import PuzzleView
from gui.tasks import Task
from gui.widgets.basics import Elided
from gui.widgets.dialog import Dialog
from gui.widgets.message import Message
from gui.widgets.speech import readable

_ = Translator("lesson-report")


class Stop(NamedTuple):
    question: Question
    wrong: Answer
    note: str


class GoingOver(Dialog):
    def __init__(
        self, parent: QWidget, store: Store, report: Report, stops: Sequence[Stop], first: int
    ) -> None:
        super().__init__(parent, _("Go over them"), heading=False)
        self._report, self._stops, self._at = report, stops, first
        self._task: Task | None = None
        self.view = PuzzleView(Message(), pictures=partial(pictures.get, store))
        self._title = Elided(bold=True, tone="muted")
        self.view.heading.addWidget(self._title, 1)
        self.body.addWidget(self.view, 1)
        self.add_button(_("Close"), self.reject, "quiet")
        self._previous = self.add_button(_("Previous"), partial(self._step, -1), icon="back")
        self._next = self.add_button(_("Next"), partial(self._step, 1), "primary", "next")
        self.grow()
        self.fit(1200, 720)
        self._step(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.view.take_key(event):
            super().keyPressEvent(event)

    def _step(self, step: int) -> None:
        self._at += step
        question, wrong, note = self._stops[self._at]
        view, puzzle, kind = self.view, question.puzzle, find_kind(question.puzzle.kind)
        for button, left in (
            (self._previous, self._at),
            (self._next, len(self._stops) - 1 - self._at),
        ):
            if button.hasFocus() and not left:
                self.setFocus()
            button.setEnabled(bool(left))
        self._title.setText(_("Question {n}", n=wording.place(self._report, question)))
        readable(self._title, self._title.text())
        view.pose(question.shown)
        view.show_outcome(Solution(question.answer, kind.reveal(puzzle), ()), wrong, False)
        view.next.hide()
        view.message.say(note, "neutral")
        if self._task:
            self._task.cancel()
        self._task = Task(self, lambda _progress: kind.solve(puzzle, wrong), view.show_explanation)
