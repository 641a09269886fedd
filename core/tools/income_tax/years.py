"""The years that have a table: the shipped ones, and those that the user added or corrected."""

from datetime import date
from typing import Any

import resources
from core.errors import UserError
from core.i18n import Translator
from core.storage.shelf import Shelf
from core.storage.store import Store
from core.tools.income_tax import year_file
from core.tools.income_tax.model import Table

_ = Translator("income-tax")


class Years:
    """A user's table takes the place of a shipped one for the same year, until it is removed."""

    def __init__(self, store: Store) -> None:
        self._shelf = Shelf(store, "income-tax-years", _valid)
        files = resources.path("income_tax").glob("*.json")
        self._shipped = {table.year: table for table in map(year_file.read_file, files)}
        self._own: dict[int, Table] = {}
        for _key, value in self._shelf.items():
            if not _is_newer(value):
                table = year_file.from_json(value)
                self._own[table.year] = table

    def available(self) -> list[int]:
        return sorted(self._shipped | self._own)

    def is_own(self, year: int) -> bool:
        return year in self._own

    def table(self, year: int) -> Table:
        if table := self._own.get(year) or self._shipped.get(year):
            return table
        years = ", ".join(map(str, self.available()))
        raise UserError(
            _("There is no table for {year}. There are tables for {years}.", year=year, years=years)
        )

    def current(self, today: date) -> int:
        """Return this year if it has a table, and otherwise the nearest earlier one."""
        years = self.available()
        return max((year for year in years if year <= today.year), default=years[0])

    def outdated(self, today: date) -> str:
        """Return a warning if this year has no table, and otherwise an empty string."""
        if today.year in self.available():
            return ""
        return _(
            "There is no table for {year} yet. Add it when the new bands are published.",
            year=today.year,
        )

    def add(self, table: Table) -> None:
        self._shelf.put(str(table.year), year_file.to_json(table))
        self._own[table.year] = table

    def remove(self, year: int) -> None:
        if year not in self._own:
            raise UserError(_("You have not added a table for {year}.", year=year))
        self._shelf.delete(str(year))
        del self._own[year]


def _is_newer(value: Any) -> bool:
    """A later version's table is not damaged, so it stays on the shelf."""
    return bool(value.get("format", year_file.FORMAT) > year_file.FORMAT)


def _valid(key: str, value: Any) -> object:
    return _is_newer(value) or year_file.from_json(value)
