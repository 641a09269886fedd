"""Questions in rows, as delimited text or a workbook. `core.questions.importer` does it all."""

from typing import NamedTuple

from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.questions.choices import Choices
from core.questions.readers import _fields
from core.questions.readers._fields import _sheets
from core.questions.readers.headings import Columns, read_header
from core.questions.report import NeedsChoice, Report
from core.questions.stages import Stage
from core.reading.tables import Sheet, read_delimited

_ = Translator("question-tables")

_HEADER_TEXT = 50_000


class Header(NamedTuple):
    """The row of a sheet that looks most like a header."""

    line: int
    columns: Columns
    delimiter: str

    @property
    def complete(self) -> bool:
        return self.columns.found == _sheets.NEEDED

    def problem(self) -> str:
        """Say why it is not the documented table's; empty if it is."""
        return self.columns.problem()

    def refusal(self) -> UserError:
        return UserError(_("Line {n}: {problem}", n=self.line, problem=self.problem()))


def find_text_header(text: str) -> Header | None:
    """Return the header of delimited text. The delimiter is the one that makes it a header."""
    if not (found := _fields.find_table(text)):
        return None
    sheet = _sheets.unpacked(read_delimited(text[:_HEADER_TEXT], found.delimiter))
    if not (header := _sheets.find_header(sheet)):
        return None
    return Header(sheet.lines[header.at], read_header(header.cells), found.delimiter)


def read_text(text: str, header: Header, progress: Progress) -> Report:
    """Return the report of delimited text."""
    found = _fields.Found(header.delimiter, header.complete)
    return _settled(_fields.read_table(text, found, Choices(), progress))


def read_sheets(sheets: list[Sheet], progress: Progress, done: float) -> Report:
    """Return the report of every sheet that has questions; `done` is the progress so far."""
    return _settled(_fields.read_sheets(sheets, Choices(), Stage(progress, done, 1 - done)))


def _settled(report: Report) -> Report:
    if report.columns and report.columns.problem:
        raise NeedsChoice(report.columns.problem, report)
    return report
