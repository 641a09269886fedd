"""What came of a lesson, and of all the lessons of a class.

    report = Report(store, lesson_id)
    report.missed()                       # the questions, most missed first
    plan, sets = report.again(report.missed())
    write_bytes(path, report_csv(report))

Reading and writing take a moment in a large lesson, so the window does both off its thread.
"""

from core.classroom._report.history import History
from core.classroom._report.lesson import Outcome, Question, Report, Row, Score
from core.classroom._report.paper import history_pdf, report_pdf
from core.classroom._report.spreadsheet import history_csv, report_csv

__all__ = [
    "History",
    "Outcome",
    "Question",
    "Report",
    "Row",
    "Score",
    "history_csv",
    "history_pdf",
    "report_csv",
    "report_pdf",
]
