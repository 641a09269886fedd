"""A key that stands apart from its questions: a list, a run-on line or a table."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from core.i18n import Translator
from core.questions.readers._typed import wording
from core.questions.readers._typed.draft import Draft, Entry, Test
from core.questions.readers._typed.lines import Line
from core.questions.readers._typed.options import Run
from core.questions.report import Report

_ = Translator("typed-tests")
_Numbered = TypeVar("_Numbered", Draft, Entry)

PLURAL = re.compile(
    r"answers|key|sheet|stas|stes|ions|iones|onari|cla[vu]|plantilla|correcci", re.I
)
_VALUE = r"(?:true|false|verdadero|falso?|cierto|cert|vertader|[a-hvt])(?![^\W\d])"
_PAIR = re.compile(
    rf"[\s,;|/•·*-]{{0,40}}+(?:pregunta |question |[pq])?(\d{{1,6}})[\s.):=→>(\-–—]{{0,12}}+"
    rf"({_VALUE}(?:(?: ?[,+&/] ?| (?:y|i|and) )[a-h]\b){{0,7}})\)?\.?",
    re.IGNORECASE,
)
_WORDY = re.compile(r"(?<!\S)(\d{1,6})[.)-] ?(?=[a-hA-H](?:[.)]\s| [(|·]|$))")
_OWN_KEY = re.compile(r"(?<=\s)[(\[] ?([A-Fa-f]) ?[)\]]$")
_CELL = re.compile(rf"{_VALUE}\)?", re.IGNORECASE)


def entries(line: Line, below: Line | Run | None) -> tuple[list[Entry], int]:
    """Return the entries of a line that has nothing else, and 1 if they took the line `below`."""
    found, at = [], 0
    while pair := _PAIR.match(line.text, at):
        found.append(Entry(line.number, (int(pair[1]),), pair[2]))
        at = pair.end()
    if found and not line.text[at:].strip(" \t.,;|"):
        return found, 0
    marks = list(_WORDY.finditer(line.text)) if found else []
    if len(marks) > 1 and [int(m[1]) - int(marks[0][1]) for m in marks] == list(range(len(marks))):
        ends = [mark.start() for mark in marks[1:]] + [len(line.text)]
        return [
            Entry(line.number, (int(mark[1]),), line.text[mark.end() : end].strip(" ,;|"))
            for mark, end in zip(marks, ends, strict=True)
        ], 0
    if isinstance(below, Line) and line.text[-1:].isdecimal():  # numbers above, letters below
        numbers = [cell for cell in line.text.split() if cell.isdecimal() and len(cell) < 7]
        values = below.text.split()[-len(numbers) :]
        if len(values) == len(numbers) > 1 and all(map(_CELL.fullmatch, values)):
            pairs = zip(numbers, values, strict=True)
            return [Entry(below.number, (int(n),), value) for n, value in pairs], 1
    return [], 0


def unnumbered(
    line: Line, below: Iterable[Line | Run | None], test: Test, last: Draft | None
) -> tuple[list[Entry], int]:
    """Read "b, a, c" or "BAC", if it has a letter for each question since the last key.

    Returns the entries, and how many of the lines `below` they took.
    """
    values, used = _letters(line.text), 0
    for item in () if line.text else below:
        if not (isinstance(item, Line) and (more := _letters(item.text))):
            break
        values += more
        used += 1
    start = test.keys[-1][0] if test.keys else 0
    if not (last and 2 < len(values) == len(test.drafts) - start + 1):
        return [], 0
    drafts = [*test.drafts[start:], last]
    if any(draft.said for draft in drafts):
        return [], 0
    return [
        Entry(line.number, draft.number or (place,), value)
        for place, (draft, value) in enumerate(zip(drafts, values, strict=True), 1)
    ], used


def _letters(text: str) -> list[str]:
    text = text.rstrip(".")
    values = list(text) if re.fullmatch("[A-F]+", text) else re.split(r"[\s,;-]+", text)
    return values if all(map(_CELL.fullmatch, values)) else []


def take_from_questions(test: Test) -> None:
    """Read a test in which each question ends with its answer's letter: "Capital of Peru? (b)"."""
    drafts = [draft for draft in test.drafts if draft.run and draft.stem]
    found = [(draft, own) for draft in drafts if (own := _OWN_KEY.search(draft.stem[-1].text))]
    if len(found) >= max(3, 0.8 * len(drafts)) and not test.keys:
        for draft, own in found:
            draft.said.append(own[1])
            draft.stem[-1].text = own.string[: own.start()].rstrip()


