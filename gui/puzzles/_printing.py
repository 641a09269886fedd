"""Printing sheets of the puzzles that a setup screen has chosen."""

from collections.abc import Mapping
from itertools import chain
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from core.i18n import Translator
from core.play.dice import Dice
from core.printing.job import PrintJob
from core.progress import Progress
from core.puzzles import deal_run, write_sheets
from core.runs import chosen_kinds
from gui.context import Context
from gui.printing import PrintDialog
from gui.widgets.controls import Switch

_ = Translator("puzzles")


def offer_sheets(parent: QWidget, context: Context, options: Mapping[str, Any]) -> None:
    """Open the print dialog for the ``kind``, ``variant`` and ``level`` in `options`."""
    kinds, level, seed = chosen_kinds(options["kind"]), options["level"], context.next_seed()
    explain = Switch(_("Explain each answer in the keys"))
    wanted = {"explained": False}  # a copy, because `make` runs where it may not touch a widget
    explain.box.toggled.connect(lambda on: wanted.update(explained=on))

    def make(path: Path, job: PrintJob, progress: Progress) -> None:
        dice = Dice("practice-sheets", seed)
        runs = [deal_run(kind, dice, level, options.get("variant") or None) for kind in kinds]
        in_turn = chain.from_iterable(zip(*runs, strict=True))
        write_sheets(path, job, in_turn, progress=progress, explained=wanted["explained"])

    title = _("Puzzles") if kinds[1:] else kinds[0].title()
    about = _("Each sheet is a page of new puzzles of level {n}.", n=level)
    PrintDialog(parent, context, title, make, about, explain).open()
