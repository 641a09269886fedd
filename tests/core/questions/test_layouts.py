"""Tables and JSON in layouts other than the template's."""

import json
import random

import pytest

from core.errors import UserError
from core.questions.choices import Choices
from core.questions.importer import read_data
from core.questions.readers._fields import _json
from core.questions.report import NeedsChoice
from tests.core.questions.files import load, right, skipped
from tests.core.reading.workbook_files import xlsx

QUIZ = [
    ("¿Capital de Perú?", ["Quito", "Lima", "Bogotá", "La Paz"], 1),
    ("¿Cuál es el mayor planeta?", ["Júpiter", "Marte", "Venus", "Saturno"], 0),
    ("¿Quién pintó el Guernica?", ["Dalí", "Miró", "Goya", "Picasso"], 3),
    ("¿Cuánto es 1 + 1?", ["3", "4", "2", "1"], 2),
    ("El agua hierve a...", ["90,5 °C", "100 °C", "80 °C", "70 °C"], 1),
]
ABCD = "ABCD"


def others(options, key):
    return options[:key] + options[key + 1 :]


def flagged(options, key, text="text", flag="correct", yes=True, no=False):
    return [{text: each, flag: yes if at == key else no} for at, each in enumerate(options)]


def lettered(options, form="{}) {}"):
    return [form.format(*pair) for pair in zip("abcd", options, strict=True)]


def with_flags(options, key, yes, no):
    return [cell for at, each in enumerate(options) for cell in (each, yes if at == key else no)]


def table(header, row):
    lines = [";".join(map(str, row(*each))) for each in QUIZ]
    return "\n".join([header, *lines] if header else lines)


def objects(make, wrap=lambda questions: questions):
    return json.dumps(wrap([make(*each) for each in QUIZ]), indent=1)


def plain(q, o, k):
    return {"question": q, "options": o, "answer": k}