def hand_out(test: Test, report: Report) -> None:
    """Give each question what the keys say of it, and note the entries that fit none."""
    start = 0
    drafts: list[Draft] = []
    for end, key in test.keys:
        drafts, start = test.drafts[start:end] or drafts, end
        if key and not any(entry.more for entry in key[:-1]) and key[-1].text and key[1:]:
            if key[-1].more:  # what closes the test, such as scores
                test.strays.append(key[-1].more)
            key[-1].more = []
        unused = {id(entry): entry for entry in key}
        for draft, entry in _pairs(drafts, key):
            del unused[id(entry)]
            _give(entry, draft)
        if unused:
            first = next(iter(unused.values()))
            report.note(
                first.line,
                _(
                    "It is not clear which questions these entries of the key belong to, so they "
                    "were not used: {numbers}.",
                    numbers=", ".join(
                        ".".join(map(str, entry.number)) for entry in list(unused.values())[:20]
                    ),
                ),
                first.text,
            )


def _give(entry: Entry, draft: Draft) -> None:
    more = entry.more
    repeats_it = draft.stem and entry.text == draft.stem[0].text
    if entry.said:
        draft.said.append(entry.said)
    elif entry.text and not repeats_it and not (more and entry.text.endswith("?")):
        answer = wording.ANSWER.match(entry.text)
        draft.said.append(entry.text[answer.end() :] if answer else entry.text)
    elif more:
        draft.said.append(more[0].text)
        more = more[1:]
    for line in more:
        named = wording.FIELD.match(line.text)
        draft.explanation.append(line.cut(named.end()) if named else line)


def _pairs(drafts: list[Draft], key: list[Entry]) -> Iterator[tuple[Draft, Entry]]:
    """Match by number. Where the numbers begin again, the key must have the same parts."""
    numbered = [draft for draft in drafts if draft.number]
    parts, key_parts = _parts(numbered), _parts(key)
    if len(parts) > len(key_parts):  # numbered instructions, or open questions, have no key
        parts = [part for part in parts if any(draft.run for draft in part)]
    if len(parts) > len(key_parts):
        parts = [part for part in parts if not all(draft.said for draft in part)]
    if len(parts) == 1:
        key_parts = [key]
    if len(parts) == len(key_parts):
        for part, key_part in zip(parts, key_parts, strict=True):
            by_number = {draft.number: draft for draft in part}
            yield from ((by_number[e.number], e) for e in key_part if e.number in by_number)
        return
    with_options = [draft for draft in drafts if draft.run]
    if sorted(entry.number for entry in key) == [(n + 1,) for n in range(len(with_options))]:
        yield from ((with_options[entry.number[0] - 1], entry) for entry in key)
    elif len(key_parts) == 1:  # a slip in the numbering costs only the numbers that it repeats
        counts = Counter(draft.number for draft in numbered)
        once = {draft.number: draft for draft in numbered if counts[draft.number] == 1}
        if 2 * len(once) > len(numbered):
            yield from ((once[entry.number], entry) for entry in key if entry.number in once)


def _parts(items: Sequence[_Numbered]) -> list[list[_Numbered]]:
    """Cut wherever a number comes that has come before."""
    parts: list[list[_Numbered]] = []
    seen: set[tuple[int, ...]] = set()
    for item in items:
        if not parts or item.number in seen:
            parts.append([])
            seen.clear()
        parts[-1].append(item)
        seen.add(item.number)
    return parts
