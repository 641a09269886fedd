"""Deduction as a person does it, with the reason for each step. It never sees the secret.

    hint = next_hint(6, clues, notes={Fact(4, None, True)}, told=told)
    hint.clues              # indexes of the clues to light up
    hint_words(hint, clues) # .look, .follows and .why: one for each press
    told |= set(hint.facts)

Importing this package is cheap. `next_hint` and `explain` load NumPy and belong off the window's
thread; the functions that make sentences are quick.
"""

from core.games.picas_fijas.deduction._explain import (
    explain,
    proved,
    smallest_conflict,
    solve,
    steps_json,
)
from core.games.picas_fijas.deduction._facts import Fact
from core.games.picas_fijas.deduction._hints import Hint, chain_to, next_hint
from core.games.picas_fijas.deduction._phrases import facts_text
from core.games.picas_fijas.deduction._rules import Difficulty, Rule, Step
from core.games.picas_fijas.deduction._sentences import HintWords, hint_words, sentences

__all__ = [
    "Difficulty",
    "Fact",
    "Hint",
    "HintWords",
    "Rule",
    "Step",
    "chain_to",
    "explain",
    "facts_text",
    "hint_words",
    "next_hint",
    "proved",
    "sentences",
    "smallest_conflict",
    "solve",
    "steps_json",
]
