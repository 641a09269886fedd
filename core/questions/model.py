"""A question, as every format, bank and game shares it."""

from dataclasses import dataclass, field
from typing import Any, Self

FEWEST_ANSWERS, MOST_ANSWERS = 2, 6
LEVELS = range(1, 16)
LETTERS = "ABCDEF"


@dataclass(frozen=True, slots=True)
class Question:
    """A question with two to six answers, of which ``answers[correct]`` is the right one.

    Its text, answers and explanation are plain, but for the formulas that `core.maths_text` finds.
    """

    text: str
    answers: tuple[str, ...]
    correct: int
    level: int | None = None
    """One of `LEVELS`, or None where its author gave none."""
    category: str = ""
    explanation: str = ""
    picture: str = ""
    """The hash of its picture, under which the store keeps it; empty if it has none."""
    keep_order: bool | None = None
    """Whether the answers may not be shuffled. With None, their wording decides."""
    picture_data: bytes = field(default=b"", compare=False, repr=False)
    """The picture itself, on its way from a file or the editor to the store, or to an export."""

    @property
    def key(self) -> str:
        """A short name for what is asked, the same in every bank, run and version.

        Level, category and explanation are left out: changing them does not make a question new
        to a player who has seen it.
        """
        import hashlib  # it loads OpenSSL, which takes 4 MiB

        content = "\0".join((self.text, *self.answers, str(self.correct)))
        if self.picture:
            content += f"\0{self.picture}"
        return hashlib.blake2s(content.encode("utf-8", "replace"), digest_size=6).hexdigest()

    def to_json(self) -> dict[str, Any]:
        """Return the form that is stored."""
        value = {
            "text": self.text,
            "answers": list(self.answers),
            "correct": self.correct,
            "level": self.level,
            "category": self.category,
            "explanation": self.explanation,
        }
        if self.picture:
            value["picture"] = self.picture
        if self.keep_order is not None:
            value["keep_order"] = self.keep_order
        return value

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
            value.get("picture", ""),
            value.get("keep_order"),
        )
