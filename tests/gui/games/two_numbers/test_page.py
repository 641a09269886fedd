import pytest
from PySide6.QtCore import Qt

from core.games.two_numbers.game import Phase
from gui.games.two_numbers import board
from gui.games.two_numbers.results import AnswersTable, MethodDialog
from gui.play.report import ReportDialog

ODD_NAME = "<b>Ñandú</b> & O'Hara"


def solve(app):
    """Find the numbers from the tiles on screen, by search."""
    clues = sorted(int(text.replace(",", "").replace(".", "")) for text in app.board.clues.texts())
    return next(
        (a, b)
        for a in range(1, 101)
        for b in range(1, a + 1)
        if a % b == 0 and sorted([a + b, a - b, a * b, a // b]) == clues
    )


def answer(app, clock, seconds, right=True):
    larger, smaller = solve(app)
    clock.advance(seconds)
    app.click_digits(app.board.keypad, smaller if right else 1)
    app.click("Next number")
    app.click_digits(app.board.keypad, larger)
    app.click("Check")
    clock.advance(30)


def play_turn(app, clock, *answers):
    clock.advance(30)
    app.click("I'm ready")
    for number, (seconds, right) in enumerate(answers, 1):
        answer(app, clock, seconds, right)
        app.click("See results" if number == len(answers) else "Next round")


def figures(dialog, seat):
    labels = ("Right answers", "Total time", "Mean time", "Best time")
    return [dialog.figure(label, seat).replace("\u00a0", " ") for label in labels]


def test_one_player_by_clicks(app, clock):
    app.start("two-numbers", rounds=3)
    play_turn(app, clock, (4, True), (1, False), (2.5, True))
    dialog = app.dialog(ReportDialog)
    assert dialog.headline.text() == "2 out of 3"
    assert figures(dialog, 0) == ["2 / 3", "7.5 s", "2.5 s", "2.5 s"]
    missed = f"Miss: 1 and {app.game.answers[0][1].puzzle.larger}"
    assert [dialog.report.extra.texts(row)[2] for row in range(3)] == ["Right", missed, "Right"]


@pytest.mark.parametrize(
    ("second", "headline", "rule"),
    [
        ([(9, True), (9, True)], f"{ODD_NAME} wins!", "Decided by the number of right answers."),
        (
            [(4, True), (4, False)],
            "Ana wins!",
            "Both got the same number right, so the faster player wins.",
        ),
        (
            [(1, False), (4, True)],
            f"Ana and {ODD_NAME} tie!",
            "Both got the same number right, in the same time.",
        ),
    ],
)
def test_two_players_by_clicks(app, clock, second, headline, rule):
    app.start("two-numbers", ("Ana", ODD_NAME), rounds=2)
    play_turn(app, clock, (3, True), (2, False))
    assert {"Results: Ana", "1 / 2"} <= set(app.texts())
    app.click(f"Hand over to {ODD_NAME}")
    assert f"Ready, {ODD_NAME}?" in app.texts()
    assert [seat.to_move for seat in app.page.stage.bar.seats] == [False, True]
    play_turn(app, clock, *second)
    dialog = app.dialog(ReportDialog)
    assert {headline, rule, ODD_NAME} <= set(app.texts())
    assert figures(dialog, 0) == ["1 / 2", "5.0 s", "2.5 s", "3.0 s"]
    app.click("Rematch")
    assert f"Ready, {ODD_NAME}?" in app.texts()


def test_the_keyboard_and_numpad_play_too(app):
    app.start("two-numbers", rounds=1)
    app.type("\n")
    larger, smaller = solve(app)
    app.type("9")
    app.press(Qt.Key.Key_Backspace)
    for digit in str(larger):
        app.press(Qt.Key(ord(digit)), Qt.KeyboardModifier.KeypadModifier)
    app.press(Qt.Key.Key_Enter, Qt.KeyboardModifier.KeypadModifier)
    app.type(f"{smaller}\n")
    assert app.board.message.text().startswith(f"Right! {larger} and {smaller}")
    captions = {tile.caption: tile.text for tile in app.board.clues.tiles}
    assert captions[f"difference: {larger} − {smaller}"] == str(larger - smaller)
    app.type("\n")
    assert app.dialog(ReportDialog).figure("Right answers", 0) == "1 / 1"


def test_an_unusable_answer_is_explained_and_costs_nothing(app):
    app.start("two-numbers")
    app.type("\n\n")
    assert app.board.message.text() == "Enter both numbers, one in each box."
    app.type("500\n")
    assert app.board.message.text() == "Both numbers are from 1 to 100."
    app.press(Qt.Key.Key_Right)
    app.type("2\n")
    assert (app.game.phase, app.board.boxes.texts()) == (Phase.QUESTION, ["500", "2"])
    app.press(Qt.Key.Key_Backspace)  # the cursor has gone back to the number at fault
    assert app.board.boxes.texts() == ["50", "2"]


def test_the_results_of_the_largest_numbers_need_no_sideways_scrolling(app):
    app.set(language="es")
    app.start("two-numbers", ("Ana", "Luis"), highest=9999, rounds=3)
    app.type("\n" + "9998\n4999\n\n" * 3)
    table = app.board.findChild(AnswersTable)
    assert table.horizontalScrollBar().maximum() == 0
    assert table.columnWidth(0) >= table.sizeHintForColumn(0)


INTERRUPTIONS = {
    "pause": (lambda app: app.click("Pause"), lambda app: app.click("Resume")),
    "dialog": (lambda app: app.click("Rules"), lambda app: app.click("Got it")),
    "page": (lambda app: app.open("home"), lambda app: app.open("two-numbers")),
    "setup": (lambda app: app.click("New game"), lambda app: app.click("Back to the game")),
    "minimised": (lambda app: app.window.showMinimized(), lambda app: app.window.showNormal()),
    "restart": (lambda app: app.restart(), lambda app: app.open("two-numbers")),
    "theme": (lambda app: app.choose_setting("theme", "dark"), lambda app: app.open("two-numbers")),
}


@pytest.mark.parametrize("kind", INTERRUPTIONS)
def test_the_clock_stops_while_the_question_is_out_of_sight(app, clock, kind):
    leave, come_back = INTERRUPTIONS[kind]
    app.start("two-numbers")
    app.click("I'm ready")
    clock.advance(2)
    clues = app.board.clues
    leave(app)
    app.settle()
    if kind in ("pause", "dialog"):
        assert not clues.isVisible()
    clock.advance(600)
    come_back(app)
    app.settle()
    assert app.page.stage.bar.clock.text() == "0:02"
    answer(app, clock, 1)
    assert app.game.times_ms(0) == [3000]


def test_a_late_tick_shows_the_true_time(app, clock):
    app.start("two-numbers")
    app.click("I'm ready")
    clock.advance(67.2)
    app.until(lambda: app.page.stage.bar.clock.text() != "0:00")
    assert app.page.stage.bar.clock.text() == "1:07"


def test_show_me_how_after_a_round_and_from_the_table(app):
    app.start("two-numbers", rounds=1)
    app.click("I'm ready")
    larger, _smaller = solve(app)
    app.click("I don't know")
    app.click("Show me how")
    assert f"{2 * larger} ÷ 2 = {larger}" in app.texts(app.dialog(MethodDialog))
    app.click("Got it")
    app.click("See results")
    table = app.dialog(ReportDialog).report.extra
    app.click(table.viewport(), table.visualRect(table.model().index(0, 4)).center())
    assert f"{2 * larger} ÷ 2 = {larger}" in app.texts(app.dialog(MethodDialog))


def test_a_screen_reader_hears_the_clues(app, monkeypatch):
    heard = []
    monkeypatch.setattr(board, "announce", lambda widget, text: heard.append(text))
    app.start("two-numbers")
    app.click("I'm ready")
    ready, clues = filter(None, heard)
    assert ready.startswith("Ready, Ana? The sum, difference, product and quotient")
    assert clues == "Round 1 of 5: " + "; ".join(app.board.clues.texts())
