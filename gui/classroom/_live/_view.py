"""A lesson under way, in any mode and phase: a heading, a scene, and one button that leads on."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QPaintEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QWidget

from core.classroom import Lesson, State
from core.classroom._state import Step
from core.i18n import Translator
from gui import sound, theme
from gui.arena.canvas import panel
from gui.classroom._live._ending import Ending
from gui.classroom._live._header import Header
from gui.classroom._live._puzzle import PuzzleScene, Reveal, work_out
from gui.classroom._live._room import Room
from gui.classroom._live._scorer import Scorer
from gui.classroom._live._stage import GoldButton, LeadButton, StageButton
from gui.classroom._live._tally import Tally
from gui.classroom._live._teams import Teams
from gui.classroom._service import Service
from gui.context import Context
from gui.tasks import Task
from gui.widgets._confetti import Confetti
from gui.widgets._zoom import Zoom, fits_itself
from gui.widgets.basics import ARROW_STEPS, ENTER_KEYS, Label, column, discard, row
from gui.widgets.dialog import confirm
from gui.widgets.message import Message
from gui.widgets.speech import announce, sentences

_ = Translator("projector")

_DOUBLED_SECONDS = 0.5
"""A key this soon after the last is a slip, and pupils cannot be taken back to a puzzle."""
_SOUNDS: dict[str, sound.Name] = {"asking": "clue", "revealed": "right", "over": "win"}


class LiveView(QWidget):
    """Shows `service.lesson`. The class may be reading all of it, so it holds no pupil's marks."""

    report_wanted = Signal()
    left = Signal()
    """Put the lesson aside, to resume later; or close one that is over."""
    teams_wanted = Signal()
    """Nobody can connect, so play the same puzzles as teams."""

    def __init__(self, context: Context, service: Service) -> None:
        super().__init__()
        assert service.lesson
        fits_itself(self)
        self.setAccessibleName(service.lesson.plan.title)
        self._service, self._lesson, self._clock = service, service.lesson, context.clock
        self._mode = self._lesson.plan.mode
        self._step: Step | None = None
        self._pressed_at = -_DOUBLED_SECONDS
        self._acted = False
        """Whether the teacher has just led on, so that the next scene comes with its sound."""
        self._journeys = 0
        """How many moves between puzzles are under way. The steps that they pass are not shown."""
        self._room_open = self._mode == "pace" and not self._lesson.state.seats
        self._served: tuple[object, str] = (None, "")
        self._arranged: tuple[object, ...] = ()
        self._task: Task | None = None
        self.scene: PuzzleScene | Ending | None = None
        self.room: Room | None = None
        self.teams: Teams | None = None
        if self._mode == "teams":
            self.teams = Teams(service, self._lesson)
            self.teams.refused.connect(self._refuse)
            self.teams.recorded.connect(self._recorded)
        else:
            self.room = Room(service, self._lesson, context.settings)
            self.room.teams_wanted.connect(self.teams_wanted)
            self.room.address_changed.connect(self.refresh)
        self._build()
        self._bind_keys()
        service.changed.connect(self.refresh)
        service.failed.connect(self._fail)
        # Being long on a puzzle, and waiting for a first browser, come about with no event.
        self._ticker = QTimer(self, interval=2000)
        self._ticker.timeout.connect(self._tick)
        self._ticker.start()
        self._zoom = Zoom(self)
        self.refresh()

    def refresh(self) -> None:
        """Follow the lesson. Only a new step builds anything."""
        if self._service.lesson is not self._lesson or self._journeys:
            return
        state = self._lesson.state
        is_new = state.step != self._step
        if is_new:
            self._begin(state)
        self._follow_server()
        if self.teams:
            self.teams.show_state(state)
        self._arrange(state)
        if self.room and not self.room.isHidden():
            self.room.show_state(state)
        if not self.tally.isHidden():
            self._count_answers(state)
        if is_new and self.isVisible():
            self._take_focus()

    def showEvent(self, event: QShowEvent) -> None:
        self._take_focus()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            panel(painter, QRectF(self.rect()).adjusted(1, 1, -1, -1), theme.RADIUS, "stage")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, held = event.key(), event.isAutoRepeat()
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            event.ignore()
        elif held or (self.teams and self.teams.take_key(event)):
            return
        elif key in (*ENTER_KEYS, Qt.Key.Key_Space):
            self._lead_by_key()
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._turn(ARROW_STEPS[key])
        elif key in ARROW_STEPS and isinstance(self.scene, PuzzleScene):
            self.scene.remarks.step(ARROW_STEPS[key])
        else:
            event.ignore()

    # Building

    def _build(self) -> None:
        actions = self._look_back, self._toggle_room, self._ask_to_end, self._leave
        self.header = Header(self._lesson.plan.title, *actions)
        self.message = Message(collapse=True)
        self.tally = Tally()
        self.undo = StageButton(_("Undo"), self._undo, "undo", big=True)
        self.note = Label("", "large", bold=True, tone="on_stage_muted", wrap=True)
        self.lead = LeadButton("", self._lead, "next")
        self.lead.setMinimumWidth(220)
        self.report = GoldButton(_("See the report"), self.report_wanted.emit, "chart")
        self._scenes = column()
        foot = row(self.undo, (self.tally, 1000), (self.note, 1000), None, self.lead, self.report)
        whole = column(self.header, (self._scenes, 1), self.message, foot, margin=12, gap=8)
        if self.teams:
            whole.insertWidget(2, self.teams)
            foot.insertWidget(1, self.teams.prompt, 1000)
        if self.room:
            self._scenes.addWidget(self.room)
            foot.insertWidget(0, self.room.tools)
        self.setLayout(whole)
        self.setFocusProxy(self.lead)
        self._confetti = Confetti(self)

    def _bind_keys(self) -> None:
        """A clicker's keys are shortcuts, so that they work wherever the focus is."""
        for keys, action in (
            (QKeySequence(Qt.Key.Key_PageDown), self._forward),
            (QKeySequence(Qt.Key.Key_PageUp), self._backward),
            (QKeySequence(QKeySequence.StandardKey.Undo), self._undo),
        ):
            shortcut = QShortcut(keys, self)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(action)

    # Showing

    def _begin(self, state: State) -> None:
        if self._step:
            self._room_open = False
            self.message.clear()
        self._step = phase, number = state.step
        if self._task:
            self._task.cancel()
        lesson = self._lesson
        if phase == "over":
            self._show(Ending(state))
        elif phase == "revealed":
            show = partial(self._show_puzzle, number)
            self._task = Task(self, lambda _progress: work_out(lesson, number), show)
        elif phase == "asking" and self._mode != "pace":
            self._show_puzzle(number)
            # The lesson keeps the solution, so that the reveal need not wait for it.
            self._task = Task(
                self, lambda _progress: lesson.solution(number), lambda _solution: None
            )

    def _show_puzzle(self, number: int, reveal: Reveal | None = None) -> None:
        scene = PuzzleScene(self._lesson, number, reveal)
        if self.teams:
            scene.chosen.connect(self.teams.record)
        if not reveal or self._left_at:
            place = _("Question {n} of {count}", n=number + 1, count=self._lesson.state.count)
            scene.spoken = sentences(place, scene.spoken)
        self._show(scene)

    def _show(self, scene: PuzzleScene | Ending) -> None:
        if self.scene:
            if self.scene.isAncestorOf(self.window().focusWidget() or self):
                self._take_focus()
            discard(self.scene)
        self.scene = scene
        self._scenes.addWidget(scene)
        scene.setVisible(not (self._room_open and isinstance(scene, PuzzleScene)))
        if isinstance(scene, Ending):
            self._zoom.apply()
        if self._acted and self._step:
            self._acted = False
            sound.play(_SOUNDS[self._step.phase])
            if isinstance(scene, Ending):
                self._confetti.throw(self.width(), self.height())
        announce(self, scene.spoken)

    def _arrange(self, state: State) -> None:
        """Show the controls that the step has. An answer changes none, so it lays nothing out."""
        url = next(iter(self.room.urls), "") if self.room else ""
        can_undo = bool(self.teams and self.teams.can_undo)
        looks: tuple[object, ...] = (state.step, state.locked, not state.seats, url, can_undo)
        looks += (self._room_open, self._left_at)
        if looks == self._arranged:
            return
        self._arranged = looks
        phase, pace = state.step.phase, self._mode == "pace"
        in_room = phase != "over" and (pace or phase == "lobby" or self._room_open)
        self.header.show_state(state, url, self._room_open)
        if self.room:
            self.room.setVisible(in_room)
            for part in (self.room.door, self.room.tools):
                part.setVisible(in_room and (self._room_open or not pace))
        if self.scene:
            self.scene.setVisible(not in_room)
        self.tally.setVisible(self._mode == "together" and phase == "asking" and not in_room)
        self.undo.setVisible(bool(self.teams))
        self.undo.setEnabled(can_undo)
        self.report.setVisible(phase == "over" and bool(state.seats))
        self.lead.setVisible(phase != "over")
        self.lead.setText(self._lead_text(state))
        self.note.setText(self._note(state, in_room))
        self.note.setVisible(bool(self.note.text()))

    @property
    def _left_at(self) -> Step | None:
        return self.teams.scorer.left_at if self.teams else None

    def _lead_text(self, state: State) -> str:
        phase, number = state.step
        if self._mode == "pace":
            return _("Hide the address") if self._room_open else _("End the lesson")
        if phase == "lobby":
            return _("Start")
        if self._room_open:
            return _("Back to the question")
        if (left_at := self._left_at) and left_at.phase != "over":
            return _("Back to question {n}", n=left_at.number + 1)
        if left_at:
            return _("Show the podium")
        if phase == "asking":
            return _("Show the answer")
        return _("Next question") if number + 1 < state.count else _("Show the podium")

    def _note(self, state: State, in_room: bool) -> str:
        if state.step.phase == "over" and self.room and state.seats:
            return _("The report opens on what was missed, with no names.")
        if self._mode == "pace" and in_room and not self._room_open:
            return _("Each number is the question that the pupil is on.")
        return ""

    def _count_answers(self, state: State) -> None:
        server, number = self._service.server, state.step.number
        answered = {seat.id for seat in state.seats.values() if number in seat.marks}
        expected = answered | (state.seats.keys() & server.connected if server else set())
        self.tally.show_count(len(answered), len(expected), len(state.seats) - len(expected))

    def _take_focus(self) -> None:
        if self.lead.isHidden():  # not the report, which a stray key must not open
            self.setFocusProxy(None)  # type: ignore[arg-type]
        elif self.teams and not self.teams.field.isHidden():
            self.setFocusProxy(self.teams.field)
        else:
            self.setFocusProxy(self.lead)
        self.setFocus()

    def _follow_server(self) -> None:
        """Bring the door into view when it cannot be opened, or is not where it was."""
        server, problem = self._service.server, self._service.problem
        if (server, problem) == self._served:
            return
        self._served = server, problem
        self._room_open |= bool(problem)
        if server and server.moved:
            self._room_open = True
            self.message.say(
                _(
                    "The address has changed, because its port was taken. Pupils must open the "
                    "new one and pick their names. Their answers are kept."
                ),
                "warn",
            )

    def _tick(self) -> None:
        if self.room and self.room.isVisible():
            self.refresh()

    def _fail(self, text: str) -> None:
        self._acted, self._journeys = False, 0
        if text != self._service.problem:  # which the room shows
            self.message.say(text, "bad")
        self.refresh()

    def _refuse(self, text: str) -> None:
        self.message.say(text, "warn")

    # Acting

    def _lead(self) -> None:
        step, state = self._step, self._lesson.state
        assert step
        self.message.clear()
        if self._room_open and step.phase != "lobby":
            self._toggle_room()
        elif self._mode == "pace":
            self._ask_to_end()
        elif step.phase == "lobby" and not state.seats:
            self._refuse(_("Nobody has joined yet."))
        elif self._left_at:
            self._come_back()
        else:
            self._acted = True
            self._service.act(lambda lesson: lesson.advance(step))

    def _lead_by_key(self) -> None:
        now = self._clock()
        if self.lead.isVisible() and now - self._pressed_at >= _DOUBLED_SECONDS:
            self._pressed_at = now
            self._lead()

    def _forward(self) -> None:
        self._turn(1)

    def _backward(self) -> None:
        self._turn(-1)

    def _turn(self, by: int) -> None:
        """Go through an explanation as through slides, and then on with the lesson."""
        scene = self.scene
        if self.room and self._mode == "pace" and not (self._room_open and by > 0):
            self.room.grid.turn_page(by)
        elif isinstance(scene, PuzzleScene) and scene.isVisible() and scene.remarks.step(by):
            self._pressed_at = self._clock()
        elif by > 0:
            self._lead_by_key()
        else:
            self._look_back()

    def _look_back(self) -> None:
        self._travel(Scorer.look_back)

    def _come_back(self) -> None:
        self._travel(Scorer.come_back)

    def _travel(self, move: Callable[[Scorer, Lesson], None]) -> None:
        if self.teams:
            self._journeys += 1
            self._service.act(partial(move, self.teams.scorer), self._arrive)

    def _arrive(self, _result: object) -> None:
        self._journeys = max(0, self._journeys - 1)
        self.refresh()

    def _leave(self) -> None:
        self._come_back()  # or the report would stop at the earlier question
        self.left.emit()

    def _recorded(self) -> None:
        self.message.clear()
        self._pressed_at = self._clock()  # or a doubled Enter would show the answer

    def _undo(self) -> None:
        if self.teams:
            self.message.clear()
            self.teams.undo()

    def _toggle_room(self) -> None:
        self._room_open = not self._room_open
        self.refresh()

    def _ask_to_end(self) -> None:
        state = self._lesson.state
        if (
            self._mode == "pace"
            and state.seats
            and all(map(state.has_finished, state.seats.values()))
        ):
            self._end()
        else:
            text = _("The answers so far are kept, and no more can be given.")
            confirm(self, _("End the lesson now?"), text, _("End the lesson"), self._end)

    def _end(self) -> None:
        self._acted = True
        self._come_back()
        self._service.act(Lesson.end)
