"""A game tied to the store: saved at every move, resumed later, and recorded when it ends."""

import json
import logging
import os
import time
from collections.abc import Callable
from dataclasses import asdict, replace
from sqlite3 import Connection
from typing import Any, Generic

from core.errors import UserError
from core.i18n import Translator
from core.play import challenge, exposure
from core.play.fairness import Advantage
from core.play.game import G, Setup
from core.play.stopwatch import Clock
from core.storage import dailies, finished, pictures, players, ratings, results, saves
from core.storage.store import Store

_ = Translator("play")

_OVERTAKEN = _.later(
    "These five were played on in another window, and that try stands. Open them again."
)


class Session(Generic[G]):
    """Keeps one game in the store. The window and the terminal both play through one."""

    def __init__(self, store: Store, game: G, origin: saves.Origin | None = None) -> None:
        self.store = store
        self.game = game
        self.token = os.urandom(12).hex()
        """Names this game in the store, and its rows in the records once it has ended."""
        self._origin = origin
        self._tokens = (self.token, origin.token if origin else "")
        self._met = self._overtaken = False
        self._opened_at = int(time.time())
        self._rated = len(game.rated)
        """The answers of a replayed save, which were rated when they were given."""
        game.listeners.append(self._save)

    @classmethod
    def start(cls, store: Store, game: G) -> "Session[G]":
        """Begin saving a game that has just been dealt."""
        session = cls(store, game)
        exposure.recall(store, game)
        store.keep(f"players/{session.token}", lambda db: players.greet(db, game.setup.people))
        session._save()
        return session

    @classmethod
    def resume(
        cls,
        store: Store,
        model: type[G],
        supplier: Callable[[Setup], Any] = lambda setup: None,
        clock: Clock = time.monotonic,
        player: str | None = None,
    ) -> "Session[G] | None":
        """Bring back the latest unfinished game of a kind, or a `player`'s own, if there is one.

        A save that cannot be replayed stays in the store, set aside, and the user is told.
        """
        for origin in saves.unfinished(store, model.id, player):
            try:
                fields, log, elapsed_ms = saves.load(store, origin)
                setup = Setup.from_json(fields)
                return cls(store, model(setup, supplier(setup), clock, log, elapsed_ms), origin)
            except UserError:
                raise  # the save itself is sound: it is newer, or its supplies are out of reach
            except Exception:
                logging.getLogger(__name__).exception("cannot resume a game of %s", model.id)
                saves.set_aside(store, origin)
                store.tell(_.later("A saved game could not be opened, and has been set aside."))
        return None

    @staticmethod
    def reopen(
        store: Store,
        model: type[G],
        token: str,
        supplier: Callable[[Setup], Any] = lambda setup: None,
    ) -> G:
        """Return a finished game, to be looked at. Raises `UserError` if it cannot be replayed."""
        try:
            fields, log, elapsed_ms = finished.load(store, token)
            setup = Setup.from_json(fields)
            return model(setup, supplier(setup), log=log, elapsed_ms=elapsed_ms)
        except UserError:
            raise
        except Exception as error:
            raise UserError(_("That game's moves could not be read. Its result stays.")) from error

    def save_clock(self) -> None:
        """Save the time played since the last move, and any advantage noted since."""
        elapsed_ms = self.game.now

        def save(db: Connection) -> None:
            saves.tick(db, self._tokens, elapsed_ms)
            saves.add_advantages(db, self._tokens, self.game.log[0].get("advantages", []))

        if not self.game.over:
            self.store.keep(f"clock/{self.token}", save)

    def show_answers(self) -> None:
        """Note that everyone at the machine has had this game's answers in view."""
        if not self.game.over:
            self.game.note(Advantage.ANSWERS, range(len(self.game.setup.players)))
            self.save_clock()

    def abandon(self) -> None:
        """Give the game up for a new one. It is recorded only if that ends it."""
        self._remember_puzzle()
        if not self.game.over:
            self.game.abandon()
        self.game.listeners.remove(self._save)
        if not self.game.over:
            self.store.keep(self.token, self._drop)

    def _drop(self, db: Connection) -> None:
        saves.drop(db, self.token, self._origin)
        self._sweep(db)

    def _sweep(self, db: Connection) -> None:
        """Let go of the pictures that only this game's save was keeping."""
        pictures.sweep(db, map(json.dumps, self.game.log))

    def _save(self) -> None:
        game, now = self.game, time.time()

        def save(db: Connection) -> None:
            self._follow(db)
            whole = saves.Save(game.id, asdict(game.setup), game.log, game.now, now)
            self._overtaken = self._is_second_try(db, whole)
            if self._overtaken:
                self._drop(db)
                return
            self._rate(db, int(now))
            if game.over:
                saves.drop(db, self.token, self._origin)
                lines, lower = self._lines(), game.lower_is_better
                results.record(db, self.token, game.id, lines, int(now), lower)
                finished.keep(db, self.token, whole)
                self._sweep(db)
                if game.day:
                    dailies.record(db, lines[0].player, game.day, lines[0].score or 0)
            else:
                saves.write(db, self.token, self._origin, whole)
                saves.add_advantages(db, self._tokens, game.log[0].get("advantages", []))

        self.store.keep(self.token, save)
        self._remember_puzzle()
        if self._overtaken:
            game.withdraw()
            if game.begun:  # else nobody has seen it yet
                self.store.tell(_OVERTAKEN)

    def _is_second_try(self, db: Connection, save: saves.Save) -> bool:
        """A game of the day has one try, so it cannot be forked as other saves are."""
        day = self.game.day
        return day is not None and (
            dailies.is_done(db, self.game.setup.players[0], day)
            or saves.would_fork(db, self.token, self._origin, save)
        )

    def _rate(self, db: Connection, at: int) -> None:
        game = self.game
        for number, answer in enumerate(game.rated[self._rated :], self._rated):
            player = game.setup.players[answer.seat]
            # Another window on the same save has the same puzzles, and its answer may be first.
            if not ratings.has_answered(db, number, player, answer, self._opened_at):
                ratings.record(db, self.token, number, player, answer, at)

    def _follow(self, db: Connection) -> None:
        """Take in what other windows did to the save: renamed a player, or showed the answers."""
        game, names = self.game, saves.players_of(db, self._tokens)
        if names and len(names) == len(game.setup.players):
            game.setup = replace(game.setup, players=names)
        for seat, name in saves.advantages(db, self._tokens):
            game.note(Advantage(name), [seat])

    def _remember_puzzle(self) -> None:
        game = self.game
        if not self._met and game.code_number is not None and (game.puzzle_open or game.over):
            self._met = True
            exposure.remember(self.store, type(game), [game.setup], Advantage.REPEATED)

    def _lines(self) -> list[results.Line]:
        game, result = self.game, self.game.result()
        lines = []
        for seat, name in enumerate(game.setup.players):
            options = game.options_of(seat)
            ranked = {
                option.key: options[option.key]
                for option in game.options
                # Defaults are left out, so that an option added later does not split the records.
                if option.ranked and options[option.key] != option.default
            }
            place = result.places[seat]
            outcome = "loss" if place > 1 else "win" if seat == result.winner else "draw"
            standing = result.standings[seat]
            lines.append(
                results.Line(
                    player=name,
                    variant=json.dumps(ranked, sort_keys=True, ensure_ascii=False),
                    score=standing.score,
                    time_ms=standing.time_ms,
                    outcome=outcome if game.seats > 1 else None,
                    helped=standing.helped,
                    code=challenge.code_of(game),
                    computer=game.seats > len(game.setup.players),
                    repeated=standing.repeated,
                    paused=standing.paused,
                    place=place if game.seats > 1 else None,
                    team=seat in game.setup.teams,
                )
            )
        return lines
