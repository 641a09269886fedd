"""A lesson under way. Every change is stored before it takes effect, or else is refused."""

import json
import re
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from sqlite3 import Connection
from typing import Any, NamedTuple, Self, TypeVar

from core.classroom import _rows
from core.classroom._classes import MOST_PUPILS, Classes, rename_pupil, tidy_name
from core.classroom._plan import TEAMS, Plan, Sets, check_count
from core.classroom._state import Mark, Seat, State, Step, labelled
from core.errors import UserError
from core.i18n import Translator, speaking
from core.play.names import name_key
from core.puzzles import Answer, Puzzle, Shown, Solution, find_kind
from core.reading.text import fold
from core.storage.store import Store

_ = Translator("lessons")

T = TypeVar("T")

POINTS, SPEED_POINTS = 100, 50
"""For a right answer, and the most that speed adds. Being right always counts for more."""
_HALVING_SECONDS = 20
_NUMBER = re.compile(r" \(\d+\)$")
_PUT_MARKS = """
    INSERT OR REPLACE INTO lesson_answers (seat_id, number, answer, is_right, points, time_ms)
    VALUES
"""
_PROCEED = "UPDATE seats SET number = number + 1 WHERE id IN (SELECT value FROM json_each(?))"


class Given(NamedTuple):
    """A pupil's answer as it arrives."""

    seat_id: int
    number: int
    text: str | None
    """As `Kind.read` takes it; None for "I don't know"."""
    at: float
    key_hash: str = ""
    """If given, the seat must still have it: a removed seat's id goes to the next who joins."""


class Next(NamedTuple):
    """A pupil's wish to go past a puzzle. The fields are as in `Given`."""

    seat_id: int
    number: int
    key_hash: str = ""


class FreeName(NamedTuple):
    """A name that a pupil can pick: one on the class list, or a seat that the teacher let go."""

    id: str
    name: str


