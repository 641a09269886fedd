"""Puts what was salvaged in the place of a damaged store, and words what was lost."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from core import formats
from core.i18n import Translator
from core.storage import _pages, database
from core.storage._salvage import Report, salvage

_ = Translator("storage")

_CONTENTS = {
    "results": _.later("results of finished games"),
    "players": _.later("players"),
    "saves": _.later("games in progress"),
    "moves": _.later("moves of games in progress"),
    "ratings": _.later("players' levels"),
    "answers": _.later("answers to puzzles"),
    "dailies": _.later("days of the daily five"),
    "finished": _.later("moves of finished games"),
    "shelves": _.later("questions, lists and settings"),
    "pictures": _.later("pictures of questions"),
    "classes": _.later("classes"),
    "pupils": _.later("pupils"),
    "lessons": _.later("lessons"),
    "lesson_puzzles": _.later("questions of lessons"),
    "seats": _.later("pupils' places in lessons"),
    "lesson_answers": _.later("pupils' answers"),
}
_OTHER = _.later("other data")


def repair(file: Path, wait: float) -> tuple[Path, Report]:
    """Make a damaged store sound. Returns where the damaged file is kept, and what was found.

    If that cannot be done whole, this raises `sqlite3.Error` or `OSError` and changes nothing.
    """
    try:
        return _rewrite(file, wait)
    except sqlite3.DatabaseError as error:
        # Read-only is what SQLite answers when the two files' pages differ in size.
        if not database.is_damage(error) and database.error_code(error) != sqlite3.SQLITE_READONLY:
            raise
    return _replace(file)


def describe(report: Report) -> str:
    """Return what was recovered and what was lost, in sentences."""
    if report.lost and not any(report.recovered.values()):
        return _("Nothing in it could be read.")
    known: dict[str, int] = {}
    unknown: dict[str, None] = {}
    for table in sorted(report.lost, key=[*_CONTENTS, *report.lost].index):
        name = _CONTENTS.get(table, _OTHER)()
        if (count := report.lost[table]) is None:
            unknown[name] = None
        else:
            known[name] = known.get(name, 0) + count
    results = formats.number(report.recovered.get("results", 0))
    sentences = [_("Results of finished games recovered: {n}.", n=results)]
    if known:
        counted = (f"{name} ({formats.number(count)})" for name, count in known.items())
        sentences.append(_("Lost: {things}.", things="; ".join(counted)))
    if list(report.lost.values()).count(None) == len(report.recovered):
        sentences.append(_("It is unknown how much was lost, if anything."))
    elif unknown:
        things = "; ".join(unknown)
        sentences.append(_("It is unknown how many of these were lost: {things}.", things=things))
    if not report.lost:
        sentences.append(_("Nothing was lost."))
    if report.renamed:
        sentences.append(
            _.plural(
                "{n} player's name had to be rebuilt; check it in Records.",
                "{n} players' names had to be rebuilt; check them in Records.",
                report.renamed,
            )
        )
    return " ".join(sentences)


def _rewrite(file: Path, wait: float) -> tuple[Path, Report]:
    """Copy the damaged file, and then write over it in one transaction.

    Another window may have it open. Renaming it would then fail on Windows, and elsewhere would
    leave that window saving into the damaged file.
    """
    # `raw` is closed last: on POSIX, closing any handle on a file drops SQLite's locks on it.
    with file.open("rb") as raw, closing(database.connect(database.uri(file), wait)) as db:
        db.execute("PRAGMA writable_schema = ON")  # or SQLite refuses a file that was cut short
        db.execute("BEGIN IMMEDIATE")  # so that no other window writes while it is being read
        if database.is_newer(db):
            raise database.NewerError
        content, log = raw.read(), _pages.read_log(file)
        aside = database.unused_name(file, f"damaged-{time.strftime('%Y%m%d')}")
        copies = {aside: content, Path(f"{aside}-wal"): log}
        try:
            for path, data in copies.items():
                if data:
                    _write_to_disk(path, data)
            sound, report = salvage(_pages.with_log(content, log))
            with closing(sound):
                db.execute("ROLLBACK")
                database.copy_over(sound, db)
        except (sqlite3.Error, OSError):
            for path in copies:
                path.unlink(missing_ok=True)
            raise
    return aside, report


def _replace(file: Path) -> tuple[Path, Report]:
    """Swap in a new file, for one whose header is too damaged for SQLite to write to it."""
    scratch = file.with_name(f".ingenio-{os.urandom(6).hex()}.part")
    sound, report = salvage(database.image(file))
    try:
        with closing(sound):
            _write_to_disk(scratch, sound.serialize())
        aside = database.set_aside(file)
        scratch.replace(file)
    finally:
        with suppress(OSError):
            scratch.unlink()
    return aside, report


def _write_to_disk(path: Path, data: bytes) -> None:
    with path.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
