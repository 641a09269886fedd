"""A year's table as JSON: the shipped files, a user's own, and what the store keeps."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise
from pathlib import Path
from typing import Any

from core import formats
from core.errors import UserError
from core.i18n import Translator
from core.reading.numbers import excerpt, plain, read_number
from core.reading.text import MEGABYTE, fold, read_text
from core.tools.income_tax.model import KINDS, Kind, Scale, Table, check_amount
from core.tools.income_tax.wording import KIND_NAMES

_ = Translator("income-tax")

FORMAT = 1
FIRST_YEAR, LAST_YEAR = 1988, 2200
MAX_BANDS = 12
_RELIEF_FOR_INDIVIDUALS = 2024
"""The first year of Ley 10392, which gives an individual's new firm the relief of a company."""

FIELDS: dict[Kind, tuple[str, ...]] = {
    "individual": ("limits", "rates", "child_credit", "spouse_credit", "flat_deduction"),
    "company": ("limits", "rates", "gross_ceiling", "general_rate", "new_firm_shares"),
    "salary": ("limits", "rates", "child_credit", "spouse_credit"),
}
FIELD_NAMES = {
    "limits": _.later("Band limits"),
    "rates": _.later("Band rates"),
    "child_credit": _.later("Credit for each child"),
    "spouse_credit": _.later("Credit for a spouse"),
    "flat_deduction": _.later("Flat deduction"),
    "gross_ceiling": _.later("Gross income ceiling"),
    "general_rate": _.later("Rate above the ceiling"),
    "new_firm_shares": _.later("Share a new firm pays, by year"),
}
LISTS = {"limits", "rates", "new_firm_shares"}
PERCENTAGES = {"rates", "flat_deduction", "general_rate", "new_firm_shares"}

# Strings are matched so that what looks like a comment or a spare comma inside one is left alone.
_STRING = r'("(?:[^"\\\n]|\\.)*+"?)'
_COMMENT = re.compile(_STRING + r"|//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_SPARE_COMMA = re.compile(_STRING + r"|,(?=\s*+[\]}])")


def read_file(path: Path | str) -> Table:
    """Read a year's file, or raise `UserError` naming the line or the field at fault."""
    text = read_text(path, MEGABYTE // 10).replace("\N{NO-BREAK SPACE}", " ")
    if '"' not in text:
        text = re.sub("[“”]", '"', text)  # a word processor's quotes
    text = _COMMENT.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)
    text = _SPARE_COMMA.sub(lambda found: found[1] or "", text)
    try:
        # Numbers stay text: 918.000 is valid JSON, and its writer did not mean 918.
        data = json.loads(text, parse_float=str, parse_int=str, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        raise UserError(
            _(
                "The file is not valid JSON at line {line}, column {column}.",
                line=error.lineno,
                column=error.colno,
            )
        ) from error
    except RecursionError:
        data = None
    return from_json(data)


def from_json(data: object) -> Table:
    """Check a table field by field. Its numbers may be written as people write them."""
    if not isinstance(data, Mapping):
        raise UserError(_("This is not a table of income tax."))
    if (given := str(data.get("format", FORMAT)).strip().removesuffix(".0")) != str(FORMAT):
        raise UserError(
            _("This version of Ingenio cannot read tables in format “{name}”.", name=excerpt(given))
        )
    year = str(_field(data, "year")).strip().removesuffix(".0")
    if not (re.fullmatch("[0-9]{4}", year) and FIRST_YEAR <= int(year) <= LAST_YEAR):
        raise UserError(
            _("The year must be from {first} to {last}.", first=FIRST_YEAR, last=LAST_YEAR)
        )
    decree = _field(data, "decree")
    if not isinstance(decree, str) or not decree.strip():
        raise UserError(_("Name the decree that the figures come from."))
    name = "".join(filter(str.isprintable, " ".join(decree.split())))
    if len(name) > 80:
        raise UserError(_("The decree's name can have at most 80 characters."))
    scales = {kind: _scale(kind, _field(data, kind)) for kind in KINDS}
    if int(year) >= _RELIEF_FOR_INDIVIDUALS:
        shares = scales["company"].new_firm_shares
        scales["individual"] = replace(scales["individual"], new_firm_shares=shares)
    return Table(int(year), name, scales)


def to_json(table: Table) -> dict[str, Any]:
    """Return what `from_json` reads back as the same table."""

    def written(value: Decimal | tuple[Decimal, ...]) -> object:
        if isinstance(value, tuple):
            return [written(item) for item in value]
        return int(value) if value == int(value) else plain(value)

    scales: dict[str, object] = {
        kind: {name: written(getattr(table.scales[kind], name)) for name in names}
        for kind, names in FIELDS.items()
    }
    return {"format": FORMAT, "year": table.year, "decree": table.decree, **scales}


def to_text(table: Table) -> str:
    """Return the table as a file to edit, with each list on one line."""
    text = json.dumps(to_json(table), indent=2, ensure_ascii=False)
    return re.sub(r"\[\n[^\]]*\]", lambda found: json.dumps(json.loads(found[0])), text) + "\n"


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        name = re.sub("[ -]", "_", fold(key))
        if name in fields and fields[name] != value:
            raise UserError(_("“{name}” appears twice.", name=excerpt(key)))
        fields[name] = value
    return fields


def _field(data: object, name: str) -> object:
    if not isinstance(data, Mapping) or data.get(name) is None:
        raise UserError(_("“{name}” is missing.", name=name))
    return data[name]


def _scale(kind: Kind, data: object) -> Scale:
    fields: dict[str, Any] = {}
    for name in FIELDS[kind]:
        try:
            fields[name] = _value(name, _field(data, name))
            if name == "limits" and any(a >= b for a, b in pairwise((0, *fields[name]))):
                raise UserError(_("Each limit must be above the one before."))
            if name == "rates":
                _check_rates(fields[name], len(fields["limits"]))
        except UserError as error:
            place = f"{KIND_NAMES[kind]()} · {FIELD_NAMES[name]()}"
            raise UserError(f"{place}: {error}") from error
    return Scale(**fields)


def _check_rates(rates: tuple[Decimal, ...], limits: int) -> None:
    if len(rates) != limits + 1:
        raise UserError(
            _(
                "There must be one more rate than limits: {needed}, not {given}.",
                needed=limits + 1,
                given=len(rates),
            )
        )
    if 0 < max(rates) < 1:
        raise UserError(
            _("Write rates as percentages: 10, not {share}.", share=formats.number(0.1))
        )


def _value(name: str, value: object) -> Decimal | tuple[Decimal, ...]:
    read = _percentage if name in PERCENTAGES else _amount
    if name not in LISTS:
        return read(str(value))
    if not isinstance(value, list) or len(value) > MAX_BANDS:
        raise UserError(_("A list of at most {most} numbers is needed.", most=MAX_BANDS))
    return tuple(read(str(item)) for item in value)


def _amount(text: str) -> Decimal:
    # Colones never have three decimals, so 918.000 and 918,000 are thousands in any language.
    amount = max((read_number(text, point).value for point in ".,"), key=Decimal.copy_abs)
    check_amount(amount)
    if amount != round(amount, 2):
        raise UserError(_("“{text}” has more than two decimals.", text=excerpt(text)))
    return amount


def _percentage(text: str) -> Decimal:
    readings = (read_number(text.strip().removesuffix("%"), point).value for point in ".,")
    share = min(readings, key=Decimal.copy_abs)
    if not 0 <= share <= 100 or share != round(share, 4):
        raise UserError(_("“{text}” is not a percentage from 0 to 100.", text=excerpt(text)))
    return share
