"""How a bank is named in the lists of the picker, the editor and the import dialog."""

from core import formats
from core.i18n import Translator
from core.questions.banks import Bank

_ = Translator("banks")


def bank_label(bank: Bank) -> str:
    """Name a bank with its size, for a list of choices."""
    return _.plural(
        "{name} ({count} question)",
        "{name} ({count} questions)",
        bank.count,
        name=bank.name,
        count=formats.number(bank.count),
    )
