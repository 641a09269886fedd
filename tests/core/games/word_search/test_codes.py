"""Codes are on printed sheets, so only a correction may change a puzzle here."""

import pytest

from core.games.word_search.dealing import deal, dice_for, vocabulary_for
from core.games.word_search.game import WordSearch
from core.play import challenge


@pytest.mark.parametrize(
    ("code", "top", "bottom", "count", "first_word"),
    [
        ("0SPZ-HG8C", "VIETNEMLAGEL", "ATUTRIDEIRSN", 12, "ardilla"),
        ("7CY-7MH3-QRB-Q65P", "LLEINSTRUMENTAL", "AIGOLONIMRETSET", 34, "aconseguir"),
        ("7CY-DFP9-2ZX-1TM8", "BRSASOVERWHELMINGICC", "DECREASEPRESENTATION", 63, "accidentally"),
        ("21G-RSF-14Z-2XK1", "APRSGBSOFA", "RBOLDELPSR", 30, "adult"),
    ],
)
def test_a_code_always_deals_the_same_puzzle(code, top, bottom, count, first_word):
    chosen = challenge.decode(WordSearch, code)
    words = vocabulary_for(chosen.options, [])
    puzzle = WordSearch(chosen.setup(("Ana",)), lambda *dealt: deal(words, *dealt)).puzzle
    assert (puzzle.grid[0], puzzle.grid[-1]) == (top, bottom)
    assert (len(puzzle.words), puzzle.words[0].word) == (count, first_word)
    assert deal(words, chosen.options, dice_for(chosen.seed)) == puzzle
