"""Dealing puzzles: a few clues that exactly one number fits, graded by the deduction engine."""

from collections.abc import Sequence
from typing import NamedTuple

from core.games.picas_fijas.deduction import Difficulty, Step, solve
from core.games.picas_fijas.rules import DIGITS, Clue, draw_secret, score
from core.play.dice import Dice


class Level(NamedTuple):
    digits: int
    hardest: Difficulty
    """The puzzle needs a rule this hard, and none harder."""
    steps: range
    """The length of its solution, with the steps inside suppositions."""


LEVELS = {
    1: Level(3, Difficulty.ONE_CLUE, range(2, 5)),
    2: Level(3, Difficulty.ONE_CLUE, range(5, 7)),
    3: Level(3, Difficulty.TWO_CLUES, range(5, 8)),
    4: Level(4, Difficulty.ONE_CLUE, range(6, 10)),
    5: Level(4, Difficulty.TWO_CLUES, range(7, 11)),
    6: Level(5, Difficulty.ONE_CLUE, range(8, 11)),
    7: Level(5, Difficulty.TWO_CLUES, range(8, 13)),
    8: Level(6, Difficulty.ONE_CLUE, range(9, 14)),
    9: Level(6, Difficulty.TWO_CLUES, range(9, 18)),
    10: Level(6, Difficulty.SUPPOSITION, range(12, 22)),
}
_MOST_CLUES = 6
_NEAR = 0.8
"""Where two clues are to be compared, the share of guesses that differ from another by a digit."""
_PURE = {Difficulty.ONE_CLUE: 0.8, Difficulty.TWO_CLUES: 0.8, Difficulty.SUPPOSITION: 0.5}
"""The share of clues with only fijas or only picas. Those of random guesses seldom allow a short
solution, and pure ones seldom need a supposition."""


def deal(dice: Dice, level: int) -> tuple[str, list[Clue]]:
    """Return an answer and its clues, of which none is spare."""
    wanted = LEVELS[level]
    while True:
        answer = draw_secret(dice, wanted.digits)
        clues = _without_spares(_enough_clues(dice, answer, wanted.hardest))
        shown = set("".join(clue.guess for clue in clues))
        # A first puzzle should not hinge on a digit that no attempt shows.
        plain = level > 2 or set(answer) <= shown
        if plain and len(clues) <= _MOST_CLUES and _is_of(wanted, answer, clues):
            return answer, dice.shuffled(clues)


def solution(answer: str, clues: Sequence[Clue]) -> list[Step]:
    """Return the shortest chain to the answer, with rules no harder than it needs."""
    return next(steps for hardest in Difficulty if (steps := solve(answer, clues, hardest)))


def _is_of(level: Level, answer: str, clues: Sequence[Clue]) -> bool:
    steps = solve(answer, clues, level.hardest)
    if not steps or max(step.difficulty for step in steps) < level.hardest:
        return False
    if sum(1 + len(step.inner) for step in steps) not in level.steps:
        return False
    if level.hardest is Difficulty.TWO_CLUES:  # a comparison may be only a short cut
        return not solve(answer, clues, Difficulty.ONE_CLUE)
    return True


def _left(length: int, clues: Sequence[Clue]) -> int:
    from core.games.picas_fijas.candidates import possible  # NumPy is slow to import

    return int(possible(length, clues, leading_zero=False).shape[1])


def _enough_clues(dice: Dice, answer: str, hardest: Difficulty) -> list[Clue]:
    length, clues = len(answer), list[Clue]()
    while (before := _left(length, clues)) > 1:
        if clues and hardest is Difficulty.TWO_CLUES and dice.chance(_NEAR):
            clue = score(answer, _one_digit_changed(dice, dice.choice(clues).guess))
        else:
            clue = _telling_clue(dice, answer, _PURE[hardest])
        if clue.fijas <= max(2, length - 2) and _left(length, [*clues, clue]) < before:
            clues.append(clue)
    return clues


def _one_digit_changed(dice: Dice, guess: str) -> str:
    return guess.replace(dice.choice(guess), dice.choice([d for d in DIGITS if d not in guess]))


def _telling_clue(dice: Dice, answer: str, pure: float) -> Clue:
    length = len(answer)
    hits = dice.between(max(0, 2 * length - len(DIGITS)), length)
    fijas = dice.choice([0, hits]) if dice.chance(pure) else dice.between(0, hits)
    fijas = min(fijas, max(2, length - 2))
    while True:
        kept = dice.sample(answer, hits)
        others = dice.sample([digit for digit in DIGITS if digit not in answer], length - hits)
        loose = dice.shuffled([*kept[fijas:], *others])
        clue = score(answer, "".join(d if d in kept[:fijas] else loose.pop() for d in answer))
        if clue.fijas == fijas or len(answer) - fijas == 1:
            return clue


def _without_spares(clues: list[Clue]) -> list[Clue]:
    for clue in clues[-2::-1]:  # the last one is needed: it is what left a single number
        others = [other for other in clues if other != clue]
        if _left(len(clue.guess), others) == 1:
            clues = others
    return clues
