"""A second reading of every rule, sharing no code with the game.

The game solves for the missing term. This builds whole series from their parameters instead, and
keeps those that agree with what is shown.
"""

from fractions import Fraction
from functools import cache
from itertools import accumulate, count, islice, pairwise
from math import isqrt, prod

RATIOS = sorted({Fraction(p, q) for p in range(-9, 10) if p for q in (1, 2, 3)})


def is_prime(n):
    return n > 1 and all(n % d for d in range(2, isqrt(n) + 1))


def has_one_prime_factor(n):
    prime = next((d for d in range(2, isqrt(n) + 1) if n % d == 0), n)
    while n % prime == 0:
        n //= prime
    return n == 1


@cache
def table(name):
    numbers = {
        "primes": filter(is_prime, count(2)),
        "prime-powers": filter(has_one_prime_factor, count(2)),
        "squares": (n * n for n in count()),
        "cubes": (n**3 for n in count()),
        "triangular": accumulate(count()),
        "twos": (2**n for n in count()),
    }
    return list(islice(numbers[name], 30 if name == "twos" else 400))


def known(shown):
    return [(n, term) for n, term in enumerate(shown) if term is not None]


def grow(first, length, following):
    terms = list(first)
    while len(terms) < length:
        terms.append(following(terms))
    return terms


def polynomial(shown, degree):
    points = known(shown)[: degree + 1]
    yield [
        sum(y * prod(Fraction(n - k, x - k) for k, _ in points if k != x) for x, y in points)
        for n in range(len(shown))
    ]


def arithmetic(shown):
    return polynomial(shown, 1)


def geometric(shown):
    place, term = known(shown)[0]
    if term:
        for ratio in RATIOS:
            yield [term * ratio ** (n - place) for n in range(len(shown))]


def factorials(shown):
    place, term = known(shown)[0]
    for factor in range(1, 12):
        run = list(
            accumulate(range(factor, factor + len(shown) - 1), lambda a, b: a * b, initial=1)
        )
        if term:
            yield [Fraction(term * value, run[place]) for value in run]


def fibonacci(shown):
    a, b, c = shown[:3]
    first = [c - b if a is None else a, c - a if b is None else b]
    yield grow(first, len(shown), lambda t: t[-1] + t[-2])


def tribonacci(shown):
    a, b, c, d = shown[:4]
    yield grow([a, b, d - a - b if c is None else c], len(shown), lambda t: sum(t[-3:]))


def products(shown):
    yield grow(shown[:2], len(shown), lambda t: t[-1] * t[-2])


