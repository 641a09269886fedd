"""Small lessons whose solutions the tests know."""

from core.classroom import Classes, Lesson, Plan, Pupil, deal
from core.play.dice import Dice
from core.questions.banks import Banks
from core.questions.model import Question

SUMS = [Question(f"{n} + {n}?", (str(2 * n), str(3 * n), str(5 * n)), 0) for n in (1, 2, 3)]


def quiz(store, mode, questions=SUMS, names=(), teams=(), clock=None, **choices):
    """Return a lesson on these questions, in some order, for a class of `names` if any."""
    bank = Banks(store).create("Sums", questions)
    class_id = Classes(store).save(None, "5A", [Pupil(None, n) for n in names]) if names else None
    plan = Plan(mode, "Sums", "millionaire", own=bank.id, **choices)
    sets = deal(store, plan, len(questions), Dice(1))
    return Lesson.create(store, plan, sets, class_id, teams, *[clock] * bool(clock))


def letter(lesson, number, right=True):
    """Return what to type for a right or a wrong answer to a question of `quiz`."""
    puzzle = lesson.puzzle(number)
    return "ABCDEF"[(puzzle.answer + (not right)) % len(puzzle.clues["answers"])]


def go_on(lesson, times=1):
    for _time in range(times):
        lesson.advance(lesson.state.step)
