"""Tests whose options have no letter or bullet: a question, then one answer a line."""

import re
from dataclasses import replace

from core.questions.model import MOST_ANSWERS
from core.questions.readers._typed import wording
from core.questions.readers._typed.draft import Draft
from core.questions.readers._typed.lines import Line, Span
from core.questions.readers._typed.options import Option, Run

_KEY = re.compile(r"[A-Fa-f0-6]")
_JUDGED = re.compile(
    r"\W{0,3}(?:(?:respuesta|resposta|opci[oó]n?) )?(?:(?P<wrong>incorrect[ae]?|wrong)"
    r"|correct[ae]?|right)(?: answer)?(?: ?\d)? ?:\s*+(?=\S)",
    re.IGNORECASE,
)
_LABEL = re.compile(
    r"((?:(?i:respuesta|resposta|answer|choice|alternativa|opción?|option|r) ?|\d{1,3}\.?|<)?)"
    r"([A-Fa-f1-6])(\d{0,3}[ºª]?(?: ?[.):=>|]{1,2})|[ºª](?= [^\Wa-z]))\s++(?=\S)"
)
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


def judged(lines: list[Line]) -> list[Line] | None:
    """Return the lines with ticks and crosses for "Right:" and "Wrong:", if they have both."""
    found = [None if line.code else _JUDGED.match(line.text) for line in lines]
    wrong = sum(bool(label and label["wrong"]) for label in found)
    if not 0 < sum(map(bool, found)) - wrong <= wrong:
        return None
    return [
        _prefixed(line.cut(label.end()), "✗ " if label["wrong"] else "✓ ") if label else line
        for line, label in zip(lines, found, strict=True)
    ]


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
        lines = _without_labels(lines)
        draft.run = Run([Option("bullet", "", "", "", line, 0) for line in lines], lines)
        del stem[first:]


def _without_labels(lines: list[Line]) -> list[Line]:
    """Take off labels of an odd form, such as "1.2." or "Choice B:", which count up in step."""
    if (
        len(lines) > 3
        and "".join(line.text for line in lines[::2]).lower() in "abcdef"[: len(lines)]
    ):
        return lines[1::2]  # each letter on a line of its own
    labels = [label for line in lines if (label := _LABEL.match(line.text))]
    counted = "".join(label[2] for label in labels).lower()
    in_step = len(labels) == len(lines) and counted in (
        "abcdef"[: len(lines)],
        "123456"[: len(lines)],
    )
    if in_step and len({label.group(1, 3) for label in labels}) == 1:
        return [line.cut(label.end()) for line, label in zip(lines, labels, strict=True)]
    return lines


def _opens(line: Line) -> bool:
    return wording.asks(line.text) or bool(wording.start(line))


def _asked_in(record: list[Line]) -> int:
    """Return how many lines the question takes: two, if "Question 4" has one to itself."""
    start = wording.start(record[0])
    return 2 if start and start.end == len(record[0].text) else 1


def _is_question(record: list[Line]) -> bool:
    options = record[_asked_in(record) :]
    return (
        len(record) in _SIZES
        and (_opens(record[0]) or record[0].text.endswith(":"))
        and not any(line.text.endswith("?") or line.code or line.heading for line in options)
        and sum("¿" in line.text for line in options) < 2
        and sum(not wording.is_label(line) for line in options) > 1
    )


def _cut(lines: list[Line], by_gap: bool) -> list[list[Line]]:
    records: list[list[Line]] = []
    for line in lines:
        # An empty line may also stand between a question and its options.
        alone = records and len(records[-1]) == 1 and _opens(records[-1][0]) and not _opens(line)
        is_titled = records and len(records[-1]) < _asked_in(records[-1])
        opens = (line.gap and not alone) if by_gap else _opens(line)
        if not records or (opens and not is_titled):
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
    asked, rest = record[: _asked_in(record)], record[_asked_in(record) :]
    answers = []
    if key is not None:
        line = rest.pop(0 if key == 1 else -1)
        answers.append(replace(line, text=f"Answer: {line.text}", spans=()))
    if not wording.start(asked[0]):
        asked[0] = _prefixed(asked[0], "Question: ")
    bare = _without_labels([line for line in rest if not wording.is_label(line)])
    options = [_prefixed(line, "• ") for line in bare]
    return [*asked, *options, *answers, *filter(wording.is_label, rest)]


def _prefixed(line: Line, prefix: str) -> Line:
    shift = len(prefix)
    spans = tuple(Span(start + shift, end + shift, style) for start, end, style in line.spans)
    return replace(line, text=prefix + line.text, spans=spans, gap=False)
