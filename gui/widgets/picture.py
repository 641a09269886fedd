"""One of the pictures that ship with Ingenio, as large as its room allows."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from core import pictures
from gui import theme
from gui.widgets.speech import readable

_LARGEST = 360


class PictureView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name = ""
        self._renderer = QSvgRenderer(self)
        self.setMinimumSize(72, 72)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_picture(self, name: str, spoken: str) -> None:
        """Show a picture of `core.pictures`, or none. A screen reader says `spoken` for it."""
        if name and name != self.name:
            self._renderer.load(pictures.svg(name))
        self.name = name
        readable(self, spoken)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(160, 160)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.name:
            return
        side = min(self.width(), self.height(), _LARGEST)
        card = QRectF((self.width() - side) / 2, (self.height() - side) / 2, side, side)
        margin = side * 0.1
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("picture"))
            painter.drawRoundedRect(card, side * 0.18, side * 0.18)
            self._renderer.render(painter, card.adjusted(margin, margin, -margin, -margin))
