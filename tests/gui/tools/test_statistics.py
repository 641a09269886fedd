import openpyxl
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication


@pytest.fixture
def page(app):
    return app.open("statistics")


@pytest.fixture
def marks(tmp_path):
    file = tmp_path / "marks & co.csv"
    rows = "Marks\n\nNº;Name;Maths;Art\n1;Ana;7,5;1\n2;Luis;<b>Ñandú</b>;2\n3;Eva;8,5;6\n"
    file.write_text(rows, encoding="cp1252")
    return file


@pytest.fixture
def book(app, page, tmp_path):
    file = tmp_path / "class.csv"
    rows = "Name;Test;Essay\nWeight;60;40\nAna;4;5\nLuis;NP;6\nMax Rey;9;7\nEva;8;2\nAverage;7;5\n"
    file.write_text(rows, encoding="utf-8")
    app.drop(file, page)


def click_row(app, table, row):
    app.click(table.viewport(), table.visualRect(table.model().index(row, 0)).center())


def shown(page, *keys):
    return [page.results.figures[key].text() for key in keys]


def test_it_opens_on_an_example_that_typing_replaces(app, page):
    assert shown(page, "n", "mean") == ["20", "6.975"]
    app.type("9 2 4 4 4 5 5 7")
    assert shown(page, "n", "min", "max", "mean", "median") == ["8", "2", "9", "5", "4.5"]
    assert shown(page, "sample_sd", "population_sd") == ["≈ 2.13809", "2"]
    assert page.results.digits["sample_sd"].text() == "2.1380899352994"
    assert page.results.histogram.series[0].values == [1, 0, 3, 2, 0, 1, 0, 1]
    assert "between 4 and 5.5" in page.results.box_plot.accessibleDescription()
    app.click("In order")
    assert page.results.ordered.texts(1) == ["2", "", "4", "", "7"]
    app.click("Working")
    steps = page.results.steps
    assert "(2 + 4 + 4 + 4 + 5 + 5 + 7 + 9) ÷ 8\nmean = 40 ÷ 8 = 5" in steps.mean.text()
    assert steps.table.texts(0) == ["2", "−3", "9"]
    assert steps.table.texts(8) == ["Σ = 40", "Σ = 0", "Σ = 32"]
    assert "variance = 32 ÷ 8 = 4\nstandard deviation = √4 = 2" in steps.variance.text()
    app.click("Frequencies")
    assert shown(page, "mode") == ["4"]
    assert page.results.frequencies.texts(1) == ["4", "3", "0.375", "4", "50%"]
    assert page.results.frequencies.texts(5)[:3] == ["Total", "8", "1"]


def test_the_mouse_alone_enters_numbers(app, page):
    for key in ("1", "Decimal separator", "5", "Next", "Minus sign", "3", "9", "Erase"):
        app.click(key)
    assert shown(page, "n", "min", "max") == ["2", "−3", "1.5"]
    app.click("Clear")
    assert shown(page, "n") == ["…"]
    assert not app.button("Copy").isEnabled()


def test_a_file_gives_a_choice_of_columns_and_names_the_bad_row(app, page, marks):
    app.click("Open a file…")
    app.pick_file(marks)
    assert shown(page, "n", "mean") == ["2", "8"]
    assert page.results.message.text().startswith("Row 5: “<b>Ñandú</b>” is not a number.")
    assert page.input.preview.texts(0)[1:4] == ["4", "Ana", "7,5"]
    assert page.focusWidget() is page.input.preview
    app.choose(page.input.columns, "!D")
    assert (shown(page, "n", "mean"), page.results.message.text()) == (["3", "3"], "")
    app.set(language="ca")
    assert (shown(app.page, "mean"), app.page.input.columns.value()) == (["3"], "!D")
    app.click("Tanca el fitxer")
    assert shown(app.page, "mean") == ["6,975"]


def test_a_dropped_workbook(app, page, tmp_path):
    book = openpyxl.Workbook()
    for cell in ("kg", 0.1, 0.2):
        book.active.append([cell])
    book.save(tmp_path / "kg.xlsx")
    app.drop(tmp_path / "kg.xlsx", page)
    assert shown(page, "mean") == ["0.15"]


def test_a_file_that_cannot_be_read_leaves_no_old_figures(app, page, tmp_path):
    (tmp_path / "photo.csv").write_bytes(bytes(range(256)))
    app.drop(tmp_path / "photo.csv", page)
    assert shown(page, "mean") == ["…"]
    assert page.results.message.text().startswith("This is not a text file")


def test_an_ambiguous_number_is_explained_and_can_be_overruled(app, page):
    app.type("1,234\n2")
    assert "“1,234” was read as the whole number 1234." in page.results.message.text()
    app.choose(page.input.point, ",")
    assert shown(page, "min") == ["1.234"]


def test_another_language_does_not_change_the_numbers(app, page):
    app.type("1,234\n2")
    app.set(language="es")
    assert shown(app.page, "min", "max") == ["2", "1234"]


