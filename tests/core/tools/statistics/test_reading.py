"""Numbers as people type, paste and save them."""

from decimal import Decimal

import openpyxl
import pytest

from core import i18n
from core.errors import UserError
from core.progress import Progress
from core.tools.statistics import sample, source


def read(text, column=None, point=None, typed=True):
    columns = source.read_text(text, point, Progress(), column, typed)
    return sample.read(source.choose(columns, column), point, Progress())


def numbers(text):
    return [Decimal(word) for word in text.split()]


CLEAN = {
    "1 2 3": "1 2 3",
    "7": "7",
    "1,5": "1.5",
    "1,2,3": "1 2 3",
    "1, 2, 3,\n4, 5": "1 2 3 4 5",
    "1,2,3\n4,5": "1 2 3 4 5",
    "1,\n2,\n3": "1 2 3",
    "1;2;3": "1 2 3",
    "[1, 2, 3]\n": "1 2 3",
    "1. 5\n2. 7": "5 7",
    "1990 1991 1992\n1993 1994 5": "1990 1991 1992 1993 1994 5",
    "1\t234\t5": "1 234 5",
    "1,5 2,5 3": "1.5 2.5 3",
    "1,5, 2,5, 3": "1.5 2.5 3",
    "1,5; 2,5; 1 234,5": "1.5 2.5 1234.5",
    "1.5,2.5": "1.5 2.5",
    "100 200 300": "100 200 300",
    "5 120": "5 120",
    "100,200,300": "100 200 300",
    "100 200 300\n400 500 600": "100 200 300 400 500 600",
    "3\n1 2 3": "3 1 2 3",
    "1 2\n3 4\n5 6": "1 2 3 4 5 6",
    "1 234\n12 345": "1234 12345",
    "1 000 000": "1000000",
    "5 € 6 €": "5 6",
    "$ 5 $ 6": "5 6",
    "1,5\n2,7\n": "1.5 2.7",
    "Peso\n1,5\n\n2,7\n3": "1.5 2.7 3",
    "Peso, en kg\n1,5\n2,7": "1.5 2.7",
    '"Peso,kg"\n"1,5"\n"2,7"': "1.5 2.7",
    'Peso\n61.5\n"1,272.25"\n-58': "61.5 1272.25 -58",
    "Peso;\n1,5;\n2,7;": "1.5 2.7",
    ";Peso\n;1,5\n;2,7": "1.5 2.7",
    "1,234.5\n2,345.5": "1234.5 2345.5",
    "₡1.275.000\n₡918.000\n−5": "1275000 918000 -5",
    "Informe de clase\n\nNotas 2026\n-----\n7\n8\n\nTotal: 15": "7 8",
    "# weights\n7\n# after lunch\n8\n9": "7 8 9",
    "Ana 7,5\nLuis 8": "7.5 8",
    "Ana María,7\nLuis,8": "7 8",
    "n,mark\n1,7\n2,9\n3,4": "7 9 4",
    "#;mark\n1;7\n2;9\n3;4": "7 9 4",
    "name\tmark\nAna\t7,5\nLuis\t\nEva\t9": "7.5 9",
    'name,mark\n"Ana, 2B","7,5"\nLuis,8': "7.5 8",
    "sep=;\nname;mark\nAna;7,5\nLuis;8": "7.5 8",
    "name;mark\nAna;7,125\nLuis;8": "7.125 8",
    "name,mark\nAna,7.125\nLuis,8": "7.125 8",
    "name;mark\nAna;7\nname;mark\nLuis;8": "7 8",
    "name;mark\nAna;7\nLuis;8\nTotal;15\nPromedio;7,5\n\nFuente: la clase": "7 8",
    "Autor;Ana\nAño;2026\n\nname;mark\nAna;7\nLuis;8": "7 8",
    "level;n\nAlta;5\nMedia;2\nBaja;3\nAlta;7\nBaja;9\nAlta;1\nMedia;4": "5 2 3 7 9 1 4",
    "1.5e3\n2E-1": "1500 0.2",
}


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(("text", "values"), CLEAN.items())
def test_every_layout_gives_its_numbers(text, values, language):
    i18n.set_language(language)
    found = read(text)
    assert (found.values, found.problems) == (numbers(values), [])


@pytest.mark.parametrize(
    ("text", "row", "cell", "values"),
    [
        ("1\n2\n\nabc\n4", 4, "abc", "1 2 4"),
        ("1\n2\nabc", 3, "abc", "1 2"),
        ("1 2 x 4", 1, "x", "1 2 4"),
        ("1O\n2\n3", 1, "1O", "2 3"),
        ("mark\nN/A\n2\n3", 2, "N/A", "2 3"),
        ("mark\nabout 7\n2\n3", 2, "about 7", "2 3"),
        ("name;mark\nAna;absent\nLuis;8\nEva;9", 2, "absent", "8 9"),
        ("name;mark\nAna;7\nLuis;8\nEva;#DIV/0!", 4, "#DIV/0!", "7 8"),
        ('name,mark\n"Ana\nMaría",7\nLuis,nan\nEva,9', 4, "nan", "7 9"),
    ],
)
def test_a_cell_that_is_not_a_number_is_reported_with_its_row(text, row, cell, values):
    found = read(text)
    assert found.problems == [f"Row {row}: “{cell}” is not a number."]
    assert found.values == numbers(values)


