"""Opening, checking and copying the store's file."""

import errno
import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from core.storage import schema

_BUSY_SECONDS = 2.0
# Checking reads the whole file. A larger one would slow the start, so damage to it is dealt with
# when a query runs into it.
_CHECKED_BYTES = 4_000_000
_HEADER = b"SQLite format 3\0"
_PAGE_BYTES = 4096
_VERSIONS = range(10_000)  # any other number in the header is damage, not a later format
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


def is_locked(error: BaseException) -> bool:
    """Return whether another program or window is holding the file."""
    sharing_violation = getattr(error, "winerror", None) in (32, 33)
    return sharing_violation or error_code(error) == sqlite3.SQLITE_BUSY


def is_read_only(error: BaseException) -> bool:
    """Tell a place that can never be written from one that is full or locked for now."""
    if isinstance(error, OSError):
        return error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) and not is_locked(error)
    return error_code(error) == sqlite3.SQLITE_READONLY


def uri(file: PurePath) -> str:
    """Return the URI of an absolute path as SQLite wants it, which is with no host.

    `Path.as_uri` puts the server of a Windows share in the place of the host.
    """
    path = quote(os.fsencode(file.as_posix()), safe="/:")
    return f"file://{path}" if path.startswith("/") else f"file:///{path}"


def connect(target: str, wait: float = _BUSY_SECONDS) -> sqlite3.Connection:
    """Connect to a file URI or ``:memory:``, with transactions left to the caller."""
    db = sqlite3.connect(
        target, timeout=wait, isolation_level=None, check_same_thread=False, uri=True
    )
    db.execute("PRAGMA foreign_keys = ON")
    return db


def read_only(file: Path, wait: float = _BUSY_SECONDS) -> sqlite3.Connection:
    """Connect without changing the file."""
    return connect(f"{uri(file.absolute())}?mode=ro", wait)


def begin(db: sqlite3.Connection, wait: float) -> None:
    """Start a transaction that writes, waiting at most `wait` seconds for another's to end."""
    db.execute(f"PRAGMA busy_timeout = {round(wait * 1000)}")
    try:
        db.execute("BEGIN IMMEDIATE")
    finally:
        db.execute(f"PRAGMA busy_timeout = {round(_BUSY_SECONDS * 1000)}")


def check(db: sqlite3.Connection, thorough: bool) -> None:
    """Raise `NewerError` or `DamagedError` unless this is an empty or usable store."""
    try:
        with db:
            db.execute("BEGIN")  # one view, even while another window is creating the tables
            _check(db, thorough)
    except UnicodeDecodeError as error:  # SQLite quoting a garbled schema
        raise DamagedError("the schema is garbled") from error
    except sqlite3.OperationalError as error:
        if error_code(error) in (None, sqlite3.SQLITE_ERROR):
            raise DamagedError(str(error)) from error
        raise


def is_newer(db: sqlite3.Connection) -> bool:
    """Return whether a file was written by a later version of Ingenio."""
    return schema.is_ours(db) and schema.version_of(db) in _VERSIONS[schema.VERSION + 1 :]


def check_rows(db: sqlite3.Connection) -> None:
    """Raise an error that `is_damage` unless every row could be copied into another store."""
    if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise DamagedError("the integrity check failed")
    if db.execute("PRAGMA foreign_key_check").fetchone():
        raise DamagedError("a row refers to one that is missing")
    for table in schema.TABLES:
        for _row in db.execute(f"SELECT * FROM {table}"):
            pass  # reading is what finds text that is not UTF-8


