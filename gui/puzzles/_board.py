"""Ties the view of a puzzle to a run of them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtGui import QKeyEvent

from core import maths_text
from core.errors import UserError
from core.i18n import Translator
from core.play.game import Refusal
from core.puzzles import Choice, Puzzle, Remark, Solution, Word, find_kind
from core.runs import Attempt, Run
from core.storage import pictures
from gui import sound
from gui.context import Context
from gui.play.board import Board
from gui.puzzles._view import PuzzleView
from gui.tasks import Failed, Task
from gui.widgets.basics import ENTER_KEYS, Elided, Picture, column
from gui.widgets.views import Views

_ = Translator("puzzles")

T = TypeVar("T")
R = TypeVar("R", bound=Run)

_DOUBLED_SECONDS = 0.7
"""An Enter that comes sooner after a miss or a warning is taken for a slip of the finger."""
_LONGEST_REPEATED = 30


class RunBoard(Board[R]):
    """A subclass adds to the view's heading, and may put a screen of its own in `views`."""

    finale_ms = 0

    def __init__(self, context: Context, game: R) -> None:
        super().__init__(context, game)
        self._puzzle: Puzzle | None = None
        self._attempt: Attempt | None = None
        self._hints: Sequence[Remark] = ()
        self._hints_shown = 0
        self._read_by = 0.0
        """When the player will have had time to see a miss or a warning."""
        self._level_before = 0
        self._material_gone = False
        self._tasks: dict[str, Task] = {}
        own_pictures = partial(pictures.get, context.store)
        self.view = view = PuzzleView(self.message, game.has_hints, own_pictures)
        view.answered.connect(self._answer)
        view.marked.connect(self._mark)
        view.hint_wanted.connect(self._hint)
        view.given_up.connect(self._give_up)
        view.explanation_wanted.connect(self._explain_puzzle)
        view.next_wanted.connect(self.go_on)

        self._icon = Picture("", 26, "muted")
        self._title = Elided(bold=True, tone="muted")
        view.heading.addWidget(self._icon)
        view.heading.addWidget(self._title, 1)
        self.views = Views(view)
        self.setLayout(column(self.views))

    def praise(self, attempt: Attempt) -> str:
        """Return the message for a right answer."""
        return _("Right!")

    def next_text(self) -> str:
        """Return what the button that follows an answer says."""
        return _("Next puzzle") if self.game.has_next else _("See the result")

    def title_text(self) -> str:
        title, level = self._kind.title(), self.game.puzzle.level
        return title if self.game.from_own else f"{title} · {_('Level {n}', n=level)}"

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
        self.view.next.setText(self.next_text())
        if game.over and not self.holds_results:
            self._cancel_tasks()
            self.view.stop()

    def go_on(self) -> None:
        """Deal the next puzzle and pose it, or after the last one show how it all ended."""
        if self.game.over:
            self.results_wanted.emit()
        elif not self.game.has_next:
            self.advance()
        else:
            if self._material_gone:
                self._material_gone = False
                self.game.use_built_in()
            self.deal(self.dealt)

    def deal(self, done: Callable[[Puzzle], object]) -> None:
        self._run("deal", self.game.dealer(), done, self._cannot_deal)

    def dealt(self, puzzle: Puzzle) -> None:
        self.advance()

    def advance(self) -> None:
        with self.attempt():
            self.game.advance()

    def take_focus(self) -> None:
        """Before controls go, or Qt would hand the focus, and the next Enter, to another."""
        if self.isVisible():
            self.setFocus()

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
        typing = forward and self.hasFocus() and self.view.entry.isVisible()
        return (typing and self.view.entry.take_tab()) or super().focusNextPrevChild(forward)

    def _pose(self) -> None:
        self._cancel_tasks()
        self._puzzle, self._hints, self._hints_shown = self.game.puzzle, (), 0
        self._kind = find_kind(self._puzzle.kind)
        self._level_before = self._own_level()
        self._icon.set_icon(self._kind.id, "muted")
        self._title.setText(self.title_text())
        self.take_focus()
        self.view.pose(self._kind.show(self._puzzle))

    def _own_level(self) -> int:
        """Return the level in this kind of whoever has the turn, or 0 for a team."""
        game = self.game
        if game.turn in game.setup.teams:
            return 0
        return game.supplies.level(game.setup.players[game.turn], self._kind.id)

    def _reveal(self, attempt: Attempt) -> None:
        self._cancel_tasks()
        self._attempt, kind, puzzle = attempt, self._kind, attempt.puzzle
        self.take_focus()
        answer, shape = kind.right_answer(puzzle), kind.show(puzzle).shape
        streak = self.game.streak
        note = _("{n} in a row", n=streak) if streak > 1 else ""
        solution, footnote = Solution(answer, kind.reveal(puzzle), ()), kind.footnote(puzzle)
        if attempt.right:
            self.message.say(self.praise(attempt), "good")
            self.view.show_outcome(solution, attempt.given, True, note, footnote)
            if (level := self._own_level()) > self._level_before:
                self.view.show_news(_("Up to level {n}!", n=level))
            return
        self.view.show_outcome(solution, attempt.given, False)
        right = maths_text.plain(shape.write(answer))
        if isinstance(shape, Choice) and (len(right) > _LONGEST_REPEATED or "\n" in right):
            right = shape.letters[answer]  # the option is marked on the puzzle's card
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

    def _explain_puzzle(self) -> None:
        kind, attempt = self._kind, self.game.attempt
        assert attempt
        self.take_focus()
        work = partial(kind.solve, attempt.puzzle, attempt.given)
        self._run("explanation", work, self.view.show_explanation)

    def _answer(self, text: str) -> None:
        try:
            given = self._kind.read(self.game.puzzle, text)
        except UserError as error:
            self.message.say(str(error), "warn")
            return
        with self.attempt():
            sound.play("right" if self.game.answer(given).right else "miss")

    def _give_up(self) -> None:
        if not self.at_work or self.insists(_("Press it again to see the answer.")):
            with self.attempt():
                self.game.give_up()
                sound.play("clue")

    def _mark(self, digit: str, place: int | None, mark: str) -> None:
        with self.attempt():
            self.game.mark(digit, place, mark)
            sound.play("key")

    def _hint(self) -> None:
        if self.game.wrong_note:
            with self.attempt():
                self.view.show_wrong_note(self.game.doubt_note())
                sound.play("clue")
        else:
            self._with_hints(self._take_hint)

    def _take_hint(self) -> None:
        if self.game.hints < len(self._hints):
            with self.attempt():
                self.game.hint()
                sound.play("clue")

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

    def _cannot_deal(self, error: UserError) -> None:
        game = self.game
        self._material_gone = bool(game.attempt and game.own_material(game.next_kind))
        self.message.say(str(error), "warn")
        if self._material_gone:
            self.view.next.setText(_("Use the built-in ones"))

    def _run(
        self,
        name: str,
        work: Callable[[], T],
        done: Callable[[T], object],
        failed: Failed | None = None,
    ) -> None:
        """Work off the window's thread, in place of any earlier task of this name."""
        if earlier := self._tasks.get(name):
            earlier.cancel()
        self._tasks[name] = Task(self, lambda _progress: work(), done, failed)

    def _cancel_tasks(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        self._tasks.clear()
