import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from core.words.lists import Lists
from gui.play.report import ReportDialog
from gui.words._choosing import ThemeCard

ODD_NAME = "<b>Ñandú</b> & O'Hara"
REVEAL = "Reveal a letter (−20)"


def start_with(app, *words, **options):
    Lists(app.store).save("mine", words)
    app.start("scramble", list="mine", **{"language": "es", **options})


def click_letters(app, letters):
    rack = app.board.rack
    for letter in letters:
        free = (i for i, shown in enumerate(rack.letters) if shown == letter)
        app.click(rack, rack.tile_centre(next(i for i in free if i not in rack.taken)))


def test_a_game_for_two_with_the_mouse_alone(app, clock):
    app.start("scramble", ("Ana", ODD_NAME), rounds=5)
    assert app.game.setup.options["language"] == "en"
    for _ in range(5):
        assert "".join(app.board.rack.texts()) == app.game.round.shown
        clock.advance(4)
        click_letters(app, app.game.round.tiles)
        app.click("Check")
        assert app.page.stage.bar.seats[1].to_move
        app.click(REVEAL)
        app.click("Pass")
    dialog = app.dialog(ReportDialog)
    assert dialog.headline.text() == "Ana wins!"
    assert [dialog.figure("Points", seat) for seat in (0, 1)] == ["300", "−100"]
    assert dialog.figure("Words solved", 0) == "5 of 5"
    assert dialog.figure("Average time to solve", 0) == "4.0\xa0s"
    assert dialog.figure("Letters revealed", 1) == "5"
    assert ODD_NAME in app.texts()
    assert "With help" not in app.texts()
    app.click("Rematch")
    assert (app.game.turn, app.game.over) == (1, False)


def test_a_game_with_the_keyboard_alone(app):
    app.start("scramble", language="es", level="long")
    first = app.game.round
    app.type("?\n")
    assert app.board.slots.texts() == [letter or "" for letter in first.pattern]
    assert app.board.score.text() == "−20 points"
    app.clock.advance(1)
    app.type("\n")
    assert app.board.message.text() == f"The word was {first.word.upper()}."
    points = 10 * len(app.game.round.tiles) - 20
    app.type(app.game.round.word + "\n!\n")
    assert app.dialog(ReportDialog).headline.text() == f"{points} points"


def test_another_word_is_praised_and_a_refusal_explained(app):
    start_with(app, "amor")
    app.type("roma\n")
    assert app.board.message.text().startswith("Well spotted! ROMA")
    app.type("roma\n")
    assert app.board.message.text() == "ROMA has already earned its points."
    app.type("amo\n")
    assert app.board.message.text() == "Use all the letters. Still to place: R."
    assert (app.board.entry.text(), app.board.score.text()) == ("amo", "20 points")
    app.type("r\n")
    assert app.board.tip.text() == "The letters of AMOR also spell: MORA, RAMO."
    assert app.dialog(ReportDialog).figure("Points", 0) == "60"


@pytest.mark.parametrize(
    ("word", "typed", "tiles"),
    [("col·legi", "col.legi", "COLLEGI"), ("añejó", "an\u0303ejo\u0301", "AÑEJO")],
)
def test_typed_letters_take_their_tiles(app, word, typed, tiles):
    start_with(app, word)
    app.type(typed)
    assert "".join(app.board.slots.texts()) == tiles
    assert {tile.look for tile in app.board.rack.tiles} == {"empty"}
    app.type("\n")
    assert app.game.score(0) == 10 * len(tiles)


def test_letters_are_taken_back_and_shuffled(app):
    start_with(app, "banana")
    board = app.board
    last_a = board.rack.letters.rindex("A")
    app.click(board.rack, board.rack.tile_centre(last_a))
    assert board.rack.taken == [last_a]
    click_letters(app, "BNN")
    app.click(board.slots, board.slots.tile_centre(1))
    assert board.entry.text() == "ANN"
    app.click(board.rack, board.rack.tile_centre(last_a))
    app.click("Erase")
    assert board.entry.text() == "N"
    for _ in range(10):
        app.click("Shuffle")
        assert sorted(board.rack.letters) == list("AAABNN")
        assert board.rack.letters != "BANANA"
        assert board.rack.letters[board.rack.taken[0]] == "N"
    app.press(Qt.Key.Key_Escape)
    assert not app.button("Check").isEnabled()


@pytest.mark.parametrize("skip_revealed", [False, True])
def test_revealed_letters_may_be_clicked_or_skipped(app, skip_revealed):
    start_with(app, "murciélago", "centrifuga", "adulterino")
    while not app.game.over:
        played = app.game.round
        for _ in range(5):
            app.click(REVEAL)
        pairs = zip(played.tiles, played.pattern, strict=True)
        click_letters(app, [letter for letter, shown in pairs if not (shown and skip_revealed)])
        app.click("Check")
        assert app.board.message.text().startswith("Yes")


