"""A result as plain data, and the ways to write it. A million digits stay text throughout."""

from typing import NamedTuple

from core import formats
from core.i18n import Translator

_ = Translator("calculator")

Recipe = tuple[tuple[str, tuple[int, ...]], ...]
"""A number with nothing rounded off, which a later calculation can use as ``ans``."""

_MAX_LEADING_ZEROS = 6
_NO_BREAK = "\N{NO-BREAK SPACE}"


class Digits(NamedTuple):
    """The number d.ddd × 10^`exponent`, whose digits are `figures`."""

    negative: bool
    figures: str
    exponent: int
    exact: bool

    def plain(self) -> str:
        """Write it for programs: a decimal point, no thousands separators and no exponent."""
        whole, decimals = self._parts()
        return f"{'-' * self.negative}{whole}{'.' * bool(decimals)}{decimals}"

    def text(self) -> str:
        """Write all of it, with the language's decimal separator, as the calculator reads it."""
        return self._written(None, grouped=False).replace(formats.MINUS, "-")

    def shown(self, length: int) -> str:
        """Write it to be read; over `length` digits, an ellipsis stands for those in the middle."""
        return self._written(length, grouped=True)

    def written_parts(self) -> tuple[str, str]:
        """Return the digits before and after the point, in its written form."""
        return (self.figures[0], self.figures[1:]) if self._scientific else self._parts()

    @property
    def length(self) -> int:
        """The digits in its written form."""
        if self._scientific:
            return len(self.figures)
        return max(len(self.figures), self.exponent + 1) + max(0, -self.exponent)

    @property
    def _scientific(self) -> bool:
        """Zeros that only fill places would pass for digits of an inexact number."""
        return not self.exact and not -_MAX_LEADING_ZEROS <= self.exponent < len(self.figures)

    def _parts(self) -> tuple[str, str]:
        places = self.exponent + 1
        if places <= 0:
            return "0", "0" * -places + self.figures
        return self.figures[:places].ljust(places, "0"), self.figures[places:]

    def _written(self, length: int | None, grouped: bool) -> str:
        thousands, point = formats.separators()
        whole, decimals = self.written_parts()
        fits = length is None or self.length <= length
        if grouped and fits and len(whole) > 4:
            ends = range(len(whole) % 3 or 3, len(whole) + 1, 3)
            whole = thousands.join(whole[max(0, end - 3) : end] for end in ends)
        if length is not None and not fits:
            for_whole = max(length // 2, length - len(decimals))
            whole = abridged(whole, for_whole)
            decimals = abridged(decimals, length - min(len(whole), for_whole))
        text = f"{formats.MINUS * self.negative}{whole}{point * bool(decimals)}{decimals}"
        if self._scientific:
            space = _NO_BREAK if grouped else " "
            text += f" ×{space}10^{self.exponent}".replace("-", formats.MINUS)
        return text


class Answer(NamedTuple):
    digits: Digits
    fraction: str | None
    """The exact value, such as ``-1/3``, of a fraction whose decimals are not all in `digits`."""
    steps: tuple[str, ...]
    """The operations in the order that they were done, if they were asked for."""
    notes: tuple[str, ...]
    recipe: Recipe

    def text(self) -> str:
        """Write all of it on one line, such as ``0.25`` or ``1/3 ≈ 0.333``."""
        return self._marked(self.fraction, self.digits.text())

    def shown(self, length: int) -> str:
        """Like `text`, but to be read, in about `length` digits."""
        fraction = self.fraction if len(self.fraction or "") <= length // 2 else None
        signed = fraction and fraction.replace("-", formats.MINUS)
        # The sign must stay on the line of its number.
        return self._marked(signed, self.digits.shown(length)).replace("≈ ", f"≈{_NO_BREAK}")

    @property
    def is_ratio(self) -> bool:
        """Whether it is a rational number that is not whole."""
        kind, numbers = self.recipe[-1]
        return kind == "fraction" and numbers[1] > 1

    def ratio(self) -> str:
        """Write a result that `is_ratio` in lowest terms, whether or not its decimals end."""
        from core.tools.big_numbers import fmpz  # Python refuses to write a long number

        return self.fraction or "/".join(fmpz(term).str() for term in self.recipe[-1][1])

    def remark(self) -> str:
        """Say how far the digits can be trusted."""
        digits = self.digits
        if digits.exact:
            n = digits.length
            return _.plural("Exact: {n} digit.", "Exact: {n} digits.", n, n=formats.number(n))
        n = len(digits.figures)
        if self.fraction:
            return _.plural(
                "An exact fraction, with its decimal form rounded to {n} digit.",
                "An exact fraction, with its decimal form rounded to {n} digits.",
                n,
                n=formats.number(n),
            )
        if digits.figures == "0":
            return _("Not exact: too close to zero to tell it from zero.")
        return _.plural(
            "Not exact: correctly rounded to {n} digit.",
            "Not exact: correctly rounded to {n} digits.",
            n,
            n=formats.number(n),
        )

    def _marked(self, fraction: str | None, number: str) -> str:
        return number if self.digits.exact else f"{fraction or ''} ≈ {number}".lstrip()


def abridged(text: str, length: int) -> str:
    """Return the text, or `length` characters from its two ends with an ellipsis between."""
    if len(text) <= length:
        return text
    tail = length // 3
    return f"{text[: length - tail]}…{text[len(text) - tail :]}"
