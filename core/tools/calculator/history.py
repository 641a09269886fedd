"""The calculator's past calculations, kept in the store."""

from typing import Any, NamedTuple

from core import formats
from core.storage.shapes import fits
from core.storage.shelf import Shelf
from core.storage.store import Store
from core.tools.calculator.answer import Answer

MAX_ENTRIES = 100
_MAX_KEPT_LENGTH = 2_000  # a longer expression is remembered only until the page is closed
_RESULT_DIGITS = 20
_OTHER_SEPARATORS = str.maketrans(".,", ",.")


class Entry(NamedTuple):
    expression: str
    result: str
    """The answer in short, written with the decimal separator `point`."""
    point: str

    def shown(self) -> str:
        """Return the result as the present language writes it."""
        same = self.point == formats.separators()[1]
        return self.result if same else self.result.translate(_OTHER_SEPARATORS)


class History:
    """`entries` has the latest first."""

    def __init__(self, store: Store) -> None:
        self._shelf = Shelf(store, "calculator", _valid)
        self.entries = [Entry(*row) for row in self._shelf.get("history", [])]

    def add(self, expression: str, answer: Answer) -> None:
        entry = Entry(expression, answer.shown(_RESULT_DIGITS), formats.separators()[1])
        self.entries = _with_latest(entry, self.entries)
        if len(expression) <= _MAX_KEPT_LENGTH:
            self._shelf.update("history", lambda rows: _with_latest(list(entry), rows), [])

    def clear(self) -> None:
        self.entries = []
        self._shelf.update("history", lambda rows: [])


def _with_latest(entry: Any, entries: list[Any]) -> list[Any]:
    return entries if entries[:1] == [entry] else [entry, *entries][:MAX_ENTRIES]


def _valid(key: str, rows: Any) -> bool:
    return fits(rows, [[str]]) and all(len(row) == len(Entry._fields) for row in rows)
