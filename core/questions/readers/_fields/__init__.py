"""Tables and JSON of any shape: both become rows and fields, and one reader takes it from there."""

from typing import NamedTuple

from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.questions import rules
from core.questions.choices import Choices
from core.questions.readers._fields import _cells, _json, _questions, _records, _roles, _sheets
from core.questions.readers._fields._grid import Grid
from core.questions.readers._fields._json import Broken, Item, is_json
from core.questions.report import Report
from core.questions.stages import Stage
from core.reading import workbooks
from core.reading.tables import DELIMITERS, Sheet, read_delimited

__all__ = [
    "Found", "find_table", "is_json", "read_json", "read_sheets", "read_table", "read_workbook",
]  # fmt: skip

_ = Translator("question-tables")

_SAMPLE = 50_000
_ESCAPED_BAR = "\ufdd0"  # a noncharacter, which no text has

_NO_HEADER = _.later("No row has the headings “question, a, b, c, d, correct”.")


class Found(NamedTuple):
    """What the start of a text shows of a table."""

    delimiter: str
    sure: bool
    """Whether it is a table of questions, and not just lines with commas in them."""
    regular: bool = False
    """Whether nearly every line has several cells, as no typed test's do."""


def find_table(text: str) -> Found | None:
    """Return how a text splits into a table. The delimiter is the one that gives it a header."""
    start = text[:_SAMPLE]
    first = read_delimited(start)
    others = (mark for mark in DELIMITERS if mark != first.delimiter and mark in start)
    sheets = [_sheets.unpacked(first), *(read_delimited(start, mark) for mark in others)]
    headers = [(header, sheet) for sheet in sheets if (header := _sheets.find_header(sheet))]
    header, sheet = max(headers, key=lambda pair: pair[0].score, default=(None, sheets[0]))
    rows = sheet.rows[header.at + 1 :] if header else sheet.rows
    width, alike = _sheets.usual_width(rows)
    wide = sum(len(row) >= min(width, 3) for row in rows[:200]) if width else 0
    if (
        header
        and header.score == _sheets.COMPLETE
        and (header.at < 5 or 2 * wide > len(rows[:200]))
    ):
        # The words of a GIFT question may pass for a header, but no rows follow them.
        return Found(sheet.delimiter, wide > 0 or "{" not in start)
    tabular = 2 * wide > len(sheet.rows[:200])
    if not header and not (tabular and width > 2 and alike > 1):
        return None
    columns = _roles.decide(_sheets.to_grid(sheet, header), Choices()).columns
    named = header is not None and header.at < 5 and header.score > 3 and width > 2
    if not header and "text" not in columns.roles:
        return None
    sample = sheet.rows[:200]
    full = sum(len(row) > 3 and not _cells.lettered(" ".join(row))[1] for row in sample)
    regular = full >= 0.9 * len(sample) and alike > len(sample) / 2
    return Found(sheet.delimiter, tabular and (named or not columns.problem), regular)


def read_table(text: str, found: Found, choices: Choices, progress: Progress) -> Report:
    """Return the report of delimited text or a Markdown table."""
    escaped = found.delimiter == "|" and "\\|" in text
    text = text.replace("\\|", _ESCAPED_BAR) if escaped else text
    sheet = read_delimited(text, found.delimiter, Stage(progress, 0, 0.2))
    if escaped:
        sheet.rows = [[cell.replace(_ESCAPED_BAR, "|") for cell in row] for row in sheet.rows]
    return read_sheets([sheet], choices, Stage(progress, 0.2, 0.8))


