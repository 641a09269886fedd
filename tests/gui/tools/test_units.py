import subprocess
import sys

import pytest
from PySide6.QtGui import QGuiApplication

from gui.tools.units.rate_dialog import RateDialog
from tests.core.tools.units.server import answer, serving


@pytest.fixture
def page(app):
    return app.open("units")


def enter(app, picker, text):
    app.type(text + "\n", into=picker.field)


def test_it_answers_as_you_type_in_every_unit(app, page):
    app.type("1")
    assert page.answer.text() == "= 1.609344 km"
    assert page.working.text() == "1 mi = 1.609344 km\n1 × 1.609344 = 1.609344"
    assert ["5,280", "feet (ft)"] in [page.table.texts(row) for row in range(15)]
    app.click("Copy")
    assert QGuiApplication.clipboard().text() == "1.609344 km"


def test_the_mouse_alone_converts(app, page):
    for key in ("Temperature", "Clear", "4", "0", "Minus sign"):
        app.click(key)
    assert page.answer.text() == "= −40 °F"
    kelvins = page.table.visualRect(page.table.model().index(2, 0))
    app.click(page.table.viewport(), kelvins.center())
    assert page.answer.text() == "= 233.15 K"
    app.click("Swap")
    assert "absolute zero" in page.message.text()
    assert page.answer.text() == "…"


def test_a_typed_unit_takes_the_page_to_its_kind(app, page):
    enter(app, page.source, "galones")
    assert (page.kinds.value(), page.answer.text()) == ("volume", "= 37.85411784 L")
    assert "taken as US gallons" in page.message.text()
    enter(app, page.source, "gal UK")
    assert page.answer.text() == "= 45.4609 L"


def test_enter_takes_a_symbol_as_typed_and_not_a_completion(app, page):
    app.type("m\n", into=page.target.field)
    assert page.answer.text() == "= 16,093.44 m"


def test_metres_to_kilograms_is_explained(app, page):
    enter(app, page.source, "m")
    enter(app, page.target, "kg")
    assert "(length and mass)" in page.message.text()
    enter(app, page.target, "<b>Ñandú</b>")
    assert "“<b>Ñandú</b>” is not a unit" in page.message.text()
    enter(app, page.target, "cm")
    assert (page.answer.text(), page.message.text()) == ("= 1,000 cm", "")


def test_another_language_keeps_the_amount_and_the_units(app, page):
    app.click("Mass")
    app.type("1,500", into=page.amount)
    assert "whole number 1500" in page.message.text()
    app.set(language="ca")
    assert (app.page.source.text, app.page.answer.text()) == ("lliures (lb)", "= 680,388555 kg")


def test_an_edited_rate_is_kept_until_restored(app, page):
    app.click("Currency")
    published = page.answer.text()
    assert page.dated.text().startswith("Rates of ")
    app.click("Edit a rate")
    dialog = app.dialog(RateDialog)
    app.type("0\n", into=dialog.field)
    assert "A rate must be" in dialog.message.text()
    for key in ("Clear", "5", "0", "0", "Save"):
        app.click(key)
    app.restart()
    page = app.open("units")
    app.click("Currency")
    assert (page.answer.text(), page.dated.text()) == ("= 5,000 CRC", "Your own rate for CRC.")
    app.click("Edit a rate")
    app.click("Use the published rate")
    assert page.answer.text() == published


def test_only_update_goes_to_the_server_and_a_failure_keeps_the_rates(app, monkeypatch):
    with serving(monkeypatch, answer(crc=600)) as asked:
        page = app.open("units")
        app.click("Currency")
        assert asked == []
        app.click("Update")
    assert (page.answer.text(), page.message.text()) == ("= 6,000 CRC", "The rates were updated.")
    with serving(monkeypatch, b"<html>"):
        app.click("Update")
    assert page.answer.text() == "= 6,000 CRC"
    assert "old rates were kept" in page.message.text()


def test_a_slow_update_can_be_cancelled(app, page, monkeypatch):
    app.click("Currency")
    before = page.answer.text()
    with serving(monkeypatch, answer(crc=600), drip=True):
        app.click("Update", wait=False)
        app.until(page.tasks.isVisible)
        app.click("Cancel")
    assert (page.answer.text(), page.tasks.busy) == (before, False)


def test_importing_the_pages_loads_no_heavy_library():
    code = (
        "import sys, gui.tools.units.page, gui.tools.statistics.page, gui.tools.income_tax.page;"
        "print({'pint', 'babel', 'numpy', 'python_calamine', 'ssl'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_feet_and_inches_outlast_a_change_of_language(app):
    app.set(language="es")
    page = app.open("units")
    app.type("ft\n", into=page.source.box.lineEdit())
    app.type("5'11", into=page.amount)
    assert page.answer.text() == "= 0,0018034 km"
    app.set(language="en")
    assert (app.page.amount.text(), app.page.answer.text()) == ("5'11", "= 0.0018034 km")
