"""Questions in rows: our own table and Kahoot's template, as delimited text or a workbook."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import partial
from itertools import islice
from typing import NamedTuple

from core import formats
from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.questions import rules
from core.questions.model import Question
from core.questions.readers import right_answer
from core.questions.readers.headings import Columns, read_header
from core.questions.report import Report
from core.questions.rules import Unplayable
from core.questions.stages import Stage
from core.reading.tables import DELIMITERS, Number, Sheet, read_delimited
from core.writing import undefuse

_ = Translator("question-tables")

_HEADER_ROWS = 100
_HEADER_TEXT = 50_000
_NEEDED = 4
_FILLER = re.compile(r"[\d.\-:]*")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")

_NO_HEADER = _.later("No row has the headings “question, a, b, c, d, correct”.")


class Header(NamedTuple):
    """The row of a sheet that looks most like a header."""

    line: int
    columns: Columns
    delimiter: str

    @property
    def complete(self) -> bool:
        return self.columns.found == _NEEDED

    def problem(self) -> str:
        """Say why it cannot be used; empty if it can."""
        return self.columns.problem()

    def refusal(self) -> UserError:
        return UserError(_("Line {n}: {problem}", n=self.line, problem=self.problem()))


def find_text_header(text: str) -> Header | None:
    """Return the header of delimited text. The delimiter is the one that makes it a header."""
    start = text[:_HEADER_TEXT]
    sheets = [read_delimited(start, delimiter) for delimiter in (None, *DELIMITERS)]
    sheets += [_unpacked(sheets[0])]
    headers = [header for sheet in sheets if (header := _find_header(sheet))]
    return max(headers, key=lambda header: header.columns.found, default=None)


def read_text(text: str, header: Header, progress: Progress) -> Report:
    """Return the report of delimited text."""
    sheet = read_delimited(text, header.delimiter, Stage(progress, 0, 0.2))
    return read_sheets([sheet], progress, 0.2)


def read_sheets(sheets: list[Sheet], progress: Progress, done: float) -> Report:
    """Return the report of every sheet that has a header; `done` is the progress so far."""
    report = Report("workbook" if any(sheet.from_workbook for sheet in sheets) else "table")
    sheets = [sheet if _find_header(sheet) else _unpacked(sheet) for sheet in sheets]
    headers = [_find_header(sheet) for sheet in sheets]
    if all(not header or header.problem() for header in headers):
        nearest = next(filter(None, headers), None)
        raise nearest.refusal() if nearest else UserError(_NO_HEADER())
    if any(sheet.from_workbook and not sheet.as_shown for sheet in sheets):
        lost = _(
            "Currency signs, units, superscripts and other cell formats are not read from an .xls "
            "file. If the questions use any, save it as .xlsx."
        )
        report.note(1, lost)
    share = (1 - done) / len(sheets)
    for index, (sheet, header) in enumerate(zip(sheets, headers, strict=True)):
        name = rules.excerpt(sheet.name) if len(sheets) > 1 else ""
        if header and not header.problem():
            _read_rows(sheet, header, name, report, Stage(progress, done + index * share, share))
        else:
            problem = header.problem() if header else _NO_HEADER()
            reason = _("This sheet was left out. {problem}", problem=problem)
            # A sheet too narrow for a question is a cover or instructions.
            tell = report.skip if max(map(len, sheet.rows)) >= _NEEDED else report.note
            tell(header.line if header else sheet.lines[0], reason, sheet=name)
    return report


def _find_header(sheet: Sheet) -> Header | None:
    headers = (
        Header(line, read_header(cells), sheet.delimiter)
        for line, cells in islice(sheet, _HEADER_ROWS)
        if len(cells) > 2
    )
    # A row of answers such as 1, 2, 3 has option headings too, but none of the named ones.
    likely = (header for header in headers if header.columns.roles and header.columns.found > 1)
    return max(likely, key=lambda header: header.columns.found, default=None)


def _unpacked(sheet: Sheet) -> Sheet:
    """Split rows that are each one cell, as when CSV is pasted into a spreadsheet's column A."""
    if not sheet.rows or any(len(cells) > 1 for cells in sheet.rows):
        return sheet
    inner = read_delimited("\n".join(cells[0].replace("\n", " ") for cells in sheet.rows))
    lines = [sheet.lines[line - 1] for line in inner.lines]
    if not inner.rows:
        return sheet
    return Sheet(sheet.name, rows=inner.rows, lines=lines, delimiter=sheet.delimiter)


