import pytest

from core.words.lists import Lists
from gui.words.editor import ListEditor
from tests.gui.games.word_search.test_page import click_ends

GLOSSARY = {"isla": "Tierra en el mar; hay islas grandes", "meseta": "Llanura alta"}
CLUES = {"isla": "Tierra en el mar; hay ___ grandes", "meseta": "Llanura alta"}


def new_list(app, game="scramble"):
    app.open(game)
    app.click("My own words")
    editor = app.dialog(ListEditor)
    app.type("Geo", into=editor.name)
    return editor


def play(app, game):
    Lists(app.store).save("Geo", list(GLOSSARY), definitions=GLOSSARY)
    view = app.open(game).setup_view
    app.click("My own words")
    app.choose(view.options.controls["list"], "Geo")
    app.click("Play")


def test_a_glossary_is_pasted_saved_and_edited(app):
    editor = new_list(app)
    editor.text.insertPlainText("1. isla - tierra con agua\n2. meseta - llanura alta")
    app.until(editor.preview.cards.isVisible)
    assert editor.preview.cards.rows == [("isla", "tierra con agua"), ("meseta", "llanura alta")]
    app.click("Save")
    app.click("Edit this list")
    editor = app.dialog(ListEditor)
    assert editor.text.toPlainText() == "isla: tierra con agua\nmeseta: llanura alta"
    editor.text.setPlainText("cabo\nisla: tierra con agua\nmeseta: llano, altiplano")
    app.click("Save")
    lists = Lists(app.store)
    assert lists.words("Geo") == ["cabo", "isla", "meseta"]
    assert lists.definitions("Geo") == {"isla": "tierra con agua", "meseta": "llano, altiplano"}


def test_a_doubtful_file_says_so_and_is_read_the_other_way(app, tmp_path):
    (tmp_path / "pets.txt").write_text("perro\tdog\ngato\tcat", encoding="utf-8")
    editor = new_list(app)
    app.drop(tmp_path / "pets.txt", editor)
    assert "more than one way" in editor.message.text()
    app.choose(editor.preview.reading, "reversed")
    assert editor.text.toPlainText() == "dog: perro\ncat: gato"
    app.click("Save")
    assert Lists(app.store).definitions("Geo") == {"dog": "perro", "cat": "gato"}


def test_a_word_that_cannot_be_used_is_named_before_a_hurried_save(app):
    editor = new_list(app)
    editor.text.insertPlainText("sol\nr2d2")
    editor._save_once_seen()  # a click would wait for the pause in typing
    app.settle()
    assert Lists(app.store).names() == []
    assert editor.message.text() == "Look at these first, then press Save again: r2d2."
    app.click("Save")
    assert Lists(app.store).words("Geo") == ["sol"]


def test_the_word_search_shows_clues_until_their_words_are_found(app):
    play(app, "word-search")

    def listed():
        return [app.board.words.item(n).text() for n in range(2)]

    assert listed() == ["1. Llanura alta (6)", f"2. {CLUES['isla']} (4)"]
    app.click("Hint")
    assert app.board.message.text().startswith("Word 2 starts at row")
    click_ends(app, *app.game.puzzle.words[0].ends)
    Lists(app.store).delete("Geo")
    app.restart()
    app.open("word-search")
    assert listed() == ["1. MESETA: Llanura alta", f"2. {CLUES['isla']} (4)"]
    assert not app.board.grab().isNull()


def test_the_scramble_shows_each_words_clue_even_once_its_list_is_gone(app):
    play(app, "scramble")
    assert app.board.clue.text() == CLUES[app.game.round.word]
    Lists(app.store).delete("Geo")
    app.restart()
    app.open("scramble")
    app.game.pass_word()
    assert {played.word: played.clue for played in app.game.rounds} == CLUES


@pytest.mark.parametrize("game", ["scramble", "word-search"])
def test_only_a_list_with_definitions_offers_clues(app, game):
    Lists(app.store).save("Geo", list(GLOSSARY), definitions=GLOSSARY)
    Lists(app.store).save("Sky", ["sol"])
    view = app.open(game).setup_view
    app.click("My own words")
    switch = view.options.controls["clues"]
    assert not switch.isVisible()
    for name, offered in (("Geo", True), ("Sky", False)):
        app.choose(view.options.controls["list"], name)
        assert (switch.box.isEnabled(), view.setup().options["clues"]) == (offered, offered)
