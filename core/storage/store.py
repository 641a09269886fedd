"""The store: one SQLite file, whose troubles are told to the user and never stop play."""

import logging
import sqlite3
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar

from core.errors import UserError
from core.i18n import Phrase, Translator
from core.storage import database, paths

_ = Translator("storage")
_log = logging.getLogger(__name__)

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], T]

FILE_NAME = "ingenio.sqlite3"

# Seconds to wait for another program's lock. Only opening and closing have no window to freeze.
_WAIT_UNSEEN, _WAIT_CHANGE, _WAIT_AUTOSAVE = 2.0, 0.25, 0.05
_SECONDS_BETWEEN_REPAIRS = 30  # a repair reads the whole file, which is too slow for every move

_REPAIRED = _.later("The saved data was damaged. {found} The damaged file is kept as “{name}”.")
_NOT_REPAIRED = _.later(
    "The saved data is damaged. {found} The file cannot be repaired now, so it is left as it is."
)
_NEWER = _.later(
    "The saved data comes from a newer version of Ingenio and has been left untouched. You can "
    "play, but nothing will be saved."
)
_UNWRITABLE = _.later(
    "Ingenio cannot write to “{name}”: the disk may be full or read-only. You can play, but "
    "nothing will be saved."
)
_BEHIND = _.later(
    "Your game could not be saved: the disk may be full or read-only. Keep playing; Ingenio will "
    "try again at every move."
)
_NO_ROOM = _.later(
    "Ingenio cannot write to “{name}”: the disk may be full. You can play, and your games will be "
    "saved if room is made before you close Ingenio."
)
_LOCKED = _.later(
    "The saved data is locked by another program or Ingenio window. You can play, and your games "
    "will be saved if it is released before you close Ingenio."
)


class StoreError(UserError):
    """The store could not be read or changed; nothing in it was altered."""


