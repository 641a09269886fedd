import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QInputMethodEvent
from PySide6.QtWidgets import QApplication

from core.storage.shelf import Shelf
from gui import tasks
from tests.gui import inspection

ENDLESS = "gcd(3^20000000 + 1; 7^11000000 + 1)"


@pytest.fixture
def page(app):
    return app.open("calculator")


def keys(app, *names):
    for name in names:
        app.click(name)


def shown(page):
    return page.readout.text().replace("\xa0", " ")


def lines(view):
    return [view.item(row).text() for row in range(view.count())]


def click_item(app, view, row):
    app.click(view.viewport(), view.visualItemRect(view.item(row)).center())


def test_the_keys_alone_are_enough(app, page):
    keys(app, *"0.1", "Add", *"0.2")
    assert (page.field.text(), shown(page)) == ("0.1 + 0.2", "0.3 = 3/10")
    keys(app, "=", "Multiply", *"40", "=")
    assert (page.caption.text(), shown(page)) == ("ans × 40", "12")
    keys(app, "gcd", "ans", ";", "3", "Factorial", "Power", "2", ")", "Remainder", "5", "=")
    assert (page.caption.text(), shown(page)) == ("gcd(ans; 3!²) mod 5", "2")
    keys(app, "root", "(", "√", *"81", "Subtract", "1", ")", ";", "3", ")", "Divide", "π", "=")
    assert shown(page).startswith("≈ 0.636619772")


FRACTION, MIXED = "Fraction: after the numerator", "Mixed number: after the whole part"


@pytest.mark.parametrize(
    ("pressed", "read", "result"),
    [
        (["1", FRACTION, "2", "Divide", "1", FRACTION, "4"], "1/2 ÷ 1/4", "2"),
        (["2", MIXED, "1", FRACTION, "2", "Add", "1"], "2 1/2 + 1", "7/2 = 3 1/2 = 3.5"),
        ([*"0.166", "0.33…"], "0.1666…", "1/6 = 0.1666…"),
        ([*"20", "Per cent", "of", *"50"], "20% of 50", "10"),
    ],
)
def test_school_notation_by_mouse_alone(app, page, pressed, read, result):
    keys(app, *pressed, "=")
    assert (page.caption.text(), shown(page)) == (read, result)
    assert page.caption.drawing


def test_a_mixed_number_on_its_way_is_not_an_error(app, page):
    for key in ("2", MIXED, "1", FRACTION):
        app.click(key)
        assert page.readout.marked() == ""


def test_the_working_is_typeset_and_can_be_read_and_copied_as_text(app, page):
    app.click("1/2 + 1/3")
    assert lines(page.panel.steps)[:2] == [
        "1/2 + 1/3",
        "= 3/6 + 2/6\tCommon denominator: lcm(2; 3) = 6",
    ]
    assert all(page.panel.steps.drawings)
    app.click("Copy the working")
    assert QGuiApplication.clipboard().text().endswith("= 0.8333…\tAs a decimal: 5 ÷ 6")
    assert inspection.clipped(page) + inspection.unnamed(page) == []


def test_every_line_of_a_working_that_scrolls_has_the_height_that_it_needs(app, page):
    app.type("0,1(6)*3 - 20% of 2")
    view = page.panel.steps
    assert view.verticalScrollBar().isVisible()
    for row in range(view.count()):
        assert view.visualItemRect(view.item(row)).height() == view.sizeHintForRow(row)


def test_past_the_limits_the_expression_and_its_operations_are_plain_text(app, page):
    page.field.setText("1 + " * 45 + "1")
    app.settle()
    assert (shown(page), lines(page.panel.steps)[0]) == ("46", "1 + 1 = 2")
    assert page.caption.text().startswith("1 + 1")
    assert not page.caption.drawing


@pytest.mark.parametrize(("reading", "result"), [("6/2 × (1 + 2)", "9"), ("6/(2(1 + 2))", "1")])
def test_each_reading_of_what_is_ambiguous_is_a_click_away(app, page, reading, result):
    app.type("6/2(1+2)\n")
    assert (page.field.text(), lines(page.panel.past)) == ("6/2(1+2)", [])
    assert not app.button("Copy").isEnabled()
    app.click(reading)
    assert shown(page) == result
    assert page.readout.isVisible()


def test_a_reading_can_be_chosen_with_the_keyboard(app, page):
    app.type("4^1/2\n")
    app.press(Qt.Key.Key_Tab)
    app.press(Qt.Key.Key_Return)
    assert (page.field.text(), shown(page)) == ("4^(1/2)", "2")
    assert page.field.hasFocus()


def test_a_result_that_release_1_stored_is_listed_as_it_was(app):
    Shelf(app.context.store, "calculator").put("history", [["1/2 : 1/4", "0.125", "."]])
    page = app.open("calculator")
    app.choose(page.panel.tabs, "history")
    assert lines(page.panel.past) == ["1/2 : 1/4\n= 0.125"]
    click_item(app, page.panel.past, 0)
    assert shown(page) == "2"


