"""Solves a question as a person can: suppose what two clues are, work out the pair, check it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from core.formats import MINUS, listed
from core.games.two_numbers import wording
from core.games.two_numbers._search import Reading, exact, fits, nearest
from core.games.two_numbers.method import work_out
from core.games.two_numbers.puzzles import Operation, Pair, Puzzle
from core.games.two_numbers.question import Question, Variant
from core.i18n import Translator
from core.puzzles import Remark

_ = Translator("two-numbers")

_SUM, _DIFFERENCE, _PRODUCT, _QUOTIENT = Operation
_EASIEST_FIRST = (
    (_DIFFERENCE, _SUM),
    (_QUOTIENT, _DIFFERENCE),
    (_QUOTIENT, _SUM),
    (_QUOTIENT, _PRODUCT),
    (_DIFFERENCE, _PRODUCT),
    (_SUM, _PRODUCT),
)
"""What a smaller and a larger clue can be."""


def readings(question: Question) -> list[Reading]:
    """Return the suppositions to try, in order. The last is the first that works."""
    tried = []
    for reading in _possible(question):
        tried.append(reading)
        if not _objection(question, reading):
            break
    return tried


def labelled_steps(question: Question) -> list[Remark]:
    (pair,) = question.pairs
    larger, smaller = map(listed, pair)
    total, difference, *_others = map(listed, question.clues)
    twice = listed(2 * pair[1])
    return [
        Remark(
            _(
                "The difference says that the larger number is {difference} more than the smaller. "
                "Take those {difference} away from the sum.",
                difference=difference,
            ),
            f"{total} {MINUS} {difference} = {twice}",
            (0, 1),
        ),
        Remark(
            _("What is left is the smaller number, twice. Share it in two equal parts."),
            f"{twice} = {smaller} + {smaller}",
        ),
        Remark(
            _("The larger number is {difference} more.", difference=difference),
            f"{smaller} + {difference} = {larger}",
            (1,),
        ),
        Remark(
            _("Check with the other two clues."),
            f"{equation(pair, _PRODUCT)}\n{equation(pair, _QUOTIENT)}",
            (2, 3),
        ),
    ]


def trial_steps(question: Question) -> list[Remark]:
    *failed, right = readings(question)
    pair = nearest(right)
    steps = [Remark(_plan(question), " < ".join(map(listed, sorted(question.clues))))]
    for reading in (*failed, right):
        outcome = _objection(question, reading) or _("That gives {pair}.", pair=wording.both(*pair))
        words = f"{_supposing(reading)} {principle(reading)} {outcome}"
        sums = to_smaller(reading) + _to_larger(reading)
        steps.append(Remark(words, "\n".join(sums), lit(question, reading.values())))
    return steps + _closing(question, right)


def the_name(operation: Operation) -> str:
    """Return a result's name with its article, which has a gender in Spanish and Catalan."""
    return {
        _SUM: _("the sum"),
        _DIFFERENCE: _("the difference"),
        _PRODUCT: _("the product"),
        _QUOTIENT: _("the quotient"),
    }[operation]


def naming(reading: Reading) -> str:
    return _("{first} is {one} and {second} is {other}.", **_names(reading))


def principle(reading: Reading) -> str:
    """Say what two clues tell about the smaller number."""
    quotient = reading.get(_QUOTIENT)
    if quotient is None:
        if _PRODUCT not in reading:
            return _("Take the difference from the sum, and the smaller number is left twice.")
        product = listed(reading[_PRODUCT])
        if _SUM in reading:
            return _(
                "Try numbers that add up to {sum}, to see if their product is {product}.",
                sum=listed(reading[_SUM]),
                product=product,
            )
        return _(
            "Try numbers that are {difference} apart, to see if their product is {product}.",
            difference=listed(reading[_DIFFERENCE]),
            product=product,
        )
    times = listed(quotient)
    if _PRODUCT in reading:
        return _(
            "The larger number is {times} times the smaller, so the product divided by {times} is "
            "the smaller one times itself.",
            times=times,
        )
    if _SUM in reading:
        return _(
            "The larger number is {times} times the smaller, so the sum is {more} times the "
            "smaller.",
            times=times,
            more=listed(quotient + 1),
        )
    if quotient == 2:
        return _("The larger number is double the smaller, so the difference is the smaller one.")
    return _(
        "The larger number is {times} times the smaller, so the difference is {fewer} times the "
        "smaller.",
        times=times,
        fewer=listed(quotient - 1),
    )


