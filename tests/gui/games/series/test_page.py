import pytest
from PySide6.QtCore import Qt

from core.play import challenge
from gui.play.report import ReportDialog
from gui.printing import PrintDialog
from tests.core.printing.reading import assert_within_margins, pages

ODD_NAME = "<b>Ñandú</b> & O'Hara"


def answer(app, right=True):
    app.click_digits(app.board.keypad, app.game.series.answer + (not right))
    app.click("Check")


def tiles(app):
    return [tile.text for tile in app.board.diagram.tiles]


def statuses(app):
    return [seat.status for seat in app.page.stage.bar.seats]


def test_a_game_by_mouse_from_setup_to_statistics(app, clock):
    app.start("series")
    assert statuses(app) == ["0 points · all-time: 0"]
    for right, seconds in ((True, 2), (True, 4), (False, 9)):
        assert ", ".join(tiles(app)).replace("?", "_") == app.game.series.render()
        clock.advance(seconds)
        answer(app, right)
        app.click("Next series")
    app.click("End the game")
    report = app.dialog(ReportDialog)
    labels = ("Points", "Right", "Best streak", "Highest level solved", "Mean time")
    assert [report.figure(label, 0) for label in labels] == ["30", "2 / 3", "2", "2", "5.0\xa0s"]
    assert report.figure("All-time score", 0) == "30"


def test_a_child_of_six_chooses_counting_with_one_click(app):
    app.open("series")
    app.click("Counting")
    app.click(app.page.setup_view.start)
    assert "Level A: Counting · 5 points" in app.texts()
    answer(app)
    assert app.board.tip.text().startswith("Say the numbers out loud")
    app.click("End the game")
    assert app.dialog(ReportDialog).figure("Highest level solved", 0) == "A"


def test_the_rule_and_its_working_appear_only_after_the_answer(app):
    app.start("series", level=3)
    series = app.game.series
    rule, tip, rows = series.explain()
    assert not app.board.diagram.rows
    assert rule not in app.texts()
    app.click("Show the answer")
    assert app.board.diagram.rows == rows
    assert {rule, tip} <= set(app.texts())
    assert tiles(app)[series.gap] == str(series.answer).replace("-", "−")
    app.type("5")
    assert statuses(app) == ["0 points · all-time: 0"]


def test_a_negative_answer_is_entered_with_the_minus_key(app):
    app.start("series", level=4)
    while app.game.series.answer >= 0:
        app.game.skip()
        app.game.advance()
    answer(app)
    assert app.board.message.text() == "Right! You earn 40 points."


def test_typing_is_corrected_and_an_empty_answer_costs_nothing(app):
    app.start("series")
    gap = app.game.series.gap
    app.type("-\n")
    assert "Enter the missing number" in app.board.message.text()
    app.type("00123456")
    assert tiles(app)[gap] == "−12345"
    assert "5 digits" in app.board.message.text()
    for _ in range(6):
        app.press(Qt.Key.Key_Backspace)
    assert (tiles(app)[gap], app.game.attempt) == ("?", None)


def test_two_players_by_keyboard_and_an_exclamation_mark_ends_it(app):
    app.start("series", ("Ana", ODD_NAME), level=2)
    app.type("?\n")
    assert [seat.to_move for seat in app.page.stage.bar.seats] == [False, True]
    app.type(f"{app.game.series.answer}\n!")
    report = app.dialog(ReportDialog)
    assert report.headline.text() == f"{ODD_NAME} wins!"
    assert [report.figure("Points", seat) for seat in (0, 1)] == ["0", "20"]


def test_a_counted_game_from_a_code_ends_by_itself(app):
    model = app.open("series").model
    app.start("series", code=challenge.encode(model, 1, {"level": 1, "length": 5}))
    assert tiles(app) == ["61", "51", "41", "31", "21", "?"]
    for _ in range(4):
        answer(app)
        app.click("Next series")
    answer(app)
    app.click("See results")
    assert app.dialog(ReportDialog).headline.text() == "50 points"


def test_the_all_time_score_outlasts_a_restart_and_a_new_game(app):
    app.start("series", level=5)
    answer(app)
    rule = app.board.rule.text()
    app.restart()
    app.open("series")
    assert rule in app.texts()
    assert statuses(app) == ["50 points · all-time: 50"]
    app.start("series", level=1)
    answer(app)
    assert statuses(app) == ["10 points · all-time: 60"]


def test_the_explanation_follows_a_change_of_language(app):
    app.start("series")
    answer(app)
    english = app.board.rule.text()
    app.set(language="ca")
    assert app.board.message.text() == "Correcte! Guanyes 10 punts."
    assert app.board.rule.text() not in ("", english)


@pytest.mark.parametrize(
    ("page", "option", "value", "in_sheet", "in_key"),
    [
        ("series", "level", 1, "First steps", "each time"),
        ("two-numbers", "highest", 9999, "9,999", "÷"),
    ],
)
def test_a_worksheet_and_its_key_are_printed(app, tmp_path, page, option, value, in_sheet, in_key):
    app.choose(app.open(page).setup_view.options.controls[option], value)
    app.click("Print a worksheet")
    app.dialog(PrintDialog)
    app.click("Save PDF")
    app.pick_file(tmp_path / "sheet.pdf")
    sheet, key = pages(tmp_path / "sheet.pdf")
    assert in_sheet in sheet
    assert (in_key in sheet, in_key in key) == (False, True)
    assert_within_margins(tmp_path / "sheet.pdf")


def test_a_game_ended_in_mid_round_says_who_had_a_series_more(app):
    app.start("series", ("Ana", "Luis"))
    app.type("?\n!")
    detail = app.dialog(ReportDialog).report.detail
    assert detail.endswith("mid-round, so Ana's last series does not count for the win.")
    app.click("Rematch")
    app.type("?\n?!")
    assert app.dialog(ReportDialog).report.detail == ""
