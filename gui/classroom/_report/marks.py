"""Every pupil or team by every question."""

from functools import lru_cache

from PySide6.QtWidgets import QWidget

from core import formats, maths_text
from core.classroom._report import Outcome, Report, wording
from core.i18n import Translator
from core.storage.store import Store
from gui.classroom._report.grid import Grid, Sign
from gui.puzzles._review import GoingOver, Stop
from gui.widgets.basics import Elided, Label, column, row
from gui.widgets.lazy_rows import LazyRows
from gui.widgets.table import Cell

_ = Translator("lesson-report")


class Marks(QWidget):
    def __init__(self, report: Report, store: Store) -> None:
        super().__init__()
        self._report, self._store = report, store
        figures = {_("Level"): "10"} if report.plan.own_levels else {}
        figures[_("Right answers")] = wording.out_of(report.asked, report.asked)
        figures["%"] = formats.percent(1)
        self._first = len(figures)
        self.grid = Grid(
            _("Marks"),
            [*figures, *(str(number + 1) for number in range(report.asked))],
            [*figures.values(), *["0"] * report.asked],
            [each.name for each in report.rows],
            LazyRows(len(report.rows), lru_cache(64)(self._row)),
        )
        self.grid.show_signs(self._first, lambda at, number: report.rows[at].outcomes[number])
        self.grid.moved.connect(self._tell)
        self.grid.activated.connect(self._go_over)
        legend = row(gap=6)
        for outcome in Outcome:
            legend.addWidget(Sign(outcome))
            legend.addWidget(Label(wording.WORDS[outcome](), "small"))
            legend.addSpacing(8)
        legend.addStretch(1)
        self.who, self.what = Elided(bold=True), Elided(tone="muted")
        self._tell(0, 0)
        self.setLayout(column(legend, (self.grid, 1), column(self.who, self.what, gap=0), gap=6))

    def _row(self, index: int) -> list[str | Cell]:
        report, each = self._report, self._report.rows[index]
        return [
            *[str(each.seat.level) if each.seat else ""] * report.plan.own_levels,
            wording.out_of(*each.score) if each.score.asked else "",
            wording.percent(each.score),
            *(maths_text.plain(wording.mark(report, each, n)) for n in range(report.asked)),
        ]

    def _tell(self, index: int, place: int) -> None:
        each, number = self._report.rows[index], place - self._first
        if number < 0:
            self.who.setText(_("Choose a mark to see its answer."))
            self.what.setText(_("A double click, or Enter, shows the whole question."))
            return
        asked = _("Question {n}", n=number + 1)
        self.who.setText(f"{each.name} · {asked} · {self.grid.texts(index)[place]}")
        self.what.setText("")
        if each.seat:
            question = self._report.questions[each.seat.level, number]
            right = f"{_('Right answer')}: {wording.right_answer(question)}"
            self.what.setText(" · ".join(map(maths_text.plain, (right, wording.text(question)))))

    def _go_over(self) -> None:
        report, index = self._report, self.grid.currentIndex()
        each = report.rows[max(0, index.row())]
        if seat := each.seat:
            stops = [
                Stop(
                    wording.name(report, report.questions[seat.level, number]),
                    report.questions[seat.level, number].puzzle,
                    seat.marks[number].answer if outcome is Outcome.WRONG else None,
                    f"{each.name} · {wording.WORDS[outcome]()}",
                )
                for number, outcome in enumerate(each.outcomes)
            ]
            GoingOver(self, self._store, stops, max(0, index.column() - self._first)).open()
