"""The unit converter: one amount, its answer with the working, and the same in every unit."""

from contextlib import suppress
from datetime import date
from typing import Any

from PySide6.QtCore import QModelIndex, QTimer
from PySide6.QtWidgets import QVBoxLayout

from core import formats
from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.tools.units import catalog, lookup, wording
from core.tools.units._compound import read_amount
from core.tools.units.catalog import CURRENCY, Unit
from core.tools.units.magnitude import Magnitude
from core.tools.units.rates import DOLLAR, Rates, Snapshot
from core.tools.units.values import read_value, retyped
from gui.catalog import Entry
from gui.context import Context
from gui.tasks import Task, TaskBar
from gui.tools.page import InputCard, ToolPage, large_text
from gui.tools.units.picker import UnitPicker
from gui.tools.units.rate_dialog import RateDialog
from gui.widgets.basics import Button, Card, Elided, Label, column, holder, row
from gui.widgets.controls import Dropdown, Segments
from gui.widgets.figure_table import FigureTable
from gui.widgets.message import Message
from gui.widgets.number_pad import NumberField, NumberPad
from gui.widgets.readout import Readout
from gui.widgets.table import Cell

_ = Translator("units")

_FIRST_PAIRS = {
    "length": ("mi", "km"),
    "area": ("ha", "m2"),
    "volume": ("us_gal", "L"),
    "mass": ("lb", "kg"),
    "time": ("d", "min"),
    "temperature": ("degC", "degF"),
    "speed": ("kmh", "mps"),
    CURRENCY: (DOLLAR, "CRC"),
}


def _load_libraries(progress: Progress) -> None:
    for kind, (source, _target) in _FIRST_PAIRS.items():
        if kind != CURRENCY:
            unit = next(unit for unit in catalog.units(kind) if unit.id == source)
            Magnitude.of(1, unit, {}).in_every_unit()
    lookup.prepare()
    formats.day(date.today())


def _download(progress: Progress) -> Snapshot:
    from core.tools.units.update import download  # with it come urllib and ssl

    return download(progress)


