"""A lesson's report, and each pupil of a class over time."""

from gui.classroom._report.progress import ProgressView
from gui.classroom._report.view import ReportView

__all__ = ["ProgressView", "ReportView"]
