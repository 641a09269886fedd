import math
import random
from statistics import fmean

import pytest

from core.games.picas_fijas import coach
from core.games.picas_fijas.candidates import possible, unpack
from core.games.picas_fijas.review import judge, review
from core.games.picas_fijas.rules import Clue, draw_secret
from core.games.picas_fijas.verdict import Grade, Luck, knowledge, sentence
from core.play.dice import Dice
from core.progress import Cancelled, Progress
from tests.core.games.picas_fijas import oracle
from tests.core.games.picas_fijas.test_model import PAIR, deal, play


def verdict(secret, *guesses):
    *known, last = (oracle.clue(secret, guess) for guess in guesses)
    return judge(last, known, leading_zero=False)


@pytest.mark.parametrize("mode", ["each", "shared"])
def test_the_numbers_left_are_counted_from_what_each_player_knew(mode):
    game = play(deal(PAIR, mode=mode, digits=3), 4, 4)
    for seat, verdicts in enumerate(review(game, Progress())):
        assert len(verdicts) == 4
        for index, found in enumerate(verdicts):
            known = game.boards[seat].clues[:index]
            if mode == "shared":
                known += game.boards[1 - seat].clues[:index]
            assert found.before == len(oracle.fitting(3, known))
            assert found.after == len(oracle.fitting(3, [*known, found.clue]))


def test_skill_does_not_depend_on_the_clue_that_came_and_luck_does():
    lucky, unlucky = verdict("1243", "1234"), verdict("5617", "1234")
    assert lucky.skill == unlucky.skill == 1
    assert (lucky.luck, unlucky.luck) == (Luck.GOOD, Luck.BAD)
    assert sentence(lucky).startswith("Well chosen, and lucky too")
    assert sentence(unlucky).startswith("Well chosen, but unlucky")


def test_luck_cancels_out_over_all_secrets():
    verdicts = [verdict(secret, "123") for secret in oracle.fitting(3, [])]
    assert sum(math.log(each.after / each.usual) for each in verdicts) == pytest.approx(0, abs=1e-6)


def test_following_the_hints_is_full_skill():
    game = deal(digits=5)
    while not game.over:
        game.guess(coach.guess_hint(5, game.known(0)))
    assert {(each.skill, each.grade) for each in review(game, Progress())[0]} == {(1, Grade.BEST)}


def test_a_guess_that_teaches_nothing_has_no_skill():
    found = verdict("456", "123", "321")
    assert (found.skill, found.before, found.after) == (0, 180, 180)
    assert sentence(found).startswith("It taught nothing")


def test_a_weak_guess_names_the_clue_that_it_ignored():
    found = verdict("567", "123", "124")
    assert 0 < found.skill < 0.6
    assert found.ruled_out_by == Clue("123", 0, 0)
    assert sentence(found).startswith("It could not be the secret")
    assert "\n".join([sentence(found), *knowledge(found)]).count("clue for 123") == 1


def test_the_review_says_what_was_known_and_which_clue_was_ignored():
    assert knowledge(verdict("567", "123", "156", "524")) == [
        "The clues already proved that the 5 and the 6 are in, and the 1, the 2 and the 3 are out.",
        "It went against the clue for 123 (0 fijas, 0 picas): with 524 as the secret, "
        "that would have been 1 fija, 0 picas.",
    ]
    assert knowledge(verdict("567", "123")) == []
    assert knowledge(verdict("567", "012")) == ["The secret never starts with 0."]


@pytest.mark.parametrize(("length", "games"), [(3, 60), (4, 30), (6, 10)])
def test_guesses_picked_at_random_are_seldom_praised_and_sound_ones_mostly(length, games):
    rng, praised = random.Random(length), {"random": [], "sound": []}
    for _ in range(games):
        secret, known = draw_secret(Dice(rng.random()), length), []
        while not (known and known[-1].wins) and len(known) < 5:
            numbers = possible(length, known, leading_zero=False)
            sound = unpack(numbers, rng.randrange(numbers.shape[1]))
            wild = ["".join(rng.sample("0123456789", length)) for _ in range(2)]
            for guess in (sound, *wild) if known else ():
                found = judge(oracle.clue(secret, guess), known, leading_zero=False)
                praised["sound" if guess is sound else "random"].append(
                    found.grade is not Grade.WEAK
                )
                assert found.fair or found.grade is not Grade.WEAK or guess is not sound
            known.append(oracle.clue(secret, sound))
    assert fmean(praised["random"]) <= 0.1
    assert fmean(praised["sound"]) >= 0.6


def test_the_end_of_a_game():
    assert "one of 2 possible" in sentence(verdict("231", "123", "231"))
    assert sentence(verdict("231", "123", "312", "231")).startswith("Pure deduction")
    assert sentence(verdict("231", "123", "312", "456")).startswith(
        "The clues already left only 231"
    )


def test_a_review_can_be_cancelled():
    progress = Progress()
    progress.cancel()
    with pytest.raises(Cancelled):
        review(play(deal(), 3), progress)
