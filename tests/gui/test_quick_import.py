"""The shortened import of PySide6, tried in fresh processes: pytest-qt has imported it whole."""

import subprocess
import sys

import pytest
import shiboken6

from gui.quick_import import NEWEST_TRIED

WRONG_CALL = """
from PySide6.QtCore import QSize
try:
    QSize("wrong")
except TypeError as error:
    print(error)
"""
HELP = """
from PySide6.QtWidgets import *
print(QLabel.text.__doc__)
"""


def printed(script):
    return subprocess.check_output([sys.executable, "-c", script], text=True)


@pytest.mark.parametrize("script", [WRONG_CALL + HELP, HELP + WRONG_CALL], ids=["call", "help"])
def test_pyside_explains_itself_as_it_does_when_imported_whole(script):
    whole = printed(script)
    assert "Supported signatures" in whole
    assert printed("import gui\n" + script) == whole


def test_python_is_left_as_it_was():
    script = (
        "import builtins, gc; before = builtins.compile\n"
        "import gui; print(gc.isenabled(), before is builtins.compile)"
    )
    assert printed(script) == "True True\n"


def test_the_helpers_wait_only_in_a_release_that_was_tried():
    script = (
        "import gui, sys\n"
        "print('calculate_props' in vars(sys.modules['shibokensupport.signature.parser']))"
    )
    assert printed(script) == f"{shiboken6.__version_info__[:2] > NEWEST_TRIED}\n"
