import pytest
from PySide6.QtCore import Qt

from gui.widgets.clue_rows import ClueRow, ClueRows
from gui.widgets.focus import stops


@pytest.fixture
def rows(app):
    rows = ClueRows(4, [("6789", 0, 1), ("1235", 1, 2), ClueRow("••••")], clickable=True)
    app.open("settings").body.addWidget(rows)
    app.settle()
    return rows


def test_each_row_is_reached_by_tab_and_read_whole(rows):
    assert [each.accessibleName() for each in stops(rows)] == [
        "Attempt 1: 6 7 8 9, 0 fijas, 1 pica",
        "Attempt 2: 1 2 3 5, 1 fija, 2 picas",
        "Attempt 3: hidden digits, no clue yet",
    ]
    rows.set_rows([("123", 3, 0)])
    assert [each.accessibleName() for each in stops(rows)] == ["Attempt 1: 1 2 3, 3 fijas, 0 picas"]


def test_a_row_is_pressed_by_mouse_or_keyboard(app, rows):
    pressed = []
    rows.clicked.connect(pressed.append)
    app.click(rows.childAt(rows.buttons[1].geometry().center()))
    rows.buttons[0].setFocus()
    app.press(Qt.Key.Key_Return)
    app.press(Qt.Key.Key_Down)
    app.press(Qt.Key.Key_Space)
    assert pressed == [1, 0, 1]


def test_a_lit_row_is_seen_and_heard(rows):
    plain = rows.grab().toImage()
    rows.light([1])
    assert rows.grab().toImage() != plain
    assert [each.accessibleDescription() for each in rows.buttons] == ["", "Highlighted", ""]
    rows.light([])
    assert rows.grab().toImage() == plain
