import itertools
from collections import Counter

import pytest

from core.arena import wording
from core.arena.bracket import Knockout, RoundRobin
from core.arena.match import Match, Played
from core.arena.reasons import Reason


def game(match, winner, used=None):
    sides = match.next_sides
    times = tuple((used or {}).get(name, 1.0) for name in sides)
    side = sides.index(winner) if winner else None
    return Played(sides, "", "", side, Reason("won" if winner else "drawn"), times)


def play_out(bracket, pick=min):
    for number in range(len(bracket.matches)):
        while not (match := bracket.matches[number]).winner:
            bracket.record(number, game(match, pick(match.bots)))
    return bracket


def names(count):
    return [f"{index:03}" for index in range(count)]


@pytest.mark.parametrize("count", [*range(2, 34), 64, 65, 127, 128])
def test_a_knockout_has_fair_byes_and_a_place_for_everyone(count):
    bracket = play_out(Knockout(names(count)))
    size = 1 << (count - 1).bit_length()
    byes = [match for match in bracket.matches if match.bye]
    assert len(byes) == size - count
    assert all(match.round == 0 for match in byes)
    for parts in (2, 4):
        if size >= 2 * parts:
            shares = Counter(match.number * 2 * parts // size for match in byes)
            assert max(shares.values(), default=0) - min(shares[p] for p in range(parts)) <= 1
    assert len(bracket.matches) - len(byes) == count - 1 + (count > 3)
    assert bracket.podium == names(count)[:3]
    shared = [1, 2, 3, 4] + [5] * 4 + [9] * 8 + [17] * 16 + [33] * 32 + [65] * 64
    assert [bracket.places[name] for name in names(count)] == shared[:count]


@pytest.mark.parametrize("count", range(2, 12))
def test_in_a_round_robin_every_pair_meets_once_and_nobody_twice_in_a_round(count):
    bracket = RoundRobin(names(count))
    pairs = sorted(tuple(sorted(match.bots)) for match in bracket.matches)
    assert pairs == list(itertools.combinations(names(count), 2))
    appearances = Counter((match.round, name) for match in bracket.matches for name in match.bots)
    assert set(appearances.values()) == {1}
    assert bracket.podium == []
    assert play_out(bracket, max).ranking == names(count)[::-1]


def test_bots_level_on_matches_are_ranked_by_their_own_match():
    beats = {"BA", "AC", "AD", "BC", "DB", "CD"}  # A and B win two, C and D one
    bracket = play_out(RoundRobin("ADBC"), lambda p: p[0] if "".join(p) in beats else p[1])
    assert bracket.ranking == list("BACD")


@pytest.mark.parametrize(
    ("winners", "winner", "verdict"),
    [
        ("AA", "A", "A beats B, 2–0."),
        ("-B", "B", "B beats A, 1½–½."),
        ("AB-A", "A", "A beats B, 2½–1½."),
        ("--ABBB", "B", "B beats A, 4–2."),
        ("ABAB--", "B", "B beats A on less time used, 12.0 ms to 18.0 ms, after 3–3."),
    ],
)
def test_a_match_is_decided_after_a_pair_and_at_last_by_time(winners, winner, verdict):
    match = Match(0, 0, ("A", "B"))
    for name in winners:
        assert not match.winner
        match = match.with_game(game(match, name.strip("-"), {"A": 3.0, "B": 2.0}))
    assert [played.sides[0] for played in match.games] == list("AB" * (len(winners) // 2))
    assert (match.winner, wording.verdict(match)) == (winner, verdict)


def test_a_copy_stays_as_it_was():
    bracket = Knockout("AB")
    before = bracket.copy()
    play_out(bracket)
    assert (before.places, before.matches[0].games) == ({}, ())


def test_the_csv_defuses_names_and_has_a_row_for_each_game():
    rows = (
        wording.results_csv(play_out(Knockout(["=1+1", "Ana"]))).decode("utf-8-sig").split("\r\n")
    )
    assert rows[2] == "Final,1,2,Ana,'=1+1,'=1+1,won,'=1+1 won on the board.,,,1.0,1.0,'=1+1,2,1"
    assert len(rows) == 4


@pytest.mark.parametrize(
    ("fillers", "podium"),
    [("", "ABC"), ("A", "BCD"), ("BD", "ACE"), ("ABCD", "EAB"), ("ABCDE", "ABC")],
)
def test_a_filler_gets_only_a_step_that_no_student_is_left_for(fillers, podium):
    bracket = RoundRobin(list("EDCBA"))
    bracket.fillers = frozenset(fillers)
    assert play_out(bracket).podium == list(podium)


def test_students_who_went_out_together_reach_the_podium_by_points_and_then_by_time():
    bracket = Knockout(list("ABCDEFGH"))  # A meets H, B meets G, C meets F and D meets E
    bracket.fillers = frozenset("ABC")
    for number in range(len(bracket.matches)):
        while not (match := bracket.matches[number]).winner:
            drawn = "H" in match.bots and not match.games
            used = {"E": 5.0, "F": 4.0, "G": 3.0, "H": 9.0}
            bracket.record(number, game(match, "" if drawn else min(match.bots), used))
    assert (bracket.ranking[:4], bracket.podium) == (list("ABCD"), list("DHG"))
