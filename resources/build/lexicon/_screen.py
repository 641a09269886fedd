"""Tells rude words from innocent ones, by the families in ``<language>-rude.toml``.

It judges keys, as the games do, so a word that differs from a rude one only by an accent is rude.
"""

import fnmatch
import re
import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from core.words.letters import key
from resources.build.lexicon import _forms

# Three letters fall together in a third of all grids, too many released ones to correct for a
# verb's form. Only newer generators shun those.
_SHORTEST_FORM = 4
# Two letters are in every grid, and chance does not spell more than seven.
_BY_CHANCE = range(3, 8)
# Players read these languages too, so their commonest obscenities are kept out of the grids.
_ALSO_READ = {"es": ("en",), "ca": ("es", "en"), "en": ()}


class Screen:
    """One language's filter. The comments in its file explain each list."""

    def __init__(self, language: str) -> None:
        self._language = language
        file = Path(__file__).with_name(f"{language}-rude.toml")
        lists = {
            name: text.split() for name, text in tomllib.loads(file.read_text("utf-8")).items()
        }
        gendered = [word for one in lists["adjectives"] for word in _forms.genders(language, one)]
        self.headwords = [*lists["nouns"], *gendered, *lists["verbs"], *lists["invariable"]]
        self.coarse = lists["coarse"]
        self._widely_known = set(map(key, lists["widely-known"]))
        forms = set(self.headwords)
        for word in lists["nouns"] + gendered:
            forms |= _forms.plurals(language, [word]) | _forms.diminutives(language, word)
            forms |= _forms.augmentatives(language, word)
        for verb in lists["verbs"]:
            forms |= _forms.conjugation(language, verb)
        self._innocent = _matcher(lists["innocent"])
        self._derived = _matcher(lists["derived"])
        self._unfit = _matcher(lists["unfit"])
        self._unfit_words = {key(each) for each in lists["unfit"] if each.isalpha()}
        self._families = {tiles for tiles in map(key, forms) if not self.spares(tiles)}

    def bars(self, tiles: str) -> bool:
        """Whether a key must be neither posed nor accepted."""
        return self._is_obscene(tiles) or self._fits(self._unfit, tiles)

    def spares(self, tiles: str) -> bool:
        """Whether a key is one of the innocent exceptions."""
        return bool(self._innocent.match(tiles))

    def never_spelt(self, written: Iterable[str], accepted: set[str]) -> list[str]:
        """Return the keys that random letters must avoid, less any that holds a shorter one.

        `written` has the keys in which to look for derivatives and compounds.
        """
        forms = self._families | set(filter(self._is_obscene, written))
        keys = {tiles for tiles in forms if len(tiles) >= _SHORTEST_FORM}
        keys.update(self._families.intersection(map(key, self.headwords)), map(key, self.coarse))
        for other in _ALSO_READ[self._language]:
            keys |= screen(other)._widely_known - accepted
        return sorted(tiles for tiles in keys if keys.isdisjoint(_parts(tiles)))

    def shunned(self, written: Iterable[str], never_spelt: Iterable[str]) -> list[str]:
        """Return the other barred keys that chance could spell, less any that holds a shorter one.

        `written` has the keys in which to look for them.
        """
        barred = filter(self.bars, {*written, *self._families, *self._unfit_words})
        keys = {tiles for tiles in barred if len(tiles) in _BY_CHANCE}
        listed = set(never_spelt)
        every = keys | listed
        return sorted(tiles for tiles in keys - listed if every.isdisjoint(_parts(tiles)))

    def _is_obscene(self, tiles: str) -> bool:
        return tiles in self._families or self._fits(self._derived, tiles)

    def _fits(self, patterns: re.Pattern[str], tiles: str) -> bool:
        return bool(patterns.match(tiles)) and not self.spares(tiles)


screen = cache(Screen)


def _matcher(patterns: list[str]) -> re.Pattern[str]:
    """Compile words in which * is any letters and [ab] is one of those."""
    return re.compile("|".join(fnmatch.translate(key(pattern)) for pattern in patterns))


def _parts(tiles: str) -> set[str]:
    return {tiles[start:end] for end in range(len(tiles) + 1) for start in range(end)} - {tiles}
