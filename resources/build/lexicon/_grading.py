"""The lines of ``posed.txt``, and what can be wrong in the levels, themes and pictures."""

from collections import Counter
from collections.abc import Iterator

from core.words.letters import key
from core.words.themes import THEMES
from resources.build.lexicon._screen import screen
from resources.build.lexicon.review import Review

LENGTHS = range(3, 13)
_LEVELS = range(1, 11)


def rows(posed: list[str], notes: Review) -> list[str]:
    """Return a line for each word: itself, its key, its level, its themes and its picture."""
    level = {word: number for number, words in notes.levels.items() for word in words}
    members = {theme: set(notes.themes.get(theme, ())) for theme in THEMES}
    lines = []
    for word in posed:
        themes = ",".join(theme for theme in THEMES if word in members[theme])
        lines.append(f"{word} {key(word)} {level[word]} {themes} {notes.pictures.get(word, '')}")
    return lines


def faults(language: str, notes: Review) -> Iterator[str]:
    """Yield a line for each kind of mistake in a review, with the words that have it."""
    levelled = [word for words in notes.levels.values() for word in words]
    keys, coarse = Counter(map(key, levelled)), set(map(key, notes.coarse))
    labelled = {word for words in notes.themes.values() for word in words} | set(notes.pictures)
    found = {
        "no such level": [str(level) for level in notes.levels if level not in _LEVELS],
        "no such theme": [theme for theme in notes.themes if theme not in THEMES],
        "a theme or a picture but no level": sorted(labelled.difference(levelled)),
        "the same tiles twice": [word for word in levelled if keys[key(word)] > 1],
        "too short or too long": [word for word in levelled if len(key(word)) not in LENGTHS],
        "rude": [w for w in levelled if key(w) in coarse or screen(language).bars(key(w))],
        "both levelled and excluded": sorted(notes.excluded.intersection(levelled)),
    }
    return (f"{fault}: {' '.join(words)}" for fault, words in found.items() if words)
