"""Lessons that pupils join, on the projector: together, and at their own pace."""

import shutil
import socket
import subprocess
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from core.classroom import Lesson
from core.i18n import LANGUAGES
from core.puzzles import KINDS, Kind, find_kind, remark_text
from gui.widgets.focus import stops
from tests.core.classroom.lessons import SUMS, go_on, letter, quiz
from tests.gui import inspection
from tests.gui.classroom.projector import (
    URLS,
    catch_up,
    dealt,
    held,
    names,
    pretend,
    project,
    seat,
)

FOUR = ("Zoe", "Èric", "Ana", "Luis")


def pick(app, view, row):
    grid = view.room.grid
    app.click(grid.viewport(), grid.visualItemRect(grid.item(row)).center())


def test_a_lesson_together_from_the_lobby_to_the_podium(app, qtbot):
    view = project(app, lesson := quiz(app.store, "together"))
    app.click("Start")
    assert view.message.text() == "Nobody has joined yet."
    pupils = seat(app, lesson, *FOUR)
    assert names(view.room.grid) == ["Ana", "Èric", "Luis", "Zoe"]
    assert view.room.door.accessibleName() == "Address: 192.168.1.20:8642. Code: K 7 M Q 2 X"
    app.click("Start")
    for number in range(3):
        for place, pupil in enumerate(pupils):
            assert view.tally.accessibleName() == f"Answers: {place} of 4"
            lesson.answer(pupil, number, letter(lesson, number, place <= number))
            catch_up(app)
        assert view.tally.accessibleName() == "All have answered: 4"
        app.click("Show the answer")
        assert [bar.pupils for bar in view.scene.bars.bars if bar.right] == [number + 1]
        app.click("Next question" if number < 2 else "Show the podium")
    assert view.scene.podium.accessibleName() == "1. Zoe, 2. Èric, 3. Ana"
    assert "Luis" not in held(view.scene)
    with qtbot.waitSignal(view.report_wanted):
        app.click("See the report")


def test_a_doubled_key_skips_nothing_and_no_stray_key_opens_the_report(app, clock, qtbot):
    view = project(app, lesson := quiz(app.store, "together"))
    seat(app, lesson, "Ana")
    steps, keys = [], (Qt.Key.Key_Return, Qt.Key.Key_PageDown, Qt.Key.Key_Space, Qt.Key.Key_Right)
    with qtbot.assertNotEmitted(view.report_wanted):
        for key in keys * 3:
            clock.advance(1)
            app.press(key)
            app.press(key)
            app.press(Qt.Key.Key_PageUp)
            steps.append(lesson.state.step)
    asked = [(phase, number) for number in range(3) for phase in ("asking", "revealed")]
    assert steps == asked + [("over", 2)] * 6


@pytest.mark.parametrize("kind", KINDS)
def test_a_solution_is_worked_out_off_the_window_and_not_held_early(app, kind, monkeypatch):
    threads, solve = set(), Kind.solve
    monkeypatch.setattr(Kind, "solve", lambda *a: threads.add(threading.get_ident()) or solve(*a))
    view = project(app, lesson := dealt(app.store, "together", kind))
    seat(app, lesson, "Ana")
    app.click("Start")
    before = held(view)
    app.click("Show the answer")
    assert threads
    assert threading.get_ident() not in threads
    explained = find_kind(kind).footnote(lesson.puzzle(0)) or remark_text(
        lesson.solution(0).steps[0]
    )
    for secret in ("The answer", "Right answer", explained):
        assert secret in held(view)
        assert secret not in before


