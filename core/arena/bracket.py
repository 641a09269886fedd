"""Who meets whom, and where each bot ends up: a knockout or a round robin. No I/O."""

import copy
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar, NamedTuple, Self

from core.arena.match import Match, Played


class Bracket(ABC):
    """The matches of a championship. `bots` come in the order in which they were drawn."""

    id: ClassVar[str]

    def __init__(self, bots: Sequence[str]) -> None:
        self.bots = tuple(bots)
        self.matches: list[Match] = []
        self.places: dict[str, int] = {}
        """The place of each bot that has no more to play."""
        self.fillers: frozenset[str] = frozenset()
        """The built-in bots that the teacher added to make up the numbers."""

    @property
    def finished(self) -> bool:
        return len(self.places) == len(self.bots)

    @property
    def rounds(self) -> int:
        return self.matches[-1].round + 1

    @property
    def ranking(self) -> list[str]:
        """The bots whose place is settled, best first."""
        return sorted(self.places, key=self.places.__getitem__)

    @property
    def podium(self) -> list[str]:
        """The three winners, or the two of a championship of two; empty until the end.

        A filler gets only a step that no student is left for. Bots that share a place go by the
        points that they scored, and then by less time used for each game.
        """

        def merit(name: str) -> tuple[bool, int, float, float]:
            played = [match for match in self.matches if name in match.bots and match.games]
            games = sum(len(match.games) for match in played)
            points = sum(match.points(name) for match in played)
            used_ms = sum(match.used_ms(name) for match in played)
            return name in self.fillers, self.places[name], -points, used_ms / games

        if not self.finished:
            return []
        students = [self.places[name] for name in self.ranking if name not in self.fillers]
        worst = students[2] if students[2:] else len(self.bots)
        return sorted((name for name in self.bots if self.places[name] <= worst), key=merit)[:3]

    def record(self, number: int, game: Played) -> None:
        """Add the next game of a match."""
        match = self.matches[number] = self.matches[number].with_game(game)
        if match.winner:
            self._settle(match)

    def copy(self) -> Self:
        """Return the bracket as it stands, for another thread to read."""
        twin = copy.copy(self)
        twin.matches, twin.places = self.matches.copy(), self.places.copy()
        return twin

    @abstractmethod
    def _settle(self, match: Match) -> None:
        """Draw the consequences of a match that has just been decided."""


class Knockout(Bracket):
    """Byes fall only in the first round, by the draw, spread evenly over the bracket."""

    id = "knockout"

    def __init__(self, bots: Sequence[str]) -> None:
        super().__init__(bots)
        slots = [0]
        while len(slots) < len(bots):
            slots = [slot for top in slots for slot in (top, 2 * len(slots) - 1 - top)]
        names = [bots[slot] if slot < len(bots) else "" for slot in slots]
        for top, other in zip(names[::2], names[1::2], strict=True):
            winner = "" if other else top
            self.matches.append(
                Match(len(self.matches), 0, (top, other), bye=not other, winner=winner)
            )
        for feeder in range(0, len(slots) - 2, 2):
            stage = self.matches[feeder].round + 1
            self.matches.append(Match(len(self.matches), stage, after=(feeder, feeder + 1)))
        if len(bots) > 3:
            self.matches.append(replace(self.matches[-1], number=len(self.matches), for_third=True))
        for match in self.matches:
            if match.bye:
                self._settle(match)

    def _settle(self, match: Match) -> None:
        following = [later for later in self.matches if match.number in later.after]
        for later in following:
            name = match.loser if later.for_third else match.winner
            top = match.number == later.after[0]
            bots = (name, later.bots[1]) if top else (later.bots[0], name)
            self.matches[later.number] = replace(later, bots=bots)
        if not following:
            best = 3 if match.for_third else 1
            self.places.update({match.winner: best, match.loser: best + 1})
        elif len(following) == 1 and not match.bye:
            self.places[match.loser] = 2 ** (self.rounds - match.round - 1) + 1


class Standing(NamedTuple):
    name: str
    played: int
    won: int


class _Tally(NamedTuple):
    played: int = 0
    beaten: frozenset[str] = frozenset()
    used_ms: float = 0


class RoundRobin(Bracket):
    """Every bot meets every other, one match at a time."""

    id = "round-robin"

    def __init__(self, bots: Sequence[str]) -> None:
        super().__init__(bots)
        circle = [*bots, *[""] * (len(bots) % 2)]
        latest: dict[str, int] = {}
        for stage in range(len(circle) - 1):
            for index in range(len(circle) // 2):
                pair = circle[index], circle[-1 - index]
                if all(pair):
                    after = tuple(latest[name] for name in pair if name in latest)
                    latest.update(dict.fromkeys(pair, len(self.matches)))
                    self.matches.append(Match(len(self.matches), stage, pair, after))
            circle.insert(1, circle.pop())
        self._left = len(self.matches)
        self._tallies = dict.fromkeys(bots, _Tally())

    def standings(self) -> list[Standing]:
        """Rank by matches won, then by those won among the bots that are level, then by time."""
        level: dict[int, set[str]] = defaultdict(set)
        for name, tally in self._tallies.items():
            level[len(tally.beaten)].add(name)

        def rank(entry: tuple[str, _Tally]) -> tuple[int, int, float]:
            _played, beaten, used_ms = entry[1]
            return -len(beaten), -len(beaten & level[len(beaten)]), used_ms

        order = sorted(self._tallies.items(), key=rank)
        return [Standing(name, tally.played, len(tally.beaten)) for name, tally in order]

    def _settle(self, match: Match) -> None:
        self._tallies = self._tallies.copy()  # a `copy` of the bracket shares the old one
        for name in match.bots:
            played, beaten, used_ms = self._tallies[name]
            beaten |= {match.loser} - {name}
            self._tallies[name] = _Tally(played + 1, beaten, used_ms + match.used_ms(name))
        self._left -= 1
        if not self._left:
            self.places = {row.name: place for place, row in enumerate(self.standings(), 1)}


SYSTEMS: dict[str, type[Knockout | RoundRobin]] = {
    system.id: system for system in (Knockout, RoundRobin)
}
