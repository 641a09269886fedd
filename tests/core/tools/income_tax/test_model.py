import json
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import resources
from core.errors import UserError
from core.tools.income_tax import wording, year_file
from core.tools.income_tax.model import KINDS, Taxpayer, estimate

TABLES = {
    year: year_file.read_file(resources.path("income_tax", f"{year}.json"))
    for year in range(2023, 2027)
}
CENT = Decimal("0.01")


def work(kind, income, expenses=0, year=2026, **more):
    return estimate(Taxpayer(kind, Decimal(income), Decimal(expenses), **more), TABLES[year])


def test_the_published_salary_example():
    result = work("salary", 1_275_000)
    assert (result.tax, result.effective_rate) == (35_700, Decimal("2.8"))
    assert [band.amount for band in result.bands] == [918_000, 357_000, 0, 0, 0]


def test_an_individual_in_the_top_band():
    # 2,085,000 at 10% and at 15%, 10,458,000 at 20%, and 4,128,000 at 25%.
    assert (
        work("individual", 30_000_000, 5_000_000).tax == 208_500 + 312_750 + 2_091_600 + 1_032_000
    )


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("year", TABLES)
def test_a_centimo_on_each_side_of_every_edge(year, kind):
    scale = TABLES[year].scales[kind]
    for limit, below, above in zip(scale.limits, scale.rates, scale.rates[1:], strict=False):
        before, at, after = (work(kind, limit + step, year=year) for step in (-CENT, 0, CENT))
        assert at.tax - before.tax == CENT * below / 100
        assert after.tax - at.tax == CENT * above / 100
        assert (at.marginal_rate, after.marginal_rate) == (below, above)


@given(st.sampled_from(KINDS), st.decimals(0, 10**8, places=2))
def test_the_bands_equal_a_sum_of_surcharges(kind, income):
    scale = TABLES[2025].scales[kind]
    steps = zip((0, *scale.limits), (0, *scale.rates), scale.rates, strict=False)
    expected = sum(Fraction(max(income - at, 0)) * int(new - old) / 100 for at, old, new in steps)
    result = work(kind, income, year=2025)
    assert result.tax == expected
    assert sum(band.amount for band in result.bands) == income


@pytest.mark.parametrize("year", TABLES)
def test_gross_income_over_the_ceiling_pays_thirty_percent_of_all_the_net(year):
    ceiling = TABLES[year].scales["company"].gross_ceiling
    assert work("company", ceiling, ceiling - 1000, year).tax == 50
    over = work("company", ceiling + CENT, ceiling + CENT - 1000, year, firm_year=1)
    assert (over.tax, len(over.bands)) == (300, 1)
    assert len(wording.remarks(over)) == 2


@pytest.mark.parametrize(
    ("year", "taxes"),
    [(2023, [0, 50, 100, 200, 200, 200, 200]), (2024, [0, 0, 0, 50, 50, 100, 200])],
)
def test_relief_for_a_new_small_firm(year, taxes):
    assert [work("company", 4000, 0, year, firm_year=n).tax for n in range(1, 8)] == taxes


def test_an_individuals_new_firm_has_the_relief_from_2024():
    # 2,021,000 at 10%, 4,085,000 at 15% and 1,800,000 at 20% make 1,174,850.
    years = [work("individual", 12_000_000, 0, 2025, firm_year=n) for n in range(8)]
    quarter, half = Decimal("293712.5"), 587_425
    assert [each.tax for each in years] == [1_174_850, 0, 0, 0, quarter, quarter, half, 1_174_850]
    assert [wording.remarks(each) for each in years[:7]] == [[]] * 7
    assert wording.remarks(years[7]) == ["The relief for new firms ends after year 6."]
    assert work("individual", 12_000_000, 0, 2024, firm_year=1).tax == 0


def test_credits_come_off_what_the_relief_leaves():
    result = work("individual", 12_000_000, 0, 2025, firm_year=6, children=1)
    assert result.tax == 587_425 - 20_640
    free = work("individual", 12_000_000, 0, 2025, firm_year=1, children=1)
    assert (free.tax, free.unused_credits) == (0, 20_640)


def test_credits_come_off_the_tax_and_stop_at_zero():
    assert work("salary", 1_275_000, children=2, spouse=True).tax == 35_700 - 2 * 1710 - 2590
    assert work("individual", 8_329_000, children=1, spouse=True).tax == 208_500 - 20_520 - 31_080
    small = work("salary", 928_000, children=1)
    assert (small.tax, small.credits, small.unused_credits) == (0, 1000, 710)


def test_the_flat_deduction_replaces_expenses():
    result = work("individual", 10_000_000, 9_000_000, flat_deduction=True)
    assert (result.taxable, result.tax) == (7_500_000, 125_600)


def test_a_loss_pays_nothing_and_is_named():
    result = work("company", 100, 350)
    assert (result.tax, result.effective_rate) == (0, 0)
    assert wording.remarks(result) == ["There is a loss of ₡250, so no tax is due."]


@pytest.mark.parametrize(
    ("kind", "more"),
    [
        ("salary", {"expenses": 500_000}),
        ("company", {"children": 2}),
        ("company", {"flat_deduction": True}),
        ("salary", {"firm_year": 1}),
        ("individual", {"firm_year": 1, "year": 2023}),
    ],
)
def test_what_does_not_apply_changes_nothing_and_is_said(kind, more):
    result = work(kind, 9_000_000, **more)
    assert result.tax == work(kind, 9_000_000, year=result.table.year).tax
    assert len(wording.remarks(result)) == 1


def test_the_largest_amount_stays_exact():
    income = Decimal("9" * 18 + ".999999")
    assert work("company", income).tax == Fraction(income) * 3 / 10


@pytest.mark.parametrize(
    "more", [{"income": -1}, {"income": "1e18"}, {"expenses": "1e-9"}, {"children": -1}]
)
def test_impossible_entries_are_refused(more):
    with pytest.raises(UserError):
        work("individual", **{"income": 1, **more})


def test_the_shipped_tables_match_their_source(shared):
    source = json.loads((shared / "costa-rica-income-tax.json").read_text())
    for year, table in TABLES.items():
        given, (person, company, salary) = source[str(year)], map(table.scales.get, KINDS)
        assert table.decree[:7] == given["decree"][:7]
        assert list(salary.limits) == given["salary_monthly_limits"]
        assert list(person.limits) == given["individual_annual_limits"]
        assert list(company.limits) == given["company_limits"]
        assert company.gross_ceiling == given["company_gross_ceiling"]
        assert [salary.child_credit, salary.spouse_credit] == given["credit_monthly_child_spouse"]
        assert [person.child_credit, person.spouse_credit] == given["credit_annual_child_spouse"]


def test_thirty_children_and_six_decimals_are_the_most_allowed():
    assert work("salary", "0.000001", children=30).unused_credits == 30 * 1710
    for more in ({"children": 31}, {"income": "0.0000001"}, {"income": "0.0000009"}):
        with pytest.raises(UserError):
            work("salary", **{"income": 1, **more})


def test_a_firm_has_no_year_before_its_first():
    with pytest.raises(UserError, match="cannot be negative"):
        work("company", 1, firm_year=-1)
