import pytest
from PySide6.QtWidgets import QScrollArea

from core.games.picas_fijas.board import Mark
from gui.widgets.focus import stops
from tests.core.games.picas_fijas import oracle
from tests.gui import inspection
from tests.gui.games.picas_fijas.playing import GAME, PAIR, enter, records, report, secrets


def start(app):
    """Ana is after 395, and her 124 has no hit."""
    app.start(GAME, PAIR, mode="typed", digits=3)
    for number in ("780", "395", "124", "456"):
        enter(app, number)


def noted(app, mark):
    return "".join(d for d, note in app.board.notepad.notes.items() if note.mark is mark)


def lit(app):
    return [sorted(history.sheet.lit) for history in app.board.histories]


def test_three_presses_say_where_what_and_why_and_outlast_a_restart(app):
    start(app)
    app.click("Hint")
    assert app.board.hint.text() == "Look at attempt 1."
    assert (lit(app), noted(app, Mark.OUT)) == ([[0], []], "")
    app.click("So what follows?")
    app.restart()
    app.open(GAME)
    assert app.board.hint.text() == "The 1, the 2 and the 4 are out."
    assert (lit(app), noted(app, Mark.OUT)) == ([[0], []], "124")
    app.click("Why?")
    assert "no fijas and no picas" in app.board.hint.text()
    assert f"Hint: {app.board.hint.text()}" in [each.accessibleName() for each in stops(app.board)]
    app.type("?")
    assert app.board.hint.text().startswith("No other digit is certain yet.")
    enter(app, "395")
    assert (app.board.hint.isVisible(), lit(app)) == (False, [[], []])
    enter(app, "780")
    report(app)
    assert records(app) == [(2, "draw", 1), (2, "draw", 0)]


def test_a_wrong_mark_comes_first_and_is_mended_with_the_reason(app):
    start(app)
    square = app.board.notepad.squares["2", 1]
    app.click(square)
    app.click(square)
    app.type("?")
    assert app.board.hint.text().startswith("One of your marks is wrong.")
    app.click("So what follows?")
    assert app.board.hint.text().startswith("Your notepad says that the 2 goes second, but")
    assert (square.mark, square.lit) == (Mark.IN, "bad")
    app.click("Why?")
    assert square.mark is not Mark.IN
    assert "2" in noted(app, Mark.OUT)


def test_a_mark_mended_by_the_player_is_not_spoken_of_again(app):
    start(app)
    for name in ("2: not marked", "2: marked as out", "Hint", "2: marked as in", "Hint"):
        app.click(name)
    assert app.board.hint.text() == "Look at attempt 1."


def test_before_any_clue_a_hint_costs_nothing(app):
    app.start(GAME)
    app.click("Hint")
    assert app.board.message.text() == "Hints come from the clues, so try any number first."
    assert not app.game.boards[0].helped


def test_a_refusal_covers_the_hint_until_the_next_digit(app):
    start(app)
    app.click("Hint")
    app.type("33")
    assert (app.board.message.isVisible(), app.board.hint.isVisible()) == (True, False)
    app.type("5")
    assert (app.board.message.isVisible(), app.board.hint.isVisible()) == (False, True)
    app.click("Put the hint away")
    assert (app.board.message.text(), lit(app)) == (
        f"{PAIR[1]}, 456: 0 fijas, 0 picas.",
        [[], []],
    )


def test_with_a_shared_secret_a_hint_names_and_lights_the_rivals_attempt(app):
    app.start(GAME, ("Ana", "Luis"), mode="shared", digits=3)
    secret = secrets(app)[0]
    absent = "".join(digit for digit in "1234567" if digit not in secret)
    enter(app, secret[0] + absent[:2])
    enter(app, absent[:3])
    app.click("Hint")
    assert (app.board.hint.text(), lit(app)) == ("Look at attempt 1 (Luis).", [[], [0]])


def test_a_hint_of_release_1_still_shows(app):
    start(app)
    app.game.take_digit_hint("1", 0, 180)
    app.restart()
    app.open(GAME)
    assert app.board.message.text() == "The clues prove that the 1 is not in the secret."
    app.click("Hint")
    app.click("So what follows?")
    assert app.board.hint.text() == "The 2 and the 4 are out."


@pytest.mark.parametrize(("digits", "players"), [(4, PAIR), (6, PAIR[:1])])
def test_hints_write_only_the_truth_and_fit_the_smallest_window(app, digits, players):
    app.set(language="ca")
    app.start(GAME, players, digits=digits)
    secret = secrets(app)[0]
    for guess in oracle.misses(secret, 400)[::100]:
        for _player in players:
            app.game.guess(guess)
    hint = app.board.hint
    for _press in range(18):
        app.click(hint.button)
        assert inspection.clipped(app.page) == []
        scrolls = hint.findChild(QScrollArea).verticalScrollBar().maximum()
        assert not scrolls or hint.height() > 100
    notes = app.game.boards[0].notes
    assert notes
    assert all(fact.true_of(secret) for fact in notes)
    assert (app.window.width(), app.window.height()) == (1024, 640)
