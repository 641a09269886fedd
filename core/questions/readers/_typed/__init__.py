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
    lines,
    markdown,
    marks,
    questions,
    tidying,
    word,
    wording,
)
from core.questions.readers._typed.draft import Draft, Test
from core.questions.report import Report
from core.questions.stages import Stage

_SAMPLE = 30_000
_AIKEN_ANSWER = re.compile(r"^[^\S\n]*+ANSWER:", re.MULTILINE)
_MARKED = re.compile(r"[✓✔✅☑]|[(\[]correct|^[A-Fa-f][.)][^\n*]*+\*$", re.MULTILINE)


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
    """Return the report of a typed test. One that is plain Aiken is read as such."""
    strict, text = None, text.replace(lines.INVISIBLE, "")
    is_aiken = aiken.likeness(text[:_SAMPLE]) >= 6
    if is_aiken and not markdown.is_markdown(text) and not _MARKED.search(text):
        strict = aiken.read(text, Stage(progress, 0, 0.6))
        _remove_labels(strict)
        if not strict.skipped:
            return strict
    report = _read(Report("typed"), _lines(text, choices, progress), choices, progress)
    if strict and _AIKEN_ANSWER.search(text) and not _reads_more(report, strict):
        return strict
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


def _remove_labels(report: Report) -> None:
    """Take the numbers off Aiken's questions if all have one, as they are played in any order."""
    bare_questions = []
    for question in report.questions:
        text = wording.unlabelled(lines.Line(0, question.text))[1].text
        if text in ("", question.text):
            return
        bare_questions.append(replace(question, text=text))
    report.questions = bare_questions


def _reads_more(report: Report, strict: Report) -> bool:
    """Return whether the lines that Aiken skips turned out to be parts of questions."""
    return len(report.questions) > len(strict.questions) or any(
        "\n" in question.text or question.explanation for question in report.questions
    )


def _gather(found: list[lines.Line], progress: Progress) -> Test:
    found = tidying.tidied(found)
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
