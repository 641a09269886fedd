"""Going over puzzles that have been answered, such as those of a run that has ended."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from core.i18n import Translator
from core.puzzles import Answer, Puzzle, Solution, find_kind
from core.runs import Attempt, Run
from core.storage import pictures
from core.storage.store import Store
from gui import theme
from gui.puzzles._view import PuzzleView
from gui.tasks import Task
from gui.widgets.basics import Elided
from gui.widgets.dialog import Dialog
from gui.widgets.message import Message
from gui.widgets.speech import readable

_ = Translator("puzzles")


def review_action(game: Run, store: Store) -> list[tuple[str, str, Callable[[QWidget], object]]]:
    """Return the button of a report that opens the review, if anything was answered."""
    action = (_("Review"), "eye", lambda parent: Review(parent, game, store).open())
    return [action] if game.attempts else []


def verdict(attempt: Attempt) -> tuple[str, theme.Tone]:
    if attempt.right:
        return _("Right"), "good"
    return (_("Passed"), "neutral") if attempt.given is None else (_("Missed"), "bad")


class Stop(NamedTuple):
    """One puzzle to go over, with the answer that was given and a line about it."""

    title: str
    puzzle: Puzzle
    given: Answer
    note: str
    tone: theme.Tone = "neutral"


class GoingOver(Dialog):
    """One puzzle at a time, with its answer and explanation."""

    def __init__(
        self, parent: QWidget, store: Store, stops: Sequence[Stop], first: int = 0
    ) -> None:
        super().__init__(parent, _("Review"), heading=False)
        self._stops, self._number = stops, first
        self._task: Task | None = None
        self.view = PuzzleView(Message(), pictures=partial(pictures.get, store))
        self._title = Elided(bold=True, tone="muted")
        self.view.heading.addWidget(readable(self._title), 1)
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
        self._number += step
        title, puzzle, given, note, tone = self._stops[self._number]
        view, total, kind = self.view, len(self._stops), find_kind(puzzle.kind)
        for button, enabled in (
            (self._previous, self._number),
            (self._next, total - 1 - self._number),
        ):
            if button.hasFocus() and not enabled:
                self.setFocus()
            button.setEnabled(bool(enabled))
        self._title.setText(title)
        self._title.setAccessibleName(self._title.text())
        view.pose(kind.show(puzzle))
        solution = Solution(kind.right_answer(puzzle), kind.reveal(puzzle), ())
        view.show_outcome(solution, given, False)
        view.next.hide()
        view.message.say(note, tone)
        if self._task:
            self._task.cancel()
        self._task = Task(self, lambda _progress: kind.solve(puzzle, given), view.show_explanation)


class Review(GoingOver):
    def __init__(self, parent: QWidget, game: Run, store: Store) -> None:
        stops = []
        for number, attempt in enumerate(game.attempts, 1):
            place = _("{n} of {total}", n=number, total=len(game.attempts))
            player, kind = game.setup.players[attempt.seat], find_kind(attempt.puzzle.kind)
            title = f"{place} · {player} · {kind.title()}"
            stops.append(Stop(title, attempt.puzzle, attempt.given, *verdict(attempt)))
        super().__init__(parent, store, stops)
