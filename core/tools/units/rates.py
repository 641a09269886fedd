"""Exchange rates: the shipped snapshot, then any later download, then the user's own."""

import json
from datetime import date, timedelta
from decimal import Decimal
from typing import Any, NamedTuple

import resources
from core import formats
from core.errors import UserError
from core.i18n import Translator
from core.storage.shelf import Shelf
from core.storage.store import Store
from core.tools.units.values import check_size

_ = Translator("units")

DOLLAR = "USD"
_LOWEST, _HIGHEST = Decimal("1e-9"), Decimal("1e15")
_DOWNLOAD = "download"
_OWN = "own/"


class Snapshot(NamedTuple):
    day: date
    per_dollar: dict[str, Decimal]


def read_snapshot(data: Any) -> Snapshot:
    """Check ``{"date": ..., "usd": {"crc": ...}}``; raise `ValueError` if anything is amiss."""
    try:
        day = date.fromisoformat(data["date"])
        rates = {code.upper(): Decimal(str(rate)) for code, rate in data["usd"].items()}
    except (TypeError, KeyError, AttributeError, ArithmeticError) as error:
        raise ValueError("not a snapshot") from error
    if not (all(rate.is_finite() for rate in rates.values()) and rates.get(DOLLAR) == 1):
        raise ValueError("not rates for one dollar")
    return Snapshot(day, rates)


class Rates:
    """How much of each currency one US dollar buys."""

    def __init__(self, store: Store) -> None:
        self._shelf = Shelf(store, "currency-rates", _valid)
        shipped = read_snapshot(json.loads(resources.path("units", "rates.json").read_bytes()))
        self._published = shipped.per_dollar
        self._days = dict.fromkeys(self._published, shipped.day)
        self._own: dict[str, Decimal] = {}
        for key, value in self._shelf.items():
            self._load(key, value)

    @property
    def per_dollar(self) -> dict[str, Decimal]:
        return self._published | self._own

    def day(self, code: str = DOLLAR) -> date:
        """Return the date of a published rate. The dollar's is that of the latest snapshot."""
        return self._days[code]

    def is_own(self, code: str) -> bool:
        return code in self._own

    def edit(self, code: str, rate: Decimal) -> None:
        """Use the user's rate for a currency, through every update, until it is restored."""
        if code == DOLLAR:
            raise UserError(_("Rates are given for one US dollar, so its own rate is always 1."))
        check_size(rate)
        if not _is_sensible(rate):
            raise UserError(
                _(
                    "A rate must be from {lowest} to {highest}.",
                    lowest=formats.number(_LOWEST),
                    highest=formats.number(_HIGHEST),
                )
            )
        self._shelf.put(_OWN + code, str(rate))
        self._own[code] = rate

    def restore(self, code: str) -> None:
        """Go back to the published rate."""
        self._shelf.delete(_OWN + code)
        self._own.pop(code, None)

    def accept(self, snapshot: Snapshot, today: date) -> None:
        """Take a downloaded snapshot whole, or raise `UserError` and change nothing."""
        rates = {code: rate for code, rate in snapshot.per_dollar.items() if code in self._days}
        # A few currencies may be withdrawn over the years; many missing means a broken answer.
        complete = len(rates) >= 0.9 * len(self._days) and all(map(_is_sensible, rates.values()))
        if not complete or snapshot.day > today + timedelta(days=2):
            raise UserError(malformed())
        if snapshot.day < self.day():
            raise UserError(_("The server's rates are older than yours, so yours were kept."))
        written = {code: str(rate) for code, rate in rates.items()}
        stored = {"date": snapshot.day.isoformat(), "usd": written}
        self._shelf.put(_DOWNLOAD, stored)
        self._load(_DOWNLOAD, stored)

    def _load(self, key: str, value: object) -> None:
        if key == _DOWNLOAD:
            day, rates = read_snapshot(value)
            for code, rate in rates.items():
                if code in self._days and day >= self._days[code] and _is_sensible(rate):
                    self._published[code], self._days[code] = rate, day
        elif (code := key.removeprefix(_OWN)) in self._days and _is_sensible(Decimal(str(value))):
            self._own[code] = Decimal(str(value))


def malformed() -> str:
    return _("The server's answer was not a valid list of rates. The old rates were kept.")


def _valid(key: str, value: Any) -> object:
    return read_snapshot(value) if key == _DOWNLOAD else _is_sensible(Decimal(str(value)))


def _is_sensible(rate: Decimal) -> bool:
    return _LOWEST <= rate <= _HIGHEST and len(rate.as_tuple().digits) <= 200
