"""What Sopa de letras says, on screen, on paper and in a terminal."""

from collections.abc import Mapping, Sequence
from typing import Any

from core import formats, i18n
from core.games.word_search.game import Refused
from core.games.word_search.puzzle import Placement, Puzzle, Why
from core.i18n import Translator
from core.play.game import Refusal
from core.words._obscene import holds_obscenity
from core.words.letters import key
from core.words.themes import THEMES

_ = Translator("word-search")

TITLE = _.later("Word Search")
TOO_NARROW = _.later("Choose a larger grid, another theme or another difficulty.")

_MOST_NAMED = 40
_WHY = {
    Why.TOO_LONG: _.later("Too long for the grid: {words}."),
    Why.INSIDE_OTHERS: _.later("Left out because other words of the list spell them: {words}."),
    Why.NO_ROOM: _.later("No room was found for: {words}."),
}
_HEADINGS = {
    (0, 1): _.later("to the right"),
    (0, -1): _.later("to the left"),
    (1, 0): _.later("downwards"),
    (-1, 0): _.later("upwards"),
    (1, 1): _.later("down and to the right"),
    (1, -1): _.later("down and to the left"),
    (-1, 1): _.later("up and to the right"),
    (-1, -1): _.later("up and to the left"),
}
_DIRECTIONS = {
    2: _.later("Look across and down."),
    4: _.later("Look across, down and diagonally, never backwards."),
    8: _.later("Look across, down and diagonally, forwards and backwards."),
}


def instructions(puzzle: Puzzle, directions: int) -> str:
    """Say how many words there are and which ways they run."""
    count = len(puzzle.words)
    task = _.plural(
        "{count} word is hidden.", "{count} words are hidden.", count, count=formats.number(count)
    )
    return f"{task} {directions_note(directions)}"


def subject(options: Mapping[str, Any]) -> str:
    """Name the theme and the difficulty of the words, if any were chosen."""
    theme, difficulty = options.get("theme"), options.get("difficulty")
    parts = [_("Theme: {theme}.", theme=THEMES[theme]())] if theme else []
    parts += [_("Difficulty {n} of 10.", n=difficulty)] if difficulty else []
    return " ".join(parts)


def directions_note(directions: int) -> str:
    """Say which ways the words run."""
    return _DIRECTIONS[directions]()


def listed(puzzle: Puzzle, number: int) -> str:
    """Return what the list shows of a hidden word: its clue with its length, or else the word."""
    word, clue = puzzle.words[number], puzzle.clue(number)
    lengths = ", ".join(str(len(tiles)) for part in word.word.split() if (tiles := key(part)))
    return f"{clue} ({lengths})" if clue else word.word.upper()


def whereabouts(word: Placement) -> str:
    """Say where a word is, counting rows and columns from 1."""
    return _(
        "{word}: row {row}, column {col}, {heading}.",
        word=word.word.upper(),
        row=word.row + 1,
        col=word.col + 1,
        heading=_HEADINGS[word.d_row, word.d_col](),
    )


def hint(word: Placement, level: int) -> str:
    """Say what the first or the second hint shows of a word."""
    if level > 1:
        return whereabouts(word)
    return _(
        "{word} starts at row {row}, column {col}.",
        word=word.word.upper(),
        row=word.row + 1,
        col=word.col + 1,
    )


def hint_for(puzzle: Puzzle, number: int, level: int) -> str:
    """Like `hint`, but a word with a clue goes by its number, so that it is not given away."""
    word = puzzle.words[number]
    if not puzzle.clue(number):
        return hint(word, level)
    where = {"n": number + 1, "row": word.row + 1, "col": word.col + 1}
    if level > 1:
        heading = _HEADINGS[word.d_row, word.d_col]()
        return _("Word {n}: row {row}, column {col}, {heading}.", heading=heading, **where)
    return _("Word {n} starts at row {row}, column {col}.", **where)


def shortfall(puzzles: Sequence[Puzzle], count: int, narrowed: bool = False) -> list[str]:
    """Return sentences that name the words left out of any of `puzzles`, with the reasons.

    With `narrowed`, the words were those of a theme or a difficulty, which may have run out.
    """
    fewest = min(len(puzzle.words) for puzzle in puzzles)
    lines = []
    if fewest < count:
        numbers = {"placed": formats.number(fewest), "count": formats.number(count)}
        lines.append(_("Words hidden: {placed} of the {count} asked for.", **numbers))
        if narrowed and not any(puzzle.unplaced for puzzle in puzzles):
            lines.append(_("No other word of this theme and difficulty fits."))
    unplaced = dict.fromkeys(pair for puzzle in puzzles for pair in puzzle.unplaced)
    for why, sentence in _WHY.items():
        if words := [word for word, reason in unplaced if reason is why]:
            named = ", ".join(words[:_MOST_NAMED])
            if len(words) > _MOST_NAMED:
                more = formats.number(len(words) - _MOST_NAMED)
                named = _("{words} and {n} more", words=named, n=more)
            lines.append(sentence(words=named))
    if lines and len(puzzles) > 1:
        lines.insert(0, _("At least one sheet is short of words."))
    return lines


def nothing_fits(puzzle: Puzzle) -> str:
    """Explain a puzzle with no words."""
    cause = _("No word fits in {rows} × {cols} cells.", rows=puzzle.rows, cols=puzzle.cols)
    return " ".join([cause, *shortfall([puzzle], 0)])


def code_note(code: str | None) -> str:
    """Say how to get the same puzzle again, if it has a challenge code."""
    return _("Challenge code: {code}", code=code) if code else ""


def refusal(refused: Refusal, language: str = "") -> str:
    """Explain a refused move. `language` is that of the words, if not the interface's."""
    match refused.reason:
        case Refused.OUTSIDE:
            return _("That is outside the puzzle.")
        case Refused.NOT_A_LINE:
            return _("A word lies in a straight line: a row, a column or a diagonal.")
        case Refused.NOT_LISTED:
            letters = refused.details["letters"]
            # A part of an innocent word can be a rude one, and so can the word backwards.
            if holds_obscenity(letters, language or i18n.language()):
                return _("Those letters are not on the list.")
            return _("{letters} is not on the list.", letters=letters)
        case Refused.ALREADY_FOUND:
            return _("{word} has already been found.", word=refused.details["word"].upper())
        case Refused.NO_MORE_HINTS:
            return _("There is no further hint: follow the arrow from the ringed letter.")
        case Refused.ALONE:
            return _("There is nobody to pass the turn to.")
        case Refused.TIME_LEFT:
            return _("There is still time.")
    return _("The game is over.")