LAYOUTS = {
    "Gimkit": table(
        "Template\nQuestion;Correct Answer;Incorrect Answer 1;Incorrect Answer 2 (Optional);"
        "Incorrect Answer 3 (Optional)",
        lambda q, o, k: [q, o[k], *others(o, k)],
    ),
    "Blooket": table(
        "Question #;Question Text;Answer 1;Answer 2;Answer 3 (Optional);Answer 4 (Optional);"
        "Time Limit (sec);Correct Answer(s)",
        lambda q, o, k: [1, q, *o, 20, k + 1],
    ),
    "Quizizz": table(
        "Question Text;Question Type;Option 1;Option 2;Option 3;Option 4;Option 5;Correct Answer;"
        "Time in seconds;Image Link",
        lambda q, o, k: [q, "Multiple Choice", *o, "", k + 1, 20],
    ),
    "Socrative": xlsx(
        [
            ["1. Quiz Name:", "Repaso"],
            ["2. Question Type:", "3. Question:", *[""] * 5, "5. Optional (Choose correct answer)"],
            ["", "", *(f"Answer {letter}:" for letter in "ABCDE")],
            *(["Multiple choice", q, *o, "", ABCD[k]] for q, o, k in QUIZ),
        ]
    ),
    "Blackboard": table("", lambda q, o, k: ["MC", q, *with_flags(o, k, "correct", "incorrect")]),
    "a flag after each answer": table(
        "Pregunta;R1;Correcta1;R2;Correcta2;R3;Correcta3;R4;Correcta4",
        lambda q, o, k: [q, *with_flags(o, k, 1, 0)],
    ),
    "a row for each answer": "pregunta;respuesta;es_correcta\n"
    + "".join(f"{q};{x};{int(x == o[k])}\n" for q, o, k in QUIZ for x in o),
    "an asterisk": table("Pregunta;A;B;C;D", lambda q, o, k: [q, *o[:k], f"*{o[k]}", *o[k + 1 :]]),
    "a heading that says which": table(
        "Enunciat;Resposta 1 (correcta);Resposta 2;Resposta 3;Resposta 4",
        lambda q, o, k: [q, o[k], *others(o, k)],
    ),
    "a merged heading": table("Pregunta;Opciones;;;;Correcta", lambda q, o, k: [q, *o, ABCD[k]]),
    "a merged heading last": table(
        "Pregunta;Correcta;Incorrectas;;", lambda q, o, k: [q, o[k], *others(o, k)]
    ),
    "dashes for no answer": table(
        "Question;Option A;Option B;Option C;Option D;Option E;Correct",
        lambda q, o, k: [q, *o, "-", ABCD[k]],
    ),
    "keys with a point": table("pregunta;a;b;c;d;correcta", lambda q, o, k: [q, *o, f"{k + 1}.0"]),
    "bars": table("pregunta;opciones;correcta", lambda q, o, k: [q, "|".join(o), o[k]]),
    "commas": table("pregunta;opciones;correcta", lambda q, o, k: [q, ", ".join(o), ABCD[k]]),
    "arrows": table(
        "MCQ;Choices;Correct", lambda q, o, k: [q, " || ".join(lettered(o, "{}-> {}")), ABCD[k]]
    ),
    "a list in a cell": table("question;choices;answer", lambda q, o, k: [q, o, k]),
    "inside the question": table(
        "Pregunta;Respuesta", lambda q, o, k: [" ".join([q, *lettered(o)]), ABCD[k]]
    ),
    "no header, letters": table("", lambda q, o, k: ["General", q, *o, ABCD[k]]),
    "no header, texts": table("", lambda q, o, k: [q, *o, o[k]]),
    "unknown headings": table("Galdera;Bat;Bi;Hiru;Lau;Zuzena", lambda q, o, k: [q, *o, o[k]]),
    "an index": objects(plain),
    "a script": "export default " + objects(plain, lambda each: {"preguntes": each}) + ";",
    "JSON Lines": "\n".join(json.dumps(plain(*each)) for each in QUIZ),
    "lists": objects(lambda q, o, k: [q, o, k]),
    "initials": objects(lambda q, o, k: {"q": q, "a": o, "c": k}),
    "letters as names": objects(
        lambda q, o, k: plain(q, dict(zip(ABCD, o, strict=True)), ABCD[k]),
        lambda each: dict(enumerate(each)),
    ),
    "lettered answers": objects(lambda q, o, k: plain(q, lettered(o), ABCD[k])),
    "ids": objects(
        lambda q, o, k: plain(q, [{"id": 7 - at, "text": x} for at, x in enumerate(o)], 7 - k)
    ),
    "two languages": objects(
        lambda q, o, k: plain({"es": q, "en": "Which one is it?"}, {"es": o, "en": [*"wxyz"]}, k)
    ),
    "messages beside flags": objects(
        lambda q, o, k: {"q": q, "a": flagged(o, k, "option"), "correct": "Bien", "wrong": "Mal"}
    ),
    "a count of mistakes": objects(lambda q, o, k: plain(q, o, o[k]) | {"veces_incorrecta": 9}),
    "Canvas": objects(
        lambda q, o, k: {
            "question_text": q,
            "correct_comments": "Bien",
            "answers": flagged(o, k, "text", "weight", 100, 0),
        }
    ),
    "Kahoot": objects(
        lambda q, o, k: {"type": "quiz", "question": q, "choices": flagged(o, k, "answer")},
        lambda each: {"title": "Repaso", "questions": each},
    ),
    "Quizizz's JSON": objects(
        lambda q, o, k: {
            "structure": {
                "settings": {"hasCorrectAnswer": True},
                "query": {"text": f"<p>{q}</p>"},
                "options": [{"text": f"<p>{x}</p>"} for x in o],
                "answer": k,
            }
        }
    ),
    "Google Forms": objects(
        lambda q, o, k: {
            "itemId": "1f",
            "title": q,
            "questionItem": {
                "question": {
                    "grading": {"correctAnswers": {"answers": [{"value": o[k]}]}},
                    "choiceQuestion": {"options": [{"value": x} for x in o]},
                }
            },
        },
        lambda each: {"items": each},
    ),
    "H5P's question set": objects(
        lambda q, o, k: {
            "library": "H5P.MultiChoice 1.16",
            "params": {"question": f"<p>{q}</p>", "answers": flagged(o, k), "behaviour": {}},
        },
        lambda each: {"questions": each},
    ),
    "H5P's single choice set": objects(
        lambda q, o, k: {"question": q, "answers": [o[k], *others(o, k)]},
        lambda each: {"choices": each, "behaviour": {}},
    ),
}


