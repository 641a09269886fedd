"""Less usual labels, marks and keys of typed tests, shared passages, and Aiken's own text."""

import pytest

from tests.core.questions.test_typed import QUIZ, check, found, read, reasons, typed

KEY = "Soluciones: 1-b, 2-a, 3-c\n"
STARRED = "*{l}) {o}\n"


@pytest.mark.parametrize(
    "option",
    ["1.{k}. {o}\n", "___ {o}\n", "___ {l}) {o}\n", "{l}) ( ) {o}\n", "{l}) {o} ☐\n", "{L}1. {o}\n",
     "Respuesta {L}: {o}\n", "{l}.) {o}\n", "{k}ª) {o}\n", "{L}\n{o}\n", "{l}) {o} ___\n"],
)  # fmt: skip
def test_no_label_or_blank_stays_in_an_option(option):
    check(typed(wrong=option, foot="R: {l}\n\n"))


def test_ringed_labels():
    text = typed(wrong="<{k}> {o}\n", key=KEY)
    check(text.replace("<1>", "①").replace("<2>", "②").replace("<3>", "③"))


@pytest.mark.parametrize(
    "head",
    ["{n}. {q} (1 punto)\n", "{n}. [0,5 pts] {q}\n", "____ {n}. {q}\n", "NO.{n} {q}\n",
     "Question #: {n}\n{q}\n", "Pregunta {n} / 3\n{q}\n", "{n}.-. {q}\n"],
)  # fmt: skip
def test_no_number_or_score_stays_in_a_question(head):
    check(typed(head, good=STARRED))


@pytest.mark.parametrize(
    ("wrong", "good"),
    [
        ("{l}) {o}\n", "{l}+) {o}\n"),
        ("{l}) {o}\n", "(ok) {l}) {o}\n"),
        ("{l}) {o}\n", "{L}) {o}\n"),
        ("{l}) {o}\n", "({l}) {o}\n"),
        ("{l}) {o}\n", "{l}) ✓{o}✓\n"),
        ("{l}) {o}\n", "{l}) {o} ![](https://example.org/tick.png)\n"),
        ("- **{l})** {o}\n", "- **{l}) {o}**\n"),
        ("___ {o}\n", "_X_ {o}\n"),
        ("____ {l}) {o}\n", "__X__ {l}) {o}\n"),
        ("{l}) {o} ☐\n", "{l}) {o} ☒\n"),
        ("{k}) {o} ", "{k}) {o}* "),
        ("☐ {o}  ", "☒ {o}  "),
        ("( ) {o} ", "(X) {o} "),
        ("{L}: {o} ", "{L}: {o}* "),
        ("{l}) {o},", "{l}) {o}*,"),
    ],
)
def test_marks(wrong, good):
    check(typed(wrong=wrong, good=good, foot="\n\n"))


def test_numbered_boxes_under_a_numbered_heading():
    check(typed("## {n} - {q}\n", "{k}. [ ] {o}\n", "{k}. [x] {o}\n"))
    [question] = read("## 1 - Un atributo\n1. [ ] uno\n2. [x] dos").questions
    assert (question.text, question.answers, question.correct) == ("Un atributo", ("uno", "dos"), 1)


def test_a_star_is_no_mark_in_a_test_that_has_its_key():
    text = "".join(f"{n}. ¿Tipo?\na) int*\nb) t{n}\n" for n in (1, 2, 3)) + "4. ¿Y?\na) x\nb) y\n"
    report = read(text + "Soluciones: 1b 2b 3a 4a")
    assert [one.answers[one.correct] for one in report.questions] == ["t1", "t2", "int*", "x"]


@pytest.mark.parametrize(
    "foot",
    ["Es correcta la {l}", "La {l}) es la correcta.", "Resposta correta: {l}", "{o}",
     "Respuesta: apartado {l}", "Answer: {L} Explanation: known",
     '??? success "Solución"\n    {l}) {o}', ":::model\n{l}\n:::"],
)  # fmt: skip
def test_answer_lines(foot):
    check(typed(foot=foot + "\n\n"))


