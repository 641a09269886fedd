"""A lock file for each open lesson, which keeps other windows and commands out.

A killed program's file stays, unlocked, so the next window knows to resume its lesson. The window
reads this at launch, so it imports nothing of the lessons.
"""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path

from core.errors import UserError
from core.i18n import Translator
from core.storage import database

_ = Translator("lessons")

_PREFIX, _SUFFIX = "lesson-", ".lock"


class Lock:
    """Holds a lesson until `close`, or raises `UserError` if another has it.

    The file is an empty database, as SQLite locks alike on every system. Where it cannot be
    written, the lesson goes on with no lock.
    """

    def __init__(self, folder: Path, lesson_id: int) -> None:
        self._file = _file(folder, lesson_id)
        self._db: sqlite3.Connection | None = None
        try:
            self._db = sqlite3.connect(self._file, timeout=0)
            self._db.execute("PRAGMA journal_mode = OFF")
            self._db.execute("BEGIN EXCLUSIVE")
            os.utime(self._file)
        except (sqlite3.Error, OSError) as error:
            if self._db and database.is_locked(error):
                self._db.close()
                raise UserError(_("That lesson is open in another window or terminal.")) from None

    def close(self) -> None:
        if self._db:
            self._db.close()
            with suppress(OSError):
                self._file.unlink()


def found(folder: Path) -> dict[int, float]:
    """Return, by id, when each lesson that has a lock file was opened."""
    times = {}
    with suppress(OSError):
        for name in os.listdir(folder):
            if (
                name.startswith(_PREFIX)
                and (number := name[len(_PREFIX) : -len(_SUFFIX)]).isdecimal()
            ):
                times[int(number)] = _file(folder, int(number)).stat().st_mtime
    return times


def check_free(folder: Path, lesson_id: int) -> None:
    """Raise `UserError` if a window or a command has this lesson open."""
    Lock(folder, lesson_id).close()


def any_held(folder: Path) -> bool:
    """Return whether any window or command has a lesson open."""
    try:
        for lesson_id in found(folder):
            check_free(folder, lesson_id)
    except UserError:
        return True
    return False


def _file(folder: Path, lesson_id: int) -> Path:
    return folder / f"{_PREFIX}{lesson_id}{_SUFFIX}"
