"""The statistics page: a short list is summarised at every key, a long one in the background."""

from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtGui import QTextCursor

from core import formats
from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.tools.statistics import _report, sample, source, wording
from core.tools.statistics._cells import Reason
from core.tools.statistics._selection import Choices
from core.tools.statistics.sample import Sample
from core.tools.statistics.source import Column
from core.tools.statistics.summary import Summary, summarise
from gui.catalog import Entry
from gui.context import Context
from gui.tasks import TaskBar
from gui.tools.page import ToolPage
from gui.tools.statistics.entry import Data, EntryCard
from gui.tools.statistics.results import ResultsView
from gui.widgets.basics import Button, column, row
from gui.widgets.files import FileDrop, choose_to_open

_ = Translator("statistics")

_EXAMPLE = "7 8 6.5 9 7 5.5 8 7.5 10 6 7 8.5 4 7.5 6 9 1.5 8 7 6.5"
_FILES = "*.csv *.tsv *.txt *.dat *.xlsx *.xls *.ods"
_QUICK = 600
"""Text of up to this many characters, or as many rows once read, takes a few milliseconds."""


class _Outcome(NamedTuple):
    columns: list[Column]
    chosen: Column | None = None
    sample: Sample | None = None
    summary: Summary | None = None
    problem: str = ""


def _work(
    data: Data | list[Column], key: object, point: str | None, choices: Choices, progress: Progress
) -> _Outcome:
    """Summarise the column with this key, or else the likeliest."""
    columns = data.columns(point, progress) if isinstance(data, Data) else data
    if not columns:
        return _Outcome([])
    chosen = next((each for each in columns if each.key == key), source.likely(columns)[0])
    try:
        read = sample.read(chosen, point, progress, choices)
    except UserError as error:
        return _Outcome(columns, chosen, problem=str(error))  # another column may still do
    if not read.values:
        return _Outcome(
            columns, chosen, read, problem=" ".join(read.faults[:1] + read.cautions[:1])
        )
    summary = summarise(read.values, progress)
    len(summary.frequencies)  # counted on first use, which must not be on the window's thread
    return _Outcome(columns, chosen, read, summary)


