"""Where an expression is written: the field and the keys."""

import re
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from core import formats
from core.i18n import Translator
from core.tools.calculator.limits import MAX_LENGTH
from gui import theme
from gui.widgets.basics import tooltip
from gui.widgets.keypad import Key

_ = Translator("calculator")

_NEEDS_LEFT_SIDE = re.compile(r" ?(?:[-+−*×/÷:^!%⁰¹²³⁴-⁹⁻¯⁽]|mod|de |of )")
_LAST_KEY = re.compile(
    r"(?: [+−×÷] | (?:mod|of|de|and|y|i) |; |ans|(?:gcd|lcm|mcd|mcm|root|raíz|arrel)\()$"
)


class ExpressionField(QLineEdit):
    """Straight after an answer, an operator goes on from it: ``× 2`` becomes ``ans × 2``."""

    recalled = Signal(int)
    """Up (1) or down (-1) was pressed, to go through the history."""

    def __init__(self, follows_answer: Callable[[], bool]) -> None:
        super().__init__()
        self._follows_answer = follows_answer
        self.setAccessibleName(_("Calculation"))
        self.setPlaceholderText(_("Type a calculation"))
        self.setFont(theme.font("heading", bold=True))
        self.setMaxLength(MAX_LENGTH + 1)  # so that too long a paste is refused, not cut short

    def write(self, text: str) -> None:
        self.insert(self._lead(text) + text)

    def erase(self) -> None:
        """Take back what one key wrote."""
        cursor = self.cursorPosition()
        last = _LAST_KEY.search(self.text()[max(0, cursor - 8) : cursor])
        if last and not self.hasSelectedText():
            self.cursorBackward(True, len(last[0]))
        self.backspace()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.recalled.emit(1 if event.key() == Qt.Key.Key_Up else -1)
        elif event.text() == "=":
            event.ignore()
        elif self._lead(event.text()):
            self.write(event.text())
        else:
            super().keyPressEvent(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        # On Spanish and Catalan keyboards, ^ is a dead key and arrives here.
        if lead := self._lead(event.commitString()):
            self.insert(lead)
        super().inputMethodEvent(event)

    def _lead(self, text: str) -> str:
        goes_on = not self.text() and _NEEDS_LEFT_SIDE.match(text) and self._follows_answer()
        return "ans" if goes_on else ""


class _TintedKey(Key):
    """A key that is not a digit."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("accent", 0.15))
            painter.drawRoundedRect(self.rect().adjusted(0, 3 * self.isDown(), 0, 0), 12, 12)


class _FractionKey(_TintedKey):
    """A box over a box, as on school calculators. A mixed number has a third before them."""

    def __init__(self, mixed: bool) -> None:
        super().__init__("")
        self._mixed = mixed

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(
                self.width() / 2, self.height() / 2 + (1.5 if self.isDown() else -1.5)
            )
            scale = min(self.width(), self.height()) / 50
            painter.scale(scale, scale)
            painter.setPen(QPen(theme.colour("text"), 2))
            if self._mixed:
                painter.drawRoundedRect(QRectF(-15, -7, 11, 14), 2, 2)
                painter.translate(8, 0)
            painter.drawLine(-7, 0, 7, 0)
            for top in (-13, 4):
                painter.drawRoundedRect(QRectF(-4.5, top, 9, 9), 2, 2)


class Keys(QWidget):
    """Fractions and functions on the left, and a pocket calculator's keys on the right."""

    typed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.clear_key = _named(_TintedKey("C"), _("Clear"))
        self.erase_key = _TintedKey(_("Erase"), icon="erase", icon_only=True)
        self.equals_key = _named(Key("=", "primary"), _("Calculate"))
        point, gcd, lcm, root = formats.separators()[1], _("gcd"), _("lcm"), _("root")
        key, digit = self._function, self._digit
        rows = [
            [
                self._fraction(False, "/", _("Fraction: after the numerator")),
                key("(", "(", _("Open bracket")),
                key(")", ")", _("Close bracket")),
                key(";", "; ", _("Separate two numbers")),
                key("ans", "ans", _("Previous answer")),
                self.clear_key,
                self.erase_key,
            ],
            [
                self._fraction(True, f" {_('and')} ", _("Mixed number: after the whole part")),
                key(gcd, f"{gcd}(", _("Greatest common divisor")),
                key(lcm, f"{lcm}(", _("Least common multiple")),
                *map(digit, "789"),
                key("÷", " ÷ ", _("Divide")),
            ],
            [
                key(f"0{point}33…", "…", _("Repeating decimal: after the period, twice")),
                key("√", "√", _("Square root")),
                key(root, f"{root}(", _("Any root: root(8; 3) is the cube root of 8")),
                *map(digit, "456"),
                key("×", " × ", _("Multiply")),
            ],
            [
                key("%", "%", _("Per cent")),
                key("x^y", "^", _("Power")),
                key("n!", "!", _("Factorial")),
                *map(digit, "123"),
                key("−", " − ", _("Subtract")),
            ],
            [
                key(_("of"), f" {_('of')} ", _("Of, as in 3/4 of 20")),
                key("π", "π", _("Pi")),
                key("mod", " mod ", _("Remainder")),
                *map(digit, f"0{point}"),
                self.equals_key,
                key("+", " + ", _("Add")),
            ],
        ]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(6)
        for line, keys in enumerate(rows):
            for place, button in enumerate(keys):
                grid.addWidget(button, line, place)

    def _digit(self, character: str) -> Key:
        key = Key(character)
        key.clicked.connect(partial(self._type, character))
        return key

    def _function(self, face: str, written: str, name: str) -> Key:
        key = _named(_TintedKey(face), name)
        key.clicked.connect(partial(self._type, written))
        return key

    def _fraction(self, mixed: bool, written: str, name: str) -> Key:
        key = _named(_FractionKey(mixed), name)
        key.clicked.connect(partial(self._type, written))
        return key

    def _type(self, text: str, checked: bool = False) -> None:
        self.typed.emit(text)


def _named(key: Key, name: str) -> Key:
    key.setAccessibleName(name)
    tooltip(key, name)
    return key
