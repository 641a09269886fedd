"""Finds any of hundreds of obscenities in a run of letters, with one look-up a letter."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

_PREFIX = 3


class Obscenities:
    """Keys as a `Board` holds them. Get it from `indexed`, which prepares each list once."""

    def __init__(self, words: tuple[bytes, ...]) -> None:
        self.words = frozenset(words)
        self.longest = max(map(len, words), default=0)
        self.prefix = min([_PREFIX, *map(len, words)])
        groups = defaultdict(list)
        for text in self.words | {word[::-1] for word in words}:
            groups[text[: self.prefix]].append(text)
        self.by_prefix = {start: tuple(texts) for start, texts in groups.items()}
        """Each word, forwards and backwards, under its first `prefix` letters."""

    def within(self, letters: bytes) -> Iterator[bytes]:
        """Yield each word that can be read in these letters, either way round."""
        lookup, prefix = self.by_prefix.get, self.prefix
        for start in range(len(letters) - prefix + 1):
            if (texts := lookup(letters[start : start + prefix])) and letters.startswith(
                texts, start
            ):
                for text in texts:
                    if letters.startswith(text, start):
                        yield from self.words & {text, text[::-1]}


indexed = lru_cache(maxsize=8)(Obscenities)
