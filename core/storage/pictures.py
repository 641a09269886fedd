"""The pictures of users' questions, each stored once under its hash."""

from sqlite3 import Connection

from core.storage.store import Store


def get(store: Store, name: str) -> bytes:
    """Return a picture as PNG or JPEG, or no bytes if it is gone or the store cannot be read."""
    rows = store.query("SELECT data FROM pictures WHERE hash = ?", (name,))
    return rows[0][0] if rows else b""


def put(db: Connection, name: str, data: bytes) -> None:
    """Keep a picture, within the `Store.change` that stores what uses it."""
    db.execute("INSERT OR IGNORE INTO pictures (hash, data) VALUES (?, ?)", (name, data))
