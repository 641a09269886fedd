import json

import pytest

from core.play.game import Refusal, Setup
from core.play.session import Session
from core.puzzles import KINDS, find_kind
from core.runs import OWN_LEVEL, Practice, Reason, Supply
from core.storage import profiles, ratings
from tests.core.puzzles import toy
from tests.core.runs.playing import solve


@pytest.fixture
def practice(store, clock):
    def start(seed=1, **options):
        setup = Setup(("Ana",), options, seed)
        game = Practice(setup, Supply(store, setup), clock)
        game.attend(True)
        return game

    return start


def refusal(move, *arguments):
    with pytest.raises(Refusal) as raised:
        move(*arguments)
    return raised.value.reason


@pytest.fixture
def sums(monkeypatch, practice):
    toy.offer(monkeypatch, toy.Sums)
    return practice(kind="picas-fijas", level=3)


def test_a_right_answer_scores_its_level_and_only_thinking_is_timed(sums, clock):
    clock.advance(4)
    assert sums.answer([sum(sums.puzzle.clues)]).time_ms == 4000
    clock.advance(60)
    sums.set_level(5), sums.advance()
    clock.advance(2)
    assert (solve(sums).time_ms, sums.streak) == (2000, 2)
    sums.advance()
    assert not sums.answer([199]).right
    sums.advance(), sums.give_up(), sums.advance(), sums.finish()
    assert (sums.hits, len(sums.attempts), sums.streak) == (2, 4, 0)
    (standing,) = sums.result().standings
    assert (standing.score, standing.time_ms, standing.helped) == (3 + 5, 6000, False)


def test_a_puzzle_has_one_try_and_cannot_be_passed_unseen(sums):
    assert refusal(sums.advance) is Reason.UNANSWERED
    assert refusal(sums.set_level, 11) is Reason.NO_SUCH_LEVEL
    assert refusal(sums.mark, "1", None, "in") is Reason.NO_SUCH_NOTE
    sums.answer([199])
    moves = len(sums.log)
    assert {refusal(solve, sums), refusal(sums.hint), refusal(sums.give_up)} == {Reason.ANSWERED}
    assert (len(sums.log), sums.points) == (moves, 0)


def test_an_open_puzzle_left_for_another_level_is_no_miss(sums):
    sums.set_level(4), sums.advance()
    assert (sums.puzzle.level, sums.attempts) == (4, [])


def test_a_hint_keeps_the_points_and_marks_the_game(sums):
    sums.hint(), sums.hint()
    assert (solve(sums).hints, sums.points) == (2, 3)
    sums.advance(), sums.finish()
    assert (sums.hints, sums.result().standings[0].helped) == (0, True)


def test_no_puzzle_comes_again_until_its_level_is_used_up(sums):
    seconds = []
    for _ in range(15):
        seconds.append(sums.puzzle.clues[1])
        solve(sums), sums.advance()
    assert [sorted(seconds[start : start + 5]) for start in (0, 5, 10)] == [[1, 2, 3, 4, 5]] * 3


def test_a_mix_takes_each_kind_in_turn(practice):
    game = practice()
    for _ in range(2 * len(KINDS)):
        game.give_up(), game.advance()
    assert [attempt.puzzle.kind for attempt in game.attempts] == [*KINDS, *KINDS]


def test_a_variant_is_kept_at_every_level(practice):
    game = practice(kind="two-numbers", variant="impostor")
    game.set_level(9), game.advance()
    assert (game.puzzle.terms["variant"], len(game.puzzle.clues)) == ("impostor", 5)


def test_advancing_takes_what_the_dealer_made_ready(sums, monkeypatch):
    solve(sums)
    ready = sums.dealer()()
    monkeypatch.setattr(toy.Sums, "deal", None)
    sums.advance()
    assert sums.puzzle == ready