@pytest.mark.parametrize("foot", ["→ {L}", "→ {L} (known)", "R: {l}) {o}", "Respuesta: {o}"])
def test_the_answer_on_the_line_of_the_options(foot):
    check(typed(wrong="{l}) {o}  ", foot=foot + "\n\n"))


def test_a_worked_solution_under_a_marked_option_explains_it():
    report = check(typed(good=STARRED, foot="Solución: Se ve en el mapa de la página.\n\n"))
    assert report.questions[0].explanation == "Se ve en el mapa de la página."


@pytest.mark.parametrize(
    "key",
    [
        "Clave\n1\nb\n2\na\n3\nc",
        "| Pregunta | P1 | P2 | P3 |\n|---|---|---|---|\n| Respuesta | b | a | c |",
        "| Nº | A | B | C |\n|---|---|---|---|\n| 1 | | X | |\n| 2 | X | | |\n| 3 | | | X |",
        "| Nº | Nivel | Respuesta |\n|---|---|---|\n| 1 | A | b |\n| 2 | B | a |\n| 3 | B | c |",
        "Nº\tTu respuesta\tCorrecta\n1\ta\tb\n2\ta\ta\n3\tb\tc",
        "| # | Resp. | # | Resp. |\n|---|---|---|---|\n| 1 | b | 3 | c |\n| 2 | a | | |",
        "Soluciones\nb) Lima\na) 100 grados\nc) Picasso",
        "Soluciones\n- b\n- a\n- c",
        "Soluciones\n- **1.** b) Lima\n- **2.** a) 100 grados\n- **3.** c) Picasso",
        "Soluciones: 1. Lima, 2. 100 grados, 3. Picasso",
        "Respuestas: 1 — B · 2 — 100 grados · 3 — C",
        "Soluciones\n```\n1-b 2-a 3-c\n```",
        "1. b) Lima\n2. a) 100 grados\n3. c) Picasso",
        KEY + "\n## Ejercicios\n\n1. Dibuja un mapa.\n2. Hierve agua.",
        "R1: b\nR2: a\nR3: c",
        "# 2. Solucionario\n\n1. b\n2. a\n3. c\n\n# 3. Prácticas",
        "<details><summary>Ver respuestas</summary>\n\n1. b) Sí\n2. a) Ya\n3. c) No\n\n</details>",
        "SOLUCIONES\n\n" + typed(good=STARRED),
    ],
)
def test_keys(key):
    assert not [note for note in check(typed(key=key)).notes if "left out" in note.reason]


def test_a_short_key_with_no_numbers_is_not_the_last_question_s_answer():
    report = read(typed(key="Soluciones\nb) Lima\na) 100 grados"))
    assert (report.questions, len(report.unkeyed)) == ([], 3)


def test_a_key_above_the_questions_counts_only_if_it_is_whole():
    check(f"{KEY}\n{typed()}")
    check(f"RESPUESTAS\n1. b\n2. a\n3. c\n\n{typed()}")
    assert read(f"Respuestas: 1-a, 2-c\n\n{typed()}").questions == []


@pytest.mark.parametrize(
    "keys", ["Test 1: 1b 2a 3c\nTest 2: 1a 2b 3a", "Test 2\n1a 2b 3a\nTest 1\n1b 2a 3c"]
)
def test_several_tests_and_their_keys_by_name(keys):
    report = read(f"Test 1\n{typed()}Test 2\n{typed()}SOLUCIONES\n{keys}")
    assert [one.correct for one in report.questions] == [1, 0, 2, 0, 1, 0]


def test_a_test_that_says_the_first_option_is_always_right():
    report = read("La respuesta correcta es siempre la A.\n\n" + typed())
    assert [one.correct for one in report.questions] == [0, 0, 0]
    assert "as this line says" in reasons(report.notes)
    assert read("No creas que la correcta es siempre la A.\n\n" + typed()).questions == []


