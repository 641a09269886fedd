import re

import pytest

from core import i18n
from core.games.two_numbers import coach, puzzles
from core.games.two_numbers._dealing import deal
from core.games.two_numbers.puzzles import Puzzle
from core.games.two_numbers.question import Question, Variant
from core.play.dice import Dice

SYMBOLS = str.maketrans({"×": "*", "÷": "/", "−": "-", "=": "=="})


def questions(variant, highest):
    if variant is Variant.CLASSIC:
        return [Question.classic(Puzzle(*pair), highest) for pair in puzzles.pairs(highest)[:300]]
    return [each for hand in deal(Dice(0), variant, highest, 40) for each in hand]


def is_true(line):
    if division := re.fullmatch(r"(\d+) ÷ (\d+) = (\d+), remainder (\d+)", line):
        dividend, divisor, *outcome = map(int, division.groups())
        return list(divmod(dividend, divisor)) == outcome
    return eval(line.translate(SYMBOLS))


def numbers(*remarks):
    return {int(n) for each in remarks for n in re.findall(r"\d+", f"{each.text} {each.sums}")}


@pytest.mark.parametrize("highest", [30, 100, 2000])
@pytest.mark.parametrize("variant", Variant)
def test_the_arithmetic_is_true_and_reaches_the_hidden_numbers(variant, highest):
    for question in questions(variant, highest):
        steps, hints = coach.explain(question), coach.hints(question)
        lines = [line for step in steps + hints for line in step.sums.split("\n")]
        assert all(is_true(line) for line in lines if re.search("[=<]", line))
        assert numbers(*steps) >= {number for pair in question.pairs for number in pair}
        assert len(steps) <= 8
        assert len(hints) == question.hint_count


@pytest.mark.parametrize("variant", Variant)
def test_hints_point_then_name_then_give_the_smaller_number(variant):
    for question in questions(variant, 100):
        where, what, smaller, *_second_pair = coach.hints(question)
        assert where.lit
        assert {question.clues[place] for place in where.lit} <= numbers(where)
        assert numbers(where) <= set(question.clues)
        given = int(re.match(r"The smaller number is (\d+)", smaller.text)[1])
        (pair,) = [pair for pair in question.pairs if pair[1] == given][:1]
        made = [source for source in question.sources() if source and source[0][1] == pair[1]]
        named = re.findall(r"(\d+) is the (sum|difference|product|quotient)", what.text)
        assert len(named) == (0 if variant is Variant.LABELLED else 2)
        true = {(Puzzle(*pair).value(step), step.value) for pair, step in made}
        assert {(int(clue), name) for clue, name in named} <= true


@pytest.mark.parametrize("variant", Variant)
def test_every_wrong_pair_is_told_where_it_fails(variant):
    for question in questions(variant, 30)[:8]:
        for larger in range(1, question.highest + 1):
            for smaller in range(1, larger + 1):
                trial = coach.try_pair(question, (larger, smaller))
                assert bool(trial.fault) == ((larger, smaller) not in question.pairs)
                assert all(is_true(line.sums) for line in trial.lines)


def test_the_reasoning_for_a_missing_clue_shows_the_tries_that_fail():
    steps = coach.explain(Question(Variant.MISSING, 100, (36, 4, 15), ((12, 3),)))
    assert [step.sums for step in steps] == [
        "4 < 15 < 36",
        "15 − 4 = 11\n11 ÷ 2 = 5, remainder 1",
        "15 ÷ 3 = 5\n5 × 4 = 20",
        "15 ÷ 5 = 3\n3 × 4 = 12",
        "12 × 3 = 36",
    ]
    assert steps[2].text.endswith("That gives 20 and 5, but no operation on them makes 36.")
    assert steps[-1].text.endswith("The one missing was the difference, 9.")


def test_a_labelled_clue_has_to_come_from_its_own_sign():
    trial = coach.try_pair(Question(Variant.LABELLED, 20, (8, 4, 12, 3), ((6, 2),)), (8, 4))
    assert [line.matches for line in trial.lines] == [False, True, False, False]
    assert trial.fault == "8 and 4 do not give the clues 8, 12 and 3."


def test_one_right_pair_given_twice_is_told_so():
    question = Question(Variant.TWO_PAIRS, 100, (15, 9, 36, 4, 2, 10, 30, 200), ((12, 3), (20, 10)))
    (trial,) = coach.try_answer(question, [(12, 3), (12, 3)])
    assert trial.fault == "The two pairs have to be different."


def test_the_reasoning_reads_in_catalan():
    i18n.set_language("ca")
    steps = coach.explain(Question(Variant.TWO_CLUES, 100, (96, 48), ((72, 24),)))
    assert steps[1].text.startswith("I si 48 és la diferència i 96 és la suma?")
