import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QLineEdit, QScrollArea

from core.errors import UserError
from core.printing.document import write_pdf
from core.printing.job import PrintJob
from core.printing.worksheet import Worksheet
from core.questions.banks import Banks
from core.questions.model import Question
from core.questions.rules import make_question
from gui.printing import PrintDialog
from gui.puzzles._printing import offer_sheets
from gui.questions._test_sheets import print_test
from gui.widgets.controls import Stepper
from tests.core.printing.reading import pages, photos, png


def sums(path, job, progress):
    write_pdf(path, job, lambda index: Worksheet(f"Add up {index}.", ()), progress)


def show(app, make=sums, **hidden):
    PrintDialog(app.page, app.context, "Sums", make, **hidden).open()
    return app.dialog(PrintDialog)


def save(app, path):
    app.click("Save PDF")
    app.pick_file(path)


def read_out(dialog):
    return dialog.pages.view.accessibleDescription()


def test_what_was_previewed_off_the_thread_is_saved_and_then_opened(app, tmp_path, monkeypatch):
    made, opened = [], []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: not opened.append(url))

    def make(path, job, progress):
        sums(path, job, progress)
        made.append((path, path.read_bytes(), job, threading.current_thread()))

    dialog = show(app, make)
    app.type("<b>4/B</b>", into=dialog.title)
    app.choose(dialog.paper, "letter")
    app.choose(dialog.sheets, 30)
    app.choose(dialog.key, False)
    assert dialog.pages.place.text() == "Page 1 of 30"
    assert "<b>4/B</b>" in read_out(dialog)
    previews = len(made)
    save(app, tmp_path / "class")
    scratch, data, job, thread = made[-1]
    assert (len(made), (tmp_path / "class.pdf").read_bytes()) == (previews, data)
    assert job == PrintJob("<b>4/B</b>", "letter", 30, False)
    assert thread is not threading.main_thread()
    assert not scratch.parent.exists()
    assert "class.pdf" in dialog.message.text()
    app.click("Open the PDF")
    assert [url.toLocalFile() for url in opened] == [(tmp_path / "class.pdf").as_posix()]
    app.restart()
    dialog = show(app)
    assert (dialog.paper.value(), dialog.key.value(), dialog.sheets.value()) == ("letter", False, 1)


def test_pages_turn_by_mouse_and_by_keyboard(app):
    dialog = show(app)
    app.choose(dialog.sheets, 3)
    app.click("Next page")
    assert (dialog.pages.place.text(), "Add up 1." in read_out(dialog)) == ("Page 2 of 6", True)
    dialog.pages.view.setFocus()
    for key, place in (("End", 6), ("Right", 6), ("Left", 5), ("Home", 1), ("PageDown", 2)):
        app.press(getattr(Qt.Key, f"Key_{key}"))
        assert dialog.pages.view.accessibleName() == f"Preview: Page {place} of 6"
    whole = dialog.pages.view.picture.width()
    app.press(Qt.Key.Key_Space)
    assert dialog.pages.view.picture.width() > whole * 1.2
    app.click("Show the whole page")
    assert dialog.pages.view.picture.width() == whole


def test_the_key_is_reported_once_seen_or_saved_and_never_shown_by_accident(app, tmp_path):
    dialog, seen = show(app), []
    dialog.key_shown.connect(lambda job: seen.append(job.sheets))
    app.choose(dialog.sheets, 3)
    app.click("Next page"), app.click("Next page")
    app.click(dialog.sheets.less)
    assert (dialog.pages.place.text(), seen) == ("Page 2 of 4", [])
    app.click("See the key"), app.click("Next page")
    assert ("Answer key for sheet 2" in read_out(dialog), seen) == (True, [2])
    app.choose(dialog.key, False)
    assert app.buttons("See the key") == []
    save(app, tmp_path / "a.pdf")
    app.choose(dialog.key, True)
    assert seen == [2]
    save(app, tmp_path / "b.pdf")
    assert seen == [2, 2]


def test_a_caller_can_hide_the_sheets_and_the_key(app, tmp_path):
    dialog = show(app, sheets=False, key=False)
    assert (dialog.sheets.isVisible(), dialog.key.isVisible()) == (False, False)
    save(app, tmp_path / "a.pdf")
    assert len(pages(tmp_path / "a.pdf")) == 1
    app.click("Close")
    assert show(app).key.value()


def test_a_warning_is_shown_before_saving_and_a_change_offers_to_save_again(
    app, tmp_path, monkeypatch
):
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: False)
    dialog = show(app, lambda *given: sums(*given) or "One word was left out.")
    app.settle()
    assert dialog.message.text() == "One word was left out."
    save(app, tmp_path / "a.pdf")
    assert "One word was left out." in dialog.message.text()
    app.click("Open the PDF")
    assert str(tmp_path / "a.pdf") in dialog.message.text()
    app.click(dialog.sheets.more)
    assert (len(app.buttons("Save PDF")), app.buttons("Open the PDF")) == (1, [])