def asked(text):
    with pytest.raises(NeedsChoice) as needed:
        load(text)
    return needed.value.report


def rights(text, **choices):
    return list(map(right, read_data(text.encode(), choices=Choices(**choices)).questions))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_questions(layout):
    report = load(LAYOUTS[layout])
    found = [(each.text, sorted(each.answers), right(each)) for each in report.questions]
    assert found == [(q, sorted(o), o[k]) for q, o, k in QUIZ]
    assert report.skipped == []


def test_damaged_files_are_read_or_refused():
    dice = random.Random(1)
    for text in (each for each in LAYOUTS.values() if isinstance(each, str)):
        for _round in range(5):
            at = dice.randrange(len(text))
            broken = text[:at] + dice.choice('";[]{}\n0') + text[at + dice.randrange(9) :]
            try:
                questions = load(broken).questions
            except UserError:
                continue
            assert all(0 <= each.correct < len(each.answers) for each in questions)


def numbered(header, keys):
    if not header:
        return json.dumps([plain("¿Cuál?", [*"wxyz"], key) for key in keys])
    return header + "".join(f"\n¿Cuál?,w,x,y,z,{key}" for key in keys)


TEMPLATE, BLOOKET = "pregunta,a,b,c,d,correcta", "Question,A,B,C,D,Correct Answer(s)"
FOREIGN = "pregunta,op1,op2,op3,op4,sol"


@pytest.mark.parametrize("header", [TEMPLATE, BLOOKET, FOREIGN, ""])
def test_a_zero_or_the_last_place_settles_the_count(header):
    assert rights(numbered(header, [2, 1, 0])) == ["y", "x", "w"]
    assert rights(numbered(header, [2, 1, 4])) == ["x", "w", "z"]
    assert asked(numbered(header, [0, 4, 2])).counting.chosen is None


def test_counting_from_zero_is_told():
    [note] = load(numbered(TEMPLATE, [2, 0])).notes
    assert "counted from 0" in note.reason


@pytest.mark.parametrize("header", [TEMPLATE, BLOOKET])
def test_the_documented_tables_otherwise_count_from_one(header):
    assert rights(numbered(header, [2, 1, 3])) == ["x", "w", "y"]


@pytest.mark.parametrize("header", [FOREIGN, ""])
def test_any_other_layout_asks(header):
    text = numbered(header, [2, 1, 3])
    report = asked(text)
    assert (report.counting, report.questions) == (("¿Cuál?", "y", "x", None), [])
    assert rights(text, counts_from=0) == ["y", "x", "z"]
    assert rights(text, counts_from=1) == ["x", "w", "y"]


@pytest.mark.parametrize(
    "text",
    [
        table("Pregunta;A;B;C;D;Nivel", lambda q, o, k: [q, *o, k + 1]),
        objects(lambda q, o, k: {"pregunta": q, "opciones": o}),
    ],
)
def test_with_no_key_the_teacher_gives_each_right_answer(text):
    assert [each.answers for each in asked(text).unkeyed] == [tuple(o) for _q, o, _k in QUIZ]
    assert rights(text, keys={0: 1, 2: 3}) == ["Lima", "Picasso"]


def test_unknown_columns_are_asked_about_and_remembered_by_their_headings():
    text = table("Galdera;Zuzena;Bi;Hiru;Lau", lambda q, o, k: [q, o[k], *others(o, k)])
    columns = asked(text).columns
    assert columns.headings == ("Galdera", "Zuzena", "Bi", "Hiru", "Lau")
    assert columns.sample[0] == ("¿Capital de Perú?", "Lima", "Quito", "Bogotá", "La Paz")
    roles = {columns.signature: ("text", "right", "wrong", "wrong", "wrong")}
    another = "GALDERA,ZUZENA,BI,HIRU,LAU\n¿Uno?,aa,bb,cc,dd\n¿Dos?,ee,ff,gg,hh"
    assert rights(another, roles=roles) == ["aa", "ee"]


