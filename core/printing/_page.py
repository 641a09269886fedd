"""What every document has: a heading, a footer, a bookmark at its key, and a way to be saved."""

from pathlib import Path

from core.i18n import Translator
from core.printing.job import PrintJob
from core.printing.pen import DARK, MARGIN, Pen
from core.progress import Progress
from core.writing import write_bytes

_ = Translator("printing")

KEY_TITLE = _.later("Answer key")
"""Also the bookmark by which the preview knows where the answers begin."""

_MOST_NAMED = 20
_TITLE_SIZE = 22
_SECOND_LINE = MARGIN + 48
BODY_TOP = _SECOND_LINE + 14


class Part(Progress):
    """The stretch of a longer work's progress from one share to another."""

    def __init__(self, whole: Progress, start: float, end: float) -> None:
        super().__init__(lambda share: whole.report(start + share * (end - start), 1))
        self._whole = whole

    def check(self) -> None:
        self._whole.check()


def sheet_label(number: int, total: int) -> str:
    return _("Sheet {n} of {total}", n=number, total=total) if total > 1 else ""


def draw_foot(pen: Pen, centre: str = "", right: str = "") -> None:
    foot = pen.bottom + 22
    pen.text(pen.left, foot, "Ingenio", 8, bold=True, grey=DARK)
    pen.text(pen.left + pen.width / 2, foot, centre, 8, grey=DARK, align="centre", fit=340)
    pen.text(pen.right, foot, right, 8, grey=DARK, align="right")


def draw_heading(pen: Pen, title: str, subtitle: str = "", badge: str = "") -> None:
    """Draw the title over a `subtitle`, or else over lines for the name and the date."""
    width = pen.measure(badge, 13, bold=True) + 20 if badge else 0
    if badge:
        pen.box(pen.right - width, MARGIN - 2, width, 25, 7, grey=0, thickness=1.2)
        pen.text(pen.right - width / 2, MARGIN + 15, badge, 13, bold=True, align="centre")
    pen.text(pen.left, MARGIN + 18, title, _TITLE_SIZE, bold=True, fit=pen.width - width * 1.15)
    if subtitle:
        pen.text(pen.left, _SECOND_LINE - 6, subtitle, 13, bold=True, grey=DARK)
    else:
        split, rule = pen.left + pen.width * 0.7, _SECOND_LINE + 2
        for label, start, end in (
            (_("Name:"), pen.left, split - 14),
            (_("Date:"), split, pen.right),
        ):
            pen.text(start, _SECOND_LINE, label, 11)
            pen.line(start + pen.measure(label, 11) + 5, rule, end, rule)
    pen.y = BODY_TOP


def save(pen: Pen, path: Path | str, job: PrintJob, progress: Progress) -> None:
    """Write the PDF whole or not at all, and warn of the characters that it lacks."""
    data = pen.finish()
    progress.check()
    write_bytes(path, data)
    if pen.unprinted and job.warn:
        job.warn(_unprinted(list(pen.unprinted)))


def _unprinted(characters: list[str]) -> str:
    names = [c if c.isprintable() else f"U+{ord(c):04X}" for c in characters[:_MOST_NAMED]]
    return _(
        "These characters cannot be printed, so they are left out or shown as “?”: {characters}",
        characters=" ".join(names) + " …" * (len(characters) > _MOST_NAMED),
    )
