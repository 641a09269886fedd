"""The casino: its rules, and the closing statistics that set luck beside expectation."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLayout, QWidget

from core import formats
from core.games.casino import wording
from core.games.casino.game import Casino
from core.games.casino.purse import OPENING_BALANCE, Bet, expected_wins, wins
from core.games.casino.tables import TABLES
from core.i18n import Translator
from gui import theme
from gui.games.casino.board import CasinoBoard
from gui.games.casino.felt import Showcase
from gui.play.page import GamePage
from gui.play.report import Report
from gui.play.rules import Rules
from gui.widgets.basics import Label, column, holder, row
from gui.widgets.charts import LineChart, Series
from gui.widgets.table import Cell, Table
from gui.widgets.tiles import Tile, TileRow

_ = Translator("casino")


class CasinoPage(GamePage[Casino]):
    model = Casino
    measure = _.later("Final balance")

    @classmethod
    def format_score(cls, score: int) -> str:
        return wording.money(score)

    def rules(self) -> Rules:
        steps = (
            _("You enter with {money} of play money.", money=wording.money(OPENING_BALANCE)),
            _("Choose a table, what to bet on and how much, with the chips or the keypad."),
            _("At odds of 1 in 6, a win returns 6 times the stake. A loss loses the stake."),
            _("The game ends when you leave or run out of money."),
            _("Two players take turns, with a purse each. The larger final balance wins."),
        )
        tip = _(
            "Coins, cards and dice have no memory. After five heads in a row, tails is no more "
            "likely than before."
        )
        return Rules(steps, _example, tip)

    def make_board(self, game: Casino) -> CasinoBoard:
        self._board = CasinoBoard(self.context, game)
        return self._board

    def seat_status(self, game: Casino, seat: int) -> str:
        purse, unseen = game.purses[seat], self._board.in_the_air
        money = wording.money(purse.balances[-2 if unseen and unseen.seat == seat else -1])
        return (
            _("Left with {money}", money=money)
            if purse.left
            else _("Balance: {money}", money=money)
        )

    def report(self, game: Casino) -> Report:
        purses = game.purses
        figures = [
            (_("Final balance"), [wording.money(purse.balance) for purse in purses]),
            (_("Bets"), [formats.number(len(purse.bets)) for purse in purses]),
            (_("Wins"), [formats.number(wins(purse.bets)) for purse in purses]),
            (_("Expected wins"), [_expected(purse.bets) for purse in purses]),
        ]
        if game.seats > 1:
            headline = ""
        elif purses[0].balance:
            headline = _("You leave with {money}", money=wording.money(purses[0].balance))
        else:
            headline = _("Out of money")
        return Report(
            wording.moral(),
            headline,
            verdicts=[wording.luck(purse.bets) if purse.bets else "" for purse in purses],
            figures=figures,
            success=game.seats > 1,  # luck against the house is nothing to cheer
            extra=holder(row((_chart(game), 4), (_by_table(game), 3 if game.seats == 1 else 5)))
            if game.bets
            else None,
        )


def _expected(bets: Sequence[Bet]) -> str:
    return formats.number(expected_wins(bets), 1)


def _chart(game: Casino) -> QWidget:
    chart = LineChart(_("Balance"), _("Balance after each bet"), lambda v: wording.money(round(v)))
    lines = [
        Series(name, game.purses[seat].balances, theme.seat_tone(seat))
        for seat, name in enumerate(game.setup.players)
    ]
    chart.set_data([str(n) for n in range(max(len(line.values) for line in lines))], lines)
    return chart


def _by_table(game: Casino) -> QWidget:
    rows: list[list[str | Cell]] = [
        [
            Cell(game.setup.players[seat], theme.seat_tone(seat)),
            table.name(),
            f"{wins(bets)} / {len(bets)}",
            _expected(bets),
        ]
        for seat, purse in enumerate(game.purses)
        for table in TABLES.values()
        if (bets := purse.bets_at(table.id))
    ]
    headers = [_("Player"), _("Table"), _("Wins"), _("Expected")]
    if game.seats == 1:
        headers, rows = headers[1:], [cells[1:] for cells in rows]
    numbers = range(len(headers))[-2:]
    return Table(_("Wins at each table"), headers, rows, right=numbers, whole=True)


def _example() -> QLayout:
    tiles = [
        Tile(wording.money(10), "neutral", "soft", _("Your stake")),
        Tile(wording.money(60), "good", caption=_("1 time in 6")),
        Tile(wording.money(0), "bad", caption=_("5 times in 6")),
    ]
    return column(
        (Showcase(), 1),
        TileRow(tiles, tallest=52, shortest=52, aspect=2, captions=True),
        Label(
            _("Six $10 bets on the die cost $60 and, on average, return $60."),
            wrap=True,
            centre=True,
        ),
        gap=8,
    )
