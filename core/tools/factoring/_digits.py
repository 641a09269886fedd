"""Whole numbers to and from text, through FLINT, as Python's own refuse over 4,300 digits."""


def from_digits(digits: str) -> int:
    from core.tools.big_numbers import fmpz

    return int(fmpz(digits))


def to_digits(number: int) -> str:
    from core.tools.big_numbers import fmpz

    return str(fmpz(number))
