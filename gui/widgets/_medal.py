"""A picture on a medal: how a badge, or any other feat, is drawn."""

from functools import cache, lru_cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from core import pictures
from gui import icons, theme


def paint_medal(painter: QPainter, area: QRectF, picture: str, earned: bool = True) -> None:
    """Draw one of `core.pictures` in a gold ring; if not `earned`, as a shadow in a dashed one."""
    ratio = painter.device().devicePixelRatioF()
    medal = _medal(picture, earned, round(area.width()), ratio, theme.current())
    painter.drawPixmap(area.topLeft().toPoint(), medal)


class Medal(QWidget):
    def __init__(self, picture: str, side: int, earned: bool = True) -> None:
        super().__init__()
        self.picture, self.earned = picture, earned
        self.setFixedSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_medal(painter, QRectF(self.rect()), self.picture, self.earned)


@cache
def _renderer(picture: str) -> QSvgRenderer:
    return QSvgRenderer(pictures.svg(picture))


@lru_cache(96)
def _medal(picture: str, earned: bool, side: int, ratio: float, theme_name: str) -> QPixmap:
    result, whole = icons.blank(QSize(side, side), ratio), QRectF(0, 0, side, side)
    ring, margin = max(2, side / 14), side * 0.19
    with QPainter(result) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        disc = whole.adjusted(ring / 2, ring / 2, -ring / 2, -ring / 2)
        if earned:
            painter.setPen(QPen(theme.colour("gold"), ring))
            painter.setBrush(theme.colour("stage_raised"))
        else:
            painter.setPen(QPen(theme.colour("disabled"), ring / 2, Qt.PenStyle.DashLine))
        painter.drawEllipse(disc)
        _renderer(picture).render(painter, whole.adjusted(margin, margin, -margin, -margin))
        if not earned:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            painter.fillRect(whole, theme.colour("disabled", 0.6))
    return result
