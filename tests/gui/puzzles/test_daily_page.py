import threading
from datetime import date, timedelta

import pytest

from core.runs import open_daily
from core.storage import dailies, profiles
from gui.puzzles import _daily_faces, _daily_result, daily
from gui.widgets.table import Table
from tests.gui.puzzles.playing import answer, assert_fits, result, solve

TUESDAY = date(2026, 3, 10)


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    class Calendar(date):
        now = TUESDAY

        @classmethod
        def today(cls):
            return cls.now

    for module in (daily, _daily_faces, _daily_result):
        monkeypatch.setattr(module, "date", Calendar)
    return Calendar


@pytest.fixture
def family(app):
    for name in ("Ana", "Luis"):
        profiles.save(app.store, profiles.Profile(name, "fox", 0))
    app.open("daily")
    return app


def statuses(app):
    return {name: face.status for name, face in app.page.setup_view.faces.items()}


def test_the_first_player_ever_plays_with_one_click(app):
    app.open("daily"), app.click("Player 1")
    assert app.page.playing
    assert app.game.setup.players == ("Player 1",)


def test_five_puzzles_end_in_the_streak_and_the_week(family):
    app = family
    app.store.change(lambda db: dailies.record(db, "Ana", TUESDAY - timedelta(1), 2))
    app.store.change(lambda db: dailies.record(db, "Luis", TUESDAY - timedelta(1), 5))
    app.click("Ana")
    answer(app, "1011")
    assert app.board.five.outcomes == [True, False, True, True]
    solve(app)
    assert app.front is app.page  # the last explanation can be read first
    assert dailies.of(app.store, "Ana")[TUESDAY] == 4
    app.click("See the result")
    report = result(app)
    assert report.headline.text() == "4 right out of 5"
    assert "Streak: 2 days" in app.texts()
    week = report.findChild(Table)
    assert [week.texts(0), week.texts(1)] == [["Ana", "2", "6"], ["Luis", "1", "5"]]
    assert app.buttons("Rematch") == []
    app.click("Close")
    assert statuses(app) == {"Ana": "4 right out of 5", "Luis": "Play"}


def test_siblings_swap_in_the_middle_and_across_a_restart(family):
    app = family
    app.click("Ana"), answer(app, "10")
    hers = app.game.puzzle
    app.click("Another player"), app.click("Luis"), answer(app, "1")
    app.restart()
    assert not app.open("daily").playing
    assert statuses(app) == {"Ana": "2 of 5 done", "Luis": "1 of 5 done"}
    app.click("Ana")
    assert (app.game.puzzle, app.board.five.outcomes) == (hers, [True, False])
    app.type("1"), app.set(theme="dark")
    assert (app.page.playing, app.board.view.entry.draft()) == (True, ["1"])


def test_a_result_is_reopened_and_reviewed_but_not_played_again(family):
    app = family
    app.click("Ana"), answer(app, "01000"), result(app).reject()
    app.restart(), app.open("daily"), app.click("Ana")
    assert result(app).headline.text() == "1 right out of 5"
    app.click("Review")
    verdicts = [app.front.view.message.text()]
    for _ in range(4):
        app.click("Next")
        verdicts.append(app.front.view.message.text())
        assert app.front.view.remarks.lines
    assert verdicts == ["Passed", "Right", "Passed", "Passed", "Passed"]
    assert app.store.query("SELECT count(*) FROM saves") == [(0,)]


def test_a_result_whose_moves_are_lost_is_still_told(family):
    family.store.change(lambda db: dailies.record(db, "Ana", TUESDAY, 3))
    family.click("Ana")
    said = family.page.setup_view.message.text()
    assert said == "Ana has already played today's five. 3 right out of 5."


def test_five_begun_before_midnight_are_yesterdays_and_todays_follow(family, calendar):
    app = family
    app.click("Ana"), answer(app, "11"), app.click("Another player")
    calendar.now += timedelta(1)
    app.page.setup_view.follow_date(), app.settle()
    assert statuses(app)["Ana"] == "Yesterday's: 2 of 5 done"
    app.click("Ana")
    assert app.page.stage.bar.seats[0].status == "Yesterday's five · Puzzle 3 of 5"
    answer(app, "000")
    assert "Yesterday's five" in app.texts(result(app))
    app.click("Close"), app.click("Ana")
    assert (dailies.of(app.store, "Ana"), app.game.day) == ({TUESDAY: 2}, calendar.now)


@pytest.mark.parametrize(("played", "days"), [("", 1), ("1", 2)])
def test_five_untouched_or_older_give_way_to_todays(family, calendar, played, days):
    app = family
    app.click("Ana"), answer(app, played), app.open("home")
    calendar.now += timedelta(days)
    app.open("daily")
    assert statuses(app)["Ana"] == "Play"
    app.click("Ana")
    assert (app.game.day, app.game.attempts) == (calendar.now, [])


def test_it_is_dealt_off_the_windows_thread_and_once_for_two_clicks(family, monkeypatch):
    threads, opening = [], daily.open_daily

    def watched(*arguments):
        threads.append(threading.current_thread())
        return opening(*arguments)

    monkeypatch.setattr(daily, "open_daily", watched)
    family.page.play_as("Ana"), family.page.play_as("Ana"), family.settle()
    assert len(threads) == 1
    assert threads[0] is not threading.main_thread()


def test_a_whole_class_can_find_their_faces(app):
    for number in range(30):
        profiles.save(app.store, profiles.Profile(f"Pupil {number:02} " + "W" * 20, "fox", 0))
    app.open("daily")
    assert_fits(app)
    app.click("More players")
    assert len(statuses(app)) == 30
    assert_fits(app)


def test_a_five_played_on_in_another_window_goes_back_to_the_faces(family):
    family.click("Ana")
    open_daily(family.store, "Ana", TUESDAY).game.give_up()
    family.click("I don't know")
    assert not family.page.playing
    assert "another window" in " ".join(family.window.notices.texts)
    family.click("Ana")
    assert (len(family.game.attempts), family.game.over) == (1, False)
