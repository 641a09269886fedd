"""Pasting, and what the preview asks: columns, numbering, right answers and the encoding."""

import pytest
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from core.i18n import LANGUAGES
from gui.questions._drawn import AnswerCard
from gui.questions.import_dialog import ImportDialog
from gui.widgets.own_picture import OwnPictureView
from tests.core.printing.reading import png
from tests.gui import inspection

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier

PERU = "1. ¿Capital de Perú?\na) Quito\nb) Lima\nc) Cali\n\n"
CHILE = "2. ¿Capital de Chile?\na) Santiago\nb) Arica\nc) Talca\n\n"
CUBA = "3. ¿Capital de Cuba?\na) Holguín\nb) Moa\nc) La Habana\n\n"
ODD_TABLE = "zip;zap;zop;zup\n¿Capital de Perú?;Quito;Lima;Cali\n¿Y de Chile?;Arica;Santiago;Talca"
NUMBERED = """[{"question": "¿Capital de Perú?", "options": ["Quito", "Lima", "Cali"], "answer": 1},
{"question": "¿Y de Cuba?", "options": ["Moa", "Holguín", "La Habana"], "answer": 2}]"""


@pytest.fixture
def preview(app, picker, tmp_path):
    def preview(text, encoding="utf-8"):
        path = tmp_path / "tema.txt"
        path.write_text(text, encoding=encoding)
        picker.import_file(path)
        app.settle()
        return app.dialog(ImportDialog)

    return preview


@pytest.fixture
def dialog(app, picker):
    app.click("Import…")
    app.click("Paste")
    yield app.dialog(ImportDialog)
    QGuiApplication.clipboard().clear()


def caught_up(app, dialog):
    app.until(lambda: not dialog._stale)
    app.settle()


def paste(app, dialog, text, html=""):
    data = QMimeData()
    data.setText(text)
    if html:
        data.setHtml(html)
    QGuiApplication.clipboard().setMimeData(data)
    dialog.paste_box.setFocus()
    app.press(Key.Key_A, CONTROL)
    app.press(Key.Key_V, CONTROL)
    caught_up(app, dialog)


def right(banks):
    return [each.answers[each.correct] for each in banks.questions(banks.all()[-1].id)]


def marks(dialog):
    table = dialog.contents.keys.table
    return [table.texts(row)[1] for row in range(len(table.rows))]


def answer_card(dialog, index):
    return inspection.in_view(dialog, AnswerCard)[index]


def test_the_preview_follows_what_is_typed(app, banks, dialog):
    assert not app.button("Import").isEnabled()
    app.type("1. Two and two?\na) 3\nb) 4\nAnswer: b")
    caught_up(app, dialog)
    assert dialog.message.text() == "1 question is ready to play."
    assert dialog.paste_box.hasFocus()
    app.press(Key.Key_Backspace)
    app.type("a")
    app.click("Import")  # before the pause is over
    assert right(banks) == ["3"]


@pytest.mark.parametrize(
    "mark",
    [
        "<b>{}</b>",
        '<span style="color:#c00000">{}</span>',
        '<span style="background:yellow">{}</span>',
        "<u>{}</u>",
    ],
)
def test_formatting_that_marks_the_answer_survives_a_paste(app, banks, dialog, mark):
    html = "".join(
        f"<p>{number}. {text}</p><ol type=a>"
        + "".join(f"<li>{mark.format(a) if n == key else a}</li>" for n, a in enumerate(answers))
        + "</ol>"
        for number, text, answers, key in (
            (1, "¿Capital de Perú?", ("Quito", "Lima", "Cali"), 1),
            (2, "¿Cuánto es 2*3*4?", ("24", "9", "14"), 0),
            (3, "¿Área del cuadrado?", ("2x", "4x", "x<sup>2</sup>"), 2),
        )
    )
    paste(app, dialog, "the plain text has no letters", html)
    assert "Text with formatting" in app.texts()
    app.click("Import")
    assert right(banks) == ["Lima", "24", "x²"]
    assert banks.questions(banks.all()[0].id)[1].text == "¿Cuánto es 2*3*4?"


