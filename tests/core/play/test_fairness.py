"""Whoever had an advantage sets no best and wins no tie by it."""

from dataclasses import replace
from datetime import date

import pytest

from core.games.casino.game import Casino
from core.games.millionaire import builtin
from core.games.millionaire.model import Millionaire
from core.games.millionaire.model import Supplies as Bank
from core.games.picas_fijas.model import PicasFijas
from core.games.scramble.dealing import Supplies
from core.games.scramble.model import Scramble
from core.games.series.game import SeriesGame
from core.games.two_numbers.game import TwoNumbers
from core.play import challenge, exposure
from core.play.fairness import Advantage
from core.play.game import Setup
from core.play.session import Session
from core.storage import players, records
from core.storage.store import Store
from core.words import lexicon

TWO = ("Ana", "Pau")
DAY = date(2027, 3, 1)


def begin(store, model, setup, clock, supplies=None):
    session = Session.start(store, model(setup, supplies, clock))
    session.game.attend(True)
    return session


def pause(game, clock, seconds):
    game.attend(False)
    clock.advance(seconds)
    game.attend(True)


def hit(game, clock, seconds):
    clock.advance(seconds)
    game.answer(game.puzzle.larger, game.puzzle.smaller)


def finish(game):
    while not game.over:
        game.proceed()


def marks(store):
    return [(p.player, p.outcome, p.helped, p.repeated) for p in records.everything(store)]


def duel(store, clock, interrupt, ana_hits=True):
    """Ana takes 5 s. Pau looks for 1 s, is interrupted, and hits after 1 s more."""
    session = begin(store, TwoNumbers, Setup(TWO, {"rounds": 1}), clock)
    game = session.game
    game.proceed()
    hit(game, clock, 5) if ana_hits else game.give_up()
    game.proceed(), game.proceed(), game.proceed()
    clock.advance(1)
    game = interrupt(session) or game
    hit(game, clock, 1)
    finish(game)
    return game


def test_a_pause_in_a_question_wins_no_tie_and_sets_no_best(store, clock):
    game = duel(store, clock, lambda session: pause(session.game, clock, 60))
    assert (game.times_ms(1), game.result().winner) == ([2000], None)
    assert marks(store) == [("Ana", "draw", False, False), ("Pau", "draw", True, False)]
    assert records.Book(store, "Pau", "two-numbers", '{"rounds": 1}').best(False) is None


def test_a_pause_does_not_take_away_a_win_on_hits(store, clock):
    game = duel(store, clock, lambda session: pause(session.game, clock, 60), ana_hits=False)
    assert game.result().winner == 1


@pytest.mark.parametrize(("pauses", "winner"), [((1,), 1), ((0.6, 0.6), None)])
def test_only_a_second_of_pauses_is_free_in_all(store, clock, pauses, winner):
    def interrupt(session):
        for seconds in pauses:
            pause(session.game, clock, seconds)

    assert duel(store, clock, interrupt).result().winner == winner


def test_closing_the_app_in_a_question_is_a_pause(store, clock):
    def restart(session):
        session.save_clock()
        game = Session.resume(store, TwoNumbers, clock=clock).game
        game.attend(True)
        return game

    assert duel(store, clock, restart).result().winner is None


def test_sleep_is_a_pause_and_not_playing_time(store, clock):
    def sleep(session):
        slept_at = session.game.now
        clock.advance(8 * 3600)
        session.game.wake(slept_at)

    game = duel(store, clock, sleep)
    assert (game.times_ms(1), game.result().winner) == ([2000], None)


def test_a_pause_between_questions_is_free(store, clock):
    game = begin(store, TwoNumbers, Setup(("Ana",), {"rounds": 2}), clock).game
    for _ in range(2):
        pause(game, clock, 60)
        game.proceed()
        hit(game, clock, 1)
    game = Session.resume(store, TwoNumbers, clock=clock).game
    game.attend(True)
    finish(game)
    assert marks(store) == [("Ana", None, False, False)]


def test_an_advantage_is_saved_with_the_clock(store, clock):
    session = begin(store, TwoNumbers, Setup(TWO), clock)
    session.game.proceed()
    pause(session.game, clock, 9)
    session.save_clock(), session.save_clock()
    assert Session.resume(store, TwoNumbers).game.log[0]["advantages"] == [[0, "pause"]]