def test_a_long_paste_is_read_in_the_background(app, page):
    QGuiApplication.clipboard().setText("\r\n".join(map(str, range(1, 50_001))))
    app.click("Paste", wait=False)
    assert "Pasted numbers" in app.texts()
    app.settle()
    assert shown(page, "n", "mean") == ["50000", "25000.5"]
    assert page.results.ordered.texts(49_999) == ["50000", "", "50000", "", "1"]


def test_the_results_are_copied_and_saved(app, page, tmp_path):
    app.type("3 1 2")
    app.click("Copy")
    assert "Mean\t2\n" in QGuiApplication.clipboard().text()
    app.click("Save")
    app.pick_file(tmp_path / "out.csv")
    saved = (tmp_path / "out.csv").read_text(encoding="utf-8-sig")
    assert "Median,2\n" in saved
    assert saved.endswith("Ascending,Descending\n1,3\n2,2\n3,1\n")


@pytest.mark.parametrize("text", ["5", "5 5 5", "1e-300 1e300", "-1e300 0 0 0 0 0"])
def test_extreme_lists_are_drawn_within_the_window(app, page, text):
    app.type(text)
    for tab in page.results.tabs.buttons:
        app.choose(page.results.tabs, tab)
        assert not page.grab().isNull()
    assert shown(page, "n") == [str(len(text.split()))]
    assert page.minimumSizeHint().width() <= page.width()


def test_clearing_can_be_undone(app, page):
    app.click("Clear")
    app.press(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert shown(page, "n") == ["20"]


def test_a_mark_book_names_who_is_highest_and_what_is_left_out(app, page, book):
    assert shown(page, "n", "mean") == ["3", "7"]
    assert [page.results.remarks[key].text() for key in ("min", "max")] == ["Ana", "Max Rey"]
    assert page.results.ordered.texts(0) == ["1", "Ana", "4", "Max Rey", "9"]
    assert page.results.message.text() == "Left out: Weight, Luis, Average."
    app.click("Review")
    reasons = [page.results.rows.texts(row)[-1] for row in range(4)]
    assert reasons == ["weights or points", "no mark", "a total or a summary", ""]


def test_a_click_puts_a_row_back_and_another_takes_it_out(app, page, book):
    app.click("Review")
    click_row(app, page.results.rows, 1)
    assert shown(page, "n", "min") == ["4", "0"]
    assert page.results.rows.texts(1)[-1] == "counted as 0"
    app.press(Qt.Key.Key_Space)
    assert shown(page, "n", "min") == ["3", "4"]
    click_row(app, page.input.preview, 3)
    assert shown(page, "n", "max") == ["2", "8"]
    app.choose(page.input.columns, "!C")
    assert shown(page, "n", "max") == ["3", "6"]
    app.set(language="es")
    assert shown(app.page, "n", "max") == ["3", "6"]
    click_row(app, app.page.input.preview, 3)
    assert shown(app.page, "n", "max") == ["4", "7"]


def test_the_last_row_can_be_put_back(app, page):
    app.type("5")
    app.click("Rows")
    click_row(app, page.results.rows, 0)
    assert shown(page, "n") == ["…"]
    click_row(app, page.results.rows, 0)
    assert shown(page, "n") == ["1"]


def test_a_choice_lasts_until_its_line_is_edited(app, page):
    app.type("Ana 4\nLuis 8\nEva 6")
    app.click("Rows")
    click_row(app, page.results.rows, 0)
    page.input.box.setFocus()
    app.type("\nPol 10")
    assert shown(page, "n", "mean") == ["3", "8"]
    app.type("1\n2", into=page.input.box)
    assert shown(page, "n") == ["2"]


def test_a_cell_that_is_no_number_cannot_be_counted(app, page):
    app.type("1\nx\n3")
    app.click("Review")
    click_row(app, page.results.rows, 0)
    assert page.results.message.text() == "“x” cannot count until it is corrected."
    assert shown(page, "n") == ["2"]


def test_the_pass_mark_counts_who_reaches_it(app, page, book, tmp_path):
    field = page.input.pass_mark.lineEdit()
    app.type("8", into=field)
    assert (shown(page, "passed"), page.results.remarks["passed"].text()) == (["2"], "of 3 (66.7%)")
    app.click("Save")
    app.pick_file(tmp_path / "out.csv")
    saved = (tmp_path / "out.csv").read_text(encoding="utf-8-sig")
    assert '"Passed, with 8 or more",2\n' in saved
    assert "4,Luis,NP,no mark\n" in saved
    assert saved.endswith("Ana,4,Max Rey,9\nEva,8,Eva,8\nMax Rey,9,Ana,4\n")
    app.type("x", into=field)
    assert page.results.remarks["passed"].text() == "Check the pass mark"


def test_dashes_can_be_read_the_other_way(app, page):
    app.type("- 7\n- 8")
    assert shown(page, "mean") == ["7.5"]
    app.click("Review")
    app.click("Read the dashes as minus signs")
    assert shown(page, "mean") == ["−7.5"]


def test_the_keys_on_screen_type_the_pass_mark_too(app, page):
    app.click(page.input.pass_mark.lineEdit())
    app.click("9")
    assert shown(page, "n", "passed") == ["20", "3"]
