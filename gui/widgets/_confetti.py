"""Confetti for a win."""

import math

from PySide6.QtCore import QEasingCurve, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.widgets.motion import Motion

_PIECES, _MILLISECONDS = 90, 1900
_COLOURS = ("gold", "pink", "teal", "gold", "player0", "player1", "good", "accent")


class Confetti(QWidget):
    """Lies over its parent, takes no click or key, and is hidden except while it falls."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.motion = Motion(self, _MILLISECONDS, QEasingCurve.Type.Linear)
        self.hide()

    def throw(self, width: int, height: int) -> None:
        self.setGeometry(0, 0, width, height)
        self.raise_()
        self.show()
        self.motion.play(self.hide)

    def paintEvent(self, event: QPaintEvent) -> None:
        time = self.motion.value
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for piece in range(_PIECES):
                # Multiples of irrational numbers scatter evenly, and need no state between frames.
                across, speed, lag = (piece * step % 1 for step in (0.61803, 0.41421, 0.73205))
                fallen = (time - 0.3 * lag) / 0.7 * (1 + 0.6 * speed)
                if not 0 < fallen < 1:
                    continue
                turn = piece + time * (6 + 8 * speed)
                painter.resetTransform()
                painter.translate(
                    across * self.width() + 16 * math.sin(turn), fallen * self.height() - 8
                )
                painter.rotate(math.degrees(turn) / 2)
                height = 2 + 6 * abs(math.cos(turn))
                colour = theme.colour(_COLOURS[piece % len(_COLOURS)], min(1, 4 * (1 - fallen)))
                painter.fillRect(QRectF(-6, -height / 2, 12, height), colour)
