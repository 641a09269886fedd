from core.games.picas_fijas.board import Aid
from core.games.picas_fijas.rules import Clue
from gui.games.picas_fijas.review import ReviewDialog
from tests.core.games.picas_fijas import oracle
from tests.gui.games.picas_fijas.playing import GAME, PAIR, enter, records, report, shown


def start(app):
    """Ana is after 395, and her rival after 780."""
    app.start(GAME, PAIR, mode="typed", digits=3)
    for number in ("780", "395", "124", "456"):
        enter(app, number)
    app.click("Help")


def test_the_count_follows_the_clues_of_the_player_who_asked(app):
    start(app)
    app.choose(app.board.help.switches[Aid.COUNT], True)
    assert app.board.prompt.text() == "180 numbers are still possible"
    enter(app, "359")
    assert app.board.prompt.text() == "Attempt 2 of 15"
    enter(app, "123")
    assert app.board.prompt.text() == "3 numbers are still possible"
    enter(app, "395")
    enter(app, "780")
    report(app)
    assert app.texts().count("With help") == 1
    assert records(app) == [(3, "draw", 1), (3, "draw", 0)]


def test_a_warning_names_the_clue_and_a_second_press_overrules_it(app):
    start(app)
    app.choose(app.board.help.switches[Aid.WARNING], True)
    enter(app, "325")
    history = app.board.histories[0]
    assert app.board.message.text().startswith(
        "It cannot be the secret: attempt 1, 124, would have had 1 fija, 0 picas instead of "
        "0 fijas, 0 picas."
    )
    assert [row.flagged for row in history.rows] == [True]
    app.click(app.board.entry.keypad.erase_key)
    assert [row.flagged for row in history.rows] == [False]
    enter(app, "6")
    assert len(history.rows) == 1
    app.click("Check")
    assert shown(history)[1:] == [("326", 1, 0)]


def test_a_suggested_guess_is_typed_in(app):
    start(app)
    app.click("Suggest a guess")
    guess = app.board.entry.text
    assert app.board.message.text().startswith(f"Try {guess}.")
    app.click("Check")
    assert shown(app.board.histories[0])[1] == tuple(oracle.clue("395", guess))


def test_looking_at_the_help_is_not_help(app):
    start(app)
    enter(app, "395")
    enter(app, "780")
    assert records(app) == [(2, "draw", 0), (2, "draw", 0)]


def test_the_review_charts_both_players_and_speaks_of_each_guess(app):
    start(app)
    for number in ("421", "780", "395"):
        enter(app, number)
    report(app)
    app.click("Review")
    dialog = app.dialog(ReviewDialog)
    rivals = len(oracle.fitting(3, [Clue("456", 0, 0)]))
    assert [(each.name, each.values) for each in dialog.chart.series] == [
        (PAIR[0], [648, 180, 180, 1]),
        (PAIR[1], [648, rivals, 1]),
    ]
    assert {
        "Numbers left: 648 before, 180 after",
        "Skill 0%",
        "The clues already proved that the 1, the 2 and the 4 are out.",
        "It went against the clue for 124 (0 fijas, 0 picas): with 421 as the secret, that would "
        "have been 1 fija, 2 picas.",
        "It taught nothing: every possible number gives this same clue.",
    } <= set(app.texts())
    app.click(dialog.tabs.buttons[1])
    assert "Skill 0%" not in app.texts()
    assert f"Found with some luck: it was one of {rivals} possible numbers." in app.texts()
    app.click("Close")
    assert app.buttons("Rematch")
