"""A lesson as its pupils' browsers see it."""

import asyncio
import socket
import sqlite3
import threading
from contextlib import closing

import pytest

from core.classroom import Lesson
from core.classroom._lesson import Given, Next
from core.classroom.serving import Server
from core.errors import UserError
from tests.core.classroom.clients import on_a_loop, served, until
from tests.core.classroom.lessons import go_on, letter, quiz


@on_a_loop
async def test_an_answer_is_stored_before_its_reply_and_counts_once(store):
    lesson = quiz(store, "pace")
    async with served(lesson) as room:
        ana = await room.join("Ana")
        assert await ana.ask("answer", number=0, text=letter(lesson, 0)) is None
        with closing(sqlite3.connect(store.file)) as other:
            assert other.execute("SELECT is_right FROM lesson_answers").fetchall() == [(1,)]
        again = await room.connect(ana.key)
        assert await again.ask("join", name="Eva") is None
        assert await again.ask("answer", number=0, text=letter(lesson, 0, right=False)) is None
        for _time in range(2):
            assert await again.ask("next", number=0) is None
        await ana.sees(stage="asking", number=1)
    [seat] = Lesson(store, lesson.id).state.seats.values()
    assert (seat.name, seat.number, seat.right, len(seat.marks)) == ("Ana", 1, 1, 1)


@on_a_loop
async def test_a_class_answers_at_once_and_nobody_is_told_of_the_others(store):
    lesson = quiz(store, "together")
    async with served(lesson) as room:
        pupils = await asyncio.gather(*(room.join("Ana") for _pupil in range(40)))
        go_on(lesson)

        async def answer(pupil, right):
            await pupil.sees(stage="asking")
            pupil.views.clear()
            assert await pupil.ask("answer", number=0, text=letter(lesson, 0, right)) is None
            await pupil.sees(stage="sent")

        await asyncio.gather(*(answer(pupil, n % 4 == 0) for n, pupil in enumerate(pupils)))
        go_on(lesson)
        for n, pupil in enumerate(pupils):
            assert (await pupil.sees(stage="result"))["result"]["right"] == (n % 4 == 0)
            assert ["result" in view for view in pupil.views] == [False, True]
    seats = Lesson(store, lesson.id).state.seats.values()
    assert (sum(len(seat.marks) for seat in seats), sum(seat.right for seat in seats)) == (40, 10)


