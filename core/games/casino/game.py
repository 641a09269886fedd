"""A visit to the casino: each player bets from a purse until leaving or running out."""

from enum import Enum
from typing import Any

from core.games.casino.purse import Bet, Purse
from core.games.casino.tables import TABLES
from core.play.dice import Dice
from core.play.game import Game, Refusal, Result, Standing, move, sole_best


class Reason(Enum):
    NO_SUCH_TABLE = "no-such-table"
    NO_CHOICE = "no-choice"
    NO_STAKE = "no-stake"
    OVER_BALANCE = "over-balance"


class Casino(Game[None]):
    """Players bet in turns. When one is out, the other plays on."""

    id = "casino"

    def begin(self) -> None:
        self.purses = [Purse() for _seat in range(self.seats)]
        self.bets: list[Bet] = []
        self._turn = self.first_seat
        self._turn_began = 0

    @property
    def turn(self) -> int:
        return self._turn

    @property
    def purse(self) -> Purse:
        """The purse of the player who bets next."""
        return self.purses[self.turn]

    @property
    def over(self) -> bool:
        return not any(purse.playing for purse in self.purses)

    @move
    def bet(self, table: str, choice: str | None, stake: int) -> Bet:
        """Place a bet and decide it. It is one move, so no save ever holds an open bet."""
        if table not in TABLES:
            raise Refusal(Reason.NO_SUCH_TABLE)
        rules = TABLES[table]
        if choice is None or choice not in rules.choices:
            raise Refusal(Reason.NO_CHOICE)
        if stake < 1:
            raise Refusal(Reason.NO_STAKE)
        if stake > self.purse.balance:
            raise Refusal(Reason.OVER_BALANCE, balance=self.purse.balance, stake=stake)

        def decide(dice: Dice) -> dict[str, Any]:
            throws = rules.play(dice)
            return {"throws": throws, "winner": rules.winner(throws[-1]), "odds": rules.odds}

        bet = Bet(self.turn, table, choice, stake, **self.dealt(f"bet/{len(self.bets)}", decide))
        self.bets.append(bet)
        self.purse.settle(bet)
        self._pass_turn()
        return bet

    @move
    def leave(self) -> None:
        """Take the player whose turn it is out of the casino, with their balance."""
        self.purse.left = True
        self._pass_turn()

    def abandon(self) -> None:
        while self.bets and not self.over:
            self.leave()

    def tally(self) -> Result:
        standings = (
            Standing(purse.balance if purse.bets else None, purse.time_ms) for purse in self.purses
        )
        # Whoever never bet neither wins nor loses, as when the game is replaced after one bet.
        contested = all(purse.bets for purse in self.purses)
        winner = sole_best([purse.balance for purse in self.purses]) if contested else None
        return Result(tuple(standings), winner)

    @property
    def puzzle_open(self) -> bool:
        return False

    def _pass_turn(self) -> None:
        self.purse.time_ms += self.now - self._turn_began
        self._turn_began = self.now
        following = (self._turn + 1) % self.seats
        if self.purses[following].playing:
            self._turn = following
