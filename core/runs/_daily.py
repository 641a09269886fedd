"""The daily five: one puzzle of each kind, at the player's own level."""

import time
from contextlib import suppress
from datetime import date, timedelta
from functools import partial

from core.errors import UserError
from core.play.dice import SEEDS, Dice
from core.play.game import Result, Setup, Standing, move
from core.play.names import name_key
from core.play.options import Option
from core.play.session import Session
from core.play.stopwatch import Clock
from core.puzzles import KINDS, Answer
from core.runs._run import Attempt, Run
from core.runs._supply import Supply
from core.storage import dailies, saves
from core.storage.players import ID_BY_KEY
from core.storage.store import Store

_LOOKED_BACK = 14
"""With a clock set back, today's five are not the latest."""


class Daily(Run):
    """The score is the number right. The day is settled when it is dealt."""

    id = "daily"
    options = (Option("day", "", ranked=False),)

    def begin(self) -> None:
        if self.seats != 1:
            raise ValueError("the daily five is for one player")
        self.kinds: list[str] = self.dealt("kinds", lambda _dice: list(KINDS))
        self.length = len(self.kinds)
        super().begin()

    @property
    def day(self) -> date:
        return date.fromisoformat(self.setup.options["day"])

    def is_open(self, today: date) -> bool:
        """Whether it can be played on: until the end of its day, or of the next once begun."""
        return not self.over and self.day >= today - timedelta(self.begun)

    def kind_of(self, number: int) -> str:
        return self.kinds[number]

    def tally(self) -> Result:
        return Result((Standing(self.hits, self.now, self._helped),))

    def withdraw(self) -> None:
        self._finished = True

    @move
    def answer(self, given: Answer) -> Attempt:
        """The last answer ends it at once, so the day counts even if the window is then closed."""
        attempt = super().answer(given)
        self._finished = not self.has_next
        return attempt


def open_daily(
    store: Store, player: str, today: date, clock: Clock = time.monotonic, seed: int | None = None
) -> Session[Daily] | None:
    """Return the player's five in progress, or else deal today's; None if today's is finished.

    One dealt yesterday can still be finished, and counts for yesterday. An older one is dropped.
    """
    done = dailies.of(store, player)
    supplier = partial(Supply, store)
    saved = Session.resume(store, Daily, supplier, clock, player)
    if saved:
        if saved.game.is_open(today) and saved.game.day not in done:
            return saved
        saved.abandon()
    if today in done:
        return None
    # Each player has their own, so that watching a sibling gives nothing away.
    seed = (
        Dice(Daily.id, today.isoformat(), name_key(player)).below(SEEDS) if seed is None else seed
    )
    setup = Setup((player,), {"day": today.isoformat()}, seed)
    dealt = Session.start(store, Daily(setup, supplier(setup), clock))
    if dealt.game.over:  # another window dealt them meanwhile
        return Session.resume(store, Daily, supplier, clock, player)
    return dealt


def unfinished_daily(store: Store, player: str, today: date) -> Daily | None:
    """Return, to be looked at, the five that `open_daily` would go on with."""
    for origin in saves.unfinished(store, Daily.id, player)[:1]:
        with suppress(Exception):  # `open_daily` is the one that reports a damaged save
            fields, log, _elapsed_ms = saves.load(store, origin)
            game = Daily(Setup.from_json(fields), log=log)
            if game.is_open(today) and game.day not in dailies.of(store, player):
                return game
    return None


def finished_daily(store: Store, player: str, day: date) -> tuple[Daily, str] | None:
    """Return a player's five of a recent day with its token, or None if its moves are lost."""
    sql = (
        f"SELECT token FROM results WHERE player_id = {ID_BY_KEY} AND game = ? "
        "ORDER BY id DESC LIMIT ?"
    )
    for (token,) in store.query(sql, (name_key(player), Daily.id, _LOOKED_BACK)):
        with suppress(UserError):
            if (game := Session.reopen(store, Daily, token)).day == day:
                return game, token
    return None
