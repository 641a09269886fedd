"""The stage's scenery and the shapes on it, all painted in theme colours."""

import math
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPixmapCache,
    QPolygonF,
    QRadialGradient,
)

from core.play.dice import Dice
from gui import icons, theme

_BULBS = 44


class Lights(Enum):
    HOUSE = auto()
    SUSPENSE = auto()
    TRIUMPH = auto()


class Look(NamedTuple):
    """The names of a plate's colours."""

    fill: str
    edge: str
    ink: str
    accent: str


PLAIN = Look("stage", "on_stage_muted", "on_stage", "gold")
HOVERED = Look("stage_raised", "gold", "on_stage", "gold")
FADED = Look("stage", "stage_raised", "on_stage_muted", "on_stage_muted")
GOLD = Look("gold", "gold", "on_gold", "on_gold")
RIGHT = Look("good", "on_stage", "on_solid", "on_solid")
WRONG = Look("bad", "on_stage", "on_solid", "on_solid")


def stamp(painter: QPainter, area: QRectF, key: object, draw: Callable[[QPainter], object]) -> None:
    """Copy what `draw` paints inside `area`, which only `key`, its size and the theme may change.

    A change of lights repaints the whole stage, and drawing it all afresh would miss a frame.
    """
    frame, ratio = area.toAlignedRect(), painter.device().devicePixelRatioF()
    shape = (area.x() - frame.x(), area.y() - frame.y(), area.width(), area.height())
    name, picture = repr((__name__, key, shape, ratio, theme.current())), QPixmap()
    if not QPixmapCache.find(name, picture):
        picture = icons.blank(frame.size(), ratio)
        with QPainter(picture) as fresh:
            fresh.setRenderHint(QPainter.RenderHint.Antialiasing)
            fresh.translate(-frame.topLeft())
            draw(fresh)
        QPixmapCache.insert(name, picture)
    painter.drawPixmap(frame.topLeft(), picture)


def paint_plate(painter: QPainter, area: QRectF, look: Look, point: float, line: float) -> None:
    """Draw a panel whose ends come to a point, `point` pixels deep."""
    key = ("plate", look.fill, look.edge, point, line)
    stamp(painter, area, key, lambda fresh: _draw_plate(fresh, area, look, point, line))


def _draw_plate(painter: QPainter, area: QRectF, look: Look, point: float, line: float) -> None:
    area = area.adjusted(line, line, -line, -line)
    left, right, middle = area.left(), area.right(), area.center().y()
    corners = [
        (left, middle),
        (left + point, area.top()),
        (right - point, area.top()),
        (right, middle),
        (right - point, area.bottom()),
        (left + point, area.bottom()),
    ]
    fill = theme.colour(look.fill)
    sheen = QLinearGradient(area.topLeft(), area.bottomLeft())
    sheen.setColorAt(0, fill.lighter(112))
    sheen.setColorAt(1, fill.darker(108))
    pen = QPen(theme.colour(look.edge), line)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    painter.setBrush(sheen)
    painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))


