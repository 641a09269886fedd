"""The door, and a pupil who comes back to the same place whatever happened in between."""

import json
import re
import subprocess
import sys
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from core.classroom import Lesson, _rows
from tests.browser.pupil import Wifi, dealt, marks, option
from tests.core.classroom.lessons import go_on, quiz

OFFLINE = "Looking for your teacher's computer"


def test_the_code_is_asked_for_and_a_bad_name_is_refused(store, serve, device):
    server = serve(quiz(store, "pace"))
    ana = device().open(server, code="")
    expect(ana.page.get_by_label("The lesson's code")).to_be_focused()
    ana.enter("nope")
    ana.sees("No lesson here has that code")
    with ana.page.expect_navigation():
        ana.enter(f" {server.code.lower()} ")
    ana.enter()
    ana.sees("Write your name first.")
    ana.enter("n" * 61)
    expect(ana.page.get_by_role("alert")).to_contain_text("60")
    ana.page.get_by_label("Your name").fill("")
    ana.join("Ana").is_asked(0)


def test_a_reload_and_a_closed_tab_keep_the_place_the_draft_and_the_notes(store, serve, device):
    lesson = dealt(store, "picas-fijas", 1)
    server, secret = serve(lesson), lesson.puzzle(0).answer
    ana = device().open(server).join("Ana")
    ana.page.get_by_text("Your notes").click()
    ana.press("Note on the 4")
    ana.page.keyboard.type(secret[0])  # it goes to its box from anywhere
    ana.page.reload()
    ana.is_asked(0)
    ana.page.keyboard.type(secret[1])
    ana.page.close()
    ana.new_tab().open(server).is_asked(0)
    expect(ana.page.get_by_label("The 4 is out")).to_be_attached()
    ana.enter(secret[2])
    ana.sees("Well done!")
    ana.page.reload()
    ana.enter()  # with no wait for the socket
    ana.is_asked(1)
    expect(ana.page.get_by_label("Digit 1 of 3")).to_be_empty()
    assert marks(lesson) == {"Ana": [True]}


def test_a_reload_keeps_the_place_where_storage_is_blocked(store, serve, device):
    lesson, ana = quiz(store, "pace"), device()
    ana.context.add_init_script("""for (const name of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, { get() { throw new DOMException("Blocked") } });
    }""")
    ana.open(serve(lesson)).join("Ana").press(option(lesson, 0), "Next")
    ana.page.reload()
    ana.is_asked(1)
    assert marks(lesson) == {"Ana": [True]}


@pytest.mark.parametrize("lost", ["up", "down"])
def test_an_answer_or_its_reply_that_was_lost_in_silence_counts_once(store, serve, device, lost):
    lesson, ana = quiz(store, "pace"), device()
    wifi = Wifi(ana)
    ana.page.clock.install()
    ana.open(serve(lesson)).join("Ana")
    setattr(wifi, lost, False)
    ana.press(option(lesson, 0))
    ana.sees("Sending…")
    ana.page.clock.run_for(12_000)
    ana.sees(OFFLINE)
    wifi.mend()
    ana.sees("Well done!")
    expect(ana.page.get_by_text(OFFLINE)).to_be_hidden()
    assert marks(lesson) == {"Ana": [True]}


def test_an_unsent_answer_outlives_a_reload_and_never_answers_a_later_one(store, serve, device):
    lesson, ana = quiz(store, "together"), device()
    wifi = Wifi(ana)
    ana.open(serve(lesson)).join("Ana")
    go_on(lesson)
    wifi.up = False
    ana.press(option(lesson, 0))
    ana.page.reload()
    wifi.mend()
    ana.sees("Got it!")
    go_on(lesson, 2)
    wifi.up = False
    ana.press(option(lesson, 1))
    go_on(lesson)
    ana.sees("Your answer did not arrive in time.")
    go_on(lesson)
    wifi.mend()
    expect(ana.button(option(lesson, 2))).to_be_enabled()
    assert marks(lesson) == {"Ana": [True]}


def test_the_next_pupil_sits_down_at_the_same_computer(store, serve, device):
    lesson = quiz(store, "pace")
    shared = device().open(serve(lesson)).join("Ana")
    shared.press(option(lesson, 0))
    shared.sees("Well done!")

    def offer_it():
        shared.page.get_by_role("banner").get_by_text("Ana").click()
        shared.press("Let another pupil play")

    offer_it()
    shared.press("Carry on as Ana")
    shared.sees("Well done!")
    offer_it()
    shared.join("Pau").page.reload()
    shared.press(option(lesson, 0, right=False))
    shared.sees("Not this time")
    assert marks(lesson) == {"Ana": [True], "Pau": [False]}


def test_a_finished_seat_opens_at_the_door_in_a_new_tab_but_not_on_a_reload(store, serve, device):
    lesson = dealt(store, "millionaire", 1, count=1)
    shared = device().open(server := serve(lesson)).join("Ana")
    shared.press(option(lesson, 0), "Finish")
    shared.page.reload()
    shared.sees("You have finished, Ana!")
    shared.new_tab().open(server).press("Carry on as Ana")
    shared.sees("You have finished, Ana!")
    shared.new_tab().open(server).sees("Carry on as Ana")
    shared.join("Pau").is_asked(0)
    assert marks(lesson) == {"Ana": [True], "Pau": []}


def test_a_page_whose_server_stays_away_says_that_the_lesson_may_be_over(store, serve, device):
    lesson, ana = quiz(store, "pace"), device()
    ana.page.clock.install()
    ana.open(server := serve(lesson)).join("Ana")
    server.stop()
    ana.sees(OFFLINE)
    ana.page.clock.fast_forward(61_000)
    ana.sees("The lesson may have ended")
    lesson.end()
    serve(lesson, port=None)
    ana.sees("Thanks for playing, Ana!")
    expect(ana.page.get_by_text("The lesson may have ended")).to_be_hidden()