def test_in_an_untimed_game_a_pause_only_stops_time_from_breaking_a_tie(store, clock):
    def play(seed, attempts, seconds, paused):
        game = begin(store, PicasFijas, Setup(("Ana",), seed=seed), clock).game
        for guess in ("012345", "012346", "012347")[: attempts - 1]:
            game.guess(guess)
        pause(game, clock, paused)
        clock.advance(seconds)
        game.guess(game.boards[0].secret)
        best = records.Book(store, "Ana", "picas-fijas", "{}").best(True)
        return best.score, best.time_ms // 1000, marks(store)[-1][2]

    assert play(1, 4, 50, paused=0) == (4, 50, False)
    assert play(2, 4, 10, paused=600) == (4, 50, True)
    assert play(3, 4, 90, paused=600) == (4, 50, False)
    assert play(4, 3, 40, paused=600) == (3, 40, False)
    assert play(5, 3, 20, paused=0) == (3, 20, False)


@pytest.mark.parametrize(("seconds", "helped"), [(0, False), (15, True)])
def test_in_the_quiz_a_pause_is_help_only_under_a_time_limit(clock, seconds, helped):
    game = Millionaire(Setup(("Ana",), {"seconds": seconds}), lambda: Bank(builtin.deck()), clock)
    game.attend(True)
    pause(game, clock, 60)
    assert game.result().standings[0].helped is helped


def test_a_daily_given_up_and_started_again_is_a_repeat_for_that_player_alone(store, clock):
    daily = challenge.daily(TwoNumbers, DAY)
    peek = begin(store, TwoNumbers, daily.setup(("Pau",)), clock)
    for _ in range(5):
        peek.game.proceed(), peek.game.give_up()
    peek.abandon()
    players.rename(store, "Pau", "Pablo")
    game = begin(store, TwoNumbers, daily.setup(("Ana", "Pablo")), clock).game
    while not game.over:
        hit(game, clock, (9, 1)[game.turn]) if game.clock_runs else game.proceed()
    assert marks(store) == [("Ana", "draw", False, False), ("Pablo", "draw", False, True)]


@pytest.mark.parametrize("model", [TwoNumbers, PicasFijas])
def test_a_game_replaced_before_it_showed_anything_is_no_repeat(store, clock, model):
    setup = challenge.daily(model, DAY).setup(("Ana",))
    begin(store, model, setup, clock).abandon()
    assert begin(store, model, setup, clock).game.advantages(0) == set()


def test_a_puzzle_finished_with_release_1_is_a_repeat(store, clock):
    setup = challenge.daily(SeriesGame, DAY).setup(("Ana",))
    begin(store, SeriesGame, setup, clock).game.finish()
    store.change(lambda db: db.execute("DELETE FROM marks"))
    assert begin(store, SeriesGame, setup, clock).game.advantages(0) == {Advantage.REPEATED}


def test_puzzles_share_a_name_when_they_share_their_answers():
    setup = Setup(("Ana",), seed=7)

    def name(model, **changes):
        return exposure.puzzle_name(model, replace(setup, **changes))

    assert name(Millionaire) == name(Millionaire, options={"seconds": 30}, players=TWO)
    assert name(Scramble) == name(Scramble, options={"language": "es", "rounds": 5})
    others = ({"options": {"language": "ca"}}, {"seed": 8}, {"generator_version": 7}, {})
    assert len({name(Scramble, **changes) for changes in others} | {name(SeriesGame)}) == 5


def test_a_list_opened_in_another_window_helps_the_game_that_is_dealt_from_it(store, home, clock):
    supplies = Supplies(lexicon.load("es"), ["gato", "pato"])
    games = [
        begin(store, Scramble, Setup((name,), {"list": name}), clock, supplies).game for name in TWO
    ]
    with Store(home) as other:
        exposure.show_source(other, "scramble", "list", "Pau")
    for game in games:
        game.end()
    assert marks(store) == [("Ana", None, False, False), ("Pau", None, True, False)]


@pytest.mark.parametrize(
    ("right", "winner"),
    [((True,), None), ((True, False), 0), ((False, True, True), 1), ((True, True, True), None)],
)
def test_series_and_scramble_are_won_on_complete_rounds(right, winner):
    series = SeriesGame(Setup(TWO, {"level": 1}))
    words = Supplies(lexicon.load("es"), ["gato", "pato", "loro", "toro", "lobo", "mono"])
    scramble = Scramble(Setup(TWO, {"list": "animals"}), words)
    for hits in right:
        series.answer(series.series.answer + (not hits)), series.advance()
        scramble.guess(scramble.round.word) if hits else scramble.pass_word()
    series.finish(), scramble.end()
    assert (series.result().winner, scramble.result().winner) == (winner, winner)
    assert series.result().standings[0].score == 10 * sum(right[::2])


def test_a_player_who_never_bet_neither_wins_nor_loses():
    game = Casino(Setup(TWO))
    game.bet("coin", "heads", 10)
    game.abandon()
    assert (game.over, game.result().winner) == (True, None)
