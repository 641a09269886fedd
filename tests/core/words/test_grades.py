"""The levels, themes and pictures that the word lists are built from."""

import tomllib
from collections import Counter
from functools import cache
from itertools import pairwise
from statistics import mean

import pytest

import resources
from core.i18n import LANGUAGES
from core.words import lexicon
from core.words.letters import key, spelling, stranger
from core.words.themes import THEMES

pytestmark = pytest.mark.parametrize("language", LANGUAGES)

FOR_THE_YOUNGEST = {
    "es": "gato sol jirafa mariposa tobogán mamá",
    "ca": "gat sol girafa papallona tobogan mare",
    "en": "cat sun giraffe butterfly slide mother",
}
COMMON_BUT_ADULT = {
    "es": "gobierno política régimen presupuesto fiscal democracia sociedad economía",
    "ca": "govern polític règim pressupost fiscal democràcia societat economia",
    "en": "government political regime budget fiscal democracy society economy",
}
FUNCTION_WORDS = {
    "es": "cuando sobre porque desde también entre",
    "ca": "quan sobre perquè fins també entre",
    "en": "when about because would their which",
}


@cache
def source(language, part):
    file = resources.path("build", "lexicon", f"{language}-{part}.toml")
    return tomllib.loads(file.read_text(encoding="utf-8"))


@cache
def levels(language):
    return {w: int(n) for n, words in source(language, "levels").items() for w in words.split()}


def test_each_word_has_one_level_and_tiles_of_its_own(language):
    words = " ".join(source(language, "levels").values()).split()
    assert [tiles for tiles, times in Counter(map(key, words)).items() if times > 1] == []
    for word in words:
        assert word == spelling(word).lower()
        assert stranger(word) is None, word
        assert 3 <= len(key(word)) <= 12, word


def test_each_of_the_ten_levels_has_enough_words(language):
    sizes = Counter(levels(language).values())
    assert sorted(sizes) == list(range(1, 11))
    assert min(sizes.values()) >= 120


def test_levels_follow_what_a_child_knows_and_not_frequency_alone(language):
    level = levels(language)
    assert [w for w in FOR_THE_YOUNGEST[language].split() if level[w] > 3] == []
    assert [w for w in COMMON_BUT_ADULT[language].split() if level[w] < 6] == []
    assert [w for w in FUNCTION_WORDS[language].split() if level[w] < 4] == []


def test_words_get_rarer_at_each_level_from_four_up(language):
    ranked = [levels(language).get(each.word) for each in lexicon.load(language, 1).graded]
    places = [mean(i for i, level in enumerate(ranked) if level == n) for n in range(4, 11)]
    assert all(easier < harder for easier, harder in pairwise(places)), places


def test_every_theme_has_enough_words_that_a_child_of_nine_knows(language):
    themes, level = source(language, "themes"), levels(language)
    assert themes.keys() == THEMES.keys()
    for theme, text in themes.items():
        words = text.split()
        assert len(set(words)) == len(words) >= 45, theme
        assert sum(len(key(word)) >= 4 for word in words) >= 40, theme
        assert sum(level[word] <= 4 for word in words) >= 40, theme
        assert sum(word in source(language, "pictures") for word in words) >= 10, theme


def test_the_first_levels_have_enough_pictured_words_and_longer_ones_at_each(language):
    pictured, level = source(language, "pictures"), levels(language)
    assert len(pictured) >= 350
    lengths = [[len(key(word)) for word in pictured if level[word] == n] for n in (1, 2, 3)]
    assert all(sum(length >= 4 for length in each) >= 80 for each in lengths)
    assert max(lengths[0]) <= 5
    assert mean(lengths[0]) + 1 < mean(lengths[1]) < mean(lengths[2]) - 1
