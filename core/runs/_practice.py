"""Practice: one player, one puzzle after another, for as long as they like."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from enum import Enum
from itertools import takewhile
from string import digits

from core.play.dice import Dice
from core.play.game import Game, Refusal, Result, Standing, move
from core.play.options import Option
from core.puzzles import KINDS, LEVELS, Answer, Digits, Kind, Puzzle, deal_new, find_kind

MIX = "mix"
"""In place of a kind: every kind in turn."""

Spot = tuple[str, int | None]
"""What a note is about: a digit and a place counted from 0, or None for anywhere in the number."""


def chosen_kinds(name: str) -> list[Kind]:
    """Return the kinds that a value of the ``kind`` option stands for."""
    return [find_kind(each) for each in (KINDS if name == MIX else [name])]


class Reason(Enum):
    ANSWERED = "answered"
    UNANSWERED = "unanswered"
    NO_SUCH_LEVEL = "no-such-level"
    NO_SUCH_NOTE = "no-such-note"


@dataclass(frozen=True)
class Attempt:
    """How one puzzle went."""

    puzzle: Puzzle
    given: Answer
    """None if the player gave up."""
    right: bool
    hints: int
    time_ms: int

    @property
    def points(self) -> int:
        return self.puzzle.level if self.right else 0


class Practice(Game[None]):
    """Each puzzle has one try, and a right answer scores its level."""

    id = "practice"
    options = (
        Option("kind", MIX, (MIX, *KINDS)),
        Option("variant", ""),
        # Not ranked: it can change in mid-game, and the points already follow it.
        Option("level", LEVELS[0], LEVELS, ranked=False),
    )

    attempt: Attempt | None
    """How the present puzzle went, once it is answered."""
    hints: int
    """How many of the present puzzle's hints have been shown."""
    notes: dict[Spot, str]
    """The player's marks, ``in`` or ``out``, on a puzzle whose answer is `Digits`."""
    _doubted: list[Spot]
    _posed_at: int

    def begin(self) -> None:
        if self.seats != 1:
            raise ValueError("practice is for one player")
        self.level: int = self.setup.options["level"]
        """The level of the next puzzle."""
        self.attempts: list[Attempt] = []
        self._posed: list[Puzzle] = []
        self._ready: dict[tuple[int, int, int], Puzzle] = {}
        self._finished = self._helped = False
        self._pose()

    @property
    def over(self) -> bool:
        return self._finished

    @property
    def turn(self) -> int:
        return 0

    @property
    def clock_runs(self) -> bool:
        return self.attempt is None

    @property
    def puzzle(self) -> Puzzle:
        return self._posed[-1]

    @property
    def points(self) -> int:
        return sum(attempt.points for attempt in self.attempts)

    @property
    def hits(self) -> int:
        return sum(attempt.right for attempt in self.attempts)

    @property
    def streak(self) -> int:
        """How many of the latest answers were right, one after another."""
        return len(list(takewhile(lambda attempt: attempt.right, reversed(self.attempts))))

    @property
    def wrong_note(self) -> Spot | None:
        """The first note that goes against the solution and has not been pointed out."""
        answer = find_kind(self.puzzle.kind).right_answer(self.puzzle)
        for (digit, place), mark in self.notes.items():
            holds = digit in answer if place is None else answer[place] == digit
            if holds != (mark == "in") and (digit, place) not in self._doubted:
                return digit, place
        return None

    def tally(self) -> Result:
        score = self.points if self.attempts else None
        return Result((Standing(score, self.now, self._helped),))

    def abandon(self) -> None:
        if self.attempts:
            self.finish()

    def dealer(self) -> Callable[[], Puzzle]:
        """Return a call that deals the next puzzle and keeps it for `advance`.

        Dealing can be slow. The call reads nothing that a move changes, so any thread may make it.
        """
        ready, posed, level, seed = self._ready, tuple(self._posed), self.level, self.setup.seed
        key = (len(posed), len(self.attempts), level)
        kinds, variant = chosen_kinds(self.setup.options["kind"]), self.setup.options["variant"]
        kind = kinds[len(self.attempts) % len(kinds)]

        def deal() -> Puzzle:
            if key not in ready:
                history = [
                    kind.identity(puzzle)
                    for puzzle in posed
                    if (puzzle.kind, puzzle.level) == (kind.id, level)
                ]
                chosen = variant if variant in kind.variants else None
                ready[key] = deal_new(kind, Dice("practice", seed, *key), level, chosen, history)
            return ready[key]

        return deal

    @move
    def answer(self, given: Answer) -> Attempt:
        """Take an answer, as the puzzle's kind has read it."""
        self._require_open()
        right = given is not None and find_kind(self.puzzle.kind).check(self.puzzle, given)
        hints = self.hints + len(self._doubted)
        self.attempt = Attempt(self.puzzle, given, right, hints, self.now - self._posed_at)
        self.attempts.append(self.attempt)
        return self.attempt

    @move
    def give_up(self) -> Attempt:
        return self.answer(None)

    @move
    def hint(self) -> int:
        """Count one more hint as shown, and return how many are."""
        self._require_open()
        self.hints += 1
        self._helped = True
        return self.hints

    @move
    def mark(self, digit: str, place: int | None, mark: str) -> None:
        """Note a digit as ``in`` or ``out``, or with an empty `mark` rub the note out."""
        self._require_open()
        shape = find_kind(self.puzzle.kind).show(self.puzzle).shape
        places = (None, *range(shape.length)) if isinstance(shape, Digits) else ()
        if digit not in tuple(digits) or place not in places or mark not in ("in", "out", ""):
            raise Refusal(Reason.NO_SUCH_NOTE)
        self.notes.pop((digit, place), None)
        if mark:
            self.notes[digit, place] = mark

    @move
    def doubt_note(self) -> Spot:
        """Point out the `wrong_note`, which counts as a hint."""
        self._require_open()
        if (spot := self.wrong_note) is None:
            raise Refusal(Reason.NO_SUCH_NOTE)
        self._doubted.append(spot)
        self._helped = True
        return spot

    @move
    def set_level(self, level: int) -> None:
        if level not in LEVELS:
            raise Refusal(Reason.NO_SUCH_LEVEL)
        self.level = level

    @move
    def advance(self) -> None:
        """Go to the next puzzle. One that is unanswered can be left only for another level."""
        if self.attempt is None and self.puzzle.level == self.level:
            raise Refusal(Reason.UNANSWERED)
        self._pose()

    @move
    def finish(self) -> None:
        """End the game. A puzzle that is unanswered does not count."""
        self._finished = True

    def _require_open(self) -> None:
        if self.attempt is not None:
            raise Refusal(Reason.ANSWERED)

    def _pose(self) -> None:
        saved = self.dealt(f"puzzle/{len(self._posed)}", lambda _dice: asdict(self.dealer()()))
        self._posed.append(Puzzle(**saved))
        self._ready = {}
        self._posed_at = self.now
        self.attempt, self.hints = None, 0
        self.notes, self._doubted = {}, []
