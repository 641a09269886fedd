"""Choose each language's words and write them; the package's docstring says how to run this."""

import gzip
import sys

import resources
from core.games.scramble.model import Scramble
from core.i18n import LANGUAGES
from core.words import lexicon
from core.words.letters import key
from resources.build.lexicon import review, sources

_POSED_LENGTHS = range(3, 13)
# Every form of this many of the commonest stems is accepted, whether or not anyone has written it.
_FULLY_INFLECTED = 12_000


def choose_posed(language: str, ranked: list[str], notes: review.Review) -> list[str]:
    """Return the words to pose, commonest first, with no two that have the same tiles."""
    good = sources.well_spelt(language, ranked[: notes.commonest])
    if language == "en":  # in the American dictionary and the British list, so fair to both
        good &= sources.plain_list(language)
    chosen = {word for word in good if sources.lemma(language, word).lower() == word}
    chosen.update(notes.added)
    rank = {word: place for place, word in enumerate(ranked)}
    banned = set(map(key, notes.obscene + notes.coarse))
    posed: dict[str, str] = {}
    for word in sorted(chosen - notes.excluded, key=lambda w: (rank.get(w, len(rank)), w)):
        if len(key(word)) in _POSED_LENGTHS and key(word) not in banned:
            posed.setdefault(key(word), word)
    return list(posed.values())


def choose_accepted(
    language: str, ranked: list[str], posed: list[str], notes: review.Review
) -> list[str]:
    """Return the keys of the words to accept, sorted.

    All that Hunspell accepts would be millions of forms. These are its stems, the forms that people
    write, every form of a common stem, and every form that is an anagram of a word to pose.
    """
    common = {*ranked[:_FULLY_INFLECTED], *posed}
    racks = {"".join(sorted(key(word))) for word in posed}
    candidates, obscene = set(ranked), set(notes.obscene)
    decent: set[str] = set()
    for stem, forms in sources.inflections(language):
        (obscene if stem in notes.obscene else decent).update(forms)
        candidates.add(stem)
        candidates.update(f for f in forms if stem in common or "".join(sorted(key(f))) in racks)
    words = sources.well_spelt(language, candidates) | sources.plain_list(language)
    words.update(posed, notes.accepted)
    if language == "es":  # its plain list fills Hunspell's gaps, but has no plurals or conjugations
        stems = words - obscene
        words |= {word for word in ranked if sources.lemma(language, word) in stems}
    words -= obscene - decent
    return sorted(set(map(key, words)) - set(map(key, notes.obscene)))


def build(language: str) -> None:
    """Write a language's three lists, and say what is new in the words to pose."""
    notes, ranked = review.read(language), sources.by_frequency(language)
    posed = choose_posed(language, ranked, notes)
    accepted = choose_accepted(language, ranked, posed, notes)
    obscene = sorted(set(map(key, notes.obscene + notes.coarse)))

    shipped = lexicon.load(language, Scramble.generator_version)
    known = {*shipped.posed, *shipped.short}
    if new := [word for word in posed if word not in known]:
        print(f"{language}: new, to be read:", *new)
    folder = resources.path("words", language, str(Scramble.generator_version or ""))
    folder.mkdir(exist_ok=True)
    (folder / "posed.txt").write_bytes(_lines([f"{word} {key(word)}" for word in posed]))
    (folder / "obscene.txt").write_bytes(_lines(obscene))
    (folder / "accepted.txt.gz").write_bytes(gzip.compress(_lines(accepted), mtime=0))
    print(f"{language}: {len(posed):,} words to pose, {len(accepted):,} to accept")


def _lines(words: list[str]) -> bytes:
    return "".join(f"{word}\n" for word in words).encode()


if __name__ == "__main__":
    for code in sys.argv[1:] or LANGUAGES:
        build(code)
