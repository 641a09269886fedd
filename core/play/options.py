"""A game's options, declared as data so that setup, records and codes can share them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

SWITCH = (False, True)


@dataclass(frozen=True)
class Option:
    """One setting of a game.

    Saves and records leave defaults out, so once released an option keeps its default and its
    values. More values can be added: codes are read through `Game.code_options`, not these.
    """

    key: str
    default: Any
    values: Sequence[Any] | None = None
    """A range, a tuple or `SWITCH`. None admits any JSON value, such as a bank's name; a game
    then has a challenge code only while the option is at its default."""
    coded: bool = True
    """Whether it belongs to the puzzle, and so travels in a challenge code."""
    ranked: bool = True
    """Whether scores under different values are kept apart in the records."""
    in_daily: bool = True
    """Whether the daily challenge fixes it at its default; False for the words' language."""
    changes_answers: bool = True
    """False if the same seed has the same answers under every value, as with a time limit."""

    def admits(self, value: object) -> bool:
        if self.values is None:
            return True
        return type(value) is type(self.default) and value in self.values


def complete(options: Sequence[Option], chosen: Mapping[str, Any]) -> dict[str, Any]:
    """Return a value for every option. Raises `ValueError` for an unknown key or value."""
    declared = {option.key: option for option in options}
    for key, value in chosen.items():
        if key not in declared or not declared[key].admits(value):
            raise ValueError(f"invalid option: {key}={value!r}")
    return {option.key: chosen.get(option.key, option.default) for option in options}
