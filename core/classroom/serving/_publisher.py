"""Works out, off the event loop, what each browser sees whenever the lesson changes."""

import asyncio
import json
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from core.classroom._lesson import Lesson
from core.classroom._state import Seat, State
from core.classroom.serving import _view
from core.classroom.serving._connections import Connection, Rank
from core.i18n import speaking

_log = logging.getLogger(__name__)

_REST_SECONDS = 0.04
"""Between rounds, so that a rush of answers is published in a few large ones."""
_PROJECTOR_SECONDS = 0.1
"""After the teacher's step, for the window to draw it first: they share one interpreter."""


@dataclass(eq=False)
class Viewer:
    """A browser, as far as its view goes."""

    connection: Connection
    key_hash: str = ""
    basis: object = None
    """What `message` was worked out from."""
    message: str = ""
    unsent: bool = False
    last: bool = False
    """Whether to close once `message` is sent."""
    due: asyncio.Event = field(default_factory=asyncio.Event)


class Publisher:
    """Used on the loop. `seated` is told the ids of the seats that have a browser."""

    def __init__(self, lesson: Lesson, seated: Callable[[frozenset[int]], None]) -> None:
        self._lesson, self._seated = lesson, seated
        self._viewers: dict[Viewer, None] = {}
        """Oldest first."""
        self._stale = asyncio.Event()
        self._closing = False

    def add(self, viewer: Viewer) -> None:
        """Send a browser its view now, even if it has it, and from now on."""
        viewer.basis, viewer.message = None, ""
        self._viewers[viewer] = None
        self.refresh()

    def remove(self, viewer: Viewer) -> None:
        self._viewers.pop(viewer, None)
        viewer.connection.rank = Rank.STRANGER
        self.refresh()

    def refresh(self) -> None:
        self._stale.set()

    def finish(self) -> None:
        """Have `run` publish once more, and return when every browser has closed."""
        self._closing = True
        self.refresh()

    async def run(self) -> None:
        step = self._lesson.state.step
        with ThreadPoolExecutor(1, "lesson-views") as thread:
            while await self._stale.wait():
                if step != (step := self._lesson.state.step):
                    await asyncio.sleep(_PROJECTOR_SECONDS)
                self._stale.clear()
                closing = self._closing
                await self._publish(thread)
                if closing and not self._viewers:
                    return
                for viewer in self._viewers if closing else ():
                    viewer.last = True
                    viewer.due.set()
                await asyncio.sleep(_REST_SECONDS)

    async def _publish(self, thread: ThreadPoolExecutor) -> None:
        state = self._lesson.state
        seats = {viewer: state.seat_of(viewer.key_hash) for viewer in self._viewers}
        newest = {seat.id: viewer for viewer, seat in seats.items() if seat}
        for viewer, seat in seats.items():
            is_newest = seat is not None and newest[seat.id] is viewer
            viewer.connection.rank = Rank.SEATED if is_newest else Rank.HAS_CODE
        self._seated(frozenset(newest))

        bases = {viewer: _basis(state, seat) for viewer, seat in seats.items()}
        stale = {viewer: seat for viewer, seat in seats.items() if viewer.basis != bases[viewer]}
        if not stale:
            return
        wanted = {seat.id if seat else None: seat for seat in stale.values()}
        loop = asyncio.get_running_loop()
        messages = await loop.run_in_executor(thread, self._messages, state, wanted)
        for viewer, seat in stale.items():
            viewer.basis = bases[viewer]
            message = messages.get(seat.id if seat else None)
            if message and message != viewer.message:
                viewer.message, viewer.unsent = message, True
                viewer.due.set()

    def _messages(
        self, state: State, seats: dict[int | None, Seat | None]
    ) -> dict[int | None, str]:
        messages = {}
        with speaking(self._lesson.plan.language):
            for seat_id, seat in seats.items():
                try:
                    messages[seat_id] = json.dumps({"view": _view.view(self._lesson, state, seat)})
                except Exception:  # one pupil's view must not stop the others'
                    _log.exception("a pupil's view could not be made")
        return messages


def _basis(state: State, seat: Seat | None) -> object:
    """Return all that a view depends on. While a question is open, no other seat is part of it."""
    if seat is None or state.step.phase in ("revealed", "over"):
        return seat, state
    return seat, state.step, state.locked, state.labels[seat.id]
