"""Connect Four for a person, against a friend, a built-in bot or one connected to the judge."""

from enum import Enum

from core.arena.connect_four import COLUMNS, ROWS, Grid
from core.play.game import Game, Refusal, Result, Standing, move
from core.play.options import Option

CONNECTED = "bot:"
"""The ``opponent`` option is a built-in level, or this and a connected bot's name."""


class Reason(Enum):
    NO_SUCH_COLUMN = "no-such-column"
    COLUMN_FULL = "column-full"
    OUT_OF_TURN = "out-of-turn"
    NOTHING_TO_TAKE_BACK = "nothing-to-take-back"


class Friendly(Game[None]):
    """A bot's moves come from outside and are logged like a person's, so a save replays alone.

    The score is the number of discs that a win took.
    """

    id = "connect-four"
    options = (Option("opponent", "", coded=False),)
    lower_is_better = True

    def begin(self) -> None:
        self.grid = Grid()
        self.hints = [0, 0]
        self.take_backs = [0, 0]
        self.times_ms = [0, 0]
        self.hinted = False
        """Whether a hint has been asked for in the present position."""
        self._turn_began = 0

    @property
    def seats(self) -> int:
        return 2

    @property
    def over(self) -> bool:
        return self.grid.over

    @property
    def turn(self) -> int:
        return self.seat_of(self.grid.turn)

    @property
    def opponent(self) -> str:
        """The bot in the second seat; empty when two people play."""
        return "" if len(self.setup.players) > 1 else self.setup.options["opponent"] or "easy"

    @property
    def connected_bot(self) -> str:
        """The opponent's name if it plays through the judge, else empty."""
        return self.opponent.removeprefix(CONNECTED) if self.opponent.startswith(CONNECTED) else ""

    @property
    def bot_to_move(self) -> bool:
        return bool(self.opponent) and self.turn == 1 and not self.over

    @property
    def can_take_back(self) -> bool:
        return not self.over and (self.discs(0) if self.opponent else len(self.grid.moves)) > 0

    def seat_of(self, side: int) -> int:
        """Return the seat of the side that opened (0) or of the other (1); and the reverse."""
        return side ^ self.first_seat

    def discs(self, seat: int) -> int:
        return self.grid.discs[self.seat_of(seat)].bit_count()

    @move
    def drop(self, column: int) -> None:
        """Drop a person's disc in a column, from 1 to 7."""
        self._expect(bot=False)
        self._place(column)

    @move
    def reply(self, column: int) -> None:
        """Drop the bot's disc."""
        self._expect(bot=True)
        self._place(column)

    @move
    def hint(self) -> None:
        """Note that the person to move has had help."""
        self._expect(bot=False)
        self.hints[self.turn] += not self.hinted
        self.hinted = True

    @move
    def take_back(self) -> None:
        """Undo the last disc that a person dropped, and any reply to it. It counts as help."""
        if not self.can_take_back:
            raise Refusal(Reason.NOTHING_TO_TAKE_BACK)
        undone = 2 if self.opponent and not self.bot_to_move else 1
        self._go_to(Grid.after(self.grid.moves[:-undone]))
        self.take_backs[self.turn] += 1

    def tally(self) -> Result:
        winner = None if self.grid.winner is None else self.seat_of(self.grid.winner)
        standings = tuple(
            Standing(
                self.discs(seat) if seat == winner else None,
                self.times_ms[seat],
                helped=bool(self.hints[seat] or self.take_backs[seat]),
            )
            for seat in range(self.seats)
        )
        return Result(standings, winner)

    def _expect(self, bot: bool) -> None:
        if self.bot_to_move != bot:
            raise Refusal(Reason.OUT_OF_TURN)

    def _place(self, column: int) -> None:
        if not 1 <= column <= COLUMNS:
            raise Refusal(Reason.NO_SUCH_COLUMN)
        if self.grid.height(column - 1) == ROWS:
            raise Refusal(Reason.COLUMN_FULL, column=column)
        self._go_to(self.grid.play(str(column)))

    def _go_to(self, grid: Grid) -> None:
        self.times_ms[self.turn] += self.now - self._turn_began
        self.grid, self._turn_began, self.hinted = grid, self.now, False
