"""Mark books: what counts, what is left out and why, and the user's say in it."""

import csv
import io
import random
from decimal import Decimal

import openpyxl
import pytest

from core import i18n
from core.errors import UserError
from core.progress import Progress
from core.tools.statistics import sample, source
from core.tools.statistics._selection import Choices
from tests.core.tools.statistics.mark_books import BOOKS

CLASS = "Alumno;Nota\nPeso;40\nIrene;6,5\nMáximo Roldán;9\nTadeo;NP\nNoelia;4\nEva;\nMedia;6,5"


def read(text, column=None, typed=False, **choices):
    columns = source.read_text(text, None, Progress(), column, typed)
    return sample.read(source.choose(columns, column), None, Progress(), Choices(**choices))


def numbers(text):
    return [Decimal(word) for word in text.split()]


def left_out(found):
    return " ".join(f"{entry.line}{entry.reason[0]}" for entry in found.selection.left_out())


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("name", BOOKS)
def test_every_mark_book_gives_its_marks(name, language):
    i18n.set_language(language)
    text, column, marks, rows = BOOKS[name]
    found = read(text, column, typed=True)
    assert (found.values, left_out(found), found.faults) == (numbers(marks), rows, [])


@pytest.mark.parametrize("name", ["titles and closing rows", "Costa Rican percentages", "weights"])
def test_a_workbook_is_sifted_as_text_is(name, tmp_path):
    text, column, marks, rows = BOOKS[name]
    book = openpyxl.Workbook()
    for row in csv.reader(io.StringIO(text), delimiter=";"):
        book.active.append([None, *(int(cell) if cell.isdigit() else cell for cell in row)])
    book.save(tmp_path / "notas.xlsx")
    columns = source.read_file(tmp_path / "notas.xlsx", None, Progress(), column)
    found = sample.read(source.choose(columns, column), None, Progress())
    assert (found.values, left_out(found)) == (numbers(marks), rows)


@pytest.mark.parametrize("seed", range(60))
def test_any_mix_of_layouts_gives_the_pupils_and_only_them(seed):
    dice = random.Random(seed)
    first = ["Ana", "Máximo", "Media", "Max", "Min", "Pau", "Mark", "Suma", "Moda", "Wren"]
    count = dice.choice([3, 8, 25, 1200])
    pupils = [
        (f"{dice.choice(first)} {dice.choice(['Rey', 'Puig', 'Okoro'])}", dice.randint(0, 10))
        for _ in range(count)
    ]
    marks = [mark for _name, mark in pupils]
    closing = {
        dice.choice(["Media", "Nota media", "Mitjana", "Average"]): round(sum(marks) / count, 2),
        dice.choice(["Máximo", "Màxim", "Max", "Highest"]): max(marks),
        dice.choice(["Aprobados", "Aprovats", "Passed"]): sum(mark >= 5 for mark in marks),
    }
    top = [(dice.choice(["Peso", "Points possible", "Ponderació"]), 10)] * dice.randint(0, 1)
    numbered, mark = dice.random() < 0.5, dice.choice(";\t,")
    rows = [("Nº", "Nombre", "Nota"), *(("", *row) for row in top)]
    rows += [(n, *row) for n, row in enumerate(pupils, 1)]
    rows += [("", *row) for row in closing.items()]
    lines = [mark.join(map(str, row if numbered else row[1:])) for row in rows]
    found = read("\n".join(["Notas del grupo", ""] * dice.randint(0, 1) + lines))
    assert found.values == marks
    assert found.names == [name for name, _mark in sorted(pupils, key=lambda pupil: pupil[1])]


@pytest.mark.parametrize(
    ("name", "names"),
    [
        ("Moodle", ["Gael Montes", "Máximo Roldán"]),
        ("Canvas", ["Okoro, Wren", "Marlow, Edie"]),
        ("groups with their own means", ["Eva", "Iker", "Ana", "Luis"]),
        ("pasted with bare numbers", ["Eva", "Ana Rey", "Luis"]),
        ("pasted with bullets", ["Eva", "Ana", "Luis Paz"]),
        ("pasted with dashes", ["Ana", "Luis Paz"]),
        ("the mark first", ["Eva Paz Sol", "Ana Rey", "Luis"]),
        ("a column of results", ["Luis", "Ana", "Eva"]),
        ("a pupil in each column", ["Eva", "Ana", "Luis"]),
        ("a bare column", []),
    ],
)
def test_names_follow_their_marks_into_order(name, names):
    assert read(*BOOKS[name][:2]).names == names


