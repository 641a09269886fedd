import copy
import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.games.millionaire import builtin
from core.games.millionaire.ladder import Ladder
from core.games.millionaire.lifelines import Lifeline
from core.games.millionaire.model import Millionaire, Refused, Supplies
from core.games.millionaire.rounds import Verdict
from core.play import challenge
from core.play.game import Refusal
from tests.core.games.millionaire.playing import CARDS, answer, climb, new_game, play_out, sums

PAIR = ("Ana", "Luis")


def refusal_of(game, action, *args):
    before = copy.deepcopy((game.rounds, game.log))
    with pytest.raises(Refusal) as caught:
        action(*args)
    assert (game.rounds, game.log) == before
    return caught.value.reason


def resumed(game, clock):
    return Millionaire(game.setup, None, clock, json.loads(json.dumps(game.log)), game.now)


def test_fifteen_right_answers_of_rising_level_win_the_million():
    game = play_out(new_game())
    assert [asked.question("en").level for asked in game.rounds] == list(range(1, 16))
    assert game.result().standings[0].score == 1_000_000
    assert game.ending(0) is Verdict.RIGHT


@pytest.mark.parametrize(
    ("right", "after_falling", "after_walking"),
    [
        (0, 0, 0),
        (4, 0, 500),
        (5, 1000, 1000),
        (9, 1000, 16_000),
        (10, 32_000, 32_000),
        (14, 32_000, 500_000),
    ],
)
def test_a_fall_stops_at_a_safe_rung_and_walking_keeps_all(right, after_falling, after_walking):
    fallen, walked = climb(new_game(), right), climb(new_game(), right)
    assert answer(fallen, right=False) is Verdict.WRONG
    walked.walk_away()
    for game, prize in ((fallen, after_falling), (walked, after_walking)):
        assert not game.over
        game.proceed()
        assert game.over
        assert game.result().standings[0].score == prize


def test_a_selection_can_change_until_it_is_confirmed():
    game = new_game()
    assert refusal_of(game, game.confirm) is Refused.NOTHING_SELECTED
    assert refusal_of(game, game.proceed) is Refused.NOT_ANSWERED
    assert refusal_of(game, game.select, 4) is Refused.NO_SUCH_ANSWER
    game.select((game.round.correct + 1) % 4)
    game.select(None)
    assert refusal_of(game, game.confirm) is Refused.NOTHING_SELECTED
    assert answer(game) is Verdict.RIGHT
    for action, *args in ((game.select, 0), (game.confirm,), (game.walk_away,), (game.time_out,)):
        assert refusal_of(game, action, *args) is Refused.ALREADY_ANSWERED


def test_a_final_answer_stops_the_clock_and_gives_nothing_away_until_revealed(clock):
    game = new_game(clock=clock, seconds=15)
    assert refusal_of(game, game.reveal) is Refused.NOT_ANSWERED
    game.select(game.round.correct)
    game.confirm()
    clock.advance(99)
    game = resumed(game, clock)
    assert (game.prize(0), game.round.verdict, game.remaining_ms) == (0, None, 15_000)
    assert refusal_of(game, game.select, 0) is Refused.ALREADY_ANSWERED
    game.reveal()
    assert game.prize(0) == 100
    assert refusal_of(game, game.reveal) is Refused.ALREADY_ANSWERED


def test_two_alternate_and_the_survivor_plays_on():
    game = climb(new_game(players=PAIR, starter=1), 12)
    answer(game, right=False)  # Luis, on his seventh
    game.proceed()
    climb(game, 2).walk_away()
    game.proceed()
    assert [asked.seat for asked in game.rounds] == [1, 0] * 7 + [0, 0]
    assert [standing.score for standing in game.result().standings] == [8000, 1000]
    assert game.result().winner == 0


def test_two_get_different_questions_of_the_same_levels_and_can_draw():
    game = play_out(new_game(players=PAIR))
    assert len({asked.card.key for asked in game.rounds}) == 30
    assert all(asked.question("es").level == asked.rung for asked in game.rounds)
    assert game.result().winner is None


@pytest.mark.parametrize("lifeline", Lifeline)
def test_each_player_has_each_lifeline_once_also_after_resuming(lifeline, clock):
    game = new_game(players=PAIR)
    game.use(lifeline)
    climb(game, 1).use(lifeline)
    game = resumed(climb(game, 1), clock)
    assert refusal_of(game, game.use, lifeline) is Refused.LIFELINE_SPENT
    assert not any(standing.helped for standing in play_out(game).result().standings)


@pytest.mark.parametrize("options", [3, 4, 5, 6])
def test_fifty_fifty_leaves_two_and_the_other_lifelines_respect_it(options):
    for seed in range(30):
        game = new_game(sums(1, options=options), seed=seed)
        for lifeline in Lifeline:
            game.use(lifeline)
        asked = game.round
        assert len(asked.choices) == 2
        assert asked.correct in asked.choices
        assert list(asked.votes) == asked.choices
        assert sum(asked.votes.values()) == 100
        assert asked.tip.answer in asked.choices
        removed = min(set(range(options)) - set(asked.choices))
        assert refusal_of(game, game.select, removed) is Refused.ANSWER_REMOVED


