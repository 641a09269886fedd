"""The calculator: it answers at each key where that is cheap, and keeps the answer on “=”."""

from collections import deque
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy

from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.tools.calculator import model
from core.tools.calculator.answer import Answer, Recipe, abridged
from core.tools.calculator.explanation import Explanation, explain, reading
from core.tools.calculator.history import History
from core.tools.calculator.limits import (
    DEFAULT_PRECISION,
    MAX_PRECISION,
    Ambiguous,
    ExpressionError,
    Unfinished,
)
from core.typesetting import Maths
from gui import theme
from gui.catalog import Entry
from gui.context import Context
from gui.tasks import Task, TaskBar
from gui.theme import Tone
from gui.tools.calculator._readings import Readings
from gui.tools.calculator.entry import ExpressionField, Keys
from gui.tools.calculator.panel import Panel
from gui.tools.page import ToolPage
from gui.widgets.basics import Card, Label, column, holder, row
from gui.widgets.controls import Stepper
from gui.widgets.files import CopyButton
from gui.widgets.formula import Formula
from gui.widgets.message import Message
from gui.widgets.readout import qt_length
from gui.widgets.views import Views

_ = Translator("calculator")

_PRECISION_SETTING = "calculator/digits"
_PRECISION_STOPS = (5, 10, 15, 20, 30, 50, 100, 1_000, 10_000, 100_000, MAX_PRECISION)
_SHOWN_DIGITS = 100


class _Question(NamedTuple):
    expression: str
    previous: Recipe | None


class _Solved(NamedTuple):
    question: _Question
    answer: Answer
    explanation: Explanation


def _solve(question: _Question, precision: int, progress: Progress) -> _Solved:
    expression, previous = question
    answer = model.calculate(
        expression, precision, previous, explain=True, strict=True, progress=progress
    )
    return _Solved(question, answer, explain(expression, answer, previous))


def _preview(question: _Question, precision: int, progress: Progress) -> _Solved | None:
    expression, previous = question
    answer = model.preview(expression, precision, previous, progress, strict=True)
    return answer and _Solved(question, answer, explain(expression, answer, previous))