def paint_panel(painter: QPainter, area: QRectF, unit: float, edge: str = "stage_raised") -> None:
    """Draw a dark rounded panel, so that text reads over the lights."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(theme.colour("border" if is_stark() else edge), 1.5))
    painter.setBrush(theme.colour("stage"))
    painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), 12 * unit, 12 * unit)


def is_stark() -> bool:
    """Whether to leave out glows and scenery, as they only lower the contrast."""
    return theme.current() == "contrast"


def paint_scenery(
    painter: QPainter, area: QRectF, focus: QPointF, unit: float, lights: Lights
) -> None:
    """Draw the studio around `focus`."""
    dim = lights is Lights.SUSPENSE
    outline = QPainterPath()
    outline.addRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), theme.RADIUS, theme.RADIUS)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillPath(outline, theme.colour("stage").darker(170 if dim else 100))
    if not is_stark():
        painter.save()
        painter.setClipPath(outline)
        if not dim:
            glow = QRadialGradient(focus, area.width() * 0.62)
            house = theme.colour("stage_raised").lighter(150)
            glow.setColorAt(0, theme.colour("gold", 0.5) if lights is Lights.TRIUMPH else house)
            glow.setColorAt(0.45, theme.colour("stage_raised", 0.85))
            glow.setColorAt(1, theme.colour("stage_raised", 0))
            painter.fillRect(area, glow)
            _paint_crowd(painter, area, focus, unit)
        _paint_floor(painter, area, focus.x(), unit)
        _paint_beams(painter, area, focus, unit, lights)
        painter.restore()
    painter.strokePath(outline, QPen(theme.colour("border" if is_stark() else "stage_raised"), 1))


def paint_sign(painter: QPainter, area: QRectF, fill: str, unit: float) -> None:
    """Draw a sign with round ends and a ring of small lights along its edge."""

    def draw(painter: QPainter) -> None:
        face = area.adjusted(unit, unit, -unit, -unit)
        painter.setPen(QPen(theme.colour("gold"), 2 * unit))
        painter.setBrush(theme.colour(fill))
        painter.drawRoundedRect(face, face.height() / 2, face.height() / 2)
        ring = face.adjusted(7 * unit, 7 * unit, -7 * unit, -7 * unit)
        painter.setPen(Qt.PenStyle.NoPen)
        for bulb in range(_BULBS):
            painter.setBrush(theme.colour("on_stage" if bulb % 2 else "gold"))
            painter.drawEllipse(_along(ring, bulb / _BULBS), 1.9 * unit, 1.9 * unit)

    stamp(painter, area, ("sign", fill, unit), draw)


def _along(ring: QRectF, share: float) -> QPointF:
    """Return the point this share of the way round a running track that fills `ring`."""
    radius, straight = ring.height() / 2, ring.width() - ring.height()
    half, run = divmod(share * 2, 1)
    run *= straight + math.pi * radius
    angle = max(0.0, run - straight) / radius
    x, y = min(run, straight) - straight / 2 + radius * math.sin(angle), -radius * math.cos(angle)
    return ring.center() + QPointF(x, y) * (-1 if half else 1)


def paint_confetti(painter: QPainter, area: QRectF, progress: float, unit: float) -> None:
    """Draw a burst from the middle of `area`, which settles as `progress` reaches 1."""
    if not progress:
        return
    dice = Dice("confetti")
    painter.setPen(Qt.PenStyle.NoPen)
    for piece in range(70):
        across, down = dice.fraction() - 0.5, dice.fraction() - 0.5
        painter.save()
        painter.translate(
            area.center() + QPointF(across * area.width(), down * area.height()) * progress * 0.92
        )
        painter.rotate(dice.fraction() * 720 * progress)
        painter.setBrush(theme.colour(("gold", "on_stage", "gold", "on_stage_muted")[piece % 4]))
        painter.drawRect(QRectF(-3 * unit, -1.5 * unit, 6 * unit, 3 * unit))
        painter.restore()


def _paint_crowd(painter: QPainter, area: QRectF, focus: QPointF, unit: float) -> None:
    """Rows of heads and shoulders, curving up on both sides like the seats of a theatre."""
    dice = Dice("crowd")
    painter.setPen(Qt.PenStyle.NoPen)
    for tier in range(3):
        size = (4.5 + tier * 1.2) * unit
        painter.setBrush(theme.colour("stage", 0.22 + 0.16 * tier))
        for place in range(int(area.width() / (size * 3.7)) + 2):
            x = (place - 0.5 * (tier % 2)) * size * 3.7
            rise = ((x - focus.x()) / area.width()) ** 2 * 170 * unit
            y = focus.y() + (8 + tier * 21 + dice.fraction() * 3) * unit - rise
            painter.drawEllipse(QPointF(x, y), size, size * 1.1)
            shoulders = QRectF(x - size * 1.7, y + size * 1.15, size * 3.4, size * 3.6)
            painter.drawChord(shoulders, 0, 180 * 16)


def _paint_floor(painter: QPainter, area: QRectF, middle: float, unit: float) -> None:
    centre = QPointF(middle, area.bottom() - 70 * unit)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for ring in range(2, 6):
        painter.setPen(QPen(theme.colour("on_stage_muted", 0.16 - ring * 0.022), 1.5 * unit))
        painter.drawEllipse(centre, area.width() * ring * 0.13, ring * 26 * unit)


def _paint_beams(
    painter: QPainter, area: QRectF, focus: QPointF, unit: float, lights: Lights
) -> None:
    """Spotlights that fan out over the studio, or in the suspense all close on the answers."""
    dim = lights is Lights.SUSPENSE
    colour, strength = ("on_stage_muted", 0.2) if lights is Lights.HOUSE else ("gold", 0.32)
    painter.setPen(Qt.PenStyle.NoPen)
    for lamp in (-2.5, -1.5, -0.5, 0.5, 1.5, 2.5):
        source = QPointF(focus.x() * (1 + lamp * 0.38), -20 * unit)
        target = QPointF(focus.x() * (1 - (0 if dim else lamp * 0.3)), area.bottom())
        spread = QPointF(math.copysign(52 * unit, lamp), 0)
        light = QLinearGradient(source, target)
        light.setColorAt(0, theme.colour(colour, strength))
        light.setColorAt(1, theme.colour(colour, 0))
        painter.setBrush(light)
        painter.drawPolygon(QPolygonF([source, target - spread, target + spread]))
