from itertools import islice

import pytest

from core.errors import UserError
from core.games.two_numbers.question import Variant
from core.play.dice import Dice
from core.puzzles import LEVELS, Puzzle, deal_run, find_kind
from tests.core.games.two_numbers.oracle import best_trick, solutions, written_digits

KIND = find_kind("two-numbers")


def run(level, count, variant=None, seed=0):
    return list(islice(deal_run(KIND, Dice(seed), level, variant), count))


def puzzle(variant, clues, *pairs):
    return Puzzle("two-numbers", 5, clues, list(pairs), {"variant": variant, "highest": 100})


@pytest.mark.parametrize("variant", [each.value for each in Variant])
def test_every_variant_has_one_solution_at_every_level(variant):
    for level in LEVELS:
        for each in run(level, 6, variant):
            posed = each.posed()
            assert posed["variant"] == variant
            found = solutions(posed["clues"], posed["highest"])
            assert sorted(map(list, found)) == each.answer


def test_each_level_takes_more_arithmetic_than_the_one_before():
    efforts = [sum(written_digits(KIND.explain(each)) for each in run(n, 60)) for n in LEVELS]
    assert efforts == sorted(set(efforts))


@pytest.mark.parametrize("count", [2, 10, 60])
@pytest.mark.parametrize("variant", ["missing", "impostor", "two-clues", "two-pairs"])
def test_no_trick_by_rank_solves_more_than_half_of_a_run(variant, count):
    for seed in range(3):
        dealt = run(7, count, variant, seed)
        assert best_trick([(each.clues, each.answer) for each in dealt]) <= 0.5


@pytest.mark.parametrize(
    ("variant", "level", "count"), [("two-pairs", 1, 200), ("missing", 2, 110), ("two-clues", 5, 9)]
)
def test_a_run_is_within_half_wherever_it_stops_even_at_a_small_level(variant, level, count):
    dealt = [(each.clues, each.answer) for each in run(level, count, variant, seed=9)]
    ends = (2, 4, 98, 100, 102, 104) if variant == "missing" else (2, 4, 5, 6, 7, 9)
    assert [end for end in (*ends, count) if best_trick(dealt[:end]) > 0.5] == []


def test_a_run_uses_up_its_level_before_it_repeats():
    # Up to 15 there are 16 pairs. All but 4 and 2, which repeat a clue, can lack any of four.
    assert len({tuple(sorted(each.clues)) for each in run(1, 60, "missing")}) == 60


@pytest.mark.parametrize("variant", [each.value for each in Variant])
def test_a_pair_does_not_come_again_soon_with_other_clues(variant):
    for seed in range(5):
        pairs = [tuple(pair) for each in run(3, 8, variant, seed) for pair in each.answer]
        assert len(set(pairs)) == len(pairs)


def test_pairs_and_their_numbers_come_in_any_order_but_are_not_mixed():
    two = puzzle("two-pairs", [15, 9, 36, 4, 2, 10, 30, 200], [12, 3], [20, 10])
    typed = ("12 3 20 10", "10 20; 3 12", "12 10 20 3", "12 3 12 3")
    assert [KIND.check(two, KIND.read(two, text)) for text in typed] == [True, True, False, False]
    with pytest.raises(UserError, match="4 numbers"):
        KIND.read(two, "12 3")


def test_signs_label_the_clues_of_the_youngest_and_no_others():
    def captions(variant):
        _task, row = KIND.show(puzzle(variant, [15, 9, 36, 4], [12, 3])).blocks
        return [tile.caption for tile in row.tiles]

    assert (captions("labelled"), captions("classic")) == (["+", "−", "×", "÷"], [""] * 4)


def test_the_solution_names_the_impostor_and_works_out_a_wrong_pair():
    solution = KIND.solve(puzzle("impostor", [15, 9, 36, 4, 45], [12, 3]), [15, 3])
    captions = [tile.caption for tile in solution.blocks[1].tiles]
    assert captions == ["12 + 3", "12 − 3", "12 × 3", "12 ÷ 3", "impostor"]
    (mistake,) = solution.mistake
    assert mistake.text == "15 and 3 give 5, 12 and 18, which are not clues."
    assert mistake.sums == "15 + 3 = 18\n15 − 3 = 12\n15 × 3 = 45\n15 ÷ 3 = 5"
