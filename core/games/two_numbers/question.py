"""The six variants, and a question of any of them: its clues and the pairs behind them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from core.games.two_numbers.puzzles import Operation, Pair, Puzzle


class Variant(StrEnum):
    """The values are stored with saves and records, and are what ``--variant`` takes."""

    LABELLED = "labelled"
    CLASSIC = "classic"
    MISSING = "missing"
    IMPOSTOR = "impostor"
    TWO_CLUES = "two-clues"
    TWO_PAIRS = "two-pairs"

    def limit(self, highest: int) -> int:
        """Return the highest number to deal with: the nearest to `highest` that suits."""
        if self is Variant.LABELLED:
            return min(highest, _LABELLED_HIGHEST)
        return max(highest, _LEAST_HIGHEST.get(self, 0))


_LABELLED_HIGHEST = 20
_LEAST_HIGHEST = {Variant.IMPOSTOR: 20, Variant.TWO_CLUES: 20, Variant.TWO_PAIRS: 30}
"""Below these there are too few questions to deal two players different ones of each shape."""


@dataclass(frozen=True)
class Question:
    variant: Variant
    highest: int
    clues: tuple[int, ...]
    """From left to right. Labelled clues are in the order of `Operation`."""
    pairs: tuple[Pair, ...]
    """The hidden pairs, each with its larger number first."""

    @classmethod
    def classic(cls, puzzle: Puzzle, highest: int) -> "Question":
        return cls(Variant.CLASSIC, highest, puzzle.clues, puzzle.pairs)

    @classmethod
    def stored(
        cls, variant: str, highest: int, clues: Sequence[int], pairs: Sequence[Sequence[int]]
    ) -> "Question":
        """Bring a question back from JSON data."""
        hidden = tuple((larger, smaller) for larger, smaller in pairs)
        return cls(Variant(variant), highest, tuple(clues), hidden)

    @property
    def hint_count(self) -> int:
        """Three hints lead to a pair, and one more points to a second pair."""
        return 2 + len(self.pairs)

    def sources(self) -> list[tuple[Pair, Operation] | None]:
        """Return the pair and the operation that made each clue; None for the impostor."""
        unused = [(pair, operation) for pair in self.pairs for operation in Operation]
        found = []
        for clue in self.clues:
            made = next((each for each in unused if Puzzle(*each[0]).value(each[1]) == clue), None)
            if made:
                unused.remove(made)  # 4 and 2 give the clue 2 twice
            found.append(made)
        return found


def paired(numbers: Sequence[int]) -> list[Pair]:
    """Return an answer's numbers two by two, the larger of each pair first."""
    return [(max(two), min(two)) for two in zip(numbers[::2], numbers[1::2], strict=True)]
