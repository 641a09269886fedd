"""Lessons that many pupils have played, written straight into the store."""

import json
import random

from core.classroom import Classes, Lesson, Pupil
from core.puzzles import Choice, Digits, Word, find_kind


def class_of(store, names, name="5A"):
    return Classes(store).save(None, name, [Pupil(None, each) for each in names])


def wrong_answer(kind, puzzle, dice):
    """Return one of a few answers that fit the puzzle and are not right."""
    shape, answer = kind.show(puzzle).shape, kind.right_answer(puzzle)
    if isinstance(shape, Choice):
        return dice.choice([n for n in range(len(shape.options)) if n != answer])
    if isinstance(shape, Digits):
        return answer[1:] + answer[0]
    if isinstance(shape, Word):
        return shape.letters
    return [answer[0] + dice.choice((1, 1, 2)), *answer[1:]]


def played(store, plan, sets, class_id, seed=1, absent=(), clock=lambda: 1_790_000_000):
    """Return the id of an ended lesson in which the class answered by chance, and what it did.

    That is a letter for each question, by pupil: Right, Wrong, Passed or Unanswered.
    """
    lesson, dice = Lesson.create(store, plan, sets, class_id, clock=clock), random.Random(seed)
    kind, levels, count = find_kind(plan.kind), list(sets), lesson.state.count
    wrong = {
        level: [[wrong_answer(kind, puzzle, dice) for _n in range(3)] for puzzle in puzzles]
        for level, puzzles in sets.items()
    }
    ease, done = [dice.uniform(2, 20) for _n in range(count)], {}

    def job(db):
        for at, (pupil_id, name) in enumerate(lesson.roll.items()):
            if at in absent:
                continue
            level = levels[at % len(levels)]
            seat = db.execute(
                "INSERT INTO seats (lesson_id, pupil_id, name, level, key_hash) VALUES (?,?,?,?,'')",
                (lesson.id, pupil_id, name, level),
            ).lastrowid
            done[name] = "".join(dice.choices("RWPU", (each, 4, 1, 0.5))[0] for each in ease)
            for number, letter in enumerate(done[name]):
                right = kind.right_answer(sets[level][number])
                answer = {"R": right, "W": dice.choice(wrong[level][number])}.get(letter)
                if letter != "U":
                    row = (seat, number, json.dumps(answer), letter == "R")
                    db.execute("INSERT INTO lesson_answers VALUES (NULL, ?, ?, ?, ?, 0, 0)", row)
        end = "UPDATE lessons SET phase = 'over', number = ? WHERE id = ?"
        db.execute(end, (count - 1, lesson.id))

    store.change(job)
    return lesson.id, done
