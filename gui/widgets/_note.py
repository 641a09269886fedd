"""One square of the notepad: a digit, or a digit in a place."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from core.i18n import Translator
from gui import theme
from gui.widgets.basics import ENTER_KEYS
from gui.widgets.clue_cells import strike
from gui.widgets.tiles import draw_fitted

_ = Translator("clues")

IN, OUT = "in", "out"

_NEXT = {"": OUT, OUT: IN, IN: ""}
_TYPED = {"+": IN, "-": OUT}
_STEPS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_DIGIT_NAMES = {
    "": _.later("{digit}: not marked"),
    OUT: _.later("{digit}: marked as out"),
    IN: _.later("{digit}: marked as in"),
}
_PLACE_NAMES = {
    "": _.later("{digit} in place {place}: not marked"),
    OUT: _.later("{digit} in place {place}: marked as no"),
    IN: _.later("{digit} in place {place}: marked as yes"),
}
_SHADED_NAME = _.later("{digit} in place {place}: ruled out by your other marks")


class Note(QAbstractButton):
    asked = Signal(str)
    """The mark that is wanted here; empty for none."""
    stepped = Signal(int, int)
    """An arrow key: how far right, and how far down."""

    def __init__(self, parent: QWidget, digit: str, place: int | None, mark: str) -> None:
        super().__init__(parent)
        self.digit, self.place, self.mark = digit, place, mark
        self.shaded = False
        self.lit: theme.Tone | None = None
        self._tone: theme.Tone = "accent"
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setProperty("pressed_twice", True)  # for "yes", so the second press is no slip
        self.clicked.connect(self._cycle)
        self._name()

    def show_mark(self, mark: str, tone: theme.Tone, shaded: bool = False) -> None:
        if (mark, shaded) != (self.mark, self.shaded):
            self.mark, self.shaded = mark, shaded
            self._name()
            self.update()
        if tone != self._tone:
            self._tone = tone
            self.update()

    def light(self, tone: theme.Tone | None) -> None:
        if tone != self.lit:
            self.lit = tone
            self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(event.key()):
            self.stepped.emit(*step)
        elif event.text() in _TYPED:
            self.asked.emit(_TYPED[event.text()])
        elif event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        blank = self.place is not None and not (self._state or self.shaded or self.lit)
        if blank and not (self.underMouse() or self.hasFocus()):
            return  # most squares, and a painter for each would slow a change of turn
        side = min(self.width(), self.height())
        area = QRectF((self.width() - side) / 2, (self.height() - side) / 2, side, side)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            if self.shaded:
                painter.fillRect(self.rect(), theme.colour("outline", 0.28))
            if self.lit:
                self._frame(painter, QPen(theme.colour(self.lit), 2.5), f"{self.lit}_soft")
            elif self.underMouse() and self.isEnabled():
                self._frame(painter, QPen(theme.colour(self._tone), 1.5))
            self._paint_mark(painter, area)
            if self.hasFocus():
                self._frame(painter, QPen(theme.colour("text"), 2, Qt.PenStyle.DashLine))

    @property
    def _state(self) -> str:
        return self.mark if self.mark in (IN, OUT) else ""

    def _cycle(self) -> None:
        self.asked.emit(_NEXT[self._state])

    def _name(self) -> None:
        if self.place is None:
            self.setAccessibleName(_DIGIT_NAMES[self._state](digit=self.digit))
        else:
            name = _SHADED_NAME if self.shaded and not self._state else _PLACE_NAMES[self._state]
            self.setAccessibleName(name(digit=self.digit, place=self.place + 1))

    def _frame(self, painter: QPainter, pen: QPen, fill: str = "") -> None:
        painter.setPen(pen)
        painter.setBrush(theme.colour(fill) if fill else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 4, 4)

    def _paint_mark(self, painter: QPainter, area: QRectF) -> None:
        state, side = self._state, area.height()
        if state == IN:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour(self._tone))
            painter.drawEllipse(area.center(), side * 0.46, side * 0.46)
        elif state == OUT and self.place is None:
            strike(painter, area)
        elif state == OUT:
            pen = QPen(theme.colour("bad"), max(1.5, side * 0.07))
            pen.setCapStyle(Qt.PenCapStyle.RoundCap)
            painter.setPen(pen)
            reach = max(3.0, side * 0.18)
            for arm in (QPointF(reach, reach), QPointF(reach, -reach)):
                painter.drawLine(area.center() - arm, area.center() + arm)
        if state == IN or self.place is None:
            painter.setPen(theme.colour({IN: "on_solid", OUT: "muted"}.get(state, "text")))
            size = min(side * 0.8, 8 + side * 0.42)
            draw_fitted(painter, area.translated(0, size * 0.04), self.digit, size)
