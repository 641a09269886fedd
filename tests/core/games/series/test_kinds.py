from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import i18n
from core.games.series import dealer
from core.games.series.fitting import ANYTHING, solve
from core.games.series.kinds.mixed import Interleaved
from core.games.series.series import ALL_LEVELS, KINDS, LARGEST, LEVELS, Kind, Series
from core.play.dice import Dice
from tests.core.games.series import oracle

EXAMPLES = [
    ("powers", [2, 4, 8, 16, 32], 4, "2, 4, 8, 16, _"),
    ("powers-plus-counting", [1, 3, 6, 11, 20, 37, 70, 135], 5, "1, 3, 6, 11, 20, _, 70, 135"),
    (
        "factorials-with-fibonacci",
        [1, 3, 2, 5, 6, 8, 24, 13, 120],
        7,
        "1, 3, 2, 5, 6, 8, 24, _, 120",
    ),
]


def dealt(level, count):
    earlier = []
    for number in range(count):
        earlier.append(dealer.deal(Dice("test", level, number), level, earlier, version=1))
    return earlier


def test_a_series_is_abstract_in_rendering_and_grading():
    assert Series.__abstractmethods__ == {"render", "grade"}
    with pytest.raises(TypeError):
        Series([1, 2, 3], 2)


def test_there_are_over_twenty_kinds_and_several_at_each_level():
    assert len(KINDS) >= 20
    for level in LEVELS:
        assert sum(kind.difficulty == level for kind in KINDS.values()) >= 4
    assert set(KINDS) >= dealer.CODED


@pytest.mark.parametrize(("name", "terms", "gap", "text"), EXAMPLES)
def test_the_classic_examples_are_drawn_fair_and_graded(name, terms, gap, text):
    kind = KINDS[name]
    assert any(list(kind.draw(Dice(seed))) == terms for seed in range(2000))
    series = kind(terms, gap)
    assert series.render() == text
    assert dealer.is_fair(series)
    assert series.grade(terms[gap]) == 10 * kind.difficulty
    assert series.grade(terms[gap] + 1) == 0


@pytest.mark.parametrize("level", ALL_LEVELS)
def test_dealt_series_have_one_answer_by_an_independent_reading(level):
    hand = dealt(level, 60)
    assert {type(s) for s in hand} == {k for k in KINDS.values() if k.difficulty == level}
    assert {s.gap == len(s.terms) - 1 for s in hand} == {True, False}
    for series in hand:
        found = oracle.readings(series.shown)
        assert set().union(*found.values()) <= {series.answer}, (series.render(), found)
        assert oracle.other_readings(series.shown, woven=isinstance(series, Interleaved)) <= {
            series.answer
        }
        if series.id in dealer.CODED:
            assert oracle.SAME_FORM.get(series.id, series.id) in found, series.render()


def test_no_kind_overlooks_an_answer_that_the_independent_reading_finds():
    ambiguous = 0
    for kind in list(KINDS.values()):
        for seed in range(8):
            dice = Dice("overlook", kind.id, seed)
            terms = kind.draw(dice)[: dice.between(5, 7)]  # cut short, so that many are ambiguous
            shown = kind(terms, dice.between(2, len(terms) - 1)).shown
            found = oracle.readings(shown)
            ambiguous += len(set().union(*found.values())) > 1
            for name, answers in found.items():
                # The game leaves a series that is a simpler kind in disguise to that kind.
                if "arithmetic" not in found or name == "arithmetic":
                    assert answers <= set(KINDS[name].answers(shown)), (name, shown)
    assert ambiguous > 10


@pytest.mark.parametrize(
    ("name", "terms", "gap", "rival", "other"),
    [
        ("primes", [7, 11, 13, 17, 19, 23, 29], 6, "two-steps", 25),
        ("raised-primes", [9, 25, 49, 121, 169, 289], 3, "third-differences", 93),
        ("fibonacci", [1, 2, 3, 5], 3, "counting", 4),
        ("powers", [1, 2, 4, 8], 3, "second-differences", 7),
    ],
)
def test_a_series_with_two_readings_is_unfair(name, terms, gap, rival, other):
    series = KINDS[name](terms, gap)
    assert other in KINDS[rival].answers(series.shown)
    assert not dealer.is_fair(series)


@pytest.mark.parametrize(
    ("name", "terms", "gap", "other"),
    [
        ("primes", [13, 17, 19, 23, 29, 31, 37], 3, 25),
        ("primes", [31, 37, 41, 43, 47, 53, 59], 6, 57),
        ("prime-powers", [7, 8, 9, 11, 13, 16, 17, 19, 23], 4, 15),
        ("raised-primes", [25, 49, 121, 169, 289, 361], 3, 265),
        ("prime-steps", [9, 16, 27, 40, 57, 76, 99, 128], 7, 124),
        ("factorials-with-fibonacci", [3, 1, 6, 2, 18, 3, 72, 5, 360], 7, 4),
        ("factorials-with-fibonacci", [1, 1, 9, 1, 10, 2, 19, 6, 29], 7, 3),
        ("factorials-with-fibonacci", [2, 2, 6, 3, 24, 5, 120, 8, 720], 7, 7),
        ("squares-with-primes", [49, 3, 64, 5, 81, 7, 100, 11, 121], 7, 9),
        ("up-and-down", [5, 10, 4, 20, 3, 30, 2, 40, 1], 7, 50),
    ],
)
def test_repeating_jumps_or_one_strand_alone_make_a_series_unfair(name, terms, gap, other):
    series = KINDS[name](terms, gap)
    assert other in oracle.other_readings(series.shown, woven=isinstance(series, Interleaved))
    assert not dealer.is_fair(series)


