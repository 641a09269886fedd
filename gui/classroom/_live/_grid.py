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
_LOWEST, _TALLEST = 36, 0.28
"""The least height of a cell, in pixels, and the most, as a share of the grid's."""
_MOST_ROWS = 16
"""More could not be read across a room."""
SIGNS: dict[Status, tuple[str, str, str]] = {
    "here": ("person", "stage", "on_stage"),
    "slow": ("clock", "gold", "on_gold"),
    "away": ("offline", "paper", "ink"),
    "moving": ("swap", "paper", "ink"),
    "finished": ("flag", "teal", "on_solid"),
}
"""An icon, its background and its colour. None may look like the mark for right or wrong."""
_DISC, _BOTH, _GAP = 0.74, 1.9, 0.1
"""A disc's side, as a share of the cell's height; then, in discs, a pair and the gap after it."""
_SHARPNESS = 2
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
        self._cell = QSize(1, _LOWEST)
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
        side = round(self._cell.height() * _DISC)
        item.setIcon(_discs(place.status, place.number, self._count, side, theme.current()))
        item.setData(Qt.ItemDataRole.AccessibleTextRole, describe(place, self._count))

    def _pick(self, item: QListWidgetItem) -> None:
        self.picked.emit(item.data(_ID))

    def _fit(self) -> None:
        """Make the cells as large as lets all be seen. Room for a scroll bar is always left."""
        width, height = self.width() - 20, self.height() - 6
        lowest, pupils = max(theme.scaled(_LOWEST), height // _MOST_ROWS), max(1, len(self.places))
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
            self._cell, side = cell, round(cell.height() * _DISC)
            self.setFont(theme.font(cell.height() * 0.42, bold=True))
            self.setIconSize(QSize(round((_BOTH + _GAP) * side), side))
            self.setGridSize(cell)
            for seat, item in self._items.items():
                item.setSizeHint(cell)
                self._dress(item, self.places[seat])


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
def _discs(status: Status, number: int | None, count: int, side: int, look: str) -> QIcon:
    """Return a disc with the puzzle's number, a disc with the status's sign, or both."""
    if status == "finished":
        number = None
    has_sign = number is None or status != "here"
    width = _BOTH if has_sign and number is not None else 1
    picture = icons.blank(QSize(round((width + _GAP) * side), side), _SHARPNESS)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(side / 100, side / 100)
        if number is not None:
            _fill(painter, disc := QRectF(0, 0, 100, 100), "stage")
            painter.setPen(QPen(theme.colour("on_stage_muted"), 10, c=Qt.PenCapStyle.FlatCap))
            painter.drawArc(disc.adjusted(5, 5, -5, -5), 90 * 16, -round(360 * 16 * number / count))
            painter.setPen(theme.colour("on_stage"))
            draw_fitted(painter, disc.adjusted(16, 3, -16, 0), str(number + 1), 58)
        if has_sign:
            icon, fill, ink = SIGNS[status]
            _fill(painter, disc := QRectF(100 * (width - 1), 0, 100, 100), fill)
            icons.paint(painter, disc.adjusted(15, 15, -15, -15), icon, ink)
    return QIcon(picture)


def _fill(painter: QPainter, disc: QRectF, colour: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour(colour))
    painter.drawEllipse(disc)
