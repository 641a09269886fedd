from functools import cache
from itertools import combinations
from statistics import fmean

import pytest

from core.games.picas_fijas.deduction import Difficulty, explain
from core.games.picas_fijas.rules import Clue
from core.play.dice import Dice
from core.puzzles import LEVELS, Puzzle, find_kind
from tests.core.games.picas_fijas import brute_force, oracle

KIND = find_kind("picas-fijas")
DIGITS = dict(zip(LEVELS, [3, 3, 3, 4, 4, 5, 5, 6, 6, 6], strict=True))
HARDEST = dict(zip(LEVELS, map(Difficulty, [1, 1, 2, 1, 2, 1, 2, 1, 2, 3]), strict=True))


@cache
def dealt(level):
    return [KIND.deal(Dice(seed), level) for seed in range(8)]


@pytest.mark.parametrize("level", LEVELS)
def test_one_number_fits_no_clue_is_spare_and_the_level_is_true(level):
    for puzzle in dealt(level):
        clues, length = [Clue(**clue) for clue in puzzle.clues], DIGITS[level]
        assert len(puzzle.answer) == length
        assert puzzle.answer[0] != "0"
        assert all(oracle.clue(puzzle.answer, clue.guess) == clue for clue in clues)
        assert brute_force.left(length, clues).bit_count() == 1
        for others in combinations(clues, len(clues) - 1):
            assert brute_force.left(length, others).bit_count() > 1
        steps = explain(length, clues)
        assert brute_force.proved(length, clues) <= {fact for step in steps for fact in step.facts}
        assert max(step.difficulty for step in steps) == HARDEST[level]


def test_solutions_get_longer_with_the_level():
    lines = [
        fmean(sum(1 + step.text.count("\n") for step in KIND.explain(p)) for p in dealt(level))
        for level in (1, 2, 4, 6, 8, 10)
    ]
    assert lines == sorted(lines)


def test_hints_stop_short_of_the_answer_and_a_miss_is_shown_its_clue():
    clues = [Clue("534", 2, 0)._asdict(), Clue("037", 2, 0)._asdict()]
    puzzle = Puzzle("picas-fijas", 1, clues, "537")
    hints, steps = KIND.hints(puzzle), KIND.explain(puzzle)
    assert hints[0].text.startswith("Look at attempt 2.")
    assert [hint.lit for hint in hints[1:]] == [step.lit for step in steps[:-1]]
    assert steps[-1].text.endswith("So the 5 goes first.")
    [miss] = KIND.why_not(puzzle, "538")
    assert miss.lit == (1,)
    assert miss.text == (
        "If the secret were 538, attempt 2 would have 1 fija, 0 picas. It has 2 fijas, 0 picas."
    )
