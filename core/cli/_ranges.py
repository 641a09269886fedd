"""The check of a numeric flag, for the commands that serve."""

from core.errors import UserError
from core.i18n import Translator

_ = Translator("arena")

PORTS = range(1 << 16)


def check_range(flag: str, value: int, allowed: range) -> None:
    """Raise `UserError`, naming the flag and its ends, unless the value is allowed."""
    if value not in allowed:
        low, high = allowed[0], allowed[-1]
        raise UserError(_("{flag} goes from {low} to {high}.", flag=flag, low=low, high=high))
