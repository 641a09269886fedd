"""A summary on screen: the main figures, and under them one of five views."""

from collections.abc import Sequence
from decimal import Decimal

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QWidget

from core import formats
from core.i18n import Translator
from core.reading.numbers import excerpt
from core.tools.statistics import _report, wording
from core.tools.statistics.sample import Sample
from core.tools.statistics.summary import Summary
from gui import theme
from gui.tools.page import large_text
from gui.tools.statistics._rows import RowsTable
from gui.tools.statistics._working import WorkingView
from gui.tools.statistics.box_plot import BoxPlot
from gui.widgets.basics import Button, Card, Elided, Label, column, holder, row, scrolled, tooltip
from gui.widgets.charts import BarChart, Series
from gui.widgets.controls import Dropdown, Segments
from gui.widgets.lazy_rows import LazyRows
from gui.widgets.message import Message
from gui.widgets.readout import Readout
from gui.widgets.speech import readable
from gui.widgets.table import Cell, Table
from gui.widgets.views import Views

_ = Translator("statistics")

_MOST_PROBLEMS = 3
_BRIEF_DIGITS = 6


class ResultsView(QWidget):
    overruled = Signal(str, str)
    """The user wants ``dash`` or ``slash`` read in this other way."""

    def __init__(self, tone: theme.Tone) -> None:
        super().__init__()
        self._tone = tone
        self._sample: Sample | None = None
        self._summary: Summary | None = None
        self._stale = False
        self.setMinimumHeight(theme.scaled(420))
        self.figures: dict[str, Readout] = {}
        self.digits: dict[str, Readout] = {}
        """All the digits of the figures that are rounded to be read from afar."""
        self.remarks: dict[str, Label] = {}
        """Who has the lowest and the highest, and the share that passed."""
        self.message = Message(collapse=True)
        self._review = Button(_("Review"), self._open_reading, "quiet")
        self.message.line.addWidget(self._review)
        self.message.line.setContentsMargins(12, 1, 2, 1)
        self.histogram = BarChart(_("Histogram"), y_format=_count, joined=True)
        self.histogram.setMinimumHeight(80)
        self.box_plot = BoxPlot(tone)
        self.ordered = Table(_("In order"), _order_headers(), right=(0, 2, 4), wide=range(5))
        self.frequencies = Table(
            _("Frequencies"), _report.frequency_headers(), right=range(5), wide=range(5)
        )
        self.steps = WorkingView(tone)
        self.working = self.steps.variance
        self.reading = Label(size="small", wrap=True)
        self.rows = RowsTable(_("How it was read"), reasons=True)
        self._dash = Button("", lambda: self._overrule("dash"))
        self._slash = Button("", lambda: self._overrule("slash"))
        views = {
            "charts": (_("Summary"), self._overview()),
            "order": (_("In order"), self.ordered),
            "frequencies": (_("Frequencies"), self.frequencies),
            "working": (_("Working"), self.steps),
            "reading": (_("Rows"), self._reading_view()),
        }
        self._keys = list(views)
        chooser = Dropdown if large_text() else Segments
        self.tabs = chooser(_("View"), {key: name for key, (name, _view) in views.items()})
        self._stack = Views(*(view for _name, view in views.values()))
        self.tabs.changed.connect(lambda: self.show_tab(self.tabs.value()))
        tiles = self._tiles(n=3, mean=4, median=3, mode=3)
        self.setLayout(column(tiles, self.tabs, self.message, (self._stack, 1), gap=6))

    def show_tab(self, key: str) -> None:
        self.tabs.set_value(key)
        self._stack.setCurrentIndex(self._keys.index(key))
        if key == "working" and self._stale:  # a hundred rows are too slow for every key
            self._stale = False
            self.steps.show_summary(self._summary)
        if self._sample and self._summary:
            self._say_what_was_guessed(self._sample)

    def show_summary(self, sample: Sample, summary: Summary) -> None:
        self._summary = summary
        figures, brief = wording.figures(summary), wording.figures(summary, _BRIEF_DIGITS)
        figures["mode"] = brief["mode"] = _report.modes(summary)
        for key in self.figures.keys() & figures.keys():
            self._put(key, brief[key], figures[key])
        for key, answer in self.digits.items():
            answer.put(figures[key].removeprefix("≈ ") if figures[key] != brief[key] else "")
        for key, names in zip(("min", "max"), _report.holders(summary, sample.names), strict=True):
            tied = f"({len(names)}) " if len(names) > 1 else ""  # first, as the end may be cut off
            self._remark(key, tied + _report.few(names))
        bins = summary.histogram
        self.histogram.set_data(
            [wording.bin_label(each) for each in bins],
            [Series(_("Values (n)"), [each.size for each in bins], self._tone)],
        )
        self.box_plot.set_summary(summary)
        self._show_order(summary.ascending, sample.names)
        self._show_frequencies(summary)
        self._stale = True
        self.show_reading(sample)
        self.show_tab(self.tabs.value())

    def show_passed(self, mark: Decimal | None, problem: str = "") -> None:
        if self._summary is None or mark is None:
            self._put("passed", "…", "")
            self._remark("passed", problem or (_("Set a pass mark") if self._summary else ""))
        else:
            count = formats.listed(_report.passed(self._summary, mark))
            self._put("passed", count, count)
            self._remark("passed", _report.passed_share(self._summary, mark))

    def show_reading(self, sample: Sample | None) -> None:
        """Show the rows, which can be put back even when none is left to summarise."""
        self._sample = sample
        self.rows.show_selection(sample.selection if sample else None)
        self._review.setVisible(bool(sample and sample.selection))
        lines = []
        if sample:
            briefly = sample.selection.briefly()
            lines = wording.faults(sample, _MOST_PROBLEMS) + sample.cautions
            lines += [wording.count_read(sample), *(n for n in sample.notes if n not in lines)]
            lines = [line for line in lines if line != briefly]
        self.reading.setText(" ".join(lines))
        readable(self.reading, " ".join(lines))
        dash, slash = (sample.dash, sample.slash) if sample else (None, None)
        self._dash.setVisible(dash is not None)
        self._dash.setText(
            _("Read the dashes as minus signs") if dash == "bullet" else _("Ignore the dashes")
        )
        self._slash.setVisible(slash is not None)
        self._slash.setText(_("Read as fractions") if slash == "mark" else _("Read as marks"))

    def show_nothing(self, text: str, tone: theme.Tone) -> None:
        self._summary = None
        for answer in self.digits.values():
            answer.clear()
        for key in self.figures:
            self._put(key, "…", "")
        for key in self.remarks:
            self._remark(key, "")
        self.histogram.set_data([], [])
        self.box_plot.set_summary(None)
        self.ordered.set_rows([])
        self.frequencies.set_rows([])
        self.steps.show_summary(None)
        self.show_reading(None)
        self.message.say(text, tone)

    def _overview(self) -> QWidget:
        return holder(
            column(
                self._tiles(min=1, max=1, passed=1),
                self._tiles(sample_sd=1, population_sd=1),
                (Card(self.histogram, margin=6), 4),
                (Card(self.box_plot, margin=4), 1),
                gap=6,
            )
        )

    def _reading_view(self) -> QWidget:
        hint = Label(
            _("Click a row to count it or to leave it out."), "small", bold=True, wrap=True
        )
        notes = scrolled(column(hint, self.reading, None, gap=0))
        notes.setFixedHeight(theme.scaled(60))
        return holder(column(notes, self._dash, self._slash, (self.rows, 1), gap=4))

    def _tiles(self, **widths: int) -> QHBoxLayout:
        tiles = row(gap=6)
        for key, width in widths.items():
            self.figures[key] = answer = Readout(self._tone, "heading")
            label = Label if large_text() else Elided
            card = Card(label(_title(key), "small", tone="muted", wrap=large_text()), None, gap=0)
            card.body.setContentsMargins(10, 4, 6, 2)
            if key.endswith("_sd"):
                self.digits[key] = Readout("muted", "small", "right")
                card.body.addLayout(row((answer, 1), (self.digits[key], 1), gap=4))
            else:
                card.body.addWidget(answer)
            if key in ("min", "max", "passed"):
                self.remarks[key] = Elided(size="small", bold=True)
                card.body.addWidget(self.remarks[key])
            tiles.addWidget(card, width)
        return tiles

    def _put(self, key: str, brief: str, full: str) -> None:
        answer = self.figures[key]
        answer.put(brief)
        readable(answer, full and f"{_title(key)}: {full}")
        tooltip(answer, full and f"{_title(key)}: {full}")

    def _remark(self, key: str, text: str) -> None:
        self.remarks[key].setText(text)
        tooltip(self.remarks[key], text)
        if name := self.figures[key].accessibleName():
            readable(self.figures[key], f"{name} {text}".strip())

    def _say_what_was_guessed(self, sample: Sample) -> None:
        if self.tabs.value() == "reading":
            self.message.clear()  # as it grew or shrank, the rows would move under the pointer
        elif faults := wording.faults(sample, 1):
            self.message.say(" ".join([*faults, *sample.cautions[:1]]), "warn")
        else:
            more = " …" * (len(sample.cautions) > 2)
            self.message.say(" ".join(sample.cautions[:2]) + more)

    def _open_reading(self) -> None:
        self.show_tab("reading")
        self.rows.setFocus(Qt.FocusReason.OtherFocusReason)

    def _overrule(self, what: str) -> None:
        if self._sample and what == "dash":
            self.overruled.emit(what, "minus" if self._sample.dash == "bullet" else "bullet")
        elif self._sample:
            self.overruled.emit(what, "fraction" if self._sample.slash == "mark" else "mark")

    def _show_order(self, ascending: list[Decimal], names: list[str]) -> None:
        def line(index: int) -> list[str]:
            texts = [str(index + 1)]
            for place in (index, -1 - index):
                texts += excerpt(names[place]) if names else "", wording.value(ascending[place])
            return texts

        self.ordered.set_rows(LazyRows(len(ascending), line), _order_headers(bool(names)))
        header, modes = self.ordered.horizontalHeader(), QHeaderView.ResizeMode
        header.setMinimumSectionSize(30)
        advance = self.ordered.fontMetrics().horizontalAdvance
        header.setSectionResizeMode(0, modes.Fixed)
        self.ordered.setColumnWidth(0, advance(f"{len(ascending)}0") + 24)
        ends = (*ascending[:20], *ascending[-20:]) if names else ()
        widest = max((advance(f"{wording.value(each)}0") + 24 for each in ends), default=0)
        for place in (1, 3):
            self.ordered.setColumnHidden(place, not names)
            header.setSectionResizeMode(place + 1, modes.Fixed if names else modes.Stretch)
            if names:
                self.ordered.setColumnWidth(place + 1, min(widest, 140))

    def _show_frequencies(self, summary: Summary) -> None:
        table = summary.frequencies

        def line(index: int) -> Sequence[str | Cell]:
            texts = _report.frequency_row(summary, index)
            if index == len(table):
                return [Cell(text, "neutral") for text in texts]
            is_mode = bool(table.modes) and table.at(index).size == table.highest
            return [Cell(text, self._tone) for text in texts] if is_mode else texts

        self.frequencies.set_rows(LazyRows(len(table) + 1, line))


def _title(key: str) -> str:
    return _("Mode") if key == "mode" else _("Passed") if key == "passed" else wording.NAMES[key]()


def _order_headers(named: bool = False) -> list[str]:
    up, down = _("Ascending"), _("Descending")
    return ["", up, "", down, ""] if named else ["", "", up, "", down]


def _count(value: float) -> str:
    return formats.listed(int(value))
