"""A report as CSV. Each figure is a plain number, as a spreadsheet reads ``7/10`` as a date."""

from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Decimal

from core import maths_text
from core.classroom._report import wording
from core.classroom._report.history import History
from core.classroom._report.lesson import Outcome, Report, Score
from core.i18n import Translator
from core.progress import Progress
from core.writing import csv_bytes

_ = Translator("lesson-report")


def report_csv(report: Report, progress: Progress | None = None) -> bytes:
    """Return a row for each pupil and, after an empty one, a row for each question."""
    progress = progress or Progress()
    return csv_bytes(row for part in (_pupils, _questions) for row in part(report, progress))


def history_csv(history: History, progress: Progress | None = None) -> bytes:
    """Return a row for each pupil, with the percentage right in each lesson; empty if absent."""
    lessons = [
        f"{wording.title(taken)} · {wording.when(taken.heading.started_at)} (%)"
        for taken in history.lessons
    ]
    rows: list[list[object]] = [
        [_("Pupil"), _("% right"), _("Right answers"), _("Asked"), *lessons]
    ]
    for pupil in history.pupils:
        (progress or Progress()).check()
        rows.append([pupil.name, _percent(pupil.score), *pupil.score, *map(_percent, pupil.scores)])
    return csv_bytes(rows)


def _pupils(report: Report, progress: Progress) -> Iterator[list[object]]:
    levelled, numbers = report.plan.own_levels, range(report.asked)
    others = (Outcome.WRONG, Outcome.PASSED, Outcome.UNANSWERED)
    yield [
        wording.member(report),
        *[_("Level")] * levelled,
        *(_("% right"), _("Right answers"), _("Asked")),
        *(wording.WORDS[outcome]() for outcome in others),
        *(_("Question {n}", n=number + 1) for number in numbers),
    ]
    for done, row in enumerate(report.rows):
        progress.report(done, len(report.rows))
        figures = [_percent(row.score), *row.score, *map(row.outcomes.count, others)]
        yield [
            row.name,
            *[row.seat and row.seat.level] * levelled,
            # Zeros for an absent pupil would pull down an average of the column.
            *(figures if row.score.asked else [None] * len(figures)),
            *(maths_text.plain(wording.mark(report, row, number)) for number in numbers),
        ]


def _questions(report: Report, progress: Progress) -> Iterator[list[object]]:
    levelled, counted = report.plan.own_levels, [o for o in Outcome if o is not Outcome.ABSENT]
    yield []
    yield [
        _("Number"),
        *[_("Level")] * levelled,
        *(_("Question"), _("Right answer"), _("Commonest wrong answer"), _("Given by")),
        _("Missed by"),
        *(wording.WORDS[outcome]() for outcome in counted),
    ]
    for question in report.questions.values():
        progress.check()
        wrong, given = question.wrong[0] if question.wrong else (None, None)
        yield [
            question.number + 1,
            *[question.level] * levelled,
            maths_text.plain(wording.text(question)),
            maths_text.plain(wording.right_answer(question)),
            given and maths_text.plain(question.shown.shape.write(wrong)),
            given,
            question.missed,
            *(question.outcomes[outcome] for outcome in counted),
        ]


def _percent(score: Score) -> Decimal | None:
    if not score.asked:
        return None
    return (Decimal(100 * score.right) / score.asked).quantize(Decimal("0.1"), ROUND_HALF_UP)
