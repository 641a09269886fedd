"""A match: its rules, its running score and how it ended."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QLayout

from core.i18n import Translator
from core.puzzles import find_kind
from core.runs import Match
from gui.catalog import Entry
from gui.context import Context
from gui.play.fields import Field
from gui.play.report import Report
from gui.play.rules import Rules
from gui.puzzles import _match_setup
from gui.puzzles._match_board import MatchBoard
from gui.puzzles._page import RunPage
from gui.puzzles._review import review_action, verdict
from gui.widgets.basics import Label, column
from gui.widgets.dialog import confirm
from gui.widgets.table import Cell, Table
from gui.widgets.tiles import Tile, TileRow

_ = Translator("runs")


class MatchPage(RunPage[Match]):
    model = Match
    measure = _.later("Points")

    def __init__(self, context: Context, entry: Entry) -> None:
        super().__init__(context, entry)
        self.offer_finish()

    @classmethod
    def fields(cls) -> Sequence[Field]:
        return _match_setup.fields()

    def rules(self) -> Rules:
        steps = (
            _("Take turns. In each round, everyone gets a puzzle of the same kind."),
            _("Each plays at their own level, unless you choose the same for all."),
            _("You have one try and no hints. A right answer is one point, at any level."),
            _("Most points wins, and a tie is shared. Only whole rounds count."),
        )
        tip = _("Speed earns nothing, so try your answer against every clue before you give it.")
        return Rules(steps, _example, tip)

    def make_setup(self) -> Any:
        return self.wired(_match_setup.MatchSetup(self.context))

    def make_board(self, game: Match) -> MatchBoard:
        return MatchBoard(self.context, game)

    def seat_status(self, game: Match, seat: int) -> str:
        return _.plural("{n} point", "{n} points", game.score(seat))

    def report(self, game: Match) -> Report:
        seats, rounds = range(game.seats), game.full_rounds
        if not rounds:
            return Report(
                headline=_("No round was finished"), actions=review_action(game, self.context.store)
            )
        detail = _("Finished early: {n} of the {total} rounds count.", n=rounds, total=game.rounds)
        rows: list[list[str | Cell]] = []
        for number in range(rounds):
            turns = [game.attempts_of(seat)[number] for seat in seats]
            title = f"{number + 1}. {find_kind(turns[0].puzzle.kind).title()}"
            rows.append([title, *(Cell(*verdict(attempt)) for attempt in turns)])
        return Report(
            detail=detail if rounds < game.rounds else "",
            verdicts=[self.seat_status(game, seat) for seat in seats],
            extra=Table(_("Rounds"), [_("Round"), *game.setup.players], rows, whole=True),
            actions=review_action(game, self.context.store),
        )

    def finish(self) -> None:
        game = self.game
        if not game.has_next:
            game.finish()
            return
        text = _(
            "Only the rounds that everyone has played will count: {n} of {total}.",
            n=game.full_rounds,
            total=game.rounds,
        )
        confirm(self, _("Finish the match now?"), text, _("Finish the match"), game.finish)


def _example() -> QLayout:
    tiles = [Tile("+1", "good", caption=_("Level {n}", n=level)) for level in (1, 9)]
    points = TileRow(tiles, tallest=64, shortest=56, aspect=1.6, captions=True)
    text = _("A child solves a puzzle of level 1, and a parent one of level 9: a point each.")
    return column(points, Label(text, wrap=True, centre=True), gap=4)