def test_erase_takes_back_a_whole_key_and_clear_starts_afresh(app, page):
    keys(app, "7", "Add", "lcm", "Erase", "Erase")
    assert page.field.text() == "7"
    keys(app, "=", "Clear", "Subtract", "2", "=")
    assert shown(page) == "−2"


def test_a_fraction_stays_exact_as_the_previous_answer(app, page):
    app.type("1/3\n")
    assert shown(page) == "1/3 = 0.333…"
    app.click("Copy fraction")
    assert QGuiApplication.clipboard().text() == "1/3"
    app.type("*3=")
    assert (shown(page), page.message.text()) == ("1", "Exact: 1 digit.")


def test_a_dead_key_goes_on_from_the_answer_too(app, page):
    app.type("5\n")
    event = QInputMethodEvent()
    event.setCommitString("²")
    QApplication.sendEvent(page.field, event)
    app.settle()
    assert (page.field.text(), shown(page)) == ("ans²", "25")


def test_typing_does_not_wait_for_an_answer(app, page):
    app.type("3^3000000 mod 10\n+4\n*2\n+")
    assert page.field.text() == "ans+"
    assert lines(page.panel.past) == ["ans*2\n= 10", "ans+4\n= 5", "3^3000000 mod 10\n= 1"]


def test_more_digits_can_be_asked_for_afterwards(app, page):
    app.type("2\nsqrt(ans)\n")
    app.choose(page.panel.tabs, "digits")
    app.choose(page.precision, 5)
    assert shown(page) == "≈ 1.4142"
    assert page.message.text() == "Not exact: correctly rounded to 5 digits."
    app.click(page.precision.more)
    assert shown(page) == "≈ 1.414213562"
    assert list(page.panel.digits.rows) == [("1", "1."), ("1", "41421 3562")]
    app.restart()
    assert app.open("calculator").precision.value() == 10


def test_an_error_is_marked_and_the_text_is_not_lost(app, page):
    app.type("2 + (")
    assert page.readout.marked() == ""  # it is only unfinished
    app.type("\n")
    assert (page.readout.marked(), page.field.text()) == ("(", "2 + (")
    app.type("1/0)\n")
    assert (page.readout.marked(), page.message.text()) == ("/", "You cannot divide by zero.")
    assert not app.button("Copy").isEnabled()
    assert lines(page.panel.past) == []


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("9^9^9^9", "10,000,000 digits"),
        ("<b>Ñandú</b> & O'Hara", "“<” has no meaning"),
        pytest.param("(" * 10_000 + "1" + ")" * 10_000, "1,000 deep", id="nested"),
        pytest.param("1" * 200_000, "100,000 characters", id="long"),
    ],
)
def test_what_is_pasted_can_be_refused(app, page, text, reason):
    QGuiApplication.clipboard().setText(text)
    app.press(Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    assert reason in page.message.text()


def test_a_million_digits_are_abridged_and_can_be_copied_and_saved_whole(app, page, tmp_path):
    app.type("10^1000000 - 1")
    assert "Press =" in page.message.text()
    app.type("\n")
    assert page.message.text() == "Exact: 1,000,000 digits."
    assert len(shown(page)) < 200
    app.click("Copy")
    assert QGuiApplication.clipboard().text() == "9" * 1_000_000
    app.click("Save")
    app.pick_file(tmp_path / "nines.txt")
    assert (tmp_path / "nines.txt").read_text() == "9" * 1_000_000 + "\n"
    app.click("Digits")
    assert page.panel.digits.rows[66_666] == ("999,991", "99999 99999")


def test_cancel_gives_the_calculation_back(app, page):
    app.type(ENDLESS)
    app.click("=", wait=False)
    app.until(page.bar.isVisible)
    app.click("Cancel")
    assert (page.field.text(), page.message.text()) == (ENDLESS, "Cancelled.")
    assert not tasks.busy()


def test_the_history_outlasts_a_restart_and_can_be_reused_and_cleared(app, page):
    app.click("2^100")
    app.type("\n6*7\n")
    app.restart()
    page = app.open("calculator")
    app.press(Qt.Key.Key_Up)
    assert page.field.text() == "6*7"
    app.choose(page.panel.tabs, "history")
    click_item(app, page.panel.past, 1)
    assert shown(page) == "1,267,650,600,228,229,401,496,703,205,376"
    keys(app, "Clear history", "Delete")
    assert lines(page.panel.past) == []


def test_a_change_of_language_keeps_the_answer_and_says_how_numbers_are_read(app, page):
    app.type("1/8\n")
    app.set(language="es")
    assert shown(app.page) == "1/8 = 0,125"
    app.type("*1.000")
    assert shown(app.page) == "125"
    assert "«1.000»" in app.page.message.text()
