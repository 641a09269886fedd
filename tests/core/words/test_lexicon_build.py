"""The parts of the lexicon's build that need no outside dictionary."""

from dataclasses import replace

import pytest

from core.words.letters import key
from resources.build.lexicon import _forms, _grading, review


def keys(words):
    return set(map(key, words))


@pytest.mark.parametrize(
    ("language", "pairs"),
    [
        ("es", "gato:gatos pez:peces camión:camiones sofá:sofás lunes:lunes tablet:tablets"),
        ("ca", "vaca:vaques plaça:places platja:platges dofí:dofins peix:peixos gat:gats"),
        ("en", "pony:ponies day:days box:boxes witch:witches cat:cats"),
    ],
)
def test_plurals(language, pairs):
    for pair in pairs.split():
        assert keys(_forms.plurals(language, [pair.split(":")[0]])) == keys(pair.split(":"))


@pytest.mark.parametrize(
    ("language", "word", "known", "expected"),
    [
        ("es", "vaca", "", "vaquita"),
        ("es", "lago", "", "laguito"),
        ("es", "agua", "", "agüita"),
        ("es", "taza", "", "tacita"),
        ("es", "pez", "", "pececito"),
        ("es", "luz", "", "lucecita"),
        ("es", "nariz", "", "naricita"),
        ("es", "flor", "", "florcita florecita"),
        ("es", "puerta", "", "puertita puertecita"),
        ("es", "pie", "", "piecito piececito"),
        ("es", "ratón", "", "ratoncito"),
        ("es", "árbol", "", "arbolito"),
        ("es", "tomate", "", "tomatito"),
        ("es", "café", "", "cafecito"),
        ("es", "familia", "", "familita"),
        ("ca", "vaca", "", "vaqueta"),
        ("ca", "platja", "", "platgeta"),
        ("ca", "braç", "", "bracet"),
        ("ca", "dofí", "", "dofinet"),
        ("ca", "monstre", "", "monstret"),
        ("ca", "flor", "", "floreta"),
        ("ca", "gos", "gossos gossa", "gosset"),
        ("ca", "llop", "llops lloba", "llobet"),
    ],
)
def test_diminutives_follow_the_spelling_and_the_gender(language, word, known, expected):
    found = _forms.diminutives(language, word, known.split())
    agreeing = [form for form in found if _forms.agrees(language, word, form)]
    assert keys(agreeing) == keys(_forms.plurals(language, expected.split()))


@pytest.mark.parametrize(
    ("language", "verb", "right", "wrong"),
    [
        ("es", "tocar", "toco toqué toquen tocábamos tocado", "tocé"),
        ("es", "comer", "como comió comíamos comiendo", "comé"),
        ("ca", "pujar", "pujo puges pugi pujàvem pujades", "pujes"),
        ("en", "stop", "stops stopped stopping", "stoped"),
        ("en", "bake", "bakes baked baking", "bakeing"),
    ],
)
def test_conjugations(language, verb, right, wrong):
    forms = _forms.conjugation(language, verb)
    assert forms >= set(right.split())
    assert wrong not in forms


@pytest.mark.parametrize("language", ["es", "ca", "en"])
def test_the_reviews_have_no_fault(language):
    assert list(_grading.faults(language, review.read(language))) == []


def test_each_mistake_in_a_review_is_named():
    notes = replace(
        review.read("es"),
        levels={1: ["papá", "yo", "culito", "concha"], 11: ["papa", "matar"]},
        themes={"cars": ["coche"]},
        pictures={"sol": "sun"},
    )
    assert list(_grading.faults("es", notes)) == [
        "no such level: 11",
        "no such theme: cars",
        "a theme or a picture but no level: coche sol",
        "the same tiles twice: papá papa",
        "too short or too long: yo",
        "rude: culito concha",
        "both levelled and excluded: matar",
    ]
