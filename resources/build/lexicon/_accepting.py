"""Gathers the words to accept, class by class, before the rude ones are taken out."""

import re

from core.words.letters import key
from resources.build.lexicon import _forms, sources
from resources.build.lexicon.review import Review

# Every form of this many of the commonest stems is accepted, whether or not anyone has written it.
_FULLY_INFLECTED = 12_000
# Every diminutive is accepted for this many. For rarer words, only those that people write.
_FULLY_DIMINISHED = 20_000
# Spanish coins words with these faster than its dictionary lists them.
_COINED = re.compile(
    "(anti|auto|bio|ciber|co|contra|des|eco|ex|extra|hiper|inter|micro|mini|multi|neo|pos|pre|re"
    "|semi|sobre|sub|super|tele|ultra|vice|video).{5,}"
    "|.{4,}(mente|ismo|ista|idad|ción|izar|miento|ble|logía|lógico|ólogo)"
)
_PRONOUNS = re.compile("(?:me|te|se|nos)(?:l[aeo]s?)?$|l[aeo]s?$")


def gather(language: str, ranked: list[str], posed: list[str], notes: Review) -> set[str]:
    """Return the spellings to accept.

    All that Hunspell accepts would be millions of forms. These are its stems, the forms that people
    write, every form of a common stem, every form that is an anagram of a word to pose, and what
    the review and the regular morphology add.
    """
    stems: dict[str, set[str]] = {}
    for stem, forms in sources.inflections(language):
        stems.setdefault(stem, set()).update(forms)
    common = {*ranked[:_FULLY_INFLECTED], *posed, *notes.added}
    racks = {"".join(sorted(key(word))) for word in posed}
    written = set(ranked)
    candidates = written | set(stems) | set(posed)
    for stem, forms in stems.items():
        candidates.update(f for f in forms if stem in common or "".join(sorted(key(f))) in racks)
    words = sources.well_spelt(language, candidates) | sources.plain_list(language)
    words |= sources.wider_list(language) & written

    nouns = {*notes.added, *(w for one in notes.adjectives for w in _forms.genders(language, one))}
    words.update(notes.accepted, *(_forms.conjugation(language, verb) for verb in notes.verbs))
    # A theme's words are nouns, and Hunspell has no plural for some of them.
    themed = {word for members in notes.themes.values() for word in members} & (words | nouns)
    words |= nouns | _forms.plurals(
        language, (w for w in nouns | themed if not stems.get(w, {w}) - {w})
    )
    if language == "es":
        words |= _spanish_gaps(ranked, words)
    if language != "en":
        familiar = {*ranked[:_FULLY_DIMINISHED], *posed}
        for word, forms in _nouns(language, stems, nouns | themed).items():
            small = _forms.diminutives(language, word, forms)
            if word in familiar or word in nouns:
                words |= small
            words |= _as_written(small | _forms.augmentatives(language, word), written)
    return words


def _nouns(language: str, stems: dict[str, set[str]], listed: set[str]) -> dict[str, set[str]]:
    """Return the singular nouns and adjectives, told by their plurals, with their known forms."""
    found = {word: stems.get(word, set()) for word in listed}
    for stem, forms in stems.items():
        keys = set(map(key, forms))
        for word in _forms.genders(language, stem) & forms:
            endings = _forms.plurals(language, [word]) | {f"{word}os", f"{word}sos"}
            if not keys.isdisjoint(map(key, endings - {word})) and not _is_verb(stem, forms):
                found[word] = forms
    return found


def _is_verb(stem: str, forms: set[str]) -> bool:
    return stem.endswith(("ar", "er", "ir")) and f"{stem}ia" in {f.replace("í", "i") for f in forms}


def _as_written(forms: set[str], written: set[str]) -> set[str]:
    """Return the forms that people write, where a suffix has taken the stress from the stem."""
    return {
        word
        for form in forms
        for word in (form, form[:-4].translate(str.maketrans("áàéèíóòú", "aaeeioou")) + form[-4:])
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
    """Whether this can stand before a pronoun: a command that has gained an accent, as in míra-me."""
    if not re.search("[áéíóú]", start):
        return False
    plain = start.translate(str.maketrans("áéíóú", "aeiou"))
    return sources.lemma("es", plain).endswith(("ar", "er", "ir")) or plain[-1] in "ae"
