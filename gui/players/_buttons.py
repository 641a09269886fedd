"""The picker's buttons: a seat, taken or free, and a face to choose."""

from collections.abc import Callable, Sequence
from itertools import product

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from core.i18n import Translator
from core.storage.profiles import Profile
from gui import icons, theme
from gui.widgets._zoom import magnified, zoom_of
from gui.widgets.basics import Button, tooltip
from gui.widgets.face import paint_face

_ = Translator("players")

_CENTRE = Qt.AlignmentFlag.AlignCenter
_SEAT_HEIGHT, _FACE_SIDE, _CORNER = 60, 44, 30


class _Painted(Button):
    def __init__(self, action: Callable[[], object]) -> None:
        super().__init__("", action)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            area = magnified(painter, self).adjusted(1, 1, -1, -1)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint(painter, area)
            if self.hasFocus() or self.underMouse():
                line = Qt.PenStyle.DashLine if self.hasFocus() else Qt.PenStyle.SolidLine
                painter.setPen(QPen(theme.colour("text" if self.hasFocus() else "accent"), 2, line))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(area, theme.RADIUS, theme.RADIUS)

    def _paint(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError


class SeatButton(_Painted):
    """A player who will play, with the number of their turn, or a free seat to be filled."""

    def __init__(self, action: Callable[[], object], leave: Callable[[], object]) -> None:
        super().__init__(action)
        self.profile: Profile | None = None
        self._number = 0
        self.leave = Button("", leave, "quiet", icon="cross", icon_only=True)
        self.leave.setParent(self)
        self.leave.setStyleSheet("padding: 0")
        self.leave.setFixedSize(_CORNER, _CORNER)
        self.setFixedHeight(max(_SEAT_HEIGHT, theme.scaled(52)))
        self.setMinimumWidth(theme.scaled(130))

    def show_player(self, profile: Profile | None, number: int, may_leave: bool) -> None:
        """Show who sits here. A `number` of 0 is for one who plays alone."""
        self.profile, self._number = profile, number
        self.leave.setVisible(may_leave)
        if profile is None:
            self.setAccessibleName(_("Add a player"))
            tooltip(self, "")
        else:
            change = _("Change the name or face of {name}", name=profile.name)
            turn = _("Turn {n}", n=number) if number else _("Playing")
            self.setAccessibleName(f"{turn}: {profile.name}")
            tooltip(self, change)
            self.setAccessibleDescription(change)
            self.leave.setText(_("Play without {name}", name=profile.name))
        self.update()

    def resizeEvent(self, event: object) -> None:
        self.leave.move(self.width() - round(_CORNER * zoom_of(self)) - 2, 2)

    def _paint(self, painter: QPainter, area: QRectF) -> None:
        face = QRectF(area.left() + 6, area.center().y() - 24, 48, 48)
        words = area.adjusted(60, 0, -6, 0)
        if self.profile is None:
            painter.setPen(QPen(theme.colour("outline"), 1.5, Qt.PenStyle.DashLine))
            painter.drawRoundedRect(area, theme.RADIUS, theme.RADIUS)
            icons.paint(painter, face.adjusted(2, 9, -16, -9), "person", "muted")
            icons.paint(painter, face.adjusted(28, 12, -2, -18), "plus", "muted")
            painter.setPen(theme.colour("muted"))
            painter.setFont(theme.font("small", bold=True))
            flags = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(words, flags, self.accessibleName())
            return
        tone = theme.player_tone(self.profile.colour)
        painter.setPen(QPen(theme.colour(tone), 2))
        painter.setBrush(theme.colour(f"{tone}_soft"))
        painter.drawRoundedRect(area, theme.RADIUS, theme.RADIUS)
        paint_face(painter, face, self.profile)
        if self._number:
            _paint_badge(
                painter, QRectF(face.left() - 4, area.top() + 2, 21, 21), tone, self._number
            )
        pencil = QRectF(face.right() - 14, face.bottom() - 16, 18, 18)
        painter.setPen(QPen(theme.colour(tone), 1))
        painter.setBrush(theme.colour("surface"))
        painter.drawEllipse(pencil)
        icons.paint(painter, pencil.adjusted(3, 3, -3, -3), "edit", tone)
        painter.setPen(theme.colour(tone))
        beside = words.adjusted(0, 0, 6 - _CORNER, 0) if self.leave.isVisible() else words
        below = words.adjusted(0, 18, 0, 0) if self.leave.isVisible() else words
        _paint_fitted(painter, (beside, below), self.profile.name)


class FaceButton(_Painted):
    """A face with the name under it, or with no profile an icon and a word or two."""

    def __init__(self, action: Callable[[], object], icon: str = "", caption: str = "") -> None:
        super().__init__(action)
        self.profile: Profile | None = None
        self._icon, self._caption = icon, caption
        self.setFixedHeight(_FACE_SIDE + theme.scaled(18) + 6)
        self.setMinimumWidth(self.least_width())
        self.setMaximumWidth(theme.scaled(76))

    @staticmethod
    def least_width() -> int:
        return theme.scaled(50)

    def show_player(self, profile: Profile, playing: bool) -> None:
        self.profile, self._caption = profile, profile.name
        self.setAccessibleName(profile.name)
        tooltip(self, profile.name)
        self.setCheckable(True)
        self.setChecked(playing)
        self.update()

    def _paint(self, painter: QPainter, area: QRectF) -> None:
        face = QRectF(area.center().x() - _FACE_SIDE / 2, area.top() + 3, _FACE_SIDE, _FACE_SIDE)
        ink = "text"
        if self.profile is None:
            painter.setPen(QPen(theme.colour("outline"), 1.5))
            painter.setBrush(theme.colour("sunken"))
            painter.drawEllipse(face.adjusted(1, 1, -1, -1))
            icons.paint(painter, face.adjusted(11, 11, -11, -11), self._icon)
        else:
            paint_face(painter, face, self.profile)
            if self.isChecked():
                ink = tone = theme.player_tone(self.profile.colour)
                _paint_badge(painter, QRectF(face.right() - 14, face.top() - 2, 19, 19), tone)
        painter.setPen(theme.colour(ink))
        painter.setFont(theme.font("small", bold=self.isChecked()))
        _paint_name(painter, area.adjusted(0, _FACE_SIDE + 3, 0, 0), self._caption, _CENTRE)


def _paint_fitted(painter: QPainter, areas: Sequence[QRectF], name: str) -> None:
    """Draw a name as large as fits one of the areas, on two lines if need be, or else cut short."""
    middle = Qt.AlignmentFlag.AlignVCenter
    sizes: tuple[theme.Size, ...] = ("heading", "large", "body", "small")
    for size, area in product(sizes, areas):
        painter.setFont(theme.font(size, bold=True))
        flags = middle | Qt.TextFlag.TextWordWrap if size in ("body", "small") else middle
        needed = painter.boundingRect(area, flags, name)
        if needed.width() <= area.width() and needed.height() <= area.height():
            painter.drawText(area, flags, name)
            return
    _paint_name(painter, areas[-1], name, middle)


def _paint_name(painter: QPainter, area: QRectF, name: str, align: Qt.AlignmentFlag) -> None:
    text = painter.fontMetrics().elidedText(
        name, Qt.TextElideMode.ElideRight, int(area.width()) + 1
    )
    painter.drawText(area, align, text)


def _paint_badge(painter: QPainter, area: QRectF, tone: theme.Tone, number: int = 0) -> None:
    """Draw a number on a disc, or with none a tick."""
    painter.setPen(QPen(theme.colour("surface"), 1.5))
    painter.setBrush(theme.colour(tone))
    painter.drawEllipse(area)
    if number:
        painter.setPen(theme.colour("on_solid"))
        painter.setFont(theme.font(15, bold=True))
        painter.drawText(area, _CENTRE, str(number))
    else:
        icons.paint(painter, area.adjusted(3, 3, -3, -3), "tick", "on_solid")
