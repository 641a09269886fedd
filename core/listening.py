"""The event loop for everything that listens, for bots or for pupils.

Windows's default loop, the Proactor, closes a listening socket for good when a client resets its
connection while being accepted (CPython issue 93821). The selector loop does not. On Windows it
watches at most 512 sockets, which each server's limit of connections stays under, and it cannot
start programs, so whatever runs a student's program keeps the default loop.
"""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from typing import Any, TypeVar

_T = TypeVar("_T")

_WAKE_SECONDS = 0.25


def new_loop() -> asyncio.AbstractEventLoop:
    return asyncio.SelectorEventLoop()


def run(work: Coroutine[Any, Any, _T]) -> _T:
    """Do what `asyncio.run` does, on this loop."""
    with asyncio.Runner(loop_factory=new_loop) as runner:
        _keep_waking(runner.get_loop())
        return runner.run(work)


class LoopThread:
    """A loop that runs on a thread of its own until `stop`. Its methods are for other threads."""

    def __init__(self, name: str) -> None:
        self.loop = new_loop()
        self._thread = threading.Thread(target=self.loop.run_forever, name=name, daemon=True)
        self._thread.start()

    def submit(self, work: Coroutine[Any, Any, _T]) -> Future[_T]:
        return asyncio.run_coroutine_threadsafe(work, self.loop)

    def call(self, function: Callable[[], _T]) -> _T:
        async def call() -> _T:
            return function()

        return self.submit(call()).result()

    def stop(self) -> None:
        """End the thread, once what it handed to an executor, such as a write, has finished."""
        self.submit(self.loop.shutdown_default_executor()).result()
        self.loop.call_soon_threadsafe(self.loop.stop)
        self._thread.join()
        self.loop.close()


async def cancel_other_tasks() -> None:
    """Cancel every task of the running loop but the caller's, and wait for them to end."""
    tasks = asyncio.all_tasks() - {asyncio.current_task()}
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


def _keep_waking(loop: asyncio.AbstractEventLoop) -> None:
    """On Windows, Ctrl-C does not interrupt the selector: it is seen when the loop next wakes."""
    loop.call_later(_WAKE_SECONDS, _keep_waking, loop)
