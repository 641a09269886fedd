"""A puzzle as plain text, for the terminal."""

from collections.abc import Sequence

from core import maths_text
from core.i18n import Translator
from core.puzzles._blocks import (
    Block,
    ClueRow,
    ClueRows,
    OwnPicture,
    Picture,
    Remark,
    Text,
    Tile,
    Tiles,
)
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
            lines.append(maths_text.plain(block.text))
        elif isinstance(block, Picture):
            lines.append(block.spoken)
        elif isinstance(block, OwnPicture):
            lines.append(picture_notice())
        elif isinstance(block, ClueRows):
            lines += [
                "{}) {}   {}, {}".format(index, row.guess, *counts(row))
                for index, row in enumerate(block.rows, 1)
            ]
        elif isinstance(block, Tiles):
            lines.append((" " if isinstance(shape, Word) else _APART).join(map(_tile, block.tiles)))
    if isinstance(shape, Choice):
        lines += (maths_text.plain(shape.write(n)) for n in range(len(shape.options)))
    return "\n".join(lines)


def remark_text(remark: Remark) -> str:
    """Return a remark and its arithmetic as one paragraph."""
    text, sums = maths_text.plain(remark.text), maths_text.plain(remark.sums)
    return " ".join(filter(None, (text, "; ".join(sums.splitlines()))))


def picture_notice() -> str:
    return _("[This question has a picture, which only the window shows.]")


def counts(row: ClueRow) -> tuple[str, str]:
    return (
        _.plural("{n} fija", "{n} fijas", row.fijas),
        _.plural("{n} pica", "{n} picas", row.picas),
    )


def _tile(tile: Tile) -> str:
    label = tile.spoken or tile.caption
    return f"{label}: {tile.text or '?'}" if label else tile.text or "?"
