"""What a file holds, and what it leaves open, as tabs."""

from PySide6.QtWidgets import QWidget

from core import formats
from core.i18n import Translator
from core.questions.report import Report
from core.questions.rules import excerpt
from gui import theme
from gui.questions._columns import ColumnChooser
from gui.questions._counting import CountingChooser
from gui.questions._keys import KeyChooser
from gui.questions._reading import Reading
from gui.questions.browser import QuestionBrowser, RemarkBrowser
from gui.widgets.basics import column, row
from gui.widgets.controls import Segments
from gui.widgets.views import Views

_ = Translator("banks")

_MOST_NOTES = 5


def _open_choice(report: Report) -> str:
    """Return the tab of what has to be answered before any question can be trusted, if any."""
    if report.columns and report.columns.problem:
        return "columns"
    return "counting" if report.counting and report.counting.chosen is None else ""


def verdict(report: Report) -> tuple[str, theme.Tone]:
    """Say what the teacher has to do next, or else how many questions loaded."""
    if report.columns and report.columns.problem:
        return report.columns.problem, "warn"
    if _open_choice(report):
        return _("The file numbers its right answers, and may count from 0 or from 1."), "warn"
    if left := sum(question.chosen is None for question in report.unkeyed):
        waiting = _.plural(
            "{count} question has no right answer yet, and is skipped unless you mark one.",
            "{count} questions have no right answer yet, and are skipped unless you mark one.",
            left,
            count=formats.number(left),
        )
        return waiting + _first_note(report), "warn"
    said, flawed = report.summary() + _first_note(report), report.skipped or report.notes
    return said, "bad" if not report.questions else "warn" if flawed else "good"


def _first_note(report: Report) -> str:
    """A doubt about the encoding comes first, and must be seen without opening a tab."""
    return "".join(f" {note.place}: {excerpt(note.reason, 170)}" for note in report.notes[:1])


class Contents(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._report = Report("typed")
        self.questions = QuestionBrowser(notes_at=self._notes_at)
        self.skipped, self.notes = RemarkBrowser(_("Skipped")), RemarkBrowser(_("Notes"))
        self.keys, self.columns, self.counting = KeyChooser(), ColumnChooser(), CountingChooser()
        self._pages: dict[str, QWidget] = {
            "questions": self.questions,
            "keys": self.keys,
            "skipped": self.skipped,
            "notes": self.notes,
            "columns": self.columns,
            "counting": self.counting,
        }
        self.tabs = Segments(_("What the file holds"), dict.fromkeys(self._pages, ""))
        self.tabs.changed.connect(self._clicked)
        self.keys.changed.connect(self._count_keys)
        self._views = Views(*self._pages.values())
        self.setLayout(column(row(self.tabs, None), (self._views, 1), gap=8))

    def show_reading(self, reading: Reading, own_roles: bool, stay: bool) -> None:
        """With `stay`, the tab in view is kept if it is still there."""
        before, report = self._report.questions, reading.report
        self._report = report
        # The first question that changed is selected, as it is the one being typed.
        changed = (n for n, each in enumerate(report.questions) if before[n : n + 1] != [each])
        self.questions.show_items(report.questions, next(changed, self.questions.current))
        self.skipped.show_items(report.skipped)
        self.notes.show_items(report.notes)
        self.keys.show_unkeyed(report.unkeyed, reading.identities)
        if report.columns:
            self.columns.show_columns(report.columns, own_roles)
        if report.counting:
            self.counting.show_counting(report.counting)
        for key, title, count in (
            ("questions", _("Questions"), len(report.questions)),
            ("skipped", _("Skipped"), 0 if _open_choice(report) else len(report.skipped)),
            ("notes", _("Notes"), len(report.notes)),
        ):
            self._offer(key, f"{title}: {formats.number(count)}", bool(count))
        self._count_keys()
        self._offer("columns", _("Columns"), bool(report.columns))
        self._offer("counting", _("Numbering"), bool(report.counting))
        if not stay or self.tabs.buttons[self.tabs.value()].isHidden():
            self.tabs.set_value(self._first_tab())
        self._views.show_alone(self._pages[self.tabs.value()])

    def narrow(self, narrow: bool) -> None:
        """Leave the answers and levels to the selected question, where the list has no room."""
        self.questions.narrow = narrow

    def take_focus(self) -> None:
        """Let the letter keys work at once, where there are answers to mark."""
        if self.tabs.value() == "keys":
            self.keys.table.setFocus()
        elif self.tabs.value() == "counting":  # not on a button, which a doubled key would press
            self.counting.setFocus()

    def _notes_at(self, position: int) -> list[str]:
        """Return the notes that quote a question. They say where, as two may begin alike."""
        start = excerpt(self._report.questions[position].text)
        found = [note for note in self._report.notes if note.text == start]
        return [f"{note.place}: {note.reason}" for note in found[:_MOST_NOTES]]

    def _first_tab(self) -> str:
        report = self._report
        if asked := _open_choice(report):
            return asked
        if self.keys.left > len(report.questions):
            return "keys"
        return "questions" if report.questions else "skipped"

    def _count_keys(self) -> None:
        title = _("Left to mark: {count}", count=formats.number(self.keys.left))
        self._offer("keys", title, bool(self._report.unkeyed))

    def _offer(self, key: str, title: str, offered: bool) -> None:
        self.tabs.buttons[key].setText(title)
        self.tabs.buttons[key].setVisible(offered)
        self.tabs.buttons[key].setEnabled(offered)  # or the arrow keys would stop at it

    def _clicked(self) -> None:
        self._views.show_alone(self._pages[self.tabs.value()])
        if not self.tabs.buttons[self.tabs.value()].hasFocus():
            self.take_focus()
