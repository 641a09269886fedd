"""Joining, over real loopback sockets."""

import asyncio

import pytest

from core import network
from core.arena import door, protocol
from core.arena.connect_four import ConnectFour
from core.arena.judge import Judge
from core.errors import UserError
from tests.core.arena.sockets import on_a_loop, open_room, until


async def refused(peer, code):
    await peer.expect("ERROR", code)
    assert await peer.read() == []


@pytest.mark.parametrize(
    ("line", "code"),
    [
        (b"HELLO 2 - Ana\n", "version"),
        (b"HELLO 1 Ana\n", "hello"),
        (b"hello 1 - Ana\n", "hello"),
        (b"MOVE 1 4\n", "hello"),
        (b"GET / HTTP/1.1\r\nHost: x\r\n\r\n", "hello"),
        (b"\xff\xfe\x00\n", "hello"),
        (b"x" * 5000, "hello"),
        (b"\n" * 5000, "hello"),
        (b"HELLO 1 - " + b"a" * 31 + b"\n", "name"),
        ("HELLO 1 - \N{ZERO WIDTH SPACE}\n".encode(), "name"),
    ],
    ids=lambda value: repr(value[:16]),
)
@on_a_loop
async def test_a_bad_hello_is_explained_and_closed(store, line, code):
    async with open_room(store) as room:
        peer = await room.connect()
        peer.send(line)
        await refused(peer, code)
        assert room.judge.lobby.connected == []
        assert room.judge.refusal.reason.code == code


@on_a_loop
async def test_silence_is_closed_at_the_limit(store, monkeypatch):
    monkeypatch.setattr(protocol, "HELLO_SECONDS", 0.05)
    async with open_room(store) as room:
        peer = await room.connect()
        peer.send(b"HELLO 1 - never ended")
        await refused(peer, "hello")


@on_a_loop
async def test_leaving_in_mid_hello_leaves_no_trace(store):
    async with open_room(store) as room:
        peer = await room.connect()
        peer.send(b"HELLO 1 - A")
        peer.writer.transport.abort()
        await room.join("A")
        assert [bot.name for bot in room.judge.lobby.connected] == ["A"]


@pytest.mark.parametrize("copy", ["Ana María", "ANA  MARÍA", "Ana Mari\u0301a", "Ana\u200b María"])
@on_a_loop
async def test_a_name_in_use_cannot_be_taken(store, copy):
    async with open_room(store) as room:
        await room.join("Ana María")
        await refused(await room.hello(copy), "name-taken")
        assert [bot.name for bot in room.judge.lobby.connected] == ["Ana María"]


@on_a_loop
async def test_a_bot_that_leaves_the_lobby_frees_its_name_and_its_place(store):
    async with open_room(store) as room:
        gathering = asyncio.create_task(room.judge.gather(2))
        (await room.join("Ana")).close()
        await until(lambda: not room.judge.lobby.connected)
        await room.join("Ana")
        assert not gathering.done()
        await room.join("Luis")
        await gathering
        await refused(await room.hello("Eva"), "full")


@on_a_loop
async def test_a_key_needs_no_code_and_replaces_a_half_open_connection(store):
    async with open_room(store, "SECRET") as room:
        old = await room.join("Ana", "secret")
        new = await room.join("Ana", old.key)
        assert new.key == old.key
        await refused(old, "replaced")
        assert [bot.name for bot in room.judge.lobby.connected] == ["Ana"]


@on_a_loop
async def test_once_drawn_only_keys_are_admitted(store):
    async with open_room(store) as room:
        ana, _luis = await room.join("Ana"), await room.join("Luis")
        room.judge.draw()
        ana.close()
        await until(lambda: room.judge.missing == ["Ana"])
        await refused(await room.hello("Ana"), "name-taken")
        await refused(await room.hello("Eva"), "started")
        await room.join("Ana", ana.key)
        assert room.judge.missing == []


@on_a_loop
async def test_a_removed_bot_is_told_and_its_key_is_void(store, monkeypatch):
    monkeypatch.setattr(door, "WRONG_CODE_SECONDS", 0)
    async with open_room(store, "SECRET") as room:
        ana = await room.join("Ana", "SECRET")
        room.judge.lobby.remove("Ana")
        await refused(ana, "removed")
        await refused(await room.hello("Ana", ana.key), "code")


@on_a_loop
async def test_wrong_codes_are_checked_one_at_a_time_and_keys_do_not_wait(store, monkeypatch):
    monkeypatch.setattr(door, "WRONG_CODE_SECONDS", 3600)
    async with open_room(store, "SECRET") as room:
        ana = await room.join("Ana", "SECRET")
        await room.hello("Eva", "WRONG")
        await room.hello("Luis", "SECRET")
        await room.join("Ana", ana.key)
        assert [bot.name for bot in room.judge.lobby.connected] == ["Ana"]
        assert room.judge.refusal is None


@on_a_loop
async def test_the_right_code_gets_in_after_wrong_ones(store, monkeypatch):
    monkeypatch.setattr(door, "WRONG_CODE_SECONDS", 0.01)
    async with open_room(store, "SECRET") as room:
        wrong = [await room.hello("Eva", code) for code in ("-", "SECRE", "ñ")]
        wrong.pop().close()
        await room.join("Eva", "SECRET")
        for peer in wrong:
            await refused(peer, "code")


@on_a_loop
async def test_idle_connections_cannot_lock_others_out(store, monkeypatch):
    monkeypatch.setattr(protocol, "MOST_CONNECTIONS", 5)
    async with open_room(store) as room:
        await room.join("Ana")
        idle = [await room.connect() for _ in range(10)]
        await room.join("Luis")
        for peer in idle[:7]:
            await refused(peer, "full")
        assert [bot.name for bot in room.judge.lobby.connected] == ["Ana", "Luis"]


@on_a_loop
async def test_a_port_in_use_is_named(store):
    async with open_room(store) as room:
        with pytest.raises(UserError, match=f"Port {room.port} is in use"):
            await Judge(store, ConnectFour()).listen("127.0.0.1", room.port)


@on_a_loop
async def test_beyond_loopback_there_is_always_a_code_unless_it_is_forbidden(store, monkeypatch):
    monkeypatch.setattr(network, "is_loopback", lambda host: False)  # it still binds to loopback
    judge = Judge(store, ConnectFour())
    with pytest.raises(UserError, match="INGENIO_ARENA_NETWORK=off"):
        await judge.listen("127.0.0.1", 0)
    monkeypatch.delenv("INGENIO_ARENA_NETWORK")
    await judge.listen("127.0.0.1", 0)
    await judge.close()
    assert len(judge.code) == 6


def test_only_loopback_counts_as_this_computer():
    hosts = ["127.0.0.1", "::1", "localhost", "0.0.0.0", "::", "", "192.168.1.5"]
    assert [network.is_loopback(host) for host in hosts] == [True] * 3 + [False] * 4


def test_the_likeliest_address_is_shown_first(monkeypatch):
    assert network.addresses(network.EVERYWHERE)
    found = ["127.0.0.1", "169.254.3.4", "172.17.0.1", "192.168.1.5"]
    monkeypatch.setattr(network, "_interface_addresses", lambda: found)
    assert network.addresses(network.EVERYWHERE) == found[:0:-1]


@on_a_loop
async def test_a_name_in_a_windows_code_page_is_told_about_utf8(store):
    async with open_room(store) as room:
        peer = await room.connect()
        peer.send("HELLO 1 - Ñandú\r\n".encode("cp1252"))
        assert "UTF-8" in await peer.expect("ERROR", "hello")
