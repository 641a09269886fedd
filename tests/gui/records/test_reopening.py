import pytest
from PySide6.QtCore import Qt

from core.games.picas_fijas.solver import next_guess
from core.storage import players, records, saves
from core.words.lists import Lists
from gui import catalog, sound
from gui.games.picas_fijas.review import ReviewDialog
from gui.play.report import ReportDialog
from tests.core.storage.filling import finish, line
from tests.gui.endings import play_to_the_end, take_a_turn
from tests.gui.test_ending import begin, match

PLAYED = [entry.id for entry in catalog.ENTRIES if entry.is_game or entry.is_run]


def history(app):
    page = app.open("records")
    app.click("Progress")
    app.choose(page.player, "Ana")
    return page.progress.history


def see_again(app):
    table = history(app)
    assert table.texts(0)[-1] == "See again"
    app.click(table.viewport(), table.visualRect(table.model().index(0, 6)).center())
    return app.front


def play(app, game_id):
    if game_id == "daily":
        app.open(game_id).play_as("Ana")
        app.settle()
    elif game_id == "scramble":
        begin(app, game_id, ("Ana", "Luis"), language="es")
    else:
        begin(app, game_id, ("Ana",) if game_id == "practice" else ("Ana", "Luis"))
    return play_to_the_end(app)


@pytest.mark.parametrize("game_id", PLAYED)
def test_every_game_opens_again_as_it_ended(app, game_id, monkeypatch):
    dialog = play(app, game_id)
    texts = app.texts(dialog)
    dialog.reject()
    app.restart()
    heard = []
    monkeypatch.setattr(sound, "play", heard.append)
    assert app.texts(see_again(app)) == texts
    assert app.buttons("Rematch") == app.buttons("New game") == heard == []
    app.press(Qt.Key.Key_Return)
    assert app.front.entry.id == "records"


@pytest.mark.parametrize("restart", [False, True])
def test_the_review_opens_and_the_game_in_progress_stays(app, restart):
    play(app, "picas-fijas").reject()
    game = begin(app, "picas-fijas", ("Eva",))
    game.guess(next_guess(6, [], leading_zero=False))
    before = (game.setup, list(game.log), list(records.everything(app.store)))
    if restart:
        app.restart()
    see_again(app)
    app.click("Review")
    assert list(app.dialog(ReviewDialog).tabs.buttons) == [0, 1]
    app.front.reject()
    app.click("Close")
    assert list(saves.in_progress(app.store)) == ["picas-fijas"]
    app.open("picas-fijas")
    assert (app.game.setup, app.game.log[1:]) == (before[0], before[1][1:])
    assert list(records.everything(app.store)) == before[2]


def test_it_outlives_its_word_list_and_follows_a_new_name(app):
    Lists(app.store).save("Mine", ["casa", "perro", "gato"])
    game = begin(app, "scramble", ("Ana", "Luis"), list="Mine", language="es")
    take_a_turn(game, 1), game.end()
    app.dialog(ReportDialog).reject()
    Lists(app.store).delete("Mine")
    players.rename(app.store, "Luis", "Lluís")
    assert "Lluís" in app.texts(see_again(app))


def test_a_match_shows_its_place_and_opens_by_keyboard(app):
    match(app, (1, 3, 2)).reject()
    table = history(app)
    assert table.texts(0)[3] == "3rd place"
    table.setFocus()
    table.selectRow(0)
    app.press(Qt.Key.Key_Return)
    assert app.dialog(ReportDialog).headline.text() == "Luis wins!"


def test_a_result_with_no_moves_does_not_offer_it(app):
    finish(app.store, line("Ana", 3))
    assert history(app).texts(0)[-1] == ""


def test_damaged_moves_are_said_to_be(app):
    play(app, "connect-four").reject()
    app.store.query("UPDATE finished SET game = x'00'")
    assert "could not be read" in see_again(app).progress.message.text()


def test_a_bot_that_is_to_move_in_a_saved_game_waits(app):
    play(app, "connect-four").reject()
    game = begin(app, "connect-four")
    app.open("home")
    game.drop(4)
    app.restart()
    before = app.store.query("SELECT * FROM moves")
    see_again(app)
    app.click("Close")
    assert app.store.query("SELECT * FROM moves") == before
    assert len(app.context.sessions["connect-four"].game.log) == 2
