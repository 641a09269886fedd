import re

import pytest

from tests.gui import inspection
from tests.gui.games.picas_fijas.playing import GAME, enter, records, report, secrets, shown


def said(app):
    return app.board.guide.accessibleName()


def test_a_newcomer_is_led_through_a_whole_game(app):
    app.open(GAME)
    app.click("First game")
    blank = "".join(re.search(r"Press (\d), (\d) and (\d)", said(app)).groups())
    enter(app, blank)
    assert said(app).startswith("No fijas and no picas")
    for digit in blank:
        app.click(f"{digit}: not marked")
    pica = re.search(r"Try (\d+)", said(app))[1]
    enter(app, pica)
    app.restart()
    app.open(GAME)
    assert said(app).startswith("1 pica")
    notes, entry = app.board.notepad.notes, app.board.entry
    app.click(notes[pica[1]])
    assert said(app).startswith(f"The {pica[1]} cannot be in: {blank} had no fijas")
    for digit in (pica[1], pica[1], pica[0], pica[0]):
        app.click(notes[digit])
    other = re.search(r"click the (\d) above", said(app))[1]
    app.click(app.board.histories[0].sheet.buttons[1])
    app.click(entry.tiles, entry.tiles.tile_centre(pica.index(other)))
    enter(app, pica[0])
    assert [row[1:] for row in shown(app.board.histories[0])] == [(0, 0), (0, 1), (1, 0)]
    (square,) = [each for each in app.board.notepad.squares.values() if each.lit]
    app.click(square)
    app.click(square)
    assert said(app).startswith("Now on your own!")
    enter(app, secrets(app)[0])
    report(app)
    assert records(app) == [(4, None, 1)]
    app.click("Rematch")
    assert (app.game.length, app.board.guide.isVisible()) == (3, False)


def test_who_has_played_finds_the_first_game_among_the_lessons(app):
    app.start(GAME)
    enter(app, "012345")
    app.click("New game")
    assert not app.buttons("First game")
    app.click("Lessons")
    app.click("First game")
    assert app.game.length == 6
    app.click("Start a new game")
    assert (app.game.length, app.board.guide.isVisible()) == (3, True)


@pytest.mark.parametrize("text_scale", [100, 140])
def test_the_invitation_and_the_guide_fit_in_catalan(app, text_scale):
    app.set(language="ca", text_size=text_scale)
    app.open(GAME)
    assert inspection.clipped(app.page) == []
    app.click("Primera partida")
    assert inspection.clipped(app.page) == []
    assert app.window.minimumSizeHint().height() <= 640
