"""Each sign's icon and colour, and the night sky in which one is shown."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.play.dice import Dice
from core.tools.horoscope.forecast import Horoscope
from core.tools.horoscope.signs import SIGNS, Sign
from gui import icons, theme
from gui.widgets.motion import Motion
from gui.widgets.tiles import draw_fitted

_ELEMENTS: tuple[theme.Tone, ...] = ("player1", "good", "accent", "teal")
"""Fire, earth, air and water follow one another round the zodiac."""
_STARS = 70


def icon_of(sign: Sign) -> str:
    return f"sign-{sign.id}"


def tone_of(sign: Sign) -> theme.Tone:
    return _ELEMENTS[SIGNS.index(sign) % len(_ELEMENTS)]


class Sky(QWidget):
    """A sign's emblem, name, dates and lucky number."""

    def __init__(self) -> None:
        super().__init__()
        self._horoscope: Horoscope | None = None
        self._backdrop = QPixmap()
        self._motion = Motion(self, 280)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_horoscope(self, horoscope: Horoscope) -> None:
        if horoscope != self._horoscope:
            self._horoscope = horoscope
            self.setAccessibleName(f"{horoscope.sign.name()}, {horoscope.sign.dates()}")
            self._motion.play()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._horoscope is None:
            return
        if self._backdrop.size() != self.size() * self.devicePixelRatioF():
            self._backdrop = self._paint_backdrop()
        sign, unit = self._horoscope.sign, self._unit
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)
            centre = self._line(2.2).center()
            half = QPointF(unit, unit) * (1.2 + 0.5 * self._motion.value)
            icons.paint(painter, QRectF(centre - half, centre + half), icon_of(sign), "gold")
            painter.setPen(theme.colour("on_stage"))
            draw_fitted(painter, self._line(6), sign.name(), unit * 1.15)
            painter.setPen(theme.colour("on_stage_muted"))
            draw_fitted(painter, self._line(7.1), sign.dates(), unit * 0.5, bold=False)
            painter.setPen(theme.colour("on_gold"))
            draw_fitted(painter, self._line(9.03), self._horoscope.lucky, unit * 0.95)

    @property
    def _unit(self) -> float:
        return min(self.width() / 9.5, self.height() / 12)

    def _line(self, at: float) -> QRectF:
        """A strip one unit tall, `at` units below the top of the emblem's ring."""
        top = self.height() / 2 + (at - 5.2) * self._unit
        return QRectF(12, top, self.width() - 24, self._unit)

    def _paint_backdrop(self) -> QPixmap:
        """Return what all the signs share: the stars, the ring and the disc of the number."""
        picture = icons.blank(self.size(), self.devicePixelRatioF())
        area, unit, dice = QRectF(self.rect()), self._unit, Dice("sky")
        dusk = QLinearGradient(area.topLeft(), area.bottomLeft())
        dusk.setColorAt(0, theme.colour("stage"))
        dusk.setColorAt(1, theme.colour("stage_raised"))
        words = self._line(5.6).united(self._line(7))
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme.colour("border"))
            painter.setBrush(dusk)
            painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), theme.RADIUS, theme.RADIUS)
            painter.setPen(Qt.PenStyle.NoPen)
            for _ in range(_STARS):
                x, y, glow = dice.fraction(), dice.fraction(), dice.fraction()
                star = QPointF(8 + x * (area.width() - 16), 8 + y * (area.height() - 16))
                if not words.contains(star):
                    painter.setBrush(theme.colour("on_stage", 0.2 + 0.6 * glow))
                    painter.drawEllipse(star, 0.7 + glow**3 * 1.6, 0.7 + glow**3 * 1.6)
            painter.setBrush(theme.colour("gold"))
            painter.drawEllipse(self._line(9).center(), unit * 0.95, unit * 0.95)
            painter.setPen(QPen(theme.colour("gold"), unit / 16))
            painter.setBrush(theme.colour("stage"))
            painter.drawEllipse(self._line(2.2).center(), 2.7 * unit, 2.7 * unit)
        return picture
