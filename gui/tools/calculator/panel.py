"""Beside the keys: the working, every digit of the answer, and the history."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from core import formats
from core.i18n import Translator
from core.tools.calculator.answer import Answer, Digits, abridged
from core.tools.calculator.explanation import Line
from core.tools.calculator.history import History
from core.typesetting import Maths
from gui import theme
from gui.tools.calculator._working import WorkingView
from gui.widgets.basics import Button, Card, column, holder, restyle
from gui.widgets.controls import Segments
from gui.widgets.dialog import confirm
from gui.widgets.examples import examples
from gui.widgets.files import CopyButton
from gui.widgets.lazy_rows import LazyRows
from gui.widgets.table import Index, Table
from gui.widgets.views import Views

_ = Translator("calculator")

_DIGITS_A_ROW, _DIGITS_A_GROUP = 15, 5
_PADDING = 12


def _digit_rows(digits: Digits) -> LazyRows:
    """The whole part and the decimals are each counted from 1."""
    whole, decimals = digits.written_parts()
    whole_rows = -(-len(whole) // _DIGITS_A_ROW)

    def make(row: int) -> tuple[str, str]:
        part, place = (whole, row) if row < whole_rows else (decimals, row - whole_rows)
        start = place * _DIGITS_A_ROW
        starts = range(start, min(start + _DIGITS_A_ROW, len(part)), _DIGITS_A_GROUP)
        text = " ".join(part[first : first + _DIGITS_A_GROUP] for first in starts)
        if decimals and row == whole_rows - 1:
            text += formats.separators()[1]
        return formats.number(start + 1), text

    return LazyRows(whole_rows - (-len(decimals) // _DIGITS_A_ROW), make)


class Panel(QWidget):
    chosen = Signal(str)
    """An example or a past calculation was picked."""

    def __init__(self, history: History) -> None:
        super().__init__()
        self._history = history
        self._answer: Answer | None = None
        self.tabs = Segments(
            _("Show"), {"working": _("Working"), "digits": _("Digits"), "history": _("History")}
        )
        self.steps = WorkingView()
        copy = CopyButton(self.steps.text, _("Copy the working"))
        restyle(copy, "role", "quiet")
        self._steps_view = holder(column(self.steps, copy, gap=2))
        self.digits = Table(_("Digits"), [_("Position"), _("Digits")], right=[0], wide=[1])
        self.past = _wrapping_list(_("History"))
        self.past.itemClicked.connect(self._pick)
        self.past.itemActivated.connect(self._pick)
        self._examples = self._example_card()
        forget = Button(_("Clear history"), self._ask_to_forget, "quiet", icon="delete")
        self._past_view = holder(column(self.past, forget, gap=4))
        self._stack = Views(self._examples, self._steps_view, self.digits, self._past_view)
        self.setLayout(column(self.tabs, (self._stack, 1), gap=8))
        self.tabs.changed.connect(self._switch)
        self.show_history()

    def show_answer(self, answer: Answer | None, working: Sequence[Line] = ()) -> None:
        """Show the `working`, or where there is none, the operations in their order."""
        self._answer = answer
        if answer and not working:
            steps = answer.steps or [answer.shown(_DIGITS_A_ROW)]
            working = [Line(Maths(step), "") for step in steps]
        self.steps.show_lines(working)
        self._switch()

    def show_history(self) -> None:
        self.past.clear()
        for entry in self._history.entries:
            result = entry.shown()
            sign = "" if result.startswith("≈") else "= "
            self.past.addItem(f"{abridged(entry.expression, 48)}\n{sign}{result}")
        self._switch()

    def _switch(self) -> None:
        if self.tabs.value() == "digits":
            self.digits.set_rows(_digit_rows(self._answer.digits) if self._answer else ())
        view, filled = {
            "working": (self._steps_view, bool(self._answer)),
            "digits": (self.digits, len(self.digits.rows)),
            "history": (self._past_view, self.past.count()),
        }[self.tabs.value()]
        self._stack.setCurrentWidget(view if filled else self._examples)

    def _example_card(self) -> Card:
        point = formats.separators()[1]
        texts = [
            *("1/2 + 1/3", "1/2 ÷ 1/4", "2 1/2 + 1 1/4", "2 + 3 × (7 − 4)"),
            *(f"20% {_('of')} 50", f"0{point}333… × 6", f"0{point}1 + 0{point}2"),
            *(f"{_('lcm')}(12; 18)", "√2 × √8", "2^100"),
        ]
        return Card(examples(texts, self.chosen.emit, 2), None, margin=12)

    def _pick(self, item: QListWidgetItem) -> None:
        self.chosen.emit(self._history.entries[self.past.row(item)].expression)

    def _ask_to_forget(self) -> None:
        text = _("Every calculation in the history will be deleted.")
        confirm(self, _("Clear history"), text, _("Delete"), self._forget)

    def _forget(self) -> None:
        self._history.clear()
        self.show_history()


class _Wrapped(QStyledItemDelegate):
    """Qt wraps an item's text without counting the style's padding, and then cuts a line off."""

    def __init__(self, view: QListWidget) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        room = QRect(0, 0, self._view.viewport().width() - 2 * _PADDING, 0)
        needed = self._view.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, index.data())
        return QSize(room.width(), needed.height() + _PADDING)


def _wrapping_list(name: str) -> QListWidget:
    view = QListWidget()
    view.setAccessibleName(name)
    view.setFont(theme.font("body", bold=True))
    view.setWordWrap(True)
    view.setItemDelegate(_Wrapped(view))
    view.setAlternatingRowColors(True)
    view.setResizeMode(QListWidget.ResizeMode.Adjust)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return view
