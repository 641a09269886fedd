"""A summary on screen: the figures, then charts, the values in order, or the working."""

from decimal import Decimal

from PySide6.QtWidgets import QGridLayout, QWidget

from core import formats
from core.i18n import Translator
from core.tools.statistics import wording
from core.tools.statistics.sample import Sample
from core.tools.statistics.summary import Summary
from gui import theme
from gui.tools.statistics.box_plot import BoxPlot
from gui.widgets.basics import Card, Label, column, holder, scrolled, tooltip
from gui.widgets.charts import BarChart, Series
from gui.widgets.controls import Segments
from gui.widgets.lazy_rows import LazyRows
from gui.widgets.message import Message
from gui.widgets.readout import Readout
from gui.widgets.table import Table
from gui.widgets.views import Views

_ = Translator("statistics")

# Each figure's row, column and width in a grid twelve wide.
_PLACES = {
    "n": (0, 0, 3),
    "min": (0, 3, 3),
    "median": (0, 6, 3),
    "max": (0, 9, 3),
    "mean": (1, 0, 4),
    "sample_sd": (1, 4, 4),
    "population_sd": (1, 8, 4),
}
_MOST_PROBLEMS = 100
_BRIEF_DIGITS = 6


class ResultsView(QWidget):
    def __init__(self, tone: theme.Tone) -> None:
        super().__init__()
        self._tone = tone
        self.setMinimumHeight(theme.scaled(420))
        self.figures: dict[str, Readout] = {}
        self.digits: dict[str, Readout] = {}
        """All the digits of the figures that are rounded to be read from afar."""
        self.message = Message(collapse=True)
        self.histogram = BarChart(_("Histogram"), joined=True)
        self.histogram.setMinimumHeight(90)
        self.box_plot = BoxPlot(tone)
        headers = (_("Position"), _("Ascending"), _("Descending"))
        self.ordered = Table(_("In order"), headers, right=(1, 2), wide=(1, 2))
        self.working = Label(wrap=True)
        self.reading = Label(wrap=True)
        charts = column(
            (Card(self.histogram, margin=8), 4), (Card(self.box_plot, margin=6), 1), gap=6
        )
        views = {
            "charts": (_("Charts"), holder(charts)),
            "order": (_("In order"), self.ordered),
            "working": (_("Working"), Card(scrolled(column(self.working, None)), margin=12)),
            "reading": (
                _("How it was read"),
                Card(scrolled(column(self.reading, None)), margin=12),
            ),
        }
        self.tabs = Segments(_("View"), {key: name for key, (name, _view) in views.items()})
        self._stack = Views(*(view for _name, view in views.values()))
        self.tabs.changed.connect(lambda: self.show_tab(self.tabs.value()))
        self.setLayout(column(self._tiles(), self.message, self.tabs, (self._stack, 1), gap=8))

    def show_tab(self, key: str) -> None:
        self.tabs.set_value(key)
        self._stack.setCurrentIndex(list(self.tabs.buttons).index(key))

    def show_summary(self, sample: Sample, summary: Summary) -> None:
        figures, brief = wording.figures(summary), wording.figures(summary, _BRIEF_DIGITS)
        for key, answer in self.figures.items():
            answer.put(brief[key])
            answer.setAccessibleName(f"{wording.NAMES[key]()}: {figures[key]}")
            tooltip(answer, figures[key])
        for key, answer in self.digits.items():
            answer.put(figures[key].removeprefix("≈ ") if figures[key] != brief[key] else "")
        self._show_histogram(summary)
        self.box_plot.set_summary(summary)
        self._show_order(summary.ascending)
        lines = [*wording.working(summary), wording.box_description(summary)]
        self.working.setText("\n\n".join(lines))
        problems = wording.problems(sample, _MOST_PROBLEMS)
        self.reading.setText("\n".join([wording.count_read(sample), *sample.notes, *problems]))
        if problems:
            self.message.say(f"{problems[0]} {wording.count_left_out(sample)}", "warn")
        else:
            self.message.say(" ".join(sample.cautions[:2]))

    def show_nothing(self, text: str, tone: theme.Tone) -> None:
        for answer in self.digits.values():
            answer.clear()
        for answer in self.figures.values():
            answer.put("…")
            answer.setAccessibleName("")
            tooltip(answer, "")
        self.histogram.set_data([], [])
        self.box_plot.set_summary(None)
        self.ordered.set_rows([])
        self.working.clear()
        self.reading.clear()
        self.message.say(text, tone)

    def _tiles(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(6)
        for key, (line, place, span) in _PLACES.items():
            name = wording.NAMES[key]()
            self.figures[key] = answer = Readout(self._tone, "heading")
            label = Label(name, "small", tone="muted", wrap=bool(line))
            card = Card(label, None, answer, gap=0)
            card.body.setContentsMargins(10, 5, 8, 4)
            if line:
                self.digits[key] = Readout("muted", "small")
                card.body.addWidget(self.digits[key])
            grid.addWidget(card, line, place, 1, span)
        for index in range(12):
            grid.setColumnStretch(index, 1)
        return grid

    def _show_histogram(self, summary: Summary) -> None:
        bins = summary.histogram
        labels = [wording.bin_label(each) for each in bins]
        self.histogram.set_data(
            labels, [Series(_("Values (n)"), [b.size for b in bins], self._tone)]
        )

    def _show_order(self, ascending: list[Decimal]) -> None:
        def line(index: int) -> list[str]:
            values = ascending[index], ascending[-1 - index]
            return [formats.number(index + 1), *map(wording.value, values)]

        self.ordered.set_rows(LazyRows(len(ascending), line))
        self.ordered.setColumnWidth(0, theme.scaled(100))  # room for the last position too
