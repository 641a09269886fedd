"""Whether letters that are about to be shown, or were typed, are an obscenity."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

import resources
from core.i18n import LANGUAGES
from core.words.letters import key
from core.words.lexicon import load

_VERSIONS = (0, 1)
_SHORT = 4


@cache
def obscenities(language: str) -> frozenset[str]:
    """Return the keys that any version of the lists calls obscene."""
    return frozenset(word for version in _VERSIONS for word in load(language, version).obscene)


@cache
def shunned(language: str) -> frozenset[str]:
    """Return the lesser rude words that version 1 keeps out of random letters as well.

    Version 0 does not, as too many of its printed grids would change.
    """
    file = resources.path("words", language, "1", "shunned.txt")
    return frozenset(file.read_text(encoding="utf-8").split())


def holds_obscenity(letters: str, language: str) -> bool:
    """Whether one can be read anywhere in these letters, from left to right."""
    return not obscenities(language).isdisjoint(_runs(letters))


def holds_anything_rude(letters: str, language: str) -> bool:
    """Whether an obscenity or a `shunned` word can be read in these letters, either way round."""
    runs = {*_runs(letters), *_runs(letters[::-1])}
    return not (runs.isdisjoint(obscenities(language)) and runs.isdisjoint(shunned(language)))


def is_rude(entry: str) -> bool:
    """Whether a user's entry has an obscenity of any language as a word, with a short ending."""
    for tiles in map(key, entry.split()):
        stems = {tiles, tiles[:-1], tiles[:-2]} if len(tiles) > _SHORT else {tiles}
        listed = any(not stems.isdisjoint(obscenities(language)) for language in LANGUAGES)
        if listed and not any(
            load(language, _VERSIONS[-1]).accepts(tiles) for language in LANGUAGES
        ):
            return True
    return False


def _runs(letters: str) -> Iterator[str]:
    return (letters[start:end] for start, end in combinations(range(len(letters) + 1), 2))
