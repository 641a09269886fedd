"""The home page: the daily five's faces and table, and the way to a first move."""

from datetime import date, timedelta

import pytest
from PySide6.QtCore import QTimer

from core.i18n import LANGUAGES
from core.storage import dailies
from gui import home
from tests.gui import inspection

SUNDAY = date(2027, 3, 28)


@pytest.fixture
def calendar(monkeypatch):
    class Calendar(date):
        now = SUNDAY

        @classmethod
        def today(cls):
            return cls.now

    monkeypatch.setattr(home, "date", Calendar)
    return Calendar


def played(app, hits_by_days_ago):
    def write(db):
        for name, days in hits_by_days_ago.items():
            for ago, hits in days.items():
                dailies.record(db, name, SUNDAY - timedelta(ago), hits)

    app.store.change(write)
    app.open("settings")
    return app.open("home").daily_five


def said(panel):
    return [seat.accessibleName() for seat in panel.seats.values()]


def table(panel):
    return [(line.place, line.profile.name, line.days, line.hits) for line in panel.week.lines]


FAMILY = {"Luis": {1: 5, 2: 2}, "Ana": {0: 4, 1: 3, 2: 0}, "Pol": {0: 0}, "Eva": {7: 5}}


def test_it_shows_who_has_played_their_streaks_and_the_week(app, calendar):
    panel = played(app, FAMILY)
    assert said(panel) == [
        "Ana: 4 of 5 right today. 3 days in a row",
        "Eva: play today's five",
        "Luis: play today's five. 2 days in a row",
        "Pol: 0 of 5 right today",
    ]
    assert table(panel) == [(1, "Ana", 3, 7), (1, "Luis", 2, 7), (3, "Pol", 1, 0)]
    assert "Place 3: Pol. Right answers: 0. Days: 1" in panel.week.accessibleName()


def test_it_follows_midnight_into_a_new_week(app, calendar):
    panel = played(app, FAMILY)
    challenge = app.page.daily_card.status
    calendar.now += timedelta(1)
    app.page.findChild(QTimer).setInterval(0)
    app.until(lambda: table(panel) == [])
    assert said(panel)[::2] == [
        "Ana: play today's five. 3 days in a row",
        "Luis: play today's five",
    ]
    assert app.page.daily_card.status != challenge


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_whole_school_fits_and_a_wider_window_seats_more(app, calendar, language):
    app.set(language=language)
    panel = played(app, {f"Maria del Mar {n}": {0: n % 6} for n in range(300)})
    assert (len(panel.seats), len(table(panel))) == (5, 4)
    assert "296" in panel.week.accessibleName()
    assert app.window.minimumSizeHint().height() <= 640
    assert inspection.clipped(app.page) + inspection.unnamed(app.page) == []
    app.window.resize(1920, 900)
    app.settle()
    assert len(panel.seats) > 5
    assert panel.others.geometry().right() < panel.week.x()
    app.click(panel.others)
    assert app.page.entry.id == "daily"


def test_a_click_on_a_face_plays_that_players_five(app):
    played(app, {"Ana": {400: 1}, "Luis": {400: 1}})
    for name in ("Luis", "Ana"):
        app.click(app.open("home").daily_five.seats[name])
        assert app.page.playing
        assert (app.game.id, app.game.setup.players) == ("daily", (name,))


def test_a_five_in_progress_is_offered_for_as_long_as_it_can_be_played(app, calendar):
    game = app.start("daily").game
    calendar.now = game.day
    assert said(app.open("home").daily_five) == ["Ana: play today's five"]
    game.give_up()
    for days, offer in ((2, "play today's five"), (1, "go on"), (0, "go on")):
        calendar.now = game.day + timedelta(days)
        assert said(played(app, {}))[0].startswith(f"Ana: {offer}")
    app.click(app.page.daily_five.seats["Ana"])
    assert app.game is game


def test_a_first_launch_reaches_the_daily_five_in_two_clicks(app):
    app.click("Play the daily five")
    app.click("Player 1")
    assert (app.page.playing, app.game.id) == (True, "daily")


def test_a_first_launch_reaches_a_move_in_three_clicks(app):
    app.click(app.page.cards["connect-four"])
    app.click("Play")
    moves = len(app.game.log)
    app.click(app.window.childAt(app.board.mapTo(app.window, app.board.rect().center())))
    assert len(app.game.log) > moves


def test_a_code_is_typed_with_the_mouse(app):
    app.click("Type with the mouse")
    for text in (*"0051S35B", "Done", "Open"):
        app.click(text)
    assert app.page.setup_view.puzzle.code.text() == "0051S35B"
