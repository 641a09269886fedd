"""The base of every game's model."""

import json
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from enum import Enum
from functools import wraps
from typing import Any, ClassVar, Concatenate, Generic, NamedTuple, ParamSpec, TypeVar, cast

from core.errors import UserError
from core.i18n import Translator
from core.play.dice import Dice
from core.play.fairness import Advantage, Result, Standing, judge, sole_best
from core.play.options import Option, complete
from core.play.stopwatch import Clock, Stopwatch

__all__ = [
    "Answered",
    "Ended",
    "Entry",
    "G",
    "Game",
    "P",
    "R",
    "Refusal",
    "Result",
    "Setup",
    "Standing",
    "Supplies",
    "move",
    "sole_best",
]

_ = Translator("play")

_FREE_PAUSE_SECONDS = 1.0
"""In a whole game. A page that is being rebuilt stops the clock for a moment."""

Entry = dict[str, Any]
"""A line of a game's log: a ``move`` with its ``args`` and time ``at``, and what was ``dealt``.

The first line has no move. It holds the version of the ``rules``, unless that is 0, and the
players' ``advantages``.
"""

G = TypeVar("G", bound="Game[Any]")
P = ParamSpec("P")
R = TypeVar("R")
Supplies = TypeVar("Supplies")


class Refusal(Exception):
    """A move that the rules do not allow. It changed nothing, and costs nothing."""

    def __init__(self, reason: Enum, **details: Any) -> None:
        super().__init__(reason, details)
        self.reason = reason
        self.details = details


class Ended(Enum):
    """The refusal that all games share."""

    GAME_OVER = "game-over"


@dataclass(frozen=True)
class Setup:
    """What is settled before a game starts."""

    players: tuple[str, ...]
    """The people's names, by seat. A computer opponent takes a later seat and is not listed."""
    options: Mapping[str, Any] = field(default_factory=dict)
    seed: int = 0
    starter: int = 0
    """How many rematches came before; `Game.first_seat` turns it into the seat that opens."""
    challenge: bool = False
    """Dealt from a challenge code: nothing but the seed and options may shape the puzzle."""
    generator_version: int | None = None
    """Which of the game's generators deals, and from which lists; None for the latest."""
    teams: tuple[int, ...] = ()
    """The seats that are teams. A team has a name in `players`, and no records or levels."""

    @property
    def people(self) -> tuple[str, ...]:
        """The names that are players' and not teams'."""
        return tuple(name for seat, name in enumerate(self.players) if seat not in self.teams)

    @classmethod
    def from_json(cls, fields: Mapping[str, Any]) -> "Setup":
        """Return a saved setup. Release 1 had one generator version, and no teams."""
        seats = {key: tuple(fields.get(key, ())) for key in ("players", "teams")}
        return cls(**{"generator_version": 0, **fields, **seats})


class Answered(NamedTuple):
    """An answer to a puzzle, as it counts towards a player's rating."""

    seat: int
    kind: str
    level: int
    puzzle: str
    """Its `Kind.identity`."""
    right: bool
    hints: int


def move(method: Callable[Concatenate[G, P], R]) -> Callable[Concatenate[G, P], R]:
    """Make a method a move: logged when it returns, and replayed when the game is resumed.

    It must raise any `Refusal` before it changes anything. Its name and arguments are stored as
    JSON, so they are part of the save format.
    """

    @wraps(method)
    def play(game: G, /, *args: P.args, **kwargs: P.kwargs) -> R:
        entry: Entry = {"move": method.__name__, "args": list(args)}
        if kwargs:
            entry["kwargs"] = kwargs
        return game._play(entry, lambda: method(game, *args, **kwargs))

    play.is_move = True  # type: ignore[attr-defined]
    return play


