"""Palabras desordenadas: its options, rules and closing statistics."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from PySide6.QtWidgets import QLayout

from core import formats
from core.games.scramble import model, wording
from core.games.scramble.dealing import Supplies
from core.games.scramble.model import Event, Round, Scramble
from core.i18n import Translator
from core.play.game import Setup
from core.words import lexicon
from core.words.lists import Lists
from gui import theme
from gui.play._suggestion import Suggestion
from gui.play.board import Board
from gui.play.fields import Field, Preset
from gui.play.page import GamePage
from gui.play.report import Report
from gui.play.rules import Rules
from gui.play.setup import SetupView
from gui.widgets.basics import Label, column
from gui.widgets.controls import Dropdown
from gui.widgets.table import Cell, Table
from gui.widgets.tiles import Tile, TileRow
from gui.words._choosing import ages, difficulty_field, feature_themes, offer_clues, theme_field
from gui.words.picker import clues_field, language_field, list_field

_ = Translator("scramble")

# The presets' difficulties, so that the suggestion lights one up. Up to level 3, a puzzle has a
# picture; from there, its words are as hard as its level.
_SUGGESTION = Suggestion.by_level(
    "scramble", {level: {"difficulty": n} for level, n in ((1, 2), (4, 4), (6, 7), (9, 10))}
)


class ScramblePage(GamePage[Scramble]):
    model = Scramble
    measure = _.later("Points")
    slow_deal = True  # a user's list may be a whole dictionary

    @classmethod
    def fields(cls) -> Sequence[Field]:
        levels = {"mixed": _("Mixed"), "short": _("Up to 5"), "medium": "6–7", "long": "8+"}
        others = {
            "all": _("Must use all the letters shown"),
            "some": _("May use only some of the letters"),
            "any": _("Any word in the dictionary"),
        }
        rounds = {0: _("No limit"), 5: "5", 10: "10", 20: "20"}
        presets = [
            Preset(name, ages(difficulty), {"difficulty": difficulty, "list": ""}, sample)
            for name, difficulty, sample in (
                (_("Pictures"), 2, _("NSU")),
                (_("Easy"), 4, _("GRITE")),
                (_("Medium"), 7, _("XALYGA")),
                (_("Hard"), 10, _("THRYBALIN")),
            )
        ]
        return (
            language_field(),
            list_field(),
            clues_field(),
            theme_field(),
            replace(
                difficulty_field(presets, _("Each word comes with its picture.")),
                suggestion=_SUGGESTION,
            ),
            _listed("level", _("Letters in a word"), levels),
            _listed("rounds", _("Words for each player"), rounds),
            Field("others", _("Other words that score"), others),
        )

    @cached_property
    def setup_view(self) -> SetupView:
        view = super().setup_view
        view.options.body.setSpacing(8)
        feature_themes(view)
        offer_clues(view)
        return view

    def supplies(self, setup: Setup) -> Supplies:
        name = setup.options.get("list")
        own = Lists(self.context.store).words(name) if name else None
        definitions = Lists(self.context.store).definitions(name) if name else None
        words = lexicon.load(setup.options["language"], Scramble.generator_of(setup))
        return Supplies(words, own, definitions)

    def rules(self) -> Rules:
        steps = (
            _(
                "Put the shuffled letters in order, by clicking or typing. The secret word earns "
                "{n} points a letter.",
                n=model.POINTS_FOR_SECRET,
            ),
            _(
                "Another word from the dictionary earns {n} points a letter, once, and you go on "
                "looking for the secret one. A wrong answer costs nothing.",
                n=model.POINTS_FOR_OTHER,
            ),
            _("Capitals and accents make no difference, but Ñ and Ç are letters of their own."),
            _(
                "Answer ? to see a letter in its place, for {n} points. An empty answer passes, "
                "and ! ends the game.",
                n=model.COST_OF_REVEAL,
            ),
            _("Two players take a word each, of the same length. Most points wins."),
        )
        tip = _(
            "Do not try orders at random: eight letters have 40,320. Set a likely ending aside "
            "and build syllables with the rest; five letters have only 120."
        )
        return Rules(steps, _example, tip)

    def make_board(self, game: Scramble) -> Board[Scramble]:
        from gui.games.scramble.board import ScrambleBoard

        return ScrambleBoard(self.context, game)

    def seat_status(self, game: Scramble, seat: int) -> str:
        return wording.points(game.score(seat))

    def report(self, game: Scramble) -> Report:
        seats = range(game.seats)
        each = [wording.statistics(game, seat) for seat in seats]
        figures = [(_("Points"), [formats.number(game.score(seat)) for seat in seats])]
        figures += [(same[0][0], [value for _l, value in same]) for same in zip(*each, strict=True)]
        headline = wording.points(game.score(0)) if game.seats == 1 else ""
        last = wording.outcome(game.last) if game.last else ""
        if ran_out := wording.ran_out(game):
            last += " " + ran_out
        turns = [len(game.turns_of(seat)) for seat in seats]
        if len(set(turns)) > 1:
            name = game.setup.players[turns.index(max(turns))]
            last += " " + _(
                "The game ended in mid-round, so {name}'s last word does not count for the win.",
                name=name,
            )
        return Report(last, headline, figures=figures, extra=_table(game))


def _listed(key: str, label: str, words: Mapping[Any, str]) -> Field:
    """Return a drop-down field: beside their labels, buttons would be too wide for the column."""
    return Field(key, label, words, control=lambda _context: Dropdown(label, words))


def _table(game: Scramble) -> Table:
    headers = [_("Player"), _("Word"), _("Result"), _("Other words"), _("Points"), _("Time")]
    rows: list[list[str | Cell]] = [
        [
            Cell(game.setup.players[played.seat], theme.seat_tone(played.seat)),
            wording.capitals(played),
            _result(played),
            ", ".join(played.others),
            formats.number(played.points),
            formats.seconds(played.time_ms),
        ]
        for played in game.rounds
    ]
    return Table(_("Words played"), headers, rows, right=(4, 5), wide=(0, 3), whole=True)


def _result(played: Round) -> Cell:
    if played.ending is Event.SOLVED:
        return Cell(_("Solved"), "good")
    if played.ending is Event.ALL_REVEALED:
        return Cell(_("Revealed"), "warn")
    return Cell(_("Passed") if played.ending is Event.PASSED else _("Unfinished"), "neutral")


def _example() -> QLayout:
    def tiles(word: str, tone: theme.Tone) -> TileRow:
        return TileRow([Tile(letter, tone) for letter in word], tallest=44, shortest=44)

    # Translated as three orders of the same four letters: no word, the secret, another word.
    shuffled, secret, other = _("EATM"), _("TEAM"), _("MEAT")
    return column(
        tiles(shuffled, "pink"),
        tiles(secret, "good"),
        Label(
            _(
                "The secret, {secret}, earns 40 points; {other} would earn 20.",
                secret=secret,
                other=other,
            ),
            wrap=True,
            centre=True,
        ),
        gap=6,
    )
