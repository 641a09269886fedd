"""Which field is which, from the headings and from what lies under them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile

from core.i18n import Translator
from core.questions import rules
from core.questions.choices import Choices, Columns, Role
from core.questions.readers import headings
from core.questions.readers._fields import _cells, _names
from core.questions.readers._fields._grid import Grid, Listed
from core.questions.readers._fields._records import flag
from core.reading.text import fold

_ = Translator("question-tables")

_SAMPLE, _SHOWN, _SHOWN_LENGTH = 300, 5, 200
_MOST = 0.8
_LETTER = re.compile(r"\(?[A-Ha-h][.)]?")
_DIGIT = re.compile(r"[0-8]")
_ASKS = re.compile(r"[?¿]|__|(?::|…|\.\.\.)$")
_PICTURE = re.compile(r"(?i)data:image/|.*\.(?:png|jpe?g|gif|webp|bmp|svg)$")
_KEY_STEM = re.compile(r"cor+e|resp|sol|ans|key|clav|right|^c$")
_SAYS_RIGHT = re.compile(r"(?i)[(\[] ?(?:la )?correct[ae]? ?[)\]]")
_FALLBACKS = {"category": "group", "explanation": "remark"}
_POSITIONAL = re.compile(r"correct answer\(s\)|time in seconds")
_SINGLE: tuple[Role, ...] = ("level", "category", "explanation", "picture")


@dataclass
class Layout:
    """A grid's roles, and what its headings say of how to read it."""

    columns: Columns
    names: list[_names.Name]
    documented: bool = False
    """A table that the manual describes, which counts from 1 unless a 0 says otherwise."""
    own: bool = False
    """The template's very headings: its text is as written, and its levels are ours."""
    positional: bool = False
    """Kahoot's, Blooket's or Quizizz's template, whose right answer is a position from 1."""
    guessed: bool = False
    """Whether the content, not a heading, told the answers or the right one."""

    def having(self, *roles: Role) -> list[int]:
        return [at for at, role in enumerate(self.columns.roles) if role in roles]


def decide(grid: Grid, choices: Choices) -> Layout:
    """Return the roles that the teacher gave to these headings, or else work them out."""
    signature = _signature(grid.headings)
    guess = _Guess(grid)
    given = choices.roles.get(signature)
    if given is not None and len(given) == len(grid.headings):
        guess.roles = list(given)
    else:
        guess.work_out()
    shown = tuple(
        rules.excerpt(heading, 60) or _("Column {n}", n=at + 1)
        for at, heading in enumerate(grid.headings)
    )
    sample = tuple(
        tuple(rules.excerpt(cell, _SHOWN_LENGTH) for cell in row[: len(shown)])
        for row in guess.rows[:_SHOWN]
    )
    columns = Columns(signature, shown, sample, tuple(guess.roles), guess.lack() or guess.doubt)
    layout = Layout(columns, guess.names, guessed=guess.guessed)
    if not grid.from_json:
        released = headings.read_header(grid.headings)
        layout.documented = not released.problem()
        layout.positional = any(_POSITIONAL.match(fold(cell[:50])) for cell in grid.headings)
        layout.own = (
            layout.documented
            and not released.unknown
            and all(grid.headings[at].lower() in "abcdefghij" for at in released.options.values())
        )
    return layout


def _signature(cells: list[str]) -> str:
    import hashlib  # it loads OpenSSL, which takes 4 MiB

    if not any(cells):
        return ""
    names = "\0".join(fold(cell[:_SHOWN_LENGTH]) for cell in cells)
    return hashlib.blake2s(names.encode("utf-8", "replace"), digest_size=8).hexdigest()


def _share(truths: Iterable[object]) -> float:
    counted = [bool(truth) for truth in truths]
    return sum(counted) / len(counted) if counted else 0


def _is_several(cell: str) -> bool:
    return isinstance(cell, Listed) and len(cell.options) > 1