def test_cells_copied_from_a_spreadsheet_are_read_as_a_table(app, banks, dialog):
    html = "<table><tr><td><b>pregunta</b></td><td>a</td></tr></table>"
    paste(app, dialog, "pregunta\ta\tb\tcorrecta\n¿Capital?\tQuito\tLima\tB\n", html)
    app.click("Import")
    assert right(banks) == ["Lima"]


def test_the_mouse_alone_pastes(app, dialog):
    QGuiApplication.clipboard().clear()
    app.click("Paste what I copied")
    assert "no text to paste" in dialog.message.text()
    QGuiApplication.clipboard().setText(PERU)
    app.click("Paste what I copied")
    caught_up(app, dialog)
    assert marks(dialog) == ["?"]


def test_a_picture_left_out_of_a_paste_is_said(app, dialog):
    paste(app, dialog, "-", "<p>1. ¿Qué es? <img src='x.png'></p><p>a) Sol *</p><p>b) Luna</p>")
    assert "Pictures cannot be pasted" in dialog.message.text()
    paste(app, dialog, PERU)
    assert "Pictures" not in dialog.message.text()


def test_too_long_a_paste_is_refused_and_the_text_stays(app, dialog):
    paste(app, dialog, PERU)
    paste(app, dialog, "x" * 20_001)
    assert "too long to paste" in dialog.message.text()
    assert dialog.paste_box.text() == PERU


def test_a_question_is_marked_with_its_picture_in_view(app, preview, tmp_path):
    for name, width in (("a", 60), ("b", 70)):
        (tmp_path / f"{name}.png").write_bytes(png(width, 40))
    dialog = preview("pregunta;a;b;imagen\n¿Qué es?;Sol;Luna;a.png\n¿Qué es?;Sol;Luna;b.png")
    for width in (60, 70):
        [view] = inspection.in_view(dialog, OwnPictureView)
        assert view.image.width() == width
        app.press(Key.Key_B)
    assert marks(dialog) == ["B", "B"]


def test_right_answers_are_marked_by_click_and_by_letter(app, banks, preview):
    dialog = preview(PERU + CHILE + CUBA)
    assert not app.button("Import").isEnabled()
    app.click(answer_card(dialog, 1))
    QTest.mouseDClick(answer_card(dialog, 1), Qt.MouseButton.LeftButton)
    assert marks(dialog) == ["B", "?", "?"]
    app.type("fb")  # there is no F
    assert app.buttons("Left to mark: 1")
    app.press(Key.Key_Backspace)
    app.type("a")
    app.click("C is the right answer")
    caught_up(app, dialog)
    assert dialog.message.text() == "3 questions are ready to play."
    app.press(Key.Key_Return)
    assert right(banks) == ["Lima", "Santiago", "La Habana"]


def test_always_the_first_spares_what_was_clicked_and_can_be_undone(app, banks, preview):
    dialog = preview("".join(f"{n}. ¿Doble de {n}?\na) {2 * n}\nb) 0\n\n" for n in range(1, 1001)))
    app.type("b")
    app.click("It is always the first")
    app.click("Undo “always the first”")
    assert marks(dialog) == ["B"] + ["?"] * 999
    app.click("It is always the first")
    app.click("Import")
    assert right(banks) == ["0", *(str(2 * n) for n in range(2, 1001))]


def test_marks_stay_with_their_questions_when_the_text_changes(app, banks, dialog):
    paste(app, dialog, CHILE + CUBA)
    app.click(answer_card(dialog, 0))
    app.type("c")
    paste(app, dialog, PERU + CHILE.replace("Santiago", "Osorno") + CUBA)
    assert marks(dialog) == ["?", "?", "C"]
    paste(app, dialog, PERU + CHILE + CUBA)
    assert marks(dialog) == ["?", "A", "C"]
    app.click("Import")
    assert right(banks) == ["Santiago", "La Habana"]


def test_neither_esc_nor_reading_again_loses_the_marks(app, preview):
    dialog = preview(PERU + CHILE)
    app.type("b")
    app.press(Key.Key_Escape)
    assert "Close without importing?" in app.texts()
    app.press(Key.Key_Escape)
    app.click("Read it again")
    assert (app.front, marks(dialog)) == (dialog, ["B", "?"])


