"""What a series is, and the base that every kind of series extends."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import ClassVar

from core.games.series.explanation import Explanation, differences, plain
from core.i18n import Translator
from core.play.dice import Dice

_ = Translator("series")

LEVELS = range(1, 6)
COUNTING, SKIP_COUNTING = -2, -1
"""The levels for age six, shown as A and B. They are negative because 0 is the adapting level."""
ALL_LEVELS = (COUNTING, SKIP_COUNTING, *LEVELS)
POINTS_PER_LEVEL = 10
LARGEST = 99_999
"""No term is dealt beyond this, either side of zero."""

Shown = Sequence[int | None]
"""The terms as the player sees them: None stands for the one that is missing."""

KINDS: dict[str, type["Kind"]] = {}
"""Every kind by its id. Defining a subclass of `Kind` puts it here."""


def points_at(level: int) -> int:
    """Return what a right answer earns. The levels before 1 are worth half of it."""
    return max(POINTS_PER_LEVEL * level, POINTS_PER_LEVEL // 2)


class Series(ABC):
    """A row of numbers with the one at index `gap` missing."""

    difficulty: int
    """One of `ALL_LEVELS`."""

    def __init__(self, terms: Sequence[int], gap: int) -> None:
        self.terms = tuple(terms)
        self.gap = gap

    @property
    def answer(self) -> int:
        return self.terms[self.gap]

    @property
    def shown(self) -> Shown:
        return [None if index == self.gap else term for index, term in enumerate(self.terms)]

    @abstractmethod
    def render(self) -> str:
        """Return the series as the player reads it."""

    @abstractmethod
    def grade(self, answer: int) -> int:
        """Return the points that an answer earns."""


class Kind(Series):
    """A series that follows one rule.

    A subclass with an `id` and a `difficulty` is dealt, printed, explained and counted as a rival
    reading of every other series. It keeps no parameters: all that it says comes from its terms,
    which is all that a saved game holds.
    """

    id: ClassVar[str]
    shortest: ClassVar[int] = 0
    """The fewest places in which the rule can be told from chance. Any four numbers lie on some
    cubic, so a cubic is no reading of a series that shows only four."""

    def __init_subclass__(cls) -> None:
        if "id" in vars(cls):
            if cls.id in KINDS:
                raise TypeError(f"two kinds of series have the id {cls.id!r}")
            KINDS[cls.id] = cls

    def render(self) -> str:
        return ", ".join("_" if term is None else plain(term) for term in self.shown)

    def grade(self, answer: int) -> int:
        return points_at(self.difficulty) if answer == self.answer else 0

    @classmethod
    @abstractmethod
    def draw(cls, dice: Dice) -> Sequence[int]:
        """Return the terms, five to nine, of a series with random parameters."""

    @classmethod
    @abstractmethod
    def answers(cls, shown: Shown) -> Collection[int]:
        """Return every number that completes `shown` under the rule.

        It covers the rule's general form, with any parameters, since a player does not know which
        of them `draw` picks.
        """

    @abstractmethod
    def explain(self) -> Explanation:
        """Return the rule in the interface's language, and how to spot it."""

    @classmethod
    def fits(cls, terms: Sequence[int]) -> bool:
        """Return whether a complete series follows the rule."""
        return terms[-1] in cls.answers([*terms[:-1], None])


class Retired(Kind):
    """A series in a saved game whose kind has since been removed or has changed its rule."""

    @classmethod
    def draw(cls, dice: Dice) -> Sequence[int]:
        raise TypeError("a retired series is never dealt")

    @classmethod
    def answers(cls, shown: Shown) -> Collection[int]:
        return ()

    def explain(self) -> Explanation:
        return Explanation(
            _("This series comes from another version of Ingenio, which knew its rule."),
            _("Start by subtracting each term from the next."),
            [differences(self.terms)],
        )
