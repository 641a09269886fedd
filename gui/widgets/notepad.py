"""A ruled sheet for marking digits as in or out of a number, and of each place. It knows no game.

    pad = Notepad(4)                # Notepad() has the digits alone
    pad.marked.connect(...)         # "7", and "out", "in" or "" for no mark
    pad.placed.connect(...)         # "7", a place counted from 0, and the mark
    pad.show_marks({"7": "in"}, places={("7", 0): "out"})

A press only asks for a mark. The owner stores it, and shows it with `show_marks`.
"""

from collections.abc import Iterable, Mapping
from functools import partial

from PySide6.QtCore import QLineF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.i18n import Translator
from gui import icons, theme
from gui.widgets._note import IN, OUT, Note
from gui.widgets.basics import discard, tooltip
from gui.widgets.tiles import draw_fitted

_ = Translator("clues")

Spot = tuple[str, int | None]
"""A digit and a place, or None for the digit itself."""

_DIGITS = "0123456789"
_ORDINALS = (
    _.later("1st"),
    _.later("2nd"),
    _.later("3rd"),
    _.later("4th"),
    _.later("5th"),
    _.later("6th"),
    _.later("7th"),
    _.later("8th"),
)
_DIGIT_SHARE, _LABEL_SHARE = 1.3, 0.9
"""The digits' line and the places' labels, against a square's side."""
_THINNEST, _USUAL, _THICKEST = 12, 26, 64


