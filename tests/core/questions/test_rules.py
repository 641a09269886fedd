import pytest

from core.questions.rules import Unplayable, excerpt, make_question, read_level


@pytest.mark.parametrize("count", [2, 6])
def test_the_right_answer_is_one_of_the_answers(count):
    answers = list("abcdef"[:count])
    for correct in (0, count - 1):
        assert make_question("Which?", answers, correct).correct == correct
    for correct in (-1, count):
        with pytest.raises(Unplayable, match="No answer is marked"):
            make_question("Which?", answers, correct)


@pytest.mark.parametrize(
    ("part", "limit"), [("text", 2000), ("answers", 500), ("category", 300), ("explanation", 4000)]
)
def test_each_part_may_reach_its_limit_and_not_pass_it(part, limit):
    def make(length):
        value = ("a", "x" * length) if part == "answers" else "x" * length
        fields = {"text": "Which?", "answers": ("a", "b"), part: value}
        assert getattr(make_question(correct=0, **fields), part) == value

    make(limit)
    with pytest.raises(Unplayable) as refused:
        make(limit + 1)
    assert str(refused.value) == f"“{'x' * 29}…” is too long: the limit is {limit:,} characters."


@pytest.mark.parametrize(
    ("text", "level"),
    [
        *(("Muy fácil", 1), ("easy", 3), ("Mitjà", 8), ("DIFÍCIL", 13), ("very hard", 15)),
        *(("1", 1), ("Nivel 7", 7), ("level15", 15), ("4,0", 4), ("-", None), ("", None)),
    ],
)
def test_a_level_is_a_number_or_a_word(text, level):
    assert read_level(text) == level


@pytest.mark.parametrize(
    ("text", "quoted"), [("0", "0"), ("16", "16"), ("4.5", "4.5"), ("x" * 31, "x" * 29 + "…")]
)
def test_any_other_level_is_quoted_and_refused(text, quoted):
    with pytest.raises(Unplayable, match=f"The level “{quoted}” is neither"):
        read_level(text)


def test_an_excerpt_is_one_line_of_up_to_seventy_characters():
    assert excerpt("x" * 70) == "x" * 70
    assert excerpt("x" * 71) == "x" * 69 + "…"
    assert excerpt("a\n  " * 100) == "a " * 34 + "a…"
