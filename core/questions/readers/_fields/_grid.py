"""Rows and fields: what a table and JSON have in common."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from core.reading.sheet import Placed


class Option(NamedTuple):
    """One answer out of a list."""

    text: str
    label: str = ""
    """The letter or id by which its file calls it."""
    right: bool | None = None
    """What its own flag says; None if it has none."""
    feedback: str = ""
    pictured: bool = False


class Listed(str):
    """A cell that holds a list, as JSON's can. Its text shows the list in the preview."""

    options: Sequence[Option]

    @classmethod
    def of(cls, options: Sequence[Option]) -> Self:
        cell = cls(" | ".join(option.text for option in options))
        cell.options = options
        return cell


@dataclass
class Grid:
    """The rows under a header. None is narrower than `headings`."""

    headings: list[str]
    """All empty where the file has no header."""
    rows: list[list[str]] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    line: int = 1
    """The header's line."""
    sheet: str = ""
    from_json: bool = False
    from_workbook: bool = False
    as_shown: bool = True
    literal: bool = False
    """Whether its text is known to have no markup."""
    broken: dict[int, tuple[str, str]] = field(default_factory=dict)
    """Why a row cannot be read, and how it begins, by its index."""
    pictures: dict[int, list[Placed]] = field(default_factory=dict)
    """By line."""
    underlined: frozenset[str] = frozenset()
    """The cells in which some words are underlined."""
