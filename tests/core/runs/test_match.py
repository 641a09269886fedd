import pytest

from core.errors import UserError
from core.play.game import Refusal, Setup
from core.play.session import Session
from core.runs import Match, Supply
from core.storage import players, profiles, ratings, saves
from tests.core.runs.playing import play

FAMILY = ("Ana", "Pau", "Eva")


@pytest.fixture
def start(store):
    profiles.save(store, profiles.Profile("Ana", "fox", 0, "6-8"))
    profiles.save(store, profiles.Profile("Pau", "owl", 1, "13-up"))

    def start(names=FAMILY, teams=(), starter=0, **options):
        options = {"rounds": 2, "kinds": ["series", "millionaire"], **options}
        setup = Setup(names, options, 1, starter, teams=teams)
        return Session.start(store, Match(setup, Supply(store, setup)))

    return start


def recorded(store):
    return store.query(
        "SELECT name, score, place, outcome FROM results JOIN players ON players.id = player_id "
        "ORDER BY seat"
    )


def test_all_get_the_same_turns_and_kinds_each_at_their_own_level(start, store):
    game = play(start(starter=1).game, "001011")
    turns = [(a.seat, a.puzzle.kind, a.puzzle.level) for a in game.attempts]
    first = [(1, "series", 6), (2, "series", 2), (0, "series", 1)]
    assert turns == first + [(seat, "millionaire", level) for seat, _kind, level in first]
    assert recorded(store) == [("Ana", 2, 1, "win"), ("Pau", 0, 3, "loss"), ("Eva", 1, 2, "loss")]


def test_a_tie_is_shared_by_all_who_tied(start, store):
    play(start().game, "101110")
    play(start(("Ana", "Pau")).game, "1001")
    places = store.query("SELECT place, outcome FROM results ORDER BY id")
    assert places == [(1, "win"), (2, "loss"), (2, "loss"), (1, "draw"), (1, "draw")]
    assert play(start().game, "101101").result().places == (1, 3, 1)


def test_one_level_for_all_never_poses_a_puzzle_twice(start):
    names = tuple("ABCDEF")
    game = play(start(names, level=9, rounds=6, kinds=["millionaire"]).game, "1" * 36)
    assert {attempt.puzzle.level for attempt in game.attempts} == {9}
    assert len({attempt.puzzle.clues["text"] for attempt in game.attempts}) == 36


def test_finishing_early_counts_only_whole_rounds(start):
    game = play(start().game, "0101")
    game.finish()
    assert [standing.score for standing in game.result().standings] == [0, 1, 0]


def test_there_are_no_hints(start):
    with pytest.raises(Refusal):
        start().game.hint()


def test_a_team_is_no_player_even_with_a_players_name(start, store):
    session = start(("Ana", "Pau", "Owls"), teams=(1, 2), team_levels=[3, 8])
    play(session.game, "111")
    assert [attempt.puzzle.level for attempt in session.game.attempts] == [1, 3, 8]
    assert ratings.of(store, "Pau", "series").answers == 0
    players.rename(store, "Pau", "Pol"), players.delete(store, "Pol")
    assert saves.in_progress(store) == {"match": ["Ana", "Pau", "Owls"]}
    play(Session.resume(store, Match, lambda setup: Supply(store, setup)).game, "001")
    assert (recorded(store), players.names(store)) == ([("Ana", 1, 2, "loss")], ["Ana"])


def test_a_finished_game_reopens_under_its_players_present_names(start, store):
    session = start(teams=(2,))
    play(session.game, "101100")
    players.rename(store, "Ana", "Anna"), players.delete(store, "Pau")
    again = Session.reopen(store, Match, session.token)
    assert (again.over, again.attempts) == (True, session.game.attempts)
    assert again.setup.players == ("Anna", "Player 2", "Eva")
    players.delete(store, "Anna")
    assert store.query("SELECT * FROM finished") == []
    with pytest.raises(UserError, match="could not be read"):
        Session.reopen(store, Match, session.token)


def test_the_clock_waits_for_each_seat_to_take_its_turn(store, clock):
    setup = Setup(("Ana", "Luis"), {"kinds": ["series"]}, 1)
    game = Match(setup, Supply(store, setup), clock)
    game.attend(True)
    for seconds in (2, 5):
        assert game.waiting
        clock.advance(60), game.take_turn(), clock.advance(seconds)
        assert not game.waiting
        game.give_up(), game.advance()
    assert [attempt.time_ms for attempt in game.attempts] == [2000, 5000]
