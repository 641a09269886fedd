"""Reading a file or pasted text with what the teacher has said about it. No widget is touched."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from core.progress import Progress
from core.questions.choices import Choices, Unkeyed
from core.questions.report import NeedsChoice, Report

Source = Callable[[Progress, Choices], Report]

Identity = tuple[str, tuple[str, ...], int, int]
"""A question's text and answers, which of its copies it is, and how many copies there are.

A clicked answer is held by this and not by place, so that it never moves to another question
when the text changes. The copies are counted as they may differ in a picture.
"""


class Reading(NamedTuple):
    report: Report
    settled: bool
    """False if nothing can be imported until the teacher has answered what the report asks."""
    identities: list[Identity]
    """Of the report's `unkeyed` questions."""

    @property
    def importable(self) -> bool:
        return self.settled and bool(self.report.questions)


def read(
    source: Source,
    choices: Choices,
    marks: Mapping[Identity, int],
    expected: Sequence[Identity],
    progress: Progress,
) -> Reading:
    """Read with the right answers in `marks`, and once more if they are not where `expected`."""
    keys = _by_place(marks, expected)
    while True:
        try:
            report, settled = source(progress, replace(choices, keys=keys)), True
        except NeedsChoice as asked:
            report, settled = asked.report, False
        found = _identities(report.unkeyed)
        used, keys = keys, _by_place(marks, found)
        if keys == used:
            return Reading(report, settled, found)
        progress.check()


def _by_place(marks: Mapping[Identity, int], questions: Sequence[Identity]) -> dict[int, int]:
    return {place: marks[each] for place, each in enumerate(questions) if each in marks}


def _identities(questions: Sequence[Unkeyed]) -> list[Identity]:
    wordings = [(question.text, question.answers) for question in questions]
    copies, met = Counter(wordings), Counter[tuple[str, tuple[str, ...]]]()
    found = []
    for wording in wordings:
        met[wording] += 1
        found.append((*wording, met[wording], copies[wording]))
    return found
