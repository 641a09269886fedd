"""Digits and letters as big rounded tiles."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from PySide6.QtCore import QEasingCurve, QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetricsF, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.i18n import Translator
from gui import theme
from gui.widgets._zoom import zoom_of
from gui.widgets.motion import Motion
from gui.widgets.speech import readable

_ = Translator("app")

_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
_GAP = 0.12  # of a tile's height


class Tile(NamedTuple):
    text: str = ""
    tone: theme.Tone = "accent"
    look: Literal["solid", "soft", "plain", "empty", "cursor"] = "solid"
    """``empty`` is a place still to fill, and ``cursor`` the one being filled."""
    caption: str = ""
    """Small words under the tile."""


def draw_fitted(
    painter: QPainter, area: QRectF, text: str, height: float, bold: bool = True
) -> None:
    """Draw one centred line, `height` pixels tall or as much smaller as it takes to fit."""
    font = theme.font(height, bold)
    width = QFontMetricsF(font).horizontalAdvance(text)
    if width > area.width() > 0:
        font = theme.font(int(height * area.width() / width), bold)
    painter.setFont(font)
    painter.drawText(area, _CENTRED, text)


def paint_tile(painter: QPainter, area: QRectF, tile: Tile) -> None:
    """Draw one tile, without its caption."""
    fill, edge, ink = {
        "solid": (tile.tone, tile.tone, "on_solid"),
        "soft": (f"{tile.tone}_soft", tile.tone, tile.tone),
        "plain": ("surface", "outline", "text"),
        "empty": ("sunken", "border", "muted"),
        "cursor": ("surface", tile.tone, "text"),
    }[tile.look]
    side = min(area.width(), area.height())
    line = max(1.0, min(side * 0.03, 2.5)) * (1.7 if tile.look == "cursor" else 1)
    face = area.adjusted(line / 2, line / 2, -line / 2, -line / 2)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if tile.look == "solid":  # a darker lip makes it look like a piece to pick up
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour(fill).darker(135))
        painter.drawRoundedRect(area, side * 0.22, side * 0.22)
        face.adjust(0, 0, 0, -side * 0.06)
    painter.setPen(QPen(theme.colour(edge), line))
    painter.setBrush(theme.colour(fill))
    painter.drawRoundedRect(face, side * 0.21, side * 0.21)
    painter.setPen(theme.colour(ink))
    margin = side * 0.12
    draw_fitted(painter, face.adjusted(margin, side * 0.03, -margin, 0), tile.text, side * 0.58)


class TileRow(QWidget):
    """A centred row of tiles, as large as its room allows up to `tallest` pixels.

    `aspect` is a tile's width over its height. Tiles whose text changes pop into place. A screen
    reader says `name` before the tiles.
    """

    clicked = Signal(int)

    def __init__(
        self,
        tiles: Iterable[Tile] = (),
        *,
        tallest: int = 120,
        shortest: int = 32,
        aspect: float = 1.0,
        captions: bool = False,
        name: str = "",
    ) -> None:
        super().__init__()
        self.tiles: list[Tile] = []
        self.aspect = aspect
        self.name = name
        readable(self)
        self._tallest = tallest
        self._caption_height = theme.scaled(26) if captions else 0
        self._changed: set[int] = set()
        self._motion = Motion(self, 200, QEasingCurve.Type.OutBack)
        self.setMinimumHeight(shortest + self._caption_height)
        self.setMaximumHeight(tallest + self._caption_height)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.set_tiles(tiles)

    def set_tiles(self, tiles: Iterable[Tile]) -> None:
        before, self.tiles = [tile.text for tile in self.tiles], list(tiles)
        changed = {
            index
            for index, tile in enumerate(self.tiles)
            if tile.text and before[index : index + 1] != [tile.text]
        }
        if changed and self.isVisible():
            self._changed = changed
            self._motion.play()
        said = "; ".join(f"{t.caption} {t.text or _('blank')}".strip() for t in self.tiles)
        self.setAccessibleName(": ".join(filter(None, (self.name, said or _("blank")))))
        self.update()

    def texts(self) -> list[str]:
        return [tile.text for tile in self.tiles]

    def tile_area(self, index: int) -> QRectF:
        """Return where a tile is drawn."""
        units = len(self.tiles) * (self.aspect + _GAP) - _GAP
        side = min(self._room, self._largest_side(), self.width() / units)
        left = (self.width() - units * side) / 2 + index * (self.aspect + _GAP) * side
        return QRectF(left, (self._room - side) / 2, self.aspect * side, side)

    @property
    def _room(self) -> float:
        return self.height() - self._caption_height * zoom_of(self)

    def _largest_side(self) -> float:
        return self._tallest * zoom_of(self)

    def tile_centre(self, index: int) -> QPoint:
        return self.tile_area(index).center().toPoint()

    def sizeHint(self) -> QSize:
        side = min(self._tallest, 64)
        width = len(self.tiles) * (self.aspect + _GAP) * side
        return QSize(round(width), side + self._caption_height) * zoom_of(self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for index in range(len(self.tiles)):
            hit = self.tile_area(index).contains(event.position())
            if hit and event.button() == Qt.MouseButton.LeftButton:
                self.clicked.emit(index)
                return

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for index, tile in enumerate(self.tiles):
                area = self.tile_area(index)
                if tile.caption and self._caption_height:
                    painter.setPen(theme.colour("muted"))
                    line = self._caption_height * zoom_of(self)
                    below = QRectF(area.left(), area.bottom(), area.width(), line)
                    draw_fitted(painter, below, tile.caption, line * 0.58)
                if index in self._changed:
                    inset = max(0.0, 1 - self._motion.value) * area.height() * 0.15
                    area.adjust(inset, inset, -inset, -inset)
                paint_tile(painter, area, tile)
