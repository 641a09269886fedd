import pytest

from core.games.word_search.game import Refused, WordSearch
from core.play.game import Refusal
from tests.core.games.word_search.test_game import start


def refusal(move, *arguments):
    with pytest.raises(Refusal) as refused:
        move(*arguments)
    return refused.value


@pytest.mark.parametrize("cell", [(-1, 0), (4, 0), (0, -1), (0, 5)])
def test_the_cell_past_each_side_is_outside(clock, cell):
    assert refusal(start(clock).find, 0, 0, *cell).reason is Refused.OUTSIDE


@pytest.mark.parametrize("number", [-1, 3])
def test_a_hint_is_only_for_a_listed_word(clock, number):
    assert refusal(start(clock).hint, number).reason is Refused.OUTSIDE


def test_hints_pass_over_found_words_and_run_out_after_two_for_each(clock):
    game = start(clock)
    game.find(0, 0, 2, 2)
    assert [game.hint() for _ in range(4)] == [0, 0, 1, 1]
    assert refusal(game.hint).reason is Refused.NO_MORE_HINTS
    assert game.hints_taken == [4]


def test_one_hint_marks_only_its_player_and_two_who_give_up_keep_their_scores(clock):
    game = start(clock, "Ana", "Pau")
    game.hint(2)
    game.find(0, 0, 2, 2)
    game.give_up()
    standings = [(each.score, each.helped) for each in game.result().standings]
    assert standings == [(6, True), (0, False)]


def test_a_word_found_again_is_named_as_it_was_marked(clock):
    game = start(clock)
    game.find(0, 0, 0, 3)
    game.find(0, 3, 0, 0)
    assert refusal(game.find, 0, 0, 0, 3).details == {"word": "roma"}


def test_there_is_no_time_limit_unless_one_of_up_to_an_hour_is_chosen(clock):
    game = start(clock)
    assert game.remaining_ms is None
    assert refusal(game.time_out).reason is Refused.TIME_LEFT
    options = {option.key: option for option in WordSearch.options}
    assert [options["minutes"].admits(minutes) for minutes in (60, 61)] == [True, False]
    assert not options["minutes"].coded
    assert not options["language"].in_daily
