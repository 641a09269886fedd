"""The pupils, in a grid that Qt paints by itself, so that 450 cost little more than three.

It is told where each pupil is, for how long, and whether they are connected. It is never told a
mark, so nothing in it can give one away.
"""

import math
from bisect import bisect
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from core.i18n import Translator
from core.reading.text import fold
from gui import icons, theme
from gui.widgets._zoom import fits_itself
from gui.widgets.basics import ENTER_KEYS
from gui.widgets.tiles import draw_fitted

_ = Translator("projector")

Status = Literal["here", "slow", "away", "moving", "finished"]

_SHAPE = 3.9
"""A cell's width over its height."""
_LOWEST, _TALLEST = 36, 0.2
"""The least height of a cell, in pixels, and the most, as a share of the grid's."""
_ICONS = {"slow": "clock", "away": "cross", "moving": "swap", "finished": "flag", "here": "person"}
_ID = Qt.ItemDataRole.UserRole


class Place(NamedTuple):
    name: str
    status: Status
    number: int | None = None
    """The puzzle that the pupil is on, from 0, at their own pace."""


class PupilGrid(QListWidget):
    """In alphabetical order, which ranks nobody. Typing a name goes to it."""

    picked = Signal(int)

    def __init__(self, count: int) -> None:
        super().__init__()
        fits_itself(self)
        self.places: Mapping[int, Place] = {}
        self._count = count
        self._items: dict[int, QListWidgetItem] = {}
        self._order: list[tuple[str, int]] = []
        self._cell = QSize(100, _LOWEST)
        self.setProperty("stage", True)
        self.setAccessibleName(_("Pupils"))
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.itemClicked.connect(self._pick)

    def show_places(self, places: Mapping[int, Place]) -> None:
        """Show these pupils, by seat. Only those who have changed are touched."""
        before, self.places = self.places, places
        for seat, was in before.items():
            if seat not in places or places[seat].name != was.name:
                self.takeItem(row := self.row(self._items.pop(seat)))
                del self._order[row]
        for seat, place in places.items():
            if seat not in self._items:
                self._add(seat, place)
            elif place != before[seat]:
                self._dress(self._items[seat], place)
        if len(places) != len(before):
            self._fit()

    def turn_page(self, by: int) -> None:
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + by * bar.pageStep())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif self.currentRow() >= 0 and not event.isAutoRepeat():
            self._pick(self.currentItem())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _add(self, seat: int, place: Place) -> None:
        self._items[seat] = item = QListWidgetItem(place.name)
        item.setData(_ID, seat)
        item.setSizeHint(self._cell)
        self._dress(item, place)
        row = bisect(self._order, key := (fold(place.name), seat))
        self._order.insert(row, key)
        self.insertItem(row, item)

    def _dress(self, item: QListWidgetItem, place: Place) -> None:
        item.setIcon(_ring(place.status, place.number, self._count, theme.current()))
        item.setData(Qt.ItemDataRole.AccessibleTextRole, describe(place, self._count))

    def _pick(self, item: QListWidgetItem) -> None:
        self.picked.emit(item.data(_ID))

    def _fit(self) -> None:
        """Make the cells as large as lets all be seen. Room for a scroll bar is always left."""
        width, height = self.width() - 20, self.height() - 6
        lowest, pupils = theme.scaled(_LOWEST), max(1, len(self.places))
        most_across = max(1, int(width / (lowest * _SHAPE)))

        def tall(across: int) -> float:
            return min(
                width / across / _SHAPE, height / math.ceil(pupils / across), height * _TALLEST
            )

        across = max(range(most_across, 0, -1), key=tall)
        if tall(across) <= lowest:
            across = most_across
        cell = QSize(width // across, max(lowest, int(tall(across))))
        if cell != self._cell:
            self._cell = cell
            self.setFont(theme.font(cell.height() * 0.42, bold=True))
            self.setIconSize(QSize(side := round(cell.height() * 0.74), side))
            self.setGridSize(cell)
            for item in self._items.values():
                item.setSizeHint(cell)


def describe(place: Place, count: int) -> str:
    """Say where a pupil is, in words."""
    parts = [place.name]
    if place.number is not None and place.status != "finished":
        parts.append(_("question {n} of {count}", n=place.number + 1, count=count))
    if place.status != "here":
        parts.append(_STATUSES[place.status]())
    return ", ".join(parts)


_STATUSES = {
    "slow": _.later("taking a while"),
    "away": _.later("disconnected"),
    "moving": _.later("moving to another device"),
    "finished": _.later("finished"),
}


@lru_cache(maxsize=128)
def _ring(status: Status, number: int | None, count: int, look: str) -> QIcon:
    """Return a disc with the puzzle's number and an arc for how far that is, or a sign."""
    picture, disc = icons.blank(QSize(96, 96), 1), QRectF(6, 6, 84, 84)
    fill, ink = {
        "slow": ("gold", "on_gold"),
        "finished": ("good", "on_solid"),
        "away": ("bad", "on_solid"),
    }.get(status, ("stage", "on_stage"))
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(theme.colour(fill), 10))
        painter.setBrush(theme.colour(fill))
        painter.drawEllipse(disc)
        if status == "here" and number is not None:
            painter.setPen(QPen(theme.colour("on_stage_muted"), 10, c=Qt.PenCapStyle.FlatCap))
            painter.drawArc(disc, 90 * 16, -round(360 * 16 * number / count))
            painter.setPen(theme.colour(ink))
            draw_fitted(painter, disc.adjusted(10, 2, -10, 0), str(number + 1), 54)
        else:
            icons.paint(painter, disc.adjusted(10, 10, -10, -10), _ICONS[status], ink)
    return QIcon(picture)