def cycles(shown):
    for size in range(1, len(shown) // 2 + 1):
        group = {n % size: term for n, term in known(shown)}
        yield [group[n % size] for n in range(len(shown))]


def alternating(shown, adds, multiplies):
    """Two steps in turn, each taken from any neighbours in view at which it is that step's turn."""
    pairs = [(n, *shown[n : n + 2]) for n in range(len(shown) - 1) if None not in shown[n : n + 2]]
    sides = [[(a, b) for n, a, b in pairs if n % 2 == side] for side in (0, 1)]
    if all(sides) and all(sides[side][0][0] for side in multiplies):
        steps = {side: lambda t, p=sides[side][0]: t + p[1] - p[0] for side in adds}
        steps |= {side: lambda t, p=sides[side][0]: t * Fraction(p[1], p[0]) for side in multiplies}
        yield grow(shown[:1], len(shown), lambda t: steps[(len(t) - 1) % 2](t[-1]))


def multiply_and_add(shown):
    for ratio in RATIOS:
        extra = shown[1] - shown[0] * ratio
        yield grow(shown[:1], len(shown), lambda t, r=ratio, e=extra: t[-1] * r + e)


def line_plus_geometric(shown):
    place, term = known(shown)[2]
    for r in RATIOS:
        if bend := r**place - 1 - place * (r - 1):
            c = (term - shown[0] - place * (shown[1] - shown[0])) / bend
            step = shown[1] - shown[0] - c * (r - 1)
            yield [shown[0] - c + step * n + c * r**n for n in range(len(shown))]


def windows(numbers, shown):
    return (numbers[n : n + len(shown)] for n in range(len(numbers) - len(shown)))


def listed(name, exponent=1):
    return lambda shown: windows([n**exponent for n in table(name)], shown)


def prime_steps(shown):
    return (list(accumulate(w, initial=shown[0])) for w in windows(table("primes"), shown[1:]))


def plus_squares(name):
    def build(shown):
        for others in windows(table(name), shown):
            if others[0] <= shown[0]:
                root = isqrt(shown[0] - others[0])
                yield [(root + n) ** 2 + other for n, other in enumerate(others)]

    return build


def woven(one, other):
    def build(shown):
        for first, second in ((one, other), (other, one)):
            for even in matching(first, shown[::2]):
                for odd in matching(second, shown[1::2]):
                    yield [(even, odd)[n % 2][n // 2] for n in range(len(shown))]

    return build


def matching(build, shown):
    points = known(shown)
    return [terms for terms in build(shown) if all(terms[n] == term for n, term in points)]


# Each form, with the fewest places in which it counts.
FORMS = {
    "arithmetic": (arithmetic, 0),
    "cycle": (cycles, 0),
    "two-steps": (lambda shown: alternating(shown, (0, 1), ()), 6),
    "second-differences": (lambda shown: polynomial(shown, 2), 0),
    "third-differences": (lambda shown: polynomial(shown, 3), 6),
    "fibonacci": (fibonacci, 0),
    "tribonacci": (tribonacci, 0),
    "geometric": (geometric, 0),
    "factorials": (factorials, 0),
    "multiply-and-add": (multiply_and_add, 0),
    "add-then-multiply": (lambda s: [*alternating(s, [0], [1]), *alternating(s, [1], [0])], 6),
    "products": (products, 0),
    **{
        name: (listed(name), 0)
        for name in ("squares", "triangular", "cubes", "primes", "prime-powers")
    },
    "raised-primes": (lambda s: [*listed("primes", 2)(s), *listed("primes", 3)(s)], 0),
    "prime-steps": (prime_steps, 0),
    "up-and-down": (woven(arithmetic, arithmetic), 6),
    "arithmetic-with-geometric": (woven(arithmetic, geometric), 6),
    "squares-with-primes": (woven(listed("squares"), listed("primes")), 6),
    "factorials-with-fibonacci": (woven(factorials, fibonacci), 6),
    "powers-plus-counting": (line_plus_geometric, 6),
    "squares-plus-primes": (plus_squares("primes"), 0),
    "squares-plus-powers": (plus_squares("twos"), 0),
}
SAME_FORM = {
    **dict.fromkeys(("counting", "countdown", "times-table"), "arithmetic"),
    **dict.fromkeys(("powers", "dividing"), "geometric"),
}


def readings(shown):
    """Return the whole-number answers under each form that has any."""
    gap, found = shown.index(None), {}
    for name, (build, fewest) in FORMS.items():
        if len(shown) >= fewest:
            values = {terms[gap] for terms in matching(build, shown)}
            if whole := {int(value) for value in values if value == int(value)}:
                found[name] = whole
    return found


def repeated_jumps(shown, order, size):
    """Try each number near the others' range, and keep it if the jumps then repeat."""
    values = [term for _, term in known(shown)]
    gap = shown.index(None)
    reach = [abs(a - b) for a in values for b in values]
    tried = {term + sign * far for term in values for far in reach for sign in (1, -1)}
    tried |= set(range(shown[gap - 1] - 60, shown[gap - 1] + 60))
    found = set()
    for number in tried:
        row = [*shown[:gap], number, *shown[gap + 1 :]]
        for _ in range(order):
            row = [b - a for a, b in pairwise(row)]
        if row[size:] == row[:-size]:
            found.add(number)
    return found if len(found) == 1 else set()


def other_readings(shown, woven):
    """Return the answers under rules that the game does not deal."""
    found = set()
    for order, size, fewest in ((1, 3, 6), (1, 4, 7), (2, 2, 7), (2, 3, 8)):
        if len(shown) >= fewest:
            found |= repeated_jumps(shown, order, size)
    if woven:
        strand = shown[shown.index(None) % 2 :: 2]
        for name in ("arithmetic", "geometric", "fibonacci", "primes", "squares", "triangular"):
            values = (terms[strand.index(None)] for terms in matching(FORMS[name][0], strand))
            found |= {int(value) for value in values if value == int(value)}
    return found
