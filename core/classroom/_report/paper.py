"""A report as a PDF. Pupils' marks begin on a page of their own, after what the class did."""

from collections.abc import Callable, Mapping
from itertools import count
from pathlib import Path

from core import formats
from core.classroom._report import wording
from core.classroom._report.history import History
from core.classroom._report.lesson import Outcome, Question, Report, Score
from core.classroom._report.paper_tables import Lettering, Line, draw_grid, draw_list
from core.i18n import Translator, language
from core.printing import _layout
from core.printing._page import Part, draw_foot, draw_heading, save
from core.printing.job import PAPERS, PrintJob
from core.printing.pen import DARK, LIGHT, Pen
from core.progress import Progress
from core.puzzles import Solution
from core.puzzles._paper_item import INDENT, Item

_ = Translator("lesson-report")

_MOST_IN_FULL = 10
_ROW_PITCH = 15.0


def report_pdf(
    path: Path | str,
    job: PrintJob,
    report: Report,
    pictures: Callable[[str], bytes],
    marks: bool = True,
    progress: Progress | None = None,
    lettering: Lettering | None = None,
) -> None:
    """Write the most missed questions in full, every question in a table, and the `marks`."""
    progress = progress or Progress()
    pen = _begin(job, wording.about(report), wording.summary(report))
    if missed := report.missed()[:_MOST_IN_FULL]:
        _section(pen, _("Most missed"))
    for question in missed:
        progress.check()
        _draw_missed(pen, report, question, pictures)
    _section(pen, _("Every question"))
    head = (_("No."), _("Question"), _("Missed by"), _("Commonest wrong answer"), _("Right answer"))
    rows = (
        (
            wording.place(report, question),
            wording.text(question),
            wording.out_of(question.missed, question.faced),
            wording.commonest_wrong(question),
            wording.right_answer(question),
        )
        for question in report.questions.values()
    )
    draw_list(pen, head, (12 if report.levels[1:] else 6, 36, 12, 23, 23), rows, progress)
    if marks and report.questions:
        _draw_marks(pen, report, Part(progress, 0.2, 1), lettering)
    save(pen, path, job, progress)


def history_pdf(
    path: Path | str,
    job: PrintJob,
    history: History,
    marks: bool = True,
    progress: Progress | None = None,
    lettering: Lettering | None = None,
) -> None:
    """Write the class's lessons and, with `marks`, each pupil's percentage in each."""
    progress = progress or Progress()
    pen = _begin(job, _("Progress over time"), wording.history_summary(history))
    _section(pen, _("Lessons"))
    rows = (
        (
            str(number),
            wording.when(taken.heading.started_at),
            wording.title(taken),
            wording.out_of(taken.present, len(history.pupils)),
            wording.percent(taken.score),
        )
        for number, taken in enumerate(history.lessons, 1)
    )
    head = (_("No."), _("Date"), _("Lesson"), _("Present"), _("% right"))
    draw_list(pen, head, (6, 22, 44, 14, 14), rows, progress)
    if marks and history.lessons:
        absent = "\N{EN DASH}"  # among numbers, the usual sign would be taken for a zero

        def cell(score: Score) -> str:
            return absent if score.share is None else formats.number(100 * score.share, 0)

        _begin_marks(pen, _("Percentage right in each lesson"), {Outcome.ABSENT: absent})
        lines = [
            Line(pupil.name, [wording.percent(pupil.score)], list(map(cell, pupil.scores)))
            for pupil in history.pupils
        ]
        heading = Line(_("Pupil"), [_("Overall")], _numbers(len(history.lessons)))
        draw_grid(pen, heading, lines, progress, lettering, [absent])
    save(pen, path, job, progress)


def _begin(job: PrintJob, subtitle: str, summary: str) -> Pen:
    pen, numbers = Pen(PAPERS[job.paper], job.title, language()), count(1)

    def frame() -> None:
        draw_foot(pen, right=_("Page {n}", n=next(numbers)))
        draw_heading(pen, job.title, " ")  # or it would draw lines for a name and a date
        pen.text(pen.left, pen.y - 22, subtitle, 11, bold=True, grey=DARK, fit=pen.width)

    pen.decorate = frame
    pen.new_page()
    pen.y -= 10
    pen.paragraph(summary, 11)
    return pen


def _section(pen: Pen, title: str) -> None:
    pen.need(120)
    pen.bookmark(title)
    pen.text(pen.left, pen.y + 24, title, 14, bold=True)
    pen.y += 32


def _draw_missed(
    pen: Pen, report: Report, question: Question, pictures: Callable[[str], bytes]
) -> None:
    shown, room = question.shown, pen.width - INDENT
    item = Item(shown, Solution(question.answer, shown.blocks, ()), 0, pictures)
    title = _(
        "Question {place}: missed by {n} of {total}",
        place=wording.place(report, question),
        n=question.missed,
        total=question.faced,
    )
    notes = [wording.breakdown(question)]
    if wrong := wording.commonest_wrong(question):
        notes.append(f"{_('Commonest wrong answer')}: {wrong}")
    under = _layout.stacked(_layout.passage(note, 9.5, room) for note in notes)
    height = 26 + item.height(pen, True, _ROW_PITCH) + under.height + 12
    pen.need(min(height, pen.bottom - 160))  # a very tall one leaves no heading alone on a page
    pen.line(pen.left, pen.y, pen.right, pen.y, grey=LIGHT)
    pen.text(pen.left, pen.y + 17, title, 11, bold=True)
    pen.y += 24
    item.draw(pen, True, _ROW_PITCH)
    pen.need(under.height + 4)
    under.draw(pen, pen.left + INDENT, pen.y + 4, DARK)
    pen.y += under.height + 12


def _begin_marks(pen: Pen, title: str, signs: Mapping[Outcome, str]) -> None:
    """Start the pages of marks, each of which says what its signs mean."""
    frame = pen.decorate
    legend = "      ".join(f"{sign} {wording.WORDS[each]()}" for each, sign in signs.items())

    def with_legend() -> None:
        frame()
        pen.text(pen.left, pen.y + 8, title, 14, bold=True)
        pen.text(pen.left, pen.y + 24, legend, 9, grey=DARK, fit=pen.width)
        pen.y += 32

    pen.decorate = with_legend
    pen.new_page()
    pen.bookmark(title)


def _draw_marks(pen: Pen, report: Report, progress: Progress, lettering: Lettering | None) -> None:
    levelled = report.plan.own_levels
    lines = [
        Line(
            row.name,
            [
                *[str(row.seat.level) if row.seat else ""] * levelled,
                wording.out_of(*row.score) if row.score.asked else "",
                wording.percent(row.score),
            ],
            [wording.SIGNS[outcome] for outcome in row.outcomes],
        )
        for row in report.rows
    ]
    figures = [*[_("Level")] * levelled, _("Right answers"), "%"]
    faint = [wording.SIGNS[outcome] for outcome in (Outcome.RIGHT, Outcome.ABSENT)]
    _begin_marks(pen, _("Marks"), wording.SIGNS)
    head = Line(wording.member(report), figures, _numbers(report.asked))
    draw_grid(pen, head, lines, progress, lettering, faint)


def _numbers(last: int) -> list[str]:
    return [str(number) for number in range(1, last + 1)]
