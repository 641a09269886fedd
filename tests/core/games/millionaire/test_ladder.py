import pytest

from core.games.millionaire.ladder import TOP_PRIZE, Ladder
from core.games.millionaire.model import Millionaire


def test_every_prize_of_the_full_ladder():
    prizes = [Ladder(15).prize(rung) for rung in range(16)]
    assert prizes[:6] == [0, 100, 200, 300, 500, 1000]
    assert prizes[5:12] == [1000 * 2**n for n in range(7)]
    assert prizes[12:] == [125_000 * 2**n for n in range(4)]
    assert TOP_PRIZE == 1_000_000


def test_difficulty_rises_evenly_from_nought_to_one():
    difficulties = [Ladder(15).difficulty(rung) for rung in range(1, 16)]
    assert difficulties == pytest.approx([n / 14 for n in range(15)])
    assert Ladder(3).difficulty(3) == 1


def test_the_time_limits_and_which_options_a_record_or_the_daily_depends_on():
    options = {option.key: option for option in Millionaire.options}
    assert tuple(options["seconds"].values) == (0, 15, 30, 60, 120)
    assert not options["seconds"].in_daily
    assert not options["unseen_first"].ranked
