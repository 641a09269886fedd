"""A lock file for each open lesson. It keeps a second window out, and outlives a killed one.

The window reads this at launch, so it imports nothing of the lessons.
"""

import os
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from core.errors import UserError
from core.i18n import Translator

_ = Translator("classroom")

_PREFIX, _SUFFIX = "lesson-", ".lock"


def take(folder: Path, lesson_id: int) -> QLockFile:
    """Lock a lesson, or raise `UserError` if another window has it.

    Where no file can be written, the lesson goes on with no lock.
    """
    lock = QLockFile(str(_file(folder, lesson_id)))
    lock.setStaleLockTime(0)  # stale once its program has ended, and never by age
    if not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError:
        raise UserError(_("That lesson is open in another Ingenio window."))
    return lock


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
    """Raise `UserError` if a window has this lesson open."""
    take(folder, lesson_id).unlock()


def any_held(folder: Path) -> bool:
    """Return whether any window has a lesson open."""
    try:
        for lesson_id in found(folder):
            check_free(folder, lesson_id)
    except UserError:
        return True
    return False


def _file(folder: Path, lesson_id: int) -> Path:
    return folder / f"{_PREFIX}{lesson_id}{_SUFFIX}"
