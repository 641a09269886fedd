import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from core.games.two_numbers.game import Phase
from gui.games.two_numbers.results import MethodDialog
from gui.play.report import ReportDialog
from gui.widgets.focus import stops
from tests.core.games.two_numbers.oracle import solutions
from tests.gui import inspection

TITLES = {
    "labelled": "With signs",
    "classic": "Classic",
    "missing": "One missing",
    "impostor": "The impostor",
    "two-clues": "Two clues",
    "two-pairs": "Two pairs",
}


def solve(app):
    """Find the numbers from the tiles on screen, by brute force."""
    pairs = solutions([int(text) for text in app.board.clues.texts()], app.game.highest)
    return [number for pair in pairs for number in pair]


def ask(app, variant, **options):
    app.start("two-numbers", variant=variant, **options)
    app.type("\n")
    return app.game


def reachable(root: QWidget):
    return " | ".join(widget.accessibleName() for widget in stops(root))


@pytest.mark.parametrize("variant", TITLES)
def test_each_variant_is_one_click_away_and_is_played_by_mouse(app, variant):
    app.open("two-numbers")
    for button in (TITLES[variant], "Play", "I'm ready"):
        app.click(button)
    boxes = app.board.boxes
    for box, number in reversed(list(enumerate(solve(app)))):
        app.click(boxes, boxes.tile_centre(box))
        app.click_digits(app.board.keypad, number)
    app.click("Check")
    assert (app.game.variant, app.game.hits(0)) == (variant, 1)


@pytest.mark.parametrize("between", ["\n", " ", ", ", "\t"])
def test_two_players_type_two_pairs(app, between):
    app.start("two-numbers", ("Ana", "Pau"), variant="two-pairs", rounds=1)
    for _player in range(2):
        app.type("\n")
        app.type(between.join(map(str, solve(app))) + "\n\n")
        if not app.game.over:
            app.type("\n")
    dialog = app.dialog(ReportDialog)
    assert [dialog.figure("Right answers", seat) for seat in range(2)] == ["1 / 1"] * 2


def test_hints_light_clues_keep_what_was_typed_and_count_as_help(app):
    ask(app, "impostor", rounds=1)
    larger, smaller = solve(app)
    app.type(str(larger))
    app.click("Help me (3)")
    lit = sorted(int(tile.text) for tile in app.board.clues.tiles if tile.look == "solid")
    assert lit == [larger - smaller, larger + smaller]
    assert app.board.hint.text().startswith(f"Look at {lit[0]} and {lit[1]}.")
    app.click("Help me (2)")
    app.click("Help me (1)")
    assert not app.button("Help me (0)").isEnabled()
    assert app.board.boxes.texts() == [str(larger), ""]
    app.restart()
    app.open("two-numbers")
    assert f"The smaller number is {smaller}." in reachable(app.board)
    app.type(f"{larger} {smaller}\n\n")
    assert "With help" in app.texts(app.dialog(ReportDialog))


def test_the_keyboard_takes_hint_after_hint_and_then_types_the_answer(app):
    game = ask(app, "two-pairs")
    while app.window.focusWidget().accessibleName() != "Help me (4)":
        app.press(Qt.Key.Key_Tab)
    app.type("\n\n")
    assert game.hints_taken == 2
    app.type("{} {} {} {}\n".format(*solve(app)))
    assert game.hits(0) == 1
    app.type("\n")
    assert (app.board.hint.text(), app.board.boxes.texts()) == ("", [""] * 4)


def test_a_question_mark_takes_a_hint_as_in_the_other_games(app):
    game = ask(app, "impostor")
    app.type("1????2")
    assert (game.hints_taken, app.board.boxes.texts()) == (3, ["12", ""])


def test_typing_reaches_the_boxes_from_every_stop_of_tab(app):
    ask(app, "two-pairs")
    for widget in list(stops(app.window)):
        widget.setFocus()
        app.type("7")
        assert app.board.boxes.texts()[0] == "7", inspection.describe(widget)
        app.press(Qt.Key.Key_Backspace)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("12 3\n\n", "Enter all four numbers, one pair and then the other."),
        ("12 3 400 2\n", "All four numbers are from 1 to 100."),
        ("0", "All four numbers are from 1 to 100."),
        ("1o", "“o” is not a digit. Use the digits from 0 to 9."),
        ("-", "“-” is not a digit. Use the digits from 0 to 9."),
    ],
)
def test_a_mistyped_answer_is_told_why_and_costs_nothing(app, typed, message):
    game = ask(app, "two-pairs")
    app.type(typed)
    assert (app.board.message.text(), game.phase) == (message, Phase.QUESTION)


def test_a_wrong_pair_is_worked_out_beside_the_clues_and_again_from_the_results(app):
    ask(app, "labelled", rounds=1)
    larger, smaller = solve(app)
    assert f"sum {larger + smaller}; difference {larger - smaller}" in reachable(app.board)
    app.type(f"{larger + smaller - 1} 1\n")
    right, wrong = f"{larger + smaller - 1} + 1 = {larger + smaller}", f"{larger + smaller - 1} × 1"
    assert f"{right}: fits" in reachable(app.board)
    assert f"{wrong} = {larger + smaller - 1}: does not fit" in reachable(app.board)
    assert [tile.tone for tile in app.board.clues.tiles] == ["teal", "bad", "bad", "bad"]
    app.click("See results")
    table = app.dialog(ReportDialog).report.extra
    app.click(table.viewport(), table.visualRect(table.model().index(0, 4)).center())
    said = reachable(app.dialog(MethodDialog))
    assert right in said
    assert f"{2 * smaller} = {smaller} + {smaller}" in said


def test_the_impostor_is_named_after_the_round(app):
    ask(app, "impostor")
    a, b = solve(app)
    (false,) = set(map(int, app.board.clues.texts())) - {a + b, a - b, a * b, a // b}
    app.click("I don't know")
    assert f"impostor = {false}" in reachable(app.board)
    app.click("Show me how")
    assert f"The one left over, {false}, is the impostor." in reachable(app.dialog(MethodDialog))


def test_a_highest_number_that_does_not_suit_is_said_and_moved(app):
    view = app.open("two-numbers").setup_view
    app.choose(view.options.controls["variant"], "two-pairs")
    assert "Its highest number is 30 at least." in app.texts()
    assert ask(app, "two-pairs", highest=10).highest == 30
    assert "numbers up to 30" in reachable(app.board)


@pytest.mark.parametrize("text_size", [100, 140])
@pytest.mark.parametrize("variant", TITLES)
def test_each_board_fits_the_smallest_window_in_catalan(app, variant, text_size):
    def check():
        app.settle()
        assert inspection.clipped(app.front) + inspection.unnamed(app.front) == []
        if app.board.hint.isVisible():
            assert app.board.clues.geometry().bottom() < app.board.hint.parent().y()
        assert app.window.size().toTuple() == (1024, 640)

    app.set(language="ca", text_size=text_size)
    game = ask(app, variant, highest=9999)
    for _hint in range(game.question.hint_count):
        check()
        game.hint()
    check()
    game.answer(*[game.highest, 7, game.highest - 1, 11][: 2 * len(game.question.pairs)])
    check()
    app.click("Ensenya'm com")
    check()
