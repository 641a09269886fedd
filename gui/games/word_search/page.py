"""Sopa de letras: its options and rules. What setup does not need is imported on first use."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial

from PySide6.QtWidgets import QWidget

from core import formats
from core.errors import UserError
from core.games.word_search.game import MOST_MINUTES, MOST_WORDS, Dealer, WordSearch
from core.games.word_search.puzzle import Puzzle
from core.i18n import Translator
from core.play.game import Setup
from core.play.options import complete
from gui.context import Context
from gui.games.word_search.example import example
from gui.play._suggestion import Suggestion
from gui.play.board import Board
from gui.play.fields import Field, Preset
from gui.play.page import GamePage
from gui.play.report import Report
from gui.play.rules import Rules
from gui.play.setup import SetupView
from gui.widgets.basics import Button
from gui.widgets.controls import Stepper
from gui.words._choosing import ages, difficulty_field, feature_themes, offer_clues, theme_field
from gui.words.picker import clues_field, language_field, list_field

_ = Translator("word-search")

_FROM_LEVELS = (1, 4, 6, 9)
"""The level in the scramble's puzzles from which each preset is suggested."""
_SIDE_STOPS = (*range(4, 21), 22, 25, 30, 35, 40, 50, 60, 80, 100)
_COUNT_STOPS = (*range(21), 25, 30, 40, 50, 75, 100, 150, 200, 500, 1000, MOST_WORDS)
_MINUTE_STOPS = (*range(6), 7, 10, 15, 20, 30, 45, MOST_MINUTES)


class WordSearchPage(GamePage[WordSearch]):
    model = WordSearch
    measure = _.later("Points")
    slow_deal = True  # a full grid of 100 × 100 takes about a second

    @classmethod
    def fields(cls) -> Sequence[Field]:
        ways = {
            2: _("2: across and down"),
            4: _("4: also diagonally"),
            8: _("8: all, backwards too"),
        }
        minutes = _stepped("minutes", _("Time limit (min)"), _MINUTE_STOPS, _("None"))
        presets = [
            Preset(
                name,
                f"{ages(difficulty)} · {side} × {side}",
                {
                    "difficulty": difficulty,
                    "rows": side,
                    "cols": side,
                    "count": count,
                    "directions": directions,
                },
                sample,
            )
            for name, difficulty, side, count, directions, sample in (
                (_("First words"), 2, 8, 6, 2, _("SUN")),
                (_("Easy"), 4, 12, 12, 8, _("TIGER")),
                (_("Medium"), 7, 15, 16, 8, _("GALAXY")),
                (_("Hard"), 10, 18, 20, 8, _("LABYRINTH")),
            )
        ]
        suited = {level: each.options for level, each in zip(_FROM_LEVELS, presets, strict=True)}
        return (
            language_field(),
            list_field(),
            clues_field(),
            theme_field(),
            replace(difficulty_field(presets), suggestion=Suggestion.by_level("scramble", suited)),
            Field("rows", _("Rows"), stops=_SIDE_STOPS),
            Field("cols", _("Columns"), stops=_SIDE_STOPS),
            _stepped("count", _("How many words"), _COUNT_STOPS, _("Max.")),
            replace(minutes, applies=lambda people, _options: people == 1),
            Field("directions", _("Directions"), ways),
        )

    @cached_property
    def setup_view(self) -> SetupView:
        view = super().setup_view
        view.options.controls["list"].changed.connect(self._list_chosen)
        feature_themes(view)
        offer_clues(view)
        return view

    def rules(self) -> Rules:
        steps = (
            _("Each word on the list is hidden once in the grid, in a straight line."),
            _("Drag from one end of a word to the other, or click its two ends."),
            _("With the keyboard, move with the arrows and press Space at each end."),
            _("A word is worth 10 points: 6 after one hint and 3 after two. Mistakes are free."),
            _("Alone, race the clock. With two, finding a word or passing ends your turn."),
        )
        tip = _(
            "Do not look for the first letter: look for the rarest, such as a Z or a J, or for a "
            "double letter. Then check only its eight neighbours."
        )
        return Rules(steps, example, tip)

    def supplies(self, setup: Setup) -> Dealer:
        from gui.games.word_search.making import deal_from

        return partial(deal_from, self.context.store, version=WordSearch.generator_of(setup))

    def setup_extras(self) -> Sequence[QWidget]:
        return [Button(_("Print"), self._print_chosen, icon="print", big=True)]

    def make_board(self, game: WordSearch) -> Board[WordSearch]:
        from gui.games.word_search.board import WordSearchBoard

        self.counts_down = game.remaining_ms is not None
        return WordSearchBoard(self.context, game, self._print_game)

    def seat_status(self, game: WordSearch, seat: int) -> str:
        score = game.score(seat)
        return _.plural("{n} point", "{n} points", score, n=formats.number(score))

    def clock_ms(self, game: WordSearch) -> int:
        left = game.remaining_ms
        return game.now if left is None else left + 999  # 0:00 shows only when time is up

    def report(self, game: WordSearch) -> Report:
        from gui.games.word_search.report import report

        return report(game)

    def _list_chosen(self) -> None:
        """Whoever picks a list of their own most likely wants all of it."""
        options = self.setup_view.options
        if options.values()["list"]:
            options.show_choices({"count": 0})

    def _print_chosen(self) -> None:
        view = self.setup_view
        try:
            setup = view.setup()
        except UserError as error:
            view.message.say(str(error), "warn")
        else:
            self._print(replace(setup, options=complete(WordSearch.options, setup.options)), None)

    def _print_game(self) -> None:
        self._print(self.game.setup, self.game.puzzle)

    def _print(self, setup: Setup, first: Puzzle | None) -> None:
        from gui.games.word_search.making import print_dialog

        version = WordSearch.generator_of(setup)
        revealed = partial(self._revealed, setup)
        print_dialog(self, self.context, setup.options, setup.seed, first, version, revealed).open()

    def _revealed(self, setup: Setup, seeds: Sequence[int]) -> None:
        self.expose([replace(setup, seed=seed) for seed in seeds])


def _stepped(key: str, label: str, stops: Sequence[int], zero: str) -> Field:
    """Return the field for a number from 0, where 0 is called `zero`."""

    def control(context: Context) -> Stepper:
        stepper = Stepper(label, 0, stops[-1], stops)
        stepper.box.setSpecialValueText(zero)
        return stepper

    def describe(context: Context, value: int) -> str:
        return formats.number(value) if value else zero

    return Field(key, label, control=control, describe=describe)
