import io
import zipfile
from datetime import date, datetime, time

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from core.errors import UserError
from core.reading import workbook_parts
from core.reading.tables import Number, read_tables
from core.reading.workbooks import read_workbook
from tests.core.reading.workbook_files import ods, ods_row, xls, xlsx

ROWS = [["año", "peso"], [1492, 0.1], ["1,5", 1e-7]]
SMALL = xlsx(ROWS)


@pytest.mark.parametrize("write", [xlsx, xls, lambda rows: ods("".join(map(ods_row, rows)))])
def test_each_format_is_told_by_content_and_flags_its_numbers(write):
    [sheet] = read_tables(write(ROWS))
    assert list(sheet) == [(1, ["año", "peso"]), (2, ["1492", "0.1"]), (3, ["1,5", "0.0000001"])]
    assert sheet.from_workbook
    assert [isinstance(cell, Number) for cell in sheet.rows[2]] == [False, True]


def test_rows_and_columns_keep_their_places():
    data = xlsx(cells={"C4": "a", "D7": " b "}, Vacía=[], Otra=[["c"]])
    first, other = read_tables(data)
    assert list(first) == [(4, ["", "", "a"]), (7, ["", "", "", "b"])]
    assert (other.name, other.rows) == ("Otra", [["c"]])


def test_dates_truth_values_and_errors_become_text():
    row = [date(1992, 7, 25), datetime(2024, 1, 2, 9, 30), time(9, 5, 7), True, "#DIV/0!"]
    assert read_tables(xlsx([row]))[0].rows == [
        ["1992-07-25", "2024-01-02 09:30", "09:05:07", "TRUE", "#DIV/0!"]
    ]


def test_percentages_are_numbers_or_as_shown():
    data = xlsx([[0.5, 0.125, 7, "x"]], {"A1": "0%", "B1": "0.0%", "C1": '0"%"', "D1": "0%"})
    assert read_workbook(data)[0].rows == [["0.5", "0.125", "7", "x"]]
    assert read_workbook(data, as_shown=True)[0].rows == [["50%", "12.5%", "7%", "x"]]
    data = ods(
        '<table:table-row><table:table-cell office:value-type="percentage" office:value="0.5">'
        "<text:p>50 %</text:p></table:table-cell></table:table-row>"
    )
    assert read_workbook(data)[0].rows == [["0.5"]]
    assert read_workbook(data, as_shown=True)[0].rows == [["50 %"]]


def test_fractions_and_errors_as_shown():
    data = xlsx([[1 / 3, -1.5, 2]], dict.fromkeys(("A1", "B1", "C1"), "# ?/?"))
    assert read_workbook(data, as_shown=True)[0].rows == [["1/3", "-1 1/2", "2"]]
    data = ods(
        '<table:table-row><table:table-cell office:value-type="float" office:value="1.5">'
        "<text:p>1 1/2</text:p></table:table-cell>"
        '<table:table-cell office:value-type="string" office:string-value="" '
        'calcext:value-type="error"><text:p>#DIV/0!</text:p></table:table-cell></table:table-row>'
    )
    assert read_workbook(data, as_shown=True)[0].rows == [["1 1/2", "#DIV/0!"]]


def test_currency_and_units_as_shown():
    data = xlsx([[1200, 5, 3]], {"A1": '#,##0.00\\ "€"', "B1": '0" <m>"', "C1": "General"})
    assert read_workbook(data, as_shown=True)[0].rows == [["1,200.00 €", "5 <m>", "3"]]


def test_libreoffice_pads_a_fraction_and_keeps_a_unit_in_the_text():
    cell = '<table:table-cell office:value-type="float" office:value="0.5"{}'
    shown = "><text:p>{}</text:p></table:table-cell>"
    cells = [shown.format("<text:s/>1/2"), shown.format("0,5 km"), "/>"]
    data = ods(f"<table:table-row>{''.join(map(cell.format, cells))}</table:table-row>")
    assert read_workbook(data, as_shown=True)[0].rows == [["1/2", "0,5 km", "0.5"]]


@pytest.mark.parametrize(
    ("excel", "libreoffice", "base", "small", "shown"),
    [
        ("superscript", "super 58%", "10", "2", "10²"),
        ("superscript", "33% 58%", "10", "-3", "10⁻³"),
        ("superscript", "super 58%", "2", "n+1", "2^(n+1)"),
        ("superscript", "super 58%", "3", "er", "3er"),
        ("subscript", "sub 58%", "CO", "2", "CO₂"),
        ("subscript", "-33% 58%", "a", "n", "a_n"),
        ("baseline", "0% 100%", "10", "2", "102"),
    ],
)
def test_raised_and_lowered_text_is_not_run_together(excel, libreoffice, base, small, shown):
    from_excel = xlsx([[CellRichText(base, TextBlock(InlineFont(vertAlign=excel), small))]])
    from_libreoffice = ods(
        ods_row([f"{base}@"]).replace("@", f'<text:span text:style-name="T1">{small}</text:span>'),
        '<style:style style:name="T1" style:family="text">'
        f'<style:text-properties style:text-position="{libreoffice}"/></style:style>',
    )
    for data in (from_excel, from_libreoffice):
        assert read_workbook(data, as_shown=True)[0].rows == [[shown]]