def test_pasted_text_outlasts_esc_and_a_dropped_file(app, dialog, tmp_path):
    paste(app, dialog, PERU)
    app.press(Key.Key_Escape)
    app.click("Cancel")
    (path := tmp_path / "otro.txt").write_text("¿Sol? {T}", encoding="utf-8")
    app.drop(path, dialog)
    app.click("Paste")
    assert (dialog.paste_box.text(), marks(dialog)) == (PERU, ["?"])


@pytest.mark.parametrize(("first", "read"), [(0, ["Lima", "La Habana"]), (1, ["Quito", "Holguín"])])
def test_one_click_says_how_the_file_counts(app, banks, preview, first, read):
    preview(NUMBERED)
    assert {"Lima", "Quito"} <= set(app.texts())
    assert not app.button("Import").isEnabled()
    app.click(f"This one: count from {first}")
    app.click("Import")
    assert right(banks) == read


def test_a_doubled_key_does_not_say_how_the_file_counts(app, preview):
    dialog = preview("Frage;Eins;Zwei;Drei;Lsg\n¿Perú?;Quito;Lima;Cali;2\n¿Cuba?;Moa;Habana;Mao;2")
    app.button("Use these columns").setFocus()
    app.press(Key.Key_Space), app.press(Key.Key_Space)
    assert (dialog.tabs.value(), app.button("Import").isEnabled()) == ("counting", False)


def test_other_pasted_text_is_asked_about_again(app, dialog):
    paste(app, dialog, NUMBERED)
    app.click("This one: count from 0")
    paste(app, dialog, NUMBERED.replace("Perú", "Ecuador"))
    assert not app.button("Import").isEnabled()


def test_columns_are_picked_remembered_and_forgotten(app, banks, preview):
    dialog = preview(ODD_TABLE)
    assert {"zip", "zup", "Santiago"} <= set(app.texts())
    assert not app.button("Import").isEnabled()
    for index, role in enumerate(("text", "wrong", "right", "wrong")):
        app.choose(dialog.contents.columns.pickers[index], role)
    app.click("Import")
    assert right(banks) == ["Lima", "Santiago"]

    dialog = preview("zip;zap;zop;zup\n¿Y de Cuba?;Moa;La Habana;Holguín\n¿Par?;1;2;3")
    assert "that you chose before" in dialog.message.text()
    assert dialog.questions.table.texts(0)[1] == "La Habana"
    app.click("Columns")
    app.click("Forget my choice")
    assert not app.button("Import").isEnabled()


def test_columns_can_be_changed_where_the_reader_was_sure(app, banks, preview):
    dialog = preview("pregunta;a;b;correcta;explicacion\n¿Capital?;Quito;Lima;B;Geografía")
    app.click("Columns")
    app.choose(dialog.contents.columns.pickers[4], "category")
    app.click("Import")
    [question] = banks.questions(banks.all()[0].id)
    assert (question.category, question.explanation) == ("Geografía", "")


def test_another_encoding_can_be_picked_even_after_a_wrong_one(app, banks, preview):
    dialog = preview("pregunta;a;b;correcta\nAve;ñandú;león;A", "cp850")
    assert "choose another encoding" in dialog.message.text()
    app.choose(dialog.origin.encoding, "utf-16-le")
    assert dialog.origin.encoding.isVisible()
    app.choose(dialog.origin.encoding, "cp850")
    app.click("Import")
    assert right(banks) == ["ñandú"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_tab_fits_and_names_its_controls(app, language, request, tmp_path):
    app.set(language=language)
    preview = request.getfixturevalue("preview")
    for text in (PERU + CHILE, ODD_TABLE, NUMBERED, ""):
        dialog = preview(text)
        for pasting in (False, True):
            if pasting:
                QGuiApplication.clipboard().setText(text)
                dialog.setFocus()
                app.press(Key.Key_V, CONTROL)
                caught_up(app, dialog)
                assert dialog.paste_box.text() == text
            for tab in [None, *(b for b in dialog.tabs.buttons.values() if b.isVisible())]:
                if tab:
                    app.click(tab)
                assert (dialog.width(), dialog.height()) == (960, 600)
                assert inspection.clipped(dialog) + inspection.unnamed(dialog) == []
        dialog.done(0)
