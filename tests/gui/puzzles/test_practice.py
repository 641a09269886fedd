import threading

import pytest
from PySide6.QtCore import Qt

from core.puzzles import KINDS, LEVELS, find_kind
from core.storage import records
from gui.play.report import ReportDialog
from gui.printing import PrintDialog
from gui.widgets.controls import Switch
from gui.widgets.focus import stops
from tests.core.printing.reading import assert_within_margins, pages
from tests.core.puzzles import toy
from tests.gui import inspection
from tests.gui.puzzles.playing import assert_fits
from tests.gui.test_slips import enter_at
from tests.gui.test_speech import heard


def picas(app, level=1):
    return app.start("practice", kind="picas-fijas", level=level).game


def numbers(app, **options):
    return app.start("practice", kind="two-numbers", **{"level": 1, **options}).game


def wrong(game):
    return "987" if game.puzzle.answer != "987" else "986"


def remarks(app):
    return [line.remark.text for line in app.board.view.remarks.lines if line.isVisible()]


def test_a_game_by_mouse_from_setup_to_the_records(app):
    game = app.start("practice", level=2).game
    app.click_digits(app.board.view.entry.keypad, game.puzzle.answer)
    app.click("Check")
    assert app.board.message.text() == "Right! You win 2 points."
    app.click("Harder"), app.click("Next puzzle")
    ((larger, smaller),) = game.puzzle.answer
    app.click_digits(app.board.view.entry.keypad, smaller)
    app.click("Next number")
    app.click_digits(app.board.view.entry.keypad, larger)
    app.click("Check")
    assert "2 in a row" in app.texts()
    app.click("Show me how")
    assert remarks(app) == [step.text for step in find_kind("two-numbers").explain(game.puzzle)]
    app.click("Next puzzle"), app.click("I don't know")
    assert app.board.message.text() == f"The answer is {game.puzzle.answer}."
    assert game.puzzle.kind == "series"
    app.click("Finish")
    report = app.dialog(ReportDialog)
    assert report.headline.text() == "2 right out of 3"
    assert [report.figure(label, 0) for label in ("Points", "Highest level solved")] == ["5", "3"]
    assert [(p.player, p.game, p.score) for p in records.everything(app.store)] == [
        ("Ana", "practice", 5)
    ]
    app.click("Rematch")
    assert (app.game.attempts, app.game.puzzle.level) == ([], 3)
    app.open("records"), app.click("Progress")
    assert any("Points" in text for text in app.texts())


@pytest.mark.parametrize("between", [" ", ", ", "  ", "\n", "\t"])
def test_two_pairs_are_typed_with_any_separator(app, between):
    game = numbers(app, variant="two-pairs")
    for index, number in enumerate(n for pair in game.puzzle.answer for n in pair):
        if index:
            app.press(Qt.Key.Key_Tab) if between == "\t" else app.type(between)
        app.type(str(number))
    app.type("\n")
    assert game.attempt.right


def test_a_miss_is_explained_and_each_step_lights_its_clues(app):
    game = picas(app)
    app.type(f"{wrong(game)}\n")
    assert app.board.message.text() == f"Not {wrong(game)}. The answer is {game.puzzle.answer}."
    assert remarks(app)[0].startswith(f"If the secret were {wrong(game)}")
    (rows,) = app.board.view.blocks.figures
    steps = find_kind("picas-fijas").explain(game.puzzle)
    for step in steps:
        app.press(Qt.Key.Key_Down)
        assert (app.window.focusWidget().remark, rows.lit) == (step, set(step.lit))
    app.click(app.board.view.remarks.lines[1])
    assert rows.lit == set(steps[0].lit)


@pytest.mark.parametrize(
    ("start", "typed", "cause"),
    [
        (picas, "\n", "Fill in every box first."),
        (picas, "12\n", "Fill in every box first."),
        (picas, "121\n", "The 1 is repeated, and no digit can be."),
        (picas, "012\n", "The number cannot begin with 0."),
        (picas, "1234", "Every box is full. Erase, or choose a box to change it."),
        (numbers, "99 3\n", "The numbers go from 1 to "),
        (numbers, "111", "This box is full."),
    ],
)
def test_a_malformed_answer_is_explained_and_costs_nothing(app, start, typed, cause):
    game = start(app)
    app.type(typed)
    assert app.board.message.text().startswith(cause)
    assert (len(game.log), game.attempt) == (1, None)


