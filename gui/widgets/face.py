"""A player's face, in a ring of their colour."""

from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from core import pictures
from gui import icons, theme

if TYPE_CHECKING:
    from core.storage.profiles import Profile

COMPUTER = "computer"
"""The `Profile.face` of a computer opponent. A team's is empty."""


def paint_face(painter: QPainter, area: QRectF, profile: "Profile") -> None:
    """Draw a face as large as fits in the middle of `area`. A team is drawn as a flag."""
    side = min(area.width(), area.height())
    ring = max(1.5, side * 0.06)

    def square(length: float) -> QRectF:
        return QRectF(
            area.center().x() - length / 2, area.center().y() - length / 2, length, length
        )

    tone = theme.player_tone(profile.colour)
    animal = profile.face not in ("", COMPUTER)
    # Some animals are black, so the dark themes put them on the bright form of the colour.
    pale = theme.current() == "light" or not animal
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(theme.colour(tone), ring))
    painter.setBrush(theme.colour(f"{tone}_soft" if pale else tone))
    painter.drawEllipse(square(side - ring))
    if not animal:
        icons.paint(painter, square(side * 0.56), profile.face or "flag", tone)
    else:
        if not pale:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("paper", 0.6))
            painter.drawEllipse(square(side - 2.6 * ring))
        _renderer(profile.face).render(painter, square(side * 0.68))
    painter.restore()


class Face(QWidget):
    """A face of a fixed size. It goes beside the name, which is what a screen reader says."""

    def __init__(self, profile: "Profile", side: int) -> None:
        super().__init__()
        self.profile = profile
        self.setFixedSize(side, side)

    def set_profile(self, profile: "Profile") -> None:
        self.profile = profile
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_face(painter, QRectF(self.rect()), self.profile)


@cache
def _renderer(face: str) -> QSvgRenderer:
    return QSvgRenderer(pictures.svg(face))
