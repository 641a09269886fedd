"""Ten digits that a player marks as out of the secret, or in it."""

from collections.abc import Mapping
from functools import partial
from typing import Literal

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from core.games.picas_fijas.board import Mark
from core.i18n import Translator
from gui import theme
from gui.widgets.basics import tooltip
from gui.widgets.clue_cells import stamp, strike
from gui.widgets.tiles import Tile, draw_fitted

_ = Translator("picas-fijas")

_NEXT = {Mark.NONE: Mark.OUT, Mark.OUT: Mark.IN, Mark.IN: Mark.NONE}
_LOOKS: dict[Mark, Literal["plain", "empty", "solid"]] = {
    Mark.NONE: "plain",
    Mark.OUT: "empty",
    Mark.IN: "solid",
}
_NAMES = {
    Mark.NONE: _.later("{digit}: not marked"),
    Mark.OUT: _.later("{digit}: marked as out"),
    Mark.IN: _.later("{digit}: marked as in"),
}


class Notepad(QWidget):
    marked = Signal(str, str)
    """A digit, and the mark that a click asks for."""

    def __init__(self) -> None:
        super().__init__()
        self.notes = {digit: _Note(digit) for digit in "1234567890"}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        for index, note in enumerate(self.notes.values()):
            note.clicked.connect(partial(self._cycle, note))
            grid.addWidget(note, *divmod(index, 5))
        self.setAccessibleDescription(_("Click a digit once if it is out, and twice if it is in."))
        tooltip(self, self.accessibleDescription())

    def show_marks(self, marks: Mapping[str, Mark], tone: theme.Tone) -> None:
        for digit, note in self.notes.items():
            note.show_mark(marks.get(digit, Mark.NONE), tone)

    def _cycle(self, note: "_Note", checked: bool = False) -> None:
        self.marked.emit(note.text(), _NEXT[note.mark].value)


class _Note(QAbstractButton):
    """Round, so that it is not taken for a key of the keypad."""

    def __init__(self, digit: str) -> None:
        super().__init__()
        self.mark = Mark.NONE
        self._tone: theme.Tone = "accent"
        self.setText(digit)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_mark(self, mark: Mark, tone: theme.Tone) -> None:
        if (mark, tone) != (self.mark, self._tone):
            self.mark, self._tone = mark, tone
            self.setAccessibleName(_NAMES[mark](digit=self.text()))
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.TOUCH, theme.TOUCH)

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height(), 84)
        area = QRect((self.width() - side) // 2, (self.height() - side) // 2, side, side)
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            stamp(painter, area, _paint_note, Tile(self.text(), self._tone, _LOOKS[self.mark]))
            if self.hasFocus():
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(theme.colour("text"), 3.5))
                painter.drawEllipse(area.adjusted(3, 3, -3, -3))


def _paint_note(painter: QPainter, area: QRectF, tile: Tile) -> None:
    area = area.adjusted(3, 3, -3, -3)
    fill, edge, ink = {
        "plain": ("surface", tile.tone, "text"),
        "empty": ("sunken", "border", "muted"),
        "solid": (tile.tone, tile.tone, "on_solid"),
    }[tile.look]
    line = Qt.PenStyle.DashLine if tile.look == "plain" else Qt.PenStyle.SolidLine
    painter.setPen(QPen(theme.colour(edge), 1.5, line))
    painter.setBrush(theme.colour(fill))
    painter.drawEllipse(area)
    if tile.look == "empty":
        strike(painter, area)
    painter.setPen(theme.colour(ink))
    draw_fitted(painter, area, tile.text, area.height() * 0.48)
