import pytest

from core.games.casino.game import Casino
from core.games.casino.purse import Bet, Purse, chance_of_luck, streak
from core.games.casino.tables import TABLES
from core.play.game import Setup


def placed(won, table="coin", stake=1):
    return Bet(0, table, "heads", stake, 2, [], "heads" if won else "tails")


def test_the_last_dollar_can_still_be_bet():
    purse = Purse()
    purse.settle(placed(False, stake=99))
    assert purse.playing
    purse.settle(placed(False))
    assert not purse.playing


def test_bets_are_listed_by_table():
    purse = Purse()
    for table in ("cards", "coin", "die", "coin"):
        purse.settle(placed(True, table))
    assert [bet.table for bet in purse.bets_at("coin")] == ["coin", "coin"]


@pytest.mark.parametrize(
    ("outcomes", "length"), [("", 0), ("W", 1), ("WWL", 1), ("LLW", 1), ("WLWW", 2), ("WLLL", 3)]
)
def test_a_streak_counts_back_from_the_last_bet(outcomes, length):
    assert streak([placed(outcome == "W") for outcome in outcomes]) == length


def test_exactly_the_expected_wins_are_judged_as_that_many_or_more():
    rolls = [Bet(0, "die", "1", 1, 6, [], str(face)) for face in range(1, 7)]
    assert chance_of_luck(rolls) == pytest.approx(1 - (5 / 6) ** 6)


def test_each_player_is_timed_for_their_own_turns(clock):
    game = Casino(Setup(("Ana", "Pau"), seed=1), clock=clock)
    game.attend(True)
    for seconds in (1, 2, 4):
        clock.advance(seconds)
        game.bet("coin", "heads", 1)
    assert [purse.time_ms for purse in game.purses] == [5000, 2000]


def test_each_choice_has_its_own_label():
    labels = [table.label(choice) for table in TABLES.values() for choice in table.choices]
    assert labels == ["Heads", "Tails", "Higher", "Lower", *"123456"]
