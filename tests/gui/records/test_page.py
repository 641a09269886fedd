import csv
import sqlite3
from contextlib import closing

import pytest
from PySide6.QtWidgets import QLineEdit

from core.storage import players
from gui.widgets.controls import Dropdown
from tests.core.storage.filling import fill, finish, line


@pytest.fixture
def page(app):
    finish(app.store, line("Ana", 3, 9000, "win"), line("=Luis", 1, 8000, "loss"), at=1_000_000)
    finish(app.store, line("Ana", 5, 7500, helped=True), at=2_000_000)
    finish(app.store, line("Ana", 2, 4000, "draw"), line("=Luis", 2, 4000, "draw"), at=3_000_000)
    finish(app.store, line("Ana", 9, variant='{"rounds": 10}'), at=500)
    page = app.open("records")
    app.click("Progress")
    app.choose(page.player, "Ana")
    return page


def progress(app):
    page = app.open("records")
    app.click("Progress")
    return page.progress


def test_with_no_games_it_invites_to_play(app):
    app.open("records")
    app.click("Choose a game")
    assert app.page.entry.id == "home"


def test_history_best_and_chart(app, page):
    view = page.progress
    assert [view.history.texts(row)[1:] for row in range(3)] == [
        ["2", "4.0\u00a0s", "Draw", "=Luis", "", ""],
        ["5", "7.5\u00a0s", "", "", "With help", ""],
        ["3", "9.0\u00a0s", "Win", "=Luis", "", ""],
    ]
    assert (view.best.value.text(), view.recent.value.text()) == ("3 (9.0\u00a0s)", "3.3")
    assert view.chart.series[0].values == [3, 5, 2]
    app.click("Time")
    assert view.chart.series[0].values == [9, 7.5, 4]
    assert view.variant.box.itemText(1) == "Rounds: 10"


def test_a_long_history_scrolls_to_its_end(app):
    fill(app.store, 1234)
    history = progress(app).history
    history.scrollToBottom()
    app.settle()
    assert len(history.rows) == 1234
    assert history.texts(1233)[0].startswith("Nov")


def test_head_to_head(app, page):
    app.click("Head to head")
    assert page.rivals.score.texts() == ["1", "1", "0"]
    assert page.rivals.table.texts(0) == ["The Two Numbers", "1", "1", "0"]


def test_renaming_reaches_a_game_in_progress(app, page):
    app.start("two-numbers")
    app.open("records")
    app.click("Manage")
    app.click("Rename…")
    app.type("=luis\n", into=app.front.findChild(QLineEdit))
    assert any("already a player" in text for text in app.texts())
    app.type("Anna\n", into=app.front.findChild(QLineEdit))
    assert app.page.player.value() == "Anna"
    view = app.open("two-numbers").setup_view
    assert app.game.setup.players == ("Anna",)
    assert view.players.players() == ("Anna",)


def test_merge_and_delete(app, page):
    app.click("Manage")
    app.click("Merge…")
    assert app.front.findChild(Dropdown).value() == "=Luis"
    app.click("Merge")
    assert players.names(app.store) == ["=Luis"]
    app.click("Delete…")
    app.click("Cancel")
    assert players.names(app.store) == ["=Luis"]
    app.click("Delete…")
    app.click("Delete")
    assert players.names(app.store) == []


def test_export_for_a_spanish_spreadsheet(app, page, tmp_path):
    app.set(language="es")
    app.click("Gestionar")
    app.click("Exportar a CSV…")
    app.pick_file(tmp_path / "out")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter=";"))
    assert [row["Jugador"] for row in rows] == ["Ana", "'=Luis", "Ana", "Ana", "'=Luis", "Ana"]
    assert [rows[2][key] for key in ("Juego", "Marca", "Segundos", "Nota")] == [
        *("Los dos números", "5", "7,5", "Con ayuda")
    ]
    assert list(rows[0])[-2:] == ["Código de reto", "Puesto"]


def test_back_up_and_restore(app, page, tmp_path):
    app.start("two-numbers", ("Eva",))
    app.open("records")
    app.click("Manage")
    app.click("Back up everything…")
    app.pick_file(tmp_path / "copy.ingenio")
    app.start("two-numbers", ("Pau",))
    app.open("settings")
    app.click("Restore a backup…")
    app.pick_file(tmp_path / "copy.ingenio")
    app.click("Restore")
    assert "has been restored" in app.window.notices.texts[0]
    assert "Pau" not in players.names(app.store)
    assert app.open("two-numbers").game.setup.players == ("Eva",)


def test_the_computer_is_named_as_a_rival(app):
    finish(app.store, line("Ana", 3, outcome="win")._replace(computer=True))
    assert progress(app).history.texts(0)[3:5] == ["Win", "Computer"]


def test_a_partial_backup_says_so(app, page, tmp_path):
    app.click("Manage")
    app.click("Back up everything…")
    with closing(sqlite3.connect(app.store.file)) as other:
        other.execute("BEGIN IMMEDIATE")
        app.context.settings.set("names", ["Eva"])
        app.pick_file(tmp_path / "copy.ingenio")
    assert any("The backup is incomplete" in text for text in app.texts())


def test_odd_results_leave_the_others_in_view(app):
    for variant in ("{}", "{}", "{", '{"rounds": [1], "highest": "x"}'):
        finish(app.store, line("Ana", 3, variant=variant))
    app.store.query("UPDATE results SET finished_at = 1e18 WHERE id = 1")
    app.store.query("UPDATE results SET finished_at = 5 WHERE id = 4")
    view = progress(app)
    assert (view.count.value.text(), len(view.history.rows)) == ("1", 1)
    assert "Rounds: [1]" in view.variant.box.itemText(1)
    assert "set aside" in app.window.notices.texts[0]


def test_what_waits_for_a_lock_is_saved_with_no_further_move(app):
    with closing(sqlite3.connect(app.store.file)) as other:
        other.execute("BEGIN IMMEDIATE")
        players.mark(app.store, "Eva", "asked")
    assert players.names(app.store) == []
    app.until(lambda: players.names(app.store) == ["Eva"])
