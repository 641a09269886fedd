"""The banks of questions that users imported or wrote, kept in the store.

One shelf lists the banks. Each bank has a shelf of its own with an entry for each question, so
fixing one question of 50,000 writes one row.
"""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from sqlite3 import Connection
from typing import Any

from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.questions.model import FEWEST_ANSWERS, LEVELS, MOST_ANSWERS, Question
from core.questions.rules import tidy
from core.storage import pictures
from core.storage.shapes import fits
from core.storage.shelf import Shelf
from core.storage.store import Store

_ = Translator("questions")

LONGEST_NAME = 60

_QUESTIONS = "questions/"


@dataclass(frozen=True)
class Bank:
    id: str
    """Never empty: where a bank is chosen, an empty id is the built-in one."""
    name: str
    count: int


class Banks:
    """Lists, reads and edits the banks. Each change is whole or not at all."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._index = Shelf(store, "question-banks", lambda key, about: fits(about, {"name": str}))

    def all(self) -> list[Bank]:
        """Return the banks, oldest first."""
        return [self._bank(bank_id, about) for bank_id, about in self._listed().items()]

    def get(self, bank_id: str) -> Bank | None:
        """Return a bank, or None if it has been deleted."""
        about = self._about(bank_id)
        return None if about is None else self._bank(bank_id, about)

    def questions(self, bank_id: str) -> list[Question]:
        """Return a bank's questions in order; none if it has been deleted."""
        return list(self.entries(bank_id).values())

    def entries(self, bank_id: str) -> dict[str, Question]:
        """Return a bank's questions by the entry ids that `replace` and `remove` take."""
        return {entry: Question.from_json(value) for entry, value in self._shelf(bank_id).items()}

    def with_pictures(self, questions: Iterable[Question]) -> list[Question]:
        """Return the questions with their `picture_data`, which stays empty if it was lost."""
        data = cache(partial(pictures.get, self._store))
        return [
            replace(each, picture_data=data(each.picture))
            if each.picture and not each.picture_data
            else each
            for each in questions
        ]

    def create(
        self, name: str, questions: Sequence[Question] = (), progress: Progress | None = None
    ) -> Bank:
        """Make a bank. If another has that name, this one gets a number after it."""
        bank_id = _new_id()

        def job(db: Connection) -> Bank:
            free = self._free_name(name, bank_id)
            self._index.write(db, [(bank_id, {"name": free})])
            self._shelf(bank_id).write(db, _rows(_entry_ids(questions), questions, progress))
            keep_pictures(db, questions)
            return Bank(bank_id, free, len(questions))

        return self._store.change(job)

    def rename(self, bank_id: str, name: str) -> None:
        def job(db: Connection) -> None:
            about = self._require(bank_id)
            self._index.write(db, [(bank_id, about | {"name": self._free_name(name, bank_id)})])

        self._store.change(job)

    def delete(self, bank_id: str) -> None:
        """Delete a bank with its questions."""

        def job(db: Connection) -> None:
            self._index.erase(db, [bank_id])
            self._shelf(bank_id).erase(db)
            pictures.sweep(db)

        self._store.change(job)

    def add(
        self, bank_id: str, questions: Sequence[Question], progress: Progress | None = None
    ) -> list[str]:
        """Add questions to the end of a bank, and return their entry ids."""
        entries = _entry_ids(questions)
        self._store.change(lambda db: self._write(db, bank_id, entries, questions, progress))
        return entries

    def replace(self, bank_id: str, entry: str, question: Question) -> None:
        """Change a question, which keeps its place."""

        def job(db: Connection) -> None:
            old = self._stored(db, bank_id, [entry])
            self._write(db, bank_id, [entry], [question], None)
            pictures.sweep(db, old)

        self._store.change(job)

    def remove(self, bank_id: str, entries: Iterable[str]) -> None:
        keys = list(entries)

        def job(db: Connection) -> None:
            old = self._stored(db, bank_id, keys)
            self._shelf(bank_id).erase(db, keys)
            pictures.sweep(db, old)

        self._store.change(job)

    def _stored(self, db: Connection, bank_id: str, entries: list[str]) -> list[str]:
        sql = "SELECT CAST(value AS BLOB) FROM shelves WHERE shelf = ? AND key = ?"
        rows = (row for entry in entries for row in db.execute(sql, (_QUESTIONS + bank_id, entry)))
        return [value.decode(errors="replace") for (value,) in rows]

    def _write(
        self,
        db: Connection,
        bank_id: str,
        entries: list[str],
        questions: Sequence[Question],
        progress: Progress | None,
    ) -> None:
        self._require(bank_id)
        self._shelf(bank_id).write(db, _rows(entries, questions, progress))
        keep_pictures(db, questions)

    def _shelf(self, bank_id: str) -> Shelf:
        return Shelf(self._store, _QUESTIONS + bank_id, _is_question)

    def _about(self, bank_id: str) -> dict[str, Any] | None:
        return self._index.get(bank_id) or self._listed().get(bank_id)

    def _listed(self) -> dict[str, dict[str, Any]]:
        """Return the index, and under a stand-in name each bank whose row in it was lost."""
        listed, lost = dict(self._index.items()), 0
        shelf = _QUESTIONS
        following = "SELECT coalesce(min(shelf), '') FROM shelves WHERE shelf > ?"
        while str(shelf := self._store.query(following, (shelf,))[0][0]).startswith(_QUESTIONS):
            if (bank_id := shelf.removeprefix(_QUESTIONS)) not in listed:
                lost += 1
                listed[bank_id] = {"name": _("Recovered questions") + f" ({lost})" * (lost > 1)}
        return listed

    def _bank(self, bank_id: str, about: dict[str, Any]) -> Bank:
        return Bank(bank_id, about["name"], len(self._shelf(bank_id)))

    def _require(self, bank_id: str) -> dict[str, Any]:
        about = self._about(bank_id)
        if about is None:
            raise UserError(_("This bank has been deleted, perhaps in another window."))
        return about

    def _free_name(self, name: str, bank_id: str) -> str:
        name = " ".join(tidy(name).split())[:LONGEST_NAME].rstrip()
        if not name:
            raise UserError(_("Give the bank a name."))
        taken = {about["name"].casefold() for key, about in self._index.items() if key != bank_id}
        free, copies = name, 1
        while free.casefold() in taken:
            copies += 1
            free = f"{name} ({copies})"
        return free


