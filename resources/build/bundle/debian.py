"""The ``.deb``: the frozen app in /usr/lib, with its commands, menu entry and icon."""

import os
import shutil
import subprocess
from hashlib import md5
from pathlib import Path
from tempfile import TemporaryDirectory

from core import __version__
from resources.build.bundle import HERE, contents, icon, notices

# Depends is what the binaries link to. Qt opens a PDF through xdg-open, and takes the signs that
# Nunito lacks from any other font. miniaudio loads libpulse if it is there.
_CONTROL = """\
Package: ingenio
Version: {version}
Architecture: {architecture}
Maintainer: {maintainer}
Installed-Size: {kibibytes}
Depends: {depends}
Recommends: ca-certificates, fonts-dejavu-core, libpulse0, xdg-utils
Section: games
Priority: optional
Description: number, word and quiz games in Spanish, Catalan and English
 Offline games for up to six players that show how to think better, with
 exact maths tools and worksheets to print.
"""
_ICON_SIDES = (48, 128, 256)


def build(app: Path, dist: Path) -> Path:
    """Pack the folder `app` into a ``.deb`` in `dist`, and return it."""
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    package = dist / f"ingenio_{__version__}_{architecture}.deb"
    with TemporaryDirectory() as scratch:
        root = Path(scratch, "debian", "ingenio")  # where dpkg-shlibdeps expects a package
        _lay_out(app, root)
        files = sorted(file for file in root.rglob("*") if file.is_file() and not file.is_symlink())
        (root / "DEBIAN").mkdir()
        control = _CONTROL.format(
            version=__version__,
            architecture=architecture,
            maintainer=_maintainer(),
            kibibytes=sum(file.stat().st_size // 1024 + 1 for file in files),
            depends=_depends(root, files),
        )
        sums = (f"{md5(f.read_bytes()).hexdigest()}  {f.relative_to(root)}\n" for f in files)
        (root / "DEBIAN" / "control").write_text(control, encoding="utf-8")
        (root / "DEBIAN" / "md5sums").write_text("".join(sums), encoding="utf-8")
        for path in (root, *root.rglob("*")):
            if not path.is_symlink():
                path.chmod(public_mode(path.stat().st_mode))
        # At level 8, xz looks back far enough to find that the two programs share their code.
        flags = ["--root-owner-group", "-Zxz", "-z8"]
        command = ["dpkg-deb", *flags, "--build", str(root), str(package)]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return package


def public_mode(mode: int) -> int:
    """Return the permissions to ship a file with, whatever the builder's umask was."""
    return 0o755 if mode & 0o100 else 0o644


def _lay_out(app: Path, root: Path) -> None:
    def place(name: str) -> Path:
        path = root / "usr" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    installed = shutil.copytree(app, place("lib/ingenio"), symlinks=True)
    for file in (installed / "_internal").iterdir():
        if contents.OFTEN_MISSING.match(file.name):  # apt brings these, and keeps them up to date
            file.unlink()
    for program in ("ingenio", "ingenio-cli"):
        place(f"bin/{program}").symlink_to(f"../lib/ingenio/{program}")
    shutil.copy(installed / notices.FILE_NAME, place("share/doc/ingenio/copyright"))
    shutil.copy(HERE / "ingenio.desktop", place("share/applications/ingenio.desktop"))
    shutil.copy(icon.SOURCE, place("share/icons/hicolor/scalable/apps/ingenio.svg"))
    for side in _ICON_SIDES:
        icon.write_png(place(f"share/icons/hicolor/{side}x{side}/apps/ingenio.png"), side)


def _maintainer() -> str:
    """Return whoever is building, as Debian's tools name them. dpkg requires the field."""
    name, email = os.environ.get("DEBFULLNAME", "Ingenio"), os.environ.get("DEBEMAIL")
    return f"{name} <{email}>" if email else name


def _depends(root: Path, files: list[Path]) -> str:
    """Return the packages that the binaries need. A library that is nowhere is an error."""
    binaries = [file for file in files if _is_binary(file)]
    (root.parent / "control").touch()
    own_libraries = sorted({f"-l{file.parent}" for file in binaries})
    command = ["dpkg-shlibdeps", "-O", "--warnings=0", *own_libraries, *map(str, binaries)]
    found = subprocess.check_output(command, cwd=root.parents[1], text=True)
    return found.strip().removeprefix("shlibs:Depends=")


def _is_binary(file: Path) -> bool:
    with file.open("rb") as stream:
        return stream.read(4) == b"\x7fELF"