def test_an_unquoted_decimal_comma_is_not_cut_short():
    found = read("name,mark\nAna,7\nLuis,8,5\nEva,9")
    assert found.values == [7, 9]
    assert "Row 3 has more cells" in found.problems[0]


def test_whatever_is_left_out_is_said():
    notes = read("Marks\nname;mark\nAna;7\nEva;\nLuis;8\nTotal;15").notes
    assert notes == [
        "mark: the values start in row 3.",
        "1 empty cell was left out.",
        "Left out: Eva, Total.",
    ]


@pytest.mark.parametrize("name", ["Año fiscal", "ano FISCAL", "año_fiscal", "b", "2"])
def test_a_column_goes_by_heading_letter_or_position(name):
    assert read("x,Año fiscal\n1,5\n3,7", name).values == [5, 7]


def test_a_year_can_be_a_heading():
    table = "town;2025;2026\nVic;5;6\nReus;7;8"
    assert read(table, "2026").values == read(table, "C").values == [6, 8]


def test_two_columns_need_a_choice():
    with pytest.raises(UserError, match=r"--column among: x \(A\); y \(B\)"):
        read("x,y\n1,5\n3,7")
    with pytest.raises(UserError, match="no column “z”"):
        read("x,y\n1,5\n3,7", "z")


def test_a_saved_grid_is_not_mixed_together_unasked():
    with pytest.raises(UserError, match="--column"):
        read("5;6\n7;8", typed=False)
    assert read("5;6\n7;8", "all", typed=False).values == [5, 6, 7, 8]


def test_the_chosen_separator_settles_the_layout_too():
    assert read("Peso,kg\n1,5\n2,7", point=",").values == numbers("1.5 2.7")
    assert read("1,5\n2,7", point=".").values == [1, 5, 2, 7]


def test_another_column_settles_an_ambiguous_one():
    found = read("a\tb\n1.234\t0,5\n2.345\t7", "a")
    assert found.values == [1234, 2345]
    assert "“1.234” was read as the whole number 1234." in found.notes[-1]


def test_a_workbook_keeps_its_numbers_and_its_rows(tmp_path):
    i18n.set_language("es")
    book = openpyxl.Workbook()
    book.active.title = "Enero"
    for row in (["Pesos"], [], [None, "n", "kg"], [None, "a", 1.234], [None, "b", "2,5"]):
        book.active.append(row)
    book.active.append([None, "c", "?"])
    other = book.create_sheet("Febrero")
    for cell in ("kg", 9):
        other.append([cell])
    book.save(tmp_path / "pesos.xlsx")
    columns = source.read_file(tmp_path / "pesos.xlsx", None, Progress())
    with pytest.raises(UserError, match="--sheet"):
        source.choose(columns, "kg")
    found = sample.read(source.choose(columns, "kg", "enero"), None, Progress())
    assert found.values == numbers("1.234 2.5")
    assert "6" in found.problems[0]
    assert sample.read(source.choose(columns, None, "Febrero"), None, Progress()).values == [9]


@pytest.mark.parametrize("text", ["1\n1e999", "1\n1e-999", "1\n0.1" + "3" * 5000])
def test_an_enormous_number_is_refused(text):
    with pytest.raises(UserError, match="too long"):
        read(text)


def test_too_many_values_are_refused(monkeypatch):
    with pytest.raises(UserError, match="2,000,000"):
        read("1\n" * 4_000_001)
    monkeypatch.setattr(sample, "MAX_VALUES", 3)
    with pytest.raises(UserError, match="too much data"):
        read("1 2 3 4")


def test_a_line_longer_than_the_sample_is_read_whole():
    assert read(", ".join(f"{n},5" for n in range(3000))).values[-1] == Decimal("2999.5")
    assert len(read(",".join(f"{n}.5" for n in range(3000))).values) == 3000


@pytest.mark.parametrize("name", ["Ana", '"Ana\nMaría"'])
def test_rows_keep_their_numbers_in_a_long_table(name):
    found = read("name;mark\n" + f"{name};7,5\n" * 3000 + "Luis;?\nEva;1")
    assert found.values == [Decimal("7.5")] * 3000 + [1]
    assert found.problems == [f"Row {2 + 3000 * len(name.splitlines())}: “?” is not a number."]


def test_a_long_table_keeps_its_rows_whichever_way_each_piece_is_split():
    rows = [f"{n};ñ; {n},5 €" for n in range(20_000)]
    rows[3000], rows[6000], rows[9000], rows[12_000] = "", "0;ñ;", '0;"a;b";7', "0;ñ;oops"
    data = "\r\n".join(["Nº;Name;Sum", *rows, "0;ñ;−1 €"]).encode()
    columns = source.read_data(data, None, Progress(), None, typed=False)
    read = sample.read(source.choose(columns, "Sum"), None, Progress())
    assert read.problems == ["Row 12002: “oops” is not a number."]
    assert sum(read.values) == 19_999 * 10_000 - 30_000 + 19_996 // 2 + 7 - 1
