"""The ways to play."""

from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum
from typing import Any

from core.games.picas_fijas.rules import LENGTHS
from core.play.game import Setup
from core.play.options import SWITCH, Option


class Mode(StrEnum):
    EACH = "each"
    """The computer draws a secret for each player."""
    SHARED = "shared"
    TYPED = "typed"
    """Each types the other's secret."""
    REVERSE = "reverse"
    """A person thinks of the number and gives the clues. It has an option of its own."""

    @property
    def drawn(self) -> bool:
        """Whether the computer draws every secret, so that a challenge code can stand for them."""
        return self in (Mode.EACH, Mode.SHARED)


class Opponent(StrEnum):
    NONE = "none"
    BEGINNER = "beginner"
    INTERMEDIATE = "intermediate"
    EXPERT = "expert"


OPTIONS = (
    Option("digits", 6, LENGTHS),
    Option("attempts", 15, range(3, 31), changes_answers=False),
    Option("mode", "each", ("each", "shared", "typed"), coded=False),
    Option("opponent", "none", tuple(each.value for each in Opponent), coded=False, ranked=False),
    Option("reverse", False, SWITCH, coded=False),
)


def applies(key: str, people: int, options: Mapping[str, Any]) -> bool:
    """Return whether an option means anything with this many people and these other choices."""
    reverse = people == 1 and options["reverse"]
    return {
        "digits": True,
        "attempts": not reverse,  # the default is more than the solver ever needs
        "mode": people == 2 or (not reverse and options["opponent"] != Opponent.NONE),
        "opponent": people == 1 and not reverse,
        "reverse": people == 1,
    }[key]


def settled(setup: Setup) -> Setup:
    """Return the setup with every option that does not apply at its default.

    So a mode left over from a game for two does not file a game played alone under that mode.
    """
    people, chosen = len(setup.players), setup.options
    options = {
        option.key: chosen[option.key] if applies(option.key, people, chosen) else option.default
        for option in OPTIONS
    }
    return replace(setup, options=options)


def mode_of(options: Mapping[str, Any]) -> Mode:
    return Mode.REVERSE if options.get("reverse") else Mode(options.get("mode", Mode.EACH))
