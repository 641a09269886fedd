"""The editor's two small forms: one question, and a bank's name."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QButtonGroup, QGridLayout, QLineEdit, QRadioButton, QWidget

from core.errors import UserError
from core.i18n import Translator
from core.questions import rules
from core.questions.banks import LONGEST_NAME
from core.questions.model import LETTERS, LEVELS, Question
from gui import theme
from gui.widgets.basics import Button, Label, column, row
from gui.widgets.controls import Dropdown
from gui.widgets.dialog import Dialog, confirm
from gui.widgets.message import Message
from gui.widgets.text_box import TextBox

_ = Translator("banks")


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

        heading = partial(Label, bold=True)
        true_false = Button(_("True or false"), self._fill_true_and_false, "quiet")
        self.body.addLayout(
            column(
                heading(_("Question")),
                (self.text, 3),
                row(heading(_("Answers: mark the right one")), None, true_false),
                grid,
                row(
                    heading(_("Level")), (self.level, 1), heading(_("Category")), (self.category, 3)
                ),
                (row(heading(_("Explanation")), (self.explanation, 1)), 2),
                self.message,
                gap=6,
            ),
            1,
        )
        self.add_button(_("Cancel"), self.reject)
        if question is None:
            self.add_button(_("Save and add another"), self._save_and_continue)
        self.add_button(_("Save"), self._save_and_close, "primary", "tick")
        self._fill(question or Question("", (), -1))
        self.fit(780, 600)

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
        self._saved = self._typed()
        self.text.setFocus()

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
        )

    def _store(self) -> bool:
        typed = self._typed()
        filled = [index for index, answer in enumerate(typed.answers) if answer.strip()]
        try:
            self._save(
                rules.make_question(
                    typed.text,
                    [typed.answers[index] for index in filled],
                    filled.index(typed.correct) if typed.correct in filled else -1,
                    typed.level,
                    typed.category,
                    typed.explanation,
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
