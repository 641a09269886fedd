"""Every kind of puzzle, as data. A kind's module is imported when it is first asked for."""

from importlib import import_module

from core.errors import UserError
from core.i18n import Translator
from core.puzzles._kind import Kind

_ = Translator("puzzles")

KINDS: dict[str, str] = {
    "picas-fijas": "core.games.picas_fijas._puzzles:PicasPuzzles",
    "two-numbers": "core.games.two_numbers._kind:TwoNumbersKind",
    "series": "core.games.series._kind:SeriesKind",
    "scramble": "core.games.scramble._kind:ScrambleKind",
    "millionaire": "core.games.millionaire._kind:QuizKind",
}
"""Each kind's id, and its class as ``module:Class``, in the order in which they are offered."""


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
