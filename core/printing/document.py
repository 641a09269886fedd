"""A PDF of different sheets and their answer keys, each with its heading and footer."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Protocol, TypeVar

from core.errors import UserError
from core.i18n import Translator, language
from core.printing._page import KEY_TITLE, draw_foot, draw_heading, save, sheet_label
from core.printing.job import PAPERS, PrintJob
from core.printing.pen import DARK, Pen
from core.progress import Progress

_ = Translator("printing")

_MOST_REPEATS = 200


class Sheet(Protocol):
    """What one pupil is handed. Sheets that are equal count as the same sheet."""

    @property
    def instructions(self) -> str:
        """A sentence or two, printed under the name line."""

    @property
    def footer(self) -> str:
        """A note for the foot of the page, such as a challenge code; it may be empty."""

    def draw(self, pen: Pen, solved: bool) -> None:
        """Draw the puzzle, or with `solved` its key, from ``pen.y`` down, over any pages."""


S = TypeVar("S", bound=Sheet)


def write_pdf(
    path: Path | str,
    job: PrintJob,
    deal: Callable[[int], S],
    progress: Progress | None = None,
    key_pages: Callable[[Pen], Sequence[Callable[[], None]]] | None = None,
) -> list[S]:
    """Write the job's sheets and then their keys, whole or not at all, and return the sheets.

    `deal` is called with 0, 1, 2... until it has given enough different sheets. Raises `UserError`
    if it cannot, or if the file cannot be written. `key_pages` returns what draws each page of
    keys that share pages; if it returns nothing, each key has its own.
    """
    progress = progress or Progress()
    sides = (False, True) if job.key else (False,)
    steps = job.sheets * (1 + len(sides))
    sheets: list[S] = []
    repeats = 0
    while len(sheets) < job.sheets:
        progress.report(len(sheets), steps)
        sheet = deal(len(sheets) + repeats)
        if sheet not in sheets:
            sheets.append(sheet)
        elif (repeats := repeats + 1) > _MOST_REPEATS:
            raise UserError(_("These settings do not give {n} different sheets.", n=job.sheets))
    pen = Pen(PAPERS[job.paper], job.title, language())
    for solved in sides:
        if solved and key_pages and (shared := key_pages(pen)):
            pen.decorate = partial(draw_heading, pen, job.title, KEY_TITLE())
            for index, draw in enumerate(shared):
                progress.report(job.sheets * (2 + index / len(shared)), steps)
                pen.new_page()
                draw_foot(pen)
                if not index:
                    pen.bookmark(KEY_TITLE())
                draw()
            break
        for index, sheet in enumerate(sheets):
            progress.report(job.sheets * (1 + solved) + index, steps)
            pen.decorate = partial(_frame, pen, job, index + 1, sheet.footer, solved)
            pen.new_page()
            if not solved:
                pen.paragraph(sheet.instructions, 11, grey=DARK)
                pen.y += 10
            elif not index:
                pen.bookmark(KEY_TITLE())
            sheet.draw(pen, solved)
    save(pen, path, job, progress)
    return sheets


def _frame(pen: Pen, job: PrintJob, number: int, footer: str, solved: bool) -> None:
    """Draw what every page has, so that a loose page still finds its owner and its key."""
    sheet = sheet_label(number, job.sheets)
    draw_foot(pen, footer, sheet)
    key = _("Answer key for sheet {n}", n=number) if sheet else KEY_TITLE()
    draw_heading(pen, job.title, key if solved else "")
