"""Inputs that hold one value each, all usable with the mouse alone."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QSizePolicy,
    QSpinBox,
    QStyledItemDelegate,
    QWidget,
)

from core.i18n import Translator
from gui import theme
from gui.widgets.basics import ARROW_STEPS, Button, column, row

_ = Translator("app")


class Control(QWidget):
    """An input. `changed` is emitted when the user changes it, and not by `set_value`."""

    changed = Signal()

    def value(self) -> Any:
        raise NotImplementedError

    def set_value(self, value: Any) -> None:
        """Show `value`; one that is not on offer is ignored."""
        raise NotImplementedError


class Segments(Control):
    """A few choices side by side, or one above the other; also serves as tabs.

    Tab stops at the chosen one, and the arrow keys choose another.
    """

    def __init__(self, name: str, choices: Mapping[Any, str], vertical: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.buttons = {
            value: Button(text, partial(self._pick, value), "segment")
            for value, text in choices.items()
        }
        for button in self.buttons.values():
            button.setAccessibleName(f"{name}: {button.accessibleName()}")
            button.setCheckable(True)
            button.installEventFilter(self)
        self.setLayout((column if vertical else row)(*self.buttons.values(), gap=4))
        self.set_value(next(iter(choices)))

    def value(self) -> Any:
        return self._value

    def set_value(self, value: Any) -> None:
        if value not in list(self.buttons):
            return
        self._value = value
        for offered, button in self.buttons.items():
            chosen = offered == value
            button.setChecked(chosen)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus if chosen else Qt.FocusPolicy.NoFocus)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            values = [value for value, button in self.buttons.items() if button.isEnabled()]
            if (step := ARROW_STEPS.get(event.key())) and self._value in values:
                value = values[(values.index(self._value) + step) % len(values)]
                self.buttons[value].setFocus(Qt.FocusReason.TabFocusReason)
                self._pick(value)
                return True
        return False

    def _pick(self, value: Any) -> None:
        self.set_value(value)
        self.changed.emit()


def combo_box(name: str) -> QComboBox:
    """Return a drop-down list whose width does not depend on its longest item."""
    box = QComboBox()
    box.setAccessibleName(name)
    box.setAccessibleDescription(name)  # on Linux, Qt gives the chosen item as the name
    box.setItemDelegate(QStyledItemDelegate(box))
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(8)
    box.setMaxVisibleItems(14)
    box.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return box


class Dropdown(Control):
    """One of many choices."""

    def __init__(self, name: str, choices: Mapping[Any, str]) -> None:
        super().__init__()
        self.box = combo_box(name)
        self.box.activated.connect(self.changed)
        self._values: list[Any] = []
        self.set_choices(choices)
        self.setLayout(row(self.box))

    def set_choices(self, choices: Mapping[Any, str]) -> None:
        """Offer other choices, keeping the present one if it is among them."""
        chosen = self.value()
        self._values = list(choices)
        self.box.clear()
        self.box.addItems(list(choices.values()))
        self.set_value(chosen)

    def value(self) -> Any:
        return self._values[self.box.currentIndex()] if self._values else None

    def set_value(self, value: Any) -> None:
        if value in self._values:
            self.box.setCurrentIndex(self._values.index(value))


class Switch(Control):
    """On or off."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.box = QCheckBox(text.replace("&", "&&"))
        self.box.setAccessibleName(text)
        self.box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.box.clicked.connect(self.changed)
        self.setLayout(row(self.box))

    def value(self) -> bool:
        return self.box.isChecked()

    def set_value(self, value: Any) -> None:
        self.box.setChecked(bool(value))


class Stepper(Control):
    """A whole number, typed or stepped. In a long range the buttons jump between `stops`."""

    def __init__(self, name: str, low: int, high: int, stops: Sequence[int] = ()) -> None:
        super().__init__()
        self._stops = stops
        self.box = QSpinBox()
        self.box.setRange(low, high)
        self.box.setAccessibleName(name)
        self.box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.box.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
        self.box.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.box.setFont(theme.font("body", bold=True))
        self.box.setMinimumWidth(72)
        self.box.valueChanged.connect(self.changed)
        self.less = Button(_("Less"), lambda: self._step(-1), icon="minus", icon_only=True)
        self.more = Button(_("More"), lambda: self._step(1), icon="plus", icon_only=True)
        for button in (self.less, self.more):
            button.setAutoRepeat(True)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the box has the arrow keys
        self.setLayout(row(self.less, (self.box, 1), self.more, gap=4))

    def value(self) -> int:
        return self.box.value()

    def set_value(self, value: Any) -> None:
        if isinstance(value, int):
            blocked = self.box.blockSignals(True)
            self.box.setValue(value)
            self.box.blockSignals(blocked)

    def _step(self, direction: int) -> None:
        now = self.value()
        ahead = [stop for stop in self._stops if (stop - now) * direction > 0]
        self.box.setValue(min(ahead, key=lambda stop: abs(stop - now), default=now + direction))