class Store:
    """Opening never fails: where the file is unusable, a copy in memory stands in and says so.

    If the file is only full or locked, what `keep` is given meanwhile is written to it later.
    The store may be used from any thread.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or paths.home()
        self.file = self.folder / FILE_NAME
        self.persistent = True
        """False while a copy in memory stands in for the file."""
        self.notices: list[Phrase] = []
        """What the user has to be told about the store, oldest first."""
        self.on_notice: Callable[[Phrase], None] | None = None
        self._lock = threading.RLock()
        self._waiting: dict[str, Job[object]] = {}
        self._in_copy: set[str] = set()
        """The waiting jobs that have already been run on the copy in memory."""
        self._obstacle: Exception | None = None
        """What keeps the file from being opened, if it may pass."""
        self._copy_is_whole = True
        self._next_repair = 0.0
        self._warning: Phrase | None = None
        """The warning that saving is behind, until it has caught up."""
        self._told: set[str] = set()
        self._in_use = False
        self._inode = 0
        self._open(_WAIT_UNSEEN)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    @property
    def whole(self) -> bool:
        """Whether reading gives all that was saved and all that has been played since."""
        with self._lock:
            return self._copy_is_whole and self._in_copy >= self._waiting.keys()

    def close(self) -> None:
        """Try once more to write whatever is waiting, and let go of the file."""
        with self._lock:
            if self._waiting:
                self._next_repair = 0.0
                self._flush(_WAIT_UNSEEN)
            self._waiting.clear()
            self._obstacle = None
            self._db.close()

    def tell(self, notice: Phrase) -> None:
        """Pass a notice on to the user."""
        self.notices.append(notice)
        if self.on_notice:
            self.on_notice(notice)

    def query(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        """Return the rows of one statement."""
        return self.use(lambda db: db.execute(sql, parameters).fetchall())

    def change(self, job: Job[T]) -> T:
        """Run `job` in one transaction, or raise `StoreError`. For changes a user asked for."""

        def on_the_file(db: sqlite3.Connection) -> T:
            if self._obstacle:  # made on the copy alone, the change would be lost on catching up
                raise StoreError(_reason(self._obstacle))
            return job(db)

        with self._lock:
            self._flush(0)
            return self._transact(on_the_file, _WAIT_CHANGE)

    def keep(self, key: str, job: Job[object]) -> None:
        """Run `job` in one transaction, now or as soon as the disk allows. For autosave.

        A failure warns the user once and raises nothing. A job still waiting is replaced by a
        later one with the same `key`. A job that ran on the copy in memory runs again on the file.
        """
        with self._lock:
            self._waiting[key] = job
            self._in_copy.discard(key)
            self._flush(0 if self._warning else _WAIT_AUTOSAVE)

    def catch_up(self) -> None:
        """Write whatever is waiting, if that is possible now. It waits for no lock."""
        with self._lock:
            if self._waiting or self._obstacle:
                self._flush(0)

    def set_aside(self, key: str, job: Job[object], notice: Phrase) -> None:
        """Run a job that moves unreadable rows out of the way, and say so once for this `key`.

        Unlike `keep`, it may be called from another job, whose transaction it then joins.
        """
        with self._lock:
            if self._db.in_transaction:
                job(self._db)
            else:
                self.keep(f"unreadable/{key}", job)
            if key not in self._told:
                self._told.add(key)
                self.tell(notice)

    def scrub(self) -> None:
        """Leave no trace of deleted rows in the file or its log, unless it is full or locked."""
        with suppress(StoreError):
            self.query("VACUUM")
            self.query("PRAGMA wal_checkpoint(TRUNCATE)")

    def repair(self) -> None:
        """Rebuild the store from what can be read of it, for damage that no query has met."""
        with self._lock:
            if self.persistent:
                self._db.close()
                self._open(_WAIT_CHANGE, damaged=True)

    def use(self, job: Job[T]) -> T:
        """Run `job` on the connection. If it runs into damage, recover and run it again."""
        with self._lock:
            if self._in_use:  # called by a job, which has to be run again from its start
                return job(self._db)
            try:
                try:
                    return self._run(job)
                except sqlite3.DatabaseError as error:
                    if not (database.is_damage(error) and self.persistent):
                        raise
                    _log.warning("the store is damaged: %s", error)
                self.repair()
                return self._run(job)
            except sqlite3.DatabaseError as error:
                if not (isinstance(error, sqlite3.OperationalError) or database.is_damage(error)):
                    raise
                if not self._warning:
                    _log.warning("the store failed: %s", error)
                raise StoreError(_reason(error)) from error

    def _run(self, job: Job[T]) -> T:
        self._in_use = True
        try:
            return job(self._db)
        finally:
            self._in_use = False

    def _transact(self, job: Job[T], wait: float) -> T:
        def transaction(db: sqlite3.Connection) -> T:
            with db:
                database.begin(db, wait)
                return job(db)

        return self.use(transaction)

    def _flush(self, wait: float) -> None:
        if self._in_use:
            return
        self._return_to_file(wait)
        for key in [key for key in self._waiting if key not in self._in_copy]:
            try:
                self._transact(self._waiting[key], wait)
            except StoreError as error:
                self._warn(_LOCKED if database.is_locked(error.__cause__ or error) else _BEHIND)
                return
            except Exception:
                del self._waiting[key]  # a faulty job must not hold back the others
                raise
            if self._obstacle:
                self._in_copy.add(key)
            else:
                del self._waiting[key]
        if not self._obstacle:
            self._warning = None

    def _warn(self, warning: Phrase) -> None:
        if warning is not self._warning:
            self._warning = warning
            self.tell(partial(warning, name=self.folder))

    def _open(self, wait: float, damaged: bool = False) -> None:
        try:
            self._connect(wait, damaged)
        except database.NewerError:
            self._db, self.persistent, self._copy_is_whole = database.open_memory(), False, False
            self.tell(_NEWER)
        except (sqlite3.Error, OSError) as error:
            _log.warning("cannot open the store: %s", error)
            self._db, self.persistent = self._copy(damaged), False
            if database.is_read_only(error):
                self.tell(partial(_UNWRITABLE, name=self.folder))
            else:
                self._obstacle = error
                self._warn(_LOCKED if database.is_locked(error) else _NO_ROOM)

    def _connect(self, wait: float, damaged: bool = False) -> None:
        """Open the file, repairing it first if it is damaged."""
        if not damaged:
            try:
                db = database.open_file(self.file, wait, thorough=not self._copy_is_whole)
            except sqlite3.DatabaseError as error:
                if not database.is_damage(error):
                    raise
                _log.warning("the store is damaged: %s", error)
                damaged = True
        if damaged:
            from core.storage import _recovery

            self._next_repair = time.monotonic() + _SECONDS_BETWEEN_REPAIRS
            aside, report = _recovery.repair(self.file, wait)
            self.tell(lambda: _REPAIRED(found=_recovery.describe(report), name=aside))
            self._next_repair = 0.0
            db = database.open_file(self.file, wait)
        self._db, self._inode = db, self.file.stat().st_ino

    def _copy(self, damaged: bool) -> sqlite3.Connection:
        """Return, in memory, as much of the file as can be read."""
        from core.storage import _recovery, _salvage

        try:
            if not (self.file.exists() and self.file.stat().st_size):
                return database.open_memory()
            if not damaged:
                with suppress(sqlite3.DatabaseError):
                    return database.copy_of(self.file)
            db, report = _salvage.salvage(database.image(self.file))
            self._copy_is_whole = not report.lost
            self.tell(lambda: _NOT_REPAIRED(found=_recovery.describe(report)))
        except (sqlite3.Error, OSError, database.NewerError):
            db, self._copy_is_whole = database.open_memory(), False
        return db

    def _return_to_file(self, wait: float) -> None:
        """Leave the copy in memory, or a file that another window has replaced, if possible."""
        if self._obstacle and time.monotonic() >= self._next_repair:
            copy = self._db
            with suppress(sqlite3.Error, OSError, database.NewerError):
                self._connect(wait)
                copy.close()
                self.persistent, self._copy_is_whole, self._obstacle = True, True, None
                self._in_copy.clear()
        elif self.persistent:
            with suppress(OSError):
                if self.file.stat().st_ino != self._inode:
                    self._db.close()
                    self._open(_WAIT_CHANGE)


def _reason(error: Exception) -> str:
    code = database.error_code(error)
    if database.is_locked(error):
        reason = _("it is locked by another program or Ingenio window")
    elif code == sqlite3.SQLITE_FULL:
        reason = _("the disk is full")
    elif code == sqlite3.SQLITE_READONLY:
        reason = _("the disk is read-only")
    elif code == sqlite3.SQLITE_IOERR or isinstance(error, OSError):
        reason = _("the disk may be full or faulty")
    else:
        reason = str(error)
    return _("The saved data could not be used: {reason}. Nothing was changed.", reason=reason)
