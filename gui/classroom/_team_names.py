"""Choosing how many teams play, and what they are called."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from core.classroom._plan import TEAMS
from core.errors import UserError
from core.i18n import Translator
from core.play.names import LONGEST_NAME, clean_names
from core.storage.shapes import fits
from gui.widgets.basics import Label, column, row
from gui.widgets.controls import Control, Stepper
from gui.widgets.dialog import Dialog
from gui.widgets.message import Message

_ = Translator("classroom")

_NAMES = (
    *(_.later("Lions"), _.later("Wolves"), _.later("Bears"), _.later("Owls")),
    *(_.later("Foxes"), _.later("Sharks"), _.later("Eagles"), _.later("Tigers")),
)
_USUAL = 4
_ACROSS = 3


class TeamNames(Control):
    """Its value is what was typed for each team. One left empty has an animal's name."""

    def __init__(self) -> None:
        super().__init__()
        self.count = Stepper(_("Teams"), TEAMS[0], TEAMS[-1])
        self.count.changed.connect(self._show_boxes)
        self.boxes = [QLineEdit(placeholderText=name(), maxLength=LONGEST_NAME) for name in _NAMES]
        grid = QGridLayout()
        grid.setSpacing(4)
        for index, box in enumerate(self.boxes):
            box.setAccessibleName(_("Name of team {n}", n=index + 1))
            grid.addWidget(box, *divmod(index, _ACROSS))
        self.setLayout(column(row((Label(_("Teams"), bold=True), 1), (self.count, 2)), grid, gap=6))
        self.set_value([""] * _USUAL)

    def value(self) -> list[str]:
        return [box.text() for box in self.boxes[: self.count.value()]]

    def set_value(self, value: Any) -> None:
        if fits(value, [str]) and len(value) in TEAMS:
            self.count.set_value(len(value))
            for box, name in zip(self.boxes, value, strict=False):
                box.setText(name)
            self._show_boxes()

    def names(self) -> list[str]:
        """Return the names to play with. Raises `UserError` if two are the same."""
        typed = self.value()
        return list(
            clean_names([t.strip() or name() for t, name in zip(typed, _NAMES, strict=False)])
        )

    def _show_boxes(self) -> None:
        for index, box in enumerate(self.boxes):
            box.setVisible(index < self.count.value())


def ask_for_teams(parent: QWidget, typed: list[str], then: Callable[[list[str]], object]) -> None:
    dialog, teams, message = Dialog(parent, _("Play in teams")), TeamNames(), Message(collapse=True)
    teams.set_value(typed)

    def start() -> None:
        try:
            names = teams.names()
        except UserError as error:
            message.say(str(error), "bad")
        else:
            dialog.accept()
            then(names)

    about = Label(_("The same questions, on the projector alone."), wrap=True)
    dialog.body.addLayout(column(about, teams, message))
    dialog.add_button(_("Cancel"), dialog.reject)
    dialog.add_button(_("Start"), start, "primary", "play")
    dialog.grow(460)
    dialog.open()
