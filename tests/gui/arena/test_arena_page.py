"""The championship's page, with bots on real loopback sockets."""

import socket
import threading
from contextlib import suppress
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from core import network
from core.arena import protocol
from core.arena.championship import Championship, Plan, stored_plans
from core.arena.reasons import Fault
from core.storage import backup
from gui.arena import lobby
from gui.arena.replay import ReplayDialog
from tests.core.arena.test_bracket import play_out
from tests.gui import inspection

ODD_NAME = "<b>Ñandú</b> & O'Hara"


@pytest.fixture(autouse=True)
def patient_judge(monkeypatch):
    monkeypatch.setattr(protocol, "DEFAULT_PORT", 0)
    monkeypatch.setattr(protocol, "DEFAULT_MOVE_MS", 60_000)
    monkeypatch.setattr(lobby, "_MOVE_MS", (200, 60_000))


class Bot(threading.Thread):
    """Always plays one column, and stops answering after `moves` until it is released."""

    def __init__(self, port, name, column, code="-", moves=None):
        super().__init__(daemon=True)
        self.column, self.left, self.lines = column, moves, []
        self.released = threading.Event()
        self.socket = socket.create_connection(("127.0.0.1", port))
        self.socket.sendall(f"HELLO 1 {code} {name}\n".encode())
        self.start()

    def run(self):
        with suppress(OSError), self.socket, self.socket.makefile(encoding="utf-8") as lines:
            for words in map(str.split, lines):
                self.lines.append(words)
                if words[0] == "TURN":
                    if self.left == 0:
                        self.released.wait(120)
                    elif self.left:
                        self.left -= 1
                    self.socket.sendall(f"MOVE {words[1]} {self.column}\n".encode())


def gather(app, columns, moves=None):
    page = app.open("arena")
    page.service.set_pace("fast")
    app.click("Open the lobby")
    port = int(dict(page.lobby.banner.fields)["Port"])
    bots = {name: Bot(port, name, column, moves=moves) for name, column in columns.items()}
    app.until(lambda: len(page.lobby.roster.seats) == len(bots))
    app.until(lambda: all(bot.lines for bot in bots.values()))
    return page, bots


def finish(app):
    app.until(lambda: app.page.championship.podium.isVisible())
    return app.page.championship.podium.names


def assert_tidy(app):
    needed = app.window.minimumSizeHint()
    assert needed.width() <= 1024
    assert needed.height() <= 640
    front = app.front
    assert inspection.clipped(front) + inspection.unnamed(front) + inspection.rich(front) == []


def test_opening_the_page_starts_nothing(app):
    app.open("arena")
    assert "judge" not in [thread.name for thread in threading.enumerate()]
    assert app.page.service.free_bots() == []


def test_a_championship_from_the_lobby_to_the_podium_replay_and_export(app, tmp_path):
    page, bots = gather(app, {"Ana": 1, ODD_NAME: 0})
    assert dict(page.lobby.banner.fields)["Address, only on this computer"] == "127.0.0.1"
    assert "2 bots" in app.texts()
    app.press(Qt.Key.Key_Return)
    assert finish(app) == ["Ana", ODD_NAME]
    assert "Ana wins the championship!" in app.texts()
    bots[ODD_NAME].join(60)
    assert bots[ODD_NAME].lines[-1] == ["BYE", "2"]

    app.click("Games")
    table = page.championship.games.table
    assert sorted(table.texts(row)[3] for row in (0, 1)) == [
        "0–1 · illegal move",
        "1–0 · illegal move",
    ]
    app.click("Replay")
    assert any(text.startswith(f"{ODD_NAME} played “0”") for text in app.texts())
    app.click("Close")

    app.click("Export CSV")
    app.pick_file(tmp_path / "results.csv")
    app.until((tmp_path / "results.csv").exists)
    assert (tmp_path / "results.csv").read_text("utf-8-sig").count("illegal") == 2


def test_a_replay_steps_by_mouse_and_keys_and_plays_by_itself(app):
    page, _bots = gather(app, {"Ana": 1, "Luis": 2})
    app.click("Start")
    finish(app)
    app.click("Bracket")
    bracket = page.championship.bracket
    app.click(bracket, bracket.boxes()[0].center().toPoint())
    board = app.dialog(ReplayDialog).board
    whole = board.grid.moves
    assert whole in ("1212121", "2121212")
    app.click("Previous move")
    app.press(Qt.Key.Key_Left)
    assert (board.grid.moves, board.caption) == (whole[:5], "Move 5 of 7")
    app.click("Play")
    app.until(lambda: board.grid.moves == whole)
    app.press(Qt.Key.Key_Home)
    assert board.grid.moves == ""
    app.click("2")
    assert (len(board.grid.moves), board.grid.moves[0], board.first_seat) == (7, whole[1], 1)
    app.click("Close")
    bracket.setFocus()
    app.press(Qt.Key.Key_Return)
    assert app.dialog(ReplayDialog).board.grid.moves == whole


