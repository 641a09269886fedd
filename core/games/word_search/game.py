"""The rules of Sopa de letras."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any

from core.games.word_search.puzzle import SIDES, Cell, Puzzle, line_between
from core.play.dice import Dice
from core.play.game import Ended, Game, Refusal, Result, Standing, move, sole_best
from core.play.options import Option
from core.words._choosing import DIFFICULTY, THEME, V1_OPTIONS
from core.words._clues import CLUES

MOST_WORDS = 2000
MOST_MINUTES = 60
WORTH = (10, 6, 3)
"""A word's points after no hint, after its first letter is shown, and after its direction too."""
DEAL_KEY = "puzzle"

Dealer = Callable[[Mapping[str, Any], Dice], Puzzle]
"""Makes the puzzle for some options. A resumed game never calls it."""


class Refused(Enum):
    OUTSIDE = "outside"
    NOT_A_LINE = "not-a-line"
    NOT_LISTED = "not-listed"
    ALREADY_FOUND = "already-found"
    NO_MORE_HINTS = "no-more-hints"
    ALONE = "alone"
    TIME_LEFT = "time-left"


@dataclass(frozen=True)
class Find:
    """A word that was found; `word` is its number in the puzzle's list."""

    word: int
    seat: int
    points: int
    took_ms: int
    """Since the previous find or pass."""


class WordSearch(Game[Dealer]):
    """Find the listed words. With two players, a find or a pass hands over the turn."""

    id = "word-search"
    code_number = 4
    generator_version = 1
    options = (
        Option("language", "es", ("es", "ca", "en"), in_daily=False),
        Option("directions", 8, (2, 4, 8)),
        Option("rows", 12, SIDES),
        Option("cols", 12, SIDES),
        Option("count", 12, range(MOST_WORDS + 1)),  # 0 is as many as fit
        Option("list", ""),  # the name of a user's list; empty for the dictionary
        Option("minutes", 0, range(MOST_MINUTES + 1), coded=False),  # for one player; 0 is no limit
        THEME,
        DIFFICULTY,
        CLUES,
    )
    code_options = (
        (
            Option("language", "es", ("es", "ca", "en")),
            Option("directions", 8, (2, 4, 8)),
            Option("rows", 12, range(4, 101)),
            Option("cols", 12, range(4, 101)),
            Option("count", 12, range(2001)),
        ),
        (
            Option("language", "es", ("es", "ca", "en")),
            *V1_OPTIONS,
            Option("directions", 8, (2, 4, 8)),
            Option("rows", 12, range(4, 101)),
            Option("cols", 12, range(4, 101)),
            Option("count", 12, range(2001)),
        ),
    )

    def begin(self) -> None:
        dealt = self.dealt(DEAL_KEY, lambda dice: self.supplies(self.setup.options, dice).to_json())
        self.puzzle = Puzzle.from_json(dealt)
        self.finds: dict[int, Find] = {}
        """By word number, in the order they were made."""
        self.hints: dict[int, int] = {}
        """By word number: 1 once its first letter is shown, 2 once its direction is."""
        self.hints_taken = [0] * self.seats
        self.gave_up = self.timed_out = False
        self._turn = self.first_seat
        self._turn_began = 0
        self._time_ms = [0] * self.seats
        self._by_ends = {word.ends: number for number, word in enumerate(self.puzzle.words)}

    @property
    def over(self) -> bool:
        return self.gave_up or self.timed_out or len(self.finds) == len(self.puzzle.words)

    @property
    def turn(self) -> int:
        return self._turn

    @property
    def against_the_clock(self) -> bool:
        return self.seats == 1

    @property
    def remaining_ms(self) -> int | None:
        """The time left to a lone player with a limit; None in any other game."""
        limit: int = self.setup.options["minutes"] * 60_000
        return max(0, limit - self.now) if limit and self.seats == 1 else None

    def score(self, seat: int) -> int:
        return sum(find.points for find in self.finds.values() if find.seat == seat)

    @move
    def find(self, row: int, col: int, last_row: int, last_col: int) -> Find:
        """Claim the word between two cells, marked from either end."""
        if self.remaining_ms == 0:
            raise Refusal(Ended.GAME_OVER)
        start, end = (row, col), (last_row, last_col)
        if not (self._holds(start) and self._holds(end)):
            raise Refusal(Refused.OUTSIDE)
        cells = line_between(start, end)
        if cells is None:
            raise Refusal(Refused.NOT_A_LINE)
        # ROMA and AMOR can share their cells; the one that reads as marked goes first.
        listed = [self._by_ends[e] for e in ((start, end), (end, start)) if e in self._by_ends]
        if not listed:
            letters = "".join(self.puzzle.grid[r][c] for r, c in cells)
            raise Refusal(Refused.NOT_LISTED, letters=letters)
        number = next((number for number in listed if number not in self.finds), None)
        if number is None:
            raise Refusal(Refused.ALREADY_FOUND, word=self.puzzle.words[listed[0]].word)
        points = WORTH[self.hints.get(number, 0)]
        self.finds[number] = Find(number, self._turn, points, self.now - self._turn_began)
        self._end_turn()
        return self.finds[number]

    @move
    def hint(self, number: int | None = None) -> int:
        """Show a word's first letter, or next its direction. Returns the word's number.

        With no `number`, it goes on with a word that has had one hint, or else takes the shortest,
        which is the hardest to spot.
        """
        words = self.puzzle.words
        if number is None:
            pending = [n for n in range(len(words)) if n not in self.finds and self._hintable(n)]
            if not pending:
                raise Refusal(Refused.NO_MORE_HINTS)
            number = min(pending, key=lambda n: (n not in self.hints, words[n].length))
        elif not 0 <= number < len(words):
            raise Refusal(Refused.OUTSIDE)
        elif number in self.finds:
            raise Refusal(Refused.ALREADY_FOUND, word=words[number].word)
        elif not self._hintable(number):
            raise Refusal(Refused.NO_MORE_HINTS)
        self.hints[number] = self.hints.get(number, 0) + 1
        self.hints_taken[self._turn] += 1
        return number

    @move
    def pass_turn(self) -> None:
        """Let the other player look."""
        if self.seats == 1:
            raise Refusal(Refused.ALONE)
        self._end_turn()

    @move
    def give_up(self) -> None:
        """End the game with words still hidden."""
        self.gave_up = True
        self._end_turn()

    @move
    def time_out(self) -> None:
        """End a game whose time is up. Its points count, unlike those of one given up."""
        if self.remaining_ms != 0:
            raise Refusal(Refused.TIME_LEFT)
        self.timed_out = True
        # The limit itself, so that equal scores are not ranked by how late a timer woke.
        self._time_ms = [self.setup.options["minutes"] * 60_000]

    def tally(self) -> Result:
        scores = [self.score(seat) for seat in range(self.seats)]
        unsolved = self.gave_up and self.seats == 1
        standings = tuple(
            Standing(None if unsolved else score, self._time_ms[seat], self.hints_taken[seat] > 0)
            for seat, score in enumerate(scores)
        )
        return Result(standings, sole_best(scores))

    def _holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.puzzle.rows and 0 <= cell[1] < self.puzzle.cols

    def _hintable(self, number: int) -> bool:
        return self.hints.get(number, 0) < len(WORTH) - 1

    def _end_turn(self) -> None:
        self._time_ms[self._turn] += self.now - self._turn_began
        self._turn_began = self.now
        self._turn = (self._turn + 1) % self.seats
