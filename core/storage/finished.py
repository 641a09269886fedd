"""The moves of finished games, so that each can be looked at again.

The players' names are left out and come from the game's results, which follow every change of name.
"""

import json
import zlib
from sqlite3 import Connection
from typing import Any

from core.play.names import default_name
from core.storage.saves import Save
from core.storage.store import Store


def keep(db: Connection, token: str, save: Save) -> None:
    """Keep a game whose results are recorded. One played by teams alone has none."""
    names, teams = save.setup["players"], save.setup.get("teams", ())
    unnamed = [name if seat in teams else "" for seat, name in enumerate(names)]
    content = [{**save.setup, "players": unnamed}, save.log, save.elapsed_ms]
    if "" in unnamed:
        db.execute(
            "INSERT OR IGNORE INTO finished (token, game) VALUES (?, ?)",
            (token, zlib.compress(json.dumps(content).encode())),
        )


def load(store: Store, token: str) -> tuple[dict[str, Any], list[dict[str, Any]], int]:
    """Return a game's setup, log and clock. Raises `ValueError` if it is missing or damaged."""
    try:
        [(packed,)] = store.query("SELECT game FROM finished WHERE token = ?", (token,))
        setup, log, elapsed_ms = json.loads(zlib.decompress(packed))
    except (TypeError, zlib.error) as error:
        raise ValueError("the game is damaged") from error
    sql = "SELECT seat, name FROM results JOIN players ON players.id = player_id WHERE token = ?"
    names = dict(store.query(sql, (token,)))
    setup["players"] = [
        team or names.get(seat) or default_name(seat) for seat, team in enumerate(setup["players"])
    ]
    return setup, log, elapsed_ms


def drop_unclaimed(db: Connection) -> None:
    """Delete the games of which no player is left."""
    db.execute("DELETE FROM finished WHERE token NOT IN (SELECT token FROM results)")
