"""A class, and each of its pupils, over time."""

from functools import lru_cache, partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from core import formats
from core.classroom._report import History, Outcome, Score, history_csv, history_pdf, wording
from core.i18n import Translator
from core.printing.job import PrintJob
from core.progress import Progress
from core.storage.store import Store
from gui.classroom._report.frame import Frame, lettering
from gui.classroom._report.grid import Grid
from gui.context import Context
from gui.widgets.basics import Card, Elided, column, holder
from gui.widgets.charts import LineChart, Series
from gui.widgets.lazy_rows import LazyRows
from gui.widgets.speech import readable
from gui.widgets.table import Cell, Rows, Table

_ = Translator("lesson-report")


class ProgressView(Frame):
    history: History

    def __init__(self, context: Context, class_id: int) -> None:
        super().__init__(context, _("Progress over time"), _("The class"))
        self._lettering = lettering()
        self.task_bar.run(partial(_read, context.store, class_id), self._show, self.fail)

    def make_marks(self) -> QWidget:
        return _Pupils(self.history)

    def spreadsheet(self, progress: Progress) -> bytes:
        return history_csv(self.history, progress)

    def write_pdf(self, path: Path, job: PrintJob, marks: bool, progress: Progress) -> None:
        history_pdf(path, job, self.history, marks, progress, self._lettering)

    def _show(self, read: tuple[History, Rows]) -> None:
        history, rows = read
        self.history, name, about = history, history.class_name, _("Progress over time")
        self.describe(name, about, wording.history_summary(history), f"{name} {about}")
        if not history.lessons:
            self.message.say(
                _("Progress shows here once pupils on the class list have played a lesson.")
            )
            return
        headers = _("Date"), _("Lesson"), _("Present"), _("% right")
        self.table = Table(_("Lessons"), headers, rows, right=(2, 3), wide=(1,))
        self.chart = _chart()
        self.chart.set_data(
            [wording.day(taken.heading.started_at) for taken in history.lessons],
            [Series(_("The class"), [_height(taken.score) for taken in history.lessons])],
        )
        overview = holder(column((Card(self.chart, margin=8), 1), (self.table, 1), gap=8))
        overview.setFocusProxy(self.table)
        self.present(overview)


class _Pupils(QWidget):
    def __init__(self, history: History) -> None:
        super().__init__()
        self._history = history
        self._days = [wording.day(taken.heading.started_at) for taken in history.lessons]
        self.grid = Grid(
            _("Percentage right in each lesson"),
            [_("Overall"), *self._days],
            [formats.percent(1), *[wording.WORDS[Outcome.ABSENT]()] * len(self._days)],
            [pupil.name for pupil in history.pupils],
            LazyRows(len(history.pupils), lru_cache(64)(self._row)),
        )
        self.chart, self.who = _chart(), Elided(bold=True)
        self.grid.moved.connect(self._tell)
        card = Card(self.who, (self.chart, 1), margin=8, gap=2)
        self.setLayout(column((self.grid, 5), (card, 4), gap=8))
        self.grid.setCurrentIndex(self.grid.model().index(0, 0))

    def _row(self, index: int) -> list[str | Cell]:
        pupil, absent = self._history.pupils[index], wording.WORDS[Outcome.ABSENT]()
        overall = Cell(wording.percent(pupil.score), "accent")
        return [overall, *(wording.percent(score) or absent for score in pupil.scores)]

    def _tell(self, index: int, place: int) -> None:
        pupil, lessons = self._history.pupils[index], self._history.lessons
        score = pupil.scores[place - 1] if place else pupil.score
        what = wording.title(lessons[place - 1]) if place else _("Overall")
        said = wording.out_of(*score) if score.asked else wording.WORDS[Outcome.ABSENT]()
        self.who.setText(f"{pupil.name} · {what} · {said}")
        attended = [at for at, each in enumerate(pupil.scores) if each.asked]
        self.chart.set_data(
            [self._days[at] for at in attended],
            [
                Series(pupil.name, [_height(pupil.scores[at]) for at in attended]),
                Series(_("The class"), [_height(lessons[at].score) for at in attended], "neutral"),
            ],
        )


def _read(store: Store, class_id: int, progress: Progress) -> tuple[History, Rows]:
    """The dates are written here, off the window's thread, as the first one loads Babel."""
    history = History(store, class_id, progress)
    return history, [
        (
            wording.when(taken.heading.started_at),
            wording.title(taken),
            wording.out_of(taken.present, len(history.pupils)),
            wording.percent(taken.score),
        )
        for taken in reversed(history.lessons)
    ]


def _chart() -> LineChart:
    name = _("Percentage right in each lesson")
    return readable(LineChart(name, y_format=lambda value: formats.percent(value / 100)))


def _height(score: Score) -> float:
    return 100 * score.right / score.asked
