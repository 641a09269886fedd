"""The list of lessons, with the finished ones ticked, beside the one being taken."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from core.games.picas_fijas.lessons import LESSONS, Sitting
from core.i18n import Translator
from core.storage.shelf import Shelf
from core.storage.store import Store
from gui import icons, sound, theme
from gui.games.picas_fijas.lessons._choices import Choices
from gui.widgets._zoom import zoom_of
from gui.widgets.basics import Card, Chip, Label, column, row, scrolled
from gui.widgets.clue_rows import ClueRows
from gui.widgets.controls import Segments
from gui.widgets.dialog import Dialog
from gui.widgets.message import Message
from gui.widgets.speech import readable, sentences

_ = Translator("picas-coach")

_ROW = 56
_SHEET = 3 * _ROW + 20
"""The height of the most clues, so that the reply stays put from one exercise to the next."""


class LessonsDialog(Dialog):
    first_game_wanted = Signal()

    def __init__(self, parent: QWidget, store: Store) -> None:
        super().__init__(parent, _("Lessons"), heading=False)
        self._shelf = Shelf(store, "picas-lessons")
        self._finished = set(self._shelf.names())
        titles = {index: lesson.title() for index, lesson in enumerate(LESSONS)}
        self.list = Segments(_("Lesson"), titles, vertical=True)
        for button in self.list.buttons.values():
            button.setMinimumHeight(theme.TOUCH)
        self.list.changed.connect(self._begin)
        self._title, self._step = Label(size="heading", bold=True), Chip()
        self._idea = Label(size="large", wrap=True)
        self.rows = ClueRows(3)
        self.question = Label(size="large", bold=True, wrap=True, centre=True)
        self.choices = Choices()
        self.choices.picked.connect(self._answer)
        self.reply = Message()
        self._tally = Label(tone="muted")

        asking = column(None, self.question, row(None, (self.choices, 100), None, gap=0), None)
        sheet = Card(None, self.rows, None, margin=8, gap=0)
        sheet.setMinimumHeight(_SHEET)
        exercise = row((sheet, 1), (asking, 1), gap=16)
        lesson = scrolled(
            column(row(self._title, None, self._step), self._idea, exercise, self.reply, None)
        )
        self.body.addLayout(row(column(self.list, None), (lesson, 1), gap=20), 1)
        self.footer.insertWidget(0, self._tally)
        self.add_button(_("First game"), self._leave_for_first_game, icon="star")
        self.add_button(_("Close"), self.reject)
        self._onward = self.add_button(_("Next"), self._go_on, "primary")
        self.grow()
        self.fit(1080, 640)
        pending = (index for index, lesson in enumerate(LESSONS) if lesson.id not in self._finished)
        self.list.set_value(next(pending, 0))
        self._begin()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A digit presses the key that begins with it: "2" is the digit 2, or the 2nd place."""
        for key in self.choices.keys:
            if event.text() == key.text()[0]:
                key.click()
                return
        super().keyPressEvent(event)

    def _leave_for_first_game(self) -> None:
        self.accept()
        self.first_game_wanted.emit()

    def _begin(self) -> None:
        self.sitting = Sitting(LESSONS[self.list.value()])
        title, idea = self.sitting.lesson.title(), self.sitting.lesson.idea()
        self._title.setText(title)
        self._idea.setText(idea)
        readable(self._idea, sentences(title, idea))
        self._pose()

    def _pose(self) -> None:
        sitting = self.sitting
        count = len(sitting.lesson.exercises)
        self._step.setText(_("{n} of {count}", n=sitting.index + 1, count=count))
        self.rows.set_rows(sitting.exercise.clues)
        self.rows.setFixedHeight(round(_ROW * len(sitting.exercise.clues) * zoom_of(self.rows)))
        self.rows.light(())
        self.question.setText(sitting.question())
        readable(self.question, sitting.question())
        self.choices.offer([sitting.label(choice) for choice in sitting.exercise.choices])
        self.reply.clear()
        self._show_progress()

    def _answer(self, index: int) -> None:
        key = self.choices.keys[index]
        reply = self.sitting.answer(self.sitting.exercise.choices[index])
        key.judge(reply.right)
        sound.play("right" if reply.right else "miss")
        self.rows.light(reply.lit, dim=False)
        self.reply.say(reply.text, "good" if reply.right else "warn")
        if self.sitting.finished:
            self._finished.add(self.sitting.lesson.id)
            self._shelf.keep(self.sitting.lesson.id, True)
        self._show_progress()
        if reply.right and self.sitting.solved and key.hasFocus():
            self._onward.setFocus()

    def _go_on(self) -> None:
        by_keyboard = self._onward.hasFocus()
        if not self.sitting.finished:
            self.sitting.advance()
            self._pose()
        elif self.list.value() + 1 < len(LESSONS):
            self.list.set_value(self.list.value() + 1)
            self._begin()
        else:
            self.accept()
            return
        if by_keyboard:  # the button is now disabled, and the focus would be lost with it
            (self.rows.buttons[0] if self.sitting.index else self._idea).setFocus()

    def _show_progress(self) -> None:
        last = self.list.value() == len(LESSONS) - 1
        beyond = _("Finish") if last else _("Next lesson")
        self._onward.setText(beyond if self.sitting.finished else _("Next"))
        self._onward.setEnabled(self.sitting.solved)
        done = [index for index, lesson in enumerate(LESSONS) if lesson.id in self._finished]
        self._tally.setText(_("{n} of {count} finished", n=len(done), count=len(LESSONS)))
        for index in done:
            button, title = self.list.buttons[index], LESSONS[index].title()
            button.setIcon(icons.icon("tick", "on_solid" if button.isChecked() else "good"))
            button.setText(title)
            button.setAccessibleName(_("{lesson}: finished", lesson=title))
