"""What rises with the level in series, the scramble and the quiz. It counts, and times nothing."""

from statistics import mean, median

from core import i18n
from core.play.dice import Dice
from core.puzzles import LEVELS, find_kind
from core.words import lexicon
from tests.core.games.millionaire.playing import BANDS
from tests.core.games.series.effort import of_level

PUZZLES = 500


def dealt(kind, level):
    dice = Dice(kind, level)
    return [find_kind(kind).deal(dice, level) for _ in range(PUZZLES)]


def scramble(level):
    """Return the mean length, level and rank of the words, over the three languages."""
    posed = []
    for language in i18n.LANGUAGES:
        i18n.set_language(language)
        graded = enumerate(lexicon.load(language, 1).graded, 1)
        known = {word.key: (len(word.key), word.level, rank) for rank, word in graded}
        posed += [known[puzzle.answer] for puzzle in dealt("scramble", level)]
    letters, levels, ranks = zip(*posed, strict=True)
    return f"{mean(letters):.1f}", f"{mean(levels):.1f}", f"{median(ranks):,.0f}"


def quiz(level):
    cards = [puzzle.working["card"] for puzzle in dealt("millionaire", level)]
    (ages,) = {ages for ages in BANDS for card in cards if card["key"] in dict(BANDS[ages])}
    return ages, f"{mean(card['versions']['es']['level'] for card in cards):.1f}"


def main():
    names = ("Level", "Series: digits of working", "Scramble: letters", "Scramble: word's level")
    names += ("Scramble: rank by frequency", "Quiz: age band", "Quiz: rung")
    columns = [(str(n), f"{of_level(n, PUZZLES):.0f}", *scramble(n), *quiz(n)) for n in LEVELS]
    head, *rows = zip(names, *columns, strict=True)
    for cells in (head, ("---", *["--:"] * len(LEVELS)), *rows):
        print(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
