"""The role of each column, from its heading first and then from its content."""

import re
from itertools import takewhile

from core.i18n import Translator
from core.questions import rules
from core.questions.choices import Role
from core.questions.readers._fields import _cells, _names
from core.questions.readers._fields._by_content import ByContent
from core.questions.readers._fields._evidence import LETTER, MOST, share
from core.questions.readers._fields._records import flag

_ = Translator("question-tables")

_PICTURE = re.compile(r"(?i)data:image/|.*\.(?:png|jpe?g|gif|webp|bmp|svg)$")
_SAYS_RIGHT = re.compile(r"(?i)[(\[] ?(?:la )?correct[ae]? ?[)\]]")
_FALLBACKS = {"category": "group", "explanation": "remark"}
_SINGLE: tuple[Role, ...] = ("level", "category", "explanation", "picture")


class Guess(ByContent):
    """`work_out` fills in `roles`; `lack` and `doubt` say why they may not do."""

    def work_out(self) -> None:
        self._initials()
        self._text()
        self._named_answers()
        self._spanned()
        self._named_key()
        self._drop_idle()
        for role in _SINGLE:
            named = self._named(role) or self._named(_FALLBACKS.get(role, role))
            # "Feedback if wrong" and "Image B" belong to one answer, not to the question.
            general = [
                at for at in named if not re.search(r"incor|wrong|\b\w$", self.names[at].words)
            ]
            if general:
                self.roles[max(general, key=lambda at: bool(self._cells(at)))] = role
        for at in self._free():
            if not self._having("picture") and share(map(_PICTURE.match, self._cells(at))) > MOST:
                self.roles[at] = "picture"
        if not self._having("option", "options", "wrong"):
            self._unnamed_answers()
        if self._having("option", "options") and not self._having("correct", "right"):
            self._unnamed_key()
        self._key_or_answer()

    def lack(self) -> str:
        """Say what a question needs and no column gives."""
        if not self._having("text"):
            return _("No column is known to hold the question.")
        answers = self._having("option", "options", "wrong")
        keys = self._having("correct", "right")
        if self._having("wrong") and not keys and not self._having("option", "options"):
            return _("No column is known to hold the right answer.")
        if self.rows and not answers and not self._self_contained():
            return _("No columns are known to hold the answers to choose from.")
        return ""

    def _initials(self) -> None:
        """In ``{"q": …, "a": […], "c": 1}`` the letters are initials, and no answer's label."""
        letters = {self.names[at].words: at for at in self._named("option")}
        if all(len(word) == 1 for word in letters) and not letters.keys() >= {"a", "b"}:
            for word, at in letters.items():
                if word.isalpha() and self.grid.from_json:
                    self.names[at] = _names.Name("answer" if word == "a" else "", word)

    def _spanned(self) -> None:
        """Give the columns under a merged heading, such as "Answers", an answer each."""
        headings = self.grid.headings
        for first in (at for at, heading in enumerate(headings) if _names.spans(heading)):
            run = [*takewhile(lambda at: not headings[at], range(first + 1, len(headings)))]
            run = [at for at in run if self._cells(at) and not self._marks(at)]
            if run and not self._holds_lists(first, named=True):
                for at in (first, *run):
                    self.roles[at] = "wrong" if self.roles[first] == "wrong" else "option"

    def _drop_idle(self) -> None:
        """Beside a full set of answers, "correct" and "wrong" may be messages or settings."""
        lists, options = self._having("options"), self._having("option")
        full = lists + options[1:] * (len(options) > 2)
        for at in self._having("wrong"):
            if any(self._together(at, other) for other in full):
                self.roles[at] = ""
        flagged = [
            row
            for row in self.rows
            if any(option.right for at in lists for option in _cells.split(row[at], ""))
        ]
        for at in self._having("correct"):
            if any(row[at] for row in flagged) and self._points(at) < 0.5:
                self.roles[at] = ""

    def _text(self) -> None:
        named = self._named("text")
        worded = [at for at in named if not self._is_series(at)]
        pool = worded or self._named("title") or self._free()
        if not worded and named and not any(map(self._wording, pool)):
            pool = named
        if not pool:
            return
        best = max(pool, key=self._wording)
        if not worded and not named:
            rival = max(self._free() or pool, key=self._wording)
            best = rival if self._wording(rival) > self._wording(best) + 0.5 else best
            if not self.names[best].kind and self._wording(best) < 0.6:
                self.doubt = _("It is not certain which column holds the question.")
        self.roles[best] = "text"
        for at in worded:
            # JSON whose questions name their text in two ways, or a passage and its question.
            if self._wording(at) and (self.grid.from_json or self._wording(at) > 0.5):
                self.roles[at] = "text"
        for at in self._named("code"):
            if share(re.search(r"[\s(=]", cell) for cell in self._cells(at)) > 0.5:
                self.roles[at] = "text"

    def _named_answers(self) -> None:
        options = self._named("option")
        places = [self.names[at].place for at in options]
        if len(set(places)) < len(places):
            options = self._one_set(options)
        elif len(options) == 1 and not self._named("correct", "answer", "wrong"):
            options = []
        alike = self._named("choice")
        if len(answers := self._named("answer")) > 2 or (
            len(answers) == 2 and self._named("correct")
        ):
            alike = answers
        options = options or (alike if len(alike) > 1 else _names.series(self.names))
        for at in options:
            self.roles[at] = "option"
        if not self._named("correct", "answer"):
            for at in (at for at in options if _SAYS_RIGHT.search(self.grid.headings[at])):
                self.roles[at] = "right"
        for at in self._named("wrong"):
            self.roles[at] = "wrong"
        if len(options) > 1 and not self.grid.from_json:
            return
        for at in self._named("options", "choice", "answer"):
            if self._holds_lists(at, named=self.names[at].kind == "options"):
                # Beside "options", a list called "answers" names the right ones.
                if self._having("options") and self._together(at, self._having("options")[0]):
                    first = self._having("options")[0]
                    key, self.roles[at] = min((first, at), key=self._length), "options"
                    self.roles[key], self.names[key] = "", _names.Name("answer", "answer")
                    if self._length(key) > 2 and self._repeats(key) < 0.5:
                        self._unsure_of_answers()
                elif self.names[at].kind != "answer" or self._length(at) >= 2:
                    self.roles[at] = "options"
            elif self.names[at].kind == "options":
                self.names[at] = _names.Name("answer", self.names[at].words)

    def _one_set(self, options: list[int]) -> list[int]:
        """Of two sets of lettered columns, take the first as answers and the second as flags."""
        first: dict[int, int] = {}
        for at in options:
            first.setdefault(self.names[at].place, at)
        rest = [at for at in options if at not in first.values()]
        cells = [cell for at in rest for cell in self._cells(at)]
        if self.grid.from_json and not any(
            self._together(at, first[self.names[at].place]) for at in rest
        ):
            return options
        if all(LETTER.fullmatch(cell) or flag(cell) is not None for cell in cells):
            for at in rest:
                self.roles[at] = "correct"
        else:
            self._twice(rest[0])
        return sorted(first.values())

    def _twice(self, at: int) -> None:
        name = rules.excerpt(self.grid.headings[at], 30)
        self.doubt = _("The header has two columns that mean “{name}”.", name=name)

    def _named_key(self) -> None:
        keys = self._named("correct", "answer")
        options = self._having("option")
        if not self._having("option", "options", "wrong") and self._one_row_an_answer(keys):
            return
        flags = [at for at in keys if all(flag(row[at]) is not None for row in self.rows)]
        if len(options) > 1 and len(flags) == len(options):
            keys = flags
        elif len(keys) > 1:
            filled = [at for at in keys if self._cells(at)] or keys[:1]
            filled = [at for at in filled if not self._is_setting(at, filled)] or filled
            pointing = [at for at in filled if self._points(at) >= 0.5]
            named = [at for at in filled if self.names[at].kind == "correct"]
            if self._having("wrong") and not self._having("options"):
                keys = named or filled
            elif pointing:
                # The text is surer than a number, which may count from 0 or 1.
                keys = [at for at in pointing if at in named] or pointing
                best = max(keys, key=self._repeats)
                keys = (
                    [at for at in keys if at == best or not self._together(at, best)]
                    if self._repeats(best) > MOST
                    else keys
                )
                for at in filled:
                    if at not in pointing and self.names[at].words.startswith("solu"):
                        self.names[at] = _names.Name("explanation", self.names[at].words)
            elif len(keys := named or filled) > 1:
                self._twice(keys[1])
        for at in keys:
            self.roles[at] = "correct"

    def _is_setting(self, at: int, keys: list[int]) -> bool:
        """Whether a column is such as ``hasCorrectAnswer``: true or false, beside the real key."""
        return all(cell.lower() in ("true", "false") for cell in self._cells(at)) and any(
            self._together(at, other) for other in keys if other != at
        )

    def _one_row_an_answer(self, keys: list[int]) -> bool:
        texts = self._having("text")
        if not texts or len(set(self._cells(texts[0]))) > 0.6 * len(self.rows):
            return False
        flags = [
            at
            for at in keys
            if self._cells(at) and all(flag(c) is not None for c in self._cells(at))
        ]
        pool = [*self._named("choice", "answer"), *self._free()]
        pool = [
            at for at in pool if at not in flags and not all(map(LETTER.fullmatch, self._cells(at)))
        ]
        if not pool or not (flags or self.names[pool[0]].kind == "choice"):
            return False
        self.roles[pool[0]] = "option"
        for at in (flags or [at for at in keys if at != pool[0]])[:1]:
            self.roles[at] = "correct"
        return True
