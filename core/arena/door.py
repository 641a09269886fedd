"""The judge's listening socket, and every connection until its HELLO has been accepted."""

import asyncio
from collections import Counter
from collections.abc import Callable
from functools import partial

from core import network
from core.arena import protocol
from core.arena.link import Link
from core.arena.reasons import Fault, Reason
from core.errors import UserError
from core.i18n import Translator
from core.join_codes import WRONG_CODE_SECONDS, Throttle, new_code, same_code
from core.network import PortInUse

__all__ = ["WRONG_CODE_SECONDS", "Door", "PortInUse", "check_code", "new_code"]

_ = Translator("arena")

_LONGEST_CODE = 64


def check_code(code: str) -> None:
    """Raise `UserError` unless `code` can be sent in a HELLO."""
    if len(code) > _LONGEST_CODE or " " in code or not code.isprintable():
        raise UserError(
            _("A join code is one word of up to {n} characters, with no spaces.", n=_LONGEST_CODE)
        )


class Door:
    """Checks the join code and hands the link to `admit`, which may raise `Fault`.

    `is_key` says whether a word is the key of a bot, which needs no code and never queues.
    """

    def __init__(
        self,
        code: str,
        is_key: Callable[[str], bool],
        admit: Callable[[Link, protocol.Hello], None],
        refused: Callable[[str, Reason], None],
    ) -> None:
        self.code = code
        self._is_key, self._admit, self._refused = is_key, admit, refused
        self._server: asyncio.Server | None = None
        self._links: dict[Link, None] = {}
        """Every socket that is held, oldest first."""
        self._silent: dict[Link, asyncio.TimerHandle] = {}
        """Those that have yet to say HELLO."""
        self._throttle = Throttle(1, WRONG_CODE_SECONDS)

    async def open(self, host: str, port: int) -> int:
        """Start listening, and return the port. Raises `UserError` if that cannot be done."""
        with network.binding(host, port) as address:
            if not network.is_loopback(address):
                self.code = self.code or new_code()
            self._server = await asyncio.get_running_loop().create_server(
                lambda: _Arrival(self), address, port, backlog=protocol.MOST_CONNECTIONS
            )
        return int(self._server.sockets[0].getsockname()[1])

    async def close(self) -> None:
        """Stop listening and close every connection, leaving a moment for last lines to be read."""
        if self._server:
            self._server.close()
            self._server = None
        for link in list(self._links):
            link.close()
        if self._links:
            await asyncio.wait([link.gone for link in self._links], timeout=0.2)
        for link in list(self._links):
            link.abort()
        await asyncio.sleep(0)  # asyncio releases the sockets on its next pass

    def arrived(self, link: Link) -> None:
        self._links[link] = None
        link.gone.add_done_callback(lambda _gone: self._links.pop(link, None))
        late = Fault("hello/late", str(protocol.HELLO_SECONDS))
        self._silent[link] = asyncio.get_running_loop().call_later(
            protocol.HELLO_SECONDS, self._refuse, link, late
        )
        if self._server is None:
            link.abort()
        elif len(self._links) > protocol.MOST_CONNECTIONS:
            self._make_room()

    def heard(self, link: Link, message: protocol.FromBot) -> None:
        if link not in self._silent:
            return  # it is waiting in a queue
        if not isinstance(message, protocol.Hello):
            self._refuse(link, Fault("hello"))
            return
        self._silent.pop(link).cancel()
        if self._is_key(message.code):
            self._let_in(link, message)
        else:
            right = not self.code or same_code(message.code, self.code)
            tell = partial(self._let_in if right else self._refuse_code, link, message)
            self._throttle.enter(link.address, link, right, tell)

    def faulted(self, link: Link, fault: Fault) -> None:
        if link in self._silent:
            self._refuse(link, protocol.first_line_fault(fault))

    def lost(self, link: Link, fault: Fault) -> None:
        if timer := self._silent.pop(link, None):
            timer.cancel()
        self._throttle.leave(link.address, link)

    def _refuse_code(self, link: Link, hello: protocol.Hello) -> None:
        self._refuse(link, Fault("code"), hello.name)

    def _let_in(self, link: Link, hello: protocol.Hello) -> None:
        try:
            self._admit(link, hello)
        except Fault as fault:
            self._refuse(link, fault, hello.name)

    def _refuse(self, link: Link, fault: Fault, name: str = "") -> None:
        self._refused(name or link.address, fault.reason)
        link.refuse(fault.reason)

    def _make_room(self) -> None:
        """Drop the oldest idle socket of whoever holds most, so one bug cannot lock others out."""
        idle = [link for link in self._links if link.listener is self or not link.open]
        [(address, _count)] = Counter(link.address for link in idle).most_common(1)
        oldest = next(link for link in idle if link.address == address)
        del self._links[oldest]
        oldest.refuse(Reason("full/connections"))
        oldest.abort()


class _Arrival(Link):
    def __init__(self, door: Door) -> None:
        super().__init__(door)
        self._door = door

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._door.arrived(self)
