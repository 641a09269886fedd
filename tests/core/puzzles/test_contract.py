import json
from dataclasses import asdict
from itertools import islice, pairwise

import pytest

from core.errors import UserError
from core.play.dice import Dice
from core.puzzles import KINDS, Choice, Digits, Numbers, Puzzle, Word, deal_run, find_kind
from tests.core.puzzles import toy

PUZZLE = Puzzle("sums", 1, [1, 2], [3], {"variant": "small"}, "kept")


@pytest.mark.parametrize(
    ("shape", "typed", "answer", "written"),
    [
        (Choice(("Red", "Blue")), " b ", 1, "B) Blue"),
        (Digits(4), "39 52", "3952", "3952"),
        (Digits(3, distinct=False, leading_zero=True), "007", "007", "007"),
        (Numbers(2, 100, group=2), "12, 3", [12, 3], "12 and 3"),
        (Numbers(4, 100, group=2), "12 3;8  4", [12, 3, 8, 4], "12 and 3; 8 and 4"),
        (Numbers(1, 9, lowest=-9), "\N{MINUS SIGN}4", [-4], "\N{MINUS SIGN}4"),
        (Word("ÑOA"), " an\u0303o", "AÑO", "AÑO"),
        (Word("LACEL"), "cel·la", "CELLA", "CELLA"),
        (Word("NOEL"), "León", "LEON", "LEON"),
    ],
)
def test_typed_text_becomes_an_answer(shape, typed, answer, written):
    assert shape.read(typed) == answer
    assert shape.write(answer) == written


@pytest.mark.parametrize(
    ("shape", "typed", "cause"),
    [
        (Choice(("Red", "Blue")), "c", "from A to B"),
        (Choice(("Red", "Blue")), "", "from A to B"),
        (Choice(("Red", "Blue")), "AB", "from A to B"),
        (Digits(3), "12", "has 3 digits"),
        (Digits(3), "1²3", "only the digits"),
        (Digits(3), "121", "The 1 is repeated"),
        (Digits(3), "012", "begin with 0"),
        (Numbers(2, 100), "12", "is 2 numbers"),
        (Numbers(2, 100), "12,3", "whole numbers"),
        (Numbers(2, 5000), "1.200 3", "whole numbers"),
        (Numbers(2, 100), "101 3", "from 1 to 100"),
        (Numbers(2, 100), "0 3", "from 1 to 100"),
        (Numbers(1, 100), "9" * 5000, "from 1 to 100"),
        (Word("ALUN"), "lun4", "one word"),
        (Word("ALUN"), "", "one word"),
        (Word("ALUN"), "una", "Use all 4 letters"),
        (Word("ALUN"), "cuna", "no C among"),
        (Word("ALUN"), "lana", "no other A left"),
    ],
)
def test_malformed_text_is_refused_with_its_cause(shape, typed, cause):
    with pytest.raises(UserError, match=cause):
        shape.read(typed)


def test_a_very_long_answer_is_refused():
    with pytest.raises(UserError, match="up to 200"):
        toy.Sums().read(PUZZLE, "1" * 201)


def test_what_is_posed_holds_no_solution():
    assert PUZZLE.posed() == {"kind": "sums", "level": 1, "variant": "small", "clues": [1, 2]}
    shown = json.loads(json.dumps(asdict(toy.Sums().show(PUZZLE))))
    assert [block["type"] for block in shown["blocks"]] == ["text", "tiles"]
    assert shown["shape"]["type"] == "numbers"


def test_only_a_wrong_answer_is_told_where_it_fails():
    kind = toy.Sums()
    assert [remark.text for remark in kind.solve(PUZZLE, [4]).mistake] == ["Too many."]
    assert kind.solve(PUZZLE, [3]).mistake == kind.solve(PUZZLE).mistake == ()
    assert kind.solve(PUZZLE).steps[0].sums == "1 + 2 = 3"


@pytest.mark.parametrize("seed", range(20))
def test_no_puzzle_comes_again_until_all_have_come(seed):
    dealt = [puzzle.clues[1] for puzzle in islice(deal_run(toy.Sums(), Dice(seed), 10), 24)]
    assert sorted(dealt[:12]) == sorted(dealt[12:]) == list(range(1, 13))


@pytest.mark.parametrize("level", [1, 10])
def test_a_level_that_begins_again_does_not_begin_with_its_last_puzzle(level):
    dealt = [puzzle.clues for puzzle in islice(deal_run(toy.Sums(), Dice(0), level), 300)]
    assert all(one != following for one, following in pairwise(dealt))


@pytest.mark.parametrize(
    ("level", "variant", "cause"), [(0, None, "1 to 10"), (11, None, "1 to 10"), (1, "x", "large")]
)
def test_an_unknown_level_or_variant_is_refused(level, variant, cause):
    with pytest.raises(UserError, match=cause):
        next(deal_run(toy.Sums(), Dice(0), level, variant))


def test_kinds_are_found_through_the_table(monkeypatch):
    monkeypatch.setitem(KINDS, "sums", toy.ROW)
    assert isinstance(find_kind("sums"), toy.Sums)
    with pytest.raises(UserError, match=r"“chess”.*sums"):
        find_kind("chess")
