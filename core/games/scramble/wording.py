"""The sentences of Palabras desordenadas that the window and the terminal share."""

from collections.abc import Sequence

from core import formats
from core.games.scramble import tips
from core.games.scramble.model import Event, Outcome, Refused, Round, Scramble
from core.i18n import Translator
from core.play.game import Refusal
from core.words.letters import key
from core.words.lexicon import Lexicon
from core.words.themes import THEMES

_ = Translator("scramble")

SAY_IT = _.later("Say slowly what is in the picture. Which letter makes its first sound?")

_MOST_ANAGRAMS = 4


def points(n: int) -> str:
    return _.plural("{n} point", "{n} points", n, n=formats.number(n))


def capitals(played: Round) -> str:
    """Return a round's word as messages show it: in capitals, with its accents."""
    return played.word.upper()


def outcome(result: Outcome) -> str:
    """Say what a move did."""
    played, n = result.round, formats.number(abs(result.points))
    word = capitals(played)
    match result.event:
        case Event.SOLVED:
            return _("Yes, it is {word}! You earn {n} points.", word=word, n=n)
        case Event.OTHER_WORD:
            return _(
                "Well spotted! {word} is a word too, and earns {n} points. The secret one is "
                "different: keep going.",
                word=played.others[-1],
                n=n,
            )
        case Event.REVEALED:
            place = played.revealed[-1]
            return _(
                "Letter number {place} is {letter}. That cost {n} points.",
                place=place + 1,
                letter=played.tiles[place],
                n=n,
            )
        case Event.ALL_REVEALED:
            return _("That was the last letter, for {n} points: it was {word}.", word=word, n=n)
        case Event.PASSED | Event.ENDED:
            return _("The word was {word}.", word=word)


def refusal(refused: Refusal) -> str:
    """Say why an answer earns nothing."""
    details = refused.details
    match refused.reason:
        case Refused.NOT_LETTERS:
            return _("“{character}” is not a letter of this game.", **details)
        case Refused.NOT_SHOWN:
            return _("There is no {letter} among these letters.", **details)
        case Refused.TOO_MANY:
            return _.plural(
                "{letter} appears only once among these letters.",
                "{letter} appears only {n} times among these letters.",
                details["count"],
                letter=details["letter"],
            )
        case Refused.LETTERS_LEFT:
            left = " ".join(details["letters"])
            return _("Use all the letters. Still to place: {letters}.", letters=left)
        case Refused.REPEATED:
            return _("{word} has already earned its points.", **details)
        case Refused.UNKNOWN:
            # Never quoted, so that an obscenity gets the same answer as any other miss.
            return _("That word is not in the list. Trying costs nothing.")
    return _("The game is over.")


def tip(played: Round, lexicon: Lexicon) -> str:
    """Return something to learn from a finished word; empty if it has nothing to teach."""
    if others := tips.anagrams(played.tiles, lexicon)[:_MOST_ANAGRAMS]:
        words = ", ".join(word.upper() for word in others)
        return _("The letters of {word} also spell: {words}.", word=capitals(played), words=words)
    chunk = tips.telling_chunk(played.word, lexicon)
    if chunk is None:
        return ""
    values = {
        "chunk": chunk.letters,
        "word": capitals(played),
        "n": formats.number(chunk.words),
        "before": formats.number(chunk.orders_before),
        "after": formats.number(chunk.orders_after),
    }
    match chunk.place:
        case tips.Place.ENDING:
            return _(
                "{n} common words end in -{chunk}. Set those letters aside, and the {before} ways "
                "to order the letters of {word} drop to {after}.",
                **values,
            )
        case tips.Place.BEGINNING:
            return _(
                "{n} common words begin with {chunk}-. Set those letters aside, and the {before} "
                "ways to order the letters of {word} drop to {after}.",
                **values,
            )
        case tips.Place.ANYWHERE:
            return _(
                "{n} common words contain {chunk}. Treat it as one tile, and the {before} ways to "
                "order the letters of {word} drop to {after}.",
                **values,
            )


def theme_of(tiles: str, themes: Sequence[str]) -> str:
    """Return the title of the first of a word's themes that does not give it away, if any."""
    titles = (THEMES[theme]() for theme in themes if theme in THEMES)
    return next((title for title in titles if tiles not in key(title)), "")


def clue(tiles: str, themes: Sequence[str]) -> str:
    """Return what stands for a word's picture in a terminal and for a screen reader."""
    if theme := theme_of(tiles, themes):
        return _("Theme: {theme}.", theme=theme)
    return _("It begins with {letter}.", letter=tiles[0])


def progress(game: Scramble) -> str:
    """Say which of a player's words is in play."""
    n, total = len(game.rounds_of(game.turn)), game.words_each
    return _("Word {n} of {total}", n=n, total=total) if total else _("Word {n}", n=n)


def ran_out(game: Scramble) -> str:
    """Say that a game ended for want of words; empty if it did not."""
    agreed = game.setup.options["rounds"] * game.seats
    if game.round.ending in (None, Event.ENDED) or len(game.rounds) == agreed:
        return ""
    return _("There are no more words for these options.")


def statistics(game: Scramble, seat: int) -> list[tuple[str, str]]:
    """Return a player's figures for the end of the game, each with its label."""
    rounds = [played for played in game.rounds_of(seat) if played.ending is not Event.ENDED]
    solved = [played for played in rounds if played.ending is Event.SOLVED]
    others = sum(len(played.others) for played in game.rounds_of(seat))
    reveals = sum(len(played.revealed) for played in game.rounds_of(seat))
    longest = max(solved, key=lambda played: len(played.tiles), default=None)
    times = [played.time_ms for played in solved]
    return [
        (_("Words solved"), _("{n} of {total}", n=len(solved), total=len(rounds))),
        (_("Other words found"), formats.number(others)),
        (_("Letters revealed"), formats.number(reveals)),
        (_("Longest word solved"), capitals(longest) if longest else "—"),
        (_("Average time to solve"), formats.seconds(sum(times) / len(times)) if times else "—"),
    ]
