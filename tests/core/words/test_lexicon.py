import gzip
import hashlib
import unicodedata
from functools import cache

import pytest

import resources
from core.words.letters import ALPHABET, key
from core.words.lexicon import load
from core.words.themes import THEMES
from resources.build.lexicon import review

LANGUAGES = ["es", "ca", "en"]


def keys_in(language, name):
    data = resources.path("words", language, f"{name}.txt.gz").read_bytes()
    keys = gzip.decompress(data).decode().split()
    assert keys == sorted(set(keys))
    return set(keys)


@cache
def accepted_keys(language):
    first = keys_in(language, "accepted")
    return (first | keys_in(language, "1/added")) - keys_in(language, "1/removed")


@pytest.mark.parametrize("version", [0, 1])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_to_pose_are_many_distinct_and_accepted(language, version):
    lexicon = load(language, version)
    assert len(set(lexicon.posed_keys)) == len(lexicon.posed) >= 2500
    assert lexicon.posed_keys == tuple(map(key, lexicon.posed))
    assert set(map(len, lexicon.posed_keys)) == set(range(4, 13))
    assert {len(key(word)) for word in lexicon.short} == {3}
    assert all(word.islower() for word in lexicon.posed)
    assert set(map(key, lexicon.posed + lexicon.short)) <= accepted_keys(language)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_binary_search_agrees_with_a_set(language):
    first, newest = keys_in(language, "accepted"), accepted_keys(language)
    assert len(newest) >= 75_000
    assert set("".join(newest)) <= set(ALPHABET)
    old, new = load(language), load(language, 1)
    for part in map(sorted, (first, newest - first, first - newest)):
        for word in [*part[:: len(part) // 150], part[-1]]:
            for asked in (word, word[:-1], word + "S", word[::-1]):
                assert old.lists(asked) == (asked in first), asked
                assert old.accepts(asked) == new.accepts(asked) == (asked in newest), asked
                assert new.lists(asked) == (asked in newest), asked


def test_an_old_code_gains_corrections_but_deals_from_its_own_dictionary():
    old = load("es", 0)
    assert (old.accepts("osito"), old.lists("osito")) == (True, False)
    assert (old.accepts("putón"), old.lists("putón")) == (False, True)


ORDINARY = {
    "es": """osito ositos pececito ratoncito vaquita chanchito leoncito sillita lechita florecita
        estrellita solecito barquito pelotita zapatito primito mamita piecito chiquitito niñito
        niñita mami peli finde plastilina tirolina subibaja gominola gominolas pupusa capibara güila
        salveque pibe pochoclo panqueque tablet dónut brownie chateábamos dámelo claqueta kimono
        salpicaste sucísimo feíto resbaladilla""",
    "ca": """elefantet girafeta dofinet cargolets abelleta dinosauret monstret avionet bicicleteta
        platanet caramelet contet motxilleta iaieta enganxina enganxines nadal decepcionat
        empatem este vestidet ouets ulleretes""",
    "en": """nana horsie brekkie blankie playdate playdough donut popsicle wifi treehouse friday
        july easter stepmum breaktime""",
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_childrens_words_diminutives_and_loans_are_accepted(language):
    assert [word for word in ORDINARY[language].split() if not load(language).accepts(word)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_shipped_words_have_the_reviews_levels_themes_and_pictures(language):
    graded, notes = load(language, 1).graded, review.read(language)
    for level, words in notes.levels.items():
        assert {word.word for word in graded if word.level == level} == set(words)
    assert set(notes.themes) == set(THEMES)
    for theme, words in notes.themes.items():
        assert {word.word for word in graded if theme in word.themes} == set(words)
    assert {word.word: word.picture for word in graded if word.picture} == notes.pictures
    assert all(word.key == key(word.word) for word in graded)
    assert tuple(word.word for word in graded if len(word.key) > 3) == load(language, 1).posed
    assert load(language).graded == ()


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
        ("es", "democracita"),
        ("es", "solcita"),
        ("es", "vacita"),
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
    lexicon, notes = load(language, 1), review.read(language)
    posed = set(lexicon.posed + lexicon.short)
    assert not posed & {*unfit.split(), *notes.excluded}
    assert not set(load(language).posed) & set(unfit.split())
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


@pytest.mark.parametrize(
    ("language", "digest"), [("es", "0ba3fddab308"), ("ca", "cc6b8f240f23"), ("en", "ba19e3d81209")]
)
def test_the_dictionary_that_steers_released_shuffles_is_unchanged(language, digest):
    data = resources.path("words", language, "accepted.txt.gz").read_bytes()
    assert hashlib.sha256(gzip.decompress(data)).hexdigest()[:12] == digest


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="unknown language"):
        load("fr")
