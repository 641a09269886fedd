import math
from itertools import combinations, product

import pytest

from core.play.game import Setup
from core.storage import profiles
from core.storage.profiles import COLOURS, Profile
from gui import theme
from gui.players import seated


def oklab(colour):
    """Ottosson's colour space, in which 0.02 is about the least difference that is noticed."""
    linear = [c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()]
    to_cones = ((0.4122, 0.5363, 0.0514), (0.2119, 0.6807, 0.1074), (0.0883, 0.2817, 0.63))
    to_lab = ((0.2105, 0.7936, -0.0041), (1.978, -2.4286, 0.4506), (0.0259, 0.7828, -0.8087))
    cones = [
        sum(k * c for k, c in zip(row, linear[:3], strict=True)) ** (1 / 3) for row in to_cones
    ]
    return [sum(k * c for k, c in zip(row, cones, strict=True)) for row in to_lab]


def closest(pairs):
    return min((math.dist(*(oklab(theme.colour(name)) for name in pair)), pair) for pair in pairs)


@pytest.mark.parametrize("name", theme.THEMES)
def test_the_colours_are_told_apart(name):
    theme.choose(name)
    tones = [theme.player_tone(colour) for colour in COLOURS]
    assert closest(combinations(tones, 2))[0] > 0.1
    assert closest(product(tones, ("good", "bad")))[0] > 0.06


def test_a_colour_that_is_taken_is_replaced_by_one_that_nobody_has(app):
    for name, colour in (("Ana", 1), ("Pau", 1), ("Eva", 0)):
        profiles.save(app.store, Profile(name, "owl", colour))
    seats = seated(app.store, Setup(("Ana", "Pau", "Eva", "Eva"), teams=(2,)))
    assert [each[1:3] for each in seats] == [("owl", 1), ("owl", 2), ("", 3), ("owl", 0)]


def test_a_board_has_its_own_players_colours_while_it_is_in_view(app):
    for name, colour in (("Ana", 4), ("Pau", 3), ("Eva", 0)):
        profiles.save(app.store, Profile(name, "owl", colour))
    app.start("word-search", ("Ana", "Pau"))
    assert app.board.grid.tone == "player4"
    app.start("connect-four", ("Eva",))
    assert [theme.seat_tone(seat) for seat in range(2)] == ["player0", "player1"]
    app.open("word-search")
    assert [theme.seat_tone(seat) for seat in range(2)] == ["player4", "player3"]
    app.set(theme="dark")
    assert [theme.seat_tone(seat) for seat in range(2)] == ["player4", "player3"]
    app.open("home")
    assert [theme.seat_tone(seat) for seat in COLOURS] == [f"player{n}" for n in COLOURS]
