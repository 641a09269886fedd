"""The screen before practice or a match: who plays at the left, and what at the right."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from core.i18n import Translator
from core.play.game import Setup
from core.puzzles import find_kind
from core.runs import Run
from gui import theme
from gui.context import Context
from gui.play.fields import Field
from gui.play.rules import Rules
from gui.play.setup_cards import OptionsCard
from gui.players import PlayerPicker
from gui.puzzles._kinds import KindPicker
from gui.questions.picker import BankPicker, bank_name
from gui.tasks import TaskBar
from gui.widgets._filler import Filler
from gui.widgets._zoom import Zoom
from gui.widgets.basics import Button, Card, Label, column, holder, row, scrolled
from gui.widgets.controls import Control
from gui.widgets.message import Message
from gui.words.picker import list_field

_ = Translator("puzzles")

_WIDEST, _TALLEST = 1160, 720


def own_material_fields() -> Sequence[Field]:
    return Field("bank", _("Questions"), control=BankPicker, describe=bank_name), list_field()


class RunSetup(QWidget):
    """A subclass adds its own controls to `left` and `right`, and then calls `recall`.

    The fields named in `folded_keys` are behind More options, and are named in a line when set.
    """

    kinds_key: str
    folded_keys: Sequence[str] = ("bank", "list")

    def __init__(
        self, context: Context, model: type[Run], fields: Sequence[Field], extras: Sequence[QWidget]
    ) -> None:
        super().__init__()
        self.context, self._model = context, model
        self.players = PlayerPicker(context, 1, 1)
        self.kinds = KindPicker(several=self.kinds_key == "kinds")
        self._fields = [
            replace(field, applies=partial(_applies, self.kinds, field.key))
            for field in fields
            if field.key in self.folded_keys
        ]
        self.options = OptionsCard(context, model, self._fields)
        self.options.body.setContentsMargins(12, 8, 12, 8)
        self.controls: dict[str, Control] = {self.kinds_key: self.kinds, **self.options.controls}
        self.folded = True
        self.message, self.task_bar = Message(collapse=True), TaskBar()
        self.more = Button(_("More options"), self._toggle, icon="settings")
        self.back = Button(_("Back to the game"), icon="back", big=True)
        self.start = Button(_("Play"), role="primary", icon="play", big=True)
        self.start.setMinimumWidth(190)
        self._unusual = Label(bold=True, tone="accent", wrap=True, centre=True)
        self._unusual.setMinimumWidth(1)

        self.who = Card(
            Label(_("Who is playing?"), "large", bold=True), self.players, gap=8, margin=12
        )
        self.left = column((self.who, 1), self.more, gap=8)
        self.right = column((self.kinds, 1), self._unusual, self.options, gap=8)
        self._columns = row((holder(self.left), 1), (holder(self.right), 1), gap=8)
        cards = scrolled(self._columns)
        buttons = row(*extras, None, self.back, self.start)
        form = holder(column((cards, 1), self.message, self.task_bar, buttons))
        form.setMaximumSize(theme.scaled(_WIDEST), theme.scaled(_TALLEST))
        self.setLayout(column(None, (row(None, (form, 1000), None, gap=0), 1000), None, gap=0))

    def advise(self, rules: Rules) -> None:
        """Fill the room that is left under the players with the rules, or else the tip."""
        advice = Filler(rules.steps_card, rules.tip_card)
        self.left.insertWidget(self.left.indexOf(self.more), advice, 1000)

    def values(self) -> dict[str, Any]:
        """Return the options to play with."""
        return {self.kinds_key: self.kinds.value(), **self.options.values()}

    def setup(self) -> Setup:
        """Return what has been chosen, with a fresh seed. Raises `UserError` if it will not do."""
        return Setup(self.players.chosen(), self.values(), self.context.next_seed())

    def choices(self) -> dict[str, Any]:
        """Return what to offer again next time."""
        return {key: control.value() for key, control in self.controls.items()}

    def remember(self) -> None:
        self.context.settings.set(f"setup/{self._model.id}", self.choices())

    def recall(self) -> Mapping[str, Any]:
        """Show the choices of last time, and return them."""
        remembered: dict[str, Any] = self.context.settings.get(f"setup/{self._model.id}", {})
        for key, control in self.controls.items():
            if key in remembered:
                control.set_value(remembered[key])
        for changing in (self.options, self.players):
            changing.changed.connect(self.refresh)
        self.kinds.changed.connect(self._fold)
        self._fold()
        Zoom(self)
        return remembered

    def refresh(self) -> None:
        self.message.clear()
        values = self.options.values()
        unusual = [f.spell(self.context, values[f.key]) for f in self._fields if values.get(f.key)]
        self._unusual.setText("  ·  ".join(unusual))
        self._unusual.setVisible(self.folded and bool(unusual))
        self.more.setText(_("More options") if self.folded else _("Fewer options"))
        self.more.setVisible(bool(values))
        Zoom.refresh(self)
        QTimer.singleShot(0, self, self._arrange)  # once the new sizes are known

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """Put the columns one above the other where there is no room for both."""
        fits = (
            self._columns.spacing()
            + sum(side.minimumSize().width() for side in (self.left, self.right))
            <= self.width()
        )
        direction = QBoxLayout.Direction
        self._columns.setDirection(direction.LeftToRight if fits else direction.TopToBottom)

    def _toggle(self) -> None:
        self.folded = not self.folded
        self._fold()

    def _fold(self) -> None:
        self.options.set_folded(self.folded)  # which also shows the fields that now apply


def _applies(picker: KindPicker, key: str, people: int, values: Mapping[str, Any]) -> bool:
    kinds = [find_kind(name) for name in picker.kinds]
    if key == "variant":
        return len(kinds) == 1 and bool(kinds[0].variants)
    return any(kind.own_option == key for kind in kinds)
