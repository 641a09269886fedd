"""What one browser may see of a lesson, as the JSON that resources/classroom draws.

docs/classroom/pupils.md lists its keys. Sentences with a number in them are written here, so the
page needs no rules for plurals.
"""

from functools import lru_cache
from weakref import WeakKeyDictionary

from core.classroom._lesson import Lesson
from core.classroom._spread import spread
from core.classroom._state import STUCK_MISSES, Mark, Seat, State
from core.classroom.serving._view_blocks import Json, Writer
from core.classroom.serving._view_page import page
from core.formats import number as written
from core.i18n import Translator, speaking
from core.puzzles import Choice, Remark, find_kind
from core.storage.profiles import COLOURS, FACES

__all__ = ["asset", "page", "view"]

_ = Translator("pupils")

_MOST_ON_PODIUM = 8
"""A tie can put a whole class on it."""

_writers: WeakKeyDictionary[Lesson, Writer] = WeakKeyDictionary()


def view(lesson: Lesson, state: State, seat: Seat | None) -> Json:
    """Return all that a browser may see now; with no seat, the door.

    It may be slow the first time that a puzzle is shown. Views share their parts, so change none.
    """
    plan = lesson.plan
    with speaking(plan.language):
        return {
            "lesson": f"{lesson.id}-{lesson.started_at}",
            "language": plan.language,
            "title": plan.title,
            "mode": plan.mode,
            **(_seated(lesson, state, seat) if seat else _door(lesson, state)),
        }


def asset(lesson: Lesson, state: State, name: str) -> tuple[bytes, str] | None:
    """Return a picture or formula with its media type. It is due once a view has named it."""
    return _writer(lesson).asset(name)


def _writer(lesson: Lesson) -> Writer:
    return _writers.get(lesson) or _writers.setdefault(lesson, Writer(lesson.store))


def _door(lesson: Lesson, state: State) -> Json:
    over = state.step.phase == "over"
    names = _writer(lesson).while_in(
        state, "names", lambda: [] if over else [free._asdict() for free in lesson.free_names()]
    )
    return {"stage": "door", "names": names, "locked": state.locked, "over": over}


def _seated(lesson: Lesson, state: State, seat: Seat) -> Json:
    phase, number = state.step.phase, state.number_of(seat)
    own_pace, mark = state.plan.mode == "pace", seat.marks.get(number)
    due = {at: each.right for at, each in seat.marks.items() if state.is_due(seat, at)}
    seen: Json = {
        "me": {"id": seat.id, **_player(lesson, state, seat)},
        "count": state.count,
        "number": number,
        "marks": [due.get(at) for at in range(max(due, default=-1) + 1)],
    }
    if phase == "over" or (own_pace and state.has_finished(seat)):
        seen["end"] = _end(lesson, state, seat)
        # The last answer can be what ends the lesson, and its result is still to be read.
        if not (own_pace and mark):
            return {"stage": "end", **seen}
    if phase == "lobby":
        return {"stage": "lobby", **seen}
    is_due = state.is_due(seat, number)
    seen["puzzle"] = _puzzle(lesson, number, seat.level, is_due)
    if mark:
        shape = lesson.shown(number, seat.level).shape
        seen["given"] = [] if mark.answer is None else shape.boxes(mark.answer)
    if is_due:
        return {"stage": "result", **seen, "result": _result(lesson, state, seat, mark)}
    return {"stage": "sent" if mark else "asking", **seen}


def _player(lesson: Lesson, state: State, seat: Seat) -> Json:
    points = state.points(seat)
    return {
        "name": state.labels[seat.id],
        "face": _writer(lesson).picture(FACES[seat.id % len(FACES)]),
        "colour": seat.id % len(COLOURS),
        "points": _points(points, state.plan.language),
    }


@lru_cache(maxsize=1024)
def _points(points: int, language: str) -> str:
    with speaking(language):
        return _("{n} points", n=written(points))


def _puzzle(lesson: Lesson, number: int, level: int, solved: bool) -> Json:
    writer = _writer(lesson)

    def write() -> Json:
        shown = lesson.shown(number, level)
        blocks = lesson.solution(number, level).blocks if solved else shown.blocks
        return {"blocks": list(map(writer.block, blocks)), "shape": writer.shape(shown.shape)}

    return writer.once(("puzzle", number, level, solved), write)


def _result(lesson: Lesson, state: State, seat: Seat, mark: Mark | None) -> Json:
    writer, number = _writer(lesson), state.number_of(seat)
    kind, puzzle = find_kind(lesson.plan.kind), lesson.puzzle(number, seat.level)

    def solution() -> Json:
        shape, solved = lesson.shown(number, seat.level).shape, lesson.solution(number, seat.level)
        steps = solved.steps
        if isinstance(shape, Choice):  # with no explanation, its one step repeats the right option
            steps = (Remark(note),) if (note := kind.footnote(puzzle)) else ()
        return {"solution": shape.boxes(solved.answer), "steps": writer.remarks(steps)}

    def bars() -> list[Json]:
        return [{**bar._asdict(), "text": writer.text(bar.text)} for bar in spread(lesson, number)]

    result = {
        **writer.once(("solution", number, seat.level), solution),
        "right": bool(mark and mark.right),
        "points": mark.points if mark else 0,
        "mistake": [],
    }
    if mark and not mark.right and mark.answer is not None:
        result["mistake"] = writer.once(
            ("mistake", number, seat.level, str(mark.answer)),
            lambda: writer.remarks(kind.why_not(puzzle, mark.answer)),
        )
    if state.plan.mode == "together":
        result["spread"] = writer.while_in(state, "spread", bars)
    else:  # the projector does not show it, as that would tell the class who is failing
        latest = [each.right for each in seat.marks.values()][-STUCK_MISSES:]
        result["stuck"] = latest == [False] * STUCK_MISSES and not state.has_finished(seat)
    return result


def _end(lesson: Lesson, state: State, seat: Seat) -> Json:
    """A latecomer, or a pupil whose lesson was cut short, is counted on what they were asked."""

    def podium() -> list[Json]:
        places = list(state.podium.items())[:_MOST_ON_PODIUM]
        return [{"place": place, **_player(lesson, state, state.seats[at])} for at, place in places]

    asked = len(seat.marks)
    if state.plan.mode == "together":  # where `Seat.number` is the first that it could answer
        asked = max(asked, state.step.number + 1 - seat.number)
    score = _.plural(
        "{n} right out of {asked}", "{n} right out of {asked}", seat.right, asked=asked
    )
    end: Json = {
        "score": score if seat.marks else "",
        "over": state.step.phase == "over",
        "picture": _writer(lesson).picture("trophy" if seat.right else "rocket"),
    }
    if state.plan.mode == "together":
        end["podium"] = _writer(lesson).while_in(state, "podium", podium)
        end["more"] = max(0, len(state.podium) - _MOST_ON_PODIUM)
        end["place"] = state.podium.get(seat.id)
    return end
