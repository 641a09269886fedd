"""Lessons that have been played, for the tests of their reports."""

import json
import random
from dataclasses import replace

from core.classroom import Classes, Lesson, Plan, Pupil, deal
from core.play.dice import Dice
from core.puzzles import Choice, Digits, Word, find_kind
from core.questions.banks import Banks
from core.questions.model import Question
from core.reading.images import hash_of
from tests.core.classroom.lessons import SUMS, go_on
from tests.core.printing.reading import png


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
                "INSERT INTO seats (lesson_id, pupil_id, name, level, key_hash) "
                "VALUES (?, ?, ?, ?, '')",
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


def sums(store, class_id=None, mode="together", questions=SUMS, teams=()):
    """Return a lesson whose questions are in this order, and whose options are as written."""
    bank = Banks(store).create("Sums", [replace(each, keep_order=True) for each in questions])
    plan, texts = Plan(mode, "Sums", "millionaire", own=bank.id), [q.text for q in questions]
    puzzles = list(deal(store, plan, len(questions), Dice(1))[plan.level])
    puzzles.sort(key=lambda puzzle: texts.index(find_kind(plan.kind).show(puzzle).blocks[0].text))
    return Lesson.create(store, plan, {plan.level: puzzles}, class_id, teams)


def known_lesson(store, names=("Ana", "Biel", "=1+1", "Dora", "Eva")):
    """Return an ended lesson of three questions, to each of which the right answer is A.

    Ana   A  B  A         Dora, who comes late   .  C  A
    Biel  A  B  ?         Eva never comes
    =1+1  A  -  C         a guest called Ana     A  A  B
    """
    lesson = sums(store, class_of(store, names))
    pupils = [f"pupil-{pupil_id}" for pupil_id in lesson.roll]
    seats = [lesson.join(f"key {at}", pick=pupils[at]) for at in range(3)]
    seats.append(lesson.join("guest", name="Ana"))
    for number, letters in enumerate(("AAAA", "BB-AC", "A?CBA")):
        go_on(lesson)
        if number == 1:
            seats.append(lesson.join("late", pick=pupils[3]))
        for seat, letter in zip(seats, letters, strict=True):
            if letter != "-":
                lesson.answer(seat.id, number, None if letter == "?" else letter)
        go_on(lesson)
    go_on(lesson)
    return lesson


def with_picture_and_formula():
    data = png(120, 80)
    halves = (r"\(\frac{3}{4}\)", r"\(\frac{2}{6}\)")
    return [
        Question("Colour?", ("Teal", "Red"), 0, picture=hash_of(data), picture_data=data),
        Question(r"\(\frac{1}{2}+\frac{1}{4}\)", halves, 0),
    ]