@pytest.mark.parametrize(
    "data",
    [
        xls(ROWS, locked=True),
        xls([]).replace("Workbook".encode("utf-16-le"), "EncryptedPackage".encode("utf-16-le")),
        ods("", manifest="<manifest><manifest:encryption-data/></manifest>"),
    ],
    ids=["xls", "xlsx", "ods"],
)
def test_a_password_is_named_as_the_cause(data):
    with pytest.raises(UserError, match="has a password"):
        read_tables(data)


def test_a_text_counts_towards_the_limit_in_every_cell_that_repeats_it():
    def shared(rows):
        file = io.BytesIO()
        cell = '<row r="{0}"><c r="A{0}" t="s"><v>0</v></c></row>'
        with zipfile.ZipFile(io.BytesIO(SMALL)) as source, zipfile.ZipFile(file, "w") as archive:
            parts = {name: source.read(name) for name in source.namelist()}
            parts["xl/sharedStrings.xml"] = f"<sst><si><t>{'x' * 1_000_000}</t></si></sst>"
            cells = "".join(map(cell.format, range(1, rows + 1)))
            parts["xl/worksheets/sheet1.xml"] = (
                f"<worksheet><sheetData>{cells}</sheetData></worksheet>"
            )
            for name, xml in parts.items():
                archive.writestr(name, xml)
        return file.getvalue()

    row = ods_row(["x" * 1_000_000])
    assert len(read_tables(shared(3))[0].rows) == 3
    for data in (
        shared(300),
        ods(row.replace("-row>", '-row table:number-rows-repeated="300">', 1)),
        ods(row.replace("-cell ", '-cell table:number-columns-repeated="300" ', 1)),
    ):
        with pytest.raises(UserError, match="200 MB once unpacked"):
            read_tables(data)


def test_a_stray_far_cell_is_refused_but_far_formatting_is_not():
    with pytest.raises(UserError, match="stray cell"):
        read_tables(xlsx(ROWS, cells={"XFD1048576": 1}))
    assert len(read_tables(xlsx(ROWS, {"XFD1048576": "0.00"}))[0].rows) == 3


def test_repeated_cells_count_only_when_they_hold_something():
    block = (
        '<table:table-row table:number-rows-repeated="1048000">'
        '<table:table-cell table:number-columns-repeated="1024" {}/></table:table-row>'
    )
    assert read_tables(ods(ods_row(["a"]) + block.format("")))[0].rows == [["a"]]
    with pytest.raises(UserError, match="stray cell"):
        read_tables(ods(block.format('office:value-type="float" office:value="1"')))


def test_the_unpacked_size_is_limited(monkeypatch):
    monkeypatch.setattr(workbook_parts, "UNPACKED_LIMIT", 1_000_000)
    file = io.BytesIO(SMALL)
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet2.xml", b" " * 1_000_000)
    with pytest.raises(UserError, match="1 MB once unpacked"):
        read_tables(file.getvalue())


def test_other_archives_and_damaged_workbooks_are_named_as_such(capfd):
    document = io.BytesIO()
    with zipfile.ZipFile(document, "w") as archive:
        archive.writestr("word/document.xml", "<document/>")
    old = xls(ROWS)
    for data in (document.getvalue(), SMALL[:900], old[:600], old[:44] + b"\xf0" * 32 + old[76:]):
        with pytest.raises(UserError, match="damaged"):
            read_tables(data)
    assert capfd.readouterr().err == ""


def test_a_part_whose_name_is_damaged_is_not_passed_over():
    before, _name, after = SMALL.rpartition(b"xl/workbook.xml")
    with pytest.raises(UserError, match="damaged"):
        read_tables(before + b"xl/workbook.xmx" + after)


@given(st.integers(4, len(SMALL)), st.binary(min_size=1, max_size=8))
def test_damage_gives_the_same_rows_or_a_message(place, noise):
    try:
        sheets = read_tables(SMALL[:place] + noise + SMALL[place + len(noise) :])
    except UserError:
        return
    assert [sheet.rows for sheet in sheets] == [read_tables(SMALL)[0].rows]
