"""A text, a piece of code or a picture that several questions share."""

import re
from itertools import pairwise, takewhile

from core.i18n import Translator
from core.questions import rules
from core.questions.readers._typed import wording
from core.questions.readers._typed.draft import Draft, Passage, Test
from core.questions.readers._typed.lines import Line, join

_ = Translator("typed-tests")

_POINTS = re.compile(r"(?i)^\W{0,8}(?:lee|lea|lleg|read|observ|mira|look|study|texto?\b)|\d")
_TO_FILL_IN = re.compile(r"\w: ?_{3}")
_MOST_UNNAMED = 10
"""Questions that a passage is taken to be for, when it does not give their numbers."""


def announces(line: Line) -> bool:
    """Return whether a line is one such as "Read the text and answer questions 3 to 5"."""
    text = line.text
    return bool(
        len(text) < 200
        and wording.SHARES.match(text)
        and wording.SHARED_THING.search(text)
        and wording.QUESTIONS.search(text)
        and (_POINTS.search(text) or wording.LEADS_ON.search(text))
        and not wording.asks(text)
    )


def hand_out(test: Test) -> None:
    """Put each passage ahead of its questions, since they are played one by one, in any order."""
    starts = [*(passage.start for passage in test.passages), len(test.drafts)]
    for passage, end in zip(test.passages, starts[1:], strict=True):
        body = [line for line in passage.lines[1:] if not _TO_FILL_IN.search(line.text)]
        drafts = _named(passage, test.drafts[passage.start : end]) if body else []
        size, placed = len(join(body)), False
        for draft in drafts:
            if size + len(join(draft.stem)) < rules.LONGEST_TEXT - 100:
                draft.stem = [*body, *draft.stem]
                draft.doubts.append(_("The text that it shares with others was put ahead of it."))
                placed = True
            else:
                draft.doubts.append(_("The text that it shares with others is too long for it."))
        if not placed:
            test.strays.append(passage.lines)


def _named(passage: Passage, drafts: list[Draft]) -> list[Draft]:
    named = wording.QUESTIONS.search(passage.lines[0].text)
    if named and named[1]:
        first, last = int(named[1]), int(named[2])
        rising = takewhile(lambda pair: pair[0].number < pair[1].number, pairwise(drafts))
        section = drafts[:1] + [draft for _before, draft in rising]
        return [draft for draft in section if draft.number and first <= draft.number[-1] <= last]
    section = list(takewhile(lambda draft: draft.category == passage.category, drafts))
    return section if len(section) <= _MOST_UNNAMED else []
