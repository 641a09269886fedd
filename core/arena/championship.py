"""A championship in the store: its draw, and then each game as it ends."""

import secrets
from dataclasses import asdict, dataclass, field
from datetime import datetime
from sqlite3 import Connection
from typing import Any

from core.arena.bots.levels import LEVELS
from core.arena.bracket import SYSTEMS
from core.arena.connect_four import ConnectFour
from core.arena.match import Played
from core.arena.reasons import Reason
from core.storage.shapes import fits
from core.storage.shelf import Shelf
from core.storage.store import Store

_PLANS = "arena"
_PLAN_SHAPE = {
    **dict.fromkeys(("game", "system", "host", "id", "begun"), str),
    **dict.fromkeys(("move_ms", "seed", "port"), int),
    "keys": lambda keys: len(keys) > 1 and all(keys) and fits(list(keys.values()), [str]),
    "levels": lambda levels: set(levels.values()) <= set(LEVELS),
}
_GAME_SHAPE = {
    "sides": [str],
    "opening": str,
    "moves": str,
    "winner": (int, type(None)),
    "reason": [str],
    "used_ms": [(int, float)],
}


@dataclass(frozen=True)
class Plan:
    """All that is settled when a championship begins."""

    game: str
    """The `Rules.id` of what is played."""
    system: str
    """A key of `SYSTEMS`."""
    move_ms: int
    seed: int
    keys: dict[str, str]
    """Each bot's key by its name, in the order of the draw."""
    levels: dict[str, str]
    """The level of each built-in bot, which the page starts again on resuming."""
    host: str
    port: int
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    begun: str = field(default_factory=lambda: datetime.now().isoformat(timespec="seconds"))


def stored_plans(store: Store) -> list[Plan]:
    """Return every championship's plan, the latest first."""
    return [Plan(**fields) for _id, fields in reversed(Shelf(store, _PLANS, _is_plan).items())]


class Championship:
    """A plan and its `bracket`, which holds whatever games the store has for it.

    A game is stored under its match and its number in that match, so it can count only once. A
    store that cannot be written warns the user and never stops play.
    """

    def __init__(self, store: Store, plan: Plan) -> None:
        self.plan = plan
        self.bracket = SYSTEMS[plan.system](list(plan.keys))
        self.bracket.fillers = frozenset(plan.levels)
        self._store = store
        self._games = Shelf(store, f"{_PLANS}/{plan.id}", self._is_game)
        stored = dict(self._games.items())
        for number in range(len(self.bracket.matches)):
            while (fields := stored.get(self._next_key(number))) is not None:
                game = _played(fields)
                if game.sides != self.bracket.matches[number].next_sides:
                    break  # an earlier match was lost with a damaged store, and is played again
                self.bracket.record(number, game)

    def keep_plan(self) -> None:
        Shelf(self._store, _PLANS).keep(self.plan.id, asdict(self.plan))

    def keep_game(self, number: int, game: Played) -> None:
        """Store the next game of a match, before it is recorded in the bracket."""
        key = self._next_key(number)

        def write(db: Connection) -> None:
            # The plan too, in case another window has deleted it or restored a backup.
            Shelf(self._store, _PLANS).write(db, [(self.plan.id, asdict(self.plan))])
            self._games.write(db, [(key, game._asdict())])

        self._store.keep(f"{self._games.name}/{key}", write)

    def _is_game(self, key: str, fields: Any) -> bool:
        game = _played(fields)
        game.sentence()  # raises for an unknown reason
        if self.plan.game == ConnectFour.id:
            ConnectFour().position(game.moves)  # raises for moves that cannot be replayed
        return (
            fits(fields, _GAME_SHAPE)
            and len(game.sides) == len(game.used_ms) == 2
            and game.winner in (0, 1, None)
            and game.moves.startswith(game.opening)
        )

    def _next_key(self, number: int) -> str:
        return f"{number}/{len(self.bracket.matches[number].games)}"


def delete(store: Store, plan: Plan) -> None:
    """Remove a championship with its games. Raises `StoreError` if that cannot be written."""

    def erase(db: Connection) -> None:
        Shelf(store, _PLANS).erase(db, [plan.id])
        Shelf(store, f"{_PLANS}/{plan.id}").erase(db)

    store.change(erase)


def _is_plan(key: str, fields: Any) -> bool:
    plan = Plan(**fields)
    datetime.fromisoformat(plan.begun)  # raises for what is not a date
    return (
        fits(fields, _PLAN_SHAPE)
        and plan.id == key
        and plan.system in SYSTEMS
        and plan.port in range(2**16)
    )


def _played(fields: Any) -> Played:
    return Played(
        tuple(fields["sides"]),
        fields["opening"],
        fields["moves"],
        fields["winner"],
        Reason(*fields["reason"]),
        tuple(fields["used_ms"]),
    )