class Game(ABC, Generic[Supplies]):
    """A game's rules: no Qt, I/O, global state or sentences.

    All state follows from the setup, what was `dealt` and the moves, which is what a save holds.
    `Supplies` is the type of what it deals from, such as a word list; None for most games.
    """

    id: ClassVar[str]
    options: ClassVar[tuple[Option, ...]] = ()
    lower_is_better: ClassVar[bool] = False
    code_number: ClassVar[int | None] = None
    """This game's number in challenge codes, 0 to 15; None if it has no codes."""
    generator_version: ClassVar[int] = 0
    """The latest generator, 0 to 7. Raise it when a seed must deal something else, or a coded
    option gains values. Earlier ones stay, selected by `Setup.generator_version`."""
    code_options: ClassVar[tuple[Sequence[Option], ...]] = ()
    """The options as codes hold them, for each generator version; the last serves later ones.

    Write the values out, so that they do not follow `options`. Once released, a list may only gain
    options at its end. Left empty, only codes of the latest version are read, through `options`.
    """
    rules_version: int = 0
    """The latest rules; on a resumed game, those it was begun under. Raise it when the same moves
    would play out differently, and keep the earlier behaviour for lower values."""

    def __init__(
        self,
        setup: Setup,
        supplies: Supplies | None = None,
        clock: Clock = time.monotonic,
        log: Sequence[Entry] = (),
        elapsed_ms: int = 0,
    ) -> None:
        """Deal a new game, or with a `log` bring a saved one back."""
        self.setup = replace(
            setup,
            options=complete(self.options, setup.options),
            generator_version=self.generator_of(setup),
        )
        if log:
            self.rules_version = log[0].get("rules", 0)
        if (
            self.rules_version > type(self).rules_version
            or self.generator_of(setup) > self.generator_version
        ):
            raise UserError(_("That game was begun with a newer version of Ingenio."))
        self.supplies = cast(Supplies, supplies)
        self.log = list(log)
        self.listeners: list[Callable[[], None]] = []
        """Called after every move."""
        self.stopwatch = Stopwatch(clock, max([elapsed_ms, *(line.get("at", 0) for line in log)]))
        self._clock = clock
        self._attended = False
        self._away_since: float | None = None
        self._away_seconds = 0.0
        self._dealt = {key: value for line in log for key, value in line.get("dealt", {}).items()}
        self._fresh: dict[str, Any] = {}
        self._stamp: int | None = 0
        self.begin()
        for line in log[1:]:
            method = getattr(self, line["move"])
            if not getattr(method, "is_move", False):
                raise ValueError(f"not a move: {line['move']!r}")
            self._stamp = line["at"]
            method(*line["args"], **line.get("kwargs", {}))
        self._stamp = None
        if not log:
            self._write({"rules": self.rules_version} if self.rules_version else {})
        self._resumed = bool(log) and self.now > 0

    @classmethod
    def generator_of(cls, setup: Setup) -> int:
        """Return the version of the generator, and of the lists, that a setup is dealt with."""
        return cls.generator_version if setup.generator_version is None else setup.generator_version

    @abstractmethod
    def begin(self) -> None:
        """Set the state before the first move."""

    @property
    @abstractmethod
    def over(self) -> bool:
        """Whether the game has ended."""

    @property
    @abstractmethod
    def turn(self) -> int:
        """The seat that plays next."""

    def tally(self) -> Result:
        """Return how the game ended by its own rules. Every game has to say."""
        raise NotImplementedError

    def result(self) -> Result:
        """Return how the game ended, with the players' advantages taken into account."""
        had = [self.advantages(seat) for seat in range(self.seats)]
        return judge(self.tally(), had, self.against_the_clock)

    def options_of(self, seat: int) -> Mapping[str, Any]:
        """Return the options under which a seat's score is recorded, where seats can differ."""
        return self.setup.options

    def advantages(self, seat: int) -> set[Advantage]:
        """Return what has been noted of a seat."""
        return {Advantage(name) for who, name in self.log[0].get("advantages", ()) if who == seat}

    def note(self, advantage: Advantage, seats: Iterable[int]) -> None:
        """Hold an advantage against some seats. It is not a move."""
        new = [[seat, advantage.value] for seat in seats if advantage not in self.advantages(seat)]
        if new:
            self.log[0] = {**self.log[0], "advantages": self.log[0].get("advantages", []) + new}

    @property
    def seats(self) -> int:
        """How many play, a computer opponent included."""
        return len(self.setup.players)

    @property
    def first_seat(self) -> int:
        """The seat that opens; it alternates from one rematch to the next."""
        return self.setup.starter % self.seats

    @property
    def clock_runs(self) -> bool:
        """Whether time counts in the present state; False during feedback, for instance."""
        return True

    @property
    def begun(self) -> bool:
        """Whether a move has been made, so that replacing the game would lose something."""
        return len(self.log) > 1

    @property
    def puzzle_open(self) -> bool:
        """Whether the player to move has been shown something that is worth thinking over."""
        return self.clock_runs and not self.over

    @property
    def against_the_clock(self) -> bool:
        """Whether time is the challenge, so that a pause to think counts as help."""
        return False

    @property
    def reproducible(self) -> bool:
        """Whether the seed and options alone gave this puzzle, so that a code can stand for it."""
        return True

    @property
    def rated(self) -> Sequence[Answered]:
        """The answers so far that move a rating. The list only grows."""
        return ()

    @property
    def day(self) -> date | None:
        """The day that finishing adds to the player's streak, if any."""
        return None

    def abandon(self) -> None:
        """React to being replaced by a new game. An open-ended game ends, to keep its score."""

    def withdraw(self) -> None:
        """End with nothing recorded, as another window has taken the one try at this `day`."""

    @property
    def now(self) -> int:
        """Milliseconds of play so far. It stands still within a move, and replays the same."""
        return self.stopwatch.elapsed_ms if self._stamp is None else self._stamp

    def attend(self, attended: bool) -> None:
        """Say whether the players can see the game. Time counts only while they can."""
        if self._attended and not attended:
            self._away_since = self._clock()
        elif attended and not self._attended:
            if self._away_since is not None and self.puzzle_open:
                self._away_seconds += self._clock() - self._away_since
                if self._away_seconds > _FREE_PAUSE_SECONDS:
                    self._note_pause()
            if self._resumed:
                self._note_pause()
            self._resumed = False
        self._attended = attended
        self.stopwatch.run(attended and not self.over and self.clock_runs)

    def wake(self, slept_at_ms: int) -> None:
        """Take back the time since `slept_at_ms`, during which the computer was asleep."""
        self.stopwatch.rewind(max(slept_at_ms, self.log[-1].get("at", 0)))
        self._note_pause()

    def dealt(self, key: str, deal: Callable[[Dice], R]) -> R:
        """Return the JSON value that `deal` gives the first time `key` is asked for.

        Everything that comes from chance or from the supplies passes through here. It is saved
        with the moves, so a game resumes unchanged after its generator or word list has changed.
        Each key has its own dice, so what is dealt does not depend on what was asked for before.
        """
        if key not in self._dealt and key not in self._fresh:
            self._fresh[key] = json.loads(json.dumps(deal(Dice(self.id, self.setup.seed, key))))
        value = self._dealt[key] if key in self._dealt else self._fresh[key]
        return cast(R, json.loads(json.dumps(value)))  # a copy, which the game may change

    def _note_pause(self) -> None:
        if self.puzzle_open and self.turn < len(self.setup.players):
            self.note(Advantage.PAUSE, [self.turn])

    def _play(self, entry: Entry, action: Callable[[], R]) -> R:
        if self._stamp is not None:  # replaying, or one move calling another
            return action()
        if self.over:
            raise Refusal(Ended.GAME_OVER)
        entry = json.loads(json.dumps(entry))
        self._stamp = entry["at"] = self.stopwatch.elapsed_ms
        fresh = dict(self._fresh)
        try:
            outcome = action()
        except Refusal:
            self._fresh = fresh
            raise
        finally:
            self._stamp = None
        self._write(entry)
        self.attend(self._attended)
        for listener in list(self.listeners):
            listener()
        return outcome

    def _write(self, entry: Entry) -> None:
        if self._fresh:
            entry["dealt"], self._fresh = self._fresh, {}
            self._dealt.update(entry["dealt"])
        self.log.append(entry)
