"""The one dialog for printing: it asks about the sheets, saves a PDF and offers to open it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from core.errors import UserError
from core.i18n import Translator
from core.printing.job import LONGEST_TITLE, MOST_SHEETS, PrintJob, usual_paper
from core.progress import Progress
from gui.context import Context
from gui.tasks import TaskBar
from gui.widgets.basics import Label, column, holder, scrolled
from gui.widgets.controls import Control, Segments, Stepper, Switch
from gui.widgets.dialog import Dialog
from gui.widgets.files import choose_to_save
from gui.widgets.message import Message

_ = Translator("printing")

Maker = Callable[[Path, PrintJob, Progress], str | None]
"""Writes the PDF, off the window's thread. It may return a warning about what it wrote."""

_SHEET_STOPS = (1, 2, 3, 4, 5, 10, 15, 20, 25, 30, 35, 40, 50, 75, 100)


class PrintDialog(Dialog):
    """``PrintDialog(page, context, title, make).open()``. The paper and key are remembered."""

    printed = Signal(PrintJob)
    """A PDF has been saved."""

    def __init__(
        self,
        parent: QWidget,
        context: Context,
        title: str,
        make: Maker,
        about: str = "",
        extra: Control | None = None,
    ) -> None:
        """`title` is the one offered for the sheets, and `about` says what they will hold.

        `extra` is a control of the caller's own, shown under the others.
        """
        super().__init__(parent, _("Print"))
        self._settings, self._make, self._usual_title = context.settings, make, title
        self._about = about
        self._saved: Path | None = None
        self._warnings: list[str] = []
        self.title = QLineEdit(title, maxLength=LONGEST_TITLE)
        self.title.setAccessibleName(_("Title"))
        self.paper = Segments(_("Paper"), {"a4": "A4", "letter": _("Letter")})
        self.sheets = Stepper(_("Different sheets"), 1, MOST_SHEETS, _SHEET_STOPS)
        self.key = Switch(_("Add the answer keys at the end"))
        self.paper.set_value(
            self._settings.get("print/paper", usual_paper(QLocale.system().name()))
        )
        self.key.set_value(self._settings.get("print/key", True))
        self.message, self.task_bar = Message(), TaskBar()

        form = QGridLayout()
        form.setContentsMargins(0, 0, 0, 0)
        form.setSpacing(10)
        form.setColumnStretch(1, 1)
        for line, field in enumerate((self.title, self.paper, self.sheets)):
            name = self.sheets.box if field is self.sheets else field
            form.addWidget(Label(name.accessibleName(), bold=True), line, 0)
            form.addWidget(field, line, 1)
        form.addWidget(self.key, 3, 1)
        if extra:
            form.addWidget(extra, 4, 1)
        self._form = holder(form)
        self.body.addWidget(self._form)
        self.body.addWidget(scrolled(column(self.message, self.task_bar, None)), 1)

        self.add_button(_("Close"), self.reject, "quiet")
        self._save = self.add_button(_("Save PDF"), self._choose_file, "primary", "save")
        self._open = self.add_button(_("Open the PDF"), self._open_file, "primary", "open")
        self.task_bar.cancelled.connect(self._edit)
        self.finished.connect(self.task_bar.cancel)
        self.title.textEdited.connect(self._edit)
        for control in self.findChildren(Control):
            control.changed.connect(self._edit)
        self._edit()
        self.fit(580, 420)

    def _edit(self) -> None:
        """Offer to save: at first, and whenever what was saved is no longer what is asked for."""
        self.message.say(self._about, "neutral")
        self._form.setEnabled(True)
        self._save.setEnabled(True)
        self._save.show()
        self._open.hide()

    def _choose_file(self) -> None:
        name = self.title.text().strip(" .")[:60] or self._usual_title
        choose_to_save(self, _("Save PDF"), f"{name}.pdf", self._write)

    def _write(self, path: Path) -> None:
        title = self.title.text().strip()
        self._warnings = []
        choices = self.paper.value(), self.sheets.value(), self.key.value()
        job = PrintJob(title, *choices, warn=self._warnings.append)
        self._settings.set("print/paper", job.paper)
        self._settings.set("print/key", job.key)
        self.message.say(_("Making the sheets…"))
        self._form.setEnabled(False)
        self._save.setEnabled(False)
        done = partial(self._done, path, job)
        self.task_bar.run(partial(self._make, path, job), done, self._failed)

    def _done(self, path: Path, job: PrintJob, warning: str | None) -> None:
        self.printed.emit(job)
        self._edit()
        self._saved = path
        self._save.hide()
        self._open.show()
        saved = _("Saved as “{name}”. Open it to print it.", name=path.name)
        warning = "\n".join(filter(None, [warning, *self._warnings]))
        self.message.say(f"{saved}\n{warning}" if warning else saved, "warn" if warning else "good")

    def _failed(self, error: UserError) -> None:
        self._edit()
        self.message.say(str(error), "bad")

    def _open_file(self) -> None:
        if QDesktopServices.openUrl(QUrl.fromLocalFile(str(self._saved))):
            self.accept()
        else:
            failure = _("No program here opens PDF files. The file is “{name}”.", name=self._saved)
            self.message.say(failure, "warn")
