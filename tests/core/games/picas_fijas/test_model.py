import json
import subprocess
import sys
from fractions import Fraction

import pytest

from core.games.picas_fijas import wording
from core.games.picas_fijas.board import Aid, Mark, figures
from core.games.picas_fijas.model import Phase, PicasFijas
from core.games.picas_fijas.rules import Clue, Fault, Rating
from core.play import challenge
from core.play.game import Refusal, Setup
from core.play.session import Session
from tests.core.games.picas_fijas.oracle import misses

PAIR = ("Ana", "Luis")


def deal(players=("Ana",), starter=0, seed=7, **options):
    return PicasFijas(Setup(players, options, seed, starter))


def replayed(game):
    return PicasFijas(game.setup, log=json.loads(json.dumps(game.log)))


def play(game, *solved_in):
    """Play until the game ends or a winner is known; a seat hits at its attempt, or never."""
    while not game.over and game.winner is None:
        seat = game.turn
        board = game.boards[seat]
        wrong = misses(board.secret, 1, skip=100 * seat + len(board.clues))[0]
        game.guess(board.secret if len(board.clues) + 1 == solved_in[seat] else wrong)
    return game


def refusal(move, *args):
    with pytest.raises(Refusal) as raised:
        move(*args)
    return raised.value


def test_a_code_deals_the_same_secrets_for_ever():
    game = PicasFijas(challenge.decode(PicasFijas, "03TF-5TN8").setup(PAIR))
    assert [board.secret for board in game.boards] == ["230196", "392860"]
    game = PicasFijas(challenge.decode(PicasFijas, "4D4-S04-G2PT").setup(("Ana",)))
    assert (game.length, game.limit, game.boards[0].secret) == (4, 10, "1982")


def test_the_code_does_not_depend_on_who_plays():
    games = [deal(), deal(PAIR), deal(PAIR, mode="shared"), deal(opponent="expert", starter=1)]
    assert len({(challenge.code_of(game), game.boards[0].secret) for game in games}) == 1


def test_secrets_that_people_choose_have_no_code():
    assert challenge.code_of(deal(PAIR, mode="typed")) is None
    assert challenge.code_of(deal(reverse=True)) is None


def test_choices_that_cannot_apply_are_dropped():
    assert deal(mode="shared").setup.options == deal().setup.options
    assert deal(PAIR, reverse=True, opponent="expert").setup.options == deal().setup.options
    assert deal(reverse=True, opponent="expert").seats == 1


def test_two_players_never_draw_the_same_secret():
    games = (deal(PAIR, seed=seed, digits=3) for seed in range(2000))
    assert all(game.boards[0].secret != game.boards[1].secret for game in games)


@pytest.mark.parametrize(
    ("guess", "text"),
    [
        ("", "The number needs 6 digits, and this has 0."),
        ("12345", "The number needs 6 digits, and this has 5."),
        ("1234567", "The number needs 6 digits, and this has 7."),
        ("123451", "The 1 is repeated. All the digits must be different."),
        ("12345²", "Use only the digits 0 to 9."),
        ("012345", "012345 has been tried already: "),
    ],
)
def test_a_bad_guess_is_explained_and_costs_nothing(guess, text):
    game = deal()
    game.guess("012345")
    assert wording.refusal_text(refusal(game.guess, guess)).startswith(text)
    assert (len(game.boards[0].clues), len(game.log)) == (1, 2)


@pytest.mark.parametrize(
    ("solved_in", "rating"), [(5, Rating.EXCELLENT), (15, Rating.POOR), (None, Rating.UNSOLVED)]
)
def test_a_game_alone(solved_in, rating):
    game = play(deal(), solved_in)
    assert (game.over, game.boards[0].rating) == (True, rating)
    assert len(game.boards[0].clues) == (solved_in or 15)
    assert (game.result().standings[0].score, game.result().winner) == (solved_in, None)


