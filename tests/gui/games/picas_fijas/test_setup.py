import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from core.games.picas_fijas.model import PicasFijas
from core.play import challenge
from tests.gui import inspection
from tests.gui.games.picas_fijas.playing import GAME


def chosen(view):
    return [button.text() for button in view.presets.buttons if button.isChecked()]


def test_classic_is_offered_first_with_few_words(app):
    view = app.open(GAME).setup_view
    assert chosen(view) == ["Classic"]
    assert not view.options.isVisible()
    assert not view.puzzle.isVisible()
    assert len(" ".join(app.texts(view)).split()) <= 20
    app.click("Classic")
    assert chosen(view) == ["Classic"]
    app.click("Play")
    assert (app.game.length, app.game.limit) == (6, 15)


@pytest.mark.parametrize(("name", "digits"), [("Easy", 3), ("Hard", 8)])
def test_a_preset_is_played_and_remembered(app, name, digits):
    app.open(GAME)
    app.click(name)
    app.click("Play")
    assert (app.game.length, app.game.limit) == (digits, 15)
    app.restart()
    assert chosen(app.open(GAME).setup_view) == [name]


def test_a_double_click_plays_at_once(app):
    app.open(GAME)
    app.click("Easy")
    QTest.mouseDClick(app.button("Easy"), Qt.MouseButton.LeftButton)
    assert app.game.length == 3


def test_a_folded_option_that_is_not_the_usual_one_is_named(app):
    app.start(GAME, digits=4, opponent="expert")
    app.restart()
    app.open(GAME).new_game()
    view = app.page.setup_view
    assert (view.folded, chosen(view)) == (True, [])
    assert "Opponent: Computer: expert  ·  Digits: 4" in app.texts()
    app.click("Easy")
    assert "Opponent: Computer: expert" in app.texts()


def test_a_challenge_unfolds_the_options_and_locks_the_presets(app):
    page = app.open(GAME)
    view = page.setup_view
    app.click("Hard")
    page.offer_challenge(challenge.encode(PicasFijas, 7, {"digits": 3, "attempts": 15}))
    app.settle()
    assert view.puzzle.code.isVisible()
    assert chosen(view) == ["Easy"]
    assert not any(button.isEnabled() for button in (*view.presets.buttons, view.more))
    assert inspection.clipped(page) == []
    app.choose(view.puzzle.source, "random")
    assert chosen(view) == ["Hard"]
