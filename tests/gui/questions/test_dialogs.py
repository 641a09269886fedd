import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from core.questions import importer
from core.questions.importer import read_file
from core.questions.model import Question
from gui.questions.editor import BankEditor
from gui.questions.forms import NameForm, QuestionForm
from gui.questions.import_dialog import ImportDialog
from gui.questions.picker import bank_name

NAME = "<b>Ñandú</b> & O'Hara"
PERU = Question(
    "¿Capital de Perú?", ("Quito", "Lima"), 1, 3, "Geografía", "Desde\xa01535\nhasta hoy"
)
POEM = Question(NAME, ("uno\ndos", "<i>tres</i>", "cuatro"), 0)


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "tema_1.txt"
    path.write_text(
        f"¿Capital? {{~Quito =Lima}}\n\nRedacta {{}}\n\n[plain]{NAME} {{T}}", encoding="cp1252"
    )
    return path


@pytest.fixture
def editor(app, banks, picker):
    banks.create("Repaso", [PERU, POEM])
    app.click("Write or edit…")
    return app.dialog(BankEditor)


def rows(browser):
    return [browser.table.texts(row) for row in range(len(browser.table.rows))]


def stored(banks):
    [bank] = banks.all()
    return banks.questions(bank.id)


def test_a_chosen_file_is_previewed_then_becomes_the_choice(app, banks, picker, file, qtbot):
    app.click("Import…")
    app.click("Choose a file…")
    app.pick_file(file)
    dialog = app.dialog(ImportDialog)
    assert dialog.message.text() == "2 questions are ready to play. 1 was skipped."
    assert rows(dialog.questions) == [["¿Capital?", "Lima", ""], [NAME, "True", ""]]
    assert "Quito" in app.texts()
    app.click("Skipped: 1")
    assert rows(dialog.skipped) == [["Line 3", "Essay questions cannot be played."]]
    assert "Redacta {}" in app.texts()
    assert banks.all() == []
    with qtbot.waitSignal(picker.changed):
        app.click("Import")
    assert picker.choice.box.currentText() == "tema 1 (2 questions)"
    assert bank_name(app.context, picker.value()) == "tema 1"
    assert stored(banks) == read_file(file).questions


def test_a_dropped_file_can_be_added_to_a_bank(app, banks, picker, file):
    bank = banks.create("Repaso", [PERU])
    app.click("Import…")
    dialog = app.dialog(ImportDialog)
    app.drop(file, dialog)
    app.choose(dialog.target, bank.id)
    app.press(Qt.Key.Key_Return)
    assert [question.text for question in stored(banks)] == [PERU.text, "¿Capital?", NAME]
    assert picker.value() == bank.id


def test_a_broken_file_is_fixed_and_read_again(app, banks, picker, file):
    file.write_text("pregunta;a;b;correcta\nP;x;y;C")
    picker.import_file(file)
    app.settle()
    assert not app.button("Import").isEnabled()
    assert "Line 2" in app.texts()
    file.write_text("pregunta;a;b;correcta\nP;x;y;B")
    app.click("Read it again")
    dialog = app.dialog(ImportDialog)
    app.type("", into=dialog.name)
    app.click("Import")
    assert dialog.message.text() == "Give the bank a name."
    app.type(NAME + "\n", into=dialog.name)
    assert [bank.name for bank in banks.all()] == [NAME]


def test_a_file_that_is_refused_leaves_nothing_to_import(app, picker, file, tmp_path):
    picker.import_file(file)
    app.settle()
    dialog = app.dialog(ImportDialog)
    app.drop(tmp_path, dialog)
    assert "Cannot read" in dialog.message.text()
    assert app.buttons("Import") == []
    app.click("Close")
    assert picker.value() == ""


def test_a_long_read_shows_progress_and_can_be_cancelled(app, banks, picker, file, monkeypatch):
    pressed = threading.Event()

    def slow_disk(path, limit):
        pressed.wait(60)
        return path.read_bytes()

    monkeypatch.setattr(importer, "read_bytes", slow_disk)
    picker.import_file(file)
    dialog = app.dialog(ImportDialog)
    app.until(dialog.task_bar.isVisible)
    app.click("Cancel", wait=False)
    pressed.set()
    app.settle()
    assert (app.buttons("Import"), banks.all()) == ([], [])
    assert app.button("Choose a file…").isEnabled()


