import pytest

from core.games.millionaire import supply
from core.games.millionaire.model import Millionaire
from core.play import challenge
from core.play.game import Setup
from core.play.session import Session
from tests.core.games.millionaire.playing import BANDS, new_game, play_out

PAIR = ("Ana", "Luis")


def ladder(game, seat):
    return [asked.card.key for asked in game.rounds_of(seat)]


@pytest.mark.parametrize("second", ["same", *BANDS])
@pytest.mark.parametrize("first", BANDS)
def test_each_player_climbs_every_rung_of_their_own_band(first, second):
    game = play_out(new_game(None, PAIR, ages=first, second_ages=second))
    for seat, ages in enumerate((first, first if second == "same" else second)):
        assert set(ladder(game, seat)) <= set(dict(BANDS[ages]))
        assert [asked.card.original.level for asked in game.rounds_of(seat)] == [*range(1, 16)]
    assert len({asked.card.key for asked in game.rounds}) == 30


def test_a_code_carries_both_bands():
    game = play_out(new_game(None, PAIR, ages="6-8", second_ages="9-12"))
    setup = challenge.decode(Millionaire, challenge.code_of(game)).setup(PAIR)
    again = play_out(Millionaire(setup, lambda: supply.built_in(setup)))
    assert [ladder(again, seat) for seat in (0, 1)] == [ladder(game, seat) for seat in (0, 1)]


def test_a_prize_is_recorded_under_the_players_own_band(store):
    for players, options in (
        (PAIR, {"ages": "13-up", "second_ages": "6-8"}),
        (PAIR[::-1], {"ages": "6-8"}),
    ):
        game = new_game(None, players, **options)
        Session.start(store, game)
        play_out(game)
    young = '{"ages": "6-8"}'
    stored = store.query("SELECT variant FROM results ORDER BY id")
    assert stored == [("{}",), (young,), (young,), (young,)]


def test_a_child_meets_twenty_openers_before_any_again(store):
    openers = []
    for seed in range(20):
        setup = Setup(PAIR, {"second_ages": "6-8"}, seed, starter=1)
        game = Millionaire(setup, lambda setup=setup: supply.from_store(store, setup))
        supply.track(store, game)
        openers.append(game.round.card.key)
    assert sorted(openers) == [card.key for card in BANDS["6-8"][:20]]
