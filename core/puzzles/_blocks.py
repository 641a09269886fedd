"""What a puzzle and its explanation are drawn from.

All text is already translated, and plain but for the formulas that `core.maths_text` finds in it.
"""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Text:
    """A sentence or two that say what to do.

    On paper, a first block that all of a sheet's puzzles share is printed once, as its heading.
    """

    text: str
    type: str = field(default="text", init=False)


@dataclass(frozen=True)
class Tile:
    text: str
    """A number, as `core.formats.listed` writes it, or a letter; empty for a gap."""
    caption: str = ""
    """A sign or a few words that label the tile: ``+``, or ``12 ÷ 3``."""
    spoken: str = ""
    """The caption for a screen reader, where a sign would not be read well: ``sum``."""


@dataclass(frozen=True)
class Tiles:
    """A row of big tiles. A long row is wrapped where it does not fit."""

    tiles: tuple[Tile, ...]
    one_line: bool = False
    """Whether it is read as a row, so that its tiles shrink and it is never wrapped."""
    type: str = field(default="tiles", init=False)


@dataclass(frozen=True)
class ClueRow:
    guess: str
    fijas: int
    picas: int


@dataclass(frozen=True)
class ClueRows:
    """Attempts at a secret number with their clues, drawn numbered from 1."""

    rows: tuple[ClueRow, ...]
    type: str = field(default="clue-rows", init=False)


@dataclass(frozen=True)
class Picture:
    name: str
    """As `core.pictures.svg` takes it."""
    spoken: str
    """What stands for it in a terminal and for a screen reader, without giving the answer away."""
    type: str = field(default="picture", init=False)


@dataclass(frozen=True)
class OwnPicture:
    """The picture of a user's question, which is enlarged at a click."""

    hash: str
    """As `core.storage.pictures.get` takes it."""
    spoken: str
    type: str = field(default="own-picture", init=False)


Block = Text | Picture | OwnPicture | Tiles | ClueRows


@dataclass(frozen=True)
class Remark:
    """A hint, or one step of an explanation."""

    text: str
    sums: str = ""
    """Arithmetic that goes with the text, set apart from it. It may have several lines."""
    lit: tuple[int, ...] = ()
    """The tiles or clue rows to light up, counted from 0 through all of the puzzle's blocks."""
