"""The three cards of the setup screen: players, options and puzzle."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date
from functools import cached_property
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from core.i18n import Translator
from core.play import challenge
from core.play.game import Game
from core.play.names import clean_names, default_name
from gui import theme
from gui.context import Context
from gui.play._name_boxes import NameBoxes
from gui.play.fields import Field
from gui.players import PlayerPicker
from gui.widgets.basics import Button, Card, Label, column, holder, row
from gui.widgets.controls import Control, Segments, Stepper, Switch
from gui.widgets.files import CopyButton
from gui.widgets.letter_pad import offer_code_pad

_ = Translator("game")

_MOST_STACKED = 7
"""More fields than this fit the smallest window only with each label beside its control."""


class PlayersCard(Card):
    """One player or two, chosen by their faces."""

    changed = Signal()

    def __init__(self, context: Context) -> None:
        self.picker = PlayerPicker(context, 1, 2)
        super().__init__(Label(_("Who is playing?"), "large", bold=True), self.picker, gap=6)
        self.body.setContentsMargins(16, 12, 16, 8)
        self.picker.changed.connect(self.changed)

    @cached_property
    def number(self) -> NameBoxes:
        """Not on screen; for programs written against release 1."""
        return NameBoxes(self.picker)

    @property
    def names(self) -> list[QComboBox]:
        """Not on screen; for programs written against release 1."""
        return self.number.boxes

    def typed(self) -> list[str]:
        """Return the two seats' names, with "" for a free seat."""
        return [*self.picker.chosen(), ""][:2]

    def players(self) -> tuple[str, ...]:
        """Return the names. Raises `UserError` if they will not do."""
        return clean_names(self.picker.chosen())

    def show_choices(self, number: int, names: Sequence[str]) -> None:
        """Seat `number` players; a blank or missing name is a stand-in's."""
        seats = enumerate([*names, "", ""][:number])
        self.picker.set_chosen(name.strip() or default_name(seat) for seat, name in seats)
        self.picker.changed.emit()

    def showEvent(self, event: QShowEvent) -> None:
        """Public in release 1. The picker reads the players itself when it is shown."""


