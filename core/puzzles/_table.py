"""Finds a kind of puzzle. Its module is imported when it is first asked for."""

from importlib import import_module

from core._kinds import KINDS
from core.errors import UserError
from core.i18n import Translator
from core.puzzles._kind import Kind

_ = Translator("puzzles")


def find_kind(name: str) -> Kind:
    """Return the kind with this id. Raises `UserError` if there is none."""
    if name not in KINDS:
        raise UserError(
            _(
                "There is no kind of puzzle called “{name}”. Choose from: {kinds}.",
                name=name,
                kinds=", ".join(KINDS),
            )
        )
    module, class_name = KINDS[name].split(":")
    kind: Kind = getattr(import_module(module), class_name)()
    return kind