def to_smaller(reading: Reading) -> list[str]:
    """Return the arithmetic that reaches the smaller number, or shows that there is none."""
    larger, smaller = nearest(reading)
    if _PRODUCT not in reading:
        if _QUOTIENT not in reading:
            twice = reading[_SUM] - reading[_DIFFERENCE]
            taken = f"{listed(reading[_SUM])} {MINUS} {listed(reading[_DIFFERENCE])}"
            return [f"{taken} = {listed(twice)}", _division(twice, 2)]
        if _SUM in reading:
            return [_division(reading[_SUM], reading[_QUOTIENT] + 1)]
        parts = reading[_QUOTIENT] - 1
        return [_division(reading[_DIFFERENCE], parts)] if parts > 1 else []
    lines = []
    if _QUOTIENT in reading:
        lines.append(_division(reading[_PRODUCT], reading[_QUOTIENT]))
        if reading[_PRODUCT] % reading[_QUOTIENT]:
            return lines
        larger = smaller
    # Where no try gives the product, the two that come closest show it.
    tries = [(larger, smaller)]
    if not exact(reading):
        tries.append((larger + (-1 if _SUM in reading else 1), smaller + 1))
    return lines + [equation(pair, _PRODUCT) for pair in tries if pair[0] >= pair[1] > 0]


def equation(pair: Pair, operation: Operation) -> str:
    """Return an operation on a pair, with its result: ``12 + 3 = 15``."""
    if operation is _QUOTIENT:
        return _division(*pair)
    puzzle = Puzzle(*pair)
    return f"{wording.expression(puzzle, operation)} = {listed(puzzle.value(operation))}"


def not_divisible(pair: Pair) -> str:
    return _(
        "{larger} cannot be divided exactly by {smaller}.",
        larger=listed(pair[0]),
        smaller=listed(pair[1]),
    )


def not_clues(pair: Pair, results: Sequence[int]) -> str:
    return _.plural(
        "{pair} give {results}, which is not a clue.",
        "{pair} give {results}, which are not clues.",
        len(results),
        pair=wording.both(*pair),
        results=several(results),
    )


def several(values: Sequence[int]) -> str:
    *first, last = map(listed, values)
    return _("{first} and {second}", first=", ".join(first), second=last) if first else last


def lit(question: Question, values: Iterable[int]) -> tuple[int, ...]:
    """Return the places of these clues."""
    wanted = set(values)
    return tuple(place for place, clue in enumerate(question.clues) if clue in wanted)


def _possible(question: Question) -> Iterator[Reading]:
    """Yield readings of which one must be right, as `_plan` explains."""
    clues = sorted(question.clues)
    if question.variant is Variant.TWO_PAIRS:
        yield from ({_QUOTIENT: clues[0], _DIFFERENCE: clue} for clue in clues[1:])
    elif len(clues) >= len(Operation):
        middle = sorted(combinations(clues[1:-1], 2), key=lambda two: clues[2] not in two)
        yield from ({_DIFFERENCE: low, _SUM: high} for low, high in middle)
    else:
        for operations in _EASIEST_FIRST:
            if _PRODUCT in operations or not _must_be_product(question):
                yield dict(zip(operations, clues, strict=False))


def _must_be_product(question: Question) -> bool:
    """Return whether the larger of just two clues is beyond any sum."""
    return question.variant is Variant.TWO_CLUES and max(question.clues) > 2 * question.highest


def _objection(question: Question, reading: Reading) -> str:
    """Say why a reading is wrong; nothing if it is right."""
    pair = exact(reading)
    if pair is None:
        if _PRODUCT in reading and _QUOTIENT not in reading:
            return _("None do, so that is not it.")
        return _("No whole number works, so that is not it.")
    if pair[0] % pair[1]:
        return _(
            "That gives {pair}, but {larger} cannot be divided exactly by {smaller}.",
            pair=wording.both(*pair),
            larger=listed(pair[0]),
            smaller=listed(pair[1]),
        )
    if pair[0] > question.highest:
        return _(
            "That gives {pair}, but the numbers only go up to {highest}.",
            pair=wording.both(*pair),
            highest=listed(question.highest),
        )
    if fits(pair, question.clues):
        return ""
    puzzle = Puzzle(*pair)
    if len(question.clues) < len(Operation):
        return _(
            "That gives {pair}, but no operation on them makes {clue}.",
            pair=wording.both(*pair),
            clue=listed(max(question.clues)),
        )
    stray = next(each for each in Operation if puzzle.value(each) not in question.clues)
    return _(
        "That gives {pair}, but {sums}, which is not a clue.",
        pair=wording.both(*pair),
        sums=equation(pair, stray),
    )