def test_statements_beside_the_answers_are_not_dropped_unasked():
    fields = {"options": ["p", "q", "r"], "possible_answers": ["1", "2", "1 y 3"], "correct": "C"}
    text = json.dumps([{"question": "¿Cuáles?"} | fields])
    roles = {asked(text).columns.signature: ("text", "text", "options", "correct")}
    [question] = read_data(text.encode(), choices=Choices(roles=roles)).questions
    assert (question.text, right(question)) == ("¿Cuáles?\n1. p\n2. q\n3. r", "1 y 3")


def test_a_comma_inside_an_answer_never_cuts_it():
    rows = ["Quito, Lima, Cuzco", "0,5, 1,5, 2,5", "Ebro, Tajo, Duero", "Sí, claro, No, A veces"]
    report = load("pregunta;opciones;correcta" + "".join(f"\n¿Cuál?;{row};B" for row in rows))
    assert list(map(right, report.questions)) == ["Lima", "1,5", "Tajo"]
    assert [line for line, _reason in skipped(report)] == [5]
    halves = load("pregunta;correcta;incorrectas\n¿De 1?;0,5;1,5\n¿De 3?;1,5;2,5").questions
    assert [each.answers for each in halves] == [("0,5", "1,5"), ("1,5", "2,5")]


def test_several_letters_are_never_taken_for_an_answer():
    keys = ["A, B", "B y C", "A,C", "A, B, C", "C"]
    report = load("pregunta;a;b;c;correcta" + "".join(f"\n¿Cuál?;xx;yy;zz;{key}" for key in keys))
    assert (list(map(right, report.questions)), len(report.skipped)) == (["zz"], 4)


def test_a_single_dash_is_an_answer():
    [question] = load("Pregunta;Opción A;Opción B;Opción C;Correcta\n¿Resta?;+;x;-;C").questions
    assert right(question) == "-"


def test_true_or_false_with_no_header():
    rows = ["El Sol es una estrella;true", "La Luna es un planeta;false"] * 2
    text = "".join(f"Ciencia;{n} {row};1\n" for n, row in enumerate(rows))
    assert rights(text) == ["True", "False"] * 2


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({"audio": "trueno.mp3"}, "under “audio”"),
        ({"question": "¿Qué es <u>casa</u> aquí?"}, "underlining"),
        ({"explanation": 'Mira <img src="x.png">'}, "picture in its explanation"),
        ({"options": [{"text": "x", "image": "x.png"}, {"text": "y"}]}, "pictures in its answers"),
    ],
)
def test_what_is_dropped_is_told_of_its_question(fields, told):
    good = plain("¿Cuál es?", ["x", "y"], "x")
    report = load("[\n" + ",\n".join(map(json.dumps, [good, good | fields])) + "]")
    assert len(report.questions) == 2
    assert [(note.line, told in note.reason) for note in report.notes] == [(3, True)]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"answer": "n/a"}, "is not the letter"),
        ({"answer": ["x", "y"]}, "more than one right"),
        ({"options": ["img/x.png", "img/y.png"], "answer": "img/x.png"}, "answers are pictures"),
    ],
)
def test_what_cannot_be_played_is_skipped(fields, reason):
    good = plain("¿Cuál es?", ["x", "y", "z"], "x")
    [(_line, said)] = skipped(load(json.dumps([good, good, good | fields])))
    assert reason in said


def test_answers_that_are_tags_stay_as_written():
    [question] = load(json.dumps([plain("¿Qué etiqueta es?", ["<b>", "<br>"], "<br>")])).questions
    assert question.answers == ("<b>", "<br>")
    [question] = load(json.dumps([plain("¿Cuál da &lt;?", ["&lt;", "&gt;"], "&lt;")])).questions
    assert question.answers == ("&lt;", "&gt;")


