from dataclasses import replace

import pytest

from core.errors import UserError
from core.games.millionaire import builtin, supply
from core.games.millionaire.model import Millionaire
from core.play import challenge
from core.play.game import Setup
from core.play.session import Session
from core.questions.banks import Banks
from core.storage import players
from tests.core.games.millionaire.playing import climb, play_out, sums


def start(store, seed=1, names=("Ana",), is_challenge=False, **options):
    setup = Setup(names, options, seed, challenge=is_challenge)
    game = Millionaire(setup, lambda: supply.from_store(store, setup))
    supply.track(store, game)
    return game


def test_no_question_returns_until_the_rest_of_its_level_has_come_up(store):
    size = len(builtin.deck(1).levels[0])
    openers = [start(store, seed).round.card.key for seed in range(3 * size)]
    for first in range(2 * size + 1):
        assert len(set(openers[first : first + size])) == size


def test_a_bank_with_no_levels_is_used_up_before_any_question_returns(store):
    bank = Banks(store).create("Sums", sums(40)).id
    games = [climb(start(store, seed, bank=bank), 7) for seed in range(5)]
    assert len({asked.card.key for game in games for asked in game.rounds}) == 40


def test_only_questions_that_came_up_count_as_seen(store):
    game = climb(start(store), 2)
    (seen,) = supply.from_store(store, game.setup).seen
    assert sorted(seen, key=seen.get) == [asked.card.key for asked in game.rounds]


def test_two_players_both_see_every_question(store):
    games = [climb(start(store, seed, ("Ana", "Luis")), 1) for seed in range(6)]
    assert len({asked.card.key for game in games for asked in game.rounds}) == 12


def test_the_history_is_personal_and_follows_a_new_name(store):
    first = start(store).round.card.key
    players.rename(store, "Ana", "Anna")
    assert start(store, names=("Luis",)).round.card.key == first
    assert start(store, names=("Anna",)).round.card.key != first


def test_only_a_game_that_the_history_left_alone_has_a_code(store):
    first = start(store)
    assert challenge.code_of(start(store)) is None
    for again in (start(store, is_challenge=True), start(store, unseen_first=False)):
        assert again.round.card == first.round.card
        assert challenge.code_of(again) == challenge.code_of(first) is not None


def test_a_new_question_comes_first_and_only_once(store):
    banks = Banks(store)
    bank = banks.create("Sums", sums(3)).id
    play_out(start(store, bank=bank))
    banks.add(bank, [replace(sums(1)[0], text="New?")])
    openers = [start(store, seed, bank=bank).round.question("en").text for seed in range(4)]
    assert (openers[0], len(set(openers))) == ("New?", 4)


def test_a_saved_game_outlives_its_bank(store):
    bank = Banks(store).create("Sums", sums(6)).id
    game = start(store, bank=bank)
    Session.start(store, game)
    climb(game, 2)
    Banks(store).delete(bank)
    resumed = Session.resume(store, Millionaire).game
    assert (play_out(resumed).prize(0), resumed.bank_name) == (1_000_000, "Sums")
    with pytest.raises(UserError, match="Choose another bank"):
        start(store, bank=bank)


@pytest.mark.parametrize(("count", "cause"), [(0, "no questions"), (1, "two players need two")])
def test_a_bank_too_small_to_play_is_refused_by_name(store, count, cause):
    bank = Banks(store).create("Tiny", sums(count)).id
    with pytest.raises(UserError, match=f"Tiny.*{cause}"):
        start(store, names=("Ana", "Luis"), bank=bank)
