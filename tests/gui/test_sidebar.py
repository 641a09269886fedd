"""The sidebar's groups, the room that it gives a board, and the full screen."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from core.i18n import LANGUAGES

CONTROL, LEFT = Qt.KeyboardModifier.ControlModifier, Qt.MouseButton.LeftButton


def listed(app):
    return [page_id for page_id, item in app.window.sidebar.items.items() if item.isVisible()]


def wholly_in_view(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def scrolls(app):
    return app.window.sidebar.findChild(QScrollArea).verticalScrollBar().maximum() > 0


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_does_not_scroll_as_first_opened_with_any_page_open(app, language):
    app.set(language=language)
    assert listed(app)[:5] == ["home", "daily", "practice", "match", "picas-fijas"]
    assert listed(app)[-3:] == ["connect-four", "records", "settings"]
    assert not scrolls(app)
    app.window.open_page("horoscope")
    app.settle()
    assert not scrolls(app)
    app.start("series")
    assert not scrolls(app)


def test_folds_are_remembered_and_never_hide_the_open_page(app):
    app.open("series")
    app.click(app.window.sidebar.headings["games"])
    app.click(app.window.sidebar.headings["arena"])
    puzzles = ["home", "daily", "practice", "match"]
    assert listed(app) == [*puzzles, "series", "classroom", "arena", "records", "settings"]
    app.restart()
    assert listed(app) == [*puzzles, "classroom", "arena", "records", "settings"]
    app.press(Qt.Key.Key_4, CONTROL)
    assert listed(app) == [*puzzles, "scramble", "classroom", "arena", "records", "settings"]


def test_unfolding_a_group_brings_all_of_it_into_view(app):
    app.click(app.window.sidebar.headings["tools"])
    assert scrolls(app)
    assert wholly_in_view(app.window.sidebar.items["horoscope"])
    assert wholly_in_view(app.window.sidebar.headings["tools"])
    assert wholly_in_view(app.window.sidebar.items["home"])
    assert wholly_in_view(app.window.mute)


def test_the_keyboard_folds_a_group_and_a_screen_reader_is_told(app):
    def after(key):
        app.press(key)
        return app.window.focusWidget().accessibleName()

    app.window.sidebar.items["home"].setFocus()
    assert after(Qt.Key.Key_Down) == "Puzzles: unfolded"
    assert after(Qt.Key.Key_Right) == "Puzzles: unfolded"
    assert after(Qt.Key.Key_Left) == "Puzzles: folded"
    assert after(Qt.Key.Key_Down) == "Games: unfolded"
    assert after(Qt.Key.Key_Space) == "Games: folded"
    assert after(Qt.Key.Key_Down) == "Tools: folded"
    assert after(Qt.Key.Key_Return) == "Tools: unfolded"
    assert after(Qt.Key.Key_Down) == "Calculator"


def test_play_takes_the_names_and_leaves_each_icon_where_it_was(app):
    def look():
        sidebar = app.window.sidebar
        return sidebar.width(), app.page.subtitle.isVisible(), sidebar.items["casino"].y()

    app.open("series")
    *_, place = before = look()
    app.start("series")
    assert look() == (56, False, place)
    app.set(theme="dark")
    assert look() == (56, False, place)
    app.click("New game")
    assert look() == before == (216, True, place)


def test_a_double_click_on_a_game_in_progress_does_not_reach_its_board(app, monkeypatch):
    stage, presses = app.start("word-search").stage, []
    monkeypatch.setattr(type(app.board.grid), "mouseDoubleClickEvent", lambda *_: presses.append(1))
    app.open("home")
    item = app.window.sidebar.items["word-search"]
    spot = item.mapTo(app.window, QPoint(item.width() - 5, 5))
    for _ in range(2):  # with a delay, QTest lets two clicks be a double one
        QTest.mouseClick(app.window.windowHandle(), LEFT, pos=spot, delay=1)
        app.settle()
    assert (stage.isVisible(), presses) == (True, [])
    spot += QPoint(30, 0)
    QTest.mouseDClick(app.window.windowHandle(), LEFT, pos=spot)
    assert presses == [1]


def test_the_numbered_shortcuts_keep_their_pages(app):
    pages = "home picas-fijas two-numbers millionaire scramble word-search series casino practice"
    keys = dict(zip("0123456789DR", f"{pages} connect-four daily records".split(), strict=True))
    for key, page_id in keys.items():
        app.press(Qt.Key[f"Key_{key}"], CONTROL)
        assert app.page.entry.id == page_id
    app.click(app.open("settings").hide_casino.box, QPoint(14, 16))
    app.press(Qt.Key.Key_8, CONTROL)
    assert app.page.entry.id == "practice"


def test_the_full_screen_by_keyboard_keeps_the_shortcuts_and_leaves_esc_to_the_page(app):
    app.start("two-numbers")
    app.press(Qt.Key.Key_F11)
    app.set(language="ca")
    assert app.window.isFullScreen()
    assert not app.window.menus.isVisible()
    app.press(Qt.Key.Key_N, CONTROL)
    assert not app.page.playing
    app.press(Qt.Key.Key_Escape)
    assert app.page.playing
    assert app.window.isFullScreen()
    app.press(Qt.Key.Key_Escape)
    assert not app.window.isFullScreen()
    assert app.window.menus.isVisible()


def test_the_full_screen_by_mouse_gives_back_a_maximised_window(app):
    app.window.showMaximized()
    app.click(app.button("Full screen", app.window))
    assert app.window.isFullScreen()
    app.click(app.button("Leave full screen", app.window))
    assert app.window.windowState() == Qt.WindowState.WindowMaximized


def test_the_mute_button_is_in_view_in_play_and_in_step_with_settings(app):
    app.start("series")
    assert wholly_in_view(app.window.mute)
    app.press(Qt.Key.Key_F11)
    assert wholly_in_view(app.window.mute)
    switch = app.open("settings").controls["sound"]
    app.click(app.button("Turn the sound off", app.window))
    assert not switch.value()
    app.choose_setting("sound", True)
    assert app.window.mute.accessibleName() == "Turn the sound off"
