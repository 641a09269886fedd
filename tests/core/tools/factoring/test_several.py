import math
import random
import re

import pytest

from core.errors import UserError
from core.tools.factoring import Ambiguous, compare, divisors, read_all, split, working
from core.tools.factoring.model import factorise


def compared(text):
    return compare(read_all(split(text)))


def read(text):
    return [int(factorise(piece).number.digits) for piece in split(text).pieces]


@pytest.mark.parametrize(
    "text", ["12, 18", "12 18", "12 y 18", "12 I 18", "12 and 18", "12;18;", "12\t18", "12 , 18"]
)
def test_ways_to_write_two_numbers(text):
    assert read(text) == [12, 18]


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("12,18,24", [12, 18, 24]),
        ("12, 18 y 24", [12, 18, 24]),
        ("1.000 2.500", [1000, 2500]),
        ("1,000 2,000", [1000, 2000]),
        ("1 000 2 000", [1000, 2000]),
        ("1 500; 2 500", [1500, 2500]),
        ("1234 567", [1234, 567]),
        ("gcd(12, 18), 2^4", [6, 16]),
    ],
)
def test_longer_lists(text, numbers):
    assert read(text) == numbers


@pytest.mark.parametrize(
    ("text", "number", "other"),
    [
        ("1.000", 1000, ""),
        ("1 000", 1000, ""),
        ("1,000", 1000, ""),
        ("12,0", 12, ""),
        ("1.000,00", 1000, ""),
        ("2, (3)", 6, "2; (3)"),
        ("24 * ,5", 12, ""),
        ("2,5 * 4", 10, ""),
        ("lcm(4; 6)", 12, ""),
        ("12 180", 12180, "12; 180"),
        ("12,180", 12180, "12; 180"),
        ("1 000 500", 1000500, "1 000; 500"),
    ],
)
def test_what_can_be_one_number_is_one_and_any_other_reading_is_told(text, number, other):
    assert (read(text), split(text).other) == ([number], other)


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("12,18", ("12; 18",)),
        ("12,18 y 5", ("12; 18; 5",)),
        ("60 120 90", ("60120; 90", "60; 120; 90")),
        ("1 500 2 500", ("1500; 2500", "1; 500; 2; 500")),
        ("12,180,24", ("12180; 24", "12; 180; 24")),
    ],
)
def test_two_readings_are_refused(text, readings):
    with pytest.raises(Ambiguous) as refused:
        split(text)
    assert refused.value.readings == readings


@pytest.mark.parametrize(
    ("text", "limit"),
    [("7 " * 101, "100 numbers"), ("7;" * 9999, "100 numbers"), ("10^9000;" * 3, "20,000 digits")],
    ids=["spaces", "semicolons", "digits"],
)
def test_limits(text, limit):
    with pytest.raises(UserError, match=limit):
        compared(text)


def value(product):
    plain = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", r"**\g<0>", product)
    return eval(plain.translate(str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹×", "0123456789*")))


def test_results_and_their_working_agree_with_a_search():
    chance = random.Random(1)
    for _ in range(200):
        numbers = [chance.randint(1, 60) for _ in range(chance.randint(2, 4))]
        found = compared(";".join(map(str, numbers)))
        common = [d for d in range(1, 61) if not any(n % d for n in numbers)]
        multiples = range(numbers[0], math.prod(numbers) + 1, numbers[0])
        least = next(m for m in multiples if not any(m % n for n in numbers))
        assert list(divisors(found.factors_of_gcd()).smallest) == common
        for goal, right in (("gcd", common[-1]), ("lcm", least)):
            shown = working(found, goal)
            assert [value(row.product()) for row in shown.rows] == [*numbers, right]
            assert {value(stage) for stage in shown.sums[0].split(" = ")[1:]} == {right}
            taken = [cell.text for row in shown.rows[:-1] for cell in row.cells if cell.taken]
            assert math.prod(map(value, taken)) == right


def test_euclids_way_for_numbers_that_are_slow_to_factor():
    big = (2**61 - 1) * (2**59 - 55)
    found = compared(f"{21 * big}; {15 * big}; {big}")
    assert (found.gcd, found.lcm) == (str(big), str(105 * big))
    assert working(found, "gcd").sums[:4] == (
        f"{21 * big} = {15 * big} × 1 + {6 * big}",
        f"{15 * big} = {6 * big} × 2 + {3 * big}",
        f"{6 * big} = {3 * big} × 2 + 0",
        f"gcd({21 * big}, {15 * big}) = {3 * big}",
    )


def test_a_long_run_of_divisions_is_cut_and_counted():
    a, b = 1, 2
    for _ in range(299):  # neighbours in Fibonacci's series: each takes one division more
        a, b = b, a + b
    sums = working(compared(f"{a}; {b}"), "gcd").sums
    assert (len(sums), sums[20], sums[-2]) == (26, "… and 276 more divisions …", "2 = 1 × 2 + 0")


def test_numbers_too_long_for_int():
    found = compared("10^5000; 2^3 * 10^4999")
    assert (found.gcd, found.lcm) == ("2" + "0" * 4999, "4" + "0" * 5000)
    assert working(found, "lcm").lines()[-1] == found.lcm


@pytest.mark.parametrize("number", [1, 2, 36, 97, 360, 3072, 5040])
def test_divisors_are_those_found_by_trying_each(number):
    found = divisors(factorise(str(number)))
    tried = [d for d in range(1, number + 1) if number % d == 0]
    assert (list(found.smallest), found.total) == (tried, len(tried))
    assert found.pairs() == [f"{d} × {number // d}" for d in tried if d * d <= number]


def test_only_the_smallest_thousand_divisors_are_listed():
    found, whole = divisors(factorise("20!")), math.factorial(20)
    assert list(found.smallest) == [d for d in range(1, 20_000) if whole % d == 0][:1000]
    assert found.heading().endswith("has 41040 divisors. These are the 1000 smallest:")
