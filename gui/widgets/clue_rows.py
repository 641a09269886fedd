"""Rows of attempts, each with its fijas and picas in words. It knows no game.

rows = ClueRows(4, [("1235", 1, 2), ("6789", 0, 1)], clickable=True)
rows.light([0])                 # points at the first attempt
rows.clicked.connect(...)       # gives the row's index
"""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from core.i18n import Translator, language, speaking
from gui import theme
from gui.widgets.basics import ENTER_KEYS, discard
from gui.widgets.clue_cells import paint_count, paint_digit, paint_index, paint_slot, stamp
from gui.widgets.motion import Motion
from gui.widgets.tiles import Tile

_ = Translator("clues")

HIDDEN = "•"
"""Stands for a digit that may not be seen."""
_INDEX, _DIGIT, _FIJAS, _PICAS = 14, 17, 55, 64
"""Widths of the columns in the smallest window. They grow together."""
_TIGHTEST = 0.82
"""How far they shrink before the clue goes under its guess."""
_SHORTEST_LINE, _USUAL_LINE = 24, 48
_ROWS_IN_VIEW = (8, 11, 15, 20, 30)
"""Rows shrink in these steps as a game gets longer, so that they seldom move."""
_DIMMED = 0.45


class ClueRow(NamedTuple):
    guess: str
    fijas: int | None = None
    picas: int | None = None
    """The counts are None while the clue is face down or awaited."""
    tiles: tuple[Tile, ...] = ()
    """How to draw each digit, if not plainly. An ``empty`` one is crossed out."""
    name: str = ""
    """What follows the word "attempt", if not the row's number."""


Given = ClueRow | tuple[str, int, int]


class _Places(NamedTuple):
    """Where the parts of the first row go. The others follow every `pitch` pixels."""

    pitch: int
    number: QRect
    digits: list[QRect]
    counts: tuple[QRect, QRect]


