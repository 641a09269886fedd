"""Importing: choose, drop or paste questions, settle what is open, then keep them as a bank."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.questions import export, importer
from core.questions.banks import LONGEST_NAME, Banks
from core.questions.choices import Choices
from core.storage.store import Store
from core.writing import write_bytes
from gui.questions import _reading
from gui.questions._contents import Contents, verdict
from gui.questions._labels import bank_label
from gui.questions._origin import Origin
from gui.questions._paste_box import PasteBox
from gui.questions._pasted import read_pasted
from gui.questions._remembered import RememberedRoles, Roles
from gui.questions._start import examples, start_page
from gui.questions.invitation import invitation
from gui.tasks import TaskBar
from gui.widgets.basics import Button, Label, holder, row
from gui.widgets.controls import Dropdown
from gui.widgets.dialog import Dialog, confirm
from gui.widgets.files import FileDrop, choose_to_open, choose_to_save
from gui.widgets.message import Message
from gui.widgets.views import Views

_ = Translator("banks")

_PATTERNS = (
    "*.xml *.docx *.txt *.md *.markdown *.gift *.aiken *.json *.h5p "
    "*.csv *.tsv *.xlsx *.xlsm *.xls *.ods"
)
_NEW_BANK = ""
_PAUSE_MS = 350


class ImportDialog(Dialog):
    """Nothing is stored until Import is pressed. `into` offers to add to that bank.

    The roles that the teacher gives to columns are remembered in `store`.
    """

    def __init__(
        self,
        parent: QWidget,
        banks: Banks,
        path: Path | None = None,
        into: str = _NEW_BANK,
        store: Store | None = None,
    ) -> None:
        super().__init__(parent, _("Import questions"), heading=False)
        self.bank_id = ""
        """The bank that took the questions, once one has."""
        self._banks, self._remembered = banks, RememberedRoles(store)
        self._path: Path | None = None
        self._pasting = self._saving = False
        self._choices = Choices()
        self._roles: Roles = {}
        self._reading: _reading.Reading | None = None
        self._stale = False
        """Whether the preview has yet to show the last thing typed or clicked."""
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._read_after_pause)
        self.message = Message(collapse=True)
        self.task_bar = TaskBar()
        self.task_bar.cancelled.connect(self._cancelled)
        self.origin = Origin(_("Import questions"))
        self.origin.encoding.changed.connect(self._pick_encoding)
        self.paste_box = PasteBox()
        self.paste_box.textChanged.connect(self._read_soon)
        self.paste_box.pasted.connect(self._start_afresh)
        self.paste_box.refused.connect(partial(self.message.say, tone="warn"))
        self.contents = contents = Contents()
        self.tabs = contents.tabs
        self.questions = contents.questions
        self.skipped, self.notes = contents.skipped, contents.notes
        contents.keys.changed.connect(self._read_soon)
        contents.columns.changed.connect(partial(self._pick_roles, stay=True))
        contents.columns.confirmed.connect(partial(self._pick_roles, stay=False))
        contents.columns.forgotten.connect(self._forget_roles)
        contents.counting.picked.connect(self._pick_counting)

        choices = {bank.id: bank_label(bank) for bank in banks.all()}
        self.target = Dropdown(_("Add to"), {_NEW_BANK: _("A new bank"), **choices})
        self.target.set_value(into)
        self.target.changed.connect(self._enable)
        self.name = QLineEdit(maxLength=LONGEST_NAME, placeholderText=_("Name of the bank"))
        self.name.setAccessibleName(_("Name of the bank"))
        self.name.setAcceptDrops(False)  # or it would take a dropped file's address as text
        self._lay_out()
        self.finished.connect(self._pause.stop)
        self.finished.connect(self.task_bar.cancel)
        FileDrop(self, self.load)
        self.fit(1200, 760)
        self._enable()
        if path:
            self.load(path)

    def load(self, path: Path) -> None:
        """Read a file and preview it."""
        if self._saving:
            return
        if path != self._path or self._pasting:
            self._open(path, path.stem.replace("_", " "))
        self._read()

    def reject(self) -> None:
        if self.paste_box.text().strip() or self.contents.keys.marks:
            said = _("The text that you pasted and the answers that you marked will be lost.")
            leave = partial(self.done, Dialog.DialogCode.Rejected)
            confirm(self, _("Close without importing?"), said, _("Discard"), leave)
        else:
            super().reject()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste) and not (self._pasting or self._saving):
            self._paste()
            self._take_clipboard()
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        self._start = start_page(self._save_template, self._paste, self._choose)
        take = Button(_("Paste what I copied"), self._take_clipboard, icon="copy", big=True)
        self._waiting = invitation(
            "eye",
            _("Your questions will appear here"),
            _("The preview follows what you type."),
            row(None, take, None),
        )
        self._views = Views(self._start, self._waiting, self.contents)
        self._work = holder(row((self.paste_box, 3), (self._views, 7), gap=8))
        self._destination = holder(
            row(Label(_("Add to"), bold=True), (self.target, 1), (self.name, 1))
        )
        self.body.setSpacing(8)
        for part in (self.origin, self.message, self._work, self._destination, self.task_bar):
            self.body.addWidget(part, int(part is self._work))
        self._another = Button(_("Another file…"), self._choose, "quiet", icon="open")
        self._to_paste = Button(_("Paste"), self._paste, "quiet", icon="copy")
        self._again = Button(_("Read it again"), self._read, "quiet", icon="again")
        for position, button in enumerate((self._another, self._to_paste, self._again)):
            self.footer.insertWidget(position, button)
        self.add_button(_("Close"), self.reject)
        self._import = self.add_button(_("Import"), self._save, "primary", "tick")

    def _choose(self) -> None:
        choose_to_open(self, _("Import questions"), _PATTERNS, self.load)

    def _paste(self) -> None:
        self._open(None, _("My questions"))
        self._read()
        self.paste_box.setFocus()

    def _take_clipboard(self) -> None:
        self.paste_box.setFocus()
        if self.paste_box.canPaste():
            self.paste_box.selectAll()
            self.paste_box.paste()
        else:
            self.message.say(_("There is no text to paste. Copy your questions first."), "warn")

    def _open(self, path: Path | None, name: str) -> None:
        """Turn to a file or, with None, to the pasted text."""
        self._path, self._pasting = path, path is None
        self.name.setText(name)
        self.contents.narrow(self._pasting)
        self._start_afresh()
        self._show_nothing()

    def _start_afresh(self) -> None:
        """Drop what was said of other content. Roles given to headings still hold."""
        self._choices = Choices()
        self._roles.pop("", None)

    def _save_template(self) -> None:
        def write(path: Path) -> None:
            try:
                write_bytes(path, export.to_csv(examples()))
            except UserError as error:
                self._fail(error)
            else:
                said = _("Fill in “{name}” in a spreadsheet, then import it.", name=path.name)
                self.message.say(said, "good")

        choose_to_save(self, _("Save a template…"), _("Questions") + ".csv", write)

    def _pick_encoding(self) -> None:
        self._choices = replace(self._choices, encoding=self.origin.encoding.value())
        self._read(stay=True)

    def _pick_counting(self, first: int) -> None:
        self._choices = replace(self._choices, counts_from=1 if first else 0)
        self._read()

    def _pick_roles(self, stay: bool) -> None:
        self._roles[self._signature()] = self.contents.columns.roles()
        self._choices = replace(self._choices, counts_from=None)  # it was said of another column
        self._read(stay)

    def _forget_roles(self) -> None:
        self._roles.pop(self._signature(), None)
        try:
            self._remembered.forget(self._signature())
        except UserError as error:
            self._fail(error)
        else:
            self._read(stay=True)

    def _signature(self) -> str:
        columns = self._reading.report.columns if self._reading else None
        return columns.signature if columns else ""

    def _read_soon(self) -> None:
        self.task_bar.cancel()
        self._stale = True
        self._pause.start()
        self._enable()

    def _read_after_pause(self) -> None:
        self._read(stay=not self.paste_box.hasFocus())

    def _read(self, stay: bool = False, then: Callable[[], object] | None = None) -> None:
        """Read again and show the result, on the same tab if `stay`."""
        self._pause.stop()
        source: _reading.Source
        if self._path:
            source = partial(importer.read_file, self._path)
        elif (text := self.paste_box.text()).strip():
            source = partial(read_pasted, text, self.paste_box.paragraphs())
        else:
            self._start_afresh()
            self._show_nothing()
            return
        roles = self._remembered.all() | self._roles
        choices, marks = replace(self._choices, roles=roles), dict(self.contents.keys.marks)
        expected = self._reading.identities if self._reading else []

        def show(reading: _reading.Reading) -> None:
            stays, self._reading, self._stale = stay and bool(self._reading), reading, False
            own_roles = bool(reading.report.columns) and self._signature() in roles
            self.contents.show_reading(reading, own_roles, stays)
            self._show_report(reading, own_roles and self._signature() not in self._roles)
            if not stays and not self.paste_box.hasFocus():
                self.contents.take_focus()
            if then:
                then()

        self._stale = True
        work = partial(_reading.read, source, choices, marks, expected)
        self.task_bar.run(work, show, self._refused, _("Reading the file…"))

    def _show_report(self, reading: _reading.Reading, remembered: bool) -> None:
        self.origin.show_report(self._path, reading.report, self._choices.encoding)
        said, tone = verdict(reading.report)
        if remembered:
            said += " " + _("The columns are those that you chose before for these headings.")
        if self._pasting and self.paste_box.lost_pictures:
            said += " " + _("Pictures cannot be pasted: import the file itself to keep them.")
            tone = "warn"
        if said != self.message.text():  # or a screen reader would repeat it at each pause
            self.message.say(said, tone)
        self._views.show_alone(self.contents)
        self._enable()

    def _show_nothing(self) -> None:
        self._pause.stop()
        self.task_bar.cancel()
        self._reading, self._stale = None, False
        self.origin.show_report(self._path, None, self._choices.encoding)
        self.message.clear()
        self._views.show_alone(self._waiting if self._pasting else self._start)
        self._enable()

    def _refused(self, error: UserError) -> None:
        self._show_nothing()
        self.message.say(str(error), "warn" if self._pasting else "bad")

    def _cancelled(self) -> None:
        if not self._saving:
            self._show_nothing()
        self._saving = False
        self._enable()

    def _save(self) -> None:
        if self._stale:
            self._read(stay=True, then=self._save)
            return
        if not (self._reading and self._reading.importable):
            return
        banks, questions = self._banks, self._reading.report.questions
        target, name = self.target.value(), self.name.text()

        def work(progress: Progress) -> str:
            if target == _NEW_BANK:
                return banks.create(name, questions, progress).id
            banks.add(target, questions, progress)
            return str(target)

        self._saving = True
        self.task_bar.run(work, self._saved, self._fail, _("Saving…"))
        self._enable()

    def _saved(self, bank_id: str) -> None:
        self._remembered.keep(self._roles)
        self.bank_id = bank_id
        self.accept()

    def _fail(self, error: UserError) -> None:
        self._saving = False
        self.message.say(str(error), "bad")
        self._enable()

    def _enable(self) -> None:
        begun = self._pasting or bool(self._reading)
        for widget, visible in (
            (self.paste_box, self._pasting),
            (self._another, begun),
            (self._to_paste, begun and not self._pasting),
            (self._again, bool(self._path)),
            (self._import, begun),
            (self._destination, begun),
            (self.name, self.target.value() == _NEW_BANK),
        ):
            widget.setVisible(visible)
        # Reading again would cancel the saving.
        for widget in (self._work, self.origin, self._another, self._to_paste, self._again):
            widget.setEnabled(not self._saving)
        # While the preview catches up, Import waits for it, so that a quick click is not lost.
        ready = self._stale or (self._reading is not None and self._reading.importable)
        self._import.setEnabled(ready and not self._saving)
