"""Typed tests in plain text and Markdown. Each layout holds the same three questions."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from core.errors import UserError
from core.questions.choices import Choices
from core.questions.importer import read_file, read_text
from core.questions.report import NeedsChoice
from tests.core.questions.files import right

QUIZ = [
    ("¿Capital de Perú?", ("Quito", "Lima", "La Paz"), 1),
    ("El agua hierve a", ("100 grados", "50 grados", "0 grados"), 0),
    ("¿Quién pintó el Guernica?", ("Goya", "Miró", "Picasso"), 2),
]


def typed(head="{n}. {q}\n", wrong="{l}) {o}\n", good=None, foot="\n", key=""):
    text = ""
    for n, (question, options, correct) in enumerate(QUIZ, 1):
        text += head.format(n=n, q=question)
        for at, option in enumerate(options):
            form = good if good and at == correct else wrong
            text += form.format(l="abc"[at], L="ABC"[at], k=at + 1, o=option)
        names = {"l": "abc"[correct], "L": "ABC"[correct], "k": correct + 1, "z": correct}
        text += foot.format(o=options[correct], **names)
    return text + key


def read(text, **choices):
    try:
        return read_text(text, choices=Choices(**choices))
    except NeedsChoice as asked:
        return asked.report


def found(report):
    return [(q.text, q.answers, q.correct) for q in report.questions]


def check(text):
    report = read(text)
    assert (found(report), report.skipped) == (QUIZ, [])
    return report


def reasons(remarks):
    return " ".join(remark.reason for remark in remarks)


HEADS = [
    "{q}\n", "{n}) {q}\n\n", "{n}.- {q}\n", "{n}-{q}\n", "({n}) {q}\n", "2.{n}. {q}\n",
    "Pregunta {n}: {q}\n", "Pregunta {n}\n{q}\n", "Q{n}. {q}\n", "Q: {q}\n", "**{n}. {q}**\n",
    "### Question {n}\n\n{q}\n\n", "## {q}\n", "#### {n}. {q}\n\n", "1. {q}\n", "---\n{q}\n\n",
    "**Pregunta {n} (2 puntos):** {q}\n", "## Qüestió {n}\n**{q}**\n\nOpcions:\n",
    "## Question {n}\n### {q}\n", "{n}º {q}\n", "{n}. Pregunta: {q}\n", "{n}\\. {q}\n",
]  # fmt: skip
OPTIONS = [
    "{l}) {o}\n", "{L}. {o}\n\n", "   ({l}) {o}\n", "{l}.- {o}\n", "- {L}) {o}\n", "{L}: {o}\n",
    "- {o}\n", "• {o}\n", "  {k}) {o}\n", "- **{L})** {o}\n", "{l})\t{o}\n", "- [ ] {o}\n",
]  # fmt: skip


@pytest.mark.parametrize("head", HEADS)
@pytest.mark.parametrize("option", OPTIONS)
def test_any_question_with_any_options(head, option):
    check(typed(head, option, foot="Respuesta correcta: {o}\n\n"))
    check(typed(head, option, option.replace("{o}", "{o} ✓")))


@pytest.mark.parametrize(
    ("head", "option"),
    [
        ("{n}. {q}\n", "{l}) {o}   "),
        ("{n}. {q} ", "{l}) {o} "),
        ("{n}. {q}\n", "{L}. {o}\t"),
        ("{n}. {q}\n", "({l}) {o} "),
        ("{n}. {q}\n", "{o}\n"),
    ],
)
def test_options_on_one_line_or_with_no_label(head, option):
    check(typed(head, option, foot="\nSolució: {L}\n"))
    check(typed(head, option, option.replace("{o}", "{o}*")))


@pytest.mark.parametrize(
    "option",
    ["{L} {o}\n", "{l}-{o}\n", "{l} ) {o}\n", "{l}).- {o}\n", "o {o}\n", "Opción {k}: {o}\n",
     "{l}) {o}, ", "{l}) {o} | "],
)  # fmt: skip
def test_no_part_of_a_label_stays_in_an_option(option):
    check(typed(wrong=option, foot="\nR: {l}\n\n"))


def test_roman_numbers_are_options_unless_letters_follow():
    [one, two] = read(
        "1. ¿Cuál?\ni) x\nii) y\nR: ii\n2. Vuelan:\nI. Pato\nII. Pez\nA) Solo I\nB) I y II\nR: A"
    ).questions
    assert (one.answers, one.correct) == (("x", "y"), 1)
    assert (two.text, right(two)) == ("Vuelan:\nI. Pato\nII. Pez", "Solo I")


@pytest.mark.parametrize("head", ["- {q}\n", "* {n}. {q}\n", "# Tema\n• {q}\n"])
def test_a_bullet_is_no_part_of_a_question(head):
    check(typed(head, "  {l}) {o}\n", foot="R: {l}\n\n"))


@pytest.mark.parametrize("options", ["\nA) 5\nB) 3\nANSWER: A\n\n", "\na) 5 *\nb) 3\n\n"])
def test_a_sum_keeps_its_first_number(options):
    sums = ["9 - 4 = ?", "20 : 4 = ?", "7 - x = 2"]
    assert [q.text for q in read(options.join([*sums, ""])).questions] == sums


def test_numbers_that_carry_the_letter_of_their_part():
    check(typed("B{n}. {q}\n", key="Soluciones\nB1\tb\nB3\tc\nB2\ta"))


def test_spaces_that_cannot_be_seen():
    check(typed(foot="La respuesta correcta es la {l}\n").replace(" ", "\xa0"))
    check(typed("{n}.\u200b {q}\n", "{l})\u200b {o}\n", foot="R: {l}\n"))


def test_an_initial_is_no_label():
    [question] = read("¿Quién?\n- J. Martí\n- A. Machado ✓\n- Lorca").questions
    assert question.answers == ("J. Martí", "A. Machado", "Lorca")


def test_a_letter_that_is_also_an_answer():
    vitamins = "¿Qué vitamina?\n- B\n- C\n- A\nRespuesta: C\n\n"
    assert [one.text for one in read(vitamins).unkeyed] == ["¿Qué vitamina?"]
    assert right(read(vitamins + typed(foot="Respuesta: {o}\n")).questions[0]) == "C"
    assert right(read(vitamins + typed(foot="Respuesta: {L}\n")).questions[0]) == "A"


def test_the_letter_at_the_end_of_each_question():
    check(typed().replace("Perú?", "Perú? (b)").replace(" a\n", " a (a)\n").replace("a?", "a? (c)"))


def test_a_test_copied_from_a_pdf_or_from_moodle():
    check(typed("{n}. {q} ", "{l}) {o} ", "{l}) {o}* ", foot=""))
    check(typed(good="{l}) {o} *\nPágina 1 de 2\n"))
    head = (
        "Pregunta {n}\nCorrecta\nSe puntúa 1,00 sobre 1,00\nMarcar pregunta\n"
        "Enunciado de la pregunta\n{q}\nPregunta {n}Respuesta\n"
    )
    check(typed(head, "\n{l}.\n{o}\n", foot="La respuesta correcta es: {o}\n"))


def test_a_question_with_no_number_keeps_all_its_parts():
    [_first, code, picture] = read(
        "¿Uno?\n- x ✓\n- y\n\n¿Qué da el siguiente código?\n\nprint(1)\na) 1 ✓\nb) 2\n\n"
        "¿Qué es?\n![](https://example.org/a.png)\n- x ✓\n- y"
    ).questions
    assert (code.text, picture.text) == ("¿Qué da el siguiente código?\nprint(1)", "¿Qué es?")


def test_a_text_for_the_next_questions_is_no_explanation():
    text = typed(good="*{l}) {o}\n").replace("2. El", "Lee el texto.\nHace calor.\n\n2. El")
    report = check(text)
    assert report.questions[0].explanation == ""
    assert [note.text for note in report.notes] == ["Lee el texto. Hace calor."]


def test_options_with_no_label_under_a_heading_and_its_question():
    report = read(typed("## Pregunta {n}:\n{q}\n", "{o}\n", foot=""))
    assert [one[1:3] for one in report.unkeyed] == [q[:2] for q in QUIZ]


def test_options_in_two_columns():
    [question] = read("1. ¿Cuál?\na) uno\tc) tres\nb) dos\td) cuatro\nR: c").questions
    assert (question.answers, question.correct) == (("uno", "dos", "tres", "cuatro"), 2)


@pytest.mark.parametrize(
    "foot",
    [
        "Resposta correcta: {l})\n", "R/ {L}\n", "Rpta. {l}\n", "Ans - ({l})\n", "Correcta: {k}\n",
        "La respuesta correcta es la {l}.\n", "The correct answer is: {o}\n", "{L}\n\n",
        "**Answer:** {L}) {o}\n\n---\n", "> ✅ **Respuesta: {l}**\n\n", "\n✅ {l}) {o}\n\n",
        "Answer: Option {L}\nPoints: 2\n", "#### Solución\n\n{l}) {o}\n\n", "Answer:\n{o}\n",
        "<details><summary>Ver respuesta</summary>\n\n**{L}**\n\n</details>\n\n",
        "<details>\n<summary>👀</summary>\n<p>\n\n#### Answer: {L}\n\n</p>\n</details>\n\n",
        "<details><summary>Answer</summary>{o}</details>\n", "Solución: {z}\n",
        "Respuesta {l}. Se sabe.\n", "({l})\n", "=> {l}\n", "Respuesta correcta --> {l}\n",
        "Resposta bona: {l}\n", "correct_answer: {l}\n", "Answer: ({l}) {o} (1 + 2)\n",
        "**Key**\n\n<!-- answer: {l} -->\n", "- Correct option: {l}\n",
    ],
)  # fmt: skip
def test_answer_lines(foot):
    report = read(typed(foot=foot + "Nivel: 3\n" * ("<" not in foot)))
    assert (found(report), report.skipped) == (QUIZ, [])


@pytest.mark.parametrize(
    "good",
    [
        "*{l}) {o}\n", "{l}) *{o}\n", "{l}) {o} *\n", ".{l}) {o}\n", "{l}) {o} (correcta)\n",
        "{l}) {o} <--\n", "{l}) {o} (Verificado)\n", "-> {l}) {o}\n", "{l}) {o} §\n",
        "x {l}) {o}\n",
        "{l}) **{o}**\n", "**{l}) {o}**\n", "{l}) <u>{o}</u>\n", "    {l}) {o}\n", "{l}) {o} X\n",
        "{l}) <mark>{o}</mark>\n", "{l}) {o} ✅ Correct\n", "{l}) {o} - CORRECTA\n", "{l}) {o}+\n",
        "{l}) **{o}** ✔️\n", "{l}) [x] {o}\n", "{l}) {o} ← correcta\n", "{l}) 👉 {o}\n",
        "X{l}) {o}\n", "{l}) {o} CORRECTA\n", "{l}) {o} (✓)\n", "{l}) (V) {o}\n", "{l}) -> {o}\n",
        "{l}) {o} {{ok}}\n", "{l}) {o} //correcta\n", "{l}) ✔\ufe0e {o}\n", "# {l}) {o}\n",
        "{l}) {o} ♦\n", "{l}) {o} ¬\n", "{l}) {o}_\n", "{l}) X {o}\n",
    ],
)  # fmt: skip
def test_whatever_sets_one_option_apart(good):
    check(typed(good=good))


@pytest.mark.parametrize(
    ("wrong", "good"),
    [
        ("- [ ] {o}\n", "- [x] {o}\n"), ("- ( ) {o}\n", "- (x) {o}\n"), ("- {o}\n", "+ {o}\n"),
        ("-{o}\n", "*{o}\n"), ("☐ {o}\n", "☒ {o}\n"), ("○ {o}\n", "● {o}\n"), ("{o}\n", "*{o}\n"),
        ("❌ {o}\n", "✅ {o}\n"), ("{l}) {o} ✗\n", "{l}) {o}\n"), ("- {o}\n", "- **{o}**\n"),
        ("{l}) {o} (incorrecta)\n", "{l}) {o} (correcta)\n"),
        ("- [ ] {L}. {o}\n", "- [X] {L}. {o}\n"),
        ("- {l}) ~~{o}~~\n", "- {l}) {o}\n"), ("{l}) {o} (F)\n", "{l}) {o} (V)\n"),
        ("{l}) {o} F\n", "{l}) {o} V\n"), ("{l}) {o} (0)\n", "{l}) {o} (1)\n"),
        ("- {o} FALS\n", "- {o} CERT\n"), ("Incorrecta: {o}\n", "Correcta: {o}\n"),
    ],
)  # fmt: skip
@pytest.mark.parametrize("head", ["{n}. {q}\n", "## {n}. {q}\n\n", "{q}\n"])
def test_marks_on_every_option(head, wrong, good):
    check(typed(head, wrong, good))


@pytest.mark.parametrize(
    "key",
    [
        "SOLUCIONES\n1-b, 2-a, 3-c", "Respuestas: 1b 2a 3c", "1.B\n2.A\n3.C", "Respuestas: b, a, c",
        "## Answer key\n\n1. **B** - Lima\n2. A) 100 grados\n3. c", "Solucionari\n1\t2\t3\nb\ta\tc",
        "Clave de respuestas\n\n| # | Respuesta |\n|---|---|\n| 1 | B |\n| 2 | A |\n| 3 | C |",
        "Answers\n1. Lima\n2. 100 grados\n3. Picasso", "Respostes\n- P1: b\n- P2: a\n- P3: c",
        "# Soluciones\n### Pregunta 1\nRespuesta: b\n### Pregunta 2\nR: a\n### Pregunta 3\nc",
        "<details><summary>Answers</summary>\n\n1. b\n2. a\n3. c\n\n</details>",
        "Clave\n1. **b** | 2. **a** (a nivel del mar) | 3. **c**",
        "Answers:\nb\na\nc", "Respuestas: BAC",
        "Answer Key:\n1. b) Lima 2. a) 100 grados 3. c) Picasso",
        "## Respuestas\n| Nº | R | Nº | R |\n|---|---|---|---|\n| 1 | b | 3 | c |\n| 2 | a | | |",
    ],
)  # fmt: skip
@pytest.mark.parametrize("head", ["{n}. {q}\n", "{q}\n", "### Pregunta {n}\n{q}\n"])
def test_a_key_at_the_end(head, key):
    check(typed(head, key=key))


def test_sections_are_categories_and_have_their_own_keys():
    one, two = "Tema 1: Mapas\n" + typed(), "Tema 2: Repaso\n" + typed()
    for text in (
        f"{one}Soluciones\n1b 2a 3c\n\n{two}Soluciones\n1a 2b 3b",
        f"{one}{two}Soluciones\nTema 1\n1. b\n2. a\n3. c\nTema 2\n1. a\n2. b\n3. b",
    ):
        questions = read(text).questions
        assert [q.correct for q in questions] == [1, 0, 2, 0, 1, 1]
        assert [q.category for q in questions] == ["Tema 1: Mapas"] * 3 + ["Tema 2: Repaso"] * 3


def test_a_key_that_could_be_of_either_section_is_not_used():
    report = read(typed() + typed() + "Soluciones\n1b 2a 3c")
    assert (report.questions, len(report.unkeyed)) == ([], 6)
    assert "1, 2, 3" in reasons(report.notes)


def test_no_key_is_asked_for():
    assert [one.answers for one in read(typed()).unkeyed] == [q[1] for q in QUIZ]
    assert found(read(typed(), keys={0: 1, 1: 0, 2: 2})) == QUIZ


@pytest.mark.parametrize(
    "options",
    [
        ["a) -3\nb) 3\nc) 4", "a) 1\nb) -2\nc) 5", "a) 6\nb) 7\nc) 8"],
        ["a) x\nb) y\nc) z."] * 3,
        ["a) **x**\nb) y", "a) x\nb) y", "a) x\nb) y"],
        ["a) char*\nb) int", "a) x\nb) y", "a) x\nb) y"],
        ["a) Lima (Perú)\nb) y", "a) x\nb) Quito (Ecuador)", "a) x\nb) y"],
        ["a) **x**\nb) **y**"] * 3,
        ["a) -3\nb) 3\nc) 4", "a) 1\nb) -2\nc) 5", "a) 6\nb) 7\nc) -8"],
        ["a) 3 V\nb) 3 A", "a) 1 W\nb) 2 V", "a) 6 V\nb) 7 Ω"],
        ["a) Ninguna es correcta\nb) y", "a) x\nb) La a es correcta", "a) No es correcta\nb) y"],
    ],
)
def test_what_comes_by_chance_is_no_mark(options):
    report = read("".join(f"{n}. ¿Cuál?\n{own}\n" for n, own in enumerate(options, 1)))
    assert (report.questions, len(report.unkeyed)) == ([], 3)


@pytest.mark.parametrize(
    ("last", "reason"),
    [
        ("a) x ✓\nb) y\nRespuesta: b", "Two different answers"),
        ("a) x\nb) y\nRespuesta: a) y", "Two different answers"),
        ("a) x\nb) y\nRespuesta: e", "is not the letter"),
        ("a) x\nb) y\nRespuesta: A veces", "is not the letter"),
        ("a) x ✓\nb) y ✓\nc) z", "more than one right"),
        ("a) x\nb) y\nc) z\nRespuestas: a y c", "more than one right"),
        ("a) x\nb) y\nc) z\nAnswer: a) x, c) z", "more than one right"),
        ("a) x\nb) y\nc) z\nRespuesta: b -> a -> c", "more than one right"),
        ("a) x\nb) y\nRespuesta: a) Falso, b) Verdadero", "more than one right"),
        ("a) x\nb) y\nd) z\nRespuesta: b", "in order"),
        ("Razona tu respuesta.", "No options"),
    ],
)
def test_a_doubtful_question_is_named_and_the_rest_load(last, reason):
    report = read(typed(foot="Respuesta: {l}\n") + f"4. ¿Cuál?\n{last}")
    assert found(report) == QUIZ
    assert [remark.line for remark in report.skipped] == [16]
    assert reason in reasons(report.skipped)


def test_a_number_counts_from_what_the_file_shows_or_the_teacher_says():
    text = "1. ¿Cuál?\na) x\nb) y\nc) z\nCorrecta: 1\n2. ¿Y ahora?\na) x\nb) y\nc) z\nCorrecta: 2"
    report = read(text)
    assert (report.questions, report.counting) == ([], ("¿Cuál?", "y", "x", None))
    assert [q.correct for q in read(text, counts_from=0).questions] == [1, 2]
    assert [q.correct for q in read(text, counts_from=1).questions] == [0, 1]


def test_a_number_that_is_also_an_answer():
    sums = "1. ¿1 + 1?\na) 2\nb) 3\nc) 4\nRespuesta: 2\n"
    assert "may be the place" in reasons(read(sums).skipped)
    assert right(read(sums + typed(foot="Respuesta: {o}\n")).questions[0]) == "2"


def test_true_or_false():
    report = read(
        "1. El Sol es una estrella.\nRespuesta: Verdadero\n2. La Luna es un planeta. (F)\n"
        "3. Marte es rojo.\na) Cierto\nb) Falso\nRespuesta: V\n4. True or false: ice is hot."
    )
    assert [(q.text, right(q)) for q in report.questions] == [
        ("El Sol es una estrella.", "True"),
        ("La Luna es un planeta.", "False"),
        ("Marte es rojo.", "Cierto"),
    ]
    assert [one.answers for one in report.unkeyed] == [("True", "False")]


def test_wrapped_lines_and_lists_inside_a_question():
    [one, two] = read(
        "1. ¿Qué río pasa por\nZaragoza?\na) El que nace\nen Fontibre *\nb) El que muere\n"
        "   en Lisboa\n2. Lee:\n1. Llueve\n2. Nieva\n- y hiela\na) a) y b) son falsas\nb) Ambas *"
    ).questions
    assert one.text == "¿Qué río pasa por Zaragoza?"
    assert one.answers == ("El que nace\nen Fontibre", "El que muere\nen Lisboa")
    assert two.text == "Lee:\n1. Llueve\n2. Nieva\n- y hiela"
    assert two.answers == ("a) y b) son falsas", "Ambas")


def test_code_formulas_and_tags_stay_as_written():
    [one, two] = read(
        "### 1. What is printed?\n```python\n# a) b)\nif x:\n    print(2*3*4)\n```\n"
        "- [ ] 2*3*4\n- [x] `**24**`\n- [ ] <p>\n- [ ] __init__\n- [ ] $a_1 * b_1 \\{$\n"
        "### 2. Which?\n- [x]\n  ```\n  a = 1\n  ```\n- [ ]\n  ```\n  a == 1\n  ```\n"
    ).questions
    assert one.text == "What is printed?\n# a) b)\nif x:\n    print(2*3*4)"
    assert one.answers == ("2*3*4", "**24**", "<p>", "__init__", "$a_1 * b_1 \\{$")
    assert two.answers == ("a = 1", "a == 1")


@pytest.mark.parametrize(
    "foot",
    [
        "Respuesta: {l}\nExplicación: Se sabe.\n\n",
        "Answer: {L} - Se sabe.\n\n",
        "**Respuesta: {l}**\n\n> Se sabe.\n\n",
        "<details><summary>Answer</summary>\n\n{L}) {o}\n\nSe sabe.\n</details>\n\n",
    ],
)
def test_explanations(foot):
    assert {q.explanation for q in check(typed(foot=foot)).questions} == {"Se sabe."}


def test_the_options_gone_through_in_an_explanation_are_no_question():
    check(typed(foot="Answer: {L}\n\nWhy the others are wrong:\n- A) No.\n- B) Nor this.\n\n"))


def test_a_test_inside_a_block_of_code():
    check("Aquí tienes:\n\n```\n" + typed(foot="Respuesta: {l}\n") + "```\n¡Suerte!")


def test_lines_of_a_fixed_number_with_the_key_among_them():
    check("".join(f"{q}\n{'ABC'[at]}\n" + "\n".join(own) + "\n" for q, own, at in QUIZ))


def test_a_number_on_a_line_of_its_own_is_not_the_key_of_the_question_before():
    assert [one.text for one in read(typed("{n}\n{q}\n", foot="")).unkeyed] == [q[0] for q in QUIZ]
    check(typed("{n}\n{q}\n", foot="{k}\n"))


def test_options_with_no_label_that_an_answer_line_names():
    check(typed("---\n{n}) {q}\n\n", "{o}\n", foot="\n<p>CORRECTA: {o}</p>\nPor qué:\n- a\n- b\n"))


def test_tags_are_text_in_a_test_about_them():
    [question] = read("1. Which HTML is bold?\n- [x] <b>x</b>\n- [ ] <u>x</u>").questions
    assert question.answers == ("<b>x</b>", "<u>x</u>")


def test_pictures_and_what_is_lost(tmp_path):
    Image.new("RGB", (8, 8), "red").save(tmp_path / "un mapa.png")
    stems = ["![](un%20mapa.png)", "![](https://example.org/a.png)", "![](a.mp3)", "El <u>sol</u>"]
    text = "".join(f"{n}. ¿Qué es?\n{stem}\n- [x] a\n- [ ] b\n" for n, stem in enumerate(stems, 1))
    (tmp_path / "t.md").write_text(text + "5. ¿Cuál?\n- [x] ![](a.png)\n- [ ] b", encoding="utf-8")
    report = read_file(tmp_path / "t.md")
    assert [bool(q.picture) for q in report.questions] == [True, False, False, False]
    assert [note.line for note in report.notes] == [5, 9, 13]
    assert "audio" in report.notes[1].reason
    assert "underlining" in report.notes[2].reason
    assert "are pictures" in reasons(report.skipped)


def test_a_question_with_no_number_and_no_options_is_named():
    report = read("¿Qué opinas?\n\n" + typed("{q}\n", good="*{l}) {o}\n") + "¿Y tú?")
    assert found(report) == QUIZ
    assert [note.text for note in report.notes] == ["¿Qué opinas?", "¿Y tú?"]


def test_prose_is_not_a_test():
    with pytest.raises(UserError, match="No questions were recognised"):
        read_text("# Compra\n\nPara hoy:\n- pan\n- leche\n\n1. Ir\n2. Volver")


PIECES = [
    "\n", "\n\n", "1. ", "2. ", "a) ", "b) ", "- ", "[x] ", "**", "¿Qué?", "x", "Respuesta: ", "0",
    "Soluciones", "## ", "```", "<details>", "<summary>", "|", "---", "\t", "✓", "Tema 1", "²",
    "![](a)", "Explicación:", "Pregunta ", "1-b ", "<!--", "-->", "Opciones",
]  # fmt: skip


@settings(max_examples=200)
@given(st.lists(st.sampled_from(PIECES), max_size=30), st.integers(0, 1000))
def test_any_damage_gives_a_report_or_a_message(pieces, seed):
    dice, text = random.Random(seed), typed(good="*{l}) {o}\n")
    for piece in pieces:
        at = dice.randrange(len(text))
        text = text[:at] + piece + text[at:]
    for damaged in (text, "".join(pieces)):
        try:
            report = read(damaged)
        except UserError:
            continue
        assert report.questions or report.skipped


@pytest.mark.parametrize("name", ["cultura.txt", "documents.md", "la-web.md"])
def test_public_files(shared, name):
    folder = shared / "teachers-files"
    listed = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    [expected] = [one for one in listed if one["file"] == name]
    questions = read_file(folder / name).questions
    assert len(questions) == expected["playable"]
    for sample in expected["samples"]:
        assert sample["answer"] in [right(q) for q in questions if sample["text"] in q.text]


@pytest.mark.parametrize("good", ["[{o}]", "({o})", "{{{o}}}", "«{o}»", ">{o}<"])
def test_signs_around_an_option_mark_it(good):
    check(typed(good="{l}) " + good + "\n"))


@pytest.mark.parametrize("mark", ["★", "%", "[OK]"])
def test_a_heading_among_questions_is_one_though_it_asks_nothing(mark):
    check(typed("## {q}\n\n", "- {o}\n", "- {o} " + mark + "\n"))


def test_a_first_heading_with_a_marked_list_is_a_question():
    text = "## Lima está en\n- Chile\n- Perú ★\n\n## ¿Y Quito?\n- Ecuador ★\n- Cuba\n"
    assert found(read(text)) == [
        ("Lima está en", ("Chile", "Perú"), 1),
        ("¿Y Quito?", ("Ecuador", "Cuba"), 0),
    ]


@pytest.mark.parametrize("stop", [":", "."])
def test_a_question_that_ends_in_the_word_a_keeps_it(stop):
    report = read(f"1. Un kilo equivale a{stop} a) 100 g b) 1000 g c) 10 g\nRespuesta: b")
    assert found(report) == [(f"Un kilo equivale a{stop}", ("100 g", "1000 g", "10 g"), 1)]


@pytest.mark.parametrize("heading", ["", "## "])
def test_a_test_may_open_with_a_statement_and_have_ranges_for_options(heading):
    text = f"{heading}Un maratón mide\n- 5 - 10 km\n- Más de 40 km ✓\n- 20 - 30 km\n\n"
    text += f"{heading}¿Y una milla?\n- Un metro\n- 1 - 2 km ✓\n- 3 - 4 km\n"
    assert found(read(text)) == [
        ("Un maratón mide", ("5 - 10 km", "Más de 40 km", "20 - 30 km"), 1),
        ("¿Y una milla?", ("Un metro", "1 - 2 km", "3 - 4 km"), 1),
    ]
