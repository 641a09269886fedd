"""Options that suit the players' levels, offered until the user chooses their own."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from core.play.rating import LEVELS
from core.storage import profiles, ratings
from core.storage.store import Store


class Skill(NamedTuple):
    """What is known of a player who has answered puzzles of a kind, or has an age band."""

    level: int
    ages: str


class Suggestion(NamedTuple):
    """How a game's options follow from levels in a kind of puzzle."""

    kind: str
    options: Callable[[Sequence[Skill | None]], Mapping[str, Any]]
    """Given each seat's skill, of which one at least is known. It always names the same options."""
    for_each: bool = False
    """Whether each player gets options of their own, where otherwise the weaker is suited."""

    @classmethod
    def by_level(cls, kind: str, table: Mapping[int, Mapping[str, Any]]) -> "Suggestion":
        """Suit the weaker player, from a table of the options that hold from each level up."""

        def options(skills: Sequence[Skill | None]) -> Mapping[str, Any]:
            level = min(skill.level for skill in skills if skill)
            return table[max(start for start in table if start <= level)]

        return cls(kind, options)

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(self.options([Skill(LEVELS[0], "")]))

    def offer(self, store: Store, players: Sequence[str]) -> tuple[list[str], Mapping[str, Any]]:
        """Return whom the options suit, and the options; neither if nothing is known of anyone."""
        skills = [self._skill(store, name) for name in players]
        known = {name: skill for name, skill in zip(players, skills, strict=True) if skill}
        if not known:
            return [], {}
        lowest = min(skill.level for skill in known.values())
        suited = [name for name, skill in known.items() if self.for_each or skill.level == lowest]
        return suited, self.options(skills)

    def _skill(self, store: Store, name: str) -> Skill | None:
        rating, ages = ratings.of(store, name, self.kind), profiles.of(store, name).ages
        return Skill(rating.level, ages) if rating.answers or ages else None
