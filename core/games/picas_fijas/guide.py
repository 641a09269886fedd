"""The guide of a first game: three set guesses that show no hit, a pica and a fija, then free play.

It picks the guesses by looking at the secret, so a guided game counts as helped.
"""

from typing import NamedTuple

from core.games.picas_fijas.board import Board, Mark
from core.games.picas_fijas.deduction import Fact, facts_text
from core.games.picas_fijas.rules import DIGITS, Clue
from core.i18n import Translator

_ = Translator("picas-fijas")

STEPS = 7
_MOST_DETOURS = 2
"""A player who makes more guesses of their own is left to play."""


class Advice(NamedTuple):
    step: int
    """From 1 to `STEPS`."""
    text: str
    spots: tuple[tuple[str, int | None], ...] = ()
    """The digits, and places, to point at in the notepad."""
    attempts: tuple[int, ...] = ()
    """The indexes of the attempts to point at."""


def advise(board: Board) -> Advice:
    """Return what to do next in a game of three digits."""
    secret, tried = board.secret or "", [clue.guess for clue in board.clues]
    if board.solved_in:
        return Advice(STEPS, _("You found it! Now you know how to play."))
    if not board.playing:
        return Advice(STEPS, _("Not this time. The lessons show more ways to use the clues."))
    place = 2 if secret[1] == "0" else 1  # a guess that starts with 0 would need explaining
    digit = secret[place]
    blank = "".join(each for each in DIGITS[1:] if each not in secret)[:3]
    pica = digit + blank[:2]
    fija = pica.translate(str.maketrans(digit + pica[place], pica[place] + digit))
    placed = board.places.get((digit, place)) is Mark.IN
    detours = [guess for guess in tried if guess not in (blank, pica, fija)]
    if len(detours) > _MOST_DETOURS or fija in tried[:-1]:
        return Advice(STEPS, _in_words(board.clues[-1]))
    advice = _rule_out(board, blank, tried) or _find_pica(board, pica, tried)
    if advice:
        return advice
    if fija not in tried:
        text = _(
            "It is in, but where? Click the attempt {guess} to copy it. Then click the {other} "
            "above the keys, press {digit} to swap them, and press Check.",
            guess=pica,
            other=pica[place],
            digit=digit,
        )
        return Advice(5, text, attempts=(tried.index(pica),))
    fact = facts_text([Fact(int(digit), place)])
    if not placed:
        text = _(
            "1 fija: a digit in its right place! So {fact}. Note it with two clicks on the "
            "framed square.",
            fact=fact,
        )
        return Advice(6, text, ((digit, place),))
    text = _(
        "Now on your own! Leave the {digit} in its place and try new digits in the other two. If "
        "you get stuck, press Hint.",
        digit=digit,
    )
    return Advice(STEPS, text)


def _rule_out(board: Board, guess: str, tried: list[str]) -> Advice | None:
    digits = dict(zip("abc", guess, strict=True))
    if guess not in tried:
        text = _(
            "A secret number of 3 different digits is hidden. Each attempt earns you a clue. "
            "Press {a}, {b} and {c}, and then Check.",
            **digits,
        )
        return Advice(1, text)
    spots = tuple((digit, None) for digit in guess if board.marks.get(digit) is not Mark.OUT)
    if not spots:
        return None
    if any(board.marks.get(digit) is Mark.IN for digit in guess) or tried[-1] != guess:
        text = _(
            "The {digit} cannot be in: {guess} had no fijas and no picas. Click it in the notepad "
            "until it is crossed out.",
            digit=next((d for d in guess if board.marks.get(d) is Mark.IN), spots[0][0]),
            guess=guess,
        )
    else:
        text = _(
            "No fijas and no picas: none of these digits is in the secret. Cross out {a}, {b} and "
            "{c} in the notepad, with one click each.",
            **digits,
        )
    return Advice(2, text, spots)


def _find_pica(board: Board, guess: str, tried: list[str]) -> Advice | None:
    digit = guess[0]
    if guess not in tried:
        text = _("Good! Now test a new digit beside two that are out. Try {guess}.", guess=guess)
        return Advice(3, text)
    mark = board.marks.get(digit)
    if mark is Mark.IN:
        return None
    if mark is Mark.OUT:
        text = _(
            "Yes, the {digit}, because the other two are out. Click it once more to circle it.",
            digit=digit,
        )
        return Advice(4, text, ((digit, None),))
    text = _(
        "1 pica: one digit of {guess} is in the secret, but in another place. Which must it be? "
        "Click it in the notepad.",
        guess=guess,
    )
    return Advice(4, text)


def _in_words(clue: Clue) -> str:
    parts = []
    if clue.fijas:
        parts.append(
            _.plural(
                "{n} digit is in its right place.",
                "{n} digits are in their right places.",
                clue.fijas,
            )
        )
    if clue.picas:
        parts.append(
            _.plural(
                "{n} digit is in the secret, but in another place.",
                "{n} digits are in the secret, but in other places.",
                clue.picas,
            )
        )
    return _(
        "{guess}: {meaning} Note what you can work out, or press Hint.",
        guess=clue.guess,
        meaning=" ".join(parts) or _("None of these digits is in the secret."),
    )
