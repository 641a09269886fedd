"""The order in which a question's answers are shown."""

from collections.abc import Sequence

from core.play.dice import Dice
from core.questions.model import Question
from core.questions.order import shuffled


def arrange(answers: Sequence[str], dice: Dice) -> list[int]:
    """Return what `core.questions.order.shuffled` does where the wording alone decides."""
    return shuffled(Question("", tuple(answers), 0), dice)
