"""What a file may leave open, and the teacher's answers, with which it is read again."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

Role = Literal[
    "text", "option", "options", "correct", "right", "wrong", "level", "category", "explanation",
    "picture", "",
]  # fmt: skip
"""What a column holds. ``option`` is one answer and ``options`` all of them; ``correct`` names the
right one among those, while ``right`` and ``wrong`` are answers themselves. Empty is unused."""


@dataclass(frozen=True)
class Choices:
    """With none given, whatever the file does not settle is asked, never guessed."""

    folder: Path | None = None
    """Where the file lies, for the pictures that it names; None for pasted text."""
    encoding: str | None = None
    counts_from: Literal[0, 1] | None = None
    """What number a file gives to a question's first answer."""
    roles: Mapping[str, tuple[Role, ...]] = field(default_factory=dict)
    """A role for each column, by `Columns.signature`. Those of other files are passed over."""
    keys: Mapping[int, int] = field(default_factory=dict)
    """The index of a right answer, by the place of its question in `Report.unkeyed`."""


class Columns(NamedTuple):
    """A table's columns, or the fields of JSON."""

    signature: str
    """The same for files with the same headings; empty if there are none to remember it by."""
    headings: tuple[str, ...]
    sample: tuple[tuple[str, ...], ...]
    """The first few rows, each as wide as `headings`."""
    roles: tuple[Role, ...]
    problem: str = ""
    """Why these roles are unsure or cannot be used; empty if the questions were read by them."""


class Counting(NamedTuple):
    """One question read both ways, from which a teacher can tell how the file counts."""

    text: str
    from_zero: str
    from_one: str
    chosen: Literal[0, 1] | None


class Unkeyed(NamedTuple):
    """A question whose file does not say which answer is right."""

    line: int
    text: str
    answers: tuple[str, ...]
    chosen: int | None
    picture: bytes = b""
