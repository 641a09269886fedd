"""The project's SVG icons, drawn in a theme colour at any size."""

from functools import cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

import resources
from gui import theme


@cache
def _renderer(name: str, colour: str) -> QSvgRenderer:
    source = resources.path("icons", f"{name}.svg").read_bytes()
    return QSvgRenderer(source.replace(b"currentColor", colour.encode()))


def paint(painter: QPainter, area: QRectF, name: str, colour: str = "text") -> None:
    """Draw ``resources/icons/<name>.svg``, with ``currentColor`` as the named theme colour."""
    _renderer(name, theme.colour(colour).name()).render(painter, area)


def paint_badge(painter: QPainter, area: QRectF, name: str, tone: theme.Tone) -> None:
    """Draw an icon on a rounded square of colour, as pages are shown in the sidebar."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour(tone))
    painter.drawRoundedRect(area, area.width() * 0.28, area.width() * 0.28)
    margin = area.width() * 0.15
    paint(painter, area.adjusted(margin, margin, -margin, -margin), name, "on_solid")


def blank(size: QSize, ratio: float) -> QPixmap:
    """Return a clear picture to paint on, sharp on a screen with this device pixel ratio."""
    picture = QPixmap(size * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    return picture


def pixmap(name: str, colour: str = "text", side: int = 64) -> QPixmap:
    """Return an icon as a picture, by default large enough to scale down sharply."""
    picture = blank(QSize(side, side), 1)
    with QPainter(picture) as painter:
        paint(painter, QRectF(picture.rect()), name, colour)
    return picture


def icon(name: str, colour: str = "text") -> QIcon:
    """Return an icon for a button or a menu."""
    return _icon(name, colour, theme.current())


@cache
def _icon(name: str, colour: str, theme_name: str) -> QIcon:
    result = QIcon(pixmap(name, colour))
    result.addPixmap(pixmap(name, "disabled"), QIcon.Mode.Disabled)
    return result
