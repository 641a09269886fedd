import gzip
import hashlib
import unicodedata

import pytest

import resources
from core.words.letters import ALPHABET, key
from core.words.lexicon import load
from resources.build.lexicon import review

LANGUAGES = ["es", "ca", "en"]


def accepted_keys(language):
    data = resources.path("words", language, "accepted.txt.gz").read_bytes()
    return gzip.decompress(data).decode().split()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_to_pose_are_many_distinct_and_accepted(language):
    lexicon = load(language)
    assert len(set(lexicon.posed_keys)) == len(lexicon.posed) >= 2500
    assert lexicon.posed_keys == tuple(map(key, lexicon.posed))
    assert set(map(len, lexicon.posed_keys)) == set(range(4, 13))
    assert {len(key(word)) for word in lexicon.short} == {3}
    assert all(word.islower() for word in lexicon.posed)
    assert set(map(key, lexicon.posed + lexicon.short)) <= set(accepted_keys(language))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_binary_search_agrees_with_a_set(language):
    keys = accepted_keys(language)
    known = set(keys)
    assert keys == sorted(known)
    assert len(keys) >= 75_000
    assert set("".join(keys)) <= set(ALPHABET)
    for word in [*keys[::499], keys[-1]]:
        for asked in (word, word[:-1], word + "S", word[::-1]):
            assert load(language).accepts(asked) == (asked in known), asked


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("es", "CAMION camión roma caña cana pingüinos comiéramos lápices ñandú mordisquear"),
        ("ca", "col·legi col.legi coŀlegis plaça places cantàvem menjaríeu cireres veïna"),
        ("en", "colour color children swimming boxes spices thought"),
    ],
)
def test_real_words_are_accepted_however_typed(language, words):
    for word in words.split():
        assert load(language).accepts(word), word
        assert load(language).accepts(unicodedata.normalize("NFD", word.upper())), word


@pytest.mark.parametrize(
    ("language", "word"),
    [
        ("es", "madrid"),
        ("es", "nino"),
        ("es", "house"),
        ("es", "mierdas"),
        ("es", ""),
        ("es", "amor\namos"),
        ("es", "ÿÿÿ\ud800"),
        ("ca", "jordi"),
        ("ca", "canco"),
        ("en", "london"),
        ("en", "fucking"),
    ],
)
def test_names_mistakes_and_obscenities_are_not_accepted(language, word):
    assert not load(language).accepts(word)


@pytest.mark.parametrize(
    ("language", "unfit"),
    [
        (
            "es",
            "suicidio tortura matar sexo puta juan madrid show software tuit bicho cobarde medina",
        ),
        ("ca", "suïcidi tortura matar sexe merda jordi espanya software figa covard borrell"),
        ("en", "suicide torture kill sexy shit john google gonna liar steal"),
    ],
)
def test_nothing_that_the_review_left_out_is_posed(language, unfit):
    lexicon, notes = load(language), review.read(language)
    posed = set(lexicon.posed + lexicon.short)
    assert not posed & {*unfit.split(), *notes.excluded}
    assert set(lexicon.obscene) == set(map(key, notes.obscene + notes.coarse))
    assert not set(map(key, posed)) & set(lexicon.obscene)


def test_letter_frequencies_are_each_languages_own():
    spanish, catalan, english = (load(language).frequencies for language in LANGUAGES)
    assert spanish["A"] > 20 * spanish["Ñ"] > 0
    assert catalan["Ç"] > 0
    assert max(english, key=english.get) == "E"
    assert not {"Ñ", "Ç"} & set(english)


@pytest.mark.parametrize(
    ("language", "digest"), [("es", "cebd86519262"), ("ca", "ae89e63fb43e"), ("en", "e7f05fcaf65c")]
)
def test_what_challenge_codes_deal_from_is_unchanged(language, digest):
    """Only a correction may change released lists; new words go in a new version's folder."""
    lexicon = load(language)
    text = " ".join(lexicon.posed + lexicon.short + lexicon.obscene)
    assert hashlib.sha256(text.encode()).hexdigest()[:12] == digest


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="unknown language"):
        load("fr")
