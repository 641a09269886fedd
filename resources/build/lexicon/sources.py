"""The outside word lists and tools, each behind one function."""

import os
import re
import subprocess
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path

_DICTIONARIES = {"es": "es_ES", "ca": "ca_ES", "en": "en_US"}
_REGIONAL = {"ca": ["ca_ES-valencia"]}
_PLAIN_LISTS = {"es": "spanish", "en": "british-english"}
# Lower case keeps names out, and a Catalan word may hold l·l but no apostrophe or hyphen.
_WORD = {
    "es": re.compile("[a-zñáéíóúü]{2,}"),
    "ca": re.compile("(?:[a-zçàèéíïòóúü]|(?<=l)·(?=l)){2,}"),
    "en": re.compile("[a-z]{2,}"),
}


def by_frequency(language: str) -> list[str]:
    """Return what people write, commonest first. It includes names and typing mistakes."""
    return list(
        filter(_WORD[language].fullmatch, import_module("wordfreq").iter_wordlist(language))
    )


def lemma(language: str, word: str) -> str:
    """Return the form under which a dictionary lists a word: its singular or infinitive."""
    return str(import_module("simplemma").lemmatize(word, lang=language))


def is_headword(language: str, word: str) -> bool:
    """Return whether the lemmatiser knows a word, and does not merely guess at it."""
    return bool(import_module("simplemma").is_known(word, lang=language))


def plain_list(language: str) -> set[str]:
    """Return the words of the language's list in /usr/share/dict, if one is used."""
    if language not in _PLAIN_LISTS:
        return set()
    text = Path("/usr/share/dict", _PLAIN_LISTS[language]).read_text(encoding="utf-8")
    return set(filter(_WORD[language].fullmatch, text.split()))


def well_spelt(language: str, words: Iterable[str], regional: bool = False) -> set[str]:
    """Return the words that Hunspell accepts; if `regional`, in any variety of the language."""
    asked = set(words)
    names = [_DICTIONARIES[language], *(_REGIONAL.get(language, ()) if regional else ())]
    done = subprocess.run(
        ["hunspell", "-G", "-i", "utf-8", "-d", ",".join(names)],
        input="\n".join(asked),
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "LC_ALL": "C.UTF-8"},
        check=True,
    )
    return asked.intersection(done.stdout.split())


def inflections(language: str) -> Iterator[tuple[str, set[str]]]:
    """Yield each stem of the Hunspell dictionary with the forms that its suffixes give."""
    path = f"/usr/share/hunspell/{_DICTIONARIES[language]}"
    dictionary = import_module("spylls.hunspell").Dictionary.from_files(path)
    is_word = _WORD[language].fullmatch
    rules = {
        flag: [rule for rule in group if not re.search("['’-]", rule.add)]
        for flag, group in dictionary.aff.SFX.items()
    }

    def forms(word: str, flags: Iterable[str], depth: int) -> Iterator[str]:
        yield word
        for flag in flags if depth else ():
            for rule in rules.get(flag, ()):
                if word.endswith(rule.strip) and rule.cond_regexp.search(word):
                    form = word.removesuffix(rule.strip) + rule.add
                    yield from forms(form, rule.flags, depth - 1)

    for entry in dictionary.dic.words:
        if is_word(entry.stem):
            yield entry.stem, set(filter(is_word, forms(entry.stem, entry.flags, 2)))
