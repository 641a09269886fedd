import re
import time
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.games.two_numbers import puzzles, wording
from core.games.two_numbers.game import Decider, Phase, Reason, TwoNumbers
from core.games.two_numbers.method import ASCENDING, work_out
from core.games.two_numbers.puzzles import Puzzle
from core.games.two_numbers.question import Variant
from core.play import challenge
from core.play.dice import Dice
from core.play.game import Refusal, Setup
from core.play.session import Session
from core.storage import records


def test_the_clues_of_12_and_3():
    assert Puzzle(12, 3).clues == (15, 9, 36, 4)


def test_the_pairs_are_all_those_that_are_not_trivial():
    every = {(a, b) for a in range(1, 101) for b in range(1, a + 1) if a % b == 0}
    assert sorted(puzzles.pairs(100)) == sorted((a, b) for a, b in every if 1 != b != a)
    assert len(puzzles.pairs(10)) == 8


@given(st.integers(), st.integers(10, 60), st.integers(1, 50), st.integers(1, 2))
def test_no_pair_returns_until_all_are_used(seed, highest, rounds, players):
    hands = puzzles.deal(Dice(seed), highest, rounds, players)
    assert [len(hand) for hand in hands] == [rounds] * players
    uses = dict.fromkeys(puzzles.pairs(highest), 0)
    for dealt in zip(*hands, strict=True):
        assert len({puzzle[:2] for puzzle in dealt}) == players
        for puzzle in dealt:
            uses[puzzle[:2]] += 1
        assert max(uses.values()) - min(uses.values()) <= 1


@pytest.mark.parametrize("highest", [100, 1000, 9999])
def test_two_players_get_puzzles_of_matched_size(highest):
    def digits(puzzle):
        return len("".join(map(str, puzzle.clues)))

    for seed in range(20):
        first, second = puzzles.deal(Dice(seed), highest, 5, 2)
        assert all(abs(digits(a) - digits(b)) <= 1 for a, b in zip(first, second, strict=True))
        assert puzzles.deal(Dice(seed), highest, 5, 1) == [first]


def test_the_clues_come_in_every_order():
    hand = [p for seed in range(10) for p in puzzles.deal(Dice(seed), 100, 50, 1)[0]]
    assert len({puzzle.order for puzzle in hand}) == 24


def test_a_code_is_pinned():
    game = TwoNumbers(challenge.decode(TwoNumbers, "05Y1-P28T").setup(("Ana",)))
    assert game.puzzle.clues == (68, 1445, 5, 102)


def test_the_method_solves_every_puzzle():
    for larger, smaller in puzzles.pairs(9999):
        puzzle = Puzzle(larger, smaller)
        working = work_out(puzzle.clues)
        assert (working.larger, working.smaller) == (larger, smaller)
        assert tuple(working) == tuple(map(puzzle.value, ASCENDING))


def test_every_step_shown_is_true():
    symbols = str.maketrans({"×": "*", "÷": "/", "−": "-", ",": None, "=": "=="})
    for larger, smaller in puzzles.pairs(300):
        steps = wording.steps(Puzzle(larger, smaller).clues)
        sums = [line for step in steps for line in step.sums.split("\n") if re.search("[=<]", line)]
        assert len(sums) == 6
        assert all(eval(line.translate(symbols)) for line in sums)
        assert steps[1].words.endswith("odd." if (larger + smaller) % 2 else "even.")
        assert ("are equal" in steps[0].words) == ((larger, smaller) == (4, 2))


def play(clock, *turns):
    """Play a game from each player's list of (right, seconds), dawdling everywhere else."""
    game = TwoNumbers(Setup(("Ana", "Luis")[: len(turns)], {"rounds": len(turns[0])}), clock=clock)
    game.attend(True)
    for answers in turns:
        for right, seconds in answers:
            while game.phase is not Phase.QUESTION:
                clock.advance(100)
                game.proceed()
            clock.advance(seconds)
            game.answer(game.puzzle.smaller if right else 1, game.puzzle.larger)
    game.proceed()
    assert game.over
    return game


