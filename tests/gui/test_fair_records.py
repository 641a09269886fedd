"""Each road to the answers, taken in the window, leaves its mark on the result."""

import time

import pytest

from core.play import challenge
from core.questions.banks import Banks
from core.questions.model import Question
from core.storage import records
from core.words.lists import Lists
from gui.play.report import ReportDialog
from tests.gui.endings import play_to_the_end


def helped(app):
    return [played.helped for played in records.everything(app.store)]


def save_pdf(app, path, key):
    app.choose(app.front.key, key)
    app.click("Save PDF")
    app.pick_file(path)
    app.click("Close")


def find_all(app):
    for word in app.game.puzzle.words:
        app.game.find(*word.ends[0], *word.ends[1])


@pytest.mark.parametrize("own", [True, False])
def test_the_editor_helps_a_quiz_on_the_bank_that_it_shows(app, own):
    bank = Banks(app.store).create("Sums", [Question("2 + 2?", ("3", "4"), 1)])
    game = app.start("millionaire", bank=getattr(bank, "id", bank) if own else "").game
    app.click("New game"), app.click("Write or edit…"), app.click("Close")
    app.click("Back to the game")
    game.walk_away(), game.proceed()
    assert ("With help" in app.texts(app.dialog(ReportDialog)), helped(app)) == (own, [own])


def test_a_list_opened_from_the_word_search_helps_a_saved_scramble(app):
    Lists(app.store).save("Pets", ["gato", "perro"])
    app.start("scramble", list="Pets")
    app.restart()
    app.choose(app.open("word-search").setup_view.options.controls["list"], "Pets")
    app.click("Edit this list")
    app.front.reject()
    app.open("scramble").game.end()
    assert helped(app) == [True]


@pytest.mark.parametrize("key", [True, False])
def test_a_key_printed_in_play_is_help(app, tmp_path, key):
    app.start("word-search")
    app.click("Print this puzzle")
    save_pdf(app, tmp_path / "grid.pdf", key)
    find_all(app)
    assert helped(app) == [key]


def test_a_key_printed_before_playing_its_code_is_help(app, tmp_path):
    page = app.open("word-search")
    code = challenge.encode(page.model, 77, {})
    page.offer_challenge(code)
    app.seat(["Ana"])
    app.click("Print")
    save_pdf(app, tmp_path / "grid.pdf", True)
    for name in ("Ana", "Pau"):
        app.start("word-search", (name,), code)
        find_all(app)
        app.dialog(ReportDialog).reject()
    assert helped(app) == [True, False]


def test_a_pause_is_warned_of_and_named_in_the_statistics(app):
    game = app.start("two-numbers", ("Ana", "Pau"), rounds=1).game
    for seconds in (5, 1):
        game.proceed()
        app.clock.advance(seconds)
        if game.turn:
            app.click("Pause")
            assert any("wins no tie" in text for text in app.texts())
            app.clock.advance(60)
            app.click("Resume")
        game.answer(game.puzzle.larger, game.puzzle.smaller), game.proceed()
        if not game.over:
            game.proceed()
    texts = app.texts(app.dialog(ReportDialog))
    assert {"Ana and Pau tie!", "Paused"} <= set(texts)
    assert "A tie. The quicker time had a pause or help, so it does not decide." in texts


def test_a_puzzle_met_before_is_named_in_the_statistics(app):
    for _ in range(2):
        app.start("series", code="10MW-D3QX")
    assert "Seen before" in app.texts(play_to_the_end(app))


@pytest.mark.parametrize("game_id", ["word-search", "series"])
def test_time_asleep_is_not_playing_time(app, monkeypatch, game_id):
    monkeypatch.setattr("gui.play.stage._HEARTBEAT_MS", 20)
    game, night, wall = app.start(game_id).game, 8 * 3600, time.time
    app.clock.advance(night)
    monkeypatch.setattr(time, "time", lambda: wall() + night)
    app.until(lambda: game.now == 0)
    assert game.result().standings[0].paused
