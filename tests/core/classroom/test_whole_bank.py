"""A teacher's quiz or word list is asked whole, in the order in which it was written."""

import pytest

from core.classroom import Plan, deal
from core.errors import UserError
from core.play.dice import Dice
from core.questions.banks import Banks
from core.questions.model import Question
from core.words.lists import Lists


def whole(store, questions):
    plan = Plan("pace", "Quiz", "millionaire", own=Banks(store).create("Quiz", questions).id)
    return deal(store, plan, None, Dice(1))[plan.level]


def test_questions_keep_their_order_whatever_their_levels_and_answers_are_shuffled(store):
    texts = [f"Question {n}" for n in range(30, 0, -1)]
    answers = ("oak", "elm", "ash", "fir")
    puzzles = whole(store, [Question(t, answers, 0, level=1 + i % 5) for i, t in enumerate(texts)])
    assert [puzzle.clues["text"] for puzzle in puzzles] == texts
    assert {puzzle.clues["answers"][puzzle.answer] for puzzle in puzzles} == {"oak"}
    assert {puzzle.answer for puzzle in puzzles} == {0, 1, 2, 3}


def test_an_answer_that_names_the_others_keeps_its_place(store):
    answers = ("oak", "elm", "ash", "All of the above")
    puzzles = whole(store, [Question(f"Question {n}", answers, 3) for n in range(10)])
    assert {puzzle.answer for puzzle in puzzles} == {3}


def test_words_keep_their_order_and_anagrams_are_both_asked(store):
    Lists(store).save("Week 1", ["stone", "apple", "notes"])
    plan = Plan("pace", "Week 1", "scramble", own="Week 1")
    words = [puzzle.answer for puzzle in deal(store, plan, None, Dice(1))[plan.level]]
    assert words == ["STONE", "APPLE", "NOTES"]


def test_a_bank_past_the_limit_is_refused(store):
    with pytest.raises(UserError, match="from 1 to 200 questions, and this has 201"):
        whole(store, [Question(f"Question {n}", ("a", "b"), 0) for n in range(201)])
