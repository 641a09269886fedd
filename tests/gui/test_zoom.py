"""Setups, boards and results grow with the window, and shrink back with it."""

import pytest
from PySide6.QtWidgets import QLabel, QScrollArea

from core.storage import profiles
from gui import theme
from gui.widgets.face import Face
from tests.gui.endings import play_to_the_end
from tests.gui.inspection import clipped, in_view

GAMES = [
    *("picas-fijas", "two-numbers", "millionaire", "scramble", "word-search", "series"),
    *("casino", "connect-four", "practice", "daily", "match"),
]
LARGE, SMALL = (1920, 1080), (1024, 640)


def resize(app, size):
    app.window.resize(*size)
    lay_out(app)


def lay_out(app):
    for _level in range(8):  # a change of size goes up one layout in each turn of the event loop
        app.settle()


def sizes(root):
    return {label: label.font().pixelSize() for label in in_view(root, QLabel) if label.text()}


def small_print(root):
    return [label.text() for label, size in sizes(root).items() if size < theme.SIZES["large"]]


def scrolls(root):
    return any(area.verticalScrollBar().maximum() for area in in_view(root, QScrollArea))


@pytest.mark.parametrize("game", GAMES)
def test_a_large_window_has_no_small_print_from_setup_to_result(app, game):
    resize(app, LARGE)
    setup = app.open(game).setup_view
    assert (small_print(setup), clipped(setup), scrolls(setup)) == ([], [], False)
    stage = app.start(game, ("Ana", "Luis")).stage
    assert (small_print(stage), clipped(stage), scrolls(app.window)) == ([], [], False)
    dialog = play_to_the_end(app)
    assert (small_print(dialog), clipped(dialog)) == ([], [])
    assert dialog.width() > SMALL[0]


@pytest.mark.parametrize("game", GAMES)
def test_a_board_comes_back_from_full_screen_as_it_was(app, game):
    stage = app.start(game, ("Ana", "Luis")).stage
    before = sizes(stage), stage.size(), stage.board.size()
    resize(app, LARGE)
    resize(app, SMALL)
    assert (sizes(stage), stage.size(), stage.board.size()) == before


def test_a_hidden_board_follows_the_window_when_it_is_shown(app):
    resize(app, LARGE)
    stage = app.start("series").stage
    app.open("home")
    resize(app, SMALL)
    app.open("series")
    lay_out(app)
    assert stage.bar.height() == 52
    assert not scrolls(app.window)


def test_a_short_result_needs_no_scrolling_in_a_large_window(app):
    resize(app, LARGE)
    app.start("daily")
    assert not scrolls(play_to_the_end(app))


def test_the_word_search_shows_all_its_options_in_the_smallest_window(app):
    view = app.open("word-search").setup_view
    app.click(view.more)
    assert not scrolls(view)


def test_the_scramble_keeps_its_letters_under_their_places(app):
    app.start("scramble")
    for size in (SMALL, LARGE):
        resize(app, size)
        slot, letter = app.board.slots.tile_area(0), app.board.rack.tile_area(0)
        assert (slot.left(), slot.width()) == (letter.left(), letter.width())


def test_boards_show_a_player_by_their_own_face(app):
    ana = profiles.save(app.store, profiles.Profile("Ana", "frog", 3))
    app.start("two-numbers", ("Ana", "Luis"))
    assert [face.profile for face in in_view(app.board, Face)] == [ana]
    app.start("millionaire", ("Ana", "Luis"))
    assert app.board.ladder.profiles[0] == ana
