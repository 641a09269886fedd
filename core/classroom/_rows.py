"""Reads lessons back from the store. A row that makes no sense is never trusted."""

import json
from functools import lru_cache
from sqlite3 import Connection
from typing import Any, NamedTuple, get_args

from core.classroom._plan import Mode, Plan, Sets
from core.classroom._state import Mark, Phase, Seat, State, Step
from core.errors import UserError
from core.i18n import LANGUAGES, Translator
from core.puzzles import KINDS, LEVELS, Puzzle, find_kind
from core.storage import pictures
from core.storage._sane import IS_TIME
from core.storage.shapes import fits
from core.storage.store import Store

_ = Translator("lessons")

GONE = _.later("This lesson has been deleted, perhaps in another window.")

_PLAN_SHAPE = {
    **dict.fromkeys(("title", "own"), str),
    **dict.fromkeys(("own_levels", "speed", "again"), bool),
    "mode": lambda mode: mode in get_args(Mode),
    "kind": lambda kind: kind in KINDS,
    "last_pupil": int,
    "level": lambda level: level in LEVELS,
    "language": lambda code: code in LANGUAGES,
}
_HEADINGS = f"""
    SELECT id, class_id, plan, started_at, phase = 'over',
        (SELECT count(*) FROM seats WHERE lesson_id = lessons.id)
    FROM lessons WHERE {IS_TIME.format("started_at")}
"""
_MARKS = """
    SELECT seat_id, lesson_answers.number, answer, is_right, points, time_ms
    FROM lesson_answers JOIN seats ON seats.id = seat_id WHERE lesson_id = ?
    ORDER BY lesson_answers.number
"""
_FOLLOW_SECONDS = 3600
"""A finished page looks for another lesson for as long."""
_CARRY_ADDRESS = """
    UPDATE lessons SET (host, port, code) = (SELECT host, port, code FROM lessons WHERE id = :old)
    WHERE id = :new
    AND EXISTS (SELECT 1 FROM lessons WHERE id = :old AND port AND asked_at > :since)
"""
_CARRY_SEATS = """
    INSERT INTO seats (lesson_id, pupil_id, name, level, key_hash)
    SELECT :new, pupil_id, name, level, key_hash FROM seats WHERE lesson_id = :old ORDER BY id
"""


class Heading(NamedTuple):
    """A stored lesson, as a list shows it."""

    id: int
    class_id: int | None
    plan: Plan
    started_at: int
    over: bool
    seats: int


class Address(NamedTuple):
    """Where a lesson listened, and listens again when it is resumed. All empty before that."""

    host: str = ""
    port: int = 0
    code: str = ""


@lru_cache(maxsize=64)
def read_plan(text: str) -> Plan | None:
    """Return a stored plan, or None if it is damaged."""
    try:
        fields = json.loads(text)
        return Plan(**fields) if fits(fields, _PLAN_SHAPE) else None
    except (ValueError, TypeError):
        return None


def headings(store: Store) -> list[Heading]:
    """Return every lesson, the latest first."""
    return _headings(store.query(f"{_HEADINGS} ORDER BY id DESC"))


def latest(store: Store) -> Heading | None:
    return next(iter(_headings(store.query(f"{_HEADINGS} ORDER BY id DESC LIMIT 1"))), None)


def delete(store: Store, lesson_id: int) -> None:
    """Delete a lesson with its results. Raises `StoreError` if that cannot be written."""

    def job(db: Connection) -> None:
        db.execute("DELETE FROM lessons WHERE id = ?", (lesson_id,))
        pictures.sweep(db)

    store.change(job)
    store.scrub()


def carry_over(store: Store, earlier_id: int, lesson_id: int, now: float) -> None:
    """Give a new lesson the address and the pupils of one that has just been played.

    Their open pages then follow by themselves. Later on, others may be at those devices.
    """

    def job(db: Connection) -> None:
        ids = {"new": lesson_id, "old": earlier_id, "since": now - _FOLLOW_SECONDS}
        if db.execute(_CARRY_ADDRESS, ids).rowcount:
            db.execute(_CARRY_SEATS, ids)

    store.change(job)


def load(store: Store, lesson_id: int, now: float) -> tuple[Heading, Address, Sets, State]:
    """Return all of a lesson. Raises `UserError` if it is gone or damaged."""
    found = _headings(store.query(f"{_HEADINGS} AND id = ?", (lesson_id,)))
    if not found:
        raise UserError(GONE())
    try:
        return found[0], *_contents(store, found[0], now)
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise UserError(_("This lesson is damaged, and cannot be opened.")) from error


def _headings(rows: list[Any]) -> list[Heading]:
    return [
        Heading(lesson_id, class_id, plan, started_at, bool(over), seats)
        for lesson_id, class_id, text, started_at, over, seats in rows
        if (plan := read_plan(text))
    ]


def _contents(store: Store, heading: Heading, now: float) -> tuple[Address, Sets, State]:
    def rows(sql: str) -> list[Any]:
        return store.query(sql, (heading.id,))

    sets: dict[int, list[Puzzle]] = {}
    for level, number, text in rows(
        "SELECT level, number, puzzle FROM lesson_puzzles WHERE lesson_id = ? ORDER BY 1, 2"
    ):
        _require(number == len(sets.setdefault(level, [])))
        sets[level].append(puzzle := Puzzle(**json.loads(text)))
        find_kind(puzzle.kind).show(puzzle)  # raises for one that cannot be drawn
    count = len(sets[heading.plan.level])
    _require(all(len(puzzles) == count for puzzles in sets.values()))

    marks: dict[int, dict[int, Mark]] = {}
    for seat_id, number, text, right, points, time_ms in rows(_MARKS):
        _require(number in range(count))
        mark = Mark(json.loads(text), bool(right), int(points), int(time_ms))
        marks.setdefault(seat_id, {})[number] = mark
    seats = {}
    for seat_id, name, level, pupil_id, key_hash, number in rows(
        "SELECT id, name, level, pupil_id, key_hash, number FROM seats WHERE lesson_id = ? "
        "ORDER BY id"
    ):
        _require(level in sets and number in range(count + 1))
        held = marks.get(seat_id, {})
        seats[seat_id] = Seat(seat_id, str(name), level, pupil_id, str(key_hash), number, now, held)

    [(host, port, code, phase, number, asked_at, locked)] = rows(
        "SELECT host, port, code, phase, number, asked_at, locked FROM lessons WHERE id = ?"
    )
    _require(phase in get_args(Phase) and number in range(-1, count) and port in range(2**16))
    state = State(heading.plan, count, Step(phase, number), float(asked_at), bool(locked), seats)
    return Address(str(host), port, str(code)), sets, state


def _require(sound: bool) -> None:
    if not sound:
        raise ValueError("a row of the lesson is missing or out of range")
