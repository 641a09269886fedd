"""Deals the variants past classic, each question with one solution.

A pair's results always rise in one order: quotient, difference, sum, product. A question's *shape*
says where they rank among its clues, so a trick that picks clues by rank solves just the questions
of some shapes. Each variant takes its shapes in turn, mixed so that no trick solves more than half.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from core.games.two_numbers import puzzles
from core.games.two_numbers._search import fitting
from core.games.two_numbers.puzzles import Pair, Puzzle
from core.games.two_numbers.question import Question, Variant
from core.play.dice import Dice

Shape = int | tuple[int, int] | str

_IMPOSTOR_RANKS = (0, 4, 1, 3)

# One half is the least that `missing` and `impostor` allow. With three clues, either the two
# smallest are the quotient and difference, or the two largest are the sum and product. With five,
# either the two smallest are the quotient and difference, or the third and fourth are the
# difference and sum. So their shapes alternate between the two cases. An impostor in the very
# middle would let the two smallest and the two largest both work, so it is never there.
SHAPES: dict[Variant, Sequence[Shape]] = {
    # The rank of the result that is left out.
    Variant.MISSING: (0, 3, 1, 2),
    # The rank of the false clue.
    Variant.IMPOSTOR: _IMPOSTOR_RANKS,
    # The ranks of the two results shown.
    Variant.TWO_CLUES: tuple(combinations(range(4), 2)),
    # The pair that each clue comes from, smallest clue first. No two ranks hold the same two
    # results of one pair in more than two of these.
    Variant.TWO_PAIRS: ("abaabbab", "abbbabaa", "aababbba", "aaababbb", "abababab"),
}

_LABELLED_PRODUCT = 100
_FRESH_TRIES, _TRIES = 3000, 30_000
_TRIES_FOR_EACH_PAIR = _TRIES_AT_EACH_DISTANCE = 16


def deal(dice: Dice, variant: Variant, highest: int, rounds: int) -> list[list[Question]]:
    """Return two players' questions, of the same shapes and of about the same size."""
    dealer = _Dealer(dice, variant, highest)
    shapes = SHAPES.get(variant, (0,))
    start = dice.below(len(shapes))
    # One trick solves both of the last two shapes of `missing`, and of `impostor`. Going round
    # in this direction, no hand of even length has more of those two than of the others.
    step = 1 if start % 2 else -1
    matched = []
    for turn in range(rounds):
        shape = shapes[(start + step * turn) % len(shapes)]
        places, first = dealer.draw(shape)
        # Either may be the slightly harder one, so chance decides who gets which.
        matched.append(dice.shuffled([first, dealer.draw(shape, near=places)[1]]))
    # Each hand has its own order, so that watching the first player tells the second nothing.
    return [dice.shuffled(hand) for hand in zip(*matched, strict=True)]


def deal_one(dice: Dice, variant: Variant, highest: int) -> Question:
    """Return a question of any variant, classic too."""
    return _Dealer(dice, variant, highest).draw(dice.choice(SHAPES.get(variant, (0,))))[1]


def pattern(question: Question) -> str:
    """Say what each clue is, smallest first: its pair and its operation, or ``?`` if false."""
    made = dict(zip(question.clues, question.sources(), strict=True))
    return " ".join(
        f"{question.pairs.index(source[0])}{source[1].value}" if (source := made[clue]) else "?"
        for clue in sorted(made)
    )


def resists_tricks(variant: Variant, patterns: Sequence[str]) -> bool:
    """Return whether a run of such questions keeps every trick by rank within half of them."""
    # A shape that came twice early on could leave no way to keep the next question within half.
    if len(set(patterns)) < min(len(patterns), len(SHAPES[variant])):
        return False
    solved: Counter[tuple[int, str, int, str]] = Counter()
    for each, count in Counter(patterns).items():
        for (low, one), (high, other) in combinations(enumerate(each.split()), 2):
            if one[0] == other[0]:  # results of the same pair
                solved[low, one[1:], high, other[1:]] += count
    count = len(patterns)
    # Here nothing less is possible: any three shapes of two pairs have two that share a trick.
    round_up = variant in (Variant.MISSING, Variant.IMPOSTOR) or count == 1
    round_up |= (variant, count) == (Variant.TWO_PAIRS, 3)
    return max(solved.values()) <= (count + round_up) // 2


