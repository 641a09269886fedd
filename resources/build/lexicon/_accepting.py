"""Gathers the words to accept, class by class, and the forms of the rude ones."""

import re

from core.words.letters import key
from resources.build.lexicon import _forms, sources
from resources.build.lexicon._screen import screen
from resources.build.lexicon.review import Review

# Every form of this many of the commonest stems is accepted, whether or not anyone has written it.
_FULLY_INFLECTED = 30_000
# Any word of these levels takes a diminutive; an abstract one, such as democracia, seldom does.
_CHILDS_LEVELS = range(1, 6)
# This many words are tried with each suffix. A short result is more often a name: Luzón, Dijon.
_RESIZED, _SHORTEST_RESIZED = 20_000, 6
# Spanish coins words with these faster than its dictionary lists them.
_COINED = re.compile(
    "(anti|auto|bio|ciber|co|contra|des|eco|ex|extra|hiper|inter|micro|mini|multi|neo|pos|pre|re"
    "|semi|sobre|sub|super|tele|ultra|vice|video).{5,}"
    "|.{4,}(mente|ismo|ista|idad|ción|izar|miento|ble|logía|lógico|ólogo)"
)
_UNSTRESSED = str.maketrans("áàéèíóòú", "aaeeioou")
_PRONOUNS = re.compile("(?:me|te|se|nos)(?:l[aeo]s?)?$|l[aeo]s?$")


def stems_of(language: str) -> dict[str, set[str]]:
    """Return each stem of the Hunspell dictionary with its forms."""
    stems: dict[str, set[str]] = {}
    for stem, forms in sources.inflections(language):
        stems.setdefault(stem, set()).update(forms)
    return stems


def gather(
    language: str, stems: dict[str, set[str]], ranked: list[str], posed: list[str], notes: Review
) -> set[str]:
    """Return the spellings to accept.

    All that Hunspell accepts would be millions of forms. These are its stems, the forms that people
    write, every form of a common stem, every form that is an anagram of a word to pose, and what
    the review and the regular morphology add.
    """
    common = {*ranked[:_FULLY_INFLECTED], *posed, *notes.added, *notes.verbs}
    racks = {"".join(sorted(key(word))) for word in posed}
    candidates = {*ranked, *stems, *posed}
    for stem, forms in stems.items():
        candidates.update(f for f in forms if stem in common or "".join(sorted(key(f))) in racks)
    words = sources.well_spelt(language, candidates, regional=True) | sources.plain_list(language)

    nouns = {*notes.added, *(w for one in notes.adjectives for w in _forms.genders(language, one))}
    words.update(nouns, notes.accepted, *(_forms.conjugation(language, v) for v in notes.verbs))
    # Hunspell has no plural for some of the nouns in the themes.
    nouns |= {word for members in notes.themes.values() for word in members} & words - set(stems)
    words |= _forms.plurals(language, (word for word in nouns if len(stems.get(word, ())) < 2))
    if language == "es":
        words |= _spanish_gaps(ranked, words)
    if language != "en":
        words |= _resized(language, stems, nouns, ranked, notes)
    return words


def rude_forms(language: str, stems: dict[str, set[str]], ranked: list[str]) -> set[str]:
    """Return the keys of the irregular and regional forms of rude words, and of no decent one."""
    bars = screen(language).bars
    rude = {key(word) for word in ranked if bars(key(sources.lemma(language, word)))}
    decent: set[str] = set()
    for stem, forms in stems.items():
        (rude if bars(key(stem)) else decent).update(map(key, forms))
    return {tiles for tiles in rude - decent if not screen(language).spares(tiles)}


def _resized(
    language: str, stems: dict[str, set[str]], nouns: set[str], ranked: list[str], notes: Review
) -> set[str]:
    """Return a child's diminutives and superlatives, and the other such forms that people write."""
    childs = nouns.union(*notes.themes.values(), *(notes.levels[n] for n in _CHILDS_LEVELS))
    common, written, found = childs.union(ranked[:_RESIZED]), set(ranked), set()
    for stem in common:
        forms = stems.get(stem, set())
        for word in _forms.genders(language, stem) & (forms | {stem}):
            if stem in nouns or (_has_plural(language, word, forms) and not _is_verb(stem, forms)):
                small = _forms.diminutives(language, word, forms)
                if stem in childs:
                    found |= {form for form in small if _forms.agrees(language, word, form)}
                    if language == "es" and len(_forms.genders(language, stem) & forms) > 1:
                        found |= _forms.superlatives(word)
                rest = small | _forms.augmentatives(language, word)
                found |= {w for w in _as_written(rest, written) if len(w) >= _SHORTEST_RESIZED}
    return found


def _has_plural(language: str, word: str, forms: set[str]) -> bool:
    plurals = (_forms.plurals(language, [word]) - {word}) | {f"{word}os", f"{word}sos"}
    return not set(map(key, forms)).isdisjoint(map(key, plurals))


def _is_verb(stem: str, forms: set[str]) -> bool:
    return stem.endswith(("ar", "er", "ir")) and f"{stem}ia" in {f.replace("í", "i") for f in forms}


def _as_written(forms: set[str], written: set[str]) -> set[str]:
    """Return the forms that people write, where a suffix has taken the stress from the stem."""
    return {
        word
        for form in forms
        for word in (form, form[:-4].translate(_UNSTRESSED) + form[-4:])
        if word in written
    }


def _spanish_gaps(ranked: list[str], words: set[str]) -> set[str]:
    """Return what people write that is a form of a known word, or is regularly coined.

    The plain list fills Hunspell's gaps but has no plurals or conjugations, and Hunspell knows few
    commands with a pronoun, such as dámelo.
    """
    keys, found = set(map(key, words)), set()
    for word in ranked:
        if word in words:
            continue
        lemma = sources.lemma("es", word)
        verb = _PRONOUNS.sub("", word)
        if (
            lemma in words
            or (_COINED.fullmatch(lemma) and sources.is_headword("es", lemma))
            or (verb != word and _is_command(verb) and key(verb) in keys)
        ):
            found.add(word)
    return found


def _is_command(start: str) -> bool:
    """Whether this is a verb that has gained an accent from a pronoun, as in míra-me."""
    if not re.search("[áéíóú]", start):
        return False
    plain = start.translate(_UNSTRESSED)
    return sources.lemma("es", plain).endswith(("ar", "er", "ir"))
