"""A key that stands apart from its questions: a list, a run-on line or a table."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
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
    rf"[\s,;|/•·*-]{{0,40}}+(?:pregunta |question |[pqra])?(\d{{1,6}})[ºª]?"
    rf"[\s.,/):=→>(\[\-–—]{{0,40}}+"
    rf"({_VALUE}(?:(?: ?[,+&/] ?| (?:y|i|and) )[a-h]\b){{0,7}})[)\]]?\.?",
    re.IGNORECASE,
)
_WORDY = re.compile(r"(?<!\S)(\d{1,6})[.)-] ?(?=[a-hA-H](?:[.)]\s| [(|·]|$))")
_ANY_ENTRY = re.compile(r"(?<!\S)(\d{1,6})(?:[.)]\s| ?[-–—:] ?)")
_LABELLED = re.compile(r"(?:[-*•] )?(\d{1,6})[.)]?-?\s{1,9}(\(?[a-hA-H]\) (\S.*))")
_NUMBER = re.compile(r"[PQ]?(\d{1,6})\.?")
_NUMBER_CELL = re.compile(r"(?i:[pq]|pregunta |question )?\d{1,6}(?:\.\d{1,3})?[.)]?")
_OWN_KEY = re.compile(r"(?<=\s)[(\[] ?([A-Fa-f]) ?[)\]]$")
_CELL = re.compile(rf"{_VALUE}\)?", re.IGNORECASE)


def straightened(lines: list[Line]) -> list[Line]:
    """Rewrite each key that is a table with headings as a title, and a line for each question."""
    kept: list[Line] = []
    lines = list(_out_of_code(lines))
    for _in_table, group in groupby(lines, lambda line: "\t" in line.text and not line.code):
        rows = list(group)
        kept += ("\t" in rows[0].text and not rows[0].code and _from_table(rows)) or rows
    return kept


def _out_of_code(lines: list[Line]) -> Iterator[Line]:
    """Take a key out of the block of code that keeps its columns in line."""
    before = None
    for line in lines:
        follows = line.code and before and not before.code and line.text
        if follows and before and entries(line, None)[0]:
            is_key = wording.KEY_TITLE.match(before.text) or entries(before, None)[0]
            line = replace(line, code=not is_key)
        yield (before := line)


def _from_table(rows: list[Line]) -> list[Line]:
    headings, *cells = (row.row or row.text.split("\t") for row in rows)
    answers = [at for at, name in enumerate(headings) if wording.ANSWER_HEADING.match(name)]
    grid = "".join(headings[1:]).lower() if len(headings) > 2 else "?"
    is_grid = len(grid) == len(headings) - 1 and "abcdef".startswith(grid)
    title = Line(rows[0].number, "Answer key", gap=True)
    if len(answers) > 1 and cells and entries(rows[1], None)[0]:  # in several pairs of columns
        return [title, *rows[1:]]
    if not cells or not (is_grid or (len(answers) == 1 and answers[0] and len(headings) < 6)):
        return []
    reasons = [
        at
        for at, name in enumerate(headings)
        if (named := wording.FIELD.match(name.partition(" ")[0])) and named["explanation"]
    ]
    written = [title]
    for row, own in zip(rows[1:], cells, strict=True):
        texts = dict(enumerate(own))
        if is_grid:
            said = ", ".join(grid[at - 1] for at in range(1, len(headings)) if texts.get(at))
        else:
            said = texts.get(answers[0], "")
        is_letter = bool(_CELL.match(said)) and not (is_grid and max(map(len, own[1:])) > 2)
        # With its statements in it, a table of true and false holds questions and is no key.
        is_key = is_letter and not (answers[:1] > [1] and said[0].lower() in "vtf")
        if not _NUMBER_CELL.fullmatch(own[0]) or not (is_key or answers == [1]):
            return []
        reason = texts.get(reasons[0], "") if reasons else ""
        text = f"{own[0]}\t{said}\t{reason}".rstrip()
        written.append(replace(row, text=text, row=(), spans=()))
    return written


def entry(line: Line) -> Entry | None:
    """Return a numbered line of a key, whatever it says."""
    if labelled := _LABELLED.fullmatch(line.text):
        return Entry(line.number, (int(labelled[1]),), labelled[2], heading=line.heading)
    number, rest = wording.unlabelled(line)
    return Entry(line.number, number, rest.text, heading=line.heading) if number else None


def quotes(line: Line, drafts: Iterable[Draft]) -> bool:
    """Return whether a line gives the number of a question, and then one of its options."""
    labelled = _LABELLED.fullmatch(line.text)
    return labelled is not None and any(
        item.text == labelled[3]
        for draft in drafts
        if draft.run and draft.number == (int(labelled[1]),)
        for item in draft.run.options
    )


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
        return _between(line, marks), 0
    if isinstance(below, Line) and line.text[-1:].isdecimal():  # numbers above, letters below
        numbers = [cell[1] for cell in map(_NUMBER.fullmatch, line.text.split()) if cell]
        values = below.text.split()[-len(numbers) :]
        is_whole = len(numbers) > 1 or (numbers == [line.text] and values == [below.text])
        if is_whole and len(values) == len(numbers) and all(map(_CELL.fullmatch, values)):
            pairs = zip(numbers, values, strict=True)
            return [Entry(below.number, (int(n),), value) for n, value in pairs], 1
    return [], 0


def in_a_row(line: Line) -> list[Entry]:
    """Read "1. Lima, 2. Ebro, 3. Goya", whose entries only their rising numbers tell apart."""
    marks: list[re.Match[str]] = []
    for mark in _ANY_ENTRY.finditer(line.text):
        if int(mark[1]) == int(marks[-1][1]) + 1 if marks else not mark.start():
            marks.append(mark)
    return _between(line, marks) if len(marks) > 2 else []


def _between(line: Line, marks: list[re.Match[str]]) -> list[Entry]:
    ends = [mark.start() for mark in marks[1:]] + [len(line.text)]
    return [
        Entry(line.number, (int(mark[1]),), line.text[mark.end() : end].strip(" ,;|·"))
        for mark, end in zip(marks, ends, strict=True)
    ]


def unnumbered(
    line: Line, below: Iterable[Line | Run | None], test: Test, last: Draft | None
) -> tuple[list[Entry], int]:
    """Read "b, a, c" or "BAC", if it has a letter for each question since the last key.

    Returns the entries, and how many of the lines `below` they took.
    """
    values, used = _letters(line.text), 0
    for item in () if line.text else below:
        own = item.lines if isinstance(item, Run) else [item] if item else []
        more = [value for one in own for value in _letters(one.text) or _chosen(one.text)]
        if len(more) < max(len(own), 1):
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


def _chosen(text: str) -> list[str]:
    return [text] if re.match(r"[A-Fa-f]\) ", text) else []


def _letters(text: str) -> list[str]:
    text = text.rstrip(".").lstrip("-*• ")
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


def take_from_preamble(test: Test, report: Report) -> None:
    """Read a test that opens with "The right answer is always the first"."""
    first = next((draft.line for draft in test.drafts if draft.run), 0)
    lines = (line for stray in test.strays for line in stray if line.number < first)
    told = next((line for line in lines if wording.ALWAYS.search(line.text[:1000])), None)
    if told and not test.keys and not any(draft.said for draft in test.drafts):
        for draft in test.drafts:
            if draft.run:
                draft.said.append(draft.run.options[0].label or draft.run.options[0].text)
        reason = _("The first option of each question was taken as right, as this line says.")
        report.note(told.number, reason, told.text)


def hand_out(test: Test, report: Report) -> None:
    """Give each question what the keys say of it, and note the entries that fit none."""
    start = 0
    drafts: list[Draft] = []
    for (end, key), (later, _next) in pairwise([*test.keys, (len(test.drafts), [])]):
        drafts, start = test.drafts[start:end] or drafts, end
        if not test.keys[0][0] and _fits(key, test.drafts[end:later]):
            drafts, start = test.drafts[end:later], later  # each key is above its questions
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


def _fits(key: list[Entry], drafts: list[Draft]) -> bool:
    """Return whether a key has every question, unlike an example of how to write the answers."""
    return [entry.number for entry in key] == [draft.number for draft in drafts if draft.run]


def _give(entry: Entry, draft: Draft) -> None:
    more = entry.more
    repeats_it = draft.stem and entry.text == draft.stem[0].text
    if draft.stem and not repeats_it and len(asked := draft.stem[0].text) > 9:
        entry.text = entry.text.removeprefix(asked).lstrip(": ")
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
        key_parts = [list(_without_later_lists(key))]
    if len(parts) == len(key_parts):
        titled = {part[0].section.casefold(): part for part in key_parts if part}
        if sorted(titled) == sorted(titles := [part[0].category.casefold() for part in parts]):
            key_parts = [titled[title] for title in titles]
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


def _without_later_lists(key: list[Entry]) -> Iterator[Entry]:
    """Pass over a numbered list of something else, such as exercises, that follows a key."""
    lettered = set()
    for one in key:
        if _CELL.match(one.text):
            lettered.add(one.number)
        elif one.number in lettered and one.text and not one.said:
            continue
        yield one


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