def test_the_template_imports(app, picker, tmp_path):
    app.click("Import…")
    app.click("Save a template…")
    app.pick_file(tmp_path / "template.csv")
    report = read_file(tmp_path / "template.csv")
    assert [q.answers[q.correct] for q in report.questions] == ["Jupiter", "True"]


def test_writing_a_bank_from_nothing(app, banks, picker):
    app.click("Write or edit…")
    app.click("New bank")
    app.type("Mío\n")
    app.click("New question")
    form = app.dialog(QuestionForm)
    app.type("¿Par?")
    app.type("3", into=form.answers[0])
    app.type("4", into=form.answers[3])
    app.choose(form.level, 7)
    app.click("Save")
    assert form.message.text() == "No answer is marked as the right one."
    app.click("D is the right answer")
    app.click("Save and add another")
    app.type("Llueve")
    app.click("True or false")
    app.click("B is the right answer")
    app.click("Save")
    app.click("Close")
    assert stored(banks) == [
        Question("¿Par?", ("3", "4"), 1, 7),
        Question("Llueve", ("True", "False"), 1, 7),
    ]
    assert picker.choice.box.currentText() == "Mío (2 questions)"


def test_opening_and_saving_a_question_changes_nothing(app, banks, editor):
    for _question in range(2):
        editor.browser.table.setFocus()
        app.press(Qt.Key.Key_Return)
        app.click("Save")
        editor.browser.table.setFocus()
        app.press(Qt.Key.Key_Down)
    assert NAME in app.texts()
    assert stored(banks) == [PERU, POEM]


def test_search_then_fix_and_delete(app, banks, editor):
    app.type("CUATRO nandu", into=editor.search)
    assert rows(editor.browser) == [[NAME, "uno dos", ""]]
    assert "1 of 2" in app.texts()
    app.click("Edit")
    app.click("C is the right answer")
    app.click("Save")
    assert [question.correct for question in stored(banks)] == [1, 2]
    app.click("Delete")
    app.click("Cancel")
    assert len(stored(banks)) == 2
    app.click("Delete")
    app.click("Delete")
    assert stored(banks) == [PERU]
    assert "0 of 1" in app.texts()
    assert not app.button("Edit").isEnabled()


def test_typing_is_not_thrown_away_unasked(app, banks, editor):
    app.click("Edit")
    form = app.dialog(QuestionForm)
    app.type("Otra", into=form.text)
    app.press(Qt.Key.Key_Escape)
    app.click("Cancel")
    assert app.front is form
    app.click("Cancel")
    app.click("Discard")
    assert app.front is editor
    assert stored(banks) == [PERU, POEM]


@pytest.mark.parametrize("name", ["CSV", "GIFT", "Moodle XML"])
def test_an_export_dropped_on_the_editor_is_the_same_bank(app, banks, editor, name, tmp_path):
    path = tmp_path / f"Repaso.{name.split()[-1].lower()}"
    app.click(f"Export as {name}")
    app.pick_file(path)
    assert path.name in editor.message.text()
    app.drop(path, editor)
    app.click("Import")
    assert editor.bank.box.currentText() == "Repaso (2) (2 questions)"
    assert banks.questions(editor.bank.value()) == [PERU, POEM]


def test_renaming_and_deleting_a_bank(app, banks, picker, editor):
    bank_id = editor.bank.value()
    app.click("Rename the bank")
    app.type("Junio\n", into=app.dialog(NameForm).name)
    app.click("Close")
    assert picker.choice.box.currentText() == "Junio (2 questions)"
    app.click("Write or edit…")
    app.click("Delete the bank")
    app.click("Delete")
    assert "Play with your own questions" in app.texts()
    app.click("Close")
    assert (banks.all(), picker.value()) == ([], "")
    assert bank_name(app.context, bank_id) == "A deleted bank"


@pytest.mark.parametrize(("part", "limit"), [("text", "2,000"), ("explanation", "4,000")])
def test_a_long_paste_is_refused_and_what_was_typed_stays(app, editor, part, limit):
    app.click("New question")
    form = app.dialog(QuestionForm)
    box = getattr(form, part)
    for pasted in ("¿Par?", "gato,perro," * 20_000):
        QGuiApplication.clipboard().setText(pasted)
        box.setFocus()
        app.press(Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    assert box.toPlainText() == "¿Par?"
    assert form.message.text() == (
        f"“gato,perro,gato,perro,gato,pe…” is too long: the limit is {limit} characters."
    )
