"""Ties the view of a puzzle to a game of practice."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtGui import QKeyEvent

from core.errors import UserError
from core.i18n import Translator
from core.play.game import Refusal
from core.puzzles import LEVELS, Choice, Puzzle, Remark, Solution, Word, find_kind
from core.runs import Attempt, Practice
from gui.context import Context
from gui.play.board import Board
from gui.puzzles._view import PuzzleView
from gui.tasks import Task
from gui.widgets.basics import ENTER_KEYS, Button, Elided, Label, Picture, column, tooltip
from gui.widgets.speech import announce, readable

_ = Translator("puzzles")

T = TypeVar("T")

_DOUBLED_SECONDS = 0.7
"""An Enter that comes sooner after a miss or a warning is taken for a slip of the finger."""


class PracticeBoard(Board[Practice]):
    finale_ms = 0

    def __init__(self, context: Context, game: Practice) -> None:
        super().__init__(context, game)
        self._puzzle: Puzzle | None = None
        self._attempt: Attempt | None = None
        self._hints: Sequence[Remark] = ()
        self._hints_shown = 0
        self._read_by = 0.0
        """When the player will have had time to see a miss or a warning."""
        self._tasks: dict[str, Task] = {}
        self.view = view = PuzzleView(self.message)
        view.answered.connect(self._answer)
        view.marked.connect(self._mark)
        view.hint_wanted.connect(self._hint)
        view.given_up.connect(self._give_up)
        view.explanation_wanted.connect(self._explain_puzzle)
        view.next_wanted.connect(self._advance)

        self._icon = Picture("", 26, "muted")
        self._title = Elided(bold=True, tone="muted")
        self._level = readable(Label(bold=True, centre=True))
        self._easier = Button(_("Easier"), lambda: self._step(-1), icon="minus", icon_only=True)
        self._harder = Button(_("Harder"), lambda: self._step(1), icon="plus", icon_only=True)
        for widget in (self._icon, self._title, self._easier, self._level, self._harder):
            view.heading.addWidget(widget, int(widget is self._title))
        self.setLayout(column(view))

    @property
    def at_work(self) -> bool:
        """Whether the puzzle in view is unanswered and holds something of the player's."""
        game = self.game
        begun = game.hints or game.notes or any(self.view.entry.draft())
        return game.attempt is None and bool(begun)

    def explain(self, refusal: Refusal) -> str:
        return _("That cannot be done right now.")

    def refresh(self) -> None:
        game = self.game
        if game.puzzle is not self._puzzle:
            self._pose()
        if game.attempt and game.attempt is not self._attempt:
            self._reveal(game.attempt)
        elif not game.attempt and game.hints > self._hints_shown:
            self._with_hints(self._show_hints)
        self.view.show_notes({} if game.attempt else game.notes)
        self._level.setText(_("Level {n}", n=game.level))
        self._level.setAccessibleName(self._level.text())
        tooltip(self._level, self._kind.about(game.level))
        for button, end in ((self._easier, LEVELS[0]), (self._harder, LEVELS[-1])):
            if button.hasFocus() and game.level == end:
                self.setFocus()
            button.setEnabled(game.level != end and not game.over)
        if game.over:
            self._cancel_tasks()
            self.view.stop()

    def insists(self, warning: str) -> bool:
        if super().insists(warning):
            return self.context.clock() >= self._read_by
        self._read_by = self.context.clock() + _DOUBLED_SECONDS
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        missed = self.game.attempt is not None and not self.game.attempt.right
        unread = not self.view.remarks.lines or self.context.clock() < self._read_by
        if event.key() in ENTER_KEYS and missed and unread:
            return
        if not self.view.take_key(event):
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        typing = forward and self.hasFocus() and self.game.attempt is None
        return (typing and self.view.entry.take_tab()) or super().focusNextPrevChild(forward)

    def _pose(self) -> None:
        self._cancel_tasks()
        self._puzzle, self._hints, self._hints_shown = self.game.puzzle, (), 0
        self._kind = find_kind(self._puzzle.kind)
        self._icon.set_icon(self._kind.id, "muted")
        self._title.setText(self._kind.title())
        if not (self._easier.hasFocus() or self._harder.hasFocus()):
            self._take_focus()
        self.view.pose(self._kind.show(self._puzzle))

    def _reveal(self, attempt: Attempt) -> None:
        self._cancel_tasks()
        self._attempt, kind, puzzle = attempt, self._kind, attempt.puzzle
        self._take_focus()
        answer, shape = kind.right_answer(puzzle), kind.show(puzzle).shape
        streak = self.game.streak
        note = _("{n} in a row", n=streak) if streak > 1 else ""
        self.view.show_outcome(Solution(answer, kind.reveal(puzzle), ()), attempt.right, note)
        right = shape.write(answer)
        if attempt.right:
            text = _.plural(
                "Right! You win {n} point.", "Right! You win {n} points.", attempt.points
            )
            self.message.say(text, "good")
            return
        if attempt.given is None:
            self.message.say(_("The answer is {right}.", right=right))
        elif isinstance(shape, Choice | Word):  # long to repeat, and a word may be rude
            self.message.say(_("No. The answer is {right}.", right=right), "bad")
        else:
            given = shape.write(attempt.given)
            self.message.say(
                _("Not {given}. The answer is {right}.", given=given, right=right), "bad"
            )
        self._read_by = self.context.clock() + _DOUBLED_SECONDS
        self._explain_puzzle()

    def _take_focus(self) -> None:
        """Before controls go, or Qt would hand the focus, and the next Enter, to another."""
        if self.isVisible():
            self.setFocus()

    def _explain_puzzle(self) -> None:
        kind, attempt = self._kind, self.game.attempt
        assert attempt
        self._take_focus()
        work = partial(kind.solve, attempt.puzzle, attempt.given)
        self._run("explanation", work, self.view.show_explanation)

    def _answer(self, text: str) -> None:
        try:
            given = self._kind.read(self.game.puzzle, text)
        except UserError as error:
            self.message.say(str(error), "warn")
            return
        with self.attempt():
            self.game.answer(given)

    def _give_up(self) -> None:
        if not self.at_work or self.insists(_("Press it again to see the answer.")):
            with self.attempt():
                self.game.give_up()

    def _mark(self, digit: str, place: int | None, mark: str) -> None:
        with self.attempt():
            self.game.mark(digit, place, mark)

    def _hint(self) -> None:
        if self.game.wrong_note:
            with self.attempt():
                self.view.show_wrong_note(self.game.doubt_note())
        else:
            self._with_hints(self._take_hint)

    def _take_hint(self) -> None:
        if self.game.hints < len(self._hints):
            with self.attempt():
                self.game.hint()

    def _show_hints(self) -> None:
        self._hints_shown = shown = self.game.hints
        more = shown < len(self._hints)
        if not more and self.view.hint.hasFocus():
            self.setFocus()
        self.view.show_hints(self._hints[:shown], more)

    def _with_hints(self, action: Callable[[], None]) -> None:
        def keep(hints: Sequence[Remark]) -> None:
            self._hints = hints
            action()

        kind, puzzle = self._kind, self.game.puzzle
        if self._hints:
            action()
        else:
            self._run("hints", lambda: kind.hints(puzzle), keep)

    def _step(self, step: int) -> None:
        try:
            self.game.set_level(self.game.level + step)
        except Refusal:
            return
        announce(self, self._level.text())
        if self.game.attempt is None:
            self._run("deal", self.game.dealer(), self._swap)

    def _swap(self, puzzle: Puzzle) -> None:
        """Pose the puzzle of the new level at once, unless the player's work would be lost."""
        if self.game.level == self.game.puzzle.level:
            self.message.clear()
        elif self.at_work:
            self.message.say(_("The next puzzle will be of level {n}.", n=self.game.level))
        else:
            self._dealt(puzzle)

    def _advance(self) -> None:
        self._run("deal", self.game.dealer(), self._dealt)

    def _dealt(self, puzzle: Puzzle) -> None:
        if puzzle.level != self.game.level:  # changed while it was being dealt
            self._advance()
            return
        with self.attempt():
            self.game.advance()

    def _run(self, name: str, work: Callable[[], T], done: Callable[[T], object]) -> None:
        """Work off the window's thread, in place of any earlier task of this name."""
        if earlier := self._tasks.get(name):
            earlier.cancel()
        self._tasks[name] = Task(self, lambda _progress: work(), done)

    def _cancel_tasks(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        self._tasks.clear()
