"""From a teacher's file to a report. The content decides the format, never the file's name."""

import re
from dataclasses import replace
from pathlib import Path

from core import formats
from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.questions import _containers
from core.questions.choices import Choices
from core.questions.readers import _moodle
from core.questions.report import NeedsChoice, Remark, Report, too_many
from core.questions.rules import excerpt
from core.reading import images
from core.reading.text import MEGABYTE, clean, decode, decoded, encoding_name, read_bytes

_ = Translator("questions")

SIZE_LIMIT = 50 * MEGABYTE
MOODLE_SIZE_LIMIT = 400 * MEGABYTE
"""Moodle XML embeds its pictures, and spends some 60 lines on a question."""
_MOST_LINES, _MOST_MOODLE_LINES = 3_000_000, 20_000_000
_SAMPLE = 200_000
# Around text that was copied from a chat or a web page.
_CODE_FENCE = re.compile(r"\A[\s\ufeff]*+```\w*+(?=[\r\n])")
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
    return read_data(content_of(path), progress, beside)


def content_of(path: Path | str) -> bytes:
    """Return a file's bytes, or raise `UserError` if it is unreadable or too large for its kind."""
    return read_bytes(path, _size_limit)


def _size_limit(start: bytes) -> int:
    # XML's signs are ASCII in every encoding, give or take a byte order mark and UTF-16's zeros.
    signs = start.replace(b"\0", b"").decode("ascii", "ignore")
    return MOODLE_SIZE_LIMIT if _moodle.is_moodle(signs) else SIZE_LIMIT


def read_data(
    data: bytes, progress: Progress | None = None, choices: Choices | None = None
) -> Report:
    """Like `read_file`, for a file's bytes."""
    progress, choices = progress or Progress(), choices or Choices()
    with images.of_one_file(progress):
        if (kind := _containers.kind_of(data)) == "text":
            text, encoding = decoded(data, choices.encoding)
            report = _read_text(text, choices, progress)
            report.encoding = encoding
            if not encoding.startswith("utf"):
                _doubt_encoding(clean(text[:_SAMPLE]), report)
        else:
            report = _read_container(kind, data, choices, progress)
    return _settled(report, progress)


def read_text(
    text: str, progress: Progress | None = None, choices: Choices | None = None
) -> Report:
    """Like `read_file`, for text that was typed or pasted."""
    progress = progress or Progress()
    with images.of_one_file(progress):
        return _settled(_read_text(text, choices or Choices(), progress), progress)


def _read_container(kind: str, data: bytes, choices: Choices, progress: Progress) -> Report:
    from core.questions.readers import _fields, _typed

    if kind == "workbook":
        return _fields.read_workbook(data, choices, progress)
    if kind == "word":
        return _typed.read_word(data, choices, progress)
    with _containers.opened_h5p(data, SIZE_LIMIT, progress) as (content, folder):
        return _fields.read_json(decode(content), replace(choices, folder=folder), progress)


def _read_text(text: str, choices: Choices, progress: Progress) -> Report:
    """Decide the format from the start of the text, and hand it to that one reader."""
    if fence := _CODE_FENCE.match(text):
        text = "\n" * fence[0].count("\n") + text[fence.end() :].rstrip().removesuffix("```")
    if _moodle.is_moodle(text):  # whose reader cleans it in pieces, as it may be huge
        _check_lines(text, _MOST_MOODLE_LINES)
        return _moodle.read(text, choices, progress)
    from core.questions.readers import _fields, _typed, gift

    if len(text) > SIZE_LIMIT:
        raise too_many()
    text = clean(text)
    if not text or text.isspace():
        raise UserError(_("The file is empty."))
    _check_lines(text, _MOST_LINES)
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


def _check_lines(text: str, limit: int) -> None:
    if text.count("\n") > limit:
        raise UserError(
            _(
                "The file is too long: the limit is {count} lines. Split it into several files.",
                count=formats.number(limit),
            )
        )


def _doubt_encoding(text: str, report: Report) -> None:
    if odd := re.search(_GARBLED, text):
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
