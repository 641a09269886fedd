"""Choosing kinds of puzzle by their badges."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from core.i18n import Translator
from core.puzzles import KINDS, find_kind
from core.runs import MIX
from gui import catalog, icons, theme
from gui.widgets._zoom import magnified
from gui.widgets.basics import Button
from gui.widgets.controls import Control
from gui.widgets.tiles import draw_fitted

_ = Translator("puzzles")

_TALL = 96
"""From this height on, a button has its badge above its name and not beside it."""


def kind_titles() -> dict[str, str]:
    return {MIX: _("A mix")} | {name: find_kind(name).title() for name in KINDS}


class KindPicker(Control):
    """Its value is a kind or `MIX`; with `several`, a list of kinds that is empty for the mix."""

    def __init__(self, several: bool = False, mix: bool = True, across: int = 3) -> None:
        super().__init__()
        self._several = several
        self.kinds: Sequence[str] = list(KINDS)
        self.buttons = {
            name: _KindButton(name, title, partial(self._press, name))
            for name, title in kind_titles().items()
            if mix or name != MIX
        }
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(6)
        for index, button in enumerate(self.buttons.values()):
            self._grid.addWidget(button, *divmod(index, across))
        self._show([])

    def value(self) -> Any:
        return list(self._chosen) if self._several else next(iter(self._chosen), MIX)

    def set_value(self, value: Any) -> None:
        names = value if isinstance(value, list) else [value]
        self._show([name for name in KINDS if name in names][: None if self._several else 1])

    def _press(self, name: str) -> None:
        kept = self._chosen if self._several and name != MIX else []
        self._show([each for each in KINDS if (each in kept) != (each == name)])
        self.changed.emit()

    def _show(self, chosen: list[str]) -> None:
        if MIX not in self.buttons:
            chosen = chosen or list(self.kinds[:1])
        self._chosen, self.kinds = chosen, chosen or list(KINDS)
        for name, button in self.buttons.items():
            button.setChecked(name in (chosen or [MIX]))


class _KindButton(Button):
    def __init__(self, name: str, title: str, action: Callable[[], object]) -> None:
        super().__init__(title, action)
        self._entry = catalog.BY_ID.get(name, catalog.BY_ID["practice"])
        self._picture = "shuffle" if name == MIX else self._entry.icon
        self.caption = ""
        self.setCheckable(True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(theme.scaled(theme.TOUCH))

    def set_caption(self, caption: str) -> None:
        self.caption = caption
        self.setAccessibleDescription(caption)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            area, tone = magnified(painter, self).adjusted(2, 2, -2, -2), self._entry.tone
            chosen, tall = self.isChecked(), area.height() + 4 >= theme.scaled(_TALL)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = theme.colour(tone if chosen or self.underMouse() else "border")
            ring = QPen(theme.colour("text"), 3, Qt.PenStyle.DashLine)
            painter.setPen(ring if self.hasFocus() else QPen(edge, 3.5 if chosen else 1.5))
            painter.setBrush(theme.colour(f"{tone}_soft" if chosen else "surface"))
            painter.drawRoundedRect(area, theme.RADIUS, theme.RADIUS)
            if tall:
                self._paint_tall(painter, area)
            else:
                side = min(28, area.width() / 6)
                badge = QRectF(7, area.center().y() - side / 2, side, side)
                icons.paint_badge(painter, badge, "tick" if chosen else self._picture, tone)
                self._paint_name(painter, area.adjusted(side + 6, 0, -2, 0), theme.scaled(14))

    def _paint_tall(self, painter: QPainter, area: QRectF) -> None:
        size = theme.scaled(min(max(15, area.height() / 11), max(14, area.width() / 9), 22))
        name, caption = 2.7 * size, 1.3 * size * bool(self.caption)
        side = min(area.height() - name - 1.3 * size - 12, area.width() * 0.45, 110)
        top = area.top() + (area.height() - side - name - 1.3 * size) / 2 + 4
        badge = QRectF(area.center().x() - side / 2, top, side, side)
        icons.paint_badge(painter, badge, self._picture, self._entry.tone)
        if self.isChecked():
            icons.paint(painter, QRectF(10, 10, 22, 22), "tick", self._entry.tone)
        words = QRectF(area.left() + 4, badge.bottom(), area.width() - 8, name)
        self._paint_name(painter, words, size)
        painter.setPen(theme.colour("muted"))
        below = QRectF(words.left(), words.bottom() - 4, words.width(), caption)
        draw_fitted(painter, below, self.caption, size * 0.92, bold=False)

    def _paint_name(self, painter: QPainter, area: QRectF, size: int) -> None:
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        painter.setPen(theme.colour("text"))
        for pixels in range(size, 9, -1):
            painter.setFont(theme.font(pixels, bold=True))
            if area.contains(painter.boundingRect(area, flags, self.accessibleName())):
                break
        painter.drawText(area, flags, self.accessibleName())
