#!/usr/bin/env python3
"""Set Ingenio up and run it, with nothing but Python installed.

python3 run.py [OPTIONS]      play
python3 run.py cli COMMAND    run a terminal command
python3 run.py test [ARGS]    run the tests, with no display
python3 run.py check          run ruff, mypy, import-linter and deno, and check the released names
python3 run.py bundle         build the double-click app into dist/
"""

from __future__ import annotations

import ctypes
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")

INSTALLERS = (
    ("apt-get", "install", "-y"),
    ("dnf", "install", "-y"),
    ("pacman", "-S", "--needed", "--noconfirm"),
)
# Each library that Qt takes from the system, with its package for each of the installers.
QT_LIBRARIES = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
}
WINDOW_LIBRARIES = {
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb", "libx11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb", "libxcb"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb", "libxcb"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util", "xcb-util"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
}
# Qt falls back to X without these, but the bundle has to be built with them.
WAYLAND_LIBRARIES = {
    "libwayland-client.so.0": ("libwayland-client0", "libwayland-client", "wayland"),
    "libwayland-cursor.so.0": ("libwayland-cursor0", "libwayland-cursor", "wayland"),
}


def call(*command: str | Path) -> int:
    return subprocess.call([str(word) for word in command])


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def ensure_libraries(libraries: dict[str, tuple[str, str, str]]) -> None:
    """On Linux, install missing libraries as root; otherwise stop and give the command."""
    missing = [name for name in libraries if sys.platform == "linux" and not loads(name)]
    if not missing:
        return
    for index, installer in enumerate(INSTALLERS):
        if shutil.which(installer[0]):
            steps = [("apt-get", "update")] if installer[0] == "apt-get" else []
            command = (*installer, *sorted({libraries[name][index] for name in missing}))
            if os.geteuid() == 0:
                for step in steps:
                    call(*step)
                if call(*command) == 0:
                    return
            advice = " && ".join("sudo " + " ".join(step) for step in [*steps, command])
            sys.exit(f"Qt needs some system libraries. Install them with:\n\n    {advice}\n")
    sys.exit(f"Qt needs these system libraries: {', '.join(missing)}")


def ensure_environment(extra: str = "") -> None:
    """Make .venv and install into it, unless that was done for this folder and pyproject.toml."""
    recipe = f"{ROOT} {sys.version}".encode() + (ROOT / "pyproject.toml").read_bytes()
    stamp = VENV / f"installed-{extra or 'app'}-{hashlib.sha256(recipe).hexdigest()[:16]}"
    if stamp.exists() and PYTHON.exists():
        return
    print("Setting Ingenio up. This takes a minute the first time.", file=sys.stderr)
    has_pip = PYTHON.exists() and any(SCRIPTS.glob("pip*"))
    if not has_pip and call(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit("Could not make .venv. On Debian or Ubuntu: sudo apt-get install python3-venv")
    target = f"{ROOT}[{extra}]" if extra else str(ROOT)
    if call(PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", target):
        sys.exit("The installation failed. The first run needs an internet connection.")
    stamp.touch()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what tells an older Python
        sys.exit("Ingenio needs Python 3.11 or later.")
    action, rest = (arguments[0] if arguments else ""), arguments[1:]
    if os.name == "nt" and "," in str(ROOT):  # PySide6 would cut its own path at the comma
        os.environ["QT_PLUGIN_PATH"] = str(VENV / "Lib/site-packages/PySide6/plugins")
    if action == "cli":
        ensure_environment()
        return call(PYTHON, "-m", "core.cli", *rest)
    if action == "test":
        ensure_libraries(QT_LIBRARIES)
        ensure_environment("test")
        os.chdir(ROOT)
        return call(PYTHON, "-m", "pytest", *(rest or ["-q", "--numprocesses=auto"]))
    if action == "check":
        ensure_environment("dev")
        os.chdir(ROOT)
        checks: list[tuple[str, ...]] = [("ruff", "check"), ("ruff", "format", "--check")]
        checks += [("mypy",), ("lint-imports",)]
        os.environ["DENO_NO_UPDATE_CHECK"] = "1"
        page = ("--config=.ci/deno.json", "--ignore=**/*.html,**/*.svg", "resources/classroom")
        checks += [("deno", "lint", *page), ("deno", "fmt", "--check", *page)]
        checks += [("deno", "check", page[0], "resources/classroom/main.js")]
        statuses = [call(SCRIPTS / tool, *flags) for tool, *flags in checks]
        return max(*statuses, call(PYTHON, "-m", "resources.build.releases"))
    if action == "bundle":
        ensure_libraries({**QT_LIBRARIES, **WINDOW_LIBRARIES, **WAYLAND_LIBRARIES})
        ensure_environment("bundle")
        return call(PYTHON, "-m", "resources.build.bundle")
    ensure_libraries({**QT_LIBRARIES, **WINDOW_LIBRARIES})
    ensure_environment()
    return call(PYTHON, "-m", "gui", *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
