"""Class lists as schools export them and teachers type them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.classroom._class_list import read_file, read_text
from core.errors import UserError
from tests.core.reading.workbook_files import xlsx

NAMES = ["Ana García López", "Luis Mora Solís", "Núria Puig Escolà"]
PEOPLE = [("Ana", "García", "López"), ("Luis", "Mora", "Solís"), ("Núria", "Puig", "Escolà")]


def table(head, line, foot=""):
    rows = [line.format(n=n, g=g, a=a, b=b) for n, (g, a, b) in enumerate(PEOPLE, 1)]
    return "\n".join([head, *rows, foot])


@pytest.mark.parametrize(
    "parts",
    [
        ("", "{g} {a} {b}"),
        ("", "{n}. {g} {a} {b}"),
        ("", "{n}.- {g} {a} {b}"),
        ("", "• {g}  {a} {b},"),
        ("", "{a} {b}, {g}"),
        ("", '"{a} {b}, {g}"'),
        ("", "{n} {a} {b}, {g}"),
        ("", "{g} {a} {b} <p{n}@example.org>"),
        ("", "{n}\t{a} {b}, {g}\tp{n}@example.org\t7,5"),
        ("", "{n},{g} {a} {b},F,5A"),
        ("Lista de clase\n5º A, 2025-26\nTutora: Marta Rojas\n", "{g} {a} {b}", "Total: 3"),
        ("Mates", "{n}) {g} {a} {b}"),
        ("Name", "{g} {a} {b}"),
        ("Apellidos, Nombre", "{a} {b}, {g}"),
        ("Apellidos,Nombre", "{a} {b},{g}"),
        ("Alumnos\nNº;Alumno/a;Nota", "{n};{a} {b}, {g};7,5", ";Media;7,5"),
        ("Escola Pia\nCurs: 5è\n\nNúm.;1r cognom;2n cognom;Nom", "{n};{a};{b};{g}"),
        ("Segundo apellido\tPrimer apellido\tNombre\tNombre del tutor", "{b}\t{a}\t{g}\tEva {a}"),
        ("Nombre,Apellido(s),Nombre de usuario,Dirección de correo", "{g},{a} {b},{a},{g}@x.org"),
        ("Last Name,First Name,Email Address,Quiz 1", "{a} {b},{g},p{n}@example.org,8"),
        ("Alumno;Nota", "{g} {a} {b};7", "Generado el 3/9/2025"),
        ("Student,ID,Section\nPoints Possible,,", '"{a} {b}, {g}",{n},5A'),
        ("Student #,Student name", "{n},{g} {a} {b}"),
        ("Alumne;Cognoms;Nom", "{n};{a} {b};{g}"),
        ("Alumno;Apellidos", "{g};{a} {b}"),
        ("Cognoms i nom;Grup", "{a} {b}, {g};5A", "Cognoms i nom;Grup"),
        ("Nombre;Apellidos", "{g} {a} {b};"),
        ("Nr.;Schüler", "{n};{g} {a} {b}"),
    ],
)
def test_every_usual_layout_gives_the_same_names(parts):
    [part] = read_text(table(*parts))
    assert part.readings[0].names == NAMES
    assert part.sure


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ana", ["Ana"]),
        ("Ana, Luis, Marta", ["Ana", "Luis", "Marta"]),
        ("Ana\nLuis\nAna", ["Ana", "Luis", "Ana"]),
        ("Ana 1\nLuis\nMarta\nPau\nAna 2", ["Ana 1", "Luis", "Marta", "Pau", "Ana 2"]),
        ("Pupil 1\nPupil 2\nPupil 3", ["Pupil 1", "Pupil 2", "Pupil 3"]),
        ("李明\n=1+1 <b>x\nEva Page", ["李明", "=1+1 <b>x", "Eva Page"]),
        ("Ana Mora\nJo Child\nLuis Vega", ["Ana Mora", "Jo Child", "Luis Vega"]),
        ("1. Ana\n2. Luis\nPau", ["Ana", "Luis", "Pau"]),
        ("First name,Middle name,Surname\nMary,Jane,Lee\nTom,,Lee", ["Mary Jane Lee", "Tom Lee"]),
    ],
)
def test_odd_names_are_kept(text, names):
    [part] = read_text(text)
    assert (part.readings[0].names, part.sure) == (names, True)


@pytest.mark.parametrize(
    ("text", "one", "other"),
    [
        ("Ana\tMora\nLuis\tVega", ["Ana Mora", "Luis Vega"], ["Mora Ana", "Vega Luis"]),
        ("Mora, Ana\nVega, Luis", ["Ana Mora", "Luis Vega"], ["Mora", "Ana", "Vega", "Luis"]),
        ("Ana, Luis", ["Luis Ana"], ["Ana", "Luis"]),
        (table("", "{a};{b};{g}"), NAMES, ["Ana", "Luis", "Núria"]),
    ],
)
def test_an_ambiguous_list_is_a_question(text, one, other):
    [part] = read_text(text)
    assert not part.sure
    assert one in [reading.names for reading in part.readings]
    assert other in [reading.names for reading in part.readings]


def test_a_shared_surname_is_not_taken_for_a_group():
    [part] = read_text("Ana\tLee\nTom\tLee\nEva\tLee")
    assert ["Ana Lee", "Tom Lee", "Eva Lee"] in [reading.names for reading in part.readings]


def test_what_is_left_out_is_told():
    [part] = read_text(f"Class 5A\nAna\n{'x' * 61}\nLuis\nTotal: 2")
    assert part.readings[0].names == ["Ana", "Luis"]
    assert sorted(part.readings[0].left_out) == ["Class 5A", "Total: 2", "x" * 61]
    assert read_text("Ana\nName\nPau")[0].readings == [(["Pau"], ["Ana"])]


def test_a_school_is_split_into_its_groups():
    parts = read_text("Curso;Grupo;Nombre\n5;A;Ana\n5;B;Luis\n5;A;Eva")
    assert [(part.title, part.readings[0].names) for part in parts] == [
        ("5 A", ["Ana", "Eva"]),
        ("5 B", ["Luis"]),
        ("All the groups", ["Ana", "Luis", "Eva"]),
    ]


def test_a_web_page_named_xls_is_read_as_its_table(tmp_path):
    rows = table("<tr><th>Alumno/a</th></tr>", "<tr><td><b>{a}&nbsp;{b}</b>, {g}</td></tr>")
    (file := tmp_path / "5A.xls").write_text(f"<html><table>{rows}</table></html>", "cp1252")
    assert read_file(file)[0].readings[0].names == NAMES


def test_each_sheet_with_names_is_offered(tmp_path):
    file = tmp_path / "school.xlsx"
    sheets = {"5A": [["Nº", "Nom"], [1, "Pau"]], "Marks": [[1, 2], [3, 4]], "5B": [["Eva"], ["Ot"]]}
    file.write_bytes(xlsx(**sheets))
    found = [(part.title, part.readings[0].names) for part in read_file(file)]
    assert found == [("5A", ["Pau"]), ("5B", ["Eva", "Ot"])]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig", "utf-16"])
def test_files_are_read_as_windows_saves_them(tmp_path, encoding):
    file = tmp_path / "5A.csv"
    file.write_text(table("Nom;Cognoms", "{g};{a} {b}"), encoding, newline="\r\n")
    assert read_file(file)[0].readings[0].names == NAMES


@pytest.mark.parametrize(
    ("text", "cause"),
    [("1\n2\n3", "No names"), ("Name;Surname", "No names"), ("Ana\n" * 5001, "up to 5,000 rows")],
    ids=["numbers", "heading", "long"],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(UserError, match=cause):
        read_text(text)


@given(
    st.lists(st.sampled_from([*'\n\n\t,;"1. @:', "Ana", "Nom", "Grup", "Apellidos"])).map("".join)
)
def test_any_text_gives_names_or_a_refusal(text):
    try:
        parts = read_text(text)
    except UserError:
        return
    assert all(name.strip() for part in parts for each in part.readings for name in each.names)