def test_each_wrong_note_is_pointed_out_once_and_counts_as_a_hint(practice):
    game = practice(kind="picas-fijas", level=1)
    first, second, _third = game.puzzle.answer
    absent = min(set("0123456789") - set(game.puzzle.answer))
    game.mark(first, 0, "in"), game.mark(first, 1, "out"), game.mark(absent, None, "out")
    game.mark(second, None, "out"), game.mark(second, None, "")
    assert refusal(game.doubt_note) is Reason.NO_SUCH_NOTE
    game.mark(second, 2, "in"), game.mark(absent, None, "in")
    assert [game.doubt_note(), game.doubt_note()] == [(second, 2), (absent, None)]
    assert (game.wrong_note, solve(game).hints) == (None, 2)


@pytest.mark.parametrize("note", [("12", None, "in"), ("1", 3, "in"), ("1", 0, "maybe")])
def test_a_note_must_fit_the_puzzle(practice, note):
    assert refusal(practice(kind="picas-fijas", level=1).mark, *note) is Reason.NO_SUCH_NOTE


def test_a_save_resumes_without_dealing_again(practice, clock, monkeypatch):
    game = practice(kind="picas-fijas", level=2)
    solve(game), game.advance(), game.give_up(), game.set_level(4), game.advance()
    game.hint(), game.mark("7", 1, "out")
    for name in KINDS:
        monkeypatch.setattr(type(find_kind(name)), "deal", None)
    again = Practice(game.setup, None, clock, json.loads(json.dumps(game.log)))
    assert (again.puzzle, again.attempts) == (game.puzzle, game.attempts)
    assert (again.level, again.hints, again.notes) == (4, 1, {("7", 1): "out"})


def test_a_replaced_game_keeps_its_score_if_it_has_one(sums):
    sums.abandon()
    assert not sums.over
    solve(sums), sums.abandon()
    assert (sums.over, sums.result().standings[0].score) == (True, 3)


def test_it_starts_from_the_age_band_and_follows_the_answers(practice, store, monkeypatch):
    toy.offer(monkeypatch, toy.Sums)
    profiles.save(store, profiles.Profile("Ana", "fox", 0, "9-12"))
    game = practice(kind="picas-fijas")
    Session.start(store, game)
    for _ in range(3):
        solve(game), game.advance()
    for _ in range(2):
        game.give_up(), game.advance()
    # 4, then +0.85, +0.89 and +0.91 for the hits, and -1.95 and -1.90 for the misses.
    assert [attempt.puzzle.level for attempt in game.attempts] == [4, 5, 6, 7, 5]
    assert (game.puzzle.level, game.level) == (3, OWN_LEVEL)


def test_a_rating_is_written_once_an_answer_however_often_the_save_is_replayed(practice, store):
    game = practice(kind="series")
    Session.start(store, game)
    solve(game), game.advance(), solve(game)
    before = ratings.of(store, "Ana", "series")
    for _ in range(3):
        game = Session.resume(store, Practice, lambda setup: Supply(store, setup)).game
        game.set_level(2)
    assert (ratings.of(store, "Ana", "series"), before.answers) == (before, 2)
    game.advance(), game.give_up(), game.finish()
    assert ratings.of(store, "Ana", "series").answers == 3


def test_a_question_answered_in_one_game_does_not_come_in_the_next(practice, store):
    asked = set()
    for _ in range(12):
        game = practice(kind="millionaire", level=9)
        Session.start(store, game)
        asked.add(solve(game).puzzle.clues["text"])
    assert len(asked) == 12


def test_a_puzzle_answered_in_two_windows_is_rated_once(practice, store):
    first = Session.start(store, practice(kind="series")).game
    second = Session.resume(store, Practice, lambda setup: Supply(store, setup)).game
    first.give_up()
    missed = ratings.of(store, "Ana", "series")
    solve(second)
    assert ratings.of(store, "Ana", "series") == missed
    second.advance(), solve(second)
    assert ratings.of(store, "Ana", "series").answers == 2
