"""A PDF of different sheets and their answer keys, each with its heading and footer."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol, TypeVar

from core.errors import UserError
from core.i18n import Translator, language
from core.printing.job import PAPERS, PrintJob
from core.printing.pen import DARK, MARGIN, Pen
from core.progress import Progress
from core.writing import write_bytes

_ = Translator("printing")

_MOST_REPEATS = 200
_MOST_NAMED = 20
_TITLE_SIZE = 22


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
    path: Path | str, job: PrintJob, deal: Callable[[int], S], progress: Progress | None = None
) -> list[S]:
    """Write the job's sheets and then their keys, whole or not at all, and return the sheets.

    `deal` is called with 0, 1, 2... until it has given enough different sheets. Raises `UserError`
    if it cannot, or if the file cannot be written.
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
        for index, sheet in enumerate(sheets):
            progress.report(job.sheets * (1 + solved) + index, steps)
            pen.decorate = partial(_frame, pen, job, index + 1, sheet.footer, solved)
            pen.new_page()
            if not solved:
                pen.paragraph(sheet.instructions, 11, grey=DARK)
                pen.y += 10
            sheet.draw(pen, solved)
    data = pen.finish()
    progress.check()
    write_bytes(path, data)
    if pen.unprinted and job.warn:
        job.warn(_unprinted(list(pen.unprinted)))
    return sheets


def _unprinted(characters: list[str]) -> str:
    names = [c if c.isprintable() else f"U+{ord(c):04X}" for c in characters[:_MOST_NAMED]]
    return _(
        "These characters cannot be printed, so they are left out or shown as “?”: {characters}",
        characters=" ".join(names) + " …" * (len(characters) > _MOST_NAMED),
    )


def _frame(pen: Pen, job: PrintJob, number: int, footer: str, solved: bool) -> None:
    """Draw what every page has, so that a loose page still finds its owner and its key."""
    sheet = _("Sheet {n} of {total}", n=number, total=job.sheets) if job.sheets > 1 else ""
    foot = pen.bottom + 22
    pen.text(pen.left, foot, "Ingenio", 8, bold=True, grey=DARK)
    pen.text(pen.left + pen.width / 2, foot, footer, 8, grey=DARK, align="centre", fit=340)
    pen.text(pen.right, foot, sheet, 8, grey=DARK, align="right")

    pen.text(pen.left, MARGIN + 18, job.title, _TITLE_SIZE, bold=True, fit=pen.width)
    baseline = MARGIN + 48
    if solved:
        label = _("Answer key for sheet {n}", n=number) if sheet else _("Answer key")
        pen.text(pen.left, baseline - 6, label, 13, bold=True, grey=DARK)
    else:
        split = pen.left + pen.width * 0.7
        for label, start, end in (
            (_("Name:"), pen.left, split - 14),
            (_("Date:"), split, pen.right),
        ):
            pen.text(start, baseline, label, 11)
            pen.line(start + pen.measure(label, 11) + 5, baseline + 2, end, baseline + 2)
    pen.y = baseline + 14