def test_characters_that_cannot_be_printed_are_named_until_they_are_removed(app, tmp_path):
    dialog = show(app)
    app.type("α 猫", into=dialog.title)
    save(app, tmp_path / "a.pdf")
    assert dialog.message.text().endswith("left out or shown as “?”: 猫")
    app.type("α", into=dialog.title)
    save(app, tmp_path / "b.pdf")
    assert dialog.message.text() == "Saved as “b.pdf”. Open it to print it."


def test_a_failure_is_explained_in_place(app, tmp_path):
    def fail(*_):
        raise UserError("The list is gone.")

    dialog = show(app, fail)
    save(app, tmp_path / "a.pdf")
    assert dialog.message.text() == "The list is gone."
    assert app.button("Save PDF").isEnabled()
    assert not (tmp_path / "a.pdf").exists()


def test_a_file_that_cannot_be_written_keeps_the_preview(app, tmp_path, monkeypatch):
    gone = tmp_path / "gone" / "a.pdf"
    monkeypatch.setattr("gui.printing.choose_to_save", lambda *given: given[-1](gone))
    dialog = show(app)
    app.click("Save PDF")
    assert dialog.message.text().startswith("Cannot write")
    assert (dialog.pages.place.text(), dialog.title.isEnabled()) == ("Page 1 of 2", True)


def test_saving_waits_for_pages_that_are_on_their_way(app, tmp_path):
    go = threading.Event()
    dialog = show(app, lambda *given: go.wait(30) and sums(*given))
    app.click("Save PDF", wait=False)
    chooser = app.dialog(QFileDialog)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "a.pdf"))
    chooser.accept()
    app.until(lambda: not dialog.title.isEnabled())
    go.set()
    app.settle()
    assert len(pages(tmp_path / "a.pdf")) == 2


@pytest.mark.parametrize("button", ["Cancel", "Close"])
def test_long_work_can_be_stopped(app, button):
    stopped = threading.Event()

    def endless(path, job, progress):
        while not progress.cancelled:
            stopped.wait(0.005)
        stopped.set()

    dialog = show(app, endless)
    app.until(dialog.task_bar.isVisible)
    app.click(button)
    assert stopped.is_set()


def test_a_bank_prints_with_its_stored_picture(app, tmp_path):
    shape = make_question("Which shape?", ["Box", "Ball"], 0, picture=png(60, 40))
    banks = Banks(app.store)
    bank = banks.create("Unit", [shape, *(Question(f"{n}?", ("x", "y"), 0) for n in range(5))])
    dialog = print_test(app.page, app.context, "Unit", banks.questions(bank.id))
    app.choose(dialog.sheets, 3)
    save(app, tmp_path / "a.pdf")
    assert photos(tmp_path / "a.pdf") == [(1, 60, 40), (2, 60, 40), (3, 60, 40)]
    assert "Version C" in pages(tmp_path / "a.pdf")[3]


def test_a_test_for_both_sides_keeps_the_key_off_a_pupils_sheet(app):
    dialog = print_test(app.page, app.context, "Unit", [Question("1?", ("x", "y"), 0)])
    app.settle()
    app.click("For printing on both sides")
    app.click("See the key")
    assert dialog.pages.place.text() == "Page 5 of 5"


def test_a_large_bank_is_drawn_from_and_can_be_drawn_again(app):
    bank = [Question(f"Q{n}?", ("x", "y"), 0) for n in range(500)]
    dialog = print_test(app.page, app.context, "Unit", bank)
    count = next(each for each in dialog.findChildren(Stepper) if each is not dialog.sheets)
    assert count.box.text() == "20 of 500"
    app.choose(count, 7)
    before = read_out(dialog)
    assert before.count("?") == 7
    app.choose(dialog.paper, "letter")
    assert read_out(dialog) == before
    app.click("Shuffle again")
    assert read_out(dialog) != before


def test_a_long_job_shows_its_first_page_before_the_rest(app):
    go = threading.Event()
    dialog = show(
        app, lambda path, job, p: (job.sheets < 100 or go.wait(30)) and sums(path, job, p)
    )
    dialog.title.setText("Class")
    dialog.sheets.box.setValue(100)
    app.until(lambda: "Class" in read_out(dialog))
    assert dialog.pages.view.faded
    go.set()
    app.settle()
    assert (dialog.pages.view.faded, dialog.pages.place.text()) == (False, "Page 1 of 200")


@pytest.mark.parametrize("language", ["es", "ca", "en"])
@pytest.mark.parametrize("size", [100, 140])
def test_the_fullest_dialogs_fit_the_smallest_window(app, language, size):
    app.set(language=language, text_size=size)
    for offer in (
        lambda: print_test(app.page, app.context, "Unit", [Question("1?", ("x", "y"), 0)]),
        lambda: offer_sheets(app.page, app.context, {"kind": "series"}, 1),
    ):
        offer()
        dialog = app.dialog(PrintDialog)
        app.settle()
        assert dialog.size().boundedTo(app.window.size()) == dialog.size()
        assert dialog.findChild(QScrollArea).horizontalScrollBar().maximum() == 0
        place = dialog.pages.place
        assert place.width() >= place.fontMetrics().horizontalAdvance(place.text() + "00")
        dialog.reject()
