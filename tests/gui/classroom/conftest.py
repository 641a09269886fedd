import pytest

from gui.classroom._service import service_of


@pytest.fixture
def service(app):
    """The window's service, with no lesson. `app.settle()` waits for whatever it was asked."""
    return service_of(app.context)


@pytest.fixture
def begin(app, service):
    """Open a lesson of tests/core/classroom/lessons.py on loopback, and return it."""

    def begin(lesson):
        service.begin(lesson, "127.0.0.1")
        app.settle()
        assert not service.problem
        return lesson

    return begin