class CalculatorPage(ToolPage):
    def __init__(self, context: Context, entry: Entry) -> None:
        super().__init__(context, entry)
        self._history = History(context.store)
        self._previous: Recipe | None = None
        self._kept: _Question | None = None
        """What the answer on view is to, while nothing new has been typed."""
        self._waiting: deque[str] = deque()
        """What was sent with “=” and has no answer yet. Typing goes on meanwhile."""
        self._answer: Answer | None = None
        self._shown: _Question | None = None
        """What `_answer` is to. Its answer stays on view while “=” asks the same again."""
        self._previewing: Task | None = None
        self._recalled = -1
        self._build()
        self._connect()
        self._show_nothing()

    def activate(self) -> None:
        self.field.setFocus()

    def snapshot(self) -> Any:
        text = self.field.text() or next(iter(self._waiting), "")
        return text, self._previous, self._kept, self.panel.tabs.value()

    def restore(self, snapshot: Any) -> None:
        text, self._previous, self._kept, tab = snapshot
        self.panel.tabs.buttons[tab].click()
        self.field.setText(text)
        self._update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() == "=":
            self._send()
        elif event.key() == Qt.Key.Key_Escape and (self.bar.busy or self.field.text()):
            (self.bar.cancel_button if self.bar.busy else self.keys.clear_key).click()
        elif event.text() and event.text().isprintable():
            self._write(event.text())
        else:
            super().keyPressEvent(event)

    def _build(self) -> None:
        self.field = ExpressionField(lambda: bool(self._kept or self._waiting))
        self.caption = Formula("muted", largest=theme.scaled(26))
        self.readout = Formula(side="right", largest=56)
        self.readings = Readings()
        self._result = holder(column((self.caption, 4), (self.readout, 5), gap=2))
        self._screen = Views(self._result, self.readings)
        self.message = Message()
        self.bar = TaskBar()
        self.keys = Keys()
        self.panel = Panel(self._history)
        name = _("Digits when not exact")
        self.precision = Stepper(name, 1, MAX_PRECISION, _PRECISION_STOPS)
        self.precision.set_value(self.context.settings.get(_PRECISION_SETTING, DEFAULT_PRECISION))

        self._copy_fraction = CopyButton(
            lambda: self._answer.ratio() if self._answer else "", _("Copy fraction")
        )
        self.add_action(self._copy_fraction)
        self.add_save(self._save_answer)

        display = Card(self.field, (self._screen, 1), self.bar, self.message, margin=10, gap=3)
        # Its size must not follow its text, or the keys would move under the pointer.
        display.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        display.setMinimumHeight(100 + theme.scaled(90))
        label = Label(name, "small", bold=True, tone="muted")
        self._digits = holder(column(label, self.precision, gap=2))
        self._digits.hide()
        left = column((display, 1), (self.keys, 1), gap=8)
        self.body.addLayout(row((left, 8), (column((self.panel, 1), self._digits, gap=8), 7)))

    def _connect(self) -> None:
        self.field.textChanged.connect(self._edited)
        self.field.recalled.connect(self._recall)
        self.keys.typed.connect(self._write)
        self.keys.erase_key.clicked.connect(self.field.erase)
        self.keys.clear_key.clicked.connect(self._clear)
        self.keys.equals_key.clicked.connect(self._send)
        self.panel.chosen.connect(self._replace)
        self.panel.tabs.changed.connect(self._tab_changed)
        self.readings.chosen.connect(self._replace)
        self.precision.changed.connect(self._precision_changed)
        self.bar.cancelled.connect(self._cancelled)

    def _write(self, text: str) -> None:
        self.field.write(text)
        if not self.keys.isAncestorOf(self.focusWidget()):  # tabbing through the keys stays there
            self.field.setFocus()

    def _replace(self, text: str) -> None:
        self.field.setText(text)
        self.field.setFocus()

    def _recall(self, step: int) -> None:
        entries = self._history.entries
        place = self._recalled + step
        if -1 <= place < len(entries):
            self.field.setText(entries[place].expression if place >= 0 else "")
            self._recalled = place

    def _clear(self) -> None:
        self.bar.cancel()
        self._waiting.clear()
        self._kept = None
        self.field.clear()
        self._update()

    def _edited(self, text: str) -> None:
        self._recalled = -1
        if text:
            self._kept = None
        self._update()

    def _tab_changed(self) -> None:
        self._digits.setVisible(self.panel.tabs.value() == "digits")

    def _precision_changed(self) -> None:
        self.context.settings.set(_PRECISION_SETTING, self.precision.value())
        self._update()

    def _update(self) -> None:
        """Answer what is in the field or, with nothing there, the last question again."""
        if self._previewing:
            self._previewing.cancel()
        if self._waiting:
            return
        self.bar.cancel()
        if text := self.field.text():
            work = partial(_preview, _Question(text, self._previous), self.precision.value())
            failed = partial(self._show_error, text, typing=True)
            self._previewing = Task(self, work, self._show_preview, failed)
        elif self._kept:
            self._calculate(self._kept)
        else:
            self._show_nothing()

    def _send(self) -> None:
        if expression := self.field.text().strip():
            self._waiting.append(expression)
            self.field.clear()
            if len(self._waiting) == 1:
                self._calculate(_Question(expression, self._previous))

    def _calculate(self, question: _Question) -> None:
        if question != self._shown:
            self._show_nothing()
            self.caption.put(abridged(question.expression, 60))
            self.readout.put("…")
        self._set_answer(None)
        self.message.clear()
        self.bar.run(
            partial(_solve, question, self.precision.value()),
            self._answered,
            partial(self._refused, question.expression),
            _("Calculating…"),
        )

    def _answered(self, solved: _Solved) -> None:
        question, answer, _explanation = solved
        self._previous, self._kept = answer.recipe, question
        self._show_answer(solved, "accent")
        if self._waiting:
            self._history.add(self._waiting.popleft(), answer)
            self.panel.show_history()
        if self._waiting:
            self._calculate(_Question(self._waiting[0], self._previous))
        elif text := self.field.text():
            self._edited(text)

    def _refused(self, expression: str, error: UserError) -> None:
        self._take_back(expression)
        if isinstance(error, ExpressionError) and self.field.text() == expression:
            self.field.setCursorPosition(qt_length(expression[: error.end]))
        self._show_error(expression, error, typing=False)

    def _cancelled(self) -> None:
        self._take_back(next(iter(self._waiting), self._kept.expression if self._kept else ""))
        self._show_nothing(_("Cancelled."))

    def _take_back(self, expression: str) -> None:
        """Return a calculation that got no answer to the field, unless another is being typed."""
        self._waiting.clear()
        self._kept = None
        if not self.field.text():
            self.field.setText(expression)
        if self._previewing:
            self._previewing.cancel()

    def _show_preview(self, solved: _Solved | None) -> None:
        if solved:
            self._show_answer(solved, "text")
        else:
            self._show_nothing(_("This one takes a moment. Press = to calculate it."))

    def _show_answer(self, solved: _Solved, colour: str) -> None:
        question, answer, explanation = solved
        self._screen.setCurrentWidget(self._result)
        self.caption.put_maths(explanation.reading)
        self.readout.put_maths(explanation.forms or Maths(answer.shown(_SHOWN_DIGITS)), colour)
        self._set_answer(answer)
        self._shown = question
        exact = answer.digits.exact or answer.is_ratio
        tone: Tone = "warn" if answer.notes else "good" if exact else "accent"
        self.message.say(" ".join([explanation.remark, *answer.notes[:1]]), tone)
        self.panel.show_answer(answer, explanation.working)

    def _show_error(self, expression: str, error: UserError, typing: bool) -> None:
        self._screen.setCurrentWidget(self._result)
        self._set_answer(None)
        if typing and isinstance(error, Unfinished):
            self.readout.put("…", "muted")
            self.message.say(str(error), "neutral")
            return
        self.caption.put("")
        self.panel.show_answer(None)
        if isinstance(error, Ambiguous):
            self.readings.offer({text: reading(text) for text in error.readings})
            self._screen.setCurrentWidget(self.readings)
            self.message.say(_("This can be read in two ways. Choose one."), "warn")
            return
        place = (error.start, error.end) if isinstance(error, ExpressionError) else (0, 0)
        self.readout.point_at(expression, *place)
        self.message.say(str(error), "bad")

    def _show_nothing(self, reason: str = "") -> None:
        self._screen.setCurrentWidget(self._result)
        self.caption.put("")
        self.readout.put("…" if reason else "0", "muted")
        self.message.say(reason, "neutral")
        self.panel.show_answer(None)
        self._set_answer(None)

    def _set_answer(self, answer: Answer | None) -> None:
        """Say what Copy and Save give."""
        self._answer, self._shown = answer, None
        self._copy_fraction.setVisible(bool(answer and answer.is_ratio))
        if answer:
            self.offer(self.readout.text(), answer.digits.text)
        else:
            self.withdraw()

    def _save_answer(self) -> None:
        if answer := self._answer:
            self.save_as(
                _("result.txt"), lambda progress: f"{answer.text()}\n".encode(), self.message
            )
