import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from core.classroom import Lesson, Plan, deal
from core.play.dice import Dice
from core.puzzles import KINDS
from gui.classroom._report import ProgressView, ReportView
from gui.classroom._report.grid import Grid
from gui.page import Page
from gui.printing import PrintDialog
from gui.widgets.basics import discard
from gui.widgets.own_picture import OwnPictureView
from tests.core.classroom.lessons import go_on
from tests.core.classroom.results import (
    class_of,
    known_lesson,
    played,
    sums,
    with_picture_and_formula,
)
from tests.core.printing.reading import pages, photos
from tests.gui import inspection
from tests.gui.driver import Driver

MARKS = "Show: Each one's marks"


def show(app, kind, wanted):
    """Open a view on a bare page, laid over one that has nothing to do with lessons."""
    under = app.open("settings")
    for old in under.findChildren(Page):
        discard(old)
    page = Page(app.context, under.entry)
    page.setParent(under)
    page.setGeometry(under.rect())
    page.body.addWidget(view := kind(app.context, wanted))
    page.show()
    app.settle()
    return view


def rows(table):
    return [table.texts(at) for at in range(len(table.rows))]


def click_cell(app, table, row, column):
    app.click(table.viewport(), table.visualRect(table.model().index(row, column)).center())


def test_it_opens_on_what_was_missed_and_shows_marks_only_when_asked(app):
    view = show(app, ReportView, known_lesson(app.store).id)
    assert rows(view.missed.table) == [
        ["2", "2 + 2?", "4 of 5", "B) 6 (2 times)", "A) 4"],
        ["3", "3 + 3?", "3 of 5", "B) 9 (1 time)", "A) 6"],
    ]
    for key in (Qt.Key.Key_Right, Qt.Key.Key_PageDown):  # what a presenter's clicker sends
        app.press(key)
    assert view.marks is None
    app.click(MARKS)
    grid = view.marks.grid
    assert grid.model().headerData(2, Qt.Orientation.Vertical) == "=1+1"
    assert rows(grid)[1:5] == [
        ["1 of 3", "33%", "Right", "Wrong: B) 6", "Did not know"],
        ["1 of 3", "33%", "Right", "Unanswered", "Wrong: C) 15"],
        ["1 of 2", "50%", "Absent", "Wrong: C) 10", "Right"],
        ["", "", "Absent", "Absent", "Absent"],
    ]
    click_cell(app, grid, 1, 3)
    assert {"Biel · Question 2 · Wrong: B) 6", "Right answer: A) 4 · 2 + 2?"} <= set(app.texts())
    app.press(Qt.Key.Key_Return)
    assert app.front.view.message.text() == "Biel · Wrong"
    app.click("Close")
    app.open("calculator")
    app.open("settings")
    assert view.marks is None
    assert view.missed.table.isVisible()


def test_one_click_asks_for_a_lesson_of_what_is_listed_and_a_stray_enter_does_not(app):
    lesson, wanted = known_lesson(app.store), []
    view = show(app, ReportView, lesson.id)
    view.again_wanted.connect(lambda *asked: wanted.append(asked))
    app.press(Qt.Key.Key_Return)
    assert "Question 2" in app.texts()
    app.click("Next")
    assert app.front.view.message.text() == "Right: 2 · Wrong: 2 · Did not know: 1"
    app.click("Close")
    assert wanted == []
    app.click("New lesson: 2 questions")
    again = Lesson.create(app.store, *wanted[0])
    assert again.sets == {3: [lesson.puzzle(1), lesson.puzzle(2)]}
    assert (again.plan.again, again.class_id) == (True, lesson.class_id)


def test_where_every_question_was_missed_by_someone_the_list_starts_with_the_worst(app):
    lesson = sums(app.store, mode="teams", teams=list("VWXYZ"))
    for wrong in (1, 3, 2):
        for at, seat_id in enumerate(lesson.state.seats):
            lesson.mark_team(seat_id, right=at >= wrong)
        go_on(lesson, 2)
    view = show(app, ReportView, lesson.id)
    assert [row[0] for row in rows(view.missed.table)] == ["2", "3"]
    app.choose(view.missed.least, 0)
    assert [row[0] for row in rows(view.missed.table)] == ["2", "3", "1"]
    assert app.buttons("New lesson: 3 questions")
    assert view.teams == list("VWXYZ")


def test_while_pupils_work_at_their_own_pace_no_solution_shows_unasked(app):
    lesson = sums(app.store, mode="pace", questions=with_picture_and_formula())
    lesson.answer(lesson.join("key", name="Ana").id, 0, "B")
    view = show(app, ReportView, lesson.id)
    app.press(Qt.Key.Key_Return)
    assert not view.missed.table.isVisible()
    app.click("Show the list")
    app.click("Go over them")
    assert inspection.in_view(app.front, OwnPictureView)


