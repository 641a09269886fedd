"""How a whole file writes its right answers: as letters, texts, ids, or numbers from 0 or 1."""

import re
from collections import Counter
from typing import Literal

from core.i18n import Translator
from core.questions import rules
from core.questions.choices import Counting
from core.questions.readers import right_answer
from core.questions.readers._fields import _names
from core.questions.readers._fields._drafts import Draft
from core.questions.readers._fields._roles import Layout
from core.questions.rules import Unplayable

_ = Translator("question-tables")

_NUMBER = re.compile(r"([0-9])(?:[.,]0+)?")
_WORD_AND_LETTER = re.compile(r"\w{3,} [a-j]")
_LETTERS = frozenset("abcdefghijABCDEFGHIJ")
_ENOUGH = {"text": 2, "number": 2, "letter": 3}
"""Questions that can be read only one way, after which the rest are read so too."""
_SLIP = 10
"""One question that goes against this many others is a slip, and settles nothing."""


class Keys:
    """Finds each question's right answer, having looked at them all."""

    def __init__(
        self,
        drafts: list[Draft],
        layout: Layout,
        places: dict[int, int],
        given: Literal[0, 1] | None,
    ) -> None:
        self._layout = layout
        self._columns = {layout.names[at].words: place for at, place in places.items()}
        keyed = [
            draft for draft in drafts if draft.keys and len(draft.options) > 1 and not draft.fault
        ]
        indexed = any(
            re.search("ind|idx", layout.names[at].words) for at in layout.having("correct")
        )
        styles = Counter(map(_style, keyed))
        styles.pop("", None)
        # The template promises that a key which can be read in two ways is never guessed at.
        self._style = "number" if layout.positional else "" if layout.own else _prevailing(styles)
        if not self._style and indexed and not styles["text"]:
            self._style = "number"
        numbered = [
            (number, draft)
            for draft in keyed
            if (number := _number(draft.keys[0])) is not None
            and (self._style == "number" or not _texts(draft.keys[0], draft))
        ]
        self._by_id = (
            not indexed
            and self._style != "text"
            and all(
                draft.labels and draft.keys[0].lower() in draft.labels for _n, draft in numbered
            )
        )
        if self._by_id or (self._style == "text" and not layout.documented):
            numbered = []
        self.counting: Counting | None = None
        self._first = self._count_from(numbered, len(keyed), places)
        if numbered and (self._first is None or given is not None):
            self._first = given
            self.counting = _example(numbered, given)
        self.settled_by_zero = self._first == 0 and given is None

    def _count_from(
        self, numbered: list[tuple[int, Draft]], keyed: int, places: dict[int, int]
    ) -> int | None:
        layout = self._layout
        zeros = sum(number == 0 for number, _draft in numbered)
        lasts = sum(number == max(draft.options) + 1 for number, draft in numbered)
        # Among letters, a 0 is no position: it says that the answer is missing.
        if zeros == len(numbered) and 2 * zeros < keyed:
            return 1
        if zeros and lasts:
            return 0 if zeros >= _SLIP * lasts else 1 if lasts >= _SLIP * zeros else None
        if zeros or lasts:
            return 0 if zeros else 1
        if any(layout.names[at].words.endswith("0") for at in places):
            return 0
        return 1 if layout.documented or layout.positional else None

    def find(self, draft: Draft, doubts: list[str]) -> int:
        """Return the place of a question's right answer, or raise `Unplayable`."""
        if len(draft.keys) == 1 and not draft.marked:
            return self._find(draft.keys[0], draft, doubts)
        places = {*draft.marked, *(self._find(key, draft, doubts) for key in draft.keys)}
        if len(places) > 1:
            raise Unplayable(rules.SEVERAL_RIGHT())
        if (place := places.pop()) not in draft.options:
            raise Unplayable(rules.NONE_RIGHT())
        return place

    def _find(self, key: str, draft: Draft, doubts: list[str]) -> int:
        options = draft.options
        number = _number(key)
        if self._style == "text" and len(texts := _texts(key, draft)) == 1:
            return texts[0]
        label = draft.labels.get(key.lower()) if draft.labels else None
        if label is not None and label in options and (number is None or self._by_id):
            texts = _texts(key, draft)
            if texts in ([], [label]) or self._style in ("letter", "number"):
                return label
            raise Unplayable(right_answer.disagreement(key, label, texts[0]))
        if number is not None:
            return self._numbered(key, number, draft, doubts)
        if key in _LETTERS:
            place = ord(key.lower()) - ord("a")
            if self._style == "letter" and place in options:
                return place
        elif len(key) < 30 and not _texts(key, draft):
            named = self._columns.get(_names.read(key).words)
            if named is not None and named in options:
                return named
        if draft.shown and key in draft.shown.values():
            options = draft.shown
        try:
            return right_answer.find(
                key, options, by_text=not self._layout.positional or len(key) > 1
            )
        except Unplayable:
            name = _names.read(key)
            lettered = name.kind == "option" and _WORD_AND_LETTER.fullmatch(name.words)
            if lettered and name.place - 1 in options:  # "optionB", "respuesta_c"
                return name.place - 1
            raise

    def _numbered(self, key: str, number: int, draft: Draft, doubts: list[str]) -> int:
        options, texts = draft.options, _texts(key, draft)
        firsts = (0, 1) if self._first is None else (self._first,)
        places = [number - first for first in firsts if number - first in options]
        if self._style == "text" and not self._layout.documented:
            places = []
        if self._layout.positional or (self._style == "number" and places):
            texts = []
        if not places:
            if len(texts) == 1:
                return texts[0]
            raise Unplayable(right_answer.unknown(key))
        if (
            texts
            and (other := next((place for place in places if place not in texts), None)) is not None
        ):
            raise Unplayable(right_answer.disagreement(key, other, texts[0]))
        if self._first is None and not texts:
            raise Unplayable(_("Its right answer is a number that may count from 0 or from 1."))
        if not self._layout.positional and (doubt := right_answer.doubt(key, places[0], options)):
            doubts += [doubt] * (self._style != "number" or self._layout.documented)
        return places[0]


def _number(key: str) -> int | None:
    number = _NUMBER.fullmatch(key)
    return int(number[1]) if number else None


def _texts(key: str, draft: Draft) -> list[int]:
    return right_answer.matches(key, draft.options, loosely=False)


def _style(draft: Draft) -> str:
    """Return the only way in which a question's key can be read; empty if there are two or none."""
    key, last = draft.keys[0], max(draft.options)
    if key in _LETTERS:
        way = "letter" if ord(key.lower()) - ord("a") <= last else ""
    else:
        number = _number(key)
        way = "number" if number is not None and number <= last + 1 else ""
    if _texts(key, draft):
        # A true/false question spells its key out whatever the others do.
        return "" if way or rules.read_truth(key) is not None else "text"
    return way


def _prevailing(styles: Counter[str]) -> str:
    for style, count in styles.most_common(1):
        if count >= _ENOUGH[style] and count >= 2 * _SLIP * (styles.total() - count):
            return style
    return ""


def _example(numbered: list[tuple[int, Draft]], chosen: Literal[0, 1] | None) -> Counting:
    """Return a question that can be read both ways, with a short text if there is one."""
    number, draft = min(
        numbered[:200],
        key=lambda pair: (
            not {pair[0], pair[0] - 1} <= pair[1].options.keys(),
            len(pair[1].text) > 120,
        ),
    )
    zero, one = (rules.tidy(draft.options.get(number - first, "—")) for first in (0, 1))
    return Counting(rules.tidy(draft.text), zero, one, chosen)
