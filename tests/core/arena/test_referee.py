import asyncio
import itertools

import pytest

from core.arena import referee
from core.arena.connect_four import Grid
from core.arena.reasons import Fault
from tests.core.arena.plain_four import DRAWN_GAME


class Bot:
    """An entrant with no connection: it plays `moves`, each in `took` ms, and then times out."""

    def __init__(self, name, moves, took, absent=False):
        self.name, self.moves, self.took, self.absent = name, list(moves), took, absent
        self.fault, self.recovered, self.asked, self.sent = Fault("disconnected"), False, [], []
        self.send = self.sent.append

    async def recover(self):
        self.recovered = True

    def begin(self):
        self.fault = Fault("absent") if self.absent or not self.recovered else None

    async def ask(self, turn):
        self.asked.append(turn)
        if not self.moves:
            raise Fault("timeout", str(turn.ms))
        return self.moves.pop(0), self.took


def play(first, second, opening="", absent=""):
    bots = Bot("A", first, 1.00011, "A" in absent), Bot("B", second, 2.00011, "B" in absent)

    async def show(position):
        assert not position.over

    game = asyncio.run(referee.play_game(bots, Grid.after(opening), itertools.count(7), 500, show))
    referee.announce(bots, game)
    return game, bots


def outcomes(bots):
    return [result.outcome for bot in bots for result in bot.sent]


def test_a_game_is_played_on_from_its_opening_and_timed_to_the_microsecond():
    game, bots = play("111", "22", opening="12")
    assert (game.sides, game.opening, game.moves) == (("A", "B"), "12", "1212121")
    assert (game.winner, game.reason.code, game.used_ms) == (0, "won", (3.0, 4.0))
    assert bots[1].asked == [(8, 500, "121"), (10, 500, "12121")]
    assert outcomes(bots) == ["win", "loss"]


def test_a_full_board_is_announced_as_a_draw():
    game, bots = play(DRAWN_GAME[::2], DRAWN_GAME[1::2])
    assert (game.winner, game.reason.code, game.used_ms) == (None, "drawn", (21.002, 42.002))
    assert outcomes(bots) == ["draw", "draw"]


@pytest.mark.parametrize(
    ("first", "second", "absent", "winner", "code", "used"),
    [
        ("18", "2", "", 1, "illegal", (501, 2)),
        ("11", "2", "", 0, "timeout", (2, 502)),
        ("1", "2", "B", 0, "absent", (0, 500)),
        ("1", "2", "AB", 1, "absent", (500, 0)),
    ],
)
def test_a_fault_loses_and_costs_a_whole_turn(first, second, absent, winner, code, used):
    game, bots = play(first, second, absent=absent)
    assert (game.winner, game.reason.code, game.used_ms) == (winner, code, used)
    assert outcomes(bots) == (["loss", "win"] if winner else ["win", "loss"])


def test_a_bot_that_is_at_fault_while_it_waits_loses_before_the_other_moves():
    game, _bots = play("", "2", opening="1", absent="A")
    assert (game.winner, game.moves) == (1, "1")
