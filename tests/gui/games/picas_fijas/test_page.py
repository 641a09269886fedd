import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea

from core.games.picas_fijas.board import Mark
from core.games.picas_fijas.model import PicasFijas
from core.play import challenge
from gui import theme
from tests.core.games.picas_fijas import oracle
from tests.gui.games.picas_fijas.playing import (
    GAME,
    ODD_NAME,
    PAIR,
    enter,
    figures,
    records,
    report,
    revealed,
    secrets,
    shown,
)


@pytest.mark.parametrize(
    ("solved_in", "rating"),
    [
        (5, "Acertó, Excelente"),
        (6, "Acertó, Aceptablemente"),
        (10, "Acertó, Aceptablemente"),
        (11, "Acertó, Bajo rendimiento"),
        (15, "Acertó, Bajo rendimiento"),
        (None, "No acertó. En otra oportunidad será"),
    ],
)
def test_a_game_alone_ends_in_its_rating(app, solved_in, rating):
    app.set(language="es")
    app.start(GAME)
    (secret,) = secrets(app)
    guesses = (
        [*oracle.misses(secret, solved_in - 1), secret] if solved_in else oracle.misses(secret, 15)
    )
    for guess in guesses:
        enter(app, guess)
    dialog = report(app)
    assert (dialog.headline.text(), revealed(dialog)) == (rating, [secret])
    assert dialog.figure("Turnos jugados", 0) == str(len(guesses))
    picas = sum(oracle.clue(secret, guess).picas for guess in guesses) / len(guesses)
    assert dialog.figure("Picas por turno", 0) == f"{picas:.2f}".replace(".", ",")
    assert records(app) == [(solved_in, None, 0)]


def test_typed_secrets_are_hidden_and_the_figures_add_up(app):
    app.start(GAME, PAIR, mode="typed")
    entry = app.board.entry
    app.click_digits(entry.keypad, "1234")
    assert entry.tiles.texts() == ["•"] * 4 + [""] * 2
    assert all(key.isEnabled() for key in entry.keypad.keys.values())
    app.click(entry.keypad.keys["2"])
    assert app.board.message.text().startswith("That digit is repeated")
    app.click("Show or hide the digits")
    assert entry.tiles.texts()[:4] == list("1234")
    enter(app, "56")
    app.click_digits(entry.keypad, "395286")
    assert entry.tiles.texts() == ["•"] * 6
    app.click("Hide it")

    enter(app, "123596")
    assert app.board.message.text() == "Ana, 123596: 1 fija, 4 picas."
    for guess in ("789012", "395286", "654321"):
        enter(app, guess)
    assert app.board.message.text() == f"Ana wins! {ODD_NAME} may play on for a rating."
    enter(app, "123456")
    dialog = report(app)
    assert (dialog.headline.text(), revealed(dialog)) == ("Ana wins!", ["395286", "123456"])
    assert figures(dialog, 0) == ["2", "2.00", "3.50"]
    assert figures(dialog, 1) == ["3", "2.67", "2.00"]
    assert [value for _label, value in dialog.report.facts] == ["5", "2.40", "2.60"]
    assert ODD_NAME in app.texts()
    assert "Challenge code" not in app.texts()


def test_a_round_is_completed_and_the_other_player_opens_the_rematch(app):
    app.start(GAME, PAIR)
    first, second = secrets(app)
    enter(app, first)
    assert app.board.message.text() == f"Ana has found it! {ODD_NAME} has one attempt to draw."
    assert not app.buttons("Finish now")
    enter(app, second)
    assert report(app).headline.text() == f"Ana and {ODD_NAME} tie!"
    assert records(app) == [(1, "draw", 0), (1, "draw", 0)]
    app.click("Rematch")
    enter(app, "012345")
    assert [len(history.rows) for history in app.board.histories] == [0, 1]


def test_the_loser_may_stop(app):
    app.start(GAME, PAIR)
    enter(app, "012345")
    enter(app, secrets(app)[1])
    app.click("Finish now")
    dialog = report(app)
    assert dialog.headline.text() == f"{ODD_NAME} wins!"
    assert dialog.report.verdicts == ["Not solved. Better luck next time", "Solved, Excellent"]


def test_the_clues_of_whoever_plays_on_and_of_the_computer_are_said_in_words(app):
    app.start(GAME, ("Ana", "Luis"), mode="typed")
    for number in ("395286", "123456", "123456", "012345", "123596"):
        enter(app, number)
    assert app.board.message.text() == "Luis, 123596: 1 fija, 4 picas."
    app.start(GAME, opponent="expert", mode="each")
    enter(app, "012345")
    assert f"Computer, {app.board.histories[1].rows[0].digits}: " in app.board.message.text()


def test_the_notepad_says_what_a_click_did(app):
    app.start(GAME)
    app.click("7: not marked")
    assert app.board.message.text().startswith("Notepad: you think the 7 is out.")
    app.click("7: marked as out")
    assert app.board.message.text().startswith("Notepad: you think the 7 is in.")


@pytest.mark.parametrize("digits", [3, 6, 8])
def test_all_fifteen_attempts_of_two_players_stay_in_view(app, digits):
    app.set(language="ca")
    app.start(GAME, PAIR, digits=digits)
    guesses = [each for each in oracle.misses(secrets(app)[0], 16) if each != secrets(app)[1]]
    for guess in guesses[:14]:
        app.game.guess(guess)
        app.game.guess(guess)
    app.settle()
    areas = [history.findChild(QScrollArea) for history in app.board.histories]
    assert [area.verticalScrollBar().maximum() for area in areas] == [0, 0]


