"""How a series is explained: its rule, a way to spot it, and marks to draw under the terms."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from core.formats import listed

TIMES = "\N{MULTIPLICATION SIGN}"


class Mark(NamedTuple):
    """A label for the stretch between two places, counted from 0; a note if they are the same."""

    start: float
    end: float
    text: str

    @property
    def middle(self) -> float:
        return (self.start + self.end) / 2


Row = list[Mark]


class Explanation(NamedTuple):
    rule: str
    tip: str
    """What gives this sort of series away, for next time."""
    rows: list[Row]
    """Up to three lines of working, from the terms downwards."""


def plain(number: int) -> str:
    """Write a term."""
    return listed(number)


def signed(number: int) -> str:
    return plain(number) if number < 0 else f"+{number}"


def times(factor: int) -> str:
    return f"{TIMES}({plain(factor)})" if factor < 0 else f"{TIMES}{factor}"


def steps(terms: Sequence[int], order: int = 1) -> list[int]:
    """Return the differences between neighbours, taken `order` times over."""
    values = list(terms)
    for _ in range(order):
        values = [after - before for before, after in pairwise(values)]
    return values


def hops(labels: Iterable[str], first: float = 0) -> Row:
    """Label each hop from one place to the next."""
    return [Mark(first + index, first + index + 1, text) for index, text in enumerate(labels)]


def notes(labels: Iterable[str], first: int = 0) -> Row:
    """Put a label under each term, from the place `first` on."""
    return [Mark(index, index, text) for index, text in enumerate(labels, first)]


def differences(terms: Sequence[int], order: int = 1) -> Row:
    """Label the hops between the terms, or at a higher `order` between the row above's labels."""
    return hops(map(signed, steps(terms, order)), (order - 1) / 2)


def ratios(terms: Sequence[int], first: float = 0) -> Row:
    """Label each hop with the whole number that it multiplies or divides by."""
    labels = (times(b // a) if b % a == 0 else f"÷{plain(a // b)}" for a, b in pairwise(terms))
    return hops(labels, first)
