"""Which words come, in what order, and how their letters are shuffled."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from core.errors import UserError
from core.i18n import Translator
from core.play.dice import Dice
from core.words import _choosing
from core.words._clues import clue
from core.words._obscene import holds_anything_rude, holds_obscenity
from core.words.letters import key
from core.words.lexicon import Graded, Lexicon

_ = Translator("scramble")

LEVELS = {"mixed": range(4, 11), "short": range(4, 6), "medium": range(6, 8), "long": range(8, 13)}
"""The lengths of the dictionary's words at each level."""

# With a user's list the outer levels are open-ended, so that every word belongs to one.
_OWN_LEVELS = {**LEVELS, "mixed": range(100), "short": range(6), "long": range(8, 100)}
_DECK = 100
_LOOKED_AT = 4 * _DECK
_WARM_UP_ENDS = 8
_SHUFFLES = 50
_PLENTY, _LEAST = 40, 10
"""Words of a theme and difficulty: for the longest game of two, and for a short one."""
_SHORTEST = 3


class Supplies:
    """The dictionary, and a user's words if those are posed instead."""

    def __init__(
        self,
        lexicon: Lexicon,
        own: Sequence[str] | None = None,
        definitions: Mapping[str, str] | None = None,
    ) -> None:
        self.lexicon = lexicon
        self._own = own
        self._definitions = definitions or {}

    def clues(self, words: Sequence[str]) -> dict[str, str]:
        """Return the clues of those of a user's words that have a definition."""
        defined = self._definitions
        return {word: clue(word, defined[word]) for word in words if word in defined}

    def pool(self, level: str, theme: str = "", difficulty: int = 0) -> list[str]:
        """Return the words that can be posed. `level` is their length, and one of `LEVELS`."""
        if self._own is not None:
            lengths = _OWN_LEVELS[level]
            return [word for tiles, word in self._own_by_key.items() if len(tiles) in lengths]
        if theme or difficulty:
            return [word.word for word in self._graded(level, theme, difficulty)]
        pairs = zip(self.lexicon.posed_keys, self.lexicon.posed, strict=True)
        return [word for tiles, word in pairs if len(tiles) in LEVELS[level]]

    def opening_pool(self, level: str, theme: str = "", difficulty: int = 0) -> list[str]:
        """Like `pool`, for a new game: raises `UserError` if there is nothing to pose."""
        if pool := self.pool(level, theme, difficulty):
            return pool
        if self._own is None:
            raise UserError(
                _(
                    "There is no word of that length for this theme and difficulty. Choose mixed "
                    "lengths, another theme or a higher difficulty."
                )
            )
        if self._own:
            raise UserError(_("The list has no words of that length. Choose mixed lengths."))
        raise UserError(_("That word list has been deleted. Choose other words."))

    def knows(self, tiles: str) -> bool:
        """Whether a key is a word of the user's list or of the dictionary."""
        return tiles in self._own_by_key or self.lexicon.accepts(tiles)

    def is_obscene(self, tiles: str) -> bool:
        """Whether a key has an obscenity within it, and is no word that `knows` clears."""
        return holds_obscenity(tiles, self.lexicon.language) and not self.knows(tiles)

    def entry(self, word: str) -> Graded | None:
        """Return the level, themes and picture of a word that the dictionary poses."""
        graded = self.lexicon.graded if self._own is None else ()
        return next((each for each in graded if each.word == word), None)

    def _graded(self, level: str, theme: str, difficulty: int) -> list[Graded]:
        lengths, words = LEVELS[level], self.lexicon.graded
        if difficulty in _choosing.PICTURED:
            words = tuple(word for word in words if word.picture)
            if _SHORTEST + 1 in lengths:
                lengths = range(_SHORTEST, lengths.stop)
        fitting = (word for word in words if len(word.key) in lengths)
        return _choosing.choose(fitting, theme, difficulty, _PLENTY, _LEAST)

    def _faults(self, order: str) -> tuple[bool, bool]:
        """Whether a shuffle has an obscenity within it, and whether it is a word."""
        # Version 0 looks for less, so that its codes change as little as they can.
        holds = holds_anything_rude if self.lexicon.graded else holds_obscenity
        rude = holds(order, self.lexicon.language)
        return rude, order in self._own_by_key or self.lexicon.lists(order)

    @cached_property
    def _own_by_key(self) -> dict[str, str]:
        return {key(word): word for word in self._own or ()}


def deck(dice: Dice, pool: Sequence[str], warm_up: bool) -> list[str]:
    """Return the next words to pose, up to a hundred.

    They come in pairs of the same length, so that two players have the same points to win. With
    `warm_up`, the first pairs grow a letter at a time.
    """
    pairs: list[tuple[int, list[str]]] = []
    single: dict[int, str] = {}
    for word in dice.sample(pool, min(len(pool), _LOOKED_AT)):
        length = len(key(word))
        if length in single:
            pairs.append((length, [single.pop(length), word]))
        else:
            single[length] = word
    if warm_up:
        first = dict(reversed(pairs))
        opening = sorted(pair for pair in first.items() if pair[0] <= _WARM_UP_ENDS)
        pairs = opening + [pair for pair in pairs if pair not in opening]
    words = [word for _length, pair in pairs for word in pair]
    return (words + [single[length] for length in sorted(single)])[:_DECK]


def shuffle(dice: Dice, tiles: str, supplies: Supplies) -> str:
    """Return the tiles in another order: never the right one.

    As far as the letters allow, it spells nothing obscene and no other word, is not the word
    backwards, and leaves fewer than half of the letters where they belong.
    """
    best, least = tiles[1:] + tiles[0], None
    for _attempt in range(_SHUFFLES):
        order = "".join(dice.shuffled(tiles))
        if order == tiles:
            continue
        faults = (
            *supplies._faults(order),
            order == tiles[::-1] or 2 * sum(map(str.__eq__, order, tiles)) >= len(tiles),
        )
        if not any(faults):
            return order
        if least is None or faults < least:
            best, least = order, faults
    return best
