"""Picas y Fijas as a puzzle: a few attempts with their clues, which exactly one number fits."""

from collections.abc import Sequence

from core.games.picas_fijas import _dealing
from core.games.picas_fijas.deduction import Difficulty, Hint, hint_words, sentences
from core.games.picas_fijas.rules import Clue, score
from core.games.picas_fijas.wording import clue_text
from core.i18n import Translator
from core.play.dice import Dice
from core.puzzles import (
    Answer,
    ClueRow,
    ClueRows,
    Digits,
    Kind,
    Puzzle,
    Remark,
    Shown,
    Text,
)

_ = Translator("picas-coach")

_ABOUT = {
    Difficulty.ONE_CLUE: _.later("{n} digits, one clue at a time"),
    Difficulty.TWO_CLUES: _.later("{n} digits, comparing two clues"),
    Difficulty.SUPPOSITION: _.later("{n} digits, with a supposition"),
}


class PicasPuzzles(Kind):
    id = "picas-fijas"

    def title(self) -> str:
        return _("Picas y Fijas")

    def about(self, level: int) -> str:
        digits, hardest, _steps = _dealing.LEVELS[level]
        return _ABOUT[hardest](n=digits)

    def deal(self, dice: Dice, level: int, variant: str | None = None) -> Puzzle:
        answer, clues = _dealing.deal(dice, level)
        return Puzzle(self.id, level, [clue._asdict() for clue in clues], answer)

    def identity(self, puzzle: Puzzle) -> str:
        return " ".join(":".join(map(str, clue)) for clue in sorted(_clues(puzzle)))

    def show(self, puzzle: Puzzle) -> Shown:
        clues = _clues(puzzle)
        length = len(clues[0].guess)
        task = _(
            "Find the number of {n} different digits that fits every clue. It does not start "
            "with 0. Fija: a digit in its place. Pica: a digit in another place.",
            n=length,
        )
        rows = ClueRows(tuple(ClueRow(*clue) for clue in clues))
        return Shown((Text(task), rows), Digits(length))

    def hints(self, puzzle: Puzzle) -> Sequence[Remark]:
        """Where to begin, and then the steps but for the last, which is left to the player."""
        clues = _clues(puzzle)
        steps = _dealing.solution(puzzle.answer, clues)
        remarks = []
        for index, step in enumerate(steps[:-1]):
            hint = Hint(step.facts, (step,))
            words = hint_words(hint, clues)
            if not index or step.difficulty > Difficulty.ONE_CLUE:
                remarks.append(Remark(words.look, lit=hint.clues))
            remarks.append(Remark(words.why, lit=hint.clues))
        return remarks

    def explain(self, puzzle: Puzzle) -> Sequence[Remark]:
        clues = _clues(puzzle)
        steps = _dealing.solution(puzzle.answer, clues)
        texts = sentences(steps, clues, define_hits=True)
        return [
            Remark(text, lit=tuple(sorted(step.clues)))
            for step, text in zip(steps, texts, strict=True)
        ]

    def why_not(self, puzzle: Puzzle, wrong: Answer) -> Sequence[Remark]:
        for index, clue in enumerate(_clues(puzzle)):
            if not clue.allows(wrong):
                text = _(
                    "If the secret were {wrong}, attempt {n} would have {other}. It has {clue}.",
                    wrong=wrong,
                    n=index + 1,
                    other=clue_text(score(wrong, clue.guess)),
                    clue=clue_text(clue),
                )
                return [Remark(text, lit=(index,))]
        return ()


def _clues(puzzle: Puzzle) -> list[Clue]:
    return [Clue(**clue) for clue in puzzle.clues]
