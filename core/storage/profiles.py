"""How each player is shown, and how old they are."""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple

from core.errors import UserError
from core.i18n import Translator
from core.play.ages import AGES
from core.play.names import clean_name, name_key
from core.storage import players
from core.storage.store import Store

_ = Translator("storage")

FACES = (
    *("fox", "panda", "tiger-face", "koala", "frog", "cat-face", "lion", "rabbit-face"),
    *("dog-face", "owl", "monkey-face", "unicorn", "penguin", "bear", "octopus", "pig-face"),
    *("raccoon", "dragon-face", "cow-face", "turtle", "hamster", "robot", "wolf", "lady-beetle"),
)
"""Names of `core.pictures`. Keep the order: a player who chose none has one by their row."""
COLOURS = range(6)

_COLUMNS = "id, name, face, colour, ages"


class Profile(NamedTuple):
    name: str
    face: str
    colour: int
    ages: str = ""
    """A key of `AGES`, or empty."""


def everyone(store: Store) -> list[Profile]:
    """Return every player, the most recent first."""
    rows = store.query(f"SELECT {_COLUMNS} FROM players ORDER BY seen_at DESC, id")
    return [_profile(*row) for row in rows]


def of(store: Store, name: str) -> Profile:
    """Return a player, or for a new name the profile that it would be given."""
    return of_each(store, [name])[0]


def of_each(store: Store, names: Iterable[str]) -> list[Profile]:
    """Like `of`, for players who sit down together, so that new ones do not look alike."""
    [(last,)] = store.query("SELECT coalesce(max(id), 0) FROM players")
    found = []
    for name in names:
        rows = store.query(f"SELECT {_COLUMNS} FROM players WHERE key = ?", (name_key(name),))
        last += not rows
        found.append(_profile(*rows[0]) if rows else _profile(last, name, "", None, ""))
    return found


def exists(store: Store, name: str) -> bool:
    """Return whether there is a player of this name."""
    return bool(store.query("SELECT 1 FROM players WHERE key = ?", (name_key(name),)))


def save(store: Store, profile: Profile, replacing: str | None = None) -> Profile:
    """Add a player, or change the one called `replacing`. A name that is taken is refused."""
    profile = profile._replace(name=clean_name(profile.name))
    if (
        profile.face not in FACES
        or profile.colour not in COLOURS
        or profile.ages not in ("", *AGES)
    ):
        raise ValueError(f"invalid profile: {profile}")
    key = name_key(profile.name)

    def change(db: Connection) -> None:
        taken = db.execute(f"SELECT {players.ID_BY_KEY}", (key,)).fetchone()[0]
        if taken and (replacing is None or name_key(replacing) != key):
            raise UserError(_("There is already a player called {name}.", name=profile.name))
        if replacing is not None:
            players.rename_within(db, replacing, profile.name)
        db.execute(
            "UPDATE players SET face = ?, colour = ?, ages = ? WHERE id = ?",
            (*profile[1:], players.identify(db, profile.name)),
        )

    store.change(change)
    return profile


def _profile(row: int, name: str, face: object, colour: object, ages: object) -> Profile:
    return Profile(
        name,
        str(face) if face in FACES else FACES[(row - 1) % len(FACES)],
        COLOURS.index(colour) if isinstance(colour, int) and colour in COLOURS else (row - 1) % 6,
        str(ages) if ages in AGES else "",
    )
