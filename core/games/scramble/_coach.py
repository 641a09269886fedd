"""The hints and the explanation of one scrambled word. Each names a habit that works on others."""

import re
from dataclasses import dataclass

from core import formats
from core.games.scramble import tips, wording
from core.games.scramble.tips import Chunk, Place
from core.i18n import Translator
from core.puzzles import Remark
from core.words._obscene import holds_anything_rude, holds_obscenity, shunned
from core.words.letters import key
from core.words.lexicon import Lexicon

_ = Translator("scramble")

_VOWELS = "AEIOU"
_FIRST_SYLLABLE = re.compile(
    # Two letters at least, then a consonant that cannot go with the next one: TAC-TICA, MA-DRE.
    r"(?:[AEIOU][^AEIOUY](?=[AEIOUY])|[^AEIOU]*?)[AEIOUY]+"
    r"(?:(?![BCDFGPT]R|[BCFGP]L|[CPST]H|LL|RR)[^AEIOUY](?=[^AEIOUY]))?"
)
_LEFT_TO_FIND = 2
"""The hints stop short of this many letters."""
_MOST_ANAGRAMS = 4


@dataclass(frozen=True)
class Riddle:
    word: str
    """As it is spelt."""
    shown: str
    lexicon: Lexicon
    pictured: bool
    untold_themes: tuple[str, ...]
    counts_orders: bool
    """Whether the player is old enough to follow in how many ways letters can be ordered."""

    @property
    def tiles(self) -> str:
        return key(self.word)

    def lit(self, places: range) -> tuple[int, ...]:
        """Return the tiles that go in these places of the word."""
        tiles = tiles_of(self.tiles, self.shown)
        return tuple(tiles[place] for place in places)


def tiles_of(word: str, shown: str) -> list[int]:
    """Return which of the tiles shown goes in each place of the word."""
    taken: list[int] = []
    for letter in word:
        taken.append(next(i for i, tile in enumerate(shown) if tile == letter and i not in taken))
    return taken


def hints(riddle: Riddle) -> list[Remark]:
    tiles = riddle.tiles
    known: set[int] = set()
    remarks = [Remark(wording.SAY_IT()) if riddle.pictured else _vowels(riddle)]
    if theme := wording.theme_of(tiles, riddle.untold_themes):
        text = _("Theme: {theme}. Think of its words, and try each on the letters.", theme=theme)
        remarks.append(Remark(text))
    if chunk := _chunk(riddle):
        remarks.append(_about(riddle, chunk))
        if chunk.place is not Place.ANYWHERE:
            known.update(_places(riddle, chunk))
    for place in [place for place in range(len(tiles)) if place not in known][:-_LEFT_TO_FIND]:
        known.add(place)
        pattern = " ".join(letter if at in known else "_" for at, letter in enumerate(tiles))
        remarks.append(Remark(_next_letter(riddle, place), pattern, riddle.lit(range(place + 1))))
    return remarks


def explain(riddle: Riddle) -> list[Remark]:
    tiles, word = riddle.tiles, riddle.word.upper()
    if riddle.pictured:
        steps = [
            Remark(_("The picture shows: {word}.", word=word)),
            Remark(
                _(
                    "Say it slowly, and take its letters one by one. {letter} comes first.",
                    letter=tiles[0],
                ),
                " ".join(tiles),
                riddle.lit(range(1)),
            ),
        ]
    elif chunk := _chunk(riddle):
        places = _places(riddle, chunk)
        parts = (tiles[: places.start], key(chunk.letters), tiles[places.stop :])
        text = _("Make syllables of the other letters, and join them on: {word}.", word=word)
        rest = riddle.lit(range(places.start)) + riddle.lit(range(places.stop, len(tiles)))
        steps = [_about(riddle, chunk), Remark(text, _joined(riddle, *parts), rest)]
    else:
        start = _beginning(riddle)
        text = _(
            "Try beginnings that sound like a word. {start}- leads to {word}.",
            start=start,
            word=word,
        )
        joined = _joined(riddle, start, tiles.removeprefix(start))
        steps = [_vowels(riddle), Remark(text, joined, riddle.lit(range(len(start))))]
    if others := tips.anagrams(tiles, riddle.lexicon)[:_MOST_ANAGRAMS]:
        words = ", ".join(other.upper() for other in others)
        steps.append(
            Remark(_("The letters of {word} also spell: {words}.", word=word, words=words))
        )
    return steps