def test_one_box_is_changed_by_click_or_arrow(app):
    picas(app)
    entry = app.board.view.entry
    app.type("1234")
    app.click(entry.rows[0], entry.rows[0].tile_centre(1))
    app.type("7")
    assert entry.draft() == ["1", "7", "3"]
    app.press(Qt.Key.Key_Left)
    app.type("5")
    assert entry.draft() == ["5", "7", "3"]


def test_a_doubled_enter_leaves_the_explanation_in_view(app, clock):
    game = picas(app)
    app.type(f"{wrong(game)}\n\n\n")
    assert game.attempt
    assert remarks(app)
    clock.advance(1)
    enter_at(app, 1000, 1150)
    assert (game.attempt, len(game.attempts), app.board.message.text()) == (None, 1, "")


def test_a_doubled_enter_leaves_a_right_answer_in_view(app):
    game = picas(app)
    app.type(game.puzzle.answer)
    enter_at(app, 1000, 1150)
    assert game.attempt.right


@pytest.mark.parametrize(("button", "move"), [("I don't know", "give_up"), ("Finish", "finish")])
def test_a_doubled_enter_gives_no_work_up(app, clock, button, move):
    game = picas(app)
    app.type("12")
    app.button(button).setFocus()
    app.type("\n\n")
    assert len(game.log) == 1
    assert app.board.message.text().startswith("Press it again")
    clock.advance(1)
    app.type("\n")
    assert game.log[-1]["move"] == move


def test_enter_held_on_hint_runs_through_the_hints_and_no_further(app):
    game = picas(app, 3)
    hints = [hint.text for hint in find_kind("picas-fijas").hints(game.puzzle)]
    app.button("Hint").setFocus()
    app.type("\n")
    assert remarks(app) == hints[:1]
    for _ in range(len(hints) + 2):
        app.type("\n")
    assert (remarks(app), game.hints, game.attempt) == (hints, len(hints), None)
    assert not app.button("No more hints").isEnabled()


def test_a_hint_points_first_to_a_wrong_note(app):
    game = picas(app)
    view, digit = app.board.view, game.puzzle.answer[1]
    app.click(view.notepad.squares[digit, 1])
    app.type("?")
    assert app.board.message.text() == f"Look again at your note on the {digit} in place 2."
    assert remarks(app) == []
    app.click(view.notepad.squares[digit, 1]), app.type("?")
    assert (game.notes, len(remarks(app))) == ({(digit, 1): "in"}, 1)


def test_a_digit_noted_as_out_is_crossed_out_in_the_clues(app):
    digit = picas(app).puzzle.clues[0]["guess"][0]
    app.click(app.board.view.notepad.notes[digit])
    looks = [tile.look for tile in app.board.view.blocks.figures[0].rows[0].tiles]
    assert looks == ["empty", "soft", "soft"]


def test_another_level_comes_at_once_unless_work_would_be_lost(app):
    game = picas(app)
    assert not app.button("Easier").isEnabled()
    app.click("Harder")
    assert game.puzzle.level == 2
    app.type("1")
    app.click("Harder")
    assert (game.puzzle.level, app.board.view.entry.draft()[0]) == (2, "1")
    assert app.board.message.text() == "The next puzzle will be of level 3."


def test_slow_work_is_done_off_the_windows_thread(app, monkeypatch):
    threads = []

    def watch(name):
        method = getattr(toy.Sums, name)

        def watched(*arguments):
            threads.append(threading.current_thread())
            return method(*arguments)

        monkeypatch.setattr(toy.Sums, name, watched)

    toy.offer(monkeypatch, toy.Sums)
    watch("deal"), watch("hints"), watch("explain"), watch("why_not")
    game = picas(app)
    app.type("?"), app.type("99\n")
    app.click("Next puzzle", wait=False), app.click("Harder")
    assert game.puzzle.level == 2
    assert len(threads) >= 5
    assert threading.main_thread() not in threads


def test_a_restart_and_a_new_language_keep_the_place(app):
    game = picas(app, 3)
    app.type("?"), app.type("12")
    app.click(app.board.view.notepad.notes["4"])
    app.set(language="ca")
    assert app.board.view.entry.draft()[:2] == ["1", "2"]
    app.restart()
    assert app.open("practice").game.puzzle == game.puzzle
    app.settle()
    assert (len(remarks(app)), app.game.notes) == (1, {("4", None): "out"})
    app.game.give_up()
    app.restart(), app.open("practice"), app.settle()
    assert len(remarks(app)) == len(find_kind("picas-fijas").explain(game.puzzle))


