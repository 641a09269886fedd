import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core import i18n
from core.words.lists import Lists
from gui.play.report import ReportDialog
from gui.printing import PrintDialog
from tests.core.games.word_search.checking import finder
from tests.core.printing.reading import pages

ODD_NAME = "<b>Ñandú</b> & O'Hara"
LEFT = Qt.MouseButton.LeftButton


def at(app, cell):
    return app.board.grid.frame.centre(cell).toPoint()


def click_ends(app, first, last):
    for cell in (first, last):
        app.board.grid.reveal(cell)
        app.click(app.board.grid.viewport(), at(app, cell))


def drag(app, start, end, button=LEFT):
    view = app.board.grid.viewport()
    QTest.mousePress(view, button, pos=start)
    QTest.mouseMove(view, (start + end) / 2)
    QTest.mouseMove(view, end)
    QTest.mouseRelease(view, button, pos=end)
    app.settle()


def walk_to(app, cell):
    row, col = app.board.grid.current
    for distance, keys in (
        (cell[0] - row, (Qt.Key.Key_Up, Qt.Key.Key_Down)),
        (cell[1] - col, (Qt.Key.Key_Left, Qt.Key.Key_Right)),
    ):
        for _ in range(abs(distance)):
            app.press(keys[distance > 0])


def test_alone_by_dragging_with_an_unsteady_hand(app, clock):
    app.start("word-search", count=8)
    words = app.game.puzzle.words
    assert len({(word.d_row, word.d_col) for word in words}) == 8
    for word in words:
        clock.advance(30 if word.d_col < 0 or (word.d_row, word.d_col) == (-1, 0) else 5)
        sideways = QPoint(-word.d_col, word.d_row).transposed() * 22
        drag(app, at(app, word.ends[0]), at(app, word.ends[1]) + sideways)
    report = app.dialog(ReportDialog)
    assert report.headline.text() == "All found in 2:20!"
    figures = [report.figure(label, 0) for label in ("Points", "Words", "Time", "Hints")]
    assert figures == ["80", "8 / 8", "2:20", "0"]
    assert any(text.startswith("Backward words took longest") for text in app.texts())


def test_two_by_two_clicks_each_in_their_colour(app):
    app.start("word-search", ("Ana", ODD_NAME), count=3)
    first, second, third = app.game.puzzle.words
    click_ends(app, *first.ends)
    assert app.board.grid.tone == "player1"
    click_ends(app, *reversed(second.ends))
    assert [band.tone for band in app.board.grid.bands] == ["player0", "player1"]
    assert len({band.line for band in app.board.grid.bands}) == 2
    app.click("Pass")
    assert app.board.message.text() == f"Over to {ODD_NAME}."
    click_ends(app, *third.ends)
    report = app.dialog(ReportDialog)
    assert report.headline.text() == f"{ODD_NAME} wins!"
    assert [report.figure("Points", seat) for seat in (0, 1)] == ["10", "20"]


def test_with_the_keyboard_alone(app):
    app.start("word-search", rows=6, cols=7, count=2)
    app.type(" ")
    app.press(Qt.Key.Key_Escape)
    assert app.board.grid.anchor is None
    app.type("?")
    for word in app.game.puzzle.words:
        for cell, key in zip(word.ends, " \n", strict=True):
            walk_to(app, cell)
            app.type(key)
    assert app.dialog(ReportDialog).figure("Points", 0) == "16"


def test_mistakes_are_explained_in_place(app):
    app.start("word-search", ("Ana", "Pau"))
    click_ends(app, (0, 0), (1, 2))
    assert "straight line" in app.board.message.text()
    click_ends(app, (0, 0), (0, 1))
    assert app.board.message.text() == f"{app.game.puzzle.grid[0][:2]} is not on the list."
    click_ends(app, (3, 3), (3, 3))
    assert (app.board.grid.anchor, app.game.turn, app.game.finds) == (None, 0, {})


def test_a_drag_past_the_edge_stops_there(app):
    app.start("word-search")
    drag(app, at(app, (2, 9)), at(app, (2, 9)) + QPoint(900, 0))
    assert app.board.message.text().startswith(app.game.puzzle.grid[2][9:] + " ")


def test_hints_go_to_the_chosen_word(app):
    app.start("word-search")
    words, word = app.board.words, app.game.puzzle.words[5]
    app.click(words.viewport(), words.visualItemRect(words.item(5)).center())
    app.click("Hint")
    assert app.board.grid.clues == [(word.ends[0], None)]
    app.click("Hint")
    assert app.board.grid.clues == [(word.ends[0], (word.d_row, word.d_col))]
    click_ends(app, *word.ends)
    assert (app.board.message.text(), app.board.grid.clues) == (
        f"{word.word.upper()}: 3 points!",
        [],
    )


def test_giving_up_takes_two_presses_and_shows_the_words(app):
    app.start("word-search")
    app.click("Give up")
    assert not app.game.over
    app.click("Give up")
    assert app.dialog(ReportDialog).figure("Words", 0) == "0 / 12"
    assert len(app.board.grid.bands) == 12


