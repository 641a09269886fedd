"""Sets of numbers as NumPy arrays, and how guesses split them.

A set has one row for each place and one column for each number, so that work on a place runs over
contiguous bytes. A clue is one byte, ``length * fijas + fijas + picas``, to which each digit of a
guess adds its share independently of the others.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from core.games.picas_fijas.rules import Clue

Numbers = NDArray[np.uint8]
Counts = NDArray[np.int64]

_TEN = np.arange(10, dtype=np.uint8)
_PAIRS_AT_ONCE = 1 << 16  # keeps the arrays of one step in the processor's cache
_STRIDE = 2_654_435_761  # a prime above any set's size, so its multiples visit each number once


def unpack(numbers: Numbers, index: int) -> str:
    """Return one number of a set."""
    return "".join(map(str, numbers[:, index].tolist()))


def possible(length: int, clues: Sequence[Clue], *, leading_zero: bool) -> Numbers:
    """Return the numbers that fit every clue, in ascending order. The array is read-only."""
    return _possible(length, tuple(clues), leading_zero)


def fits(numbers: Numbers, clue: Clue) -> NDArray[np.bool_]:
    """Return, for each number, whether it would have given this clue."""
    guess, fijas, picas = clue
    same: NDArray[np.bool_] = _clue_bytes(numbers, guess) == len(guess) * fijas + fijas + picas
    return same


def spread(numbers: Numbers, count: int) -> Numbers:
    """Return at most `count` numbers from all over a set; always the same ones."""
    size = numbers.shape[1]
    if size <= count:
        return numbers
    sample: Numbers = numbers.take(np.arange(count, dtype=np.int64) * _STRIDE % size, axis=1)
    return sample


def holding(numbers: Numbers) -> list[int]:
    """Return how many of the numbers hold each digit."""
    return [int(np.count_nonzero(numbers == digit)) for digit in range(10)]


def parts(numbers: Numbers, guess: str) -> Counts:
    """Return how many of the numbers give each clue to `guess`. The last clue is the win."""
    return np.bincount(_clue_bytes(numbers, guess), minlength=_clue_count(len(guess)))


class Splitter:
    """Works out `parts` for many guesses at once against one set."""

    def __init__(self, numbers: Numbers) -> None:
        self._length, self.size = numbers.shape
        placed = (numbers[:, None, :] == _TEN[:, None]).view(np.uint8)
        # For each place and digit of a guess, what it adds to the clue of each number.
        self._shares = placed * np.uint8(self._length) + placed.sum(axis=0, dtype=np.uint8)

    def parts(self, guesses: Numbers) -> Counts:
        """Return a row of `parts` for each guess."""
        width = _clue_count(self._length)
        step = max(1, _PAIRS_AT_ONCE // self.size)
        rows = []
        for start in range(0, guesses.shape[1], step):
            batch = guesses[:, start : start + step]
            clues = self._shares[0].take(batch[0], axis=0)
            for place in range(1, self._length):
                clues += self._shares[place].take(batch[place], axis=0)
            offsets = np.arange(0, len(clues) * width, width)[:, None]
            rows.append(np.bincount((clues + offsets).ravel(), minlength=len(clues) * width))
        return np.concatenate(rows).reshape(-1, width)


def _clue_count(length: int) -> int:
    return length * (length + 1) + 1


def _clue_bytes(numbers: Numbers, guess: str) -> NDArray[np.uint8]:
    clues = np.zeros(numbers.shape[1], dtype=np.uint8)
    tried = np.uint16(sum(1 << int(digit) for digit in guess))  # a bit for each digit
    for place, digit in zip(numbers, guess, strict=True):
        clues += (tried >> place).astype(np.uint8) & 1
        clues += (place == int(digit)).view(np.uint8) * np.uint8(len(guess))
    return clues


@lru_cache(maxsize=64)
def _possible(length: int, clues: tuple[Clue, ...], leading_zero: bool) -> Numbers:
    """Each clue narrows the set left by those before it, which a game in play finds cached."""
    if clues:
        numbers = _possible(length, clues[:-1], leading_zero)
        numbers = numbers.compress(fits(numbers, clues[-1]), axis=1)
    elif leading_zero:
        numbers = _all_numbers(length)
    else:
        numbers = _possible(length, (), True)
        numbers = numbers[:, numbers.shape[1] // 10 :]
    numbers.flags.writeable = False
    return numbers


def _all_numbers(length: int) -> Numbers:
    """Put each first digit before every shorter number, whose digits move up to make room."""
    numbers = np.empty((0, 1), dtype=np.uint8)
    for choices in range(11 - length, 11):
        places, size = numbers.shape
        longer = np.empty((places + 1, choices, size), dtype=np.uint8)
        for first in range(choices):
            longer[0, first] = first
            longer[1:, first] = numbers + (numbers >= first)
        numbers = longer.reshape(places + 1, -1)
    return numbers
