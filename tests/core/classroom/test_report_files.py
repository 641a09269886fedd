import csv
import io
import re
from functools import partial

import pytest

from core import i18n, writing
from core.classroom import Plan, deal
from core.classroom._report import History, Report, history_csv, history_pdf, report_csv, report_pdf
from core.play.dice import Dice
from core.printing.job import PrintJob
from core.puzzles import KINDS
from core.questions.model import Question
from core.storage import pictures
from tests.core.classroom.lessons import go_on
from tests.core.classroom.results import (
    class_of,
    known_lesson,
    played,
    sums,
    with_picture_and_formula,
)
from tests.core.printing.reading import assert_within_margins, pages, photos, png


@pytest.fixture
def spain(monkeypatch):
    monkeypatch.setattr(writing, "number_settings", lambda: ("es", ","))


def cells(data):
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=";"))


def printed(store, lesson_id, path, paper="a4", **choices):
    report, photo = Report(store, lesson_id), partial(pictures.get, store)
    report_pdf(path, PrintJob("Sums", paper), report, photo, **choices)
    assert_within_margins(path)
    return [re.sub(" +", " ", page) for page in pages(path)]


def all_missed(store, questions):
    lesson = sums(store, questions=questions)
    seat = lesson.join("key", name="Ana")
    for number in range(len(questions)):
        go_on(lesson)
        lesson.answer(seat.id, number, "B")
        go_on(lesson)
    return lesson.id


def test_the_spreadsheet_is_as_a_spanish_excel_reads_it(store, spain):
    lesson = known_lesson(store)
    i18n.set_language("es")
    assert report_csv(Report(store, lesson.id)).decode().splitlines() == [
        "\ufeffEstudiante;% de aciertos;Aciertos;Preguntas;Mal;No lo sabía;Sin responder;"
        "Pregunta 1;Pregunta 2;Pregunta 3",
        "Ana;66,7;2;3;1;0;0;Bien;Mal: B) 6;Bien",
        "Biel;33,3;1;3;1;1;0;Bien;Mal: B) 6;No lo sabía",
        "'=1+1;33,3;1;3;1;0;1;Bien;Sin responder;Mal: C) 15",
        "Dora;50,0;1;2;1;0;0;Ausente;Mal: C) 10;Bien",
        "Eva;;;;;;;Ausente;Ausente;Ausente",
        "Ana (de visita);66,7;2;3;1;0;0;Bien;Bien;Mal: B) 9",
        "",
        "Número;Pregunta;Solución;Error más común;Lo cometieron;La fallaron;Bien;Mal;No lo sabía;"
        "Sin responder",
        "1;1 + 1?;A) 2;;;0;4;0;0;0",
        "2;2 + 2?;A) 4;B) 6;2;4;1;3;0;1",
        "3;3 + 3?;A) 6;B) 9;1;3;2;2;1;0",
    ]


def test_no_name_or_question_becomes_a_formula_or_two_cells(store, spain):
    lesson = known_lesson(store, ("@SUM(A1)", '-2;"x"', "+34", "李明", "Ñu"))
    names = ["'@SUM(A1)", '\'-2;"x"', "'+34", "李明", "Ñu"]
    assert [row[0] for row in cells(report_csv(Report(store, lesson.id)))[1:6]] == names
    rows = cells(history_csv(History(store, lesson.class_id)))
    assert [row[0] for row in rows[1:]] == names
    assert (rows[1][1:], rows[5][1:]) == (["66,7", "2", "3", "66,7"], ["", "0", "0", ""])
    asked = [Question("=2*3;\nand?", ("6", "5"), 0), *with_picture_and_formula()]
    rows = cells(report_csv(Report(store, all_missed(store, asked))))
    assert [row[1:4] for row in rows[-3:]] == [
        ["'=2*3; and?", "A) 6", "B) 5"],
        ["Colour? [picture]", "A) Teal", "B) Red"],
        ["1/2 + 1/4", "A) 3/4", "B) 2/6"],
    ]


def test_the_pdf_keeps_marks_on_pages_of_their_own(store, tmp_path):
    lesson, path = known_lesson(store), tmp_path / "report.pdf"
    first, marks = printed(store, lesson.id, path)
    assert first.index("Question 2: missed by 4 of 5") < first.index("Question 3: missed by 3 of 5")
    assert "Commonest wrong answer: B) 6 (2 times)" in first
    assert "Biel" not in first
    for line in ("Biel 1 of 3 33% ✓ ✗ ?", "=1+1 1 of 3 33% ✓ – ✗", "Dora 1 of 2 50% Ø ✗ ✓"):
        assert line in marks
    assert printed(store, lesson.id, path, marks=False) == [first]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_wide_and_long_table_is_split_with_no_mark_lost(store, tmp_path, paper):
    plan = Plan("together", "Series", "series")
    class_id = class_of(store, [f"P{n:02}" for n in range(45)])
    lesson_id, done = played(store, plan, deal(store, plan, 45, Dice(1)), class_id)
    read = dict.fromkeys(done, "")
    for page in printed(store, lesson_id, tmp_path / "report.pdf", paper):
        for name, signs in re.findall(r"(P\d\d) \d+ of 45 \d+%(.*)", page):
            assert "Pupil Right answers" in page
            read[name] += signs.translate(str.maketrans("✓✗?–", "RWPU", " "))
    assert read == done


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_prints_at_own_levels(store, tmp_path, kind):
    plan = Plan("pace", "Mixed", kind, level=2, own_levels=True)
    sets = deal(store, plan, 2, Dice(3), levels=[1])
    lesson_id, _done = played(store, plan, sets, class_of(store, list("ABCDEFGH")))
    text = "".join(printed(store, lesson_id, tmp_path / "report.pdf"))
    assert re.search(r"Question \d \(level \d\): missed by", text)
    assert "Pupil Level Right answers" in text


def test_pictures_formulas_and_long_questions_print(store, tmp_path):
    asked = [*with_picture_and_formula(), Question("Why " * 240, ("so " * 60, "no " * 60), 0)]
    text = "".join(printed(store, all_missed(store, asked), path := tmp_path / "report.pdf"))
    assert [size for _page, *size in photos(path)] == [[120, 80]]
    assert "frac" not in text
    assert "3/4" in text


def test_any_name_prints(store, tmp_path):
    long = "María de los Ángeles Fernández-Rodríguez de la Peña Gómez"
    lesson, drawn = known_lesson(store, (long, "W" * 60, "Олена <b>", "李明", "محمد")), []

    def lettering(name):
        drawn.append(name)
        return png(100 + len(name), 40)

    marks = printed(store, lesson.id, path := tmp_path / "report.pdf", lettering=lettering)[-1]
    assert all(word in marks for word in (*long.split(), "Олена <b>"))
    assert marks.count("W" * 30) == 2
    assert (drawn, len(photos(path))) == (["李明", "محمد"], 2)


def test_progress_prints_each_pupil_in_each_lesson(store, tmp_path):
    class_id, path = known_lesson(store).class_id, tmp_path / "progress.pdf"
    later = sums(store, class_id, "pace")
    later.answer(later.join("key", name="Ana").id, 0, "B")
    history_pdf(path, PrintJob("5A"), History(store, class_id))
    assert_within_margins(path)
    lessons, marks = (re.sub(" +", " ", page) for page in pages(path))
    assert "Sums 4 of 5 45%" in lessons
    assert "Sums (still open) 1 of 5 0%" in lessons
    assert "Ana 50% 67 0" in marks
    assert "Dora 50% 50 –" in marks
