"""Importing a file: choose or drop it, see what it holds, then keep it as a bank."""

from pathlib import Path

from PySide6.QtWidgets import QLineEdit, QStackedWidget, QWidget

from core import formats
from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.questions import export, importer
from core.questions.banks import LONGEST_NAME, Banks
from core.questions.model import Question
from core.questions.report import Report
from core.questions.rules import true_and_false
from core.writing import write_bytes
from gui import theme
from gui.questions._labels import bank_label
from gui.questions.browser import QuestionBrowser, RemarkBrowser
from gui.questions.invitation import invitation
from gui.tasks import TaskBar
from gui.widgets.basics import Button, Chip, Elided, Label, centred, column, holder, row
from gui.widgets.controls import Dropdown, Segments
from gui.widgets.dialog import Dialog
from gui.widgets.files import FileDrop, choose_to_open, choose_to_save
from gui.widgets.message import Message
from gui.widgets.table import Table

_ = Translator("banks")

_PATTERNS = "*.csv *.tsv *.txt *.gift *.json *.xlsx *.xlsm *.xls *.ods"
_NEW_BANK = ""


def _examples() -> list[Question]:
    planets = (_("Mars"), _("Jupiter"), _("Venus"), _("Saturn"))
    return [
        Question(_("Which is the largest planet?"), planets, 1, 2, _("Science")),
        Question(_("The Sun is a star."), true_and_false(), 0, 1, _("Science")),
    ]


