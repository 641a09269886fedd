"""The filter that keeps obscenities from children, as the shipped lists have it."""

import pytest

from core.games.scramble.dealing import Supplies, shuffle
from core.games.word_search.generator import generate
from core.games.word_search.vocabulary import dictionary, own_words
from core.play.dice import Dice
from core.words._obscene import holds_anything_rude, shunned
from core.words.letters import key
from core.words.lexicon import load
from resources.build.lexicon._screen import screen
from tests.core.games.word_search.checking import obscenities_in
from tests.core.words.test_lexicon import LANGUAGES, accepted_keys

RUDE = {
    "es": """putón putita putazo zorra zorras culito culón huevada meón mean cagué cagándose jodan
        follen pendejita chingadazo hijueputa carepicha pelotudez mariconazo sudacas tetona coñazo
        penes vergota""",
    "ca": """vagina putes puteta merdeta collonut cagueu pixem fotuda culet follant cabronada
        cague follau maricons mamelles conyet""",
    "en": """penis fucks shitting bitchy wankers cunts asses pissed sluttish whorehouse faggots
        niggers twats farted raped""",
}
INNOCENT = {
    "es": """mano verano persona espectáculo computadora diputado piscina pájaro otro arroz año cono
        anillos pedazo puñetazo mariquita pollito pichón follaje tetera mamá mamita jota penita
        viola capullo concha coger homosexual""",
    "ca": """cultura solució petit petó carpeta pollastre pollet col·locar foto vagin putxinel·li
        titans gavina caganer""",
    "en": """class message identity poor butterfly grape much spine spices title peers cockpit
        assess injunction swanky""",
}


@pytest.mark.parametrize("version", [0, 1])
@pytest.mark.parametrize("language", LANGUAGES)
def test_whole_families_are_refused_and_innocent_words_are_not(language, version):
    accepts = load(language, version).accepts
    assert [word for word in RUDE[language].split() if accepts(word)] == []
    assert [word for word in INNOCENT[language].split() if not accepts(word)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_random_letters_avoid_every_form_and_all_that_they_did_before(language):
    avoided = load(language, 1).obscene
    for tiles in (*map(key, RUDE[language].split()), *load(language).obscene):
        assert any(short in tiles for short in avoided), tiles


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_word_to_avoid_holds_a_shorter_one(language):
    avoided = load(language, 1).obscene
    assert [(a, b) for a in avoided for b in avoided if a != b and a in b] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lists_were_built_from_the_present_filter(language):
    assert list(filter(screen(language).bars, accepted_keys(language))) == []
    for tiles in screen(language).never_spelt((), accepted_keys(language)):
        assert any(short in tiles for short in load(language, 1).obscene), tiles


def test_catalan_grids_avoid_spanish_and_english_obscenities_but_no_catalan_word():
    avoided = set(load("ca", 1).obscene)
    assert {"COJON", "CUNT"} <= avoided
    assert "PIS" not in avoided


LESSER = {
    "es": "mea meo mee pipí trolo ostia maraco",
    "ca": "fot mamó òstia cague",
    "en": "slag shat mong perv poof willy pedo",
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_lesser_rude_words_are_refused_and_in_no_new_grid(language):
    rude = [key(word) for word in LESSER[language].split()]
    assert list(filter(load(language).accepts, rude)) == []
    assert [each for each in rude if not holds_anything_rude(each[::-1], language)] == []
    for seed in range(12):
        puzzle = generate(dictionary(language, 1), 15, 15, Dice(seed), count=seed % 4 * 5)
        assert obscenities_in(puzzle, [*rude, *shunned(language)]) == []


def test_filler_does_not_make_a_slur_of_an_innocent_words_end():
    words = own_words(["shampoo", "among"], "en", 1)
    grids = (generate(words, 2, 9, Dice(seed)) for seed in range(400))
    assert [each.grid for each in grids if obscenities_in(each, ["POOF", "POOP", "MONGS"])] == []


def test_a_pronoun_does_not_get_an_obscene_phrase_accepted():
    phrases = ["chupármela", "chupándola", "mamarme", "mamándosela"]
    assert list(filter(load("es").accepts, phrases)) == []


def test_a_new_shuffle_spells_no_lesser_rude_word():
    supplies = Supplies(load("es", 1))
    orders = {shuffle(Dice(seed), "MESA", supplies) for seed in range(200)}
    assert [order for order in orders if "MEA" in order or "AEM" in order] == []
