"""Number series as single puzzles, in ten levels."""

import json
from collections.abc import Collection, Sequence

from core.games.series import _levels, dealer
from core.games.series import series as model
from core.games.series._coach import coach_for
from core.games.series.explanation import plain
from core.i18n import Translator
from core.play.dice import Dice
from core.puzzles import Answer, Block, Kind, Numbers, Puzzle, Remark, Shown, Text, Tile, Tiles

_ = Translator("series")

_ABOUT = {
    1: _.later("Counting by ones to 20, and patterns"),
    2: _.later("Twos, fives and tens, and patterns"),
    3: _.later("Equal jumps, up to 100"),
    4: _.later("Longer jumps, doubles and halves"),
    5: _.later("Jumps that change, squares, multiplying"),
    6: _.later("Growing jumps, Fibonacci, two series in turn"),
    7: _.later("Two operations, primes, cubes, factorials"),
    8: _.later("Earlier terms combined, prime jumps"),
    9: _.later("Three rows of jumps, famous series in turn"),
    10: _.later("Two series added together"),
}


class SeriesKind(Kind):
    id = "series"

    def title(self) -> str:
        return _("Number Series")

    def about(self, level: int) -> str:
        return _ABOUT[level]()

    def deal(self, dice: Dice, level: int, variant: str | None = None) -> Puzzle:
        series = _levels.deal(dice, level)
        clues = [None if term is None else str(term) for term in series.shown]
        return Puzzle(self.id, level, clues, str(series.answer), working=series.id)

    def show(self, puzzle: Puzzle) -> Shown:
        # The limits are the same for every series, so that they say nothing of the answer.
        signed = any(clue and clue.startswith("-") for clue in puzzle.clues)
        return Shown(_blocks(puzzle.clues), Numbers(1, model.LARGEST, -model.LARGEST * signed))

    def reveal(self, puzzle: Puzzle) -> tuple[Block, ...]:
        return _blocks(_terms(puzzle))

    def hints(self, puzzle: Puzzle) -> Sequence[Remark]:
        return coach_for(_series(puzzle)).hints()

    def explain(self, puzzle: Puzzle) -> Sequence[Remark]:
        return coach_for(_series(puzzle)).steps()

    def why_not(self, puzzle: Puzzle, wrong: Answer) -> Sequence[Remark]:
        return [coach_for(_series(puzzle)).why_not(wrong[0])]

    def right_answer(self, puzzle: Puzzle) -> Answer:
        return [int(puzzle.answer)]

    def identity(self, puzzle: Puzzle) -> str:
        return f"{json.dumps(_terms(puzzle))} {puzzle.clues.index(None)}"

    def resembles(self, puzzle: Puzzle, recent: Collection[str]) -> bool:
        """The same row with another gap would be answered from memory."""
        row = json.dumps(_terms(puzzle))
        return any(each.startswith(row) for each in recent)


def _terms(puzzle: Puzzle) -> list[str]:
    return [puzzle.answer if clue is None else clue for clue in puzzle.clues]


def _series(puzzle: Puzzle) -> model.Kind:
    terms, gap = list(map(int, _terms(puzzle))), puzzle.clues.index(None)
    return dealer.restore(dealer.Saved(kind=puzzle.working, difficulty=0, terms=terms, gap=gap))


def _blocks(terms: Sequence[str | None]) -> tuple[Block, ...]:
    tiles = (Tile("" if term is None else plain(int(term))) for term in terms)
    return Text(_("Which number is missing?")), Tiles(tuple(tiles), one_line=True)
