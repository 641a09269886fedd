"""Choose each language's words and write them; the package's docstring says how to run this."""

import gzip
import sys
from collections.abc import Iterable
from pathlib import Path

import resources
from core.games.scramble.model import Scramble
from core.i18n import LANGUAGES
from core.words.letters import key
from resources.build.lexicon import _accepting, _grading, review, sources
from resources.build.lexicon._screen import screen


def choose_posed(language: str, ranked: list[str], notes: review.Review) -> list[str]:
    """Return the words that have a level, commonest first."""
    rank = {word: place for place, word in enumerate(ranked)}
    levelled = (word for words in notes.levels.values() for word in words)
    return sorted(levelled, key=lambda word: (rank.get(word, len(rank)), word))


def choose_accepted(
    language: str, ranked: list[str], posed: list[str], notes: review.Review
) -> list[str]:
    """Return the keys of the words to accept, sorted. An earlier version's stay unless rude."""
    stems = _accepting.stems_of(language)
    keys = set(map(key, _accepting.gather(language, stems, ranked, posed, notes)))
    keys = (keys | _released(language)) - _accepting.rude_forms(language, stems, ranked)
    return sorted(tiles for tiles in keys if not screen(language).bars(tiles))


def build(language: str) -> None:
    """Write a language's lists for the current generator version, or stop at a mistake."""
    notes, ranked = review.read(language), sources.by_frequency(language)
    _stop_at(language, _grading.faults(language, notes))
    posed = choose_posed(language, ranked, notes)
    accepted = set(choose_accepted(language, ranked, posed, notes))
    if unknown := [word for word in posed if key(word) not in accepted]:
        _stop_at(language, [f"levelled, but in no dictionary and not added: {' '.join(unknown)}"])
    if unread := _unread(language, ranked, posed, notes):
        _stop_at(language, [f"common, but neither levelled nor excluded: {' '.join(unread)}"])
    released = _released(language)
    obscene = screen(language).never_spelt(released, accepted)

    folder = resources.path("words", language, str(Scramble.generator_version))
    folder.mkdir(exist_ok=True)
    (folder / "posed.txt").write_bytes(_lines(_grading.rows(posed, notes)))
    (folder / "obscene.txt").write_bytes(_lines(obscene))
    (folder / "shunned.txt").write_bytes(_lines(screen(language).shunned(released, obscene)))
    for name, keys in (("added", accepted - released), ("removed", released - accepted)):
        (folder / f"{name}.txt.gz").write_bytes(gzip.compress(_lines(sorted(keys)), mtime=0))
    print(
        f"{language}: {len(posed):,} to pose, {len(accepted):,} to accept, {len(obscene)} to avoid"
    )


def _unread(language: str, ranked: list[str], posed: list[str], notes: review.Review) -> list[str]:
    """Return the candidates to pose on which nothing has been decided."""
    good = sources.well_spelt(language, ranked[: notes.commonest])
    if language == "en":  # in the American dictionary and the British list, so fair to both
        good &= sources.plain_list(language)
    decided = set(map(key, posed + notes.coarse))
    return sorted(
        word
        for word in good - notes.excluded
        if sources.lemma(language, word).lower() == word
        and len(key(word)) in _grading.LENGTHS
        and key(word) not in decided
        and not screen(language).bars(key(word))
    )


def _released(language: str) -> set[str]:
    """Return the keys that the version before the current one lists."""
    root = resources.path("words", language)
    keys = _unpack(root / "accepted.txt.gz")
    for version in range(1, Scramble.generator_version):
        if (folder := root / str(version)).is_dir():
            keys = (keys | _unpack(folder / "added.txt.gz")) - _unpack(folder / "removed.txt.gz")
    return keys


def _unpack(file: Path) -> set[str]:
    return set(gzip.decompress(file.read_bytes()).decode().split())


def _stop_at(language: str, faults: Iterable[str]) -> None:
    if report := "\n".join(f"{language}: {fault}" for fault in faults):
        sys.exit(report)


def _lines(words: list[str]) -> bytes:
    return "".join(f"{word}\n" for word in words).encode()


if __name__ == "__main__":
    for code in sys.argv[1:] or LANGUAGES:
        build(code)
