"""Chooses a class's puzzles to be alike in difficulty.

It only picks among seeds, so each sheet's challenge code still deals that very puzzle.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from core.games.word_search.dealing import deal, dice_for
from core.games.word_search.puzzle import Puzzle
from core.games.word_search.vocabulary import Vocabulary
from core.play.dice import SEEDS
from core.progress import Progress

_CELLS_A_SHEET, _MOST_TRIES = 2800, 12
"""The deals that may be tried for each sheet. A large grid is slow, and evens itself out."""
_DEALS_A_SET, _FEWEST_TRIES = 320, 3
"""More than a class is tried less, to keep its preview quick."""
_LETTERS_SHARE, _WAYS_SHARE = 0.04, 0.1
"""How far a sheet may be from the first: of its letters, and of its words in each direction."""
_WORD_WEIGHT = 3


def seed_of_sheet(seed: int, index: int) -> int:
    """Return one of the seeds that a job's sheets are chosen from."""
    # A long stride, so that the class sets of seeds 1 and 2 have no sheet in common.
    return (seed + index * 1_000_003) % SEEDS if index else seed


class _Measures(NamedTuple):
    words: int
    letters: int
    diagonal: int
    backwards: int

    @classmethod
    def of(cls, puzzle: Puzzle) -> "_Measures":
        words = puzzle.words
        return cls(
            len(words),
            sum(word.length for word in words),
            sum(bool(word.d_row and word.d_col) for word in words),
            sum((word.d_col or word.d_row) < 0 for word in words),
        )

    def distance(self, other: "_Measures") -> float:
        """Return how unlike this one another puzzle is. Up to 1, it is as hard."""
        ways = max(1, self.words * _WAYS_SHARE)
        return abs(other.words - self.words) * _WORD_WEIGHT + max(
            abs(other.letters - self.letters) / max(1, self.letters * _LETTERS_SHARE),
            abs(other.diagonal - self.diagonal) / ways,
            abs(other.backwards - self.backwards) / ways,
        )


class ClassSet:
    """The puzzles that follow from a seed. It keeps what it deals, for a preview to ask again."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        options: Mapping[str, Any],
        seed: int,
        first: Puzzle | None = None,
    ) -> None:
        self.vocabulary, self.options, self._seed = vocabulary, options, seed
        self._dealt = {seed: first} if first else {}

    def choose(self, sheets: int, progress: Progress) -> dict[int, Puzzle]:
        """Return by seed the first puzzle and those most like it; fewer if too few differ."""
        first = self._deal(self._seed, progress)
        model, grids = _Measures.of(first), {first.grid}
        tries = max(1, min(_MOST_TRIES, _CELLS_A_SHEET // (first.rows * first.cols)))
        most = (sheets - 1) * min(tries, max(_FEWEST_TRIES, _DEALS_A_SET // sheets))
        distances, alike = {self._seed: 0.0}, 1
        for index in range(1, most + 200):  # past `most`, only to replace repeated grids
            if alike == sheets or (index > most and len(distances) >= sheets):
                break
            progress.report(min(1, max(alike / sheets, index / most)), 1)
            seed = seed_of_sheet(self._seed, index)
            puzzle = self._deal(seed, progress)
            if puzzle.grid not in grids:
                grids.add(puzzle.grid)
                distances[seed] = max(1, model.distance(_Measures.of(puzzle)))
                alike += distances[seed] == 1
        return {
            seed: self._dealt[seed]
            for seed in sorted(distances, key=distances.__getitem__)[:sheets]
        }

    def _deal(self, seed: int, progress: Progress) -> Puzzle:
        if seed not in self._dealt:
            self._dealt[seed] = deal(self.vocabulary, self.options, dice_for(seed), progress)
        return self._dealt[seed]
