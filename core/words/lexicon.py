"""The words that ship with Ingenio. ``resources/build/lexicon`` makes the lists.

Challenge codes deal from them, so released lists are kept: a language's folder holds those of the
word games' generator version 0, and a numbered subfolder those of each version that changed them.
"""

import gzip
from bisect import bisect_left
from collections import Counter
from functools import cache, cached_property
from pathlib import Path

import resources
from core.i18n import LANGUAGES
from core.words.letters import key

_SHORTEST_POSED = 4


class Lexicon:
    """One language's words. Get it from `load`, which reads each language once."""

    def __init__(self, language: str, version: int = 0) -> None:
        if language not in LANGUAGES:
            raise ValueError(f"unknown language: {language!r}")
        self.language = language
        folders = (resources.path("words", language, str(n)) for n in range(version, 0, -1))
        self._folder = next(filter(Path.is_dir, folders), resources.path("words", language))
        fields = self._read("posed.txt").decode().split()
        pairs = list(zip(fields[::2], fields[1::2], strict=True))
        self.posed = tuple(word for word, tiles in pairs if len(tiles) >= _SHORTEST_POSED)
        """Common words of 4 to 12 letters that are fit for children, commonest first."""
        self.posed_keys = tuple(tiles for _, tiles in pairs if len(tiles) >= _SHORTEST_POSED)
        """The key of each word in `posed`; no two are equal."""
        self.short = tuple(word for word, tiles in pairs if len(tiles) < _SHORTEST_POSED)
        """Words of three letters, screened like `posed`, to fill the gaps of a grid."""
        self.obscene = tuple(self._read("obscene.txt").decode().split())
        """Keys that random letters must never spell."""

    def accepts(self, word: str) -> bool:
        """Whether a word, however typed, is in the dictionary; plurals and conjugations are."""
        # A binary search in the file's own bytes: a set would take ten times the time and memory.
        lines, wanted = self._accepted, key(word).encode(errors="replace")

        def line_at(position: int) -> bytes:
            return lines[lines.rfind(b"\n", 0, position) + 1 : lines.find(b"\n", position)]

        return line_at(bisect_left(range(len(lines) - 1), wanted, key=line_at)) == wanted

    @cached_property
    def frequencies(self) -> dict[str, int]:
        """How often each letter occurs in the words to pose, in a fixed order."""
        return dict(sorted(Counter("".join(self.posed_keys)).items()))

    @cached_property
    def _accepted(self) -> bytes:
        return gzip.decompress(self._read("accepted.txt.gz"))

    def _read(self, name: str) -> bytes:
        return (self._folder / name).read_bytes()


_load = cache(Lexicon)


def load(language: str, version: int = 0) -> Lexicon:
    """Return the lexicon of ``es``, ``ca`` or ``en`` that a generator version deals from."""
    return _load(language, version)
