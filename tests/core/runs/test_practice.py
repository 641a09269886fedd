import json

import pytest

from core.play.game import Refusal, Setup
from core.puzzles import KINDS, find_kind
from core.runs import Practice, Reason
from tests.core.puzzles import toy


def practice(clock, seed=1, **options):
    game = Practice(Setup(("Ana",), options, seed), None, clock)
    game.attend(True)
    return game


def solve(game):
    return game.answer(find_kind(game.puzzle.kind).right_answer(game.puzzle))


def refusal(move, *arguments):
    with pytest.raises(Refusal) as raised:
        move(*arguments)
    return raised.value.reason


@pytest.fixture
def sums(monkeypatch, clock):
    toy.offer(monkeypatch, toy.Sums)
    return practice(clock, kind="picas-fijas", level=3)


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


def test_a_mix_takes_each_kind_in_turn(clock):
    game = practice(clock)
    for _ in range(2 * len(KINDS)):
        game.give_up(), game.advance()
    assert [attempt.puzzle.kind for attempt in game.attempts] == [*KINDS, *KINDS]


def test_a_variant_is_kept_at_every_level(clock):
    game = practice(clock, kind="two-numbers", variant="impostor")
    game.set_level(9), game.advance()
    assert (game.puzzle.terms["variant"], len(game.puzzle.clues)) == ("impostor", 5)


def test_advancing_takes_what_the_dealer_made_ready(sums, monkeypatch):
    solve(sums)
    ready = sums.dealer()()
    monkeypatch.setattr(toy.Sums, "deal", None)
    sums.advance()
    assert sums.puzzle == ready


def test_each_wrong_note_is_pointed_out_once_and_counts_as_a_hint(clock):
    game = practice(clock, kind="picas-fijas")
    first, second, _third = game.puzzle.answer
    absent = min(set("0123456789") - set(game.puzzle.answer))
    game.mark(first, 0, "in"), game.mark(first, 1, "out"), game.mark(absent, None, "out")
    game.mark(second, None, "out"), game.mark(second, None, "")
    assert refusal(game.doubt_note) is Reason.NO_SUCH_NOTE
    game.mark(second, 2, "in"), game.mark(absent, None, "in")
    assert [game.doubt_note(), game.doubt_note()] == [(second, 2), (absent, None)]
    assert (game.wrong_note, solve(game).hints) == (None, 2)


@pytest.mark.parametrize("note", [("12", None, "in"), ("1", 3, "in"), ("1", 0, "maybe")])
def test_a_note_must_fit_the_puzzle(clock, note):
    assert refusal(practice(clock, kind="picas-fijas").mark, *note) is Reason.NO_SUCH_NOTE


def test_a_save_resumes_without_dealing_again(clock, monkeypatch):
    game = practice(clock, level=2)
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
