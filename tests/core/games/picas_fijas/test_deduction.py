import random
import re
from functools import cache
from itertools import combinations

import pytest

from core import i18n
from core.games.picas_fijas.deduction import (
    Fact,
    Hint,
    Rule,
    explain,
    hint_words,
    next_hint,
    sentences,
    smallest_conflict,
    steps_json,
)
from core.games.picas_fijas.rules import Clue
from tests.core.games.picas_fijas import brute_force, oracle

SAMPLES = [(3, 120, False), (3, 60, True), (4, 120, False), (5, 30, True), (6, 40, False)]


def read(text):
    return [Clue(g, int(f), int(p)) for g, f, p in (word.split(":") for word in text.split())]


def inside(digit):
    return Fact(digit)


def outside(digit):
    return Fact(digit, None, False)


@cache
def explained(length, count, leading_zero):
    return [
        (clues, explain(length, clues, leading_zero=leading_zero))
        for _secret, clues in brute_force.positions(length, count, leading_zero)
    ]


def test_the_brute_force_agrees_with_the_rules():
    for _secret, clues in brute_force.positions(4, 10):
        assert brute_force.left(4, clues).bit_count() == len(oracle.fitting(4, clues))


@pytest.mark.parametrize(("length", "count", "leading_zero"), SAMPLES)
def test_every_step_follows_from_what_it_cites_and_nearly_all_is_found(length, count, leading_zero):
    provable = found = 0
    for clues, steps in explained(length, count, leading_zero):
        facts = list(brute_force.check_json(steps_json(steps), clues, leading_zero).values())
        assert len(facts) == len(set(facts))
        proved = brute_force.proved(length, clues, leading_zero)
        provable, found = provable + len(proved), found + len(proved & set(facts))
    assert found >= 0.99 * provable


def test_every_rule_is_met_and_has_a_sentence_in_each_language():
    met = set()
    for language in i18n.LANGUAGES:
        i18n.set_language(language)
        for sample in SAMPLES:
            for clues, steps in explained(*sample):
                met |= {each.rule for step in steps for each in (step, *step.inner)}
                for text in sentences(steps, clues):
                    assert re.fullmatch(r"[A-Z][^{}]+\.", text)
    assert met == set(Rule)


def test_a_supposition_comes_only_when_the_other_rules_have_run_out():
    for clues, steps in explained(4, 120, False):
        first = next((index for index, step in enumerate(steps) if step.inner), None)
        told, hint = set(), next_hint(4, clues)
        while hint.steps and not hint.steps[-1].inner:
            told |= set(hint.facts)
            hint = next_hint(4, clues, told=told)
        assert (first is None) == (not hint.steps)


@pytest.mark.parametrize(
    ("clues", "told", "why"),
    [
        ("123:0:0", [], "Attempt 1 has no fijas and no picas. So the 1, the 2 and the 3 are out."),
        (
            "5127:1:1 5124:1:2",
            [],
            "Attempts 1 and 2 differ only in the 7 and the 4, and attempt 2 has one more hit. "
            "So the 4 is in and the 7 is out.",
        ),
        (
            "5127:1:1 5124:1:1",
            [],
            "Attempts 1 and 2 differ only in the fourth place, and have as many fijas: neither has "
            "one there. So the 4 and the 7 do not go fourth.",
        ),
        (
            "123:0:0 145:1:1",
            [outside(1), outside(2), outside(3)],
            "Attempt 2 has 2 hits. The 1 is out, which leaves it just 2 digits. "
            "So the 4 and the 5 are in.",
        ),
        (
            "123456:1:1",
            [],
            "Attempt 1 has 2 hits out of 6, so it is missing 4 digits of the secret. There are just"
            " 4 digits that it did not try. So the 0, the 7, the 8 and the 9 are in.",
        ),
        (
            "123:1:1 456:0:1",
            [],
            "Attempts 1 and 2 have 2 + 1 = 3 hits. The two attempts share no digit. That accounts "
            "for all 3 digits of the secret. So the 0, the 7, the 8 and the 9 are out.",
        ),
    ],
)
def test_the_reason_gives_the_counts(clues, told, why):
    clues = read(clues)
    assert hint_words(next_hint(len(clues[0].guess), clues, told=told), clues).why == why


def test_a_hint_has_three_parts_in_the_players_language_and_names():
    clues = read("5127:1:1 5124:1:2")
    hint = next_hint(4, clues)
    assert (hint.clues, hint.facts) == ((0, 1), (inside(4), outside(7)))
    i18n.set_language("es")
    words = hint_words(hint, clues, names=[2, 3])
    assert words.look.startswith("Mira los intentos 2 y 3.")
    assert words.follows == "El 4 está y el 7 no está."
    i18n.set_language("ca")
    clues = read("123:0:0")
    assert hint_words(next_hint(3, clues), clues).follows == "L'1, el 2 i el 3 no hi són."


