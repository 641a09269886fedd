import io
import json
import sys
from datetime import date, timedelta

import pytest

from core.cli import terminal
from core.cli.main import main
from core.puzzles import KINDS
from core.runs import open_daily
from core.storage import dailies, ratings


@pytest.fixture
def play(monkeypatch, capsys):
    def run(*words, lines=()):
        typed = "".join(f"{line}\n" for line in lines).encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed)))
        assert main([*words, "--player", "Ana"]) == 0
        out = capsys.readouterr().out
        return [json.loads(line) for line in out.splitlines()] if "--json" in words else out

    return run


def test_practice_gives_a_verdict_for_each_line_and_then_the_level(play, store):
    first, last = play("practice", "two-numbers", "--seed", "3", "--json")
    assert ("answer" in first, first["level"], last) == (False, 2, {"level": 2})
    pair = next(
        f"{a} {b}"
        for a in range(first["highest"] + 1)
        for b in range(1, a + 1)
        if {a + b, a - b, a * b} <= set(first["clues"])
    )
    said = play("practice", "two-numbers", "--seed", "3", "--json", lines=[pair, "", "zz", "!", ""])
    assert said[0] == first
    assert said[1::2] == [{"right": True}, {"right": False}, {"right": False}, {"level": 1}]
    assert ratings.of(store, "Ana", "two-numbers").answers == 3
    assert store.query("SELECT game, score FROM results") == [("practice", 2)]


def test_in_words_a_slip_costs_nothing_and_a_miss_is_explained(play, store):
    out = play("practice", "millionaire", lines=["z", "?", "?", "?", "", "!"])
    for said in ("a letter from A to D", "rule answers out", "no more hints", "The answer is"):
        assert said in out
    assert ratings.of(store, "Ana", "millionaire").answers == 1


def test_the_daily_goes_on_where_it_stopped_and_counts_once(play, store):
    store.change(lambda db: dailies.record(db, "Ana", date.today() - timedelta(1), 0))
    begun = play("daily", "--json", lines=["", "", "!"])
    ended = play("daily", "--json", lines=["", "", ""])
    assert (begun[-1], ended[0], ended[-1]) == ({"streak": 1}, begun[-2], {"streak": 2})
    assert [line["kind"] for line in begun[:4] + ended if "kind" in line] == list(KINDS)
    assert play("daily", "--json", lines=[""] * 5) == [{"streak": 2}]


def test_a_hint_in_a_daily_that_another_window_played_on_stops_it(play, store, monkeypatch):
    def ask(prompt):
        open_daily(store, "Ana", date.today()).game.give_up()
        return "?"

    monkeypatch.setattr(terminal, "ask", ask)
    assert play("daily").endswith("Streak: 0 days.\n")
    assert store.query("SELECT hints FROM answers") == [(0,)]


def test_a_five_dealt_while_the_clock_was_ahead_points_to_todays(play, store):
    open_daily(store, "Ana", date.today() + timedelta(30))
    assert "Run it again for today's five." in play("daily", lines=[""] * 5)
