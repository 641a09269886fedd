"""Open Trivia DB's JSON, read a question at a time so that each has a line and fails alone."""

import base64
import html
import json
import re
from collections.abc import Callable
from functools import partial
from urllib.parse import unquote

from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.questions import rules
from core.questions.model import Question
from core.questions.report import Report
from core.questions.rules import Unplayable

_ = Translator("question-tables")

_START = re.compile(r'\s*+(?:(?://|#).*+\s*+)*+(?:\{\s*+"|\[\s*+[{\]])')
_RESULTS = re.compile(r'"results"\s*+:\s*+\[')
_BETWEEN = re.compile(r"[\s,]*+")
_NEXT_OBJECT = re.compile(r'\}[\s,]*+(?=\{\s*+"|\])')
_TYPES_IN_BASE64 = ("bXVsdGlwbGU=", "Ym9vbGVhbg==")
# The decoder sees only this much at once, since each of its errors counts the lines before it.
_LONGEST_ITEM = 32_000
_DECODER = json.JSONDecoder(strict=False, parse_int=str, parse_float=str)


def is_json(text: str) -> bool:
    """Return whether a text starts as JSON does."""
    return bool(_START.match(text))


def read(text: str, progress: Progress) -> Report:
    """Return the report of one reply of the service, several in a row, or a bare list."""
    report = Report("opentdb")
    opening = _RESULTS.search(text) or re.match(r"\s*+\[", text)
    if not opening:
        raise UserError(_("This JSON has no “results” list, so it is not from Open Trivia DB."))
    line, counted, position = 1, 0, opening.end()
    while True:
        between = _BETWEEN.match(text, position)
        start = between.end() if between else position
        progress.report(start, len(text))
        line, counted = line + text.count("\n", counted, start), start
        if text.startswith("]", start):
            if not (opening := _RESULTS.search(text, start)):
                return report
            position = opening.end()
            continue
        window = text[start : start + _LONGEST_ITEM]
        try:
            item, length = _DECODER.raw_decode(window)
        except (ValueError, RecursionError):
            if not (following := _NEXT_OBJECT.search(text, start)):
                report.skip(line, _("The JSON is broken or cut short from here on."), window)
                return report
            report.skip(line, _("Its JSON is broken."), window)
            position = following.end()
        else:
            source = item.get("question") if isinstance(item, dict) else None
            source = source if isinstance(source, str) else window[:length]
            report.take(line, source, partial(_question, item))
            position = start + length


def _question(item: object, _doubts: list[str]) -> Question:
    fields = item if isinstance(item, dict) else {}
    decode = _decoding(fields)

    def text(name: str, value: object) -> str:
        if isinstance(value, bool):
            return str(value)
        if isinstance(value, str):
            try:
                return decode(value).strip()
            except ValueError:
                pass
        raise _bad_field(name)

    def optional(name: str) -> str:
        return text(name, fields.get(name) or "")

    question = text("question", fields.get("question"))
    kind = optional("type").lower()
    if kind not in ("", "multiple", "boolean"):
        raise Unplayable(
            _("Questions of type “{type}” cannot be played.", type=rules.excerpt(kind))
        )
    right = text("correct_answer", fields.get("correct_answer"))
    wrong = fields.get("incorrect_answers")
    if not isinstance(wrong, list):
        raise _bad_field("incorrect_answers")
    answers = [right, *(text("incorrect_answers", answer) for answer in wrong)]
    if answers == ["False", "True"]:
        answers.reverse()
    return rules.make_question(
        question,
        answers,
        answers.index(right),
        rules.read_level(optional("difficulty")),
        optional("category"),
        optional("explanation"),
    )


def _bad_field(name: str) -> Unplayable:
    return Unplayable(_("Its field “{name}” is missing or cannot be read.", name=name))


def _decoding(fields: dict[str, object]) -> Callable[[str], str]:
    """Return how to undo the encoding that was asked of the service: HTML unless it shows."""
    question = fields.get("question")
    if fields.get("type") in _TYPES_IN_BASE64:
        return lambda text: base64.b64decode(text, validate=True).decode()
    if isinstance(question, str) and " " not in question and "%20" in question:
        return unquote
    return html.unescape
