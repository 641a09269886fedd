import math
import random

import pytest

from core.play.ages import AGES
from core.play.rating import Rating


def share_right(ability, ages, steepness, guessing):
    """Simulate players who get three in four right at the level of their ability."""
    known = (0.75 - guessing) / (1 - guessing)
    chances = []
    for seed in range(20):
        rating, luck = Rating.start(ages), random.Random(seed)
        for number in range(1, 45):
            odds = known / (1 - known) * math.exp(steepness * (ability - rating.level))
            chance = guessing + (1 - guessing) * odds / (1 + odds)
            chances += [chance] * (number >= 15)
            rating = rating.after(rating.level, luck.random() < chance)
    return sum(chances) / len(chances)


@pytest.mark.parametrize(("steepness", "guessing"), [(1, 0), (0.6, 0), (1.6, 0), (1, 0.25)])
@pytest.mark.parametrize("ages", ["", *AGES])
def test_any_player_gets_65_to_85_percent_right_from_the_15th_puzzle_on(ages, steepness, guessing):
    for ability in (1, 2.5, 4, 5.5, 7, 8.5, 10):
        assert 0.65 < share_right(ability, ages, steepness, guessing) < 0.85, ability


def test_a_miss_costs_three_times_what_a_hit_gains_at_ones_own_level():
    settled = Rating(5.0, 100)
    assert settled.after(5, True) == (pytest.approx(5.15), 101)
    assert settled.after(5, False) == (pytest.approx(4.55), 101)
    assert settled.after(5, True, hinted=True) == (5.0, 101)


def test_an_easy_puzzle_gains_next_to_nothing():
    assert Rating(8.0, 100).after(1, True).value == pytest.approx(8, abs=0.001)


@pytest.mark.parametrize(("right", "level"), [(True, 10), (False, 1)])
def test_a_long_run_stays_within_reach_of_the_levels(right, level):
    rating = Rating.start()
    for _ in range(300):
        rating = rating.after(rating.level, right)
    assert (rating.level, abs(rating.value - level)) == (level, 1)
