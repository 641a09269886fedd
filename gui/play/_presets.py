"""The large buttons of the setup screen that each choose several options at once."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from gui import icons, theme
from gui.play.fields import Preset
from gui.widgets._zoom import magnified, zoom_of
from gui.widgets.basics import Button
from gui.widgets.tiles import Tile, draw_fitted, paint_tile

_TONES: tuple[theme.Tone, ...] = ("good", "accent", "pink", "teal")
_SHORTEST, _TALLEST = 130, 270
_MOST_IN_A_ROW = 4
_SHORTEST_OF_TWO_ROWS = 84


class Presets(QWidget):
    picked = Signal(object)
    insisted = Signal()
    """One was double-clicked."""

    def __init__(self, presets: Sequence[Preset]) -> None:
        super().__init__()
        self.buttons = [
            _PresetButton(preset, _TONES[index % len(_TONES)])
            for index, preset in enumerate(presets)
        ]
        for button in self.buttons:
            button.clicked.connect(partial(self._pick, button.preset))
            button.double_clicked.connect(self.insisted)
        count = len(self.buttons)
        across = count if count <= _MOST_IN_A_ROW else -(-count // 2)
        self._compact = False
        self._rows = 1 if across == count else 2
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(theme.GAP // self._rows)
        for index, button in enumerate(self.buttons):
            grid.addWidget(button, *divmod(index, across))
            grid.setColumnStretch(index % across, 1)

    def show_options(self, values: Mapping[str, Any], locked: Collection[str]) -> Preset | None:
        """Mark the preset that these values amount to, and return it."""
        for button in self.buttons:
            own = button.preset.options
            button.setChecked(all(values.get(key, value) == value for key, value in own.items()))
            button.setEnabled(not any(key in locked for key in own))
        return next((button.preset for button in self.buttons if button.isChecked()), None)

    def set_compact(self, compact: bool) -> None:
        self._compact = compact
        shortest = _SHORTEST if self._rows == 1 else _SHORTEST_OF_TWO_ROWS
        low, high = (theme.TOUCH, theme.TOUCH) if compact else (shortest, _TALLEST)
        gaps = (self._rows - 1) * theme.GAP // 2
        self.setMinimumHeight(theme.scaled(low * zoom_of(self)) * self._rows + gaps)
        self.setMaximumHeight(theme.scaled(high * zoom_of(self)) * self._rows + gaps)

    def set_zoom(self, zoom: float) -> None:
        self.set_compact(self._compact)

    def _pick(self, preset: Preset, checked: bool = False) -> None:
        self.picked.emit(preset)


class _PresetButton(Button):
    double_clicked = Signal()

    def __init__(self, preset: Preset, tone: theme.Tone) -> None:
        super().__init__(preset.name)
        self.preset, self._tone = preset, tone
        self.setAccessibleDescription(preset.detail)
        self.setCheckable(True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(200, theme.TOUCH)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # Only if the first half was here too, and not on a button of the screen before.
        if Button._last_pressed == id(self):
            self.double_clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            area, chosen = magnified(painter, self).adjusted(2, 2, -2, -2), self.isChecked()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() or chosen else 0.45)
            edge = self._tone if chosen or (self.underMouse() and self.isEnabled()) else "border"
            pen = QPen(theme.colour(edge), 3.5 if chosen else 1.5)
            ring = QPen(theme.colour("text"), 3, Qt.PenStyle.DashLine)
            painter.setPen(ring if self.hasFocus() else pen)
            painter.setBrush(theme.colour(f"{self._tone}_soft" if chosen else "surface"))
            painter.drawRoundedRect(area, theme.RADIUS, theme.RADIUS)
            if chosen:
                icons.paint(painter, QRectF(12, 12, 24, 24), "tick", self._tone)
            painter.setPen(theme.colour(self._tone))
            if self.height() / zoom_of(self) + 1 < theme.scaled(_SHORTEST_OF_TWO_ROWS):
                draw_fitted(painter, area.adjusted(36, 0, -36, 0), self.text(), theme.scaled(20))
            else:
                self._paint_large(painter, area.adjusted(12, 0, -12, 0))

    def _paint_large(self, painter: QPainter, area: QRectF) -> None:
        def band(top: float, height: float) -> QRectF:
            return QRectF(area.left(), area.height() * top, area.width(), area.height() * height)

        name = band(0.1, 0.24)
        draw_fitted(painter, name.adjusted(26, 0, -26, 0), self.text(), name.height() * 0.72)
        painter.setPen(theme.colour("text"))
        detail = band(0.74, 0.18)
        size = max(theme.scaled(theme.SIZES["small"]), detail.height() * 0.6)
        draw_fitted(painter, detail, self.preset.detail, size, bold=False)
        texts, middle = self.preset.tiles, band(0.39, 0.3)
        pitch = min(middle.height(), middle.width() / max(1, len(texts)))
        tall = min(middle.height(), pitch * 1.2)
        left, top = middle.center().x() - pitch * len(texts) / 2, middle.center().y() - tall / 2
        for index, text in enumerate(texts):
            place = QRectF(left + (index + 0.05) * pitch, top, pitch * 0.9, tall)
            paint_tile(painter, place, Tile(text, self._tone))
