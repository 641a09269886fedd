from dataclasses import replace
from io import BytesIO

import pytest
from defusedxml.ElementTree import fromstring
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from core import i18n
from core.questions import export, rules
from core.questions.importer import read_data
from core.questions.model import Question
from core.reading import images

AWKWARD = [
    *"{}=~#%\\:,;|\"'<>&\n\t -+@$/aAbB12n",
    *("::", "//", "####", "->", "%50%", "[html]", "[plain]", "$CATEGORY:", "top", "$course$/"),
    *("A)", "(A)", "ANSWER: A", "pregunta", "TRUE", "sep=", "eq", "```", "\n\n"),
    *("<b>", "</b>", "<br>", "&amp;", "<!--", "-->", "]]>", "\\(", "\\)", "  ", "\xa0", "«math»"),
    *("«/math»", "{mlang es}", "{mlang}", "<math><mi>x</mi></math>", "<quiz>"),
]
PIECE = st.sampled_from(AWKWARD) | st.characters(exclude_categories=["M", "Cs", "Cn"])
TEXT = st.lists(PIECE, max_size=4).map(lambda pieces: rules.tidy("".join(pieces)))
FILLED = TEXT.filter(bool)


@st.composite
def questions(draw):
    answers = draw(st.lists(FILLED, min_size=2, max_size=6, unique=True))
    correct = draw(st.integers(0, len(answers) - 1))
    level = draw(st.none() | st.integers(1, 15))
    return rules.make_question(draw(FILLED), answers, correct, level, draw(TEXT), draw(TEXT))


@pytest.mark.parametrize("write", [export.to_csv, export.to_gift, export.to_moodle_xml])
@settings(max_examples=200)
@given(st.lists(questions(), min_size=1, max_size=3), st.permutations(list(i18n.LANGUAGES)))
def test_export_imports_back_unchanged_in_any_language(write, bank, languages):
    i18n.set_language(languages[0])
    data = write(bank)
    i18n.set_language(languages[1])
    report = read_data(data)
    assert (report.questions, report.skipped, report.notes) == (bank, [], [])


@pytest.mark.parametrize("write", [export.to_csv, export.to_gift, export.to_moodle_xml])
def test_questions_that_look_like_a_format_come_back(write):
    bank = [
        Question("¿Cuál?", ("z", "A", "A)", "(A)", "A.", "option A"), 0),
        Question("¿Cuánto?", ("4", "3", "2", "1"), 0, 15, "top"),
        Question("question,a,b,correct", ("True", "False"), 1),
        Question("x,pregunta,a,b,correcta,y", ("x", "y"), 1),
        Question("a<br>b &amp; <b>c</b>", ("<i>x</i>", "Per&uacute;"), 1),
        Question("---", ("-", ":"), 1),
    ]
    assert read_data(write(bank)).questions == bank


def test_csv_opens_in_a_spanish_spreadsheet_and_runs_no_formula():
    i18n.set_language("es")
    assert export.to_csv([Question("=1+1", ("2", "3"), 0, 4)]).decode() == (
        "\ufeffpregunta;a;b;c;d;correcta;nivel;categoria;explicacion\r\n'=1+1;2;3;;;A;4;;\r\n"
    )


def test_gift_is_what_moodle_reads():
    question = Question("1+1=?", ("2", "{3}"), 0, 4, "Sumas", "Uno: más uno")
    assert export.to_gift([question]).decode() == (
        "$CATEGORY: $course$/top/Sumas\n\n// [tag:level-4]\n"
        "[plain]1+1\\=? {\n\t=2\n\t~\\{3\\}\n\t####Uno\\: más uno\n}\n"
    )


def picture(kind):
    Image.effect_noise((40, 30), 60).convert("RGB").save(data := BytesIO(), kind)
    return images.scaled(data.getvalue())


@given(
    st.lists(
        st.tuples(questions(), st.sampled_from([None, True, False]), st.integers(0, 2)),
        min_size=1,
        max_size=6,
    )
)
@settings(max_examples=40)
def test_moodle_xml_keeps_pictures_and_order(drawn):
    pictures = [b"", picture("PNG"), picture("JPEG")]
    bank = [
        rules.make_question(q.text, q.answers, q.correct, picture=pictures[n], keep_order=keep)
        for q, keep, n in drawn
    ]
    back = read_data(export.to_moodle_xml(bank)).questions
    assert back == bank
    assert [q.picture_data for q in back] == [q.picture_data for q in bank]


def test_moodle_xml_is_what_moodle_reads():
    answers = (r"\(a<b\)", '<math onclick="x"><mi>y</mi></math>', "Todas las anteriores")
    question = rules.make_question("a\nb", answers, 2, 4, "Sumas", "Así", data := picture("PNG"))
    category, element = fromstring(export.to_moodle_xml([question]))
    assert category.findtext("category/text") == "$course$/top/Sumas"
    name = element.find("questiontext/file").get("name")
    assert name == f"{images.hash_of(data)}.png"
    assert element.findtext("questiontext/text") == (
        f'<p>a<br>b</p><p><img src="@@PLUGINFILE@@/{name}" alt=""></p>'
    )
    assert [(a.get("fraction"), a.findtext("text")) for a in element.iter("answer")] == [
        ("0", r"<p>\(a&lt;b\)</p>"),
        ("0", "<p><math><mi>y</mi></math></p>"),
        ("100", "<p>Todas las anteriores</p>"),
    ]
    assert (element.findtext("name/text"), element.findtext("shuffleanswers")) == ("a b", "false")
    assert read_data(export.to_moodle_xml([question])).questions[0].keep_order is None


def test_an_export_says_what_it_leaves_out():
    plain = Question("P", ("a", "b"), 0)
    bank = [plain, replace(plain, picture="1"), replace(plain, picture="2", keep_order=True)]
    assert export.lost_in("GIFT", bank) == (
        "GIFT leaves out the pictures of 2 questions. GIFT leaves out whether the answers of 1 "
        "question are shuffled. Moodle XML keeps everything."
    )
    assert export.lost_in("CSV", [plain]) == export.lost_in("Moodle XML", bank) == ""