def test_averages_include_the_winning_turn():
    clues = [Clue("123596", 1, 4), Clue("395268", 4, 2), Clue("395286", 6, 0)]
    assert figures(clues) == (3, Fraction(2), Fraction(11, 3))


@pytest.mark.parametrize("mode", ["each", "shared"])
@pytest.mark.parametrize("starter", [0, 1])
@pytest.mark.parametrize(
    ("solved_in", "winner"),
    [((3, 3), None), ((3, 4), 0), ((4, 3), 1), ((None, 15), 1), ((None, None), None)],
)
def test_who_opens_makes_no_difference(mode, starter, solved_in, winner):
    game = deal(PAIR, starter, mode=mode)
    assert game.turn == starter
    play(game, *solved_in)
    assert game.winner == winner
    assert len(game.boards[0].clues) == len(game.boards[1].clues)


def test_the_loser_may_play_on_for_a_rating():
    game = play(deal(PAIR), 2, None)
    assert (game.over, game.turn) == (False, 1)
    game.guess("987654")
    assert game.turn == 1
    game.guess(game.boards[1].secret)
    result = game.result()
    assert (game.over, result.winner, [each.score for each in result.standings]) == (
        True,
        0,
        [2, 4],
    )


def test_stopping_is_only_for_a_game_that_is_decided():
    game = deal(PAIR)
    game.guess(game.boards[0].secret)
    assert refusal(game.stop).reason is Fault.NOT_NOW
    game.guess("012345")
    game.stop()
    assert (game.over, game.winner, game.boards[1].rating) == (True, 0, Rating.UNSOLVED)


def test_a_win_is_recorded_even_if_the_game_is_left_while_the_loser_plays_on(store):
    session = Session.start(store, deal(opponent="beginner"))
    play(session.game, 2, None)
    session.abandon()
    assert [tuple(row) for row in store.query("SELECT score, outcome FROM results")] == [(2, "win")]


def test_each_seat_is_timed_on_its_own_turns(clock):
    game = PicasFijas(Setup(PAIR, {"mode": "typed"}), clock=clock)
    game.attend(True)
    for seconds, move, number in [
        (50, game.set_secret, "123456"),
        (50, game.set_secret, "654321"),
        (3, game.guess, "012345"),
        (5, game.guess, "012345"),
        (4, game.guess, "654321"),
        (1, game.guess, "123456"),
    ]:
        clock.advance(seconds)
        move(number)
    assert [each.time_ms for each in replayed(game).result().standings] == [7000, 6000]


def test_a_shared_round_is_face_down_until_both_have_guessed():
    game = deal(PAIR, mode="shared")
    first = game.guess("012345")
    assert (game.hides_guess(0, 0), game.hides_clue(0, 0), game.known(1)) == (True, True, ())
    second = game.guess("012345")  # refusing it would give the hidden guess away
    assert (game.hides_guess(0, 0), game.hides_clue(0, 0)) == (False, False)
    assert game.known(0) == game.known(1) == (first, second)


def test_a_shared_guess_that_the_rival_has_shown_counts_as_tried():
    game = deal(PAIR, mode="shared")
    game.guess("012345")
    game.guess("023456")
    assert refusal(game.guess, "023456").reason is Fault.ALREADY_TRIED


@pytest.mark.parametrize("winner", [0, 1])
def test_a_shared_secret_is_kept_from_someone_who_plays_on(winner):
    game = play(deal(PAIR, mode="shared"), *((2, None) if winner == 0 else (None, 2)))
    secret = game.boards[0].secret
    assert (game.hides_guess(winner, 1), game.hides_clue(winner, 1)) == (True, False)
    assert secret not in [clue.guess for clue in game.known(1 - winner)]
    game.guess(secret)
    assert not game.hides_guess(winner, 1)


