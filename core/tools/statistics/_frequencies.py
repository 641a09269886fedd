"""How often each value occurs, held as places in the ordered list so that a million cost little."""

from array import array
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import compress, count
from operator import ne, sub
from typing import NamedTuple

_BLOCK = 8192


class Frequency(NamedTuple):
    value: Decimal
    size: int
    cumulative: int


class Frequencies:
    def __init__(self, ascending: Sequence[Decimal]) -> None:
        self._ascending = ascending
        self._edges = array("I", [0])  # where each run of equal values starts, and the last ends
        for start in range(0, len(ascending), _BLOCK):
            block = ascending[start : start + _BLOCK + 1]
            self._edges.extend(compress(count(start + 1), map(ne, block, block[1:])))
        self._edges.append(len(ascending))
        self.highest = 0
        """How often the commonest value occurs."""
        firsts: list[int] = []
        for starts, sizes in self.blocks():
            most = max(sizes)
            if most > self.highest:
                self.highest, firsts = most, []
            if most == self.highest and (most > 1 or len(ascending) == 1):
                firsts += compress(starts, map(most.__eq__, sizes))
        self.modes = [ascending[first] for first in firsts]
        """The commonest values. If no value of several is repeated, there is none."""

    def __len__(self) -> int:
        return len(self._edges) - 1

    def __iter__(self) -> Iterator[Frequency]:
        return map(self.at, range(len(self)))

    def at(self, index: int) -> Frequency:
        start, end = self._edges[index : index + 2]
        return Frequency(self._ascending[start], end - start, end)

    def blocks(self) -> Iterator[tuple[Sequence[int], list[int]]]:
        """Yield, a block at a time, where each value first is in the list, and its count."""
        for start in range(0, len(self), _BLOCK):
            edges = self._edges[start : start + _BLOCK + 1]
            yield edges[:-1], list(map(sub, edges[1:], edges))