def test_a_true_or_false_question_keeps_its_own_list():
    question = load("Pregunta;Respuesta" + "\nHay dos: a) Sol b) Luna;Falso" * 3).questions[0]
    assert (question.text, right(question)) == ("Hay dos: a) Sol b) Luna", "False")


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ('{"a":' * 5000, "40 levels"),
        (json.dumps([plain("P", [*"xy"], 0) | {f"f{n}": 1} for n in range(300)]), "200 different"),
        (json.dumps({"marks": [1] * 2000}), "1,000 values"),
    ],
    ids=["depth", "fields", "values"],
)
def test_json_past_a_limit_is_refused(text, limit, monkeypatch):
    monkeypatch.setattr(_json, "MOST_VALUES", 1000)
    with pytest.raises(UserError, match=limit):
        load(text)


@pytest.mark.parametrize("last", ["null", "NULL", "NaN"])
@pytest.mark.parametrize("header", ["a;b;c;correcta;autor", "Opción 1;Opción 2;Opción 3;correcta"])
def test_the_documented_table_may_end_every_row_in_the_same_answer(header, last):
    report = load(f"pregunta;{header}" + "".join(f"\n¿Da f({n})?;0;x;{last};C" for n in range(6)))
    assert [each.answers for each in report.questions] == [("0", "x", last)] * 6


@pytest.mark.parametrize(("last", "count"), [("null", 3), ("NULL", 2)])
def test_only_a_databases_empty_column_is_passed_over(last, count):
    report = load("pregunta;opcion1;opcion2;opcion3;correcta" + f"\n¿Da f()?;0;x;{last};B" * 4)
    assert {len(each.answers) for each in report.questions} == {count}


def test_what_a_row_has_twice_at_its_end_is_no_answer():
    rows = "\n¿Uno?;x;y;NULL;NULL;A\n¿Dos?;x;y;z;NULL;C"
    report = load("pregunta;opcion1;opcion2;opcion3;opcion4;correcta" + rows)
    assert [each.answers for each in report.questions] == [("x", "y"), ("x", "y", "z")]


def test_lettered_answers_are_told_from_another_list():
    pairs = ((("Lima", "Cali"), 0), (("Pisa", "Roma"), 1), (("Oslo", "Riga"), 0))
    rows = (
        f"¿Cuál de ellas es {o[k]}?;A. {o[0]}|B. {o[1]};{'AB'[k]};Mapas|Fácil" for o, k in pairs
    )
    assert rights("\n".join(rows)) == ["Lima", "Roma", "Oslo"]


def test_written_line_breaks_break_answers_too():
    question = load('Pregunta,OpA,OpB,Correcta\n"x = 1\\n\\nf(x)",A,"A\\nB","A\\nB"').questions[0]
    assert (question.text, right(question)) == ("x = 1\n\nf(x)", "A\nB")


def test_a_picture_column_may_hold_more_of_the_question():
    rows = ("¿Sigue?;2, 4, 6…;7;8;B", "Reduce:;$2x + x$;$3x$;$2x$;A", "¿Cuál?;p.png;a.png;b.png;A")
    report = load("\n".join(["pregunta;imagen;a;b;correcta", *rows, "¿Qué es?;Sin imagen;x;y;A"]))
    texts = [each.text for each in report.questions]
    assert texts == ["¿Sigue?\n2, 4, 6…", "Reduce:\n$2x + x$", "¿Qué es?"]
    assert skipped(report) == [(4, "Its answers are pictures, which cannot be played.")]
    assert ["as more text" in note.reason for note in report.notes] == [True, True, False]


@pytest.mark.parametrize(
    "text",
    [
        objects(lambda q, o, k: {"question": q, "options": flagged(o, k, "label", "score", 10, 0)}),
        objects(lambda q, o, k: {"pregunta": q, "opcions": flagged(o, k, "valor", "esCerta")}),
        table("Pregunta;Acierto;Error 1;Error 2;Error 3", lambda q, o, k: [q, o[k], *others(o, k)]),
    ],
)
def test_other_names_for_the_right_answer(text):
    found = [(q.text, q.answers[q.correct]) for q in read_data(text.encode()).questions]
    assert found == [(question, options[key]) for question, options, key in QUIZ]


def test_a_survey_whose_answers_all_score_has_no_right_one():
    options = [{"text": each, "points": n} for n, each in enumerate(("Nunca", "Poco", "Mucho"))]
    report = read_data(json.dumps([{"question": "¿Lees?", "options": options}]).encode())
    assert (report.questions, len(report.skipped)) == ([], 1)
