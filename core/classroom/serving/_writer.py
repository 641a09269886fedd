"""Stores what pupils do, off the event loop, and in batches while they keep it busy."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, NamedTuple

from core.classroom._lesson import Given, Lesson, Next
from core.errors import UserError
from core.i18n import Translator, speaking
from core.storage.store import StoreError

_ = Translator("lesson-server")
_log = logging.getLogger(__name__)

_NOT_SAVED = _.later("A pupil has been asked to try again. {reason}")
_WARNING_SECONDS = 60
_ROUND_SECONDS = 0.02
"""The shortest round. A transaction costs far more than a row, so a rush is stored in a few."""

Errors = Sequence[UserError | None]


class _Waiting(NamedTuple):
    item: Any
    error: asyncio.Future[str | None]


class Writer:
    """Each method returns once the change is stored, or else with a sentence that says why not."""

    def __init__(self, lesson: Lesson) -> None:
        self._lesson = lesson
        self._moves: deque[_Waiting] = deque()
        self._joins: deque[_Waiting] = deque()
        self._wanted = asyncio.Event()
        self._next_warning = 0.0

    async def play(self, move: Given | Next) -> str | None:
        return await self._wait(self._moves, move)

    async def join(self, key: str, name: str, pick: str) -> str | None:
        return await self._wait(self._joins, (key, name, pick))

    async def run(self) -> None:
        """Write until cancelled. The kinds take turns, so a rush of joins delays no answer."""
        kinds = (
            (self._moves, self._lesson.play, 1000),  # SQLite limits a statement's values
            (self._joins, self._join, 1),
        )
        loop = asyncio.get_running_loop()
        with ThreadPoolExecutor(1, "lesson-writer") as thread:
            while await self._wanted.wait():
                self._wanted.clear()
                started = loop.time()
                for queue, write, most in kinds:
                    if batch := [queue.popleft() for _item in range(min(most, len(queue)))]:
                        items = [waiting.item for waiting in batch]
                        errors = await loop.run_in_executor(thread, self._write, write, items)
                        for waiting, error in zip(batch, errors, strict=True):
                            if not waiting.error.done():
                                waiting.error.set_result(str(error) if error else None)
                if not self._joins:
                    await asyncio.sleep(started + _ROUND_SECONDS - loop.time())
                if self._moves or self._joins:
                    self._wanted.set()

    def _wait(self, queue: deque[_Waiting], item: object) -> asyncio.Future[str | None]:
        queue.append(_Waiting(item, asyncio.get_running_loop().create_future()))
        self._wanted.set()
        return queue[-1].error

    def _write(self, write: Callable[[list[Any]], Errors], items: list[Any]) -> Errors:
        with speaking(self._lesson.plan.language):
            try:
                return write(items)
            except StoreError as error:
                self._warn_teacher(str(error))
            except UserError as error:
                return [error] * len(items)
            except Exception:
                _log.exception("a pupil's change could not be stored")
            failed = _("The teacher's computer could not save that. Try again.")
            return [UserError(failed)] * len(items)

    def _warn_teacher(self, reason: str) -> None:
        if time.monotonic() >= self._next_warning:
            self._next_warning = time.monotonic() + _WARNING_SECONDS
            self._lesson.store.tell(partial(_NOT_SAVED, reason=reason))

    def _join(self, joins: list[tuple[str, str, str]]) -> Errors:
        self._lesson.join(*joins[0])
        return [None]
