"""The keys with which a learner answers. Each shows whether it turned out right or wrong."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QWidget

from core.i18n import Translator
from gui import icons, theme
from gui.widgets._zoom import zoom_of
from gui.widgets.basics import clear
from gui.widgets.keypad import Key
from gui.widgets.tiles import Tile, paint_tile

_ = Translator("picas-coach")

_ACROSS, _LARGEST, _BADGE = 5, 76, 16


class _Choice(Key):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._right: bool | None = None
        self.setMaximumSize(_LARGEST, _LARGEST)

    def judge(self, right: bool) -> None:
        self._right = right
        name = _.later("{choice}: right") if right else _.later("{choice}: wrong")
        self.setAccessibleName(name(choice=self.text()))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._right is None:
            super().paintEvent(event)
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            area, badge = QRectF(self.rect()), QRectF(self.width() - _BADGE - 4, 4, _BADGE, _BADGE)
            if self._right:
                paint_tile(painter, area, Tile(self.text(), "good", "solid"))
                icons.paint(painter, badge, "tick", "on_solid")
            else:
                paint_tile(painter, area, Tile(self.text(), "bad", "soft"))
                icons.paint(painter, badge, "cross", "bad")
            if self.hasFocus():
                painter.setPen(QPen(theme.colour("text"), 2, Qt.PenStyle.DashLine))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), 12, 12)


class Choices(QWidget):
    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.keys: list[_Choice] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(8)

    def offer(self, labels: Sequence[str]) -> None:
        clear(self._grid)
        self.keys = [_Choice(label) for label in labels]
        across = len(labels) if len(labels) <= _ACROSS else (len(labels) + 1) // 2
        for index, key in enumerate(self.keys):
            key.setMinimumHeight(round(key.minimumHeight() * zoom_of(self)))
            key.clicked.connect(partial(self._pick, index))
            self._grid.addWidget(key, *divmod(index, across))
        self.setMaximumWidth(round(across * (_LARGEST + 8) * zoom_of(self)))

    def _pick(self, index: int, checked: bool = False) -> None:
        self.picked.emit(index)
