"""The contract between the games that offer puzzles and everything that poses them.

A puzzle is one question, answered once, in under two minutes. A game offers puzzles through a
`Kind`, listed in `KINDS`. The window and paper draw `Shown` and `Solution`, and know no kind.

    kind = find_kind("two-numbers")
    puzzle = kind.deal(Dice(7), 3)    # language-free data: this is what a save holds
    shown = kind.show(puzzle)         # blocks and one shape of answer, with no solution in them
    answer = kind.read(puzzle, "12 3")  # raises UserError if the text is malformed
    if not kind.check(puzzle, answer):
        solution = kind.solve(puzzle, answer)

`Shown`, `Solution` and `Remark` hold sentences in the present language, so they are made when
needed and never stored. `dataclasses.asdict` turns each into JSON data.
"""

from core._kinds import KINDS
from core.play.rating import LEVELS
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
from core.puzzles._dealing import deal_new, deal_run
from core.puzzles._kind import Kind, Puzzle, Shown, Solution
from core.puzzles._paper import PuzzleSheet, write_sheets
from core.puzzles._plain import plain_text, remark_text, shared_task
from core.puzzles._shapes import Answer, Choice, Digits, Numbers, Shape, Word
from core.puzzles._table import find_kind

__all__ = [
    "KINDS",
    "LEVELS",
    "Answer",
    "Block",
    "Choice",
    "ClueRow",
    "ClueRows",
    "Digits",
    "Kind",
    "Numbers",
    "OwnPicture",
    "Picture",
    "Puzzle",
    "PuzzleSheet",
    "Remark",
    "Shape",
    "Shown",
    "Solution",
    "Text",
    "Tile",
    "Tiles",
    "Word",
    "deal_new",
    "deal_run",
    "find_kind",
    "plain_text",
    "remark_text",
    "shared_task",
    "write_sheets",
]
