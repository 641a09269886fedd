"""Round buttons in rows, of which one is chosen: a face or a colour."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from gui import icons, theme
from gui.widgets._zoom import magnified
from gui.widgets.basics import ARROW_STEPS, Button, tooltip
from gui.widgets.controls import Control

Paint = Callable[[Any, QPainter, QRectF], None]
_SIDE = 56


class Swatches(Control):
    """Tab stops at the chosen one, and the arrow keys choose another."""

    def __init__(self, name: str, choices: Mapping[Any, str], across: int, paint: Paint) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._across = across
        self.buttons: dict[Any, Button] = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        for index, (value, text) in enumerate(choices.items()):
            button = _Swatch(f"{name}: {text}", partial(self._pick, value), partial(paint, value))
            tooltip(button, text)
            button.installEventFilter(self)
            grid.addWidget(button, *divmod(index, across))
            self.buttons[value] = button
        self.set_value(next(iter(choices)))

    def value(self) -> Any:
        return self._value

    def set_value(self, value: Any) -> None:
        if value in self.buttons:
            self._value = value
            for offered, button in self.buttons.items():
                button.setChecked(offered == value)
                policy = Qt.FocusPolicy.TabFocus if offered == value else Qt.FocusPolicy.NoFocus
                button.setFocusPolicy(policy)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = event.type() == QEvent.Type.KeyPress
        if not (pressed and isinstance(event, QKeyEvent) and event.key() in ARROW_STEPS):
            return False
        values, step = list(self.buttons), ARROW_STEPS[event.key()]
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and len(values) > self._across:
            step *= self._across
        value = values[(values.index(self._value) + step) % len(values)]
        self.buttons[value].setFocus(Qt.FocusReason.TabFocusReason)
        self._pick(value)
        return True

    def _pick(self, value: Any) -> None:
        self.set_value(value)
        self.changed.emit()


class _Swatch(Button):
    def __init__(
        self, name: str, action: Callable[[], None], paint: Callable[[QPainter, QRectF], None]
    ) -> None:
        super().__init__("", action)
        self._paint = paint
        self.setAccessibleName(name)
        self.setCheckable(True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setMinimumWidth(_SIDE)
        self.setFixedHeight(_SIDE)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            area = QRectF((magnified(painter, self).width() - _SIDE) / 2, 0, _SIDE, _SIDE)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.isChecked() or self.underMouse():
                line = Qt.PenStyle.DashLine if self.hasFocus() else Qt.PenStyle.SolidLine
                painter.setPen(
                    QPen(theme.colour("text" if self.isChecked() else "outline"), 2, line)
                )
                painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), theme.RADIUS, theme.RADIUS)
            self._paint(painter, area.adjusted(4, 4, -4, -4))
            if self.isChecked():
                corner = QRectF(area.right() - 20, area.bottom() - 20, 20, 20)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(theme.colour("text"))
                painter.drawEllipse(corner)
                icons.paint(painter, corner.adjusted(3, 3, -3, -3), "tick", "surface")
