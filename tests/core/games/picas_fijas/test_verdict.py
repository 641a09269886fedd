from dataclasses import replace

import pytest

from core.games.picas_fijas.board import figures
from core.games.picas_fijas.rules import Clue, check_clue
from core.games.picas_fijas.verdict import Grade, Luck, Verdict, knowledge, sentence
from core.play.game import Refusal

# 100 of the 5,040 numbers of four digits were left, and the guess could have been the secret.
SOUND = Verdict(Clue("1234", 1, 1), 100, 10, 10.0, 1.0, "5678", None)
WIN, EARLIER = Clue("1234", 4, 0), Clue("9012", 0, 0)


@pytest.mark.parametrize(
    ("changes", "grade", "fair"),
    [
        ({"skill": 0.97}, Grade.BEST, False),
        ({"skill": 0.969}, Grade.GOOD, False),
        ({"skill": 0.85}, Grade.GOOD, False),
        ({"skill": 0.849}, Grade.WEAK, True),
        ({"skill": 0.9, "ruled_out_by": EARLIER}, Grade.WEAK, False),
        ({"skill": 0.9, "barred_zero": True}, Grade.WEAK, False),
        ({"skill": 0.999, "before": 1000}, Grade.BEST, False),
        ({"skill": 0.998, "before": 404}, Grade.WEAK, True),
        ({"skill": 0.998, "before": 403}, Grade.BEST, False),
        ({"skill": 0.998, "before": 4536}, Grade.BEST, False),
        ({"skill": 0.97, "before": 1000, "ruled_out_by": EARLIER}, Grade.WEAK, True),
    ],
)
def test_the_grade_at_each_threshold(changes, grade, fair):
    verdict = replace(SOUND, **changes)
    assert (verdict.grade, verdict.fair) == (grade, fair)


@pytest.mark.parametrize(
    ("changes", "luck"),
    [
        ({"usual": 18.0}, Luck.GOOD),
        ({"usual": 17.9}, Luck.USUAL),
        ({"after": 17}, Luck.USUAL),
        ({"after": 18}, Luck.BAD),
        ({"clue": WIN, "before": 1}, Luck.USUAL),
        ({"clue": WIN, "before": 2}, Luck.GOOD),
    ],
)
def test_luck_is_leaving_far_fewer_or_far_more_than_usual(changes, luck):
    assert replace(SOUND, **changes).luck is luck


@pytest.mark.parametrize(
    ("changes", "start"),
    [
        ({"clue": WIN, "before": 1}, "Pure deduction"),
        ({"clue": WIN, "before": 2}, "Found with some luck"),
        ({"before": 1, "after": 1}, "The clues already left only 5678"),
        ({"after": 100}, "It taught nothing"),
        ({}, "As good as"),
        ({"skill": 0.9}, "A good guess"),
        ({"after": 2}, "Well chosen, and lucky"),
        ({"after": 50}, "Well chosen, but unlucky"),
        ({"ruled_out_by": EARLIER}, "It could not be the secret, but"),
        ({"skill": 0.5}, "It fitted every clue"),
        ({"skill": 0.98, "before": 1000, "barred_zero": True}, "It could not be the secret, and"),
        ({"skill": 0.5, "ruled_out_by": EARLIER, "after": 2}, "Luck rescued"),
        ({"skill": 0.5, "ruled_out_by": EARLIER}, "It could not be the secret, and 5678 would"),
        ({"skill": 0.5, "barred_zero": True}, "5678 would have told"),
    ],
)
def test_each_kind_of_attempt_has_its_sentence(changes, start):
    assert sentence(replace(SOUND, **changes)).startswith(start)


def test_a_guess_that_starts_with_a_barred_zero_is_told_so():
    assert knowledge(SOUND) == []
    assert knowledge(replace(SOUND, barred_zero=True)) == ["The secret never starts with 0."]


def test_the_averages_of_one_turn_and_of_none():
    assert figures([Clue("1234", 1, 2)]) == (1, 2, 1)
    assert figures([]) == (0, 0, 0)


def test_a_negative_clue_is_told_that_the_fewest_is_nought():
    with pytest.raises(Refusal) as refused:
        check_clue(Clue("1234", -1, 0))
    assert refused.value.details["fewest"] == 0
