"""A question, as every format, bank and game shares it."""

from dataclasses import dataclass
from typing import Any, Self

FEWEST_ANSWERS, MOST_ANSWERS = 2, 6
LEVELS = range(1, 16)
LETTERS = "ABCDEF"


@dataclass(frozen=True, slots=True)
class Question:
    """A question with two to six answers, of which ``answers[correct]`` is the right one."""

    text: str
    answers: tuple[str, ...]
    correct: int
    level: int | None = None
    """One of `LEVELS`, or None where its author gave none."""
    category: str = ""
    explanation: str = ""

    @property
    def key(self) -> str:
        """A short name for what is asked, the same in every bank, run and version.

        Level, category and explanation are left out: changing them does not make a question new
        to a player who has seen it.
        """
        import hashlib  # it loads OpenSSL, which takes 4 MiB

        content = "\0".join((self.text, *self.answers, str(self.correct)))
        return hashlib.blake2s(content.encode("utf-8", "replace"), digest_size=6).hexdigest()

    def to_json(self) -> dict[str, Any]:
        """Return the form that is stored and that ``--json`` prints."""
        return {
            "text": self.text,
            "answers": list(self.answers),
            "correct": self.correct,
            "level": self.level,
            "category": self.category,
            "explanation": self.explanation,
        }

    @classmethod
    def from_json(cls, value: dict[str, Any]) -> Self:
        """Undo `to_json`."""
        return cls(
            value["text"],
            tuple(value["answers"]),
            value["correct"],
            value["level"],
            value["category"],
            value["explanation"],
        )
