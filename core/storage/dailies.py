"""The days on which each player finished the daily five.

A day is a local date, not a span of hours, so summer time cannot skip or double one.
"""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from sqlite3 import Connection
from typing import NamedTuple

from core.play.names import name_key
from core.storage import players
from core.storage.store import Store

_SANE = "hits BETWEEN 0 AND 99 AND day = date(day)"


class Standing(NamedTuple):
    """A player's week."""

    player: str
    days: int
    hits: int


def record(db: Connection, player: str, day: date, hits: int) -> None:
    """Note a finished day. The first try stands."""
    row = players.identify(db, player)
    db.execute("INSERT OR IGNORE INTO dailies VALUES (?, ?, ?)", (row, day.isoformat(), hits))


def is_done(db: Connection, player: str, day: date) -> bool:
    sql = f"SELECT 1 FROM dailies WHERE player_id = {players.ID_BY_KEY} AND day = ? AND {_SANE}"
    return db.execute(sql, (name_key(player), day.isoformat())).fetchone() is not None


def of(store: Store, player: str) -> dict[date, int]:
    """Return a player's right answers on each day that they finished, in order."""
    own = f"player_id = {players.ID_BY_KEY} AND {_SANE}"
    sql = f"SELECT day, hits FROM dailies WHERE {own} ORDER BY day"
    found = {}
    for day, hits in store.query(sql, (name_key(player),)):
        with suppress(ValueError, TypeError):  # a damaged row costs only its own day
            found[date.fromisoformat(day)] = int(hits)
    return found


def streak(days: Iterable[date], today: date) -> int:
    """Return the days in a row that reach yesterday or later.

    Days after `today` count, so that a clock set back takes nothing away.
    """
    return max((length for last, length in _runs(days) if last >= today.toordinal() - 1), default=0)


def longest_streak(days: Iterable[date]) -> int:
    return max((length for _last, length in _runs(days)), default=0)


def week(store: Store, today: date) -> list[Standing]:
    """Return everyone who has played from Monday to Sunday, most right answers first."""
    monday = today - timedelta(today.weekday())
    sql = (
        "SELECT name, count(*), CAST(total(hits) AS INTEGER) FROM dailies "
        f"JOIN players ON id = player_id WHERE day BETWEEN ? AND ? AND {_SANE} "
        "GROUP BY player_id ORDER BY 3 DESC, 2 DESC, key"
    )
    rows = store.query(sql, (monday.isoformat(), (monday + timedelta(6)).isoformat()))
    return [Standing(*row) for row in rows]


def _runs(days: Iterable[date]) -> Iterable[tuple[int, int]]:
    """Return each day, as an ordinal, with the length of the run that ends on it."""
    lengths: dict[int, int] = {}
    for day in sorted(each.toordinal() for each in days):
        lengths[day] = lengths.get(day - 1, 0) + 1
    return lengths.items()
