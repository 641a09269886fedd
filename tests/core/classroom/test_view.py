"""What a browser is told, and when. tests/browser plays the page that draws it."""

import json
import re
from dataclasses import replace

import pytest

import resources
from core import pictures
from core.classroom import Lesson, Plan, deal
from core.classroom.serving._view import asset, page, view
from core.classroom.serving._view_page import _words
from core.play.dice import Dice
from core.puzzles import KINDS
from core.questions.model import Question
from tests.core.classroom.lessons import go_on, letter, quiz

FOLDER = resources.path("classroom")


def seen(lesson, seat):
    return json.loads(json.dumps(view(lesson, lesson.state, lesson.state.seats[seat.id])))


def joined(lesson, *names):
    return [lesson.join(f"key of {name}", name) for name in names]


def test_a_question_looks_the_same_whichever_option_is_right(store):
    lesson = quiz(store, "together", [Question("Which?", ("x", "y"), 0, explanation="Because")])
    [ana] = joined(lesson, "Ana")
    go_on(lesson)
    twin, puzzle = Lesson(store, lesson.id), lesson.puzzle(0)
    twin.sets = {3: [replace(puzzle, answer=1 - puzzle.answer)]}
    assert seen(lesson, ana) == seen(twin, ana)
    assert "Because" not in json.dumps(seen(lesson, ana))


def test_a_right_and_a_wrong_answer_look_the_same_until_the_teacher_goes_on(store):
    lesson = quiz(store, "together", speed=True)
    ana, pau, eva = joined(lesson, "Ana", "Pau", "Eva")
    go_on(lesson)
    before = seen(lesson, eva)
    lesson.answer(ana.id, 0, letter(lesson, 0))
    lesson.answer(pau.id, 0, letter(lesson, 0, right=False))
    right, wrong = seen(lesson, ana), seen(lesson, pau)
    assert {key for key in right | wrong if right[key] != wrong[key]} == {"me", "given"}
    assert right["me"]["points"] == "0 points"
    assert seen(lesson, eva) == before
    go_on(lesson)
    assert [seen(lesson, seat)["marks"] for seat in (ana, pau, eva)] == [[True], [False], []]
    assert seen(lesson, eva)["result"]["solution"] == [letter(lesson, 0)]


@pytest.mark.parametrize("kind", KINDS)
def test_one_pupils_solution_does_not_reach_another(store, kind):
    plan = Plan("pace", "A lesson", kind)
    lesson = Lesson.create(store, plan, deal(store, plan, 2, Dice(1)))
    ana, pau = joined(lesson, "Ana", "Pau")
    before = seen(lesson, pau)
    lesson.answer(ana.id, 0, None)
    assert seen(lesson, ana)["result"]["solution"]
    assert seen(lesson, pau) == before
    assert before.keys() == {
        *("lesson", "language", "title", "mode", "stage", "me", "count", "number", "marks"),
        "puzzle",
    }


def test_a_pictures_name_does_not_spell_the_word(store):
    plan = Plan("pace", "Words", "scramble", level=1)
    lesson = Lesson.create(store, plan, deal(store, plan, 1, Dice(1)))
    name = lesson.puzzle(0).working["picture"]
    shown = seen(lesson, *joined(lesson, "Ana"))["puzzle"]["blocks"][1]
    assert re.fullmatch("[0-9a-f]+", shown["asset"])
    assert asset(lesson, lesson.state, shown["asset"]) == (pictures.svg(name), "image/svg+xml")
    assert asset(lesson, lesson.state, name) is None


def test_a_formula_of_the_explanation_is_served_once_it_is_due(store):
    questions = [Question("Half?", ("x", "y"), 0, explanation=r"\(\frac{1}{2}\)")]
    earlier = quiz(store, "pace", questions)
    [ana] = joined(earlier, "Ana")
    earlier.answer(ana.id, 0, "A")
    [formula] = seen(earlier, ana)["result"]["steps"][0]["text"]
    name = formula["pieces"][0]["asset"]
    lesson = Lesson.create(store, earlier.plan, earlier.sets)
    seen(lesson, *joined(lesson, "Pau"))
    assert formula["plain"] == "1/2"
    assert asset(earlier, earlier.state, name)[0].startswith(b"<svg")
    assert asset(lesson, lesson.state, name) is None


def test_three_misses_in_a_row_are_told_to_ask_for_help(store):
    lesson = quiz(store, "pace", [Question(f"{n}?", ("x", "y"), 0) for n in range(5)])
    [ana] = joined(lesson, "Ana")
    told = []
    for number, right in enumerate([False, False, False, True, False]):
        lesson.answer(ana.id, number, letter(lesson, number, right))
        told.append(seen(lesson, ana)["result"]["stuck"])
        lesson.proceed(ana.id, number)
    assert told == [False, False, True, False, False]


def test_a_large_tie_is_counted_and_the_last_are_never_named(store):
    lesson = quiz(store, "together")
    *tied, last = joined(lesson, *(f"Pupil {n}" for n in range(11)))
    go_on(lesson)
    for seat in tied:
        lesson.answer(seat.id, 0, letter(lesson, 0))
    go_on(lesson, 6)
    end = seen(lesson, tied[-1])["end"]
    assert (len(end["podium"]), end["more"], end["place"]) == (8, 2, 1)
    assert end["score"] == "1 right out of 3"
    assert last.name not in json.dumps(end)
    assert seen(lesson, last)["end"]["place"] is None


def test_the_page_is_in_the_lessons_language_and_holds_nothing_of_it(store):
    html = page(quiz(store, "pace", names=["Eulàlia"], language="ca")).decode()
    assert '<html lang="ca"' in html
    assert "El teu nom" in html
    assert "Sums" not in html
    assert "Eulàlia" not in html


def test_the_page_is_under_200_kb_and_names_no_other_host(store):
    files = [file for file in FOLDER.iterdir() if file.suffix != ".html"]
    html = page(quiz(store, "pace", language="ca"))
    assert len(html) + sum(file.stat().st_size for file in files) < 200_000
    everything = html + b"".join(file.read_bytes() for file in files if file.suffix != ".woff2")
    assert set(re.findall(rb"\w+://[\w.]+", everything)) == {b"http://www.w3.org"}  # SVG's name


def test_the_scripts_use_every_phrase_and_write_no_html():
    scripts = "".join(file.read_text("utf-8") for file in FOLDER.glob("*.js"))
    assert [phrase for phrase in _words() if f'"{phrase}"' not in scripts] == []
    assert set(re.findall(r'say\("(\w+)"', scripts)) <= _words().keys()
    assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write", scripts)
