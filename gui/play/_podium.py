"""The podium that ends a match."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from core import formats
from core.i18n import Translator
from core.storage.profiles import Profile
from gui import theme
from gui.widgets._zoom import magnified
from gui.widgets.face import paint_face
from gui.widgets.motion import Motion
from gui.widgets.speech import readable, sentences

_ = Translator("ending")

_PLACES = (
    *(_.later("1st place"), _.later("2nd place"), _.later("3rd place")),
    *(_.later("4th place"), _.later("5th place"), _.later("6th place")),
)
_STEPS = (92, 72, 56, 46, 40, 34)
_FACE, _WINNERS_FACE, _WIDEST = 52, 68, 150


def place_text(place: int) -> str:
    return _PLACES[place - 1]()


def listed(names: Sequence[str]) -> str:
    """Join names as a sentence does: "Ana, Luis and Eva"."""
    if len(names) == 1:
        return names[0]
    parts = {"names": ", ".join(names[:-1]), "last": names[-1]}
    if re.match("h?[ií](?![aeou])", names[-1], re.IGNORECASE):  # Spanish has "Ana e Inés"
        return _.within("before the sound i", "{names} and {last}", **parts)
    return _("{names} and {last}", **parts)


class Podium(QWidget):
    """A step for each seat, with the first in the middle. Those who tie stand equally high."""

    def __init__(self, seats: Sequence[tuple[Profile, int]]) -> None:
        super().__init__()
        ranked = sorted(seats, key=lambda seat: seat[1])
        self.steps = [*reversed(ranked[1::2]), *ranked[::2]]
        """Each profile and its place, from left to right."""
        self.motion = Motion(self, 700, QEasingCurve.Type.OutBack)
        self.setFixedHeight(_STEPS[0] + _WINNERS_FACE + theme.scaled(26) + 8)
        readable(self, sentences(*(f"{place_text(place)}: {who.name}" for who, place in ranked)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            area = magnified(painter, self)
            width = min(theme.scaled(_WIDEST), area.width() / len(self.steps))
            left = (area.width() - width * len(self.steps)) / 2
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, (profile, place) in enumerate(self.steps):
                height = _STEPS[place - 1] * self.motion.value
                step = QRectF(left + index * width + 3, area.height() - height, width - 6, height)
                _paint_step(painter, step, profile, place)


def _paint_step(painter: QPainter, step: QRectF, profile: Profile, place: int) -> None:
    tone, first, centre = (
        theme.player_tone(profile.colour),
        place == 1,
        Qt.AlignmentFlag.AlignCenter,
    )
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour("gold" if first else tone))
    painter.drawRoundedRect(step.adjusted(0, 0, 0, 14), 14, 14)  # the lower corners are cut off
    painter.setPen(theme.colour("on_gold" if first else "on_solid"))
    painter.setFont(theme.font(_STEPS[place - 1] * 0.3 + 14, bold=True))
    painter.drawText(step, centre, formats.number(place))
    line = QRectF(step.left(), step.top() - theme.scaled(26), step.width(), theme.scaled(26))
    painter.setPen(theme.colour(tone))
    painter.setFont(theme.font("large" if first else "body", bold=True))
    name = painter.fontMetrics().elidedText(
        profile.name, Qt.TextElideMode.ElideRight, int(line.width())
    )
    painter.drawText(line, centre, name)
    side = _WINNERS_FACE if first else _FACE
    paint_face(
        painter, QRectF(line.center().x() - side / 2, line.top() - side, side, side), profile
    )
