import pytest

from core.games.series.game import Attempt, Player
from tests.core.games.series.test_game import new_game, play


@pytest.mark.parametrize(
    ("points", "right", "longest"),
    [("", 0, 0), ("0", 0, 0), ("1", 1, 1), ("01", 1, 1), ("1110110", 5, 3), ("1001115", 5, 4)],
)
def test_right_answers_and_the_longest_streak(points, right, longest):
    player = Player("Ana")
    player.attempts = [Attempt(new_game().series, 0, int(each), 0) for each in points]
    assert (player.right, player.longest_streak) == (right, longest)


@pytest.mark.parametrize("length", [5, 10, 20])
def test_each_player_has_one_series_a_round_until_the_length_is_reached(length):
    game, turns = new_game(("Ana", "Pau"), length=length), []
    while not game.over:
        turns.append((game.round, game.turn))
        play(game, True)
    assert turns == [(n, seat) for n in range(1, length + 1) for seat in (0, 1)]


def test_a_length_of_nought_has_no_last_series():
    game = new_game(length=0)
    play(game, *[True] * 21)
    assert not game.over
