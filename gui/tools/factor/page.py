"""Prime factors: found at each key where that is cheap, and otherwise on request."""

from functools import partial
from typing import Any

from core import formats
from core.errors import UserError
from core.i18n import Translator
from core.tools.calculator.answer import abridged
from core.tools.calculator.limits import MAX_LENGTH, ExpressionError, Unfinished
from core.tools.factoring import model, wording
from core.tools.factoring.model import Factors
from gui import theme
from gui.catalog import Entry
from gui.context import Context
from gui.tasks import Task, TaskBar
from gui.tools.factor.ladder import Ladder
from gui.tools.page import InputCard, ToolPage
from gui.widgets.basics import Button, Card, Label, column, row, scrolled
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
_EXAMPLES = ("97", "1001", "2025", "10!", "2^67 − 1", "10^59 + 1")
_SHOWN_LENGTH = 160


class FactorPage(ToolPage):
    def __init__(self, context: Context, entry: Entry) -> None:
        super().__init__(context, entry)
        self._factors: Factors | None = None
        self._previewing: Task | None = None
        self.field = NumberField(_("Number"), "heading")
        self.field.setMaxLength(MAX_LENGTH + 1)  # so that too long a paste is refused, not cut
        self.field.setPlaceholderText(_("A whole number"))
        self.method = Segments(
            _("Method"),
            {"auto": _("Automatic"), "trial": _("Division ladder"), "fast": _("Fast")},
        )
        self.method.set_value(context.settings.get(_METHOD_SETTING, "auto"))
        self.keypad = NumberPad(self.field)
        start = Button(_("Factorise"), self._factorise, "primary", icon="tick", big=True)
        left = InputCard((self.keypad, 100), start, examples(_EXAMPLES, self._try, 2), None, gap=10)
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
        self._ladder_view = scrolled(column(self.ladder))
        headers = [_("Prime"), _("Digits"), _("Exponent")]
        self.table = FigureTable(_("Prime factors"), headers, (1, 2))
        self._working = Views(self._ladder_view, self.table)
        self._note = Label(size="small", tone="muted", wrap=True, centre=True)
        return Card(
            (self.readout, 2), self.message, self.bar, (self._working, 7), self._note, gap=8
        )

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
        work = partial(model.preview, self.field.text(), self.method.value())
        self._previewing = Task(self, work, self._show, partial(self._show_error, typing=True))

    def _factorise(self) -> None:
        self._stop()
        self.activate()
        if self._factors is None:
            text = _("A number with two large prime factors can take minutes, or even hours.")
            self._show_reason(text, "neutral")
        work = partial(model.factorise, self.field.text(), self.method.value())
        self.bar.run(work, self._show, self._show_error, _("Looking for factors…"))

    def _show(self, factors: Factors | None) -> None:
        if factors is None:
            self._show_reason(_("This one takes a moment. Press Factorise to start."), "neutral")
            return
        self._factors = factors
        equation = wording.equation(factors)
        if len(equation) > _SHOWN_LENGTH:
            number, product = abridged(factors.number.digits, 30), wording.product(factors)
            equation = f"{number} = {abridged(product, _SHOWN_LENGTH - 30)}"
        self.readout.put(equation, self.entry.tone)
        self.offer(equation, partial(wording.equation, factors))
        notes = factors.number.notes
        self.message.say(
            " ".join([wording.explanation(factors), *notes]), "warn" if notes else "good"
        )
        self.ladder.set_rungs(factors.rungs())
        has_table = factors.method == "fast" and factors.powers
        if has_table:
            self.table.set_rows(
                [
                    (abridged(prime, 60), formats.number(len(prime)), formats.number(exponent))
                    for prime, exponent in factors.powers
                ]
            )
        self._working.setCurrentWidget(self.table if has_table else self._ladder_view)
        self._note.setText(wording.method_note(factors))

    def _show_error(self, error: UserError, typing: bool = False) -> None:
        text = self.field.text()
        unfinished = typing and (isinstance(error, Unfinished) or not text.strip())
        self._show_reason(str(error), "neutral" if unfinished else "bad")
        if isinstance(error, ExpressionError) and not unfinished:
            self.readout.point_at(text, error.start, error.end)

    def _show_reason(self, reason: str, tone: theme.Tone) -> None:
        self._factors = None
        self.withdraw()
        self.readout.put(abridged(self.field.text(), _SHOWN_LENGTH) or "?", "muted")
        self.message.say(reason, tone)
        self.ladder.set_rungs([])
        self._working.setCurrentWidget(self._ladder_view)
        self._note.clear()
