"""What the server refuses, and that a bad client costs the others nothing."""

import asyncio
import json
import logging
import re
from contextlib import suppress
from functools import partial

import aiohttp
import pytest

from core.classroom.serving import _limits, _routes
from core.join_codes import Throttle
from tests.core.classroom.clients import Browser, clients, on_a_loop, served, until
from tests.core.classroom.lessons import quiz


@pytest.fixture(autouse=True)
def nothing_is_logged(caplog):
    yield
    records = caplog.get_records("call")
    assert [record.getMessage() for record in records if record.levelno >= logging.WARNING] == []


@pytest.fixture
def lesson(store):
    return quiz(store, "pace")


def refuse_codes_after(monkeypatch, seconds):
    monkeypatch.setattr(_routes, "Throttle", partial(Throttle, seconds=seconds))


async def send_raw(room, data):
    """Return all that the server sends before it closes."""
    reader, writer = await asyncio.open_connection("127.0.0.1", room.server.port)
    writer.write(data)
    try:
        return await reader.read()
    except ConnectionError:
        return b""
    finally:
        writer.close()


@on_a_loop
async def test_the_page_is_the_same_for_any_code_and_holds_nothing_of_the_lesson(
    lesson, monkeypatch
):
    refuse_codes_after(monkeypatch, 0)
    async with served(lesson) as room:
        pages = [await room.get(path) for path in ("/CODE", "/code", "/CODE/", "/", "/WRONG")]
        [html] = {page.body.decode() for page in pages}
        assert "Sums" not in html
        assert "CODE" not in html
        assert "default-src 'none'" in pages[0].headers["Content-Security-Policy"]
        assert pages[0].headers["Connection"] == "close"
        [script] = re.findall(r'<script[^>]* src="([^"]+)"', html)
        assert (await room.get(script)).content_type == "text/javascript"
        for path in ("/static/index.html", "/static/..%2f__init__.py", "/favicon.ico", "/a/b/c"):
            assert (await room.get(path)).status == 404


@on_a_loop
async def test_a_socket_and_a_picture_need_the_code(lesson, monkeypatch):
    refuse_codes_after(monkeypatch, 0)
    async with served(lesson) as room:
        face = (await (await room.join("Ana")).sees(stage="asking"))["me"]["face"]
        paths = (f"/code/asset/{face}", f"/WRONG/asset/{face}", "/CODE/asset/other")
        assert [(await room.get(path)).status for path in paths] == [200, 404, 404]
        stranger = Browser(await room.session.ws_connect(f"{room.root}/WRONG/socket"))
        assert await stranger.receive() == {"refused": "code"}
        assert await stranger.is_closed()


@on_a_loop
async def test_wrong_codes_wait_and_hold_up_no_pupil_at_the_same_address(lesson, monkeypatch):
    refuse_codes_after(monkeypatch, 3600)
    monkeypatch.setattr(_limits, "WRONG_CODES_AT_ONCE", 3)
    async with served(lesson, cookies=True) as room, clients(room.url) as others:

        async def guess(*paths):
            guesses = [asyncio.create_task(others.get(path)) for path in paths]
            for _round_trip in range(5):
                await room.get("/")
            return guesses

        waiting = await guess("/WRONG", "/WRONG/asset/a")
        ana = await room.join("Ana")
        waiting += await guess("/WRONG") + await guess("/CODE")  # or a quick reply would tell
        assert (await room.get("/CODE")).status == 200
        assert await (await room.connect(ana.key)).ask("answer", number=0, text="A") is None
        assert not any(task.done() for task in waiting)
        for task in waiting:
            task.cancel()


@on_a_loop
async def test_the_right_code_gets_in_after_many_wrong_ones(lesson, monkeypatch):
    refuse_codes_after(monkeypatch, 0.01)
    monkeypatch.setattr(_limits, "WRONG_CODES_AT_ONCE", 2)
    async with served(lesson) as room:
        await asyncio.gather(*(room.get(f"/WRONG{n}") for n in range(20)), room.join("Ana"))
    assert [seat.name for seat in lesson.state.seats.values()] == ["Ana"]


@on_a_loop
async def test_a_page_of_another_site_gets_no_socket(lesson):
    async with served(lesson) as room:
        for origin in ("http://example.invalid", "null", "http://127.0.0.1:1"):
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await room.session.ws_connect(f"{room.url}/socket", origin=origin)
        await room.session.ws_connect(f"{room.url}/socket", origin=room.root)


@on_a_loop
async def test_a_browser_acts_only_for_its_own_seat_and_never_as_the_teacher(lesson):
    async with served(lesson) as room:
        ana, eva = await room.join("Ana"), await room.join("Eva")
        seat = lesson.seat_with(ana.key)
        for action in ("advance", "end", "lock", "remove", "rename", "release"):
            assert await eva.ask(action, seat_id=seat.id)
        assert await eva.ask("hello", key=ana.key)
        assert await eva.ask("answer", number=0, text="A", seat_id=seat.id, key=ana.key) is None
        thief = await room.connect(seat.key_hash)
        assert await thief.ask("answer", number=0, text="A")
        assert await thief.ask("join", pick=f"seat-{seat.id}")
        assert (lesson.seat_with(ana.key), lesson.state.step.phase) == (seat, "asking")