@pytest.mark.parametrize("language", ["es", "ca"])
def test_live_boards_outlast_a_change_of_language_and_every_screen_fits(app, language):
    page, bots = gather(app, {"Ana": 1, "Luis": 2, "Eva": 3, ODD_NAME: 4}, moves=2)
    app.set(language=language)
    assert_tidy(app)
    app.click(app.page.lobby.start)
    app.set(theme="dark")
    view = app.page.championship
    app.until(lambda: [len(board.grid.moves) for board in view.wall.boards] == [4, 4])
    assert {name for board in view.wall.boards for name in board.match.bots} == set(bots)
    assert_tidy(app)
    app.choose(view.pace, "slow")
    assert app.page.service is page.service
    app.choose(view.pace, "fast")
    for bot in bots.values():
        bot.released.set()
    assert len(finish(app)) == 3
    for tab in ("podium", "bracket", "games"):
        app.choose(view.tabs, tab)
        assert_tidy(app)
    view.replay(0)
    app.dialog(ReplayDialog)
    assert_tidy(app)


def test_closing_the_app_in_mid_championship_loses_no_game(app):
    page, bots = gather(app, {"Ana": 1, "Luis": 2}, moves=5)
    app.click("Start")
    app.until(lambda: len(page.service.state.bracket.matches[0].games) == 1)
    [first] = page.service.state.bracket.matches[0].games
    app.restart()
    app.open("arena")
    assert "The last championship was not finished." in app.texts()
    app.set(language="es")
    assert_tidy(app)
    app.set(language="en")
    page = app.page
    app.click("Resume")
    port = page.service.state.port
    Bot(port, "Ana", 1, bots["Ana"].lines[0][1])
    app.until(lambda: "Back: 1 of 2" in app.texts())
    assert_tidy(app)
    Bot(port, "Luis", 2, bots["Luis"].lines[0][1])
    finish(app)
    games = page.service.state.bracket.matches[0].games
    assert (games[0], games[1].sides, games[1].reason.code) == (first, first.sides[::-1], "won")
    for bot in bots.values():
        bot.released.set()


def test_a_stopped_championship_goes_on_without_the_missing_and_can_be_deleted(app):
    page, bots = gather(app, {"Ana": 1, "Luis": 2}, moves=0)
    app.click("Round robin")
    app.click("Start")
    app.click("Stop")
    app.click("Stop")
    app.click("Close")
    app.click("See or resume")
    assert "This championship was stopped. Its finished games are saved." in app.texts()
    app.click("Resume")
    Bot(page.service.state.port, "Luis", 2, bots["Luis"].lines[0][1])
    app.until(lambda: "Back: 1 of 2" in app.texts())
    app.click("Go on without them")
    assert finish(app) == ["Luis", "Ana"]
    app.click("Table")
    assert page.championship.bracket.standings == [("Luis", 1, 1), ("Ana", 1, 0)]
    app.click("Close")
    assert app.buttons("Resume") == []
    app.click("Delete")
    app.click("Delete")
    assert (stored_plans(app.store), app.buttons("See or resume")) == ([], [])
    for bot in bots.values():
        bot.released.set()


def test_the_podium_shows_when_a_resumed_championship_ends_unseen(app):
    plan = Plan("connect-four", "knockout", 1000, 1, {"Ana": "a", "Luis": "b"}, {}, "127.0.0.1", 0)
    championship, page = Championship(app.store, plan), app.open("arena")
    page.service.review(championship)
    play_out(championship.bracket)
    page.service.review(championship)
    app.settle()
    assert page.championship.podium.isVisible()


def test_the_lobby_says_who_was_refused_and_removes_a_bot(app):
    page, bots = gather(app, {"Ana": 1})
    assert not page.lobby.start.isEnabled()
    Bot(page.service.state.port, "ANA", 1)
    app.until(lambda: "ANA could not join. The name “ANA” is in use." in page.lobby.message.text())
    app.click(page.lobby.roster, page.lobby.roster.boxes()[0].center().toPoint())
    app.click("Remove")
    bots["Ana"].join(60)
    assert bots["Ana"].lines[-1][:2] == ["ERROR", "removed"]
    assert "0 bots" in app.texts()


