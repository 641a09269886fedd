"""The words and signs of a report, which the window, the spreadsheet and the PDF share.

A question and its answers may hold formulas.
"""

from datetime import datetime

from core import formats
from core.classroom._report.history import History, Taken
from core.classroom._report.lesson import Outcome, Question, Report, Row, Score
from core.i18n import Translator
from core.puzzles import Choice, OwnPicture, Text, plain_text

_ = Translator("lesson-report")

SIGNS = {
    Outcome.RIGHT: "\N{CHECK MARK}",
    Outcome.WRONG: "\N{BALLOT X}",
    Outcome.PASSED: "?",
    Outcome.UNANSWERED: "\N{EN DASH}",
    Outcome.ABSENT: "\N{LATIN CAPITAL LETTER O WITH STROKE}",
}
WORDS = {
    Outcome.RIGHT: _.later("Right"),
    Outcome.WRONG: _.later("Wrong"),
    Outcome.PASSED: _.later("Did not know"),
    Outcome.UNANSWERED: _.later("Unanswered"),
    Outcome.ABSENT: _.later("Absent"),
}
_MODES = {
    "teams": _.later("Teams"),
    "together": _.later("Together"),
    "pace": _.later("Own pace"),
}


def when(started_at: int) -> str:
    return formats.moment(datetime.fromtimestamp(started_at))


def day(started_at: int) -> str:
    return formats.day(datetime.fromtimestamp(started_at).date(), "short")


def about(report: Report) -> str:
    """Say whose lesson it was, when, and how it was played."""
    parts = (report.class_name, when(report.started_at), _MODES[report.plan.mode]())
    return " · ".join(filter(None, parts))


def summary(report: Report) -> str:
    """Say how many took part, how the class did, and whether the lesson got to its end."""
    took_part, total = sum(row.seat is not None for row in report.rows), len(report.rows)
    if report.plan.mode == "teams":
        parts = [_.plural("{n} team", "{n} teams", total)]
    else:
        parts = [_.plural("{n} pupil", "{n} pupils", took_part)]
    if total > took_part:
        parts.append(_.plural("{n} absent", "{n} absent", total - took_part))
    if report.score.asked:
        parts.append(_("{percent} right", percent=percent(report.score)))
    if report.asked < report.count:
        parts.append(_("questions: {n} of {total}", n=report.asked, total=report.count))
    else:
        parts.append(_.plural("{n} question", "{n} questions", report.count))
    if not report.over:
        parts.append(_("still open"))
    return " · ".join(parts)


def history_summary(history: History) -> str:
    parts = [
        _.plural("{n} pupil", "{n} pupils", len(history.pupils)),
        _.plural("{n} lesson", "{n} lessons", len(history.lessons)),
    ]
    if history.lessons:
        score = Score.total(taken.score for taken in history.lessons)
        parts.append(_("{percent} right", percent=percent(score)))
    if history.unread:
        parts.append(
            _.plural("{n} damaged lesson left out", "{n} damaged lessons left out", history.unread)
        )
    return " · ".join(parts)


def title(taken: Taken) -> str:
    given = taken.heading.plan.title
    return given if taken.heading.over else f"{given} ({_('still open')})"


def member(report: Report) -> str:
    return _("Team") if report.plan.mode == "teams" else _("Pupil")


def out_of(count: int, total: int) -> str:
    return _("{n} of {total}", n=count, total=total)


def percent(score: Score) -> str:
    return "" if score.share is None else formats.percent(score.share)


def place(report: Report, question: Question) -> str:
    """Return a question's number, with its level where the lesson had several."""
    if report.levels[1:]:
        return _("{n} (level {level})", n=question.number + 1, level=question.level)
    return str(question.number + 1)


def name(report: Report, question: Question) -> str:
    return _("Question {n}", n=place(report, question))


def text(question: Question) -> str:
    """Return, on one line, what tells a question from the others of its kind."""
    blocks, shape = question.shown.blocks, question.shown.shape
    if isinstance(shape, Choice):
        said = [block.text for block in blocks if isinstance(block, Text)]
        said += [_("[picture]") for block in blocks if isinstance(block, OwnPicture)]
        return " ".join(" ".join(said).split())
    # The tiles go before their clues, as a table may cut the line short. The task is left out.
    return " ".join(" · ".join(plain_text(blocks[:0:-1], shape).splitlines()).split())


def right_answer(question: Question) -> str:
    return question.shown.shape.write(question.answer)


def commonest_wrong(question: Question) -> str:
    """Return the commonest wrong answer with how many gave it, or nothing."""
    if not question.wrong:
        return ""
    answer, count = question.wrong[0]
    written = question.shown.shape.write(answer)
    return _.plural("{answer} ({n} time)", "{answer} ({n} times)", count, answer=written)


def breakdown(question: Question) -> str:
    counts = ((WORDS[outcome](), question.outcomes[outcome]) for outcome in Outcome)
    return " · ".join(f"{word}: {count}" for word, count in counts if count)


def mark(report: Report, row: Row, number: int) -> str:
    """Say how a pupil did on a question and, if it was wrong, what they answered."""
    word = WORDS[row.outcomes[number]]()
    seat, wrong = row.seat, row.outcomes[number] is Outcome.WRONG
    if seat and wrong and (answer := seat.marks[number].answer) is not None:
        return f"{word}: {report.questions[seat.level, number].shown.shape.write(answer)}"
    return word
