"""Each badge's picture and words. `core.storage.badges` decides who has it."""

from typing import NamedTuple

from core.i18n import Phrase, Translator

_ = Translator("ending")


class Badge(NamedTuple):
    picture: str
    title: Phrase
    how: Phrase


BADGES = {
    "code-breaker": Badge(
        "key",
        _.later("Code breaker"),
        _.later("In Picas y Fijas, find 4 digits or more within 7 attempts."),
    ),
    "bullseye": Badge(
        "bullseye",
        _.later("Bullseye"),
        _.later("In The Two Numbers, play 5 rounds or more and get them all right."),
    ),
    "millionaire": Badge(
        "crown", _.later("The million"), _.later("In Millionaire, climb to the top of the ladder.")
    ),
    "word-wizard": Badge(
        "magic-wand",
        _.later("Word magic"),
        _.later("In Scrambled Words, score 500 points with the letters shown."),
    ),
    "eagle-eye": Badge(
        "magnifying-glass-tilted-left",
        _.later("Eagle eye"),
        _.later("Find 12 words in one Word Search."),
    ),
    "pattern-spotter": Badge(
        "telescope",
        _.later("Pattern spotter"),
        _.later("Score 200 points in one game of Number Series."),
    ),
    "machine-beater": Badge(
        "robot",
        _.later("Checkmate, machine"),
        _.later("Beat the computer at Picas y Fijas or Connect Four."),
    ),
    "champion": Badge(
        "trophy",
        _.later("Top of the podium"),
        _.later("Come first in a match, with 3 points or more."),
    ),
    "high-five": Badge("star", _.later("High five"), _.later("Get all of a daily five right.")),
    "seven-days": Badge(
        "spiral-calendar",
        _.later("Seven days"),
        _.later("Finish the daily five on any 7 days, hints and misses included."),
    ),
    "ten-in-a-row": Badge(
        "rocket",
        _.later("Ten in a row"),
        _.later("Get 10 puzzles right in a row, in practice, dailies or matches."),
    ),
    "all-rounder": Badge(
        "rainbow",
        _.later("All-rounder"),
        _.later("Solve a puzzle of level 3 or more in each of the five kinds."),
    ),
}
