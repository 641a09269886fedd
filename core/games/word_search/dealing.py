"""From options and a seed to a puzzle: the same one on screen, on paper and in a terminal."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from core.errors import UserError
from core.games.word_search import wording
from core.games.word_search.game import DEAL_KEY, WordSearch
from core.games.word_search.generator import generate
from core.games.word_search.puzzle import Puzzle
from core.games.word_search.vocabulary import Vocabulary, dictionary, narrowed, own_words
from core.play import challenge
from core.play.dice import Dice
from core.progress import Progress
from core.words._clues import asked


def vocabulary_for(
    options: Mapping[str, Any],
    words: Sequence[str],
    version: int = 0,
    definitions: Mapping[str, str] | None = None,
) -> Vocabulary:
    """Return the user's `words`, or if there are none the dictionary's that the options ask for.

    The words' `definitions` are their clues if the options say so.
    """
    language = options["language"]
    if words:
        own = own_words(words, language, version)
        return replace(own, definitions=definitions) if definitions and asked(options) else own
    theme, difficulty = options.get("theme", ""), options.get("difficulty", 0)
    if not (theme or difficulty):
        return dictionary(language, version)
    longest = max(options["rows"], options["cols"])
    return narrowed(language, version, theme, difficulty, longest, options["count"])


def dice_for(seed: int) -> Dice:
    """Return the dice that a game with this seed deals its puzzle with."""
    return Dice(WordSearch.id, seed, DEAL_KEY)


def code_for(vocabulary: Vocabulary, options: Mapping[str, Any], seed: int) -> str | None:
    """Return the code of the puzzle that a seed deals; None if the words are a user's."""
    if vocabulary.own:
        return None
    return challenge.encode(WordSearch, seed, options, vocabulary.version)


def deal(
    vocabulary: Vocabulary, options: Mapping[str, Any], dice: Dice, progress: Progress | None = None
) -> Puzzle:
    """Make the puzzle for a game's options. Raises `UserError` if not one word fits."""
    rows, cols, count, directions = (options[k] for k in ("rows", "cols", "count", "directions"))
    puzzle = generate(vocabulary, rows, cols, dice, count, directions, progress)
    if not puzzle.words:
        advice = [wording.TOO_NARROW()] if vocabulary.narrowed else []
        raise UserError(" ".join([wording.nothing_fits(puzzle), *advice]))
    return puzzle
