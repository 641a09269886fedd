import unicodedata
from datetime import date

import pytest

from core import i18n
from core.errors import UserError
from core.progress import Progress
from core.questions.model import Question
from core.questions.readers import table
from core.reading.tables import read_tables
from tests.core.questions.files import HEADER, load, only, right, skipped
from tests.core.reading.workbook_files import ods, ods_row, xls, xlsx

ROWS = [
    ["pregunta", "a", "b", "c", "d", "correcta", "nivel", "categoria", "explicacion"],
    ["¿Capital de Perú?", "Quito", "Lima", "Bogotá", "La Paz", "b", 2, "Geografía", "Desde 1535"],
    ["¿Año del viaje de Colón?", 1492, 1500, 1512, 1391, 1, 7, "", ""],
]
EXPECTED = [
    Question(ROWS[1][0], ("Quito", "Lima", "Bogotá", "La Paz"), 1, 2, "Geografía", "Desde 1535"),
    Question(ROWS[2][0], ("1492", "1500", "1512", "1391"), 0, 7),
]


def text(delimiter=",", rows=ROWS, end="\n"):
    return "".join(delimiter.join(map(str, row)) + end for row in rows)


def headed(header):
    return text(rows=[header.split(","), *ROWS[1:]])


SAVED = {
    "clean": text(),
    "Spanish Excel": text(";", end=";;\r\n").encode("cp1252"),
    "byte order mark": text(";").encode("utf-8-sig"),
    "Unicode text": text("\t", end="\r\n").encode("utf-16"),
    "old Mac": text(end="\r"),
    "decomposed accents": unicodedata.normalize("NFD", text()),
    "title and empty rows": "Repaso, tema 3, junio;;\n;;\n" + text(";", end="\n;;;\n\n"),
    "sep line": "sep=^\n" + text("^"),
    "padded": text(" , "),
    "Catalan": headed("Pregunta,A,B,C,D,Correcta,Nivell,Categoria,Explicació"),
    "English": headed("QUESTION,A,B,C,D,Correct,Level,Category,Explanation"),
    "long headings": headed(
        "Enunciado:,Opción A,opcion_b,Respuesta 3,d),Respuesta correcta,Nivel (1-15),Tema,Feedback"
    ),
    "reversed columns": text(rows=[row[::-1] for row in ROWS]),
    "two files joined": text(rows=[ROWS[0], ROWS[1], ROWS[0], ROWS[2]]),
    "header sorted into the middle": text(rows=[ROWS[1], ROWS[0], ROWS[2]]),
    "each line quoted": "".join(f'"{line}"\n' for line in text().splitlines()),
    "Markdown": "".join(
        f"|{line}|\n" for line in text("|", [ROWS[0], ["---"] * 9, *ROWS[1:]]).splitlines()
    ),
    "copied from a chat": f"```csv\n{text()}```\n",
    "xlsx": xlsx([["Repaso"], [], *ROWS], Notas=[["Para junio"]]),
    "xls": xls(ROWS),
    "ods": ods("".join(map(ods_row, ROWS))),
    "CSV in column A": xlsx([[line] for line in text().splitlines()]),
    "a sheet a topic": xlsx(ROWS[:2], Historia=[ROWS[0], ROWS[2]]),
}


@pytest.mark.parametrize("way", SAVED)
def test_every_way_of_saving_reads_like_the_clean_file(way):
    report = load(SAVED[way])
    assert (report.questions, report.skipped) == (EXPECTED, [])


@pytest.mark.parametrize(
    "cell", ["C", "c", "c)", "(C)", "Opción C", "3", "3.0", "Bogotá", "BOGOTA", "C) Bogotá"]
)
def test_the_right_answer_is_a_letter_a_number_or_its_text(cell):
    assert right(only(f"{HEADER}¿Cuál?,Quito,Lima,Bogotá,La Paz,{cell}")) == "Bogotá"


@pytest.mark.parametrize(
    ("row", "answer"),
    [
        ("1,2,3,4,3", "3"),
        ("10,20,30,40,2", "20"),
        ("5,6,7,8,7", "7"),
        ("a,e,i,o,e", "e"),
        ("3,4,5,6,B)", "4"),
        ("papa,papá,Papa,,Papa", "Papa"),
        ("uno,,tres,cuatro,C", "tres"),
        ("Verdadero,Falso,,,F", "Falso"),
        (",,,,falso", "False"),
    ],
)
def test_a_single_possible_reading_is_taken(row, answer):
    assert right(only(f"{HEADER}¿Cuál?,{row}")) == answer


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("¿2+2?,3,4,5,6,4", "it is option D, but it is also the text of option B"),
        ("¿Cuál?,C,B,A,D,a", "it is option A, but it is also the text of option C"),
        ("¿Cuál?,papa,papá,,,PAPÀ", "fits several"),
        ("¿Cuál?,x,y,z,w,E", "“E” is not the letter"),
        ("¿Cuál?,x,y,z,w,0", "“0” is not the letter"),
        ("¿Cuál?,x,y,,,C", "“C” is not the letter"),
        ("¿Cuál?,x,y,z,w,A) y", "is not the letter"),
        ('¿Cuál?,x,y,z,w,"A, C"', "more than one right"),
        ("¿Cuál?,x,y,z,w", "No answer is marked"),
        ("¿Cuál?,x,,,,A", "this has 1"),
        ("¿Cuál?,x,y,x,w,A", "“x” is repeated"),
        (",x,y,z,w,A", "no text"),
        ("Dime, ¿cuál?,x,y,z,A,B", "more cells than the header"),
        ("x" * 2001 + ",x,y,z,w,A", "2,000 characters"),
    ],
)
def test_a_broken_row_is_named_and_the_rest_load(row, reason):
    report = load(f'{HEADER}"dos\nlíneas",x,y,,,A\n\n{row}\nOtra,x,y,,,B')
    [(line, said)] = skipped(report)
    assert line == 5
    assert reason in said
    assert [question.text for question in report.questions] == ["dos\nlíneas", "Otra"]