@pytest.mark.parametrize("mode", ["together", "pace"])
def test_the_window_is_the_same_whether_pupils_are_right_or_wrong(app, mode):
    seen = []
    for right in (True, False):
        view = project(app, lesson := quiz(app.store, mode, clock=lambda: 1000.0))
        ana, _luis = seat(app, lesson, "Ana", "Luis")
        go_on(lesson)
        for number in range(3 if mode == "pace" else 1):
            lesson.answer(ana, number, letter(lesson, number, right))
            lesson.proceed(ana, number)
            catch_up(app)
            seen.append((held(view), view.grab().toImage()))
    assert seen[: len(seen) // 2] == seen[len(seen) // 2 :]


def test_misses_in_a_row_flag_nobody(app):
    view = project(app, lesson := dealt(app.store, "pace", "series", count=5))
    [ana] = seat(app, lesson, "Ana")
    for number in range(4):
        lesson.answer(ana, number, None)
        lesson.proceed(ana, number)
    catch_up(app)
    assert names(view.room.grid) == ["Ana, question 5 of 5"]


def test_the_grid_says_who_is_where_slow_disconnected_or_finished(app, clock):
    view = project(app, lesson := quiz(app.store, "pace", clock=clock))
    zoe, eric, ana, _luis = seat(app, lesson, *FOUR)
    app.click("Hide the address")
    clock.advance(150)
    for pupil, number in (zoe, 0), (zoe, 1), (zoe, 2), (eric, 0):
        lesson.answer(pupil, number, None)
        lesson.proceed(pupil, number)
    pretend(app, (eric, ana))
    assert names(view.room.grid) == [
        "Ana, question 1 of 3, taking a while",
        "Èric, question 2 of 3",
        "Luis, question 1 of 3, disconnected",
        "Zoe, finished",
    ]
    app.click("Disconnected: 1")
    assert names(view.room.grid) == ["Luis, question 1 of 3, disconnected"]
    app.click("Disconnected: 1")
    assert view.room.grid.count() == 4
    app.click("End the lesson")
    app.click("End the lesson")
    assert "The lesson is over" in app.texts()


@pytest.mark.parametrize("mode", ["together", "pace"])
def test_a_crowd_adds_no_widget_and_its_answers_rebuild_none(app, mode):
    view = project(app, lesson := quiz(app.store, mode))
    go_on(lesson)
    seat(app, lesson, "Ana")
    widgets = set(view.findChildren(QWidget))
    for pupil in seat(app, lesson, *(f"Pupil {n}" for n in range(120))):
        lesson.answer(pupil, 0, "A")
    catch_up(app)
    assert set(view.findChildren(QWidget)) == widgets


def test_the_teacher_renames_moves_and_removes_a_pupil_and_locks_the_door(app):
    view = project(app, lesson := quiz(app.store, "together"))
    ana, _luis = seat(app, lesson, "Ana", "<b>Luis</b>")
    app.click("Start")
    app.click("192.168.1.20:8642/K7MQ2X")
    assert names(view.room.grid) == ["<b>Luis</b>", "Ana"]
    pick(app, view, 0)
    assert inspection.rich(app.front) + inspection.unnamed(app.front) == []
    app.type(" \n")
    assert app.front.message.text()
    app.type("Luis\n", into=app.front.name)
    assert names(view.room.grid) == ["Ana", "Luis"]
    pick(app, view, 1)
    app.click("Move to another device")
    assert [free.name for free in lesson.free_names()] == ["Luis"]
    assert names(view.room.grid)[1] == "Luis, moving to another device"
    app.window.activateWindow()
    view.room.grid.setFocus()
    app.type("l\n")
    app.click("Remove from the lesson")
    app.click("Remove")
    app.click("Lock the door")
    assert (list(lesson.state.seats), lesson.state.locked) == ([ana], True)
    app.click("Unlock the door")
    app.click("Back to the question")
    assert (lesson.state.step, lesson.state.locked) == (("asking", 0), False)
    assert view.scene.isVisible()


def test_it_ends_early_or_is_put_aside(app, qtbot):
    view = project(app, lesson := quiz(app.store, "together"))
    seat(app, lesson, "Ana")
    app.click("Start")
    app.click("End now")
    app.click("Cancel")
    with qtbot.waitSignal(view.left):
        app.click("Put aside")
    assert lesson.state.step == ("asking", 0)
    project(app, lesson := Lesson(app.store, lesson.id))
    app.click("End now")
    app.click("End the lesson")
    assert lesson.state.step.phase == "over"


def test_if_nobody_comes_it_says_what_to_check_and_offers_teams(app, clock, qtbot):
    view = project(app, quiz(app.store, "together", clock=clock))
    pretend(app)
    assert not view.room.help.isVisible()
    clock.advance(45)
    catch_up(app)
    for advice in ("same network", "firewall", "port 8642", "client isolation"):
        assert advice in " ".join(app.texts())
    app.click("172.17.0.1")
    assert view.room.door.url == URLS[1]
    pretend(app, visited=True)
    assert not view.room.help.isVisible()
    app.click("Nobody can connect?")
    with qtbot.waitSignal(view.teams_wanted):
        app.click("Play in teams instead")


def test_a_door_that_cannot_open_says_why(app, service, monkeypatch):
    monkeypatch.setenv("INGENIO_ARENA_NETWORK", "off")
    view = project(app, quiz(app.store, "together"))
    app.click("Nobody can connect?")
    assert "The lesson is open to this computer alone." in app.texts()
    app.click("Open to all of this computer's networks")
    assert "INGENIO_ARENA_NETWORK" in service.problem
    assert service.problem in app.texts()
    assert view.room.door.url == ""


def test_a_resumed_lesson_says_that_its_port_moved(app, service):
    project(app, lesson := quiz(app.store, "together"))
    lesson.join("key", "Ana")
    go_on(lesson)
    service.close()
    app.settle()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        lesson.keep_address(lesson.address._replace(port=taken.getsockname()[1]))
        view = project(app, Lesson(app.store, lesson.id))
    assert view.message.text().startswith("The address has changed")
    assert view.room.door.isVisible()


@pytest.mark.skipif(not shutil.which("zbarimg"), reason="needs zbar-tools")
@pytest.mark.parametrize("theme", ["light", "dark", "contrast"])
def test_a_screenshot_of_the_qr_code_decodes(app, theme, tmp_path):
    app.set(theme=theme)
    project(app, lesson := quiz(app.store, "together"))
    lesson.lock(theme == "dark")
    pretend(app)
    app.screenshot(picture := tmp_path / "lobby.png")
    read = subprocess.run(["zbarimg", "-q", "--raw", picture], capture_output=True, text=True)
    assert read.stdout.split() == [URLS[0]]


@pytest.mark.parametrize("mode", ["teams", "together", "pace"])
def test_every_stop_of_tab_shows_the_focus(app, mode):
    teams = ("Lions", "Wolves") * (mode == "teams")
    view = project(app, lesson := quiz(app.store, mode, SUMS[:1], teams=teams))
    if view.room:
        seat(app, lesson, "Ana")
    for _step in range(4):
        assert [inspection.describe(w) for w in stops(view) if not inspection.shows_focus(w)] == []
        go_on(lesson)
        catch_up(app)


def test_those_who_tie_share_a_step(app):
    view = project(app, lesson := quiz(app.store, "together"))
    pupils = seat(app, lesson, *FOUR)
    for number, right in enumerate((pupils[:3], pupils[:2], ())):
        go_on(lesson)
        for pupil in right:
            lesson.answer(pupil, number, letter(lesson, number))
        go_on(lesson)
    go_on(lesson)
    catch_up(app)
    assert view.scene.podium.accessibleName() == "1. Zoe, Èric, 3. Ana"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("mode", ["teams", "together", "pace"])
def test_every_screen_fits_the_smallest_window_and_names_its_controls(app, mode, language):
    def check():
        catch_up(app)
        needed, page = app.window.minimumSizeHint(), app.page
        assert needed.width() <= 1024
        assert needed.height() <= 640
        assert inspection.clipped(page) + inspection.unnamed(page) + inspection.rich(page) == []

    app.set(language=language)
    long = [f"{n} {'W' * 50}" for n in range(8)]
    for kind in list(KINDS)[: 1 if mode == "pace" else None]:
        lesson = dealt(app.store, mode, kind, long * (mode == "teams"), level=10, count=1)
        view = project(app, lesson)
        if view.room:
            seat(app, lesson, *long)
            check()
            app.click(view.room.trouble)
        while mode != "pace" and lesson.state.step.phase != "over":
            check()
            go_on(lesson)
        check()


def test_the_lobby_names_the_last_few_who_have_not_joined(app):
    lesson = quiz(app.store, "together", names=["Ana", "Biel", "Eva", "Iu", "Luis", "Pau"])
    view = project(app, lesson)
    seat(app, lesson, "Ana")
    assert "Not here yet" not in held(view)
    seat(app, lesson, "Eva", "Iu", "Luis", "A guest")
    assert view.room.count.text() == "Joined: 5 of 7"
    assert "Not here yet: Biel, Pau" in held(view)
