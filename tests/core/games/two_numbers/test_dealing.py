from itertools import combinations

import pytest

from core.games.two_numbers import puzzles
from core.games.two_numbers._dealing import deal
from core.games.two_numbers._search import fitting
from core.games.two_numbers.question import Variant
from core.play.dice import Dice
from tests.core.games.two_numbers.oracle import best_trick, results, solutions

NEW = [variant for variant in Variant if variant is not Variant.CLASSIC]
PAST_CLASSIC = NEW[1:]
CLUES = dict(zip(NEW, (4, 3, 5, 2, 8), strict=True))


def dealt(variant, highest, rounds=20, seed=0):
    return [each for hand in deal(Dice(seed), variant, highest, rounds) for each in hand]


def test_the_search_agrees_with_brute_force_on_every_set_of_clues_up_to_100():
    unique = {2: [], 3: [], 4: []}
    for pair in puzzles.pairs(100):
        for size, counted in unique.items():
            for clues in combinations(sorted(set(results(*pair).values())), size):
                found = solutions(clues, 100)
                assert fitting(clues, 100) == set(found)
                counted.append(found == [pair])
    assert all(unique[3] + unique[4])
    assert 0.8 < sum(unique[2]) / len(unique[2]) < 0.95


@pytest.mark.parametrize("highest", [10, 37, 100, 1000])
@pytest.mark.parametrize("variant", NEW)
def test_each_question_has_one_solution(variant, highest):
    for question in dealt(variant, highest):
        assert len(question.clues) == CLUES[variant]
        assert sorted(solutions(question.clues, question.highest)) == sorted(question.pairs)
        assert len(question.pairs) == (2 if variant is Variant.TWO_PAIRS else 1)


def test_labelled_clues_are_small_and_in_the_order_of_their_signs():
    for question in dealt(Variant.LABELLED, 9999):
        assert question.clues == tuple(results(*question.pairs[0]).values())
        assert (question.highest, max(question.clues) <= 100) == (20, True)


def test_the_impostor_is_a_result_of_a_similar_pair_and_of_a_like_size():
    for question in dealt(Variant.IMPOSTOR, 100, 50):
        ((larger, smaller),) = question.pairs
        true = results(larger, smaller)
        (false,) = set(question.clues) - set(true.values())
        similar = [
            results(a, b)
            for b in range(smaller - 1, smaller + 2)
            for a in range(b, 101, b)
            if abs(a // b - larger // smaller) <= 2
        ]
        signs = {sign for made in similar for sign in made if made[sign] == false}
        assert any(true[sign] / 2 <= false <= 2 * true[sign] for sign in signs)


@pytest.mark.parametrize("highest", [10, 100, 1000])
@pytest.mark.parametrize("variant", PAST_CLASSIC)
def test_no_trick_by_rank_solves_more_than_half_of_a_hand(variant, highest):
    for seed, rounds in enumerate((4, 6, 6, 10, 10, 20)):
        for hand in deal(Dice(seed, highest), variant, highest, rounds):
            assert best_trick([(each.clues, each.pairs) for each in hand]) <= 0.5


def test_a_trick_by_rank_solves_every_classic_puzzle():
    classic = [(results(*pair).values(), [pair]) for pair in puzzles.pairs(100)]
    assert best_trick(classic) == 1


@pytest.mark.parametrize("highest", [100, 1000])
@pytest.mark.parametrize("variant", NEW)
def test_two_players_get_different_pairs_of_the_same_shapes_and_size(variant, highest):
    def shape(question):
        made = {n: sign for pair in question.pairs for sign, n in results(*pair).items()}
        return [made.get(clue, "?") for clue in sorted(question.clues)]

    def digits(hand):
        return sum(len(str(clue)) for question in hand for clue in question.clues)

    for seed in range(10):
        first, second = deal(Dice(seed), variant, highest, 5)
        pairs = [pair for question in first + second for pair in question.pairs]
        assert len(set(pairs)) == len(pairs)
        if variant is not Variant.LABELLED:
            assert sorted(map(shape, first)) == sorted(map(shape, second))
        assert digits(first) == pytest.approx(digits(second), rel=0.1, abs=3)


@pytest.mark.parametrize("variant", NEW)
def test_the_longest_game_can_be_dealt_from_the_fewest_pairs(variant):
    assert len(dealt(variant, 10, 50)) == 100
