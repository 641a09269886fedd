import itertools
import math
import re
import zlib
from collections import Counter
from fractions import Fraction

import pytest

from core.games.millionaire import builtin
from core.games.millionaire.order import arrange
from core.play.dice import Dice
from core.questions.rules import make_question
from core.reading.text import fold
from tests.core.games.millionaire.playing import BANDS, CARDS


@pytest.mark.parametrize("ages", BANDS)
def test_every_rung_has_twenty_questions_on_many_subjects(ages):
    levels = builtin.deck(1, ages).levels
    assert [len(level) for level in levels] == [20] * 15
    for level in levels:
        assert len({card.original.category for card in level}) >= 7


def test_no_name_or_question_is_repeated():
    assert len({card.key for card in CARDS}) == len(CARDS)
    texts = [question.text for card in CARDS for question in card.versions.values()]
    assert len(set(texts)) == 3 * len(CARDS)


@pytest.mark.parametrize("language", ["es", "ca", "en"])
def test_every_question_is_sound_and_explained_in_one_line(language):
    for card in CARDS:
        question = card.versions[language]
        parts = (question.level, question.category, question.explanation)
        assert make_question(question.text, question.answers, 0, *parts) == question
        assert len(question.answers) == 4
        assert question.text.endswith(("?", "…")), card.key
        assert ("¿" in question.text) == (language == "es" and "?" in question.text), card.key
        assert 20 < len(question.explanation) <= 110, card.key


def test_any_answer_can_come_at_any_letter():
    for card in CARDS:
        assert len({arrange(card.original.answers, Dice(n))[-1] for n in range(30)}) == 4, card.key


def test_numeric_answers_agree_between_languages():
    for card in CARDS:
        if card.original.answers[0].isdigit():
            assert len({question.answers for question in card.versions.values()}) == 1


@pytest.mark.parametrize("ages", BANDS)
@pytest.mark.parametrize("language", ["es", "ca", "en"])
def test_length_does_not_give_the_right_answer_away(language, ages):
    lengths = {card.key: list(map(len, card.versions[language].answers)) for card in BANDS[ages]}
    assert [key for key, (right, *wrong) in lengths.items() if right - max(wrong) > 3] == []
    assert sum(right > max(wrong) for right, *wrong in lengths.values()) <= len(lengths) / 4
    assert sum(right < min(wrong) for right, *wrong in lengths.values()) <= len(lengths) / 4


@pytest.mark.parametrize("language", ["es", "ca", "en"])
def test_the_right_answer_is_not_the_only_one_to_echo_the_question(language):
    def stems(text):
        return {word[:6] for word in re.findall(r"[^\W\d]{6,}", fold(text))}

    def echoes(question):
        right, *wrong = (bool(stems(answer) & stems(question.text)) for answer in question.answers)
        return right and not any(wrong)

    assert [card.key for card in CARDS if echoes(card.versions[language])] == []


@pytest.mark.parametrize("ages", BANDS)
def test_the_right_number_is_as_often_the_least_or_greatest_as_in_between(ages):
    options = [card.original.answers for card in BANDS[ages]]
    options = [answers for answers in options if all(map(str.isdigit, answers))]
    ranks = Counter(sorted(answers, key=int).index(answers[0]) for answers in options)
    assert all(0.18 < ranks[rank] / len(options) < 0.32 for rank in range(4))


def test_the_sums_in_the_bank_are_right():
    faces = range(1, 7)
    cubes = Counter(
        a**3 + b**3 for a, b in itertools.combinations_with_replacement(range(1, 20), 2)
    )
    factorial = str(math.factorial(100))
    worked_out = {
        "seven-eights": 7 * 8,
        "two-to-the-ten": 2**10,
        "sum-to-hundred": sum(range(101)),
        "two-dice": Counter(a + b for a in faces for b in faces).most_common(1)[0][0],
        "birthday-problem": next(
            n for n in range(366) if Fraction(math.perm(365, n), 365**n) < Fraction(1, 2)
        ),
        "perfect-number": next(
            n for n in range(7, 99) if n == sum(d for d in range(1, n) if n % d == 0)
        ),
        "hundred-factorial": len(factorial) - len(factorial.rstrip("0")),
        "taxicab": min(total for total, ways in cubes.items() if ways > 1),
    }
    written = {card.key: card.original.answers[0] for card in CARDS}
    assert {key: int(written[key]) for key in worked_out} == worked_out


@pytest.mark.parametrize(
    ("version", "ages", "pinned"),
    [
        (0, "13-up", (209, 854596153)),
        (1, "6-8", (300, 1932899986)),
        (1, "9-12", (300, 2403466469)),
        (1, "13-up", (300, 1800491517)),
    ],
)
def test_the_questions_that_codes_deal_from_are_pinned(version, ages, pinned):
    """A new question needs ``since``, and a raised `Millionaire.generator_version`."""
    cards = [card for level in builtin.deck(version, ages).levels for card in level]
    names = " ".join(f"{card.original.level}:{card.key}" for card in cards)
    assert (len(cards), zlib.crc32(names.encode())) == pinned
