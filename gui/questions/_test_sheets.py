"""The choices for printing a bank as a test."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from core import formats
from core.i18n import Translator
from core.printing.job import PrintJob
from core.progress import Progress
from core.questions.model import Question
from core.questions.paper import MOST_VERSIONS, write_test
from core.storage import pictures
from gui.context import Context
from gui.printing import PrintDialog, labelled
from gui.widgets.basics import Button, column, tooltip
from gui.widgets.controls import Control, Stepper, Switch

_ = Translator("printing")

_WHOLE, _USUAL_DRAW = 60, 20
"""A bank of up to so many questions is offered whole, and a larger one as a draw."""
_COUNT_STOPS = (1, 5, 10, 15, 20, 25, 30, 40, 50, 75, 100)


class _Draw(Control):
    """The seed, the count and the sides. The value is a copy that any thread may read."""

    def __init__(self, context: Context, total: int) -> None:
        super().__init__()
        self._context, self._seed = context, context.next_seed()
        self.count = Stepper(_("Questions"), 1, max(1, total), (*_COUNT_STOPS, total))
        self.count.box.setSuffix(" " + _("of {total}", total=formats.number(total)))
        self.count.set_value(total if total <= _WHOLE else _USUAL_DRAW)
        self.count.changed.connect(self._copy)
        again = Button(_("Shuffle again"), self._shuffle, icon="shuffle")
        self.two_sided = Switch(_("For printing on both sides"))
        self.two_sided.changed.connect(self._copy)
        tooltip(self.two_sided, _("Each version, and the key, starts on a new sheet of paper."))
        self.setLayout(column(labelled(self.count), again, self.two_sided, gap=8))
        self._copy()

    def value(self) -> tuple[int, int, bool]:
        return self._seed, self._count, self._two_sided

    def _copy(self) -> None:
        self._count, self._two_sided = self.count.value(), self.two_sided.value()

    def _shuffle(self) -> None:
        self._seed = self._context.next_seed()
        self.changed.emit()


def print_test(
    parent: QWidget, context: Context, title: str, questions: Sequence[Question]
) -> PrintDialog:
    """Open the dialog that prints questions as a test, and return it."""
    bank, draw = tuple(questions), _Draw(context, len(questions))

    def make(path: Path, job: PrintJob, progress: Progress) -> None:
        seed, count, two_sided = draw.value()
        stored = partial(pictures.get, context.store)
        write_test(path, job, bank, seed, count, stored, progress, two_sided)

    versions = Stepper(_("Versions"), 1, MOST_VERSIONS)
    versions.set_value(2)
    about = _("Every version has the same questions, in another order. One key serves them all.")
    dialog = PrintDialog(parent, context, title, make, about, draw, sheets=versions)
    dialog.open()
    return dialog
