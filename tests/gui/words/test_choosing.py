import pytest
from PySide6.QtCore import Qt

from core.words.lexicon import load
from core.words.lists import Lists
from core.words.themes import THEMES
from gui.words._choosing import ThemeCard
from gui.words.editor import ListEditor

GAMES = ["scramble", "word-search"]


def checked(view):
    return [name for name, each in view.findChild(ThemeCard).buttons.items() if each.isChecked()]


@pytest.mark.parametrize("game", GAMES)
def test_every_theme_is_in_view_and_the_arrows_walk_them(app, game):
    view = app.open(game).setup_view
    buttons = view.findChild(ThemeCard).buttons
    assert list(buttons) == ["", *THEMES]
    assert all(each.visibleRegion().boundingRect() == each.rect() for each in buttons.values())
    assert not view.grab().isNull()  # paints every picture
    buttons[""].setFocus()
    for arrow in (Qt.Key.Key_Right, Qt.Key.Key_Down):
        app.press(arrow)
    assert checked(view) == [view.setup().options["theme"]] == [list(THEMES)[5]]


@pytest.mark.parametrize("game", GAMES)
def test_a_list_of_ones_own_has_no_theme_until_one_is_clicked(app, game):
    Lists(app.store).save("mine", ["cat", "horse"])
    view = app.open(game).setup_view
    app.click("My own words")
    assert view.options.controls["list"].isVisible()
    app.choose(view.options.controls["list"], "mine")
    assert not {"theme", "difficulty"} & set(view.setup().options)
    app.click(view.more)
    assert checked(view) == []
    app.click(view.findChild(ThemeCard).buttons["sea"])
    assert (view.setup().options["list"], checked(view)) == ("", ["sea"])


def test_with_no_list_yet_my_own_words_opens_the_editor(app):
    app.open("word-search")
    app.click("My own words")
    assert app.dialog(ListEditor).text.toPlainText() == ""


def test_a_first_word_search_is_small_and_keeps_to_its_theme(app):
    view = app.open("word-search").setup_view
    assert view.setup().options["difficulty"] == 4
    app.click(view.presets.buttons[0])
    app.click(view.findChild(ThemeCard).buttons["animals"])
    app.click(view.start)
    app.until(lambda: app.page.stage)
    easy = {w.word for w in load("en", 1).graded if "animals" in w.themes and w.level <= 2}
    assert len({word.word for word in app.game.puzzle.words} & easy) == 6
    assert app.game.puzzle.rows == 8