class StatisticsPage(ToolPage):
    def __init__(self, context: Context, entry: Entry) -> None:
        super().__init__(context, entry)
        self._outcome = _Outcome([])
        self._key: object = None
        self._choices = Choices()
        self._chosen_in = Data("")
        """The data that the choices were made in."""
        self.input = EntryCard(entry.tone)
        self.results = ResultsView(entry.tone)
        self.tasks = TaskBar()
        self.add_action(Button(_("Open a file…"), self._ask_which, icon="open"))
        self.add_save(self._save_summary)
        self.body.addLayout(row((self.input, 1), (column(self.tasks, (self.results, 1)), 2)), 1)
        FileDrop(self, self._open)
        self.input.changed.connect(self._read_again)
        self.input.columns.changed.connect(self._column_chosen)
        self.input.pass_mark.editTextChanged.connect(lambda: self._show_passed())
        self.input.preview.toggled.connect(self._toggle)
        self.results.rows.toggled.connect(self._toggle)
        self.results.overruled.connect(self._overrule)
        self.tasks.cancelled.connect(lambda: self._show_nothing(_("Cancelled.")))
        example = _EXAMPLE.replace(" ", ";  ").replace(".", formats.separators()[1])
        self.input.box.setPlainText(example)
        self.input.box.selectAll()  # so that the first key replaces it

    def activate(self) -> None:
        self.input.take_focus()

    def snapshot(self) -> Any:
        # Another language must not change what 1.234 was taken for.
        read = self._outcome.sample
        point = self.input.point.value() or (read.assumed_point if read else None)
        text, tab = self.input.box.toPlainText(), self.results.tabs.value()
        mark = self.input.pass_mark.currentText()
        return text, self.input.data(), self._key, point, tab, mark, self._choices

    def restore(self, snapshot: Any) -> None:
        text, data, self._key, point, tab, mark, choices = snapshot
        self.input.pass_mark.setEditText(mark)
        self.input.point.set_value(point)
        self.input.box.setPlainText(text)
        self.input.box.moveCursor(QTextCursor.MoveOperation.End)
        if data.name:
            self.input.load(data)
        if choices != self._choices:
            self._choices = choices
            self._read_again()
        self.results.show_tab(tab)

    def _ask_which(self) -> None:
        choose_to_open(self, _("Open a file…"), _FILES, self._open)

    def _open(self, path: Path) -> None:
        self._key, self._choices = None, Choices()
        self.input.point.set_value(None)
        self.input.load(Data(path, path.name))

    def _column_chosen(self) -> None:
        before = self._outcome.chosen
        self._key = self.input.columns.value()
        # A pupil left out stays out in the next column, but a missing mark is not made a 0 there.
        same_sheet = before is not None and str(self._key).rpartition("!")[0] == before.sheet
        self._choices = Choices(leave_out=self._choices.leave_out if same_sheet else frozenset())
        self._start(self._outcome.columns)

    def _read_again(self) -> None:
        data = self.input.data()
        if data != self._chosen_in:
            self._choices, self._chosen_in = (
                _still_valid(self._choices, self._chosen_in, data),
                data,
            )
        self._start(data)

    def _toggle(self, index: int) -> None:
        if not (read := self._outcome.sample):
            return
        selection = read.selection
        if selection.out.get(index) is Reason.UNREADABLE:
            problem = _(
                "“{text}” cannot count until it is corrected.",
                text=selection.entry(index).text[:40],
            )
            self.results.message.say(problem, "warn")
            return
        key = {selection.cells.key(index)}
        keep, leave_out = self._choices.keep - key, self._choices.leave_out - key
        if index not in selection.out:
            leave_out |= key if index not in selection.found else set()
        elif index in selection.found:
            keep |= key
        self._choose(replace(self._choices, keep=keep, leave_out=leave_out))

    def _overrule(self, what: str, way: Any) -> None:
        self._choose(replace(self._choices, **{what: way}))

    def _choose(self, choices: Choices) -> None:
        self._choices = choices
        self._start(self._outcome.columns, afresh=False)

    def _start(self, what: Data | list[Column], afresh: bool = True) -> None:
        data = self.input.data()
        work = partial(_work, what, self._key, self.input.point.value(), self._choices)
        short = isinstance(data.content, str) and len(data.content) <= _QUICK
        if short or (not afresh and len(self.results.rows.rows) <= _QUICK):
            self.tasks.cancel()
            self._show(work(Progress()))
            return
        if data.name and afresh:
            self._show_nothing("")
        self.tasks.run(work, self._show, self._fail, _("Reading the numbers…"))

    def _fail(self, error: UserError) -> None:
        self._show(_Outcome([], problem=str(error)))

    def _show(self, outcome: _Outcome) -> None:
        self._outcome = outcome
        self.input.offer(outcome.columns, outcome.chosen)
        if self.input.data().name:
            self.input.preview.show_selection(outcome.sample.selection if outcome.sample else None)
        if outcome.sample and outcome.summary:
            self.results.show_summary(outcome.sample, outcome.summary)
            self._show_passed()
        elif outcome.problem or self.input.data().name:
            self._show_nothing(outcome.problem or _("There are no numbers to summarise."), True)
            self.results.show_reading(outcome.sample)
        else:
            self._show_nothing(_("Type or paste numbers, or open a file."))

    def _show_nothing(self, text: str, problem: bool = False) -> None:
        self.results.show_nothing(text, "warn" if problem else "accent")
        self.withdraw()

    def _pass_mark(self) -> Decimal | None:
        with suppress(UserError):
            text = self.input.pass_mark.currentText()
            return _report.read_pass_mark(text, self.input.point.value())
        return None

    def _show_passed(self) -> None:
        """Show how many passed, and offer all the figures to Copy and to a screen reader."""
        read, summary, mark = self._outcome.sample, self._outcome.summary, self._pass_mark()
        if not (read and summary) or not self.results.ordered.rows:
            return
        mistyped = mark is None and self.input.pass_mark.currentText().strip()
        self.results.show_passed(mark, _("Check the pass mark") if mistyped else "")
        pairs = _report.pairs(summary, read.names, mark)
        spoken = [pairs[0], (wording.NAMES["mean"](), self.results.figures["mean"].text())]
        spoken += pairs[-1:] if mark is not None else []
        self.offer("; ".join(map(": ".join, spoken)), lambda: "\n".join(map("\t".join, pairs)))

    def _save_summary(self) -> None:
        read, summary = self._outcome.sample, self._outcome.summary
        if read and summary:
            more = _report.spreadsheet_rows(summary, read.selection, self._pass_mark())
            content = partial(wording.as_csv, summary, names=read.names, more=more)
            self.save_as(_("statistics.csv"), content, self.results.message)


def _still_valid(choices: Choices, before: Data, after: Data) -> Choices:
    """Keep the choices that were made in lines which an edit has left as they were."""
    if before.name or after.name or choices == Choices():
        return Choices()
    pairs = zip(str(before.content).split("\n"), str(after.content).split("\n"), strict=False)
    same = {line for line, (old, new) in enumerate(pairs, 1) if old == new}
    if not same:
        return Choices()
    keep, leave_out = (
        frozenset(key for key in keys if key[0] in same)
        for keys in (choices.keep, choices.leave_out)
    )
    return replace(choices, keep=keep, leave_out=leave_out)