class _Dealer:
    """Draws pairs by their place in order of difficulty, with no repeat until they run short."""

    def __init__(self, dice: Dice, variant: Variant, highest: int) -> None:
        self._dice, self._variant, self._highest = dice, variant, variant.limit(highest)
        self._ranked = puzzles.by_difficulty(self._highest)
        if variant is Variant.LABELLED:
            self._ranked = [pair for pair in self._ranked if pair[0] * pair[1] <= _LABELLED_PRODUCT]
        self._used: set[int] = set()

    def draw(self, shape: Shape, near: Sequence[int] = ()) -> tuple[list[int], Question]:
        """Return a question of this shape, with its pairs' places: any, or close to `near`."""
        for tries in (min(_FRESH_TRIES, _TRIES_FOR_EACH_PAIR * len(self._ranked)), _TRIES):
            for places in self._places(near, tries):
                if self._used.isdisjoint(places) and (question := self._ask(places, shape)):
                    self._used.update(places)
                    return places, question
            self._used = set(near)
        raise AssertionError(f"no {self._variant} of shape {shape} up to {self._highest}")

    def _places(self, near: Sequence[int], tries: int) -> Iterator[list[int]]:
        count = len(self._ranked)
        hidden = 2 if self._variant is Variant.TWO_PAIRS else 1
        for attempt in range(tries):
            reach = 1 + attempt // _TRIES_AT_EACH_DISTANCE
            spans = [(max(0, place - reach), min(count - 1, place + reach)) for place in near]
            yield [self._dice.between(*span) for span in spans or [(0, count - 1)] * hidden]

    def _ask(self, places: Sequence[int], shape: Shape) -> Question | None:
        pairs = [self._ranked[place] for place in places]
        clues = self._clues(pairs, shape)
        if not clues or fitting(clues, self._highest) != set(pairs):
            return None
        if self._variant is not Variant.LABELLED:
            clues = self._dice.shuffled(clues)
        return Question(self._variant, self._highest, tuple(clues), tuple(sorted(pairs)))

    def _clues(self, pairs: Sequence[Pair], shape: Shape) -> list[int]:
        """Return the clues that give these pairs a shape; none if they cannot have it."""
        if self._variant in (Variant.LABELLED, Variant.CLASSIC):
            return list(Puzzle(*pairs[0]).clues)
        first, *others = sorted(sorted(Puzzle(*pair).clues) for pair in pairs)
        clues = sorted(first + [clue for other in others for clue in other])
        if len(set(clues)) < len(clues):  # a repeated clue could be counted once or twice
            return []
        if isinstance(shape, str):
            return clues if "".join("ab"[clue not in first] for clue in clues) == shape else []
        if isinstance(shape, tuple):
            return [clues[rank] for rank in shape]
        if self._variant is Variant.MISSING:
            return clues[:shape] + clues[shape + 1 :]
        fakes = _impostors(pairs[0], self._highest)
        return [*clues, fakes[shape]] if fakes else []


@lru_cache(maxsize=1024)
def _impostors(pair: Pair, highest: int) -> dict[int, int]:
    """Return a pair's false clue for each rank; none at all if any rank lacks one.

    Every rank then has as many questions, so a run that avoids repeats stays balanced to its end.
    """
    true, plausible = Puzzle(*pair).clues, _near_misses(pair, highest)
    dice, fakes = Dice("impostor", *pair), {}
    for rank in _IMPOSTOR_RANKS:
        there = [fake for fake in plausible if sum(clue < fake for clue in true) == rank]
        sound = (fake for fake in dice.shuffled(there) if fitting([*true, fake], highest) == {pair})
        if (fake := next(sound, None)) is None:
            return {}
        fakes[rank] = fake
    return fakes


def _near_misses(pair: Pair, highest: int) -> list[int]:
    """Return what the pairs next to this one give, where that is within half and double a clue."""
    larger, smaller = pair
    quotient, true = larger // smaller, Puzzle(*pair).clues
    neighbours = [(quotient + step, smaller) for step in (-2, -1, 1, 2)]
    neighbours += [(quotient, smaller + step) for step in (-1, 1)]
    fakes = {
        fake
        for times, other in neighbours
        if min(times, other) > 1 and times * other <= highest
        for fake, clue in zip(Puzzle(times * other, other).clues, true, strict=True)
        if clue <= 2 * fake <= 4 * clue
    }
    return sorted(fakes - {*true, larger, smaller})
