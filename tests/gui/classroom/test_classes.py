"""Making, editing and deleting classes."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from core.classroom import Classes, _rows
from gui.widgets.controls import Dropdown
from tests.core.classroom.lessons import quiz
from tests.gui import inspection


def open_classes(app):
    app.open("classroom")
    app.click("Show: Classes")
    return app.page.classes


def paste(app, text):
    dialog = app.front
    QGuiApplication.clipboard().setText(text)
    dialog.text.paste()
    app.until(lambda: dialog.table.rows or dialog.message.text())
    return dialog


def names(app, class_id=1):
    return [pupil.name for pupil in Classes(app.store).pupils(class_id)]


def test_a_class_is_pasted_from_the_setup_and_its_pupils_are_not_players(app):
    setup = app.open("classroom").setup
    app.click("New class…")
    dialog = paste(app, "Nº\tApellidos\tNombre\n1\tMora\tAna\n2\tVega\tLuis\n3\tMora\tAna\n")
    assert [name for _n, name in dialog.table.rows] == ["Ana Mora", "Luis Vega", "Ana Mora"]
    assert "kept as different pupils: “Ana Mora”" in dialog.message.text()
    assert inspection.clipped(dialog) + inspection.unnamed(dialog) == []
    app.click("Save")
    assert dialog.message.text() == "Give the class a name."
    app.type("5A\n")
    assert names(app) == ["Ana Mora", "Luis Vega", "Ana Mora"]
    assert setup.group.box.currentText() == "5A (3 pupils)"
    assert app.store.query("SELECT * FROM players") == []


def test_an_ambiguous_list_is_not_saved_until_it_is_settled(app):
    open_classes(app)
    app.click("New class…")
    app.type("5A")
    dialog = paste(app, "Mora\tAna\nVega\tLuis")
    app.click("Save")
    assert Classes(app.store).all() == []
    app.press(Qt.Key.Key_Down)
    app.press(Qt.Key.Key_Down)
    assert dialog.reading.box.currentText() == "Ana Mora · Luis Vega"
    app.click("Save")
    assert names(app) == ["Ana Mora", "Luis Vega"]


def test_a_file_with_groups_asks_which(app, tmp_path):
    file = tmp_path / "school.csv"
    file.write_text("Grup;Nom\n5A;Pau\n5B;Núria\n5B;Ot", "cp1252")
    open_classes(app)
    app.click("New class…")
    app.click("Load a file…")
    app.pick_file(file)
    assert "more than one list" in app.front.message.text()
    app.choose(app.front.part, 1)
    app.click("Save")
    assert names(app) == ["Núria", "Ot"]
    assert Classes(app.store).all()[0].name == "5B"


def test_a_bad_file_loses_nothing_that_was_typed(app, tmp_path):
    (file := tmp_path / "broken.xlsx").write_bytes(b"PK\x03\x04 nothing")
    open_classes(app)
    app.click("New class…")
    dialog = paste(app, "Ana\nLuis")
    app.drop(file, dialog)
    assert "damaged" in dialog.message.text()
    app.click("Cancel")
    assert "Discard the list?" in app.texts()
    app.click("Cancel")
    assert len(dialog.table.rows) == 2


@pytest.mark.parametrize(
    ("new_only", "added"), [(True, ["Ana", "Eva"]), (False, ["ana", "Ana", "Eva"])]
)
def test_a_newer_list_adds_only_those_who_are_new(app, new_only, added):
    quiz(app.store, "pace", names=["Ana", "Luis"])
    open_classes(app)
    app.click("Add pupils…")
    app.choose(paste(app, "ana\nAna\nEva").new_only, new_only)
    app.click("Save")
    assert names(app) == ["Ana", "Luis", *added]


def test_one_of_two_namesakes_is_renamed_given_a_level_and_removed(app):
    quiz(app.store, "pace", names=["Ana", "Ana"])
    table = open_classes(app).table
    table.selectRow(1)
    table.setFocus()
    app.press(Qt.Key.Key_Return)
    assert app.page.report is None
    app.choose(app.front.findChild(Dropdown), 7)
    app.type("Ana B\n")
    assert list(table.rows) == [("1", "Ana", "From their answers"), ("2", "Ana B", "Level 7")]
    app.click("Remove…")
    assert "Remove Ana B?" in app.texts()
    app.click("Remove")
    assert names(app) == ["Ana"]


def test_a_class_is_renamed_followed_and_deleted_whole(app):
    quiz(app.store, "pace", names=["Ana", "Luis"]).join("key", "Ana")
    view = open_classes(app)
    app.click("Rename the class…")
    app.type("6A\n")
    assert view.choice.box.currentText() == "6A (2 pupils)"
    app.click("Progress")
    assert "6A" in app.texts()
    app.click("Back")
    app.click("Delete the class…")
    assert any("pupils (2), its lessons (1)" in text for text in app.texts())
    app.click("Delete")
    assert (Classes(app.store).all(), _rows.headings(app.store)) == ([], [])
    assert app.store.query("SELECT * FROM seats") == []


@pytest.mark.parametrize("what", ["class", "pupil", "lesson"])
def test_a_deleted_name_is_in_no_file(app, what):
    app.store.query("PRAGMA secure_delete = OFF")  # as on Windows: deleted rows stay in the file
    lesson = quiz(app.store, "pace", names=["Ana", "Zoraida"] if what != "lesson" else ())
    lesson.answer(lesson.join("key", "Zoraida").id, 0, "A")
    classes = Classes(app.store)
    if what == "class":
        classes.delete(lesson.class_id)
    elif what == "pupil":
        classes.save(lesson.class_id, "5A", classes.pupils(lesson.class_id)[:1])
    else:
        _rows.delete(app.store, lesson.id)
    # Windows does not let the log's index be read, and it holds no rows.
    files = [file for file in app.home.iterdir() if file.is_file() and file.name[-4:] != "-shm"]
    assert app.store.file in files
    assert [file.name for file in files if b"Zoraida" in file.read_bytes()] == []
