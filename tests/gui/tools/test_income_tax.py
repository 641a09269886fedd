from datetime import date

import pytest
from PySide6.QtGui import QGuiApplication

from gui.tools.income_tax import page as page_module
from gui.tools.income_tax.year_dialog import YearDialog


@pytest.fixture
def page(app, monkeypatch):
    class Today(date):
        @classmethod
        def today(cls):
            return cls(2027, 3, 1)

    monkeypatch.setattr(page_module, "date", Today)
    return app.open("income-tax")


def test_the_published_example_by_mouse(app, page):
    for key in ("Salary", "1", "2", "7", "5", "000"):
        app.click(key)
    assert (page.result.total.text(), page.result.effective.text()) == (
        "₡35,700",
        "Effective rate 2.8%",
    )
    assert page.result.bands.texts(1)[1:] == ["10%", "₡357,000", "₡35,700"]
    assert page.result.bands.texts(1)[0].endswith("₡1,347,000")
    assert page.result.chart.series[1].values == [0, 35_700, 0, 0, 0]
    assert "45333-H" in page.source.text()
    assert "an estimate" in page.source.text()
    app.click("More")
    app.choose(page.form.spouse, True)
    assert page.result.total.text() == "₡31,400"
    app.click("Copy")
    assert "−₡4,300" in QGuiApplication.clipboard().text()
    app.choose(page.year, 2023)
    assert page.result.total.text() == "₡29,000"


def test_the_keys_follow_the_cursor_and_a_loss_is_named(app, page):
    app.type("100")
    app.click(page.form.expenses)
    for key in ("Clear", "3", "0", "0"):
        app.click(key)
    assert "a loss of ₡200" in page.result.message.text()
    app.choose(page.form.flat, True)
    assert page.result.steps.texts(1) == ["Flat deduction of 25%", "−₡25"]
    assert not page.form.expenses.isEnabled()


def test_a_company_with_relief_and_over_the_ceiling(app, page):
    app.click("Company")
    assert page.result.total.text() == "₡1,735,150"
    app.choose(page.form.firm_year, 6)
    assert page.result.total.text() == "₡867,575"
    app.type("145.000.000", into=page.form.income)
    assert page.result.total.text() == "₡30,000,000"


def test_an_individuals_new_firm_has_relief_in_the_years_that_give_it(app, page):
    app.choose(page.year, 2025)
    app.type("12000000", into=page.form.income)
    app.type("0", into=page.form.expenses)
    assert page.form.firm_year.isVisible()
    app.choose(page.form.firm_year, 6)
    assert page.result.total.text() == "₡587,425"
    app.choose(page.year, 2023)
    assert not page.form.firm_year.isEnabled()
    assert page.result.total.text() == "₡1,149,000"  # 206,300 + 625,500 + 317,200


def test_a_bad_amount_takes_the_figures_away(app, page):
    app.type("lots")
    assert page.result.message.text() == "Gross income: “lots” is not a number."
    assert (page.result.total.text(), page.result.bands.texts(1)[3]) == ("…", "")
    assert not app.button("Copy").isEnabled()


def test_each_kind_keeps_its_entries_through_a_change_of_language(app, page):
    app.click("Salary")
    app.type("950,000")
    app.click("Company")
    app.set(language="es")
    app.click("Salario")
    assert app.page.result.total.text() == "₡3.200"


def test_a_missing_year_is_said_and_can_be_added_and_removed(app, page, cli):
    assert (page.year.value(), page.outdated.isVisible()) == (2026, True)
    assert "no table for 2027" in page.outdated.text()
    app.click("Salary")
    app.click("Add a year")
    dialog = app.dialog(YearDialog)
    app.click("Save")
    assert "Name the decree" in dialog.message.text()
    app.type("<b>Ñandú</b> & O'Hara", into=dialog.decree)
    app.click("Salary")
    app.type("2.000.000", into=dialog.editors["salary"].limits[0])
    app.click("Save")
    assert "Salary · Band limits" in dialog.message.text()
    app.type("1.000.000\n", into=dialog.editors["salary"].limits[0])
    assert (page.year.value(), page.result.total.text()) == (2027, "₡27,500")
    assert not page.outdated.isVisible()
    assert "Your own table for 2027, decree <b>Ñandú</b> & O'Hara." in page.source.text()
    assert (
        cli("tax", "salary", "--income", 1275000, "--year", 2027, "--json").json()["tax"] == "27500"
    )
    app.restart()
    page = app.open("income-tax")
    app.click("Edit the table")
    app.click("Remove my table")
    app.click("Remove")
    assert (page.year.value(), page.outdated.isVisible()) == (2026, True)


def test_a_table_gains_a_band_and_travels_as_a_file(app, page, tmp_path):
    app.click("Edit the table")
    editor = app.dialog(YearDialog).editors["individual"]
    app.type("30000000", into=editor.limits[-1])
    app.type("22,5", into=editor.rates[-1])
    app.click("Save as a file…")
    app.pick_file(tmp_path / "table.json")
    app.click("Cancel")
    assert len(page.result.bands.rows) == 5
    app.click("Add a year")
    app.click("Open a file…")
    app.pick_file(tmp_path / "table.json")
    app.click("Save")
    assert page.result.bands.texts(4)[:2] == ["Up to ₡30,000,000", "22.5%"]
    app.click("Add a year")
    app.drop(tmp_path / "table.json", app.front)
    app.click("Save")
    assert "You already have a table for 2026." in app.texts()
