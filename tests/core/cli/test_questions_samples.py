"""Every sample in ../shared, through the command, against its folder's expected.json."""

import json
import re

import pytest

from core.arguments import Parser
from core.cli import questions
from core.errors import UserError


@pytest.fixture
def samples(shared, capsys):
    """Yield each case of a folder with the questions that the command printed, or its refusal."""
    questions.configure(parser := Parser())

    def each(folder):
        cases = json.loads((shared / folder / "expected.json").read_text("utf-8"))
        assert cases
        for case in cases:
            file = shared / folder / case["file"]
            try:
                questions.run(parser.parse_args(["check", file, "--json", *case.get("args", [])]))
                yield case, json.loads(capsys.readouterr().out)["questions"]
            except UserError as error:
                yield case, str(error)

    return each


def fits(found, wanted):
    shown = " ".join([found["text"], *found["answers"]])
    answer = " ".join(found["answers"][found["correct"]].split())
    return (
        wanted["text"] in " ".join(found["text"].split())
        and wanted["answer"] == re.sub(r"^[a-dA-D]\) ", "", answer)
        and all(found[key] == wanted[key] for key in wanted.keys() - {"text", "answer", "maths"})
        and not re.search(r"\\[a-zA-Z(\[]|\$\$|<m[a-z]+>", shown)
    )


def test_the_small_cases(samples):
    wrong = {}
    for case, found in samples("small-inputs/questions"):
        if case.get("ambiguous"):
            good = isinstance(found, str) and "--key" in found
        else:
            wanted = [{"picture": False} | each for each in case["questions"]]
            good = len(found) == len(wanted) and all(map(fits, found, wanted))
        if not good:
            wrong[case["file"]] = found
    assert not wrong


def test_the_teachers_files(samples):
    wrong = {}
    for case, found in samples("teachers-files"):
        if isinstance(found, str) or len(found) != case["playable"]:
            wrong[case["file"]] = found if isinstance(found, str) else len(found)
        elif lost := [s for s in case["samples"] if not any(fits(q, s) for q in found)]:
            wrong[case["file"]] = lost
    assert not wrong
