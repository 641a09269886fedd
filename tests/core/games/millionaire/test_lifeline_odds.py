from collections import Counter

import pytest

from core.games.millionaire import lifelines
from core.games.millionaire.lifelines import Confidence
from core.play.dice import Dice

CHOICES, CORRECT = [0, 1, 2, 3], 2


@pytest.mark.parametrize(("difficulty", "knowing"), [(0, 0.75), (0.5, 0.31875), (1, 0.06)])
def test_the_audience_votes_right_as_those_who_know_and_a_quarter_of_the_rest(difficulty, knowing):
    dice = Dice(1)
    votes = sum(lifelines.audience(dice, CHOICES, CORRECT, difficulty)[CORRECT] for _ in range(200))
    assert votes / 20_000 == pytest.approx(knowing + (1 - knowing) / 4, abs=0.025)


@pytest.mark.parametrize(("difficulty", "knows", "sure"), [(0, 0.95, 8), (1, 0.2, 4)])
def test_how_often_the_friend_takes_each_tone(difficulty, knows, sure):
    dice = Dice(1)
    tips = [lifelines.friend(dice, CHOICES, CORRECT, difficulty) for _ in range(20_000)]
    said = Counter(tip.confidence for tip in tips)
    expected = [
        knows * knowing / (sure + 3.5) + (1 - knows) * guessing / 10
        for knowing, guessing in ((sure, 0.5), (3, 3), (0.5, 6.5))
    ]
    assert [said[tone] / len(tips) for tone in Confidence] == pytest.approx(expected, abs=0.009)
