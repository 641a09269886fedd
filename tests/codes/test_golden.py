"""Codes are on printed sheets, so each must deal the same puzzle in every later release."""

import json

import pytest

from core.play import challenge
from tests.codes.dealing import MODELS, digest
from tests.codes.make import FILE, samples

GOLDEN = json.loads(FILE.read_text(encoding="utf-8"))


@pytest.mark.parametrize("code", GOLDEN)
def test_a_code_keeps_its_options_and_its_puzzle(code):
    entry = GOLDEN[code]
    model = MODELS[entry["game"]]
    chosen = challenge.decode(model, code)
    assert chosen.seed == entry["seed"]
    assert entry["options"].items() <= chosen.options.items()
    assert digest(model, chosen) == entry["deals"]


@pytest.mark.parametrize("model", MODELS.values(), ids=MODELS)
def test_every_option_has_golden_codes(model):
    entries = [entry["options"] for entry in GOLDEN.values() if entry["game"] == model.id]
    for option in model.options:
        if option.coded and option.values:
            # A code made before an option was added holds its default.
            coded = {options.get(option.key, option.default) for options in entries}
            assert set(samples(option)) <= coded
