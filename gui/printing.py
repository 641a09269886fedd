"""The one dialog for printing: it asks about the sheets, shows their pages and saves the PDF."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QLocale, Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from core.errors import UserError
from core.i18n import Translator
from core.printing.job import LONGEST_TITLE, MOST_SHEETS, PrintJob, usual_paper
from core.progress import Progress
from core.writing import write_bytes
from gui import theme
from gui._pages import Document, Pages
from gui.context import Context
from gui.tasks import TaskBar
from gui.widgets.basics import Label, column, holder, row, scrolled
from gui.widgets.controls import Control, Segments, Stepper, Switch
from gui.widgets.dialog import Dialog
from gui.widgets.files import choose_to_save
from gui.widgets.message import Message

_ = Translator("printing")

Maker = Callable[[Path, PrintJob, Progress], str | None]
"""Writes the PDF, off the window's thread. It may return a warning about what it wrote.

It is called for each preview, with a scratch path, so it should deal the same sheets each time.
"""

_SHEET_STOPS = (1, 2, 3, 4, 5, 10, 15, 20, 25, 30, 35, 40, 50, 75, 100)
_QUICK_SHEETS = 5
"""With more, a draft of the first page is shown while they are being made."""
_TYPING_SECONDS = 0.15
"""A change waits so long for the next one."""
_MAKING = threading.Lock()  # a cancelled PDF may still be using ReportLab's shared fonts


@dataclass(frozen=True)
class _Made:
    job: PrintJob
    document: Document
    warning: str


class PrintDialog(Dialog):
    """``PrintDialog(page, context, title, make).open()``. The paper and key are remembered."""

    printed = Signal(PrintJob)
    """A PDF has been saved."""
    key_shown = Signal(PrintJob)
    """The answers are out: a page of the key is in view, or a PDF has been saved with it."""

    def __init__(
        self,
        parent: QWidget,
        context: Context,
        title: str,
        make: Maker,
        about: str = "",
        extra: Control | None = None,
        *,
        sheets: Stepper | bool = True,
        key: bool = True,
    ) -> None:
        """`title` is the one offered for the sheets, and `about` says what they will hold.

        `extra` is a control of the caller's own, shown under the others. With `sheets` false the
        job has one sheet, and with `key` false no key, and neither is asked for. `sheets` may also
        be a stepper with the caller's own name and range, and then `extra` comes right under it.
        """
        super().__init__(parent, _("Print"), heading=False)
        self._settings, self._make, self._usual_title = context.settings, make, title
        self._about, self._has_key = about, key
        self._made: _Made | None = None
        self._key_is_out = False
        self._target: Path | None = None
        self._saved: Path | None = None
        self.title = QLineEdit(title[:LONGEST_TITLE], maxLength=LONGEST_TITLE)
        self.title.setAccessibleName(_("Title"))
        self.paper = Segments(_("Paper"), {"a4": "A4", "letter": _("Letter")})
        self.sheets = (
            sheets
            if isinstance(sheets, Stepper)
            else Stepper(_("Different sheets"), 1, MOST_SHEETS, _SHEET_STOPS)
        )
        self.key = Switch(_("Add the answer keys at the end"))
        self.paper.set_value(
            self._settings.get("print/paper", usual_paper(QLocale.system().name()))
        )
        self.key.set_value(key and self._settings.get("print/key", True))
        self.message, self.task_bar, self.pages = Message(collapse=True), TaskBar(), Pages()

        form = column(labelled(self.title), labelled(self.paper), gap=8)
        self._form = holder(form)
        for asked, field in ((sheets, labelled(self.sheets)), (key, self.key)):
            form.addWidget(field)
            field.setHidden(not asked)
        if extra:
            form.insertWidget(form.count() - isinstance(sheets, Stepper), extra)
        heading = Label(_("Print"), "heading", bold=True)
        self._choices = scrolled(column(heading, self._form, self.message, None))
        self.body.addLayout(row((self._choices, 4), (self.pages, 5), gap=16))

        self.footer.insertWidget(0, self.task_bar, 100)
        self.add_button(_("Close"), self.reject, "quiet")
        self._save = self.add_button(_("Save PDF"), self._choose_file, "primary", "save")
        self._open = self.add_button(_("Open the PDF"), self._open_file, "primary", "open")
        self.task_bar.cancelled.connect(self._stopped)
        self.finished.connect(self.task_bar.cancel)
        self.pages.key_shown.connect(self._saw_key)
        self.title.textEdited.connect(self._edit)
        for control in self._form.findChildren(Control):
            control.changed.connect(self._edit)
        self.grow()
        self.fit(960, 600)
        self._preview(0)

    def showEvent(self, event: QShowEvent) -> None:
        bar = self._choices.verticalScrollBar().sizeHint().width()
        self._choices.setMinimumWidth(self._form.minimumSizeHint().width() + bar)
        super().showEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.pages.turn(-1 if event.key() == Qt.Key.Key_PageUp else 1)
        else:
            super().keyPressEvent(event)

    def _edit(self) -> None:
        self._preview(_TYPING_SECONDS)

    def _preview(self, delay: float) -> None:
        """Make the pages again, and offer to save them."""
        self._made = None
        self._save.show()
        self._open.hide()
        self.pages.outdate()
        if self.message.text() != self._about:
            self.message.say(self._about, "neutral")
        choices = self.paper.value(), self.sheets.value(), self.key.value()
        job = PrintJob(self.title.text().strip(), *choices)
        if job.sheets > _QUICK_SHEETS and not self.pages.index:
            self._run(replace(job, sheets=2, key=False), delay, partial(self._drafted, job))
        else:
            self._run(job, delay, self._ready)

    def _run(self, job: PrintJob, delay: float, then: Callable[[_Made], None]) -> None:
        work = partial(_make, self._make, job, delay)
        self.task_bar.run(work, then, self._failed, _("Making the sheets…"))

    def _drafted(self, job: PrintJob, draft: _Made) -> None:
        self.pages.show_draft(draft.document)
        self._run(job, 0, self._ready)

    def _ready(self, made: _Made) -> None:
        self._made, self._key_is_out = made, False
        self.pages.show_document(made.document)
        if self._target:
            self._write(self._target)
        elif made.warning:
            self.message.say(made.warning, "warn")

    def _stopped(self) -> None:
        self._wait_to_write(None)
        self.pages.clear()

    def _failed(self, error: UserError) -> None:
        self._stopped()
        self.message.say(str(error), "bad")

    def _saw_key(self) -> None:
        if self._made and not self._key_is_out:
            self._key_is_out = True
            self.key_shown.emit(self._made.job)

    def _choose_file(self) -> None:
        name = self.title.text().strip(" .")[:60] or self._usual_title
        choose_to_save(self, _("Save PDF"), f"{name}.pdf", self._write)

    def _wait_to_write(self, path: Path | None) -> None:
        self._target = path
        self._form.setEnabled(path is None)
        self._save.setEnabled(path is None)

    def _write(self, path: Path) -> None:
        """Save the pages that are in view, or those on their way once they are."""
        self._wait_to_write(path)
        if made := self._made:
            self.task_bar.run(
                lambda _progress: write_bytes(path, made.document.data),
                lambda _none: self._written(path, made),
                self._not_written,
            )
        elif not self.task_bar.busy:
            self._preview(0)

    def _written(self, path: Path, made: _Made) -> None:
        self._wait_to_write(None)
        self._settings.set("print/paper", made.job.paper)
        if self._has_key:
            self._settings.set("print/key", made.job.key)
        self.printed.emit(made.job)
        if made.job.key:
            self._saw_key()
        self._saved = path
        self._save.hide()
        self._open.show()
        saved = _("Saved as “{name}”. Open it to print it.", name=path.name)
        self.message.say(f"{saved}\n{made.warning}".strip(), "warn" if made.warning else "good")

    def _not_written(self, error: UserError) -> None:
        self._wait_to_write(None)
        self.message.say(str(error), "bad")

    def _open_file(self) -> None:
        if QDesktopServices.openUrl(QUrl.fromLocalFile(str(self._saved))):
            self.accept()
        else:
            failure = _("No program here opens PDF files. The file is “{name}”.", name=self._saved)
            self.message.say(failure, "warn")


def labelled(field: QWidget) -> QWidget:
    """Return a line of the dialog's form: a field after its accessible name."""
    named = field.box if isinstance(field, Stepper) else field
    label = Label(named.accessibleName(), bold=True, wrap=True)
    label.setFixedWidth(theme.scaled(96))
    return holder(row(label, (field, 1), gap=8))


def _make(make: Maker, job: PrintJob, delay: float, progress: Progress) -> _Made:
    time.sleep(delay)
    warnings: list[str] = []
    with _MAKING, TemporaryDirectory(prefix="ingenio-", ignore_cleanup_errors=True) as folder:
        progress.check()
        path = Path(folder, "preview.pdf")
        warning = make(path, replace(job, warn=warnings.append), progress)
        progress.check()
        data = path.read_bytes()
    return _Made(job, Document(data), "\n".join(filter(None, [warning, *warnings])))
