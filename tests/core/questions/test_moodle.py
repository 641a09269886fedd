import json
from base64 import b64encode
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from core import i18n
from core.errors import UserError
from core.questions import importer
from core.questions.choices import Choices
from core.questions.importer import read_data, read_file
from core.questions.model import Question
from tests.core.questions.files import load, only, right, skipped

TEACHERS = Path(__file__).parents[4] / "shared" / "teachers-files"


def field(name, text, attributes="", more=""):
    return f"<{name} {attributes}><text><![CDATA[{text}]]></text>{more}</{name}>"


def question(text="P", answers=(("a", 0), ("b", 100)), more="", kind="multichoice", style="html"):
    asked = field("questiontext", text, f'format="{style}"')
    given = (field("answer", each[0], f'fraction="{each[1]}"', *each[2:]) for each in answers)
    return f'<question type="{kind}">{asked}{"".join(given)}{more}</question>'


def quiz(*questions):
    """Each question has a line, from line 3."""
    return "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', "<quiz>", *questions, "</quiz>"])


def png(width):
    Image.new("RGB", (width, 2), "red").save(data := BytesIO(), "PNG")
    return b64encode(data.getvalue()).decode()


@pytest.mark.parametrize(
    ("fractions", "single"),
    [
        (("-33.33333", "100.0000000", "0"), "true"),
        (("50", "100", "0"), "true"),
        (("-50", "100", "-50"), "false"),
        (("0", "1", "0"), "1"),
        (("-33,3", "100%", ""), "true"),
    ],
)
def test_the_right_answer(fractions, single):
    source = question("P", zip("abc", fractions, strict=True), f"<single>{single}</single>")
    assert only(quiz(source)) == Question("P", ("a", "b", "c"), 1)


def test_true_or_false_is_worded_in_the_users_language():
    i18n.set_language("ca")
    orders = [("false", 100), ("true", 0)], [("\ntrue\n", 100), ("false", 0)], [("false", 100)]
    report = load(quiz(*(question("P", answers, kind="truefalse") for answers in orders)))
    assert [right(each) for each in report.questions] == ["Fals", "Cert", "Fals"]


def test_categories_levels_and_explanations():
    def saying(text):
        return [("a", 0, field("feedback", "No")), ("b", 100, field("feedback", text))]

    def tags(*names):
        return f"<tags>{''.join(field('tag', name) for name in names)}</tags>"

    category = f'<question type="category">{field("category", "$course$/top/A/B")}</question>'
    report = load(
        quiz(
            question("1", saying("Bien"), field("generalfeedback", "<p>Así</p>") + tags("2", "x")),
            category,
            question(
                "2", saying("Es b"), field("generalfeedback", "<p><br></p>") + tags("Nivel 9")
            ),
            question("3", saying("<p>¡Respuesta correcta!</p>"), tags("tema", "Difícil")),
        )
    )
    assert [(q.category, q.level, q.explanation) for q in report.questions] == [
        ("", None, "Así"),
        ("A/B", 9, "Es b"),
        ("A/B", 13, ""),
    ]


@pytest.mark.parametrize(
    ("style", "source", "text"),
    [
        ("html", "a\n<b>b</b>", "a b"),
        ("moodle_auto_format", "a\n<b>b</b>", "a\nb"),
        ("moodle_auto_format", "¿Qué hace <p>?", "¿Qué hace <p>?"),
        ("plain_text", "a <b>b</b>", "a <b>b</b>"),
        ("markdown", r"**a** \(x_1 \{ y_2\) 2*3*4 `<p>`", r"a \(x_1 \{ y_2\) 2*3*4 <p>"),
        ("markdown", "> 5", "> 5"),
        ("markdown", "Di\n\n- a\n\n```\nif a:\n  b*c\n```", "Di\n• a\nif a:\n  b*c"),
        ("html", "{mlang es}sí{mlang}{mlang en}yes{mlang}?", "yes?"),
    ],
)
def test_text_formats(style, source, text):
    assert only(quiz(question(source, style=style))).text == text