def test_fifty_fifty_drops_a_selection_that_it_removes():
    probe, game = new_game(), new_game()
    probe.use("fifty-fifty")
    game.select(min({0, 1, 2, 3} - set(probe.round.choices)))
    game.use("fifty-fifty")
    assert game.round.selected is None


def test_fifty_fifty_is_not_wasted_on_two_answers():
    game = new_game(sums(3, options=2))
    assert refusal_of(game, game.use, "fifty-fifty") is Refused.ONLY_TWO_ANSWERS


def test_the_clock_ends_a_round_like_a_wrong_answer(clock):
    game = climb(new_game(clock=clock, seconds=30), 6)
    clock.advance(29)
    game.select(game.round.correct)
    assert refusal_of(game, game.time_out) is Refused.TIME_REMAINS
    game.use("audience")
    assert game.remaining_ms == 11_000
    clock.advance(11)
    for action in (game.confirm, game.walk_away):
        assert refusal_of(game, action) is Refused.TIME_IS_UP
    game.time_out()
    assert (game.prize(0), game.next_seat) == (1000, None)


def test_each_player_is_timed_only_while_their_question_is_open(clock):
    game = new_game(sums(2), PAIR, clock=clock, seconds=15)
    for seconds in (4, 9):
        assert game.remaining_ms == 15_000
        clock.advance(seconds)
        answer(game)
        clock.advance(60)
        game.proceed()
    assert [standing.time_ms for standing in game.result().standings] == [4000, 9000]


def test_without_a_clock_time_never_runs_out(clock):
    game = new_game(clock=clock)
    clock.advance(10_000)
    assert refusal_of(game, game.time_out) is Refused.TIME_REMAINS


def test_a_lost_game_cannot_be_abandoned_to_escape_its_result():
    game = new_game()
    game.abandon()
    assert not game.over
    game.select((game.round.correct + 1) % 4)
    game.confirm()
    game.abandon()
    assert game.over


def test_the_right_answer_falls_evenly():
    games = [play_out(new_game(sums(15), seed=seed)) for seed in range(80)]
    counts = Counter(asked.correct for game in games for asked in game.rounds)
    chi_square = sum((counts[place] - 300) ** 2 / 300 for place in range(4))
    assert chi_square < 11.3  # three degrees of freedom, at 1%
    for asked in games[0].rounds:
        question = asked.question("ca")
        assert int(question.answers[asked.correct]) == int(question.text.split()[0]) + 1


def test_a_save_holds_every_language_in_one_order(clock):
    game = play_out(resumed(new_game(), clock))
    cards = {card.key: card for card in CARDS}
    for asked in game.rounds:
        for language, written in cards[asked.card.key].versions.items():
            assert asked.question(language).answers[asked.correct] == written.answers[0]


def test_a_code_deals_the_same_for_ever():
    """A new question needs ``since``, and a raised `Millionaire.generator_version`."""
    setup = challenge.decode(Millionaire, "0CWR-MZGG").setup(("Ana",))
    game = play_out(Millionaire(setup, lambda: Supplies(builtin.deck())))
    assert " ".join(f"{asked.card.key}:{asked.correct}" for asked in game.rounds) == (
        "dozen:3 seven-eights:2 largest-ocean:3 photosynthesis-gas:2 braille:2 marathon:3 "
        "air-nitrogen:2 volleyball-six:2 hopscotch:0 giraffe-neck:1 icosahedron:1 autogyro:0 "
        "robot-word:2 barrios:2 la-roldana:3"
    )
    assert challenge.code_of(game) == "0CWR-MZGG"


def test_only_the_built_in_bank_has_codes():
    assert challenge.code_of(new_game(sums(20), bank="mine")) is None


@pytest.mark.parametrize("height", range(1, 16))
def test_every_ladder_rises_to_the_million(height):
    prizes = [Ladder(height).prize(rung) for rung in range(height + 1)]
    assert prizes == sorted(set(prizes))
    assert (prizes[0], prizes[-1]) == (0, 1_000_000)


def test_a_short_ladder_keeps_the_safe_rungs_below_its_top():
    assert [Ladder(3).prize(rung) for rung in (1, 2, 3)] == [1000, 32_000, 1_000_000]
    assert [rung for rung in range(11) if Ladder(10).is_safe(rung)] == [5]


MOVES = [("select", n) for n in range(5)] + [("use", str(name)) for name in Lifeline]
MOVES += [
    ("confirm",),
    ("reveal",),
    ("proceed",),
    ("walk_away",),
    ("time_out",),
    ("climb",),
    ("climb",),
]


@given(st.lists(st.tuples(st.sampled_from(MOVES), st.integers(0, 9)), max_size=50), st.booleans())
def test_any_play_resumes_exactly(clock, moves, pair):
    game = new_game(sums(14), PAIR[: 1 + pair], clock=clock, seconds=30)
    for (name, *args), seconds in moves:
        clock.advance(seconds)
        try:
            climb(game, 1) if name == "climb" else getattr(game, name)(*args)
        except Refusal:
            continue
    again = resumed(game, clock)
    assert (again.rounds, again.over, again.result()) == (game.rounds, game.over, game.result())
    assert again.remaining_ms == game.remaining_ms
