"""The import report: what loaded, what did not and why."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from core import formats, maths_text
from core.errors import UserError
from core.i18n import Phrase, Translator
from core.questions.choices import Columns, Counting, Unkeyed
from core.questions.model import Question
from core.questions.order import keeps_order
from core.questions.rules import NONE_RIGHT, Unplayable, excerpt

_ = Translator("questions")

MOST_QUESTIONS = 200_000
"""In one file, the skipped ones included."""

_FORMATS: dict[str, Phrase] = {
    "table": _.later("Table (CSV or TSV)"),
    "workbook": _.later("Workbook"),
    "gift": lambda: "Moodle GIFT",
    "aiken": lambda: "Aiken",
    "opentdb": lambda: "Open Trivia DB",
    "moodle-xml": lambda: "Moodle XML",
    "json": lambda: "JSON",
    "typed": _.later("Typed test"),
    "word": _.later("Word document"),
}


class Remark(NamedTuple):
    """Something to tell the author about one place in a file."""

    line: int
    """Where the question starts: a line of text or a workbook's row, from 1."""
    reason: str
    text: str = ""
    """How the question begins."""
    sheet: str = ""
    """The sheet's name, in a workbook that has several."""

    @property
    def place(self) -> str:
        if self.sheet:
            return _("Sheet “{sheet}”, row {n}", sheet=self.sheet, n=self.line)
        return _("Line {n}", n=self.line)


@dataclass
class Report:
    """All that a file held. The readers fill it in, in the order of the file."""

    format: str
    questions: list[Question] = field(default_factory=list)
    skipped: list[Remark] = field(default_factory=list)
    """Questions that did not load."""
    notes: list[Remark] = field(default_factory=list)
    """Other things that were left out, or that loaded but deserve a look."""
    encoding: str = ""
    """The codec that the text was read with; empty where the format leaves no choice."""
    columns: Columns | None = None
    """For a table or JSON: its own columns, and what each was taken for."""
    counting: Counting | None = None
    """Set where the right answers are numbers that may count from 0 or from 1."""
    unkeyed: list[Unkeyed] = field(default_factory=list)
    """The skipped questions that lack only their right answer, which `Choices.keys` can give."""

    @property
    def format_name(self) -> str:
        return _FORMATS[self.format]()

    def summary(self) -> str:
        """Say how many questions loaded and how many did not."""
        ready, skipped = len(self.questions), len(self.skipped)
        sentences = [
            _.plural(
                "{count} question is ready to play.",
                "{count} questions are ready to play.",
                ready,
                count=formats.number(ready),
            )
        ]
        if skipped:
            sentences.append(
                _.plural(
                    "{count} was skipped.",
                    "{count} were skipped.",
                    skipped,
                    count=formats.number(skipped),
                )
            )
        return " ".join(sentences)

    def to_json(self) -> dict[str, Any]:
        """Return what ``questions check --json`` prints."""
        return {
            "format": self.format,
            "encoding": self.encoding,
            "questions": list(map(_readable, self.questions)),
            "skipped": [remark._asdict() for remark in self.skipped],
            "notes": [remark._asdict() for remark in self.notes],
        }

    def take(
        self, line: int, source: str, read: Callable[[list[str]], Question], sheet: str = ""
    ) -> None:
        """Add the question that `read` returns, or list it as skipped if that raises `Unplayable`.

        `read` is handed a list, to which it adds any doubts about a question that does load.
        """
        doubts: list[str] = []
        try:
            question = read(doubts)
        except Unplayable as error:
            self.skip(line, str(error), source, sheet)
            return
        self._check_size()
        self.questions.append(question)
        for doubt in dict.fromkeys(doubts):
            self.note(line, doubt, maths_text.plain(question.text), sheet)

    def take_unkeyed(
        self,
        line: int,
        source: str,
        read: Callable[[int, list[str]], Question],
        keys: Mapping[int, int],
        sheet: str = "",
    ) -> None:
        """Like `take`, where the file marks no right answer: `read` is also handed an index.

        It loads if the teacher's `keys` has its place in `unkeyed`, and is skipped otherwise.
        """
        try:
            draft = read(0, [])
        except Unplayable as error:
            self.skip(line, str(error), source, sheet)
            return
        right = keys.get(len(self.unkeyed))
        self.unkeyed.append(Unkeyed(line, draft.text, draft.answers, right, draft.picture_data))
        if right is None:
            self.skip(line, NONE_RIGHT(), source, sheet)
        else:
            self.take(line, source, partial(read, right), sheet)

    def skip(self, line: int, reason: str, source: str = "", sheet: str = "") -> None:
        self._check_size()
        self.skipped.append(Remark(line, reason, excerpt(source), sheet))

    def note(self, line: int, reason: str, source: str = "", sheet: str = "") -> None:
        self.notes.append(Remark(line, reason, excerpt(source), sheet))

    def _check_size(self) -> None:
        if len(self.questions) + len(self.skipped) >= MOST_QUESTIONS:
            raise too_many()


class NeedsChoice(UserError):
    """The file cannot be read without a word from its teacher. The message says which.

    `report` holds the file's `columns`, its `counting` or its `unkeyed` questions to ask about.
    """

    def __init__(self, message: str, report: Report) -> None:
        super().__init__(message)
        self.report = report


def _readable(question: Question) -> dict[str, Any]:
    """Return a question with its formulas in ordinary signs, and their source under ``source``."""
    stored = question.to_json()
    plain = {
        "text": maths_text.plain(question.text),
        "answers": list(map(maths_text.plain, question.answers)),
        "explanation": maths_text.plain(question.explanation),
    }
    flags = {"picture": bool(question.picture), "keep_order": keeps_order(question)}
    source = {part: stored[part] for part in plain}
    return stored | plain | flags | ({} if source == plain else {"source": source})


def too_many() -> UserError:
    """Return the refusal of a file past `MOST_QUESTIONS`."""
    return UserError(
        _(
            "The file is too long: the limit is {count} questions. Split it into several files.",
            count=formats.number(MOST_QUESTIONS),
        )
    )
