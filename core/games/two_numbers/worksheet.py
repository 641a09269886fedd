"""Printable sheets of Los dos números, with the four operations worked in the answer key."""

from core.formats import listed, number
from core.games.two_numbers import puzzles, wording
from core.games.two_numbers.puzzles import Puzzle
from core.i18n import Translator
from core.play.dice import Dice
from core.printing.worksheet import BLANK, Exercise, Worksheet

_ = Translator("two-numbers")

PER_SHEET = 10

_APART = ";    "  # a comma would be taken for part of a number, and a dot for "times"


def about(highest: int) -> str:
    """Say what the sheets will hold."""
    return _(
        "Puzzles with numbers up to {highest}, from easiest to hardest.", highest=number(highest)
    )


def make_sheet(seed: int, sheet: int, highest: int) -> Worksheet:
    """Return a sheet from easiest to hardest: shorter, if `highest` allows too few pairs."""
    (hand,) = puzzles.deal(Dice("two-numbers-sheet", seed, sheet), highest, PER_SHEET, players=1)
    by_pair = {(puzzle.larger, puzzle.smaller): puzzle for puzzle in hand}
    return Worksheet(
        _(
            "Each row shows the sum, difference, product and quotient of two numbers up to "
            "{highest}, in any order. Write the two numbers in the boxes.",
            highest=number(highest),
        ),
        tuple(_exercise(by_pair[pair]) for pair in sorted(by_pair, key=puzzles.difficulty)),
    )


def _exercise(puzzle: Puzzle) -> Exercise:
    boxes = _("The numbers: {first} and {second}", first=BLANK, second=BLANK)
    working = (
        f"{wording.expression(puzzle, operation)} = {listed(puzzle.value(operation))}"
        for operation in puzzle.order
    )
    return Exercise(
        _APART.join(map(listed, puzzle.clues)) + " " * 10 + boxes,
        (listed(puzzle.larger), listed(puzzle.smaller)),
        _APART.join(working),
    )
