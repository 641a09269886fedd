"""A read-only table of text. Only the rows in view are asked for, so it can be any length."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QHeaderView,
    QStyle,
    QStyleOptionViewItem,
    QTableView,
)

from gui import theme
from gui.widgets._zoom import zoom_of

_ROW_HEIGHT = 30
_PADDING = 9
_TOP = QModelIndex()
Index = QModelIndex | QPersistentModelIndex


class Cell(NamedTuple):
    """Text in bold and in a colour."""

    text: str
    tone: theme.Tone


Rows = Sequence[Sequence[str | Cell]]


class _Model(QAbstractTableModel):
    def __init__(self, table: "Table", headers: Sequence[str], right: Collection[int]) -> None:
        super().__init__(table)
        self.headers, self.right = headers, right
        self.rows: Rows = ()
        self.names: Sequence[str] = ()
        self.length = 0

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else self.length

    def columnCount(self, parent: Index = _TOP) -> int:
        return len(self.headers)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            cell = self.rows[index.row()][index.column()]
            return cell.text if isinstance(cell, Cell) else cell
        if role == Qt.ItemDataRole.AccessibleTextRole and self.names:  # Orca skips a row's header
            return f"{self.names[index.row()]}: {self.data(index)}"
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Horizontal:
            if role == Qt.ItemDataRole.DisplayRole:
                return self.headers[section]
            if role == Qt.ItemDataRole.TextAlignmentRole:
                return self.alignment(section)
        elif role == Qt.ItemDataRole.DisplayRole and section < len(self.names):
            return self.names[section]
        return None

    def alignment(self, column: int) -> Qt.AlignmentFlag:
        side = Qt.AlignmentFlag.AlignRight if column in self.right else Qt.AlignmentFlag.AlignLeft
        return side | Qt.AlignmentFlag.AlignVCenter


class _Cells(QAbstractItemDelegate):
    """Paints each cell as one line, in a fraction of the time that the style sheet would take."""

    def __init__(self, model: _Model) -> None:
        super().__init__(model)
        self._model = model
        self.set_zoom(1)

    def set_zoom(self, zoom: float) -> None:
        size = theme.scaled(theme.SIZES["body"]) * zoom
        self._fonts = [theme.font(size, bold) for bold in (False, True)]
        self._metrics = [QFontMetrics(font) for font in self._fonts]

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        text, colour, bold = self._read(index)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, theme.colour("accent_soft"))
            colour = "text"
        area = option.rect.adjusted(_PADDING, 0, -_PADDING, 0)
        painter.setFont(self._fonts[bold])
        painter.setPen(theme.colour(colour))
        text = self._metrics[bold].elidedText(text, Qt.TextElideMode.ElideRight, area.width())
        painter.drawText(area, self._model.alignment(index.column()), text)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        text, _colour, bold = self._read(index)
        width = self._metrics[bold].horizontalAdvance(text) + 2 * _PADDING + 1
        return QSize(width, theme.scaled(_ROW_HEIGHT))

    def _read(self, index: Index) -> tuple[str, str, bool]:
        cell = self._model.rows[index.row()][index.column()]
        text, colour = cell if isinstance(cell, Cell) else (cell, "text")
        return text.replace("\n", " "), colour, isinstance(cell, Cell)


class Table(QTableView):
    """`right` names the columns of numbers, and `wide` those that share the spare width.

    With `whole` it is as tall as its rows, for use within something that scrolls.
    """

    def __init__(
        self,
        name: str,
        headers: Sequence[str],
        rows: Rows = (),
        *,
        right: Collection[int] = (),
        wide: Collection[int] = (0,),
        whole: bool = False,
    ) -> None:
        super().__init__()
        self._model = _Model(self, headers, right)
        self._wide, self._whole = wide, whole
        self.setModel(self._model)
        self._painter = _Cells(self._model)
        self.setItemDelegate(self._painter)
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(theme.scaled(_ROW_HEIGHT))
        header = self.horizontalHeader()
        header.setFont(theme.font("small", bold=True))
        header.setFixedHeight(theme.scaled(_ROW_HEIGHT))
        header.setSectionsClickable(False)
        header.setResizeContentsPrecision(12)
        header.setMinimumSectionSize(theme.scaled(56))
        for column in wide:
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        self.set_rows(rows)

    @property
    def rows(self) -> Rows:
        return self._model.rows

    def set_rows(self, rows: Rows, headers: Sequence[str] | None = None) -> None:
        """Show other rows: a list, or any sequence that makes them on demand."""
        self._model.beginResetModel()
        self._model.rows, self._model.length = rows, len(rows)
        self._model.headers = headers or self._model.headers
        self._model.endResetModel()
        self._fit_to_rows()

    def name_rows(self, names: Sequence[str]) -> None:
        """Head each row with a name, which stays in view while the columns scroll."""
        self._model.names = names
        self.verticalHeader().setSectionsClickable(False)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().show()

    def set_zoom(self, zoom: float) -> None:
        self._painter.set_zoom(zoom)
        height, header = round(theme.scaled(_ROW_HEIGHT) * zoom), self.horizontalHeader()
        self.verticalHeader().setDefaultSectionSize(height)
        for part in (header, header.viewport()):  # under a style sheet, fonts are not inherited
            part.setFont(theme.font(theme.scaled(theme.SIZES["small"]) * zoom, bold=True))
        header.setFixedHeight(height)
        self._fit_to_rows()

    def _fit_to_rows(self) -> None:
        zoom = zoom_of(self)
        for column in range(len(self._model.headers)):
            if column not in self._wide:
                self.resizeColumnToContents(column)
                self.setColumnWidth(column, min(self.columnWidth(column) + 14, round(300 * zoom)))
        if self._whole:
            self.setFixedHeight((len(self.rows) + 1) * round(theme.scaled(_ROW_HEIGHT) * zoom) + 10)

    def texts(self, row: int) -> list[str]:
        """Return a row as it reads."""
        return [cell.text if isinstance(cell, Cell) else cell for cell in self.rows[row]]
