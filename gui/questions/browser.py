"""A list of any length beside the whole of its selected item: questions, or remarks on a file."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtWidgets import QWidget

from core.i18n import Translator
from core.questions.model import LETTERS, Question
from core.questions.report import Remark
from core.questions.rules import excerpt
from gui.widgets.basics import (
    Card,
    Chip,
    Item,
    Label,
    Picture,
    clear,
    column,
    holder,
    row,
    scrolled,
)
from gui.widgets.table import Table

_ = Translator("banks")

T = TypeVar("T")

_CELL_LENGTH = 160


class _Rows(Sequence[Any], Generic[T]):
    """Makes a table's rows as they come into view."""

    def __init__(self, items: Sequence[T], cells: Callable[[T], list[str]]) -> None:
        self._items, self._cells = items, cells

    def __len__(self) -> int:
        return len(self._items)

    def __getitem__(self, index: Any) -> Any:
        return [excerpt(cell, _CELL_LENGTH) for cell in self._cells(self._items[index])]


class _Browser(QWidget, Generic[T]):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table = table
        self._items: Sequence[T] = ()
        self._detail = column(margin=4)
        self._area = scrolled(self._detail)
        self.setLayout(row((table, 5), (Card(self._area, margin=10), 3)))
        table.selectionModel().currentRowChanged.connect(self._show_current)

    @property
    def current(self) -> int:
        """The position of the selected item; -1 in an empty list."""
        return self.table.currentIndex().row()

    def show_items(self, items: Sequence[T], select: int = 0) -> None:
        self._items = items
        self.table.set_rows(_Rows(items, self._cells))
        clear(self._detail)
        if items:
            self.table.setCurrentIndex(self.table.model().index(min(select, len(items) - 1), 0))
            self.table.scrollTo(self.table.currentIndex())

    def _show_current(self) -> None:
        clear(self._detail)
        if self.current >= 0:
            parts = self._describe(self._items[self.current])
            self._detail.addWidget(holder(column(*parts, None, gap=6)))
            self._area.verticalScrollBar().setValue(0)

    def _cells(self, item: T) -> list[str]:
        raise NotImplementedError

    def _describe(self, item: T) -> list[Item]:
        raise NotImplementedError


class QuestionBrowser(_Browser[Question]):
    def __init__(self) -> None:
        headers = [_("Question"), _("Right answer"), _("Level")]
        super().__init__(Table(_("Questions"), headers, right=[2]))

    def _cells(self, item: Question) -> list[str]:
        return [item.text, excerpt(item.answers[item.correct], 16), str(item.level or "")]

    def _describe(self, item: Question) -> list[Item]:
        parts: list[Item] = []
        if item.category:
            parts.append(Label(item.category, "small", bold=True, tone="accent", wrap=True))
        parts.append(Label(item.text, bold=True, wrap=True))
        for index, answer in enumerate(item.answers):
            right = index == item.correct
            line = row(
                Label(LETTERS[index], bold=True, tone="good" if right else "muted"),
                (Label(answer, bold=right, wrap=True), 1),
                gap=8,
            )
            if right:
                tick = Picture("tick", 18, "good")
                tick.setAccessibleName(_("Right answer"))
                line.addWidget(tick)
            line.setContentsMargins(6, 0, 6, 0)
            parts.append(Card(line, tone="good" if right else None, margin=5))
        if item.explanation:
            parts.append(Label(item.explanation, "small", tone="muted", wrap=True))
        return parts


class RemarkBrowser(_Browser[Remark]):
    def __init__(self, name: str) -> None:
        super().__init__(Table(name, [_("Where"), _("Why")], wide=[1]))

    def _cells(self, item: Remark) -> list[str]:
        return [item.place, item.reason]

    def _describe(self, item: Remark) -> list[Item]:
        return [
            Chip(excerpt(item.place, 36), "warn"),
            Label(item.reason, bold=True, wrap=True),
            Label(item.text, tone="muted", wrap=True),
        ]
