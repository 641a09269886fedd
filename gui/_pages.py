"""Shows a PDF page by page, as PDFium draws it."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QWidget

from core import formats
from core.i18n import Translator
from core.printing._page import KEY_TITLE
from gui import theme
from gui.tasks import Task
from gui.widgets.basics import Button, Elided, column, row
from gui.widgets.speech import announce, readable

_ = Translator("printing")

_PDFIUM = threading.Lock()  # it allows one call at a time, even on different documents
_MARGIN = 8
_TURNS: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_PageUp: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_PageDown: 1,
}


class Document:
    """A PDF in memory. Make it and `render` it off the window's thread."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        with self._opened() as pdf:
            self.count: int = len(pdf)
            self.shape: tuple[float, float] = pdf.get_page_size(0)
            marks = (mark for mark in pdf.get_toc() if mark.get_title() == KEY_TITLE())
            self.first_key: int = max((m.get_dest().get_index() for m in marks), default=self.count)
            """The page where the answers begin; `count` if there are none."""

    def render(self, index: int, width: int) -> tuple[QImage, str]:
        """Return a page's picture, so many pixels wide, and its text."""
        with self._opened() as pdf:
            page = pdf[index]
            with closing(page.render(width / page.get_width(), rev_byteorder=True)) as bitmap:
                size = bitmap.width, bitmap.height, bitmap.stride
                picture = QImage(bytes(bitmap.buffer), *size, QImage.Format.Format_RGB888).copy()
            return picture, page.get_textpage().get_text_bounded()

    @contextmanager
    def _opened(self) -> Iterator[Any]:
        """Nothing outlives the lock, or the garbage collector would close it from any thread."""
        with _PDFIUM:
            import pypdfium2  # type: ignore[import-untyped]

            with closing(pypdfium2.PdfDocument(self.data)) as pdf:
                yield pdf


class Pages(QWidget):
    """One page of a `Document`, whole or enlarged, over the buttons that turn it."""

    key_shown = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.document: Document | None = None
        self.index = 0
        self._task: Task | None = None
        self.view = _View()
        self.view.resized.connect(self._render)
        self.view.clicked.connect(self._zoom)
        self.view.turned.connect(self.turn)
        self.place = Elided(bold=True, centre=True)
        self._back = Button(_("Previous page"), lambda: self.turn(-1), icon="back", icon_only=True)
        self._next = Button(_("Next page"), lambda: self.turn(1), icon="next", icon_only=True)
        for button in (self._back, self._next):
            button.setAutoRepeat(True)
        large_text = theme.scaled(100) > 100
        self._key = Button(_("See the key"), self._to_key, icon="eye", icon_only=large_text)
        self._zoomer = Button(_("Enlarge"), self._zoom, icon="zoom-in", icon_only=True)
        bar = row(self._back, (self.place, 1), self._next, self._key, self._zoomer, gap=6)
        self.setLayout(column((self.view, 1), bar, gap=6))
        self.clear()

    def show_document(self, document: Document) -> None:
        """Stay on the same page if it is still there, but never fall from a sheet into the key."""
        before, self.document = self.document, document
        if before and self.index >= before.first_key and document.first_key < document.count:
            self._go(document.first_key + self.index - before.first_key)
        else:
            self._go(min(self.index, document.first_key - 1))

    def show_draft(self, document: Document) -> None:
        """Show its first page, faded."""
        self.view.shape = document.shape
        self._render_page(document, 0)

    def outdate(self) -> None:
        """Fade the page, and keep it still, while others are being made."""
        self._stop()
        self.view.faded = True
        self.view.viewport().update()

    def clear(self) -> None:
        self.outdate()
        self.document, self.index = None, 0
        self.view.show_picture(QImage())
        self.place.setText("")
        self._key.hide()
        readable(self.view, "")
        for button in (self._back, self._next, self._zoomer):
            button.setEnabled(False)

    def turn(self, pages: int) -> None:
        if not self.view.faded:
            self._go(self.index + pages)

    def _to_key(self) -> None:
        if self.document:
            self.turn(self.document.first_key - self.index)

    def _go(self, index: int) -> None:
        assert self.document
        count = self.document.count
        self.index = max(0, min(index, count - 1))
        numbers = {"n": formats.number(self.index + 1), "total": formats.number(count)}
        place = _("Page {n} of {total}", **numbers)
        if place != self.place.text():
            announce(self, place)
        self.place.setText(place)
        readable(self.view, _("Preview: {page}", page=place))
        for button in (self._back, self._next):
            button.setEnabled(count > 1)  # at either end too, or the focus would jump away
        self._zoomer.setEnabled(True)
        self._key.setVisible(self.document.first_key < count)
        self.view.faded, self.view.shape = False, self.document.shape
        self._render()
        if self.index >= self.document.first_key:
            self.key_shown.emit()

    def _zoom(self) -> None:
        enlarged = self.view.enlarged = not self.view.enlarged
        self._zoomer.setText(_("Show the whole page") if enlarged else _("Enlarge"))
        self._zoomer.set_icon("zoom-out" if enlarged else "zoom-in")
        self.view.arrange()
        self._render()

    def _stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    def _render(self) -> None:
        if self.document and not self.view.faded:
            self._render_page(self.document, self.index)

    def _render_page(self, document: Document, index: int) -> None:
        self._stop()
        width = round(self.view.paper().width() * self.devicePixelRatioF())
        self._task = Task(self, lambda _progress: document.render(index, width), self._rendered)

    def _rendered(self, page: tuple[QImage, str]) -> None:
        self._task = None
        self.view.show_picture(page[0])
        self.view.setAccessibleDescription(" ".join(page[1].split()))


class _View(QAbstractScrollArea):
    resized, clicked, turned = Signal(), Signal(), Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.picture = QImage()
        self.shape = (1.0, 1.414)
        self.enlarged = self.faded = False
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(40)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def show_picture(self, picture: QImage) -> None:
        self.picture = picture
        self.arrange()

    def paper(self) -> QRect:
        """Return where the page lies in the viewport."""
        room = self.viewport().size() - QSize(2 * _MARGIN, 2 * _MARGIN)
        width, height = self.shape
        scale = min(room.width() / width, room.width() if self.enlarged else room.height() / height)
        size = QSize(round(width * scale), round(height * scale)).expandedTo(QSize(1, 1))
        top = _MARGIN - self.verticalScrollBar().value()
        return QRect(QPoint((self.viewport().width() - size.width()) // 2, top), size)

    def arrange(self) -> None:
        policies = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            policies.ScrollBarAlwaysOn if self.enlarged else policies.ScrollBarAlwaysOff
        )
        bar, height = self.verticalScrollBar(), self.viewport().height()
        bar.setRange(0, max(0, self.paper().height() + 2 * _MARGIN - height))
        bar.setPageStep(height)
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()
        self.resized.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("muted", 0.22))
            painter.drawRoundedRect(self.viewport().rect(), 8, 8)
            painter.setOpacity(0.6 if self.faded else 1)
            painter.drawImage(self.paper(), self.picture)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and not self.picture.isNull():
            share = (event.position().y() - self.paper().top()) / self.paper().height()
            self.clicked.emit()
            self.verticalScrollBar().setValue(
                round(share * self.paper().height() - event.position().y())
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _TURNS:
            self.turned.emit(_TURNS[event.key()])
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.turned.emit(-1_000_000 if event.key() == Qt.Key.Key_Home else 1_000_000)
        elif event.key() == Qt.Key.Key_Space:
            self.clicked.emit()
        else:
            super().keyPressEvent(event)