@on_a_loop
async def test_a_failed_write_is_an_error_and_can_be_tried_again(store):
    lesson = quiz(store, "pace", language="ca")
    async with served(lesson) as room:
        ana = await room.join("Ana")
        with closing(sqlite3.connect(store.file)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert "no ho ha pogut desar" in await ana.ask("answer", number=0, text="A")
            assert await ana.ask("answer", number=0, text="A")
        assert ["asked to try again" in notice() for notice in store.notices] == [True]
        assert not lesson.seat_with(ana.key).marks
        assert await ana.ask("answer", number=0, text="A") is None
        assert 0 in lesson.seat_with(ana.key).marks


@on_a_loop
async def test_a_slow_disk_holds_up_only_those_who_wait_for_it(store):
    lesson, writing, written = quiz(store, "pace"), threading.Event(), threading.Event()
    async with served(lesson) as room:
        ana, luis = await room.join("Ana"), await room.join("Luis")
        await asyncio.gather(ana.sees(stage="asking"), luis.sees(stage="asking"))
        busy = asyncio.to_thread(store.use, lambda db: (writing.set(), written.wait(60)))
        busy = asyncio.create_task(busy)
        await until(writing.is_set)
        reply = asyncio.create_task(ana.ask("answer", number=0, text="A"))
        await (await room.connect(luis.key)).sees(stage="asking")
        assert (await room.get("/CODE")).status == 200
        assert not reply.done()
        written.set()
        assert await reply is None
        await busy


def test_what_a_removed_pupil_had_sent_does_not_go_to_the_next_with_their_id(store):
    lesson = quiz(store, "pace")
    ana = lesson.join("a", "Ana")
    lesson.remove(ana.id)
    assert lesson.join("b", "Luis").id == ana.id
    [error] = lesson.play([Given(ana.id, 0, "A", 0, ana.key_hash)])
    assert "no longer" in str(error)
    lesson.answer(ana.id, 0, None)
    assert "no longer" in str(lesson.play([Next(ana.id, 0, ana.key_hash)])[0])
    luis = lesson.seat_with("b")
    assert (luis.marks[0].answer, luis.number) == (None, 0)


def test_a_latecomer_s_first_puzzle_is_kept(store):
    lesson = quiz(store, "together")
    for key in "abcd":
        lesson.join(key, key)
        go_on(lesson)
    assert [seat.number for seat in Lesson(store, lesson.id).state.seats.values()] == [0, 0, 1, 1]


@on_a_loop
async def test_the_teacher_s_changes_reach_the_browsers(store):
    lesson = quiz(store, "pace", names=["Ana", "Luis"])
    async with served(lesson) as room:
        ana, door = await room.connect(), await room.connect()
        [free, other] = (await ana.sees(stage="door"))["names"]
        assert await ana.ask("join", pick=free["id"]) is None
        await door.sees(names=[other])
        assert "Someone has joined" in await door.ask("join", pick=free["id"])
        seat = lesson.seat_with(ana.key)
        await until(lambda: room.server.connected == {seat.id})

        lesson.rename(seat.id, "<b>Anna")
        while ana.view.get("me", {}).get("name") != "<b>Anna":
            await ana.receive()
        lesson.remove(seat.id)
        assert await door.ask("join", name="Luis") is None
        lesson.lock(True)
        await ana.sees(stage="door", locked=True)
        assert "not in the lesson" in await ana.ask("answer", number=0, text="A")
        assert "locked" in await ana.ask("join", name="Ana")
        assert not lesson.seat_with(door.key).marks


@on_a_loop
async def test_the_window_hears_who_is_there(store):
    lesson, heard = quiz(store, "together"), []
    async with served(lesson, lambda: heard.append((server.visited, server.connected))) as room:
        server = room.server
        await room.get("/")
        await until(lambda: heard == [(True, set())])
        ana = await room.join("Ana")
        await until(lambda: len(heard[-1][1]) == 1)
        await ana.socket.close()
        await until(lambda: not heard[-1][1])


@on_a_loop
async def test_stopping_sends_the_last_view_and_leaves_nothing_running(store):
    lesson, threads = quiz(store, "together"), set(threading.enumerate())
    async with served(lesson) as room:
        ana = await room.join("Ana")
        stopping = asyncio.create_task(
            asyncio.to_thread(lambda: (lesson.end(), room.server.stop()))
        )
        await ana.sees(stage="end")
        assert await ana.is_closed()
        await stopping
    assert not [each for each in set(threading.enumerate()) - threads if "lesson" in each.name]
    assert lesson.listeners == []


def test_a_resumed_lesson_has_its_port_and_code_or_else_frees_its_seats(store):
    lesson = quiz(store, "pace")
    lesson.join("a", "Ana")

    def resume(port=None):
        server = Server(resumed := Lesson(store, lesson.id))
        server.open("127.0.0.1", port)
        server.stop()
        return server, [free.name for free in resumed.free_names()]

    first, _free = resume(0)
    assert first.urls == (f"http://127.0.0.1:{first.port}/{first.code}",)
    second, free = resume()
    assert (second.urls, second.moved, free) == (first.urls, False, [])
    with socket.create_server(("127.0.0.1", first.port)):
        with pytest.raises(UserError, match="in use"):
            resume(first.port)
        third, free = resume()
    assert (third.code, third.moved, free) == (first.code, True, ["Ana"])
    assert Lesson(store, lesson.id).address.port == third.port != first.port