class ImportDialog(Dialog):
    """Nothing is stored until Import is pressed. `into` offers to add to that bank."""

    def __init__(
        self, parent: QWidget, banks: Banks, path: Path | None = None, into: str = _NEW_BANK
    ) -> None:
        super().__init__(parent, _("Import questions"))
        self.bank_id = ""
        """The bank that took the questions, once one has."""
        self._banks = banks
        self._path = Path()
        self._questions: list[Question] = []
        self.message = Message(collapse=True)
        self.task_bar = TaskBar()
        self.task_bar.cancelled.connect(self._enable)
        self.questions = QuestionBrowser()
        self.skipped, self.notes = RemarkBrowser(_("Skipped")), RemarkBrowser(_("Notes"))
        self._lists: dict[str, QWidget] = {
            "questions": self.questions,
            "skipped": self.skipped,
            "notes": self.notes,
        }
        self.tabs = Segments(_("What the file holds"), dict.fromkeys(self._lists, ""))
        self.tabs.changed.connect(self._show_tab)
        self._file_name, self._format = Elided(bold=True), Chip(tone="neutral")
        self._tab_pages = QStackedWidget()
        for browser in self._lists.values():
            self._tab_pages.addWidget(browser)

        choices = {bank.id: bank_label(bank) for bank in banks.all()}
        self.target = Dropdown(_("Add to"), {_NEW_BANK: _("A new bank"), **choices})
        self.target.set_value(into)
        self.target.changed.connect(self._enable)
        self.name = QLineEdit(maxLength=LONGEST_NAME, placeholderText=_("Name of the bank"))
        self.name.setAccessibleName(_("Name of the bank"))

        self._start, self._preview = self._make_start(), self._make_preview()
        self._pages = QStackedWidget()
        self._pages.addWidget(self._start)
        self._pages.addWidget(self._preview)
        self.body.addWidget(self.message)
        self.body.addWidget(self._pages, 1)
        self.body.addWidget(self.task_bar)
        self._another = Button(_("Another file…"), self._choose, "quiet", icon="open")
        self._again = Button(
            _("Read it again"), lambda: self.load(self._path), "quiet", icon="again"
        )
        self.footer.insertWidget(0, self._another)
        self.footer.insertWidget(1, self._again)
        self.add_button(_("Close"), self.reject)
        self._import = self.add_button(_("Import"), self._save, "primary", "tick")
        self.finished.connect(self.task_bar.cancel)
        FileDrop(self, self.load)
        self.name.setAcceptDrops(False)  # or it would take a dropped file's address as text
        self.fit(1200, 760)
        self._enable()
        if path:
            self.load(path)

    def load(self, path: Path) -> None:
        """Read a file and preview it."""
        if path != self._path:
            self.name.setText(path.stem.replace("_", " "))
        self._path, self._questions = path, []
        self._pages.setCurrentWidget(self._start)
        self.message.clear()
        self.task_bar.run(
            lambda progress: importer.read_file(path, progress),
            self._show_report,
            self._fail,
            _("Reading the file…"),
        )
        self._enable()

    def _make_start(self) -> QWidget:
        headers, *rows = (line[:6] for line in export.to_rows(_examples()))
        example = Table(_("Example"), headers, rows, whole=True)
        example.setSelectionMode(Table.SelectionMode.NoSelection)
        return invitation(
            "open",
            _("Drop a file of questions here"),
            _(
                "Moodle GIFT, Aiken, Kahoot's template, Open Trivia DB, or a table like this one "
                "in CSV, Excel or LibreOffice:"
            ),
            centred(column(example), theme.scaled(760)),
            row(
                None,
                Button(_("Save a template…"), self._save_template, icon="save", big=True),
                Button(_("Choose a file…"), self._choose, "primary", icon="open", big=True),
                None,
            ),
        )

    def _make_preview(self) -> QWidget:
        return holder(
            column(
                row(self.tabs, None, self._file_name, self._format),
                (self._tab_pages, 1),
                row(Label(_("Add to"), bold=True), (self.target, 1), (self.name, 1)),
                gap=8,
            )
        )

    def _choose(self) -> None:
        choose_to_open(self, _("Import questions"), _PATTERNS, self.load)

    def _save_template(self) -> None:
        def write(path: Path) -> None:
            try:
                write_bytes(path, export.to_csv(_examples()))
            except UserError as error:
                self._fail(error)
            else:
                said = _("Fill in “{name}” in a spreadsheet, then import it.", name=path.name)
                self.message.say(said, "good")

        choose_to_save(self, _("Save a template…"), _("Questions") + ".csv", write)

    def _show_report(self, report: Report) -> None:
        self._questions = report.questions
        self.questions.show_items(report.questions)
        self.skipped.show_items(report.skipped)
        self.notes.show_items(report.notes)
        for key, title, count in (
            ("questions", _("Questions"), len(report.questions)),
            ("skipped", _("Skipped"), len(report.skipped)),
            ("notes", _("Notes"), len(report.notes)),
        ):
            self.tabs.buttons[key].setText(f"{title}: {formats.number(count)}")
            self.tabs.buttons[key].setVisible(bool(count))
        self.tabs.set_value("questions" if report.questions else "skipped")
        self._show_tab()
        self._file_name.setText(self._path.name)
        self._format.setText(report.format_name)
        flawed = report.skipped or report.notes
        self.message.say(
            report.summary(), "bad" if not report.questions else "warn" if flawed else "good"
        )
        self._pages.setCurrentWidget(self._preview)
        self._enable()

    def _show_tab(self) -> None:
        self._tab_pages.setCurrentWidget(self._lists[self.tabs.value()])

    def _save(self) -> None:
        banks, questions = self._banks, self._questions
        target, name = self.target.value(), self.name.text()

        def work(progress: Progress) -> str:
            if target == _NEW_BANK:
                return banks.create(name, questions, progress).id
            banks.add(target, questions, progress)
            return str(target)

        self.task_bar.run(work, self._saved, self._fail, _("Saving…"))
        self._enable()

    def _saved(self, bank_id: str) -> None:
        self.bank_id = bank_id
        self.accept()

    def _fail(self, error: UserError) -> None:
        self.message.say(str(error), "bad")
        self._enable()

    def _enable(self) -> None:
        previewing, idle = self._pages.currentWidget() is self._preview, not self.task_bar.busy
        for button in (self._another, self._again, self._import):
            button.setVisible(previewing)
            button.setEnabled(idle)
        self._import.setEnabled(idle and bool(self._questions))
        self.name.setVisible(self.target.value() == _NEW_BANK)
