"""The line of the setup screen that applies a game's `Suggestion`, and says so."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from core.i18n import Translator
from gui.context import Context
from gui.play._suggestion import Suggestion
from gui.play.fields import Field
from gui.play.setup_cards import OptionsCard
from gui.widgets.basics import Button, Elided, Label, Picture, column, row
from gui.widgets.speech import readable

_ = Translator("game")


class Suggester(QWidget):
    """Sets the suggested options while `following`, which ends when the user chooses one of them.

    From then on the suggestion is only shown, with a button that takes it up again.
    """

    def __init__(
        self,
        context: Context,
        suggestion: Suggestion,
        options: OptionsCard,
        fields: Sequence[Field],
    ) -> None:
        super().__init__()
        self._context, self._suggestion, self._options = context, suggestion, options
        self._fields = [field for field in fields if field.key in suggestion.keys]
        self.following = True
        self.in_force: Mapping[str, Any] = {}
        """The suggested options, if they are those on show."""
        self._usual = self._expected = self._chosen()
        self._suited: list[str] = []
        self._offered: Mapping[str, Any] = {}
        beside_options = not any(field.presets for field in fields)  # in a narrow column
        self.text = readable((Label if beside_options else Elided)(bold=True, tone="accent"))
        self.text.setWordWrap(beside_options)
        self.use = Button(_("Use the suggestion"), self._take_up)
        star = Picture("star", 20, "accent")
        if beside_options:
            self.setLayout(column(row(star, (self.text, 1), gap=8), self.use, gap=4))
        else:
            self.setLayout(row(None, star, self.text, self.use, None, gap=8))
        for field in self._fields:
            options.controls[field.key].changed.connect(self.give_way)
        options.changed.connect(self._follow_options)

    def resume(self, following: bool | None) -> None:
        """Start from the remembered options. With None, only unusual ones count as a choice."""
        self._expected = self._chosen()
        self.following = self._expected == self._usual if following is None else following

    def suit(self, players: Sequence[str]) -> None:
        """Work out the suggestion for these players."""
        self._suited, self._offered = self._suggestion.offer(self._context.store, players)
        self._follow_options()

    def give_way(self) -> None:
        """Leave the options to the user from now on."""
        self.following = False
        self._follow_options()

    def _chosen(self) -> dict[str, Any]:
        chosen = self._options.chosen()
        return {field.key: chosen[field.key] for field in self._fields}

    def _take_up(self) -> None:
        if self.use.hasFocus():
            self.text.setFocus()
        self.resume(True)
        self._follow_options()

    def _follow_options(self) -> None:
        if self._chosen() != self._expected:  # set by the page, for something that the user did
            self.following = False
        locked = any(field.key in self._options.locked for field in self._fields)
        wanted = {**self._usual, **self._offered}
        if self.following and not locked and wanted != self._expected:
            self._expected = wanted
            self._options.show_choices(wanted)  # which comes back here
            return
        values = self._options.values()
        shown = {} if locked else {k: v for k, v in self._offered.items() if k in values}
        taken = all(values[key] == value for key, value in shown.items())
        self.in_force = shown if taken else {}
        self.text.setText(self._words(shown) if shown else "")
        self.text.setAccessibleName(self.text.text())
        self.use.setVisible(not taken)
        self.setVisible(bool(shown))

    def _words(self, shown: Mapping[str, Any]) -> str:
        first, *second = self._suited
        if second:
            whom = _("Suggested for {one} and {other}", one=first, other=second[0])
        else:
            whom = _("Suggested for {name}", name=first)
        presets = (preset for field in self._fields for preset in field.presets)
        named = next((each for each in presets if _agree(each.options, shown)), None)
        parts = [named.name] if named else []
        parts += [
            field.spell(self._context, shown[field.key])
            for field in self._fields
            if field.key in shown and not (named and field.key in named.options)
        ]
        return "  ·  ".join((whom, *parts))


def _agree(preset: Mapping[str, Any], suggested: Mapping[str, Any]) -> bool:
    shared = preset.keys() & suggested.keys()
    return bool(shared) and all(preset[key] == suggested[key] for key in shared)
