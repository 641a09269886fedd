"""A game can be followed by hearing only what Tab reaches and what is announced."""

import pytest
from PySide6.QtWidgets import QWidget

from gui import catalog
from gui.widgets import speech
from gui.widgets.basics import Button, tooltip
from gui.widgets.focus import stops
from tests.gui.endings import play_to_the_end

GAMES = [entry.id for entry in catalog.ENTRIES if entry.is_game or entry.is_run]


def heard(root):
    """Return the name and description of everything that Tab reaches."""
    return "\n".join(f"{w.accessibleName()} {w.accessibleDescription()}" for w in stops(root))


def test_tab_reaches_the_puzzle_the_outcome_the_players_and_the_time(app):
    game = app.start("two-numbers", ("Ana", "Pau")).game
    app.type("\n")
    assert "; ".join(app.board.clues.texts()) in heard(app.page)
    app.clock.advance(3)
    game.give_up()
    for part in (app.board.message.text(), "Time: 0:03", "Ana. 0 right answers", "Pau."):
        assert part in heard(app.page)


@pytest.mark.parametrize(
    ("game_id", "puzzle"),
    [
        ("series", lambda game: str(game.series.terms[0])),
        ("scramble", lambda game: "Letters: " + "; ".join(game.round.shown)),
        ("millionaire", lambda game: game.round.question("en").text),
    ],
)
def test_tab_reaches_the_puzzle_of_the_other_games(app, game_id, puzzle):
    assert puzzle(app.start(game_id).game) in heard(app.board)


@pytest.mark.parametrize("game_id", ["picas-fijas", "two-numbers", "series", "millionaire"])
def test_tab_reaches_every_value_in_the_statistics(app, game_id):
    app.start(game_id, ("Ana", "Pau"))
    dialog = play_to_the_end(app)
    report, said = dialog.report, heard(dialog)
    expected = [f"{label}: {value}" for label, values in report.figures for value in values]
    expected += [f"{label}: {value}" for label, value in report.facts]
    expected += [dialog.headline.text(), report.detail, *report.verdicts]
    assert [text for text in expected if text not in said] == []


def test_setup_choices_carry_their_labels(app):
    app.click(app.open("series").setup_view.more)
    said = heard(app.page)
    for label in ("Playing: Player 1", "Puzzle: Random", "Series per player: No limit"):
        assert label in said
    assert app.page.setup_view.options.controls["level"].box.accessibleDescription() == "Level"


@pytest.mark.parametrize("game_id", GAMES)
def test_no_markup_is_spoken(app, game_id):
    app.start(game_id)
    widgets = app.window.findChildren(QWidget)
    # Qt gives a screen reader the tooltip where there is no description.
    assert [w for w in widgets if "<qt>" in (w.accessibleDescription() or w.toolTip())] == []


def test_a_tooltip_that_needs_markup_is_described_without_it(qtbot):
    button = Button("Go")
    tooltip(button, "<b>Ana</b>")
    assert (button.toolTip(), button.accessibleDescription()) == (
        "<qt>&lt;b>Ana&lt;/b></qt>",
        "<b>Ana</b>",
    )
    tooltip(button, "Ana")
    assert (button.toolTip(), button.accessibleDescription()) == ("Ana", "")


@pytest.mark.parametrize(
    ("game_id", "typed", "move"),
    [("picas-fijas", "012345", "guess"), ("series", "7", "answer"), ("scramble", None, "guess")],
)
def test_an_answer_can_be_typed_wherever_the_focus_is(app, game_id, typed, move):
    page = app.start(game_id)
    for place in range(len(list(stops(app.window)))):
        page.rematch()
        app.settle()
        list(stops(app.window))[place].setFocus()
        app.type(f"{typed or page.game.round.tiles}\n")
        assert page.game.log[-1]["move"] == move


def test_on_linux_a_move_is_spoken_as_the_description_of_the_focused_control(app, monkeypatch):
    game = app.start("series").game
    monkeypatch.setattr(speech, "reader_is_on", lambda: True)
    monkeypatch.setattr("gui.widgets.speech.sys", type("Linux", (), {"platform": "linux"}))
    app.type("?")
    app.until(app.board.accessibleDescription)
    said = app.board.accessibleDescription()
    assert said == f"{app.board.message.text()} {game.series.explain().rule}"
    app.board.message.setFocus()
    assert app.board.accessibleDescription() == ""
