import calendar

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import UserError
from core.tools import leap_year


@given(st.integers(1, 3000), st.integers(1, 3000))
def test_ranges_agree_with_the_standard_library(one, other):
    years = leap_year.span(one, other)
    assert (years[0], years[-1]) == (min(one, other), max(one, other))
    assert leap_year.leap_years(years) == list(filter(calendar.isleap, years))


@pytest.mark.parametrize(
    ("year", "leap", "reason", "tried"),
    [
        (2023, False, "not a multiple of 4", (4,)),
        (2024, True, "of 4, and not of 100", (4, 100)),
        (1900, False, "of 100, and not of 400", (4, 100, 400)),
        (2000, True, "a multiple of 400", (4, 100, 400)),
    ],
)
def test_each_rule(year, leap, reason, tried):
    assert leap_year.is_leap(year) == leap
    assert reason in leap_year.reason(year)
    assert leap_year.divisors_tried(year) == tried


def test_centuries_break_the_rhythm():
    assert leap_year.next_leap(2096) == 2104
    assert leap_year.skipped_centuries(leap_year.span(1799, 2100)) == [1800, 1900, 2100]


def test_only_years_from_before_the_calendar_get_a_note():
    assert "1582" in leap_year.history_note(1582)
    assert leap_year.history_note(1583) == ""


@pytest.mark.parametrize("text", ["2024", " 2 024 ", "2.024", "2,024", "2024.0", "+2024"])
def test_spellings_of_a_year(text):
    assert leap_year.read_year(text) == 2024


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "Write a year"),
        ("MMXX", "not a number"),
        ("2024.5", "decimals"),
        ("0", "start at 1"),
        ("-44", "start at 1"),
        ("1e9999", "999,999,999"),
    ],
)
def test_what_is_not_a_year(text, reason):
    with pytest.raises(UserError, match=reason):
        leap_year.read_year(text)


def test_a_range_has_a_limit():
    assert len(leap_year.leap_years(leap_year.span(1, 100_000))) == 24_250
    with pytest.raises(UserError, match="100,000 years"):
        leap_year.span(1, 100_001)


def test_the_next_leap_year_can_be_the_very_next_or_eight_years_on():
    assert [leap_year.next_leap(year) for year in (2023, 2024, 2096)] == [2024, 2028, 2104]


def test_the_first_and_last_years_are_allowed():
    assert [leap_year.read_year(text) for text in ("1", "999999999")] == [1, 999_999_999]


@pytest.mark.parametrize("text", ["2023.2", "2023.7"])
def test_a_year_with_decimals_is_refused_whichever_way_it_rounds(text):
    with pytest.raises(UserError, match="it has decimals"):
        leap_year.read_year(text)


def test_the_sentences_give_the_verdict_and_both_ends_of_a_range():
    assert leap_year.verdict(2024) == "2024 is a leap year."
    assert leap_year.verdict(1900) == "1900 is not a leap year."
    sentences = [leap_year.count_sentence(range(2021, end), n) for end, n in ((2024, 0), (2030, 2))]
    assert sentences == [
        "There is no leap year from 2021 to 2023.",
        "There are 2 leap years from 2021 to 2029.",
    ]