class OptionsCard(Card):
    """A control for each of the game's fields."""

    changed = Signal()

    def __init__(self, context: Context, model: type[Game[Any]], fields: Sequence[Field]) -> None:
        title = Label(_("Options"), "large", bold=True)
        super().__init__(title, gap=8)
        self.dense = len(fields) > _MOST_STACKED
        if self.dense:
            title.hide()
            self.body.setSpacing(2)
            self.body.setContentsMargins(12, 5, 12, 5)
        self._options = {option.key: option for option in model.options}
        self._fields = {field.key: field for field in fields}
        self._people = 1
        self._folded = False
        self._fixed: Mapping[str, Any] = {}
        self._own: dict[str, Any] = {}
        self.controls: dict[str, Control] = {}
        self._hints: dict[str, Label] = {}
        self._rows: dict[str, QWidget] = {}
        for field in fields:
            self._add(field, field.build(context, self._options[field.key]))
        self.body.addStretch(1)

    def chosen(self) -> dict[str, Any]:
        """Return the user's own choices, also those that a challenge is overriding."""
        return {key: control.value() for key, control in self.controls.items()} | self._own

    def values(self) -> dict[str, Any]:
        """Return the options to play with."""
        return {key: value for key, value in self._shown().items() if self._applies(key)}

    def show_choices(self, values: Mapping[str, Any]) -> None:
        for key, control in self.controls.items():
            if key in values and self._options[key].admits(values[key]):
                control.set_value(values[key])
        self._refresh()

    @property
    def locked(self) -> Collection[str]:
        """The options that a challenge fixes."""
        return self._fixed.keys()

    def set_folded(self, folded: bool) -> None:
        self._folded = folded
        self._refresh()

    def set_people(self, people: int) -> None:
        self._people = people
        self._refresh()

    def fix(self, values: Mapping[str, Any]) -> None:
        """Show and lock the options of a challenge; with none, give back the user's own."""
        chosen = self.chosen()
        self._fixed = values
        self._own = {key: chosen[key] for key in values if key in chosen}
        self.show_choices({**chosen, **values})

    def _add(self, field: Field, control: Control) -> None:
        default = self._options[field.key].default
        control.set_value(default if field.initial is None else field.initial)
        control.changed.connect(self._refresh)
        label, hint = Label(field.label, bold=True, wrap=True), Label("", "small", wrap=True)
        hint.set_tone("muted")
        if isinstance(control, Switch):
            layout = column(control, hint, gap=0)
        elif isinstance(control, Stepper):
            control.setFixedWidth(190)
            layout = column(row((label, 1), control), hint, gap=2)
        elif self.dense:
            label.setFixedWidth(theme.scaled(92))
            layout = column(row(label, (control, 1), gap=4), hint, gap=2)
        else:
            layout = column(label, control, hint, gap=3)
        self.controls[field.key], self._hints[field.key] = control, hint
        self._rows[field.key] = holder(layout)
        self.body.addWidget(self._rows[field.key])

    def _shown(self) -> dict[str, Any]:
        return {key: control.value() for key, control in self.controls.items()}

    def _applies(self, key: str) -> bool:
        applies = self._fields[key].applies
        return applies is None or applies(self._people, self._shown())

    def _refresh(self) -> None:
        for key, control in self.controls.items():
            hint = self._fields[key].hint
            text = hint if isinstance(hint, str) else hint.get(control.value(), "")
            self._hints[key].setText(text)
            self._hints[key].setVisible(bool(text))
            self._rows[key].setVisible(self._applies(key))
            control.setEnabled(key not in self._fixed)
        if self.parentWidget():
            self.setVisible(not self._folded and any(map(self._applies, self.controls)))
        self.changed.emit()


class PuzzleCard(Card):
    """Where the puzzle comes from: chance, today's date or a challenge code."""

    changed = Signal()
    code_wanted = Signal()

    def __init__(self, model: type[Game[Any]]) -> None:
        super().__init__(gap=8)
        self._make = Button(_("Make a code"), self.code_wanted.emit, "quiet", icon="code")
        self.body.addLayout(row(Label(_("Puzzle"), "large", bold=True), None, self._make))
        self._model = model
        sources = {"random": _("Random"), "daily": _("Today's"), "code": _("With a code")}
        self.source = Segments(_("Puzzle"), sources)
        self._note = Label("", "small", tone="muted", wrap=True)
        self.code = QLineEdit(placeholderText="XXXX-XXXX", maxLength=60)
        self.code.setAccessibleName(_("Challenge code"))
        self.code.setFont(theme.font("large", bold=True))
        copy = CopyButton(self.code.text, icon_only=True)
        self._code_row = holder(row((self.code, 1), offer_code_pad(self.code), copy, gap=6))
        for widget in (self.source, self._note, self._code_row):
            self.body.addWidget(widget)
        self.source.changed.connect(self._refresh)
        self.code.textChanged.connect(self._refresh)
        self._refresh()

    def challenge(self) -> challenge.Challenge | None:
        """Return the chosen challenge, if any. Raises `UserError` for a bad code."""
        if self.source.value() == "code":
            return challenge.decode(self._model, self.code.text())
        if self.source.value() == "daily":
            return challenge.daily(self._model, date.today())
        return None

    def choose(self, source: str, code: str = "") -> None:
        self.source.set_value(source)
        self.code.setText(code)
        self._refresh()

    def _refresh(self) -> None:
        notes = {
            "random": _("A new puzzle every time."),
            "daily": _("The same puzzle for everyone today, on any computer."),
            "code": _("Type a code, or make one so that a whole class plays the same puzzle."),
        }
        self._note.setText(notes[self.source.value()])
        for widget in (self._code_row, self._make):
            widget.setVisible(self.source.value() == "code")
        self.changed.emit()
