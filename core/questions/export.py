"""Questions as CSV, GIFT or Moodle XML, written so that importing them changes nothing."""

from collections.abc import Iterator, Sequence

from core import formats
from core.i18n import Translator
from core.progress import Progress
from core.questions.model import LETTERS, Question
from core.questions.readers import gift, right_answer
from core.writing import csv_bytes

_ = Translator("moodle")

_USUAL_ANSWERS = 4
_GIFT_ESCAPES = {ord(sign): "\\" + sign for sign in gift.ESCAPED} | {ord("\n"): "\\n"}


def to_csv(questions: Sequence[Question], progress: Progress | None = None) -> bytes:
    """Return `to_rows` as a file that a spreadsheet opens."""
    return csv_bytes(to_rows(questions, progress))


def to_rows(questions: Sequence[Question], progress: Progress | None = None) -> list[list[str]]:
    """Return our own table, with its headings in the interface's language."""
    width = max([_USUAL_ANSWERS, *(len(question.answers) for question in questions)])
    rows = [
        [
            _.within("heading", "question"),
            *LETTERS[:width].lower(),
            _.within("heading", "correct"),
            _.within("heading", "level"),
            _.within("heading", "category"),
            _.within("heading", "explanation"),
        ]
    ]
    for question in _reporting(questions, progress):
        answers = (*question.answers, *[""] * width)[:width]
        right = right_answer.spell(question.correct, dict(enumerate(question.answers)))
        rows.append(
            [
                question.text,
                *answers,
                right,
                str(question.level or ""),
                question.category,
                question.explanation,
            ]
        )
    return rows


def to_gift(questions: Sequence[Question], progress: Progress | None = None) -> bytes:
    """Return GIFT for Moodle, which takes each level as a tag."""
    lines, category = [], ""
    for question in _reporting(questions, progress):
        if question.category != category:
            category = question.category
            lines += [
                f"$CATEGORY: $course$/top/{category}".removesuffix("" if category else "/"),
                "",
            ]
        if question.level is not None:
            lines.append(f"// [tag:level-{question.level}]")
        lines.append(f"[plain]{question.text.translate(_GIFT_ESCAPES)} {{")
        for index, answer in enumerate(question.answers):
            lines.append(f"\t{'=' if index == question.correct else '~'}{_gift_part(answer)}")
        if question.explanation:
            lines.append(f"\t####{_gift_part(question.explanation)}")
        lines += ["}", ""]
    return "\n".join(lines).encode()


def to_moodle_xml(questions: Sequence[Question], progress: Progress | None = None) -> bytes:
    """Return Moodle XML, which loses nothing. Each picture must be in its `picture_data`."""
    from core.questions import _moodle_export

    return _moodle_export.write(_reporting(questions, progress))


def lost_in(format_name: str, questions: Sequence[Question]) -> str:
    """Say what an export as ``CSV`` or ``GIFT`` leaves out; empty if nothing, or for any other."""
    if format_name.upper() not in ("CSV", "GIFT"):
        return ""
    sentences = []
    if pictures := sum(bool(question.picture) for question in questions):
        sentences.append(
            _.plural(
                "{format} leaves out the picture of {count} question.",
                "{format} leaves out the pictures of {count} questions.",
                pictures,
                format=format_name.upper(),
                count=formats.number(pictures),
            )
        )
    if ordered := sum(question.keep_order is not None for question in questions):
        sentences.append(
            _.plural(
                "{format} leaves out whether the answers of {count} question are shuffled.",
                "{format} leaves out whether the answers of {count} questions are shuffled.",
                ordered,
                format=format_name.upper(),
                count=formats.number(ordered),
            )
        )
    return " ".join([*sentences, _("Moodle XML keeps everything.")]) if sentences else ""


def _gift_part(text: str) -> str:
    """Escape an answer or explanation. One that starts like a weight or a format gets a format."""
    return ("[plain]" if text[0] in "%[" else "") + text.translate(_GIFT_ESCAPES)


def _reporting(questions: Sequence[Question], progress: Progress | None) -> Iterator[Question]:
    for count, question in enumerate(questions):
        if progress and not count % 256:
            progress.report(count, len(questions))
        yield question
