"""Printable sheets of Los dos números, chosen by the game's options and not by a level."""

from core.formats import number
from core.games.two_numbers import _dealing, puzzles
from core.games.two_numbers._kind import as_puzzle
from core.games.two_numbers.question import Question, Variant
from core.i18n import Translator
from core.play.dice import Dice
from core.printing.worksheet import Worksheet
from core.puzzles import LEVELS, PuzzleSheet

_ = Translator("two-numbers")

PER_SHEET = 10
_FEWER = {Variant.LABELLED: 8, Variant.TWO_PAIRS: 5}
"""These take more room."""


def about(highest: int) -> str:
    """Say what the sheets will hold."""
    return _(
        "Puzzles with numbers up to {highest}, from easiest to hardest.", highest=number(highest)
    )


def make_sheet(seed: int, sheet: int, highest: int, variant: str = "classic") -> Worksheet:
    """Return a sheet from easiest to hardest: shorter, if `highest` allows too few pairs."""
    dice, chosen = Dice("two-numbers-sheet", seed, sheet), Variant(variant)
    if chosen is Variant.CLASSIC:
        (hand,) = puzzles.deal(dice, highest, PER_SHEET, players=1)
        questions = [Question.classic(puzzle, highest) for puzzle in hand]
    else:
        questions = _dealing.deal(dice, chosen, highest, _FEWER.get(chosen, PER_SHEET))[0]
    by_pairs = {question.pairs: question for question in questions}
    ordered = sorted(by_pairs, key=lambda pairs: max(map(puzzles.difficulty, pairs)))
    return PuzzleSheet.of([as_puzzle(by_pairs[pairs], LEVELS[0]) for pairs in ordered])
