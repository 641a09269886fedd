"""The quiz's bank picker, which can print the built-in questions too."""

from core.games.millionaire import builtin
from core.games.millionaire.model import Millionaire
from core.i18n import language
from core.questions.model import Question
from gui.context import Context
from gui.questions.picker import BankPicker


def bank_picker(context: Context) -> BankPicker:
    # Handed in, as the puzzles' setup has a picker too and may import no game.
    return BankPicker(context, _built_in)


def _built_in(ages: str) -> list[Question]:
    piles = builtin.deck(Millionaire.generator_version, ages).levels
    return [card.versions[language()] for pile in piles for card in pile]
