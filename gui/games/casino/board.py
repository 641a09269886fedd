"""The casino's board: the tables on the left, and the stake on the right."""

from functools import partial
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget

from core.games.casino import wording
from core.games.casino.game import Casino, Reason
from core.games.casino.purse import Bet
from core.games.casino.tables import TABLES, Table
from core.i18n import Translator
from core.play.game import Refusal
from gui import sound, theme
from gui.context import Context
from gui.games.casino.felt import ChipKey, ChoiceKey, ChoiceRow, Felt
from gui.games.casino.scenes import scene_for
from gui.play.board import Board
from gui.widgets.basics import Button, Label, column, holder, row
from gui.widgets.controls import Segments
from gui.widgets.keypad import Keypad
from gui.widgets.tiles import Tile, TileRow

_ = Translator("casino")

_Source = Literal["offered", "chips", "digits"]
"""Where the stake on show comes from, which decides what the next chip or digit does to it."""

_CHIPS: dict[int, theme.Tone] = {1: "neutral", 5: "bad", 10: "player0", 25: "good", 50: "accent"}
_ROOMY = 700  # from this height on, the odds are set in larger type
_NEXT_CHOICE = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}
_NEXT_TABLE = {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}


class CasinoBoard(Board[Casino]):
    """A player's last choice and stake are offered again, until a chip or digit starts afresh."""

    finale_ms = 1200

    def __init__(self, context: Context, game: Casino) -> None:
        super().__init__(context, game)
        self.choice: str | None = None
        self.stake = 0
        self._source: _Source = "offered"
        self._bets_shown = len(game.bets)
        self.in_the_air: Bet | None = None
        """A bet that is decided and saved, but whose result has not been seen yet."""

        names = {key: f"{table.name()}\n{wording.odds(table)}" for key, table in TABLES.items()}
        self.tables = Segments(_("Table"), names)
        for button in self.tables.buttons.values():
            button.setMinimumHeight(theme.scaled(theme.TOUCH + 4))
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        if game.bets:
            self.tables.set_value(game.bets[-1].table)
        self.tables.changed.connect(self._change_table)
        self._leave = Button("", self._walk_out, icon="flag")
        self._leave.setMinimumHeight(theme.TOUCH + 4)

        self.felt = Felt(scene_for(self.table))
        self.felt.picked.connect(self._choose)
        self.choices: dict[str, ChoiceKey] = {}
        self._choice_rows: dict[str, ChoiceRow] = {}
        self._choice_stack = QStackedWidget()
        self._choice_stack.setMaximumHeight(ChoiceRow.TALLEST)
        self._lay_choices()
        left = column((self.felt, 6), (self._choice_stack, 1), gap=8)

        stake = row(Label(_("Your stake"), "large", bold=True))
        self._stake = TileRow(tallest=130, shortest=40, aspect=2.6, name=_("Your stake"))
        stake.addWidget(self._stake, 1)
        self.prospect = Label(tone="muted", centre=True)
        self.chips = {value: ChipKey(value, tone) for value, tone in _CHIPS.items()}
        for value, chip in self.chips.items():
            chip.clicked.connect(partial(self._add_chip, value))
        self.keypad = Keypad(_("Bet"), wide=True)
        self.keypad.typed.connect(self._type)
        self.keypad.erased.connect(self._erase)
        self.keypad.submitted.connect(self._bet)
        chips = row(*self.chips.values(), gap=6)
        purse = column((stake, 1), self.prospect, (chips, 1), (self.keypad, 3), gap=4)
        self._purse = holder(purse, self.keypad.maximumWidth())

        top, bottom = row((self.tables, 1)), row((self.message, 1))
        if theme.scaled(100) > 100:  # in large text the tables need the whole width
            bottom.addWidget(self._leave)
            self.message.setMinimumHeight(theme.scaled(64))
        else:
            top.addWidget(self._leave)
        middle = row((left, 3), (self._purse, 2))
        self.setLayout(column(top, (middle, 1), bottom, gap=8))

    @property
    def table(self) -> Table:
        return TABLES[self.tables.value()]

    def explain(self, refusal: Refusal) -> str:
        return wording.refusal(refusal)

    @property
    def turn_shown(self) -> int | None:
        return self.in_the_air.seat if self.in_the_air else super().turn_shown

    def refresh(self) -> None:
        game = self.game
        bet = game.bets[-1] if game.bets and game.bets[-1].table == self.table.id else None
        fresh, self._bets_shown = len(game.bets) > self._bets_shown, len(game.bets)
        self.felt.show_scene(scene_for(self.table), bet)
        if fresh:
            self.in_the_air = bet
            self.felt.motion.play(partial(self._settle, bet))
        else:
            self._land(bet)
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.felt.motion.finish()
        if event.key() in _NEXT_CHOICE:
            self._choose(_neighbour(self.table.choices, self.choice, _NEXT_CHOICE[event.key()]))
        elif event.key() in _NEXT_TABLE and not self.game.over:
            self.tables.set_value(
                _neighbour(tuple(TABLES), self.table.id, _NEXT_TABLE[event.key()])
            )
            self._change_table()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.prospect.setFont(theme.font("heading" if self.height() >= _ROOMY else "body"))

    def _settle(self, bet: Bet | None) -> None:
        self._land(bet)
        if bet and self.isVisible():  # it lands behind a pause too
            sound.play("right" if bet.won else "miss")

    def _land(self, bet: Bet | None) -> None:
        """Show all that follows from a bet. Any of it would have given the result away."""
        game, purse = self.game, self.game.purse
        self.in_the_air = None
        self._offer_last_choice()
        self.stake = min(purse.bets[-1].stake, purse.balance) if purse.bets else 0
        self._source = "offered"
        self._show_stake()
        self._leave.setText(_("Leave with {money}", money=wording.money(purse.balance)))
        for widget in (self.tables, self._leave, self._purse, self._choice_stack):
            widget.setEnabled(not game.over)
        if bet:
            self._tell(bet)
        self.status_changed.emit()

    def _tell(self, bet: Bet) -> None:
        name = self.game.setup.players[bet.seat]
        sentences = [wording.ties(bet), wording.outcome(bet, name)]
        if not self.game.purses[bet.seat].balance:
            sentences.append(_("{name} has no money left.", name=name))
        self.message.say(" ".join(filter(None, sentences)), "good" if bet.won else "bad")
        self._teach(bet.seat)

    def _teach(self, seat: int) -> None:
        lesson = wording.lesson(self.game.purses[seat].bets_at(self.table.id), self.table)
        if lesson and self.game.seats > 1:
            lesson = f"{self.game.setup.players[seat]} · {lesson}"
        self.felt.lesson.setText(lesson)

    def _clear_table(self) -> None:
        """Take the last result away, so that old cards are not taken for the next deal."""
        self.felt.motion.finish()
        self.felt.show_scene(scene_for(self.table), None)
        self.message.clear()
        self._teach(self.game.turn)

    def _lay_choices(self) -> None:
        table = self.table
        if table.id not in self._choice_rows:
            self._choice_rows[table.id] = ChoiceRow(scene_for(table), self._choose)
            self._choice_stack.addWidget(self._choice_rows[table.id])
        self._choice_stack.setCurrentWidget(self._choice_rows[table.id])
        self.choices = self._choice_rows[table.id].keys

    def _offer_last_choice(self) -> None:
        earlier = self.game.purse.bets_at(self.table.id)
        self._mark(earlier[-1].choice if earlier else None)

    def _mark(self, chosen: str | None) -> None:
        self.choice = chosen
        for choice, key in self.choices.items():
            key.setChecked(choice == chosen)

    def _change_table(self) -> None:
        self._lay_choices()
        self._clear_table()
        self._offer_last_choice()
        self._show_stake()

    def _choose(self, choice: str) -> None:
        if not self.game.over:
            self._clear_table()
            self._mark(choice)
            sound.play("key")

    def _show_stake(self) -> None:
        tone = theme.seat_tone(self.game.turn)
        offered = self._source == "offered" and self.stake
        self._stake.set_tiles(
            [Tile(wording.money(self.stake), tone, "soft" if offered else "cursor")]
        )
        self.prospect.setText("" if self.game.over else wording.prospect(self.table, self.stake))

    def _add_chip(self, value: int, checked: bool = False) -> None:
        self.felt.motion.finish()
        sound.play("key")
        stake = value if self._source == "offered" else self.stake + value
        self._set_stake(stake, "chips", keep=stake <= self.game.purse.balance)

    def _type(self, digit: str) -> None:
        self.felt.motion.finish()
        # Too much is shown as typed, or Enter would bet the digits that came before.
        stake = int(digit) + (self.stake * 10 if self._source == "digits" else 0)
        fits = len(str(stake)) <= len(str(self.game.purse.balance)) + 1
        self._set_stake(stake, "digits", keep=fits)

    def _erase(self) -> None:
        self.felt.motion.finish()
        self._set_stake(self.stake // 10, "digits")

    def _set_stake(self, stake: int, source: _Source, keep: bool = True) -> None:
        self._clear_table()
        balance = self.game.purse.balance
        if keep:
            self.stake, self._source = stake, source
            self._show_stake()
        if stake > balance:
            refusal = Refusal(Reason.OVER_BALANCE, stake=stake, balance=balance)
            self.message.say(wording.refusal(refusal), "warn")

    def _bet(self) -> None:
        self.felt.motion.finish()
        with self.attempt():
            self.game.bet(self.table.id, self.choice, self.stake)
            sound.play("key")

    def _walk_out(self) -> None:
        self.felt.motion.finish()
        name, balance = self.game.setup.players[self.game.turn], self.game.purse.balance
        if self._source == "digits" and not self.insists(_("Press it again to leave the casino.")):
            return
        with self.attempt():
            self.game.leave()
            self._clear_table()
            self.message.say(
                _("{name} leaves with {money}.", name=name, money=wording.money(balance))
            )


def _neighbour(items: tuple[str, ...], present: str | None, step: int) -> str:
    if present is None:
        return items[0 if step > 0 else -1]
    return items[(items.index(present) + step) % len(items)]
