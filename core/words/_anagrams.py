"""Every accepted word that has the same letters as a word that can be posed."""

import re
from collections import defaultdict
from functools import cache

from core.words.lexicon import load


def anagrams(tiles: str, language: str, version: int) -> list[str]:
    """Return the keys of the other accepted words made of a graded word's letters."""
    same = _by_letters(language, version, len(tiles.encode())).get("".join(sorted(tiles)), [])
    return [other for other in same if other != tiles]


@cache
def _by_letters(language: str, version: int, size: int) -> dict[str, list[str]]:
    """Group the words of `size` bytes, which anagrams share, by their letters in order."""
    words = load(language, version)
    wanted = {"".join(sorted(word.key)) for word in words.graded}
    groups = defaultdict(list)
    lines = b"\n".join([b"", *words._unpacked.values(), b""])
    for word in sorted(set(map(bytes.decode, re.findall(rb"\n(.{%d})(?=\n)" % size, lines)))):
        if (letters := "".join(sorted(word))) in wanted and words.accepts(word):
            groups[letters].append(word)
    return dict(groups)
