"""Clients that speak to a lesson's server as its page does, on loopback."""

import asyncio
import functools
import secrets
from contextlib import asynccontextmanager
from itertools import count

import aiohttp

from core import listening
from core.classroom.serving import Server

PATIENCE = 60


def on_a_loop(test):
    @functools.wraps(test)
    def run(*args, **kwargs):
        return listening.run(asyncio.wait_for(test(*args, **kwargs), PATIENCE))

    return run


async def until(holds):
    while not holds():
        await asyncio.sleep(0.01)


class Browser:
    """Keeps every view that it is sent; `view` is the latest."""

    def __init__(self, socket, key=None):
        self.socket, self.key = socket, key or secrets.token_hex(16)
        self.views, self._ids = [], count(1)

    @property
    def view(self):
        return self.views[-1] if self.views else {}

    async def receive(self):
        message = await self.socket.receive_json()
        if "view" in message:
            self.views.append(message["view"])
        return message

    async def send(self, do, **fields):
        await self.socket.send_json({"id": (sent := next(self._ids)), "do": do, **fields})
        return sent

    async def reply(self, sent):
        while (message := await self.receive()).get("reply") != sent:
            pass
        return message.get("error")

    async def ask(self, do, **fields):
        """Return the error, or None."""
        return await self.reply(await self.send(do, **fields))

    async def sees(self, **wanted):
        while not wanted.items() <= self.view.items():
            await self.receive()
        return self.view

    async def is_closed(self):
        async for _message in self.socket:
            pass
        return self.socket.closed


class Clients:
    def __init__(self, session, url):
        self.session, self.url = session, url
        self.root = url.rpartition("/")[0]

    async def connect(self, key=None):
        browser = Browser(await self.session.ws_connect(f"{self.url}/socket"), key)
        assert await browser.ask("hello", key=browser.key) is None
        return browser

    async def join(self, name):
        browser = await self.connect()
        assert await browser.ask("join", name=name) is None
        return browser

    async def get(self, path, **options):
        async with self.session.get(self.root + path, **options) as response:
            response.body = await response.read()
            return response


@asynccontextmanager
async def clients(url, cookies=False):
    jar = aiohttp.CookieJar(unsafe=True) if cookies else aiohttp.DummyCookieJar()
    connector = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(connector=connector, cookie_jar=jar) as session:
        yield Clients(session, url)


@asynccontextmanager
async def served(lesson, *changed, cookies=False):
    """Serve a lesson with the code CODE, and give its clients, which have its `server`."""
    server = Server(lesson, *changed)
    server.open("127.0.0.1", 0, "CODE")
    try:
        async with clients(server.urls[0], cookies) as room:
            room.server = server
            yield room
    finally:
        server.stop()
