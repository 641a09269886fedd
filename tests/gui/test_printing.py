import threading

import pytest
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QLineEdit

from core.errors import UserError
from core.printing.document import write_pdf
from core.printing.job import PrintJob
from core.printing.worksheet import Worksheet
from gui.printing import PrintDialog


def show(app, make):
    PrintDialog(app.page, app.context, "Sums", make).open()
    return app.dialog(PrintDialog)


def save(app, path):
    app.click("Save PDF")
    app.pick_file(path)


def test_the_job_is_made_off_the_thread_and_then_opened(app, tmp_path, monkeypatch):
    made, opened = [], []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: not opened.append(url))
    dialog = show(app, lambda path, job, _: made.append((path, job, threading.current_thread())))
    app.type("<b>4/B</b>", into=dialog.title)
    app.choose(dialog.paper, "letter")
    app.choose(dialog.sheets, 30)
    app.choose(dialog.key, False)
    save(app, tmp_path / "class")
    ((path, job, thread),) = made
    assert (path, job) == (tmp_path / "class.pdf", PrintJob("<b>4/B</b>", "letter", 30, False))
    assert thread is not threading.main_thread()
    assert "class.pdf" in dialog.message.text()
    app.click("Open the PDF")
    assert [url.toLocalFile() for url in opened] == [path.as_posix()]
    app.restart()
    dialog = show(app, None)
    assert (dialog.paper.value(), dialog.key.value(), dialog.sheets.value()) == ("letter", False, 1)


def test_a_warning_is_shown_and_a_change_offers_to_save_again(app, tmp_path, monkeypatch):
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: False)
    dialog = show(app, lambda *_: "One word was left out.")
    save(app, tmp_path / "a.pdf")
    assert "One word was left out." in dialog.message.text()
    app.click("Open the PDF")
    assert str(tmp_path / "a.pdf") in dialog.message.text()
    app.click(dialog.sheets.more)
    assert (len(app.buttons("Save PDF")), app.buttons("Open the PDF")) == (1, [])


def test_characters_that_cannot_be_printed_are_named_until_they_are_removed(app, tmp_path):
    def make(path, job, progress):
        write_pdf(path, job, lambda index: Worksheet("Add up.", ()), progress)

    dialog = show(app, make)
    app.type("α 猫", into=dialog.title)
    save(app, tmp_path / "a.pdf")
    assert dialog.message.text().endswith("left out or shown as “?”: 猫")
    app.type("α", into=dialog.title)
    save(app, tmp_path / "b.pdf")
    assert dialog.message.text() == "Saved as “b.pdf”. Open it to print it."


def test_a_failure_is_explained_in_place(app, tmp_path):
    def fail(*_):
        raise UserError("The disk is full.")

    dialog = show(app, fail)
    save(app, tmp_path / "a.pdf")
    assert dialog.message.text() == "The disk is full."
    assert app.button("Save PDF").isEnabled()


@pytest.mark.parametrize("button", ["Cancel", "Close"])
def test_long_work_can_be_stopped(app, tmp_path, button):
    stopped = threading.Event()

    def endless(path, job, progress):
        while not progress.cancelled:
            stopped.wait(0.005)
        stopped.set()

    dialog = show(app, endless)
    app.click("Save PDF")
    chooser = app.dialog(QFileDialog)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "a.pdf"))
    chooser.accept()
    app.until(dialog.task_bar.isVisible)
    app.click(button)
    assert stopped.is_set()
