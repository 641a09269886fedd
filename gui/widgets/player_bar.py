"""Who is playing, how each is doing, whose turn it is, and the clock."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from core import formats
from core.i18n import Translator
from gui import icons, theme
from gui.widgets.basics import Card, Label, Picture, row
from gui.widgets.speech import announce, readable

_ = Translator("app")

_HEIGHT = 52


class Seat(QWidget):
    """One player. The one to move is filled with their colour, and says so in words."""

    def __init__(self, seat: int, name: str, icon: str) -> None:
        super().__init__()
        self.name, self.status, self.to_move = name, "", False
        readable(self)
        self._tone, self._icon = theme.seat_tone(seat), icon
        self.setFixedHeight(theme.scaled(_HEIGHT))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_state(self, status: str, to_move: bool) -> None:
        if (status, to_move) == (self.status, self.to_move) and self.accessibleName():
            return
        if to_move and not self.to_move:
            announce(self, _("{name} to play", name=self.name))
        self.status, self.to_move = status, to_move
        turn = _("Your turn") if to_move else ""
        self.setAccessibleName(". ".join(filter(None, (self.name, status, turn))))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(240, self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        ink = "on_solid" if self.to_move else self._tone
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.colour(self._tone if self.to_move else "border"), 1))
            painter.setBrush(theme.colour(self._tone if self.to_move else "surface"))
            painter.drawRoundedRect(area, theme.RADIUS, theme.RADIUS)
            icons.paint(painter, QRectF(13, self.height() / 2 - 13, 26, 26), self._icon, ink)
            area.adjust(48, 0, -10, 0)
            if self.to_move:
                area.setRight(self._paint_turn(painter, area))
            painter.setPen(theme.colour(ink))
            painter.setFont(theme.font("large", bold=True))
            self._paint_line(
                painter, area.adjusted(0, 0, 0, -theme.scaled(17) if self.status else 0), self.name
            )
            painter.setPen(theme.colour("on_solid" if self.to_move else "text"))
            painter.setFont(theme.font(theme.scaled(14)))
            self._paint_line(painter, area.adjusted(0, theme.scaled(22), 0, 0), self.status)

    def _paint_turn(self, painter: QPainter, area: QRectF) -> float:
        text = _("Your turn") if self._icon == "person" else _("Thinking…")
        painter.setFont(theme.font("small", bold=True))
        width = QFontMetrics(painter.font()).horizontalAdvance(text) + 20
        status = QFontMetrics(theme.font(theme.scaled(14))).horizontalAdvance(self.status)
        cramped = status + width + 8 > area.width()
        if cramped:  # the words give way to an arrow, so that the score can be read
            width = 26
        pill = QRectF(area.right() - width, area.center().y() - 13, width, 26)
        painter.setBrush(theme.colour("on_solid"))
        painter.drawRoundedRect(pill, 13, 13)
        painter.setPen(theme.colour(self._tone))
        if cramped:
            icons.paint(painter, pill.adjusted(4, 4, -4, -4), "back", self._tone)
        else:
            painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, text)
        return pill.left() - 8

    def _paint_line(self, painter: QPainter, area: QRectF, text: str) -> None:
        metrics = QFontMetrics(painter.font())
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(area.width()))
        painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, text)


class PlayerBar(QWidget):
    """The seats, with the clock between or beside them. Seats past `people` are the computer's."""

    def __init__(self, names: Sequence[str], people: int) -> None:
        super().__init__()
        self.seats = [
            Seat(seat, name, "person" if seat < people else "computer")
            for seat, name in enumerate(names)
        ]
        self.clock = Label(size="heading", bold=True, centre=True)
        self.clock.setMinimumWidth(56)
        self._clock_card = Card(row(Picture("clock", 22, "muted"), self.clock, gap=6), margin=0)
        self._clock_card.body.setContentsMargins(12, 0, 12, 0)
        readable(self._clock_card).hide()
        layout = row(*((seat, 1) for seat in self.seats), gap=8)
        layout.insertWidget(1, self._clock_card)
        self.setLayout(layout)
        self.setFixedHeight(theme.scaled(_HEIGHT))

    def show_time(self, milliseconds: int | None) -> None:
        """Set the clock, or with None hide it."""
        self._clock_card.setVisible(milliseconds is not None)
        if milliseconds is not None:
            self.clock.setText(formats.clock(milliseconds))
            if not self._clock_card.hasFocus():  # or a screen reader would say every second
                self._clock_card.setAccessibleName(_("Time: {time}", time=self.clock.text()))
