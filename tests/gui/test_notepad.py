import pytest
from PySide6.QtCore import Qt

from gui.widgets.focus import stops
from gui.widgets.notepad import Notepad


def shown(qtbot, *args, **kwargs):
    """Return a notepad whose marks are kept as an owner would, and those marks."""
    pad, marks, places = Notepad(*args, **kwargs), {}, {}
    pad.marked.connect(lambda digit, mark: marks.update({digit: mark}))
    pad.placed.connect(lambda digit, place, mark: places.update({(digit, place): mark}))
    for signal in (pad.marked, pad.placed):
        signal.connect(lambda *_: pad.show_marks(marks, places=places))
    qtbot.addWidget(pad)
    with qtbot.waitActive(pad):
        pad.show()
        pad.activateWindow()
    return pad, marks, places


def test_clicks_go_through_out_in_and_no_mark(qtbot):
    pad, marks, places = shown(qtbot, 3)
    seen = []
    for _ in range(3):
        qtbot.mouseClick(pad.notes["7"], Qt.MouseButton.LeftButton)
        qtbot.mouseClick(pad.squares["4", 2], Qt.MouseButton.LeftButton)
        seen.append((marks["7"], places["4", 2], pad.squares["4", 2].accessibleName()))
    assert seen == [
        ("out", "out", "4 in place 3: marked as no"),
        ("in", "in", "4 in place 3: marked as yes"),
        ("", "", "4 in place 3: not marked"),
    ]


def test_marks_shade_the_squares_that_they_rule_out(qtbot):
    pad, _marks, _places = shown(qtbot, 3)
    pad.show_marks({"7": "out", "1": "in"}, places={("4", 0): "in", ("5", 1): "out"})
    first = {(digit, 0) for digit in "012356789"}
    shaded = {spot for spot, square in pad.squares.items() if square.shaded}
    assert shaded == first | {("4", 1), ("4", 2), ("7", 1), ("7", 2)}


@pytest.mark.parametrize(
    ("upright", "along", "deeper"),
    [(False, Qt.Key.Key_Right, Qt.Key.Key_Down), (True, Qt.Key.Key_Down, Qt.Key.Key_Right)],
)
def test_it_is_one_stop_for_tab_and_the_arrows_move(qtbot, upright, along, deeper):
    pad, marks, places = shown(qtbot, 4, upright=upright)
    (stop,) = stops(pad)
    stop.setFocus()
    for key in (along, Qt.Key.Key_Space, along, deeper, deeper, "+"):
        qtbot.keyClick(pad.focusWidget(), key)
    assert (marks, places) == ({"1": "out"}, {("2", 1): "in"})
    assert list(stops(pad)) == [pad.squares["2", 1]]


def test_with_no_room_or_no_places_only_the_digits_show(qtbot):
    pad, _marks, _places = shown(qtbot, 8)
    assert all(square.isVisible() for square in pad.squares.values())
    pad.resize(300, 60)
    qtbot.waitUntil(lambda: not any(square.isVisible() for square in pad.squares.values()))
    pad.set_length(0)
    assert (pad.squares, list(stops(pad))) == ({}, [pad.notes["0"]])
