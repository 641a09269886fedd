"""A list of any length beside the whole of its selected item."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from core import maths_text
from core.questions.rules import excerpt
from gui.widgets.basics import Card, Item, clear, column, holder, row, scrolled
from gui.widgets.lazy_rows import LazyRows
from gui.widgets.speech import readable
from gui.widgets.table import Table

T = TypeVar("T")


@lru_cache(maxsize=512)  # a table asks for a row again at each cell that it paints
def one_line(text: str, length: int = 160) -> str:
    """Return the start of a text for a list, with its formulas in ordinary signs."""
    return excerpt(maths_text.plain(text), length)


class Browser(QWidget, Generic[T]):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table = table
        self._items: Sequence[T] = ()
        self._detail = column(margin=4)
        self._area = scrolled(self._detail)
        self._side = Card(self._area, margin=8, gap=6)
        self._split = row((table, 5), (self._side, 4), gap=8)
        self._foot = column()
        self.setLayout(column((self._split, 1), self._foot, gap=6))
        table.selectionModel().currentRowChanged.connect(self._show_current)

    @property
    def current(self) -> int:
        """The position of the selected item; -1 in an empty list."""
        return self.table.currentIndex().row()

    def show_items(self, items: Sequence[T], select: int = 0) -> None:
        self._items = items
        self.table.set_rows(LazyRows(len(items), self._cells))
        if items:
            self._select(min(max(select, 0), len(items) - 1))
        else:
            self._show_current()

    def _select(self, position: int) -> None:
        self.table.setCurrentIndex(self.table.model().index(position, 0))
        self.table.scrollTo(self.table.currentIndex())

    def _show_current(self) -> None:
        clear(self._detail)
        parts, said = self._describe(self.current) if self.current >= 0 else ([], "")
        self._detail.addWidget(holder(column(*parts, None, gap=6)))
        self._area.verticalScrollBar().setValue(0)
        readable(self._area, said)  # with the focus, it also scrolls by the arrow keys

    def _cells(self, position: int) -> list[str]:
        raise NotImplementedError

    def _describe(self, position: int) -> tuple[list[Item], str]:
        """Return an item's widgets, and what a screen reader says for them."""
        raise NotImplementedError
