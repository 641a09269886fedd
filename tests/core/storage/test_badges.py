import json
from datetime import date

import pytest

from core.games.millionaire.ladder import TOP_PRIZE
from core.games.word_search.game import WORTH
from core.play.game import Answered
from core.puzzles import KINDS
from core.storage import badges, dailies, players, ratings, records
from tests.core.storage.filling import answer, finish, line


def result(score, **options):
    return line("Ana", score, variant=json.dumps(options))


WON = line("Ana", 9, outcome="win")
FEATS = {
    "code-breaker": ("picas-fijas", result(7), [result(8), result(2, digits=3), result(None)]),
    "bullseye": ("two-numbers", result(5), [result(4), result(4, rounds=4), result(5, rounds=6)]),
    "millionaire": (
        "millionaire",
        result(TOP_PRIZE, ages="6-8"),
        [result(500_000), result(TOP_PRIZE, bank="mine")],
    ),
    "word-wizard": (
        "scramble",
        result(500),
        [result(495), result(900, list="mine"), result(900, others="any")],
    ),
    "eagle-eye": ("word-search", result(12 * WORTH[0]), [result(110), result(200, list="mine")]),
    "pattern-spotter": ("series", result(200), [result(195)]),
    "machine-beater": (
        "connect-four",
        WON._replace(computer=True),
        [WON, WON._replace(computer=True, outcome="draw")],
    ),
    "champion": (
        "match",
        result(3)._replace(place=1),
        [result(2)._replace(place=1), result(4)._replace(place=2)],
    ),
    "high-five": ("daily", result(5), [result(4)]),
}


def puzzles(count, start=0, kind="series", level=1):
    return [Answered(0, kind, level, f"p{n}", True, 0) for n in range(start, start + count)]


@pytest.mark.parametrize("badge", FEATS)
def test_a_feat_earns_its_badge_and_nothing_less_does(store, badge):
    game, feat, near_misses = FEATS[badge]
    for each in (*near_misses, feat._replace(helped=True), feat._replace(repeated=True)):
        finish(store, each, game=game)
    finish(store, feat, game="casino")
    assert badges.of(store, "Ana") == {}
    first = finish(store, feat, game=game, at=5)
    finish(store, feat, game=game, at=6)
    assert badges.of(store, "ana") == {badge: (5, first)}


def finish_daily(store, player, week):
    at = 1_800_000_000 + week * 604_800
    store.change(lambda db: dailies.record(db, player, date.fromtimestamp(at), 0))
    return at, finish(store, line(player, 0, helped=True), game="daily", at=at)


def test_seven_dailies_need_not_be_right_or_in_a_row(store):
    for week in range(7):
        assert badges.of(store, "Ana") == {}
        earned = finish_daily(store, "Ana", week)
    assert badges.of(store, "Ana") == {"seven-days": earned}


def test_a_day_that_two_merged_players_finished_is_one_day(store):
    for week in range(6):
        finish_daily(store, "Ana", week), finish_daily(store, "Anna", week)
    players.merge(store, "Anna", "Ana")
    assert badges.of(store, "Ana") == {}
    earned = finish_daily(store, "Ana", 6)
    assert badges.of(store, "Ana") == {"seven-days": earned}


@pytest.mark.parametrize("slip", [{"right": False}, {"hints": 1}])
def test_a_miss_or_a_hint_ends_a_run_of_ten(store, slip):
    answer(store, "Ana", *puzzles(9), puzzles(1, 9)[0]._replace(**slip), *puzzles(9, 10))
    answer(store, "Ana", *puzzles(10))  # all met before
    assert badges.of(store, "Ana") == {}
    token = answer(store, "Ana", *puzzles(1, 50))
    assert badges.of(store, "Ana")["ten-in-a-row"].token == token


def test_an_all_rounder_needs_every_kind_and_follows_a_merge(store):
    *most, last = (puzzles(1, kind=kind, level=3)[0] for kind in KINDS)
    answer(store, "Ana", *most, last._replace(level=2, puzzle="easy"))
    answer(store, "Anna", last)
    assert badges.of(store, "Ana") == badges.of(store, "Anna") == {}
    players.merge(store, "Anna", "Ana")
    assert list(badges.of(store, "Ana")) == ["all-rounder"]


def test_a_long_history_of_levels_keeps_its_ends(store):
    for at in range(1, 31):
        answer(store, "Ana", *puzzles(1, at, level=ratings.of(store, "Ana", "series").level), at=at)
    history = ratings.history(store, "Ana", "series", 3)
    assert [at for at, _level in history] == [1, 15, 30]
    # From 2.0, a right answer at 75% adds 3.4 × 0.25.
    assert (history[0][1], history[-1][1]) == (3, ratings.of(store, "Ana", "series").level)


def test_totals_count_every_rival_and_games_alone(store):
    for rival in ("Eva", "Luis"):
        finish(store, line("Ana", 1, outcome="loss"), line(rival, 2, outcome="win"))
    finish(store, line("Luis", 1))
    assert records.totals(store) == [("Luis", 2, 1), ("Eva", 1, 1), ("Ana", 2, 0)]
