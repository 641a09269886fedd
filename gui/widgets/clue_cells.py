"""The digits and counts of clue rows. Each is drawn once and then stamped, as there are many."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPen, QPixmap

from gui import icons, theme
from gui.widgets.tiles import Tile, draw_fitted, paint_tile

Paint = Callable[[QPainter, QRectF, Tile], None]

_NARROWEST_TILE = 24
"""Narrower digits lose their outlines, which would crowd them, and join up into one number."""
_WORD = 0.68
"""The size of "fijas" beside its count."""


def stamp(painter: QPainter, area: QRect, paint: Paint, tile: Tile) -> None:
    """Draw `tile` as `paint` does."""
    ratio = painter.device().devicePixelRatioF()
    picture = _picture(paint, tile, area.width(), area.height(), ratio, theme.current())
    painter.drawPixmap(area.topLeft(), picture)


@lru_cache(maxsize=256)
def _picture(paint: Paint, tile: Tile, width: int, height: int, ratio: float, look: str) -> QPixmap:
    picture = icons.blank(QSize(width, height), ratio)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter, QRectF(0, 0, width, height), tile)
    return picture


def paint_index(painter: QPainter, area: QRectF, tile: Tile) -> None:
    """Draw the number of an attempt; ``cursor`` is the next one."""
    coming = tile.look == "cursor"
    painter.setPen(theme.colour(tile.tone if coming else "muted"))
    draw_fitted(painter, area, tile.text, max(12, area.height() * 0.36), bold=coming)


def paint_digit(painter: QPainter, area: QRectF, tile: Tile) -> None:
    """Draw a digit that fills even a narrow tile. An ``empty`` one is crossed out."""
    if area.width() >= _NARROWEST_TILE:
        gap = area.width() * 0.05
        area = area.adjusted(gap, 0, -gap, 0)
        paint_tile(painter, area, tile._replace(text=""))
    elif tile.look == "solid":
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour(tile.tone))
        painter.drawRoundedRect(area.adjusted(0.5, 0, -0.5, 0), 4, 4)
    if tile.look == "empty":
        strike(painter, area)
    painter.setPen(theme.colour({"solid": "on_solid", "empty": "muted"}.get(tile.look, "text")))
    size = min(area.height() * 0.8, area.width() * 1.35, 16 + area.width() * 0.42)
    draw_fitted(painter, area.translated(0, size * 0.04), tile.text, size)


def paint_count(painter: QPainter, area: QRectF, tile: Tile) -> None:
    """Draw a large count and its word, the caption, on a pill. A ``soft`` one is a ring."""
    area = area.adjusted(max(2.5, area.width() * 0.05), 1, -1, -1)
    solid, radius = tile.look == "solid", min(area.height() / 2, area.width() / 6)
    painter.setPen(QPen(theme.colour(tile.tone), 2) if tile.look == "soft" else Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour(tile.tone if solid else f"{tile.tone}_soft"))
    painter.drawRoundedRect(area, radius, radius)

    size, word = min(area.height() * 0.8, area.width() * 0.4), f" {tile.caption}".rstrip()
    count_font = theme.font(size, bold=True)
    count_width = QFontMetricsF(count_font).horizontalAdvance(tile.text)
    word_font = theme.font(size * _WORD, bold=True)
    room = area.width() * 0.88 - count_width
    if (needed := QFontMetricsF(word_font).horizontalAdvance(word)) > room:
        word_font = theme.font(int(size * _WORD * room / needed), bold=True)
    width = count_width + QFontMetricsF(word_font).horizontalAdvance(word)
    start = area.center() + QPointF(-width / 2, size * 0.35)
    painter.setPen(theme.colour("on_solid" if solid else tile.tone))
    painter.setFont(count_font)
    painter.drawText(start, tile.text)
    painter.setFont(word_font)
    painter.drawText(start + QPointF(count_width, 0), word)


def paint_slot(painter: QPainter, area: QRectF, tile: Tile) -> None:
    """Draw the place of an attempt still to come; ``cursor`` is the next one."""
    coming, radius = tile.look == "cursor", min(area.height() * 0.22, 12)
    painter.setPen(QPen(theme.colour(tile.tone), 1.5) if coming else Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour(f"{tile.tone}_soft" if coming else "sunken", 0.7))
    painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), radius, radius)


def strike(painter: QPainter, area: QRectF) -> None:
    """Cross out a digit that is marked as out."""
    reach = QPointF(max(6, area.width() * 0.28), -area.height() * 0.28)
    pen = QPen(theme.colour("bad"), max(1.5, area.height() * 0.05))
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    painter.setPen(pen)
    painter.drawLine(area.center() - reach, area.center() + reach)
