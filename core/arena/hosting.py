"""A judge on a thread of its own, with its built-in bots, for a program that has a window."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from core import listening, network
from core.arena import protocol
from core.arena.bots.levels import level_name
from core.arena.bots.process import BotProcess
from core.arena.judge import Judge
from core.arena.match import Match
from core.arena.reasons import Fault
from core.arena.state import MOST_BUILT_IN, Phase, State
from core.errors import UserError
from core.i18n import Translator

_ = Translator("arena")

T = TypeVar("T")  # unused, but a released name

_PUBLISH_SECONDS = 0.04


class Host:
    """Its methods are for the window's thread, and return quickly.

    `publish` and `crashed` are called on the judge's thread, the first at most 25 times a second.
    """

    def __init__(
        self,
        judge: Judge,
        publish: Callable[[State], None],
        crashed: Callable[[BaseException], None],
    ) -> None:
        self.judge = judge
        self._publish, self._crashed = publish, crashed
        self._phase: Phase = "returning" if judge.championship else "lobby"
        self._addresses: tuple[str, ...] = ()
        self._levels: dict[str, str] = {}
        self._processes: dict[str, BotProcess] = {}
        self._latest: Match | None = None
        self._publishing = False
        self._thread = listening.LoopThread("judge")
        judge.on_change, judge.on_game = self._changed, self._game_ended

    def open(self, host: str, port: int) -> None:
        """Listen on `port` or, if it is taken, on any other. Raises `UserError`."""
        try:
            self._thread.submit(self.judge.listen(host, port)).result()
        except network.PortInUse:
            self._thread.submit(self.judge.listen(host, 0)).result()
        self._addresses = tuple(network.addresses(host))
        if championship := self.judge.championship:
            for name, level in championship.plan.levels.items():
                if name not in championship.bracket.places:
                    self._start_bot(name, level, championship.plan.keys[name])
            self._thread.submit(self._play_once_all_are_back())

    def state(self) -> State:
        return self._thread.call(self._state)

    def add_bot(self, level: str) -> None:
        """Start a built-in bot, which joins like any other. Raises `UserError` past the limit."""
        if len(self._levels) >= MOST_BUILT_IN:
            raise UserError(_("There can be up to {n} built-in bots.", n=MOST_BUILT_IN))
        taken = {*self._levels, *self.state().connected}
        names = (f"Bot {level_name(level)} {n}" for n in range(1, len(taken) + 2))
        self._start_bot(next(name for name in names if name not in taken), level, self.judge.code)

    def remove_bot(self, name: str) -> None:
        self._levels = {other: level for other, level in self._levels.items() if other != name}
        self._thread.call(lambda: self.judge.lobby.remove(name))
        if name in self._processes:
            self._processes.pop(name).stop()

    def start(self, system: str, move_ms: int, seed: int) -> None:
        """Draw the championship and play it. Raises `UserError` with too few bots."""
        self._thread.call(lambda: self.judge.draw(system, move_ms, seed, self._levels))
        self.play()

    def play(self) -> None:
        """Play, without waiting any longer for bots that have not come back."""
        self._thread.call(self._begin_play)

    def ask(self, name: str, moves: str, ms: int) -> Future[str]:
        async def answer() -> str:
            try:
                return await self.judge.ask(name, moves, ms)
            except asyncio.CancelledError:
                raise Fault("disconnected") from None  # the lobby is closing

        return self._thread.submit(answer())

    def tell(self, name: str, outcome: str) -> None:
        self._thread.loop.call_soon_threadsafe(self.judge.tell, name, outcome)

    def stop(self) -> None:
        """End the judge and the built-in bots. A game in play is not counted against anyone."""
        self._thread.submit(self._close()).result()
        self._thread.stop()
        for bot in self._processes.values():
            bot.stop()

    def _start_bot(self, name: str, level: str, code: str) -> None:
        self._processes[name] = BotProcess(name, level, self.judge.port, code or protocol.NOTHING)
        self._levels = {**self._levels, name: level}  # replaced, as the other thread reads it

    async def _play_once_all_are_back(self) -> None:
        await self.judge.wait_for_all()
        self._begin_play()

    def _begin_play(self) -> None:
        if self._phase in ("lobby", "returning"):
            self._phase = "playing"
            self._playing = asyncio.create_task(self.judge.play())
            self._playing.add_done_callback(self._ended)
            self._changed()

    def _ended(self, task: asyncio.Task[list[str]]) -> None:
        if not task.cancelled():
            if error := task.exception():
                self._crashed(error)
            self._phase = "review"
            self._changed()

    async def _close(self) -> None:
        await listening.cancel_other_tasks()
        await self.judge.close()

    def _game_ended(self, match: Match) -> None:
        self._latest = match

    def _changed(self) -> None:
        if not self._publishing:
            self._publishing = True
            self._thread.loop.call_later(_PUBLISH_SECONDS, self._publish_now)

    def _publish_now(self) -> None:
        self._publishing = False
        self._publish(self._state())

    def _state(self) -> State:
        judge, championship = self.judge, self.judge.championship
        return State(
            self._phase,
            self._addresses,
            judge.port,
            judge.code,
            tuple(bot.name for bot in judge.lobby.connected),
            tuple(judge.missing),
            self._levels,
            judge.refusal,
            championship.plan if championship else None,
            championship.bracket.copy() if championship else None,
            dict(judge.live),
            self._latest,
        )
