import json
from itertools import pairwise

import pytest

from core.games.series import dealer
from core.games.series.explanation import Explanation, differences
from core.games.series.game import Reason, SeriesGame
from core.games.series.series import COUNTING, KINDS, SKIP_COUNTING, Kind
from core.games.series.worksheet import make_sheet
from core.play import challenge
from core.play.game import Refusal, Setup
from core.play.session import Session
from core.storage.results import total_score


def new_game(players=("Ana",), seed=1, clock=lambda: 0.0, **options):
    return SeriesGame(Setup(players, options, seed), clock=clock)


def play(game, *rights):
    """Answer rightly or wrongly in turn, and return the series that were asked."""
    asked = []
    for right in rights:
        asked.append(game.series)
        game.answer(game.series.answer + (not right))
        game.advance()
    return asked


def from_code(code):
    return SeriesGame(challenge.decode(SeriesGame, code).setup(("Ana",)))


@pytest.fixture
def kinds():
    """The registry, put back as it was after the test."""
    before = dict(KINDS)
    yield KINDS
    KINDS.clear()
    KINDS.update(before)


@pytest.fixture
def repdigits(kinds):
    class Repdigits(Kind):
        id = "repdigits"
        difficulty = 2

        @classmethod
        def draw(cls, dice):
            digit = dice.between(1, 9)
            return [int(str(digit) * n) for n in range(1, 6)]

        @classmethod
        def answers(cls, shown):
            found = set()
            for digit in "123456789":
                terms = [int(digit * n) for n in range(1, len(shown) + 1)]
                if all(seen in (None, term) for seen, term in zip(shown, terms, strict=True)):
                    found.add(terms[shown.index(None)])
            return found

        def explain(self):
            return Explanation("One more digit.", "Count the digits.", [differences(self.terms)])

    return Repdigits


@pytest.mark.parametrize("level", range(1, 6))
def test_points_are_in_proportion_to_difficulty(level):
    game = new_game(level=level)
    assert game.player.score == 0
    asked = play(game, True, False, True)
    assert {series.difficulty for series in asked} == {level}
    assert game.player.score == 2 * 10 * level


def test_the_level_rises_fast_until_a_miss_and_then_by_pairs():
    asked = play(new_game(), *[True] * 6, False, False, True, False, True, True, True)
    assert [series.difficulty for series in asked] == [1, 2, 3, 4, 5, 5, 5, 4, 3, 3, 2, 2, 3]


def test_the_third_miss_in_a_row_leads_below_level_1_but_not_in_a_released_game():
    rights = [False] * 5 + [True] * 5
    levels = [series.difficulty for series in play(new_game(), *rights)]
    assert levels == [1, 1, 1, SKIP_COUNTING, *[COUNTING] * 3, SKIP_COUNTING, SKIP_COUNTING, 1]
    released = SeriesGame(Setup(("Ana",), generator_version=0))
    assert [series.difficulty for series in play(released, *rights)] == [1] * 7 + [2, 2, 3]


@pytest.mark.parametrize(
    ("level", "jumps", "highest"), [(COUNTING, {1}, 20), (SKIP_COUNTING, {2, 5, 10}, 100)]
)
def test_the_levels_for_age_six_count_and_repeat_in_small_numbers(level, jumps, highest):
    game, seen = new_game(level=level), set()
    asked = play(game, *[True] * 150)
    for series in asked:
        assert 0 <= min(series.terms) <= max(series.terms) <= highest
        if len(set(series.terms)) > 3:
            (jump,) = {after - before for before, after in pairwise(series.terms)}
            seen.add(jump)
    assert seen == jumps | {-jump for jump in jumps}
    assert game.player.score == 5 * 150
    again = play(from_code(challenge.code_of(game)), *[False] * 9)
    assert [series.render() for series in again] == [series.render() for series in asked[:9]]


def test_two_players_take_turns_each_at_their_own_level():
    game = new_game(("Ana", "Pau"))
    asked = play(game, True, False, True, False, True, True)
    assert [series.difficulty for series in asked] == [1, 1, 2, 1, 3, 1]
    game.finish()
    assert [standing.score for standing in game.result().standings] == [60, 10]
    assert game.result().winner == 0


def test_the_other_player_opens_a_rematch():
    assert SeriesGame(Setup(("Ana", "Pau"), starter=1)).player.name == "Pau"


def test_a_counted_game_ends_after_the_last_explanation():
    game = new_game(("Ana", "Pau"), length=5)
    play(game, *[True] * 9)
    assert (game.round, game.is_last) == (5, True)
    assert game.skip().points == 0
    assert not game.over
    game.advance()
    assert game.over


def test_a_series_is_answered_once_and_cannot_be_passed_unseen():
    game = new_game()
    with pytest.raises(Refusal) as refused:
        game.advance()
    assert refused.value.reason is Reason.NOT_ANSWERED
    game.skip()
    with pytest.raises(Refusal) as refused:
        game.answer(game.series.answer)
    assert refused.value.reason is Reason.ALREADY_ANSWERED
    assert game.player.score == 0


def test_reading_an_explanation_takes_no_playing_time(clock):
    game = new_game(clock=clock)
    game.attend(True)
    for thinking in (3, 4):
        clock.advance(thinking)
        game.skip()
        clock.advance(60)
        game.advance()
    assert [attempt.time_ms for attempt in game.player.attempts] == [3000, 4000]


def test_starting_another_game_keeps_the_points(store):
    for total in (30, 60):
        session = Session.start(store, new_game(seed=total))
        play(session.game, True, True)
        session.abandon()
        assert total_score(store, "ana", "series") == total


def test_an_untouched_game_leaves_no_record(store):
    Session.start(store, new_game()).abandon()
    assert store.query("SELECT * FROM results") == []


