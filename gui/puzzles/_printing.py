"""Printing sheets of the puzzles that a setup screen has chosen."""

from collections.abc import Iterator, Mapping
from copy import copy
from functools import cache, partial
from itertools import chain, tee
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from core.i18n import Translator
from core.play.dice import Dice
from core.play.game import Setup
from core.printing.job import PrintJob
from core.progress import Progress
from core.puzzles import LEVELS, Puzzle, deal_run, write_sheets
from core.runs import Supply, chosen_kinds
from core.storage import pictures
from gui.context import Context
from gui.printing import PrintDialog
from gui.widgets.basics import column
from gui.widgets.controls import Control, Dropdown, Switch

_ = Translator("puzzles")


class _SheetOptions(Control):
    """Its value is a copy, because the sheets are made where no widget may be touched."""

    def __init__(self, level: int) -> None:
        super().__init__()
        self.level = Dropdown(_("Level"), {n: _("Level {n}", n=n) for n in LEVELS})
        self.level.set_value(level)
        self.explain = Switch(_("Explain each answer in the keys"))
        for control in (self.level, self.explain):
            control.changed.connect(self._copy)
        self.setLayout(column(self.level, self.explain, gap=8))
        self._copy()

    def value(self) -> tuple[int, bool]:
        return self._value

    def _copy(self) -> None:
        self._value = self.level.value(), self.explain.value()


def offer_sheets(parent: QWidget, context: Context, options: Mapping[str, Any], level: int) -> None:
    """Open the print dialog for Practice's `options`. A sheet has one level, at first `level`."""
    kinds, seed = chosen_kinds(options["kind"]), context.next_seed()
    supply, extra = Supply(context.store, Setup((), options)), _SheetOptions(level)
    levelled = not all(options.get(kind.own_option) for kind in kinds)
    if not levelled:
        extra.level.hide()

    photos = cache(partial(pictures.get, context.store))

    @cache
    def puzzles(chosen: int) -> Iterator[Puzzle]:
        """Each preview reads a copy of this, so that a change of title deals nothing again."""
        dice, variant = Dice("practice-sheets", seed), options.get("variant") or None
        runs = [deal_run(supply.kind(kind.id), dice, chosen, variant) for kind in kinds]
        return tee(chain.from_iterable(zip(*runs, strict=True)), 1)[0]

    def make(path: Path, job: PrintJob, progress: Progress) -> None:
        chosen, explained = extra.value()
        write_sheets(path, job, copy(puzzles(chosen)), None, progress, explained, levelled, photos)

    title = _("Puzzles") if kinds[1:] else kinds[0].title()
    PrintDialog(parent, context, title, make, _("Each sheet is a page of puzzles."), extra).open()
