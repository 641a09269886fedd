from gui.games.picas_fijas import reverse_board
from gui.games.picas_fijas.review import ReviewDialog
from tests.core.games.picas_fijas import oracle
from tests.gui.games.picas_fijas.playing import GAME, enter, records, report, revealed, shown

SECRET = "395286"


def give(app, fijas, picas):
    app.click_digits(app.board.keypad, f"{fijas}{picas}")
    app.click("Give the clue")


def answer_truly(app):
    while app.board.keypad.isVisible() and app.board.keypad.isEnabled():
        give(app, *oracle.clue(SECRET, "".join(app.board.asked.texts()))[1:])


def test_the_computer_finds_the_number(app):
    app.start(GAME, reverse=True)
    answer_truly(app)
    attempts = len(app.board.history.rows)
    dialog = report(app)
    assert dialog.headline.text() == f"The computer found it in {attempts} attempts."
    assert (revealed(dialog), dialog.figure("Computer's turns")) == ([SECRET], str(attempts))
    assert not dialog.report.figures  # they would stand under the person's name
    assert records(app) == [(None, None, 0)]
    app.click("Review")
    (series,) = app.dialog(ReviewDialog).chart.series
    assert (series.name, series.values[0], series.values[-1]) == ("Computer", 151_200, 1)


def test_a_wrong_clue_is_found_and_corrected(app):
    app.start(GAME, reverse=True)
    give(app, 1, 2)
    answer_truly(app)
    clues, lit = app.game.boards[0].clues, sorted(app.board.history.sheet.lit)
    assert lit[0] == 0
    assert all(f"{n + 1} ({clues[n].guess})" in app.board.message.text() for n in lit)
    enter(app, "123456")
    app.click("That was not my number")
    enter(app, SECRET)
    app.restart()
    app.open(GAME)
    assert app.board.slips.text() == (
        "Attempt 1, 123456: you said 1 fija, 2 picas, but it has 1 fija, 3 picas."
    )
    assert [row.digits for row in app.board.history.rows if row.flagged] == ["123456"]
    app.click("Correct and go on")
    assert shown(app.board.history)[0] == ("123456", 1, 3)
    answer_truly(app)
    assert revealed(report(app)) == [SECRET]


def test_only_the_clues_that_clash_are_named_and_a_leading_0_is_no_clash(app):
    app.start(GAME, reverse=True, digits=3)
    app.page.toggle_pause()
    app.game.answer(0, 0)
    for guess, fijas, picas in (("456", 0, 1), ("012", 1, 0), ("312", 0, 1)):
        app.game.ask(guess)
        app.game.answer(fijas, picas)
    app.click("Resume")
    assert app.board.message.text().startswith(
        "No number fits the clues of attempts 1 (123) and 4 (312), so one of them is wrong."
    )
    assert app.board.history.sheet.lit == {0, 3}
    app.click("Change my last clue")
    assert not app.board.history.sheet.lit


def test_clues_by_keyboard_are_checked_and_can_be_taken_back(app):
    app.start(GAME, reverse=True)
    app.type("7")
    assert app.board.message.text() == "Fijas and picas together cannot be more than 6."
    app.type("1\n")
    assert app.board.message.text() == "Give both the fijas and the picas, even if 0."
    app.type("0\n")
    assert app.board.message.text() == (
        "Attempt 1, 123456, cannot have 1 fija, 0 picas. Two numbers of 6 different digits always "
        "share at least 2. Count again."
    )
    app.type("3\n")
    assert shown(app.board.history)[0] == ("123456", 1, 3)
    app.click("Change my last clue")
    assert shown(app.board.history) == [("123456",)]
    app.type("6\n")
    assert report(app).headline.text() == "The computer found it in 1 attempt."


def test_a_computer_out_of_attempts_does_not_claim_to_have_won(app):
    app.start(GAME, reverse=True)
    app.page.toggle_pause()
    app.game.answer(1, 3)
    for guess in oracle.misses(SECRET, 14):
        app.game.ask(guess)
        app.game.answer(*oracle.clue(SECRET, guess)[1:])
    assert report(app).headline.text() == "The computer has run out of attempts."


def test_a_screen_reader_hears_each_guess(app, monkeypatch):
    heard = []
    monkeypatch.setattr(reverse_board, "announce", lambda widget, text: heard.append(text))
    app.start(GAME, reverse=True)
    assert heard == ["Is it this one? Guess: 1; 2; 3; 4; 5; 6"]
