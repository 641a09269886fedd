"""The pictures of users' questions, each stored once under its hash."""

import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from sqlite3 import Connection

from core.storage.store import Store, StoreError

_HASH = rb'"([0-9a-f]{32})\\*"'
# Rows are searched as bytes and never parsed, so one that is damaged still keeps its pictures.
_USERS = (
    ("shelves", "value"),
    ("moves", "entry"),
    ("saves", "setup"),
    ("lesson_puzzles", "puzzle"),
    ("lessons", "plan"),
)


def get(store: Store, name: str) -> bytes:
    """Return a picture as PNG or JPEG, or no bytes if it is gone, damaged or cannot be read."""
    from core.reading.images import hash_of

    with suppress(StoreError):
        sql = "SELECT data FROM pictures WHERE hash = ? AND typeof(data) = 'blob'"
        for (data,) in store.query(sql, (name,)):
            if hash_of(data) == name:
                return bytes(data)
    return b""


def put(db: Connection, name: str, data: bytes) -> None:
    """Keep or mend a picture, within the `Store.change` that stores what uses it."""
    db.execute(
        "INSERT INTO pictures (hash, data) VALUES (?, ?) "
        "ON CONFLICT (hash) DO UPDATE SET data = excluded.data WHERE data IS NOT excluded.data",
        (name, data),
    )


def sweep(db: Connection, dropped: Iterable[str] | None = None) -> None:
    """Delete the pictures that no bank, save, finished game or lesson uses.

    Call it last in the transaction that deletes any of those. Given the JSON texts that were
    `dropped`, it looks only for the pictures in them, which is quicker.
    """
    unused = dict(db.execute("SELECT CAST(hash AS BLOB), id FROM pictures"))
    if unused and dropped is not None:
        names = {name for text in dropped for name in re.findall(_HASH, text.encode())}
        unused = {name: unused[name] for name in names & unused.keys()}
    if not unused:
        return
    for text in _texts(db):
        for name in re.findall(_HASH, text):
            unused.pop(name, None)
        if not unused:
            return
    db.executemany("DELETE FROM pictures WHERE id = ?", ((row,) for row in unused.values()))


def _texts(db: Connection) -> Iterator[bytes]:
    """Yield all that may name a picture, the costliest last."""
    for table, column in _USERS:
        sql = f"SELECT CAST({column} AS BLOB) FROM {table} WHERE instr({column}, 'picture')"
        with closing(db.execute(sql)) as rows:
            yield from (text for (text,) in rows)
    with closing(db.execute("SELECT CAST(game AS BLOB) FROM finished ORDER BY rowid DESC")) as rows:
        for (packed,) in rows:
            with suppress(zlib.error, TypeError):
                if b"picture" in (text := zlib.decompress(packed)):
                    yield text
