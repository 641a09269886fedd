"""Sentences that the window, the terminal and the worksheet share."""

from core.games.series.explanation import plain
from core.games.series.game import ADAPTIVE, Attempt
from core.games.series.series import COUNTING, SKIP_COUNTING, Series, points_at
from core.i18n import Translator

_ = Translator("series")

_LEVEL_NAMES = {
    ADAPTIVE: _.later("Adapts to you"),
    COUNTING: _.later("Counting"),
    SKIP_COUNTING: _.later("Skip counting"),
    1: _.later("First steps"),
    2: _.later("Easy"),
    3: _.later("Medium"),
    4: _.later("Hard"),
    5: _.later("Very hard"),
}


def title() -> str:
    return _("Number series")


def level_name(level: int) -> str:
    return _LEVEL_NAMES[level]()


def level_label(level: int) -> str:
    """Return a level's number, or its letter if it comes before level 1."""
    return {COUNTING: "A", SKIP_COUNTING: "B"}.get(level, str(level))


def worth(series: Series) -> str:
    return _(
        "Level {level}: {name} · {points} points",
        level=level_label(series.difficulty),
        name=level_name(series.difficulty),
        points=points_at(series.difficulty),
    )


def verdict(attempt: Attempt) -> str:
    answer = plain(attempt.series.answer)
    if attempt.right:
        return _("Right! You earn {points} points.", points=attempt.points)
    if attempt.series.difficulty in (COUNTING, SKIP_COUNTING):
        return _("The missing number is {answer}.", answer=answer)
    if attempt.given is None:
        return _("The missing term is {answer}.", answer=answer)
    return _(
        "The missing term is {answer}, not {given}.", answer=answer, given=plain(attempt.given)
    )


def tip(text: str) -> str:
    return _("How to spot it: {tip}", tip=text)
