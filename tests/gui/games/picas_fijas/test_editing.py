from PySide6.QtCore import Qt

from core.games.picas_fijas.board import Mark
from tests.gui.games.picas_fijas.playing import GAME, PAIR, enter, secrets, shown


def slots(app):
    return "".join(text or "_" for text in app.board.entry.tiles.texts())


def choose(app, place):
    tiles = app.board.entry.tiles
    app.click(tiles, tiles.tile_centre(place))


def test_a_slot_is_changed_alone_and_a_digit_in_use_swaps(app):
    app.start(GAME)
    keypad = app.board.entry.keypad
    app.type("123456")
    choose(app, 2)
    app.click_digits(keypad, "9")
    app.type("9")
    assert slots(app) == "129456"
    choose(app, 0)
    app.click_digits(keypad, "6")
    assert slots(app) == "629451"


def test_slots_are_filled_and_emptied_in_any_order(app):
    app.start(GAME, digits=4)
    choose(app, 2)
    app.type("789")
    assert slots(app) == "9_78"
    app.type("\n")
    assert app.board.message.text() == "The number needs 4 digits, and this has 3."
    choose(app, 2)
    app.click("Erase")
    assert slots(app) == "9__8"
    app.click("Erase")
    app.type("123\n")
    assert shown(app.board.histories[0])[0][0] == "1238"


def test_an_earlier_attempt_is_a_start_by_mouse_and_by_keyboard(app):
    app.start(GAME)
    app.type("012345\n067891\n")
    first, second = app.board.histories[0].sheet.buttons
    app.click(first)
    assert slots(app) == "012345"
    second.setFocus()
    app.type("\n")
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Right):
        app.press(key)
    app.type("2\n")
    assert shown(app.board.histories[0])[2][0] == "027891"
    for key in (Qt.Key.Key_Up, Qt.Key.Key_Up, Qt.Key.Key_Left):
        app.press(key)
    app.type("5")
    assert slots(app) == "067895"


def test_a_face_down_attempt_cannot_be_copied(app):
    app.start(GAME, PAIR, mode="shared")
    enter(app, secrets(app)[0])
    for guess in ("012345", "023456"):
        app.click(app.board.histories[0].sheet.buttons[0])
        assert app.board.entry.text == ""
        enter(app, guess)


def test_marks_by_place_colour_the_attempts_and_outlast_a_restart(app):
    app.start(GAME, digits=3)
    app.type("012\n021\n")
    for name in ("1 in place 2: not marked", "1 in place 2: marked as no"):
        app.click(name)
    app.click("0 in place 3: not marked")
    assert app.board.message.text().startswith("Notepad: you think that the 0 does not go third.")
    app.restart()
    app.open(GAME)
    squares = app.board.notepad.squares
    marked = {spot: each.mark for spot, each in squares.items() if each.mark is not Mark.NONE}
    assert marked == {("1", 1): Mark.IN, ("0", 2): Mark.OUT}
    first, second = app.board.histories[0].sheet.rows
    assert (first.tiles[1].tone, second.tiles[2].tone) == ("good", "warn")
    assert not app.game.boards[0].helped
