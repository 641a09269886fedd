"""One browser's WebSocket: the requests that it may make, and the views that it is sent."""

import asyncio
import json
import math
import re
from contextlib import suppress
from typing import Any

from aiohttp import WSMessage, WSMsgType, web

from core.classroom._lesson import Given, Lesson, Next, hash_key
from core.classroom.serving import _limits
from core.classroom.serving._connections import Connection
from core.classroom.serving._publisher import Publisher, Viewer
from core.classroom.serving._writer import Writer
from core.i18n import Translator, speaking
from core.storage.shapes import fits

_ = Translator("lesson-server")

_KEY = re.compile(r"[0-9a-fA-F]{32,128}")
_REQUESTS: dict[str, Any] = {
    "hello": {"key": lambda key: type(key) is str and _KEY.fullmatch(key)},
    "join": ({"name": str}, {"pick": str}),
    "answer": {"number": int, "text": (str, type(None))},
    "next": {"number": int},
    "ping": {},
}
"""Everything that a browser can ask for, each with the shape of its message."""


class Browser:
    """It acts for the seat that its key holds at that moment, and can name no other."""

    def __init__(
        self,
        socket: web.WebSocketResponse,
        connection: Connection,
        lesson: Lesson,
        writer: Writer,
        publisher: Publisher,
    ) -> None:
        self._socket, self._connection = socket, connection
        self._lesson, self._writer, self._publisher = lesson, writer, publisher
        self._key = ""
        self._viewer = Viewer(connection)
        self._inbox: asyncio.Queue[tuple[WSMessage, float]] = asyncio.Queue()

    async def run(self) -> None:
        """Serve it until it closes or breaks a limit."""
        tasks = [asyncio.create_task(job) for job in (self._read(), self._serve(), self._show())]
        try:
            done, _pending = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            with suppress(ConnectionError):
                done.pop().result()
        finally:
            self._publisher.remove(self._viewer)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _read(self) -> None:
        async for message in self._socket:
            if self._inbox.qsize() < _limits.WAITING_MESSAGES:
                self._inbox.put_nowait((message, self._lesson.clock()))
            else:  # what has already arrived is still read, or it would wait for the collector
                self._connection.drop()

    async def _serve(self) -> None:
        loop = asyncio.get_running_loop()
        earned = -math.inf
        """When the messages so far would have been served, at the highest rate."""
        while True:
            message, at = await self._inbox.get()
            earned = max(earned, loop.time() - 1) + 1 / _limits.MESSAGES_A_SECOND
            if earned > loop.time():
                await asyncio.sleep(earned - loop.time())
            if message.type is WSMsgType.PING:
                await self._socket.pong(message.data)
            elif message.type is not WSMsgType.PONG:
                if (request := _parsed(message)) is None:
                    return
                with speaking(self._lesson.plan.language):
                    error = await self._do(request, at)
                reply = {"reply": request["id"]} | ({"error": error} if error else {})
                await self._socket.send_json(reply)

    async def _do(self, request: dict[str, Any], at: float) -> str | None:
        """Carry out a request, or return why not."""
        action = request["do"]
        if action not in _REQUESTS or not fits(request, _REQUESTS[action]):
            return _not_understood()
        if action == "ping":
            return None
        if action == "hello":
            return self._greet(request["key"])
        if not self._key:
            return _not_understood()
        if action == "join":
            name, pick = (str(request.get(field) or "") for field in ("name", "pick"))
            return await self._writer.join(self._key, name, pick)
        seat = self._lesson.state.seat_of(self._viewer.key_hash)
        if seat is None:
            return _("You are not in the lesson. Join it first.")
        if action == "next":
            return await self._writer.play(Next(seat.id, request["number"], seat.key_hash))
        given = Given(seat.id, request["number"], request["text"], at, seat.key_hash)
        return await self._writer.play(given)

    def _greet(self, key: str) -> str | None:
        if self._key not in ("", key):  # or one connection could fill the lesson with pupils
            return _not_understood()
        self._key, self._viewer.key_hash = key, hash_key(key)
        self._connection.allow(math.inf)
        self._publisher.add(self._viewer)
        return None

    async def _show(self) -> None:
        """Send the latest view, so that one who reads slowly skips some and nothing piles up."""
        viewer = self._viewer
        while await viewer.due.wait():
            viewer.due.clear()
            if viewer.unsent:
                viewer.unsent = False
                await self._socket.send_str(viewer.message)
            if viewer.last and not viewer.unsent:
                return


def _parsed(message: WSMessage) -> dict[str, Any] | None:
    if message.type is WSMsgType.TEXT:
        with suppress(ValueError, RecursionError):
            request: dict[str, Any] = json.loads(message.data)
            if fits(request, {"id": (int, str), "do": str}):
                return request
    return None


def _not_understood() -> str:
    return _("That was not understood. Reload the page.")