def test_the_computer_gets_no_look_at_the_open_round():
    game = deal(mode="shared", opponent="expert")
    game.guess("012345")
    assert (game.computer_to_play, game.known(1), game.hides_clue(0, 0)) == (True, (), False)
    game = deal(starter=1, mode="shared", opponent="expert")
    game.guess("012345")
    assert (game.computer_to_play, game.known(0), game.hides_guess(1, 0)) == (False, (), True)


def test_each_types_the_others_secret():
    game = deal(PAIR, starter=1, mode="typed")
    assert (game.phase, game.turn) == (Phase.SECRET, 1)
    assert refusal(game.guess, "123456").reason is Fault.NOT_NOW
    assert refusal(game.set_secret, "012345").reason is Fault.LEADING_ZERO
    game.set_secret("395286")
    game.set_secret("123456")
    assert [board.secret for board in replayed(game).boards] == ["395286", "123456"]
    assert (game.phase, game.turn) == (Phase.GUESS, 1)


def test_the_computer_draws_the_secret_that_it_sets():
    game = deal(starter=1, mode="typed", opponent="expert")
    assert (game.turn, game.computer_to_play) == (0, False)
    game.set_secret("395286")
    assert [board.secret for board in game.boards] == [deal().boards[0].secret, "395286"]
    assert game.computer_to_play


def test_notepads_are_saved_and_are_not_help():
    game = deal(PAIR)
    game.mark(1, "7", "out")
    game.mark(0, "7", "in")
    assert [board.marks for board in replayed(game).boards] == [{"7": Mark.IN}, {"7": Mark.OUT}]
    assert not any(each.helped for each in game.result().standings)


@pytest.mark.parametrize(
    "use",
    [
        lambda game: (game.switch_aid(1, Aid.COUNT, True), game.switch_aid(1, Aid.COUNT, False)),
        lambda game: game.switch_aid(1, Aid.WARNING, True),
        lambda game: game.take_digit_hint("3", 5, 9),
        lambda game: game.take_guess_hint("123456"),
        lambda game: game.take_hint(),
    ],
)
def test_any_help_marks_that_seat_alone(use):
    game = deal(PAIR, starter=1)
    use(game)
    assert [each.helped for each in replayed(game).result().standings] == [False, True]


def test_a_hint_lasts_one_turn_and_what_it_proves_is_noted():
    game = deal()
    game.take_digit_hint("3", 5, 9)
    game.take_digit_hint("4", 0, 9)
    game.take_guess_hint("012345")
    game.guess("012345")
    board = game.boards[0]
    assert (board.marks, board.digit_hint, board.guess_hint) == ({"4": Mark.OUT}, None, None)


def test_what_a_hint_writes_replaces_the_marks_that_deny_it():
    game = deal()
    game.mark(0, "4", "out")
    for digit, place in (("4", 1), ("5", 0), ("6", 2), ("7", 3)):
        game.mark_place(0, digit, place, "in")
    game.take_hint()
    asked = game.boards[0].notes
    game.extend_hint([(4, 0, True)])
    game.extend_hint([(6, None, False)])
    with pytest.raises(Refusal):
        game.extend_hint()
    board = replayed(game).boards[0]
    assert board.notes == {(4, None, True), (4, 0, True), (6, None, False), (7, 3, True)}
    assert board.hint == (asked, 3)


def test_the_warning_names_the_clue_that_rules_a_guess_out():
    game = deal(mode="typed", starter=1, opponent="expert")
    game.set_secret("395286")
    assert "never starts with 0" in wording.warning_text(game, "012345")
    for guess in ("123596", "012345", "395268", "012346"):
        game.guess(guess)
    assert wording.warning_text(game, "395286") is None
    assert wording.warning_text(game, "935286") == (
        "It cannot be the secret: attempt 2, 395268, would have had 2 fijas, 4 picas "
        "instead of 4 fijas, 2 picas."
    )


def test_the_model_does_without_numpy():
    code = "import sys, core.games.picas_fijas.wording; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