def keep_pictures(db: Connection, questions: Iterable[Question]) -> None:
    """Store the pictures that questions bring, in the transaction that stores what uses them."""
    for name, data in {q.picture: q.picture_data for q in questions if q.picture_data}.items():
        if name:
            pictures.put(db, name, data)


def _is_question(entry: str, value: Any) -> bool:
    # Written out, as `fits` would double the time to read a large bank.
    answers, correct, level = value["answers"], value["correct"], value["level"]
    texts = (value["text"], value["category"], value["explanation"], *answers)
    keep_order = value.get("keep_order")
    return (
        type(answers) is list
        and FEWEST_ANSWERS <= len(answers) <= MOST_ANSWERS
        and set(map(type, texts)) == {str}
        and type(correct) is int
        and 0 <= correct < len(answers)
        and (level is None or (type(level) is int and level in LEVELS))
        and type(value.get("picture", "")) is str
        and (keep_order is None or type(keep_order) is bool)
    )


def _new_id() -> str:
    return os.urandom(6).hex()


def _entry_ids(questions: Sequence[Question]) -> list[str]:
    batch = _new_id()
    return [f"{batch}-{number:06}" for number in range(len(questions))]


def _rows(
    entries: list[str], questions: Sequence[Question], progress: Progress | None
) -> Iterator[tuple[str, Any]]:
    for count, (entry, question) in enumerate(zip(entries, questions, strict=True)):
        if progress and not count % 256:
            progress.report(count, len(questions))
        yield entry, question.to_json()
