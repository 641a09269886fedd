"""The two readings of an ambiguous expression, each on a button."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.i18n import Translator
from core.typesetting import Maths
from gui import theme
from gui.widgets.basics import Button, Label, column, row, tooltip
from gui.widgets.formula import Formula

_ = Translator("calculator")


class Readings(QWidget):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._expressions = ["", ""]
        self.buttons = [Button("", partial(self._choose, place)) for place in range(2)]
        self._formulas = [Formula(side="centre", largest=theme.scaled(28)) for _place in range(2)]
        for button, formula in zip(self.buttons, self._formulas, strict=True):
            formula.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            button.setLayout(column(formula, margin=8))
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        first, second = self.buttons
        between = Label(_("or"), bold=True, tone="muted")
        self.setLayout(row((first, 1), between, (second, 1), margin=4, gap=8))

    def offer(self, readings: dict[str, Maths]) -> None:
        """Show the two expressions, each as it is typeset."""
        self._expressions = list(readings)
        for button, formula, maths in zip(
            self.buttons, self._formulas, readings.values(), strict=True
        ):
            formula.put_maths(maths)
            formula.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setAccessibleName(maths.text)
            tooltip(button, maths.text)

    def _choose(self, place: int) -> None:
        self.chosen.emit(self._expressions[place])
