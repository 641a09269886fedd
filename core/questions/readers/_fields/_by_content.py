"""The answers and the right one, where no heading names them."""

import re

from core.i18n import Translator
from core.questions import rules
from core.questions.readers._fields import _cells
from core.questions.readers._fields._evidence import MOST, Evidence, share
from core.questions.readers._fields._records import flag
from core.reading.text import fold

_ = Translator("question-tables")

_KEY_STEM = re.compile(r"cor+e|resp|sol|ans|key|clav|right|^c$")


class ByContent(Evidence):
    """Gives roles by what the cells hold, and sets `doubt` where that is not conclusive."""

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
        lettered = [
            at for at in lists if share(_cells.lettered(c)[1] for c in self._cells(at)) > MOST
        ]
        if lists := lettered or lists:
            self.roles[max(lists, key=self._length)] = "options"
            if len(lists) > 1:
                self._unsure_of_answers()
            return
        run: list[int] = []
        for at in range(self._having("text")[-1] + 1, len(self.roles)):
            cells = self._cells(at)
            varied = len(set(cells)) > 0.4 * len(cells) or share(map(rules.read_truth, cells))
            varied = varied or share(rules.read_truth(cell) is False for cell in cells)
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
            if self._repeats(key) >= MOST:
                self.roles[key] = "correct"
                # What follows a key at the end is an explanation or a category, not an answer.
                if run.index(key) > 1:
                    for at in run[run.index(key) + 1 :]:
                        self.roles[at] = ""
        if not self._having("correct"):
            self._unnamed_key()
        options, keys = self._having("option"), self._having("correct")
        if not keys or self._points(keys[0]) < MOST or len(self.rows) < 2:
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
        if repeating := [at for at in free if self._repeats(at) >= MOST and not self._marks(at)]:
            self.roles[repeating[0]], self.guessed = "correct", True
            return
        marks = [at for at in free if self._marks(at)]
        letters = [at for at in marks if not self._is_series(at)]
        if not (marks := letters or [at for at in marks if not self._counts_rows(at)]):
            return
        self.roles[key := marks[0]], self.guessed = "correct", True
        cells = self._cells(key)
        heading = fold(self.grid.headings[key][:200])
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
        near = share(
            any(text and (cell in fold(text) or fold(text) in cell) for text in answers)
            for cell, answers in rows
        )
        if near < 0.5:
            self.roles[key], self.guessed = "right", True
            # Four answers that seem complete may have a key that is worded otherwise.
            if self._repeats(key) or max(len(answers) for _cell, answers in rows) > 3:
                self._unsure_of_key()
