"""The four shapes of an answer.

Each reads typed text, writes an answer out for a player, and gives the text of its boxes.
"""

import re
from collections import Counter
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import Any

from core.errors import UserError
from core.formats import MINUS, listed, number
from core.i18n import Translator
from core.words.letters import key

_ = Translator("puzzles")

Answer = Any
"""JSON data: an index for `Choice`, a string for `Digits` and `Word`, a flat list for `Numbers`."""

_LONGEST_NUMBER = 18


@dataclass(frozen=True)
class Choice:
    """One of a few options, typed as its letter."""

    options: tuple[str, ...]
    type: str = field(default="choice", init=False)

    @property
    def letters(self) -> str:
        return ascii_uppercase[: len(self.options)]

    def read(self, text: str) -> int:
        letter = text.strip().upper()
        if len(letter) != 1 or letter not in self.letters:
            raise UserError(_("Answer with a letter from A to {last}.", last=self.letters[-1]))
        return self.letters.index(letter)

    def write(self, answer: Answer) -> str:
        return f"{self.letters[answer]}) {self.options[answer]}"

    def boxes(self, answer: Answer) -> list[str]:
        return [self.letters[answer]]


@dataclass(frozen=True)
class Digits:
    """A code of so many digits, typed as ``3952``. The window adds a notepad if they differ."""

    length: int
    distinct: bool = True
    leading_zero: bool = False
    type: str = field(default="digits", init=False)

    def read(self, text: str) -> str:
        digits = "".join(text.split())
        if not re.fullmatch("[0-9]*", digits):
            raise UserError(_("Use only the digits from 0 to 9."))
        if len(digits) != self.length:
            raise UserError(_("The number has {n} digits.", n=self.length))
        if self.distinct and (again := [digit for digit in digits if digits.count(digit) > 1]):
            raise UserError(_("The {digit} is repeated, and no digit can be.", digit=again[0]))
        if digits[0] == "0" and not self.leading_zero:
            raise UserError(_("The number cannot begin with 0."))
        return digits

    def write(self, answer: Answer) -> str:
        return str(answer)

    def boxes(self, answer: Answer) -> list[str]:
        return list(answer)


@dataclass(frozen=True)
class Numbers:
    """So many whole numbers, typed with spaces between them: ``12 3``."""

    count: int
    highest: int
    lowest: int = 1
    group: int = 1
    """How many belong together: two pairs are a `count` of 4 with a `group` of 2."""
    type: str = field(default="numbers", init=False)

    def read(self, text: str) -> list[int]:
        # A comma directly before a digit may be a decimal or thousands mark, so it is refused.
        pieces = re.sub(r";|,(?![0-9])", " ", text.replace(MINUS, "-")).split()
        if not all(re.fullmatch("-?[0-9]+", piece) for piece in pieces):
            raise UserError(_("Write whole numbers in digits alone, with spaces between them."))
        if len(pieces) != self.count:
            raise UserError(
                _.plural("The answer is {n} number.", "The answer is {n} numbers.", self.count)
            )
        if any(
            len(piece) > _LONGEST_NUMBER or not self.lowest <= int(piece) <= self.highest
            for piece in pieces
        ):
            raise UserError(
                _(
                    "The numbers go from {lowest} to {highest}.",
                    lowest=number(self.lowest),
                    highest=number(self.highest),
                )
            )
        return [int(piece) for piece in pieces]

    def write(self, answer: Answer) -> str:
        texts = self.boxes(answer)
        groups = [texts[start : start + self.group] for start in range(0, len(texts), self.group)]
        return "; ".join(
            _("{first} and {last}", first="; ".join(group[:-1]), last=group[-1])
            if group[1:]
            else group[0]
            for group in groups
        )

    def boxes(self, answer: Answer) -> list[str]:
        return [listed(value) for value in answer]


@dataclass(frozen=True)
class Word:
    """A word made of all of these letters, typed in any case and with or without its accents."""

    letters: str
    """As `core.words.letters.key` gives them, in the order in which they are shown."""
    type: str = field(default="word", init=False)

    def read(self, text: str) -> str:
        word = key(text)
        if not word.isalpha():
            raise UserError(_("Write one word, in letters alone."))
        if extra := Counter(word) - Counter(self.letters):
            raise UserError(self.lacks(next(iter(extra))))
        if len(word) < len(self.letters):
            raise UserError(_("Use all {n} letters.", n=len(self.letters)))
        return word

    def lacks(self, letter: str) -> str:
        """Say why one more of this letter cannot be used."""
        if letter in self.letters:
            return _("There is no other {letter} left.", letter=letter)
        return _("There is no {letter} among the letters.", letter=letter)

    def write(self, answer: Answer) -> str:
        return str(answer)

    def boxes(self, answer: Answer) -> list[str]:
        """One for each tile, with its accent unless that would take it apart, as Œ is."""
        spelt = [letter for letter in answer if key(letter)]
        return spelt if len(spelt) == len(self.letters) else list(key(answer))


Shape = Choice | Digits | Numbers | Word
