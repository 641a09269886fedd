import pytest
from PySide6.QtCore import Qt

from core.games.picas_fijas.lessons import LESSONS
from core.i18n import Translator
from gui.games.picas_fijas.lessons._dialog import LessonsDialog
from tests.core.games.picas_fijas import brute_force
from tests.gui import inspection


def open_lessons(app):
    app.open("picas-fijas")
    app.click(Translator("picas-coach")("Lessons"))
    return app.dialog(LessonsDialog)


def keys(dialog, right):
    clues, _ask, choices = dialog.sitting.exercise
    return [
        key
        for key, choice in zip(dialog.choices.keys, choices, strict=True)
        if brute_force.follows(len(clues[0].guess), choice, clues) == right
    ]


def test_a_wrong_answer_is_told_why_and_a_finished_lesson_stays_ticked(app):
    dialog = open_lessons(app)
    app.click("4")
    assert dialog.reply.text().startswith("Not for sure: 405 fits every clue")
    assert app.buttons("4: wrong")
    assert not app.button("Next").isEnabled()
    for answers in ("123", "289"):
        for digit in answers:
            app.click(digit)
        app.click("Next")
    app.click("7")
    assert dialog.reply.text().endswith("So the 7 is out.")
    assert dialog.rows.lit == {0}
    assert not app.buttons("All or nothing: finished")
    app.type("146")
    app.click("Next lesson")
    assert dialog.sitting.lesson is LESSONS[1]
    app.click("Close")
    app.restart()
    dialog = open_lessons(app)
    assert dialog.sitting.lesson is LESSONS[1]
    assert app.buttons("All or nothing: finished")
    assert "1 of 9 finished" in app.texts()


def test_the_keyboard_alone_gets_through_an_exercise(app):
    dialog = open_lessons(app)
    for key in keys(dialog, right=True):
        for _ in range(20):
            if not key.hasFocus():
                app.press(Qt.Key.Key_Tab)
        app.press(Qt.Key.Key_Return)
    app.press(Qt.Key.Key_Return)
    assert dialog.sitting.index == 1
    assert dialog.rows.buttons[0].hasFocus()


@pytest.mark.parametrize("language", ["es", "ca"])
def test_every_reply_of_every_lesson_is_in_view_in_the_smallest_window(app, language):
    app.set(language=language)
    app.window.resize(1024, 640)
    dialog = open_lessons(app)
    for _ in range(sum(len(lesson.exercises) for lesson in LESSONS)):
        for key in keys(dialog, right=False) + keys(dialog, right=True):
            app.click(key)
            assert dialog.reply.visibleRegion().boundingRect() == dialog.reply.rect()
        assert not list(inspection.clipped(dialog))
        assert not list(inspection.unnamed(dialog))
        finished = dialog.sitting.finished and dialog.sitting.lesson is LESSONS[-1]
        app.press(Qt.Key.Key_Return)
    assert finished
    assert app.front is not dialog
