"""All that the page shows for what is typed, worked out off the window's thread."""

from typing import NamedTuple

from core.progress import Progress
from core.tools import factoring
from core.tools.factoring import Comparison, Divisors, Goal, Listing, Working, model
from core.tools.factoring.model import Method

MOST_SIDE_BY_SIDE = 6


class One(NamedTuple):
    listing: Listing
    divisors: Divisors


class Several(NamedTuple):
    listing: Listing
    found: Comparison
    workings: dict[Goal, Working]
    divisors: list[Divisors]
    """Of each number, if they are few, and last of their gcd. None where the way is Euclid's."""


def study(text: str, method: Method, at_once: bool, progress: Progress) -> One | Several | None:
    """With `at_once`, return None in place of doing long work."""
    listing = factoring.split(text)
    if len(listing.pieces) == 1:
        factors = (model.preview if at_once else model.factorise)(
            listing.pieces[0], method, progress
        )
        return One(listing, factoring.divisors(factors)) if factors else None
    numbers = factoring.read_all(listing, progress, at_once)
    if len(numbers) < len(listing.pieces):
        return None
    found = factoring.compare(numbers, progress=progress)
    workings: dict[Goal, Working] = {
        "gcd": factoring.working(found, "gcd"),
        "lcm": factoring.working(found, "lcm"),
    }
    each = found.factors if len(numbers) <= MOST_SIDE_BY_SIDE else ()
    listed = [*each, found.factors_of_gcd()] if found.factors else []
    return Several(listing, found, workings, list(map(factoring.divisors, listed)))
