"""Makes puzzles from a game's options, to play or to print."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from core.errors import UserError
from core.games.word_search import wording
from core.games.word_search.dealing import deal, vocabulary_for
from core.games.word_search.puzzle import Puzzle
from core.games.word_search.sheet import print_puzzles
from core.games.word_search.vocabulary import Vocabulary
from core.i18n import Translator
from core.play.dice import Dice
from core.printing.job import PrintJob
from core.progress import Progress
from core.storage.store import Store
from core.words.lists import Lists
from gui.context import Context
from gui.printing import PrintDialog

_ = Translator("word-search")


def deal_from(store: Store, options: Mapping[str, Any], dice: Dice, version: int = 0) -> Puzzle:
    """Make the puzzle for some options, from the dictionary or the list that they name."""
    return deal(_vocabulary(store, options, version), options, dice)


def print_dialog(
    parent: QWidget,
    context: Context,
    options: Mapping[str, Any],
    seed: int,
    first: Puzzle | None,
    version: int = 0,
) -> PrintDialog:
    """Return the dialog that prints puzzles, beginning with `first` if a game has dealt it."""

    def make(path: Path, job: PrintJob, progress: Progress) -> str:
        words = _vocabulary(context.store, options, version)
        puzzles = print_puzzles(path, job, words, options, seed, progress, first)
        return "\n".join(wording.shortfall(puzzles, options["count"], words.narrowed))

    about = _(
        "A grid of {rows} × {cols} with its list of words. Each sheet is a different puzzle.",
        rows=options["rows"],
        cols=options["cols"],
    )
    about = f"{about} {wording.subject(options)}".strip()
    return PrintDialog(parent, context, options["list"] or wording.TITLE(), make, about)


def _vocabulary(store: Store, options: Mapping[str, Any], version: int) -> Vocabulary:
    name = options["list"]
    words = Lists(store).words(name) if name else []
    if name and not words:
        raise UserError(_("The list “{name}” no longer exists.", name=name))
    return vocabulary_for(options, words, version)
