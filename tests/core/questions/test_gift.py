from base64 import b64encode

import pytest
from PIL import Image

from core import i18n
from core.questions.choices import Choices
from core.questions.importer import read_data, read_file
from core.questions.model import Question
from core.questions.report import NeedsChoice
from tests.core.questions.files import load, only, right, skipped


@pytest.mark.parametrize(
    "source",
    [
        "Ojo: ¿cuál?{~uno =dos ~tres}",
        "::Título::\nOjo: ¿cuál?\n{\n  ~uno # no\n  // comentario\n  =dos\n  ~tres\n}",
        "::T:: [plain]Ojo\\: ¿cuál? {~%-25%uno =dos ~%50%tres}",
        "[html]<p>Ojo:&nbsp;<b>¿cuál?</b></p>{~<p>uno</p> =d<i>o</i>s ~[plain]tres}",
        "Ojo: ¿cuál? {~%0%uno ~%100%dos ~tres}",
        "Ojo: ¿cuál?\n\n{\n\n~uno\n\n=dos\n\n~tres\n\n}",
        "::Ojo: ¿cuál?:: {~uno =dos ~tres}",
    ],
)
def test_multiple_choice(source):
    assert only(source) == Question("Ojo: ¿cuál?", ("uno", "dos", "tres"), 1)


def test_every_escape():
    question = only(r"a\:b\#c\=d\{e\}f\~g\nh\\n \pi http://x {=\= ~\~ ~ \ # no}")
    assert question.text == "a:b#c=d{e}f~g\nh\\n \\pi http://x"
    assert question.answers == ("=", "~", "\\")


def test_true_or_false_is_worded_in_the_users_language():
    i18n.set_language("ca")
    report = load("A {T}\n\nB {FALSE#no#sí}\n\nC { true }")
    assert [right(question) for question in report.questions] == ["Cert", "Fals", "Cert"]
    assert report.questions[1].explanation == "sí"


def test_text_after_the_answers_makes_a_gap():
    assert (
        only("Lima está en {=Perú ~Chile}\ny es capital.").text
        == "Lima está en _____\ny es capital."
    )


def test_categories_levels_and_explanations():
    report = load(
        "$CATEGORY: $course$/top/Historia/Roma\n\n// [id:1] [tag:level-9]\n"
        "A {=x#bien ~y ####Porque sí}\n\n$CATEGORY: Arte\nB {=x#Es x ~y#mal}"
    )
    assert [(q.category, q.level, q.explanation) for q in report.questions] == [
        ("Historia/Roma", 9, "Porque sí"),
        ("Arte", None, "Es x"),
    ]


def test_markup_is_text_unless_the_question_says_html():
    assert only("¿Qué hace <b>? {=a < b ~&amp;}").answers == ("a < b", "&amp;")
    question = only("[html]10<sup>2</sup><br>H<sub>2</sub>O<style>p</style>{=2<sup>-1</sup> ~&lt;}")
    assert (question.text, question.answers) == ("10²\nH₂O", ("2⁻¹", "<"))


def test_an_entity_of_any_length_is_survived():
    assert only("[html]P&#" + "9" * 5000 + "; {T}").text == "P\ufffd"  # as a browser shows it


def test_questions_need_no_blank_line_between_them():
    report = load("A {T}\nB {\n=x\n~y\n}\n::C:: C\n{F}\nD\n{=x ~y}")
    assert ([question.text for question in report.questions], report.skipped) == (list("ABCD"), [])


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("Lee el texto.", "only text"),
        ("Redacta {}", "Essay"),
        ("Año {#1492:1}", "Numerical"),
        ("Une {=a -> 1 =b -> 2}", "Matching"),
        ("Capital {=Lima =lima}", "Short-answer"),
        ("Pares {~%50%2 ~%50%4 ~%-100%5}", "more than one right"),
        ("Pares {=2 =4 ~5}", "more than one right"),
        ("Pares {~3 ~5}", "No answer is marked"),
        ("P {x ~y =z}", "first answer"),
        ("P {=x ~}", "empty"),
        ("P {=x ~y", "closing brace"),
        ("::P {=x ~y}", "title"),
        ("¿$\\frac{1}{2}$? {=x ~y}", "more than one pair"),
        ("¿$x \\neq 1$? {=x ~y}", "line break"),
        ("P {\n~2+2=5\n~no\n}", "inside an answer"),
        ("P {\n=x = 1\n=y ~no\n}", "inside an answer"),
        ('¿Cuál es? {=<img src\\="a.png"> ~<img src="b.png">}', "answers are pictures"),
    ],
)
def test_what_cannot_be_played_is_named_and_the_rest_load(source, reason):
    report = load(f"A {{T}}\n\n// nota\n{source}\n\nB {{F}}")
    [(line, said)] = skipped(report)
    assert line == 4
    assert reason in said
    assert [question.text for question in report.questions] == ["A", "B"]


