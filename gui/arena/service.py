"""The running judge, kept in the context so that it outlasts the pages that show it."""

from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from core import network
from core.arena import protocol
from core.arena.championship import Championship
from core.arena.connect_four import ConnectFour
from core.arena.reasons import Fault
from core.arena.state import State, reviewing
from core.errors import UserError
from gui.context import Context
from gui.tasks import post

if TYPE_CHECKING:
    from core.arena.hosting import Host

PACES = {"slow": 1.0, "normal": 0.35, "fast": 0.0}
"""Seconds between moves."""


def service_of(context: Context) -> "ArenaService":
    """Return the window's one service. Nothing runs until a lobby is opened."""
    if "arena" not in context.services:
        context.services["arena"] = ArenaService(context)
    service: ArenaService = context.services["arena"]
    return service


class ArenaService(QObject):
    """Used from the window's thread, except that `ask` may be called from a task's."""

    changed = Signal()
    """`state` has changed."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.state = State()
        self._context = context
        self._host: Host | None = None
        self._edition = 0
        """Counts the teacher's actions, so that news from before the latest can be dropped."""
        context.closing.connect(self.close)
        context.store_changed.connect(self._close_review)

    @property
    def in_championship(self) -> bool:
        """Whether the judge is playing a championship, or waiting for its bots to return."""
        return self.state.phase in ("playing", "returning")

    @property
    def pace(self) -> str:
        pace = self._context.settings.get("arena.pace", "normal")
        return pace if pace in PACES else "normal"

    def set_pace(self, pace: str) -> None:
        self._context.settings.set("arena.pace", pace)
        if self._host:
            self._host.judge.pause = PACES[pace]

    def open_lobby(self, to_network: bool) -> None:
        """Start the judge. Raises `UserError` if it cannot listen."""
        host = network.EVERYWHERE if to_network else protocol.LOOPBACK
        self._run(host, protocol.DEFAULT_PORT)

    def resume(self, championship: Championship) -> None:
        """Listen where a stopped championship did, for its bots. Raises `UserError`."""
        plan = championship.plan
        local = network.is_loopback(plan.host)
        self._run(protocol.LOOPBACK if local else network.EVERYWHERE, plan.port, championship)

    def review(self, championship: Championship) -> None:
        """Show a stored championship."""
        self._stop_host()
        self._show(reviewing(championship))

    def add_bot(self, level: str) -> None:
        """Raises `UserError` past the limit."""
        if self._host:
            self._host.add_bot(level)
            self._refresh()

    def remove_bot(self, name: str) -> None:
        if self._host:
            self._host.remove_bot(name)
            self._refresh()

    def start(self, system: str, move_ms: int) -> None:
        """Raises `UserError` with too few bots."""
        if self._host:
            self._host.start(system, move_ms, self._context.next_seed())
            self._refresh()

    def play_now(self) -> None:
        """Go on with a resumed championship without the bots that are missing."""
        if self._host:
            self._host.play()
            self._refresh()

    def stop(self) -> None:
        """Stop the judge, leaving in view any championship, which can be resumed."""
        championship = self._host.judge.championship if self._host else None
        self._stop_host()
        self._show(reviewing(championship) if championship else State())

    def close(self) -> None:
        self._stop_host()
        self._show(State())

    def free_bots(self) -> list[str]:
        """Return the bots that can play a friendly game: those waiting in the lobby."""
        return list(self.state.connected) if self.state.phase == "lobby" else []

    def ask(self, name: str, moves: str, ms: int | None = None) -> Future[str]:
        """Ask a free bot for a move. The future gives a legal one, or raises `Fault`."""
        if host := self._host:
            return host.ask(name, moves, ms or protocol.DEFAULT_MOVE_MS)
        refused: Future[str] = Future()
        refused.set_exception(Fault("disconnected"))
        return refused

    def tell(self, name: str, outcome: str) -> None:
        """Tell a bot that a friendly game was its ``win``, ``loss`` or ``draw``."""
        if self._host:
            self._host.tell(name, outcome)

    def _close_review(self) -> None:
        """A restored backup may not have the championship in view."""
        if self.state.phase == "review":
            self.close()

    def _run(self, address: str, port: int, resumed: Championship | None = None) -> None:
        from core.arena.hosting import Host
        from core.arena.judge import Judge

        self._stop_host()
        judge = Judge(self._context.store, ConnectFour())
        if resumed:
            judge.resume(resumed)
        judge.pause = PACES[self.pace]
        host = Host(
            judge,
            lambda state: post(partial(self._receive, self._edition, state)),
            lambda error: post(partial(_raise, error)),
        )
        try:
            host.open(address, port)
        except UserError:
            host.stop()
            raise
        self._host = host
        self._refresh()

    def _stop_host(self) -> None:
        host, self._host = self._host, None
        if host:
            host.stop()
        self._edition += 1

    def _refresh(self) -> None:
        assert self._host
        self._edition += 1
        self._receive(self._edition, self._host.state())

    def _receive(self, edition: int, state: State) -> None:
        if edition != self._edition:
            return
        if state.phase == "review":
            self.stop()
        else:
            self._show(state)

    def _show(self, state: State) -> None:
        self.state = state
        self.changed.emit()


def _raise(error: BaseException) -> None:
    """Hand an error of the judge's thread to the window, which logs and shows it."""
    raise error