def test_what_is_left_out_is_named():
    assert read(CLASS).cautions == ["Left out: Peso, Tadeo, Eva, Media."]


@pytest.mark.parametrize(
    "text",
    [
        "Ana;7\nLuis;8\nMáximo;10",
        "Ana;7\nLuis;8\nEva;3\nNora;2\nGesamt;20",
        "Ana;7\nLuis;8\nEva;3\n;9",
    ],
)
def test_a_row_in_doubt_counts_and_is_pointed_out(text):
    found = read(text)
    assert len(found.values) == len(text.splitlines())
    assert found.cautions[0].startswith("Counted, though it may be a total or a summary")


@pytest.mark.parametrize(
    ("choices", "marks"),
    [
        ({"keep": {"8"}}, "6.5 9 4 6.5"),
        ({"keep": {"media", (2, 0)}}, "40 6.5 9 4 6.5"),
        ({"keep": {"Tadeo"}}, "6.5 9 0 4"),
        ({"keep": {"absent", "empty"}}, "6.5 9 0 4 0"),
        ({"leave_out": {"maximo roldan"}}, "6.5 4"),
        ({"leave_out": {"3-4"}, "keep": {"2,8"}}, "40 4 6.5"),
    ],
)
def test_the_user_puts_rows_back_and_leaves_others_out(choices, marks):
    found = read(CLASS, **choices)
    assert found.values == numbers(marks)
    assert len(found.names) == len(found.values)


def test_a_heading_that_was_a_value_is_put_back():
    assert read("Alquiler;2026\nLuz;80\nAgua;30", keep={"1"}).values == [2026, 80, 30]
    assert read("2026\n80\n30\n45", keep={"1"}).values == [2026, 80, 30, 45]


@pytest.mark.parametrize(("row", "problem"), [("40", "no value in row 40"), ("Zoe", "No row is")])
def test_a_row_that_is_not_there_is_refused(row, problem):
    with pytest.raises(UserError, match=problem):
        read(CLASS, keep={row})


def test_dashes_and_slashes_are_explained_and_can_be_overruled():
    assert read("- 7\n- 8").cautions == ["The dash in “- 7” was not read as a minus sign."]
    assert read("- 7\n- 8", dash="minus").values == [-7, -8]
    assert read("- 7\n8", dash="bullet").values == [7, 8]
    assert read("7/10\n9/10").cautions == ["“7/10” was read as a mark out of 10."]
    assert read("7/10\n9/10", slash="fraction").values == numbers("0.7 0.9")
    assert read("1/4\n3/4", slash="mark").values == [1, 3]
    assert "rounded to 12 decimals" in read("1/3\n1/2").cautions[1]


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("Ana;7/10\nLuis;15/20\nEva;8", "7/10"),
        ("2 kg\n500 g\n3", "2 kg"),
        ("Ana Rey 7\nLuis 8x\nEva 5", "8x"),
        ("Ana Rey 7\nLuis 8,,5\nEva 5", "8,,5"),
        ("5 - 3 4", "-"),
        ("7\n12/09\n8", "12/09"),
        ("7\n1/0\n8", "1/0"),
    ],
)
def test_what_cannot_be_compared_or_read_is_a_fault(text, cell):
    assert f"“{cell}”" in read(text).faults[0]


def test_the_rows_in_question_are_reviewed_first():
    selection = read(CLASS).selection
    assert [selection.reviewed(place) for place in range(7)] == [0, 3, 5, 6, 1, 2, 4]


@pytest.mark.parametrize("place", range(3))
@pytest.mark.parametrize(
    ("gap", "cell"),
    [
        (" ", "4 (resit 6)"),
        (" ", "4 rec 6"),
        (" ", "9 Jo 5"),
        (";", "7,,5"),
        (";", "7?"),
    ],
)
def test_a_doubtful_mark_is_reported_in_any_row(gap, cell, place):
    lines = [f"Luis{gap}8", f"Eva{gap}9"]
    lines.insert(place, f"Ana{gap}{cell}")
    found = read("\n".join(lines))
    assert found.values == [8, 9]
    assert found.faults == [f"Row {place + 1}: “{cell}” is not a number."]


def test_a_column_of_frequencies_is_not_passed_over_in_silence():
    table = "Nota;Frecuencia\n4;2\n5;6\n7;3"
    assert "frequencies was not applied" in read(table, "Nota").cautions[0]
    assert read(table, "Frecuencia").cautions == []
    assert read(table).cautions == ["Each value was counted as many times as “Frecuencia” says."]
