"""The codes that let a bot into a championship and a pupil into a lesson."""

import asyncio
import hmac
import secrets
from collections import Counter
from collections.abc import Callable, Hashable

WRONG_CODE_SECONDS = 0.5

_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that a projector makes look like another
_LENGTH = 6


def new_code() -> str:
    """Return a join code that nobody can predict."""
    return "".join(secrets.choice(_LETTERS) for _letter in range(_LENGTH))


def same_code(given: str, code: str) -> bool:
    """Compare two codes in any case, in a time that does not tell how alike they are."""
    return hmac.compare_digest(_folded(given), _folded(code))


class Throttle:
    """Slows down guessing, on an event loop.

    A wrong code is refused late, and an address can have only `at_once` of them waiting. Its
    further codes queue, the right one too, as a quick yes would tell it from the rest.
    """

    def __init__(self, at_once: int, seconds: float = WRONG_CODE_SECONDS) -> None:
        self._at_once, self._seconds = at_once, seconds
        self._wrong: Counter[str] = Counter()
        self._queues: dict[str, dict[Hashable, tuple[bool, Callable[[], object]]]] = {}

    def enter(self, address: str, who: Hashable, right: bool, tell: Callable[[], object]) -> None:
        """Call `tell`, now or later, when `who` may know whether their code is `right`."""
        self._queues.setdefault(address, {})[who] = right, tell
        self._serve(address)

    def leave(self, address: str, who: Hashable) -> None:
        """Take out of the queue someone who has gone."""
        self._queues.get(address, {}).pop(who, None)

    def _serve(self, address: str) -> None:
        queue = self._queues.get(address, {})
        while queue and self._wrong[address] < self._at_once:
            right, tell = queue.pop(next(iter(queue)))
            if right:
                tell()
            else:
                self._wrong[address] += 1
                asyncio.get_running_loop().call_later(self._seconds, self._refuse, address, tell)
        if not queue:
            self._queues.pop(address, None)

    def _refuse(self, address: str, tell: Callable[[], object]) -> None:
        self._wrong -= Counter([address])
        tell()
        self._serve(address)


def _folded(code: str) -> bytes:
    return code.casefold().encode(errors="replace")
