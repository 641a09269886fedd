"""What practice, the daily five and a match share: one puzzle after another, with one try each."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from enum import Enum
from itertools import takewhile
from string import digits

from core.play.dice import Dice
from core.play.game import Answered, Game, Refusal, move
from core.play.options import Option
from core.puzzles import Answer, Digits, Puzzle, deal_new, find_kind
from core.runs._supply import Supply

OWN_LEVEL = 0
"""In place of a level: the one that the player's rating gives."""
OWN_MATERIAL = (Option("bank", ""), Option("list", ""))
"""A user's question bank by its id, and a word list by its name, in place of the built-in ones."""

Spot = tuple[str, int | None]
"""What a note is about: a digit and a place counted from 0, or None for anywhere in the number."""


class Reason(Enum):
    ANSWERED = "answered"
    UNANSWERED = "unanswered"
    NO_SUCH_LEVEL = "no-such-level"
    NO_SUCH_NOTE = "no-such-note"
    NO_HINTS = "no-hints"


@dataclass(frozen=True)
class Attempt:
    """How one puzzle went."""

    puzzle: Puzzle
    given: Answer
    """None if the player gave up."""
    right: bool
    hints: int
    time_ms: int
    seat: int = 0

    @property
    def points(self) -> int:
        """What it scores in practice."""
        return self.puzzle.level if self.right else 0