def test_a_word_that_one_pupil_typed_is_kept_off_the_projector(app):
    plan = Plan("pace", "Words", "scramble")
    lesson = Lesson.create(app.store, plan, deal(app.store, plan, 1, Dice(1)))
    typed = lesson.puzzle(0).clues
    lesson.answer(lesson.join("key", name="Ana").id, 0, typed)
    lesson.end()
    view = show(app, ReportView, lesson.id)
    assert rows(view.missed.table)[0][3] == "See the marks"
    app.click(MARKS)
    assert rows(view.marks.grid)[0][2] == f"Wrong: {typed}"


def test_with_nothing_to_report_it_says_why(app, qtbot):
    lesson = sums(app.store)
    assert "nothing to report" in show(app, ReportView, lesson.id).message.text()
    assert not app.button("PDF").isEnabled()
    seat = lesson.join("key", name="Ana")
    go_on(lesson)
    lesson.answer(seat.id, 0, "A")
    lesson.end()
    show(app, ReportView, lesson.id)
    assert "Nobody missed a question." in app.texts()
    assert "Progress shows" in show(app, ProgressView, class_of(app.store, ["Ana"])).message.text()
    view = show(app, ReportView, 99)
    assert "deleted" in view.message.text()
    with qtbot.waitSignal(view.closed):
        app.click("Back")


def test_it_goes_to_a_spreadsheet_and_to_pdf(app, tmp_path):
    lesson = known_lesson(app.store, ("Ana", "Biel", "=1+1", "李明", "Eva"))
    view = show(app, ReportView, lesson.id)
    app.click("Spreadsheet")
    app.pick_file(path := tmp_path / "marks.csv")
    assert view.message.text() == "Saved as “marks.csv”."
    assert path.read_text("utf-8-sig").splitlines()[3].startswith("'=1+1")
    app.click("PDF")
    dialog = app.dialog(PrintDialog)
    app.click("Save PDF")
    app.pick_file(path := tmp_path / "marks.pdf")
    assert dialog.message.text() == "Saved as “marks.pdf”. Open it to print it."
    assert dialog.pages.document.count == 2
    switch = app.button("Add each one's marks")
    QTest.keyClick(switch, Qt.Key.Key_Space)
    app.settle()
    assert dialog.pages.document.count == 1
    assert "Biel" in pages(path)[1]
    assert [page for page, *_size in photos(path)] == [2]


def test_progress_opens_on_the_class_and_charts_a_pupil_over_the_lessons_attended(app, tmp_path):
    class_id = known_lesson(app.store).class_id
    later = sums(app.store, class_id, "pace")
    for name, letter in (("Ana", "B"), ("Eva", "A")):
        later.answer(later.join(name, name=name).id, 0, letter)
    view = show(app, ProgressView, class_id)
    assert view.marks is None
    assert view.chart.accessibleDescription() == "The class: 45%, 50%"
    assert [row[2:] for row in rows(view.table)] == [["2 of 5", "50%"], ["4 of 5", "45%"]]
    app.click(MARKS)
    assert rows(view.marks.grid)[::4] == [["50%", "67%", "0%"], ["100%", "Absent", "100%"]]
    assert view.marks.chart.accessibleDescription() == "Ana: 67%, 0%; The class: 45%, 50%"
    click_cell(app, view.marks.grid, 4, 0)
    assert view.marks.chart.accessibleDescription() == "Eva: 100%; The class: 50%"
    app.click("Spreadsheet")
    app.pick_file(path := tmp_path / "progress.csv")
    assert len(path.read_text("utf-8-sig").splitlines()) == 6


def test_every_kind_can_be_gone_over(app):
    class_id = class_of(app.store, list("ABCDEF"))
    for kind in KINDS:
        plan = Plan("pace", "Mixed", kind, level=2, own_levels=True)
        lesson_id, _done = played(app.store, plan, deal(app.store, plan, 2, Dice(3), [1]), class_id)
        show(app, ReportView, lesson_id)
        app.click("Go over them")
        assert app.front.view.remarks.isVisible()
        app.click("Close")


@pytest.mark.parametrize("language", ["es", "ca", "en"])
def test_it_fits_the_smallest_window_at_the_largest_text(qtbot, home, language):
    app = Driver(home, language=language, text_size=140)
    try:
        lesson = known_lesson(app.store, ("W" * 60, "<b>Biel</b>", "C", "D", "E"))
        for kind, wanted in ((ReportView, lesson.id), (ProgressView, lesson.class_id)):
            view = show(app, kind, wanted)
            for tab in view.tabs.buttons.values():
                app.click(tab)
                assert view.parent().minimumSizeHint().width() <= app.page.width()
                assert view.parent().minimumSizeHint().height() <= app.page.height()
                for check in (inspection.clipped, inspection.unnamed, inspection.rich):
                    assert check(view) == []
    finally:
        app.quit()


def test_a_mark_is_spoken_with_its_pupils_name(app):
    grid = Grid("Marks", ["1"], ["0"], ["Ana", "Biel"], [["Right"], ["Absent"]])
    assert grid.model().index(1, 0).data(Qt.ItemDataRole.AccessibleTextRole) == "Biel: Absent"
