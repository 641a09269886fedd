"""Backing up and restoring everything in the store. A backup is a store file."""

import errno
import sqlite3
import time
from contextlib import ExitStack, closing
from pathlib import Path

from core.errors import UserError
from core.i18n import Translator
from core.reading.text import os_reason
from core.storage import database, schema
from core.storage.store import Store
from core.writing import replacing

_ = Translator("storage")


def back_up(store: Store, path: Path) -> str:
    """Write a copy of the store that has been checked, so that it can be restored.

    Returns a warning if the copy lacks anything, and otherwise an empty string. Raises `UserError`
    if it cannot be written.
    """
    _refuse_own_file(store, path)
    store.catch_up()
    told = len(store.notices)
    try:
        whole = _write_checked(store, path)
    except database.DamagedError:
        store.repair()
        try:
            whole = _write_checked(store, path)
        except database.DamagedError as error:
            raise UserError(_("The saved data is damaged, so no backup was made.")) from error
    if store.notices[told:]:
        return _("The saved data was damaged, so the backup has what could be recovered.")
    if not whole:
        return _("The backup is incomplete: it lacks what Ingenio could not read or save.")
    return ""


def restore(store: Store, path: Path) -> Path | None:
    """Replace everything with a backup's contents, and return where the old data was kept.

    A file that is not a sound backup raises `UserError` and changes nothing.
    """
    _refuse_own_file(store, path)
    with closing(_read(path)) as source:
        kept = None
        store.catch_up()
        if store.persistent:
            kept = database.unused_name(store.file, f"before-restore-{time.strftime('%Y%m%d')}")
            back_up(store, kept)

        def replace_all(db: sqlite3.Connection) -> None:
            for table in reversed(schema.TABLES):
                db.execute(f"DELETE FROM {table}")
            for table in schema.TABLES:
                rows = source.execute(f"SELECT * FROM {table}")
                marks = ",".join("?" * len(rows.description))
                db.executemany(f"INSERT INTO {table} VALUES ({marks})", rows)

        store.change(replace_all)
    return kept


def _write_checked(store: Store, path: Path) -> bool:
    """Write a backup and return whether it is whole, or raise `DamagedError` and write none."""

    def copy_all(db: sqlite3.Connection) -> bool:
        database.copy_over(db, copy)
        return store.whole

    with replacing(path) as scratch:
        scratch.touch()  # so that a missing or read-only folder is reported as such
        with closing(database.connect(database.uri(scratch))) as copy:
            whole = store.use(copy_all)
            try:
                copy.execute("PRAGMA journal_mode = DELETE")  # one file, which opens from anywhere
                database.check(copy, thorough=False)
                database.check_rows(copy)
            except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
                if isinstance(error, UnicodeDecodeError) or database.is_damage(error):
                    raise database.DamagedError(str(error)) from error
                raise OSError(errno.EIO, str(error)) from error
    return whole


def _refuse_own_file(store: Store, path: Path) -> None:
    if path.resolve() == store.file.resolve():
        raise UserError(_("That is the file that Ingenio is using. Choose another name."))


def _read(path: Path) -> sqlite3.Connection:
    """Return a backup, checked and migrated, in memory."""
    try:
        with ExitStack() as on_error:
            source = on_error.enter_context(closing(database.copy_of(path)))
            database.check_rows(source)
            on_error.pop_all()
        return source
    except OSError as error:
        message = _("Cannot read “{name}”: {reason}.", name=path, reason=os_reason(error))
        raise UserError(message) from error
    except database.NewerError as error:
        raise UserError(_("That backup comes from a newer version of Ingenio.")) from error
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise UserError(_("That file is not an Ingenio backup, or it is damaged.")) from error
