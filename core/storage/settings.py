"""The user's preferences and last choices."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from core.storage.shapes import fits
from core.storage.shelf import Shelf
from core.storage.store import Store

T = TypeVar("T")

_SETUP = {"people": int, "options": dict}
# By the whole key, or by what is before its slash. `get` guards the type of any other setting.
_SHAPES: dict[str, Any] = {
    **dict.fromkeys(("language", "theme", "geometry", "print/paper", "factor/method"), str),
    **dict.fromkeys(("arena.pace", "arena.system"), str),
    **dict.fromkeys(("text_size", "people", "arena.move_ms", "calculator/digits"), int),
    **dict.fromkeys(("animations", "sound", "folded", "print/key"), bool),
    "names": [str],
    "hidden_pages": [str],
    "setup": lambda value: fits({"people": 1, "options": {}} | value, _SETUP),
}


def _valid(key: str, value: Any) -> bool:
    shape = _SHAPES.get(key) or _SHAPES.get(key.partition("/")[0])
    return shape is None or fits(value, shape)


class Settings:
    """Small values, read once and held in memory, so they work even when the disk does not."""

    def __init__(self, store: Store) -> None:
        self._shelf = Shelf(store, "settings", _valid)
        self._values: dict[str, Any] = {}
        self.reload()

    def reload(self) -> None:
        """Read the store again, as after restoring a backup."""
        self._values = dict(self._shelf.items())

    def get(self, key: str, default: T) -> T:
        """Return the stored value if it has the type of `default`, and `default` otherwise."""
        value = self._values.get(key)
        return value if type(value) is type(default) else default

    def set(self, key: str, value: Any) -> None:
        # Written even if it looks unchanged, since another window may have stored another value.
        self._values[key] = json.loads(json.dumps(value))
        self._shelf.keep(key, self._values[key])

    def update(self, key: str, change: Callable[[T], T], default: T) -> None:
        """Change part of a value, keeping what another window has done to the rest of it."""
        self._values[key] = change(self.get(key, default))
        self._shelf.update(key, change, default)
