"""From a teacher's file to a report. The content decides the format, never the file's name."""

import re
from dataclasses import replace
from pathlib import Path

from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.questions import _containers
from core.questions.choices import Choices
from core.questions.readers import _fields, _moodle, _typed, gift
from core.questions.report import NeedsChoice, Remark, Report, too_many
from core.questions.rules import excerpt
from core.reading import images
from core.reading.text import MEGABYTE, clean, decoded, encoding_name, read_bytes

_ = Translator("questions")

SIZE_LIMIT = 50 * MEGABYTE
_MOST_LINES = 3_000_000
_SAMPLE = 200_000
# Around text that was copied from a chat or a web page.
_CODE_FENCE = re.compile(r"\A\s*+```\w*+(?=\n)")
_WEB_PAGE = r"(?i)\s*+(?:<\?xml[^>]*+>\s*+)?<(?:!doctype html|html)\b"
_GARBLED = (
    r"[\x80-\x84\x86-\x9f\ufffd]"
    r"|[ÃÂ][\xa1-\xbf]|â€|√[°©≠≥∫±][a-z]|├[í®¡│║▒]"  # UTF-8, read byte by byte
    r"|[a-z][‡Žˆ‚¡¢£¤ŸÀ-ÖØ-Þ][a-z]|(?<!\w)[À¨][A-Z][a-z]"  # another code page's accents and ¿
)


def read_file(
    path: Path | str, progress: Progress | None = None, choices: Choices | None = None
) -> Report:
    """Return the questions in a file, and those that were skipped with their line and reason.

    Raises `NeedsChoice` if the file leaves open something that `choices` has to settle, and
    `UserError` if it is unreadable, too large, or holds nothing like a question. A file whose
    questions are all broken still gives a report, with no `questions`.
    """
    beside = replace(choices or Choices(), folder=Path(path).parent)
    return read_data(read_bytes(path, SIZE_LIMIT), progress, beside)


def read_data(
    data: bytes, progress: Progress | None = None, choices: Choices | None = None
) -> Report:
    """Like `read_file`, for a file's bytes."""
    progress, choices = progress or Progress(), choices or Choices()
    with images.of_one_file(progress):
        match _containers.kind_of(data):
            case "workbook":
                report = _fields.read_workbook(data, choices, progress)
            case "word":
                report = _typed.read_word(data, choices, progress)
            case "h5p":
                with _containers.opened_h5p(data, SIZE_LIMIT, progress) as (content, folder):
                    inside = replace(choices, folder=folder)
                    report = _fields.read_json(decoded(content).text, inside, progress)
            case "text":
                text, encoding = decoded(data, choices.encoding)
                report = _read_text(text, choices, progress)
                report.encoding = encoding
                if not encoding.startswith("utf"):
                    _doubt_encoding(text, report)
    return _settled(report, progress)


def read_text(
    text: str, progress: Progress | None = None, choices: Choices | None = None
) -> Report:
    """Like `read_file`, for text that was typed or pasted."""
    progress = progress or Progress()
    if len(text) > SIZE_LIMIT:
        raise too_many()
    with images.of_one_file(progress):
        return _settled(_read_text(clean(text), choices or Choices(), progress), progress)


def _read_text(text: str, choices: Choices, progress: Progress) -> Report:
    """Decide the format from the start of the text, and hand it to that one reader."""
    if fence := _CODE_FENCE.match(text):
        text = "\n" * fence[0].count("\n") + text[fence.end() :].rstrip().removesuffix("```")
    if not text or text.isspace():
        raise UserError(_("The file is empty."))
    if text.count("\n") > _MOST_LINES:
        raise too_many()
    if _moodle.is_moodle(text):
        return _moodle.read(text, choices, progress)
    if _fields.is_json(text):
        return _fields.read_json(text, choices, progress)
    sample = text[:_SAMPLE]
    if re.match(_WEB_PAGE, sample):
        raise UserError(_("This is a web page. Open it in a browser, copy its text and paste it."))
    if sample.lstrip().startswith("<?xml"):
        raise UserError(
            _("This XML is not Moodle's. Export the questions as Moodle XML, GIFT or a table.")
        )
    table = _fields.find_table(text)
    if table and table.sure:
        return _fields.read_table(text, table, choices, progress)
    as_gift, as_typed = gift.likeness(sample), _typed.likeness(sample)
    if as_gift > as_typed:
        return gift.read(text, progress, choices)
    if as_typed and not (table and table.regular):
        return _typed.read(text, choices, progress)
    if table:
        return _fields.read_table(text, table, choices, progress)
    raise UserError(
        _(
            "No questions were recognised. They can be typed with their options under them, or be "
            "Moodle XML, GIFT, JSON or a table with the headings “question, a, b, c, d, correct”."
        )
    )


def _doubt_encoding(text: str, report: Report) -> None:
    if odd := re.search(_GARBLED, text[:_SAMPLE]):
        reason = _(
            "Some letters look wrong when read as {encoding}. If so, choose another encoding.",
            encoding=encoding_name(report.encoding),
        )
        start = max(text.rfind("\n", 0, odd.start()) + 1, odd.start() - 30)
        quoted = excerpt(text[start : odd.end() + 30].partition("\n")[0])
        report.notes.insert(0, Remark(text.count("\n", 0, odd.start()) + 1, reason, quoted))


def _settled(report: Report, progress: Progress) -> Report:
    """Return the report, unless it is empty or its teacher has something to decide."""
    if report.columns and report.columns.problem:
        raise NeedsChoice(report.columns.problem, report)
    if report.counting and report.counting.chosen is None:
        message = _(
            "The file does not say whether its right answers count from 0 or from 1. The answer to "
            "“{text}” is “{zero}” from 0, and “{one}” from 1.",
            text=excerpt(report.counting.text),
            zero=excerpt(report.counting.from_zero),
            one=excerpt(report.counting.from_one),
        )
        raise NeedsChoice(message, report)
    if not report.questions and report.unkeyed:
        raise NeedsChoice(_("The file does not say which answers are right."), report)
    if not report.questions and not report.skipped:
        raise UserError(_("The file has no questions."))
    progress.report(1, 1)
    return report
