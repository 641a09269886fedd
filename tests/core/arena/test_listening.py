"""A bot that resets its connection while being accepted does not shut the others out."""

import asyncio
import socket
import struct
import sys
import threading

from core import listening
from core.arena.connect_four import ConnectFour
from core.arena.hosting import Host
from core.arena.judge import Judge

NO_LINGER = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)


def join_after_resets(port):
    for _ in range(30):
        with socket.create_connection(("127.0.0.1", port), 60) as rude:
            rude.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, NO_LINGER)
    with socket.create_connection(("127.0.0.1", port), 60) as bot:
        bot.sendall(b"HELLO 1 - Ana\n")
        return bot.makefile().readline().split()[0]


def test_the_terminals_judge_still_listens(store):
    async def serve():
        assert isinstance(asyncio.get_running_loop(), asyncio.SelectorEventLoop)
        judge = Judge(store, ConnectFour(), "")
        try:
            return await asyncio.to_thread(join_after_resets, await judge.listen("127.0.0.1", 0))
        finally:
            await judge.close()

    assert listening.run(serve()) == "WELCOME"


def test_the_hosted_judge_still_listens(store):
    loops, published = [], threading.Event()

    def publish(state):
        loops.append(asyncio.get_running_loop())
        published.set()

    host = Host(Judge(store, ConnectFour(), ""), publish, print)
    try:
        host.open("127.0.0.1", 0)
        assert join_after_resets(host.judge.port) == "WELCOME"
        assert published.wait(60)
    finally:
        host.stop()
    assert isinstance(loops[0], asyncio.SelectorEventLoop)
