"""Tables and JSON of any shape: both become rows and fields, and one reader takes it from there."""

from typing import NamedTuple

from core.progress import Progress
from core.questions.choices import Choices
from core.questions.readers import table, trivia
from core.questions.report import Report
from core.reading import workbooks

is_json = trivia.is_json


class Found(NamedTuple):
    header: table.Header
    sure: bool


def read_json(text: str, choices: Choices, progress: Progress) -> Report:
    return trivia.read(text, progress)


def find_table(text: str) -> Found | None:
    header = table.find_text_header(text)
    return header and Found(header, header.complete)


def read_table(text: str, found: Found, choices: Choices, progress: Progress) -> Report:
    return table.read_text(text, found.header, progress)


def read_workbook(data: bytes, choices: Choices, progress: Progress) -> Report:
    return table.read_sheets(workbooks.read_workbook(data, as_shown=True), progress, 0.4)