class _Guess:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.names = [_names.read(heading) for heading in grid.headings]
        rows = [
            row
            for at, row in enumerate(grid.rows[: 20 * _SAMPLE])
            if at not in grid.broken and len(row) - row.count("") > 1
        ]
        self.rows = rows[:_SAMPLE]
        self.roles: list[Role] = [""] * len(self.names)
        self.doubt = ""
        self.guessed = False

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
            if not self._having("picture") and _share(map(_PICTURE.match, self._cells(at))) > _MOST:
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

    def _self_contained(self) -> bool:
        """Whether the questions are true or false, or have their answers in their own cell."""
        texts = (_cells.lettered(cell)[1] for cell in self._cells(self._having("text")[0]))
        keys = (cell for at in self._having("correct", "right") for cell in self._cells(at))
        return _share(texts) >= 0.5 or _share(rules.read_truth(k) is not None for k in keys) >= 0.5

    def _named(self, *kinds: str) -> list[int]:
        return [
            at for at, name in enumerate(self.names) if name.kind in kinds and not self.roles[at]
        ]

    def _free(self) -> list[int]:
        return [at for at in self._named("", "title") if self._cells(at)]

    def _having(self, *roles: Role) -> list[int]:
        return [at for at, role in enumerate(self.roles) if role in roles]

    def _cells(self, at: int) -> list[str]:
        return [row[at] for row in self.rows if row[at]]

    def _wording(self, at: int) -> float:
        """How much a column reads like questions, from 0 to 2."""
        cells = [cell for cell in self._cells(at) if not _is_several(cell)]
        worded = _share(cell.count(" ") > 1 for cell in cells) + _share(map(_ASKS.search, cells))
        return worded * len(set(cells)) / len(self.rows) if cells else 0

    def _is_series(self, at: int) -> bool:
        return _share(cell.isdecimal() for cell in self._cells(at)) > _MOST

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
            if _share(re.search(r"[\s(=]", cell) for cell in self._cells(at)) > 0.5:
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
        if all(_LETTER.fullmatch(cell) or flag(cell) is not None for cell in cells):
            for at in rest:
                self.roles[at] = "correct"
        else:
            self._twice(rest[0])
        return sorted(first.values())

    def _twice(self, at: int) -> None:
        name = rules.excerpt(self.grid.headings[at], 30)
        self.doubt = _("The header has two columns that mean “{name}”.", name=name)

    def _together(self, one: int, other: int) -> bool:
        return any(row[one] and row[other] for row in self.rows)

    def _length(self, at: int) -> float:
        mark = _cells.separator(cells := self._cells(at))
        return sum(len(_cells.split(cell, mark)) for cell in cells) / max(len(cells), 1)

    def _holds_lists(self, at: int, named: bool) -> bool:
        cells = self._cells(at)
        if not named:
            return _share(isinstance(cell, Listed) for cell in cells) > 0.5
        return not cells or self._length(at) > 1.5

    def _answers(self, row: list[str], but: int) -> list[str]:
        answers = [row[at] for at in self._having("option") if at != but]
        for at in self._having("options"):
            answers += [
                option.text for option in _cells.split(row[at], _cells.separator([row[at]]))
            ]
        return answers

    def _repeats(self, at: int) -> float:
        """The share of a column's cells that are one of their row's answers."""
        return _share(
            fold(row[at][:500]) in {fold(answer[:500]) for answer in self._answers(row, at)}
            for row in self.rows[:60]
            if row[at]
        )

    def _points(self, at: int) -> float:
        """The share of a column's cells that could name an answer."""
        cells = self._cells(at)
        short = _share(
            isinstance(cell, Listed) or _names.read(cell).kind == "option" or flag(cell) is not None
            for cell in cells
        )
        lettered = _share(
            _LETTER.fullmatch(cell.partition(" ")[0]) and ")" in cell[:3] for cell in cells
        )
        return max(short, lettered) if short > _MOST else max(short, lettered, self._repeats(at))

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
                    if self._repeats(best) > _MOST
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
            at
            for at in pool
            if at not in flags and not all(map(_LETTER.fullmatch, self._cells(at)))
        ]
        if not pool or not (flags or self.names[pool[0]].kind == "choice"):
            return False
        self.roles[pool[0]] = "option"
        for at in (flags or [at for at in keys if at != pool[0]])[:1]:
            self.roles[at] = "correct"
        return True

    def _unnamed_answers(self) -> None:
        """Take a column of lists, or the run of varied columns nearest to the question."""
        if not self._having("text") or not self.rows or self._self_contained():
            return
        free = self._free()
        if self._unnamed_flags(free):
            return
        lists = [at for at in free if self._holds_lists(at, named=False)]
        lists = lists or [
            at for at in free if _cells.separator(self._cells(at)) in ("|", ";", "\n", "||")
        ]
        if lists:
            self.roles[max(lists, key=self._length)] = "options"
            if len(lists) > 1:
                self._unsure_of_answers()
            return
        run: list[int] = []
        for at in range(self._having("text")[-1] + 1, len(self.roles)):
            cells = self._cells(at)
            varied = len(set(cells)) > 0.4 * len(cells) or _share(map(rules.read_truth, cells))
            varied = varied or _share(rules.read_truth(cell) is False for cell in cells)
            if at in free and varied and not self._marks(at):
                run.append(at)
            elif run:
                break
        if len(run) < 2:
            return
        self.guessed = True
        for at in run:
            self.roles[at] = "option"
        if not self._having("correct") and len(run) > 2:
            key = max(reversed(run), key=self._repeats)
            if self._repeats(key) >= _MOST:
                self.roles[key] = "correct"
                # What follows a key at the end is an explanation or a category, not an answer.
                if run.index(key) > 1:
                    for at in run[run.index(key) + 1 :]:
                        self.roles[at] = ""
        if not self._having("correct"):
            self._unnamed_key()
        options, keys = self._having("option"), self._having("correct")
        if not keys or self._points(keys[0]) < _MOST or len(self.rows) < 2:
            self._unsure_of_answers()
        elif chr(ord("a") + len(options)) in map(str.lower, self._cells(keys[0])):
            self._unsure_of_answers()  # a key names one more answer than was found
        elif keys[0] < options[-1] or len(options) > 4 or keys[0] > options[-1] + 1:
            # Nothing closes the run: its last column is an answer only if some key names it.
            last = options[-1]
            named = {chr(ord("a") + len(options) - 1), str(len(options))}
            if not any(row[keys[0]].lower() in named | {row[last].lower()} for row in self.rows):
                self._unsure_of_answers()

    def _unnamed_flags(self, free: list[int]) -> bool:
        """Take a flag after each answer, as Blackboard has, or one column of true or false."""
        flags = [
            at
            for at in free
            if all(len(cell) > 1 and flag(cell) is not None for cell in self._cells(at))
            and len(self._cells(at)) > len(self.rows) / 5
        ]
        if not flags or self._having("correct"):
            return False
        if len(flags) > 1 and all(at - 1 in free and at - 1 not in flags for at in flags):
            for at in flags:
                self.roles[at - 1], self.roles[at] = "option", "correct"
        elif len(flags) == 1 and self._is_lone_truth(flags[0], free):
            self.roles[flags[0]] = "correct"
        else:
            return False
        self.guessed = True
        return True

    def _is_lone_truth(self, at: int, free: list[int]) -> bool:
        others = (self._cells(other) for other in free if other != at)
        return set(map(rules.read_truth, self._cells(at))) == {True, False} and all(
            len(set(cells)) <= len(cells) / 2 for cells in others
        )

    def _unsure_of_answers(self) -> None:
        self.doubt = self.doubt or _("It is not certain which columns hold the answers.")

    def _marks(self, at: int) -> bool:
        cells = [
            cell for cell in self._cells(at) if len(cell) < 2 or rules.read_truth(cell) is None
        ]
        return max(_share(map(mark.fullmatch, cells)) for mark in (_LETTER, _DIGIT)) > _MOST

    def _unnamed_key(self) -> None:
        answers = self._having("options")
        if any(
            option.right
            for at in answers
            for cell in self._cells(at)
            for option in _cells.split(cell, "")
        ):
            return
        free = self._free()
        if repeating := [at for at in free if self._repeats(at) >= _MOST and not self._marks(at)]:
            self.roles[repeating[0]], self.guessed = "correct", True
            return
        marks = [at for at in free if self._marks(at)]
        letters = [at for at in marks if not self._is_series(at)]
        if not (marks := letters or [at for at in marks if not self._counts_rows(at)]):
            return
        self.roles[key := marks[0]], self.guessed = "correct", True
        cells = self._cells(key)
        heading = fold(self.grid.headings[key][:_SHOWN_LENGTH])
        # Socrative has a column for each further right answer.
        extra = [at for at in letters[1:] if at - key < 5 and not self.grid.headings[at]]
        if extra and any(self.grid.headings):
            for at in extra:
                self.roles[at] = "correct"
        elif len(marks) > 1:
            self._unsure_of_key()
        if heading or not letters:
            # A group or a level looks the same, but comes in order or has another range.
            count = max(len([*filter(None, self._answers(row, key))]) for row in self.rows)
            spans = len(set(cells)) == count > 2 and cells != sorted(cells)
            if not (_KEY_STEM.search(heading) or (spans and not heading)):
                self._unsure_of_key()

    def _counts_rows(self, at: int) -> bool:
        cells = self._cells(at)
        return at < self._having("text", "option", "options")[0] and cells == sorted(set(cells))

    def _unsure_of_key(self) -> None:
        self.doubt = self.doubt or _("It is not certain which column tells the right answer.")

    def _key_or_answer(self) -> None:
        """Tell a column that names the right answer from one that is the right answer."""
        keys, options = self._having("correct"), self._having("option")
        if self._having("wrong") and not self._having("options"):
            if len(options) == 1 and not keys:
                keys = options
            for at in keys:
                self.roles[at] = "right"
            return
        if len(keys) != 1 or len(self.rows) < 3 or not self._having("option", "options"):
            return
        cells = self._cells(key := keys[0])
        if len(set(cells)) < max(3, 0.6 * len(cells)) or self._points(key) > 0.3:
            return
        if any(
            o.label
            for at in self._having("options")
            for c in self._cells(at)
            for o in _cells.split(c, "")
        ):
            return
        rows = [(fold(row[key]), self._answers(row, key)) for row in self.rows[:60] if row[key]]
        near = _share(
            any(text and (cell in fold(text) or fold(text) in cell) for text in answers)
            for cell, answers in rows
        )
        if near < 0.5:
            self.roles[key], self.guessed = "right", True
            # Four answers that seem complete may have a key that is worded otherwise.
            if self._repeats(key) or max(len(answers) for _cell, answers in rows) > 3:
                self._unsure_of_key()
