"""An estimate in words, the same in the window and in the terminal."""

from decimal import Decimal

from core import formats
from core.i18n import Translator
from core.reading.numbers import plain
from core.tools.income_tax.model import Band, Estimate, Table

_ = Translator("income-tax")

KIND_NAMES = {
    "individual": _.later("Individual"),
    "company": _.later("Company"),
    "salary": _.later("Salary"),
}
DISCLAIMER = _.later(
    "This is an estimate, not a tax return. Check it with the Ministerio de Hacienda."
)


def colones(amount: Decimal) -> str:
    """Write an amount, with céntimos only if it has any."""
    sign = formats.MINUS if amount < 0 else ""
    return f"{sign}₡{formats.number(amount.copy_abs(), 0 if amount == int(amount) else 2)}"


def rate(percentage: Decimal) -> str:
    """Write a percentage with the decimals that it has, up to two."""
    decimals = plain(round(percentage, 2)).partition(".")[2]
    return formats.percent(percentage / 100, len(decimals))


def source(table: Table, own: bool) -> str:
    if own:
        return _(
            "Your own table for {year}, decree {decree}.", year=table.year, decree=table.decree
        )
    return _("Table for {year}, decree {decree}.", year=table.year, decree=table.decree)


def total_name(result: Estimate) -> str:
    if result.taxpayer.kind == "salary":
        return _("Estimated tax a month")
    return _("Estimated tax for the year")


def band_headings() -> tuple[str, ...]:
    return _("Band"), _("Rate"), _("Income in it"), _("Tax")


def band_names(band: Band) -> tuple[str, str, str]:
    """Return three names for a band, from the fullest to the briefest."""
    start = colones(band.start)
    if band.end is None:
        name = _("Over {start}", start=start) if band.start else _("All the income")
        return name, name, f"> {start}" if band.start else name
    end = colones(band.end)
    up_to = _("Up to {end}", end=end)
    return _("{start} to {end}", start=start, end=end) if band.start else up_to, up_to, f"≤ {end}"


def band_row(band: Band) -> tuple[str, ...]:
    return band_names(band)[0], rate(band.rate), colones(band.amount), colones(band.tax)


def steps(result: Estimate) -> list[tuple[str, str]]:
    """Return the working, from the income to the tax, as names and amounts."""
    rows = []
    if result.taxpayer.kind != "salary":
        flat = result.scale.flat_deduction if result.taxpayer.flat_deduction else None
        name = _("Flat deduction of {rate}", rate=rate(flat)) if flat else _("Operating expenses")
        rows += [(_("Gross income"), result.taxpayer.income), (name, -result.deduction)]
    rows.append((_("Taxable income"), result.taxable))
    if result.relief or result.credits:
        rows.append((_("Tax from the bands"), result.band_tax))
    if result.relief:
        rows.append((_("Relief for a new small firm"), -result.relief))
    if result.credits:
        rows.append((_("Family credits"), -result.credits))
    rows.append((total_name(result), result.tax))
    return [(name, colones(amount)) for name, amount in rows]


def effective(result: Estimate) -> str:
    return _("Effective rate: {rate} of the taxable income.", rate=rate(result.effective_rate))


def remarks(result: Estimate) -> list[str]:
    """Explain whatever would surprise: a loss, the ceiling, or an entry that had no effect."""
    taxpayer, scale = result.taxpayer, result.scale
    notes = []
    if result.loss:
        notes.append(
            _("There is a loss of {amount}, so no tax is due.", amount=colones(result.loss))
        )
    if result.over_ceiling and scale.gross_ceiling is not None:
        notes.append(
            _(
                "The gross income is over {ceiling}, so all the net income pays {rate}.",
                ceiling=colones(scale.gross_ceiling),
                rate=rate(scale.general_rate),
            )
        )
    if result.unused_credits:
        notes.append(
            _(
                "Credits cannot take the tax below zero, so {amount} of them goes unused.",
                amount=colones(result.unused_credits),
            )
        )
    if taxpayer.flat_deduction and scale.flat_deduction:
        notes.append(
            _("The flat deduction replaces expenses, and is for independent personal services.")
            if result.table.year >= 2026
            else _(
                "The flat deduction replaces expenses, and is for professionals, technicians "
                "and agents."
            )
        )
    elif taxpayer.flat_deduction:
        notes.append(_("The flat deduction does not apply to this taxpayer."))
    if taxpayer.kind == "salary" and taxpayer.expenses:
        notes.append(_("Expenses cannot be deducted from a salary."))
    if taxpayer.kind == "company" and (taxpayer.children or taxpayer.spouse):
        notes.append(_("A company has no family credits."))
    if taxpayer.firm_year and result.over_ceiling:
        notes.append(_("A company over the ceiling has no relief for new firms."))
    elif taxpayer.firm_year and not scale.new_firm_shares:
        notes.append(_("The relief for new firms does not apply to this taxpayer in this year."))
    elif taxpayer.firm_year > len(scale.new_firm_shares):
        last = len(scale.new_firm_shares)
        notes.append(_("The relief for new firms ends after year {last}.", last=last))
    return notes


def report(result: Estimate, own: bool) -> str:
    """Return the whole estimate as plain text in aligned columns."""
    bands = [band_headings(), *map(band_row, result.bands)]
    parts = [
        f"{KIND_NAMES[result.taxpayer.kind]()}. {source(result.table, own)}",
        _aligned(bands),
        _aligned(list(steps(result))),
        "\n".join([effective(result), *remarks(result), DISCLAIMER()]),
    ]
    return "\n\n".join(parts)


def _aligned(rows: list[tuple[str, ...]]) -> str:
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "   ".join([name.ljust(first), *map(str.rjust, cells, others)]) for name, *cells in rows
    )
