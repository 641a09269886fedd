"""The theme and the difficulty by which both word games choose their words."""

from collections.abc import Iterable

from core.play.options import Option
from core.words.lexicon import Graded
from core.words.themes import THEMES

DIFFICULTIES = range(1, 11)
PICTURED = range(1, 4)
"""The difficulties of children who are learning to read: with pictures and three-letter words."""

THEME = Option("theme", "", ("", *THEMES))  # empty for any word
DIFFICULTY = Option("difficulty", 0, (0, *DIFFICULTIES))  # 0 for words of every level

_V1_THEMES = (
    "animals food school body home sport nature clothes transport jobs family music town weather "
    "sea toys farm space"
)
V1_OPTIONS = (Option("difficulty", 0, range(11)), Option("theme", "", ("", *_V1_THEMES.split())))
"""Both options as the codes of generator version 1 hold them. Frozen."""

_LEVELS_BELOW, _LEVELS_ABOVE = 3, 2


def choose(
    words: Iterable[Graded], theme: str, difficulty: int, plenty: int, least: int
) -> list[Graded]:
    """Return a theme's words of the difficulty's level and the three below it.

    Easier levels are added until there are `plenty`. Up to two harder ones are added only while
    there are fewer than `least`, which a small theme needs at the first levels.
    """
    themed = [word for word in words if not theme or theme in word.themes]
    if not difficulty:
        return themed
    easiest, hardest = difficulty - _LEVELS_BELOW, difficulty

    def chosen() -> list[Graded]:
        return [word for word in themed if easiest <= word.level <= hardest]

    while len(chosen()) < plenty and easiest > DIFFICULTIES[0]:
        easiest -= 1
    while len(chosen()) < least and hardest < difficulty + _LEVELS_ABOVE:
        hardest += 1
    return chosen()