class Notepad(QWidget):
    """The digits run across, or down if `upright`. With no room for the places, it hides them.

    It is one stop for Tab. The arrow keys move, Space or Enter changes a mark, and + and - set it.
    """

    marked = Signal(str, str)
    placed = Signal(str, int, str)

    blank = ""
    """What the signals carry to rub a mark out."""

    def __init__(self, length: int = 0, *, upright: bool = False) -> None:
        super().__init__()
        self._upright = upright
        self._tone: theme.Tone = "accent"
        self.notes = {digit: self._make(digit, None) for digit in _DIGITS}
        self.squares: dict[tuple[str, int], Note] = {}
        self.setAccessibleName(_("Notepad"))
        how = _("Notepad: press once for no, and twice for yes. The arrow keys move.")
        tooltip(self, how)
        for widget in (self, self.notes["0"]):  # a screen reader tells only of the focused square
            widget.setAccessibleDescription(how)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.set_length(length)

    def set_length(self, length: int) -> None:
        """Have this many places, up to 8."""
        for square in self.squares.values():
            discard(square)
        self._length = length
        self.squares = {(d, p): self._make(d, p) for d in _DIGITS for p in range(length)}
        self._stop_at(self.notes["0"])
        self.updateGeometry()
        self._lay_out()

    def show_marks(
        self,
        marks: Mapping[str, str],
        tone: theme.Tone = "accent",
        places: Mapping[tuple[str, int], str] | None = None,
    ) -> None:
        """Show the marks, and shade the squares that they rule out."""
        places = places or {}
        homes = [spot for spot, mark in places.items() if mark == IN]
        for digit, note in self.notes.items():
            note.show_mark(marks.get(digit, self.blank), tone)
        for (digit, place), square in self.squares.items():
            taken = any((digit == other) != (place == home) for other, home in homes)
            shaded = taken or marks.get(digit) == OUT
            square.show_mark(places.get((digit, place), self.blank), tone, shaded)
        if tone != self._tone:
            self._tone = tone
            self.update()

    def light(self, spots: Iterable[Spot], tone: theme.Tone = "teal") -> None:
        """Frame these digits and squares, and no others."""
        lit = set(spots)
        for note in self._all:
            note.light(tone if (note.digit, note.place) in lit else None)

    def sizeHint(self) -> QSize:
        depth = round((_DIGIT_SHARE + self._length) * _USUAL) if self._length else theme.TOUCH
        size = QSize(11 * _USUAL, depth)
        return size.transposed() if self._upright else size

    def minimumSizeHint(self) -> QSize:
        if self._upright:
            return QSize((self._length + 2) * 18, 11 * 18)
        return QSize(11 * 18, 30)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        along, deep = self._rules()
        whole = self._area(0, along[-1], 0, deep[-1])
        sheet = QPainterPath()
        sheet.addRoundedRect(whole, 10, 10)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(sheet, theme.colour("surface"))
            painter.setClipPath(sheet)
            band = self._area(0, along[-1], 0, deep[1])
            painter.fillRect(band, theme.colour(f"{self._tone}_soft"))
            painter.setClipping(False)
            painter.setPen(QPen(theme.colour("border"), 1))
            rules = [self._area(at, at, 0, deep[-1]) for at in along[:-1] if at]
            rules += [self._area(0, along[-1], at, at) for at in deep[1:-1]]
            painter.drawLines([QLineF(rule.topLeft(), rule.bottomRight()) for rule in rules])
            painter.drawPath(sheet)
            # A square repaints the sheet behind it at every press, and text is slow to draw.
            if event.region().intersects(self._area(0, along[0] - 1, 0, deep[-1]).toRect()):
                self._paint_labels(painter, along[0], deep)

    def _paint_labels(self, painter: QPainter, margin: int, deep: list[int]) -> None:
        corner = self._area(0, margin, 0, deep[1])
        side = min(corner.width(), corner.height(), 36) * 0.65
        pencil = QRectF(0, 0, side, side)
        pencil.moveCenter(corner.center())
        icons.paint(painter, pencil, "edit", self._tone)
        painter.setPen(theme.colour("muted"))
        for place in range(len(deep) - 2):
            area = self._area(0, margin, deep[place + 1], deep[place + 2]).adjusted(2, 0, -1, 0)
            size = min(area.height() * 0.85, max(12, min(area.height(), area.width()) * 0.4))
            draw_fitted(painter, area, _ORDINALS[place](), size)

    @property
    def _all(self) -> list[Note]:
        return [*self.notes.values(), *self.squares.values()]

    def _make(self, digit: str, place: int | None) -> Note:
        note = Note(self, digit, place, self.blank)
        note.asked.connect(partial(self._ask, digit, place))
        note.stepped.connect(partial(self._step, digit, place))
        return note

    def _ask(self, digit: str, place: int | None, mark: str) -> None:
        if place is None:
            self.marked.emit(digit, mark or self.blank)
        else:
            self.placed.emit(digit, place, mark or self.blank)

    def _step(self, digit: str, place: int | None, right: int, down: int) -> None:
        along, deeper = (down, right) if self._upright else (right, down)
        digit = str((int(digit) + along) % 10)
        line = ((0 if place is None else place + 1) + deeper) % (len(self._rules()[1]) - 1)
        note = self.squares[digit, line - 1] if line else self.notes[digit]
        self._stop_at(note)
        note.setFocus(Qt.FocusReason.TabFocusReason)

    def _stop_at(self, stop: Note) -> None:
        for note in self._all:
            note.setFocusPolicy(Qt.FocusPolicy.TabFocus if note is stop else Qt.FocusPolicy.NoFocus)

    def _rules(self) -> tuple[list[int], list[int]]:
        """Return where the lines fall: between the digits, and between the places in view."""
        size = self.size().transposed() if self._upright else self.size()
        width, depth = size.width() - 1, size.height() - 1
        pitch = width / (10 + _LABEL_SHARE)
        along = [round((_LABEL_SHARE + index) * pitch) for index in range(11)]
        line = min(depth / (_DIGIT_SHARE + self._length), max(_THICKEST, pitch))
        if line < _THINNEST or not self._length:
            return along, [0, min(depth, _THICKEST)]
        return along, [0, *(round((_DIGIT_SHARE + n) * line) for n in range(self._length + 1))]

    def _area(self, start: float, end: float, near: float, far: float) -> QRectF:
        """Return a part of the sheet, given along the digits and then along the places."""
        if self._upright:
            return QRectF(near + 0.5, start + 0.5, far - near, end - start)
        return QRectF(start + 0.5, near + 0.5, end - start, far - near)

    def _lay_out(self) -> None:
        along, deep = self._rules()
        for note in self._all:
            index, line = int(note.digit), 0 if note.place is None else note.place + 1
            if shown := line + 1 < len(deep):
                area = self._area(*along[index : index + 2], *deep[line : line + 2])
                note.setGeometry(area.adjusted(0.5, 0.5, -0.5, -0.5).toRect())
            elif note.focusPolicy() != Qt.FocusPolicy.NoFocus:
                self._stop_at(self.notes[note.digit])
            note.setVisible(shown)
        self.update()
