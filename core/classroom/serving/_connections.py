"""Accepts connections, never more than the limit, and drops those that only take up room."""

import asyncio
import socket
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

from core.classroom.serving import _limits

_SWEEP_SECONDS = 0.5
_RETRY_SECONDS = 0.01
_GRACE_SECONDS = 0.25
"""A new connection has this long to show the code before it can be dropped to make room."""


class Rank(IntEnum):
    """The lowest is dropped first."""

    STRANGER = 0
    HAS_CODE = 1
    SEATED = 2
    """A seat's newest WebSocket, which is never dropped."""


@dataclass(eq=False)
class Connection:
    sock: socket.socket
    address: str
    opened: float
    deadline: float
    transport: asyncio.Transport | None = None
    rank: Rank = Rank.STRANGER

    def allow(self, seconds: float) -> None:
        """Have it dropped if it is still open in so many seconds."""
        self.deadline = asyncio.get_running_loop().time() + seconds

    def drop(self) -> None:
        if self.transport and self.sock.fileno() >= 0:
            self.transport.abort()


class Connections:
    """It accepts them one by one, as asyncio's own server takes all that are waiting."""

    def __init__(self) -> None:
        self._open: dict[int, Connection] = {}
        """By file descriptor, oldest first."""

    def of(self, transport: asyncio.BaseTransport | None) -> Connection | None:
        """Return the connection of a request, unless it has closed."""
        return self._open.get(transport.get_extra_info("socket").fileno()) if transport else None

    async def accept(self, port: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
        """Hand each connection to a new `protocol`, until cancelled."""
        loop = asyncio.get_running_loop()
        while True:
            try:
                sock, (address, *_rest) = await loop.sock_accept(port)
            except ConnectionError:
                continue  # the client gave up while it waited
            except OSError:  # the system's limit of open files is lower than ours
                await self._make_room(len(self._prune()) - 1)
                continue
            now = loop.time()
            connection = Connection(sock, address, now, now + _limits.REQUEST_SECONDS)
            self._open.pop(sock.fileno(), None)  # a closed one that had the same descriptor
            self._open[sock.fileno()] = connection
            try:
                connection.transport, _handler = await loop.connect_accepted_socket(protocol, sock)
            except OSError:
                sock.close()
            while len(self._open) > _limits.CONNECTIONS:
                await self._make_room(_limits.CONNECTIONS)

    async def sweep(self) -> None:
        """Drop each connection at its deadline, until cancelled."""
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            now = asyncio.get_running_loop().time()
            for connection in self._prune():
                if connection.deadline < now:
                    connection.drop()

    def drop_all(self) -> None:
        for connection in self._prune():
            connection.drop()

    def _prune(self) -> list[Connection]:
        self._open = {number: c for number, c in self._open.items() if c.sock.fileno() >= 0}
        return list(self._open.values())

    async def _make_room(self, most: int) -> None:
        """Drop the oldest of the lowest rank, from the address that has most of those; or wait."""
        if len(connections := self._prune()) <= most:
            return
        lowest = min((each.rank for each in connections[:-1]), default=Rank.SEATED)
        if lowest < Rank.SEATED:
            spare = [each for each in connections if each.rank == lowest]
            [(address, _count)] = Counter(each.address for each in spare).most_common(1)
            oldest = next(each for each in spare if each.address == address)
            if asyncio.get_running_loop().time() - oldest.opened > _GRACE_SECONDS:
                oldest.drop()
                await asyncio.sleep(0)  # asyncio closes the socket on its next pass
                return
        await asyncio.sleep(_RETRY_SECONDS)
