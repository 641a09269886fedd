"""How a class answered one puzzle, with no names, for the projector and the pupils' page."""

from collections import Counter
from typing import NamedTuple

from core.classroom._lesson import Lesson
from core.i18n import Translator, speaking
from core.puzzles import Choice, Word, find_kind

_ = Translator("lessons")

_MOST_WRONG = 3


class Bar(NamedTuple):
    text: str
    """An answer, which may hold formulas."""
    pupils: int
    right: bool = False
    letter: str = ""
    """For the options of a `Choice`."""


def spread(lesson: Lesson, number: int) -> list[Bar]:
    """Return a bar for each option, or for the right answer and the commonest wrong ones.

    A typed answer that one pupil gave would point at that pupil, and a word may be a rude one, so
    those count as other answers. It holds the solution.
    """
    puzzle, shape = lesson.puzzle(number), lesson.shown(number).shape
    solution = find_kind(puzzle.kind).right_answer(puzzle)
    marks = [seat.marks[number] for seat in lesson.state.seats.values() if number in seat.marks]
    wrong = [mark.answer for mark in marks if not mark.right and mark.answer is not None]
    right = sum(mark.right for mark in marks)
    with speaking(lesson.plan.language):
        if isinstance(shape, Choice):
            bars = [
                Bar(text, right if at == solution else wrong.count(at), at == solution, letter)
                for at, (letter, text) in enumerate(zip(shape.letters, shape.options, strict=True))
            ]
        else:
            common = Counter(() if isinstance(shape, Word) else map(shape.write, wrong))
            bars = [Bar(*each) for each in common.most_common(_MOST_WRONG) if each[1] > 1]
            if others := len(wrong) - sum(bar.pupils for bar in bars):
                bars.append(Bar(_("Other answers"), others))
            bars.insert(0, Bar(shape.write(solution), right, True))
        if passed := len(marks) - right - len(wrong):
            bars.append(Bar(_("Did not know"), passed))
    return bars