def test_built_in_bots_join_and_play_up_to_their_limit(app, monkeypatch):
    monkeypatch.setattr(lobby, "MOST_BUILT_IN", 2)
    page, _bots = gather(app, {})
    app.click("Easy")
    app.click("Easy")
    assert not app.button("Hard").isEnabled()
    app.until(page.lobby.start.isEnabled)
    assert len(page.service.state.connected) == 2
    app.click("Start")
    assert sorted(finish(app)) == ["Bot Easy 1", "Bot Easy 2"]
    assert not any(game.forfeited for game in page.service.state.bracket.matches[0].games)


def test_start_waits_for_a_built_in_bot_that_is_on_its_way(app):
    page, _bots = gather(app, {"Ana": 1, "Luis": 2})
    assert page.lobby.start.isEnabled()
    page.lobby.show_state(replace(page.service.state, levels={"Bot Hard 1": "hard"}))
    assert not page.lobby.start.isEnabled()


def test_a_bot_in_the_lobby_can_be_asked_for_a_move(app):
    page, bots = gather(app, {"Ana": 5}, moves=1)
    assert page.service.free_bots() == ["Ana"]
    assert page.service.ask("Ana", "44").result(60) == "5"
    pending = page.service.ask("Ana", "4454")
    app.click("Close the lobby")
    app.click("Close the lobby")
    for answer in (pending, page.service.ask("Ana", "")):
        with pytest.raises(Fault, match="disconnected"):
            answer.result(60)
    bots["Ana"].released.set()


def test_the_network_takes_a_code_and_can_be_forbidden(app, monkeypatch):
    monkeypatch.setattr(network, "EVERYWHERE", "127.0.0.1")  # so that it stays on loopback
    monkeypatch.setattr(network, "is_loopback", lambda host: False)
    monkeypatch.setattr(network, "addresses", lambda host: ["192.168.1.5"])
    page = app.open("arena")
    app.click("Local network")
    app.click("Open the lobby")
    assert "cannot be opened to the network" in page.welcome.message.text()
    monkeypatch.delenv("INGENIO_ARENA_NETWORK")
    app.click("Open the lobby")
    fields = dict(page.lobby.banner.fields)
    assert (fields["Address"], len(fields["Code"])) == ("192.168.1.5", 6)
    Bot(int(fields["Port"]), "Ana", 1, fields["Code"])
    app.until(lambda: "1 bot" in app.texts())


def test_a_port_in_use_is_passed_over(app, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        monkeypatch.setattr(protocol, "DEFAULT_PORT", other.getsockname()[1])
        page, _bots = gather(app, {"Ana": 1})
    assert page.service.state.port != protocol.DEFAULT_PORT


def test_the_starter_bots_are_saved(app, tmp_path):
    app.open("arena")
    app.click("Starter bots")
    app.pick_file(tmp_path)
    app.until(lambda: any("ingenio-bots" in text for text in app.texts()))
    assert sorted(path.name for path in tmp_path.glob("ingenio-bots/bot.*")) == [
        "bot.cpp",
        "bot.py",
    ]


def test_a_backup_is_not_restored_under_a_championship(app, tmp_path):
    backup.back_up(app.store, tmp_path / "copy.ingenio")
    page, bots = gather(app, {"A": 1, "B": 2}, moves=0)
    service = page.service
    service.start("knockout", 60_000)

    def choose_the_backup():
        app.open("settings")
        app.click("Restore a backup…")
        app.pick_file(tmp_path / "copy.ingenio")

    choose_the_backup()
    assert any("Stop it before restoring" in text for text in app.texts())
    assert len(stored_plans(app.store)) == 1
    service.stop()
    for bot in bots.values():
        bot.released.set()
    choose_the_backup()
    app.click("Restore")
    assert (service.state.phase, stored_plans(app.store)) == ("closed", [])


def test_a_championship_stays_listed_if_another_window_restores_a_backup(app, tmp_path):
    backup.back_up(app.store, tmp_path / "copy.ingenio")
    page, bots = gather(app, {"A": 1, "B": 2}, moves=0)
    page.service.start("knockout", 60_000)
    backup.restore(app.store, tmp_path / "copy.ingenio")
    for bot in bots.values():
        bot.released.set()
    finish(app)
    [plan] = stored_plans(app.store)
    assert Championship(app.store, plan).bracket.finished
