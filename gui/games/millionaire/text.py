"""Text that wraps, even inside a long word, and takes the largest size that fits."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from core import maths_text
from gui import theme
from gui.widgets.maths_label import Paragraph as Paragraph
from gui.widgets.speech import readable

SMALLEST = theme.SIZES["small"]
"""What does not fit at this size scrolls."""


def largest(size: float, fits: Callable[[int], bool]) -> int:
    """Return the greatest size up to `size` that `fits`, and never less than `SMALLEST`."""
    low, high = SMALLEST, round(size)
    if high <= low or fits(high):
        return max(low, high)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if fits(middle) else (low, middle)
    return low


def fitted(
    text: str, size: float, area: QRectF, bold: bool = True, centre: bool = True
) -> Paragraph:
    """Return text at `size`, or as much smaller as `area` needs."""

    def lay_out(size: int) -> Paragraph:
        return Paragraph(text, size, area.width(), bold, centre)

    return lay_out(largest(size, lambda size: lay_out(size).height <= area.height()))


class Scroller(QScrollArea):
    """A see-through area whose `content` is sized by its owner, and scrolls if it is taller."""

    def __init__(self, parent: QWidget, content: QWidget) -> None:
        super().__init__(parent)
        self.content = content
        content.setObjectName("scrolled")
        self.setWidget(content)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def bar_width(self) -> int:
        return self.verticalScrollBar().sizeHint().width()

    @property
    def overflows(self) -> bool:
        return self.content.height() > self.height()


class _Page(QWidget):
    paragraph: Paragraph | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.paragraph:
            with QPainter(self) as painter:
                painter.setPen(theme.colour("on_stage"))
                self.paragraph.draw(painter, QRectF(self.rect()))


class Caption(Scroller):
    """A text of any length on the stage."""

    def __init__(self, parent: QWidget, centre: bool = True, bold: bool = False) -> None:
        self._page = _Page()
        super().__init__(parent, self._page)
        self.text, self._size, self._style = "", 0.0, (bold, centre)

    def show_text(self, text: str, size: float) -> None:
        if (text, size) == (self.text, self._size):
            return
        self.text, self._size = text, size
        readable(self, maths_text.plain(text))
        self.verticalScrollBar().setValue(0)
        self.refit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refit()
        super().resizeEvent(event)

    def refit(self) -> None:
        width = self.width()
        paragraph = fitted(self.text, self._size, QRectF(self.rect()), *self._style)
        if paragraph.height > self.height():
            width -= self.bar_width
            paragraph = Paragraph(self.text, SMALLEST, width, *self._style)
        self._page.paragraph = paragraph
        self._page.resize(width, max(self.height(), int(paragraph.height)))
        self._page.update()