def _read_rows(sheet: Sheet, header: Header, name: str, report: Report, progress: Progress) -> None:
    columns = header.columns
    headings = sheet.rows[sheet.lines.index(header.line)]
    used = {*columns.roles.values(), *columns.options.values()}
    reach = max(used) + 1
    for heading in columns.unknown:
        report.note(header.line, _("The column “{name}” is not used.", name=heading), sheet=name)
    for count, (line, cells) in enumerate(sheet):
        if not count % 256:
            progress.report(count, len(sheet.rows))
        if cells == headings:
            continue
        row = cells + [""] * (reach - len(cells))
        text = row[columns.roles["text"]]
        # Above the header is a title, unless sorting the sheet has put questions there.
        if line < header.line and not (
            text and row[columns.roles["correct"]] and sum(map(bool, row)) >= _NEEDED
        ):
            continue
        # Templates number their empty rows, and tables in plain text are ruled with dashes.
        if not text.strip("-:") and not any(row[position].strip("-:") for position in used):
            if not all(map(_FILLER.fullmatch, row)):
                reason = _("This row has nothing in the question's columns.")
                report.note(line, reason, " ".join(cells), name)
            continue
        read = partial(_question, row, columns, sheet)
        report.take(line, text or " ".join(cells), read, name)


def _question(row: list[str], columns: Columns, sheet: Sheet, doubts: list[str]) -> Question:
    if len(row) > columns.width:
        if not sheet.from_workbook:
            raise Unplayable(
                _(
                    "It has more cells than the header. Put double quotes around any text that "
                    "contains the separator."
                )
            )
        doubts.append(_("The cells to the right of the last heading were left out."))
    if sheet.from_workbook:
        doubts += _workbook_doubts([row[at] for at in columns.options.values()], sheet.as_shown)
        row = [_as_written(cell) if isinstance(cell, Number) else cell for cell in row]
    row = [undefuse(cell) if cell[:1] == "'" else cell for cell in row]
    cells = {role: row[position] for role, position in columns.roles.items()}
    options = {index: row[position] for index, position in columns.options.items() if row[position]}
    if not cells["text"]:
        raise Unplayable(_("The question has no text."))
    if not options and rules.read_truth(cells["correct"]) is not None:
        options = dict(enumerate(rules.true_and_false()))
    rules.check_count(len(options))
    right = right_answer.find(cells["correct"], options, by_text=not columns.kahoot)
    if not columns.kahoot and (doubt := right_answer.doubt(cells["correct"], right, options)):
        doubts.append(doubt)
    answers = list(options.values())
    if sheet.from_workbook and sorted(answers) == ["FALSE", "TRUE"]:
        answers = [rules.true_and_false()[answer == "FALSE"] for answer in answers]
    return rules.make_question(
        cells["text"],
        answers,
        list(options).index(right),
        rules.read_level(cells.get("level", "")),
        cells.get("category", ""),
        cells.get("explanation", ""),
    )


def _workbook_doubts(answers: list[str], as_shown: bool) -> Iterator[str]:
    """Point at answers that a spreadsheet may have changed from what was typed."""
    if day := next(filter(_DATE.match, answers), None):
        yield _(
            "The answer “{answer}” is a date. If a fraction such as 1/2 was meant, format its "
            "cell as text and type it again.",
            answer=rules.excerpt(day, 30),
        )
    if not as_shown and any(isinstance(answer, Number) and "." in answer for answer in answers):
        yield _(
            "In an .xls file 50% and 1/2 read as {half}. If these were meant, save it as .xlsx.",
            half=formats.number(0.5),
        )


def _as_written(number: Number) -> str:
    """Write a workbook's number as a spreadsheet shows it: 15 digits, and the language's point."""
    if "." not in number:
        return str(number)
    return format(Decimal(f"{float(number):.15g}"), "f").replace(".", formats.separators()[1])
