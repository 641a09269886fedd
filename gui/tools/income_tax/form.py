"""What the taxpayer enters. Each kind of taxpayer keeps its own entries."""

from decimal import Decimal

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent

from core.errors import UserError
from core.i18n import Translator
from core.reading.numbers import decimal_point, read_number, typed
from core.tools.income_tax import wording
from core.tools.income_tax.model import MAX_CHILDREN, Kind, Scale, Taxpayer, check_amount
from gui import theme
from gui.tools.page import InputCard
from gui.widgets.basics import Label, column, holder, row
from gui.widgets.controls import Dropdown, Stepper, Switch
from gui.widgets.number_pad import NumberField, NumberPad

_ = Translator("income-tax")


class _AmountField(NumberField):
    """Shows beside the digits how much they were read as, since zeros are hard to count."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.echo = ""
        self.setPlaceholderText("₡0")

    def read(self, point: str | None) -> tuple[Decimal, str]:
        """Return the amount and a note on how it was read, or raise `UserError`."""
        self.echo = ""
        self.update()
        try:
            reading = read_number(self.text().strip() or "0", point)
            check_amount(reading.value)
        except UserError as error:
            raise UserError(f"{self.accessibleName()}: {error}") from error
        self.echo = wording.colones(reading.value) if reading.value else ""
        return reading.value, reading.note()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        free = self.rect().adjusted(
            self.fontMetrics().horizontalAdvance(self.text()) + 24, 0, -12, 0
        )
        with QPainter(self) as painter:
            painter.setFont(theme.font("small", bold=True))
            painter.setPen(theme.colour("muted"))
            if (
                self.isEnabled()
                and painter.fontMetrics().horizontalAdvance(self.echo) < free.width()
            ):
                right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                painter.drawText(free, right, self.echo)


class Form(InputCard):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__(gap=3)
        self._kind: Kind = "individual"
        self.income = _AmountField(_("Gross income"))
        self.expenses = _AmountField(_("Operating expenses"))
        self._income_name = Label(bold=True)
        self.flat = Switch(_("Flat deduction"))
        self.dependants = Stepper(_("Children"), 0, MAX_CHILDREN)
        self.spouse = Switch(_("Credit for a spouse"))
        self.firm_year = Dropdown(_("New micro or small firm"), {})
        self.firm_year.setToolTip(_("Only for a registered micro or small firm."))
        self._pad = NumberPad(self.income, ("thousand", "point"))
        self._pad.serve(self.expenses)
        self._costs = holder(
            column(Label(_("Operating expenses"), bold=True), self.expenses, gap=3)
        )
        self._family = holder(
            column(row(Label(_("Children"), bold=True), None, self.dependants), self.spouse, gap=0)
        )
        for widget in (self._income_name, self.income, self._costs, self.flat):
            self.body.addWidget(widget)
        self.body.addWidget(self._family)
        self.body.addWidget(self.firm_year)
        self.body.addWidget(self._pad, 100)
        self.body.addStretch(1)
        for field in (self.income, self.expenses):
            field.textChanged.connect(self.changed)
        for control in (self.flat, self.dependants, self.spouse, self.firm_year):
            control.changed.connect(self.changed)
        self.flat.changed.connect(self._follow_flat)

    def show_taxpayer(self, taxpayer: Taxpayer, scale: Scale) -> None:
        self.blockSignals(True)
        self._kind = kind = taxpayer.kind
        self.show_scale(scale)
        monthly = kind == "salary"
        self._income_name.setText(
            _("Gross salary a month") if monthly else _("Gross income a year")
        )
        for field, amount in ((self.income, taxpayer.income), (self.expenses, taxpayer.expenses)):
            field.setText(typed(amount) if amount else "")
        self.flat.set_value(taxpayer.flat_deduction)
        self.dependants.set_value(taxpayer.children)
        self.spouse.set_value(taxpayer.spouse)
        self.firm_year.set_value(taxpayer.firm_year)
        rows = {
            self._costs: not monthly,
            self.flat: kind == "individual",
            self._family: kind != "company",
            self.firm_year: not monthly,
        }
        for widget in sorted(rows, key=rows.__getitem__):  # hiding first, so that the keys stay put
            widget.setVisible(rows[widget])
        self._follow_flat()
        self.blockSignals(False)

    def show_scale(self, scale: Scale) -> None:
        """Offer what one year's rules allow."""
        name = _("Flat deduction of {rate}", rate=wording.rate(scale.flat_deduction))
        self.flat.box.setText(name)
        self.flat.box.setAccessibleName(name)
        choices = {0: _("No relief for a new firm")}
        for year, share in enumerate(scale.new_firm_shares, 1):
            choices[year] = _(
                "New firm, year {year}: pays {share}", year=year, share=wording.rate(share)
            )
        self.firm_year.set_choices(choices)
        self.firm_year.setEnabled(bool(scale.new_firm_shares))

    def showEvent(self, event: QShowEvent) -> None:
        """Be as wide for every kind of taxpayer, so that the estimate beside it does not shift."""
        self._income_name.setMinimumWidth(self._family.minimumSizeHint().width())

    def focus_income(self) -> None:
        self.income.start_afresh()
        self._pad.aim(self.income)

    def read(self) -> tuple[Taxpayer, list[str]]:
        """Return the taxpayer and notes on how the amounts were read, or raise `UserError`."""
        point = decimal_point([self.income.text(), self.expenses.text()])
        income, income_note = self.income.read(point)
        expenses, expenses_note = Decimal(0), ""
        try:
            expenses, expenses_note = self.expenses.read(point)
        except UserError:
            if not self.flat.value():  # with the flat deduction, the field is unused and locked
                raise
        taxpayer = Taxpayer(
            self._kind,
            income,
            expenses,
            self.dependants.value(),
            self.spouse.value(),
            self.flat.value(),
            self.firm_year.value(),
        )
        return taxpayer, list(filter(None, (income_note, expenses_note)))

    def _follow_flat(self) -> None:
        self.expenses.setEnabled(not self.flat.value())
        self._pad.aim(self.income)
