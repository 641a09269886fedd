import pytest

from core.questions.banks import Banks
from core.questions.model import Question
from core.words.lists import Lists
from tests.core.printing.reading import assert_within_margins, pages
from tests.gui.puzzles.playing import answer, assert_fits, solve

LONG = Question(
    "Which of the following statements about <b>photosynthesis</b> is true? " * 5,
    tuple(f"{n}: " + "Chlorophyll takes in light, and makes sugar. " * 2 for n in range(6)),
    2,
    explanation="Because it does. " * 40,
)
UNBROKEN = Question("W" * 45 + "?", ("W" * 60, "No"), 0, explanation="W" * 60)
WORD = "supercalifragilisticoespialido"


def bank(app, *questions):
    return Banks(app.store).create("Science", list(questions)).id


@pytest.mark.parametrize("question", [LONG, UNBROKEN])
def test_a_long_question_fits_and_is_explained_after_a_right_answer(app, question):
    app.start("practice", kind="millionaire", bank=bank(app, question))
    assert app.buttons("Harder") == []
    assert_fits(app)
    solve(app)
    assert question.explanation in app.texts()
    assert_fits(app)
    app.click("Next puzzle"), app.click("I don't know")
    assert_fits(app)


def test_a_miss_marks_both_options(app):
    game = app.start("practice", kind="millionaire", bank=bank(app, Question("?", ("a", "b"), 0)))
    wrong = 1 - game.game.puzzle.answer
    app.type("AB"[wrong] + "\n")
    assert app.buttons(f"Your answer: {'AB'[wrong]}) b")
    assert app.buttons(f"The answer: {'BA'[wrong]}) a")


def test_a_word_of_thirty_letters_fits_and_is_spelt_by_mouse(app):
    Lists(app.store).save("Week 3", [WORD])
    game = app.start("match", ("Ana", "Luis"), kinds=["scramble"], list="Week 3").game
    app.click("Ready!")
    entry = app.board.view.entry
    for letter in WORD.upper():
        app.click(next(key for key in app.buttons(letter) if key.isEnabled()))
    assert_fits(app)
    app.click(entry.boxes.rows[2], entry.boxes.rows[2].tile_centre(9))
    assert "".join(entry.boxes.texts()) == WORD[:-1].upper()
    app.type("o\n")
    assert game.attempt.right
    assert_fits(app)


@pytest.mark.parametrize("restart", [False, True])
def test_a_bank_deleted_in_mid_match_is_named_and_the_match_can_go_on(app, restart):
    own = bank(app, LONG)
    app.start("match", ("Ana", "Luis"), kinds=["millionaire"], bank=own)
    Banks(app.store).delete(own)
    if restart:
        app.restart(), app.open("match")
    answer(app, "1")
    assert "has been deleted" in app.board.message.text()
    app.click("Use the built-in ones"), app.click("Ready!")
    assert len(app.game.puzzle.clues["answers"]) == 4
    app.restart()
    assert (app.open("match").game.score(0), app.game.from_own) == (1, False)


def test_a_rematch_on_a_deleted_list_is_refused_on_the_setup(app):
    Lists(app.store).save("Week 3", [WORD])
    page = app.start("practice", kind="scramble", list="Week 3")
    Lists(app.store).delete("Week 3")
    page.rematch(), app.settle()
    assert "list has been deleted" in page.setup_view.message.text()


@pytest.mark.parametrize("kind", ["millionaire", "scramble"])
def test_a_worksheet_takes_them_and_names_no_level(app, tmp_path, kind):
    Lists(app.store).save("Week 3", [WORD, "gato"])
    own = {"bank": bank(app, LONG)} if kind == "millionaire" else {"list": "Week 3"}
    controls = app.open("practice").setup_view.controls
    for key, value in {"kind": kind, **own}.items():
        app.choose(controls[key], value)
    app.click("Print a worksheet"), app.click("Save PDF")
    app.pick_file(tmp_path / "sheet.pdf")
    sheet, key = pages(tmp_path / "sheet.pdf")
    assert "Level" not in sheet
    assert ("Chlorophyll" if kind == "millionaire" else "GATO") in key.replace(" ", "")
    assert_within_margins(tmp_path / "sheet.pdf")
