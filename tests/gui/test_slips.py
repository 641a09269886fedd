"""No slip of a key or the mouse costs a game."""

from datetime import date

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from core.games.two_numbers.game import Phase
from core.play import challenge
from gui import catalog
from gui.play.report import ReportDialog
from gui.widgets.basics import Button
from tests.gui.endings import take_a_turn

TWO = ("Ana", "Pau")
GAMES = [entry.id for entry in catalog.ENTRIES if entry.is_game]


def enter_at(app, *milliseconds):
    """Press Enter as the system delivers it: to the window, with the time of each press."""
    for when in milliseconds:
        event = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier)
        event.setTimestamp(when)
        QApplication.sendEvent(app.front.window().windowHandle(), event)
        app.settle()


@pytest.mark.parametrize("game_id", GAMES)
def test_a_new_game_asks_before_it_replaces_one_in_progress(app, game_id):
    page = app.start(game_id, TWO)
    app.click("New game"), app.click("Play")
    game = page.game
    assert (app.front, page.stage.isVisible()) == (page, True)  # nothing had been played
    take_a_turn(game, 1)
    app.click("New game"), app.click("Play")
    assert "The game in progress (Ana, Pau) cannot be continued afterwards." in app.texts()
    app.type("\n")
    app.click("Cancel"), app.click("Back to the game")
    assert (page.game, game.over) == (game, False)
    app.click("New game"), app.click("Play"), app.click("Start a new game")
    assert page.game is not game


def test_a_daily_asks_too(app):
    game = app.start("picas-fijas").game
    app.type("012345\n")
    app.context.challenge_requested.emit("picas-fijas", "")
    app.click("Play")
    assert (app.game, app.front.windowTitle()) == (game, "Start a new game?")


def test_tab_changes_box_in_the_two_numbers(app):
    game = app.start("two-numbers").game
    app.type("\n40")
    app.press(Qt.Key.Key_Tab)
    app.type("5\n")
    assert game.answers[0][0].given == (40, 5)


@pytest.mark.parametrize(("game_id", "typed"), [("two-numbers", "\n40\n5"), ("series", "12")])
def test_a_stray_tab_before_enter_gives_nothing_up(app, game_id, typed):
    game = app.start(game_id).game
    app.type(typed)
    moves = len(game.log)
    while not isinstance(app.window.focusWidget(), Button):
        app.press(Qt.Key.Key_Tab)
    app.type("\n")
    assert len(game.log) == moves
    assert app.board.message.text().startswith("Press it again")
    app.type("\n")
    assert game.log[-1]["move"] in ("give_up", "skip")


@pytest.mark.parametrize(
    ("game_id", "typed", "move"),
    [("two-numbers", "\n40\n5", "answer"), ("series", "1", "answer"), ("casino", "1", "bet")],
)
def test_typing_on_after_a_tab_brings_enter_back_to_the_answer(app, game_id, typed, move):
    game = app.start(game_id).game
    if game_id == "casino":
        app.press(Qt.Key.Key_Right)
    app.type(typed)
    while not isinstance(app.window.focusWidget(), Button):
        app.press(Qt.Key.Key_Tab)
    app.type("0\n")
    assert game.log[-1]["move"] == move


def test_an_exclamation_mark_in_mid_number_does_not_end_the_series(app):
    game = app.start("series").game
    app.type("2!")
    assert not game.over
    app.type("!")
    assert game.over


def test_an_empty_enter_just_after_a_word_does_not_pass_the_rivals(app):
    game = app.start("scramble", TWO).game
    app.type(f"{game.round.tiles}\n\n")
    assert (game.turn, len(game.rounds)) == (1, 2)
    app.clock.advance(1)
    app.type("\n")
    assert len(game.rounds) == 3


@pytest.mark.parametrize(
    ("game_id", "typed"),
    [("two-numbers", "\n40\n5"), ("series", "7"), ("casino", ""), ("connect-four", "")],
)
def test_a_doubled_enter_makes_one_move(app, game_id, typed):
    game = app.start(game_id, TWO).game
    if game_id == "casino":
        game.bet("coin", "heads", 1), game.bet("coin", "heads", 1)
    app.type(typed)
    moves = len(game.log)
    enter_at(app, 1000, 1150)
    assert len(game.log) == moves + 1
    enter_at(app, 1400)
    assert len(game.log) == moves + 2


def test_under_a_screen_reader_keys_have_no_time_and_a_later_enter_still_counts(app):
    game = app.start("series").game
    app.type("7")
    enter_at(app, 0, 0)
    assert len(game.log) == 2
    app.clock.advance(1)
    enter_at(app, 0)
    assert len(game.log) == 3


def test_a_note_pressed_twice_at_once_is_a_yes(app):
    game = app.start("practice", kind="picas-fijas").game
    app.board.view.notepad.notes["0"].setFocus()
    enter_at(app, 1000, 1150)
    assert game.notes == {("0", None): "in"}


def test_a_doubled_enter_on_play_does_not_start_the_clock(app):
    app.open("two-numbers")
    enter_at(app, 1000, 1150)
    assert app.game.phase is Phase.READY


def test_a_doubled_enter_leaves_the_statistics_open(app):
    game = app.start("picas-fijas").game
    app.type(game.boards[0].secret)
    enter_at(app, 1000)
    dialog = app.dialog(ReportDialog)
    enter_at(app, 1150)
    assert (app.front, app.game) == (dialog, game)


def test_the_keys_do_not_spell_a_guess_at_a_shared_secret(app):
    app.start("picas-fijas", TWO, mode="shared")
    app.type("135790")
    assert all(key.isEnabled() for key in app.board.entry.keypad.keys.values())


@pytest.mark.parametrize(
    ("names", "left"), [(TWO, {"mode": "typed"}), (TWO[:1], {"reverse": True})]
)
def test_a_challenge_draws_the_secrets_whatever_was_played_last(app, names, left):
    page = app.start("picas-fijas", names, **left)
    app.context.challenge_requested.emit("picas-fijas", "")
    app.click("Play")
    if app.front is not page:
        app.click("Start a new game")
    daily = challenge.daily(page.model, date.today())
    assert challenge.code_of(page.game) == challenge.encode(page.model, daily.seed, {})
    assert left.items() <= page.setup_view.options.chosen().items()
