"""How the players of one game are shown."""

from collections.abc import Sequence

from core.play.game import Setup
from core.storage import profiles
from core.storage.profiles import COLOURS, Profile
from core.storage.store import Store


def seated(store: Store, setup: Setup) -> list[Profile]:
    """Return a profile for each of `setup.players`, no two in one colour. A team has no face.

    Of two players with the same colour, the later one borrows a colour that nobody here has.
    """
    people = iter(profiles.of_each(store, setup.people))
    return _distinct(
        [
            Profile(name, "", -1) if seat in setup.teams else next(people)
            for seat, name in enumerate(setup.players)
        ]
    )


def _distinct(seats: Sequence[Profile]) -> list[Profile]:
    own = [profile.colour for profile in seats]
    spare = (colour for colour in COLOURS if colour not in own)
    return [
        profile
        if profile.colour in COLOURS and profile.colour not in own[:seat]
        else profile._replace(colour=next(spare, seat % len(COLOURS)))
        for seat, profile in enumerate(seats)
    ]
