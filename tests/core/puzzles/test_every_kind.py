"""What every row of the table of kinds must hold to."""

import json
from dataclasses import asdict

import pytest

from core import i18n
from core.play.dice import Dice
from core.puzzles import KINDS, LEVELS, Choice, ClueRows, Numbers, Puzzle, Text, Tiles, find_kind
from tests.core.puzzles.toy import Sums

IN_WORDS = ("scramble", "millionaire")
"""Their clues are in the language in which they were dealt."""


@pytest.fixture(params=[None, *KINDS])
def kind(request):
    return find_kind(request.param) if request.param else Sums()


def cases(kind):
    return [(level, None) for level in LEVELS] + [
        (level, variant) for level in (1, 10) for variant in kind.variants
    ]


def typed(shape, answer):
    if isinstance(shape, Choice):
        return shape.letters[answer]
    return " ".join(map(str, answer)) if isinstance(shape, Numbers) else answer


def test_a_puzzle_comes_back_whole_from_json_and_depends_on_the_dice_alone(kind):
    for level, variant in cases(kind):
        i18n.set_language("en")
        puzzle = kind.deal(Dice(level), level, variant)
        assert (puzzle.kind, puzzle.level) == (kind.id, level)
        assert Puzzle(**json.loads(json.dumps(asdict(puzzle)))) == puzzle
        i18n.set_language("ca")
        assert (kind.deal(Dice(level), level, variant) == puzzle) or kind.id in IN_WORDS
        i18n.set_language("en")
        assert kind.deal(Dice(level), level, variant) == puzzle


def test_a_puzzle_is_shown_hinted_explained_and_takes_its_own_answer(kind):
    for level, variant in cases(kind):
        puzzle = kind.deal(Dice("shown", level), level, variant)
        shown, solution, hints = kind.show(puzzle), kind.solve(puzzle), kind.hints(puzzle)
        assert isinstance(shown.blocks[0], Text)
        assert kind.check(puzzle, kind.read(puzzle, typed(shown.shape, solution.answer)))
        assert hints
        assert solution.steps
        parts = sum(len(block.tiles) for block in shown.blocks if isinstance(block, Tiles))
        parts += sum(len(block.rows) for block in shown.blocks if isinstance(block, ClueRows))
        for remark in (*hints, *solution.steps):
            assert remark.text or remark.sums
            assert set(remark.lit) <= set(range(parts))
