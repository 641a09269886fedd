"""A table with a row for each pupil and any number of narrow columns."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QHeaderView,
    QStyle,
    QStyleOptionViewItem,
    QWidget,
)

from core.classroom._report import Outcome, wording
from gui import icons, theme
from gui.widgets.basics import ENTER_KEYS
from gui.widgets.table import Index, Rows, Table

_LOOKS: dict[Outcome, tuple[str, str, str]] = {
    # The background, the colour of the sign, and its icon where the font has no such sign.
    Outcome.RIGHT: ("good_soft", "good", "tick"),
    Outcome.WRONG: ("bad", "on_solid", "cross"),
    Outcome.PASSED: ("warn_soft", "warn", ""),
    Outcome.UNANSWERED: ("neutral_soft", "neutral", ""),
    Outcome.ABSENT: ("", "muted", ""),
}
_WIDEST_NAME, _PADDING = 210, 22


class OpenedByEnter(Table):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keep Enter from going on to the page, whose main action starts a lesson."""
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.activated.emit(self.currentIndex())


class Grid(OpenedByEnter):
    """Each column is as wide as its heading or its `sample`, so that no cell is measured."""

    moved = Signal(int, int)
    """The row and column of the cell that has been chosen."""

    def __init__(
        self,
        name: str,
        headers: Sequence[str],
        samples: Sequence[str],
        names: Sequence[str],
        rows: Rows,
    ) -> None:
        every = range(len(headers))
        super().__init__(name, headers, rows, right=every, wide=every)
        self._headers, self._samples, self._names = headers, samples, names
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setMinimumSectionSize(1)
        self.setSelectionBehavior(Table.SelectionBehavior.SelectItems)
        self.setCornerButtonEnabled(False)
        self.name_rows(names)
        self.verticalHeader().setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.set_zoom(1)

    def show_signs(self, first: int, outcome: Callable[[int, int], Outcome]) -> None:
        """From this column on, draw a sign in place of the words, which a screen reader gets."""
        signs = _Signs(self, lambda row, column: outcome(row, column - first))
        for column in range(first, len(self._headers)):
            self.setItemDelegateForColumn(column, signs)

    def set_zoom(self, zoom: float) -> None:
        super().set_zoom(zoom)
        font = theme.font(theme.scaled(theme.SIZES["body"]) * zoom, bold=True)
        width = QFontMetrics(font).horizontalAdvance
        heading = self.horizontalHeader().fontMetrics().horizontalAdvance
        for column, (header, sample) in enumerate(zip(self._headers, self._samples, strict=True)):
            needed = max(heading(header), width(sample)) + _PADDING
            self.setColumnWidth(column, max(needed, self.verticalHeader().defaultSectionSize()))
        for part in (self.verticalHeader(), self.verticalHeader().viewport()):
            part.setFont(font)
        widest = min(max(map(width, self._names)), round(theme.scaled(_WIDEST_NAME) * zoom))
        self.verticalHeader().setFixedWidth(widest + _PADDING)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid():
            self.moved.emit(current.row(), current.column())


class Sign(QWidget):
    """One sign, for the legend."""

    def __init__(self, outcome: Outcome) -> None:
        super().__init__()
        self._outcome = outcome
        self.setFixedSize(theme.scaled(24), theme.scaled(24))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            _paint_sign(painter, QRectF(self.rect()), self._outcome)


class _Signs(QAbstractItemDelegate):
    def __init__(self, grid: Grid, outcome: Callable[[int, int], Outcome]) -> None:
        super().__init__(grid)
        self._outcome = outcome

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell = QRectF(option.rect)
        side = cell.height() - 6
        area = QRectF(cell.right() - side - 3, cell.top() + 3, side, side)
        painter.save()
        _paint_sign(painter, area, self._outcome(index.row(), index.column()))
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setPen(QPen(theme.colour("text"), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(area.adjusted(-2, -2, 2, 2), 8, 8)
        painter.restore()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize()


def _paint_sign(painter: QPainter, area: QRectF, outcome: Outcome) -> None:
    background, colour, icon = _LOOKS[outcome]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if background:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour(background))
        painter.drawRoundedRect(area, 6, 6)
    if icon:
        margin = area.width() / 6
        icons.paint(painter, area.adjusted(margin, margin, -margin, -margin), icon, colour)
    else:
        painter.setPen(theme.colour(colour))
        painter.setFont(theme.font(area.height() * 0.66, bold=bool(background)))
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter, wording.SIGNS[outcome])
