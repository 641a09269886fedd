"""The editor: banks and their questions. Every change is stored as it is made."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QStackedWidget, QWidget

from core import formats
from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.questions import export
from core.questions.banks import Banks
from core.questions.model import Question
from core.questions.search import Finder
from core.writing import write_bytes
from gui.context import Context
from gui.questions._browser import one_line
from gui.questions._labels import bank_label
from gui.questions.browser import QuestionBrowser
from gui.questions.forms import NameForm, QuestionForm
from gui.questions.import_dialog import ImportDialog
from gui.questions.invitation import invitation
from gui.tasks import Task, TaskBar
from gui.widgets.basics import Button, Label, column, holder, row
from gui.widgets.controls import Dropdown
from gui.widgets.dialog import Dialog, confirm
from gui.widgets.files import FileDrop, choose_to_save
from gui.widgets.message import Message

_ = Translator("banks")

_EXPORTS = {
    "Moodle XML": ("xml", export.to_moodle_xml),
    "CSV": ("csv", export.to_csv),
    "GIFT": ("gift", export.to_gift),
}


class BankEditor(Dialog):
    shown = Signal(str)
    """The bank with this id is in view, with its right answers."""

    def __init__(
        self, parent: QWidget, banks: Banks, bank_id: str = "", context: Context | None = None
    ) -> None:
        """With a `context` it can print, and its imports remember the roles of columns."""
        super().__init__(parent, _("Your questions"))
        self._banks, self._store = banks, context.store if context else None
        self._entries: dict[str, Question] | None = None
        """The open bank's questions; None while there is none, or it has not loaded."""
        self._shown: list[str] = []
        self._finder = Finder()
        self._searching: Task | None = None
        self.message, self.task_bar = Message(collapse=True), TaskBar()
        self.bank = Dropdown(_("Bank of questions"), {})
        self.bank.changed.connect(self._open_bank)
        self._bank_tools = holder(
            row(
                (self.bank, 1),
                Button(_("Rename the bank"), self._rename, icon="edit", icon_only=True),
                Button(_("Delete the bank"), self._delete, "danger", icon="delete", icon_only=True),
                Button(_("New bank"), self._create, icon="plus"),
                Button(_("Import…"), self._import, icon="open"),
                gap=6,
            )
        )
        self._pages = QStackedWidget()
        self._no_banks, self._no_questions = self._make_invitations()
        self._list = self._make_list()
        for page in (self._no_banks, self._no_questions, self._list):
            self._pages.addWidget(page)
        self.body.addLayout(
            column(self._bank_tools, (self._pages, 1), self.message, self.task_bar, gap=8), 1
        )
        exports = [Button(name, partial(self._export, name), "quiet") for name in _EXPORTS]
        for name, button in zip(_EXPORTS, exports, strict=True):
            button.setAccessibleName(_("Export as {name}", name=name))
        outputs = row(Label(_("Export as"), tone="muted"), *exports, gap=6)
        if context:
            printing = Button(_("Print as a test…"), partial(self._print, context), icon="print")
            outputs.insertWidget(0, printing)
            outputs.insertSpacing(1, 12)
        self._outputs = holder(outputs)
        self.footer.insertWidget(0, self._outputs)
        self.add_button(_("Close"), self.accept)
        self.finished.connect(self.task_bar.cancel)
        FileDrop(self, self._import)
        self.fit(1200, 760)
        self._list_banks(bank_id)
        self._open_bank()

    def playable_bank(self) -> str:
        """Return the id of the open bank if it has questions, and otherwise an empty string."""
        return str(self.bank.value()) if self._entries else ""

    def _make_invitations(self) -> tuple[QWidget, QWidget]:
        no_banks = invitation(
            "millionaire",
            _("Play with your own questions"),
            _("A bank is a set of questions. Write one here, or import a file."),
            row(
                None,
                Button(_("Import…"), self._import, icon="open", big=True),
                Button(_("New bank"), self._create, "primary", icon="plus", big=True),
                None,
            ),
        )
        no_questions = invitation(
            "edit",
            _("This bank has no questions yet"),
            _("Fifteen fill the ladder, but you can play with fewer."),
            row(None, Button(_("New question"), self._add, "primary", icon="plus", big=True), None),
        )
        return no_banks, no_questions

    def _make_list(self) -> QWidget:
        self.search = QLineEdit(placeholderText=_("Search"), clearButtonEnabled=True)
        self.search.setAccessibleName(_("Search"))
        self.search.setAcceptDrops(False)  # or it would take a dropped file's address as text
        self.search.textChanged.connect(lambda: self._filter())
        self._found = Label(tone="muted")
        self.browser = QuestionBrowser(self._with_picture)
        self.browser.table.activated.connect(self._edit)
        self._on_selection = [
            Button(_("Edit"), self._edit, icon="edit"),
            Button(_("Delete"), self._remove, "danger", icon="delete"),
        ]
        self._new = Button(_("New question"), self._add, icon="plus")
        tools = row((self.search, 1), self._found, self._new, *self._on_selection, gap=6)
        return holder(column(tools, (self.browser, 1), gap=8))

    def _list_banks(self, choose: str = "") -> None:
        self.bank.set_choices({bank.id: bank_label(bank) for bank in self._banks.all()})
        self.bank.set_value(choose)

    def _open_bank(self) -> None:
        self._entries, self._finder = None, Finder()
        self.message.clear()
        self.search.clear()
        self._filter()
        if bank_id := self.bank.value():
            self.task_bar.run(
                lambda _progress: self._banks.entries(bank_id), self._opened, self._fail
            )

    def _opened(self, entries: dict[str, Question]) -> None:
        self._entries = entries
        self.shown.emit(self.bank.value())
        self._filter()

    def _filter(self, select: int = 0) -> None:
        """List the questions that match the search, and select the one at this position."""
        if self._searching:
            self._searching.cancel()
        entries, query = dict(self._entries or {}), self.search.text()
        if query.strip():
            find = partial(self._finder.find, entries, query)
            self._searching = Task(self, find, partial(self._show, entries, select))
        else:
            self._show(entries, select, list(entries))

    def _show(self, entries: dict[str, Question], select: int, shown: list[str]) -> None:
        self._shown = shown
        if not self.bank.value():
            self._pages.setCurrentWidget(self._no_banks)
        else:
            self._pages.setCurrentWidget(self._no_questions if self._entries == {} else self._list)
        self.browser.show_items([entries[entry] for entry in shown], select)
        self._bank_tools.setVisible(bool(self.bank.value()))
        self._found.setText(
            _("{n} of {total}", n=formats.number(len(shown)), total=formats.number(len(entries)))
        )
        self._found.setVisible(bool(self.search.text().strip()))
        self._new.setEnabled(self._entries is not None)
        for button in self._on_selection:
            button.setEnabled(bool(shown))
        self._outputs.setVisible(bool(entries))

    def _changed(self, select: int) -> None:
        self.message.clear()
        self._list_banks()
        self._filter(select)

    def _fail(self, error: UserError) -> None:
        self.message.say(str(error), "bad")

    def _create(self) -> None:
        def save(name: str) -> None:
            self._list_banks(self._banks.create(name).id)
            self._open_bank()

        NameForm(self, _("New bank"), "", save).open()

    def _rename(self) -> None:
        def save(name: str) -> None:
            self._banks.rename(self.bank.value(), name)
            self._list_banks()

        NameForm(self, _("Rename the bank"), self._bank_name(), save).open()

    def _bank_name(self) -> str:
        bank = self._banks.get(self.bank.value())
        return bank.name if bank else _("Questions")

    def _delete(self) -> None:
        bank_id = self.bank.value()

        def deleted(_nothing: None) -> None:
            self._list_banks()
            self._open_bank()

        def delete() -> None:
            self.task_bar.run(lambda _progress: self._banks.delete(bank_id), deleted, self._fail)

        said = _("“{name}” and all its questions will be deleted for good.", name=self._bank_name())
        confirm(self, _("Delete the bank?"), said, _("Delete"), delete)

    def _import(self, path: Path | None = None) -> None:
        def imported() -> None:
            self._list_banks(dialog.bank_id)
            self._open_bank()

        # An empty bank was just made to be filled; one with questions is not added to unasked.
        into = self.bank.value() if self._entries == {} else ""
        dialog = ImportDialog(self, self._banks, path, into, self._store)
        dialog.accepted.connect(imported)
        dialog.open()

    def _export(self, format_name: str) -> None:
        questions = list((self._entries or {}).values())
        suffix, write = _EXPORTS[format_name]

        def save(path: Path) -> None:
            def work(progress: Progress) -> str:
                write_bytes(path, write(self._banks.with_pictures(questions), progress))
                return export.lost_in(format_name, questions)

            def saved(lost: str) -> None:
                said = _("Saved as “{name}”.", name=path.name)
                self.message.say(f"{said} {lost}".strip(), "warn" if lost else "good")

            self.task_bar.run(work, saved, self._fail)

        name = f"{self._bank_name()}.{suffix}"
        choose_to_save(self, _("Export as {name}", name=format_name), name, save)

    def _print(self, context: Context) -> None:
        from gui.questions._printing import print_bank

        print_bank(self, context, self.bank.value(), self._bank_name())

    def _with_picture(self, question: Question) -> Question:
        return self._banks.with_pictures([question])[0]

    def _add(self) -> None:
        entries, bank_id = self._entries, self.bank.value()
        assert entries is not None

        def save(question: Question) -> None:
            [entry] = self._banks.add(bank_id, [question])
            entries[entry] = question
            self.search.clear()
            self._changed(len(entries) - 1)

        QuestionForm(self, save).open()

    def _edit(self) -> None:
        entries, position = self._entries or {}, self.browser.current
        entry = self._shown[position]

        def save(question: Question) -> None:
            self._banks.replace(self.bank.value(), entry, question)
            entries[entry] = question
            self._changed(position)

        if entry in entries:  # a search under way may still list one that was just deleted
            QuestionForm(self, save, self._with_picture(entries[entry])).open()

    def _remove(self) -> None:
        entries, position = self._entries or {}, self.browser.current
        entry = self._shown[position]

        def remove() -> None:
            try:
                self._banks.remove(self.bank.value(), [entry])
            except UserError as error:
                self._fail(error)
            else:
                del entries[entry]
                self._changed(position)

        if entry in entries:
            said = one_line(entries[entry].text, 200)
            confirm(self, _("Delete this question?"), said, _("Delete"), remove)
