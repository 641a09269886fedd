"""Who is playing, how each is doing, whose turn it is, and the clock."""

from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from core import formats
from core.i18n import Translator
from core.storage.profiles import Profile
from gui import icons, theme
from gui.widgets.basics import Card, Label, Picture, row, tooltip
from gui.widgets.face import paint_face
from gui.widgets.speech import announce, readable

_ = Translator("app")

_HEIGHT, _NARROW = 52, 160
_NAME_SIZES, _STATUS_SIZES = (19, 17, 15), (14, 13)


class Seat(QWidget):
    """One player. The one to move is filled with their colour, and says so in words.

    With no `profile`, it shows the `icon` in the seat's colour.
    """

    def __init__(self, seat: int, name: str, icon: str, profile: Profile | None = None) -> None:
        super().__init__()
        self.name, self.status, self.to_move = name, "", False
        self.profile = profile
        readable(self)
        self._tone = theme.player_tone(profile.colour) if profile else theme.seat_tone(seat)
        self._icon = icon
        self.setMinimumHeight(theme.scaled(_HEIGHT))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_state(self, status: str, to_move: bool) -> None:
        if (status, to_move) == (self.status, self.to_move) and self.accessibleName():
            return
        if to_move and not self.to_move:
            announce(self, _("{name} to play", name=self.name))
        self.status, self.to_move = status, to_move
        turn = _("Your turn") if to_move else ""
        self.setAccessibleName(". ".join(filter(None, (self.name, status, turn))))
        tooltip(self, self.accessibleName())  # a long name or score may be cut short
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(240, theme.scaled(_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom = self.height() / _HEIGHT  # drawn at its least height, and magnified
        area = QRectF(1, 1, self.width() / zoom - 2, _HEIGHT - 2)
        ink = "on_solid" if self.to_move else self._tone
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(zoom, zoom)
            painter.setPen(QPen(theme.colour(self._tone if self.to_move else "border"), 1))
            painter.setBrush(theme.colour(self._tone if self.to_move else "surface"))
            painter.drawRoundedRect(area, theme.RADIUS, theme.RADIUS)
            side = 44 if area.width() > _NARROW else 34
            self._paint_face(painter, QRectF(5, (_HEIGHT - side) / 2, side, side), ink)
            area.adjust(side + 10, 0, -6, 0)
            if self.to_move:
                area.setRight(self._paint_turn(painter, area))
            painter.setPen(theme.colour(ink))
            line = area.adjusted(0, 0, 0, -17 if self.status else 0)
            _paint_line(painter, line, self.name, _NAME_SIZES, bold=True)
            painter.setPen(theme.colour("on_solid" if self.to_move else "text"))
            _paint_line(painter, area.adjusted(0, 22, 0, 0), self.status, _STATUS_SIZES)

    def _paint_face(self, painter: QPainter, area: QRectF, ink: str) -> None:
        if not self.profile:
            icons.paint(painter, area.adjusted(8, 8, -8, -8), self._icon, ink)
            return
        if self.to_move:  # a rim, or the face's ring would be lost in the same colour
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("on_solid"))
            painter.drawEllipse(area.adjusted(-1.5, -1.5, 1.5, 1.5))
        paint_face(painter, area, self.profile)

    def _paint_turn(self, painter: QPainter, area: QRectF) -> float:
        text = _("Your turn") if self._icon == "person" else _("Thinking…")
        painter.setFont(theme.font(14, bold=True))
        width = QFontMetrics(painter.font()).horizontalAdvance(text) + 20
        status = QFontMetrics(theme.font(_STATUS_SIZES[0])).horizontalAdvance(self.status)
        name = QFontMetrics(theme.font(_NAME_SIZES[-1], bold=True)).horizontalAdvance(self.name)
        cramped = max(status, name) + width + 12 > area.width()
        if cramped:  # the words give way to an arrow, so that the name and score can be read
            width = 26
        pill = QRectF(area.right() - width - 4, area.center().y() - 13, width, 26)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("on_solid"))
        painter.drawRoundedRect(pill, 13, 13)
        painter.setPen(theme.colour(self._tone))
        if cramped:
            icons.paint(painter, pill.adjusted(4, 4, -4, -4), "back", self._tone)
        else:
            painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, text)
        return pill.left() - 6


def _paint_line(
    painter: QPainter, area: QRectF, text: str, sizes: Sequence[int], bold: bool = False
) -> None:
    """Draw a line in the first size that fits, or cut short in the last."""
    for size in sizes:
        painter.setFont(theme.font(size, bold))
        metrics = QFontMetrics(painter.font())
        if metrics.horizontalAdvance(text) < area.width():
            break
    else:
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(area.width()))
    painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, text)


class PlayerBar(QWidget):
    """The seats, with the clock between or beside them. Seats past `people` are the computer's.

    `profiles` are those of the first seats.
    """

    def __init__(self, names: Sequence[str], people: int, profiles: Sequence[Profile] = ()) -> None:
        super().__init__()
        self.seats = [
            Seat(seat, name, "person" if seat < people else "computer", profile)
            for seat, (name, profile) in enumerate(zip_longest(names, profiles[: len(names)]))
        ]
        self.clock = Label(size="heading", bold=True, centre=True)
        self.clock.setMinimumWidth(56)
        self._clock_card = Card(row(Picture("clock", 22, "muted"), self.clock, gap=6), margin=0)
        self._clock_card.body.setContentsMargins(12, 0, 12, 0)
        readable(self._clock_card).hide()
        crowded = len(names) > 2
        self._row = row(*((seat, 4) for seat in self.seats), gap=5 if crowded else 8)
        self._row.insertWidget(len(names) if crowded else 1, self._clock_card)
        self.setLayout(self._row)
        self.setFixedHeight(theme.scaled(_HEIGHT))

    def show_seats(self, statuses: Sequence[str], turn: int | None) -> None:
        """Show each seat's status. Among more than two, the one to move is also the widest."""
        for seat, (plate, status) in enumerate(zip(self.seats, statuses, strict=True)):
            plate.show_state(status, seat == turn)
            self._row.setStretchFactor(plate, 7 if seat == turn and len(self.seats) > 2 else 4)

    def show_time(self, milliseconds: int | None) -> None:
        """Set the clock, or with None hide it."""
        self._clock_card.setVisible(milliseconds is not None)
        if milliseconds is not None:
            self.clock.setText(formats.clock(milliseconds))
            if not self._clock_card.hasFocus():  # or a screen reader would say every second
                self._clock_card.setAccessibleName(_("Time: {time}", time=self.clock.text()))
