"""Questions asked of the finished games. Each is answered from an index."""

import os
from collections.abc import Iterator, Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple

from core.i18n import Translator
from core.play.names import name_key
from core.storage._sane import SANE_BOOK, SANE_RESULT
from core.storage.players import ID_BY_KEY
from core.storage.shelf import Shelf
from core.storage.store import Store

_ = Translator("storage")

_ELIGIBLE = "NOT helped AND NOT repeated AND score IS NOT NULL"
_BOOK = f"player_id = {ID_BY_KEY} AND game = ? AND variant = ?"
_COLUMNS = (
    "(SELECT name FROM players WHERE id = player_id), game, variant, finished_at, score, time_ms, "
    "outcome, (SELECT name FROM players WHERE id = rival_id), helped, repeated, code, "
    "computer"
)
_MORE_COLUMNS = (
    "CASE WHEN place IN (1, 2, 3, 4, 5, 6) THEN place END, "
    "(SELECT token FROM finished WHERE finished.token = results.token)"
)
_SET_ASIDE = _.later("A damaged result has been set aside. The rest of the records are there.")


class Played(NamedTuple):
    """One player's part in a finished game."""

    player: str
    game: str
    variant: str
    finished_at: int
    score: int | None
    time_ms: int
    outcome: str | None
    rival: str | None
    helped: bool
    repeated: bool
    """The player had finished this very puzzle before."""
    code: str | None
    computer: bool
    """The rival was the computer."""


class Placed(NamedTuple):
    """A `Played` with what format 2 added. That tuple keeps its length, for those who unpack it."""

    played: Played
    place: int | None
    """From 1, shared in a tie; None for a game played alone."""
    token: str | None
    """For `Session.reopen`; None where the moves were not kept."""


class Total(NamedTuple):
    """All of a player's finished games."""

    player: str
    games: int
    wins: int


class Tally(NamedTuple):
    wins: int = 0
    draws: int = 0
    losses: int = 0


class Book:
    """One player's games of one kind under the same options, which can be compared fairly."""

    def __init__(self, store: Store, player: str, game: str, variant: str) -> None:
        self._store = store
        self._key = (name_key(player), game, variant)

    def __len__(self) -> int:
        return int(
            self._store.query(f"SELECT count(*) FROM results WHERE {_BOOK}", self._key)[0][0]
        )

    def latest(self, count: int, skip: int = 0) -> list[Played]:
        """Return games, the latest first."""
        return [each.played for each in self.latest_placed(count, skip)]

    def latest_placed(self, count: int, skip: int = 0) -> list[Placed]:
        order = "ORDER BY finished_at DESC, id DESC"
        # The inner query walks the index alone, so skipping far costs little.
        ids = f"SELECT id FROM results WHERE {_BOOK} {order} LIMIT ? OFFSET ?"
        rest = f"WHERE id IN ({ids}) {order}"
        rows = _read(self._store, f"{_COLUMNS}, {_MORE_COLUMNS}", rest, (*self._key, count, skip))
        return [_placed(row) for row in rows]

    def best(self, lower_is_better: bool) -> Played | None:
        """Return the best score, and of those the quickest, set without help or a repeat."""
        best_id = _best_id(self._store, _BOOK, self._key, lower_is_better)
        rows = self._store.query(f"SELECT {_COLUMNS} FROM results WHERE id = ?", (best_id,))
        return Played(*rows[0]) if rows else None


def books_of(store: Store, player: str) -> list[tuple[str, str]]:
    """Return each game and variant that a player has finished, the latest played first."""
    rest = f"WHERE player_id = {ID_BY_KEY} GROUP BY game, variant ORDER BY max(finished_at) DESC"
    return _read(store, "game, variant", rest, (name_key(player),), SANE_BOOK)


def variants(store: Store) -> list[tuple[str, str]]:
    """Return each game and variant that anyone has finished."""
    return _read(store, "DISTINCT game, variant", "", (), SANE_BOOK)


