import socket

import pytest

from core.classroom._rows import Address
from gui.classroom._service import service_of


@pytest.fixture
def service(app):
    """The window's service, with no lesson. `app.settle()` waits for whatever it was asked."""
    return service_of(app.context)


@pytest.fixture
def begin(app, service):
    """Open a lesson of tests/core/classroom/lessons.py on loopback, and return it."""

    def begin(lesson):
        if lesson.plan.mode != "teams" and not lesson.address.port:
            # A port of its own, as another program may take the usual one in mid-test.
            with socket.create_server(("127.0.0.1", 0)) as free:
                lesson.keep_address(Address(*free.getsockname()))
        service.begin(lesson, "127.0.0.1")
        app.settle()
        assert not service.problem
        return lesson

    return begin
