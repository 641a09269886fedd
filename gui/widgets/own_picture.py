"""A user's picture, as large as its room allows, and enlarged at a click."""

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QHideEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from core.i18n import Translator
from gui import icons, theme
from gui.widgets._zoom import fits_itself
from gui.widgets.basics import ENTER_KEYS, discard, tooltip

_ = Translator("puzzles")

_FRAME, _BADGE, _MARGIN = 5, 26, 12
_MOST_IN_PLACE, _MOST_ENLARGED = 2.5, 6.0
"""How many times its own size a small picture may be drawn, before it is only a blur."""


class _Framed(QAbstractButton):
    """A button that draws a picture on a light card, as a transparent one may be all black."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.image = QImage()
        self._scaled = QPixmap()
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Count a double click once, or it would open the picture and close it again."""

    def _card(self, room: QRectF, most: float) -> QRectF:
        inner = room.size() - QSizeF(2 * _FRAME, 2 * _FRAME)
        inner = inner.boundedTo(QSizeF(self.image.size()) * most).expandedTo(QSizeF(1, 1))
        size = QSizeF(self.image.size()).scaled(inner, Qt.AspectRatioMode.KeepAspectRatio)
        card = QRectF(0, 0, size.width() + 2 * _FRAME, size.height() + 2 * _FRAME)
        card.moveCenter(room.center())
        return QRectF(card.toRect())

    def _paint_card(self, painter: QPainter, card: QRectF) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("picture"))
        painter.drawRoundedRect(card, 8, 8)
        area, ratio = card.adjusted(_FRAME, _FRAME, -_FRAME, -_FRAME), self.devicePixelRatioF()
        pixels = (area.size() * ratio).toSize().expandedTo(QSize(1, 1))
        if self._scaled.size() != pixels:  # a painter's own scaling loses thin lines
            smooth = Qt.TransformationMode.SmoothTransformation
            scaled = self.image.scaled(pixels, Qt.AspectRatioMode.IgnoreAspectRatio, smooth)
            self._scaled = QPixmap.fromImage(scaled)
        self._scaled.setDevicePixelRatio(ratio)
        painter.drawPixmap(area.topLeft(), self._scaled)


class OwnPictureView(_Framed):
    """Shows PNG or JPEG bytes, or says that the picture is missing.

    It is enlarged over `cover`, or else over its window. That is no dialog, so a game's clock runs
    on, and whatever hides the picture, such as a pause, hides the enlargement too.
    """

    def __init__(self, parent: QWidget | None = None, cover: QWidget | None = None) -> None:
        super().__init__(parent)
        self.enlarged: QAbstractButton | None = None
        self._cover = cover
        self._data: bytes | None = None
        self._focus_before: QWidget | None = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumSize(72, 56)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.clicked.connect(self.enlarge)
        self.show_picture(b"")

    def show_picture(self, data: bytes, spoken: str = "") -> None:
        """Show a picture, or with no bytes its absence. A screen reader says `spoken` for it."""
        if data != self._data:
            self.shrink()
            self._data, self._scaled = data, QPixmap()
            self.image = QImage.fromData(data) if data else QImage()
        missing = self.image.isNull()
        name = _("The picture is missing") if missing else spoken or _("The question's picture")
        self.setAccessibleName(name)
        tooltip(self, "" if missing else _("Enlarge the picture"))
        self.setCursor(Qt.CursorShape.ArrowCursor if missing else Qt.CursorShape.PointingHandCursor)
        self.update()

    def width_at(self, height: int) -> int:
        """Return the width that it fills when it is this tall, with room for its badge."""
        if self.image.isNull():
            return theme.scaled(170)
        card = self._card(QRectF(0, 0, 100_000, height), _MOST_IN_PLACE)
        return round(card.width()) + 2 * (_BADGE + 4)

    def enlarge(self) -> None:
        if self.enlarged or self.image.isNull():
            return
        self._focus_before = self.window().focusWidget()
        self.enlarged = _Enlarged(self._cover or self.window(), self.image)
        self.enlarged.clicked.connect(self.shrink)
        self.destroyed.connect(self.enlarged.deleteLater)
        self.enlarged.show()
        self.enlarged.setFocus()

    def shrink(self) -> None:
        enlarged, self.enlarged = self.enlarged, None
        if enlarged:
            # Looked for among the living, as it may have been deleted meanwhile.
            if enlarged.hasFocus() and self._focus_before in self.window().findChildren(QWidget):
                assert self._focus_before
                self._focus_before.setFocus()
            discard(enlarged)

    def sizeHint(self) -> QSize:
        return QSize(240, 160)

    def hideEvent(self, event: QHideEvent) -> None:
        self.shrink()

    def paintEvent(self, event: QPaintEvent) -> None:
        room = QRectF(self.rect())
        with QPainter(self) as painter:
            if self.image.isNull():
                card = self._paint_absence(painter, room)
            else:
                self._paint_card(painter, card := self._card(room, _MOST_IN_PLACE))
                # Beside the picture where there is room, so that it hides no label of a diagram.
                left = min(card.right() + 4, room.right() - _BADGE)
                badge = QRectF(left, card.bottom() - _BADGE, _BADGE, _BADGE)
                icons.paint_badge(painter, badge, "zoom-in", "accent")
            if self.hasFocus():
                painter.setBrush(Qt.BrushStyle.NoBrush)
                for colour, line in (
                    ("surface", Qt.PenStyle.SolidLine),
                    ("text", Qt.PenStyle.DashLine),
                ):
                    painter.setPen(QPen(theme.colour(colour), 3, line))
                    painter.drawRoundedRect(card.adjusted(2, 2, -2, -2), 8, 8)

    def _paint_absence(self, painter: QPainter, room: QRectF) -> QRectF:
        card = QRectF(0, 0, min(room.width(), theme.scaled(240)), min(room.height(), 72))
        card.moveCenter(room.center())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("warn_soft"))
        painter.drawRoundedRect(card, 8, 8)
        painter.setPen(theme.colour("text"))
        painter.setFont(theme.font("small", bold=True))
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        painter.drawText(card.adjusted(4, 0, -4, 0), flags, self.accessibleName())
        return card


class _Enlarged(_Framed):
    """Covers its parent until it is clicked. It keeps the keys from what lies under it."""

    def __init__(self, cover: QWidget, image: QImage) -> None:
        super().__init__(cover)
        fits_itself(self)
        self.image = image
        self.setAccessibleName(_("Close the picture"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setGeometry(cover.rect())
        cover.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False

    def event(self, event: QEvent) -> bool:
        asks = event.type() == QEvent.Type.ShortcutOverride
        if asks and isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            event.accept()  # or a shortcut of the window would take it
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.click()
        elif event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        self.click()
        return True

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self.window().focusWidget() is not self:  # the keys would go to what cannot be seen
            self.clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        area, side = QRectF(self.rect()), theme.TOUCH * 0.8
        shade = QColor(theme.colour("stage"))
        shade.setAlphaF(0.94)
        beside = side + 2 * _MARGIN
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(shade)
            radius = 0 if self.parentWidget() is self.window() else theme.RADIUS
            painter.drawRoundedRect(area, radius, radius)
            room = area.adjusted(beside, _MARGIN, -beside, -_MARGIN)
            self._paint_card(painter, self._card(room, _MOST_ENLARGED))
            close = QRectF(area.right() - side - _MARGIN, _MARGIN, side, side)
            icons.paint_badge(painter, close, "cross", "accent")