@pytest.mark.parametrize(
    ("second", "winner", "decider"),
    [
        ([(True, 50), (True, 50)], 1, Decider.HITS),
        ([(False, 1), (False, 1)], 0, Decider.HITS),
        ([(False, 1), (True, 3.9)], 1, Decider.TIME),
        ([(True, 2.5), (False, 2.52)], None, Decider.DRAW),
    ],
)
def test_most_hits_and_then_least_time(clock, second, winner, decider):
    game = play(clock, [(True, 3), (False, 2)], second)
    assert (game.result().winner, game.decider()) == (winner, decider)
    assert (game.times_ms(0), game.best_ms(0)) == ([3000, 2000], 3000)


def test_moves_out_of_place_or_range_cost_nothing():
    game = TwoNumbers(Setup(("Ana",)))
    with pytest.raises(Refusal) as early:
        game.answer(4, 2)
    game.proceed()
    with pytest.raises(Refusal) as high:
        game.answer(101, 2)
    assert (early.value.reason, high.value.reason) == (Reason.NOT_NOW, Reason.OUT_OF_RANGE)
    assert (game.phase, game.answers) == (Phase.QUESTION, [[]])


@pytest.mark.parametrize("pair", [(1, 1), (1, 100), (100, 100)])
def test_both_ends_of_the_range_are_answers(pair):
    game = TwoNumbers(Setup(("Ana",)))
    game.proceed()
    assert game.answer(*pair).given == pair


@pytest.mark.parametrize("pair", [(0, 2), (2, 0), (2, 101)])
def test_one_past_either_end_is_refused(pair):
    game = TwoNumbers(Setup(("Ana",)))
    game.proceed()
    with pytest.raises(Refusal) as refused:
        game.answer(*pair)
    assert refused.value.reason is Reason.OUT_OF_RANGE


def asked(variant, players=("Ana",), clock=time.monotonic):
    game = TwoNumbers(Setup(players, {"variant": variant, "rounds": 1}, seed=3), clock=clock)
    game.attend(True)
    game.proceed()
    return game


def solve(game):
    return game.answer(*(number for pair in game.question.pairs for number in pair))


@pytest.mark.parametrize("variant", [each.value for each in Variant])
def test_a_save_holds_the_questions_and_the_hints_taken(variant):
    game = asked(variant, ("Ana", "Pau"))
    game.hint()
    resumed = TwoNumbers(replace(game.setup, seed=99), log=game.log)
    assert (resumed.questions, resumed.hints_taken) == (game.questions, 1)
    assert asked(variant).questions == game.questions[:1]
    assert solve(resumed).hit


def test_a_hint_counts_as_help_and_wins_no_tie(clock):
    game = asked("impostor", ("Ana", "Pau"), clock)
    for _ in range(3):
        game.hint()
    with pytest.raises(Refusal) as spent:
        game.hint()
    assert spent.value.reason is Reason.NO_MORE_HINTS
    solve(game)
    while game.phase is not Phase.QUESTION:
        game.proceed()
    assert game.hints_taken == 0
    clock.advance(9)
    solve(game), game.proceed()
    result = game.result()
    assert ([each.helped for each in result.standings], result.winner) == ([True, False], None)


def test_two_pairs_take_four_numbers():
    game = asked("two-pairs")
    (a, b), (c, d) = game.question.pairs
    with pytest.raises(Refusal) as short:
        game.answer(a, b)
    assert wording.explain(short.value) == "The answer is 4 numbers."
    assert game.answer(d, c, b, a).hit
    assert not asked("two-pairs").answer(a, b, a, b).hit


def test_records_are_kept_by_variant_and_classic_shares_those_of_release_1(store):
    for variant in ("classic", "missing"):
        game = Session.start(store, asked(variant)).game
        solve(game), game.proceed()
    assert sorted(variant for _game, variant in records.books_of(store, "Ana")) == [
        '{"rounds": 1, "variant": "missing"}',
        '{"rounds": 1}',
    ]