def head_to_head(store: Store, player: str, rival: str) -> dict[str, Tally]:
    """Return, for each game that the two have played together, how `player` did."""
    sql = (
        "SELECT game, sum(outcome IS 'win'), sum(outcome IS 'draw'), sum(outcome IS 'loss') "
        f"FROM results WHERE rival_id = {ID_BY_KEY} AND player_id = {ID_BY_KEY} "
        "AND rival_id != player_id GROUP BY game"
    )
    rows = store.query(sql, (name_key(rival), name_key(player)))
    return {game: Tally(*counts) for game, *counts in rows}


def new_bests(store: Store, token: str, lower_is_better: bool) -> set[int]:
    """Return the seats that beat an earlier best of their own in the game with this token."""
    seats = set()
    where = "player_id = ? AND game = ? AND variant = ?"
    rows = store.query(
        "SELECT id, seat, player_id, game, variant FROM results WHERE token = ?", (token,)
    )
    for row_id, seat, *key in rows:
        sql = f"SELECT 1 FROM results WHERE {where} AND {_ELIGIBLE} LIMIT 2"
        if (
            _best_id(store, where, tuple(key), lower_is_better) == row_id
            and store.query(sql, key)[1:]
        ):
            seats.add(seat)
    return seats


def everything(store: Store) -> Iterator[Played]:
    """Yield every result, oldest first, a batch at a time so that play is never kept waiting."""
    return (each.played for each in everything_placed(store))


def everything_placed(store: Store) -> Iterator[Placed]:
    last, columns = 0, f"id, {_COLUMNS}, {_MORE_COLUMNS}"
    while rows := _read(store, columns, "WHERE id > ? ORDER BY id LIMIT 2000", (last,)):
        last = rows[-1][0]
        yield from (_placed(row[1:]) for row in rows)


def totals(store: Store) -> list[Total]:
    """Return everyone who has finished a game: most wins first, and then most games."""
    # Both counts read an index alone, and only the wins have to be sorted.
    games = "SELECT player_id, count(*) AS games FROM results GROUP BY player_id"
    wins = (
        "SELECT player_id, count(*) AS wins FROM results INDEXED BY results_rivals "
        "WHERE outcome = 'win' GROUP BY player_id"
    )
    sql = (
        f"SELECT name, games, coalesce(wins, 0) FROM ({games}) LEFT JOIN ({wins}) "
        "USING (player_id) JOIN players ON id = player_id ORDER BY 3 DESC, 2 DESC, key"
    )
    return [Total(*row) for row in store.query(sql)]


def _placed(row: Sequence[Any]) -> Placed:
    return Placed(Played(*row[:-2]), row[-2], row[-1])


def _best_id(store: Store, where: str, key: tuple[object, ...], lower: bool) -> int | None:
    eligible = f"WHERE {where} AND {_ELIGIBLE}"
    top = f"SELECT {'min' if lower else 'max'}(score) FROM results {eligible}"
    rest = (
        f"WHERE id = (SELECT id FROM results {eligible} AND score = ({top}) ORDER BY time_ms, id)"
    )
    rows = _read(store, "id", rest, key * 2)
    return int(rows[0][0]) if rows else None


def _read(
    store: Store, columns: str, rest: str, parameters: Sequence[object], sound: str = SANE_RESULT
) -> list[Any]:
    """Select from the results. On meeting a row that is not `sound`, set all such rows aside."""
    sql = f"SELECT {columns}, {sound} FROM results {rest}"
    rows = store.query(sql, parameters)
    if not all(row[-1] for row in rows):
        store.set_aside("results", lambda db: _set_aside(store, db), _SET_ASIDE)
        rows = store.query(sql, parameters)
    return [row[:-1] for row in rows if row[-1]]


def _set_aside(store: Store, db: Connection) -> None:
    rows = db.execute(f"SELECT * FROM results WHERE NOT ({SANE_RESULT})")
    names = [column[0] for column in rows.description]
    values = ([v.hex() if isinstance(v, bytes) else v for v in row] for row in rows.fetchall())
    kept = [(os.urandom(8).hex(), dict(zip(names, row, strict=True))) for row in values]
    Shelf(store, "set-aside/results").write(db, kept)
    db.execute(f"DELETE FROM results WHERE NOT ({SANE_RESULT})")
