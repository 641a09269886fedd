"""What the window hands to every page."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer, Signal

from core.play.dice import new_seed
from core.play.stopwatch import Clock
from core.storage.settings import Settings
from core.storage.store import Store
from gui import catalog

if TYPE_CHECKING:
    from core.play.session import Session

_CATCH_UP_MS = 2000


class Context(QObject):
    """The store, the games being played and the requests that a page can make of the window.

    It outlives the pages, which are built again when the language or theme changes.
    """

    notice = Signal(str)
    """Show a warning above the page until it is dismissed. May be emitted from any thread."""
    success = Signal(str)
    """Like `notice`, for good news that has to outlast the page."""
    open_requested = Signal(str)
    """Go to the page with this id."""
    challenge_requested = Signal(str, str)
    """Set up the game with this id for this challenge code, or for today's if it is empty."""
    preferences_changed = Signal()
    """The language, theme or list of pages has changed."""
    store_changed = Signal()
    """Players were edited or a backup was restored, so games must be read again."""
    sound_changed = Signal()
    """The mute button was pressed."""
    attention_changed = Signal()
    closing = Signal()
    """The window is closing; the store is still open."""
    find_page: Callable[[str], Any]
    """Returns the page with this id, built if need be and not shown. The window sets it."""

    def __init__(
        self, store: Store, seed: int | None = None, clock: Clock = time.monotonic
    ) -> None:
        super().__init__()
        self.store = store
        self.settings = Settings(store)
        self.clock = clock
        self.sessions: dict[str, Session[Any]] = {}
        """The game on each game's page, by id."""
        self.services: dict[str, Any] = {}
        """What a page keeps running while it is rebuilt, such as the Arena's judge."""
        self.attended = True
        """False while the window is minimised or behind a dialog."""
        self._seed = seed
        # A game that ended on a locked or full store has no later move to save it.
        retry = QTimer(self, interval=_CATCH_UP_MS)
        retry.timeout.connect(store.catch_up)
        self.closing.connect(retry.stop)
        retry.start()

    def next_seed(self) -> int:
        """Return a seed for a new deal: random, or counting up from ``--seed``."""
        if self._seed is None:
            return new_seed()
        self._seed += 1
        return self._seed - 1

    def entries(self, group: catalog.Group | None = None) -> list[catalog.Entry]:
        """Return the pages on offer, or those of one group."""
        hidden: list[str] = self.settings.get("hidden_pages", [])
        return [
            entry
            for entry in catalog.ENTRIES
            if entry.id not in hidden and group in (None, entry.group)
        ]