def test_an_attempt_with_no_fijas_is_told_in_one_clause():
    clues = read("1234:0:2")
    words = hint_words(next_hint(4, clues), clues, names=[5])
    assert words.follows == "The 1, the 2, the 3 and the 4 do not go where attempt 5 has them."


def test_a_leading_zero_changes_what_follows():
    clues = read("012:1:2")
    assert not any(
        fact.place is not None
        for step in explain(3, clues, leading_zero=True)
        for fact in step.facts
    )
    clues = read("102:0:3")
    assert Fact(0, 2) in {fact for step in explain(3, clues) for fact in step.facts}
    assert Fact(0, 2) not in {
        f for step in explain(3, clues, leading_zero=True) for f in step.facts
    }


def check_chain(length, clues, hint, given):
    known = set(given)
    for step in hint.steps:
        assert all(brute_force.follows(length, fact, (), known) for fact in step.uses)
        cited = [clues[index] for index in step.clues]
        assert all(brute_force.follows(length, fact, cited, step.uses) for fact in step.facts)
        known |= set(step.facts)
    assert all(brute_force.follows(length, fact, clues) for fact in hint.facts)


def test_hints_are_new_each_time_and_end_with_all_that_is_proved():
    for _secret, clues in brute_force.positions(4, 40):
        told = set()
        while (hint := next_hint(4, clues, told=told)).facts:
            assert not told & set(hint.facts)
            check_chain(4, clues, hint, told)
            told |= set(hint.facts)
        assert all(brute_force.follows(4, fact, (), told) for fact in brute_force.proved(4, clues))
        assert hint.solved == (brute_force.left(4, clues).bit_count() == 1)


def test_any_notepad_gets_a_true_hint_and_a_refuted_mark_comes_first():
    rng = random.Random(1)
    for _secret, clues in brute_force.positions(4, 150):
        notes = {
            Fact(rng.randrange(10), rng.choice([None, 0, 1, 2, 3]), rng.random() < 0.3)
            for _ in range(rng.randrange(5))
        }
        right = {fact for fact in notes if brute_force.follows(4, fact, clues)}
        wrong = {fact for fact in notes if brute_force.follows(4, fact.opposite, clues)}
        hint = next_hint(4, clues, notes)
        check_chain(4, clues, hint, right)
        assert hint_words(hint, clues).look
        if wrong:
            assert hint.mistake in wrong
            assert brute_force.follows(4, hint.mistake.opposite, (), hint.facts)
        else:
            assert (hint.mistake, set(hint.unproved)) == (None, notes - right)


def test_a_mistake_is_explained_again_until_it_is_mended():
    clues = read("123:0:0 145:1:1")
    hint = next_hint(3, clues, [inside(2)], told=[outside(1), outside(2), outside(3)])
    assert hint_words(hint, clues) == (
        "One of your marks is wrong. Look at attempt 1.",
        "Your notepad says that the 2 is in, but the 2 is out.",
        "Attempt 1 has no fijas and no picas. So the 2 is out.",
    )


def test_a_mark_that_is_not_proved_is_doubted_and_not_built_on():
    clues = read("123:1:0")
    for note in (inside(1), outside(1)):
        hint = next_hint(3, clues, [note])
        assert hint == Hint(unproved=(note,))
        assert hint_words(hint, clues).look.startswith("Careful: the clues do not prove yet")


def test_with_no_clues_only_a_leading_zero_is_a_mistake():
    assert next_hint(6, []) == Hint()
    words = hint_words(next_hint(6, [], [Fact(0, 0)]), [])
    assert words.why.startswith("The secret never starts with 0.")


def test_a_conflict_is_as_small_as_can_be():
    rng, sizes = random.Random(2), set()
    for _secret, clues in brute_force.positions(4, 120):
        index = rng.randrange(len(clues))
        clues[index] = clues[index]._replace(fijas=rng.randrange(2), picas=rng.randrange(3))
        conflict = smallest_conflict(4, clues)
        assert bool(conflict) == (not brute_force.left(4, clues))
        if conflict:
            sizes.add(len(conflict))
            assert not brute_force.left(4, [clues[i] for i in conflict])
            assert all(brute_force.left(4, few) for few in combinations(clues, len(conflict) - 1))
    assert {2, 3} <= sizes
