"""Tests whose options have no letter or bullet: a question, then one answer a line."""

import re
from dataclasses import replace

from core.questions.model import MOST_ANSWERS
from core.questions.readers._typed import wording
from core.questions.readers._typed.draft import Draft
from core.questions.readers._typed.lines import Line, Span
from core.questions.readers._typed.options import Option, Run

_KEY = re.compile(r"[A-Fa-f0-6]")
_SIZES = range(3, MOST_ANSWERS + 4)


def bulleted(lines: list[Line]) -> list[Line] | None:
    """Return the lines with a bullet on each option, or None if they do not fall into questions."""
    for records in (_cut(lines, by_gap=True), *_evenly(lines), _cut(lines, by_gap=False)):
        questions = [record for record in records if _is_question(record)]
        # Some questions are orders or unfinished sentences, so not all need look like one.
        if sum(map(len, questions)) >= 0.6 * len(lines) > 0:
            fitting = [record for record in records if len(record) in _SIZES]
            key = _key_line(questions)
            sizes = {len(record) for record in questions}
            chosen = {id(r) for r in fitting if len(r) in sizes}
            return [
                line
                for record in records
                for line in (_rewrite(record, key) if id(record) in chosen else record)
            ]
    return None


def find_options(draft: Draft) -> None:
    """Take a question's last lines for its options, if its answer line names one of them."""
    stem = draft.stem
    if draft.run or not draft.said:
        return
    first = len(stem)
    while first > 1 and not stem[first - 1].text.endswith(("?", ":")):
        first -= 1
        if stem[first].gap and first < len(stem) - 1:
            break
    lines, said = stem[first:], draft.said[0].rstrip(".").casefold()
    is_letter = len(said) == 1 and said in "abcde"
    is_named = is_letter or any(line.text.rstrip(".").casefold() == said for line in lines)
    if is_named and len(lines) > 1 and all(line.text and not line.code for line in lines):
        draft.run = Run([Option("bullet", "", "", "", line, 0) for line in lines], lines)
        del stem[first:]


def _opens(line: Line) -> bool:
    return wording.asks(line.text) or bool(wording.start(line))


def _is_question(record: list[Line]) -> bool:
    return (
        len(record) in _SIZES
        and (_opens(record[0]) or record[0].text.endswith(":"))
        and not any(line.text.endswith("?") or line.code or line.heading for line in record[1:])
        and sum(not wording.is_label(line) for line in record) > 2
    )


def _cut(lines: list[Line], by_gap: bool) -> list[list[Line]]:
    records: list[list[Line]] = []
    for line in lines:
        # An empty line may also stand between a question and its options.
        alone = records and len(records[-1]) == 1 and _opens(records[-1][0]) and not _opens(line)
        if not records or ((line.gap and not alone) if by_gap else _opens(line)):
            records.append([])
        records[-1].append(line)
    return records


def _evenly(lines: list[Line]) -> list[list[list[Line]]]:
    return [
        [lines[at : at + size] for at in range(0, len(lines), size)]
        for size in _SIZES
        if not len(lines) % size
    ]


def _key_line(records: list[list[Line]]) -> int | None:
    """Return which line of every question is a letter, a digit, or one of its options again."""
    for at in (-1, 1):
        fitting = sum(
            len(record) > 3
            and (
                bool(_KEY.fullmatch(record[at].text))
                or sum(line.text == record[at].text for line in record) == 2
            )
            for record in records
        )
        all_short = all(_KEY.fullmatch(record[2].text) for record in records)
        if fitting >= 0.9 * len(records) and not all_short:
            return at
    return None


def _rewrite(record: list[Line], key: int | None) -> list[Line]:
    question, *rest = record
    answers = []
    if key is not None:
        line = rest.pop(0 if key == 1 else -1)
        answers.append(replace(line, text=f"Answer: {line.text}", spans=()))
    if not wording.start(question):
        question = _prefixed(question, "Question: ")
    options = [_prefixed(line, "• ") for line in rest if not wording.is_label(line)]
    return [question, *options, *answers, *filter(wording.is_label, rest)]


def _prefixed(line: Line, prefix: str) -> Line:
    shift = len(prefix)
    spans = tuple(Span(start + shift, end + shift, style) for start, end, style in line.spans)
    return replace(line, text=prefix + line.text, spans=spans, gap=False)
