"""Each player's rating in each kind of puzzle, and the answers that led to it."""

from sqlite3 import Connection

from core.play.game import Answered
from core.play.names import name_key
from core.play.rating import Rating
from core.storage import players
from core.storage.store import Store

_REMEMBERED = 100
"""How many of a player's latest puzzles at a level are kept from coming again."""
_SOUND = "typeof(value) = 'real' AND value BETWEEN 0 AND 11 AND answers BETWEEN 0 AND 1e9"


def of(store: Store, player: str, kind: str) -> Rating:
    """Return a rating; before the first answer, the one that the player's age band starts from."""
    return store.use(lambda db: _rating(db, player, kind))


def recent(store: Store, player: str, kind: str, level: int) -> list[str]:
    """Return the identities of a player's latest puzzles at a level, oldest first."""
    sql = (
        f"SELECT puzzle FROM answers WHERE player_id = {players.ID_BY_KEY} AND kind = ? "
        "AND level = ? ORDER BY id DESC LIMIT ?"
    )
    return [text for (text,) in store.query(sql, (name_key(player), kind, level, _REMEMBERED))][
        ::-1
    ]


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
    ages = db.execute("SELECT ages FROM players WHERE key = ?", (key,)).fetchone()
    return Rating.start(ages[0] if ages else "")
