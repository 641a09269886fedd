"""The words that a grid is made from: a language's dictionary, or a user's list."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property

from core.games.word_search.board import ENCODING
from core.games.word_search.packing import WordIndex
from core.words import lexicon
from core.words.letters import key

_DICTIONARY_SIZE = 1000
"""A shorter list is taken to be someone's choice, word by word."""


@dataclass(frozen=True)
class Vocabulary:
    """Keys and letters are bytes, as on a `Board`."""

    spellings: Mapping[bytes, str]
    """Each word's key, and how the list shows it."""
    frequencies: Mapping[int, int]
    obscene: tuple[bytes, ...]
    own: bool
    """A user's list: each word is wanted, so any that is left out has to be named."""
    version: int = 0
    """The generator version whose lists these are."""

    @cached_property
    def choosable(self) -> list[bytes]:
        """The words that chance may pick: of a dictionary, none with an obscenity within it."""
        if len(self.spellings) < _DICTIONARY_SIZE:
            return list(self.spellings)
        rude = re.compile(b"|".join(text + b"|" + text[::-1] for text in self.obscene))
        return [word for word in self.spellings if not rude.search(word)]

    @cached_property
    def index(self) -> WordIndex:
        return WordIndex(self.choosable)


@cache
def dictionary(language: str, version: int = 0) -> Vocabulary:
    """Return a language's common words."""
    words = lexicon.load(language, version)
    pairs = [*zip(words.posed_keys, words.posed, strict=True), *((key(w), w) for w in words.short)]
    return _vocabulary(pairs, language, version, own=False)


def own_words(words: Iterable[str], language: str, version: int = 0) -> Vocabulary:
    """Return a list that `core.words.own` has read, to be hidden among a language's letters."""
    return _vocabulary(((key(word), word) for word in words), language, version, own=True)


def _vocabulary(
    pairs: Iterable[tuple[str, str]], language: str, version: int, own: bool
) -> Vocabulary:
    words = lexicon.load(language, version)
    spellings: dict[bytes, str] = {}
    for tiles, spelling in pairs:
        spellings.setdefault(tiles.encode(ENCODING), spelling)
    frequencies = {ord(letter): weight for letter, weight in words.frequencies.items()}
    obscene = tuple(text.encode(ENCODING) for text in words.obscene)
    return Vocabulary(spellings, frequencies, obscene, own, version)
