import socket

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from core.arena import protocol
from core.storage import records
from gui.arena.service import service_of
from gui.play.report import ReportDialog
from tests.core.arena.plain_four import DRAWN_GAME

ODD_NAME = "<b>Ñandú</b> & O'Hara"
FRIENDS = ("Ana", ODD_NAME)


def click_columns(app, moves, wait=True):
    grid = app.board.grid
    for move in moves:
        app.click(grid, grid.centre(int(move) - 1, 2).toPoint(), wait)


def test_two_friends_play_to_the_statistics_and_the_records(app, clock):
    app.start("connect-four", FRIENDS)
    click_columns(app, "4")
    clock.advance(7)
    click_columns(app, "455362")
    dialog = app.dialog(ReportDialog)
    assert dialog.headline.text() == "Ana wins!"
    assert "Ana had two threats at once, and only one can be blocked." in app.texts()
    assert [dialog.figure("Discs", seat) for seat in (0, 1)] == ["4", "3"]
    assert (dialog.figure("Threats blocked", 1), dialog.figure("Time", 1)) == ("1", "0:07")
    assert records.head_to_head(app.store, "Ana", ODD_NAME) == {"connect-four": (1, 0, 0)}

    app.click("Rematch")
    click_columns(app, "1122334")
    assert app.dialog(ReportDialog).headline.text() == f"{ODD_NAME} wins!"
    assert "Ana could have blocked the threat in column 4." in app.texts()


def test_a_full_board_is_a_draw(app):
    app.start("connect-four", FRIENDS)
    app.type(DRAWN_GAME)
    assert app.dialog(ReportDialog).headline.text() == f"Ana and {ODD_NAME} tie!"


def test_arrows_and_digits_play_and_a_refusal_is_explained(app):
    app.start("connect-four", FRIENDS)
    for key in (Qt.Key.Key_Left, Qt.Key.Key_Return, Qt.Key.Key_Right, Qt.Key.Key_Space):
        app.press(key)
    app.type("444444")
    assert app.game.grid.moves == "3444444"
    assert "Column 4 is full." in app.texts()
    app.type("9")
    assert "A move is the number of a column, from 1 to 7." in app.texts()


def test_the_second_half_of_a_double_click_plays_nothing(app):
    app.start("connect-four", FRIENDS)
    grid = app.board.grid
    point = grid.mapTo(app.window, grid.centre(0, 0).toPoint())
    QTest.mouseDClick(app.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    app.settle()
    assert app.game.grid.moves == "1"


def test_a_hint_names_the_threat_and_outlasts_a_restart_and_a_new_language(app):
    app.start("connect-four", FRIENDS)
    click_columns(app, "17273")
    app.click("Hint")
    assert "Your rival has three and wins in column 4. Block it!" in app.texts()
    app.restart()
    app.open("connect-four")
    app.set(language="ca")
    assert "El teu rival en té tres i guanya a la columna 4. Bloqueja-la!" in app.texts()
    assert app.board.grid.hint.cells == ((3, 0),)
    click_columns(app, "74")
    assert app.board.grid.hint is None
    assert [each.helped for each in app.game.result().standings] == [False, True]


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_a_built_in_bot_plays_a_whole_game_and_opens_the_rematch(app, level):
    app.start("connect-four", opponent=level)
    while not app.game.over:
        click_columns(app, app.game.grid.legal_moves[0])
    assert app.dialog(ReportDialog).headline.text() == f"Bot ({level.title()}) wins!"
    assert records.variants(app.store) == [("connect-four", f'{{"opponent": "{level}"}}')]
    app.click("Rematch")
    assert (len(app.game.grid.moves), app.game.turn) == (1, 0)


def test_the_hard_bot_waits_through_a_pause_and_a_restart(app):
    app.start("connect-four", opponent="hard")
    app.board.grid.picked.emit(4)
    app.board.grid.picked.emit(5)
    assert "Wait for Bot (Hard) to move." in app.texts()
    app.page.toggle_pause()
    app.settle()
    assert app.game.grid.moves == "4"
    app.restart()
    app.open("connect-four")
    assert len(app.game.grid.moves) == 2
    app.click("Take back")
    assert app.game.grid.moves == ""


def test_a_connected_bot_cannot_be_chosen_while_there_is_none(app):
    view = app.open("connect-four").setup_view
    app.click("Connected")
    app.click("Play")
    assert view.message.text().startswith("No bot is connected.")


@pytest.fixture
def student(app, monkeypatch):
    """A student's bot in the lobby, played by the test, and a game against it."""
    monkeypatch.setattr(protocol, "DEFAULT_PORT", 0)
    monkeypatch.setattr(protocol, "DEFAULT_MOVE_MS", 60_000)
    service = service_of(app.context)
    service.open_lobby(to_network=False)
    with (
        socket.create_connection(("127.0.0.1", service.state.port), 60) as link,
        link.makefile("rwb", buffering=0) as lines,
    ):
        lines.write(f"HELLO 1 {service.state.code or '-'} <i>Team 3\n".encode())
        assert lines.readline().startswith(b"WELCOME")
        app.until(service.free_bots)
        app.start("connect-four", opponent="bot:<i>Team 3")
        yield lines


def answer(app, student, move):
    _turn, number, _ms, moves = student.readline().decode().split()
    student.write(f"MOVE {number} {move}\n".encode())
    app.settle()
    return moves


def test_a_connected_bot_plays_is_asked_again_after_a_fault_and_hears_the_result(app, student):
    click_columns(app, "1", wait=False)
    assert answer(app, student, 9) == "1"
    assert app.board.message.text().startswith("<i>Team 3 played “9”")
    assert not app.page.stage.bar.seats[1].to_move
    app.click("Ask again", wait=False)
    assert app.page.stage.bar.seats[1].to_move
    assert answer(app, student, 7) == "1"
    for move in "23":
        click_columns(app, move, wait=False)
        answer(app, student, 7)
    click_columns(app, "4")
    assert app.game.grid.moves == "1727374"
    assert app.dialog(ReportDialog).headline.text() == "Ana wins!"
    assert student.readline().startswith(b"RESULT loss")


def test_a_move_that_was_taken_back_is_not_answered(app, student):
    click_columns(app, "1", wait=False)
    app.click("Take back", wait=False)
    click_columns(app, "2", wait=False)
    for move in (6, 7):
        number = student.readline().split()[1].decode()
        student.write(f"MOVE {number} {move}\n".encode())
    app.settle()
    assert app.game.grid.moves == "27"


def test_a_game_against_a_bot_that_has_gone_is_kept_and_says_so(app, student):
    click_columns(app, "1", wait=False)
    app.restart()
    app.open("connect-four")
    assert app.game.grid.moves == "1"
    assert "<i>Team 3 is not in the lobby of the Bot Championship." in app.texts()
    assert app.buttons("Ask again")