def why_not(riddle: Riddle, wrong: str) -> list[Remark]:
    """Say how far a wrong answer was right. It is not quoted, as it may be an obscenity."""
    said = _("That word is not in the list.")
    right = max(n for n in range(len(wrong) + 1) if riddle.tiles.startswith(wrong[:n]))
    if right:
        said += " " + _.plural(
            "Your first letter was right.", "Your first {n} letters were right.", right
        )
    return [Remark(said, lit=riddle.lit(range(right)))]


def _beginning(riddle: Riddle) -> str:
    """Return a word's first syllable; two letters if it has no other, or that is rude like PIS."""
    tiles = riddle.tiles
    start = found[0] if (found := _FIRST_SYLLABLE.match(tiles)) else tiles
    goes_on = len(start) > 1 and not set(tiles.removeprefix(start)).isdisjoint(_VOWELS + "Y")
    rude = holds_anything_rude(start, riddle.lexicon.language)
    return start if goes_on and not rude else tiles[:2]


def _joined(riddle: Riddle, *parts: str) -> str:
    """Show a word in parts, unless that would bring out a rude one, as in DIS + PUTA."""
    language = riddle.lexicon.language
    if holds_obscenity(riddle.tiles, language) or not shunned(language).isdisjoint(parts):
        return ""
    return " + ".join(filter(None, parts))


def _vowels(riddle: Riddle) -> Remark:
    shown = riddle.shown
    # In an English word such as RHYTHM or PONY, the Y does a vowel's work.
    y_sounds = riddle.lexicon.language == "en" and re.search("[^AEIOU]Y", riddle.tiles)
    vowels = _VOWELS + "Y" if y_sounds or set(shown).isdisjoint(_VOWELS) else _VOWELS
    lit = tuple(index for index, letter in enumerate(shown) if letter in vowels)
    text = _("Every syllable needs a vowel. Put each consonant beside one, and say it aloud.")
    return Remark(text, " ".join(shown[index] for index in lit), lit)


def _chunk(riddle: Riddle) -> Chunk | None:
    """A child with a picture goes by sound, not by counting orders."""
    return None if riddle.pictured else tips.telling_chunk(riddle.word, riddle.lexicon)


def _places(riddle: Riddle, chunk: Chunk) -> range:
    letters, tiles = key(chunk.letters), riddle.tiles
    start = tiles.rindex(letters) if chunk.place is Place.ENDING else tiles.index(letters)
    return range(start, start + len(letters))


def _about(riddle: Riddle, chunk: Chunk) -> Remark:
    values = {"chunk": chunk.letters, "n": formats.number(chunk.words)}
    match chunk.place:
        case Place.ENDING:
            text = _(
                "Look for an ending: {n} common words end in -{chunk}, and so does this one.",
                **values,
            )
        case Place.BEGINNING:
            text = _(
                "Look for a beginning: {n} common words begin with {chunk}-, and so does this one.",
                **values,
            )
        case Place.ANYWHERE:
            text = _(
                "Look for letters that go together: {n} common words contain {chunk}, and so "
                "does this one.",
                **values,
            )
    gain = _(
        "With those as one piece, the {before} ways to order the letters drop to {after}.",
        before=formats.number(chunk.orders_before),
        after=formats.number(chunk.orders_after),
    )
    said = f"{text} {gain}" if riddle.counts_orders else text
    return Remark(said, lit=riddle.lit(_places(riddle, chunk)))


def _next_letter(riddle: Riddle, place: int) -> str:
    letter = riddle.tiles[place]
    if not place:
        return _("It begins with {letter}. Which letters can follow it?", letter=letter)
    return _("Next comes {letter}. Say aloud what you have so far.", letter=letter)
