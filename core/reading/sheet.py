"""What reading a table gives, whether it was delimited text or a workbook."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple


class Number(str):
    """A cell that a workbook holds as a number: its shortest exact text, with a decimal point.

    Any other cell is a plain `str`, written as its author writes numbers.
    """

    __slots__ = ()


class Placed(NamedTuple):
    """A picture on a workbook's row."""

    column: int
    """From 0."""
    source: bytes | str
    """The picture's file, or the address of one that is only linked."""


@dataclass
class Sheet:
    """Rows of trimmed text. Iterating yields each row's line and its cells.

    Empty rows and the empty cells that end a row are left out, so rows differ in length.
    """

    name: str = ""
    from_workbook: bool = False
    as_shown: bool = False
    """Whether a workbook's formatted cells are text such as ``50%``, ``1/2`` and ``10²``."""
    delimiter: str = ""
    """What separated the cells of a text file; empty for one column and for a workbook."""
    rows: list[list[str]] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    """For each row, the line on which it starts or its number in the workbook, from 1."""
    pictures: dict[int, list[Placed]] = field(default_factory=dict)
    """By row number, where a reader has looked for them; under 0, those on no row."""
    underlined: frozenset[str] = frozenset()
    """The cells in which some words are underlined, where a reader has looked for them."""

    def __iter__(self) -> Iterator[tuple[int, list[str]]]:
        return zip(self.lines, self.rows, strict=True)

    def add(self, line: int, cells: list[str]) -> None:
        """Append a row, unless it is empty."""
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            self.rows.append(cells)
            self.lines.append(line)
