"""The words that ship with Ingenio. ``resources/build/lexicon`` makes the lists.

Challenge codes deal from them, so released lists are kept: a language's folder holds those of the
word games' generator version 0, and a numbered subfolder those of each version that changed them.
The dictionary is large, so a subfolder has only the keys that it added to it and removed from it.

Two questions are asked of the dictionary. What a player types is judged by `Lexicon.accepts`, which
reads the newest one whatever the version, so that an old code gains every correction. Whatever
steers a deal, such as a shuffle that avoids spelling a word, must ask `Lexicon.lists`, which reads
the dictionary as its version was released.
"""

import gzip
from bisect import bisect_left
from collections import Counter
from functools import cache, cached_property
from itertools import compress
from operator import not_
from pathlib import Path
from typing import NamedTuple

import resources
from core.i18n import LANGUAGES
from core.words.letters import key

_SHORTEST_POSED = 4


class Graded(NamedTuple):
    """A word to pose, with what is known of it."""

    word: str
    key: str
    level: int
    """How early a child knows it, from 1 to 10: one of nine knows levels 1 to 4."""
    themes: tuple[str, ...]
    """Ids in `core.words.themes.THEMES`."""
    picture: str
    """A name for `core.pictures.svg`, or "" if no picture shows it."""


class Lexicon:
    """One language's words. Get it from `load`, which reads each language once."""

    def __init__(self, language: str, version: int = 0) -> None:
        if language not in LANGUAGES:
            raise ValueError(f"unknown language: {language!r}")
        self.language = language
        self._version = version
        self._root = resources.path("words", language)
        folders = (self._root / str(n) for n in range(version, 0, -1))
        folder = next(filter(Path.is_dir, folders), self._root)
        # A line is a word and its key, and from version 1 its level, themes and picture.
        # Slicing columns out of one split is far quicker than splitting each line.
        text = _read(folder / "posed.txt")
        width = text.count(" ", 0, text.index("\n")) + 1
        fields = text.removesuffix("\n").replace("\n", " ").split(" ")
        self._columns = [fields[column::width] for column in range(width)]
        words, keys = self._columns[:2]
        long = [len(tiles) >= _SHORTEST_POSED for tiles in keys]
        self.posed = tuple(compress(words, long))
        """Common words of 4 to 12 letters that are fit for children, commonest first."""
        self.posed_keys = tuple(compress(keys, long))
        """The key of each word in `posed`; no two are equal."""
        self.short = tuple(compress(words, map(not_, long)))
        """Words of three letters, screened like `posed`, to fill the gaps of a grid."""
        self.obscene = tuple(_read(folder / "obscene.txt").split())
        """Keys that random letters must never spell. An innocent word may hold one, as MANO does;
        from version 1, a rude word that holds a shorter one is not listed."""

    def accepts(self, word: str) -> bool:
        """Whether a word, however typed, is in the newest dictionary.

        Plurals, conjugations and diminutives are; names and obscenities are not.
        """
        return self._holds(word, self._revisions)

    def lists(self, word: str) -> bool:
        """Whether a word was in the dictionary of this version, for deals that must not change."""
        return self._holds(word, [number for number in self._revisions if number <= self._version])

    @cached_property
    def graded(self) -> tuple[Graded, ...]:
        """The words of `posed` and `short`, commonest first. Version 0 has none."""
        if len(self._columns) < len(Graded._fields):
            return ()
        words, keys, levels, themes, pictures = self._columns
        split = {text: tuple(filter(None, text.split(","))) for text in set(themes)}
        rows = zip(words, keys, map(int, levels), map(split.get, themes), pictures, strict=True)
        return tuple(map(Graded._make, rows))

    @cached_property
    def frequencies(self) -> dict[str, int]:
        """How often each letter occurs in the words to pose, in a fixed order."""
        return dict(sorted(Counter("".join(self.posed_keys)).items()))

    @cached_property
    def _revisions(self) -> list[int]:
        """The versions that changed the dictionary, oldest first."""
        return sorted(int(file.parent.name) for file in self._root.glob("*/added.txt.gz"))

    @cached_property
    def _unpacked(self) -> dict[str, bytes]:
        """Every part of the dictionary, read at once so that no later look-up has to wait."""
        changes = (f"{n}/{name}" for n in self._revisions for name in ("added", "removed"))
        return {name: _unpack(self._root / f"{name}.txt.gz") for name in ("accepted", *changes)}

    def _holds(self, word: str, revisions: list[int]) -> bool:
        wanted, parts = key(word).encode(errors="replace"), self._unpacked
        for number in reversed(revisions):
            if _has_line(parts[f"{number}/removed"], wanted):
                return False
            if _has_line(parts[f"{number}/added"], wanted):
                return True
        return _has_line(parts["accepted"], wanted)


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8")


@cache  # the versions of a language share these
def _unpack(file: Path) -> bytes:
    return gzip.decompress(file.read_bytes())


def _has_line(lines: bytes, wanted: bytes) -> bool:
    """Search sorted lines in a file's own bytes: a set would take ten times the time and memory."""

    def line_at(position: int) -> bytes:
        return lines[lines.rfind(b"\n", 0, position) + 1 : lines.find(b"\n", position)]

    return (
        bool(lines) and line_at(bisect_left(range(len(lines) - 1), wanted, key=line_at)) == wanted
    )


_load = cache(Lexicon)


def load(language: str, version: int = 0) -> Lexicon:
    """Return the lexicon of ``es``, ``ca`` or ``en`` that a generator version deals from."""
    return _load(language, version)
