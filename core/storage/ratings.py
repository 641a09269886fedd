"""Each player's rating in each kind of puzzle, and the answers that led to it."""

from collections.abc import Sequence
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from core.play.game import Answered
from core.play.names import name_key
from core.play.rating import Rating
from core.storage import players
from core.storage._sane import SANE_ANSWER
from core.storage.store import Store

_REMEMBERED = 100
"""How many of a player's latest puzzles at a level are kept from coming again."""
_SOUND = "typeof(value) = 'real' AND value BETWEEN 0 AND 11 AND answers BETWEEN 0 AND 1e9"


class Step(NamedTuple):
    """What one answer did to a player's level."""

    token: str
    kind: str
    before: int
    after: int


def of(store: Store, player: str, kind: str) -> Rating:
    """Return a rating; before the first answer, the one that the player's age band starts from."""
    return store.use(lambda db: _rating(db, player, kind))


def recent(store: Store, player: str, kind: str, level: int) -> list[str]:
    """Return the identities of a player's latest puzzles at a level, oldest first."""
    sql = (
        f"SELECT puzzle FROM answers WHERE player_id = {players.ID_BY_KEY} AND kind = ? "
        "AND level = ? ORDER BY id DESC LIMIT ?"
    )
    rows = store.query(sql, (name_key(player), kind, level, _REMEMBERED))
    return [text for (text,) in reversed(rows)]


def history(store: Store, player: str, kind: str, most: int) -> list[tuple[int, int]]:
    """Return the time and the level after `most` answers, spread evenly from first to last."""
    sql = (
        f"SELECT answered_at, rating FROM answers WHERE player_id = {players.ID_BY_KEY} "
        f"AND kind = ? AND {SANE_ANSWER} ORDER BY id"
    )
    rows = store.query(sql, (name_key(player), kind))
    if len(rows) > most:
        rows = [rows[(len(rows) - 1) * step // (most - 1)] for step in range(most)]
    return [(at, Rating(value).level) for at, value in rows]


def steps(store: Store, player: str, answers: Sequence[tuple[int, Answered]]) -> list[Step]:
    """Return the steps of a player's answers in one game, each given with its number.

    They are found by what they were, since a game takes a new token each time it is resumed.
    """
    own = f"FROM answers WHERE player_id = {players.ID_BY_KEY} AND kind = ? AND {SANE_ANSWER}"
    latest = "ORDER BY id DESC LIMIT 1"
    found: list[Step] = []
    levels: dict[str, int] = {}
    for number, answer in answers:
        key = (name_key(player), answer.kind)
        sql = f"SELECT id, token, rating {own} AND level = ? AND number = ? AND puzzle = ? {latest}"
        for row, token, value in store.query(sql, (*key, answer.level, number, answer.puzzle)):
            if answer.kind not in levels:
                earlier = store.query(f"SELECT rating {own} AND id < ? {latest}", (*key, row))
                start = Rating(*earlier[0]) if earlier else store.use(partial(_start, player))
                levels[answer.kind] = start.level
            found.append(Step(token, answer.kind, levels[answer.kind], Rating(value).level))
            levels[answer.kind] = found[-1].after
    return found


def has_answered(db: Connection, number: int, player: str, answer: Answered, since: int) -> bool:
    """Return whether a player has answered this puzzle, as a game's `number`, since a time."""
    sql = (
        f"SELECT 1 FROM answers WHERE player_id = {players.ID_BY_KEY} AND kind = ? AND level = ? "
        "AND number = ? AND puzzle = ? AND answered_at >= ?"
    )
    values = (name_key(player), answer.kind, answer.level, number, answer.puzzle, since)
    return db.execute(sql, values).fetchone() is not None


def record(db: Connection, token: str, number: int, player: str, answer: Answered, at: int) -> None:
    """Add a game's answer of this `number` and move the rating by it, once."""
    row = players.identify(db, player)
    after = _rating(db, player, answer.kind).after(answer.level, answer.right, answer.hints > 0)
    added = db.execute(
        "INSERT OR IGNORE INTO answers (token, number, player_id, kind, level, puzzle, is_right, "
        "hints, answered_at, rating) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(token, number, row, answer.kind, answer.level, answer.puzzle),
            *(answer.right, answer.hints, at, after.value),
        ),
    )
    if added.rowcount:
        db.execute("INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?)", (row, answer.kind, *after))


def _rating(db: Connection, player: str, kind: str) -> Rating:
    key = name_key(player)
    sql = f"SELECT value, answers FROM ratings WHERE player_id = {players.ID_BY_KEY} AND kind = ?"
    if found := db.execute(f"{sql} AND {_SOUND}", (key, kind)).fetchone():
        return Rating(*found)
    return _start(player, db)


def _start(player: str, db: Connection) -> Rating:
    ages = db.execute("SELECT ages FROM players WHERE key = ?", (name_key(player),)).fetchone()
    return Rating.start(ages[0] if ages else "")
