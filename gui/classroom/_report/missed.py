"""The questions that the class missed. It names no pupil, so the class may see it."""

from fractions import Fraction

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QWidget

from core import maths_text
from core.classroom._report import Question, Report, wording
from core.i18n import Translator
from core.puzzles import Answer, Word
from core.storage.store import Store
from gui.classroom._report.grid import OpenedByEnter
from gui.puzzles._review import GoingOver, Stop
from gui.widgets.basics import Button, Card, Label, Picture, column, holder, row
from gui.widgets.controls import Dropdown
from gui.widgets.lazy_rows import LazyRows
from gui.widgets.speech import announce, readable_whole
from gui.widgets.table import Cell
from gui.widgets.views import Views

_ = Translator("lesson-report")

_ANSWERS = (3, 4)
"""The columns of the wrong answer and the right one."""


class Missed(Views):
    again_wanted = Signal(object)
    """The questions that are listed."""

    def __init__(self, report: Report, store: Store) -> None:
        super().__init__()
        self._report, self._store = report, store
        self._listed: list[Question] = []
        self.table = _Questions()
        self.table.activated.connect(self._go_over)
        shares = {
            Fraction(0): _("Missed by anyone"),
            Fraction(1, 4): _("Missed by a quarter or more"),
            Fraction(1, 2): _("Missed by half or more"),
        }
        offered = {least: text for least, text in shares.items() if report.missed(least)}
        self.least = Dropdown(_("Questions to list"), offered)
        if len(report.missed()) == len(report.questions):  # or the new lesson would be the old one
            self.least.set_value(Fraction(1, 4))
        self.least.changed.connect(self._list)
        self.again = Button(
            "", lambda: self.again_wanted.emit(self._listed), "primary", icon="again"
        )
        go_over = Button(_("Go over them"), self._go_over, icon="hint")
        actions = row((self.least, 1), go_over, self.again, gap=8)
        self._list_view = holder(column((self.table, 1), actions, gap=8))
        self.addWidget(self._list_view)
        self.setFocusProxy(self.table)
        if not offered:
            self._cover("star", _("Nobody missed a question."))
            return
        self._list()
        if report.plan.mode == "pace" and not report.over:
            said = _("The lesson is still open, and this list gives answers away.")
            self._cover(
                "eye", said, Button(_("Show the list"), self._uncover, icon="eye", big=True)
            )

    def _cover(self, icon: str, text: str, button: QWidget | None = None) -> None:
        picture = Picture(icon, 64, badge="accent" if button else "good")
        label = readable_whole(Label(text, "large", bold=True, wrap=True, centre=True))
        cover = Card(None, row(None, picture, None), label, row(None, button, None), None)
        self.addWidget(cover)
        self.show_alone(cover)
        self.setFocusProxy(label)

    def _uncover(self) -> None:
        self.show_alone(self._list_view)
        self.setFocusProxy(self.table)
        self.setFocus()

    def _list(self) -> None:
        self._listed = self._report.missed(self.least.value())
        self.table.set_rows(LazyRows(len(self._listed), self._row))
        count = len(self._report.again(self._listed)[1][self._report.plan.level])
        self.again.setText(_.plural("New lesson: {n} question", "New lesson: {n} questions", count))
        announce(self, self.again.accessibleName())

    def _row(self, index: int) -> list[str | Cell]:
        question = self._listed[index]
        wrong = wording.commonest_wrong(question)
        if wrong and _shown_wrong(question) is None:
            wrong = _("See the marks")
        return [
            wording.place(self._report, question),
            maths_text.plain(wording.text(question)),
            wording.out_of(question.missed, question.faced),
            maths_text.plain(wrong),
            Cell(maths_text.plain(wording.right_answer(question)), "good"),
        ]

    def _go_over(self) -> None:
        stops = [
            Stop(wording.name(self._report, q), q.puzzle, _shown_wrong(q), wording.breakdown(q))
            for q in self._listed
        ]
        first = max(0, self.table.currentIndex().row())
        GoingOver(self, self._store, stops, first).open()


class _Questions(OpenedByEnter):
    def __init__(self) -> None:
        headers = _("No."), _("Question"), _("Missed by"), _("Commonest wrong"), _("Right answer")
        super().__init__(_("What was missed"), headers, right=(2,), wide=(1, *_ANSWERS))
        for place in _ANSWERS:
            self.horizontalHeader().setSectionResizeMode(place, QHeaderView.ResizeMode.Fixed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Share the width out, or long answers would leave the question no room."""
        super().resizeEvent(event)
        for place in _ANSWERS:
            self.setColumnWidth(place, round(self.viewport().width() * 0.22))


def _shown_wrong(question: Question) -> Answer:
    """Return the commonest wrong answer, unless it is a word of one pupil's, which may be rude."""
    answer, count = question.wrong[0] if question.wrong else (None, 0)
    return None if count == 1 and isinstance(question.shown.shape, Word) else answer
