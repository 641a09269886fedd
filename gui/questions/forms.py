"""The editor's two small forms: one question, and a bank's name."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QLineEdit, QRadioButton, QWidget

from core.errors import UserError
from core.i18n import Translator
from core.questions import rules
from core.questions.banks import LONGEST_NAME
from core.questions.model import LETTERS, LEVELS, Question
from core.questions.order import keeps_order
from core.reading import images
from gui import theme
from gui.questions._drawn import drawn, spoken
from gui.questions._picture_field import PictureField
from gui.widgets.basics import Button, Card, Label, clear, column, holder, row, scrolled
from gui.widgets.controls import Dropdown, Switch
from gui.widgets.dialog import Dialog, confirm
from gui.widgets.message import Message
from gui.widgets.speech import readable
from gui.widgets.text_box import TextBox

_ = Translator("banks")

_PAUSE_MS = 250


def _text_box(name: str, height: int) -> TextBox:
    box = TextBox(name)
    box.setMinimumHeight(theme.scaled(height))
    box.setSizePolicy(box.sizePolicy().horizontalPolicy(), box.sizePolicy().Policy.Ignored)
    return box


def _line(name: str) -> QLineEdit:
    line = QLineEdit()
    line.setAccessibleName(name)
    return line


class QuestionForm(Dialog):
    """Writes a new question or fixes one. `save` stores it, or raises `UserError`."""

    def __init__(
        self, parent: QWidget, save: Callable[[Question], object], question: Question | None = None
    ) -> None:
        super().__init__(parent, _("Edit the question") if question else _("New question"))
        self._save = save
        self.text = _text_box(_("Question"), 58)
        self.answers = [_line(_("Answer {letter}", letter=letter)) for letter in LETTERS]
        self.marks = QButtonGroup(self)
        grid = QGridLayout()
        grid.setSpacing(6)
        for index, (letter, answer) in enumerate(zip(LETTERS, self.answers, strict=True)):
            mark = QRadioButton(letter)
            mark.setAccessibleName(_("{letter} is the right answer", letter=letter))
            self.marks.addButton(mark, index)
            grid.addWidget(mark, index // 2, index % 2 * 2)
            grid.addWidget(answer, index // 2, index % 2 * 2 + 1)
            answer.setPlaceholderText(_("Optional") if index >= 2 else "")
        self.level = Dropdown(_("Level"), {None: _("No level"), **{n: str(n) for n in LEVELS}})
        self.category = _line(_("Category"))
        self.explanation = _text_box(_("Explanation"), 44)
        self.explanation.setPlaceholderText(_("Optional. Players see it after they answer."))
        self.message = Message()
        self.text.overflowed.connect(partial(self._refuse_paste, rules.LONGEST_TEXT))
        self.explanation.overflowed.connect(partial(self._refuse_paste, rules.LONGEST_EXPLANATION))

        self.keep_order = Switch(_("Keep the answers in this order"))
        self.keep_order.changed.connect(self._pick_order)
        self.picture = PictureField()
        self.picture.changed.connect(self._picture_changed)
        self.picture.refused.connect(partial(self.message.say, tone="warn"))
        boxes = (self.text, self.explanation)
        self.picture.watch(self, *boxes, *(box.viewport() for box in boxes))
        self.picture.watch(*self.answers, self.category)
        self._preview = column(margin=4, gap=6)
        self._preview_area = scrolled(self._preview)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._show_preview)
        for box in boxes:
            box.textChanged.connect(self._preview_soon)
        for line in (self.category, *self.answers):
            line.textChanged.connect(self._preview_soon)
        self.marks.idClicked.connect(self._preview_soon)

        heading = partial(Label, bold=True)
        true_false = Button(_("True or false"), self._fill_true_and_false, "quiet")
        fields = column(
            heading(_("Question")),
            (self.text, 3),
            row(heading(_("Answers: mark the right one")), None, true_false),
            grid,
            self.keep_order,
            row(heading(_("Level")), (self.level, 2), heading(_("Category")), (self.category, 3)),
            (row(heading(_("Explanation")), (self.explanation, 1)), 2),
            gap=6,
        )
        tip = _("Write a formula in LaTeX: {example}", example=r"\(\frac{3}{4}\)")
        side = column(
            heading(_("As it will be played")),
            (Card(self._preview_area, margin=6), 1),
            Label(tip, "small", tone="muted", wrap=True),
            self.picture,
            gap=6,
        )
        self.body.addLayout(column((row((fields, 2), (side, 1)), 1), self.message, gap=6), 1)
        self.add_button(_("Cancel"), self.reject)
        if question is None:
            self.add_button(_("Save and add another"), self._save_and_continue)
        self.add_button(_("Save"), self._save_and_close, "primary", "tick")
        self._fill(question or Question("", (), -1))
        self.fit(1100, 640)

    def reject(self) -> None:
        if self._typed() == self._saved:
            super().reject()
        else:
            said = _("What you have typed will be lost.")
            leave = partial(self.done, Dialog.DialogCode.Rejected)
            confirm(self, _("Discard the changes?"), said, _("Discard"), leave)

    def _fill(self, question: Question) -> None:
        self.text.setPlainText(question.text)
        self.marks.setExclusive(False)  # an exclusive group cannot be left with no mark
        for index, answer in enumerate(self.answers):
            answer.setText(question.answers[index] if index < len(question.answers) else "")
            answer.setCursorPosition(0)
            self.marks.button(index).setChecked(index == question.correct)
        self.marks.setExclusive(True)
        self.level.set_value(question.level)
        self.category.setText(question.category)
        self.explanation.setPlainText(question.explanation)
        self.picture.set_data(question.picture_data)
        self._order = question.keep_order
        self._saved = self._typed()
        self._show_preview()
        self.text.setFocus()

    def _preview_soon(self) -> None:
        self._pause.start()

    def _show_preview(self) -> None:
        self._pause.stop()
        typed = self._typed()
        clear(self._preview)
        self._preview.addWidget(holder(column(*drawn(typed), None, gap=6)))
        readable(self._preview_area, spoken(typed))
        self.keep_order.set_value(keeps_order(self._filled()))

    def _picture_changed(self) -> None:
        self.message.say(
            _("The picture is added.") if self.picture.data else _("The picture is removed."),
            "good",
        )
        self._show_preview()

    def _pick_order(self) -> None:
        # Switched off where nothing asks for it, the wording goes on deciding after later edits.
        by_wording = keeps_order(replace(self._filled(), keep_order=None))
        self._order = True if self.keep_order.value() else False if by_wording else None

    def _fill_true_and_false(self) -> None:
        for answer, text in zip(
            self.answers, (*rules.true_and_false(), "", "", "", ""), strict=True
        ):
            answer.selectAll()
            answer.insert(text)  # unlike setText, this can be undone

    def _refuse_paste(self, limit: int, text: str) -> None:
        self.message.say(rules.too_long(text, limit), "warn")

    def _typed(self) -> Question:
        """Return the form as it stands, empty answers and all."""
        return Question(
            self.text.document().toRawText(),  # toPlainText would change no-break spaces
            tuple(answer.text() for answer in self.answers),
            self.marks.checkedId(),
            self.level.value(),
            self.category.text(),
            self.explanation.document().toRawText(),
            images.hash_of(self.picture.data) if self.picture.data else "",
            self._order,
            self.picture.data,
        )

    def _filled(self) -> Question:
        """Return the form without its empty answers."""
        typed = self._typed()
        filled = [index for index, answer in enumerate(typed.answers) if answer.strip()]
        return replace(
            typed,
            answers=tuple(typed.answers[index] for index in filled),
            correct=filled.index(typed.correct) if typed.correct in filled else -1,
        )

    def _store(self) -> bool:
        if self.picture.busy:
            self.message.say(_("The picture is still loading. Save again in a moment."), "warn")
            return False
        typed = self._filled()
        try:
            self._save(
                rules.make_question(
                    typed.text,
                    typed.answers,
                    typed.correct,
                    typed.level,
                    typed.category,
                    typed.explanation,
                    typed.picture_data,
                    typed.keep_order,
                )
            )
        except UserError as error:
            self.message.say(str(error), "warn")
            return False
        return True

    def _save_and_close(self) -> None:
        if self._store():
            self.accept()

    def _save_and_continue(self) -> None:
        if self._store():
            self._fill(Question("", (), -1, self.level.value(), self.category.text()))
            self.message.say(_("Saved. Write the next one."), "good")


class NameForm(Dialog):
    """Asks for a bank's name. `save` stores it, or raises `UserError`."""

    def __init__(
        self, parent: QWidget, title: str, name: str, save: Callable[[str], object]
    ) -> None:
        super().__init__(parent, title)
        self._save = save
        self.name = _line(_("Name of the bank"))
        self.name.setPlaceholderText(_("Name of the bank"))
        self.name.setMaxLength(LONGEST_NAME)
        self.name.setText(name)
        self.message = Message(collapse=True)
        self.body.addWidget(self.name)
        self.body.addWidget(self.message)
        self.add_button(_("Cancel"), self.reject)
        self.add_button(_("Save"), self._save_and_close, "primary")
        self.setMinimumWidth(theme.scaled(460))
        self.name.selectAll()
        self.name.setFocus()

    def _save_and_close(self) -> None:
        try:
            self._save(self.name.text())
        except UserError as error:
            self.message.say(str(error), "warn")
        else:
            self.accept()
