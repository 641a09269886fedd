from core.arena.bracket import Knockout, RoundRobin
from tests.core.arena.test_bracket import game, play_out


def decide(bracket, number, winner, used=None):
    while not (match := bracket.matches[number]).winner:
        bracket.record(number, game(match, winner, used))


def test_each_half_of_a_knockout_feeds_its_own_side_whichever_ends_first():
    bracket = Knockout("ABCD")
    decide(bracket, 1, "B")
    assert [match.bots for match in bracket.matches[2:]] == [("", "B"), ("", "C")]
    decide(bracket, 0, "A")
    assert [match.bots for match in bracket.matches[2:]] == [("A", "B"), ("D", "C")]


def test_beaten_semi_finalists_have_no_place_and_the_podium_waits_for_their_match():
    bracket = Knockout("ABCD")
    for number, winner in enumerate("ABA"):
        decide(bracket, number, winner)
    assert (bracket.places, bracket.finished, bracket.podium) == ({"A": 1, "B": 2}, False, [])


def test_a_round_robin_counts_matches_and_gives_places_from_one():
    bracket = play_out(RoundRobin("CAB"))
    assert bracket.standings() == [("A", 2, 2), ("B", 2, 1), ("C", 2, 0)]
    assert bracket.places == {"A": 1, "B": 2, "C": 3}


def test_bots_that_beat_each_other_in_a_circle_are_ranked_by_less_time():
    bracket, winners = RoundRobin("ABC"), {"AB": "A", "BC": "B", "AC": "C"}
    for number, match in enumerate(list(bracket.matches)):
        decide(bracket, number, winners["".join(sorted(match.bots))], {"A": 3, "B": 1, "C": 2})
    assert bracket.ranking == list("BCA")
