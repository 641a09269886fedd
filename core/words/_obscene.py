"""Whether letters that are about to be shown, or were typed, are an obscenity."""

from functools import cache
from itertools import combinations

from core.words.lexicon import load

_VERSIONS = (0, 1)


@cache
def obscenities(language: str) -> frozenset[str]:
    """Return the keys that any version of the lists calls obscene."""
    return frozenset(word for version in _VERSIONS for word in load(language, version).obscene)


def holds_obscenity(letters: str, language: str) -> bool:
    """Whether one can be read anywhere in these letters, from left to right."""
    runs = (letters[start:end] for start, end in combinations(range(len(letters) + 1), 2))
    return not obscenities(language).isdisjoint(runs)