class Lesson:
    """Read `state` from any thread. The methods that change it wait for the disk, and raise
    `UserError`, in the language of their caller, having changed nothing.
    """

    def __init__(self, store: Store, lesson_id: int, clock: Callable[[], float] = time.time):
        """Open a stored lesson. Raises `UserError` if it is gone or damaged."""
        self.store, self.id, self.clock = store, lesson_id, clock
        heading, self.address, self.sets, state = _rows.load(store, lesson_id, clock())
        self.plan, self.class_id = heading.plan, heading.class_id
        self.started_at = heading.started_at
        self.listeners: list[Callable[[], None]] = []
        """Called after each change, on the thread that made it."""
        classes = Classes(store)
        self._names = {pupil.id: pupil.name for pupil in classes.pupils(self.class_id) if pupil.id}
        self.roll = labelled(self._names)
        """The class list: each pupil's name by id, with namesakes numbered."""
        self.state: State = state.reseated(state.seats, self.roll)
        self._levels = classes.levels(self.class_id, self.plan.kind) if self.plan.own_levels else {}
        self._lock = threading.RLock()
        self._shown: dict[tuple[int, int], Shown] = {}
        self._solutions: dict[tuple[int, int], Solution] = {}

    @classmethod
    def create(
        cls,
        store: Store,
        plan: Plan,
        sets: Sets,
        class_id: int | None = None,
        teams: Sequence[str] = (),
        clock: Callable[[], float] = time.time,
    ) -> Self:
        """Store a new lesson. Only ``together`` waits in a lobby. Raises `UserError`."""
        check_count(len(sets[plan.level]))
        teams = [tidy_name(name) for name in teams]
        if plan.mode == "teams" and len({name_key(name) for name in teams}) < len(teams):
            raise UserError(_("Every team needs a different name."))
        if plan.mode == "teams" and len(teams) not in TEAMS:
            raise UserError(_("There can be from 2 to 8 teams."))

        def job(db: Connection) -> int:
            if class_id and class_id not in [each.id for each in Classes(store).all()]:
                raise UserError(_("This class has been deleted, perhaps in another window."))
            phase = "lobby" if plan.mode == "together" else "asking"
            lesson_id = db.execute(
                "INSERT INTO lessons (class_id, plan, started_at, phase, asked_at) "
                "VALUES (?, ?, ?, ?, ?)",
                (class_id, json.dumps(asdict(plan)), int(clock()), phase, clock()),
            ).lastrowid
            assert lesson_id
            db.executemany(
                "INSERT INTO lesson_puzzles (lesson_id, level, number, puzzle) VALUES (?, ?, ?, ?)",
                (
                    (lesson_id, level, number, json.dumps(asdict(puzzle)))
                    for level, puzzles in sets.items()
                    for number, puzzle in enumerate(puzzles)
                ),
            )
            for name in teams:
                _insert_seat(db, lesson_id, Seat(0, name, plan.level))
            return lesson_id

        return cls(store, store.change(job), clock)

    def puzzle(self, number: int, level: int | None = None) -> Puzzle:
        """Return a puzzle of the set for a `Seat.level`; by default, of the plan's."""
        return self.sets[level or self.plan.level][number]

    def shown(self, number: int, level: int | None = None) -> Shown:
        """Return what is seen while thinking, in the lesson's language."""
        if (place := (number, level or self.plan.level)) not in self._shown:
            with speaking(self.plan.language):
                self._shown[place] = find_kind(self.plan.kind).show(self.puzzle(*place))
        return self._shown[place]

    def solution(self, number: int, level: int | None = None) -> Solution:
        """Return the solution, which may be slow the first time. Ask `State.is_due` first."""
        if (place := (number, level or self.plan.level)) not in self._solutions:
            with speaking(self.plan.language):
                self._solutions[place] = find_kind(self.plan.kind).solve(self.puzzle(*place))
        return self._solutions[place]

    # What pupils do

    def free_names(self) -> list[FreeName]:
        """Return the names that can be picked now. A locked door leaves only the seats let go."""
        state = self.state
        seated = {seat.pupil_id for seat in state.seats.values()}
        let_go = (seat.id for seat in state.seats.values() if not seat.key_hash)
        names = [FreeName(f"seat-{seat_id}", state.labels[seat_id]) for seat_id in let_go]
        if not state.locked:
            waiting = ((id_, name) for id_, name in self.roll.items() if id_ not in seated)
            names += [FreeName(f"pupil-{pupil_id}", name) for pupil_id, name in waiting]
        return sorted(names, key=lambda free: fold(free.name))

    def seat_with(self, key: str) -> Seat | None:
        """Return the seat that a browser's secret holds."""
        return self.state.seat_of(hash_key(key))

    def join(self, key: str, name: str = "", pick: str = "") -> Seat:
        """Seat a pupil who types a `name` or picks a `FreeName.id`.

        `key` is a secret that their browser made, so joining twice with it gives the one seat. A
        typed name that is one free name takes it, one that is several is refused, and any other
        joins as a guest.
        """
        with self._lock:
            if seat := self.seat_with(key):
                return seat
            if self.state.step.phase == "over":
                raise UserError(_("This lesson has ended."))
            free = dict(self.free_names())
            if not pick:
                name = tidy_name(name)
                pick = _meant(name, free)
            what, _dash, number = pick.partition("-")
            if what == "seat" and pick in free:
                return self._update_seat(int(number), key_hash=hash_key(key))
            if self.state.locked:
                raise UserError(_("The door is locked. Ask your teacher to let you in."))
            if pick and pick not in free:
                raise UserError(_("Someone has joined with that name. If it is yours, say so."))
            if len(self.state.seats) >= MOST_PUPILS:
                raise UserError(_("The lesson is full: it has {n} pupils.", n=MOST_PUPILS))
            pupil_id = int(number) if pick else None
            level = self._set_for(pupil_id)
            phase, first = self.state.step
            first += phase == "revealed"
            name = self._names[pupil_id] if pupil_id else name
            new = Seat(0, name, level, pupil_id, hash_key(key), first, self.clock())
            seat = replace(new, id=self._write(lambda db: _insert_seat(db, self.id, new)))
            self._reseat({**self.state.seats, seat.id: seat})
            return seat

    def answer(self, seat_id: int, number: int, text: str | None) -> None:
        """Store a pupil's answer. Only the first counts, and sending another is no error."""
        if error := self.play([Given(seat_id, number, text, self.clock())])[0]:
            raise error

    def proceed(self, seat_id: int, number: int) -> None:
        """Take a pupil at their own pace past the puzzle `number`, once it is answered."""
        if error := self.play([Next(seat_id, number)])[0]:
            raise error

    def play(self, moves: Sequence[Given | Next]) -> list[UserError | None]:
        """Do `answer` and `proceed` in one transaction. Returns why each was refused, or None."""
        with self._lock:
            marks: dict[tuple[int, int], Mark] = {}
            moved: dict[int, Seat] = {}
            errors: list[UserError | None] = []
            for move in moves:
                try:
                    seat = self._seat(move.seat_id, move.key_hash)
                    is_answered = move.number in seat.marks
                    if isinstance(move, Given):
                        if not is_answered and move[:2] not in marks:
                            marks[seat.id, move.number] = self._marked(seat, move)
                    elif is_answered and self.plan.mode == "pace" and seat.number == move.number:
                        moved[seat.id] = replace(seat, number=seat.number + 1, since=self.clock())
                    errors.append(None)
                except UserError as error:
                    errors.append(error)

            def job(db: Connection) -> None:
                _put_marks(db, marks)
                if moved:
                    db.execute(_PROCEED, (json.dumps(list(moved)),))

            if marks or moved:
                self._write(job)
                self._become(seats=self._with_marks(marks) | moved)
            return errors

    # What the teacher does

    def advance(self, step: Step) -> None:
        """Go on from `step`: ask, reveal, ask the next, end. A doubled click does it once."""
        with self._lock:
            phase, number = self.state.step
            if step != self.state.step or phase == "over" or self.plan.mode == "pace":
                return
            if phase == "asking":
                teams = self.state.seats.values() if self.plan.mode == "teams" else ()
                missed = Mark(None, False, 0, 0)
                silent = {(team.id, number): missed for team in teams if number not in team.marks}
                self._go(Step("revealed", number), silent)
            elif phase == "revealed" and number + 1 == self.state.count:
                self._go(Step("over", number))
            else:
                self._go(Step("asking", number + (phase == "revealed")))

    def back(self) -> None:
        """Undo `advance`, for teams. Pupils cannot go back, as they have seen the solution."""
        with self._lock:
            phase, number = self.state.step
            if self.plan.mode != "teams" or number < 0 or (phase, number) == ("asking", 0):
                return
            if phase == "revealed":
                self._go(Step("asking", number))
            else:
                self._go(Step("revealed", number - (phase == "asking")))

    def end(self) -> None:
        """End it now. A puzzle that nobody has answered is left out of what was asked."""
        with self._lock:
            phase, number = self.state.step
            answered = any(number in seat.marks for seat in self.state.seats.values())
            unasked = phase in ("lobby", "asking") and not answered
            self._go(Step("over", number - unasked))

    def mark_team(self, seat_id: int, answer: Answer = None, right: bool | None = None) -> None:
        """Set a team's answer to the puzzle in view, or only whether it is `right`.

        It replaces any earlier one, and with neither the team has not answered.
        """
        with self._lock:
            seat, number = self._seat(seat_id), self.state.step.number
            assert self.plan.mode == "teams"
            if right is None and answer is not None:
                right = find_kind(self.plan.kind).check(self.puzzle(number), answer)
            if right is None:
                erase = "DELETE FROM lesson_answers WHERE seat_id = ? AND number = ?"
                self._write(lambda db: db.execute(erase, (seat_id, number)))
                kept = {other: mark for other, mark in seat.marks.items() if other != number}
                self._become(seats={**self.state.seats, seat_id: replace(seat, marks=kept)})
            else:
                marks = {(seat_id, number): Mark(answer, right, POINTS * right, 0)}
                self._write(lambda db: _put_marks(db, marks))
                self._become(seats=self._with_marks(marks))

    def rename(self, seat_id: int, name: str) -> None:
        """Change a name here and, for a pupil on the class list, there too."""
        with self._lock:
            pupil_id, name = self._seat(seat_id).pupil_id, tidy_name(name)
            if pupil_id:
                self._write(lambda db: rename_pupil(db, pupil_id, name))
                self._names[pupil_id] = name
                self.roll = labelled(self._names)
            self._update_seat(seat_id, name=name)

    def remove(self, seat_id: int) -> None:
        """Put a pupil out of the lesson, with their answers to it."""
        with self._lock:
            self._seat(seat_id)
            self._write(lambda db: db.execute("DELETE FROM seats WHERE id = ?", (seat_id,)))
            self._reseat({s.id: s for s in self.state.seats.values() if s.id != seat_id})

    def release(self, seat_id: int) -> None:
        """Let a pupil pick their name on another device, keeping their place and answers."""
        with self._lock:
            self._update_seat(seat_id, key_hash="")

    def release_all(self) -> None:
        """Like `release`, for every seat."""
        with self._lock:
            release = "UPDATE seats SET key_hash = '' WHERE lesson_id = ?"
            self._write(lambda db: db.execute(release, (self.id,)))
            self._reseat({s.id: replace(s, key_hash="") for s in self.state.seats.values()})

    def lock(self, locked: bool) -> None:
        """Close or open the door to those who have not joined."""
        with self._lock:
            self._write(lambda db: _update(db, "lessons", self.id, locked=locked))
            self._become(locked=locked)

    def keep_address(self, address: _rows.Address) -> None:
        """Remember where it listens, for pupils to find it again after a crash."""
        with self._lock:
            self._write(lambda db: _update(db, "lessons", self.id, **address._asdict()))
            self.address = address

    def _marked(self, seat: Seat, given: Given) -> Mark:
        state = self.state
        is_open = state.step.phase == "asking" and given.number == state.number_of(seat)
        if not (is_open and given.number < state.count):
            raise UserError(_("That question is closed."))
        kind, puzzle = find_kind(self.plan.kind), self.puzzle(given.number, seat.level)
        answer = None if given.text is None else kind.read(puzzle, given.text)
        right = answer is not None and kind.check(puzzle, answer)
        seconds = max(0.0, given.at - (seat.since if self.plan.mode == "pace" else state.asked_at))
        bonus = round(SPEED_POINTS / 2 ** min(seconds / _HALVING_SECONDS, 20)) * self.plan.speed
        return Mark(answer, right, (POINTS + bonus) * right, round(1000 * seconds))

    def _set_for(self, pupil_id: int | None) -> int:
        """Return the level of the set that is nearest to a pupil's own."""
        own = self._levels.get(pupil_id or 0, self.plan.level)
        return min(self.sets, key=lambda level: abs(level - own))

    def _seat(self, seat_id: int, key_hash: str = "") -> Seat:
        seat = self.state.seats.get(seat_id)
        if seat is None or key_hash not in ("", seat.key_hash):
            raise UserError(_("That pupil is no longer in the lesson."))
        return seat

    def _update_seat(self, seat_id: int, **columns: Any) -> Seat:
        seat = replace(self._seat(seat_id), **columns)
        self._write(lambda db: _update(db, "seats", seat_id, **columns))
        self._reseat({**self.state.seats, seat_id: seat})
        return seat

    def _go(self, step: Step, marks: dict[tuple[int, int], Mark] | None = None) -> None:
        now = self.clock()

        def job(db: Connection) -> None:
            _update(db, "lessons", self.id, **step._asdict(), asked_at=now)
            _put_marks(db, marks or {})

        self._write(job)
        self._become(step=step, asked_at=now, seats=self._with_marks(marks or {}))

    def _with_marks(self, marks: dict[tuple[int, int], Mark]) -> dict[int, Seat]:
        seats = dict(self.state.seats)
        for (seat_id, number), mark in marks.items():
            seats[seat_id] = replace(seats[seat_id], marks={**seats[seat_id].marks, number: mark})
        return seats

    def _write(self, job: Callable[[Connection], T]) -> T:
        def checked(db: Connection) -> T:
            # After a restored backup, its id may belong to another lesson.
            ours = "SELECT 1 FROM lessons WHERE id = ? AND started_at = ?"
            if not db.execute(ours, (self.id, self.started_at)).fetchone():
                raise UserError(_rows.GONE())
            try:
                return job(db)
            except db.IntegrityError as error:
                raise UserError(_("That pupil is no longer in the lesson.")) from error

        return self.store.change(checked)

    def _become(self, **changes: Any) -> None:
        self._publish(replace(self.state, **changes))

    def _reseat(self, seats: Mapping[int, Seat]) -> None:
        self._publish(self.state.reseated(seats, self.roll))

    def _publish(self, state: State) -> None:
        self.state = state
        for listener in tuple(self.listeners):  # another thread may remove one meanwhile
            listener()


