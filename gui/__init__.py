"""The PySide6 application."""

import os
import sys

if sys.platform == "linux":
    # PySide6's own switch, read when Qt is first imported. The qt.conf that it would generate
    # breaks in a folder with a comma, and the wheels do not need it.
    os.environ.setdefault("PYSIDE_DISABLE_INTERNAL_QT_CONF", "1")
