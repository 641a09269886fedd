"""The editor's pictures, formulas and order of answers, and getting a bank out of it."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage

from core.i18n import LANGUAGES
from core.questions.importer import read_file
from core.questions.model import Question
from gui.printing import PrintDialog
from gui.questions.editor import BankEditor
from gui.questions.forms import QuestionForm
from gui.widgets.own_picture import OwnPictureView
from tests.gui import inspection

HALF = Question(r"¿Cuánto es \(\frac{1}{2}\) de 8?", ("2", r"\(2^2\)"), 1)


@pytest.fixture
def editor(app, banks, picker):
    banks.create("Repaso", [HALF])
    picker.edit()
    app.settle()
    yield app.dialog(BankEditor)
    QGuiApplication.clipboard().clear()


@pytest.fixture
def form(app, editor):
    app.click("Edit")
    return app.dialog(QuestionForm)


@pytest.fixture
def photo(tmp_path):
    image = QImage(40, 30, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.red)
    image.save(str(path := tmp_path / "foto.png"))
    return path


def stored(banks):
    [question] = banks.with_pictures(banks.questions(banks.all()[0].id))
    return question


@pytest.mark.parametrize("way", ["choose", "drop", "drop on the text", "keys", "button"])
def test_a_picture_is_added_shown_and_removed(app, banks, editor, form, photo, way):
    QGuiApplication.clipboard().setImage(QImage(str(photo)))
    if way == "choose":
        app.click("Picture…")
        app.pick_file(photo)
    elif way == "keys":
        app.press(Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    elif way == "button":
        app.click("Paste a picture")
    else:
        app.drop(photo, form if way == "drop" else form.text.viewport())
    assert inspection.in_view(form, OwnPictureView)
    app.click("Save")
    assert QImage.fromData(stored(banks).picture_data).pixelColor(39, 29).name() == "#ff0000"
    assert editor.browser.table.texts(0) == ["[Picture] ¿Cuánto es 1/2 de 8?", "2²", ""]
    [view] = inspection.in_view(editor, OwnPictureView)
    assert view.image.width() == 40
    app.click("Edit")
    app.click("Remove the picture")
    app.click("Save")
    assert stored(banks) == HALF


def test_what_is_no_picture_is_refused_and_the_old_one_stays(app, banks, form, photo, tmp_path):
    app.drop(photo, form)
    (other := tmp_path / "notas.png").write_text("hola", encoding="utf-8")
    app.drop(other, form)
    assert form.message.property("card") == "warn"
    app.press(Qt.Key.Key_Escape)
    assert "Discard the changes?" in app.texts()
    app.click("Cancel")
    app.click("Save")
    assert stored(banks).picture_data


def test_a_formula_is_previewed_as_it_is_typed(app, form):
    app.type(r"\(\sqrt{49}\)", into=form.answers[2])
    app.until(lambda: "√49" in app.texts())


def test_the_order_follows_the_wording_until_it_is_switched(app, banks, form):
    assert not form.keep_order.value()
    app.type("A y B", into=form.answers[2])
    app.until(form.keep_order.value)
    app.click("Save")
    assert stored(banks).keep_order is None
    for wanted in (False, True):
        app.click("Edit")
        app.choose(app.dialog(QuestionForm).keep_order, wanted)
        app.click("Save")
        assert stored(banks).keep_order is wanted


def test_moodle_xml_keeps_the_picture_and_csv_says_that_it_does_not(
    app, banks, editor, form, photo, tmp_path
):
    app.drop(photo, form)
    app.click("Save")
    app.click("Export as Moodle XML")
    app.pick_file(tmp_path / "a.xml")
    assert read_file(tmp_path / "a.xml").questions == [stored(banks)]
    app.click("Export as CSV")
    app.pick_file(tmp_path / "a.csv")
    assert "leaves out the picture of 1 question" in editor.message.text()


def test_a_bank_prints_from_the_editor_and_from_the_picker(app, editor):
    for _place in ("editor", "picker"):
        app.click("Print as a test…")
        app.dialog(PrintDialog).reject()
        app.settle()
        if app.front is editor:
            app.click("Close")
    assert app.window.notices.texts == []


def test_the_built_in_questions_print_for_an_age(app):
    app.open("millionaire")
    app.click("Print as a test…")
    app.click("6 to 8")
    assert app.dialog(PrintDialog).isVisible()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_editor_and_its_form_fit(app, language, request, photo):
    app.set(language=language)
    editor = request.getfixturevalue("editor")
    editor.browser.table.setFocus()
    app.press(Qt.Key.Key_Return)
    app.drop(photo, form := app.dialog(QuestionForm))
    for dialog in (editor, form):
        assert (dialog.width(), dialog.height()) == (960, 600)
        assert inspection.clipped(dialog) + inspection.unnamed(dialog) == []
