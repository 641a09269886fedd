import base64
import json
from urllib.parse import quote

import pytest

from core.errors import UserError
from core.questions.model import Question
from tests.core.questions.files import load, only, skipped

ITEM = {
    "type": "multiple",
    "difficulty": "hard",
    "category": "Art &amp; Music",
    "question": "Who wrote &quot;Iberia&quot;?",
    "correct_answer": "Alb&eacute;niz",
    "incorrect_answers": ["Falla", "Granados"],
}
EXPECTED = Question('Who wrote "Iberia"?', ("Albéniz", "Falla", "Granados"), 0, 13, "Art & Music")


def reply(*items):
    return (
        '{"results": [\n'
        + ",\n".join(i if isinstance(i, str) else json.dumps(i) for i in items)
        + "\n]}"
    )


@pytest.mark.parametrize(
    "text",
    [
        reply(ITEM),
        json.dumps({"response_code": 0, "results": [ITEM]}, indent=2),
        json.dumps([ITEM]),
        "// saved in June\n" + reply(ITEM, ""),
    ],
)
def test_entities_are_decoded(text):
    assert only(text) == EXPECTED


@pytest.mark.parametrize("encode", [quote, lambda text: base64.b64encode(text.encode()).decode()])
def test_the_services_other_encodings(encode):
    plain = ITEM | {
        "category": "Art & Music",
        "question": EXPECTED.text,
        "correct_answer": "Albéniz",
    }
    item = {k: encode(v) if isinstance(v, str) else list(map(encode, v)) for k, v in plain.items()}
    assert only(reply(item)) == EXPECTED


def test_true_comes_before_false():
    item = ITEM | {"type": "boolean", "correct_answer": "False", "incorrect_answers": ["True"]}
    question = only(reply(item))
    assert (question.answers, question.correct) == (("True", "False"), 1)


def test_several_replies_in_one_file():
    assert load(reply(ITEM) + "\n" + reply(ITEM, ITEM)).questions == [EXPECTED] * 3


@pytest.mark.parametrize(
    ("item", "reason"),
    [
        (ITEM | {"type": "open"}, "type “open”"),
        (ITEM | {"correct_answer": None}, "“correct_answer”"),
        (ITEM | {"incorrect_answers": "Falla"}, "“incorrect_answers”"),
        (ITEM | {"incorrect_answers": ["Albéniz"]}, "repeated"),
        ("7", "“question”"),
        ('{"question": "a "quoted" word"}', "JSON is broken"),
    ],
)
def test_a_broken_question_is_named_and_the_rest_load(item, reason):
    report = load(reply(ITEM, item, ITEM))
    [(line, said)] = skipped(report)
    assert line == 3
    assert reason in said
    assert report.questions == [EXPECTED] * 2


def test_a_download_that_was_cut_short():
    report = load(reply(ITEM, ITEM)[:-40])
    assert report.questions == [EXPECTED]
    assert skipped(report) == [(3, "The JSON is broken or cut short from here on.")]


@pytest.mark.parametrize("text", ['{"name": 1}', '{"response_code":1,"results":[]}'])
def test_json_with_no_questions(text):
    with pytest.raises(UserError, match="no questions"):
        load(text)
