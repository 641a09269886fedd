import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea

from core.storage import players, profiles
from core.storage.profiles import FACES, Profile
from gui import catalog
from gui.players._everyone import EveryoneDialog
from tests.gui import inspection

GAMES = [entry.id for entry in catalog.ENTRIES if entry.is_game]


def add(app, *names, ages=""):
    for n, name in enumerate(names):
        profiles.save(app.store, Profile(name, FACES[n % 24], n % 6, ages))


def picker_of(app, page_id="series"):
    return app.open(page_id).setup_view.players.picker


def test_a_first_launch_reaches_a_move_in_three_clicks(app):
    app.click(app.page.cards["connect-four"])
    app.click("Play")
    app.click(app.board.grid)
    assert app.game.setup.players == ("Player 1",)
    assert app.game.discs(0) == 1


def test_a_second_player_is_one_click_and_both_keep_the_faces_shown(app):
    picker = picker_of(app)
    app.click("Add a player")
    shown = [seat.profile for seat in picker.seats]
    assert [(each.name, each.face) for each in shown] == [
        ("Player 1", "fox"),
        ("Player 2", "panda"),
    ]
    assert players.names(app.store) == []  # looking makes nobody
    app.click("Play")
    assert [seat.profile for seat in app.page.stage.bar.seats] == shown


def test_faces_join_in_order_leave_and_take_the_last_seat(app):
    add(app, "Ana", "Pau", "Eva")
    picker = picker_of(app)
    app.seat(["Ana"])
    app.click("Ana")
    assert picker.chosen() == ("Ana",)  # somebody has to play
    assert app.button("Ana").isChecked()
    app.click("Pau")
    assert [seat.accessibleName() for seat in picker.seats] == ["Turn 1: Ana", "Turn 2: Pau"]
    app.click("Eva")
    assert picker.chosen() == ("Ana", "Eva")
    app.click("Play without Ana")
    app.click("Ana")
    assert picker.chosen() == ("Eva", "Ana")
    app.click("Eva")
    assert picker.chosen() == ("Ana",)


def test_a_stand_in_gives_way_to_a_face(app):
    add(app, "Ana", "Pau")
    picker = picker_of(app)
    app.seat(["Player 1"])
    app.click("Pau")
    assert picker.chosen() == ("Pau",)


def test_the_choice_goes_from_game_to_game_and_outlasts_a_restart(app):
    add(app, "Ana", "Pau", "Eva")
    earlier = picker_of(app, "casino")
    picker_of(app)
    app.seat(["Pau"])
    app.click("Ana")
    assert picker_of(app, "casino") is earlier
    assert earlier.chosen() == ("Pau", "Ana")
    app.restart()
    assert picker_of(app, "scramble").chosen() == ("Pau", "Ana")


@pytest.mark.parametrize(
    ("names", "two", "one"),
    [(["Ana", "Luis"], ("Ana", "Luis"), "Ana"), (["", "Luis"], ("Player 1", "Luis"), "Player 1")],
)
def test_release_1s_remembered_names_are_seated(app, names, two, one):
    app.context.settings.set("names", names)
    app.context.settings.set("setup/series", {"people": 2, "options": {}})
    assert picker_of(app, "series").chosen() == two
    assert picker_of(app, "casino").chosen() == (one,)


def test_release_1s_boxes_still_seat_players(app):
    view = app.open("series").setup_view
    view.players.names[0].setEditText("Ana")
    view.players.names[1].lineEdit().setText("Luis")
    assert view.setup().players == ("Ana",)
    view.players.number.set_value(2)
    assert view.setup().players == ("Ana", "Luis")
    app.click("Play without Ana")
    assert (view.players.number.value(), view.players.names[0].currentText()) == (1, "Luis")
    assert not view.players.names[0].isVisible()
    view.show_choices({"people": 2, "names": ["Eva"]})
    assert view.choices()["names"] == ["Eva", "Player 2"]


def test_among_300_the_latest_are_in_view_and_any_other_is_a_click_away(app):
    add(app, "Àlex", "<b>Zoe</b>", *(f"Pupil {n}" for n in range(298)))
    picker = picker_of(app)
    shown = [face.profile.name for face in picker.faces if face.isVisible()]
    assert len(shown) >= 4
    assert shown == players.names(app.store)[: len(shown)]
    app.click("All players")
    found = app.dialog(EveryoneDialog).list
    assert [found.item(n).text() for n in range(2)] == ["<b>Zoe</b>", "Àlex"]
    app.click(found.viewport(), found.visualItemRect(found.item(0)).center())
    assert picker.chosen()[1] == picker.faces[0].profile.name == "<b>Zoe</b>"
    app.click("All players")
    app.type("qq\n")
    assert "Nobody has that name." in app.texts()
    app.type("ale\n", into=app.front.search)
    assert picker.chosen()[1] == "Àlex"


def test_the_keyboard_alone_seats_and_unseats(app):
    add(app, "Ana", "Pau")
    picker = picker_of(app)
    app.seat(["Ana"])
    picker.seats[0].setFocus()
    for name in ("Pau", "Play without Ana"):
        for _stop in range(60):
            if app.window.focusWidget().accessibleName() != name:
                app.press(Qt.Key.Key_Tab)
        app.press(Qt.Key.Key_Space)
    assert picker.chosen() == ("Pau",)
    assert app.window.focusWidget() is picker.seats[0]


@pytest.mark.parametrize("language", ["es", "ca"])
def test_every_setup_fits_with_two_players_and_a_suggestion(app, language):
    add(app, *(f"Maria del Mar {n}" for n in range(12)), ages="6-8")
    add(app, "Joan", ages="13-up")
    app.set(language=language)
    for page_id in GAMES:
        view = app.open(page_id).setup_view
        app.seat(["Maria del Mar 1", "Joan"])
        assert not view.findChild(QScrollArea).verticalScrollBar().maximum(), page_id
        assert inspection.clipped(view) == inspection.unnamed(view) == []


def test_six_seats_fit_in_a_match_and_the_one_to_move_stands_out(app):
    names = ("Ana", "Pau", "Núria", "Eva", "Àvia", "Joan")
    view = app.open("match").setup_view
    app.seat(names)
    assert not view.findChild(QScrollArea).verticalScrollBar().maximum()
    app.click("Play")
    first, *others = app.page.stage.bar.seats
    assert len({(seat.profile.face, seat.profile.colour) for seat in (first, *others)}) == 6
    assert first.accessibleName().endswith("Your turn")
    assert all(130 < seat.width() < first.width() * 0.7 for seat in others)
