"""A number being typed, above the keypad that types it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from core.games.picas_fijas import wording
from core.games.picas_fijas.rules import Fault
from core.i18n import Translator
from core.play.game import Refusal
from gui import theme
from gui.games.picas_fijas.history import HIDDEN
from gui.widgets.basics import Button, column, row
from gui.widgets.keypad import Keypad
from gui.widgets.tiles import Tile, TileRow

_ = Translator("picas-fijas")


class NumberEntry(QWidget):
    edited = Signal()
    submitted = Signal(str)
    refused = Signal(str)
    """Why a digit was not taken."""

    def __init__(self, length: int) -> None:
        super().__init__()
        self.text = ""
        self._length = length
        self._tone: theme.Tone = "accent"
        self._masked = self._peeking = False
        self.tiles = TileRow(tallest=96, shortest=32, aspect=0.86)
        peek = _("Show or hide the digits")
        self.peek = Button(peek, self._toggle, "quiet", icon="eye", icon_only=True)
        self.peek.setFixedWidth(34)
        self.keypad = Keypad(wide=True)
        self.keypad.typed.connect(self._type)
        self.keypad.blocked.connect(self._type)
        self.keypad.erased.connect(lambda: self._edit(self.text[:-1]))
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
        self.text = text
        hidden = self._masked and not self._peeking
        shown = HIDDEN * len(text) if hidden else text
        blanks = [Tile("", self._tone, "cursor"), *[Tile(look="empty")] * self._length]
        self.tiles.set_tiles(
            [*(Tile(digit, self._tone) for digit in shown), *blanks][: self._length]
        )
        self.keypad.disable_digits("" if hidden else text)

    def _toggle(self) -> None:
        self._peeking = not self._peeking
        self.fill(self.text)

    def _type(self, digit: str) -> None:
        if len(self.text) == self._length:
            self.refused.emit(_("The number already has its {length} digits.", length=self._length))
        elif digit in self.text and self._masked:
            self.refused.emit(_("That digit is repeated. All the digits must be different."))
        elif digit in self.text:
            self.refused.emit(wording.refusal_text(Refusal(Fault.REPEATED_DIGIT, digit=digit)))
        else:
            self._edit(self.text + digit)

    def _edit(self, text: str) -> None:
        self.fill(text)
        self.edited.emit()
