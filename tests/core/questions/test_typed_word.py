"""Typed tests in Word documents."""

import io
import random
import zipfile

import docx
import pytest
from docx.enum.dml import MSO_THEME_COLOR
from docx.enum.text import WD_COLOR_INDEX
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Pt, RGBColor
from PIL import Image

from core.errors import UserError
from core.questions.readers._typed import word
from tests.core.questions.files import load
from tests.core.questions.test_typed import QUIZ, found, reasons

MARKS = {
    "bold type": lambda font: setattr(font, "bold", True),
    "italics": lambda font: setattr(font, "italic", True),
    "underlining": lambda font: setattr(font, "underline", True),
    "colour": lambda font: setattr(font.color, "rgb", RGBColor(200, 0, 0)),
    "font or size": lambda font: setattr(font, "size", Pt(16)),
    "highlighting": lambda font: setattr(font, "highlight_color", WD_COLOR_INDEX.YELLOW),
}


def saved(document):
    document.save(data := io.BytesIO())
    return data.getvalue()


def xml(tag, inside="", attributes=""):
    return parse_xml(f"<{tag} {nsdecls('w', 'm')} {attributes}>{inside}</{tag}>")


def numbered(mark=None):
    """The quiz in a list of two levels, whose numbers and letters Word works out."""
    document = docx.Document()
    levels = "".join(
        f'<w:lvl w:ilvl="{n}"><w:start w:val="1"/><w:numFmt w:val="{form}"/>'
        f'<w:lvlText w:val="%{n + 1}."/></w:lvl>'
        for n, form in enumerate(["decimal", "lowerLetter"])
    )
    lists = document.part.numbering_part.element
    lists.insert(0, xml("w:abstractNum", levels, 'w:abstractNumId="90"'))
    lists.append(xml("w:num", '<w:abstractNumId w:val="90"/>', 'w:numId="90"'))
    document.add_heading("Repaso")
    for question, options, correct in QUIZ:
        for at, text in enumerate([question, *options]):
            paragraph = document.add_paragraph()
            place = f'<w:numPr><w:ilvl w:val="{min(at, 1)}"/><w:numId w:val="90"/></w:numPr>'
            paragraph._p.append(xml("w:pPr", place))
            for piece in (text[:2], text[2:]):  # Word cuts text wherever it was edited
                run = paragraph.add_run(piece)
                if mark and at in (0, correct + 1):
                    mark(run.font)
    return document


def one_question(fill):
    document = docx.Document()
    fill(document.add_paragraph("1. Calcula "))
    document.add_paragraph("a) uno ✓\nb) dos")
    return load(saved(document))


@pytest.mark.parametrize("mark", MARKS)
def test_formatting_marks_the_right_option(mark):
    report = load(saved(numbered(MARKS[mark])))
    assert (report.format, found(report)) == ("word", QUIZ)
    assert report.questions[0].category == "Repaso"
    assert [note.reason for note in report.notes] == [
        f"The right answers were told by this mark: {mark}."
    ]


def test_bold_letters_do_not_hide_a_bold_answer():
    document = docx.Document()
    for number, (question, options, correct) in enumerate(QUIZ, 1):
        document.add_paragraph(f"{number}. {question}")
        paragraph = document.add_paragraph()
        for at, text in enumerate(options):
            paragraph.add_run(f"{'abc'[at]}) ").bold = True
            paragraph.add_run(f"{text}\t").bold = at == correct
    assert found(load(saved(document))) == QUIZ


@pytest.mark.parametrize(
    ("name", "value"), [("theme_color", MSO_THEME_COLOR.ACCENT_2), ("all_caps", True)]
)
def test_a_colour_of_the_theme_or_capitals(name, value):
    def mark(font):
        setattr(font.color if name == "theme_color" else font, name, value)

    assert found(load(saved(numbered(mark)))) == QUIZ


