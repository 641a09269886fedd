"""What goes into the app, where PyInstaller would take too little or too much."""

import re
import shutil
from collections.abc import Iterable
from pathlib import PurePosixPath

from core.i18n import LANGUAGES
from resources.build.bundle import PROJECT

Item = tuple[str, str, str]
"""A line of PyInstaller's tables: the place in the app, the source and the kind."""

EXCLUDED_MODULES = [
    *("PySide6.QtDBus", "PySide6.QtNetwork", "PySide6.QtOpenGL"),
    # Parts of Pillow and lxml that no picture or Word document needs.
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk"),
    *("lxml.html", "lxml.isoschematron", "lxml.objectify"),
    # Rich's highlighting, and what libraries import for their own development.
    *("pygments", "hypothesis", "mypy", "pytest", "setuptools", "pkg_resources"),
    # Parts of Python that nothing uses, and whose libraries are large or under the GPL.
    *("curses", "dbm", "readline", "tkinter"),
]

_QT_MODULES = {"Core", "DBus", "Gui", "Svg", "WaylandClient", "Widgets", "XcbQpa"}
_QT_PLUGINS = {
    "platforms": ("xcb", "wayland", "windows", "cocoa", "offscreen"),
    "platforminputcontexts": ("compose", "ibus"),  # dead keys, without which there is no á
    "platformthemes": ("xdgdesktopportal",),
    "imageformats": ("jpeg", "svg"),  # questions' photographs; the style sheet's arrows and ticks
    "iconengines": ("svg",),
    "wayland-decoration-client": ("adwaita", "bradient"),
    "wayland-shell-integration": ("xdg-shell",),
}
_QT_LIBRARY = re.compile(r"(?:^|/)(?:lib)?Qt6?([A-Z]\w+)(?:\.so\.6|\.dll|\.framework|$)")
_QT_PLUGIN = re.compile(r"^PySide6/(?:Qt/)?plugins/([^/]+)/(.+)")

# Linux desktops have the rest, and their own copies suit their drivers, fonts and certificates.
OFTEN_MISSING = re.compile(r"libbz2\.|libxcb-(cursor|icccm|image|keysyms|render-util|util)\.")


def modules(package: str) -> list[str]:
    """Return every module of one of the project's packages, since many are imported by name."""
    files = (file.relative_to(PROJECT) for file in (PROJECT / package).rglob("*.py"))
    names = (".".join(file.with_suffix("").parts) for file in files if file.stem != "__main__")
    return sorted(name.removesuffix(".__init__") for name in names)


def resource_files() -> list[tuple[str, str]]:
    """Return each shipped resource, with the folder that it goes to."""
    files = (file.relative_to(PROJECT) for file in (PROJECT / "resources").rglob("*"))
    return [
        (str(PROJECT / file), str(file.parent))
        for file in sorted(files)
        if (PROJECT / file).is_file()
        and file.parts[1] not in ("build", "__init__.py")
        and "__pycache__" not in file.parts
    ]


def trimmed(items: Iterable[Item]) -> list[Item]:
    """Return the files that the app uses."""
    return [item for item in items if _wanted(*item)]


def is_system_library(source: str) -> bool:
    """Return whether a file is one of Linux's own shared libraries, other than Python's."""
    return source.startswith(("/lib", "/usr/lib")) and "python" not in source


def _wanted(place: str, source: str, kind: str) -> bool:
    path = PurePosixPath(place.replace("\\", "/"))
    if kind == "SYMLINK":  # it goes or stays with what it points to
        path = path.parent / source
    if is_system_library(source):
        # Their licences come from dpkg, so without it they are left to the system too.
        return bool(OFTEN_MISSING.match(path.name) and shutil.which("dpkg-query"))
    if plugin := _QT_PLUGIN.match(str(path)):
        return any(name in plugin[2] for name in _QT_PLUGINS.get(plugin[1], ()))
    if library := _QT_LIBRARY.search(str(path)):
        return library[1] in _QT_MODULES
    if path.suffix == ".qm":
        return path.stem in {f"qtbase_{code}" for code in LANGUAGES}
    if path.parent.name == "locale-data" and path.suffix == ".dat":
        return path.stem in {"root", *LANGUAGES}
    return path.name != "opengl32sw.dll"