def _plan(question: Question) -> str:
    order = _(
        "Put the clues in order. In this game a pair's smallest result is always the quotient; "
        "then come the difference, the sum and the product."
    )
    plan = {
        Variant.MISSING: _("With one missing, try what the two smallest could be."),
        Variant.IMPOSTOR: _("So the difference and the sum are among the three in the middle."),
        Variant.TWO_CLUES: _("Try what these two could be, until it works."),
        Variant.TWO_PAIRS: _("So the smallest clue is a quotient. Look for its difference."),
    }[question.variant]
    if _must_be_product(question):
        plan = _(
            "Two numbers up to {highest} cannot add up to {clue}, so that is the product.",
            highest=listed(question.highest),
            clue=listed(max(question.clues)),
        )
    return f"{order} {plan}"


def _closing(question: Question, reading: Reading) -> list[Remark]:
    """Return the check of the pair found, and what follows from the clues that are left."""
    pair = nearest(reading)
    puzzle = Puzzle(*pair)
    results = [each for each in Operation if puzzle.value(each) in question.clues]
    others = [each for each in results if each not in reading] or results
    rest = sorted(set(question.clues) - set(puzzle.clues))
    if question.variant is Variant.MISSING:
        (absent,) = set(Operation) - set(results)
        words = _(
            "Check with the third clue: it fits. The one missing was {operation}, {value}.",
            operation=the_name(absent),
            value=listed(puzzle.value(absent)),
        )
    elif question.variant is Variant.IMPOSTOR:
        words = _(
            "Check with the other clues: two fit. The one left over, {clue}, is the impostor.",
            clue=listed(rest[0]),
        )
    elif question.variant is Variant.TWO_CLUES:
        words = _("Check: they give both clues, and one number divides the other exactly.")
        others = [each for each in Operation if each in results or each is _QUOTIENT]
    else:
        words = _("Check: their other two results are clues as well. Set these four aside.")
    sums = "\n".join(equation(pair, each) for each in others)
    steps = [Remark(words, sums, lit(question, puzzle.clues))]
    if question.variant is Variant.TWO_PAIRS:
        second = work_out(rest)
        last = {_DIFFERENCE: second.difference, _SUM: second.sum}
        words = _(
            "The other pair gives {clues}. The two in the middle are its difference and its sum.",
            clues=several(rest),
        )
        outcome = _("That gives {pair}.", pair=wording.both(second.larger, second.smaller))
        sums = "\n".join(to_smaller(last) + _to_larger(last))
        steps.append(Remark(f"{words} {principle(last)} {outcome}", sums, lit(question, rest)))
    return steps


def _supposing(reading: Reading) -> str:
    return _("What if {first} is {one} and {second} is {other}?", **_names(reading))


def _names(reading: Reading) -> dict[str, str]:
    (one, first), (other, second) = reading.items()
    return {
        "one": the_name(one),
        "first": listed(first),
        "other": the_name(other),
        "second": listed(second),
    }


def _to_larger(reading: Reading) -> list[str]:
    """Return the step from the smaller number to the larger, unless a try has shown both."""
    if not (pair := exact(reading)):
        return []
    larger, smaller = map(listed, pair)
    if _QUOTIENT in reading:
        return [f"{smaller} × {listed(reading[_QUOTIENT])} = {larger}"]
    if _PRODUCT in reading:
        return []
    return [f"{smaller} + {listed(reading[_DIFFERENCE])} = {larger}"]


def _division(dividend: int, divisor: int) -> str:
    whole, left = divmod(dividend, divisor)
    sums = f"{listed(dividend)} ÷ {listed(divisor)} = {listed(whole)}"
    return _("{sums}, remainder {left}", sums=sums, left=listed(left)) if left else sums
