"""Users' pictures and formulas, wherever a question is played."""

import subprocess
import sys
from io import BytesIO

import pytest
from PIL import Image
from PySide6.QtCore import Qt

from core.games.millionaire.rounds import Verdict
from core.questions.banks import Banks
from core.questions.model import Question
from core.reading.images import hash_of
from core.storage import backup, players
from gui.play.report import ReportDialog
from gui.puzzles._review import Review
from gui.widgets.maths_label import MathsLabel, Paragraph
from gui.widgets.own_picture import OwnPictureView
from tests.gui.puzzles.playing import assert_fits, solve

Image.new("RGB", (400, 300), "#ff0000").save(_file := BytesIO(), "PNG")
RED = _file.getvalue()
TALL = r"\(\dfrac{\dfrac{1}{2}}{\dfrac{3}{4}}\)"
QUESTION = Question(
    rf"¿Cuánto es {TALL}?",
    (r"\(\frac{2}{3}\)", r"\(\frac{3}{8}\)", "$5", r"\(\sqrt{2}\)"),
    0,
    explanation=r"Es \(\frac{1}{2}\cdot\frac{4}{3}\).",
    picture=hash_of(RED),
    keep_order=True,
    picture_data=RED,
)


def start(app, page="millionaire", **options):
    bank = Banks(app.store).create("Mine", [QUESTION]).id
    app.start(page, bank=bank, **options)
    app.settle()
    return bank


def picture_in(root):
    (picture,) = [each for each in root.findChildren(OwnPictureView) if each.isVisible()]
    return picture


def is_red(widget):
    image = widget.grab().toImage()
    return image.pixelColor(image.rect().center()).name() == "#ff0000"


def test_a_label_is_plain_text_until_its_formula_is_typeset(app):
    label = MathsLabel(r"<b>Es</b> \(\dfrac{\dfrac{71}{2}}{\dfrac{3}{4}}\)")
    assert label.text() == "<b>Es</b> (71/2)/(3/4)"
    before = label.heightForWidth(400)
    app.settle()
    assert label.heightForWidth(400) > 2 * before


def test_a_formula_wider_than_its_room_is_broken_or_shrunk(app):
    label = MathsLabel(r"😀 \(\frac{1234567890123456789}{2}+" + "+".join(["1000"] * 12) + r"\)")
    app.settle()
    wide, narrow = label.paragraph(2000), label.paragraph(100)
    assert (wide.whole, narrow.whole) == (True, False)
    assert narrow.width <= 100
    assert narrow.height > 3 * wide.height


def test_code_keeps_its_lines_and_indentation(app):
    flat, indented = (Paragraph(f"if x:\n{gap}print(x)", 20, 600) for gap in ("", "    "))
    assert indented.height == flat.height == 50
    assert indented.width > flat.width + 30


def test_the_stage_shows_and_says_pictures_and_formulas(app):
    start(app)
    desk = app.board.desk
    assert is_red(app.board.picture)
    assert desk.plate.paragraph.height > 60
    assert desk.plate.accessibleName() == "¿Cuánto es (1/2)/(3/4)?"
    names = [button.accessibleName() for button in desk.answers[:4]]
    assert names == ["A: 2/3", "B: 3/8", "C: $5", "D: √2"]
    app.type("pt")
    assert not app.board.picture.geometry().intersects(app.board.screen_view.geometry())
    app.type("a\n")
    app.until(lambda: app.game.round.verdict)
    assert app.board.screen_view.explanation.accessibleName() == "Es 1/2 · 4/3."
    app.click(app.board.main)
    assert is_red(picture_in(app.dialog(ReportDialog)))


def test_an_enlarged_picture_stops_no_clock_and_takes_no_answer(app, clock):
    start(app, seconds=15)
    picture = app.board.picture
    app.click(picture)
    assert picture.enlarged.size() == app.board.size()
    assert is_red(picture.enlarged)
    app.type("a")
    assert app.game.round.selected is None
    clock.advance(16)
    app.until(lambda: app.game.round.verdict is Verdict.TIMED_OUT)
    assert picture.enlarged is None


@pytest.mark.parametrize("key", [Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Tab])
def test_the_keyboard_enlarges_a_picture_and_comes_back(app, key):
    start(app)
    picture = app.board.picture
    picture.setFocus()
    app.press(Qt.Key.Key_Space)
    assert picture.enlarged.hasFocus()
    app.press(key)
    assert (picture.enlarged, picture.hasFocus(), app.page.stage.paused) == (None, True, False)


def test_a_pause_hides_an_enlarged_picture(app):
    start(app, "practice", kind="millionaire")
    app.click(picture := picture_in(app.board))
    app.page.toggle_pause()
    assert picture.enlarged is None


def test_a_save_keeps_its_picture_when_the_bank_is_deleted(app):
    Banks(app.store).delete(start(app))
    app.restart(), app.open("millionaire")
    assert is_red(app.board.picture)


def test_a_restored_save_has_its_picture_until_another_game_replaces_it(app, tmp_path):
    Banks(app.store).delete(start(app))
    backup.back_up(app.store, tmp_path / "copy.ingenio")
    players.delete(app.store, "Ana")
    assert app.store.query("SELECT 1 FROM pictures") == []
    app.restart()
    backup.restore(app.store, tmp_path / "copy.ingenio")
    app.restart(), app.open("millionaire")
    assert is_red(app.board.picture)
    app.start("millionaire")
    assert app.store.query("SELECT 1 FROM pictures") == []


def test_a_missing_picture_is_said(app):
    start(app)
    app.store.change(lambda db: db.execute("DELETE FROM pictures"))
    app.restart(), app.open("millionaire")
    app.click(app.board.picture)
    assert app.board.picture.accessibleName() == "The picture is missing"
    assert app.board.picture.enlarged is None


def test_practice_and_its_review_show_pictures_and_formulas(app):
    start(app, "practice", kind="millionaire")
    assert is_red(picture_in(app.board))
    assert app.buttons("A) 2/3")
    assert_fits(app)
    solve(app)
    assert "Es 1/2 · 4/3." in app.texts()
    assert_fits(app)
    Review(app.page, app.game, app.store).open()
    assert is_red(picture_in(app.dialog(Review)))


def test_plain_questions_load_no_maths_library(tmp_path):
    script = (
        "import sys, pathlib; from PySide6.QtWidgets import QApplication; qt = QApplication([]);"
        "from tests.gui.driver import Driver; app = Driver(pathlib.Path(sys.argv[1]));"
        "app.start('millionaire'); app.start('practice', kind='millionaire'); app.quit();"
        "print({'latex2mathml', 'ziamath'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True) == "set()\n"
