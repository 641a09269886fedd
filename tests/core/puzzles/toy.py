"""A kind of puzzle small enough to work out by hand: level N has the N + 2 sums 1 + 1, 1 + 2..."""

from typing import ClassVar

from core.puzzles import Kind, Numbers, Puzzle, Remark, Shown, Text, Tile, Tiles

ROW = "tests.core.puzzles.toy:Sums"


class Sums(Kind):
    id = "sums"
    variants: ClassVar = {"small": lambda: "Small", "large": lambda: "Large"}

    def title(self):
        return "Sums"

    def deal(self, dice, level, variant=None):
        clues = [100 if variant == "large" else 1, dice.between(1, level + 2)]
        return Puzzle(self.id, level, clues, [sum(clues)], {"variant": variant or "small"}, "kept")

    def show(self, puzzle):
        tiles = Tiles(tuple(Tile(str(clue)) for clue in puzzle.clues))
        return Shown((Text("Add them."), tiles), Numbers(1, 200))

    def hints(self, puzzle):
        return [Remark("Look at the first.", lit=(0,)), Remark("Count on from it.")]

    def explain(self, puzzle):
        return [Remark("Count on.", "{} + {} = {}".format(*puzzle.clues, *puzzle.answer))]

    def why_not(self, puzzle, wrong):
        return [Remark("Too many." if wrong > puzzle.answer else "Too few.")]
