"""Prime factors, divisors, gcd and lcm: found at each key where that is cheap, or on request."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from core.errors import UserError
from core.formats import listed
from core.i18n import Translator
from core.tools.calculator.answer import abridged
from core.tools.calculator.limits import MAX_LENGTH, ExpressionError, Unfinished
from core.tools.factoring import Ambiguous, Divisors, Goal, wording
from gui import theme
from gui.catalog import Entry
from gui.context import Context
from gui.tasks import Task, TaskBar
from gui.tools.factor._study import MOST_SIDE_BY_SIDE, One, Several, study
from gui.tools.factor._views import DivisorLists, Ladders, WorkingView
from gui.tools.factor.ladder import Ladder
from gui.tools.page import InputCard, ToolPage
from gui.widgets.basics import Button, Card, Label, clear, column, row, scrolled
from gui.widgets.controls import Segments
from gui.widgets.examples import examples
from gui.widgets.figure_table import FigureTable
from gui.widgets.message import Message
from gui.widgets.number_pad import NumberField, NumberPad
from gui.widgets.readout import Readout
from gui.widgets.views import Views

_ = Translator("factor")

_METHOD_SETTING = "factor/method"
_FIRST_NUMBER = "360"
_EXAMPLES = ("97", "1001", "12; 18", "24; 36; 60", "10!", "2^67 − 1")
_SHOWN_LENGTH = 160


class FactorPage(ToolPage):
    def __init__(self, context: Context, entry: Entry) -> None:
        super().__init__(context, entry)
        self._result: One | Several | None = None
        self._previewing: Task | None = None
        self.field = NumberField(_("Number"), "heading")
        self.field.setMaxLength(MAX_LENGTH + 1)  # so that too long a paste is refused, not cut
        self.field.setPlaceholderText(_("A whole number, or several"))
        self.method = Segments(
            _("Method"),
            {"auto": _("Automatic"), "trial": _("Division ladder"), "fast": _("Fast")},
        )
        self.method.set_value(context.settings.get(_METHOD_SETTING, "auto"))
        self.keypad = NumberPad(self.field)
        start = Button(_("Factorise"), self._factorise, "primary", icon="tick", big=True)
        another = Button(_("Another number"), self._another, icon="plus", big=True)
        tries = examples(_EXAMPLES, self._try, 2)
        left = InputCard((self.keypad, 100), another, start, tries, None, gap=6)
        self.body.addLayout(row((self.field, 1), self.method))
        self.body.addLayout(row((left, 1), (self._result_card(), 2)), 1)

        self.field.textChanged.connect(self._preview)
        self.method.changed.connect(self._method_changed)
        self.bar.cancelled.connect(lambda: self._show_reason(_("Cancelled."), "neutral"))
        self.field.setText(_FIRST_NUMBER)

    def activate(self) -> None:
        self.field.start_afresh()

    def snapshot(self) -> Any:
        return self.field.text()

    def restore(self, snapshot: Any) -> None:
        self.field.setText(snapshot)

    def _result_card(self) -> Card:
        self.readout = Readout(side="centre")
        self.message = Message()
        self.bar = TaskBar()
        self.ladder = Ladder()
        self.working, self.ladders, self.divisors = WorkingView(), Ladders(), DivisorLists()
        views: tuple[QWidget, ...] = (self.ladder, self.working, self.ladders, self.divisors)
        self._areas = {view: scrolled(column(view)) for view in views}
        headers = [_("Prime"), _("Digits"), _("Exponent")]
        self.table = FigureTable(_("Prime factors"), headers, (1, 2))
        self._views = Views(*self._areas.values(), self.table)
        self._readings = row()
        divisors = {"divisors": _("Divisors")}
        self.tabs = Segments(_("View"), {"factors": _("Prime factors"), **divisors})
        self.common_tabs = Segments(
            _("View"), {"gcd": _("gcd"), "lcm": _("lcm"), "ladders": _("Ladders"), **divisors}
        )
        self.common_tabs.hide()
        for tabs in (self.tabs, self.common_tabs):
            tabs.changed.connect(self._show_tab)
        self._note = Label(size="small", tone="muted", wrap=True, centre=True)
        above = (self.message, self._readings, self.bar, self.tabs, self.common_tabs)
        return Card((self.readout, 1), *above, (self._views, 5), self._note, gap=6)

    def _another(self) -> None:
        self.field.setFocus()
        self.field.end(False)
        if self.field.text().strip() and not self.field.text().rstrip().endswith(";"):
            self.field.insert("; ")

    def _try(self, text: str) -> None:
        self.field.setText(text)
        self._factorise()

    def _method_changed(self) -> None:
        self.context.settings.set(_METHOD_SETTING, self.method.value())
        self._preview()

    def _stop(self) -> None:
        self.bar.cancel()
        if self._previewing:
            self._previewing.cancel()

    def _preview(self) -> None:
        self._stop()
        work = partial(study, self.field.text(), self.method.value(), True)
        self._previewing = Task(self, work, self._show, partial(self._show_error, typing=True))

    def _factorise(self) -> None:
        self._stop()
        self.activate()
        if self._result is None:
            text = _("A number with two large prime factors can take minutes, or even hours.")
            self._show_reason(text, "neutral")
        work = partial(study, self.field.text(), self.method.value(), False)
        self.bar.run(work, self._show, self._show_error, _("Looking for factors…"))

    def _show(self, result: One | Several | None) -> None:
        if result is None:
            self._show_reason(_("This one takes a moment. Press Factorise to start."), "neutral")
            return
        self._result = result
        several = isinstance(result, Several)
        if isinstance(result, Several):
            found = result.found
            values = {"gcd": abridged(found.gcd, 30), "lcm": abridged(found.lcm, 30)}
            said = _("The gcd is {gcd}, and the lcm is {lcm}.", **values)
            notes = result.listing.notes(found.numbers)
            ladders = [each for each in found.factors if each.method == "trial"]
            drawn = len(ladders) == len(found.numbers) <= MOST_SIDE_BY_SIDE
            self.common_tabs.buttons["ladders"].setEnabled(drawn)
            self.common_tabs.buttons["divisors"].setEnabled(bool(result.divisors))
            if not self.common_tabs.buttons[self.common_tabs.value()].isEnabled():
                self.common_tabs.set_value("gcd")
        else:
            said = wording.explanation(result.divisors.factors)
            notes = result.listing.notes([result.divisors.factors.number])
        self.message.say(" ".join([said, *notes]), "warn" if notes else "good")
        self._offer_readings([result.listing.other] if result.listing.other else [])
        self.tabs.setVisible(not several)
        self.common_tabs.setVisible(several)
        self.method.setEnabled(not several)
        self._show_tab()

    def _show_tab(self) -> None:
        if isinstance(self._result, Several):
            self._show_several(self._result, self.common_tabs.value())
        elif self._result:
            self._show_one(self._result.divisors)

    def _show_one(self, divisors: Divisors) -> None:
        factors = divisors.factors
        equation = wording.equation(factors)
        if len(equation) > _SHOWN_LENGTH:
            number, product = abridged(factors.number.digits, 30), wording.product(factors)
            equation = f"{number} = {abridged(product, _SHOWN_LENGTH - 30)}"
        self.readout.put(equation, self.entry.tone)
        if self.tabs.value() == "divisors":
            self.offer(divisors.heading(), divisors.text)
            self.divisors.show_one(divisors)
            self._turn_to(self.divisors, divisors.counting())
            return
        self.offer(equation, partial(wording.equation, factors))
        self.ladder.set_rungs(factors.rungs())
        has_table = factors.method == "fast" and factors.powers
        if has_table:
            self.table.set_rows(
                [
                    (abridged(prime, 60), listed(len(prime)), listed(exponent))
                    for prime, exponent in factors.powers
                ]
            )
        self._turn_to(self.table if has_table else self.ladder, wording.method_note(factors))

    def _show_several(self, result: Several, tab: str) -> None:
        goal: Goal = "lcm" if tab == "lcm" else "gcd"
        working = result.workings[goal]
        self.readout.put(abridged(working.answer, _SHOWN_LENGTH), self.entry.tone)
        if tab == "divisors":
            *each, common = result.divisors
            self.offer(common.common_heading(), common.text)
            self.divisors.show_common(each, common)
            self._turn_to(self.divisors, "")
        elif tab == "ladders":
            self.offer("\n".join(map(wording.equation, result.found.factors)))
            self.ladders.show_ladders(result.found.factors)
            self._turn_to(self.ladders, "")
        else:
            self.offer(working.answer, lambda: "\n".join(working.lines()))
            self.working.show_working(working)
            self._turn_to(self.working, working.remark)

    def _turn_to(self, view: QWidget, note: str) -> None:
        self._views.setCurrentWidget(self._areas.get(view, view))
        self._note.setText(note)
        self._note.setVisible(bool(note))

    def _offer_readings(self, readings: Sequence[str]) -> None:
        """Give a button for each other way to read what is typed."""
        clear(self._readings)
        for reading in readings:
            button = Button(
                abridged(reading, 24), partial(self._take_reading, reading), icon="swap"
            )
            self._readings.addWidget(button)

    def _take_reading(self, reading: str) -> None:
        self.field.setFocus()
        self.field.setText(reading)

    def _show_error(self, error: UserError, typing: bool = False) -> None:
        if isinstance(error, Ambiguous):
            self._show_reason(str(error), "warn")
            self._offer_readings(error.readings)
            return
        text = self.field.text()
        unfinished = typing and (isinstance(error, Unfinished) or not text.strip())
        self._show_reason(str(error), "neutral" if unfinished else "bad")
        if isinstance(error, ExpressionError) and not unfinished:
            self.readout.point_at(text, error.start, error.end)

    def _show_reason(self, reason: str, tone: theme.Tone) -> None:
        self._result = None
        self.withdraw()
        self.readout.put(abridged(self.field.text(), _SHOWN_LENGTH) or "?", "muted")
        self.message.say(reason, tone)
        self.ladder.set_rungs([])
        self._offer_readings(())
        self._turn_to(self.ladder, "")
        self.tabs.hide()
        self.common_tabs.hide()
        self.method.setEnabled(True)
