from itertools import product

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from core.words.lists import Lists
from gui.words.editor import ListEditor


@pytest.fixture
def picker(app):
    Lists(app.store).save("<i>Sky</i>", ["sol", "luna"])
    view = app.open("scramble").setup_view
    app.click("My own words")
    return view.options.controls["list"]


def new_list(app):
    app.click("New list")
    return app.dialog(ListEditor)


def edit_sky(app, picker):
    app.choose(picker, "<i>Sky</i>")
    app.click("Edit this list")
    return app.dialog(ListEditor)


def test_typed_words_are_checked_saved_chosen_and_played(app, picker):
    editor = new_list(app)
    app.type("Animals", into=editor.name)
    app.type("ñandú, r2d2\nÑANDU", into=editor.text)
    app.until(lambda: len(editor.preview.rejected.rows) == 2)
    assert editor.preview.count.text() == "1 word"
    assert list(editor.preview.rejected.rows) == [
        ("1", "r2d2", "There is no tile for “2”."),
        ("2", "ÑANDU", "It repeats “ñandú”."),
    ]
    app.click("Save")
    assert picker.value() == "Animals"
    app.click("Play")
    assert app.game.round.word == "ñandú"
    app.restart()
    assert app.open("scramble").setup_view.options.controls["list"].value() == "Animals"


def test_a_file_is_loaded_and_its_column_chosen(app, picker, tmp_path):
    (tmp_path / "Pets.csv").write_text("Palabra;Inglés\nperro;dog\ngato;cat", encoding="cp1252")
    editor = new_list(app)
    app.click("Load a file…")
    app.pick_file(tmp_path / "Pets.csv")
    assert editor.text.toPlainText() == "perro\ngato"
    app.choose(editor.preview.columns, 1)
    app.click("Save")
    assert Lists(app.store).words("Pets") == ["dog", "cat"]


def test_a_pasted_table_offers_its_columns_until_it_is_no_table(app, picker):
    editor = new_list(app)
    editor.text.insertPlainText("perro\tdog\ngato\tcat")
    app.until(editor.preview.columns.isVisible)
    app.choose(editor.preview.columns, 1)
    assert "dog · cat" in app.texts()
    app.type("sol", into=editor.text)
    app.type("One", into=editor.name)
    app.click("Save")
    assert Lists(app.store).words("One") == ["sol"]


def test_a_dropped_file_adds_to_a_list_and_a_bad_one_loses_nothing(app, picker, tmp_path):
    (tmp_path / "more.txt").write_text("Luna\nestrella", encoding="utf-16")
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\0\0\0\1" * 9 + b"\xff")
    editor = edit_sky(app, picker)
    app.drop(tmp_path / "more.txt", editor.text.viewport())
    app.drop(tmp_path / "photo.png", editor)
    assert editor.message.text().startswith("This is not a text file")
    app.type("Cielo", into=editor.name)
    app.click("Save")
    lists = Lists(app.store)
    assert (lists.names(), lists.words("Cielo")) == (["Cielo"], ["sol", "luna", "estrella"])


def test_a_dictionary_dropped_on_the_picker_is_kept_whole(app, picker, tmp_path):
    words = ["ñ" + "".join(letters) for letters in product("abcdefghi", repeat=4)]
    (tmp_path / "big.aff").write_text("SET ISO8859-1")
    (tmp_path / "big.dic").write_text("6561\n" + "/S\n".join(words), encoding="latin-1")
    app.drop(tmp_path / "big.dic", picker)
    assert app.dialog(ListEditor).text.isReadOnly()
    app.click("Save")
    assert Lists(app.store).words(picker.value()) == words


def test_what_stops_a_save_is_said_in_place(app, picker):
    editor = new_list(app)
    app.click("Save")
    assert editor.message.text() == "Give the list a name."
    app.type("Empty", into=editor.name)
    app.click("Save")
    assert editor.message.text() == "The list has no word that can be used."
    app.click("Cancel")
    assert app.front is app.page


def test_unsaved_words_are_not_thrown_away_without_asking(app, picker):
    editor = edit_sky(app, picker)
    app.type("mar", into=editor.text)
    app.press(Qt.Key.Key_Escape)
    app.click("Cancel")
    assert editor.isVisible()
    app.click("Cancel")
    app.click("Discard")
    assert app.front is app.page
    assert Lists(app.store).words("<i>Sky</i>") == ["sol", "luna"]


def test_deleting_a_list_goes_back_to_the_dictionary(app, picker):
    edit_sky(app, picker)
    app.click("Delete list")
    app.click("Delete")
    assert (picker.value(), Lists(app.store).names()) == ("", [])
    assert not app.buttons("Edit this list")


def paste(app, box, text):
    QGuiApplication.clipboard().setText(text)
    box.setFocus()
    app.press(Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)


def test_a_long_paste_is_read_like_a_file_and_never_laid_out(app, picker):
    editor = edit_sky(app, picker)
    lengths = []
    editor.text.textChanged.connect(lambda: lengths.append(len(editor.text.toPlainText())))
    paste(app, editor.text, "gato,perro," * 2000)
    assert editor.text.toPlainText() == "sol\nluna\ngato\nperro"
    assert len(editor.preview.rejected.rows) == 3998
    paste(app, editor.text, "gato," * 5000)
    assert editor.message.text() == "“Pasted text” adds no new word."
    assert max(lengths, default=0) < 100
    app.click("Save")
    assert Lists(app.store).words("<i>Sky</i>") == ["sol", "luna", "gato", "perro"]


def test_a_long_paste_replaces_the_selection_and_offers_its_columns(app, picker):
    editor = edit_sky(app, picker)
    editor.text.selectAll()
    paste(app, editor.text, "perro\tdog\ngato\tcat\n" * 1200)
    assert editor.text.toPlainText() == "perro\ndog\ngato\ncat"
    app.choose(editor.preview.columns, 1)
    assert editor.text.toPlainText() == "dog\ncat"
