"""The screen before a game. It remembers the last choices."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from core.errors import UserError
from core.i18n import Translator
from core.play import challenge
from core.play.dice import SEEDS
from core.play.game import Game, Setup
from gui import theme
from gui.context import Context
from gui.play._presets import Presets
from gui.play._suggester import Suggester
from gui.play.fields import Field, Preset
from gui.play.rules import Rules
from gui.play.setup_cards import OptionsCard, PlayersCard, PuzzleCard
from gui.tasks import TaskBar
from gui.widgets._filler import Filler
from gui.widgets._zoom import Zoom
from gui.widgets.basics import Button, Label, clear, column, holder, row, scrolled
from gui.widgets.message import Message

_ = Translator("game")

_WIDEST, _TALLEST = 1060, 700
_FOLLOWING = {"level": True, "user": False}
"""Whether the suggestion is followed, by who chose the remembered options."""


class SetupView(QWidget):
    def __init__(
        self,
        context: Context,
        model: type[Game[Any]],
        fields: Sequence[Field],
        rules: Rules,
        extras: Sequence[QWidget],
        challenge_options: Callable[[Mapping[str, Any]], Mapping[str, Any]] = lambda chosen: {},
    ) -> None:
        super().__init__()
        self._context, self._model = context, model
        self._challenge_options = challenge_options
        self.players = PlayersCard(context)
        self.puzzle = PuzzleCard(model)
        self.options = OptionsCard(context, model, fields)
        self.message = Message(collapse=True)
        self.task_bar = TaskBar()
        self.back = Button(_("Back to the game"), icon="back", big=True)
        self.start = Button(_("Play"), role="primary", icon="play", big=True)
        self.start.setMinimumWidth(190)

        self._fields = fields
        self.presets = Presets([preset for field in fields for preset in field.presets])
        self.more = Button(_("More options"), self._toggle, icon="settings")
        self.folded = bool(self.presets.buttons)
        """Whether the presets stand in for the options and the source of the puzzle."""
        self._unusual = Label(bold=True, wrap=True, centre=True)
        suggestion = next((field.suggestion for field in fields if field.suggestion), None)
        self.suggester = suggestion and Suggester(context, suggestion, self.options, fields)
        self._feature = column()
        self._featured_keys: Collection[str] = ()
        self._featured = holder(self._feature)

        example = self._example = Filler(rules.example_card, rules.bare_example_card)
        suggested = [self.suggester] if self.suggester else []
        if self.folded:
            notes = column(*suggested, self._unusual, gap=2)
            left = column(self.players, self.puzzle, self.more, None)
            right = column(self.options, (self._featured, 1000), (example, 1))
        else:
            advice = Filler(rules.steps_card, partial(rules.tip_card, "large"), rules.tip_card)
            notes = column(self._unusual)
            left = column(self.players, *suggested, self.puzzle, (advice, 1))
            right = column(self.options, (example, 1))
        self._columns = row((left, 9), (right, 10))
        cards = scrolled(column((self.presets, 1), notes, (self._columns, 1)))
        buttons = row(*extras, None, self.back, self.start)
        form = holder(column((cards, 1), self.message, self.task_bar, buttons))
        form.setMaximumSize(theme.scaled(_WIDEST), theme.scaled(_TALLEST))
        self.setLayout(column(None, (row(None, (form, 1000), None, gap=0), 1000), None, gap=0))
        if not self.folded:
            self.presets.hide()
        self._fold(self.folded)

        self.presets.picked.connect(self._take_preset)
        self.presets.insisted.connect(self.start.click)
        self.options.changed.connect(self._follow_options)
        self.players.changed.connect(self._follow_players)
        self.puzzle.changed.connect(self._follow_puzzle)
        self.puzzle.code_wanted.connect(self._make_code)
        remembered: dict[str, Any] = context.settings.get(f"setup/{model.id}", {})
        self.options.show_choices(remembered.get("options", {}))
        if self.suggester:
            self.suggester.resume(_FOLLOWING.get(str(remembered.get("chosen_by"))))
        names = context.settings.get("names", list[str]())
        if names and context.settings.get("people", -1) < 0:  # release 1 had a number for each game
            self.players.show_choices(remembered.get("people", 1), names)
        self._follow_players()
        Zoom(self)

    def setup(self) -> Setup:
        """Return what has been chosen, with a fresh seed. Raises `UserError` if it will not do."""
        players, options = self.players.players(), self.options.values()
        if chosen := self.puzzle.challenge():
            return chosen.setup(players, options)
        return Setup(players, options, self._context.next_seed())

    def choices(self) -> dict[str, Any]:
        return {
            "people": len(self.players.picker.chosen()),
            "names": self.players.typed(),
            "options": self.options.chosen(),
        }

    def show_choices(self, choices: dict[str, Any]) -> None:
        self.players.show_choices(choices.get("people", 1), choices.get("names", ()))
        self.options.show_choices(choices.get("options", {}))

    def remember(self) -> None:
        """Keep these choices for next time. The players are offered in every game."""
        self.players.picker.remember()
        choices = self.choices()
        del choices["names"]
        if self.suggester:
            choices["chosen_by"] = "level" if self.suggester.following else "user"
        self._context.settings.set(f"setup/{self._model.id}", choices)

    def feature(self, card: QWidget | None, shows: Collection[str] = ()) -> None:
        """Show a card of the page's own, or none, beside the players while options are folded.

        The options that it `shows` are not named again above it.
        """
        self._featured_keys = shows
        clear(self._feature)
        if card:
            self._feature.addWidget(card)
            Zoom.refresh(self)
        self._fold(self.folded)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Put the columns one above the other where large text leaves no room for both."""
        cards = (self.players, self.puzzle, self.options)
        players, puzzle, options = (card.minimumSizeHint().width() for card in cards)
        fits = max(players, puzzle) + options + 2 * theme.GAP <= self.width()
        direction = QBoxLayout.Direction
        self._columns.setDirection(direction.LeftToRight if fits else direction.TopToBottom)

    def _follow_players(self) -> None:
        players = self.players.picker.chosen()
        self.options.set_people(len(players))
        if self.suggester:
            self.suggester.suit(players)
            self._follow_options()

    def _toggle(self) -> None:
        self._fold(not self.folded)

    def _fold(self, folded: bool) -> None:
        self.folded = folded
        self.more.setText(_("More options") if folded else _("Fewer options"))
        self.presets.set_compact(not folded)
        self.puzzle.setVisible(not folded and self._model.code_number is not None)
        self._featured.setVisible(folded and self._feature.count() > 0)
        self._example.setHidden(self.options.dense and not folded)
        self.options.set_folded(folded)

    def _take_preset(self, preset: Preset) -> None:
        if self.suggester:
            self.suggester.give_way()
        self.options.show_choices(preset.options)

    def _follow_options(self) -> None:
        """Mark the preset in force, and name any folded option that is not as it would be."""
        values = self.options.values()
        preset = self.presets.show_options(values, self.options.locked)
        usual = {option.key: option.default for option in self._model.options}
        usual |= {field.key: field.initial for field in self._fields if field.initial is not None}
        usual |= {key: values[key] for key in self._featured_keys if key in values}
        usual |= preset.options if preset else {}
        usual |= self.suggester.in_force if self.suggester else {}
        unusual = [
            field.spell(self._context, values[field.key])
            for field in self._fields
            if self.folded and values.get(field.key, usual[field.key]) != usual[field.key]
        ]
        self._unusual.setText("  ·  ".join(unusual))
        self._unusual.setVisible(bool(unusual))

    def _follow_puzzle(self) -> None:
        self.message.clear()
        by_chance = self.puzzle.source.value() == "random"
        self.more.setEnabled(by_chance)  # a challenge stays in view
        if self.presets.buttons:  # the room goes to the code and the options that it fixes
            self.more.setVisible(by_chance)
            self.presets.setVisible(by_chance)
        if self.folded and not by_chance:
            self._fold(False)
        chosen = None
        with suppress(UserError):  # a code still being typed; Play explains a wrong one
            chosen = self.puzzle.challenge()
        forced = self._challenge_options(self.options.chosen())
        self.options.fix({**forced, **chosen.options} if chosen else {})

    def _make_code(self) -> None:
        seed = self._context.next_seed() % SEEDS
        if code := challenge.encode(self._model, seed, self.options.values()):
            self.puzzle.choose("code", code)
        else:
            self.message.say(
                _("A code cannot carry your own words or questions. Choose the built-in ones."),
                "warn",
            )
