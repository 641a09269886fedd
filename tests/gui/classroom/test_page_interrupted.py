"""A lesson outlasts a rebuilt page, a closed window and a killed one."""

import os
import socket
import subprocess
import sys
import time

import pytest

from core.classroom import Lesson, _rows
from core.errors import UserError
from core.storage import lesson_locks
from gui.records.backups import Backups
from tests.core.classroom.lessons import go_on, quiz
from tests.gui.driver import Driver

KILLED = """
import os, sys
from pathlib import Path
from core.storage import lesson_locks
lock = lesson_locks.Lock(Path(sys.argv[1]), int(sys.argv[2]))
os._exit(1)
"""


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def kill(app, lesson_id):
    """Leave behind what a window that was killed in this lesson does."""
    app.quit()
    subprocess.run([sys.executable, "-c", KILLED, str(app.home), str(lesson_id)], check=False)
    [lock] = app.home.glob("*.lock")
    return lock


def test_a_lesson_goes_on_through_other_pages_and_settings(app, service, begin):
    lesson = begin(quiz(app.store, "together"))
    server = service.server
    app.open("classroom")
    app.set(language="ca", theme="dark")
    app.open("calculator")
    lesson.join("key", "Ana")
    page = app.open("classroom")
    assert (service.lesson, service.server, page.view) == (lesson, server, page.live)
    assert is_listening(server.port)


def test_it_listens_only_while_open_and_resumes_at_the_same_address(app, service, begin):
    begin(quiz(app.store, "pace"))
    urls, port = service.server.urls, service.server.port
    app.open("classroom")
    app.click("Put aside")
    assert not is_listening(port)
    app.click("Resume")
    assert service.server.urls == urls


def test_closing_the_window_asks_and_stores_what_was_under_way(app, service, begin):
    lesson = begin(quiz(app.store, "together"))
    port = service.server.port
    app.window.close()
    app.click("Cancel")
    assert app.window.isVisible()
    assert is_listening(port)
    app.window.close()
    service.act(lambda open_lesson: (time.sleep(0.1), go_on(open_lesson)))
    app.click("Close Ingenio", wait=False)
    assert not app.window.isVisible()
    assert not is_listening(port)
    app.restart()
    assert Lesson(app.store, lesson.id).state.step == ("asking", 0)
    assert app.page.entry.id == "home"
    assert "classroom" not in app.context.services


def test_after_a_kill_the_lesson_is_back_at_the_same_address(app, service, begin):
    lesson = begin(quiz(app.store, "together"))
    lesson.join("key", "Ana")
    urls = service.server.urls
    kill(app, lesson.id)
    app.launch()
    assert app.page.view is app.page.live
    assert app.page.service.server.urls == urls
    assert app.page.service.lesson.seat_with("key").name == "Ana"


def test_a_lesson_killed_days_ago_is_offered_once_and_does_not_listen(app):
    then = time.time() - 3 * 86_400
    os.utime(kill(app, quiz(app.store, "pace", clock=lambda: then).id), (then, then))
    app.launch()
    assert app.window.notices.texts == [
        "The lesson “Sums” was cut short. You can resume it in Classroom."
    ]
    assert app.context.services["classroom"].lesson is None
    app.restart()
    assert app.window.notices.texts == []


def test_the_lock_of_a_lesson_that_is_gone_is_cleared(app):
    kill(app, 99)
    app.launch()
    assert (app.page.entry.id, lesson_locks.found(app.home)) == ("home", {})


def test_a_second_window_neither_takes_nor_deletes_an_open_lesson(app, service, begin):
    begin(quiz(app.store, "pace", names=["Ana"]))
    second, refusal = Driver(app.home), "That lesson is open in another window or terminal."
    try:
        assert second.page.entry.id == "home"
        second.open("classroom")
        for buttons in (
            ["Resume"],
            ["Show: Past lessons", "Delete…", "Delete"],
            ["Show: Classes", "Delete the class…", "Delete"],
        ):
            for text in buttons:
                second.click(text)
            assert refusal in second.texts()
    finally:
        second.quit()
    assert len(_rows.headings(app.store)) == 1
    assert is_listening(service.server.port)


def test_a_backup_is_not_restored_under_a_lesson(app, begin, tmp_path):
    begin(quiz(app.store, "teams", teams=["A", "B"]))
    (file := tmp_path / "old.ingenio").touch()
    backups = app.open("settings").findChild(Backups)
    app.click("Restore a backup…")
    app.pick_file(file)
    assert backups.message.text().startswith("A lesson is open")


def test_acts_run_in_order_and_a_refusal_is_a_sentence(app, service, begin):
    begin(quiz(app.store, "teams", teams=["A", "B"]))
    heard = []
    service.failed.connect(heard.append)
    service.act(lambda _lesson: time.sleep(0.05) or 1, heard.append)
    service.act(lambda lesson: lesson.remove(99), heard.append)
    service.act(lambda _lesson: 3, heard.append)
    app.settle()
    assert heard == [1, "That pupil is no longer in the lesson.", 3]


def test_a_lesson_that_cannot_listen_stays_open_and_can_try_again(app, service):
    lesson = quiz(app.store, "together")
    service.begin(lesson, "not-an-address")
    app.settle()
    assert (service.lesson, service.server) == (lesson, None)
    app.open("classroom")
    assert any("is not an address" in text for text in app.texts())
    service.listen("127.0.0.1")
    app.settle()
    assert (service.problem, service.server.host) == ("", "127.0.0.1")
    with pytest.raises(UserError):
        lesson_locks.check_free(app.home, lesson.id)


def test_the_page_and_a_lesson_for_teams_load_no_server(home):
    script = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
qt = QApplication([])
from tests.gui.driver import Driver
app = Driver(Path(sys.argv[1]))
assert "core.classroom" not in sys.modules
app.open("classroom")
app.click("Start")
assert app.page.live and "aiohttp" not in sys.modules
app.quit()
"""
    subprocess.run([sys.executable, "-c", script, str(home)], check=True)
