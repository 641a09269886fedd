"""Teams on the projector."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea

from core.classroom import Lesson
from core.puzzles import KINDS, find_kind
from core.questions.model import Question
from gui import sound
from tests.core.classroom.lessons import go_on, letter, quiz
from tests.gui.classroom.projector import dealt, held, project, view_of

TEAMS = ("Lions", "Wolves", "Bears")
CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def lesson(app):
    return quiz(app.store, "teams", teams=TEAMS)


def shown(view, field):
    return [getattr(card.standing, field) for card in view.teams.cards.values()]


def card(view, index):
    return list(view.teams.cards.values())[index]


def test_one_click_or_key_records_each_team_and_nobody_is_put_out(app, lesson):
    view = project(app, lesson)
    for number in range(3):
        right, wrong = letter(lesson, number), letter(lesson, number, False)
        app.click(view.scene.options.keys[right])
        app.type((right if number else wrong).lower() + wrong)
        assert shown(view, "answer") == [right, right if number else wrong, wrong]
        assert shown(view, "right") == [None] * 3
        assert shown(view, "points")[0] == 100 * number
        app.click("Show the answer")
        assert shown(view, "right") == [True, number > 0, False]
        app.click("Next question" if number < 2 else "Show the podium")
    assert shown(view, "points") == [300, 200, 0]
    assert view.scene.podium.names == ["Lions", "Wolves"]


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "millionaire"])
def test_an_answer_is_typed_or_marked_after_the_reveal(app, kind):
    lesson = dealt(app.store, "teams", kind, TEAMS)
    view, shape = project(app, lesson), lesson.shown(0).shape
    answer = find_kind(kind).right_answer(lesson.puzzle(0))
    app.type("?\n")
    assert view.message.text()
    assert shown(view, "awaited") == [True, False, False]
    typed = answer if isinstance(answer, str) else " ".join(map(str, answer))
    app.type(f"{typed}\n\n", into=view.teams.field)
    assert lesson.state.step.phase == "asking"  # the doubled Enter did nothing
    assert shown(view, "answer")[1:] == ["", ""]
    assert shown(view, "answer")[0] == shape.write(lesson.state.seats[1].marks[0].answer)
    app.click("Show the answer")
    assert shown(view, "points") == [100, 0, 0]
    app.type("3")
    app.click(card(view, 0))
    assert shown(view, "points") == [0, 0, 100]


def test_any_slip_is_undone_in_turn(app, lesson):
    view = project(app, lesson)
    right, wrong = letter(lesson, 0), letter(lesson, 0, False)
    assert not view.undo.isEnabled()
    app.type(f"{right}{right}1{wrong}")
    app.click("Show the answer")
    app.type("3")
    app.click("Next question")
    app.click("Undo")
    assert (lesson.state.step, shown(view, "points")) == (("revealed", 0), [0, 100, 100])
    app.press(Qt.Key.Key_Z, CONTROL)
    assert shown(view, "points") == [0, 100, 0]
    app.click("Undo")
    assert (lesson.state.step, shown(view, "points")) == (("asking", 0), [0, 0, 0])
    app.click("Undo")
    assert shown(view, "answer") == [right, right, ""]
    app.click("Undo")
    assert shown(view, "awaited") == [False, True, False]
    app.click("Undo")
    assert not view.undo.isEnabled()
    assert Lesson(app.store, lesson.id).state.seats[1].marks == {}


def test_a_slip_noticed_two_questions_later_costs_nothing_since(app, lesson):
    view = project(app, lesson)
    assert not app.button("Previous question").isEnabled()
    for marked in ("1", "23"):
        app.click("Show the answer")
        app.type(marked)
        app.click("Next question")
    app.type(letter(lesson, 2))
    app.click("Previous question")
    app.press(Qt.Key.Key_PageUp)
    assert shown(view, "right") == [True, False, False]
    assert view.scene.spoken.startswith("Question 1 of 3. The answer is")
    app.type("12")
    app.click("Back to question 3")
    assert (lesson.state.step, shown(view, "points")) == (("asking", 2), [0, 200, 100])
    assert shown(view, "answer") == [letter(lesson, 2), "", ""]


@pytest.mark.parametrize("way_out", [["Put aside"], ["End now", "End the lesson"]])
def test_leaving_from_an_earlier_question_keeps_the_later_ones(app, lesson, way_out):
    go_on(lesson, 5)
    project(app, lesson)
    for text in ("Previous question", *way_out):
        app.click(text)
    assert Lesson(app.store, lesson.id).state.step.number == 2


def test_a_slip_is_mended_from_the_podium_of_a_lesson_ended_early(app, lesson):
    go_on(lesson, 3)
    lesson.end()
    view = project(app, lesson)
    app.click("Previous question")
    app.click("Previous question")
    app.type("2")
    app.click("Show the podium")
    assert (lesson.state.step, view.scene.podium.names) == (("over", 1), ["Wolves"])


def test_a_question_too_long_for_the_screen_leaves_the_buttons_in_view(app):
    options = tuple(f"{n} " + "a rather long option " * 12 for n in range(6))
    question = Question("Which of these? " * 40, options, 0, explanation="Because.")
    lesson = quiz(app.store, "teams", [question], teams=TEAMS)
    view = project(app, lesson)
    assert view.lead.visibleRegion().boundingRect() == view.lead.rect()
    app.click(view.lead)
    for button in (view.lead, view.scene.options.keys[letter(lesson, 0)]):
        assert button.visibleRegion().boundingRect().contains(button.rect().center())


def test_a_team_whose_answer_was_not_stored_is_still_awaited(app, lesson):
    view = project(app, lesson)
    app.store.query("PRAGMA query_only = ON")
    app.type("ab")
    assert "read-only" in view.message.text()
    assert shown(view, "awaited") == [True, False, False]
    app.store.query("PRAGMA query_only = OFF")


def test_options_go_in_the_columns_that_let_them_be_larger(app):
    options = tuple(f"It cannot be known from number {n}" for n in range(4))
    view = project(app, quiz(app.store, "teams", [Question("Why?", options, 0)], teams=TEAMS))
    first, second, *_others = view.scene.options.keys.values()
    assert first.y() == second.y()
    assert first.font().pixelSize() >= 24


def test_undo_and_erase_work_from_the_empty_field(app):
    view = project(app, dealt(app.store, "teams", "series", TEAMS))
    app.type("5\n7\n")
    app.press(Qt.Key.Key_Z, CONTROL)
    assert shown(view, "answer") == ["5", "", ""]
    app.click(card(view, 0))
    app.press(Qt.Key.Key_Delete)
    assert shown(view, "answer") == ["", "", ""]


def test_a_letter_too_many_changes_nothing(app, lesson):
    view = project(app, lesson)
    app.type("abzca")
    assert shown(view, "answer") == ["A", "B", "C"]
    assert view.message.text() == "To change an answer, first press its team."


def test_nothing_tells_a_right_answer_from_a_wrong_one_before_the_reveal(app, lesson, monkeypatch):
    heard = []
    monkeypatch.setattr(sound, "play", heard.append)
    view = project(app, lesson)
    app.type(letter(lesson, 0) + letter(lesson, 0, False))
    assert heard == ["key", "key"]
    app.click("Show the answer")
    assert "The answer" in held(view)
    app.click("Undo")
    assert "The answer" not in held(view)
    assert "ight" not in held(view)
    assert shown(view, "points") == [0, 0, 0]
    app.set(theme="dark")
    assert heard == ["key", "key", "right"]
    assert shown(view_of(app), "awaited") == [False, False, True]


def test_a_clicker_goes_through_the_explanation_and_then_on(app, clock):
    lesson = dealt(app.store, "teams", "picas-fijas", TEAMS, level=5)
    view = project(app, lesson)
    app.press(Qt.Key.Key_PageDown)
    steps = lesson.solution(0).steps
    assert len(steps) > 1
    for step in steps[1:]:
        app.press(Qt.Key.Key_PageDown)
        assert view.scene.blocks.figures[0].lit == set(step.lit)
    assert lesson.state.step == ("revealed", 0)
    clock.advance(1)
    app.press(Qt.Key.Key_PageDown)
    assert lesson.state.step == ("asking", 1)


def test_a_clicker_reaches_the_end_of_a_long_explanation(app):
    question = Question("Why?", ("So", "No"), 0, explanation="Because of this. " * 50)
    view = project(app, quiz(app.store, "teams", [question], teams=TEAMS))
    app.click("Show the answer")
    bar = view.scene.remarks.findChild(QScrollArea).verticalScrollBar()
    assert bar.maximum() > bar.pageStep()
    for _press in range(bar.maximum() // (bar.pageStep() * 3 // 4) + 1):
        if bar.value() < bar.maximum() - 1:
            app.press(Qt.Key.Key_PageDown)
    assert bar.value() >= bar.maximum() - 1


def test_the_puzzle_is_in_the_lessons_language(app):
    view = project(app, dealt(app.store, "teams", "picas-fijas", TEAMS, language="es"))
    assert "Intento 1" in held(view.scene)
    app.click("Show the answer")
    assert "Intento 1" in held(view.scene)
    assert "La respuesta" in held(view.scene)