def test_levels_are_numbers_or_words():
    levels = ["15", "Fácil", "mitjà", "hard", "", "16", "x"]
    report = load("pregunta;a;b;correcta;nivel\n" + "".join(f"P;x;y;A;{n}\n" for n in levels))
    assert [question.level for question in report.questions] == [15, 3, 8, 13, None]
    assert [remark.line for remark in report.skipped] == [7, 8]


def test_six_options_play_and_seven_do_not():
    report = load("question,a,b,c,d,e,f,g,correct\nP,t,u,v,w,x,y,,F\nQ,t,u,v,w,x,y,z,F")
    assert [right(question) for question in report.questions] == ["y"]
    assert skipped(report) == [(3, "A question needs from 2 to 6 answers, and this has 7.")]


@pytest.mark.parametrize(
    ("header", "reason"),
    [
        ("pregunta,opciones,correcta", "No columns are known to hold the answers"),
        ("pregunta,a,b,correcta,solución", "two columns that mean “solución”"),
    ],
)
def test_a_header_that_cannot_be_used_says_why(header, reason):
    with pytest.raises(UserError, match=reason):
        load(f"Tema 1\n{header}\nP,x,y,z,w,A")


def test_the_template_never_guesses_at_a_key_that_reads_two_ways():
    report = load(HEADER + "P,w,x,y,z,2\n" * 5 + "¿2+2?,3,4,5,6,4")
    assert [line for line, _reason in skipped(report)] == [7]


def test_the_released_functions_still_read_the_template():
    header = table.find_text_header("Repaso\n" + text(";"))
    assert (header.line, header.delimiter, header.complete, header.problem()) == (2, ";", True, "")
    assert table.read_text(text(";"), header, Progress()).questions == EXPECTED
    assert table.read_sheets(read_tables(xlsx(ROWS)), Progress(), 0).questions == EXPECTED
    lacking = table.find_text_header("pregunta,a,b,c,d\nP,w,x,y,z")
    assert str(lacking.refusal()).startswith("Line 1: The header has no column “correct”")


def test_what_is_left_out_is_told():
    rows = [[*ROWS[0], "autor"], [*ROWS[1], "Ana", "revisar"]]
    report = load(xlsx(rows, Otra=[ROWS[2]]))
    assert report.questions == EXPECTED[:1]
    assert [remark.line for remark in report.notes] == [1, 2]
    assert "“autor”" in report.notes[0].reason
    assert [remark.place for remark in report.skipped] == ["Sheet “Otra”, row 1"]


def test_a_workbook_reads_as_its_author_sees_it():
    i18n.set_language("es")
    rows = [
        ROWS[0][:6],
        ["¿Mitad?", 0.5, 0.25, 0.1 + 0.2, 3.5, "A"],
        ["¿Sí?", True, False, None, None, False],
        ["¿Fracción?", date(2026, 2, 1), "1/7", None, None, "A"],
    ]
    report = load(xlsx(rows, {"B2": "0%", "C2": "0%"}))
    assert report.questions[0].answers == ("50%", "25%", "0,3", "3,5")
    assert right(report.questions[1]) == "Falso"
    assert [remark.line for remark in report.notes] == [4]


def test_an_old_workbook_warns_that_a_decimal_may_be_a_percentage():
    formats, note = load(xls([*ROWS, ["¿Mitad?", 0.5, 0.25, "", "", "A"]])).notes
    assert "Currency signs" in formats.reason
    assert (note.line, "50%" in note.reason) == (4, True)


def test_a_position_that_is_also_an_amount_gets_a_note():
    report = load("pregunta;a;b;c;correcta\nUno;2 €;3 €;4 €;2\nDos;1 €;2 €;3 €;2\n".encode())
    assert [right(question) for question in report.questions] == ["3 €", "2 €"]
    [note] = report.notes
    assert (note.line, "option B, not as “2 €”" in note.reason) == (2, True)


def test_kahoot_numbers_are_always_positions():
    answers = [f"Answer {n} - max 75 characters" for n in range(1, 5)]
    header = ["Question - max 120 characters", *answers, "Time limit (sec) – 5, 10"]
    report = load(
        xlsx(
            [
                [None, "Quiz template"],
                [None, *header, "Correct answer(s) - choose at least one"],
                [1, "2 + 2", 3, 4, 5, 6, 20, 2.0],
                [2, "1 + 1", 2, 1, None, None, 20, 1.0],
                [3, "Even?", 2, 4, 5, 6, 20, "1,2,4"],
                [4, None, None, None, None, None, 20],
                [5],
            ]
        )
    )
    assert [right(question) for question in report.questions] == ["4", "2"]
    assert skipped(report) == [(5, "It has more than one right answer.")]
    assert report.notes == []