def hash_key(key: str) -> str:
    """Only a key's hash is stored, so a backup cannot be used to answer as a pupil."""
    import hashlib  # it loads OpenSSL, which takes 4 MiB

    return hashlib.blake2s(key.encode("utf-8", "replace")).hexdigest()


def _meant(typed: str, free: Mapping[str, str]) -> str:
    """Return the id of the free name that was typed, with or without its number, if any."""
    typed = fold(typed)
    meant = [
        pick
        for pick, label in free.items()
        if typed in (folded := fold(label), _NUMBER.sub("", folded))
    ]
    if len(meant) > 1:
        raise UserError(_("More than one pupil has that name. Press yours on the list."))
    return meant[0] if meant else ""


def _insert_seat(db: Connection, lesson_id: int, seat: Seat) -> int:
    seat_id = db.execute(
        "INSERT INTO seats (lesson_id, pupil_id, name, level, key_hash, number) "
        "VALUES (?, ?, ?, ?, ?, ?)",
        (lesson_id, seat.pupil_id, seat.name, seat.level, seat.key_hash, seat.number),
    ).lastrowid
    assert seat_id
    return seat_id


def _update(db: Connection, table: str, row_id: int, **columns: Any) -> None:
    names = ", ".join(f"{name} = ?" for name in columns)
    db.execute(f"UPDATE {table} SET {names} WHERE id = ?", (*columns.values(), row_id))


def _put_marks(db: Connection, marks: dict[tuple[int, int], Mark]) -> None:
    # One statement, because each gives up the interpreter and waits for a busy server to yield it.
    rows = [(*place, json.dumps(mark.answer), *mark[1:]) for place, mark in marks.items()]
    values = ", ".join(["(?, ?, ?, ?, ?, ?)"] * len(rows))
    if rows:
        db.execute(_PUT_MARKS + values, [value for row in rows for value in row])
