"""The people who have played on this machine, and what games remember about each."""

import time
from collections.abc import Iterable
from sqlite3 import Connection

from core.errors import UserError
from core.i18n import Translator
from core.play.names import clean_name, name_key
from core.storage import finished, pictures, saves
from core.storage.store import Store

_ = Translator("storage")

ID_BY_KEY = "(SELECT id FROM players WHERE key = ?)"
"""SQL for a player's row, given the `name_key` as a parameter."""


def identify(db: Connection, name: str) -> int:
    """Return a player's row, adding the player if new."""
    key = name_key(name)
    sql = "INSERT OR IGNORE INTO players (name, key, seen_at) VALUES (?, ?, ?)"
    db.execute(sql, (name, key, time.time()))
    return int(db.execute(f"SELECT {ID_BY_KEY}", (key,)).fetchone()[0])


def greet(db: Connection, players: Iterable[str]) -> None:
    """Note that these players have just sat down."""
    now = time.time()
    for name in players:
        db.execute("UPDATE players SET seen_at = ? WHERE id = ?", (now, identify(db, name)))


def names(store: Store) -> list[str]:
    """Return every player, the most recent first."""
    return [name for (name,) in store.query("SELECT name FROM players ORDER BY seen_at DESC, id")]


def rename(store: Store, old: str, new: str) -> str:
    """Rename a player and return the name as stored. Raises `UserError` if it is taken."""
    new = clean_name(new)
    old_key, new_key = name_key(old), name_key(new)

    def change(db: Connection) -> None:
        if new_key != old_key and db.execute(f"SELECT {ID_BY_KEY}", (new_key,)).fetchone()[0]:
            raise UserError(
                _("There is already a player called {name}. Merge the two instead.", name=new)
            )
        rename_within(db, old, new)

    store.change(change)
    return new


def rename_within(db: Connection, old: str, new: str) -> None:
    """Give a player a clean name that is free, as part of a larger change."""
    sql = "UPDATE players SET name = ?, key = ? WHERE key = ?"
    db.execute(sql, (new, name_key(new), name_key(old)))
    saves.rename_player(db, name_key(old), new)


def merge(store: Store, source: str, target: str) -> None:
    """Give everything of `source` to `target`, and remove `source`.

    Raises `UserError` while the two have a game in progress against each other.
    """

    def change(db: Connection) -> None:
        old, new = identify(db, source), identify(db, target)
        if old == new:
            return
        if saves.play_together(db, name_key(source), name_key(target)):
            raise UserError(
                _(
                    "{one} and {other} have a game in progress against each other. Finish it or "
                    "start another, and then merge them.",
                    one=source,
                    other=target,
                )
            )
        # Where both have a rating, the one that rests on more answers stays.
        db.execute(
            "DELETE FROM ratings WHERE player_id = ? AND answers < (SELECT other.answers "
            "FROM ratings AS other WHERE other.player_id = ? AND other.kind = ratings.kind)",
            (new, old),
        )
        for table in ("results", "marks", "ratings", "answers", "dailies"):
            sql = f"UPDATE OR IGNORE {table} SET player_id = ? WHERE player_id = ?"
            db.execute(sql, (new, old))
        db.execute("UPDATE results SET rival_id = ? WHERE rival_id = ?", (new, old))
        db.execute(
            "UPDATE players SET ages = (SELECT ages FROM players WHERE id = ?) "
            "WHERE id = ? AND ages = ''",
            (old, new),
        )
        db.execute("DELETE FROM players WHERE id = ?", (old,))
        saves.rename_player(db, name_key(source), target)

    store.change(change)


def delete(store: Store, name: str) -> None:
    """Remove a player with all that is theirs. Their rivals keep their own."""

    def change(db: Connection) -> None:
        db.execute("DELETE FROM players WHERE key = ?", (name_key(name),))
        saves.drop_player(db, name_key(name))
        finished.drop_unclaimed(db)
        pictures.sweep(db)

    store.change(change)


def marks(store: Store, name: str, topic: str) -> set[str]:
    """Return what is marked for a player under a topic, such as the questions already asked."""
    sql = f"SELECT item FROM marks WHERE player_id = {ID_BY_KEY} AND topic = ?"
    return {item for (item,) in store.query(sql, (name_key(name), topic))}


def has_mark(store: Store, name: str, topic: str, item: str) -> bool:
    """Return whether one item is marked, without reading the rest of its topic."""
    sql = f"SELECT 1 FROM marks WHERE player_id = {ID_BY_KEY} AND topic = ? AND item = ?"
    return bool(store.query(sql, (name_key(name), topic, item)))


def mark(
    store: Store, name: str, topic: str, add: Iterable[str] = (), remove: Iterable[str] = ()
) -> None:
    """Remove and then add marks, as autosave does. Marks follow a renamed or merged player."""
    added, removed = list(add), list(remove)

    def change(db: Connection) -> None:
        player = identify(db, name)
        db.executemany(
            "DELETE FROM marks WHERE player_id = ? AND topic = ? AND item = ?",
            ((player, topic, item) for item in removed),
        )
        db.executemany(
            "INSERT OR IGNORE INTO marks VALUES (?, ?, ?)",
            ((player, topic, item) for item in added),
        )

    store.keep(f"marks/{id(change)}", change)