def read_workbook(data: bytes, choices: Choices, progress: Progress) -> Report:
    """Return the report of every sheet, with the pictures placed on its rows."""
    from core.reading import _workbook_pictures, _workbook_underlining

    sheets = workbooks.read_workbook(data, Stage(progress, 0, 0.4), as_shown=True)
    placed = _workbook_pictures.find(data, progress)
    underlined = _workbook_underlining.find(data)
    for sheet in sheets:
        sheet.pictures, sheet.underlined = placed.get(sheet.name, {}), underlined
    report = read_sheets(sheets, choices, Stage(progress, 0.4, 0.6))
    if _workbook_pictures.are_unread(data):
        report.note(1, _("Pictures are not read from an .xls file. Save it as .xlsx."))
    return report


def read_sheets(sheets: list[Sheet], choices: Choices, progress: Progress) -> Report:
    """Return the report of the sheets whose columns are known, or else ask about the likeliest."""
    report = Report("workbook" if any(sheet.from_workbook for sheet in sheets) else "table")
    if any(sheet.from_workbook and not sheet.as_shown for sheet in sheets):
        lost = _(
            "Currency signs, units, superscripts and other cell formats are not read from an .xls "
            "file. If the questions use any, save it as .xlsx."
        )
        report.note(1, lost)
    grids = [_grid(sheet, named=len(sheets) > 1) for sheet in sheets if sheet.rows]
    tables = [(grid, _roles.decide(grid, choices)) for grid in grids]
    usable = [layout for _grid, layout in tables if not layout.columns.problem]
    if not usable:
        likely = [
            (any(grid.headings), len(grid.rows), at)
            for at, (grid, _layout) in enumerate(tables)
            if any(grid.headings) or len(grid.headings) > 2
        ]
        if not likely:
            raise UserError(_NO_HEADER())
        report.columns = tables[max(likely)[-1]][1].columns
        return report
    report.columns = usable[0].columns
    for index, (grid, layout) in enumerate(tables):
        if problem := layout.columns.problem:
            problem = problem if any(grid.headings) else _NO_HEADER()
            reason = _("This sheet was left out. {problem}", problem=problem)
            # A sheet too narrow for a question is a cover or instructions.
            tell = report.skip if len(grid.headings) >= _sheets.NEEDED else report.note
            tell(grid.line, reason, sheet=grid.sheet)
        else:
            stage = Stage(progress, index / len(tables), 1 / len(tables))
            _questions.read(grid, layout, choices, report, stage)
    return report


def _grid(sheet: Sheet, named: bool) -> Grid:
    sheet = _sheets.unpacked(sheet)
    name = rules.excerpt(sheet.name) if named else ""
    return _sheets.to_grid(sheet, _sheets.find_header(sheet), name)


def read_json(text: str, choices: Choices, progress: Progress) -> Report:
    """Return the report of JSON or JSON Lines, wherever in it the questions are."""
    whole = Item(1, _json.parse(text, _records.is_question, Stage(progress, 0, 0.3)))
    rest = Stage(progress, 0.4, 0.6)
    if not (records := _records.find(whole, {})):
        members = _records.longest_list(whole)
        values = [m.value if isinstance(m.value, Broken) else _json.plain(m) for m in members]
        if len(values) > 1 and all(isinstance(value, list) for value in values):
            sheet = Sheet()
            for member, value in zip(members, values, strict=True):
                sheet.add(member.line, [_records.cell(each) for each in value])
            report = read_sheets([sheet], choices, rest)
            report.format = "json"
            return report
        records = [
            _records.Record(member.line, value, {})
            for member, value in zip(members, values, strict=True)
            if isinstance(value, Broken) or (isinstance(value, dict) and len(value) > 2)
        ]
    if not records:
        raise UserError(_("This JSON has no questions with answers to choose from."))
    grid, trivia = _records.to_grid(records)
    report = Report("opentdb" if trivia else "json")
    if len(grid.broken) == len(grid.rows):
        for line, (reason, source) in zip(grid.lines, grid.broken.values(), strict=True):
            report.skip(line, reason, source)
        return report
    layout = _roles.decide(grid, choices)
    report.columns = layout.columns
    if not layout.columns.problem:
        _questions.read(grid, layout, choices, report, rest)
    return report