def test_every_tile_of_a_very_long_word_can_be_clicked(app):
    start_with(app, "esternocleidomastoideo")
    click_letters(app, "ESTERNOCLEIDOMASTOIDEO")
    app.click("Check")
    assert app.game.score(0) == 220


def test_holding_enter_down_passes_no_more_words(app):
    app.start("scramble")
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier(0), "\r", True)
    QApplication.sendEvent(app.board.entry, held)
    assert len(app.game.rounds) == 1


def test_a_game_goes_on_after_a_restart_and_in_another_language(app):
    app.start("scramble", language="ca")
    app.type("\n?\n")
    before = (app.board.rack.texts(), app.board.slots.texts())
    app.restart()
    app.open("scramble")
    app.set(language="es")
    assert (app.board.rack.texts(), app.board.slots.texts()) == before
    assert app.board.score.text() == "−20 puntos"
    app.type(app.game.round.word + "\n")
    app.click("Terminar")
    assert app.dialog(ReportDialog).figure("Puntos", 0) == "20"


def test_a_code_deals_its_words_whatever_was_chosen(app):
    app.start("scramble", code="0KRX-TJF3", language="ca", level="long")
    assert app.board.rack.texts() == list("AREI")


def test_a_list_with_nothing_to_pose_is_explained(app):
    start_with(app, "sol", level="long")
    assert "no words of that length" in app.page.setup_view.message.text()
    app.start("scramble", level="mixed")
    Lists(app.store).delete("mine")
    app.click("End game")
    app.dialog(ReportDialog)
    app.click("Rematch")
    assert "has been deleted" in app.page.setup_view.message.text()


@pytest.mark.parametrize("language", ["es", "ca", "en"])
def test_the_board_fits_and_its_tiles_are_big_enough_to_play(app, language):
    start_with(app, "arquitectura")
    app.set(language=language)
    app.type("?\n")
    needed = app.window.minimumSizeHint()
    assert needed.width() <= 1024
    assert needed.height() <= 640
    assert app.board.rack.tile_area(0).height() >= 48


def test_a_typed_mark_says_what_enter_will_do(app):
    app.start("scramble", level="long")
    said = app.board.message.text
    app.type("?")
    assert (said(), app.game.score(0)) == ("Press Enter to reveal a letter, for 20 points.", 0)
    app.press(Qt.Key.Key_Backspace)
    assert said() == "Put the letters in order to make a word."
    app.type("?\n")
    assert said().startswith("Letter number")
    app.type("!")
    assert (said(), app.game.over) == ("Press Enter to end the game.", False)


def test_a_screen_reader_hears_each_new_order_of_letters(app, monkeypatch):
    heard = []
    monkeypatch.setattr("gui.games.scramble.board.announce", lambda _, text: heard.append(text))
    app.start("scramble")
    for button in ("Pass", "Shuffle"):
        heard.clear()
        app.click(button)
        assert heard == [f"Letters: {', '.join(app.board.rack.texts())}."]


def test_setup_opens_on_words_that_a_child_of_nine_knows(app):
    app.start("scramble")
    assert app.game.setup.options["difficulty"] == 4
    assert not app.board.picture.isVisible()


def test_a_child_chooses_pictures_and_a_theme_with_two_clicks(app):
    view = app.open("scramble").setup_view
    app.click(view.presets.buttons[0])
    app.click(view.findChild(ThemeCard).buttons["farm"])
    app.click(view.start)
    app.until(lambda: app.page.stage)
    for _ in range(3):
        played, picture = app.game.round, app.board.picture
        assert "farm" in played.themes
        assert (picture.isVisible(), picture.name) == (True, played.picture)
        assert min(picture.width(), picture.height()) >= 150
        assert picture.accessibleName().startswith("Picture of the word. Theme: ")
        click_letters(app, played.tiles)
        app.click("Check")
    assert "The farm" in app.texts()


def test_a_typed_obscenity_leaves_no_trace(app):
    start_with(app, "punto")
    for typed in ("putón", "puto"):
        app.type(typed + "\n")
        assert app.board.message.text() == "That word is not in the list. Trying costs nothing."
        assert (app.board.entry.text(), "".join(app.board.slots.texts())) == ("", "")


def test_a_long_word_has_big_tiles_beside_its_picture(app):
    app.start("scramble", difficulty=3, level="long", language="es")
    while len(app.game.round.tiles) < 10:
        app.click("Pass")
    assert app.board.rack.tile_area(0).height() >= 48
    assert app.board.picture.width() >= 100
