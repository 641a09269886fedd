import pytest
from PySide6.QtCore import QSize, Qt

from core.errors import UserError
from core.play import challenge
from core.storage import players, profiles, results
from core.storage.profiles import FACES, Profile
from gui.players import PlayerPicker, ask_text
from gui.players._editor import PlayerDialog
from gui.players._words import FACE_NAMES
from gui.widgets.dialog import LARGEST
from gui.widgets.letter_pad import LetterPad
from tests.gui import inspection


def new_player(app):
    app.open("series")
    app.click("New player")
    return app.dialog(PlayerDialog)


def tap(app, text):
    for character in text:
        app.click(app.front.findChild(LetterPad).keys[character])


def test_every_face_has_a_name():
    assert tuple(FACE_NAMES) == FACES


def test_the_mouse_alone_makes_a_player(app):
    dialog = new_player(app)
    tap(app, "ÍÑIGO ")
    app.click("Capital letters")
    tap(app, "D'ÇAX")
    app.click("Erase")
    for choice in ("Face: Owl", "Colour: Pink", "Age: 6 to 8"):
        app.click(choice)
    assert dialog.preview.profile[1:3] == ("owl", 4)
    app.click("Done")
    assert profiles.everyone(app.store) == [Profile("Íñigo d'ça", "owl", 4, "6-8")]
    assert app.page.setup_view.players.players() == ("Íñigo d'ça",)


def test_the_keyboard_alone_makes_a_player(app):
    new_player(app)
    app.type("Pau")
    keys = Qt.Key
    for key in ("Tab", "Right", "Down", "Tab", "Left", "Tab", "Left", "Tab", "Tab", "Return"):
        app.press(keys[f"Key_{key}"])
    assert profiles.everyone(app.store) == [Profile("Pau", "bear", 5, "13-up")]


def test_a_child_who_cannot_write_is_called_after_the_face(app):
    for _child in range(2):
        new_player(app)
        app.click("Face: Frog")
        app.click("Done")
    assert sorted(players.names(app.store)) == ["Frog", "Frog 2"]


def test_a_taken_name_is_explained_and_nothing_is_lost(app):
    ana = profiles.save(app.store, Profile("Ana", "owl", 2))
    dialog = new_player(app)
    app.type("ANA\n")
    assert dialog.message.text() == "There is already a player called ANA."
    assert (dialog.name.text(), profiles.everyone(app.store)) == ("ANA", [ana])


def test_a_stand_in_is_named_later_and_keeps_records_and_the_game_in_play(app):
    app.start("series", ("Player 1",), level=1)
    app.type(f"{app.game.series.answer}\n")
    app.type("\n!")
    app.dialog().reject()
    points = results.total_score(app.store, "Player 1", "series")
    app.start("picas-fijas", ("Player 1",))
    app.type("123456\n")
    app.click("New game")
    app.click("Easy")
    app.click("Playing: Player 1")
    tap(app, "EVA")
    app.click("Face: Lion")
    app.click("Done")
    assert (app.game.setup.players, app.page.playing) == (("Eva",), False)
    assert players.names(app.store) == ["Eva"]
    assert results.total_score(app.store, "Eva", "series") == points == 10
    view = app.page.setup_view
    assert (view.players.players(), view.options.values()["digits"]) == (("Eva",), 3)
    app.click("Back to the game")
    assert len(app.game.boards[0].clues) == 1
    assert app.page.stage.bar.seats[0].profile.face == "lion"


def test_the_second_stand_in_is_changed_from_the_face_that_it_shows(app):
    app.open("series")
    app.click("Add a player")
    app.click("Turn 2: Player 2")
    app.type("Pau\n")
    assert set(profiles.everyone(app.store)) == {
        Profile("Player 1", "fox", 0),
        Profile("Pau", "panda", 1),
    }
    assert app.page.setup_view.players.players() == ("Player 1", "Pau")


def test_a_name_is_asked_for_until_it_will_do(app):
    taken = []

    def take(name):
        if name == "No":
            raise UserError("Not that one.")
        taken.append(name)

    ask_text(app.page, "Team", take)
    dialog = app.dialog()
    app.click("Done")
    assert dialog.message.text() == "Every player needs a name."
    tap(app, "NO")
    app.click("Done")
    assert dialog.message.text() == "Not that one."
    tap(app, "RD 2")
    app.click("Done")
    assert taken == ["Nord 2"]


def test_the_mouse_alone_types_a_code(app):
    page = app.open("series")
    code = challenge.encode(page.model, 77, {"level": 3})
    app.choose(page.setup_view.puzzle.source, "code")
    app.click("Type with the mouse")
    assert set(app.front.findChild(LetterPad).keys) == {*challenge._ALPHABET, "-"}
    tap(app, code)
    app.click("Done")
    app.click("Play")
    assert challenge.code_of(app.game) == code


@pytest.mark.parametrize("language", ["en", "es", "ca"])
def test_the_dialog_fits_and_names_its_controls(app, language):
    profiles.save(app.store, Profile("Ana", "owl", 2))
    app.set(language=language)
    app.click(app.open("series").setup_view.players.picker.new)
    app.type("Ana\n")
    dialog = app.dialog(PlayerDialog)
    assert dialog.size().boundedTo(LARGEST) == QSize(dialog.size())
    assert inspection.clipped(dialog) == inspection.unnamed(dialog) == []


@pytest.mark.parametrize("page_id", ["series", "practice", "match"])
def test_changing_a_player_comes_back_to_the_setup(app, page_id):
    app.start(page_id, ("Ana", "Pau"))
    app.page.new_game()
    app.click(app.page.findChild(PlayerPicker).seats[0])
    app.click("Colour: Gold")
    app.type("Anna\n")
    assert not app.page.playing
    assert app.page.findChild(PlayerPicker).seats[0].profile == Profile("Anna", "fox", 5)