def test_a_file_written_by_hand():
    source = """
        <?xml version="1.0" encoding="ISO-8859-1"?>
        <quiz><question type="multichoice">
          <questiontext><text>¿10<sup>2</sup>\x0b&amp; más?</text></questiontext>
          <answer fraction="100">100</answer>
          <answer><text>20</text></answer><answer><text/></answer>
        </question></quiz>"""
    assert only(source.encode("cp1252")) == Question("¿10² & más?", ("100", "20"), 0)


def test_not_shuffling_is_obeyed_unless_it_gives_the_answer_away():
    off = "<shuffleanswers>1</shuffleanswers><shuffleanswers>false</shuffleanswers>"
    second = [question(str(n), more=off) for n in range(5)]
    report = load(quiz(*second, question("P", [("a", 100), ("b", 0)], off), question()))
    assert ([q.keep_order for q in report.questions], report.notes) == ([True] * 6 + [None], [])
    report = load(quiz(*second))
    assert {q.keep_order for q in report.questions} == {None}
    assert "always in the same place" in report.notes[0].reason


def test_pictures():
    files = "".join(
        f'<file name="á b.png" path="{path}" encoding="base64">{png(width)}</file>'
        for path, width in (("/", 9), ("/x/", 3))
    )
    report = load(
        quiz(
            question('P<img src="@@PLUGINFILE@@/x/%C3%A1%20b.png?time=1">', more=files),
            question(more=f"<image>a/b.png</image><image_base64>\n{png(4)}\n</image_base64>"),
            question(f'<img src="data:image/png;base64,{png(5)}">', more=field("name", "Mira")),
        )
    )
    assert [Image.open(BytesIO(q.picture_data)).width for q in report.questions] == [3, 4, 5]
    assert ([q.text for q in report.questions], report.notes) == (["P", "P", "Mira"], [])


@pytest.mark.parametrize(
    ("source", "said"),
    [
        (question('P<img src="@@PLUGINFILE@@/a.png">'), "“a.png” is not in the file"),
        (question('P<img src="https://example.invalid/a.png">'), "on the web"),
        (question('P<img src="@@PLUGINFILE@@/a">', more='<file name="a">AAAA</file>'), "picture"),
        (question("P", [('a<img src="a">', 100), ("b", 0)]), "pictures in its answers"),
        (question(more=field("generalfeedback", '<img src="a">')), "picture in its explanation"),
        (question(more=field("generalfeedback", "a" * 5000)), "explanation is too long"),
        (question("¿Cuál va en negrita?", [("el <b>sol</b>", 100), ("b", 0)]), "“sol”"),
    ],
    ids=range(7),
)
def test_what_is_left_out_is_noted_and_the_question_loads(source, said):
    report = load(quiz(source))
    [note] = report.notes
    assert (len(report.questions), note.line, said in note.reason) == (1, 3, True)


def test_one_gap_with_choices_is_played():
    cloze = question(r"Es {1:MCS:a#no~%100%b\}#Por eso~%-5%l&#39;c}.", (), kind="cloze")
    options = "".join(
        field("selectoption", text, more=f"<group>{group}</group>")
        for text, group in ("z2", "a1", "b1")
    )
    assert load(quiz(cloze, question("Es [[3]].", (), options, "gapselect"))).questions == [
        Question("Es _____.", ("a", "b}", "l'c"), 1, explanation="Por eso"),
        Question("Es _____.", ("a", "b"), 1),
    ]


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        (question(kind="essay"), "Essay"),
        (question(kind="shortanswer"), "Short-answer"),
        (question(kind="description"), "only text"),
        (question(kind="calculatedmulti"), "Calculated"),
        (question(kind="stack"), "“stack”"),
        (question(kind=""), "its type"),
        (question("P{1:MC:=a~b}{1:MC:=a~b}", kind="cloze"), "gaps"),
        (question("P{1:SA:=a~b}", kind="cloze"), "gaps"),
        (question("P", [("a", 50), ("b", 50), ("c", 0)]), "more than one right"),
        (question("P", [("a", 100), ("b", 100)]), "more than one right"),
        (question("P", [("a", 100), ("b", 9)], "<single>false</single>"), "more than one right"),
        (question("P", [("a", 0), ("b", 0)]), "No answer is marked"),
        (question("P", [("a", "nan"), ("b", 0)]), "not a number"),
        (question("P", [('<img src="a">', 100), ('<img src="b">', 0)]), "answers are pictures"),
        (question("P", [("<b>" * 200, 100), ("b", 0)]), "nested"),
    ],
    ids=range(15),
)
def test_what_cannot_be_played_is_named_and_the_rest_load(source, reason):
    report = load(quiz(question("A"), source, question("B")))
    [(line, said)] = skipped(report)
    assert (line, reason in said, report.skipped[0].text[0]) == (4, True, "P")
    assert [each.text for each in report.questions] == ["A", "B"]