def table(document, rows):
    grid = document.add_table(len(rows), len(rows[0]))
    for row, texts in zip(grid.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text


@pytest.mark.parametrize(
    "rows", [[("Pregunta", "1", "2", "3"), ("Respuesta", *"BAC")], ["1b", "2a", "3c"]]
)
def test_a_key_in_a_table_names_the_numbers_that_word_shows(rows):
    document = numbered()
    document.add_paragraph("Soluciones")
    table(document, rows)
    assert found(load(saved(document))) == QUIZ


@pytest.mark.parametrize("layout", ["across", "down", "ticked first"])
def test_options_in_tables(layout):
    document = docx.Document()
    for n, (question, options, correct) in enumerate(QUIZ, 1):
        rows = [("abc"[at], text, "X" * (at == correct)) for at, text in enumerate(options)]
        if layout == "across":
            document.add_paragraph(f"{n}. {question}")
            table(document, [[f"{letter}) {text} {x and '*'}" for letter, text, x in rows]])
        elif layout == "down":
            table(document, [(str(n), question, ""), *rows])
        else:
            document.add_paragraph(f"{n}. {question}")
            table(document, [(x, f"{letter})", text) for letter, text, x in rows])
    assert found(load(saved(document))) == QUIZ


def test_a_table_with_a_question_in_each_row():
    document = docx.Document()
    rows = [(question, *options, "ABC"[correct]) for question, options, correct in QUIZ]
    table(document, [("Pregunta", "A", "B", "C", "Correcta"), *rows])
    assert found(load(saved(document))) == QUIZ


def test_a_table_whose_right_answers_are_in_bold():
    document = docx.Document()
    table(document, [["Pregunta", "A", "B", "C"], *([text, *own] for text, own, _at in QUIZ)])
    for row, (_text, _own, at) in zip(document.tables[0].rows[1:], QUIZ, strict=True):
        for cell in (row.cells[0], row.cells[at + 1]):
            cell.paragraphs[0].runs[0].bold = True
    assert found(load(saved(document))) == QUIZ


def test_numbers_and_bullets_that_come_from_words_own_styles():
    document = docx.Document()
    for text, options, _at in QUIZ:
        document.add_paragraph(text, "List Number")
        for option in options:
            document.add_paragraph(option, "List Bullet 2")
    document.add_page_break()
    document.add_paragraph("Soluciones: 3-c, 1-b, 2-a")
    assert found(load(saved(document))) == QUIZ


def test_a_footnote_is_said():
    document = numbered(MARKS["bold type"])
    document.paragraphs[1].add_run()._r.append(xml("w:footnoteReference", "", 'w:id="2"'))
    report = load(saved(document))
    assert found(report) == QUIZ
    assert [note.text for note in report.notes if "footnote" in note.reason] == [QUIZ[0][0]]


def test_the_colour_need_not_be_the_same_in_every_question():
    reds = iter(range(150, 250, 5))
    document = numbered()
    rights = [options[at] for _text, options, at in QUIZ]
    for paragraph in (one for one in document.paragraphs if one.text in rights):
        red = RGBColor(next(reds), 0, 0)
        for run in paragraph.runs:
            run.font.color.rgb = red
    assert found(load(saved(document))) == QUIZ


def test_small_print_and_a_picture():
    def fill(paragraph):
        paragraph.add_run("10")
        for digit in "23":
            paragraph.add_run(digit).font.superscript = True
        paragraph.add_run(" H")
        paragraph.add_run("2").font.subscript = True
        Image.new("RGB", (8, 8), "red").save(picture := io.BytesIO(), "PNG")
        paragraph.add_run().add_picture(picture)

    [question] = one_question(fill).questions
    assert question.text == "Calcula 10²³ H₂"
    assert Image.open(io.BytesIO(question.picture_data)).size == (8, 8)


def part(name, text):
    return f"<m:{name}><m:r><m:t>{text}</m:t></m:r></m:{name}>"


@pytest.mark.parametrize(
    ("omml", "latex"),
    [
        (f"<m:f><m:fPr/>{part('num', 3)}{part('den', 4)}</m:f>", r"\frac{3}{4}"),
        (f"<m:sSup>{part('e', 'x')}{part('sup', 'n+1')}</m:sSup>", "{x}^{n+1}"),
        (f"<m:rad><m:deg/>{part('e', 49)}</m:rad>", r"\sqrt{49}"),
        (f"<m:rad>{part('deg', 3)}{part('e', 8)}</m:rad>", r"\sqrt[3]{8}"),
        (f"<m:d>{part('e', '5%')}</m:d>", r"\left(5\%\right)"),
        (f"<m:nary>{part('sub', 0)}{part('sup', 1)}{part('e', 'x')}</m:nary>", r"\int_{0}^{1} x"),
    ],
)
def test_equations(omml, latex):
    [question] = one_question(lambda p: p._p.append(xml("m:oMath", omml))).questions
    assert question.text == rf"Calcula \({latex}\)"


@pytest.mark.parametrize(
    ("fill", "said"),
    [
        (lambda p: p._p.append(xml("m:oMath", "<m:groupChr/>")), "An equation"),
        (lambda p: p._p.append(xml("w:r", "<w:object/>")), "or object"),
        (lambda p: p._p.append(xml("w:r", "<w:drawing/>")), "A drawing"),
        (lambda p: setattr(p.add_run("esto").font, "underline", True), "underlining"),
    ],
)
def test_what_is_lost_is_said(fill, said):
    report = one_question(fill)
    assert len(report.questions) == 1
    assert said in reasons(report.notes)


def test_tracked_changes_are_read_as_accepted():
    def fill(paragraph):
        paragraph._p.append(xml("w:del", "<w:r><w:delText>mal</w:delText></w:r>"))
        paragraph._p.append(xml("w:ins", "<w:r><w:t>bien</w:t></w:r>"))

    assert one_question(fill).questions[0].text == "Calcula bien"


def test_a_document_past_the_limit_is_refused_unread():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", b" " * (word.TEXT_LIMIT + 1))
    with pytest.raises(UserError, match="too large"):
        load(data.getvalue())


def test_a_damaged_document_gives_questions_or_a_message():
    whole, dice = saved(numbered(MARKS["bold type"])), random.Random(1)
    messages = []
    for _attempt in range(30):
        data = bytearray(whole)
        data[dice.randrange(4, len(data))] ^= 0xFF
        try:
            assert load(bytes(data)).questions
        except UserError as error:
            messages.append(str(error))
    assert "The Word document is damaged. Open it and save it again as .docx." in messages
