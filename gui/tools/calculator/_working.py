"""The working, set as a page of a textbook: each line with its reason beside it or above it."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from core.i18n import Translator
from core.tools.calculator.explanation import Line
from gui import theme
from gui.tasks import Task
from gui.widgets.formula import Drawing, typesetter
from gui.widgets.table import Index

_ = Translator("calculator")

_MARGIN, _PADDING, _GUTTER = 8, 5, 14
_EQUALS = 1.18
"""The width of “= ” in ems, by which the first line is indented to stand over the others."""
_NARROWEST_REASON = 140
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignVCenter


class WorkingView(QListWidget):
    """A list, so that the arrow keys and a screen reader go through it a line at a time."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: Sequence[Line] = ()
        self.drawings: list[Drawing] = []
        self._task: Task | None = None
        self.setAccessibleName(_("Working"))
        self.setItemDelegate(_LinePainter(self))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_lines(self, lines: Sequence[Line]) -> None:
        """Replace the lines, once the new ones are typeset."""
        if self._task:
            self._task.cancel()
        self._task = None
        if any(line.maths.mathml for line in lines):
            work = typesetter([line.maths for line in lines], "text")
            self._task = Task(self, work, lambda drawings: self._fill(lines, drawings))
        else:
            self._fill(lines, [Drawing(()) for _line in lines])

    def text(self) -> str:
        return "\n".join(self.item(row).text() for row in range(self.count()))

    def _fill(self, lines: Sequence[Line], drawings: list[Drawing]) -> None:
        self.clear()
        self.lines, self.drawings = lines, drawings
        for maths, reason in lines:
            self.addItem(f"{maths.text}\t{reason}".rstrip().replace("\N{NO-BREAK SPACE}", " "))


class _LinePainter(QStyledItemDelegate):
    def __init__(self, view: WorkingView) -> None:
        super().__init__(view)
        self._view = view
        self._reason_font, self._plain_font = theme.font("small"), theme.font("body", bold=True)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        maths, reason = self._areas(index.row())
        return QSize(self._view.viewport().width(), (maths | reason).height() + 2 * _PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, whole = index.row(), option.rect
        line, drawing = self._view.lines[row], self._view.drawings[row]
        left, top = whole.left() + _MARGIN, whole.top() + _PADDING
        maths, reason = (area.translated(left, top) for area in self._areas(row))
        painter.save()
        if row:
            painter.setPen(theme.colour("sunken"))
            painter.drawLine(left, whole.top(), whole.right() - _MARGIN, whole.top())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QPen(theme.colour("accent"), 2))
            painter.drawRoundedRect(QRectF(whole).adjusted(1, 1, -1, -1), 8, 8)
        painter.setPen(theme.colour("muted"))
        painter.setFont(self._reason_font)
        painter.drawText(reason, _WRAPPED, line.reason)
        if drawing:
            drawing.paint(painter, QRectF(maths), self._em(), Qt.AlignmentFlag.AlignLeft)
        else:
            painter.setPen(theme.colour("text"))
            painter.setFont(self._plain_font)
            painter.drawText(maths, _WRAPPED, line.maths.text)
        painter.restore()

    def _em(self) -> int:
        """The maths grows with the window, to be read from a projector."""
        return theme.scaled(min(30, max(19, self._view.width() / 22)))

    def _areas(self, row: int) -> tuple[QRect, QRect]:
        """Return where a line's maths goes, and where its reason does."""
        view, em = self._view, self._em()
        # As if the scroll bar were there, since Qt keeps the heights when it appears.
        bar = view.verticalScrollBar().sizeHint().width()
        room = view.maximumViewportSize().width() - bar - _MARGIN
        line, drawing = view.lines[row], view.drawings[row]
        indent = round(_EQUALS * em) if drawing and row == 0 and len(view.lines) > 1 else 0
        if drawing:
            tall = round(drawing.size(em, room - indent).height())
        else:
            tall = _height(self._plain_font, line.maths.text, room)
        if not line.reason:
            return QRect(indent, 0, room - indent, tall), QRect()
        # The reasons share a column, but one whose maths would reach into it goes above.
        limit = room - theme.scaled(_NARROWEST_REASON) - _GUTTER
        if drawing and drawing.size(em, room).width() <= limit:
            widths = (each.size(em, room).width() for each in view.drawings[1:] if each)
            column = round(max(width for width in widths if width <= limit)) + _GUTTER
            tall = max(tall, _height(self._reason_font, line.reason, room - column))
            return QRect(0, 0, room, tall), QRect(column, 0, room - column, tall)
        above = _height(self._reason_font, line.reason, room)
        return QRect(0, above + 2, room, tall), QRect(0, 0, room, above)


def _height(font: QFont, text: str, width: int) -> int:
    room = QRect(0, 0, width, 0)
    return QFontMetrics(font).boundingRect(room, Qt.TextFlag.TextWordWrap, text).height()