def test_a_game_outlasts_a_restart_and_a_change_of_language(app):
    app.start("word-search", ("Ana", "Pau"))
    puzzle = app.game.puzzle
    click_ends(app, *puzzle.words[0].ends)
    app.click("Hint")
    app.restart()
    app.open("word-search")
    app.set(language="ca")
    assert (app.board.grid.letters, app.game.turn) == (puzzle.grid, 1)
    assert (len(app.board.grid.bands), len(app.board.grid.clues)) == (1, 1)
    assert "1 de 12" in app.texts()


def test_the_largest_grid_is_scrolled_and_zoomed(app):
    app.start("word-search", rows=100, cols=100, count=20)
    grid = app.board.grid
    assert grid.side >= 24
    drag(app, QPoint(300, 300), QPoint(100, 100), Qt.MouseButton.RightButton)
    assert (grid.horizontalScrollBar().value(), grid.verticalScrollBar().value()) == (200, 200)

    point, side = QPointF(at(app, (12, 15))), grid.side
    control, phase = Qt.KeyboardModifier.ControlModifier, Qt.ScrollPhase.NoScrollPhase
    none = Qt.MouseButton.NoButton
    wheel = QWheelEvent(point, point, QPoint(), QPoint(0, 480), none, control, phase, False)
    QApplication.sendEvent(grid.viewport(), wheel)
    assert (grid.side > 1.5 * side, grid.cell_at(point)) == (True, (12, 15))

    farthest = max(app.game.puzzle.words, key=lambda word: word.row + word.col)
    click_ends(app, *farthest.ends)
    assert len(app.game.finds) == 1
    app.click("Hint")
    assert grid.viewport().rect().contains(at(app, grid.clues[0].cell))
    while app.button("Zoom out").isEnabled():
        app.click("Zoom out")
    assert all(grid.viewport().rect().contains(at(app, cell)) for cell in ((0, 0), (99, 99)))
    assert not grid.verticalScrollBar().isVisible()


def test_an_own_list_is_used_whole_and_what_is_left_out_is_named(app):
    Lists(app.store).save("Animals", ["gato", "ñu", "hipopótamo"])
    app.start("word-search", rows=5, cols=5, list="Animals")
    assert [word.word for word in app.game.puzzle.words] == ["gato", "ñu"]
    assert app.board.message.text() == "Too long for the grid: hipopótamo."
    Lists(app.store).delete("Animals")
    app.restart()
    assert len(app.open("word-search").game.puzzle.words) == 2


def test_a_list_of_which_nothing_fits_is_refused_in_setup(app):
    Lists(app.store).save("Long", ["hipopótamo"])
    page = app.start("word-search", rows=5, cols=5, list="Long")
    assert "hipopótamo" in page.setup_view.message.text()
    assert page.stage is None


def save_pdf(app, path, sheets=1):
    app.choose(app.dialog(PrintDialog).sheets, sheets)
    app.click("Save PDF")
    app.pick_file(path)
    app.click("Close")
    return pages(path)


def test_a_printed_sheet_can_be_played_by_its_code(app, tmp_path):
    app.open("word-search")
    app.click("Print")
    printed = save_pdf(app, tmp_path / "class.pdf", sheets=3)
    assert len(printed) == 4  # the three keys share a page
    app.start("word-search", code=printed[2].split("code: ")[1].split()[0])
    assert all(row in printed[2].replace(" ", "") for row in app.game.puzzle.grid)
    app.click("Print this puzzle")
    sheet, _key = save_pdf(app, tmp_path / "one.pdf")
    assert all(row in sheet.replace(" ", "") for row in app.game.puzzle.grid)


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_the_example_holds_the_words_that_it_names(language):
    i18n.set_language(language)
    translate = i18n.Translator("word-search")
    find = finder(translate("SMOONR EUTAIA BLNEDT OAHPCS").split())
    sentence = translate("MOON runs across, SUN diagonally and STAR upwards.")
    corners = [min(*find(word)) for word in sentence.split() if word.isupper()]
    assert corners == [(0, 1), (0, 0), (0, 5)]


def test_a_time_limit_counts_down_across_a_restart_and_ends_the_game(app, clock):
    app.start("word-search", minutes=2)
    assert "2:00" in app.texts()
    clock.advance(45.5)
    click_ends(app, *app.game.puzzle.words[0].ends)
    app.restart()
    app.open("word-search")
    assert "1:15" in app.texts()
    clock.advance(80)
    report = app.dialog(ReportDialog)
    assert report.headline.text() == "Time is up!"
    assert [report.figure(label, 0) for label in ("Points", "Time")] == ["10", "2:00"]
    assert len(app.board.grid.bands) == 12


def test_marks_added_one_by_one_look_as_when_drawn_afresh(app):
    app.start("word-search")
    app.click("Hint")
    for word in app.game.puzzle.words[:6]:
        click_ends(app, *word.ends)
    kept = app.board.grid.viewport().grab().toImage()
    app.restart()
    app.open("word-search")
    assert app.board.grid.viewport().grab().toImage() == kept
