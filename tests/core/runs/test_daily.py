from datetime import date, timedelta

import pytest

from core.play.session import Session
from core.puzzles import KINDS
from core.runs import Daily, Supply, open_daily
from core.storage import dailies, players, profiles
from tests.core.runs.playing import play, solve
from tests.core.storage.filling import notices

MONDAY = date(2027, 3, 22)  # summer time begins in Europe that Sunday


def day(number):
    return MONDAY + timedelta(number)


def test_it_is_one_puzzle_of_each_kind_at_the_players_level_once_a_day(store):
    profiles.save(store, profiles.Profile("Ana", "fox", 0, "9-12"))
    game = play(open_daily(store, "Ana", MONDAY).game, "10110")
    assert [(a.puzzle.kind, a.puzzle.level) for a in game.attempts] == [(k, 4) for k in KINDS]
    assert (game.over, dailies.of(store, "ANA")) == (True, {MONDAY: 3})
    assert open_daily(store, "ana", MONDAY) is None
    assert open_daily(store, "Ana", day(1)).game.day == day(1)


def test_siblings_each_keep_their_own(store):
    ana = play(open_daily(store, "Ana", MONDAY).game, "11")
    pau = play(open_daily(store, "Pau", MONDAY).game, "0")
    for game in (ana, pau):
        again = open_daily(store, game.setup.players[0], MONDAY).game
        assert (again.attempts, again.puzzle) == (game.attempts, game.puzzle)
    assert ana.attempts[0].puzzle != pau.attempts[0].puzzle


def test_one_begun_before_midnight_belongs_to_that_day(store):
    play(open_daily(store, "Ana", MONDAY).game, "1")
    play(open_daily(store, "Ana", day(1)).game, "0000")
    assert dailies.of(store, "Ana") == {MONDAY: 1}
    assert open_daily(store, "Ana", day(1)).game.attempts == []


@pytest.mark.parametrize(("answers", "later"), [("1", 2), ("", 1)])
def test_an_old_or_untouched_one_gives_way_to_todays(store, answers, later):
    play(open_daily(store, "Ana", MONDAY).game, answers)
    assert open_daily(store, "Ana", day(later)).game.day == day(later)
    assert store.query("SELECT count(*) FROM saves") == [(1,)]


@pytest.mark.parametrize("first", ["0", "00000"])
@pytest.mark.parametrize("dealer_is_first", [True, False])
def test_a_second_window_gives_no_second_try(store, first, dealer_is_first):
    windows = [open_daily(store, "Ana", MONDAY).game for _ in range(2)]
    ahead, behind = windows if dealer_is_first else windows[::-1]
    play(ahead, first)
    solve(behind)
    assert behind.over
    assert "another window" in notices(store)
    if again := open_daily(store, "Ana", MONDAY):
        play(again.game, "0000")
    assert store.query("SELECT count(*), sum(is_right) FROM answers") == [(5, 0)]
    assert store.query("SELECT score FROM results") == [(0,)]
    assert store.query("SELECT * FROM saves") == []


def test_two_windows_that_deal_at_once_share_one_save(store, monkeypatch):
    start, dealt = Session.start, []

    def start_second(store, game):
        dealt.append(start(store, Daily(game.setup, Supply(store, game.setup))).game)
        play(dealt[0], "1")
        return start(store, game)

    monkeypatch.setattr(Session, "start", start_second)
    assert open_daily(store, "Ana", MONDAY).game.attempts == dealt[0].attempts
    assert (store.query("SELECT count(*) FROM saves"), store.notices) == ([(1,)], [])


def test_a_merge_of_two_in_progress_leaves_one_to_finish(store):
    for name in ("Ana", "Anna"):
        play(open_daily(store, name, MONDAY).game, "1")
    players.merge(store, "Anna", "Ana")
    play(open_daily(store, "Ana", MONDAY).game, "1100")
    assert open_daily(store, "Ana", MONDAY) is None
    assert dailies.of(store, "Ana") == {MONDAY: 3}


@pytest.mark.parametrize(("new", "left"), [(None, 0), ("Eva", 1)])
def test_a_save_set_aside_keeps_no_old_name(store, new, left):
    open_daily(store, "Ana", MONDAY)
    store.change(lambda db: db.execute("UPDATE saves SET set_aside = 1"))
    players.rename(store, "Ana", new) if new else players.delete(store, "Ana")
    assert ["Ana" in setup for (setup,) in store.query("SELECT setup FROM saves")] == [False] * left


def test_a_merge_gives_no_second_try(store):
    play(open_daily(store, "Anna", MONDAY).game, "1")
    play(open_daily(store, "Ana", MONDAY).game, "00000")
    players.merge(store, "Anna", "Ana")
    assert open_daily(store, "Ana", MONDAY) is None


@pytest.mark.parametrize(
    ("finished", "today", "streak"),
    [
        ([], 0, 0),
        ([4, 5, 6, 7], 7, 4),  # across the change to summer time
        ([4, 5, 6], 7, 3),  # today is still to play
        ([4, 5], 7, 0),
        ([0, 1, 2, 3, 5, 6], 6, 2),
        ([4, 5, 6], 5, 3),  # the clock was set back a day
        ([-30, 4, 5, 6], -30, 3),  # and a month
        ([4, 5, 6, 900], 6, 3),  # it was once years ahead
    ],
)
def test_a_streak_counts_days_in_a_row(finished, today, streak):
    assert dailies.streak(map(day, finished), day(today)) == streak


def test_the_week_runs_from_monday_to_sunday(store):
    played = [("Ana", -1, 5), ("Ana", 0, 1), ("Ana", 6, 2), ("Pau", 3, 4), ("Eva", 7, 5)]
    for player, number, hits in played:
        row = (player, day(number), hits)
        store.change(lambda db, row=row: dailies.record(db, *row))
    assert dailies.week(store, day(6)) == [("Pau", 1, 4), ("Ana", 2, 3)]