def test_nothing_on_the_screen_gives_a_shared_secret_away(app):
    app.start(GAME, PAIR, mode="shared")
    secret = secrets(app)[0]
    ana, rival = app.board.histories
    app.click_digits(app.board.entry.keypad, secret)
    assert app.board.entry.tiles.texts() == ["•"] * 6
    app.click("Check")
    assert shown(ana) == [("••••••",)]
    assert not any("ound" in text or secret in text for text in app.texts())
    enter(app, "012345")
    assert shown(ana) == [("••••••", 6, 0)]
    assert shown(rival) == [tuple(oracle.clue(secret, "012345"))]
    assert secret not in " ".join([*app.texts(), ana.accessibleDescription()])
    enter(app, secret)
    dialog = report(app)
    assert (dialog.headline.text(), revealed(dialog)) == ("Ana wins!", [secret])
    assert shown(ana) == [(secret, 6, 0)]


def test_bad_guesses_are_explained_and_cost_nothing(app):
    app.start(GAME)
    board, keypad = app.board, app.board.entry.keypad
    enter(app, "012")
    assert board.message.text() == "The number needs 6 digits, and this has 3."
    assert [digit for digit, key in keypad.keys.items() if not key.isEnabled()] == ["1", "2", "0"]
    app.type("1")
    assert board.message.text().startswith("The 1 is repeated")
    app.click(keypad.erase_key)
    assert keypad.keys["2"].isEnabled()
    app.type("23456")
    assert board.message.text().startswith("The number already has its 6 digits.")
    app.type("\n012345\n")
    assert board.message.text().startswith("012345 has been tried already")
    assert len(board.histories[0].rows) == 1
    assert "Attempt 2 of 15" in app.texts()


def test_the_numpad_plays_a_short_game(app):
    app.start(GAME, digits=3, attempts=3)
    numpad = Qt.KeyboardModifier.KeypadModifier
    app.type("0")
    app.press(Qt.Key.Key_Backspace)
    for digit in secrets(app)[0]:
        app.press(Qt.Key(ord(digit)), numpad)
    app.press(Qt.Key.Key_Enter, numpad)
    assert report(app).headline.text() == "Solved, Excellent"


def test_each_player_has_a_notepad_that_outlasts_a_restart_and_a_new_language(app, clock):
    app.start(GAME, PAIR)
    app.click("7: not marked")
    app.click("3: not marked")
    app.click("3: marked as out")
    clock.advance(65)
    enter(app, "012345")
    assert app.buttons("7: not marked")
    enter(app, "023456")
    rows = list(map(shown, app.board.histories))
    app.restart()
    app.open(GAME)
    app.set(language="ca", theme="dark")
    assert list(map(shown, app.board.histories)) == rows
    marks = {digit: note.mark for digit, note in app.board.notepad.notes.items()}
    assert marks == dict.fromkeys("0123456789", Mark.NONE) | {"7": Mark.OUT, "3": Mark.IN}
    assert {"1:05", "Intent 2 de 15"} <= set(app.texts())


@pytest.mark.parametrize(
    ("strength", "mode"), [("beginner", "each"), ("intermediate", "shared"), ("expert", "typed")]
)
def test_a_whole_game_against_the_computer(app, strength, mode):
    app.start(GAME, opponent=strength, mode=mode, digits=4, attempts=30)
    if mode == "typed":
        enter(app, "3952")
    wrong = iter(oracle.misses(secrets(app)[0], 30))
    while app.game.winner is None:
        enter(app, next(wrong))
    enter(app, secrets(app)[0])
    dialog = report(app)
    assert dialog.headline.text() == "Computer wins!"
    rows = shown(app.board.histories[1])
    assert rows == [tuple(oracle.clue(secrets(app)[1], row[0])) for row in rows]
    assert dialog.figure("Turns played", 1) == str(len(rows))
    assert records(app) == [(len(rows) + 1, "loss", 0)]


def test_a_beaten_computer_plays_on_and_opens_the_rematch(app):
    app.start(GAME, opponent="expert")
    enter(app, secrets(app)[0])
    dialog = report(app)
    assert dialog.headline.text() == "Ana wins!"
    assert dialog.report.verdicts[1].startswith("Solved")
    app.click("Rematch")
    assert [len(history.rows) for history in app.board.histories] == [0, 1]


def test_the_computer_waits_out_a_pause_and_nobody_can_play_its_turn(app):
    app.start(GAME, opponent="beginner")
    app.page.toggle_pause()
    app.game.guess("012345")
    app.settle()
    app.board.entry.submitted.emit("023456")
    assert app.board.message.text() == "One moment: it is the computer's turn."
    assert app.game.boards[1].clues == []
    theme.choose(theme.current(), animated=True)
    app.click("Resume")
    app.until(lambda: len(app.board.histories[1].rows) == 1)


def test_a_code_deals_its_own_options_but_never_a_typed_secret(app):
    code = challenge.encode(PicasFijas, 31415, {"digits": 4, "attempts": 10})
    assert app.start(GAME, PAIR, code, mode="typed").game.mode == "each"
    app.start(GAME, PAIR, code, mode="shared")
    assert "Attempt 1 of 10" in app.texts()
    assert challenge.code_of(app.game) == code


@pytest.mark.parametrize("language", ["es", "ca"])
def test_the_fullest_board_fits_the_smallest_window_under_a_banner(app, language):
    app.set(language=language)
    app.start(GAME, (ODD_NAME, "W" * 30), mode="shared", digits=8, attempts=30)
    for guess in [*oracle.misses(secrets(app)[0], 55), secrets(app)[0]]:
        app.game.guess(guess)
    app.settle()
    size = app.window.minimumSizeHint()
    assert size.width() <= 1024
    assert size.height() <= 640 - 50
    assert not app.board.grab().isNull()


def test_the_page_opens_without_numpy():
    code = "import sys, gui.games.picas_fijas.page; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
