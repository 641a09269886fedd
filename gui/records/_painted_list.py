"""A list whose items are painted, and read from the store, only as they come into view."""

from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QListView, QStyleOptionViewItem

from gui import theme
from gui.widgets.basics import ENTER_KEYS

Index = QModelIndex | QPersistentModelIndex

_TOP = QModelIndex()
_SCROLL_BAR = 16
"""Always left free, so that the bar's coming and going does not move the items."""


class PaintedList(QListView):
    """A subclass says how large an item is, paints it, and describes it for a screen reader."""

    opened = Signal(int)
    """An item was clicked, or Enter or Space was pressed on it."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.length = 0
        self.setAccessibleName(name)
        self.setStyleSheet("QListView { background: transparent; border: none; padding: 0; }")
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.setUniformItemSizes(True)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._open)

    def item_size(self, room: QSize) -> QSize:
        raise NotImplementedError

    def paint_item(self, painter: QPainter, area: QRectF, row: int) -> None:
        raise NotImplementedError

    def describe(self, row: int) -> str:
        raise NotImplementedError

    def set_length(self, length: int) -> None:
        self._model.beginResetModel()
        self.length = length
        self._model.endResetModel()

    def room(self) -> QSize:
        return self.contentsRect().size() - QSize(_SCROLL_BAR, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()
        self.verticalScrollBar().setSingleStep(24)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space) and self.currentIndex().isValid():
            self._open(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _open(self, index: QModelIndex) -> None:
        self.opened.emit(index.row())


def write(
    painter: QPainter,
    area: QRectF,
    text: str,
    size: float,
    colour: str = "text",
    side: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
) -> None:
    """Draw one bold line, cut short where it has no room."""
    painter.setFont(theme.font(size, bold=True))
    painter.setPen(theme.colour(colour))
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(area.width()))
    painter.drawText(area, side | Qt.AlignmentFlag.AlignVCenter, text)


def panel(painter: QPainter, area: QRectF, colour: str, radius: float, edge: str = "") -> None:
    painter.setPen(QPen(theme.colour(edge), 1) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour(colour))
    painter.drawRoundedRect(area, radius, radius)


class _Model(QAbstractListModel):
    def __init__(self, view: PaintedList) -> None:
        super().__init__(view)
        self._view = view

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else self._view.length

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        spoken = role == Qt.ItemDataRole.AccessibleTextRole
        return self._view.describe(index.row()) if spoken else None


class _Delegate(QAbstractItemDelegate):
    def __init__(self, view: PaintedList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.item_size(self._view.room())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, area = self._view, QRectF(option.rect)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        view.paint_item(painter, area, index.row())
        if view.hasFocus() and index == view.currentIndex():
            painter.setPen(QPen(theme.colour("text"), 2, Qt.PenStyle.DashLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), theme.RADIUS, theme.RADIUS)