def test_the_teacher_can_give_a_missing_key():
    data = quiz(question("P", [("a", 0), ("b", 0)])).encode()
    assert right(read_data(data, choices=Choices(keys={0: 1})).questions[0]) == "b"


def test_lines_are_counted_through_a_long_file():
    report = load(quiz(*[question()] * 1000, question(kind="essay")))
    assert (len(report.questions), report.skipped[0].line) == (1000, 1003)


@pytest.mark.parametrize(
    ("source", "said"),
    [
        (quiz(question(), "<question>a & b</question>"), "line 4, near “<question>a & b.*&amp;"),
        (quiz(question(), "<question><text></question>"), "line 4.*not the last one opened"),
        (quiz(question()).removesuffix("\n</quiz>"), "stops at line 3"),
        (quiz(question()) + "\n<quiz/>", "line 5.*Nothing may follow"),
        ('<!DOCTYPE quiz [\n<!ENTITY a "b">]><quiz>&a;</quiz>', "Line 2 declares an XML entity"),
        ('<!DOCTYPE quiz SYSTEM "quiz.dtd"><quiz/>', "refers to another file"),
        (quiz("<a>" * 200), "line 3 is too complex"),
        (quiz("<question>" + "<a/>" * 30_000), "line 3 is too complex"),
    ],
    ids=range(8),
)
def test_a_broken_file_is_refused_with_its_line(source, said):
    with pytest.raises(UserError, match=said):
        load(source)


@pytest.mark.skipif(not TEACHERS.exists(), reason="the public files are not beside the project")
def test_public_files():
    for case in json.loads((TEACHERS / "expected.json").read_text("utf-8")):
        if case["file"].endswith((".xml", "gift.txt")):
            questions = read_file(TEACHERS / case["file"]).questions
            assert len(questions) == case["playable"], case["file"]
            for sample in case["samples"]:
                assert sample["answer"] in [right(q) for q in questions if sample["text"] in q.text]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_it_may_be_larger_and_longer_than_other_files(encoding, tmp_path, monkeypatch):
    monkeypatch.setattr(importer, "SIZE_LIMIT", 100)
    monkeypatch.setattr(importer, "_MOST_LINES", 5)
    file = tmp_path / "banco"
    file.write_text(quiz(*[question("¿Año?")] * 10), encoding)
    assert [each.text for each in read_file(file).questions] == ["¿Año?"] * 10
    monkeypatch.setattr(importer, "_MOST_MOODLE_LINES", 8)
    with pytest.raises(UserError, match="limit is 8 lines"):
        read_file(file)
    monkeypatch.setattr(importer, "MOODLE_SIZE_LIMIT", 1_000_000)
    file.write_text(quiz(" " * 1_000_000), encoding)
    with pytest.raises(UserError, match="limit is 1 MB"):
        read_file(file)


@pytest.mark.parametrize("line_end", ["\r\n", "\r", "\r\r\n"])
def test_line_ends_and_split_accents_are_cleaned(line_end):
    text = quiz(question("an\u0303o\nmes", style="plain_text"), question(kind="essay"))
    report = load(text.replace("\n", line_end))
    assert ([each.text for each in report.questions], report.skipped[0].line) == (["año\nmes"], 5)


def test_a_skipped_question_is_quoted_in_ordinary_signs():
    [remark] = load(quiz(question(r"Halla \(\dfrac {1}{x^2}\)", kind="numerical"))).skipped
    assert remark.text == "Halla 1/x²"
