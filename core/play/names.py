"""Players' names."""

import unicodedata
from collections.abc import Sequence

from core.errors import UserError
from core.i18n import Translator

_ = Translator("play")

LONGEST_NAME = 30


def clean_name(name: str, longest: int = LONGEST_NAME) -> str:
    """Return a name as typed, less stray spaces. Raises `UserError` if it is empty or too long."""
    spaced = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in name)
    name = " ".join(unicodedata.normalize("NFC", spaced).split())
    if not name:
        raise UserError(_("Every player needs a name."))
    if len(name) > longest:
        raise UserError(_("A name can have up to {n} characters.", n=longest))
    return name


def name_key(name: str) -> str:
    """Return what two spellings of one player's name have in common: ANA is Ana."""
    return name.casefold()


def clean_names(names: Sequence[str]) -> tuple[str, ...]:
    """Clean the names of a game's players. Raises `UserError` if two are the same."""
    cleaned = tuple(map(clean_name, names))
    if len(set(map(name_key, cleaned))) < len(cleaned):
        two = len(cleaned) == 2
        raise UserError(
            _("The two players need different names.")
            if two
            else _("Every player and team needs a different name.")
        )
    return cleaned


def default_name(seat: int) -> str:
    """Return the name of a player who gives none."""
    return _("Player {n}", n=seat + 1)