def open_file(
    file: Path, wait: float = _BUSY_SECONDS, thorough: bool = False
) -> sqlite3.Connection:
    """Open the store for writing, creating or migrating it as needed.

    A large file is checked page by page only if `thorough`.
    """
    file.parent.mkdir(parents=True, exist_ok=True)
    for path in (file.parent, file):
        # SQLite would open it all the same, and leave read-only companions beside it.
        effective = os.access in os.supports_effective_ids
        if path.exists() and not os.access(path, os.W_OK, effective_ids=effective):
            raise PermissionError(f"{path} is read-only")
    if file.exists():
        size = file.stat().st_size
        with closing(read_only(file, wait)) as probe:
            try:
                check(probe, thorough or size <= _CHECKED_BYTES)
                if size % _PAGE_BYTES and not _has_log(file):
                    raise DamagedError("cut short")  # SQLite would read zeros for what is missing
                _copy_if_older(probe, file)
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_READONLY_ROLLBACK:
                    raise  # else it was killed while being created, which the writer undoes
    db = connect(uri(file.absolute()), wait)
    try:
        _use_write_ahead_log(db, wait)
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


def image(file: Path) -> bytearray:
    """Return a store's bytes, with what is still in its write-ahead log.

    SQLite would need room and leave to write beside the file in order to read that log.
    """
    from core.storage import _pages

    return _pages.with_log(file.read_bytes(), _pages.read_log(file))


def copy_of(source: Path) -> sqlite3.Connection:
    """Return a checked and migrated copy of a store file in memory, writing nothing to disk."""
    with source.open("rb") as file:
        if file.read(len(_HEADER)) != _HEADER:
            raise DamagedError("not a database")
    content = image(source)
    content[18:20] = b"\1\1"  # marks it as having no write-ahead log, which memory cannot have
    db = connect(":memory:")
    try:
        db.deserialize(content)
        check(db, thorough=True)
        if not schema.is_ours(db) or len(content) % _PAGE_BYTES:
            raise DamagedError("empty or cut short")
        schema.migrate(db)
    except BaseException:
        db.close()
        raise
    return db


def copy_over(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Replace all of `target` with `source`, in one transaction."""

    def stop_if_locked(status: int, remaining: int, total: int) -> None:
        if status == sqlite3.SQLITE_BUSY:  # Python would try again for ever
            error = sqlite3.OperationalError("database is locked")
            error.sqlite_errorcode = status
            raise error

    source.backup(target, progress=stop_if_locked)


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
    """Fill a new store with every row that can be read in a damaged one."""
    from core.storage import _salvage

    with suppress(OSError, sqlite3.Error), closing(_salvage.salvage(image(damaged))[0]) as sound:
        copy_over(sound, db)


def _check(db: sqlite3.Connection, thorough: bool) -> None:
    if is_newer(db):
        raise NewerError
    names = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
    version = schema.version_of(db)
    if (names or version) and not (0 < version <= schema.VERSION and schema.is_ours(db)):
        raise DamagedError("not an Ingenio store")
    if version:
        with closing(connect(":memory:")) as sound:
            schema.migrate(sound, version)
            if _columns(db) != _columns(sound):
                raise DamagedError("a table or a column is missing")
    if thorough and db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise DamagedError("the integrity check failed")


def _copy_if_older(db: sqlite3.Connection, file: Path) -> None:
    """Keep a store that is about to be migrated, as an earlier release cannot open the result."""
    with db:
        db.execute("BEGIN")  # one view, even while another window is migrating it
        if 0 < (version := schema.version_of(db)) < schema.VERSION:
            kept = file.absolute().with_stem(f"{file.stem}-format-{version}")
            with closing(connect(uri(kept))) as copy:
                copy_over(db, copy)
                copy.execute("PRAGMA journal_mode = DELETE")


def _has_log(file: Path) -> bool:
    log = Path(f"{file}-wal")
    return log.exists() and log.stat().st_size > 0


def _columns(db: sqlite3.Connection) -> list[list[str]]:
    return [[row[1] for row in db.execute(f"PRAGMA table_info({name})")] for name in schema.TABLES]


def _use_write_ahead_log(db: sqlite3.Connection, wait: float) -> None:
    """With this log a commit survives a killed process without waiting for the disk."""
    deadline = time.monotonic() + wait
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