def test_a_sign_that_is_lost_is_told():
    [note] = load("¿Lenguaje? {=C# ~Java}").notes
    assert "Write \\#" in note.reason


def test_signs_inside_answers_are_text_where_each_answer_has_its_line():
    report = load("Resuelve {\n~x = 1\n=x=2#pues 1+1=2\n~x ~ 3\n}")
    [question] = report.questions
    assert question == Question("Resuelve", ("x = 1", "x=2", "x ~ 3"), 1, None, "", "pues 1+1=2")
    assert "read as text" in report.notes[0].reason
    assert only("P {\n~a ~b\n=c\n}").answers == ("a", "b", "c")


def test_html_needs_no_prefix():
    question = only("¿3<sup>2</sup><!-- ojo -->?\nDi. {=<b>9</b> ~l&#39;1 ~a &lt; b}")
    assert (question.text, question.answers) == ("¿3²?\nDi.", ("9", "l'1", "a < b"))


def test_the_answers_of_a_question_about_html_are_shown_as_written():
    question = only("¿Qué etiqueta pone negrita? {=<b>x</b> ~<i>x</i> ~<br>}")
    assert question.answers == ("<b>x</b>", "<i>x</i>", "<br>")


def test_code_keeps_its_indentation():
    assert only("[html]<pre>if x:\n    y()</pre> {\n  =a\n  ~b\n}").text == "if x:\n    y()"


def test_closing_tags_after_the_answers_make_no_gap():
    assert only("[html]<p>¿Cuál? {=a ~b}</p>").text == "¿Cuál?"


def test_a_lone_true_or_false_feedback_is_for_the_wrong_answer():
    assert only("P {F#No, vuelve a leer.}").explanation == ""


def test_a_formula_with_escaped_braces_is_kept():
    question = only(r"¿\\(\\frac\{1\}\{2\} \\neq x\\)? {=$$\sqrt\{x\}\=2$$ ~no}")
    assert (question.text, question.answers[0]) == (r"¿\(\frac{1}{2} \neq x\)?", r"$$\sqrt{x}=2$$")


def test_pictures_are_embedded_or_beside_the_file_and_never_fetched(tmp_path):
    Image.new("RGB", (3, 2), "red").save(tmp_path / "a b.png")
    embedded = "data:image/png;base64," + b64encode((tmp_path / "a b.png").read_bytes()).decode()
    sources = [embedded, "a%20b.png", "@@PLUGINFILE@@/a b.png", "https://example.invalid/a.png"]
    text = "\n\n".join(f'¿Qué es? <img src\\="{source}"> {{=x ~y}}' for source in sources)
    (tmp_path / "p.gift").write_text(text, "utf-8")
    report = read_file(tmp_path / "p.gift")
    assert [bool(question.picture) for question in report.questions] == [True, True, True, False]
    assert [(note.line, "on the web" in note.reason) for note in report.notes] == [(7, True)]


def test_the_teacher_can_give_a_missing_key():
    data = b"A {~x ~y}\n\nB {~z ~w}"
    with pytest.raises(NeedsChoice) as asked:
        read_data(data)
    assert [unkeyed.answers for unkeyed in asked.value.report.unkeyed] == [("x", "y"), ("z", "w")]
    report = read_data(data, choices=Choices(keys={0: 1, 1: 0}))
    assert [right(question) for question in report.questions] == ["y", "z"]