@pytest.mark.parametrize("change", ["none", "removed", "new rule", "new price"])
def test_a_saved_game_opens_as_it_was_after_its_kinds_change(store, kinds, change, monkeypatch):
    game = Session.start(store, new_game()).game
    play(game, True, True, True)
    for name, kind in list(kinds.items()):
        if change == "removed":
            del kinds[name]
        elif change == "new rule":
            monkeypatch.setattr(kind, "answers", classmethod(lambda cls, shown: ()))
        elif change == "new price":
            monkeypatch.setattr(kind, "difficulty", 1)
    resumed = Session.resume(store, SeriesGame).game
    assert (resumed.player.score, resumed.series.render()) == (60, game.series.render())
    assert resumed.answer(game.series.answer).points == 40
    assert resumed.series.explain().rows


def test_a_save_from_the_first_release_opens():
    log = json.loads(
        '[{"dealt": {"series/0": {"kind": "powers", "difficulty": 2, "terms": [2, 4, 8, 16, 32],'
        ' "gap": 4}}}, {"move": "answer", "args": [32], "at": 900, "dealt": {"points/0": 20}}]'
    )
    game = SeriesGame(Setup(("Ana",)), log=log)
    assert (game.series.render(), game.player.score) == ("2, 4, 8, 16, _", 20)


def test_a_new_kind_is_one_subclass_and_no_other_change(repdigits, store):
    game = Session.start(store, new_game(level=2)).game
    while not isinstance(game.series, repdigits):
        play(game, False)
        assert game.round < 10
    resumed = Session.resume(store, SeriesGame).game
    assert resumed.answer(game.series.answer).points == 20
    assert resumed.series.explain().rule == "One more digit."
    assert "One more digit." in [exercise.note for exercise in make_sheet(1, 0, 2).exercises]
    assert challenge.code_of(game) is None


def test_a_new_kind_counts_as_a_rival(kinds):
    series = KINDS["powers"]([2, 4, 8, 16, 32], 4)
    assert dealer.is_fair(series)

    class CircleRegions(KINDS["powers"]):
        id = "circle-regions"

        @classmethod
        def answers(cls, shown):
            return {31} if list(shown) == [2, 4, 8, 16, None] else ()

    assert not dealer.is_fair(series)


GOLDEN = {
    "10MY-SNYF": [
        "20, 30, 40, 50, 60, _",
        "1, 3, 9, 27, 81, 243, _",
        "12, 2, 10, 4, 8, 6, _, 8, 4",
        "1, 3, 5, 9, 17, 31, 57, _",
        "25, 31, 36, 37, 49, 41, 64, 43, _",
    ],
    "CR8-FN9-SHQ": [
        "61, 51, 41, 31, 21, _",
        "3, 7, 3, 7, 3, _, 3",
        "10, 12, 14, 16, 18, _",
        "4, 7, 10, 13, 16, _",
    ],
    "DNF-HGC-XX8": [
        "1458, 486, 162, 54, 18, 6, _",
        "14, 19, 17, 22, 20, 25, _",
        "4, 16, 64, 256, _",
        "25, 36, 49, 64, _, 100",
        "3, 6, 10, 15, 21, _",
        "50, 46, _, 38, 34, 30",
    ],
    "FJM-K9G-07X": [
        "4, −8, 16, −32, _, −128, 256",
        "2, 3, 5, 7, 11, 13, _",
        "3, 5, 8, 13, 21, 34, _",
        "64, 125, 216, 343, 512, _",
        "2, 10, 12, 8, 22, 6, 32, 4, _",
        "11, 19, 28, 38, 49, 61, _",
    ],
    "GFS-N4J-3MF": [
        "6, 13, 24, 37, _, 73, 96, 125",
        "4, 9, 25, 49, 121, _",
        "5, 14, _, 68, 140, 284",
        "1, 2, 2, 5, _, 16, 30, 55",
        "4, 3, _, 36, 432, 15552",
        "1, 2, 6, 24, 120, _",
        "37, 7, _, −14, 53, 28, 61, −56, 69",
        "6, 18, _, 57, 58, 174, 175, 525",
    ],
    "HBZ-PZM-602": [
        "3, 7, 14, _, 36, 49, 66",
        "1, 8, _, 42, 101, 268, 759",
        "1, 2, 1, 3, 2, 5, 6, 8, _",
        "25, 13, 36, 17, 49, 19, _, 23, 81",
        "3, 9, 18, 36, 69, 123, _",
        "13, 24, _, 68, 113, 192, 337",
        "4, 5, 7, 8, 9, 11, 13, 16, _",
    ],
}


@pytest.mark.parametrize("code", GOLDEN)
def test_a_code_always_deals_the_same_series(code, request):
    texts = GOLDEN[code]
    assert [s.render() for s in play(from_code(code), *[True] * len(texts))] == texts
    request.getfixturevalue("repdigits")
    assert [s.render() for s in play(from_code(code), *[True] * len(texts))] == texts


def test_the_code_of_a_game_deals_it_again_whatever_is_answered():
    game = new_game(("Ana", "Pau"), seed=77, level=4, length=10)
    asked = [series.render() for series in play(game, *[True] * 8)]
    again = from_code(challenge.code_of(game))
    assert [series.render() for series in play(again, *[False] * 8)] == asked


def test_an_unfair_series_of_a_released_code_has_its_gap_moved_and_the_next_is_as_it_was():
    game = SeriesGame(Setup(("Ana",), {"level": 3}, 8, challenge=True, generator_version=0))
    assert [series.render() for series in play(game, True, True)] == [
        "13, 17, _, 23, 29, 31, 37",  # with 23 missing, the jumps +4, +2, +6 gave 25
        "5, 15, _, 135, 405, 1215, 3645",
    ]
