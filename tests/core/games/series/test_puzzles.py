import re
from itertools import islice, pairwise

import pytest

from core import i18n
from core.errors import UserError
from core.games.series import _rivals
from core.games.series._kind import SeriesKind
from core.play.dice import Dice
from core.puzzles import LEVELS, Puzzle, deal_run, plain_text, remark_text
from tests.core.games.series import effort, oracle

KIND = SeriesKind()


def puzzle(name, text, answer):
    clues = [None if clue == "_" else clue for clue in text.split()]
    return Puzzle("series", 1, clues, str(answer), working=name)


def run(level, count):
    return list(islice(deal_run(KIND, Dice("test", level), level), count))


def holds(sums):
    """Work out both sides of an equation."""
    raised = re.sub("[²³]", lambda found: f"**{'²³'.index(found[0]) + 2}", sums)
    return eval(raised.translate(str.maketrans("×÷−", "*/-")).replace("=", "=="))


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_has_hundreds_of_puzzles_with_one_answer_and_true_arithmetic(level):
    dealt = run(level, 200)
    assert len({tuple(each.clues) for each in dealt}) == 200
    for each in dealt:
        wrong = [int(each.answer) + 2]
        for remark in (*KIND.hints(each), *KIND.explain(each), *KIND.why_not(each, wrong)):
            assert all(holds(line) for line in remark.sums.splitlines() if "=" in line)
            assert set(remark.lit) <= set(range(len(each.clues)))
        assert each.answer.replace("-", "−") in KIND.explain(each)[-1].text
        assert KIND.check(each, KIND.read(each, each.answer))
    for each in dealt[:15]:
        shown = [clue and int(clue) for clue in each.clues]
        found = set().union(*oracle.readings(shown).values()) if shown[1] is not None else set()
        assert found | oracle.other_readings(shown, len(shown) > 7) <= {int(each.answer)}, shown


def test_each_level_takes_more_working_than_the_last():
    assert all(a < b for a, b in pairwise(effort.of_level(level, 80) for level in LEVELS))


def test_the_first_level_stays_within_20_and_no_row_comes_back_soon():
    rows = [tuple(int(clue or each.answer) for clue in each.clues) for each in run(1, 60)]
    assert all(0 <= term <= 20 for row in rows for term in row)
    assert all(len(set(rows[start : start + 10])) == 10 for start in range(50))


@pytest.mark.parametrize(
    ("name", "text", "answer", "working", "last"),
    [
        ("counting-back", "9 _ 7 6 5", 8, "From 7 to 6, it goes down 1.", "9 − 1 = 8"),
        ("two-steps", "1 4 3 _ 5 8 7", 6, "+3, −1, ?, ?, +3, −1", "3 + 3 = 6"),
        ("second-differences", "1 3 7 13 21 _", 31, "+2, +2, +2, ?", "8 + 2 = 10\n21 + 10 = 31"),
        ("dividing", "80 40 _ 10 5", 20, "÷2, ?, ?, ÷2", "40 ÷ 2 = 20"),
        ("multiply-and-add", "3 7 19 55 _ 487", 163, "×3, ×3, ?, ?", "55 × 3 − 2 = 163"),
        ("fibonacci", "2 5 _ 12 19 31 50", 7, "19 + 31 = 50", "2 + 5 = 7"),
        ("cubes", "8 27 _ 125 216 343", 64, "125 = 5³", "4³ = 64"),
        ("primes", "13 17 19 23 _ 31 37", 29, "by 5", "25 = 5 × 5\n27 = 3 × 9"),
        ("up-and-down", "1 30 3 20 5 _ 7 0 9", 10, "30, 20, ?, 0", "20 − 10 = 10"),
    ],
)
def test_hints_show_the_working_and_leave_the_gap_to_the_explanation(
    name, text, answer, working, last
):
    posed = puzzle(name, text, answer)
    hints = KIND.hints(posed)
    assert any(working in remark_text(hint) for hint in hints[1:-1])
    assert not any(re.search(rf"\b{answer}\b", hint.sums) for hint in hints)
    assert KIND.explain(posed)[-1].sums == last


@pytest.mark.parametrize(
    ("name", "text", "answer", "wrong", "said"),
    [
        ("counting-back", "9 8 7 6 _", 5, 7, "You counted the other way"),
        ("counting", "4 7 10 13 16 _", 19, 20, "the jump is +4, and here it has to be +3"),
        ("geometric", "3 6 12 24 _", 48, 36, "You took the last jump again"),
        ("primes", "5 7 11 13 17 19 _", 23, 21, "21 is not prime. 21 = 3 × 7"),
        ("primes", "5 7 11 13 17 19 _", 23, 0, "The first prime after 19 is 23."),
    ],
)
def test_a_wrong_answer_is_told_where_it_fails(name, text, answer, wrong, said):
    (remark,) = KIND.solve(puzzle(name, text, answer), [wrong]).mistake
    assert said in remark_text(remark)


def test_the_minus_key_comes_only_with_a_negative_term():
    assert KIND.read(puzzle("geometric", "3 -6 12 _ 48", -24), "−24") == [-24]
    with pytest.raises(UserError):
        KIND.read(puzzle("counting-back", "4 3 2 1 _", 0), "-1")


def test_terms_have_no_thousands_separator():
    i18n.set_language("es")
    shown = KIND.show(puzzle("geometric", "384 768 1536 3072 _", 6144))
    assert plain_text(shown.blocks[1:], shown.shape) == "384;   768;   1536;   3072;   ?"


def test_a_stored_puzzle_is_explained_after_its_kind_is_gone():
    assert KIND.explain(puzzle("gone", "1 11 111 _", 1111))[-1].sums == "111 + 1000 = 1111"


def test_no_primes_are_dealt_whose_jumps_could_be_two_runs_in_turn():
    # 27 would make the jumps 2, 4, 4, 4, 6, 4: every other one is 4, and the rest are 2, 4, 6.
    row, dealt = ["17", "19", "23", None, "31", "37", "41"], run(7, 200)
    assert list(_rivals.jumps_in_turn([each and int(each) for each in row])) == [27]
    assert any(each.working == "primes" for each in dealt)
    assert row not in [each.clues for each in dealt]
