from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest

from core.errors import UserError
from core.storage.shelf import Shelf
from core.tools.income_tax import year_file
from core.tools.income_tax.years import Years


@pytest.fixture
def table(store):
    return replace(Years(store).table(2026), year=2031, decree="Número 1-H")


@pytest.fixture
def edited(table, tmp_path):
    def read(old, new, encoding="utf-8"):
        text = year_file.to_text(table)
        assert old in text
        (tmp_path / "year.json").write_text(text.replace(old, new), encoding=encoding)
        return year_file.read_file(tmp_path / "year.json")

    return read


def test_an_added_year_is_kept_and_can_be_removed(store, table):
    Years(store).add(table)
    years = Years(store)
    assert (years.table(2031), years.is_own(2031)) == (table, True)
    years.remove(2031)
    with pytest.raises(UserError, match=r"no table for 2031.*2023, 2024, 2025, 2026"):
        Years(store).table(2031)


def test_a_corrected_year_hides_the_shipped_one_until_removed(store, table):
    years = Years(store)
    years.add(replace(table, year=2026))
    assert years.table(2026).decree == "Número 1-H"
    years.remove(2026)
    assert years.table(2026).decree.startswith("45333-H")
    with pytest.raises(UserError):
        years.remove(2026)


def test_a_year_with_no_table_is_said_and_the_latest_is_used(store):
    years = Years(store)
    assert (years.current(date(2025, 6, 1)), years.outdated(date(2025, 6, 1))) == (2025, "")
    assert years.current(date(2031, 1, 1)) == 2026
    assert "no table for 2031" in years.outdated(date(2031, 1, 1))


def test_an_unreadable_stored_table_is_passed_over_and_kept(store):
    shelf = Shelf(store, "income-tax-years")
    shelf.put("2031", {"format": 2})
    assert 2031 not in Years(store).available()
    assert shelf.names() == ["2031"]


@pytest.mark.parametrize(
    ("old", "new", "encoding"),
    [
        ("\n", "\r\n", "utf-16"),
        ("\n", "\n", "cp1252"),
        ("918000", "918.000", "utf-8-sig"),
        ("918000", '"₡918,000"', "utf-8"),
        ("[0, 10, 15", '["0 %", "10,0%", 15.000', "utf-8"),
        ("4727000]", "4727000,] /* checked */", "utf-8"),
        ('"year": 2031,', '"Year": "2031", // next', "utf-8"),
        ('"', "”", "utf-8"),
    ],
)
def test_a_file_as_people_edit_it_reads_like_a_clean_one(edited, table, old, new, encoding):
    assert edited(old, new, encoding) == table


def test_a_fractional_rate_survives_the_store(edited, store):
    Years(store).add(edited("[5, 10", "[7.125, 10"))
    assert Years(store).table(2031).scales["company"].rates[0] == Decimal("7.125")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("918000", "9918000", "Salary · Band limits: Each limit must be above"),
        ("918000", '"lots"', "Salary · Band limits: “lots” is not a number"),
        ("918000", "NaN", "not a number"),
        (
            "[5, 10",
            "[10",
            "Company · Band rates: There must be one more rate than limits: 4, not 3",
        ),
        ("[5, 10, 15, 20]", "[0.05, 0.1, 0.15, 0.2]", "as percentages"),
        ("[5, 10", "[500, 10", "not a percentage"),
        ("1710", "-1710", "cannot be negative"),
        ('"general_rate"', '"rate"', "“general_rate” is missing"),
        ('"year": 2031', '"year": 31', "The year must be"),
        ('"year": 2031', '"year": 2031, "year": 2032', "“year” appears twice"),
        ('"year": 2031,', '"year": 2031', "line 4"),
        ('"format": 1', '"format": 2', "format “2”"),
        ("Número 1-H", " ", "Name the decree"),
        # Newer Pythons follow this depth, and find that it is never closed.
        ('"format": 1', '"format": ' + "[" * 50_000, "not a table|not valid JSON at line 2"),
    ],
    ids=lambda text: text[:20],
)
def test_a_faulty_file_is_refused_with_its_place(edited, old, new, message):
    with pytest.raises(UserError, match=message):
        edited(old, new)
