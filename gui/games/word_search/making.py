"""Makes puzzles from a game's options, to play or to print."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from core.errors import UserError
from core.games.word_search import wording
from core.games.word_search._class_set import ClassSet
from core.games.word_search.dealing import deal, vocabulary_for
from core.games.word_search.puzzle import Puzzle
from core.games.word_search.sheet import print_class_set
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
    revealed: Callable[[Sequence[int]], object] | None = None,
) -> PrintDialog:
    """Return the dialog that prints puzzles, beginning with `first` if a game has dealt it.

    `revealed` is given the seeds of the puzzles whose keys have been in view or saved.
    """
    seeds: dict[int, list[int]] = {}

    @cache
    def class_set() -> ClassSet:
        return ClassSet(_vocabulary(context.store, options, version), options, seed, first)

    def make(path: Path, job: PrintJob, progress: Progress) -> str:
        puzzles = print_class_set(path, job, class_set(), progress)
        seeds[job.sheets] = list(puzzles)
        narrowed = class_set().vocabulary.narrowed
        return "\n".join(wording.shortfall(list(puzzles.values()), options["count"], narrowed))

    about = _(
        "A grid of {rows} × {cols} with its list of words. Each sheet is a different puzzle.",
        rows=options["rows"],
        cols=options["cols"],
    )
    about = f"{about} {wording.subject(options)}".strip()
    dialog = PrintDialog(parent, context, options["list"] or wording.TITLE(), make, about)
    if revealed:
        dialog.key_shown.connect(lambda job: revealed(seeds[job.sheets]))
    return dialog


def _vocabulary(store: Store, options: Mapping[str, Any], version: int) -> Vocabulary:
    name = options["list"]
    lists = Lists(store)
    words = lists.words(name) if name else []
    if name and not words:
        raise UserError(_("The list “{name}” no longer exists.", name=name))
    return vocabulary_for(options, words, version, lists.definitions(name) if name else None)
