"""The buttons that give a question its picture: from a file, the clipboard or a drop."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QEvent, QMimeData, QObject, Signal
from PySide6.QtGui import QDropEvent, QGuiApplication, QImage, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from core.errors import UserError
from core.i18n import Translator
from core.reading import images
from core.reading.text import read_bytes
from gui.tasks import Task
from gui.widgets.basics import Button, row
from gui.widgets.files import choose_to_open

_ = Translator("banks")

_PATTERNS = "*.png *.jpg *.jpeg *.gif *.webp *.bmp *.tif *.tiff"


class PictureField(QWidget):
    changed = Signal()
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.data = b""
        """The picture as it is stored; empty if there is none."""
        self._task: Task | None = None
        choose = Button(_("Picture…"), self._choose, icon="open")
        paste = Button(_("Paste a picture"), self._paste, icon="copy", icon_only=True)
        self._remove = Button(
            _("Remove the picture"), self._clear, "danger", icon="delete", icon_only=True
        )
        self.setLayout(row((choose, 1), paste, self._remove, gap=6))

    @property
    def busy(self) -> bool:
        return self._task is not None

    def set_data(self, data: bytes) -> None:
        if self._task:
            self._task.cancel()
        self.data, self._task = data, None
        self._remove.setEnabled(bool(data))

    def watch(self, *widgets: QWidget) -> None:
        """Take the pictures that are pasted or dropped on these widgets."""
        for widget in widgets:
            widget.setAcceptDrops(True)
            widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QDropEvent) and _has_picture(event.mimeData()):
            event.acceptProposedAction()
            if event.type() == QEvent.Type.Drop:  # entering and moving are kinds of it
                self._take(event.mimeData())
            return True
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            pasting = event.matches(QKeySequence.StandardKey.Paste)
            copied = QGuiApplication.clipboard().mimeData() if pasting else None
            # Word and Excel offer a picture of whatever text is copied, and the text is meant.
            if copied and _has_picture(copied) and (copied.hasUrls() or not copied.text().strip()):
                self._take(copied)
                return True
        return False

    def _choose(self) -> None:
        choose_to_open(self, _("Picture"), _PATTERNS, self._load)

    def _paste(self) -> None:
        copied = QGuiApplication.clipboard().mimeData()
        if copied and _has_picture(copied):
            self._take(copied)
        else:
            self.refused.emit(_("There is no picture to paste. Copy one first."))

    def _take(self, source: QMimeData) -> None:
        if file := _file(source):
            self._load(file)
        else:
            image = QImage(source.imageData())
            self._scale(lambda: _encoded(image))

    def _load(self, path: Path) -> None:
        self._scale(lambda: read_bytes(path, images.SIZE_LIMIT))

    def _scale(self, read: Callable[[], bytes]) -> None:
        self.set_data(self.data)
        self._task = Task(self, lambda _progress: images.scaled(read()), self._set, self._fail)

    def _clear(self) -> None:
        self._set(b"")

    def _set(self, data: bytes) -> None:
        self.set_data(data)
        self.changed.emit()

    def _fail(self, error: UserError) -> None:
        self._task = None
        self.refused.emit(str(error))


def _file(source: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in source.urls() if url.isLocalFile()), None)


def _has_picture(source: QMimeData) -> bool:
    return source.hasImage() or _file(source) is not None


def _encoded(image: QImage) -> bytes:
    file = QBuffer()
    image.save(file, "PNG")  # type: ignore[call-overload]  # the stubs ask for bytes, which fail
    return bytes(file.data().data())
