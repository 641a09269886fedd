"""Pupils in chromium, and lessons served to them on loopback."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from core.classroom.serving import Server
from tests.browser.pupil import HOST, Pupil

expect.set_options(timeout=30_000)


# For a module, as Playwright keeps an event loop running that other tests' loops would meet.
@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not installed")
    flags = [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-gpu",
        "--disable-quic",
        "--disable-sync",
        "--no-proxy-server",
        f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
    ]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture
def serve(store):
    """Serve a lesson, and return its `Server`."""
    servers = []

    def start(lesson, port=0, code=None):
        servers.append(server := Server(lesson))
        server.open("127.0.0.1", port, code)
        return server

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def device(browser):
    """Return a new device, by default a small phone. Any error in its pages fails the test."""
    pupils = []

    def make(width=360, height=640, **options):
        context = browser.new_context(viewport={"width": width, "height": height}, **options)
        pupils.append(pupil := Pupil(context))
        return pupil

    yield make
    for pupil in pupils:
        pupil.context.close()
    assert [error for pupil in pupils for error in pupil.errors] == []
