"""The third-party notices, worked out from the files that really go into the app."""

import json
import platform
import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

import resources
from resources.build.bundle import HERE
from resources.build.bundle.contents import is_system_library

FILE_NAME = "THIRD-PARTY-NOTICES.txt"

Notice = tuple[str, str]
"""A work's name, and its licence texts."""

_INTRODUCTION = """\
Third-party notices

Ingenio includes the works below, each under its own licence. Those under the LGPL are separate,
unmodified files in the app's folder, which you may replace with other versions. Their source:

  Qt and Qt for Python    https://code.qt.io/
  FLINT, GMP and MPFR     https://flintlib.org/ https://gmplib.org/ https://www.mpfr.org/
  libquadmath             https://gcc.gnu.org/
  libiconv, inside lxml   https://www.gnu.org/software/libiconv/ https://lxml.de/
"""
_QT = """\
Qt and Qt for Python are copyright The Qt Company Ltd. and other contributors. They are used under
the GNU Lesser General Public License, version 3, which follows.

The third-party code inside Qt is listed at https://doc.qt.io/qt-6/licenses-used-in-qt.html
"""
_MATHS_SYMBOLS = """\
Its table of symbols, unimathsymbols.txt, is copyright 2011 Günter Milde. It is included unmodified
under the LaTeX Project Public License, version 1.3 or later: http://www.latex-project.org/lppl.txt
"""
_LEXBOR = "It includes Lexbor, copyright Alexander Borisov, under the licence that follows."
_STIX = "Copyright 2001-2020 The STIX Fonts Project Authors (https://github.com/stipub/stixfonts)"
_QT_DISTRIBUTIONS = ("pyside6_essentials", "shiboken6")  # their wheels hold no licence text
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)


def text(sources: Iterable[str]) -> str:
    """Return the notices for an app made of these files. A work with no licence is an error."""
    files = set(sources)
    notices = [_python(), *_libraries(files), *_native_libraries(files), *_data()]
    index = "".join(f"  {name}\n" for name, _texts in notices)
    rule = "=" * 79
    sections = (f"{rule}\n{name}\n{rule}\n\n{texts.strip()}\n" for name, texts in notices)
    return "\n".join([_INTRODUCTION, index, *sections])


def _python() -> Notice:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)  # the second is Windows's place
    files = [file for folder in folders if (file := Path(folder, "LICENSE.txt")).exists()]
    if not files:
        raise LookupError(f"Python's LICENSE.txt is in none of {folders}")
    return f"Python {platform.python_version()}", _read(files[0])


def _libraries(sources: set[str]) -> Iterator[Notice]:
    """Yield a notice for each installed distribution that owns one of the files."""
    paths = set(map(Path, sources))
    for library in sorted(metadata.distributions(), key=lambda each: each.name.lower()):
        files = [Path(str(file.locate())) for file in library.files or ()]
        if library.name == "ingenio" or paths.isdisjoint(files):
            continue
        about = [file for file in files if any(p.endswith(".dist-info") for p in file.parts)]
        # Some keep a licence beside the data that it covers.
        about += [file for file in files if file in paths and file.name.startswith("LICENSE.")]
        texts = [_read(file) for file in dict.fromkeys(about) if _is_licence(file)]
        if library.name.lower().replace("-", "_") in _QT_DISTRIBUTIONS:
            gnu = ("LGPL-3.0.txt", "GPL-3.0.txt")
            texts = [_QT, *(_read(resources.path("words", "licences", name)) for name in gnu)]
        if library.name == "latex2mathml":  # its later wheels hold no licence text
            texts = [_read(HERE / "licences" / "latex2mathml.txt"), _MATHS_SYMBOLS]
        if library.name == "selectolax":
            texts += [_LEXBOR, _read(HERE / "licences" / "Apache-2.0.txt")]
        if not texts:
            raise LookupError(f"{library.name} is in the app, and has no licence text")
        texts += [_crates(file) for file in about if file.name.endswith(".cyclonedx.json")]
        yield f"{library.name} {library.version}", "\n\n".join(texts)


def _is_licence(file: Path) -> bool:
    # pypdfium2 names its texts after the works, in a folder of licences.
    return any(map(_LICENCE_FILE.search, file.parts[-2:]))


def _crates(bill_of_materials: Path) -> str:
    """List the Rust libraries compiled into a wheel. Most offer the MIT or the Apache licence."""
    lines = ["It is built from these Rust libraries:", ""]
    for crate in json.loads(bill_of_materials.read_bytes())["components"]:
        licences = ", ".join(each.get("expression", "") for each in crate.get("licenses", ()))
        authors = f", by {crate['author']}" if crate.get("author") else ""
        lines.append(f"  {crate['name']} {crate['version']} ({licences}){authors}")
    return "\n".join([*lines, "", _read(HERE / "licences" / "Apache-2.0.txt")])


def _native_libraries(sources: set[str]) -> Iterator[Notice]:
    if any(Path(source).name.startswith("libicuuc") for source in sources):
        yield "ICU, as shipped with Qt", _read(HERE / "licences" / "ICU.txt")
    for package in sorted(map(_debian_package, filter(is_system_library, sources))):
        yield package, _read(Path("/usr/share/doc", package, "copyright"))


def _debian_package(library: str) -> str:
    # By name, because dpkg may know /usr/lib as /lib.
    pattern = "*/" + "/".join(Path(library).parts[-2:])
    return subprocess.check_output(["dpkg-query", "--search", pattern], text=True).split(":")[0]


def _data() -> Iterator[Notice]:
    font_licence = _read(resources.path("fonts", "OFL.txt"))
    yield "Nunito (font)", font_licence
    # ziamath holds this font without its licence, which differs from Nunito's in the first line.
    yield "STIX Two Math (font)", "\n".join([_STIX, *font_licence.splitlines()[1:]])
    words = [resources.path("words", "CREDITS.md")]
    words += sorted(resources.path("words", "licences").iterdir())
    yield "Word lists", "\n\n".join(f"--- {file.name} ---\n\n{_read(file)}" for file in words)
    yield "Pictures", _read(resources.path("pictures", "CREDITS.md"))
    yield "Exchange rates", _read(resources.path("units", "README.md"))


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace")
