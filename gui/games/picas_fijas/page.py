"""Picas y Fijas: its options, rules and closing statistics."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from core import formats
from core.errors import UserError
from core.games.picas_fijas import wording
from core.games.picas_fijas.board import Figures, figures
from core.games.picas_fijas.model import PicasFijas
from core.games.picas_fijas.options import Mode, applies
from core.games.picas_fijas.rules import rating_limits, score
from core.i18n import Translator
from core.play.game import Setup
from core.storage import records
from gui import theme
from gui.games.picas_fijas.lessons import lessons_button
from gui.play._suggestion import Suggestion
from gui.play.board import Board
from gui.play.fields import Field, Preset
from gui.play.page import GamePage
from gui.play.report import Report
from gui.play.rules import Rules
from gui.widgets.basics import Button, Card, Label, Picture, column, holder, row
from gui.widgets.tiles import Tile, TileRow

_ = Translator("picas-fijas")

_SUGGESTION = Suggestion.by_level(
    "picas-fijas",
    {level: {"digits": digits} for level, digits in ((1, 3), (4, 4), (5, 5), (6, 6), (10, 8))},
)


class PicasFijasPage(GamePage[PicasFijas]):
    model = PicasFijas
    measure = _.later("Attempts")

    @classmethod
    def fields(cls) -> Sequence[Field]:
        opponents = {
            "none": _("Nobody"),
            "beginner": _("Computer: beginner"),
            "intermediate": _("Computer: intermediate"),
            "expert": _("Computer: expert"),
        }
        strengths = {
            "beginner": _("It remembers only its last few clues."),
            "intermediate": _("It remembers one clue more than the beginner."),
            "expert": _("It uses every clue, and never sees the secret."),
        }
        modes = {
            "each": _("A secret each"),
            "shared": _("One shared secret"),
            "typed": _("Each types the other's secret"),
        }
        presets = [
            Preset(name, _("{n} digits", n=n), {"digits": n, "attempts": 15}, "?" * n)
            for name, n in ((_("Easy"), 3), (_("Classic"), 6), (_("Hard"), 8))
        ]
        fields = (
            Field("reverse", _("Who guesses"), {False: _("Me"), True: _("The computer")}),
            Field("opponent", _("Opponent"), opponents, strengths),
            Field("mode", _("Secrets"), modes, {"shared": _("Both learn from every round.")}),
            Field("digits", _("Digits"), presets=presets, suggestion=_SUGGESTION),
            Field("attempts", _("Attempt limit")),
        )
        return [replace(field, applies=partial(applies, field.key)) for field in fields]

    def rules(self) -> Rules:
        steps = (
            _("The secret is a number of 6 different digits that does not start with 0."),
            _("Guess 6 different digits. A guess may start with 0."),
            _("A fija is a digit in its right place. A pica is in the secret, but elsewhere."),
            _(
                "You have 15 attempts: up to 5 is excellent, and up to 10 acceptable. The digits "
                "and the limit can be changed, and the ratings change in proportion."
            ),
            _(
                "Two players take turns, and every round is completed. Fewer attempts wins. With "
                "a shared secret, a round stays face down until both have played."
            ),
            _(
                "In your notepad, click a digit once if it is out, and twice if it is in. Its "
                "squares do the same for each place."
            ),
            _("Click an earlier attempt to start from it, and any of its digits to change it."),
        )
        tip = _(
            "Before you play a guess, pretend that it is the secret. Would it have given every "
            "clue so far? If not, change it until it would."
        )
        return Rules(steps, _example, tip)

    @classmethod
    def challenge_options(cls, chosen: Mapping[str, Any]) -> Mapping[str, Any]:
        # In a challenge the computer draws the secrets, whatever was played last.
        return {"reverse": False} | ({"mode": "each"} if chosen["mode"] == Mode.TYPED else {})

    def setup_extras(self) -> Sequence[QWidget]:
        return [lessons_button(self, self.context, self._learn)]

    def new_game(self) -> None:
        """Show the setup, which invites to a first game until any game has been played here."""
        played = self.stage or self.model.id in dict(records.variants(self.context.store))
        self.setup_view.feature(None if played else self._invitation())
        super().new_game()

    def make_board(self, game: PicasFijas) -> Board[PicasFijas]:
        # Imported here, as the page usually opens on its setup.
        from gui.games.picas_fijas.board import GuessingBoard
        from gui.games.picas_fijas.reverse_board import ReverseBoard

        if game.mode is Mode.REVERSE:
            return ReverseBoard(self.context, game)
        return GuessingBoard(self.context, game, self._names(game))

    def seat_status(self, game: PicasFijas, seat: int) -> str:
        board = game.boards[seat]
        used = len(board.clues)
        if game.mode is Mode.REVERSE:
            return _("You give the clues")
        if board.solved_in and not game.hides_clue(seat, used - 1):
            return _.plural("Found in {n} attempt", "Found in {n} attempts", used)
        return _.plural("{n} attempt left", "{n} attempts left", game.limit - used)

    def clock_ms(self, game: PicasFijas) -> int | None:
        return None if game.mode is Mode.REVERSE else game.now

    def report(self, game: PicasFijas) -> Report:
        from gui.games.picas_fijas.reverse_board import found_text

        boards = game.boards
        own = [_figures(figures(board.clues)) for board in boards]
        columns = [(label, [each[label] for each in own]) for label in own[0]]
        report = Report(
            figures=columns,
            extra=_secrets(game),
            actions=[(_("Review"), "chart", partial(self._review, game))],
        )
        if game.mode is Mode.REVERSE:
            # The seat's card bears the person's name, so the computer's figures go below it.
            labels = (_("Computer's turns"), _("Picas per turn"), _("Fijas per turn"))
            facts = list(zip(labels, own[0].values(), strict=True))
            gave = [_("You gave the clues.")]
            return replace(
                report, headline=found_text(game), verdicts=gave, figures=(), facts=facts
            )
        ratings = [wording.rating_text(board.rating) for board in boards]
        if game.seats == 1:
            excellent, acceptable = rating_limits(game.limit)
            scale = _(
                "Attempts: up to {excellent} is excellent, and up to {acceptable} acceptable.",
                excellent=excellent,
                acceptable=acceptable,
            )
            time = (_("Time"), [formats.clock(boards[0].time_ms)])
            return replace(report, headline=ratings[0], detail=scale, figures=[*columns, time])
        both = _figures(figures([clue for board in boards for clue in board.clues]))
        labels = (_("Total turns"), _("Picas per turn, overall"), _("Fijas per turn, overall"))
        facts = list(zip(labels, both.values(), strict=True))
        return replace(report, detail=_decision(game), verdicts=ratings, facts=facts)

    def _invitation(self) -> Card:
        words = column(
            Label(_("New here?"), "heading", bold=True, wrap=True),
            Label(_("Learn as you play, step by step."), wrap=True),
            gap=0,
        )
        start = Button(_("First game"), self._learn, icon="play", big=True)
        heading = row(Picture("star", 56, badge="pink"), (words, 1))
        return Card(None, heading, None, start, tone="pink")

    def _learn(self) -> None:
        try:
            player = self.setup_view.players.players()[0]
        except UserError as error:
            self.setup_view.message.say(str(error), "warn")
            return

        def start() -> None:
            self.start(Setup((player,), {"digits": 3}, self.context.next_seed()))
            self.game.take_guide()

        self.setup_view.remember()
        self.replace_game(start)

    def _names(self, game: PicasFijas) -> list[str]:
        return [self.seat_name(game, seat) for seat in range(game.seats)]

    def _review(self, game: PicasFijas, parent: QWidget) -> None:
        from gui.games.picas_fijas.review import ReviewDialog

        names = [self.seat_name(game, 1)] if game.mode is Mode.REVERSE else self._names(game)
        ReviewDialog(parent, game, names).open()


def _figures(totals: Figures) -> dict[str, str]:
    return {
        _("Turns played"): formats.number(totals.turns),
        _("Picas per turn"): formats.number(totals.picas, 2),
        _("Fijas per turn"): formats.number(totals.fijas, 2),
    }


def _secrets(game: PicasFijas) -> QWidget:
    """Show each secret under the player who was after it, and a shared one just once."""
    shared = game.mode is Mode.SHARED
    cards = []
    for seat, board in enumerate(game.boards[:1] if shared else game.boards):
        tone: theme.Tone = "accent" if shared else theme.seat_tone(seat)
        digits = (Tile(digit, tone) for digit in board.secret or "")
        tiles = TileRow(digits, tallest=52, shortest=52, name=_("Secret"))
        caption = Label(_("Secret"), "small", tone="muted", centre=True)
        cards.append((Card(tiles, caption, margin=8, gap=2), 1))
    return holder(row(*cards))


def _decision(game: PicasFijas) -> str:
    if game.winner is not None:
        return _("The secret was found in fewer attempts.")
    if game.boards[0].solved_in:
        return _("Both needed the same number of attempts.")
    return _("Neither found the secret.")


def _example() -> QLayout:
    secret, guess = "395286", "123596"

    def tile(digit: str, right: str) -> Tile:
        if digit == right:
            return Tile(digit, "good", "solid", _.plural("fija", "fijas", 1))
        if digit in secret:
            return Tile(digit, "warn", "soft", _.plural("pica", "picas", 1))
        return Tile(digit, look="empty")

    clue = wording.clue_text(score(secret, guess))
    rows = {
        _("Secret"): TileRow(map(Tile, secret), tallest=40, shortest=32),
        _("Guess"): TileRow(map(tile, guess, secret), tallest=40, shortest=32, captions=True),
    }
    grid = QGridLayout()
    for line, (name, tiles) in enumerate(rows.items()):
        label = Label(name, "small", tone="muted")
        label.setFixedHeight(36)
        grid.addWidget(label, line, 0, Qt.AlignmentFlag.AlignTop)
        tiles.setFixedHeight(tiles.maximumHeight())
        grid.addWidget(tiles, line, 1)
    told = Label(_("You are told only: {clue}", clue=clue), bold=True, wrap=True, centre=True)
    return column(grid, told, gap=2)
