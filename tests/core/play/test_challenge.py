from datetime import date, timedelta
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import UserError
from core.play import challenge
from core.play.dice import SEEDS
from core.play.options import Option
from tests.core.play.toy import Toy

CHARACTERS = "0123456789BCDFGHJKMNPQRSTWXYZ"
seeds = st.integers(0, SEEDS - 1)
options = st.fixed_dictionaries(
    {
        "sides": st.integers(2, 100),
        "turns": st.integers(1, 99_999),
        "language": st.sampled_from(["es", "ca", "en"]),
        "list": st.just(""),
    }
)


@given(seeds, options)
def test_a_code_gives_back_its_puzzle(seed, chosen):
    code = challenge.encode(Toy, seed, chosen)
    assert challenge.decode(Toy, code) == challenge.Challenge(seed, chosen)
    assert challenge.game_number(code) == 15


@given(seeds)
def test_the_usual_options_take_eight_characters(seed):
    assert [len(group) for group in challenge.encode(Toy, seed, {}).split("-")] == [4, 4]


def test_codes_are_pinned():
    assert challenge.encode(Toy, 12345, {}) == "31Z3-X8Y3"
    assert challenge.encode(Toy, 12345, {"sides": 20, "language": "en"}) == "W7Q-D3W-J7R-STHW"
    assert challenge.daily(Toy, date(2027, 1, 1)).seed == 3029800


@given(seeds)
def test_case_spaces_and_lookalikes_do_not_matter(seed):
    code = challenge.encode(Toy, seed, {})
    typed = " ".join(code.replace("-", "").replace("0", "O").replace("1", "l").replace("B", "V"))
    assert challenge.decode(Toy, f" {typed.lower()}\n").seed == seed


@given(seeds, options)
def test_every_wrong_character_and_every_swap_is_caught(seed, chosen):
    code = challenge.encode(Toy, seed, chosen).replace("-", "")
    typos = {code[:i] + c + code[i + 1 :] for i in range(len(code)) for c in CHARACTERS}
    for i, j in combinations(range(len(code)), 2):
        typos.add(code[:i] + code[j] + code[i + 1 : j] + code[i] + code[j + 1 :])
    for typo in typos - {code}:
        with pytest.raises(UserError, match="typing mistake"):
            challenge.game_number(typo)


@given(st.text())
def test_other_text_gets_a_message(text):
    with pytest.raises(UserError):
        challenge.decode(Toy, text)


def test_codes_of_other_games_and_generators_are_named_as_such():
    class Other(Toy):
        code_number = 14

    class Changed(Toy):
        generator_version = 1

    with pytest.raises(UserError, match="another game"):
        challenge.decode(Other, challenge.encode(Toy, 1, {}))
    with pytest.raises(UserError, match="another version"):
        challenge.decode(Changed, challenge.encode(Toy, 1, {}))


def test_an_option_added_later_leaves_codes_as_they_were():
    class Later(Toy):
        options = (*Toy.options, Option("jokers", 2, range(5)))

    assert challenge.encode(Later, 7, {"sides": 9}) == challenge.encode(Toy, 7, {"sides": 9})


def test_no_code_stands_for_a_users_list_or_a_huge_seed():
    assert challenge.encode(Toy, 1, {"list": "animals"}) is None
    assert challenge.encode(Toy, SEEDS, {}) is None


def test_each_day_has_its_own_puzzle_and_leaves_the_language_open():
    days = [challenge.daily(Toy, date(2027, 1, 1) + timedelta(n)) for n in range(365)]
    assert len({day.seed for day in days}) == 365
    setup = days[0].setup(("Ana",), {"language": "ca", "sides": 20})
    assert (setup.options["language"], setup.options["sides"], setup.challenge) == ("ca", 6, True)


def test_a_code_with_an_option_that_this_release_lacks_is_refused():
    class Later(Toy):
        options = (*Toy.options, Option("jokers", 2, range(5)))

    with pytest.raises(UserError, match="another version"):
        challenge.decode(Toy, challenge.encode(Later, 7, {"jokers": 3}))
