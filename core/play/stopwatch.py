"""Playing time, read from a monotonic clock."""

from collections.abc import Callable

Clock = Callable[[], float]
"""Returns seconds that only ever increase, as `time.monotonic` does."""


class Stopwatch:
    """Adds up the time during which it runs."""

    def __init__(self, clock: Clock, elapsed_ms: int = 0) -> None:
        self._clock = clock
        self._banked_ms = elapsed_ms
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def elapsed_ms(self) -> int:
        if self._since is None:
            return self._banked_ms
        return self._banked_ms + round((self._clock() - self._since) * 1000)

    def rewind(self, elapsed_ms: int) -> None:
        """Go back to an earlier reading, and go on from it if running."""
        self._banked_ms = elapsed_ms
        self._since = self._clock() if self.running else None

    def run(self, running: bool) -> None:
        """Start or stop; asking for the present state changes nothing."""
        if running != self.running:
            self._banked_ms = self.elapsed_ms
            self._since = self._clock() if running else None
