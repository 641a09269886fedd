"""Palabras desordenadas as single puzzles, in ten levels."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from core.errors import UserError
from core.games.scramble import _coach, dealing, wording
from core.i18n import LANGUAGES, Translator, language
from core.play.dice import Dice
from core.puzzles import (
    Answer,
    Block,
    Kind,
    Picture,
    Puzzle,
    Remark,
    Shown,
    Text,
    Tile,
    Tiles,
    Word,
)
from core.storage.store import Store
from core.words import lexicon
from core.words._anagrams import anagrams
from core.words._clues import clue as defining
from core.words.letters import key
from core.words.lists import Lists

_ = Translator("scramble")

_VERSION = 1
_PLENTY = 30
"""With no picture, words with an anagram are dealt only to bring a level up to this many."""


class _Level(NamedTuple):
    easiest: int
    hardest: int
    """The levels of its words."""
    shortest: int
    longest: int
    clue: str = ""


_LEVELS = {
    1: _Level(1, 2, 3, 4, "picture"),
    2: _Level(1, 2, 5, 5, "picture"),
    3: _Level(2, 3, 5, 6, "picture"),
    4: _Level(3, 4, 5, 6, "theme"),
    5: _Level(4, 5, 5, 6),
    6: _Level(5, 6, 6, 6),
    7: _Level(6, 7, 6, 7),
    8: _Level(7, 8, 7, 7),
    9: _Level(8, 9, 7, 8),
    10: _Level(9, 10, 8, 9),
}


class ScrambleKind(Kind):
    """`Puzzle.working` has the word as it is spelt, its picture, its themes and its anagrams.

    A word of a user's glossary also has its ``definition``, as a clue.
    """

    id = "scramble"
    own_option = "list"

    def __init__(
        self, own: Sequence[str] = (), definitions: Mapping[str, str] | None = None
    ) -> None:
        self._own, self._definitions = own, definitions or {}

    def with_own(self, store: Store, name: str) -> Kind:
        if not (words := Lists(store).words(name)):
            raise UserError(_("That word list has been deleted. Choose other words."))
        return ScrambleKind(words, Lists(store).definitions(name))

    def deal_own(self, dice: Dice, level: int) -> Iterator[Puzzle]:
        return (self._scramble(_listed(spelling, level), dice, level) for spelling in self._own)

    def count_own(self) -> int:
        return len(self._own)

    def title(self) -> str:
        return _("Scrambled Words")

    def about(self, level: int) -> str:
        least, most, clue = _LEVELS[level][2:]
        n = f"{least}–{most}" if least < most else str(least)
        if clue == "picture":
            return _("{n} letters, with a picture", n=n)
        if clue == "theme":
            return _("{n} letters, with their theme", n=n)
        if level == max(_LEVELS):
            return _("Rare words of {n} letters", n=n)
        return _("{n} letters, with no clue", n=n)

    def deal(self, dice: Dice, level: int, variant: str | None = None) -> Puzzle:
        if self._own:
            return self._scramble(_listed(dice.choice(self._own), level), dice, level)
        return self._scramble(dice.choice(_pool(language(), level)), dice, level)

    def _scramble(self, word: lexicon.Graded, dice: Dice, level: int) -> Puzzle:
        code, clue = language(), "" if self._own else _LEVELS[level].clue
        supplies = dealing.Supplies(lexicon.load(code, _VERSION))
        letters = dealing.shuffle(dice, word.key, supplies)
        listed = (key(each) for each in self._own if len(each) >= len(word.key))
        others = {each for each in listed if sorted(each) == sorted(word.key)} - {word.key}
        working = {
            "word": word.word,
            "clue": clue,
            "picture": word.picture if clue == "picture" else "",
            "themes": list(word.themes),
            "anagrams": sorted({*anagrams(word.key, code, _VERSION), *others}),
        }
        if said := defining(word.word, self._definitions.get(word.word, "")):
            working["definition"] = said
        return Puzzle(self.id, level, letters, word.key, {"language": code}, working)

    def show(self, puzzle: Puzzle) -> Shown:
        return Shown((*_clues(puzzle), Tiles(tuple(map(Tile, puzzle.clues)))), Word(puzzle.clues))

    def reveal(self, puzzle: Puzzle) -> tuple[Block, ...]:
        """The tiles stay where they were, as the steps light them, and each gets its place."""
        places = _coach.tiles_of(puzzle.answer, puzzle.clues)
        captions = [str(places.index(tile) + 1) for tile in range(len(places))]
        return (*_clues(puzzle), Tiles(tuple(map(Tile, puzzle.clues, captions))))

    def right_answer(self, puzzle: Puzzle) -> Answer:
        """The word with its accents, as it is to be learnt."""
        return puzzle.working["word"].upper()

    def check(self, puzzle: Puzzle, answer: Answer) -> bool:
        return key(answer) in (puzzle.answer, *puzzle.working["anagrams"])

    def hints(self, puzzle: Puzzle) -> Sequence[Remark]:
        return _coach.hints(_riddle(puzzle))

    def explain(self, puzzle: Puzzle) -> Sequence[Remark]:
        return _coach.explain(_riddle(puzzle))

    def why_not(self, puzzle: Puzzle, wrong: Answer) -> Sequence[Remark]:
        return _coach.why_not(_riddle(puzzle), key(wrong))

    def identity(self, puzzle: Puzzle) -> str:
        """The same letters in another order are a repeat, even for another word."""
        return f"{puzzle.terms['language']} {''.join(sorted(puzzle.clues))}"


def _listed(spelling: str, level: int) -> lexicon.Graded:
    return lexicon.Graded(spelling, key(spelling), level, (), "")


@cache
def _pool(code: str, level: int) -> list[lexicon.Graded]:
    asked = _LEVELS[level]
    fitting = [
        word
        for word in lexicon.load(code, _VERSION).graded
        if asked.easiest <= word.level <= asked.hardest
        and asked.shortest <= len(word.key) <= asked.longest
        and {"picture": word.picture, "theme": word.themes, "": True}[asked.clue]
    ]
    if asked.clue == "picture":  # which says what word is meant, whatever else the letters spell
        return fitting
    fitting.sort(key=lambda word: len(anagrams(word.key, code, _VERSION)))
    alone = sum(not anagrams(word.key, code, _VERSION) for word in fitting)
    return fitting[: max(alone, _PLENTY)]


def _clues(puzzle: Puzzle) -> list[Block]:
    working, code = puzzle.working, puzzle.terms["language"]
    blocks: list[Block] = [Text(_("Put the letters in order to make a word."))]
    if code != language():
        blocks.append(Text(_("Language of the word: {name}.", name=LANGUAGES[code])))
    clue = wording.clue(puzzle.answer, working["themes"])
    if said := working.get("definition"):
        blocks.append(Text(_("Clue: {clue}", clue=said)))
    elif working["picture"]:
        blocks.append(Picture(working["picture"], clue))
    elif working["clue"]:
        blocks.append(Text(clue))
    return blocks


def _riddle(puzzle: Puzzle) -> _coach.Riddle:
    working = puzzle.working
    return _coach.Riddle(
        working["word"],
        puzzle.clues,
        lexicon.load(puzzle.terms["language"], _VERSION),
        bool(working["picture"]),
        () if working["clue"] else tuple(working["themes"]),
        not working["clue"],
    )
