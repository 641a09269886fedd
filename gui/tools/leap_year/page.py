"""Leap years: one year and its rule, or a range, answered at each key."""

from datetime import date
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout

from core.errors import UserError
from core.i18n import Translator
from core.tools import leap_year
from gui.catalog import Entry
from gui.context import Context
from gui.tools.leap_year.views import RangeView, YearView
from gui.tools.page import InputCard, ToolPage
from gui.widgets.basics import ENTER_KEYS, Button, Card, Label, column, holder, row
from gui.widgets.controls import Segments
from gui.widgets.examples import examples
from gui.widgets.message import Message, announce
from gui.widgets.number_pad import NumberField, NumberPad
from gui.widgets.views import Views

_ = Translator("leap-year")

_FIRST_RANGE = (2000, 2200)
_EXAMPLES = ("1500", "1900", "2000", "2024", "2050", "2100")


class LeapYearPage(ToolPage):
    def __init__(self, context: Context, entry: Entry) -> None:
        super().__init__(context, entry)
        self.mode = Segments(_("What to check"), {"year": _("One year"), "range": _("A range")})
        self.year = _year_field(_("Year"), date.today().year)
        self.first = _year_field(_("From"), _FIRST_RANGE[0])
        self.last = _year_field(_("To"), _FIRST_RANGE[1])
        self.keypad = NumberPad(self.year)
        ends = row(_titled(self.first), _titled(self.last), gap=6)
        self._inputs = Views(holder(self._year_row()), holder(ends))
        offered = examples(_EXAMPLES, self._open_year, 3)
        left = InputCard(self.mode, self._inputs, (self.keypad, 100), offered, None, gap=10)

        self.year_view, self.range_view = YearView(), RangeView()
        self._problem = Label(size="heading", bold=True, tone="muted", wrap=True, centre=True)
        self._views = Views(self.year_view, self.range_view, self._problem)
        self.note = Message(collapse=True)
        self.body.addLayout(row((left, 1), (Card((self._views, 1), self.note, gap=8), 2)))

        for field in (self.year, self.first, self.last):
            field.textChanged.connect(self._answer)
            self.keypad.serve(field)
        self.mode.changed.connect(self._mode_changed)
        self.range_view.chosen.connect(self._open_year)
        self._mode_changed()

    def activate(self) -> None:
        self._start(self.year if self.mode.value() == "year" else self.first)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The answer is there already, so Enter goes on to the next year to be typed."""
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif self.first.hasFocus():
            self._start(self.last)
        else:
            self.activate()

    def snapshot(self) -> Any:
        return self.mode.value(), [field.text() for field in (self.year, self.first, self.last)]

    def restore(self, snapshot: Any) -> None:
        mode, texts = snapshot
        for field, text in zip((self.year, self.first, self.last), texts, strict=True):
            field.setText(text)
        self.mode.set_value(mode)
        self._mode_changed()

    def _year_row(self) -> QLayout:
        earlier = Button(
            _("Year before"), lambda: self._step(-1), icon="minus", icon_only=True, big=True
        )
        later = Button(
            _("Year after"), lambda: self._step(1), icon="plus", icon_only=True, big=True
        )
        for button in (earlier, later):
            button.setAutoRepeat(True)
        return _titled(self.year, row(earlier, (self.year, 1), later, gap=6))

    def _mode_changed(self) -> None:
        self._inputs.setCurrentIndex(0 if self.mode.value() == "year" else 1)
        self.activate()
        self._answer()

    def _start(self, field: NumberField) -> None:
        self.keypad.aim(field)
        field.start_afresh()

    def _step(self, years: int) -> None:
        try:
            year = leap_year.read_year(self.year.text()) + years
        except UserError:
            year = date.today().year
        self.year.setText(str(min(max(1, year), leap_year.MAX_YEAR)))
        self.activate()

    def _open_year(self, year: str) -> None:
        self.year.setText(year)
        self.mode.set_value("year")
        self._mode_changed()

    def _answer(self) -> None:
        try:
            first = self._show_year() if self.mode.value() == "year" else self._show_range()
            self.note.say(leap_year.history_note(first), "neutral")
        except UserError as error:
            self.withdraw()
            self._problem.setText(str(error))
            self._views.setCurrentWidget(self._problem)
            self.note.clear()
            announce(self, str(error))

    def _show_year(self) -> int:
        year = leap_year.read_year(self.year.text())
        self.year_view.set_year(year)
        self._views.setCurrentWidget(self.year_view)
        self.offer(f"{leap_year.verdict(year)} {leap_year.reason(year)}")
        return year

    def _show_range(self) -> int:
        years = leap_year.span(*(leap_year.read_year(f.text()) for f in (self.first, self.last)))
        self.range_view.set_years(years)
        self._views.setCurrentWidget(self.range_view)
        view = self.range_view
        self.offer(view.verdict.text(), lambda: "\n".join(view.years.stringList()))
        return years[0]


def _year_field(name: str, year: int) -> NumberField:
    field = NumberField(name, "heading", str(year))
    field.setMaxLength(40)
    field.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return field


def _titled(field: NumberField, content: QLayout | None = None) -> QLayout:
    return column(Label(field.accessibleName(), bold=True), content or field, gap=5)
