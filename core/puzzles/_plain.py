"""A puzzle as plain text, for the terminal."""

from collections.abc import Sequence

from core.i18n import Translator
from core.puzzles._blocks import Block, ClueRow, ClueRows, Picture, Remark, Text, Tile, Tiles
from core.puzzles._kind import Shown
from core.puzzles._shapes import Choice, Shape, Word

_ = Translator("puzzles")

_APART = ";   "  # a comma would be taken for part of a number


def shared_task(shown: Sequence[Shown]) -> str:
    """Return the text with which all of these puzzles begin, to be said once; or nothing."""
    first = shown[0].blocks[0]
    shared = all(each.blocks[0] == first for each in shown)
    return first.text if shared and isinstance(first, Text) else ""


def plain_text(blocks: tuple[Block, ...], shape: Shape) -> str:
    """Return the blocks, and the options of a choice, in lines."""
    lines = []
    for block in blocks:
        if isinstance(block, Text):
            lines.append(block.text)
        elif isinstance(block, Picture):
            lines.append(block.spoken)
        elif isinstance(block, ClueRows):
            lines += [
                "{}) {}   {}, {}".format(index, row.guess, *counts(row))
                for index, row in enumerate(block.rows, 1)
            ]
        elif isinstance(block, Tiles):
            lines.append((" " if isinstance(shape, Word) else _APART).join(map(_tile, block.tiles)))
    if isinstance(shape, Choice):
        lines += map(shape.write, range(len(shape.options)))
    return "\n".join(lines)


def remark_text(remark: Remark) -> str:
    """Return a remark and its arithmetic as one paragraph."""
    return " ".join(filter(None, (remark.text, "; ".join(remark.sums.splitlines()))))


def counts(row: ClueRow) -> tuple[str, str]:
    return (
        _.plural("{n} fija", "{n} fijas", row.fijas),
        _.plural("{n} pica", "{n} picas", row.picas),
    )


def _tile(tile: Tile) -> str:
    label = tile.spoken or tile.caption
    return f"{label}: {tile.text or '?'}" if label else tile.text or "?"
