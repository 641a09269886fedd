"""The event loop for everything that listens for bots.

Windows's default loop, the Proactor, closes a listening socket for good when a client resets its
connection while being accepted (CPython issue 93821). The selector loop does not. On Windows it
watches at most 512 sockets, which `protocol.MOST_CONNECTIONS` stays under, and it cannot start
programs, so whatever runs a student's program keeps the default loop.
"""

import asyncio
from collections.abc import Coroutine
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


def _keep_waking(loop: asyncio.AbstractEventLoop) -> None:
    """On Windows, Ctrl-C does not interrupt the selector: it is seen when the loop next wakes."""
    loop.call_later(_WAKE_SECONDS, _keep_waking, loop)
