"""Opening the store's file, and rescuing it when it is damaged."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from core.storage import schema

_BUSY_SECONDS = 2.0
# Checking reads the whole file. A larger one would slow the start, so damage to it is dealt with
# when a query runs into it.
_CHECKED_BYTES = 4_000_000
_HEADER = b"SQLite format 3\0"
_COMPANIONS = ("", "-wal", "-shm", "-journal")


class DamagedError(sqlite3.DatabaseError):
    """The file is not a sound Ingenio store."""


class NewerError(Exception):
    """The file was written by a later version of Ingenio."""


def error_code(error: BaseException) -> int | None:
    """Return SQLite's primary result code for an error."""
    code: int | None = getattr(error, "sqlite_errorcode", None)
    return None if code is None else code & 0xFF


def is_damage(error: BaseException) -> bool:
    """Tell a damaged file from a full, locked or read-only one."""
    damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    # Text that is not UTF-8 is noticed by Python, so that error has no code of SQLite's.
    garbled = isinstance(error, sqlite3.OperationalError) and error_code(error) is None
    return isinstance(error, DamagedError) or garbled or error_code(error) in damage


def connect(target: str) -> sqlite3.Connection:
    """Connect to a file URI or ``:memory:``, with transactions left to the caller."""
    db = sqlite3.connect(
        target, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=True
    )
    db.execute("PRAGMA foreign_keys = ON")
    return db


def read_only(file: Path) -> sqlite3.Connection:
    """Connect without changing the file."""
    return connect(f"{file.absolute().as_uri()}?mode=ro")


def check(db: sqlite3.Connection, thorough: bool) -> None:
    """Raise `NewerError` or `DamagedError` unless this is an empty or usable store."""
    with db:
        db.execute("BEGIN")  # one view, even while another window is creating the tables
        names = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
        version = schema.version_of(db)
        if version > schema.VERSION:
            raise NewerError
        if names and not (version > 0 and schema.is_ours(db)):
            raise DamagedError("not an Ingenio store")
        if version == schema.VERSION:
            with closing(open_memory()) as sound:
                if _columns(db) != _columns(sound):
                    raise DamagedError("a table or a column is missing")
        if thorough and db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise DamagedError("the integrity check failed")


def open_file(file: Path) -> sqlite3.Connection:
    """Open the store for writing, creating or migrating it as needed."""
    file.parent.mkdir(parents=True, exist_ok=True)
    if file.exists():
        # SQLite would open it all the same, and leave read-only companions beside it.
        if not os.access(file, os.W_OK, effective_ids=os.access in os.supports_effective_ids):
            raise PermissionError(f"{file} is read-only")
        with closing(read_only(file)) as probe:
            try:
                check(probe, thorough=file.stat().st_size <= _CHECKED_BYTES)
            except UnicodeDecodeError as error:  # SQLite quoting a garbled schema
                raise DamagedError("the schema is garbled") from error
            except sqlite3.OperationalError as error:
                if error_code(error) in (None, sqlite3.SQLITE_ERROR):
                    raise DamagedError(str(error)) from error
                if error.sqlite_errorcode != sqlite3.SQLITE_READONLY_ROLLBACK:
                    raise  # else it was killed while being created, which the writer undoes
    db = connect(file.absolute().as_uri())
    try:
        _use_write_ahead_log(db)
        schema.migrate(db)
    except BaseException:
        db.close()
        raise
    return db


def open_memory(source: Path | None = None) -> sqlite3.Connection:
    """Return a store that lasts until the app closes: a copy of `source` if that can be read."""
    if source is not None:
        with suppress(OSError, sqlite3.Error, NewerError, UnicodeDecodeError):
            return copy_of(source)
    db = connect(":memory:")
    schema.migrate(db)
    return db


def copy_of(source: Path) -> sqlite3.Connection:
    """Return a checked and migrated copy of a store file in memory, without touching the file."""
    import shutil
    import tempfile

    with source.open("rb") as file:
        if file.read(len(_HEADER)) != _HEADER:
            raise DamagedError("not a database")
    # Reading a write-ahead log takes a writable folder, so the files are read from a copy.
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        shutil.copyfile(source, copy)
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{source}-wal", f"{copy}-wal")
        with closing(connect(copy.as_uri())) as original:
            check(original, thorough=True)
            if not schema.is_ours(original):
                raise DamagedError("an empty database")
            db = connect(":memory:")
            original.backup(db)
    schema.migrate(db)
    return db


def unused_name(file: Path, label: str) -> Path:
    """Return a name beside `file`, with `label` in it, that no file has."""
    name, copies = file.with_stem(f"{file.stem}-{label}"), 1
    while name.exists():
        copies += 1
        name = file.with_stem(f"{file.stem}-{label}-{copies}")
    return name


def set_aside(file: Path) -> Path:
    """Rename a damaged store and its companions, and return the new name."""
    aside = unused_name(file, f"damaged-{time.strftime('%Y%m%d')}")
    for suffix in _COMPANIONS:
        with suppress(FileNotFoundError):
            Path(f"{file}{suffix}").rename(f"{aside}{suffix}")
    return aside


def salvage(damaged: Path, db: sqlite3.Connection) -> None:
    """Copy into a new store each table's rows, as far as the damaged one can be read."""
    unreadable = (sqlite3.Error, UnicodeDecodeError)
    with suppress(*unreadable), closing(read_only(damaged)) as source, db:
        if not schema.is_ours(source) or schema.version_of(source) != schema.VERSION:
            return
        source.text_factory = lambda text: text.decode("utf-8", "replace")
        db.execute("BEGIN IMMEDIATE")
        for table in schema.TABLES:
            with suppress(*unreadable):
                for row in source.execute(f"SELECT * FROM {table} NOT INDEXED"):
                    with suppress(sqlite3.IntegrityError):
                        db.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})", row)


def _columns(db: sqlite3.Connection) -> list[list[str]]:
    return [[row[1] for row in db.execute(f"PRAGMA table_info({name})")] for name in schema.TABLES]


def _use_write_ahead_log(db: sqlite3.Connection) -> None:
    """With this log a commit survives a killed process without waiting for the disk."""
    deadline = time.monotonic() + _BUSY_SECONDS
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            # SQLite does not wait for this lock, which two windows starting together both want.
            if error_code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    db.execute("PRAGMA synchronous = NORMAL")
