"""Between the store and a run: each player's level and past puzzles, and users' own material."""

from contextlib import suppress

from core.play.game import Setup
from core.play.rating import Rating
from core.puzzles import Kind, find_kind
from core.storage import ratings
from core.storage.store import Store, StoreError


class Supply:
    """It reads the store when a puzzle is dealt, so a run follows answers given in any other.

    A store that cannot be read gives a beginner's level, and play goes on.
    """

    def __init__(self, store: Store, setup: Setup) -> None:
        self._store, self._options = store, setup.options

    def level(self, player: str, kind: str) -> int:
        with suppress(StoreError):
            return ratings.of(self._store, player, kind).level
        return Rating.start().level

    def recent(self, player: str, kind: str, level: int) -> list[str]:
        with suppress(StoreError):
            return ratings.recent(self._store, player, kind, level)
        return []

    def kind(self, name: str) -> Kind:
        """Return a kind to deal from. Raises `UserError` if its bank or list is gone."""
        kind = find_kind(name)
        own = self._options.get(kind.own_option)
        return kind.with_own(self._store, own) if own else kind