class UnitsPage(ToolPage):
    def __init__(self, context: Context, entry: Entry) -> None:
        super().__init__(context, entry)
        self._rates = Rates(context.store)
        self._pairs = dict(_FIRST_PAIRS)
        self._ready = False
        chooser = Dropdown if large_text() else Segments
        self.kinds = chooser(_("What to convert"), {k: name() for k, name in catalog.KINDS.items()})
        self.body.addWidget(self.kinds)
        self.body.addLayout(row((self._build_question(), 1), (self._build_answer(), 2)), 1)
        self.kinds.changed.connect(self._show_kind)
        self.amount.textChanged.connect(lambda: self._convert())
        self.source.changed.connect(self._source_entered)
        self.target.changed.connect(self._target_entered)
        self.table.clicked.connect(self._row_chosen)
        self.table.activated.connect(self._row_chosen)
        self._show_kind()
        QTimer.singleShot(0, self, lambda: Task(self, _load_libraries, self._loaded))

    def activate(self) -> None:
        self.amount.start_afresh()

    def snapshot(self) -> Any:
        value = None
        with suppress(UserError):
            text = self.amount.text()
            if (plain := read_value(text)[0]) == read_amount(text, self._units()[0])[0]:
                value = plain  # 5'11 in feet stays as it was typed
        return self.kinds.value(), self._pairs, self.amount.text(), value

    def restore(self, snapshot: Any) -> None:
        kind, self._pairs, text, value = snapshot
        self.kinds.set_value(kind)
        self.amount.setText(text if value is None else retyped(value))  # 1.234 would change meaning
        self._show_kind()

    def _build_question(self) -> Card:
        self.amount = NumberField(_("Amount"), "heading", "10")
        hint = _("Pick a unit, or type its symbol or name.")
        self.source, self.target = UnitPicker(_("From"), hint), UnitPicker(_("To"), hint)
        card = InputCard(
            Label(_("Amount"), bold=True),
            self.amount,
            Label(_("From"), bold=True),
            self.source,
            row(
                Label(_("To"), bold=True), None, Button(_("Swap"), self._swap, "quiet", icon="swap")
            ),
            self.target,
            (NumberPad(self.amount, ("minus", "point")), 100),
            None,
        )
        card.body.insertSpacing(6, 6)
        return card

    def _build_answer(self) -> QVBoxLayout:
        self._given = Elided(size="large", bold=True)
        self.answer = Readout(self.entry.tone, "display")
        self.working = Label(wrap=True)
        self.message = Message(collapse=True)
        self.dated = Label(size="small", bold=True, wrap=True)
        self._update = Button(_("Update"), self._start_update, icon="again")
        edit = Button(_("Edit a rate"), self._edit_rate, icon="edit")
        self._rates_bar = holder(row((self.dated, 1), edit, self._update, gap=6))
        self.tasks = TaskBar()
        headers = (_("Value"), _("In every unit"))
        self.table = FigureTable(headers[1], headers, (0,))
        self.table.horizontalHeader().setMinimumSectionSize(150)
        card = Card(self._given, self.answer, self.working, tone=self.entry.tone, margin=12, gap=0)
        return column(card, self.message, self._rates_bar, self.tasks, (self.table, 1), gap=8)

    def _loaded(self, nothing: None) -> None:
        self._ready = True
        self._convert()

    def _units(self) -> tuple[Unit, Unit]:
        kind = self.kinds.value()
        by_id = {unit.id: unit for unit in catalog.units(kind)}
        source, target = self._pairs[kind]
        return by_id[source], by_id[target]

    def _show_kind(self, note: str = "") -> None:
        source, target = self._units()
        self.source.show_unit(source)
        self.target.show_unit(target)
        self._rates_bar.setVisible(source.kind == CURRENCY)
        self._convert(note)

    def _set_pair(self, source: str, target: str, note: str = "") -> None:
        self._pairs[self.kinds.value()] = (source, target)
        self._show_kind(note)

    def _swap(self) -> None:
        source, target = self._units()
        self._set_pair(target.id, source.id)

    def _row_chosen(self, index: QModelIndex) -> None:
        self._set_pair(self._units()[0].id, catalog.units(self.kinds.value())[index.row()].id)
        self.table.setCurrentIndex(self.table.model().index(index.row(), 0))

    def _source_entered(self) -> None:
        """A unit of another kind takes the page to that kind."""
        try:
            match = self.source.match()
        except UserError:
            self._convert()  # which says what is wrong
            return
        self.kinds.set_value(match.unit.kind)
        usual, target = self._pairs[match.unit.kind]
        note = wording.assumption(self.source.text, match)
        self._set_pair(match.unit.id, usual if target == match.unit.id else target, note)

    def _target_entered(self) -> None:
        with suppress(UserError):
            match = self.target.match()
            if match.unit.kind == self.kinds.value():
                note = wording.assumption(self.target.text, match)
                self._set_pair(self._units()[0].id, match.unit.id, note)
                return
        self._convert()

    def _convert(self, note: str = "") -> None:
        text = self.amount.text()
        if not self._ready:
            self._show_nothing(_("Getting ready…"))
            return
        if self.kinds.value() == CURRENCY:
            self.dated.setText(wording.rates_used(self._rates, *self._units()))
        if not text.strip(" -−.,"):
            self._show_nothing(_("Type an amount."))
            self.message.clear()
            return
        try:
            unit = self.source.match().unit
            value, reading = read_amount(text, unit)
            source = Magnitude.of(value, unit, self._rates.per_dollar)
            result = source.to(self.target.match().unit)
        except UserError as error:
            self._show_nothing(_("No answer"))
            self.message.say(str(error), "warn")
            return
        exact = wording.figure(result)[1]
        self._given.setText(wording.given(source))
        self.answer.put(f"{'=' if exact else '≈'} {wording.amount(result)}")
        self.working.setText("\n".join(wording.working(source, result)))
        self.offer(wording.equation(source, result), lambda: wording.amount(result))
        self.message.say(f"{reading} {note}".strip())
        self.table.set_rows([self._row(each, result.unit) for each in source.in_every_unit()])

    def _row(self, magnitude: Magnitude, chosen: Unit) -> list[str | Cell]:
        name = magnitude.unit.label()
        if magnitude.kind == CURRENCY and self._rates.is_own(magnitude.unit.id):
            name = _("{currency} · your rate", currency=name)
        figure, exact = wording.figure(magnitude)
        texts = figure if exact else f"≈ {figure}", name
        return [Cell(text, self.entry.tone) if magnitude.unit == chosen else text for text in texts]

    def _show_nothing(self, reason: str) -> None:
        self._given.setText(reason)
        self.answer.put("…")
        self.working.setText("\n")
        self.withdraw()
        self.table.set_rows([["", unit.label()] for unit in catalog.units(self.kinds.value())])

    def _edit_rate(self) -> None:
        source, target = self._units()
        dialog = RateDialog(self, self._rates, source.id if target.id == DOLLAR else target.id)
        dialog.accepted.connect(self._convert)
        dialog.open()

    def _start_update(self) -> None:
        self.message.clear()
        self.tasks.run(_download, self._downloaded, self._refused, _("Downloading the rates…"))

    def _downloaded(self, snapshot: Snapshot) -> None:
        try:
            self._rates.accept(snapshot, date.today())
        except UserError as error:
            self._refused(error)
        else:
            self._convert()
            self.message.say(_("The rates were updated."), "good")

    def _refused(self, error: UserError) -> None:
        self.message.say(str(error), "bad")