def test_a_passage_goes_ahead_of_the_questions_that_it_names():
    passage = "Lee el texto y responde las preguntas 2 y 3.\n\nHace calor.\n\n"
    report = read(typed(foot="R: {l}\n\n").replace("2. El", passage + "2. El"))
    assert [one.text for one in report.questions] == [
        "¿Capital de Perú?",
        "Hace calor.\nEl agua hierve a",
        "Hace calor.\n¿Quién pintó el Guernica?",
    ]
    assert (report.questions[0].explanation, len(report.notes)) == ("", 2)


def test_code_goes_ahead_of_the_questions_of_its_section():
    code = "Given the following code, answer the questions.\n```\nx = 1\n```\n"
    report = read(f"{code}{typed(key=KEY)}\n## Otra\n4. ¿Y?\na) x ✓\nb) y")
    assert [one.text.startswith("x = 1\n") for one in report.questions] == [True] * 3 + [False]


@pytest.mark.parametrize(
    ("preamble", "said"),
    [
        ("Lee el texto y responde las preguntas.\n" + "Hace calor. " * 200, "too long"),
        ("Lee el texto y responde las preguntas.\nHace calor.\n\nTema 2", "left out"),
        ("Responde las preguntas según el texto de clase.\nCada una vale un punto.", "left out"),
    ],
)
def test_a_passage_that_is_not_attached_is_named(preamble, said):
    assert said in reasons(check(f"{preamble}\n\n{typed(key=KEY)}").notes)


def test_an_open_question_is_not_joined_to_the_next():
    report = check("¿Qué opinas del mar?\n" + typed("{q}\n", good=STARRED))
    assert [note.text for note in report.notes] == ["¿Qué opinas del mar?"]
    [question] = read("¿Flota el hielo?\n¿Por qué ocurre?\n*a) x\nb) y").questions
    assert question.text == "¿Flota el hielo?\n¿Por qué ocurre?"


def test_a_question_that_a_pdf_runs_on_to_the_option_before():
    check(typed(foot="", key=KEY).replace("Paz\n2.", "Paz 2."))
    [first, _second] = read("1. ¿Dónde?\na) x\nb) En el art. 2. Final\n2. ¿Y?\na) x\nb) y").unkeyed
    assert first.answers == ("x", "En el art. 2. Final")


def test_a_block_of_code_that_is_never_closed():
    report = read("# Test\n1. ¿Qué da?\n```\nx = 1\na) 1 ✓\nb) 2\n\n" + typed(good=STARRED))
    assert found(report) == [("¿Qué da?\nx = 1", ("1", "2"), 0), *QUIZ]


@pytest.mark.parametrize("preamble", ["", "Examen de junio\n\n"])
@pytest.mark.parametrize("word", ["ANSWER", "RESPUESTA", "RESPOSTA"])
def test_aiken_keeps_its_text_as_written(preamble, word):
    report = read(f"{preamble}1. ¿Qué es `x`? (1 punto)\nA) # uno\nB) char*\n{word}: B\n")
    assert report.format == "aiken"
    assert found(report) == [("1. ¿Qué es `x`? (1 punto)", ("# uno", "char*"), 1)]


def test_aiken_with_more_in_it_is_read_whole():
    report = read(
        "Lee esto.\n¿Qué dice?\nA) x\nB) y\nANSWER: B\nExplanation: Se sabe.\n\n"
        "2. ¿Y?\nA) x\nB) z\nANSWER: A"
    )
    assert [(one.text, one.explanation) for one in report.questions] == [
        ("Lee esto.\n¿Qué dice?", "Se sabe."),
        ("2. ¿Y?", ""),
    ]


@pytest.mark.parametrize(("head", "good"), [("**{n}. {q}**\n", None), ("{q}\n", "{l}) {o} ✓\n")])
def test_markdown_and_ticks_come_off_aiken_too(head, good):
    check(typed(head, good=good, foot="ANSWER: {L}\n\n"))
