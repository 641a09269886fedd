"""The on-screen digit keypad. A page hands it the keyboard's and numpad's keys too."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from core.formats import MINUS
from core.i18n import Translator
from gui import sound, theme
from gui.widgets._zoom import fits_itself
from gui.widgets.basics import ENTER_KEYS, Button, Role

_ = Translator("app")

_DIGITS = "1234567890"


class Key(Button):
    """A button to play with: at least `theme.TOUCH` a side, and its text grows with it."""

    def __init__(
        self, text: str, role: Role = "key", *, icon: str = "", icon_only: bool = False
    ) -> None:
        super().__init__(text, None, role, icon=icon, big=True, icon_only=icon_only)
        fits_itself(self)
        self.setMinimumSize(theme.TOUCH, theme.TOUCH)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(theme.TOUCH + 12, theme.TOUCH + 4)  # fixed, as the font follows the size

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)  # the face sinks from under a press near its top

    def paintEvent(self, event: QPaintEvent) -> None:
        """Put a lip under the face. A thicker bottom border would have notches at its corners."""
        if self.property("role") == "key" and not self.isDown():
            colour = "accent" if self.underMouse() else "border"
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(theme.colour(colour if self.isEnabled() else "sunken"))
                painter.drawRoundedRect(self.rect().adjusted(0, 3, 0, 0), 12, 12)
        super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = min(self.width(), self.height())
        text = self.text()
        font = theme.font(side * (0.5 if len(text) < 3 else 0.36), bold=True)
        self.setIconSize(QSize(side, side) * (0.4 if text else 0.5))
        room = self.width() - 10 - (0 if self.icon().isNull() else self.iconSize().width() + 28)
        needed = QFontMetrics(font).horizontalAdvance(text)
        if needed > room > 0:
            font = theme.font(int(font.pixelSize() * room / needed), bold=True)
        self.setFont(font)


class Keypad(QWidget):
    """Digits, erase and submit: three keys across, or five with `wide`."""

    typed = Signal(str)
    """A digit, or "-" from the optional minus key."""
    erased = Signal()
    submitted = Signal()
    blocked = Signal(str)
    """A digit typed on the keyboard while its key is disabled, for the page to explain."""

    def __init__(self, submit_text: str = "", *, wide: bool = False, minus: bool = False) -> None:
        super().__init__()
        self.keys = {digit: Key(digit) for digit in _DIGITS}
        if minus:
            self.keys["-"] = Key(MINUS)
            self.keys["-"].setAccessibleName(_("Minus sign"))
        self.erase_key = Key(_("Erase"), icon="erase", icon_only=True)
        self.submit_key = Key(submit_text or _("Check"), "primary", icon="tick")
        for character, key in self.keys.items():
            key.clicked.connect(partial(self._type, character))
        self.erase_key.clicked.connect(self.erased)
        for pressed in (self.typed, self.erased):
            pressed.connect(self._click)
        self.submit_key.clicked.connect(self.submitted)
        self._lay_out(5 if wide else 3)

    def disable_digits(self, digits: Iterable[str]) -> None:
        """Disable these digits' keys, and enable the others."""
        disabled = set(digits)
        for character, key in self.keys.items():
            if character in disabled and key.hasFocus():
                self.setFocus()  # or Qt would hand the focus, and the next Enter, to another key
            key.setEnabled(character not in disabled)

    def take_key(self, event: QKeyEvent) -> bool:
        """Act on a key of the keyboard or numpad, and return whether it was one of ours."""
        character = event.text().replace(MINUS, "-")
        if character in self.keys:
            (self.typed if self.keys[character].isEnabled() else self.blocked).emit(character)
        elif event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self.erase_key.click()
        elif event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self.submit_key.click()
        else:
            return False
        return True

    def _type(self, character: str, checked: bool = False) -> None:
        self.typed.emit(character)

    def _click(self) -> None:
        """Every key sounds alike, as a rival may be listening to a secret."""
        sound.play("key")

    def _lay_out(self, across: int) -> None:
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(6)
        minus = self.keys.get("-")
        for index, digit in enumerate(_DIGITS if across == 5 else _DIGITS[:9]):
            grid.addWidget(self.keys[digit], *divmod(index, across))
        last, start = grid.rowCount(), int(minus is not None)
        if minus:
            grid.addWidget(minus, last, 0)
        if across == 5:
            grid.addWidget(self.erase_key, last, start, 1, 2 - start)
            grid.addWidget(self.submit_key, last, 2, 1, 3)
        else:
            grid.addWidget(self.keys["0"], last, start, 1, 2 - start)
            grid.addWidget(self.erase_key, last, 2)
            grid.addWidget(self.submit_key, last + 1, 0, 1, 3)
        self.setMaximumSize(across * 130, grid.rowCount() * 100)
