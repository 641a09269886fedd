from itertools import islice

import pytest

from core import i18n
from core.play.dice import Dice
from core.puzzles import LEVELS, deal_run, find_kind
from tests.core.games.millionaire.playing import BANDS, CARDS

KIND = find_kind("millionaire")


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_poses_forty_questions_of_its_band_before_any_again(level):
    ages = "6-8" if level <= 3 else "9-12" if level <= 6 else "13-up"
    puzzles = list(islice(deal_run(KIND, Dice(level), level), 40))
    right = {card.versions["en"].text: card.versions["en"].answers[0] for card in BANDS[ages]}
    assert len({puzzle.clues["text"] for puzzle in puzzles}) == 40
    assert {puzzle.answer for puzzle in puzzles} == {0, 1, 2, 3}
    for puzzle in puzzles:
        assert puzzle.clues["answers"][puzzle.answer] == right[puzzle.clues["text"]]


def test_a_dealt_question_follows_a_change_of_language():
    puzzle = KIND.deal(Dice(3), 5)
    catalan = dict(CARDS)[KIND.identity(puzzle)]["ca"]
    i18n.set_language("ca")
    shown = KIND.show(puzzle)
    assert shown.blocks[0].text == catalan.text
    assert shown.shape.options[puzzle.answer] == catalan.answers[0]
    assert [step.text for step in KIND.explain(puzzle)] == [catalan.explanation]


def test_the_hints_rule_out_two_wrong_answers():
    for seed in range(20):
        puzzle = KIND.deal(Dice(seed), 2)
        letters = {hint.sums[0] for hint in KIND.hints(puzzle)}
        assert len(letters - {"ABCD"[puzzle.answer]}) == 2
