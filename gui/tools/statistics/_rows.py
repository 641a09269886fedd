"""A column's rows with a tick beside each that counts. A click, Space or Enter changes it."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from core.i18n import Translator
from core.reading.numbers import excerpt
from core.tools.statistics._selection import NO_MARK, WHY, Selection
from gui import icons, theme
from gui.widgets.basics import ENTER_KEYS
from gui.widgets.lazy_rows import LazyRows
from gui.widgets.table import Cell, Index, Table

_ = Translator("statistics")

_TICK, _ROW, _NAME, _CELL, _WHY = range(5)
_BOX = 18


class RowsTable(Table):
    """With `reasons`, it says why a row is left out and puts the rows in question first."""

    toggled = Signal(int)
    """Gives the index of the cell that the user wants counted, or no longer."""

    def __init__(self, name: str, reasons: bool) -> None:
        headers = ("", _("Row"), _("Name"), _("Cell"), _("Why it is out"))
        super().__init__(name, headers, right=(_ROW, _CELL), wide=range(len(headers)))
        self._reasons, self._doubled = reasons, False
        self._selection: Selection | None = None
        self.setItemDelegateForColumn(_TICK, _Ticks(self))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleDescription(_("Space counts a row or leaves it out."))
        self.horizontalHeader().setMinimumSectionSize(30)
        self.setColumnHidden(_WHY, not reasons)
        self.clicked.connect(self._toggle)

    def show_selection(self, selection: Selection | None) -> None:
        """Show these rows and, if there are as many as before, stay at the same place in them."""
        current, place = self.currentIndex().row(), self.verticalScrollBar().value()
        same_rows = len(selection or ()) == len(self.rows)
        self._selection = selection
        self.set_rows(LazyRows(len(selection), self._cells) if selection else [])
        if not selection:
            return
        named = selection.cells.name is not None
        self.setColumnHidden(_NAME, not named)
        self.setColumnHidden(_ROW, named and not self._reasons)
        digits = self.fontMetrics().horizontalAdvance(f"{selection.cells.lines[-1]}0")
        self._fix(_TICK, 32)
        self._fix(_ROW, max(theme.scaled(46), digits + 20))
        self._fix(_CELL, theme.scaled(70) if named else 0)
        if same_rows:
            self.setCurrentIndex(self.model().index(current, _TICK))
            self.verticalScrollBar().setValue(place)

    def counts(self, row: int) -> bool:
        return self._selection is not None and self._index(row) not in self._selection.out

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Space, *ENTER_KEYS):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._toggle(self.currentIndex())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Count a double click once, or it would undo itself."""
        self._doubled = True

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._doubled:
            super().mouseReleaseEvent(event)
        self._doubled = False

    def _fix(self, column: int, width: int) -> None:
        modes = QHeaderView.ResizeMode
        self.horizontalHeader().setSectionResizeMode(
            column, modes.Fixed if width else modes.Stretch
        )
        if width:
            self.setColumnWidth(column, width)

    def _toggle(self, index: QModelIndex) -> None:
        if index.isValid():
            self.toggled.emit(self._index(index.row()))

    def _index(self, row: int) -> int:
        return self._selection.reviewed(row) if self._selection and self._reasons else row

    def _cells(self, row: int) -> Sequence[str | Cell]:
        assert self._selection
        index = self._index(row)
        entry = self._selection.entry(index)
        texts = [str(entry.line), excerpt(entry.name), excerpt(entry.text)]
        if entry.reason:
            why = WHY[entry.reason]()
            # The first cell is painted as a tick box, and its text is for a screen reader.
            spoken = f"{_('Left out: {names}.', names=entry.label())} {why}"
            return [spoken, *(Cell(text, "warn") for text in texts), why]
        remark = _("counted as 0") if self._selection.found.get(index) in NO_MARK else ""
        return [_("{name}, counted", name=" ".join(filter(None, texts[1:]))), *texts, remark]


class _Ticks(QStyledItemDelegate):
    def __init__(self, table: RowsTable) -> None:
        super().__init__(table)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        table = self.parent()
        assert isinstance(table, RowsTable)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, theme.colour("accent_soft"))
        box = QRectF(0, 0, _BOX, _BOX)
        box.moveCenter(QRectF(option.rect).center())
        counts = table.counts(index.row())
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(theme.colour("accent" if counts else "outline"), 2))
        painter.setBrush(theme.colour("accent" if counts else "surface"))
        painter.drawRoundedRect(box, 5, 5)
        if counts:
            icons.paint(painter, box.adjusted(1, 1, -1, -1), "tick", "on_solid")
        painter.restore()
