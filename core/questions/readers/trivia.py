"""Open Trivia DB's JSON, which is read as any other. `core.questions.importer` does it all."""

from core.progress import Progress
from core.questions.choices import Choices
from core.questions.readers import _fields
from core.questions.report import NeedsChoice, Report


def is_json(text: str) -> bool:
    """Return whether a text starts as JSON does."""
    return _fields.is_json(text)


def read(text: str, progress: Progress) -> Report:
    """Return the report of one reply of the service, several in a row, or a bare list."""
    report = _fields.read_json(text, Choices(), progress)
    if report.columns and report.columns.problem:
        raise NeedsChoice(report.columns.problem, report)
    return report
