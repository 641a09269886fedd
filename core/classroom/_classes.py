"""Classes and their pupils, who are kept apart from the family's players."""

import json
from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple

from core.classroom._rows import read_plan
from core.errors import UserError
from core.i18n import Translator
from core.play.names import clean_name
from core.play.rating import LEVELS, Rating
from core.storage import pictures
from core.storage.store import Store

_ = Translator("lessons")

MOST_PUPILS = 450
"""In a class or a lesson. Each holds a socket, and on Windows the server can watch 512."""
LONGEST_NAME = 60
"""Class lists have two names and two surnames."""

_RATED_ANSWERS = """
    SELECT pupil_id, plan, seats.level, is_right FROM lesson_answers
    JOIN seats ON seats.id = seat_id JOIN lessons ON lessons.id = lesson_id
    WHERE class_id = ? AND pupil_id IS NOT NULL AND seats.level BETWEEN 1 AND 10
    ORDER BY lesson_answers.id
"""


class Class(NamedTuple):
    id: int
    name: str
    pupils: int


class Pupil(NamedTuple):
    id: int | None
    """None for one that is yet to be saved."""
    name: str
    level: int | None = None
    """Set by the teacher. With None, the pupil's answers decide."""


class Classes:
    """Each change is whole or not at all, and raises `UserError` if it cannot be made."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> list[Class]:
        """Return the classes, oldest first."""
        rows = self._store.query(
            "SELECT id, name, (SELECT count(*) FROM pupils WHERE class_id = classes.id) "
            "FROM classes ORDER BY id"
        )
        return [Class(class_id, str(name), size) for class_id, name, size in rows]

    def pupils(self, class_id: int | None) -> list[Pupil]:
        """Return a class list, in the order in which it was written."""
        rows = self._store.query(
            "SELECT id, name, level FROM pupils WHERE class_id = ? ORDER BY id", (class_id,)
        )
        return [Pupil(row[0], str(row[1]), row[2] if row[2] in LEVELS else None) for row in rows]

    def save(self, class_id: int | None, name: str, pupils: Sequence[Pupil]) -> int:
        """Make or change a class, and return its id. A pupil left out goes, with their results."""
        if not name.strip():
            raise UserError(_("Give the class a name."))
        if len(pupils) > MOST_PUPILS:
            raise UserError(_("A class can have up to {n} pupils.", n=MOST_PUPILS))
        name = tidy_name(name)
        pupils = [pupil._replace(name=tidy_name(pupil.name)) for pupil in pupils]

        def job(db: Connection) -> int:
            saved = class_id
            if saved is None:
                saved = db.execute("INSERT INTO classes (name) VALUES (?)", (name,)).lastrowid
            elif not db.execute("UPDATE classes SET name = ? WHERE id = ?", (name, saved)).rowcount:
                raise UserError(_("This class has been deleted, perhaps in another window."))
            kept = json.dumps([pupil.id for pupil in pupils if pupil.id])
            db.execute(
                "DELETE FROM pupils WHERE class_id = ? "
                "AND id NOT IN (SELECT value FROM json_each(?))",
                (saved, kept),
            )
            for pupil in pupils:
                if pupil.id is None:
                    insert = "INSERT INTO pupils (class_id, name, level) VALUES (?, ?, ?)"
                    db.execute(insert, (saved, pupil.name, pupil.level))
                else:
                    rename_pupil(db, pupil.id, pupil.name)
                    db.execute("UPDATE pupils SET level = ? WHERE id = ?", (pupil.level, pupil.id))
            assert saved is not None
            return saved

        gone = {each.id for each in self.pupils(class_id)} - {each.id for each in pupils}
        saved = self._store.change(job)
        if gone:
            self._store.scrub()
        return saved

    def delete(self, class_id: int) -> None:
        """Delete a class with its pupils, lessons and results."""

        def job(db: Connection) -> None:
            db.execute("DELETE FROM classes WHERE id = ?", (class_id,))
            pictures.sweep(db)

        self._store.change(job)
        self._store.scrub()

    def levels(self, class_id: int | None, kind: str) -> dict[int, int]:
        """Return, by pupil id, the level in a kind of puzzle of each pupil who has one.

        It is worked out from the answers, so deleting a lesson takes its effect away too.
        """
        ratings: dict[int, Rating] = {}
        for pupil_id, text, level, right in self._store.query(_RATED_ANSWERS, (class_id,)):
            if (plan := read_plan(text)) and plan.rated and plan.kind == kind:
                ratings[pupil_id] = ratings.get(pupil_id, Rating(level)).after(level, bool(right))
        fixed = {p.id: p.level for p in self.pupils(class_id) if p.id and p.level}
        return {pupil_id: rating.level for pupil_id, rating in ratings.items()} | fixed


def tidy_name(name: str) -> str:
    """Return the name of a pupil, team or class. Raises `UserError` if it is empty or too long."""
    return clean_name(name, LONGEST_NAME)


def rename_pupil(db: Connection, pupil_id: int, name: str) -> None:
    """Change a name on the class list and in every lesson."""
    db.execute("UPDATE pupils SET name = ? WHERE id = ?", (name, pupil_id))
    db.execute("UPDATE seats SET name = ? WHERE pupil_id = ?", (name, pupil_id))
