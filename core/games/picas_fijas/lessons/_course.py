"""The lessons, easiest first. Right answers and reasons are worked out, not written here."""

from enum import Enum, auto
from typing import NamedTuple

from core.games.picas_fijas.deduction import Fact, Rule
from core.games.picas_fijas.rules import DIGITS, Clue
from core.i18n import Phrase, Translator

_ = Translator("picas-coach")


class Ask(Enum):
    IN = auto()
    OUT = auto()
    FIJA = auto()
    """Which digit of the last attempt is its fija."""
    PLACE = auto()


class Exercise(NamedTuple):
    clues: tuple[Clue, ...]
    ask: Ask
    choices: tuple[Fact, ...]
    """The learner picks those that the clues prove."""


class Lesson(NamedTuple):
    id: str
    """Stored once the lesson is finished."""
    title: Phrase
    idea: Phrase
    rules: tuple[Rule, ...]
    """The reason for each of its exercises ends with one of these."""
    exercises: tuple[Exercise, ...]


def _exercise(position: str, ask: Ask, digits: str = "") -> Exercise:
    """`digits` are the ones asked about; by default, those of every attempt."""
    rows = (row.split(":") for row in position.split())
    clues = tuple(Clue(guess, int(fijas), int(picas)) for guess, fijas, picas in rows)
    last = clues[-1].guess
    if ask is Ask.FIJA:
        choices = [Fact(int(digit), place) for place, digit in enumerate(last)]
    elif ask is Ask.PLACE:
        choices = [Fact(int(digits), place) for place in range(len(last))]
    else:
        asked = set(digits or "".join(clue.guess for clue in clues))
        choices = [Fact(int(digit), None, ask is Ask.IN) for digit in sorted(asked)]
    return Exercise(clues, ask, tuple(choices))


LESSONS = (
    Lesson(
        "all-or-nothing",
        _.later("All or nothing"),
        _.later(
            "A fija is a digit in its right place, and a pica is in the secret but elsewhere. "
            "Both are hits. With no hits, every digit of an attempt is out. With all hits, "
            "every one is in."
        ),
        (Rule.HITS_FOUND, Rule.HITS_LEFT),
        (
            _exercise("123:0:0 456:1:1", Ask.OUT),
            _exercise("507:0:1 289:0:0", Ask.OUT),
            _exercise("641:1:2", Ask.IN, "146789"),
        ),
    ),
    Lesson(
        "what-is-left",
        _.later("What is left"),
        _.later(
            "Cross out the digits that are out. If an attempt has just as many digits left as "
            "hits, those digits are in."
        ),
        (Rule.HITS_LEFT,),
        (
            _exercise("123:0:0 145:1:1", Ask.IN),
            _exercise("738:0:1 780:0:0", Ask.IN),
        ),
    ),
    Lesson(
        "hits-found",
        _.later("No more hits"),
        _.later("Once you know which digits give an attempt all its hits, its others are out."),
        (Rule.HITS_FOUND,),
        (
            _exercise("123:0:0 142:0:1 456:0:1", Ask.OUT, "456789"),
            _exercise("1234:0:0 1256:1:1 5678:0:2", Ask.OUT, "5678"),
        ),
    ),
    Lesson(
        "find-the-fija",
        _.later("Find the fija"),
        _.later(
            "A digit cannot be a fija if it is out, or if it is in a place where it does not go. "
            "In an attempt with no fijas, no digit is in its place."
        ),
        (Rule.FIJAS_LEFT,),
        (_exercise("123:0:0 162:1:0", Ask.FIJA), _exercise("475:0:2 478:1:1", Ask.FIJA)),
    ),
    Lesson(
        "last-place",
        _.later("The last place"),
        _.later(
            "A digit that is in has to go somewhere. Rule out its places until one is left. "
            "Remember that the secret never starts with 0."
        ),
        (Rule.LAST_PLACE,),
        (_exercise("123:0:3 671:0:1", Ask.PLACE, "1"), _exercise("205:0:3", Ask.PLACE, "0")),
    ),
    Lesson(
        "no-picas",
        _.later("No picas"),
        _.later("In an attempt with no picas, each digit is either in its right place or out."),
        (Rule.PICAS_FOUND,),
        (
            _exercise("123:0:0 612:0:1 468:1:0", Ask.PLACE, "6"),
            _exercise("451:0:1 478:1:0", Ask.OUT),
        ),
    ),
    Lesson(
        "compare",
        _.later("Change one digit"),
        _.later(
            "Two attempts may differ in just one digit. If one of them has a hit more, its digit "
            "is in, and the other attempt's is out."
        ),
        (Rule.COMPARE_HITS,),
        (_exercise("527:0:1 524:0:2", Ask.IN), _exercise("6183:1:2 9316:0:2", Ask.OUT)),
    ),
    Lesson(
        "add-up",
        _.later("Add up the hits"),
        _.later(
            "Add the hits of two attempts. If they reach the digits of the secret with none "
            "shared, every other digit is out. If they go over, a shared digit was counted twice."
        ),
        (Rule.MANY_HITS,),
        (_exercise("123:1:1 456:0:1", Ask.OUT, DIGITS), _exercise("123:1:1 345:0:2", Ask.IN)),
    ),
    Lesson(
        "suppose",
        _.later("What if…?"),
        _.later(
            "When no other rule helps, suppose that a digit is in, or out, and see what follows. "
            "If a clue breaks, the opposite is true."
        ),
        (Rule.SUPPOSE,),
        (_exercise("542:1:0 412:1:0", Ask.OUT), _exercise("508:2:0 738:1:0", Ask.IN)),
    ),
)
