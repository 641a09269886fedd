"""What makes a question playable, whether it comes from a file or from the editor."""

import re
from collections.abc import Sequence

from core import formats, maths_text
from core.errors import UserError
from core.i18n import Translator
from core.questions.model import FEWEST_ANSWERS, LEVELS, MOST_ANSWERS, Question
from core.reading import images
from core.reading.text import fold, normalize

_ = Translator("questions")

LONGEST_TEXT, LONGEST_ANSWER, LONGEST_CATEGORY, LONGEST_EXPLANATION = 2000, 500, 300, 4000
"""In characters as they are read, so a formula counts as its plain text."""
LONGEST_SOURCE = 20_000
"""Of any one of those, with its formulas as they are written."""

SEVERAL_RIGHT = _.later("It has more than one right answer.")
NONE_RIGHT = _.later("No answer is marked as the right one.")

_UNPRINTABLE = re.compile("\x1b\\[[0-9;]*m|[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufeff]")
_LINE_BREAK = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_LEVEL_NUMBER = re.compile(r"(?:(?:nivell?|level) ?)?([0-9]{1,2})(?:[.,]0+)?")
_LEVEL_WORDS = {
    word: level
    for level, words in {
        1: "muy facil,molt facil,very easy",
        3: "facil,baja,bajo,baixa,baix,easy,low",
        8: "media,medio,intermedio,intermedia,mitjana,mitja,intermedi,normal,medium",
        13: "dificil,alta,alto,alt,hard,difficult,high",
        15: "muy dificil,molt dificil,very hard,very difficult",
    }.items()
    for word in words.split(",")
}
_TRUE = {"t", "true", "v", "verdadero", "verdadera", "cierto", "cert", "certa", "vertader", "ver"}
_FALSE = {"f", "false", "falso", "falsa", "fals"}


class Unplayable(UserError):
    """One question cannot be played. The others in its file still can."""


def tidy(text: str) -> str:
    """Return trimmed NFC text, without the control characters that a terminal would obey."""
    if not text.isprintable():
        text = _UNPRINTABLE.sub("", _LINE_BREAK.sub("\n", text))
    return normalize("NFC", text).strip()


def excerpt(text: str, length: int = 70) -> str:
    """Return the start of a text on one line, to quote in a message."""
    line = " ".join(tidy(text[: 4 * length]).split())
    return line if len(line) <= length else line[: length - 1].rstrip() + "…"


def make_question(
    text: str,
    answers: Sequence[str],
    correct: int,
    level: int | None = None,
    category: str = "",
    explanation: str = "",
    picture: bytes = b"",
    keep_order: bool | None = None,
) -> Question:
    """Return the tidied question, or raise `Unplayable` saying what is wrong with it.

    `picture` is what `core.reading.images.scaled` returned.
    """
    text, explanation = tidy(text), tidy(explanation)
    category = " ".join(tidy(category).split())
    answers = tuple(map(tidy, answers))
    if not text:
        raise Unplayable(_("The question has no text."))
    check_count(len(answers))
    if not all(answers):
        raise Unplayable(_("One of the answers is empty."))
    if len(set(answers)) < len(answers):
        repeated = max(answers, key=answers.count)
        raise Unplayable(_("The answer “{answer}” is repeated.", answer=_quoted(repeated)))
    if not 0 <= correct < len(answers):
        raise Unplayable(NONE_RIGHT())
    for part, limit in (
        (text, LONGEST_TEXT),
        *((answer, LONGEST_ANSWER) for answer in answers),
        (explanation, LONGEST_EXPLANATION),
    ):
        if len(part) > limit:
            check_length(part, limit)
    if len(category) > LONGEST_CATEGORY:
        raise Unplayable(too_long(category, LONGEST_CATEGORY))
    name = images.hash_of(picture) if picture else ""
    return Question(text, answers, correct, level, category, explanation, name, keep_order, picture)


def check_length(text: str, limit: int) -> None:
    """Raise `Unplayable` if a text reads longer than `limit`, or is past `LONGEST_SOURCE`."""
    if len(text) > LONGEST_SOURCE:
        is_source = maths_text.has_maths(text[:LONGEST_SOURCE])
        raise Unplayable(too_long(text, LONGEST_SOURCE if is_source else limit))
    if len(text) > limit and len(plain := maths_text.plain(text)) > limit:
        raise Unplayable(too_long(plain, limit))


def _quoted(text: str) -> str:
    return excerpt(maths_text.plain(text[:LONGEST_SOURCE]))


def too_long(text: str, limit: int) -> str:
    """Say that a part of a question is over its limit."""
    return _(
        "“{text}” is too long: the limit is {count} characters.",
        text=excerpt(text, 30),
        count=formats.number(limit),
    )


def check_count(answers: int) -> None:
    """Raise `Unplayable` unless a question can have this many answers."""
    if not FEWEST_ANSWERS <= answers <= MOST_ANSWERS:
        raise Unplayable(_("A question needs from 2 to 6 answers, and this has {n}.", n=answers))


def read_level(text: str) -> int | None:
    """Return the level that a number or a word such as ``easy`` names; None for no text."""
    word = fold(text)
    if word in ("", "-"):
        return None
    number = _LEVEL_NUMBER.fullmatch(word)
    level = int(number[1]) if number else _LEVEL_WORDS.get(word)
    if level not in LEVELS:
        raise Unplayable(
            _(
                "The level “{level}” is neither a number from 1 to 15 nor easy, medium or hard.",
                level=excerpt(text, 30),
            )
        )
    return level


def read_truth(text: str) -> bool | None:
    """Return what a word for true or false says, in any of the three languages; else None."""
    word = text.casefold()
    return True if word in _TRUE else False if word in _FALSE else None


def true_and_false() -> tuple[str, str]:
    """Return the answers of a true/false question whose file does not spell them out."""
    return _("True"), _("False")
