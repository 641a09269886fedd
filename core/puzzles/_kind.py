"""A puzzle as it is stored, and what a game writes to offer puzzles."""

import json
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from core.errors import UserError
from core.i18n import Phrase, Translator
from core.play.dice import Dice
from core.puzzles._blocks import Block, Remark
from core.puzzles._shapes import Answer, Shape
from core.storage.store import Store

_ = Translator("puzzles")

_LONGEST_ANSWER = 200


@dataclass(frozen=True)
class Puzzle:
    """One dealt puzzle, and all that its kind needs to show, check and explain it.

    Saves hold ``asdict(puzzle)`` and bring it back with ``Puzzle(**saved)``, so the fields are a
    stored format. They hold JSON data (lists, not tuples) and no interface text. A kind must
    go on reading every puzzle that it ever dealt, and must not work anything out from `level`.
    """

    kind: str
    level: int
    clues: Any
    """What is given, as ``ingenio-cli puzzle --json`` prints it."""
    answer: Any
    """The solution, as ``ingenio-cli puzzle --json`` prints it."""
    terms: dict[str, Any] = field(default_factory=dict)
    """More that the player may know, printed beside `clues`: ``variant``, ``highest``."""
    working: Any = None
    """Anything else that hints and the explanation need. It is stored, and never printed."""

    def posed(self) -> dict[str, Any]:
        """Return the JSON that may be given out before the answer is in."""
        return {"kind": self.kind, "level": self.level, **self.terms, "clues": self.clues}


@dataclass(frozen=True)
class Shown:
    """What the player sees while thinking. Nothing in it gives the solution away."""

    blocks: tuple[Block, ...]
    shape: Shape


@dataclass(frozen=True)
class Solution:
    """What the player sees once the answer is in."""

    answer: Answer
    blocks: tuple[Block, ...]
    steps: tuple[Remark, ...]
    mistake: tuple[Remark, ...] = ()
    """Where the player's own answer fails."""


class Kind(ABC):
    """One game's puzzles. It keeps no state of play, and its module must be cheap to import.

    Write the abstract methods, and add a row to `KINDS`. The window calls `deal`, `hints`,
    `explain` and `why_not` off its own thread, so only those may be slow or load NumPy.
    tests/core/puzzles/test_every_kind.py holds each row to this contract.
    """

    id: ClassVar[str]
    """Its key in `KINDS`, which is also its game's id and icon."""
    variants: ClassVar[Mapping[str, Phrase]] = {}
    """The names that ``--variant`` takes, each with its title. Each is dealt at every level."""

    own_option: ClassVar[str] = ""
    """The option of a run that names users' own material for this kind: ``bank`` or ``list``."""

    @abstractmethod
    def title(self) -> str:
        """Return the game's name."""

    @abstractmethod
    def deal(self, dice: Dice, level: int, variant: str | None = None) -> Puzzle:
        """Return a puzzle with one solution, from the dice alone.

        The level is in `LEVELS`. With no variant, choose one that suits the level.
        """

    @abstractmethod
    def show(self, puzzle: Puzzle) -> Shown:
        """Return the blocks, beginning with a `Text` that says what to do, and the shape."""

    @abstractmethod
    def hints(self, puzzle: Puzzle) -> Sequence[Remark]:
        """Return the hints, gentlest first. Each press shows one more, under the earlier ones."""

    @abstractmethod
    def explain(self, puzzle: Puzzle) -> Sequence[Remark]:
        """Return the way from the clues to the solution. Answer keys print it too."""

    def with_own(self, store: Store, name: str) -> "Kind":
        """Return the kind dealing from a bank or list. Raises `UserError` if that is gone or empty.

        The plain kind shows and checks what this one deals, so a puzzle holds all that it needs.
        """
        return self

    def deal_own(self, dice: Dice, level: int) -> Iterator[Puzzle]:
        """Yield a puzzle for each item of the bank or list of `with_own`, in its own order."""
        return iter(())

    def count_own(self) -> int:
        """Return how many puzzles `deal_own` yields."""
        return 0

    def why_not(self, puzzle: Puzzle, wrong: Answer) -> Sequence[Remark]:
        """Return where a wrong answer, as `read` gave it, fails."""
        return ()

    def footnote(self, puzzle: Puzzle) -> str:
        """Return a line that is worth reading after a right answer too, or nothing."""
        return ""

    def reveal(self, puzzle: Puzzle) -> tuple[Block, ...]:
        """Return the blocks once solved: those of `show`, perhaps with captions or gaps filled."""
        return self.show(puzzle).blocks

    def right_answer(self, puzzle: Puzzle) -> Answer:
        """Return the solution as an `Answer`, where `Puzzle.answer` is not one already."""
        return puzzle.answer

    def check(self, puzzle: Puzzle, answer: Answer) -> bool:
        """Return whether an answer is right. Override it where, say, order does not matter."""
        return bool(answer == self.right_answer(puzzle))

    def read(self, puzzle: Puzzle, text: str) -> Answer:
        """Turn typed text into an answer. Raises `UserError` if it is malformed, at no cost."""
        if len(text) > _LONGEST_ANSWER:
            raise UserError(_("An answer can have up to {n} characters.", n=_LONGEST_ANSWER))
        return self.show(puzzle).shape.read(text)

    def identity(self, puzzle: Puzzle) -> str:
        """Return a text that two puzzles share if a player would call one a repeat of the other.

        Override it where the same clues can come in another order.
        """
        return json.dumps([puzzle.clues, puzzle.terms], sort_keys=True)

    def resembles(self, puzzle: Puzzle, recent: Collection[str]) -> bool:
        """Return whether a puzzle is too like one of these identities to come soon after it."""
        return self.identity(puzzle) in recent

    def balances(self, puzzle: Puzzle, seen: Collection[str]) -> bool:
        """Return whether a puzzle suits a run that has had these identities. Such come first."""
        return True

    def about(self, level: int) -> str:
        """Say in a few words what a level holds, for whoever chooses one; or say nothing."""
        return ""

    def solve(self, puzzle: Puzzle, given: Answer = None) -> Solution:
        """Gather the solution and its explanation, with where `given` fails if it is wrong."""
        wrong = given is not None and not self.check(puzzle, given)
        return Solution(
            self.right_answer(puzzle),
            self.reveal(puzzle),
            tuple(self.explain(puzzle)),
            tuple(self.why_not(puzzle, given)) if wrong else (),
        )
