"""The review of a finished game, which tells skill apart from luck.

Skill is judged before the clue is known, over every number that could have been the secret. Luck
is how the clue that did come compares with the usual one.
"""

from collections.abc import Sequence

import numpy as np

from core.games.picas_fijas.candidates import Counts, parts, possible
from core.games.picas_fijas.deduction import proved
from core.games.picas_fijas.model import PicasFijas
from core.games.picas_fijas.options import Mode
from core.games.picas_fijas.rules import Clue, ruled_out_by
from core.games.picas_fijas.search import work
from core.games.picas_fijas.solver import next_guess
from core.games.picas_fijas.verdict import Verdict
from core.progress import Progress


def review(game: PicasFijas, progress: Progress) -> list[list[Verdict]]:
    """Return, for each seat, a verdict on each attempt."""
    total, done = sum(len(board.clues) for board in game.boards), 0
    verdicts: list[list[Verdict]] = [[] for _board in game.boards]
    for seat, board in enumerate(game.boards):
        for index, clue in enumerate(board.clues):
            progress.report(done, total)
            known = game.known(seat, index)
            verdicts[seat].append(judge(clue, known, leading_zero=game.mode is Mode.REVERSE))
            done += 1
    return verdicts


def judge(clue: Clue, known: Sequence[Clue], *, leading_zero: bool) -> Verdict:
    """Judge one attempt by what was `known` when it was made."""
    length = len(clue.guess)
    numbers = possible(length, known, leading_zero=leading_zero)
    choice = next_guess(length, known, leading_zero=leading_zero)
    assert choice is not None, "the clues of a finished game are true"
    played, chosen = parts(numbers, clue.guess), parts(numbers, choice)
    return Verdict(
        clue=clue,
        before=numbers.shape[1],
        after=possible(length, (*known, clue), leading_zero=leading_zero).shape[1],
        usual=_usual(played),
        skill=min(1.0, _work_saved(played) / _work_saved(chosen)),
        solver_guess=choice,
        ruled_out_by=ruled_out_by(clue.guess, known),
        known=proved(length, known, leading_zero=leading_zero),
        barred_zero=clue.guess[0] == "0" and not leading_zero,
    )


def _work_saved(sizes: Counts) -> int:
    """How many fewer guesses remain than after a guess that tells nothing."""
    return int(work(sizes.sum(keepdims=True))[0] - work(sizes[:-1]).sum())


def _usual(sizes: Counts) -> float:
    """The geometric mean of the numbers left, by which good and bad luck cancel out."""
    sizes = sizes[sizes > 0]
    return float(np.exp((sizes * np.log(sizes)).sum() / sizes.sum()))
