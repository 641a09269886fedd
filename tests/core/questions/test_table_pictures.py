"""Pictures in workbooks and H5P packages, or named in a column; and underlined cells."""

import io
import json
import zipfile

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image as Drawing
from PIL import Image

from core.errors import UserError
from core.questions.importer import read_file
from core.reading import _workbook_pictures, images
from tests.core.questions.files import load, skipped
from tests.core.reading.workbook_files import ods, ods_row, xls, xlsx

ROWS = [["pregunta", "a", "b", "correcta"], ["¿Uno?", "x", "y", "A"], ["¿Dos?", "v", "w", "B"]]


def png(colour):
    Image.new("RGB", (8, 8), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


RED, BLUE = png("red"), png("blue")


def name(picture):
    return images.hash_of(images.scaled(picture))


def pictures(report):
    return [question.picture for question in report.questions]


def floating(rows=ROWS, **placed):
    book = openpyxl.load_workbook(io.BytesIO(xlsx(rows)))
    for cell, picture in placed.items():
        book.active.add_image(Drawing(io.BytesIO(picture)), cell)
    book.save(file := io.BytesIO())
    return file.getvalue()


def rezipped(data, parts, old=b"\0", new=b"\0"):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as copy:
        if data:
            with zipfile.ZipFile(io.BytesIO(data)) as source:
                parts = {n: source.read(n).replace(old, new) for n in source.namelist()} | parts
        for part, content in parts.items():
            copy.writestr(part, content)
    return file.getvalue()


def test_a_picture_goes_with_the_question_on_its_row():
    report = load(floating(E3=RED, A9=BLUE))
    assert pictures(report) == ["", name(RED)]
    assert [(note.line, "not on a question" in note.reason) for note in report.notes] == [(9, True)]


def test_a_question_with_no_key_is_asked_about_with_its_picture():
    [unkeyed] = load(floating([*ROWS, ["¿Tres?", "t", "u"]], E4=RED)).unkeyed
    assert unkeyed.picture == images.scaled(RED)


def test_a_second_picture_is_told():
    report = load(floating(E2=RED, F2=BLUE))
    assert pictures(report) == [name(RED), ""]
    assert "only the first" in report.notes[0].reason


def test_answers_that_are_pictures_are_skipped():
    report = load(floating([*ROWS, ["¿Rojo?", "", "", "A"]], B4=RED, C4=BLUE))
    assert skipped(report) == [(4, "Its answers are pictures, which cannot be played.")]


def test_a_picture_placed_in_a_cell():
    rich = "xl/richData"
    parts = {
        "xl/media/image1.png": RED,
        "xl/metadata.xml": '<m><rvb i="0"/><valueMetadata><bk><rc v="0"/></bk></valueMetadata></m>',
        f"{rich}/rdrichvalue.xml": '<d><rv s="0"><v>0</v></rv></d>',
        f"{rich}/rdrichvaluestructure.xml": '<d><s><k n="_rvRel:LocalImageIdentifier"/></s></d>',
        f"{rich}/richValueRel.xml": '<d><rel id="r1"/></d>',
        f"{rich}/_rels/richValueRel.xml.rels": '<d><r Id="r1" Target="../media/image1.png"/></d>',
    }
    book = xlsx([[*ROWS[0], "imagen"], ROWS[1], [*ROWS[2], "#VALUE!"]])
    report = load(rezipped(book, parts, b'<c r="E3"', b'<c r="E3" vm="1"'))
    assert (pictures(report), report.notes) == (["", name(RED)], [])


def test_pictures_in_an_old_workbook_are_told():
    assert "Pictures are not read" in load(xls(ROWS) + RED.ljust(512)).notes[-1].reason


def test_a_picture_in_libreoffice():
    frame = '<d:frame xmlns:d="d" xmlns:x="x"><d:image x:href="Pictures/1.png"/></d:frame>'
    last = ods_row(ROWS[2]).replace("<text:p>B", f"{frame}<text:p>B")
    book = rezipped(ods(ods_row(ROWS[0]) + ods_row(ROWS[1]) + last), {"Pictures/1.png": RED})
    assert pictures(load(book)) == ["", name(RED)]


def test_drawings_with_entities_or_past_the_limit_are_refused(monkeypatch):
    drawing = {"xl/drawings/drawing1.xml": '<!DOCTYPE d [<!ENTITY e "x">]><d>&e;</d>'}
    with pytest.raises(UserError, match="pictures are damaged"):
        load(rezipped(floating(E2=RED), drawing))
    monkeypatch.setattr(_workbook_pictures, "PART_LIMIT", 100)
    with pytest.raises(UserError, match="too large for its pictures"):
        load(floating(E2=RED))


@pytest.mark.parametrize(
    ("source", "told"),
    [
        ("fotos\\Roja.PNG", ""),
        ("../fuera.png", "outside the file's folder"),
        ("{outside}", "outside the file's folder"),
        ("https://pictures.invalid/roja.png", "downloads nothing"),
        ("falta.png", "not beside the file"),
        ("tema.csv", "picture"),
    ],
)
def test_a_named_picture_is_taken_from_the_files_folder_alone(source, told, tmp_path):
    (tmp_path / "tema" / "fotos").mkdir(parents=True)
    (tmp_path / "tema" / "fotos" / "roja.png").write_bytes(RED)
    (outside := tmp_path / "fuera.png").write_bytes(BLUE)
    file = tmp_path / "tema" / "tema.csv"
    row = f"¿Uno?;x;y;A;{source.format(outside=outside)}"
    file.write_text(f"pregunta;a;b;correcta;imagen\n{row}", "utf-8")
    report = read_file(file)
    assert pictures(report) == ["" if told else name(RED)]
    assert [told in note.reason for note in report.notes] == [True] * bool(told)


def test_an_h5p_package_brings_its_pictures_and_names_what_it_cannot_play():
    media = {"type": {"params": {"file": {"path": "images/1.png"}}}}
    params = {"question": "<p>¿Es rojo?</p>", "correct": "true", "media": media}
    questions = [
        {"library": "H5P.TrueFalse 1.8", "params": params},
        {"library": "H5P.Blanks 1.14", "params": {"questions": ["Es *rojo*"]}},
    ]
    content = json.dumps({"questions": questions})
    report = load(rezipped(b"", {"content/content.json": content, "content/images/1.png": RED}))
    assert pictures(report) == [name(RED)]
    assert skipped(report) == [(1, "Questions of type “H5P.Blanks” cannot be played.")]


def test_underlined_words_are_told():
    cell = CellRichText("¿Qué es ", TextBlock(InlineFont(u="single"), "casa"), "?")
    style = (
        '<style:style xmlns:style="s" style:name="T1"><style:text-properties '
        'style:text-underline-style="solid"/></style:style>'
    )
    rows = "".join(map(ods_row, ROWS))
    rows = rows.replace("Dos", '<text:span text:style-name="T1">Dos</text:span>')
    for book in (xlsx(ROWS, cells={"A3": cell}), ods(rows, style)):
        assert [(note.line, note.reason) for note in load(book).notes] == [
            (3, "Its underlining was left out.")
        ]
