"""A lesson's report."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from core.classroom._report import Question, Report, report_csv, report_pdf, wording
from core.i18n import Translator
from core.printing.job import PrintJob
from core.progress import Progress
from core.storage import pictures
from core.storage.store import Store
from gui.classroom._report.frame import Frame, lettering
from gui.classroom._report.marks import Marks
from gui.classroom._report.missed import Missed
from gui.context import Context

_ = Translator("lesson-report")


class ReportView(Frame):
    again_wanted = Signal(object, object, object)
    """The plan and the sets of a lesson of what was missed, and its class's id or None."""

    report: Report
    missed: Missed

    def __init__(self, context: Context, lesson_id: int) -> None:
        super().__init__(context, _("Report"), _("What was missed"))
        self.teams: list[str] = []
        """The teams' names, for the lesson that `again_wanted` asks for."""
        self._lettering = lettering()
        self.task_bar.run(partial(_read, context.store, lesson_id), self._show, self.fail)

    def make_marks(self) -> QWidget:
        return Marks(self.report, self.context.store)

    def spreadsheet(self, progress: Progress) -> bytes:
        return report_csv(self.report, progress)

    def write_pdf(self, path: Path, job: PrintJob, marks: bool, progress: Progress) -> None:
        photos = partial(pictures.get, self.context.store)
        report_pdf(path, job, self.report, photos, marks, progress, self._lettering)

    def _show(self, read: tuple[Report, str]) -> None:
        report, about = read
        self.report, title = report, report.plan.title
        if report.plan.mode == "teams":
            self.teams = [row.name for row in report.rows]
        name = f"{report.class_name} {date.fromtimestamp(report.started_at)} {title[:60]}".strip()
        self.describe(title, about, wording.summary(report), name)
        if not report.questions:
            self.message.say(_("No question has been answered, so there is nothing to report."))
            return
        self.missed = Missed(report, self.context.store)
        self.missed.again_wanted.connect(self._again)
        self.present(self.missed)

    def _again(self, questions: Sequence[Question]) -> None:
        self.again_wanted.emit(*self.report.again(questions), self.report.class_id)


def _read(store: Store, lesson_id: int, progress: Progress) -> tuple[Report, str]:
    """The date is written here, off the window's thread, as the first one loads Babel."""
    report = Report(store, lesson_id, progress)
    return report, wording.about(report)
