"""What Los dos números says."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from core.formats import MINUS, listed, number
from core.games.two_numbers.game import Reason
from core.games.two_numbers.method import work_out
from core.games.two_numbers.puzzles import Operation, Pair, Puzzle
from core.i18n import Translator
from core.play.game import Refusal

_ = Translator("two-numbers")

_SIGNS = dict(zip(Operation, ("+", MINUS, "×", "÷"), strict=True))


class Step(NamedTuple):
    words: str
    sums: str
    """The arithmetic of the step."""


def operation_name(operation: Operation) -> str:
    return {
        Operation.SUM: _("sum"),
        Operation.DIFFERENCE: _("difference"),
        Operation.PRODUCT: _("product"),
        Operation.QUOTIENT: _("quotient"),
    }[operation]


def sign(operation: Operation) -> str:
    return _SIGNS[operation]


def expression(puzzle: Puzzle, operation: Operation) -> str:
    """Return how a clue is made: ``12 ÷ 3``."""
    return f"{listed(puzzle.larger)} {_SIGNS[operation]} {listed(puzzle.smaller)}"


def label(puzzle: Puzzle, operation: Operation) -> str:
    """Return what a clue turned out to be: ``quotient: 12 ÷ 3``."""
    return f"{operation_name(operation)}: {expression(puzzle, operation)}"


def both(first: int, second: int) -> str:
    return _("{first} and {second}", first=listed(first), second=listed(second))


def all_pairs(pairs: Iterable[Pair]) -> str:
    return "; ".join(both(*pair) for pair in pairs)


def as_given(numbers: Sequence[int]) -> str:
    """Return a player's answer, two numbers at a time and in their own order."""
    return all_pairs(zip(numbers[::2], numbers[1::2], strict=True))


def explain(refusal: Refusal) -> str:
    if refusal.reason is Reason.OUT_OF_RANGE:
        highest = number(refusal.details["highest"])
        if refusal.details.get("count", 2) > 2:
            return _("All four numbers are from 1 to {highest}.", highest=highest)
        return _("Both numbers are from 1 to {highest}.", highest=highest)
    if refusal.reason is Reason.WRONG_COUNT:
        return _("The answer is {count} numbers.", count=refusal.details["count"])
    if refusal.reason is Reason.NO_MORE_HINTS:
        return _("There are no more hints for this round.")
    return _("That cannot be done right now.")


def steps(clues: tuple[int, ...]) -> list[Step]:
    """Return the way from four clues to the two numbers."""
    working = work_out(clues)
    quotient, difference, total, product = map(listed, working)
    doubled, larger, smaller = map(listed, (working.doubled, working.larger, working.smaller))
    if working.quotient == working.difference:
        smallest = _(
            "Put the clues in order. The largest is the product. The two smallest are equal, so "
            "one is the quotient and the other is the difference."
        )
    else:
        smallest = _(
            "Put the clues in order. In this game the smallest is always the quotient, and the "
            "largest is the product."
        )
    if working.sum % 2:
        middle = _(
            "The two in the middle are the difference and the sum. Those are always both even or "
            "both odd: here, both odd."
        )
    else:
        middle = _(
            "The two in the middle are the difference and the sum. Those are always both even or "
            "both odd: here, both even."
        )
    relation = "=" if working.quotient == working.difference else "<"
    return [
        Step(smallest, f"{quotient} {relation} {difference} < {total} < {product}"),
        Step(middle, both(working.difference, working.sum)),
        Step(
            _(
                "Add them. The sum has the smaller number added and the difference has it taken "
                "away, so what is left is the larger number, twice."
            ),
            f"{total} + {difference} = {doubled}",
        ),
        Step(_("Half of that is the larger number."), f"{doubled} ÷ 2 = {larger}"),
        Step(
            _("Take it away from the sum to get the smaller number."),
            f"{total} {MINUS} {larger} = {smaller}",
        ),
        Step(
            _("Check with the other two clues."),
            f"{larger} × {smaller} = {product}\n{larger} ÷ {smaller} = {quotient}",
        ),
    ]