@on_a_loop
async def test_a_request_that_makes_no_sense_is_refused_and_changes_nothing(lesson):
    async with served(lesson) as room:
        early = Browser(await room.session.ws_connect(f"{room.url}/socket"))
        assert await early.ask("join", name="Ana")
        for key in ("", "abc", "z" * 32, None, ["a" * 32]):
            assert await early.ask("hello", key=key)
        door, ana = await room.connect(), await room.join("Ana")
        before = lesson.state
        for fields in ({}, {"name": " "}, {"name": "\ud800"}, {"name": "a" * 61}, {"pick": "a-b"}):
            assert await door.ask("join", **fields)
        for number in (1, -1, 10**30, "0", 0.0, False, None, [0]):
            assert await ana.ask("answer", number=number, text="A")
        for text in ("", "Z", "\ud800", "A" * 300, 0, ["A"]):
            assert await ana.ask("answer", number=0, text=text)
        assert await ana.ask("next", number=0) is None
        assert lesson.state is before


@pytest.mark.parametrize(
    "message",
    ["", "[]", '{"do": "ping"}', '{"id": 1, "do": []}', "[" * 8000, b"{}", " " * 9000, "9" * 8000],
    ids=range(8),
)
@on_a_loop
async def test_what_is_not_a_request_closes_the_socket(lesson, message):
    async with served(lesson) as room:
        ana = await room.join("Ana")
        await (ana.socket.send_str if isinstance(message, str) else ana.socket.send_bytes)(message)
        assert await ana.is_closed()
        await (await room.connect(ana.key)).sees(stage="asking")


@on_a_loop
async def test_bad_http_is_refused_in_silence(lesson):
    upgrade = (
        b"GET /CODE/socket HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nConnection: upgrade\r\n"
        b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: "
    )
    requests = [
        b"\x16\x03\x01\x02\x00\x01\x00\x01\xfc\x03\x03\r\n\r\n",  # the start of HTTPS
        b"GET /" + b"a" * 20_000 + b" HTTP/1.1\r\n\r\n",
        b"GET http://[ HTTP/1.1\r\nHost: a\r\n\r\n",
        b"GET http://a:b/ HTTP/1.1\r\nHost: a\r\n\r\n",
        b"GET /\xff%ff/\x00 HTTP/1.1\r\nHost: a\r\n\r\n",
        b"GET /CODE/socket HTTP/1.1\r\nHost: \xff;\r\n\r\n",
        b"POST /CODE HTTP/1.1\r\nHost: a\r\nContent-Length: 9999999999\r\n\r\nabc",
        b"GET / HTTP/1.1\r\nHost: a\r\nExpect: \xff\r\n\r\n",
        b"CONNECT a:b HTTP/1.1\r\nHost: a\r\n\r\n",
        upgrade + b"\xff\r\n\r\n",
        upgrade + b"A" * 22 + b"==\r\nSec-WebSocket-Protocol: chat\r\n\r\n",
    ]
    async with served(lesson) as room:
        for request in requests:
            response = await send_raw(room, request)
            assert re.match(rb"HTTP/1\.[01] [45]|$", response), request[:60]
        assert (await room.get("/CODE", headers={"Cookie": 'a b=";;['})).status == 200


@on_a_loop
async def test_a_flood_is_cut_off(lesson):
    async with served(lesson) as room:
        ana, texts, pings = [await room.join(name) for name in ("Ana", "Eva", "Luis")]
        with suppress(ConnectionError):
            for _message in range(1000):
                await texts.socket.send_str(json.dumps({"id": 1, "do": "ping"}))
        with suppress(ConnectionError):
            for _message in range(1000):
                await pings.socket.ping()
        assert await ana.ask("answer", number=0, text="A") is None
        await until(lambda: room.server.connected == {lesson.seat_with(ana.key).id})


@on_a_loop
async def test_silent_connections_make_way_and_pupils_keep_theirs(lesson, monkeypatch):
    monkeypatch.setattr(_limits, "CONNECTIONS", 6)
    monkeypatch.setattr(_limits, "REQUEST_SECONDS", 3600)
    async with served(lesson) as room:
        ana, door = await room.join("Ana"), await room.connect()
        silent = [asyncio.create_task(send_raw(room, b"GET / HT")) for _connection in range(6)]
        await until(lambda: sum(task.done() for task in silent) == 2)
        await room.join("Luis")
        assert await door.ask("join", name="Eva") is None
        assert await ana.ask("answer", number=0, text="A") is None
        await until(lambda: sum(task.done() for task in silent) == 3)
    await asyncio.gather(*silent)


@on_a_loop
async def test_whoever_falls_silent_is_dropped(lesson, monkeypatch):
    async with served(lesson) as room:
        ana = await room.join("Ana")
        monkeypatch.setattr(_limits, "HEARTBEAT_SECONDS", 0.5)
        asleep = Browser(await room.session.ws_connect(f"{room.url}/socket", autoping=False))
        await asleep.send("hello", key=asleep.key)
        monkeypatch.setattr(_limits, "REQUEST_SECONDS", 0.3)
        assert await send_raw(room, b"GET / HTTP/1.1\r\nHo") == b""
        assert await asleep.is_closed()
        assert await ana.ask("ping") is None
