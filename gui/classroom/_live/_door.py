"""How to join, to be read or scanned from the back of the room."""

from urllib.parse import urlsplit

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from core import network
from core.i18n import Translator
from gui import icons, theme
from gui.arena.canvas import CENTRE, panel, write
from gui.widgets.speech import announce, readable, sentences
from gui.widgets.tiles import draw_fitted

_ = Translator("projector")

_WORDS = 0.46
"""The height of the address and the code together, as a share of the width."""


def typed(url: str) -> str:
    """Return an address as it is typed, which needs no scheme."""
    return url.removeprefix("http://")


def host_of(url: str) -> str:
    return urlsplit(url).hostname or ""


class Door(QWidget):
    """The address, the code, and both as a QR code."""

    def __init__(self) -> None:
        super().__init__()
        self.url = ""
        self._locked = False
        self._modules = QImage()
        self._invitation = ""
        self._invitations = _("Scan, or open in a browser"), _("Only on this computer, open")
        self._ask_code, self._say_locked = _("and type the code"), _("Locked")
        self.setMinimumSize(220, 220)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_address(self, url: str, locked: bool) -> None:
        if (url, locked) == (self.url, self._locked):
            return
        self.url, self._locked = url, locked
        self._invitation = self._invitations[network.is_loopback(host_of(url))]
        self._modules = _qr_code(url) if url else QImage()
        address, _slash, code = typed(url).partition("/")
        said = _("Address: {address}", address=address), _("Code: {code}", code=" ".join(code))
        readable(self, sentences(*said, self._say_locked * locked) if url else "")
        announce(self, self.accessibleName())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        words = min(area.width() * _WORDS, area.height() * 0.42)
        unit, margin = words / 100, area.width() * 0.04
        address, _slash, code = typed(self.url).partition("/")

        def line(top: float, height: float) -> QRectF:
            return QRectF(margin, top * unit, area.width() - 2 * margin, height * unit)

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            panel(painter, area, theme.RADIUS, "stage_raised")
            if not self.url:
                return
            write(painter, line(4, 15), self._invitation, 10.5 * unit, "on_stage_muted", CENTRE)
            write(painter, line(48, 15), self._ask_code, 10.5 * unit, "on_stage_muted", CENTRE)
            for text, place, colour in (
                (address, line(18, 30), "on_stage"),
                (code, line(62, 36), "gold"),
            ):
                painter.setPen(theme.colour(colour))  # shrunk and never elided, as it is typed
                draw_fitted(painter, place, text, place.height() * 0.92)
            self._paint_code(painter, area.adjusted(margin, words, -margin, -margin))

    def _paint_code(self, painter: QPainter, room: QRectF) -> None:
        # A whole number of pixels for each module keeps their edges sharp for a camera.
        modules = self._modules.width()
        side = modules * max(1, int(min(room.width(), room.height()) // modules))
        square = QRect(0, 0, side, side)
        square.moveCenter(room.center().toPoint())
        painter.drawImage(square, self._modules)
        if self._locked:  # in the quiet zone's corner, as a pupil who changes device still scans it
            badge = QRectF(
                square.right() - side * 0.08, square.top() - side * 0.1, *[side * 0.18] * 2
            )
            icons.paint_badge(painter, badge, "lock", "warn")


def _qr_code(url: str) -> QImage:
    """Return a QR code with a pixel for each module, dark on light in every theme."""
    import segno

    rows = [bytes(row) for row in segno.make_qr(url, error="l").matrix_iter()]
    side, data = len(rows), b"".join(rows)
    image = QImage(data, side, side, side, QImage.Format.Format_Indexed8).copy()
    image.setColorTable([theme.colour("paper").rgb(), theme.colour("ink").rgb()])
    return image.convertToFormat(QImage.Format.Format_RGB32, Qt.ImageConversionFlag.AutoColor)
