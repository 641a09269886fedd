"""Prime factors, by the school's `ladder` or the `fast` method, and what follows from them.

`model` is the way in for one number. For text that may hold several:

    listing = split("12 y 18")           # raises `Ambiguous` if it can be read in two ways
    numbers = read_all(listing)
    found = compare(numbers)             # .gcd, .lcm, and what their working needs
    print(*working(found, "gcd").lines(), sep="\\n")
"""

from core.tools.factoring._common import Comparison, Goal, compare, read_all, value_of
from core.tools.factoring._divisors import Divisors, divisors
from core.tools.factoring._listing import Ambiguous, Listing, split, split_arguments
from core.tools.factoring._working import Row, Working, working

__all__ = [
    "Ambiguous",
    "Comparison",
    "Divisors",
    "Goal",
    "Listing",
    "Row",
    "Working",
    "compare",
    "divisors",
    "read_all",
    "split",
    "split_arguments",
    "value_of",
    "working",
]
