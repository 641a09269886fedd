import pytest
from PySide6.QtGui import QGuiApplication

from gui import tasks
from tests.core.worker_jobs import HARD


@pytest.fixture
def page(app):
    return app.open("factor")


def test_it_opens_on_an_example_that_the_keypad_replaces(app, page):
    assert page.readout.text() == "360 = 2³ × 3² × 5"
    app.click_digits(page.keypad, 985)
    app.click("Erase")
    assert page.readout.text() == "98 = 2 × 7²"
    assert page.ladder.rungs == [("98", "2"), ("49", "7"), ("7", "7"), ("1", "")]
    app.click("Copy")
    assert QGuiApplication.clipboard().text() == "98 = 2 × 7²"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("1", "neither prime nor composite"),
        ("97", "It is prime"),
        ("1.001", "read as the whole number 1001"),
        ("0", "every number divides it"),
        ("2.5", "Only whole numbers"),
        ("<b>Ana</b>", "“<b>Ana</b>” is not a number"),
    ],
)
def test_special_cases_are_explained(app, page, text, said):
    app.type(text)
    assert said in page.message.text()


def test_the_fast_method_lists_the_primes_and_is_remembered(app, page):
    app.choose(page.method, "fast")
    assert page.table.isVisible()
    assert page.table.rows == [("2", "1", "3"), ("3", "1", "2"), ("5", "1", "1")]
    app.restart()
    assert app.open("factor").method.value() == "fast"


def test_long_work_waits_to_be_asked_for(app, page):
    app.type("2^128 + 1")
    assert "Press Factorise" in page.message.text()
    assert not app.button("Copy").isEnabled()
    app.type("\n")
    assert page.readout.text().endswith(" = 59649589127497217 × 5704689200685129054721")


def test_cancel_stops_it_and_the_page_goes_on_working(app, page):
    app.type(str(HARD))
    app.click("Factorise", wait=False)
    app.until(page.bar.isVisible)
    app.click("Cancel")
    assert (page.message.text(), tasks.busy()) == ("Cancelled.", False)
    app.click("1001")
    assert page.readout.text() == "1001 = 7 × 11 × 13"


def cells(page):
    rows = page.working.lineup.rows
    return [
        [row.name, *(f"[{cell.text}]" if cell.taken else cell.text for cell in row.cells)]
        for row in rows
    ]


def test_several_numbers_are_entered_and_explained_by_mouse_alone(app, page):
    app.click_digits(page.keypad, 12)
    app.click("Another number")
    app.click("Another number")
    assert page.readout.text() == "12 = 2² × 3"
    app.click_digits(page.keypad, 90)
    assert page.readout.text() == "gcd(12, 90) = 6"
    assert page.message.text() == "The gcd is 6, and the lcm is 180."
    assert cells(page) == [
        ["12", "2²", "[3]", ""],
        ["90", "[2]", "3²", "5"],
        ["gcd", "[2]", "[3]", ""],
    ]
    app.choose(page.common_tabs, "lcm")
    assert cells(page)[-1] == ["lcm", "[2²]", "[3²]", "[5]"]
    app.click("Copy")
    assert "lcm(12, 90) = 2² × 3² × 5 = 4 × 9 × 5 = 180" in QGuiApplication.clipboard().text()
    app.choose(page.common_tabs, "ladders")
    assert [ladder.rungs[1] for ladder in page.ladders.ladders] == [("6", "2"), ("45", "3")]
    app.choose(page.common_tabs, "divisors")
    assert {"1, 2, 3, 4, 6, 12", "1, 2, 3, 6"} <= set(app.texts())


def test_divisors_are_listed_and_copied(app, page):
    app.choose(page.tabs, "divisors")
    app.click("1001")
    app.click("Copy")
    assert QGuiApplication.clipboard().text() == "1, 7, 11, 13, 77, 91, 143, 1001"
    assert "1001 has 8 divisors:" in app.texts()


@pytest.mark.parametrize(
    ("text", "before", "reading", "after"),
    [
        ("14,21", "14,21", "14; 21", "gcd(14, 21) = 7"),
        ("60 120 90", "60 120 90", "60; 120; 90", "gcd(60, 120, 90) = 30"),
        ("12 180", "12180 = 2² × 3 × 5 × 7 × 29", "12; 180", "gcd(12, 180) = 12"),
    ],
)
def test_another_reading_is_one_click_away(app, page, text, before, reading, after):
    page.field.setText(text)
    app.until(lambda: page.readout.text() == before)
    app.until(lambda: app.buttons(reading))
    app.click(reading)
    assert (page.field.text(), page.readout.text()) == (reading, after)


def test_large_numbers_take_euclids_way_whatever_view_was_open(app, page):
    app.type("12 18")
    app.choose(page.common_tabs, "divisors")
    page.activate()
    app.type(f"{HARD}; {HARD}*3")
    assert "Euclid" in page.working.rule.text()
    assert (page.working.isVisible(), page.working.lineup.isVisible()) == (True, False)


def test_a_change_of_language_keeps_the_number(app, page):
    app.type("13")
    app.set(language="ca")
    assert (app.page.field.text(), app.page.message.text()[:9]) == ("13", "És primer")