@given(
    st.integers(-99, 99), st.integers(-99, 99), st.integers(1, 9), st.sampled_from([-7, -2, 3, 5])
)
def test_a_kind_knows_parameters_that_it_never_draws(a, b, c, r):
    forms = {
        "arithmetic": [a + b * n for n in range(7)],
        "third-differences": [a + b * n + r * n**2 + c * n**3 for n in range(7)],
        "geometric": [c * r**n * 2 ** (6 - n) for n in range(7)],
        "multiply-and-add": [a + c * r**n for n in range(7)],
        "powers-plus-counting": [a + b * n + c * r**n for n in range(7)],
        "squares": [(200 + a + n) ** 2 for n in range(7)],
    }
    for name, terms in forms.items():
        for gap in range(7):
            assert terms[gap] in KINDS[name].answers(KINDS[name](terms, gap).shown), name


def test_tables_reach_past_the_largest_term():
    assert KINDS["primes"].answers([99_929, 99_961, 99_971, 99_989, 99_991, None]) == {100_003}
    assert KINDS["squares"].answers([313**2, 314**2, 315**2, 316**2, None]) == {317**2}


def test_a_law_may_give_two_answers_or_leave_the_gap_open():
    assert KINDS["geometric"].answers([4, None, 9]) == {6, -6}
    assert solve([1, 1, None], lambda terms: [terms[0] - terms[1]]) is ANYTHING
    assert not solve([1, 2, None], lambda terms: [terms[0] - terms[1]])


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_whatever_a_kind_draws_follows_its_rule_and_is_explained(kind):
    drawn = {tuple(kind.draw(Dice(seed))) for seed in range(80)}
    assert len(drawn) >= 5
    for terms in drawn:
        assert max(5, kind.shortest) <= len(terms) <= 9
        assert max(map(abs, terms)) <= LARGEST
        assert kind.fits(terms)
        rule, tip, rows = kind(terms, 2).explain()
        assert rule
        assert tip
        assert 1 <= len(rows) <= 3
        assert all(0 <= mark.start <= mark.end < len(terms) for row in rows for mark in row)


@pytest.mark.parametrize(
    ("name", "terms", "words", "rows"),
    [
        ("countdown", [9, 7, 5, 3, 1], "Take away 2", ["−2 −2 −2 −2"]),
        ("dividing", [81, 27, 9, 3, 1], "Divide by 3", ["÷3 ÷3 ÷3 ÷3"]),
        ("geometric", [3, -6, 12, -24], "Multiply by −2", ["×(−2) ×(−2) ×(−2)"]),
        ("second-differences", [2, 3, 7, 14], "+3", ["+1 +4 +7", "+3 +3"]),
        ("multiply-and-add", [3, 7, 19, 55], "by 3 and take away 2", ["+4 +12 +36", "×3 ×3"]),
        ("add-then-multiply", [2, 6, 5, 15, 14, 42], "×3, then −1", ["×3 −1 ×3 −1 ×3"]),
        ("prime-powers", [7, 8, 9, 11], "one prime factor", ["7¹ 2³ 3² 11¹"]),
        ("raised-primes", [27, 125, 343], "power of 3", ["3³ 5³ 7³"]),
        ("squares-plus-primes", [3, 7, 14, 23], "plus a prime", ["1+2 4+3 9+5 16+7"]),
        ("powers-plus-counting", [1, 3, 6, 11, 20], "power of 2", ["1+0 2+1 4+2 8+3 16+4"]),
        (*EXAMPLES[2][:2], "5th term… These are the factorials", ["×2 ×3 ×4 ×5", "3+5 5+8"]),
    ],
)
def test_the_explanation_shows_the_working(name, terms, words, rows):
    explanation = KINDS[name](terms, 2).explain()
    assert words in explanation.rule
    assert [" ".join(mark.text for mark in row) for row in explanation.rows] == rows


def test_the_explanation_follows_the_language():
    series = KINDS["counting"]([1, 3, 5, 7, 9], 4)
    i18n.set_language("es")
    assert series.explain().rule == "Suma 2 cada vez."


def test_recent_series_and_the_last_kind_do_not_come_again():
    hand = dealt(1, 60)
    assert len({series.terms for series in hand}) == 60
    assert all(type(a) is not type(b) for a, b in pairwise(hand))


def test_two_kinds_cannot_share_an_id():
    with pytest.raises(TypeError, match="squares"):
        type("Twin", (Kind,), {"id": "squares"})
