"""Wraps the frozen app in the files that people download."""

import platform
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from pathlib import Path

from core import __version__
from resources.build.bundle import debian, installer


def archive_path(dist: Path) -> Path:
    """Return where this system's archive of the app goes."""
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    suffix = "tar.gz" if system == "linux" else "zip"
    return dist / f"Ingenio-{__version__}-{system}-{platform.machine().lower()}.{suffix}"


def installer_path(dist: Path) -> Path:
    """Return where the Windows installer goes."""
    return dist / f"Ingenio-{__version__}-setup.exe"


def make_all(dist: Path) -> Iterator[Path]:
    """Make the archive, then the ``.deb`` or the installer; yield each when it is ready."""
    archive, folder = archive_path(dist), dist / "Ingenio"
    if sys.platform == "darwin":  # only ditto keeps an app's links and signature
        command = ["ditto", "-c", "-k", "--keepParent", f"{folder}.app", str(archive)]
        subprocess.run(command, check=True)
        yield archive
    elif sys.platform == "win32":
        yield Path(shutil.make_archive(str(archive.with_suffix("")), "zip", dist, folder.name))
        script = installer.prepare(folder, installer_path(dist))
        if makensis := installer.find_makensis():
            subprocess.run([makensis, "-V2", "-WX", script], check=True)
            yield installer_path(dist)
        else:
            print(f"For the installer, get NSIS 3 and run: makensis {script}", file=sys.stderr)
    else:
        _strip_python(folder / "_internal")
        with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
            tar.add(folder, folder.name, filter=_without_owner)
        yield archive
        if shutil.which("dpkg-shlibdeps"):
            yield debian.build(folder, dist)
        else:
            print("No .deb was made: that takes Debian or Ubuntu, with dpkg-dev.", file=sys.stderr)


def _strip_python(libraries: Path) -> None:
    """Drop Python's debugging symbols. The wheels' libraries would not survive the same."""
    files = [*libraries.glob("libpython*"), *libraries.rglob("lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-debug", *map(str, files)], check=True)


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = "root"
    member.mode = debian.public_mode(member.mode)
    return member
