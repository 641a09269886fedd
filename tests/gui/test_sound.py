"""Which sound each move makes on each board, and when there must be none."""

import pytest

from gui import sound
from tests.core.games.casino.fortune import choice_to
from tests.gui.endings import take_a_turn

PAIR = ("Ana", "Luis")


@pytest.fixture
def heard(monkeypatch):
    """Returns the sounds since it was last called, less the end dialog's. "stop" is on request."""
    log = []
    monkeypatch.setattr(sound, "play", log.append)
    monkeypatch.setattr(sound, "stop", lambda: log.append("stop"))

    def take(stops=False):
        names = [name for name in log if name != "win" and (stops or name != "stop")]
        log.clear()
        return names

    return take


def test_the_mute_button_is_remembered(app):
    app.click(app.button("Turn the sound off", app.window))
    assert sound._muted
    sound.set_muted(False)
    app.restart()
    assert sound._muted
    app.click(app.button("Turn the sound on", app.window))
    assert not sound._muted
    assert app.context.settings.get("sound", False)


def test_picas_y_fijas(app, heard):
    app.start("picas-fijas", digits=3)
    secret = app.game.boards[0].secret
    app.click(app.board.entry.keypad.keys["1"])
    app.click(app.board.entry.keypad.erase_key)
    app.type("\n")  # refused
    assert heard() == ["key", "key"]
    app.type(f"{secret[::-1]}\n?")
    assert heard() == ["key"] * 3 + ["clue", "clue"]
    app.type(f"{secret}\n")
    assert heard() == ["key"] * 3 + ["right"]


@pytest.mark.parametrize("step", [1, -1])
def test_a_face_down_attempt_sounds_the_same_right_or_wrong(app, heard, step):
    app.start("picas-fijas", PAIR, mode="shared", digits=3)
    app.type(f"{app.game.boards[0].secret[::step]}\n")
    assert heard() == ["key"] * 3 + ["clue"]


def test_a_hidden_digit_sounds_the_same_even_if_it_is_repeated(app, heard):
    app.start("picas-fijas", PAIR, mode="shared")
    app.type("1127")
    assert heard() == ["key"] * 4


def test_los_dos_numeros(app, heard, clock):
    app.start("two-numbers")
    for wrong, verdict in enumerate(("right", "miss")):
        if not app.game.clock_runs:
            app.game.proceed()
        clock.advance(5)
        puzzle = app.game.puzzle
        app.type(f"{puzzle.larger}\n{puzzle.smaller % 2 + 1 if wrong else puzzle.smaller}\n")
        *keys, last = heard()
        assert (set(keys), last) == ({"key"}, verdict)


def test_series(app, heard):
    app.start("series")
    for error, verdict in enumerate(("right", "miss")):
        app.type(f"{app.game.series.answer + error}\n")
        assert heard()[-2:] == ["key", verdict]
        app.click("Next series")
    app.click("Show the answer")
    assert heard() == ["clue"]


def test_scramble(app, heard):
    app.start("scramble")
    app.type("?\n")
    assert heard() == ["key", "clue"]
    tiles = app.game.round.tiles
    app.type("".join(sorted(tiles)) + "\n")
    assert heard() == ["key"] * len(tiles) + ["miss"]
    app.type(f"{tiles}\n")
    assert heard() == ["key"] * len(tiles) + ["right"]


def test_word_search(app, heard):
    app.start("word-search")
    grid = app.board.grid
    for ends, verdict in ((app.game.puzzle.words[0].ends, "right"), (((0, 0), (0, 1)), "miss")):
        for cell in ends:
            grid.reveal(cell)
            app.click(grid.viewport(), grid.frame.centre(cell).toPoint())
        assert heard() == ["key", verdict]
    app.click("Hint")
    assert heard() == ["clue"]


def test_connect_four(app, heard):
    app.start("connect-four", PAIR)
    app.type("91122334")
    assert heard() == ["key"] * 6 + ["right"]


@pytest.mark.parametrize("win", [True, False])
def test_a_bet_is_not_heard_until_it_lands(app, heard, win):
    app.set(animations=True)
    app.start("casino")
    app.board.felt.motion.setDuration(60_000)
    app.click(app.board.choices[choice_to(app.game, app.board.table.id, win)])
    app.type("5\n")
    assert heard() == ["key"] * 3
    app.board.felt.motion.finish()
    assert heard() == ["right" if win else "miss"]


def test_a_bet_that_lands_behind_a_pause_is_silent(app, heard):
    app.set(animations=True)
    app.start("casino")
    app.board.felt.motion.setDuration(60_000)
    app.click(app.board.choices[app.board.table.choices[0]])
    app.type("5\n")
    app.page.stage.toggle_pause()
    app.board.felt.motion.finish()
    assert heard() == ["key"] * 3


@pytest.mark.parametrize("right", [True, False])
def test_the_quiz_keeps_its_verdict_until_it_is_shown(app, heard, right, monkeypatch):
    monkeypatch.setattr("gui.games.millionaire.board._SUSPENSE_MS", (60_000, 60_000))
    app.set(animations=True)
    app.start("millionaire")
    asked = app.game.round
    app.click(app.board.desk.answers[asked.correct if right else asked.correct ^ 1])
    app.click(app.board.main)
    assert heard() == ["key", "suspense"]
    app.click(app.board.main)
    assert heard(stops=True) == ["stop", "right" if right else "miss"]
    app.click(app.board.main)
    assert heard() == []


GAMES = ("picas-fijas", "two-numbers", "millionaire", "scramble", "word-search", "series", "casino")


@pytest.mark.parametrize("game", [*GAMES, "connect-four", "practice"])
def test_a_game_that_is_rebuilt_or_resumed_replays_nothing(app, heard, game):
    app.start(game, PAIR if game == "connect-four" else PAIR[:1])
    for turn in (1, 2):
        take_a_turn(app.game, turn)
        app.settle()
    heard()
    app.set(theme="dark")
    app.restart()
    app.open(game)
    assert app.board.isVisible()
    assert heard() == []


@pytest.mark.parametrize("leaves", [False, True])
def test_a_pause_or_another_page_stops_the_suspense(app, heard, monkeypatch, leaves):
    monkeypatch.setattr("gui.games.millionaire.board._SUSPENSE_MS", (60_000, 60_000))
    app.set(animations=True)
    app.start("millionaire")
    app.type("A\n")
    assert heard() == ["key", "suspense"]
    app.open("settings") if leaves else app.page.stage.toggle_pause()
    assert set(heard(stops=True)) == {"stop"}


@pytest.mark.parametrize("game", ["series", "practice"])
@pytest.mark.parametrize("leaves", [False, True])
def test_a_board_that_goes_out_of_sight_stops_its_sound(app, heard, game, leaves):
    app.start(game)
    heard()
    app.open("settings") if leaves else app.page.stage.toggle_pause()
    assert set(heard(stops=True)) == {"stop"}