class Run(Game[Supply]):
    """A subclass says how long it is, and whose turn, what kind and what level each puzzle is."""

    has_hints = True
    length: int | None = None
    """How many puzzles it has; None if it goes on until the player finishes."""

    attempt: Attempt | None
    """How the present puzzle went, once it is answered."""
    hints: int
    """How many of the present puzzle's hints have been shown."""
    notes: dict[Spot, str]
    """The player's marks, ``in`` or ``out``, on a puzzle whose answer is `Digits`."""
    from_own: bool
    """Whether the present puzzle comes from a user's own bank or list, and so has no level."""
    _doubted: list[Spot]
    _posed_at: int

    @abstractmethod
    def kind_of(self, number: int) -> str:
        """Return the kind of the puzzle that follows `number` answers."""

    def seat_of(self, number: int) -> int:
        return 0

    def level_of(self, seat: int) -> int:
        """Return the level at which a seat plays, or `OWN_LEVEL`."""
        return OWN_LEVEL

    def begin(self) -> None:
        self.attempts: list[Attempt] = []
        self._posed: list[Puzzle] = []
        self._ready: dict[tuple[int, int, int], Puzzle] = {}
        self._rated: list[Answered] = []
        self._dropped: set[str] = set()
        self._finished = self._helped = False
        self._pose()

    @property
    def over(self) -> bool:
        return self._finished

    @property
    def turn(self) -> int:
        """The seat that the puzzle in view was put to."""
        return self.attempt.seat if self.attempt else self.seat_of(len(self.attempts))

    @property
    def clock_runs(self) -> bool:
        return self.attempt is None

    @property
    def rated(self) -> Sequence[Answered]:
        return self._rated

    @property
    def puzzle(self) -> Puzzle:
        return self._posed[-1]

    @property
    def has_next(self) -> bool:
        """Whether a puzzle is left to answer."""
        return len(self.attempts) != self.length

    @property
    def next_kind(self) -> str:
        """The kind of the first puzzle that has no answer yet."""
        return self.kind_of(len(self.attempts))

    @property
    def hits(self) -> int:
        return sum(attempt.right for attempt in self.attempts)

    @property
    def streak(self) -> int:
        """How many of the latest answers of the seat in view were right, one after another."""
        own = reversed(self.attempts_of(self.turn))
        return len(list(takewhile(lambda attempt: attempt.right, own)))

    @property
    def wrong_note(self) -> Spot | None:
        """The first note that goes against the solution and has not been pointed out."""
        answer = find_kind(self.puzzle.kind).right_answer(self.puzzle)
        for (digit, place), mark in self.notes.items():
            holds = digit in answer if place is None else answer[place] == digit
            if holds != (mark == "in") and (digit, place) not in self._doubted:
                return digit, place
        return None

    def attempts_of(self, seat: int) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.seat == seat]

    def own_material(self, kind: str) -> str:
        """Return the bank or list that a kind is dealt from; empty for the built-in puzzles."""
        option = find_kind(kind).own_option
        return "" if option in self._dropped else self.setup.options.get(option, "")

    def dealer(self) -> Callable[[], Puzzle]:
        """Return a call that deals the next puzzle and keeps it for `advance`.

        Dealing can be slow. The call reads nothing that a move changes, so any thread may make it.
        It raises `UserError` if the bank or list that it deals from has been deleted.
        """
        ready, posed, setup, supply = self._ready, tuple(self._posed), self.setup, self.supplies
        number = len(self.attempts)
        seat, name = self.seat_of(number), self.kind_of(number)
        key, own = (len(posed), number, self.level_of(seat)), self.own_material(name)

        def deal() -> Puzzle:
            if key not in ready:
                kind, player = supply.kind(name) if own else find_kind(name), setup.players[seat]
                level = key[2] or supply.level(player, name)
                # A user's own material has no levels, so all that it has posed counts.
                here = [
                    kind.identity(puzzle)
                    for puzzle in posed
                    if puzzle.kind == name and (own or puzzle.level == level)
                ]
                before = [] if own or seat in setup.teams else supply.recent(player, name, level)
                history = [identity for identity in before if identity not in here] + here
                variant = setup.options.get("variant")
                chosen = variant if variant in kind.variants else None
                dice = Dice(self.id, setup.seed, *key[:2], level)
                ready[key] = deal_new(kind, dice, level, chosen, history)
            return ready[key]

        return deal

    @move
    def answer(self, given: Answer) -> Attempt:
        """Take an answer, as the puzzle's kind has read it."""
        self._require_open()
        puzzle, kind, seat = self.puzzle, find_kind(self.puzzle.kind), self.turn
        right = given is not None and kind.check(puzzle, given)
        hints = self.hints + len(self._doubted)
        self.attempt = Attempt(puzzle, given, right, hints, self.now - self._posed_at, seat)
        self.attempts.append(self.attempt)
        if seat not in self.setup.teams and not self.from_own:
            identity = kind.identity(puzzle)
            self._rated.append(Answered(seat, puzzle.kind, puzzle.level, identity, right, hints))
        return self.attempt

    @move
    def give_up(self) -> Attempt:
        return self.answer(None)

    @move
    def hint(self) -> int:
        """Count one more hint as shown, and return how many are."""
        self._require_hints()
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
        self._require_hints()
        if (spot := self.wrong_note) is None:
            raise Refusal(Reason.NO_SUCH_NOTE)
        self._doubted.append(spot)
        self._helped = True
        return spot

    @move
    def advance(self) -> None:
        """Go on from an answer to the next puzzle, or after the last one to the end."""
        if self.attempt is None:
            raise Refusal(Reason.UNANSWERED)
        if self.has_next:
            self._pose()
        else:
            self._finished = True

    @move
    def use_built_in(self) -> None:
        """Do without the bank or list of the next puzzle from now on, as when it is deleted."""
        self._dropped.add(find_kind(self.next_kind).own_option)
        self._ready = {}

    def _require_hints(self) -> None:
        self._require_open()
        if not self.has_hints:
            raise Refusal(Reason.NO_HINTS)

    def _require_open(self) -> None:
        if self.attempt is not None:
            raise Refusal(Reason.ANSWERED)

    def _pose(self) -> None:
        saved = self.dealt(f"puzzle/{len(self._posed)}", lambda _dice: asdict(self.dealer()()))
        self._posed.append(Puzzle(**saved))
        self.from_own = bool(self.own_material(self.puzzle.kind))
        self._ready = {}
        self._posed_at = self.now
        self.attempt, self.hints = None, 0
        self.notes, self._doubted = {}, []
