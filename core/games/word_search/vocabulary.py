"""The words that a grid is made from: a language's dictionary, or a user's list."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache

from core.games.word_search._obscenities import indexed
from core.games.word_search.board import ENCODING
from core.games.word_search.packing import WordIndex
from core.words import _choosing, lexicon
from core.words._obscene import obscenities, shunned
from core.words.letters import key

_DICTIONARY_SIZE = 1000
"""A shorter list is taken to be someone's choice, word by word."""
_PLENTY, _LEAST = 40, 12
"""Words of a theme and difficulty: for grids that differ, and for one that is worth playing."""
_LONGEST_IN_A_WORD = 7
_INFLECTING = "ADEFINOPRSTY"
"""The letters with which an ending can begin, and those that would make a slur or slang of POO."""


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
    later_obscene: tuple[bytes, ...] = ()
    """Today's obscenities, if this version knew fewer. They are taken out of its finished grids."""
    narrowed: bool = False
    """Only the dictionary's words of a theme or a difficulty, which may be too few for the grid."""
    innocent: Callable[[str], bool] | None = None
    """Clears a word that has an obscenity within it, as COMPUTADORA has. Version 0 cleared none."""
    definitions: Mapping[str, str] = field(default_factory=dict)
    """By spelling, those that are to be the clues."""

    @cached_property
    def choosable(self) -> list[bytes]:
        """The words that chance may pick: of a dictionary, no obscene one."""
        if len(self.spellings) < _DICTIONARY_SIZE or (self.innocent and not self.own):
            return list(self.spellings)
        rude, innocent = indexed(self.obscene), self.innocent
        return [
            word
            for word, spelling in self.spellings.items()
            if not any(rude.within(word)) or (innocent and innocent(spelling))
        ]

    @cached_property
    def index(self) -> WordIndex:
        return WordIndex(self.choosable)


@cache
def dictionary(language: str, version: int = 0) -> Vocabulary:
    """Return a language's common words."""
    words = lexicon.load(language, version)
    pairs = [*zip(words.posed_keys, words.posed, strict=True), *((key(w), w) for w in words.short)]
    return _vocabulary(pairs, language, version, own=False)


@lru_cache(maxsize=8)
def narrowed(
    language: str, version: int, theme: str, difficulty: int, longest: int, count: int
) -> Vocabulary:
    """Return the words of a theme and a difficulty, for a grid that is to hide `count` of them."""
    graded = lexicon.load(language, version).graded
    fitting = (word for word in graded if len(word.key) <= longest)
    plenty, least = max(_PLENTY, 2 * count), min(_LEAST, count or _LEAST)
    chosen = _choosing.choose(fitting, theme, difficulty, plenty, least)
    pairs = ((word.key, word.word) for word in chosen)
    return replace(_vocabulary(pairs, language, version, own=False), narrowed=True)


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
    obscene = _obscene(language, version)
    if version and own and len(spellings) < _DICTIONARY_SIZE:
        keys = [tiles.decode(ENCODING) for tiles in spellings]
        obscene += tuple(text.encode(ENCODING) for text in sorted(_inflected_parts(words, keys)))
    basic = Vocabulary(spellings, frequencies, obscene, own, version)
    if version:
        return replace(basic, innocent=words.accepts)
    return replace(basic, later_obscene=_every_obscenity(language))


@cache
def _obscene(language: str, version: int) -> tuple[bytes, ...]:
    words = lexicon.load(language, version)
    obscene = list(words.obscene)
    if version:
        obscene += sorted({*_inflected_parts(words, words.posed_keys), *shunned(language)})
    return tuple(text.encode(ENCODING) for text in obscene)


def _inflected_parts(words: lexicon.Lexicon, hidden: Iterable[str]) -> set[str]:
    """Return what one more letter would make of the rude end of an innocent `hidden` word.

    The list has no form that holds a shorter one, so it would let a D follow GRAPE.
    """
    keys = " ".join(hidden)
    keys += " " + keys[::-1]
    ends = {
        text + rest
        for text in (*words.obscene, *shunned(words.language))
        if len(text) <= _LONGEST_IN_A_WORD and text in keys
        for after in keys.split(text)[1:]
        # The letter that follows, as in PECULIAR, may belong to the rude form.
        if len(rest := after.partition(" ")[0]) <= 1
    }
    return {end + letter for end in ends for letter in _INFLECTING}


@cache
def _every_obscenity(language: str) -> tuple[bytes, ...]:
    return tuple(text.encode(ENCODING) for text in obscenities(language))
