"""Named shelves of JSON values: settings, and everything that users load or write."""

import json
import logging
import os
from collections.abc import Callable, Iterable
from functools import partial
from sqlite3 import Connection
from typing import Any

from core.errors import UserError
from core.i18n import Translator
from core.storage.store import Store

_ = Translator("storage")

_NOT_VALID = (
    *(ValueError, TypeError, LookupError, AttributeError, ArithmeticError),
    *(RecursionError, UserError),
)
_SET_ASIDE = _.later(
    "Some saved data ({what}) was damaged and has been set aside. The rest is still there."
)
_CONTENTS = {
    "settings": _.later("a setting"),
    "question-banks": _.later("the name of a question bank"),
    "questions": _.later("a question"),
    "word-lists": _.later("a word list"),
    "horoscope": _.later("the horoscope's sentences"),
    "arena": _.later("a championship or one of its games"),
    "calculator": _.later("the calculator's history"),
    "currency-rates": _.later("exchange rates"),
    "income-tax-years": _.later("a table of income tax"),
}
# The value is compared in case another window has written a sound one meanwhile.
_MOVE_ASIDE = (
    "UPDATE shelves SET shelf = 'set-aside/' || shelf, key = key || '/' || hex(randomblob(4)) "
    "WHERE shelf = ? AND key = ? AND value = ?"
)
_PUT = (
    "INSERT INTO shelves (shelf, key, value) VALUES (?, ?, ?) "
    "ON CONFLICT (shelf, key) DO UPDATE SET value = excluded.value"
)


class Shelf:
    """JSON values by key, in the order they were first put. Backups include every shelf.

    Each change is one transaction, and raises `StoreError` if it cannot be written.

    A row is read as absent if it is not JSON, or if `valid`, given its key and value, returns
    something false or raises. It is moved to the shelf ``set-aside/NAME``, and the user is told.
    """

    def __init__(
        self, store: Store, name: str, valid: Callable[[str, Any], object] | None = None
    ) -> None:
        self.store = store
        self.name = name
        self._valid = valid

    def __len__(self) -> int:
        return int(self._select("count(*)")[0][0])

    def get(self, key: str, default: Any = None) -> Any:
        found = self._read("AND key = ?", key)
        return found[0][1] if found else default

    def names(self) -> list[str]:
        """Return the keys, without reading or checking their values."""
        return [key for (key,) in self._select("key", "AND typeof(key) = 'text' ORDER BY id")]

    def items(self) -> list[tuple[str, Any]]:
        return self._read("ORDER BY id")

    def put(self, key: str, value: Any) -> None:
        self.store.change(lambda db: self.write(db, [(key, value)]))

    def keep(self, key: str, value: Any) -> None:
        """Like `put`, but as autosave: a failure warns, is tried again later and never raises."""
        self.store.keep(f"shelf/{self.name}/{key}", lambda db: self.write(db, [(key, value)]))

    def update(self, key: str, change: Callable[[Any], Any], default: Any = None) -> None:
        """Like `keep`, for a value made by `change` from the stored one, or from `default`.

        It is read and written in one transaction, so what another window wrote is not lost.
        """
        self.store.keep(
            f"update/{os.urandom(8).hex()}",
            lambda db: self.write(db, [(key, change(self.get(key, default)))]),
        )

    def delete(self, *keys: str) -> None:
        self.store.change(lambda db: self.erase(db, keys))

    def write(self, db: Connection, items: Iterable[tuple[str, Any]]) -> None:
        """Put many values, within a `Store.change` that may touch other shelves too."""
        db.executemany(_PUT, ((self.name, key, json.dumps(value)) for key, value in items))

    def erase(self, db: Connection, keys: Iterable[str] | None = None) -> None:
        """Delete some keys, or with None all of them, within a `Store.change`."""
        if keys is None:
            db.execute("DELETE FROM shelves WHERE shelf = ?", (self.name,))
        else:
            pairs = ((self.name, key) for key in keys)
            db.executemany("DELETE FROM shelves WHERE shelf = ? AND key = ?", pairs)

    def _read(self, rest: str, *parameters: str) -> list[tuple[str, Any]]:
        sound, damaged = [], []
        for key, text in self._select("key, value", rest, *parameters):
            try:
                value = json.loads(text)
                if isinstance(key, str) and (not self._valid or self._valid(key, value)):
                    sound.append((key, value))
                    continue
            except _NOT_VALID:
                pass
            damaged.append((self.name, key, text))
        if damaged:
            self._set_aside(damaged)
        return sound

    def _set_aside(self, rows: list[tuple[str, Any, Any]]) -> None:
        keys = [key for _shelf, key, _text in rows]
        logging.getLogger(__name__).warning("setting aside %s of %s", keys[:20], self.name)
        what = _CONTENTS.get(self.name.partition("/")[0], partial(str, self.name))
        self.store.set_aside(
            f"{self.name}/{hash(tuple(rows))}",
            lambda db: db.executemany(_MOVE_ASIDE, rows),
            lambda: _SET_ASIDE(what=what()),
        )

    def _select(self, columns: str, rest: str = "", *parameters: str) -> list[Any]:
        sql = f"SELECT {columns} FROM shelves WHERE shelf = ? {rest}"
        return self.store.query(sql, (self.name, *parameters))
