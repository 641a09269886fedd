import pytest

from core.questions.banks import Banks
from gui.questions.picker import BankPicker
from gui.widgets.dialog import Dialog


@pytest.fixture
def banks(app):
    return Banks(app.store)


@pytest.fixture
def picker(app):
    """A picker over the window, as on a game's setup screen."""
    host = Dialog(app.window, "Setup")
    host.body.addWidget(control := BankPicker(app.context))
    host.open()
    app.settle()
    return control
