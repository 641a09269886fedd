"""Release 1's controls for the players, off screen, for programs that still set them."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QComboBox

from core.i18n import Translator
from core.play.names import default_name
from gui.players import PlayerPicker
from gui.widgets.controls import Segments, combo_box

_ = Translator("game")


class NameBoxes(Segments):
    """How many play, and a box for each name. They follow a picker, and it follows them."""

    def __init__(self, picker: PlayerPicker) -> None:
        self._picker: PlayerPicker | None = None
        super().__init__(_("Players"), {1: "1", 2: "2"})
        self.setParent(picker)
        super().setVisible(False)
        self.boxes: list[QComboBox] = []
        for seat in range(2):
            box = combo_box(default_name(seat))
            box.setParent(self)
            box.setEditable(True)
            box.editTextChanged.connect(partial(self._typed, seat))
            self.boxes.append(box)
        self._picker, self._setting = picker, False
        picker.changed.connect(self._follow)
        self._follow()

    def set_value(self, value: Any) -> None:
        super().set_value(value)
        if self._picker and not self._setting:
            names = [box.currentText().strip() for box in self.boxes][: self.value()]
            self._setting = True
            self._picker.set_chosen(name or default_name(n) for n, name in enumerate(names))
            self._picker.changed.emit()
            self._setting = False

    def setVisible(self, visible: bool) -> None:
        """Hiding the choice of two players leaves one seat."""
        if self._picker:
            self._picker.set_limits(1, 2 if visible else 1)

    def _typed(self, seat: int, text: str) -> None:
        self.set_value(self.value())

    def _follow(self) -> None:
        if self._picker and not self._setting:
            self._setting = True
            self.set_value(len(self._picker.chosen()))
            for box, name in zip(self.boxes, self._picker.chosen(), strict=False):
                box.setEditText(name)
            self._setting = False
