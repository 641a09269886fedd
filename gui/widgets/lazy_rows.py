"""Rows for a table of any length, written only as they come into view."""

from collections.abc import Callable, Sequence
from typing import Any

from gui.widgets.table import Cell


class LazyRows(Sequence[Sequence[str | Cell]]):
    def __init__(self, length: int, make: Callable[[int], Sequence[str | Cell]]) -> None:
        self._indexes, self._make = range(length), make

    def __len__(self) -> int:
        return len(self._indexes)

    def __getitem__(self, index: Any) -> Any:
        return self._make(self._indexes[index])
