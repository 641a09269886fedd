import pytest
from PySide6.QtWidgets import QScrollArea

from core.storage import profiles
from gui import sound
from tests.gui.puzzles.playing import answer, solve


@pytest.fixture
def ana(app):
    profiles.save(app.store, profiles.Profile("Ana", "fox", 0, "9-12"))
    return app


def test_practice_follows_the_player_and_tells_of_a_level_gained(ana):
    app = ana
    game = app.start("practice", kind="series").game
    assert (game.puzzle.level, "Your level: 4" in app.texts()) == (4, True)
    solve(app)
    assert {"Up to level 5!", "Your level: 5"} <= {*app.texts()}
    app.click("Next puzzle")
    assert game.puzzle.level == 5
    answer(app, "0")
    assert game.puzzle.level < 5


def test_a_level_is_pinned_and_let_go(ana):
    app = ana
    game = app.start("practice", kind="series").game
    assert app.buttons("My level") == []
    app.click("Easier"), app.click("Easier")
    answer(app, "1")
    assert game.puzzle.level == 2
    app.click("My level")
    assert (game.puzzle.level, len(game.attempts)) == (4, 1)
    app.restart()
    assert app.open("practice").game.puzzle == game.puzzle


def test_a_pinned_level_is_not_left_for_the_next_player(ana):
    app = ana
    view = app.start("practice", level=9).setup_view
    app.click("New game"), app.seat(["Luis"])
    assert view.setup().options["level"] == 0
    assert view.kinds.buttons["series"].caption == "Level 2"


@pytest.mark.parametrize("language", ["es", "ca", "en"])
def test_the_setup_needs_no_scrolling(ana, language):
    ana.set(language=language)
    view = ana.open("practice").setup_view
    ana.click(view.more)
    for level in range(11):
        ana.choose(view.level, level)
        assert not view.findChild(QScrollArea).verticalScrollBar().isVisible()


def test_letters_hints_and_answers_sound_but_a_rebuilt_page_does_not(app, monkeypatch):
    played = []
    monkeypatch.setattr(sound, "play", played.append)
    game = app.start("practice", kind="millionaire").game
    app.type("?"), solve(app), app.click("Next puzzle")
    app.type("ABCD"[game.puzzle.answer - 1] + "\n")
    app.set(theme="dark")
    assert played == ["clue", "key", "right", "key", "miss"]
