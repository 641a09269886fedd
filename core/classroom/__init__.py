"""A lesson for a whole class: its puzzles, who takes part, and what each one answered.

    plan = Plan("together", "Series, level 3", "series", level=3)
    lesson = Lesson.create(store, plan, deal(store, plan, 10, Dice(7)))
    seat = lesson.join(key, name="Ana")
    lesson.advance(lesson.state.step)    # from the lobby to the first puzzle
    lesson.answer(seat.id, 0, "12")

It imports no game. The pupils' server is in `core.classroom.serving`, which loads aiohttp.
"""

from core.classroom._classes import Class, Classes, Pupil
from core.classroom._lesson import Lesson
from core.classroom._plan import Plan, deal
from core.classroom._state import Mark, Seat, State

__all__ = ["Class", "Classes", "Lesson", "Mark", "Plan", "Pupil", "Seat", "State", "deal"]
