"""Printing a bank as a test, from the picker or the editor."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from core.errors import UserError
from core.i18n import Translator
from core.play.ages import AGES
from core.play.exposure import show_source
from core.progress import Progress
from core.questions.banks import Banks
from core.questions.model import Question
from gui.context import Context
from gui.questions._test_sheets import print_test
from gui.tasks import Task
from gui.widgets.basics import Button, Label, row
from gui.widgets.dialog import Dialog

_ = Translator("banks")


def print_bank(parent: QWidget, context: Context, bank_id: str, name: str) -> None:
    def load(_progress: Progress) -> list[Question]:
        if not (questions := Banks(context.store).questions(bank_id)):
            raise UserError(_("This bank has no questions yet"))
        return questions

    def loaded(questions: list[Question]) -> None:
        show_source(context.store, "millionaire", "bank", bank_id)  # the key is in the preview
        print_test(parent.window(), context, name, questions)

    Task(parent, load, loaded, lambda error: context.notice.emit(str(error)))


def print_built_in(
    parent: QWidget, context: Context, name: str, questions: Callable[[str], list[Question]]
) -> None:
    """Ask for an age band, and print what `questions` gives for it."""
    dialog = Dialog(parent.window(), _("Print as a test"))

    def choose(ages: str) -> None:
        dialog.accept()
        show = partial(print_test, parent.window(), context, name)
        Task(parent, lambda _progress: questions(ages), show)

    bands = [Button(title(), partial(choose, ages), big=True) for ages, title in AGES.items()]
    dialog.body.addWidget(Label(_("How old are those who will take it?"), wrap=True))
    dialog.body.addLayout(row(*bands))
    dialog.add_button(_("Cancel"), dialog.reject)
    dialog.grow(460)
    dialog.open()
