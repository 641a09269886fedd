import re

import pytest

from core.games.picas_fijas.deduction import Difficulty, chain_to, steps_json
from core.games.picas_fijas.lessons import LESSONS, Sitting
from tests.core.games.picas_fijas import brute_force, oracle


def sittings(lesson):
    sitting = Sitting(lesson)
    for index in range(len(lesson.exercises)):
        if index:
            sitting.advance()
        yield sitting


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
def test_every_answer_is_judged_as_brute_force_does_and_told_why(lesson):
    for sitting in sittings(lesson):
        clues, _ask, choices = sitting.exercise
        length = len(clues[0].guess)
        right = [choice for choice in choices if brute_force.follows(length, choice, clues)]
        assert 0 < len(right) < len(choices)
        for wrong in set(choices) - set(right):
            reply = sitting.answer(wrong)
            assert not reply.right
            if brute_force.follows(length, wrong.opposite, clues):
                assert re.fullmatch(r"No\. .+ So .+", reply.text, re.DOTALL)
            else:
                example = re.match(r"Not for sure: (\d+)", reply.text)[1]
                assert example in oracle.fitting(length, clues)
                assert not wrong.true_of(example)
        for choice in right:
            assert not sitting.solved
            assert sitting.answer(choice).right
        assert sitting.solved
        steps = chain_to(right, length, clues)
        assert set(right) <= set(brute_force.check_json(steps_json(steps), clues).values())
        assert steps[-1].rule in lesson.rules
        assert max(step.difficulty for step in steps) == steps[-1].difficulty
    assert sitting.finished


def test_lessons_come_in_order_of_difficulty():
    hardest = []
    for lesson in LESSONS:
        clues, _ask, choices = lesson.exercises[0]
        length = len(clues[0].guess)
        right = [choice for choice in choices if brute_force.follows(length, choice, clues)]
        hardest.append(chain_to(right, length, clues)[-1].difficulty)
    assert hardest == sorted(hardest)
    assert set(hardest) == set(Difficulty)