def test_tab_reaches_the_puzzle_the_hints_and_the_explanation(app):
    game = numbers(app, level=3)
    app.type("?")
    clues = "Clues: " + "; ".join(map(str, game.puzzle.clues))
    assert [t for t in (clues, "Level 3", *remarks(app)) if t not in heard(app.page)] == []
    app.type("7 1\n")
    answer = "The answer: {}; {}".format(*game.puzzle.answer[0])
    assert [t for t in (answer, *remarks(app)) if t not in heard(app.page)] == []


def test_an_answer_can_be_typed_wherever_the_focus_is(app):
    picas(app)
    for place in range(len(list(stops(app.window)))):
        app.page.rematch()
        app.settle()
        if (widgets := list(stops(app.window)))[place:]:
            widgets[place].setFocus()
            app.type(f"{app.game.puzzle.answer}\n")
            assert app.game.attempt.right, inspection.describe(widgets[place])


@pytest.mark.parametrize("kind", KINDS)
def test_every_level_fits_the_smallest_window(app, kind):
    app.set(language="ca")
    game = app.start("practice", kind=kind, level=1).game
    for level in LEVELS:
        app.type("?")
        assert_fits(app)
        game.give_up(), app.settle()
        assert_fits(app)
        game.set_level(min(level + 1, LEVELS[-1])), game.advance(), app.settle()


@pytest.mark.parametrize("kind", KINDS)
def test_the_largest_text_cuts_off_no_clue(app, kind):
    app.set(language="ca", text_size=140)
    game = app.start("practice", kind=kind, level=9).game
    for _ in range(4):
        blocks = app.board.view.blocks
        assert all(blocks.rect().contains(figure.geometry()) for figure in blocks.figures)
        assert inspection.clipped(app.page) == []
        game.give_up(), game.advance(), app.settle()


@pytest.mark.parametrize(
    ("kind", "clicks", "typed", "cause"),
    [
        (toy.Capitals, ["B) Lima"], "ab", "Choose an answer first."),
        (toy.Jumbles, [*"SUEO", "Erase", *"ÑO"], "sueño", "Use all 5 letters."),
    ],
)
def test_a_choice_and_a_word_are_answered_by_mouse_and_by_keys(
    app, monkeypatch, kind, clicks, typed, cause
):
    toy.offer(monkeypatch, kind)
    game = picas(app)
    app.click("Check")
    assert app.board.message.text() == cause
    assert_fits(app)
    for text in (*clicks, "Check", "Next puzzle"):
        app.click(text)
    app.type(f"{typed}\n")
    assert [attempt.right for attempt in game.attempts] == [True, True]


def test_a_word_is_spelt_from_the_puzzles_own_tiles_and_a_box_gives_its_letter_back(
    app, monkeypatch
):
    toy.offer(monkeypatch, toy.Jumbles)
    game = picas(app)
    tiles, entry = app.board.view.blocks.figures[0], app.board.view.entry
    for letter in "SOUUEÑ":
        app.click(tiles, tiles.tile_area(game.puzzle.clues.index(letter)).center().toPoint())
    app.click(entry.boxes.rows[0], entry.boxes.rows[0].tile_centre(1))
    assert entry.boxes.texts() == [*"SUEÑ", ""]
    for typed, cause in (("x", "no X among the letters"), ("s", "no other S left")):
        app.type(typed)
        assert cause in app.board.message.text()
    app.type("ó\n")
    assert game.attempt.right


def test_the_setup_says_what_a_level_holds(app):
    controls = app.open("practice").setup_view.controls
    assert not controls["variant"].isVisible()
    app.choose(controls["kind"], "picas-fijas"), app.choose(controls["level"], 10)
    assert "Picas y Fijas: 6 digits, with a supposition" in app.texts()
    app.click("The Two Numbers"), app.click("More options")
    assert controls["variant"].isVisible()


def test_a_teacher_prints_a_mix_and_its_key(app, tmp_path):
    app.choose(app.open("practice").setup_view.controls["level"], 3)
    app.click("Print a worksheet")
    app.choose(app.dialog(PrintDialog).findChildren(Switch)[-1], True)
    app.click("Save PDF")
    app.pick_file(tmp_path / "sheet.pdf")
    sheet, *key = pages(tmp_path / "sheet.pdf")
    assert all(text in sheet for text in ("Level 3", "fijas", "quotient"))
    assert all(text in key[0] for text in ("Answer key", "Attempt"))
    assert_within_margins(tmp_path / "sheet.pdf")
