"""Printable sheets of series, with each one's rule in the answer key."""

from core.games.series import dealer, wording
from core.games.series.explanation import plain
from core.games.series.game import ADAPTIVE, SeriesGame
from core.games.series.series import COUNTING, LEVELS, SKIP_COUNTING, Kind
from core.i18n import Translator
from core.play.dice import Dice
from core.printing.worksheet import BLANK, Exercise, Worksheet

_ = Translator("series")

PER_SHEET = 10


def make_sheet(seed: int, sheet: int, level: int) -> Worksheet:
    """Return a sheet of one level, or with `ADAPTIVE` one that rises through all the levels."""
    dealt: list[Kind] = []
    for number in range(PER_SHEET):
        rising = LEVELS[number * len(LEVELS) // PER_SHEET]
        dice = Dice("series-sheet", seed, sheet, number)
        chosen = rising if level == ADAPTIVE else level
        dealt.append(dealer.deal(dice, chosen, dealt, version=SeriesGame.generator_version))
    if level in (COUNTING, SKIP_COUNTING):
        task = _("Write the missing number in the box.")
    else:
        task = _("Find the rule of each series and write the missing term in the box.")
    return Worksheet(
        task,
        tuple(map(_exercise, dealt)),
        _("From easiest to hardest") if level == ADAPTIVE else wording.level_name(level),
    )


def _exercise(series: Kind) -> Exercise:
    text = ",  ".join(BLANK if term is None else plain(term) for term in series.shown)
    return Exercise(text, (plain(series.answer),), series.explain().rule.replace("\n", " "))
