"""Opens a lesson's port, and keeps all that serves it on a thread of its own."""

import asyncio
import logging
import re
import socket
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from urllib.parse import quote

from aiohttp import web
from aiohttp.http import HttpProcessingError

from core import listening, network
from core.classroom._lesson import Lesson
from core.classroom._rows import Address
from core.classroom.serving import _limits
from core.classroom.serving._connections import Connections
from core.classroom.serving._publisher import Publisher
from core.classroom.serving._routes import Routes
from core.classroom.serving._writer import Writer
from core.errors import UserError
from core.i18n import Translator
from core.join_codes import new_code

_ = Translator("lesson-server")

_DEFAULT_PORT = 8642
_LONGEST_CODE = 64
_TELL_SECONDS = 0.1
_FAREWELL_SECONDS = 1.5


def _is_our_fault(record: logging.LogRecord) -> bool:
    """aiohttp logs a traceback for a malformed request too, and for a header that is not UTF-8."""
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, HttpProcessingError | ConnectionError | UnicodeError)


_log = logging.getLogger(__name__)
_log.addFilter(_is_our_fault)


class Server:
    """`changed` is called on the server's thread, at most 10 times a second, when `connected` or
    `visited` changes. The attributes can be read from any thread.
    """

    def __init__(self, lesson: Lesson, changed: Callable[[], None] = lambda: None) -> None:
        self.host, self.port, self.code = "", 0, ""
        self.urls: tuple[str, ...] = ()
        """Where pupils join, the likeliest first."""
        self.moved = False
        """Whether a resumed lesson could not get its old port."""
        self.connected: frozenset[int] = frozenset()
        """The ids of the seats whose browser is there."""
        self.visited = False
        """Whether any browser has loaded the page."""
        self._lesson, self._changed = lesson, changed
        self._telling = False
        self._opened = ExitStack()

    def open(self, host: str, port: int | None = None, code: str | None = None) -> None:
        """Listen, and have the lesson remember where. Raises `UserError`.

        With None, the port and the code are those that the lesson had, if it had any. If that
        port is taken another is used, as it is for port 0.
        """
        self.stop()
        before = self._lesson.address
        code = code or before.code or new_code()
        if not re.fullmatch(rf"[\w-]{{1,{_LONGEST_CODE}}}", code):
            raise UserError(
                _("A join code has up to {n} letters, digits and hyphens.", n=_LONGEST_CODE)
            )
        with ExitStack() as stack:
            listener = stack.enter_context(_listen(host, port, before.port))
            self.host, self.port, self.code = host, listener.getsockname()[1], code
            self.moved = before.port not in (0, self.port)
            if self.moved:  # a browser keeps its key for one port, so nobody could come back
                self._lesson.release_all()
            if (address := Address(host, self.port, code)) != before:
                self._lesson.keep_address(address)
            self.urls = tuple(
                f"http://{f'[{each}]' if ':' in each else each}:{self.port}/{quote(code)}"
                for each in network.addresses(host)
            )
            thread = listening.LoopThread("lesson")
            stack.callback(thread.stop)
            self._telling = False
            thread.submit(self._start(listener)).result()
            stack.callback(lambda: thread.submit(self._close()).result())
            self._opened = stack.pop_all()

    def stop(self) -> None:
        """Send everyone their last view, and close. The lesson is left as it is."""
        self._opened.close()
        self.connected = frozenset()

    async def _start(self, listener: socket.socket) -> None:
        lesson = self._lesson
        self._connections, writer = Connections(), Writer(lesson)
        self._publisher = Publisher(lesson, self._seated)
        routes = Routes(lesson, self.code, self._connections, writer, self._publisher, self._visit)
        self._runner = web.AppRunner(
            routes.application(),
            logger=_log,
            access_log=None,
            handler_cancellation=True,
            lingering_time=0,  # no request has a body that is worth reading
            auto_decompress=False,
        )
        await self._runner.setup()
        assert self._runner.server
        self._listener = partial(_refresh, asyncio.get_running_loop(), self._publisher)
        lesson.listeners.append(self._listener)
        self._accepting = asyncio.create_task(
            self._connections.accept(listener, self._runner.server)
        )
        self._publishing = asyncio.create_task(self._publisher.run())
        self._others = [
            asyncio.create_task(job) for job in (writer.run(), self._connections.sweep())
        ]

    async def _close(self) -> None:
        self._lesson.listeners.remove(self._listener)
        self._accepting.cancel()
        self._publisher.finish()
        await asyncio.wait([self._publishing], timeout=_FAREWELL_SECONDS)
        self._connections.drop_all()
        await listening.cancel_other_tasks()
        await self._runner.cleanup()

    def _seated(self, seat_ids: frozenset[int]) -> None:
        if seat_ids != self.connected:
            self.connected = seat_ids
            self._tell_soon()

    def _visit(self) -> None:
        if not self.visited:
            self.visited = True
            self._tell_soon()

    def _tell_soon(self) -> None:
        if not self._telling:
            self._telling = True
            asyncio.get_running_loop().call_later(_TELL_SECONDS, self._tell)

    def _tell(self) -> None:
        self._telling = False
        self._changed()


def _listen(host: str, port: int | None, earlier: int) -> socket.socket:
    if port is None:
        with suppress(UserError):  # if the host is at fault, any other port fails the same
            return _listen(host, earlier or _DEFAULT_PORT, 0)
    with network.binding(host, port or 0) as address:
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        backlog = _limits.CONNECTIONS
        listener = socket.create_server((address, port or 0), family=family, backlog=backlog)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _limits.READ_BYTES)
    listener.setblocking(False)
    return listener


def _refresh(loop: asyncio.AbstractEventLoop, publisher: Publisher) -> None:
    with suppress(RuntimeError):  # the server stopped while another thread changed the lesson
        loop.call_soon_threadsafe(publisher.refresh)
