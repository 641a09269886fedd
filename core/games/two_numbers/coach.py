"""Hints, the reasoning from a question's clues to its numbers, and where a wrong answer fails."""

from collections.abc import Sequence
from typing import NamedTuple

from core.formats import listed, number
from core.games.two_numbers import _reasoning, wording
from core.games.two_numbers._reasoning import lit, several
from core.games.two_numbers._search import Reading, nearest
from core.games.two_numbers.puzzles import Operation, Pair, Puzzle
from core.games.two_numbers.question import Question, Variant
from core.i18n import Translator
from core.puzzles import Remark

_ = Translator("two-numbers")


class Line(NamedTuple):
    """One operation on a player's pair."""

    sums: str
    matches: bool
    """Whether the result is a clue: the one under its own sign, if they are labelled."""


class Trial(NamedTuple):
    """A player's pair, worked out."""

    pair: Pair
    lines: list[Line]
    fault: str
    """Why it is not a hidden pair; empty if it is one."""
    unexplained: tuple[int, ...]
    """The places of the clues that it had to give, and does not."""


TITLES = {
    Variant.LABELLED: _.later("With signs"),
    Variant.CLASSIC: _.later("Classic"),
    Variant.MISSING: _.later("One missing"),
    Variant.IMPOSTOR: _.later("The impostor"),
    Variant.TWO_CLUES: _.later("Two clues"),
    Variant.TWO_PAIRS: _.later("Two pairs"),
}


def task(variant: Variant, highest: int) -> str:
    """Say what the clues are."""
    return {
        Variant.LABELLED: _.later("Two numbers up to {highest} give these results."),
        Variant.CLASSIC: _.later(
            "The sum, difference, product and quotient of two numbers up to {highest}, in "
            "any order."
        ),
        Variant.MISSING: _.later(
            "The sum, difference, product and quotient of two numbers up to {highest}, but one "
            "is missing."
        ),
        Variant.IMPOSTOR: _.later(
            "The sum, difference, product and quotient of two numbers up to {highest}, and one "
            "false clue."
        ),
        Variant.TWO_CLUES: _.later(
            "Just two of the sum, difference, product and quotient of two numbers up to {highest}."
        ),
        Variant.TWO_PAIRS: _.later(
            "The sums, differences, products and quotients of two pairs of numbers up to "
            "{highest}, all mixed."
        ),
    }[variant](highest=number(highest))


def hints(question: Question) -> list[Remark]:
    """Return the hints, gentlest first: where to look, a step, and the smaller number."""
    reading = _reasoning.readings(question)[-1]
    pair, places = nearest(reading), lit(question, reading.values())
    if question.variant is Variant.LABELLED:
        step = _reasoning.labelled_steps(question)[0]
        words, places = step.text, step.lit
    else:
        words = f"{_reasoning.naming(reading)} {_reasoning.principle(reading)}"
    found = _("The smaller number is {smaller}. What is the larger one?", smaller=listed(pair[1]))
    remarks = [
        _where_to_look(question, reading, places),
        Remark(words, lit=places),
        Remark(found, "\n".join(_reasoning.to_smaller(reading)), places),
    ]
    if question.variant is Variant.TWO_PAIRS:
        rest = sorted(set(question.clues) - set(Puzzle(*pair).clues))
        text = _(
            "One pair is {pair}. The other pair gives the clues that are left: {clues}.",
            pair=wording.both(*pair),
            clues=several(rest),
        )
        remarks.append(Remark(text, lit=lit(question, rest)))
    return remarks


def explain(question: Question) -> list[Remark]:
    """Return the way from the clues to the numbers, with the tries that fail along it."""
    if question.variant is Variant.CLASSIC:
        quotient, difference, total, product = sorted(question.clues)
        ends, middle = lit(question, (quotient, product)), lit(question, (difference, total))
        places = (ends, middle, middle, (), lit(question, [total]), ends)
        steps = zip(wording.steps(question.clues), places, strict=True)
        return [Remark(step.words, step.sums, place) for step, place in steps]
    if question.variant is Variant.LABELLED:
        return _reasoning.labelled_steps(question)
    return _reasoning.trial_steps(question)


def try_pair(question: Question, pair: Pair) -> Trial:
    """Work out a player's pair, larger number first, and compare it with the clues."""
    puzzle, clues = Puzzle(*pair), question.clues
    divisible = pair[0] % pair[1] == 0
    results = {
        operation: puzzle.value(operation)
        for operation in Operation
        if divisible or operation is not Operation.QUOTIENT
    }
    if question.variant is Variant.LABELLED:
        given = [results.get(each) == clue for each, clue in zip(Operation, clues, strict=True)]
        matches = given
    else:
        given = [clue in results.values() for clue in clues]
        matches = [results.get(operation) in clues for operation in Operation]
    lines = [
        Line(_reasoning.equation(pair, operation), match)
        for operation, match in zip(Operation, matches, strict=True)
    ]
    if pair in question.pairs:
        return Trial(pair, lines, "", ())
    # With more than four clues a pair need not give them all, but all its results must be there.
    spare = len(clues) > len(Operation)
    unexplained = () if spare else tuple(place for place, hit in enumerate(given) if not hit)
    strays = sorted(set(results.values()) - set(clues)) if spare else []
    faults = []
    if unexplained:
        wanted = several([clues[place] for place in unexplained])
        faults.append(
            _.plural(
                "{pair} do not give the clue {clues}.",
                "{pair} do not give the clues {clues}.",
                len(unexplained),
                pair=wording.both(*pair),
                clues=wanted,
            )
        )
    if strays:
        faults.append(_reasoning.not_clues(pair, strays))
    if not divisible:
        faults.append(_reasoning.not_divisible(pair))
    return Trial(pair, lines, " ".join(faults), unexplained)


def try_answer(question: Question, pairs: Sequence[Pair]) -> list[Trial]:
    """Work out each pair of a wrong answer."""
    trials = [try_pair(question, pair) for pair in dict.fromkeys(pairs)]
    if len(trials) < len(pairs) and not trials[-1].fault:
        trials[-1] = trials[-1]._replace(fault=_("The two pairs have to be different."))
    return trials


def _where_to_look(question: Question, reading: Reading, places: tuple[int, ...]) -> Remark:
    (operation, clue), (_other, larger_clue) = reading.items()
    first, second = listed(clue), listed(larger_clue)
    if question.variant is Variant.LABELLED:
        text = _(
            "Look at the sum, {second}, and the difference, {first}.", first=first, second=second
        )
    elif question.variant is Variant.TWO_CLUES:
        places = lit(question, [clue])
        text = _(
            "Start with {first}: it is {operation}. What could {second} be?",
            first=first,
            second=second,
            operation=_reasoning.the_name(operation),
        )
    else:
        text = _(
            "Look at {first} and {second}. Which operations could have given them?",
            first=first,
            second=second,
        )
    return Remark(text, lit=places)