class ClueRows(QWidget):
    """Rows that grow with their room. Tab reaches each, and a screen reader reads it whole.

    With a `limit`, the places of the attempts still to come are drawn too.
    """

    clicked = Signal(int)

    def __init__(
        self,
        length: int,
        rows: Iterable[Given] = (),
        *,
        limit: int = 0,
        tone: theme.Tone = "accent",
        clickable: bool = False,
    ) -> None:
        super().__init__()
        self.rows: list[ClueRow] = []
        self.buttons: list[QAbstractButton] = []
        """One over each row."""
        self.lit: frozenset[int] = frozenset()
        self._length, self._limit, self._tone = length, limit, tone
        self._clickable = clickable
        self._language = language()  # a lesson's may not be the window's
        self._lit_tone: theme.Tone = "teal"
        self._dim = self._active = False
        self._motion = Motion(self, 260)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.set_rows(rows)

    def set_rows(self, rows: Iterable[Given], *, active: bool = False) -> None:
        """Show these attempts; `active` points at the place of the next one."""
        shown = [ClueRow(*row) for row in rows]
        if (shown, active) == (self.rows, self._active):
            return
        before, measured = self.rows, self._measure()
        self.rows, self._active = shown, active
        self._length = len(shown[0].guess) if shown else self._length
        while len(self.buttons) > len(shown):
            discard(self.buttons.pop())
        while len(self.buttons) < len(shown):
            self.buttons.append(button := _RowButton(self, self._clickable))
            button.clicked.connect(partial(self._click, len(self.buttons) - 1))
        self._name_buttons()
        self._lay_out()
        self.updateGeometry()
        if len(shown) > len(before) and self.isVisible() and theme.animated():
            self._motion.play()
        if measured == self._measure() and shown[: len(before)] == before:
            changed = len(shown) - len(before) + 1
            self.update(0, len(before) * measured.pitch, self.width(), changed * measured.pitch)
        else:
            self.update()

    def light(
        self, indexes: Iterable[int], tone: theme.Tone = "teal", *, dim: bool | None = None
    ) -> None:
        """Light these rows and no others. The rest fade if any is lit, unless `dim` decides."""
        lit = frozenset(indexes)
        look = (lit, tone, bool(lit) if dim is None else dim)
        if look != (self.lit, self._lit_tone, self._dim):
            self.lit, self._lit_tone, self._dim = look
            self._name_buttons()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(round(self._natural_width * 1.7), self._needed * _USUAL_LINE)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        places, area = self._measure(), event.rect()
        first, last = area.top() // places.pitch, area.bottom() // places.pitch
        with speaking(self._language), QPainter(self) as painter:
            painter.translate(0, first * places.pitch)
            for index in range(first, min(last + 1, self._total, self.height() // places.pitch)):
                self._paint_row(painter, index, places)
                painter.translate(0, places.pitch)

    def _click(self, index: int, checked: bool = False) -> None:
        if self._clickable:
            self.clicked.emit(index)

    def _name_buttons(self) -> None:
        for index, (button, row) in enumerate(zip(self.buttons, self.rows, strict=True)):
            with speaking(self._language):
                button.setAccessibleName(_spoken(row.name or str(index + 1), row))
            button.setAccessibleDescription(_("Highlighted") if index in self.lit else "")

    @property
    def _natural_width(self) -> int:
        return _INDEX + self._length * _DIGIT + _FIJAS + _PICAS

    @property
    def _lines(self) -> int:
        """How many lines a row takes."""
        return 1 if self.width() >= _TIGHTEST * self._natural_width else 2

    @property
    def _total(self) -> int:
        return max(1, self._limit, len(self.rows))

    @property
    def _needed(self) -> int:
        """The rows that have been played, and the next one."""
        return min(self._total, len(self.rows) + 1)

    def _lay_out(self) -> None:
        self.setMinimumHeight(self._needed * self._lines * _SHORTEST_LINE)
        places = self._measure()
        for index, button in enumerate(self.buttons):
            button.setGeometry(self._band(places).translated(0, index * places.pitch))
            button.show()

    def _band(self, places: _Places) -> QRect:
        left = max(0, places.number.left() - 2)
        return QRect(left, 0, self.width() - 2 * left, places.pitch)

    def _measure(self) -> _Places:
        steps = (*_ROWS_IN_VIEW, self._needed)
        in_view = min(self._total, next(n for n in steps if n >= self._needed))
        lines, scale = self._lines, self.width() / self._natural_width
        shapely = max(int(22 + 12 * scale), min(self.height() // self._total, int(30 * scale)))
        line = max(_SHORTEST_LINE, min(self.height() // (in_view * lines), shapely))
        gap = max(1, line // 12)
        tall = line - 2 * gap
        if lines == 1:
            left = int(_INDEX * min(scale, 2))
            fijas, picas = (int(width * min(scale, line / 27)) for width in (_FIJAS, _PICAS))
            digit = min((self.width() - left - fijas - picas) // self._length, int(line * 1.3))
            clue_left, clue_top = left + self._length * digit, gap
        else:
            left = _INDEX
            fijas = picas = (self.width() - left) // 2
            digit = (self.width() - left) // self._length
            clue_left, clue_top = left, line - gap
        margin = (self.width() - clue_left - fijas - picas) // 2
        return _Places(
            line * lines,
            QRect(margin, gap, left, tall),
            [QRect(margin + left + n * digit, gap, digit, tall) for n in range(self._length)],
            (
                QRect(margin + clue_left, clue_top, fijas, tall),
                QRect(margin + clue_left + fijas, clue_top, picas, tall),
            ),
        )

    def _paint_row(self, painter: QPainter, index: int, places: _Places) -> None:
        coming, lit = self._active and index == len(self.rows), index in self.lit
        slot = Tile("", self._tone, "cursor" if coming else "empty")
        number = Tile("", self._lit_tone, "cursor") if lit else slot
        if lit:
            _frame(painter, self._band(places), self._lit_tone, f"{self._lit_tone}_soft")
        stamp(painter, places.number, paint_index, number._replace(text=str(index + 1)))
        if index >= len(self.rows):
            if self._limit:
                stamp(painter, places.digits[0].united(places.counts[1]), paint_slot, slot)
            return
        row = self.rows[index]
        arriving = self._motion.value if index == len(self.rows) - 1 else 1
        painter.setOpacity(arriving * (_DIMMED if self._dim and not lit else 1))
        tiles = row.tiles or [Tile(digit, self._tone, "soft") for digit in row.guess]
        for area, tile in zip(places.digits, tiles, strict=True):
            stamp(painter, area, paint_digit, tile)
        for area, tile in zip(places.counts, _count_tiles(row), strict=True):
            stamp(painter, area, paint_count, tile)
        painter.setOpacity(1)


class _RowButton(QAbstractButton):
    """Lies over a row to take its focus and clicks. It paints only a ring."""

    def __init__(self, parent: QWidget, clickable: bool) -> None:
        super().__init__(parent)
        self._clickable = clickable
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if clickable:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
            self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._clickable and event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with QPainter(self) as painter:
                _frame(painter, self.rect(), "text", line=Qt.PenStyle.DashLine)
        elif self._clickable and self.underMouse():
            with QPainter(self) as painter:
                _frame(painter, self.rect(), "accent")


def _frame(
    painter: QPainter,
    area: QRect,
    edge: str,
    fill: str = "",
    line: Qt.PenStyle = Qt.PenStyle.SolidLine,
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(theme.colour(edge), 2, line))
    painter.setBrush(theme.colour(fill) if fill else Qt.BrushStyle.NoBrush)
    radius = min(area.height() * 0.25, 14)
    painter.drawRoundedRect(QRectF(area).adjusted(1, 1, -1, -1), radius, radius)


def _spoken(name: str, row: ClueRow) -> str:
    parts = [_("hidden digits") if HIDDEN in row.guess else " ".join(row.guess)]
    if row.fijas is None:
        parts.append(_("no clue yet"))
    else:
        parts += [f"{tile.text} {tile.caption}" for tile in _count_tiles(row)]
    return _("Attempt {name}: {clue}", name=name, clue=", ".join(parts))


def _count_tiles(row: ClueRow) -> tuple[Tile, Tile]:
    """Return fijas as a full shape and picas as a ring, as in the game's icon."""
    fijas, picas, told = row.fijas or 0, row.picas or 0, row.fijas is not None
    tiles = (
        Tile(str(fijas) if told else "?", "good", "solid", _.plural("fija", "fijas", fijas)),
        Tile(str(picas) if told else "?", "warn", "soft", _.plural("pica", "picas", picas)),
    )
    return (
        tiles[0] if fijas else tiles[0]._replace(tone="neutral", look="empty"),
        tiles[1] if picas else tiles[1]._replace(tone="neutral", look="empty"),
    )
