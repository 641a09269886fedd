import pytest

from core.games.scramble.model import Refused
from core.play.game import Refusal
from tests.core.games.scramble.test_model import deal


@pytest.mark.parametrize("rounds", [5, 10, 20])
def test_a_game_of_each_length_has_that_many_words(rounds):
    game = deal(rounds=rounds)
    while not game.over:
        game.pass_word()
    assert len(game.rounds) == rounds


def test_ending_the_game_neither_earns_nor_costs():
    game = deal()
    assert (game.end().points, game.score(0)) == (0, 0)


@pytest.mark.parametrize(
    ("typed", "reason", "details"),
    [
        ("ca5a", Refused.NOT_LETTERS, {"character": "5"}),
        (" -' ", Refused.NOT_LETTERS, {"character": "-"}),
        ("cas", Refused.LETTERS_LEFT, {"letters": ["A"]}),
    ],
)
def test_a_refusal_names_the_character_or_the_letters_at_fault(typed, reason, details):
    with pytest.raises(Refusal) as refused:
        deal(["casa"]).guess(typed)
    assert (refused.value.reason, refused.value.details) == (reason, details)
