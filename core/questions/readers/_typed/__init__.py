"""Tests as people type them: pasted, in plain text, in Markdown or in Word.

Each source becomes `lines`. `options` finds the lists among them, `gathering` the questions and
`keys`, and `questions` settles each right answer from its `marks` and from what `naming` reads.
"""

import csv
import io
import re
from dataclasses import replace

from core.progress import Progress
from core.questions.choices import Choices
from core.questions.readers import _fields, aiken, gift
from core.questions.readers._typed import (
    bare,
    gathering,
    keys,
    lines,
    markdown,
    marks,
    questions,
    tidying,
    word,
)
from core.questions.readers._typed.draft import Draft, Test
from core.questions.report import Report
from core.questions.stages import Stage

_SAMPLE = 30_000
_AIKEN_ANSWER = re.compile(r"^[^\S\n]*+(?:ANSWER|RESPUESTA|RESPOSTA):", re.MULTILINE)
_TICKED = re.compile(r"\S ?(?:[✓✔✅☑]\ufe0f?|[(\[]correct[aeo]?[)\]])$|^[✓✔✅☑]\ufe0f? ?\w", re.I)
_MARKUP = re.compile(r"(?:^|\s)\*\*[^\s*][^*]{0,500}(?<!\s)\*\*(?!\w)|!\[[^\]]{0,200}\]\(")
_MARKED_START = re.compile(r"#{1,6} \S|\d{1,6}\\[.)] ")


def likeness(sample: str) -> int:
    """Return about how many questions the start of a text has."""
    start = sample[:_SAMPLE].replace(lines.INVISIBLE, "")
    found = _lines(start, Choices(), Progress())
    drafts = list(filter(_is_sure, _gather(found, Progress()).drafts))
    # GIFT's answers, one a line, also look like a list with no letters.
    unlettered = sum(not (draft.said or (draft.run and draft.run.sure)) for draft in drafts)
    count = len(drafts) - min(unlettered, gift.likeness(start))
    if not count and _as_table(found):
        count = sum(bool(line.row) for line in found)
    # An answer line outweighs the braces that one question about sets or code may have.
    return max(round(count * len(sample) / (len(start) or 1)), int(aiken.likeness(sample)))


def read(text: str, choices: Choices, progress: Progress) -> Report:
    """Return the report of a typed test.

    Aiken's questions stay as written, numbers and all: `Question.key` comes from their text, and
    banks and players' histories already hold it.
    """
    strict, text = None, text.replace(lines.INVISIBLE, "")
    if aiken.likeness(text[:_SAMPLE]) >= 6:
        strict = aiken.read(text, Stage(progress, 0, 0.6))
        if not (strict.skipped or _is_marked_up(strict)):
            return strict
    report = _read(Report("typed"), _lines(text, choices, progress), choices, progress)
    if not (strict and _AIKEN_ANSWER.search(text)):
        return report
    if not (_reads_more(report, strict) or _is_marked_up(strict)):
        return strict
    written = {one.answers: one.text for one in strict.questions if not _is_markdown(one.text)}
    report.questions = [
        replace(one, text=whole) if one.text in (whole := written.get(one.answers, "")) else one
        for one in report.questions
    ]
    return report


def read_word(data: bytes, choices: Choices, progress: Progress) -> Report:
    """Return the report of a Word document."""
    return _read(Report("word"), word.read(data, progress), choices, progress)


def _lines(text: str, choices: Choices, progress: Progress) -> list[lines.Line]:
    if markdown.is_markdown(text):
        return markdown.read(text, choices.folder, progress)
    return lines.plain(text)


def _read(report: Report, found: list[lines.Line], choices: Choices, progress: Progress) -> Report:
    test = _gather(found, progress)
    rest = Stage(progress, 0.6, 0.4)
    if not any(map(_is_sure, test.drafts)) and (text := _as_table(found)):
        table = _fields.find_table(text)
        assert table
        return replace(_fields.read_table(text, table, choices, rest), format=report.format)
    return questions.fill(report, test, choices, rest)


def _as_table(found: list[lines.Line]) -> str:
    """Return the lines as CSV, each at its own number, if they have a question in each row."""
    if not any(line.row for line in found):
        return ""
    writer, written = csv.writer(text := io.StringIO(), lineterminator="\n"), 0
    styled = marks.styled_cells(found)
    for line in found:
        text.write("\n" * (line.number - written - 1))
        right = styled.get(line.number)
        writer.writerow(
            cell + " ✓" * (at == right) for at, cell in enumerate(line.row or [line.text])
        )
        written = line.number
    table = _fields.find_table(text.getvalue())
    return text.getvalue() if table and table.sure else ""


def _is_marked_up(strict: Report) -> bool:
    """Return whether reading as Aiken leaves Markdown in sight, or gives the answers away."""
    found = strict.questions
    texts = [answer for one in found for answer in one.answers]
    starred = len(found) > 2 and all(one.answers[one.correct].endswith("*") for one in found)
    ticked = any(_TICKED.search(text) or _MARKUP.search(text) for text in texts)
    return starred or ticked or any(_is_markdown(one.text) for one in found)


def _is_markdown(question: str) -> bool:
    return bool(_MARKED_START.match(question) or _MARKUP.search(question))


def _reads_more(report: Report, strict: Report) -> bool:
    """Return whether the lines that Aiken skips turned out to be parts of questions."""
    return len(report.questions) > len(strict.questions) or any(
        "\n" in question.text or question.explanation for question in report.questions
    )


def _gather(found: list[lines.Line], progress: Progress) -> Test:
    found = tidying.tidied(keys.straightened(found))
    test = gathering.gather(found, progress)
    if not any(draft.run and draft.run.sure for draft in test.drafts) and (
        judged := bare.judged(found)
    ):
        return gathering.gather(judged, progress)
    if not any(map(_is_sure, test.drafts)) and any(line.code for line in found):
        # A chat hands a whole test over as a block of code.
        code = (lines.Line(line.number, line.text) for line in found if line.code)
        inside = gathering.gather(lines.filled(code), progress)
        if any(draft.run and draft.run.sure for draft in inside.drafts):
            return inside
    listed = sum(len(draft.run.lines) for draft in test.drafts if draft.run)
    if listed < 0.1 * len(found) and not test.keys and (bulleted := bare.bulleted(found)):
        return gathering.gather(bulleted, progress)
    return test


def _is_sure(draft: Draft) -> bool:
    """Return whether a draft is a question rather than a list in some other kind of text."""
    if not draft.run:
        return bool(draft.labelled and draft.said)
    if any(line.text.endswith("{") and not line.code for line in draft.stem[-1:]):
        return False  # GIFT
    return draft.run.sure or draft.asks or bool(draft.said or (draft.named and draft.number))
