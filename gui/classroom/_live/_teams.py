"""The teams along the foot of the stage, and how the teacher records their answers."""

from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from core.classroom import Lesson, Seat, State
from core.errors import UserError
from core.i18n import Translator, speaking
from core.puzzles import Answer, Choice, Shape, find_kind
from gui import sound, theme
from gui.classroom._live._scorer import Scorer
from gui.classroom._live._stage import shorten
from gui.classroom._live._team_card import Standing, TeamCard
from gui.classroom._service import Service
from gui.widgets.basics import ARROW_STEPS, ENTER_KEYS, Label, holder, row
from gui.widgets.speech import announce

_ = Translator("projector")

_ERASERS = (Qt.Key.Key_Backspace, Qt.Key.Key_Delete)


class _Field(QLineEdit):
    """While it is empty, the keys that would edit it go to the lesson: undo, erase and arrows."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and not self.text():
            key = event.key()
            if key in (*_ERASERS, *ARROW_STEPS) or event.matches(QKeySequence.StandardKey.Undo):
                event.ignore()
                return False
        return super().event(event)


class Teams(QWidget):
    """While a puzzle is asked, one team at a time is awaited, and an answer passes to the next.

    Once it is revealed, pressing a team turns it right or wrong.
    """

    refused = Signal(str)
    recorded = Signal()

    def __init__(self, service: Service, lesson: Lesson) -> None:
        super().__init__()
        self._service, self._lesson, self._state = service, lesson, lesson.state
        self.scorer = Scorer()
        self._awaited: int | None = None
        self._answered: set[int] = set()
        """Ahead of the lesson's state, which waits for the disk while the teacher types on."""
        self.cards = {
            team: TeamCard(index, partial(self.press, team))
            for index, team in enumerate(lesson.state.seats)
        }
        self.setLayout(row(*((card, 1) for card in self.cards.values()), gap=2))
        self.hint = Label("", "large", bold=True, tone="on_stage", wrap=True)
        self.field = _Field()
        self.field.setFont(theme.font("heading", bold=True))
        self.field.setFixedWidth(theme.scaled(200))
        self.prompt = holder(row(self.field, (self.hint, 1)))
        """What to do now, for the owner to place."""
        service.failed.connect(self._catch_up)
        self._begin_step()

    @property
    def can_undo(self) -> bool:
        step = self._state.step
        return bool(self.scorer.earlier.get(step)) or (step.number >= 0 and step != ("asking", 0))

    def show_state(self, state: State) -> None:
        before, self._state = self._state, state
        if state.step != before.step:
            self._begin_step()
        else:
            self._refresh()

    def press(self, team: int) -> None:
        step = self._state.step
        if step.phase == "asking":
            self._await(team)
            if self.field.isVisible():
                self.field.setFocus()
        elif step.phase == "revealed":
            self._service.act(partial(self.scorer.flip, step, team))
            right = not self.cards[team].standing.right
            sound.play("right" if right else "miss")
            name = self._state.labels[team]
            announce(self, f"{name}: {_('Right') if right else _('Not right')}")

    def record(self, text: str) -> None:
        """Give the awaited team an answer, as `Kind.read` takes it."""
        if self._awaited is None:
            self.refused.emit(_("To change an answer, first press its team."))
            return
        puzzle = self._lesson.puzzle(self._state.step.number)
        try:
            answer = find_kind(puzzle.kind).read(puzzle, text)
        except UserError as error:
            self.refused.emit(str(error))
            return
        team, teams = self._awaited, list(self.cards)
        self._send(team, answer)
        self._answered.add(team)
        self.field.clear()
        later = teams[teams.index(team) :] + teams
        self._await(next((each for each in later if each not in self._answered), None))

    def undo(self) -> None:
        if self.can_undo:
            self._service.act(self.scorer.undo, self._undone)

    def take_key(self, event: QKeyEvent) -> bool:
        """Act on a key that no widget took, and return whether it was one of ours."""
        text, phase = event.text().upper(), self._state.step.phase
        numbered = {str(number): team for number, team in enumerate(self.cards, 1)}
        typing = self.field.isVisible()
        if typing and event.key() in ENTER_KEYS and self.field.text().strip():
            self.record(self.field.text())
        elif typing and (text.isalnum() or text == "-"):
            self.field.setFocus()
            self.field.insert(event.text())
        elif text in numbered:
            self.press(numbered[text])
        elif phase == "asking" and text.isalpha():
            self.record(text)
        elif phase == "asking" and event.key() in _ERASERS and self._awaited is not None:
            self._send(self._awaited, None)
            self._answered.discard(self._awaited)
        else:
            return False
        return True

    @property
    def _shape(self) -> Shape:
        return self._lesson.shown(max(0, self._state.step.number)).shape

    def _send(self, team: int, answer: Answer) -> None:
        self._service.act(partial(self.scorer.record, self._state.step, team, answer))
        sound.play("key")  # the same for a right answer and a wrong one
        self.recorded.emit()

    def _undone(self, _result: object = None) -> None:
        self._catch_up()
        announce(self, _("Undone"))

    def _catch_up(self, _why: str = "") -> None:
        """Await the first team that has no stored answer."""
        self._state = self._lesson.state
        self._begin_step()

    def _begin_step(self) -> None:
        seats = self._state.seats
        self._answered = {team for team in seats if self._answer_of(seats[team]) is not None}
        waiting = (team for team in seats if team not in self._answered)
        self.field.clear()
        self._awaited = next(waiting, None) if self._state.step.phase == "asking" else None
        self._refresh()

    def _await(self, team: int | None) -> None:
        self._awaited = team
        self._refresh()
        announce(self, self.hint.text())

    def _refresh(self) -> None:
        state = self._state
        phase, number = state.step
        for team, card in self.cards.items():
            seat = state.seats[team]
            standing = Standing(state.labels[team], state.points(seat))
            if phase != "over":
                mark = seat.marks.get(number)
                right = bool(mark and mark.right) if state.is_due(seat, number) else None
                standing = Standing(
                    *standing[:2], self._written(seat), right, team == self._awaited
                )
            card.show_standing(standing)
        self.field.setVisible(phase == "asking" and not isinstance(self._shape, Choice))
        name = "" if self._awaited is None else state.labels[self._awaited]
        self.field.setAccessibleName(_("Answer of {team}", team=name) if name else _("Answer"))
        self.field.setPlaceholderText(name)
        self.hint.setText(self._hint())

    def _hint(self) -> str:
        if self._state.step.phase != "asking":
            revealed = self._state.step.phase == "revealed"
            return _("Press a team to mark it right or wrong.") if revealed else ""
        if self._awaited is None:
            return _("Every team has answered.")
        if isinstance(self._shape, Choice):
            name = self._state.labels[self._awaited]
            return _("{team}: press its option, or type the letter.", team=shorten(name))
        return _("Type each answer, or mark the teams afterwards.")

    def _answer_of(self, seat: Seat) -> Answer:
        mark = seat.marks.get(self._state.step.number)
        return mark.answer if mark else None

    def _written(self, seat: Seat) -> str:
        if (answer := self._answer_of(seat)) is None:
            return ""
        with speaking(self._lesson.plan.language):
            shape = self._shape
            return shape.letters[answer] if isinstance(shape, Choice) else shape.write(answer)
