"""A kind of puzzle small enough to work out by hand: level N has the N + 2 sums 1 + 1, 1 + 2..."""

from typing import ClassVar

from core.puzzles import (
    KINDS,
    Choice,
    Kind,
    Numbers,
    Puzzle,
    Remark,
    Shown,
    Text,
    Tile,
    Tiles,
    Word,
)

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


class Capitals(Sums):
    """Answered by a choice."""

    def deal(self, dice, level, variant=None):
        return Puzzle(self.id, level, f"<b>Peru</b> {dice.below(1000)}", 1)

    def show(self, puzzle):
        return Shown((Text(puzzle.clues),), Choice(("Quito", "Lima", "La Paz", "Bogotá")))

    def explain(self, puzzle):
        return [Remark("It is on the coast.")]


class Jumbles(Capitals):
    """Answered by a word."""

    def deal(self, dice, level, variant=None):
        return Puzzle(self.id, level, "".join(dice.shuffled(list("SUEÑO"))), "SUEÑO")

    def show(self, puzzle):
        return Shown(
            (Text("Make a word."), Tiles(tuple(map(Tile, puzzle.clues)))), Word(puzzle.clues)
        )


def offer(monkeypatch, kind):
    """Deal one of these kinds in the place of Picas y Fijas."""
    monkeypatch.setattr(kind, "id", "picas-fijas")
    monkeypatch.setitem(KINDS, "picas-fijas", f"{__name__}:{kind.__name__}")