@pytest.mark.parametrize("lost", ["door.js", "page.css"])
def test_a_page_that_was_cut_off_while_loading_loads_itself_again(store, serve, device, lost):
    ana = device()
    ana.context.route(f"**/{lost}", lambda route: route.abort(), times=1)
    with ana.page.expect_response(f"**/{lost}"):
        ana.open(serve(quiz(store, "pace")))
    expect(ana.page.get_by_label("Your name")).to_be_focused()


@pytest.mark.parametrize(("wait", "then"), [(0, "Question 2 of"), (5000, "Well done!")])
def test_in_a_long_cut_only_a_prompt_enter_goes_on(store, serve, device, wait, then):
    lesson, ana = quiz(store, "pace"), device()
    wifi = Wifi(ana)
    ana.page.clock.install(time=0)
    ana.open(serve(lesson)).join("Ana")
    ana.page.clock.pause_at(3600)  # however slow this machine is
    wifi.up = False
    ana.press(option(lesson, 0))
    ana.page.clock.fast_forward(wait)
    ana.enter()
    ana.page.clock.run_for(20_000)
    wifi.mend()
    ana.page.clock.resume()
    ana.sees(then)
    assert wifi.sent.count("next") == (wait == 0)


def test_renamed_removed_and_locked_out(store, serve, device):
    lesson = quiz(store, "together")
    ana = device().open(serve(lesson)).join("Silly")
    [seat_id] = lesson.state.seats
    lesson.rename(seat_id, "Ana")
    ana.sees("You're in, Ana!")
    lesson.lock(True)
    lesson.remove(seat_id)
    ana.sees("You are no longer in the lesson", "The door is locked")
    ana.enter("Ana")
    expect(ana.page.get_by_role("alert")).to_contain_text("The door is locked")
    assert marks(lesson) == {}
    lesson.lock(False)
    ana.enter()
    ana.sees("You're in, Ana!")


def test_a_new_lesson_at_the_same_address_starts_at_its_door(store, serve, device):
    first = quiz(store, "pace")
    server = serve(first)
    ana = device().open(server).join("Ana")
    server.stop()
    ana.press(option(first, 0))
    second = dealt(store, "millionaire", 1, language="ca")
    serve(second, server.port, server.code)
    expect(ana.page.get_by_label("El teu nom")).to_be_focused()
    expect(ana.page.locator("html")).to_have_attribute("lang", "ca")
    ana.join("Ana").sees("Pregunta 1 de 2")
    assert marks(second) == {"Ana": []}


def test_a_finished_page_follows_to_a_lesson_of_what_was_missed(store, serve, device):
    first = quiz(store, "together")
    server = serve(first)
    ana = device().open(server).join("Ana")
    first.end()
    ana.sees("Ana!")
    server.stop()
    second = quiz(store, "pace")
    _rows.carry_over(store, first.id, second.id, second.clock())
    serve(Lesson(store, second.id), port=None)
    ana.press(option(second, 0))
    ana.sees("Well done!")
    assert marks(second) == {"Ana": [True]}


def test_a_resumed_lesson_takes_the_answer_given_meanwhile(store, serve, device):
    lesson = quiz(store, "together")
    server = serve(lesson)
    ana = device().open(server).join("Ana")
    go_on(lesson)
    ana.is_asked(0)
    server.stop()
    ana.press(option(lesson, 0))
    ana.sees(OFFLINE)
    serve(Lesson(store, lesson.id), port=None)
    ana.sees("Got it!")
    assert marks(lesson) == {"Ana": [True]}


@pytest.fixture
def class_serve(tmp_path):
    """Start ``ingenio-cli class serve`` for two pupils, and return its process and address."""
    file = tmp_path / "sums.csv"
    file.write_text("question;a;b;correct\n2 + 2?;four;five;A\n3 + 3?;seven;six;B\n")
    processes = []

    def start(port=0):
        words = f"class serve --pupils 2 --code ROOM --json --port {port} --questions".split()
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        process = subprocess.Popen([sys.executable, "-m", "core.cli", *words, file], **pipes)
        processes.append(process)
        address = next(found for line in process.stderr if (found := re.search(r":(\d+)/", line)))
        return SimpleNamespace(process=process, port=int(address[1]), code="ROOM")

    yield start
    for process in processes:
        with process:
            process.kill()


def test_a_killed_server_loses_nothing_and_its_closing_alarms_nobody(class_serve, device):
    server = class_serve()
    ana, pau = device(), device()
    pau.page.clock.install()
    ana.open(server).join("Ana").press("four")
    pau.open(server).join("Pau")
    ana.sees("Well done!")
    server.process.kill()
    server.process.wait()
    ana.go_on()
    pau.press("five")
    pau.sees(OFFLINE)

    server = class_serve(server.port)
    ana.press("six", "Finish")
    pau.press("Next", "six")
    assert json.load(server.process.stdout)["pupils"] == [
        {"name": "Ana", "answered": 2, "right": 2},
        {"name": "Pau", "answered": 2, "right": 1},
    ]
    assert server.process.wait() == 0
    pau.sees("Well done!")
    pau.go_on()
    pau.page.clock.run_for(60_000)
    for pupil, score in ((ana, "2 right out of 2"), (pau, "1 right out of 2")):
        pupil.sees("You have finished", score)
        expect(pupil.page.get_by_text(OFFLINE)).to_be_hidden()
        expect(pupil.page.locator(".hero img")).not_to_have_js_property("naturalWidth", 0)
