"""The largest report: how long each step takes, and the longest that the window stands still.

The peer is Qt's own `QTableWidget`, filled with the same cells on the window's thread.
"""

import os
import tempfile
import time
from pathlib import Path

from PySide6.QtWidgets import QApplication, QTableWidget, QTableWidgetItem

from core.classroom import Plan, deal
from core.play.dice import Dice
from core.printing.job import PrintJob
from gui import tasks
from gui.classroom._report import ReportView
from gui.widgets.basics import clear
from tests.core.classroom.results import class_of, played
from tests.gui.driver import Driver

PUPILS, QUESTIONS = 450, 200


def watch(action):
    """Return the seconds until the action and its tasks are done, and the longest stall."""
    start = last = time.perf_counter()
    action()
    longest, quiet = 0, 0
    while quiet < 3:
        QApplication.processEvents()
        longest = max(longest, time.perf_counter() - last)
        quiet = 0 if tasks.busy() else quiet + 1
        time.sleep(0.001)
        last = time.perf_counter()
    return last - start, longest


def main(folder):
    app = Driver(folder)
    plan = Plan("together", "Series", "series", level=5)
    class_id = class_of(app.store, [f"Pupil {n}" for n in range(PUPILS)])
    lesson_id, done = played(app.store, plan, deal(app.store, plan, QUESTIONS, Dice(1)), class_id)
    clear((page := app.open("leap-year")).body)
    views = []

    def open_report():
        views.append(ReportView(app.context, lesson_id))
        page.body.addWidget(views[0])

    def write_pdf(progress):
        views[0].write_pdf(folder / "report.pdf", PrintJob("Series"), True, progress)

    def fill_peer():
        clear(page.body)
        table = QTableWidget(PUPILS, QUESTIONS)
        for row, letters in enumerate(done.values()):
            for column, letter in enumerate(letters):
                table.setItem(row, column, QTableWidgetItem(letter))
        page.body.addWidget(table)

    steps = {
        "Open": open_report,
        "Show the marks": lambda: views[0].tabs.buttons["marks"].click(),
        "Scroll them": lambda: views[0].marks.grid.scrollToBottom(),
        "Spreadsheet": lambda: tasks.Task(page, views[0].spreadsheet, id),
        "PDF": lambda: tasks.Task(page, write_pdf, id),
        "The peer": fill_peer,
    }
    found = {name: watch(step) for name, step in steps.items()}
    for name, (seconds, stall) in found.items():
        ratio = stall / found["The peer"][1]
        print(
            f"{name}: {seconds:.2f} s, longest stall {stall * 1000:.0f} ms, {ratio:.2f}× the peer"
        )
    app.quit()


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
