"""A game in progress while its players, or its row in the store, are changed from elsewhere."""

import pytest

from core.errors import UserError
from core.games.picas_fijas.model import PicasFijas
from core.play.game import Refusal, Setup
from core.play.session import Session
from core.storage import players, records, saves
from core.storage.store import Store
from tests.core.play.toy import Toy


def begin(store, *names):
    return Session.start(store, Toy(Setup(names, {"turns": 2})))


@pytest.mark.parametrize("change", [players.rename, players.merge])
@pytest.mark.parametrize("resumed", [False, True])
def test_a_result_follows_a_player_renamed_in_another_window(store, home, change, resumed):
    game = begin(store, "Ana", "Pau").game
    game.roll()
    if resumed:
        game = Session.resume(store, Toy).game
    with Store(home) as other:
        change(other, "Ana", "Anna")
    game.roll()
    assert sorted(players.names(store)) == ["Anna", "Pau"]
    assert [played.player for played in records.everything(store)] == ["Anna", "Pau"]


def test_rivals_are_not_merged_until_their_game_is_over(store):
    game = begin(store, "Ana", "Pau").game
    with pytest.raises(UserError, match="Pau and Ana have a game in progress"):
        players.merge(store, "Pau", "Ana")
    game.roll(), game.roll()
    players.merge(store, "Pau", "Ana")
    assert players.names(store) == ["Ana"]


@pytest.mark.parametrize(
    "damage", ["x", "[]", "null", '{"players": 3}', '{"players": [1], "options": {}}', b"\x00"]
)
def test_a_damaged_setup_costs_that_save_alone(store, damage):
    sound, damaged = begin(store, "Ana"), begin(store, "Ana", "Pau")
    sql = "UPDATE saves SET setup = ? WHERE token = ?"
    store.change(lambda db: db.execute(sql, (damage, damaged.token)))
    players.rename(store, "Ana", "Anna")
    players.delete(store, "Pau")
    assert saves.in_progress(store) == {"toy": ["Anna"]}
    assert Session.resume(store, Toy).game.log == sound.game.log
    assert len(store.notices) == 1


def test_a_clock_saved_by_an_idle_window_never_goes_back(store, clock):
    playing = Session.start(store, Toy(Setup(("Ana",)), clock=clock))
    idle = Session.resume(store, Toy)
    playing.game.attend(True)
    clock.advance(7)
    playing.save_clock(), idle.save_clock()
    assert Session.resume(store, Toy).game.now == 7000


@pytest.mark.parametrize(("opponent", "computer"), [("none", False), ("expert", True)])
def test_the_records_say_whether_the_rival_was_the_computer(store, opponent, computer):
    game = Session.start(store, PicasFijas(Setup(("Ana",), {"opponent": opponent}))).game
    while not game.over:
        game.guess(game.boards[game.turn].secret)
    assert [played.computer for played in records.everything(store)] == [computer]


def test_what_a_refused_move_dealt_is_not_saved():
    game = Toy(Setup(("Ana",)))
    game.dealt("kept", lambda dice: 1)
    game.roll()
    with pytest.raises(Refusal):
        game.roll(4)
    game.throw = lambda dice: 99
    assert game.roll() == 99
    assert "kept" in game.log[1]["dealt"]
