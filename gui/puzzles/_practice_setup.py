"""Choosing what to practise: the kind of puzzle, and whether to pin a level."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from core.i18n import Translator
from core.play.game import Setup
from core.puzzles import KINDS, LEVELS, find_kind
from core.runs import OWN_LEVEL, Practice, Supply
from gui.context import Context
from gui.play.fields import Field
from gui.puzzles._kinds import kind_titles
from gui.puzzles._setup import RunSetup, own_material_fields
from gui.widgets.basics import Card, Label, row
from gui.widgets.controls import Dropdown
from gui.widgets.speech import readable

_ = Translator("puzzles")


def fields() -> Sequence[Field]:
    kinds = [find_kind(name) for name in KINDS]
    variants = {name: title() for kind in kinds for name, title in kind.variants.items()}
    return (
        Field("kind", _("Puzzles"), kind_titles()),
        Field("variant", _("Variant"), {"": _("To suit the level"), **variants}),
        *own_material_fields(),
    )


class PracticeSetup(RunSetup):
    kinds_key = "kind"
    folded_keys = ("variant", "bank", "list")

    def __init__(self, context: Context, extras: Sequence[QWidget]) -> None:
        super().__init__(context, Practice, fields(), extras)
        pinned = {level: _("Level {n}", n=level) for level in LEVELS}
        self.level = Dropdown(_("Level"), {OWN_LEVEL: _("My level"), **pinned})
        self.level.changed.connect(self.refresh)
        self._about = Label(tone="muted", wrap=True)
        title = Label(_("Level"), "large", bold=True)
        heading = row(title, (self.level, 1))
        self.left.insertWidget(1, Card(heading, self._about, None, gap=8, margin=12))
        self._player = self.players.chosen()
        self.recall()
        self.controls["level"] = self.level

    def values(self) -> dict[str, Any]:
        return {**super().values(), "level": self.level.value()}

    def choices(self) -> dict[str, Any]:
        """A pinned level is left out, as the next player would get it in place of their own."""
        return {key: value for key, value in super().choices().items() if key != "level"}

    def level_in(self, kind: str) -> int:
        """Return the level at which a kind would be played."""
        (player,), pinned = self.players.chosen(), self.level.value()
        return int(pinned or Supply(self.context.store, Setup((player,))).level(player, kind))

    def refresh(self) -> None:
        super().refresh()
        if self._player != self.players.chosen():
            self._player = self.players.chosen()
            self.level.set_value(OWN_LEVEL)
        values, lines = self.values(), []
        for kind in map(find_kind, KINDS):
            own, level = self.options.chosen().get(kind.own_option), self.level_in(kind.id)
            self.kinds.buttons[kind.id].set_caption("" if own else _("Level {n}", n=level))
            # A kind describes a level by the variant that it would choose.
            described = kind.id in self.kinds.kinds and not (own or values.get("variant"))
            if described and (words := kind.about(level)):
                lines.append(f"{kind.title()}: {words}")
        if not self.level.value():
            follows = _("It goes up as you get puzzles right, and down when they are too hard.")
            lines = [follows] if self.kinds.kinds[1:] else [follows, "", *lines]
        self._about.setText("\n".join(lines).strip())
        readable(self._about, self._about.text())
