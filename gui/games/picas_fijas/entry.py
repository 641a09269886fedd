"""A number being typed, above the keypad that types it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from core.games.picas_fijas import wording
from core.games.picas_fijas.rules import Fault
from core.i18n import Translator
from core.play.game import Refusal
from gui import theme
from gui.games.picas_fijas.history import HIDDEN
from gui.widgets.basics import Button, column, row
from gui.widgets.keypad import Keypad
from gui.widgets.speech import announce
from gui.widgets.tiles import Tile, TileRow

_ = Translator("picas-fijas")

_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class NumberEntry(QWidget):
    """Digits fill the empty slots in turn. A click or an arrow key chooses a slot to change."""

    edited = Signal()
    submitted = Signal(str)
    refused = Signal(str)
    """Why a digit was not taken."""

    def __init__(self, length: int) -> None:
        super().__init__()
        self.text = ""
        self._length = length
        self._slots = [""] * length
        self._cursor: int | None = 0
        """The slot that takes the next digit; None once they are full, until one is chosen."""
        self._tone: theme.Tone = "accent"
        self._masked = self._peeking = False
        self.tiles = TileRow(tallest=96, shortest=32, aspect=0.86, name=_("Your number"))
        self.tiles.setCursor(Qt.CursorShape.PointingHandCursor)
        self.tiles.setAccessibleDescription(
            _("The left and right arrows choose a digit to change.")
        )
        self.tiles.clicked.connect(self._choose)
        peek = _("Show or hide the digits")
        self.peek = Button(peek, self._toggle, "quiet", icon="eye", icon_only=True)
        self.peek.setFixedWidth(34)
        self.keypad = Keypad(wide=True)
        self.keypad.typed.connect(self._type)
        self.keypad.blocked.connect(self._type)
        self.keypad.erased.connect(self._erase)
        self.keypad.submitted.connect(lambda: self.submitted.emit(self.text))
        self.setLayout(column((row((self.tiles, 1), self.peek, gap=4), 1), (self.keypad, 3), gap=6))

    def begin(
        self, verb: str, tone: theme.Tone, *, masked: bool = False, secret: bool = False
    ) -> None:
        """Start a new number. While it is `masked` its keys stay lit, or they would spell it."""
        self._tone, self._masked, self._peeking = tone, masked or secret, False
        self.peek.setVisible(self._masked)
        self.keypad.submit_key.setText(verb)
        self.fill("")

    def fill(self, text: str) -> None:
        self._slots = [*text, *[""] * self._length][: self._length]
        self._cursor = self._next_empty(0)
        self._show()

    def take_key(self, event: QKeyEvent) -> bool:
        """Move along the slots with the left and right arrows. Return whether it was either."""
        step = _STEPS.get(event.key())
        if step is None or not self.isEnabled():
            return False
        outside = -1 if step > 0 else self._length
        self._choose(((outside if self._cursor is None else self._cursor) + step) % self._length)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.take_key(event):
            super().keyPressEvent(event)

    @property
    def _hidden(self) -> bool:
        return self._masked and not self._peeking

    @property
    def _replacing(self) -> bool:
        return self._cursor is not None and bool(self._slots[self._cursor])

    def _next_empty(self, start: int) -> int | None:
        places = ((start + step) % self._length for step in range(self._length))
        return next((place for place in places if not self._slots[place]), None)

    def _show(self) -> None:
        self.text = "".join(self._slots)
        tiles = [
            Tile(HIDDEN if self._hidden else digit, self._tone) if digit else Tile(look="empty")
            for digit in self._slots
        ]
        if self._cursor is not None:
            tiles[self._cursor] = Tile(tiles[self._cursor].text, self._tone, "cursor")
        self.tiles.set_tiles(tiles)
        self.keypad.disable_digits("" if self._hidden or self._replacing else self.text)

    def _choose(self, place: int) -> None:
        self._cursor = place
        self._show()
        digit = self.tiles.texts()[place] or _("empty")
        announce(self, _("Place {place}: {digit}", place=place + 1, digit=digit))

    def _toggle(self) -> None:
        self._peeking = not self._peeking
        self._show()

    def _type(self, digit: str) -> None:
        slots, place = self._slots, self._cursor
        if place is None:
            text = _(
                "The number already has its {length} digits. Click one to change it.",
                length=self._length,
            )
            self.refused.emit(text)
        elif digit not in slots or self._replacing:
            if digit in slots:  # the two digits change places
                slots[slots.index(digit)] = slots[place]
            slots[place] = digit
            self._edit(self._next_empty(place))
        elif self._masked:
            self.refused.emit(_("That digit is repeated. All the digits must be different."))
        else:
            self.refused.emit(wording.refusal_text(Refusal(Fault.REPEATED_DIGIT, digit=digit)))

    def _erase(self) -> None:
        """Empty the chosen slot, or else the nearest full one before it."""
        start = self._length - 1 if self._cursor is None else self._cursor
        places = ((start - step) % self._length for step in range(self._length))
        place = next((place for place in places if self._slots[place]), 0)
        self._slots[place] = ""
        self._edit(place)

    def _edit(self, cursor: int | None) -> None:
        self._cursor = cursor
        self._show()
        self.edited.emit()
